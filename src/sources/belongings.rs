//! A module, an image or a sound belongs to the mod that has it. Strangers may use one path, and
//! each still gets its own.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{File, Layer, Sources};
use crate::storage::{Names, Reach};

/// A script that `require` has found.
pub struct Module {
    /// Equal for every name that leads to this module.
    pub key: String,
    pub file: Arc<File>,
}

impl Layer {
    /// A mod may shadow `scripts/board.lua` under that name or as plain `board.lua`.
    fn module_keys(&self, stem: &str) -> Vec<String> {
        let folders: &[&str] = match self.mod_name {
            Some(_) => &["", "scripts/"],
            None => &["scripts/"],
        };
        let keys = |folder| [".lua", "/init.lua"].map(|end| format!("{folder}{stem}{end}"));
        folders.iter().flat_map(keys).collect()
    }

    fn module(&self, stem: &str) -> Option<&Arc<File>> {
        self.module_keys(stem).iter().find_map(|key| self.file(key))
    }
}

impl Sources {
    /// The names under which the mod at this place in `mods` keeps things. Two with no manifest may
    /// have one name, and then the later is marked.
    pub fn names_of(&self, at: usize) -> Names {
        let Layer { mod_name, saved_as, .. } = &self.mods()[at];
        let namesakes = self.mods()[..at].iter().filter(|layer| layer.mod_name == *mod_name);
        let now = mod_name.clone().unwrap_or_default() + &"'".repeat(namesakes.count());
        // What lies under the name of another running mod is that one's.
        let is_free =
            |name: &String| self.mods().iter().all(|it| it.mod_name.as_ref() != Some(name));
        Names { now, former: saved_as.clone().filter(is_free) }
    }

    pub fn set_former_name(&mut self, at: usize, name: Option<String>) {
        self.layers[at + 1].saved_as = name;
    }

    /// Whose stored keys a mod reaches. A script from the command line reaches all.
    pub fn reach_of(&self, at: Option<usize>) -> Reach {
        let others = match at {
            Some(at) => self.kin_of(at).split_off(1),
            None => (0..self.mods().len()).rev().collect(),
        };
        let names = |at| self.names_of(at);
        Reach { own: at.map(names), others: others.into_iter().map(names).collect() }
    }

    /// The place in `mods` of the mod that a script runs as, and whether it is in that one's `lib/`.
    /// A copy of the game's code for saves runs as the game, or it would lose sight of them.
    pub fn environment_of(&self, path: &str) -> Option<(usize, bool)> {
        let at = self.place_of(path)?;
        let key = path[self.mods()[at].folder.len()..].trim_start_matches("scripts/");
        let is_in = |folder| key.to_ascii_lowercase().starts_with(folder);
        let is_copy = || self.layers[0].files.contains_key(&format!("scripts/{key}"));
        (!((is_in("saves/") || is_in("tools/")) && is_copy())).then_some((at, is_in("lib/")))
    }

    /// Finds a module for the script at `caller`.
    pub fn module(&self, name: &str, caller: &str) -> Result<Module, String> {
        let stem = &*name.replace('.', "/");
        if stem.split('/').any(str::is_empty) {
            return Err(format!(
                "can't require '{name}': a module is named from the game's or a mod's folder, as in 'view.tiles'"
            ));
        }
        let is_games = self.layers[0].module(stem).is_some();
        let kin = self.place_of(caller).filter(|_| !is_games).map(|at| self.kin_of(at));
        let near = kin.into_iter().flatten().map(|at| &self.mods()[at]);
        let found = near.chain(self.layers.iter().rev()).find_map(|layer| layer.module(stem));
        let Some(file) = found.cloned() else {
            return Err(format!(
                "module '{name}' not found{}",
                self.why_not(|it| it.module_keys(stem))
            ));
        };
        let key = if is_games { stem.trim_end_matches("/init") } else { &file.path };
        Ok(Module { key: key.to_owned(), file })
    }

    /// The images, sounds and fonts whose paths several mods use, each with the path that leads to the
    /// file of the mod at `at`. That is `NAME:PATH`.
    pub fn own_paths(&self, at: usize) -> BTreeMap<String, String> {
        let (mods, mut paths) = (self.mods(), BTreeMap::new());
        for holder in self.kin_of(at).into_iter().rev() {
            for (key, _) in mods[holder].files.iter().filter(|(_, file)| file.is_asset()) {
                let mut users =
                    (0..mods.len()).rev().filter(|at| mods[*at].files.contains_key(key));
                if users.clone().count() > 1 && !self.layers[0].files.contains_key(key) {
                    let heir = users.find(|user| self.kin_of(*user).contains(&holder));
                    let name = self.names_of(heir.unwrap_or(holder)).now;
                    for path in [key.clone(), format!("./{key}")] {
                        paths.insert(path, format!("{name}:{key}"));
                    }
                }
            }
        }
        paths
    }

    /// The file at a path from `own_paths`.
    pub(super) fn owned_asset(&self, path: &str) -> Option<&Arc<File>> {
        self.mods().iter().enumerate().find_map(|(at, layer)| {
            let names = self.names_of(at);
            names.all().find_map(|name| layer.file(path.strip_prefix(name)?.strip_prefix(':')?))
        })
    }
}
