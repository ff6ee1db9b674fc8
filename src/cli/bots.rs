//! What `sim` and `tune` share: a bot that plays some levels.

use std::collections::BTreeMap;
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
use crate::api::forecast::SHIPPED_BOTS;
use crate::api::{Devices, Purpose, StartOptions};
use crate::runtime::Vm;
use crate::sim::{self, Bot, PlayOne, SIMULATE, Scenario};

#[derive(Args)]
pub struct Bots {
    /// The levels to play [default: all]
    #[arg(long, value_name = "N|NAME|N-M|all", value_parser = Levels::parse)]
    level: Option<Levels>,
    /// timed, zen, levels, daily, or a mode that a mod adds
    #[arg(long, default_value = "levels")]
    pub mode: String,
    /// The bot that plays. With several, or `all`, they are set side by side.
    #[arg(long, value_name = "random|greedy|expert|all|FILE.lua", default_value = "greedy")]
    bot: Vec<String>,
    /// [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=1024))]
    threads: Option<u64>,
    /// Print an array with one object for each level and bot
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub setup: Setup,
}

impl Bots {
    /// The game, and the number and title of each level that is meant. A mode may have none.
    pub fn load(&self) -> Result<(Vm, Vec<(u32, String)>)> {
        let vm = Vm::loaded(Purpose::Bot, self.setup.read()?, Rc::new(Devices::default()))?;
        let options = StartOptions { mode: Some(self.mode.clone()), ..Default::default() };
        if let Some(problem) = vm.option_problem(&options)? {
            bail!(problem);
        }
        let mode = Some(&*self.mode);
        let numbers = match &self.level {
            Some(level) => level.within(&vm, mode)?,
            None => Levels::all(&vm, mode)?,
        };
        let titles: BTreeMap<u32, String> =
            vm.call(SIMULATE, "levelTitles", (mode, *numbers.start(), *numbers.end()))?;
        let levels = titles.into_iter().filter(|(number, _)| numbers.contains(number)).collect();
        Ok((vm, levels))
    }

    /// Plays so many games of each scenario.
    pub fn play<T: Send + 'static>(
        &self,
        vm: &Vm,
        bot: &Bot,
        scenarios: &[Scenario],
        games: u64,
        play_one: PlayOne<T>,
    ) -> Result<Vec<Vec<T>>> {
        let cores = thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
        let (sources, progress) = (Arc::clone(&vm.host.sources), ProgressBar::no_length());
        let (bot, games) = ((bot.clone(), play_one), (games, self.setup.seed.unwrap_or(1)));
        let threads = self.threads.unwrap_or(cores);
        let outcomes = sim::play_all(sources, bot, scenarios.to_vec(), games, threads, &progress);
        progress.finish_and_clear();
        outcomes
    }

    /// A list with commas is several, unless a file has that name.
    pub fn bots(&self) -> Result<Vec<Bot>> {
        let names = self.bot.iter().flat_map(|typed| match Path::new(typed).exists() {
            true => vec![&**typed],
            false => typed.split(',').map(str::trim).collect(),
        });
        let names =
            names.flat_map(|name| if name == "all" { SHIPPED_BOTS.to_vec() } else { vec![name] });
        names.map(bot_called).collect()
    }
}

fn bot_called(name: &str) -> Result<Bot> {
    if SHIPPED_BOTS.contains(&name) {
        return Ok(Bot::Shipped(name.to_owned()));
    }
    let path = Path::new(name);
    let mut choices = SHIPPED_BOTS;
    choices.sort_unstable();
    let choices = choices.join(", ");
    ensure!(
        path.exists(),
        "there is no bot '{name}'. Give the path of a .lua file, all, or one of: {choices}"
    );
    Ok(Bot::Script(read_script(path)?))
}

/// What each bot has made of each level, as one list for each level.
pub fn by_level<T>(by_bot: Vec<Vec<T>>) -> Vec<Vec<T>> {
    let mut by_bot: Vec<_> = by_bot.into_iter().map(Vec::into_iter).collect();
    std::iter::from_fn(|| by_bot.iter_mut().map(Iterator::next).collect()).collect()
}
