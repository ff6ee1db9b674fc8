use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::{Setup, quoted};
use crate::mods::starter;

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
        starter::write(&self.name, starter::Starter::Example)?;
        let name = quoted(&self.name.to_string_lossy());
        Ok(writeln!(
            io::stdout(),
            "Made {name}. Play it, and edit its mod.lua while it runs:\n\n  moonmatch --mod {name} --mode zen\n\nThen see whether it is sound:\n\n  moonmatch check --mod {name}"
        )?)
    }
}
