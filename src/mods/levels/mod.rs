//! The level files that the editor reads and writes. A script gives only data, and never the code.

mod describing;
mod ordering;
mod printing;
mod reading;
mod saved;
mod saving;
mod splicing;

use serde::Serialize;

pub use printing::{Form, script};
pub use reading::{Level, read};
pub use saved::Saved;
pub use saving::{Home, Save};
pub use splicing::rewritten;

use crate::sources::{OwnScript, Sources};

/// A file in one of the player's own mods that holds one level and nothing else.
#[derive(Serialize)]
pub struct LevelFile {
    pub name: String,
    #[serde(rename = "mod")]
    pub mod_name: String,
    /// The name of that mod's folder or file.
    pub folder: String,
    /// As the user would type it.
    pub path: String,
    pub level: Level,
}

impl LevelFile {
    fn of(script: &OwnScript) -> Option<Self> {
        let reading::LevelScript { name, level, .. } = read(script.file.bytes.as_deref().ok()?)?;
        Some(Self {
            name,
            mod_name: script.owner.name.clone(),
            folder: script.owner.place_name.clone(),
            path: script.file.path.clone(),
            level,
        })
    }

    /// Those of the scripts whose paths pass the test.
    pub fn all_in(sources: &Sources, has_run: impl Fn(&str) -> bool) -> Vec<Self> {
        let scripts = sources.own_scripts().filter(|script| has_run(&script.file.path));
        scripts.filter_map(|script| Self::of(&script)).collect()
    }
}
