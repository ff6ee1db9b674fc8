use std::io::{self, Write};

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};

use super::bots::Bots;
use crate::sim::{self, GAMES_FOR_A_CURVE, MEASURE, Scenario, Tuning};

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
            Ok(Scenario { mode: mode.clone(), level: Some(*number), max_moves })
        };
        let scenarios = levels.iter().map(scenario).collect::<Result<Vec<_>>>()?;
        let games = self.bots.play(&vm, &scenarios, self.games, |runner, scenario, seed| {
            runner.measure(scenario, seed, false)
        })?;

        let tuning = |(scenario, games)| Tuning::of(&vm, scenario, games, self.target);
        let tunings = scenarios.iter().zip(games).map(tuning).collect::<Result<Vec<_>, _>>()?;
        if self.bots.json {
            Ok(writeln!(io::stdout(), "{}", serde_json::to_string_pretty(&tunings)?)?)
        } else {
            Ok(sim::write_tunings(&mut io::stdout(), &tunings)?)
        }
    }
}
