//! Whose save it is: which file that means, and which older files it descends from.

use std::path::{Path, PathBuf};

use super::file::{self, Data};

/// A game, and the mods that change its rules.
#[derive(Clone, Default, PartialEq)]
pub struct Owner {
    /// None for Moonmatch itself.
    pub game: Option<String>,
    /// The game may have been exported when all games shared their saves.
    pub is_old_export: bool,
    pub mods: Vec<String>,
    /// The names that format 1 gave the same mods.
    pub former_mods: Vec<String>,
}

/// The checksum keeps sets apart whose names differ only in what a file name can't hold.
fn file_name(mod_names: &[String]) -> String {
    if mod_names.is_empty() {
        return "default.json".to_owned();
    }
    let mut names = mod_names.to_vec();
    names.sort();
    let checksum = crc32fast::hash(names.join("/").as_bytes());
    let readable = names.join("-").replace(|letter: char| !letter.is_ascii_alphanumeric(), "-");
    format!("{readable:.60}-{checksum:08x}.json")
}

impl Owner {
    pub fn path(&self, saves: &Path) -> PathBuf {
        let name = file_name(&self.mods);
        let game = self.game.as_ref().map(|game| game.replace(|c: char| !c.is_alphanumeric(), "-"));
        saves.join(game.map_or_else(|| name.clone(), |game| format!("{game:.40}_{name}")))
    }

    /// The saves to take in, each with a name by which that is done only once.
    pub fn ancestors(&self, saves: &Path) -> Vec<(String, Data)> {
        let (name, former_name) = (file_name(&self.mods), file_name(&self.former_mods));
        let mut ancestors = Vec::new();
        // Another game starts with a copy of Moonmatch's own save.
        if self.game.is_some() && !self.path(saves).exists() {
            let original = saves.join(&name);
            let shared = self.is_old_export.then(|| file::read_format_1(&original)).flatten();
            let data = shared.or_else(|| file::data_in(&original));
            ancestors.extend(data.map(|data| (name.clone(), data)));
        }
        if former_name != name {
            let data = file::read_format_1(&saves.join(&former_name));
            ancestors.extend(data.map(|data| (former_name, data)));
        }
        ancestors
    }
}
