//! One VM in which a bot plays game after game.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use mlua::{Function, Value};

use crate::api::live::Recorder;
use crate::api::random::Streams;
use crate::api::{self, Devices, Purpose, StartOptions};
use crate::replay::{self, Replay};
use crate::runtime::{Fault, Vm};
use crate::sources::{File, Sources};
use crate::storage::{self, Storage};

pub const SIMULATE: &str = "tools.simulate";
pub const MEASURE: &str = "tools.measure";

/// A bot may think for longer than a frame may take.
const MOVE_TIME: Duration = Duration::from_secs(5);

/// The sample of a curve's games that is played twice. The step is odd, so that both even and odd seeds are.
const FIRST_TRIED: u64 = 16;
const THEN_EVERY: u64 = 9;

#[derive(Clone)]
pub enum Bot {
    /// A module in scripts/bots/.
    Shipped(String),
    Script(Arc<File>),
}

impl Bot {
    pub fn name(&self) -> &str {
        match self {
            Self::Shipped(name) => name,
            Self::Script(file) => &file.path,
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Scenario {
    pub mode: String,
    pub level: Option<u32>,
    /// Ends a game that has not ended by itself.
    pub max_moves: u32,
    /// The folder for a replay of each game.
    pub keep: Option<PathBuf>,
}

#[derive(Clone)]
pub struct Outcome {
    pub won: bool,
    pub score: f64,
    pub moves: u64,
    pub moves_left: u64,
    pub cascades: u64,
    pub reshuffles: u64,
    /// The mode is one that is played to win.
    pub can_win: bool,
}

impl Outcome {
    pub fn has_a_win_rate(&self) -> bool {
        self.can_win || self.won
    }
}

/// The first game has the run's own seed, so that `--seed N --games 1` repeats any game. The stride
/// keeps runs with nearby seeds from sharing games.
pub fn seed_of_game(seed: u64, game: u64) -> u64 {
    if game == 0 {
        seed
    } else {
        seed.wrapping_add(game.wrapping_mul(0x9e37_79b9_7f4b)) % (1 << 48)
    }
}

/// One game of a run.
#[derive(Clone, Copy)]
pub struct Deal {
    number: u64,
    pub seed: u64,
}

impl Deal {
    pub fn new(seed: u64, number: u64) -> Self {
        Self { number, seed: seed_of_game(seed, number) }
    }
}

/// Whether games in this mode are played to their end, and judged by their win rate.
pub fn can_win(vm: &Vm, mode: &str) -> Result<bool, Fault> {
    vm.call(SIMULATE, "canWin", mode)
}

fn renewing_while(vm: &Vm, is_wanted: impl Fn() -> bool + 'static) -> Result<Function, Fault> {
    let watch = vm.host.watch.clone();
    vm.guard(|lua| {
        lua.create_function(move |_, ()| {
            watch.renew();
            is_wanted().then_some(()).ok_or_else(|| mlua::Error::runtime("cancelled"))
        })
    })
}

pub struct Runner {
    bot: Function,
    bot_name: String,
    game: Function,
    renew_time: Function,
    /// The rules and the bot are the game's own, as they were shipped.
    is_known: bool,
    pub vm: Vm,
}

impl Runner {
    /// `vm` is from `Runner::vm`.
    pub fn new(vm: Vm, bot: &Bot) -> Result<Self, Fault> {
        vm.load_game()?;
        vm.drive::<()>("seal", ())?;
        let found: Value = match bot {
            Bot::Shipped(name) => vm.drive("find", format!("bots.{name}"))?,
            Bot::Script(file) => vm.run_file(file.clone())?,
        };
        let sources = &vm.host.sources;
        let is_known = matches!(bot, Bot::Shipped(_))
            && sources.mods().is_empty()
            && sources.has_built_in("scripts/");
        let bot_name = crate::mods::slug(bot.name(), "bot");
        let Value::Function(bot) = found else {
            return Err(Fault::in_file(
                bot.name(),
                "a bot must return a function(play) that returns a move",
            ));
        };
        let renew_time = renewing_while(&vm, || true)?;
        Ok(Self {
            bot,
            bot_name,
            game: vm.drive("find", (SIMULATE, "game"))?,
            renew_time,
            is_known,
            vm,
        })
    }

    /// Any game fails at its next move, once it is no longer wanted.
    pub fn play_while(&mut self, is_wanted: impl Fn() -> bool + 'static) -> Result<(), Fault> {
        self.renew_time = renewing_while(&self.vm, is_wanted)?;
        Ok(())
    }

    /// An empty VM, apart from `new` so that its loading can be watched from another thread.
    pub fn vm(sources: Arc<Sources>) -> Result<Vm, Fault> {
        let mut vm = Vm::new(Purpose::Bot, sources, Rc::new(Devices::default()))?;
        vm.time_limit = MOVE_TIME;
        Ok(vm)
    }

    /// Nothing of the last game may reach the next, or results would depend on the threads.
    fn forget(&self, seed: u64) {
        *self.vm.host.random.borrow_mut() = Streams::new(seed);
        *self.vm.host.devices.storage.borrow_mut() = Storage::default();
    }

    pub fn play(&self, scenario: &Scenario, seed: u64) -> Result<Outcome, Fault> {
        let Some(folder) = &scenario.keep else { return self.play_noting(scenario, seed, None) };
        let (outcome, replay) = self.record(scenario, seed)?;
        let outcome = outcome?;
        let written = replay.write(folder, &format!("{}-{}", replay.name(), self.bot_name));
        written.map(|_| outcome).map_err(|error| Fault::plain(format!("{error:#}")))
    }

    fn play_noting(
        &self,
        scenario: &Scenario,
        seed: u64,
        note: Option<Function>,
    ) -> Result<Outcome, Fault> {
        self.forget(seed);
        let Scenario { mode, level, max_moves, .. } = scenario;
        let args = (&self.bot, &**mode, *level, seed, *max_moves, &self.renew_time, note);
        let (won, score, moves, moves_left, cascades, reshuffles, can_win) =
            self.vm.guard(|_| self.game.call(args))?;
        Ok(Outcome { won, score, moves, moves_left, cascades, reshuffles, can_win })
    }

    /// Plays a game, and gives its replay even if it fails.
    pub fn record(
        &self,
        scenario: &Scenario,
        seed: u64,
    ) -> Result<(Result<Outcome, Fault>, Replay), Fault> {
        replay::ensure_hooks(&self.vm)?;
        let names: Option<Vec<String>> = self.vm.call("hooks", "levelNames", &*scenario.mode)?;
        let (names, level) = (names.unwrap_or_default(), scenario.level);
        let is_alone = |name: &String| names.iter().filter(|other| *other == name).count() == 1;
        let level_name = level.and_then(|at| names.get(at as usize - 1).cloned()).filter(is_alone);
        let (mode, host) = (Some(scenario.mode.clone()), self.vm.host.clone());
        let start =
            StartOptions { mode, level, level_name, seed: Some(seed), ..Default::default() };
        let replay = Rc::new(RefCell::new(Replay::new(&host.sources, start)));
        host.recorder.replace(Recorder { is_on: true, ..Recorder::default() });
        let own = replay.clone();
        let note = self.vm.guard(|lua| {
            lua.create_function(move |_, outcome: api::Outcome| {
                own.borrow_mut().follow(&host.recorder);
                own.borrow_mut().rest_at(Some(outcome));
                Ok(())
            })
        })?;
        let outcome = self.play_noting(scenario, seed, Some(note));
        let mut replay = replay.take();
        replay.follow(&self.vm.host.recorder);
        self.vm.host.recorder.take();
        let replay = if outcome.is_ok() { replay } else { replay.broken_off() };
        Ok((outcome, replay))
    }

    /// Plays a level with `max_moves` for its limit. Only the scripts read what comes of it.
    fn measure_once(
        &self,
        scenario: &Scenario,
        seed: u64,
        notes_cells: bool,
        notes_course: bool,
    ) -> Result<serde_json::Value, Fault> {
        self.forget(seed);
        let Scenario { mode, level, max_moves, .. } = scenario;
        let notes = (notes_cells, notes_course);
        let args =
            (&self.bot, &**mode, *level, seed, *max_moves, &self.renew_time, notes.0, notes.1);
        let game: Value = self.vm.call(MEASURE, "game", args)?;
        self.vm.guard(|_| storage::from_lua(&game))
    }

    pub fn measure_to_limit(
        &self,
        scenario: &Scenario,
        deal: Deal,
    ) -> Result<serde_json::Value, Fault> {
        self.measure_once(scenario, deal.seed, false, false)
    }

    /// The same, where the game is to stand for those under every lower limit. It is played again
    /// under one, to see whether it can. A sample does for known rules, and for the editor, which must be quick.
    pub fn measure(
        &self,
        scenario: &Scenario,
        Deal { number, seed }: Deal,
        is_for_editor: bool,
    ) -> Result<serde_json::Value, Fault> {
        let is_in_sample = number < FIRST_TRIED || number % THEN_EVERY == 0;
        let is_tried = is_in_sample || !self.is_known && !is_for_editor;
        let mut game = self.measure_once(scenario, seed, is_for_editor, is_tried)?;
        if let Some(limit) = game["limitToTry"].as_u64() {
            let lower = Scenario { max_moves: limit as u32, ..scenario.clone() };
            let both = [game, self.measure_once(&lower, seed, false, true)?].into();
            let both = self.vm.guard(|lua| storage::to_lua(lua, &both))?;
            let compared: Value = self.vm.call(MEASURE, "compare", both)?;
            game = self.vm.guard(|_| storage::from_lua(&compared))?;
        }
        Ok(game)
    }
}
