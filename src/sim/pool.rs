//! Shares games out among threads, each with a VM of its own.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use indicatif::ProgressBar;

use super::{Bot, Deal, Runner, Scenario};
use crate::runtime::{Fault, STACK_BYTES};
use crate::sources::Sources;
use crate::watchdog::Watch;

const LOOK_EVERY: Duration = Duration::from_millis(50);
const LOADING: u64 = u64::MAX;

/// Plays one game.
pub type PlayOne<T> = fn(&Runner, &Scenario, Deal) -> Result<T, Fault>;

/// The games are numbered through all the scenarios.
struct Work<T> {
    play_one: PlayOne<T>,
    sources: Arc<Sources>,
    bot: Bot,
    scenarios: Vec<Scenario>,
    games_each: u64,
    seed: u64,
    next: AtomicU64,
    done: AtomicU64,
}

/// The error of `play_all` for a game that failed, and can be played again.
#[derive(Debug)]
pub struct FailedGame {
    words: String,
    /// Its place among the scenarios.
    pub scenario: usize,
    pub seed: u64,
}

impl std::fmt::Display for FailedGame {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.words.fmt(out)
    }
}

struct Worker {
    watch: OnceLock<Arc<Watch>>,
    playing: AtomicU64,
}

type Played<T> = Result<Vec<(u64, T)>, (u64, Fault)>;

impl<T> Work<T> {
    fn total(&self) -> u64 {
        self.scenarios.len() as u64 * self.games_each
    }

    fn game(&self, number: u64) -> (&Scenario, Deal) {
        (
            &self.scenarios[(number / self.games_each) as usize],
            Deal::new(self.seed, number % self.games_each),
        )
    }

    fn play(&self, worker: &Worker) -> Played<T> {
        let vm = Runner::vm(self.sources.clone()).map_err(|fault| (LOADING, fault))?;
        // It makes mlua protect every call, and is only there to keep a window alive.
        vm.lua.set_memory_limit(0).ok();
        worker.watch.get_or_init(|| vm.host.watch.clone());
        let runner = Runner::new(vm, &self.bot).map_err(|fault| (LOADING, fault))?;
        let mut outcomes = Vec::new();
        while let number = self.next.fetch_add(1, Ordering::Relaxed)
            && number < self.total()
        {
            worker.playing.store(number, Ordering::Relaxed);
            let (scenario, deal) = self.game(number);
            let outcome = (self.play_one)(&runner, scenario, deal);
            outcomes.push((number, outcome.map_err(|fault| (number, fault))?));
            self.done.fetch_add(1, Ordering::Relaxed);
        }
        Ok(outcomes)
    }

    fn blame(&self, number: u64, problem: impl std::fmt::Display) -> anyhow::Error {
        if number == LOADING {
            return anyhow!("{problem}\nThat was while the scripts loaded.");
        }
        let (Scenario { mode, level, .. }, Deal { seed, .. }) = self.game(number);
        let level = level.map(|level| format!(" --level {level}")).unwrap_or_default();
        anyhow!(
            "{problem}\nThat was in the game with seed {seed}, played by {}. To repeat it, use --mode {mode}{level} --seed {seed} --games 1",
            self.bot.name()
        )
    }

    fn failure(&self, number: u64, fault: Fault) -> anyhow::Error {
        let error = self.blame(number, fault);
        if number == LOADING {
            return error;
        }
        let (scenario, seed) = ((number / self.games_each) as usize, self.game(number).1.seed);
        anyhow::Error::msg(FailedGame { words: error.to_string(), scenario, seed })
    }
}

fn spawn<T: Send + 'static>(
    work: &Arc<Work<T>>,
    report: &Sender<Played<T>>,
) -> Result<Arc<Worker>> {
    let worker = Arc::new(Worker { watch: OnceLock::new(), playing: AtomicU64::new(LOADING) });
    let (work, report, own) = (work.clone(), report.clone(), worker.clone());
    thread::Builder::new()
        .stack_size(STACK_BYTES)
        .spawn(move || drop(report.send(work.play(&own))))?;
    Ok(worker)
}

/// Returns the outcomes of each scenario, in the order of their seeds.
///
/// A thread that is stuck in one library call can't be stopped, and runs on until the process ends.
pub fn play_all<T: Send + 'static>(
    sources: Arc<Sources>,
    (bot, play_one): (Bot, PlayOne<T>),
    scenarios: Vec<Scenario>,
    (games_each, seed): (u64, u64),
    threads: u64,
    progress: &ProgressBar,
) -> Result<Vec<Vec<T>>> {
    let (next, done) = Default::default();
    let work = Arc::new(Work { play_one, sources, bot, scenarios, games_each, seed, next, done });
    let (report, reports) = mpsc::channel();
    let workers = (0..threads.min(work.total()))
        .map(|_| spawn(&work, &report))
        .collect::<Result<Vec<_>>>()?;
    drop(report);

    progress.set_length(work.total());
    let mut outcomes = Vec::new();
    loop {
        match reports.recv_timeout(LOOK_EVERY) {
            Ok(played) => {
                outcomes.extend(played.map_err(|(number, fault)| work.failure(number, fault))?)
            }
            Err(RecvTimeoutError::Disconnected) => break,
            Err(RecvTimeoutError::Timeout) => {
                progress.set_position(work.done.load(Ordering::Relaxed))
            }
        }
        for worker in &workers {
            if let Some(verdict) = worker.watch.get().and_then(|watch| watch.stuck_verdict()) {
                bail!(work.blame(
                    worker.playing.load(Ordering::Relaxed),
                    format!("a script was {}", verdict.describe())
                ));
            }
        }
    }
    outcomes.sort_by_key(|(number, _)| *number);
    let mut outcomes = outcomes.into_iter().map(|(_, outcome)| outcome);
    Ok(work
        .scenarios
        .iter()
        .map(|_| outcomes.by_ref().take(games_each as usize).collect())
        .collect())
}
