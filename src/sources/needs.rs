//! A mod runs after those that it needs, and those that it says it comes after.

use std::sync::Arc;

use anyhow::Result;

use super::{File, Layer, MANIFEST, Mod, Sources};
use crate::language::tr;

impl Layer {
    fn needs(&self, other: &Layer) -> bool {
        self.manifest.needs.iter().any(|need| other.is(&need.name))
    }

    fn follows(&self, other: &Layer) -> bool {
        self.needs(other) || self.manifest.after.iter().any(|name| other.is(name))
    }
}

/// The mod at `at`, and then each before it that one of them is `tied` to.
fn tied_to(mods: &[Layer], at: usize, tied: fn(&Layer, &Layer) -> bool) -> Vec<usize> {
    let mut found = vec![at];
    for before in (0..at).rev() {
        if found.iter().any(|later| tied(&mods[*later], &mods[before])) {
            found.push(before);
        }
    }
    found
}

/// Otherwise the order stays as it is.
pub(super) fn in_order(mut waiting: Vec<Layer>) -> Vec<Layer> {
    fn take(at: usize, waiting: &mut Vec<Layer>, ordered: &mut Vec<Layer>) {
        let layer = waiting.remove(at);
        // Of two that each want to be last, one that needs the other is.
        let is_first =
            |other: &Layer| layer.needs(other) || layer.follows(other) && !other.needs(&layer);
        while let Some(first) = waiting.iter().position(is_first) {
            take(first, waiting, ordered);
        }
        ordered.push(layer);
    }
    let mut ordered = Vec::new();
    while !waiting.is_empty() {
        take(0, &mut waiting, &mut ordered);
    }
    ordered
}

impl Sources {
    /// A mod and those that it builds on, nearest first, by their places in `mods`. All others are
    /// strangers to it.
    pub fn kin_of(&self, at: usize) -> Vec<usize> {
        tied_to(self.mods(), at, Layer::follows)
    }

    /// The game with only the mods at these places.
    pub fn with_only(&self, places: &[usize]) -> Self {
        let mods = self.mods().iter().enumerate().filter(|(at, _)| places.contains(at));
        let layers = [&self.layers[0]].into_iter().chain(mods.map(|(_, layer)| layer));
        Self { layers: layers.cloned().collect(), roots: self.roots.clone() }
    }

    /// The game with one of its mods, which comes last, and those that this needs.
    pub fn with_needs_of(&self, at: usize) -> Self {
        self.with_only(&tied_to(self.mods(), at, Layer::needs))
    }

    /// Why a mod can't run after those before it, as what follows its name.
    fn objection_to(&self, at: usize) -> Option<String> {
        let (before, rest) = self.mods().split_at(at);
        let is_twin =
            |other: &&Layer| other.mod_name == rest[0].mod_name && rest[0].manifest.name.is_some();
        if let Some(twin) = before.iter().find(is_twin) {
            return Some(tr!("is on twice: %s has that name too", twin.folder));
        }
        let is_near = |other: &Layer, name: &str| {
            other.is(name.to_lowercase().split([' ', '^', '~']).next().unwrap_or_default())
        };
        rest[0].manifest.needs.iter().find_map(|need| {
            let name = format!("{:.80}", need.name);
            Some(match before.iter().find(|other| other.is(&need.name)) {
                Some(other) => need.objection_to(&other.manifest.version)?,
                None if rest.iter().any(|other| other.is(&need.name)) => tr!("needs '%s', which needs it in turn", name),
                None if self.mods().iter().any(|other| is_near(other, &need.name)) => {
                    tr!("needs '%s', which no mod is named. Mind the capitals, and write a bound as in \"kit >= 2\"", name)
                }
                None => tr!("needs '%s', which is not on", name),
            })
        })
    }

    /// What keeps these mods from running together: a place in a manifest, and the cause.
    pub fn manifest_problem(&self) -> Option<(String, String)> {
        self.mods().iter().enumerate().find_map(|(at, layer)| {
            let stated = layer.manifest.problem.as_ref().and_then(|it| it.split_once(": "));
            stated.map(|(place, cause)| (place.to_owned(), cause.to_owned())).or_else(|| {
                let (cause, name) = (self.objection_to(at)?, layer.mod_name.as_ref()?);
                let advice = match cause.ends_with("not on") {
                    true => ". Switch that on too, or add it with --mod",
                    false => "",
                };
                Some((
                    layer.folder.clone() + MANIFEST,
                    tr!("the mod '%s' %s", name, cause) + advice,
                ))
            })
        })
    }

    /// Each test, with the mods that it runs with: its own, and those that this needs.
    pub fn tests(&self) -> impl Iterator<Item = (Arc<Self>, &Arc<File>)> {
        self.mods().iter().enumerate().flat_map(|(at, layer)| {
            let alone = Arc::new(self.with_needs_of(at));
            let tests = layer.files.values().filter(|file| file.path.ends_with("_test.lua"));
            tests.map(move |test| (alone.clone(), test))
        })
    }

    /// The same game with those of `mods` that can be read and have what they need. Also gives each
    /// that is left out, and the cause.
    pub fn with_those_that_can_run(&self, mods: Vec<Mod>) -> Result<(Self, Vec<(Mod, String)>)> {
        if mods.is_empty() && self.mods().is_empty() {
            return Ok((self.clone(), Vec::new()));
        }
        let (mut kept, mut left_out) = (mods, Vec::new());
        let read = self.roots.with_mods(kept.clone()).read(Some(self));
        kept.retain(|one| {
            let alone = || self.roots.with_mods(vec![one.clone()]).read(Some(self)).err();
            let problem = one.manifest(self).err().or_else(|| read.is_err().then(alone)?);
            left_out.extend(problem.as_ref().map(|error| (one.clone(), format!("{error:#}"))));
            problem.is_none()
        });
        let mut read = match read {
            Ok(read) if left_out.is_empty() => read,
            _ => self.roots.with_mods(kept).read(Some(self))?,
        };
        // One that is left out may be needed by the next. While a manifest is broken, it is unknown
        // whom that mod would satisfy.
        while read.mods().iter().all(|layer| layer.manifest.problem.is_none())
            && let Some((at, cause)) =
                (0..read.mods().len()).find_map(|at| Some((at, read.objection_to(at)?)))
        {
            let (mut kept, one) = (read.roots.mods.clone(), read.mod_at(at).clone());
            kept.retain(|other| *other != one);
            left_out.push((one, tr!("it %s", cause)));
            read = self.roots.with_mods(kept).read(Some(&read))?;
        }
        Ok((read, left_out))
    }
}
