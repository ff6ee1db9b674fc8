//! The games that a bot plays in the background. `sim` plays them, and the window's thread never
//! waits for one.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use serde_json::Value;

use crate::sources::Sources;
use crate::watchdog::lock;

/// Numbered games that threads share out. The threads hold it weakly, so dropping it stops them.
pub struct Series<T> {
    length: u64,
    progress: Mutex<Progress<T>>,
}

struct Progress<T> {
    begun: u64,
    games: BTreeMap<u64, T>,
    problem: Option<String>,
}

impl<T: Clone> Series<T> {
    pub fn new(length: u64) -> Arc<Self> {
        let progress = Progress { begun: 0, games: BTreeMap::new(), problem: None };
        Arc::new(Self { length, progress: Mutex::new(progress) })
    }

    /// The number of a game that nobody has begun.
    pub fn claim(&self) -> Option<u64> {
        let mut progress = lock(&self.progress);
        progress.begun += 1;
        (progress.begun <= self.length && progress.problem.is_none()).then(|| progress.begun - 1)
    }

    pub fn add(&self, number: u64, game: T) {
        lock(&self.progress).games.insert(number, game);
    }

    pub fn fail(&self, problem: String) {
        lock(&self.progress).problem = Some(problem);
    }

    /// Why the bot has stopped, if it has.
    pub fn problem(&self) -> Option<String> {
        lock(&self.progress).problem.clone()
    }

    /// The games after the first `known`. They come in the order of their numbers, since short games
    /// end first and would flatter a level.
    pub fn games(&self, known: usize, most: usize) -> Vec<T> {
        let progress = lock(&self.progress);
        let games = (known as u64..).map_while(|number| progress.games.get(&number).cloned());
        games.take(most).collect()
    }
}

pub const SHIPPED_BOTS: [&str; 3] = ["random", "greedy", "expert"];

/// Under None is the greedy bot's curve. Under its name, a bot plays to the level's own limit.
pub type Forecasts = BTreeMap<Option<&'static str>, Forecast>;

/// The level that the editor wants played, and what has come of that.
#[derive(Default)]
pub struct Forecast {
    pub level: Option<Value>,
    /// With the files that its games hold for.
    pub series: Option<(Arc<Series<Value>>, Arc<Sources>)>,
}

impl Forecast {
    /// Cancels the games on any other level.
    pub fn ask(&mut self, level: Option<Value>) {
        if level != self.level {
            (self.level, self.series) = (level, None);
        }
    }

    pub fn series_under(&self, sources: &Arc<Sources>) -> Option<&Series<Value>> {
        let (series, own) = self.series.as_ref()?;
        Arc::ptr_eq(own, sources).then_some(series)
    }

    /// For when only a level's file has changed, which changes no game.
    pub fn carry_over(&mut self, old: &Arc<Sources>, new: &Arc<Sources>) {
        if let Some((_, own)) = self.series.as_mut().filter(|(_, own)| Arc::ptr_eq(own, old)) {
            *own = new.clone();
        }
    }
}
