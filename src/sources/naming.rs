//! The name under which a game's saves are kept.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use super::file_names::text_of;
use super::{Changes, Layer, Roots, Sources};
use crate::storage::{Owner, User, patiently, without_bom};

/// The file in a game's folder that names its saves, so that they follow it when it moves.
const SAVE_NAME: &str = ".save-name";
/// The name in the folder that the built-in game is made from.
const BUILT_IN_SAVE_NAME: &str = "moonmatch";

/// The name of the saves of a game in this folder, unless it has a file that gives another.
fn save_name_of(folder: &Path) -> String {
    let real = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
    let checksum = crc32fast::hash(real.as_os_str().as_encoded_bytes());
    format!("{:.30}-{checksum:08x}", text_of(real.file_name()))
}

/// Fails if the file exists.
pub fn write_save_name(folder: &Path) -> io::Result<()> {
    writeln!(fs::File::create_new(folder.join(SAVE_NAME))?, "{}", save_name_of(folder))
}

impl Sources {
    /// Whose saves this game and these mods use. Only mods that change rules count.
    pub fn save_owner(&self) -> Owner {
        let game = self.roots.game.as_ref();
        let stated = game.and_then(|game| patiently(|| fs::read(game.path.join(SAVE_NAME))).ok());
        let stated = stated.map(|name| String::from_utf8_lossy(without_bom(&name)).trim().into());
        let is_old_export = stated.is_none();
        let name = stated.or_else(|| game.map(|game| save_name_of(&game.path)));
        let own = self.mods().iter().filter(|layer| layer.manifest.changes == Changes::Rules);
        let mut mods: Vec<_> = own.filter_map(|layer| layer.mod_name.clone()).collect();
        mods.sort();
        let user = |(at, layer): (usize, &Layer)| User {
            names: self.names_of(at),
            has_moved: layer.manifest.has_moved,
        };
        Owner {
            game: name.filter(|name: &String| name != BUILT_IN_SAVE_NAME),
            is_old_export,
            mods,
            former_mods: self.roots.former_names.clone(),
            users: self.mods().iter().enumerate().map(user).collect(),
        }
    }
}

impl Roots {
    /// Gives a game that lacks one its `SAVE_NAME` file, if its folder can be written.
    pub fn name_saves(&self) {
        if let Some(game) = &self.game {
            let _ = write_save_name(&game.path);
        }
    }
}
