use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use clap::Args;

use super::check::Check;
use super::quoted;
use crate::mods::pack;
use crate::sources::MOD_ENTRY;

#[derive(Args)]
pub struct Pack {
    /// A folder with mod.lua, a .lua file, or an installed mod's name
    #[arg(value_name = "MOD")]
    path: PathBuf,
    /// The zip to write [default: the mod's name with .zip, in this folder]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    check: Check,
}

impl Pack {
    pub fn run(mut self) -> Result<()> {
        ensure!(
            !self.path.ends_with(MOD_ENTRY),
            "give the mod's folder, since all that is in it is packed"
        );
        let others = std::mem::replace(&mut self.check.setup.mods, vec![self.path]);
        let alone = self.check.setup.read()?;
        let (one, layer) = (&alone.roots.mods[0], &alone.mods()[0]);
        let zip = self.output.unwrap_or_else(|| format!("{}.zip", one.name).into());
        pack::ensure_places(one, &zip)?;
        if let Some(doubt) = &layer.manifest.doubt {
            bail!("{doubt}");
        }

        self.check.setup.mods.splice(0..0, others);
        let named = self.check.setup.read()?;
        let sources = self.check.setup.add_needs(&named)?;
        // So that the command which repeats a failure has them too.
        let needs = &sources.roots.mods[named.roots.mods.len()..];
        self.check.setup.mods.extend(needs.iter().map(|need| PathBuf::from(&need.name)));
        self.check.verify(sources)?;

        let files = pack::write(one, &zip)?;
        let (zip, plural) = (quoted(&zip.to_string_lossy()), if files == 1 { "" } else { "s" });
        Ok(writeln!(
            io::stdout(),
            "Packed {files} file{plural} into {zip}. A friend drops it on the game's window, or runs:\n\n  moonmatch {zip}"
        )?)
    }
}
