use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Error, Result, anyhow};
use clap::{Args, value_parser};

use super::bots::{Bots, by_level};
use crate::runtime::Vm;
use crate::sim::{self, Bot, FailedGame, Runner, Scenario, Summary};

const MOVES_IN_AN_ENDLESS_GAME: u32 = 100;
const MOVES_IN_A_GAME_TO_WIN: u32 = 10_000;

#[derive(Args)]
pub struct Sim {
    /// End each game after this many moves [default: 100, or 10000 in a mode that can be won]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    moves: Option<u32>,
    /// Games for each level
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u64).range(1..=1_000_000))]
    games: u64,
    /// Write a .replay file of each game into this folder
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
    #[command(flatten)]
    bots: Bots,
}

impl Sim {
    /// A game that has failed is played once more, to record it.
    fn with_replay(&self, error: Error, vm: &Vm, bot: &Bot, scenarios: &[Scenario]) -> Error {
        let record = |failed: &FailedGame| {
            let runner = Runner::new(Runner::vm(Arc::clone(&vm.host.sources)).ok()?, bot).ok()?;
            runner.record(&scenarios[failed.scenario], failed.seed).ok()
        };
        match error.downcast_ref().and_then(record) {
            Some((Err(_), replay)) => {
                anyhow!("{error}\n{}", self.bots.setup.keep_failure(&replay, self.keep.clone()))
            }
            _ => error,
        }
    }

    pub fn run(self) -> Result<()> {
        let (mode, (vm, levels)) = (&self.bots.mode, self.bots.load()?);
        let has_end = !levels.is_empty() || sim::can_win(&vm, mode)?;
        let usual = if has_end { MOVES_IN_A_GAME_TO_WIN } else { MOVES_IN_AN_ENDLESS_GAME };
        let scenario = |level| Scenario {
            mode: mode.clone(),
            level,
            max_moves: self.moves.unwrap_or(usual),
            keep: self.keep.clone(),
        };
        let (scenarios, titles): (Vec<_>, Vec<_>) = match levels.is_empty() {
            true => (vec![scenario(None)], vec![None]),
            false => {
                levels.into_iter().map(|(at, title)| (scenario(Some(at)), Some(title))).unzip()
            }
        };
        let mut by_bot = Vec::new();
        for bot in self.bots.bots()? {
            let outcomes = self
                .bots
                .play(&vm, &bot, &scenarios, self.games, |runner, scenario, deal| {
                    runner.play(scenario, deal.seed)
                })
                .map_err(|error| self.with_replay(error, &vm, &bot, &scenarios))?;
            let summarise = |((scenario, title), outcomes): ((_, &Option<String>), Vec<_>)| {
                Summary::of(scenario, title.clone(), bot.name(), outcomes)
            };
            by_bot.push(scenarios.iter().zip(&titles).zip(outcomes).map(summarise).collect());
        }

        let (mut out, levels) = (io::stdout(), by_level(by_bot));
        let all: Vec<_> = levels.iter().flatten().collect();
        if self.bots.json {
            Ok(writeln!(out, "{}", serde_json::to_string_pretty(&all)?)?)
        } else if all.len() > levels.len() {
            Ok(sim::write_bots(&mut out, &levels)?)
        } else {
            Ok(sim::write_report(&mut out, &all)?)
        }
    }
}
