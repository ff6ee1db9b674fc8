use std::io::{self, Write};

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use serde_json::json;

use super::bots::{Bots, by_level};
use crate::runtime::Vm;
use crate::sim::{self, Bot, GAMES_FOR_A_CURVE, MEASURE, Runner, Scenario, Tuning};

#[derive(Args)]
pub struct Tune {
    /// The share of its games that the bot should win
    #[arg(long, value_name = "SHARE", default_value = "0.5", value_parser = share)]
    target: f64,
    /// Games for each level
    #[arg(long, value_name = "N", default_value_t = GAMES_FOR_A_CURVE, value_parser = value_parser!(u64).range(1..=20_000))]
    games: u64,
    #[command(flatten)]
    bots: Bots,
}

fn share(text: &str) -> Result<f64> {
    let share = text.parse().ok().filter(|share| *share > 0.0 && *share <= 1.0);
    share.context("it must be over 0 and at most 1, such as 0.5 for half of the games")
}

impl Tune {
    pub fn run(self) -> Result<()> {
        let (mode, (vm, levels)) = (&self.bots.mode, self.bots.load()?);
        ensure!(!levels.is_empty(), "the mode '{mode}' has no levels to tune");
        let scenario = |(number, _): &(u32, String)| {
            let max_moves = vm.call(MEASURE, "horizon", (&**mode, *number))?;
            Ok(Scenario { mode: mode.clone(), level: Some(*number), max_moves, keep: None })
        };
        let scenarios = levels.iter().map(scenario).collect::<Result<Vec<_>>>()?;
        let bots = self.bots.bots()?;
        let by_bot =
            bots.iter().map(|bot| self.tune(&vm, bot, &scenarios)).collect::<Result<_>>()?;

        let (mut out, levels) = (io::stdout(), by_level(by_bot));
        let all: Vec<_> = levels.iter().flatten().collect();
        if self.bots.json {
            Ok(writeln!(out, "{}", serde_json::to_string_pretty(&all)?)?)
        } else if bots.len() > 1 {
            Ok(sim::write_tunings_by_bot(&mut out, &levels)?)
        } else {
            Ok(sim::write_tunings(&mut out, &all)?)
        }
    }

    fn tune(&self, vm: &Vm, bot: &Bot, scenarios: &[Scenario]) -> Result<Vec<Tuning>> {
        let games = self.bots.play(vm, bot, scenarios, self.games, |runner, scenario, deal| {
            runner.measure(scenario, deal, false)
        })?;
        let tune_level = |(scenario, games): (&Scenario, Vec<_>)| {
            let mut played = Vec::new();
            loop {
                let tuning = Tuning::of(vm, scenario, bot, &games, &played, self.target)?;
                let Some(max_moves) = tuning.limit_to_play else { return Ok(tuning) };
                let limited = [Scenario { max_moves, ..scenario.clone() }];
                let games =
                    self.bots.play(vm, bot, &limited, self.games, Runner::measure_to_limit)?;
                played.push(json!({ "moves": max_moves, "games": games[0] }));
            }
        };
        scenarios.iter().zip(games).map(tune_level).collect()
    }
}
