use std::rc::Rc;

use anyhow::{Result, bail};
use clap::{Args, value_parser};

use super::Setup;
use crate::api::{Devices, Purpose};
use crate::runtime::{StartOptions, Vm};
use crate::window;

#[derive(Args)]
pub struct Play {
    /// Go straight to the board: timed, zen, levels, or a mode that a mod adds
    #[arg(long)]
    mode: Option<String>,
    /// Go straight to this level
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    level: Option<u32>,
    #[command(flatten)]
    setup: Setup,
}

impl Play {
    pub fn run(self) -> Result<()> {
        let (roots, sources) = self.setup.read()?;
        let mode = self.mode.or(self.level.map(|_| "levels".to_owned()));
        let options = StartOptions {
            mode,
            level: self.level,
            seed: Some(self.setup.seed_or_random()),
            level_name: None,
        };
        // Broken scripts are for the window to show. Only a wrong option ends here.
        if options.mode.is_some()
            && let Ok(vm) = Vm::loaded(Purpose::Bot, sources.clone(), Rc::new(Devices::default()))
            && let Ok(Some(problem)) = vm.option_problem(&options)
        {
            bail!(problem);
        }
        let storage = self.setup.storage(&roots)?;
        roots.name_saves();
        window::play(sources, storage, options)
    }
}
