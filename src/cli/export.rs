use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;

use super::{Setup, quoted};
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

/// Writes files into a folder that is new or empty, so that nothing is overwritten.
pub fn write_new_folder(
    folder: &Path,
    files: impl Iterator<Item = (String, Vec<u8>)>,
) -> Result<()> {
    let is_free =
        fs::read_dir(folder).map_or(!folder.exists(), |mut entries| entries.next().is_none());
    ensure!(
        is_free,
        "{} already exists and is not an empty folder, so nothing was written",
        folder.display()
    );
    for (name, bytes) in files {
        let path = folder.join(name);
        let write = || {
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::File::create_new(&path)?.write_all(&bytes)
        };
        write().with_context(|| format!("can't write {}", path.display()))?;
    }
    Ok(())
}

/// The LuaLS settings of a folder that holds the game's scripts.
pub const EDITOR_SETTINGS: &str = include_str!("../../templates/luarc.json");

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
