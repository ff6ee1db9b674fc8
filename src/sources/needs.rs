//! A mod runs after those that it needs.

use std::sync::Arc;

use super::{File, Layer, MANIFEST, Sources};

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

    /// These names, and those of the mods that can't run without them.
    pub fn with_dependents(&self, mut names: Vec<String>) -> Vec<String> {
        for layer in self.mods() {
            if layer.manifest.needs.iter().any(|need| names.contains(need)) {
                names.extend(layer.mod_name.clone().filter(|name| !names.contains(name)));
            }
        }
        names
    }
}
