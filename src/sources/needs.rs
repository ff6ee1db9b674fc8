//! A mod runs after those that it needs.

use std::sync::Arc;

use anyhow::Result;

use super::{File, Layer, MANIFEST, Mod, Sources};

/// Otherwise the order stays as it is.
pub(super) fn in_order(mods: Vec<Layer>) -> Vec<Layer> {
    fn take(at: usize, waiting: &mut [Option<Layer>], ordered: &mut Vec<Layer>) {
        let Some(layer) = waiting[at].take() else { return };
        for need in &layer.manifest.needs {
            let is_needed = |other: &Option<Layer>| other.as_ref().is_some_and(|it| it.is(need));
            if let Some(needed) = waiting.iter().position(is_needed) {
                take(needed, waiting, ordered);
            }
        }
        ordered.push(layer);
    }
    let (mut waiting, mut ordered): (Vec<_>, _) =
        (mods.into_iter().map(Some).collect(), Vec::new());
    (0..waiting.len()).for_each(|at| take(at, &mut waiting, &mut ordered));
    ordered
}

impl Sources {
    /// The path of a manifest that needs a mod which does not run before its own, and why.
    pub fn unmet_need(&self) -> Option<(String, String)> {
        self.mods().iter().enumerate().find_map(|(at, layer)| {
            let (before, rest) = self.mods().split_at(at);
            let is_among = |layers: &[Layer], need: &str| layers.iter().any(|other| other.is(need));
            let need = layer.manifest.needs.iter().find(|need| !is_among(before, need))?;
            let cause = match is_among(rest, need) {
                true => "which needs it in turn",
                false => "which is not on. Switch that on too, or add it with --mod",
            };
            let problem =
                format!("the mod '{}' needs '{need:.80}', {cause}", layer.mod_name.as_ref()?);
            Some((format!("{}{MANIFEST}", layer.folder), problem))
        })
    }

    /// Those of a mod that another needs are left out, since that one may change what they expect.
    pub fn tests(&self) -> impl Iterator<Item = &Arc<File>> {
        let needs = || self.mods().iter().flat_map(|layer| &layer.manifest.needs);
        let tested = self.mods().iter().filter(move |layer| !needs().any(|need| layer.is(need)));
        tested
            .flat_map(|layer| layer.files.values())
            .filter(|file| file.path.ends_with("_test.lua"))
    }

    /// The same game with those of `mods` that can be read and have what they need. Also gives the
    /// name and the cause of each that is left out.
    pub fn with_those_that_can_run(&self, mods: Vec<Mod>) -> Result<(Self, Vec<(String, String)>)> {
        if mods.is_empty() && self.mods().is_empty() {
            return Ok((self.clone(), Vec::new()));
        }
        let (mut kept, mut left_out) = (mods, Vec::new());
        let read = self.roots.with_mods(kept.clone()).read(Some(self));
        kept.retain(|one| {
            let alone = || self.roots.with_mods(vec![one.clone()]).read(Some(self)).err();
            let problem = one.manifest(self).err().or_else(|| read.is_err().then(alone)?);
            left_out.extend(problem.as_ref().map(|error| (one.name.clone(), format!("{error:#}"))));
            problem.is_none()
        });
        let read = read.or_else(|_| self.roots.with_mods(kept.clone()).read(Some(self)))?;
        for layer in read.mods() {
            let is_kept = |need: &&String| kept.iter().any(|one| one.name == **need);
            let need = layer.manifest.needs.iter().find(|need| !is_kept(need));
            if let Some((at, need)) = kept.iter().position(|one| layer.is(&one.name)).zip(need) {
                left_out.push((
                    kept.remove(at).name,
                    format!("it needs '{need:.80}', which is not on"),
                ));
            }
        }
        if left_out.is_empty() {
            return Ok((read, left_out));
        }
        Ok((self.roots.with_mods(kept).read(Some(&read))?, left_out))
    }
}
