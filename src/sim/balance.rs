//! Live balance: what the last edit did to the level on screen, measured in the background.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::{Bot, Outcome, Player, Scenario, Summary, background, can_win, seed_of_game};
use crate::api::Purpose;
use crate::runtime::{Fault, StartOptions};
use crate::sources::Sources;

const GAMES: usize = 200;
const MOVES_IN_AN_ENDLESS_GAME: u32 = 20;
const MOVES_IN_A_GAME_TO_WIN: u32 = 1000;

/// The games so far, or what stopped them. Every run uses the same seeds, so that a difference
/// between two comes from the edit.
type Progress = Mutex<Result<Vec<Outcome>, Fault>>;

/// Dropping a run cancels it.
struct Run {
    sources: Arc<Sources>,
    progress: Arc<Progress>,
}

impl Run {
    fn start(sources: Arc<Sources>, scenario: Scenario) -> Self {
        let progress = Arc::new(Mutex::new(Ok(Vec::new())));
        let (files, shared) = (sources.clone(), Arc::downgrade(&progress));
        let spawned = background::spawn(move || {
            if let Err(fault) = play(files, &scenario, &shared) {
                edit(&shared, |progress| *progress = Err(fault));
            }
        });
        if let Err(fault) = spawned {
            edit(&Arc::downgrade(&progress), |progress| *progress = Err(fault));
        }
        Self { sources, progress }
    }

    fn so_far(&self) -> Result<Vec<Outcome>, Fault> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

/// False if the run has been cancelled.
fn edit(shared: &Weak<Progress>, change: impl FnOnce(&mut Result<Vec<Outcome>, Fault>)) -> bool {
    let progress = shared.upgrade();
    progress
        .map(|progress| change(&mut progress.lock().unwrap_or_else(PoisonError::into_inner)))
        .is_some()
}

fn play(sources: Arc<Sources>, scenario: &Scenario, shared: &Weak<Progress>) -> Result<(), Fault> {
    let player =
        Player::new(Player::vm(Purpose::Bot, sources)?, &Bot::Shipped("greedy".to_owned()))?;
    let mut scenario = scenario.clone();
    if can_win(&player.vm, &scenario.mode)? {
        scenario.max_moves = MOVES_IN_A_GAME_TO_WIN;
    }
    for game in 0..GAMES {
        let outcome = player.play(&scenario, seed_of_game(1, game as u64))?;
        if !edit(shared, |progress| {
            progress.iter_mut().for_each(|games| games.push(outcome.clone()))
        }) {
            break;
        }
    }
    Ok(())
}

#[derive(Default)]
pub struct Balance {
    scenario: Option<Scenario>,
    before: Option<Run>,
    now: Option<Run>,
}

impl Balance {
    /// Starts to measure if the scripts or the level have changed since the last call.
    pub fn follow(&mut self, sources: &Arc<Sources>, options: &StartOptions) {
        let max_moves =
            if options.level.is_some() { MOVES_IN_A_GAME_TO_WIN } else { MOVES_IN_AN_ENDLESS_GAME };
        // A level that is being tried in the editor is in no list.
        let mode = options.mode.clone().filter(|_| options.screen.is_none());
        let scenario = mode.map(|mode| Scenario { mode, level: options.level, max_moves });
        if scenario != self.scenario {
            *self = Self { scenario, ..Self::default() };
        }
        if let Some(scenario) = &self.scenario
            && self.now.as_ref().is_none_or(|run| !Arc::ptr_eq(&run.sources, sources))
        {
            self.before = self.now.replace(Run::start(sources.clone(), scenario.clone()));
        }
    }

    /// What the panel says.
    pub fn lines(&self) -> Vec<String> {
        let (Some(scenario), Some(now)) = (&self.scenario, &self.now) else { return Vec::new() };
        let now = match now.so_far() {
            Ok(games) => games,
            Err(fault) => return vec![format!("the bot failed: {}", fault.headline())],
        };
        let before = self.before.as_ref().and_then(|run| run.so_far().ok());
        let games = before.as_ref().map_or(now.len(), |before| before.len().min(now.len()));
        if games == 0 {
            return vec!["measuring...".to_owned()];
        }
        let has_winner = scenario.level.is_some()
            || before.iter().flatten().chain(&now).any(Outcome::has_a_win_rate);
        let figure = |outcomes: &Vec<Outcome>| {
            let summary = Summary::of(scenario, None, &outcomes[..games]);
            if has_winner {
                format!("{:.0}%", summary.win_rate * 100.0)
            } else {
                format!("{:.0}", summary.mean_score)
            }
        };
        let figures: Vec<_> = before.iter().chain([&now]).map(figure).collect();
        let label = if has_winner { "win rate" } else { "mean score" };
        vec![format!("{label} {}", figures.join(" -> ")), format!("over {games} of {GAMES} games")]
    }
}
