//! What the Mods screen and the shelf of games show.

use serde::Serialize;

use super::{Desk, Origin, REMOVED, REPLACED};
use crate::language::tr;
use crate::sources::{Manifest, Mod, Sources};

/// One line of the Mods screen.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Listed {
    name: String,
    /// The name of its folder or file.
    folder: String,
    #[serde(flatten)]
    manifest: Manifest,
    origin: Origin,
    is_on: bool,
    /// Its place among those that run, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    order: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<String>,
    /// The last version, which can be brought back.
    #[serde(skip_serializing_if = "Option::is_none")]
    earlier: Option<Box<Listed>>,
    /// Why it can't be switched on.
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<String>,
}

impl Listed {
    fn of(one: &Mod, origin: Origin, sources: &Sources) -> Self {
        let at = sources.place_of_mod(one);
        let (manifest, problem) = match one.manifest(sources) {
            Ok(manifest) => (manifest.clone(), manifest.problem),
            Err(error) => (Manifest::of(&one.name, None, None), Some(format!("{error:#}"))),
        };
        // The claim of one that runs has been tried.
        let mut manifest = at.map_or(manifest, |at| sources.mods()[at].manifest.clone());
        let speech = one.speech(sources);
        for text in [&mut manifest.title, &mut manifest.description] {
            *text = format!("{:.400}", speech.find(("", text), None).unwrap_or(text));
        }
        Self {
            name: at.map_or(one, |at| sources.mod_at(at)).name.clone(),
            folder: one.place_name.clone(),
            manifest,
            origin,
            is_on: at.is_some(),
            order: at.map(|at| at + 1),
            path: one.on_disk().map(|place| place.path.display().to_string()),
            earlier: None,
            problem,
        }
    }
}

impl Desk {
    pub fn list(&self, sources: &Sources) -> Vec<Listed> {
        let mut all = self.all(sources);
        // One that has been deleted while it runs must still be there to switch off.
        for one in &sources.roots.mods {
            if !all.iter().any(|(other, _)| sources.roots.is_same_mod(one, other)) {
                all.push((one.clone(), Origin::Installed));
            }
        }
        let (mods, replaced): (Vec<_>, _) =
            (all.iter().map(|it| it.0.clone()).collect(), self.kept_in(REPLACED));
        let listed = |(at, (one, origin)): (usize, &(Mod, Origin))| {
            let listed = Listed::of(one, *origin, sources);
            let clash = mods[..at].iter().find(|other| other.name == one.name).map(|other| {
                match &*other.version {
                    "" => tr!("another mod is also named '%s'", one.name),
                    version => {
                        tr!("another mod is also named '%s', and is version %s", one.name, version)
                    }
                }
            });
            let lack = listed.manifest.needs.iter().find_map(|need| {
                match Mod::called(&mods, &need.name) {
                    Some(needed) => need.objection_to(&needed.version).map(|it| tr!("it %s", it)),
                    None => Some(super::missing(&need.name)),
                }
            });
            let earlier = replaced.iter().find(|old| old.place_name == one.place_name);
            Listed {
                earlier: earlier
                    .filter(|_| *origin == Origin::Installed)
                    .map(|old| Box::new(Listed::of(old, Origin::Removed, sources))),
                problem: clash.or(listed.problem).or(lack),
                ..listed
            }
        };
        all.iter().enumerate().map(listed).collect()
    }

    /// Those that were removed, and can be brought back.
    pub fn list_removed(&self, sources: &Sources) -> Vec<Listed> {
        self.kept_in(REMOVED).iter().map(|old| Listed::of(old, Origin::Removed, sources)).collect()
    }
}
