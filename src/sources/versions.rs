//! One entry of a manifest's `needs`: a name, and any bounds on the version.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use serde::{Deserialize, Serialize};

use crate::language::tr;

/// The longer ones come first, since they start like the others.
const SIGNS: [(&str, &[Ordering]); 6] = [
    (">=", &[Greater, Equal]),
    ("<=", &[Less, Equal]),
    ("==", &[Equal]),
    (">", &[Greater]),
    ("<", &[Less]),
    ("=", &[Equal]),
];

/// The numbers in a version, which sort as versions do: 1.10 is after 1.9, and 2.0 is 2.
pub fn numbers_in(version: &str) -> Vec<u64> {
    let is_other = |letter: char| !letter.is_ascii_digit() && letter != '.';
    let dotted = version.trim_start_matches(is_other).split(is_other).next().unwrap_or_default();
    let mut numbers: Vec<u64> = dotted.split('.').map_while(|part| part.parse().ok()).collect();
    while numbers.len() > 1 && numbers.pop_if(|last| *last == 0).is_some() {}
    numbers
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Need {
    pub name: String,
    /// As they were written, such as `>= 2.0, < 3`.
    written: String,
    bounds: Vec<(&'static [Ordering], Vec<u64>)>,
}

impl TryFrom<String> for Need {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let (name, written) = text.split_at(text.find(['<', '>', '=']).unwrap_or(text.len()));
        let bound = |bound: &str| {
            let (sign, allowed) = SIGNS.iter().find(|(sign, _)| bound.starts_with(sign))?;
            let numbers = numbers_in(&bound[sign.len()..]);
            (!numbers.is_empty()).then_some((*allowed, numbers))
        };
        let bounds = written.split_terminator(',').map(str::trim).map(bound);
        let bounds = bounds.collect::<Option<_>>().ok_or("a bound is a sign and a version")?;
        Ok(Self { name: name.trim().to_owned(), written: written.trim().to_owned(), bounds })
    }
}

impl From<Need> for String {
    fn from(need: Need) -> Self {
        format!("{} {}", need.name, need.written).trim_end().to_owned()
    }
}

impl Need {
    /// Why that version of the mod will not do, if it will not.
    pub fn objection_to(&self, version: &str) -> Option<String> {
        let (Self { name, written, bounds }, own) = (self, numbers_in(version));
        if bounds
            .iter()
            .all(|(allowed, bound)| !own.is_empty() && allowed.contains(&own.cmp(bound)))
        {
            return None;
        }
        let (name, written) = (format!("{name:.80}"), format!("{written:.40}"));
        Some(match version {
            "" => tr!("needs '%s' %s, but '%s' states no version", name, written, name),
            _ => tr!("needs '%s' %s, but '%s' is version %s", name, written, name, version),
        })
    }
}
