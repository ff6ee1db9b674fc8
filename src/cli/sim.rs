use std::io::{self, Write};

use anyhow::Result;
use clap::{Args, value_parser};

use super::bots::Bots;
use crate::sim::{self, Runner, Scenario, Summary};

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
    #[command(flatten)]
    bots: Bots,
}

impl Sim {
    pub fn run(self) -> Result<()> {
        let (mode, (vm, levels)) = (&self.bots.mode, self.bots.load()?);
        let has_end = !levels.is_empty() || sim::can_win(&vm, mode)?;
        let usual = if has_end { MOVES_IN_A_GAME_TO_WIN } else { MOVES_IN_AN_ENDLESS_GAME };
        let scenario =
            |level| Scenario { mode: mode.clone(), level, max_moves: self.moves.unwrap_or(usual) };
        let (scenarios, titles): (Vec<_>, Vec<_>) = match levels.is_empty() {
            true => (vec![scenario(None)], vec![None]),
            false => {
                levels.into_iter().map(|(at, title)| (scenario(Some(at)), Some(title))).unzip()
            }
        };
        let outcomes = self.bots.play(&vm, &scenarios, self.games, Runner::play)?;

        let summarise = |((scenario, title), outcomes): ((_, _), &Vec<_>)| {
            Summary::of(scenario, title, outcomes)
        };
        let summaries: Vec<_> =
            scenarios.iter().zip(titles).zip(&outcomes).map(summarise).collect();
        if self.bots.json {
            Ok(writeln!(io::stdout(), "{}", serde_json::to_string_pretty(&summaries)?)?)
        } else {
            Ok(sim::write_report(&mut io::stdout(), &summaries, &outcomes)?)
        }
    }
}
