use std::collections::BTreeSet;
use std::io::{self, Write};
use std::rc::Rc;
use std::sync::Arc;

use anyhow::{Result, bail};
use clap::Args;
use indicatif::ProgressBar;

use super::levels::Levels;
use super::{Setup, quoted};
use crate::api::{Devices, Purpose, StartOptions};
use crate::check::{self, CHECK, Passed, Style};
use crate::output;
use crate::runtime::{Fault, SCRIPT_TIME, Vm};
use crate::sources::Sources;

#[derive(Args)]
pub struct Check {
    /// Play this mode alone
    #[arg(long)]
    mode: Option<String>,
    /// Play these levels alone
    #[arg(long, value_name = "N|NAME|N-M|all", value_parser = Levels::parse)]
    level: Option<Levels>,
    /// The most moves in each game
    #[arg(long, value_name = "N", default_value_t = check::MOVES)]
    moves: u32,
    #[command(flatten)]
    pub(super) setup: Setup,
}

impl Check {
    pub fn run(self) -> Result<()> {
        self.verify(check::with_claims_tried(self.setup.read()?))
    }

    pub(super) fn verify(&self, sources: Arc<Sources>) -> Result<()> {
        let seed = self.setup.seed.unwrap_or(1);
        let mut vm = Vm::loaded(Purpose::Script, sources.clone(), Rc::new(Devices::default()))?;
        // One call deals every level that has a lesson.
        vm.time_limit = SCRIPT_TIME;
        let unplayed: Option<Vec<String>> = vm.call(CHECK, "warnings", ())?;
        for warning in vm.warnings()?.into_iter().chain(unplayed.into_iter().flatten()) {
            output::report(format!("warning: {warning}"));
        }
        let scenarios = self.scenarios(&vm, seed)?;
        let mut out = io::stdout();

        for (alone, test) in sources.tests() {
            if let Err(fault) = check::run_test(alone, test, seed) {
                output::report(format!("{fault}\n"));
                bail!(
                    "a test failed. To repeat it:\n  moonmatch check{} --seed {seed}",
                    self.setup.as_flags()
                );
            }
            writeln!(out, "ok  {}", test.path)?;
        }

        let passed = self.play_all(&sources, &scenarios)?;
        for field in passed.iter().flat_map(|game| &game.unsaved).collect::<BTreeSet<_>>() {
            output::report(format!("warning: Continue would not give back {field}"));
        }
        check::tour(sources, self.mode.as_deref(), seed)?;
        let moves: u64 = passed.iter().map(|game| u64::from(game.moves)).sum();
        Ok(writeln!(out, "ok  {} games, {moves} moves, patient and hasty", passed.len())?)
    }

    fn scenarios(&self, vm: &Vm, seed: u64) -> Result<Vec<StartOptions>> {
        let wanted = StartOptions { mode: self.mode.clone(), ..Default::default() };
        if let Some(problem) = vm.option_problem(&wanted)? {
            bail!(problem);
        }
        let mut scenarios = check::scenarios(vm, None)?;
        scenarios.retain(|options| wanted.mode.is_none() || options.mode == wanted.mode);
        if let Some(levels) = &self.level {
            scenarios = self.on_levels(vm, levels, scenarios)?;
        }
        Ok(check::seeded(scenarios, seed))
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
        if Levels::on_offer(vm, self.mode.as_deref())?.is_some() {
            let on = |level| StartOptions { level: Some(level), ..scenarios[0].clone() };
            return Ok(numbers.map(on).collect());
        }
        scenarios.retain(|options| options.level.is_some_and(|level| numbers.contains(&level)));
        Ok(scenarios)
    }

    fn play_all(&self, sources: &Arc<Sources>, scenarios: &[StartOptions]) -> Result<Vec<Passed>> {
        let progress = ProgressBar::new(scenarios.len() as u64);
        let outcome = check::play_all(sources, scenarios, self.moves, || progress.inc(1))?;
        progress.finish_and_clear();
        let (options, failure) = match outcome {
            Ok(passed) => return Ok(passed),
            Err(failed) => failed,
        };
        let mode = quoted(options.mode.as_deref().unwrap_or_default());
        let level = options.level.map(|level| format!(" --level {level}")).unwrap_or_default();
        let (flags, seed) = (self.setup.as_flags(), self.setup.seed.unwrap_or(1));
        let style = if failure.style == Style::Hasty {
            "with keys and clicks during each move"
        } else {
            "patiently"
        };
        let replay =
            failure.replay.iter().map(|replay| self.setup.keep_failure(replay, None) + "\n");
        bail!(Fault::plain(format!(
            "{failure}\n{}That game was played {style}. To repeat it:\n  moonmatch check{flags} --mode {mode}{level} --seed {seed} --moves {}",
            replay.collect::<String>(),
            self.moves
        )))
    }
}
