use std::rc::Rc;

use anyhow::{Result, bail, ensure};
use clap::Args;

use super::Setup;
use super::levels::Levels;
use crate::api::{Devices, Purpose};
use crate::runtime::{StartOptions, Vm};
use crate::window;

#[derive(Args)]
pub struct Play {
    /// Go straight to the board: timed, zen, levels, or a mode that a mod adds
    #[arg(long)]
    mode: Option<String>,
    /// Go straight to this level
    #[arg(long, value_name = "N|NAME", value_parser = Levels::parse)]
    level: Option<Levels>,
    #[command(flatten)]
    setup: Setup,
}

impl Play {
    pub fn run(self) -> Result<()> {
        let (roots, sources) = self.setup.read()?;
        let level = self.level.as_ref();
        let options = StartOptions {
            mode: self.mode.or(level.map(|_| "levels".to_owned())),
            level: level.and_then(Levels::number),
            seed: Some(self.setup.seed_or_random()),
            level_name: level.and_then(Levels::name),
        };
        // Broken scripts are for the window to show. Only a wrong option ends here.
        if options.mode.is_some()
            && let Ok(vm) = Vm::loaded(Purpose::Bot, sources.clone(), Rc::new(Devices::default()))
            && let Ok(problem) = vm.option_problem(&options)
        {
            if let Some(level) = level {
                let numbers = level.within(&vm, options.mode.as_deref())?;
                ensure!(
                    numbers.start() == numbers.end(),
                    "a window plays one level; sim and check take several"
                );
            }
            if let Some(problem) = problem {
                bail!(problem);
            }
        }
        let storage = self.setup.storage(&roots)?;
        roots.name_saves();
        window::play(sources, storage, options)
    }
}
