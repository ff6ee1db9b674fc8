use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;

use super::{Setup, quoted};
use crate::mods::starter::EDITOR_SETTINGS;
use crate::mods::write_new_folder;
use crate::sources::{BuiltIn, write_save_name};

#[derive(Args)]
pub struct Export {
    /// A new or empty folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    // Taken so that the options which follow any subcommand are no error here.
    #[command(flatten)]
    _setup: Setup,
}

impl Export {
    pub fn run(self) -> Result<()> {
        let settings = (".luarc.json".to_owned(), EDITOR_SETTINGS.into());
        write_new_folder(&self.folder, BuiltIn::files().chain([settings]))?;
        write_save_name(&self.folder)
            .with_context(|| format!("can't write in {}", self.folder.display()))?;
        let folder = quoted(&self.folder.to_string_lossy());
        let next = format!("moonmatch --game {folder}");
        Ok(writeln!(
            io::stdout(),
            "Wrote the game to {folder}. Play it, and edit scripts/rules.lua while it runs:\n\n  {next}"
        )?)
    }
}
