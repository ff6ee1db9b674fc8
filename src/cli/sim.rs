use std::io::{self, Write};
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::thread;

use anyhow::{Result, bail, ensure};
use clap::{Args, value_parser};
use indicatif::ProgressBar;

use super::Setup;
use super::levels::Levels;
use super::run::read_script;
use crate::api::{Devices, Purpose};
use crate::runtime::{StartOptions, Vm};
use crate::sim::{self, Bot, SIMULATE, Scenario, Summary};
use crate::sources::Sources;

const SHIPPED_BOTS: [&str; 2] = ["greedy", "random"];
const MOVES_IN_AN_ENDLESS_GAME: u32 = 100;
const MOVES_IN_A_GAME_TO_WIN: u32 = 10_000;

#[derive(Args)]
pub struct Sim {
    /// The levels to play [default: all]
    #[arg(long, value_name = "N|NAME|N-M|all", value_parser = Levels::parse)]
    level: Option<Levels>,
    /// timed, zen, levels, or a mode that a mod adds
    #[arg(long, default_value = "levels")]
    mode: String,
    /// End each game after this many moves [default: 100, or 10000 in a mode that can be won]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    moves: Option<u32>,
    /// Games for each level
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u64).range(1..=1_000_000))]
    games: u64,
    /// The bot that plays
    #[arg(long, value_name = "random|greedy|FILE.lua", default_value = "greedy")]
    bot: String,
    /// [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=1024))]
    threads: Option<u64>,
    /// Print an array with one object for each level
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    setup: Setup,
}

impl Sim {
    pub fn run(self) -> Result<()> {
        let sources = self.setup.read()?;
        let (scenarios, titles): (Vec<_>, Vec<_>) = self.scenarios(&sources)?.into_iter().unzip();
        let threads = self
            .threads
            .unwrap_or(thread::available_parallelism().map_or(1, |cores| cores.get() as u64));
        let progress = ProgressBar::no_length();
        let games = (self.games, self.setup.seed.unwrap_or(1));
        let outcomes =
            sim::play_all(sources, self.bot()?, scenarios.clone(), games, threads, &progress);
        progress.finish_and_clear();
        let outcomes = outcomes?;

        let summarise = |((scenario, title), outcomes): ((_, _), &Vec<_>)| {
            Summary::of(scenario, title, outcomes)
        };
        let summaries: Vec<_> =
            scenarios.iter().zip(titles).zip(&outcomes).map(summarise).collect();
        if self.json {
            Ok(writeln!(io::stdout(), "{}", serde_json::to_string_pretty(&summaries)?)?)
        } else {
            Ok(sim::write_report(&mut io::stdout(), &summaries, &outcomes)?)
        }
    }

    fn bot(&self) -> Result<Bot> {
        if SHIPPED_BOTS.contains(&&*self.bot) {
            return Ok(Bot::Shipped(self.bot.clone()));
        }
        let path = Path::new(&self.bot);
        ensure!(
            path.exists(),
            "there is no bot '{}'. Give a .lua file, or one of: {}",
            self.bot,
            SHIPPED_BOTS.join(", ")
        );
        Ok(Bot::Script(read_script(path)?))
    }

    /// Each comes with its level's title.
    fn scenarios(&self, sources: &Arc<Sources>) -> Result<Vec<(Scenario, Option<String>)>> {
        let vm = Vm::loaded(Purpose::Bot, sources.clone(), Rc::new(Devices::default()))?;
        let options = StartOptions { mode: Some(self.mode.clone()), ..Default::default() };
        if let Some(problem) = vm.option_problem(&options)? {
            bail!(problem);
        }
        let numbers = self.level.as_ref().map(|level| level.within(&vm, Some(&self.mode)));
        let numbers = numbers.unwrap_or(Ok(1..=u32::MAX))?;
        let scenario = |level, default| Scenario {
            mode: self.mode.clone(),
            level,
            max_moves: self.moves.unwrap_or(default),
        };
        let titles: Vec<String> = vm.call(SIMULATE, "levelTitles", &*self.mode)?;
        if titles.is_empty() {
            let can_win = sim::can_win(&vm, &self.mode)?;
            let moves = if can_win { MOVES_IN_A_GAME_TO_WIN } else { MOVES_IN_AN_ENDLESS_GAME };
            return Ok(vec![(scenario(None, moves), None)]);
        }
        let wanted = (1..).zip(titles).filter(|(number, _)| numbers.contains(number));
        Ok(wanted
            .map(|(number, title)| (scenario(Some(number), MOVES_IN_A_GAME_TO_WIN), Some(title)))
            .collect())
    }
}
