//! Where a mod keeps its levels, and which files are the player's own to change.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};

use super::{File, Layer, Mod, ModPlace, Sources};

pub const LEVEL_FOLDER: &str = "levels";

/// No `require` can lead to such a file, so no mod's own script is taken for one.
pub const LEVEL_SUFFIX: &str = ".level.lua";

/// The number that a file's name starts with.
pub fn number_of_level(name: &str) -> Option<u32> {
    name.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
}

/// A script of a mod that is neither shipped nor zipped.
pub struct OwnScript<'a> {
    pub owner: &'a Mod,
    pub file: &'a Arc<File>,
    pub path: PathBuf,
}

impl Layer {
    /// The files that run after the mod's entry, in order.
    pub fn level_scripts(&self) -> Vec<&Arc<File>> {
        let numbered = self.files.iter().filter_map(|(key, file)| {
            let key = key.to_ascii_lowercase();
            let name = key.strip_prefix(LEVEL_FOLDER)?.strip_prefix('/')?;
            let is_level = name.ends_with(LEVEL_SUFFIX) && !name.contains('/');
            is_level.then(|| (number_of_level(name).unwrap_or(u32::MAX), file))
        });
        let mut numbered: Vec<_> = numbered.collect();
        numbered.sort_by_key(|(number, _)| *number);
        numbered.into_iter().map(|(_, file)| file).collect()
    }
}

impl Mod {
    /// Where it really is, if it is a folder.
    pub fn folder(&self) -> Option<PathBuf> {
        self.on_disk().filter(|_| matches!(self.place, ModPlace::Folder(_))).map(|at| at.real())
    }
}

impl Sources {
    /// In the order in which they load.
    pub fn own_mods(&self) -> impl Iterator<Item = (&Mod, &Layer)> {
        let all = self.mods().iter().enumerate().map(|(at, layer)| (self.mod_at(at), layer));
        all.filter(|(one, _)| one.is_own())
    }

    /// Takes those level files out of the last mod whose content passes a test.
    pub fn leave_out_levels(&mut self, test: impl Fn(&[u8]) -> bool) {
        let Some(layer) = self.layers[1..].last_mut() else { return };
        let levels =
            layer.level_scripts().into_iter().filter(|it| it.bytes.as_deref().is_ok_and(&test));
        let paths: BTreeSet<_> = levels.map(|file| file.path.clone()).collect();
        layer.files.retain(|_, file| !paths.contains(&file.path));
    }

    /// A warning for each script that looks like a level's, and that nothing has run.
    pub fn forgotten_levels(&self, has_run: impl Fn(&str) -> bool) -> Vec<String> {
        let files = self.mods().iter().flat_map(|layer| &layer.files);
        let forgotten = files.filter(|(key, file)| {
            file.is_script()
                && !has_run(&file.path)
                && !key.ends_with("_test.lua")
                && (key.to_ascii_lowercase().ends_with(LEVEL_SUFFIX)
                    || file.text().contains("levels:register"))
        });
        let advice = "nothing runs this file. One that loads by itself is named";
        forgotten
            .map(|(_, file)| format!("{}: {advice} {LEVEL_FOLDER}/*{LEVEL_SUFFIX}", file.path))
            .collect()
    }

    pub fn own_folder(&self, name: &str) -> Result<&Mod> {
        let found = self.own_mods().find(|(one, _)| one.is_called(name) && one.folder().is_some());
        Ok(found.with_context(|| format!("'{name:.80}' is not a running mod with a folder"))?.0)
    }

    pub fn own_scripts(&self) -> impl Iterator<Item = OwnScript<'_>> {
        self.own_mods().flat_map(|(owner, layer)| {
            let root = owner.on_disk().map(|place| place.path.clone()).unwrap_or_default();
            layer.files.iter().filter(|(_, file)| file.is_script()).map(move |(key, file)| {
                let path = if key.is_empty() { root.clone() } else { root.join(key) };
                OwnScript { owner, file, path }
            })
        })
    }
}
