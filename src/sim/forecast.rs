//! Plays the level in the editor in the background. The window's thread never waits for a game.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;

use serde_json::Value;

use super::{Bot, MEASURE, Player, Scenario, background, seed_of_game};
use crate::api::Purpose;
use crate::runtime::Fault;
use crate::sources::Sources;
use crate::storage;

/// On the seeds that `tune` uses, so that the two agree.
pub const GAMES_FOR_A_CURVE: u64 = 500;
const MOST_THREADS: usize = 4;

#[derive(Default)]
struct Progress {
    begun: u64,
    games: BTreeMap<u64, Value>,
    fault: Option<Fault>,
}

/// Its threads hold it weakly, so dropping it stops them at their next move.
struct Run {
    progress: Mutex<Progress>,
}

impl Run {
    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn next_game(&self) -> Option<u64> {
        let mut progress = self.progress();
        progress.begun += 1;
        (progress.begun <= GAMES_FOR_A_CURVE && progress.fault.is_none())
            .then(|| progress.begun - 1)
    }
}

fn play(sources: Arc<Sources>, level: &Value, run: &Weak<Run>) -> Result<(), Fault> {
    let vm = Player::vm(Purpose::Bot, sources)?;
    let mut player = Player::new(vm, &Bot::Shipped("greedy".to_owned()))?;
    let weak = run.clone();
    player.play_while(move || weak.strong_count() > 0)?;
    let level = player.vm.guard(|lua| storage::to_lua(lua, level))?;
    let (mode, level, max_moves) = player.vm.call(MEASURE, "addDraft", level)?;
    let scenario = Scenario { mode, level, max_moves };
    while let Some(number) = run.upgrade().and_then(|run| run.next_game()) {
        let game = player.measure(&scenario, seed_of_game(1, number), true)?;
        run.upgrade().map(|run| run.progress().games.insert(number, game));
    }
    Ok(())
}

#[derive(Default)]
pub struct Forecast {
    level: Option<Value>,
    /// With the files that its games hold for.
    run: Option<(Arc<Run>, Arc<Sources>)>,
    /// Each thread holds a copy for as long as it lives.
    threads: Arc<()>,
}

impl Forecast {
    /// Cancels the games on any other level.
    pub fn ask(&mut self, level: Option<Value>) {
        if level != self.level {
            (self.level, self.run) = (level, None);
        }
    }

    /// Starts what has been asked for, anew if the scripts have changed.
    pub fn follow(&mut self, sources: &Arc<Sources>) {
        self.run.take_if(|(_, own)| !Arc::ptr_eq(own, sources));
        // Cancelled threads must not pile up, however fast the changes come.
        let is_idle = self.run.is_none() && !self.is_busy();
        let Some(level) = self.level.as_ref().filter(|_| is_idle) else { return };
        let run = Arc::new(Run { progress: Mutex::default() });
        let cores = thread::available_parallelism().map_or(1, usize::from);
        for _ in 0..(cores - 1).clamp(1, MOST_THREADS) {
            let (sources, level) = (sources.clone(), level.clone());
            let (weak, alive) = (Arc::downgrade(&run), self.threads.clone());
            let spawned = background::spawn(move || {
                if let (Err(fault), Some(run)) = (play(sources, &level, &weak), weak.upgrade()) {
                    run.progress().fault = Some(fault);
                }
                drop(alive);
            });
            spawned.unwrap_or_else(|fault| run.progress().fault = Some(fault));
        }
        self.run = Some((run, sources.clone()));
    }

    /// For when only a level's file has changed, which changes no game.
    pub fn carry_over(&mut self, old: &Arc<Sources>, new: &Arc<Sources>) {
        if let Some((_, own)) = self.run.as_mut().filter(|(_, own)| Arc::ptr_eq(own, old)) {
            *own = new.clone();
        }
    }

    /// The games after the first `known`, and why the bot has stopped, if it has. They come in the
    /// order of their seeds, since short games end first and would flatter the level.
    pub fn games(
        &self,
        sources: &Arc<Sources>,
        known: usize,
        most: usize,
    ) -> (Vec<Value>, Option<String>) {
        let run = self.run.as_ref().filter(|(_, own)| Arc::ptr_eq(own, sources));
        let Some(progress) = run.map(|(run, _)| run.progress()) else { return (Vec::new(), None) };
        let games = (known as u64..).map_while(|number| progress.games.get(&number).cloned());
        (
            games.take(most).collect(),
            progress.fault.as_ref().map(|fault| format!("{:.300}", fault.headline())),
        )
    }

    /// Whether any thread is at work.
    pub fn is_busy(&self) -> bool {
        Arc::strong_count(&self.threads) > 1
    }
}
