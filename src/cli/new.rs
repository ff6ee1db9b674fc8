use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use serde_json::json;

use super::export::{EDITOR_SETTINGS, write_new_folder};
use super::{Setup, quoted};
use crate::sources::BuiltIn;

/// Hidden, so that the game does not take the copy for the mod's own files.
const LIBRARY: &str = ".moonmatch";

#[derive(Args)]
pub struct New {
    /// The folder to make
    name: PathBuf,
    // Taken so that the options which follow any subcommand are no error here.
    #[command(flatten)]
    _setup: Setup,
}

impl New {
    pub fn run(self) -> Result<()> {
        let mut settings: serde_json::Value = serde_json::from_str(EDITOR_SETTINGS)?;
        settings["workspace.library"] = json!([LIBRARY]);
        let own = [
            ("mod.lua", include_str!("../../templates/mod.lua").to_owned()),
            ("mod_test.lua", include_str!("../../templates/mod_test.lua").to_owned()),
            (".luarc.json", format!("{settings:#}\n")),
        ];
        // The game's scripts carry their own annotations, so they are the definitions.
        let library = BuiltIn::files().filter_map(|(key, bytes)| {
            let name = key.strip_prefix("scripts/").filter(|name| !name.starts_with("mods/"))?;
            Some((format!("{LIBRARY}/{name}"), bytes))
        });
        let own = own.into_iter().map(|(name, text)| (name.to_owned(), text.into_bytes()));
        write_new_folder(&self.name, own.chain(library))?;

        let name = quoted(&self.name.to_string_lossy());
        Ok(writeln!(
            io::stdout(),
            "Made {name}. Play it, and edit its mod.lua while it runs:\n\n  moonmatch --mod {name} --mode zen\n\nThen see whether it is sound:\n\n  moonmatch check --mod {name}"
        )?)
    }
}
