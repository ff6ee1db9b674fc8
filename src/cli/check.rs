use std::collections::BTreeSet;
use std::io::{self, Write};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::Args;
use indicatif::ProgressBar;
use mlua::LuaSerdeExt;
use rayon::prelude::*;

use super::levels::Levels;
use super::run::{DEFAULT_TIMEOUT, run_script, script_vm};
use super::{Setup, quoted};
use crate::api::{Devices, Purpose, StartOptions};
use crate::check::{self, CHECK, Passed, Style};
use crate::output;
use crate::runtime::{Fault, STACK_BYTES, Vm};
use crate::sources::Sources;

const TOUR_TIME: Duration = Duration::from_secs(60);

#[derive(Args)]
pub struct Check {
    /// Play this mode alone
    #[arg(long)]
    mode: Option<String>,
    /// Play these levels alone
    #[arg(long, value_name = "N|NAME|N-M|all", value_parser = Levels::parse)]
    level: Option<Levels>,
    /// The most moves in each game
    #[arg(long, value_name = "N", default_value_t = 40)]
    moves: u32,
    #[command(flatten)]
    pub(super) setup: Setup,
}

impl Check {
    pub fn run(self) -> Result<()> {
        self.verify(self.setup.read()?)
    }

    pub(super) fn verify(&self, sources: Arc<Sources>) -> Result<()> {
        let seed = self.setup.seed.unwrap_or(1);
        let mut vm = Vm::loaded(Purpose::Script, sources.clone(), Rc::new(Devices::default()))?;
        // One call deals every level that has a lesson.
        vm.time_limit = DEFAULT_TIMEOUT;
        let unplayed: Option<Vec<String>> = vm.call(CHECK, "warnings", ())?;
        for warning in vm.warnings()?.into_iter().chain(unplayed.into_iter().flatten()) {
            output::report(format!("warning: {warning}"));
        }
        let scenarios = self.scenarios(&vm, seed)?;
        let mut out = io::stdout();

        for test in sources.tests() {
            if let Err(fault) =
                run_script(sources.clone(), Rc::default(), test.clone(), seed, DEFAULT_TIMEOUT)
            {
                output::report(format!("{fault}\n"));
                bail!(
                    "a test failed. To repeat it:\n  moonmatch check{} --seed {seed}",
                    self.setup.as_flags()
                );
            }
            writeln!(out, "ok  {}", test.path)?;
        }

        let games: Vec<_> = scenarios
            .iter()
            .flat_map(|options| [(options, Style::Patient), (options, Style::Hasty)])
            .collect();
        let passed = self.play_all(&sources, &games)?;
        for field in passed.iter().flat_map(|game| &game.unsaved).collect::<BTreeSet<_>>() {
            output::report(format!("warning: Continue would not give back {field}"));
        }
        let tourist = script_vm(sources, Rc::default(), seed, TOUR_TIME)?;
        tourist.call::<()>(CHECK, "tour", self.mode.as_deref())?;
        let moves: u64 = passed.iter().map(|game| u64::from(game.moves)).sum();
        Ok(writeln!(out, "ok  {} games, {moves} moves, patient and hasty", games.len())?)
    }

    fn scenarios(&self, vm: &Vm, seed: u64) -> Result<Vec<StartOptions>> {
        let wanted = StartOptions { mode: self.mode.clone(), ..Default::default() };
        if let Some(problem) = vm.option_problem(&wanted)? {
            bail!(problem);
        }
        let listed = vm.call(CHECK, "scenarios", ())?;
        let mut scenarios: Vec<StartOptions> = vm.guard(|lua| lua.from_value(listed))?;
        scenarios.retain(|options| wanted.mode.is_none() || options.mode == wanted.mode);
        if let Some(levels) = &self.level {
            scenarios = self.on_levels(vm, levels, scenarios)?;
        }
        // Each level has a seed of its own, or levels of one size would start from one deal.
        let own_seed = |options: &StartOptions| {
            crate::sim::seed_of_game(seed, options.level.unwrap_or(0).into())
        };
        Ok(scenarios
            .into_iter()
            .map(|options| StartOptions { seed: Some(own_seed(&options)), ..options })
            .collect())
    }

    /// A name may be that of a level in any mode's own list.
    fn on_levels(
        &self,
        vm: &Vm,
        levels: &Levels,
        mut scenarios: Vec<StartOptions>,
    ) -> Result<Vec<StartOptions>> {
        let mut named = Vec::new();
        for first in scenarios.iter().filter(|options| options.level == Some(1)) {
            let level = levels.named(vm, first.mode.as_deref().unwrap_or_default())?;
            named.extend(level.map(|_| StartOptions { level, ..first.clone() }));
        }
        if !named.is_empty() {
            return Ok(named);
        }
        let numbers = levels.within(vm, self.mode.as_deref())?;
        scenarios.retain(|options| options.level.is_some_and(|level| numbers.contains(&level)));
        Ok(scenarios)
    }

    /// An error is the failure of the first game in the list that has one.
    fn play_all(
        &self,
        sources: &Arc<Sources>,
        games: &[(&StartOptions, Style)],
    ) -> Result<Vec<Passed>> {
        let (progress, (report, passed)) = (ProgressBar::new(games.len() as u64), mpsc::channel());
        let pool = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build()?;
        let failed = pool.install(|| {
            games.par_iter().find_map_first(|&(options, style)| {
                let outcome = check::play(sources, options, style, self.moves);
                progress.inc(1);
                outcome.map(|game| report.send(game)).err().map(|failure| (options, style, failure))
            })
        });
        progress.finish_and_clear();
        let Some((options, style, failure)) = failed else {
            return Ok(passed.try_iter().collect());
        };
        let mode = quoted(options.mode.as_deref().unwrap_or_default());
        let level = options.level.map(|level| format!(" --level {level}")).unwrap_or_default();
        let (flags, seed) = (self.setup.as_flags(), self.setup.seed.unwrap_or(1));
        let style = if style == Style::Hasty {
            "with keys and clicks during each move"
        } else {
            "patiently"
        };
        bail!(Fault::plain(format!(
            "{failure}\nThat game was played {style}. To repeat it:\n  moonmatch check{flags} --mode {mode}{level} --seed {seed} --moves {}",
            self.moves
        )))
    }
}
