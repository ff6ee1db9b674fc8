use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::Setup;
use super::play::Launch;
use crate::api::StartOptions;

#[derive(Args)]
pub struct Edit {
    /// The mod that new levels go into: a folder with mod.lua, or an installed mod's name [default: the editor asks]
    #[arg(value_name = "MOD")]
    path: Option<PathBuf>,
    #[command(flatten)]
    setup: Setup,
}

impl Edit {
    pub fn run(mut self) -> Result<()> {
        let others = std::mem::replace(&mut self.setup.mods, self.path.iter().cloned().collect());
        let subject = self.setup.read()?.roots.mods.first().map(|one| one.name.clone());
        self.setup.mods.splice(0..0, others);
        let launch = Launch::of(&self.setup, self.path.is_some())?;
        let (screen, seed) = (Some("myLevels".to_owned()), Some(self.setup.seed_or_random()));
        launch.open(&self.setup, StartOptions { screen, subject, seed, ..Default::default() })
    }
}
