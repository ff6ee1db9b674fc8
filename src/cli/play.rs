use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use clap::Args;

use super::Setup;
use super::levels::Levels;
use crate::api::{Devices, Purpose, StartOptions};
use crate::language::{self, tr};
use crate::mods::Desk;
use crate::replay::{self, Replay};
use crate::runtime::{Game, Vm};
use crate::session::{LANGUAGE_SETTING, LanguageWishes};
use crate::sources::Sources;
use crate::storage;
use crate::window;

#[derive(Args)]
pub struct Play {
    /// Watch this .replay file, or play this mod with any that it needs: a folder, a .lua or a .zip file
    #[arg(value_parser = existing)]
    path: Option<PathBuf>,
    /// Go straight to the board: timed, zen, levels, daily, or a mode that a mod adds
    #[arg(long)]
    mode: Option<String>,
    /// Go straight to this level
    #[arg(long, value_name = "N|NAME", value_parser = Levels::parse)]
    level: Option<Levels>,
    #[command(flatten)]
    setup: Setup,
}

/// Anything else is more likely a misspelt command.
fn existing(text: &str) -> Result<PathBuf> {
    ensure!(PathBuf::from(text).exists(), "there is no such command, file or folder");
    Ok(text.into())
}

impl Play {
    pub fn run(mut self) -> Result<()> {
        if let Some(path) = self.path.as_ref().filter(|path| replay::is_replay(path)) {
            ensure!(
                self.mode.is_none() && self.level.is_none(),
                "a replay has its own mode and level"
            );
            let replay = Replay::read(path)?;
            replay.begin(&Game::load(&self.setup.read_for(&replay)?, &Rc::default(), true)?)?;
            let options =
                StartOptions { seed: Some(self.setup.seed_or_random()), ..Default::default() };
            return Launch { replay: Some(path.clone()), ..Launch::of(&self.setup, false)? }
                .open(&self.setup, options);
        }
        self.setup.mods.extend(self.path.clone());
        let launch = Launch::of(&self.setup, self.path.is_some())?;
        let level = self.level.as_ref();
        let options = StartOptions {
            mode: self.mode.or(level.map(|_| "levels".to_owned())),
            level: level.and_then(Levels::number),
            seed: Some(self.setup.seed_or_random()),
            is_seed_random: self.setup.seed.is_none().then_some(true),
            level_name: level.and_then(Levels::name),
            ..Default::default()
        };
        // Broken scripts are for the window to show. Only a wrong option ends here.
        if options.mode.is_some()
            && let Ok(vm) =
                Vm::loaded(Purpose::Bot, launch.sources.clone(), Rc::new(Devices::default()))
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
        launch.open(&self.setup, options)
    }
}

/// What a window starts with.
pub struct Launch {
    pub sources: Arc<Sources>,
    desk: Desk,
    languages: LanguageWishes,
    /// The name and the cause of each remembered mod that can't run.
    left_out: Vec<(String, String)>,
    replay: Option<PathBuf>,
}

impl Launch {
    /// With the mods that are named or, if none is, those that were on last time.
    pub fn of(setup: &Setup, adds_needs: bool) -> Result<Self> {
        let mut named = setup.read_in_english()?;
        if adds_needs {
            named = setup.add_needs(&named)?;
        }
        let desk = setup.desk(&named);
        let setting =
            desk.data.as_ref().and_then(|data| storage::read_shared(data, LANGUAGE_SETTING));
        let mut languages = LanguageWishes::new(setup.language.clone(), language::of_the_system());
        let mut speaking = |sources: &Sources| {
            let sources = sources.in_language(&languages.choose(setting.clone(), sources).0);
            sources.speech(None).use_for_notices();
            Arc::new(sources)
        };
        let named = speaking(&named);
        let (sources, left_out) = match setup.mods.is_empty() {
            true => desk.with_remembered(&named)?,
            false => (Arc::unwrap_or_clone(named), Vec::new()),
        };
        // The language may be one that a remembered mod brings.
        setup.in_language(&sources)?;
        Ok(Self {
            sources: crate::session::identified(&desk, speaking(&sources)),
            desk,
            languages,
            left_out,
            replay: None,
        })
    }

    pub fn open(self, setup: &Setup, options: StartOptions) -> Result<()> {
        let Self { sources, desk, languages, left_out, replay } = self;
        let mut storage = setup.storage(&desk, &sources)?;
        sources.roots.name_saves();
        let mut warnings = Vec::new();
        for (name, cause) in left_out {
            warnings.push(tr!("The mod '%s' was switched off: %s.", format!("{name:.80}"), cause));
            desk.remember(&mut storage, &sources, &[], &[name]);
        }
        let devices = Devices::with_output(storage, desk);
        window::play(sources, devices, options, languages, warnings, replay)
    }
}
