use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;

use super::check::Check;
use super::quoted;
use crate::check::with_claims_tried;
use crate::mods::pack;
use crate::output;
use crate::sources::is_entry;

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
            !self.path.file_name().is_some_and(|name| is_entry(&name.to_string_lossy())),
            "give the mod's folder, since its other files are packed too"
        );
        let others = std::mem::replace(&mut self.check.setup.mods, vec![self.path]);
        let alone = self.check.setup.read()?;
        let one = &alone.roots.mods[0];
        let zip = self.output.unwrap_or_else(|| format!("{}.zip", one.place_name).into());
        pack::ensure_places(one, &zip)?;

        self.check.setup.mods.splice(0..0, others);
        let named = self.check.setup.read()?;
        let sources = with_claims_tried(self.check.setup.add_needs(&named)?);
        let layer = &sources.mods()[sources.place_of_mod(one).context("the mod has gone")?];
        if let Some(doubt) = &layer.manifest.doubt {
            bail!("{doubt}");
        }
        // So that the command which repeats a failure has them too.
        let needs = &sources.roots.mods[named.roots.mods.len()..];
        self.check.setup.mods.extend(needs.iter().map(|need| PathBuf::from(&need.name)));
        self.check.verify(sources.clone())?;

        let parcel = pack::write(one, layer, &zip)?;
        if layer.manifest.name.is_none() {
            output::report(
                "warning: with no `name` in its mod.toml, it may be taken for another mod",
            );
        }
        let (files, rest) = (parcel.files.len(), pack::left_out_of(&parcel, usize::MAX));
        let (zip, plural) = (quoted(&zip.to_string_lossy()), if files == 1 { "" } else { "s" });
        Ok(writeln!(
            io::stdout(),
            "Packed {files} file{plural} into {zip}. {rest}A friend drops it on the game's window, or runs:\n\n  moonmatch {zip}"
        )?)
    }
}
