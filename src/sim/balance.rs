//! Live balance: what the last edit did to the level on screen, measured in the background.

use std::sync::Arc;

use super::{Outcome, Scenario, Summary, background, can_win};
use crate::api::StartOptions;
use crate::api::forecast::Series;
use crate::runtime::Vm;
use crate::sources::Sources;

const GAMES: usize = 200;
const MOVES_IN_AN_ENDLESS_GAME: u32 = 20;
const MOVES_IN_A_GAME_TO_WIN: u32 = 1000;

struct Run {
    sources: Arc<Sources>,
    series: Arc<Series<Outcome>>,
}

impl Run {
    fn start(sources: Arc<Sources>, scenario: Scenario) -> Self {
        let series = Series::new(GAMES as u64);
        let set_limit = move |vm: &Vm| {
            let has_end = scenario.level.is_some() || can_win(vm, &scenario.mode)?;
            let max_moves = if has_end { MOVES_IN_A_GAME_TO_WIN } else { scenario.max_moves };
            Ok(Scenario { max_moves, ..scenario.clone() })
        };
        background::spawn(
            &series,
            sources.clone(),
            "greedy",
            set_limit,
            |runner, scenario, deal| runner.play(scenario, deal.seed),
        );
        Self { sources, series }
    }

    fn so_far(&self) -> Result<Vec<Outcome>, String> {
        self.series.problem().map_or_else(|| Ok(self.series.games(0, GAMES)), Err)
    }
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
        let max_moves = MOVES_IN_AN_ENDLESS_GAME;
        // A level that is being tried in the editor is in no list.
        let mode = options.mode.clone().filter(|_| options.screen.is_none());
        let scenario =
            mode.map(|mode| Scenario { mode, level: options.level, max_moves, keep: None });
        if scenario != self.scenario {
            *self = Self { scenario, ..Self::default() };
        }
        if let Some(scenario) = &self.scenario
            && self.now.as_ref().is_none_or(|run| !Arc::ptr_eq(&run.sources, sources))
        {
            self.before = self.now.replace(Run::start(sources.clone(), scenario.clone()));
        }
    }

    /// What the workbench says.
    pub fn lines(&self) -> Result<Vec<String>, String> {
        let (Some(scenario), Some(now)) = (&self.scenario, &self.now) else {
            return Ok(Vec::new());
        };
        let now = now.so_far().map_err(|problem| format!("the bot failed: {problem}"))?;
        let before = self.before.as_ref().and_then(|run| run.so_far().ok());
        let games = before.as_ref().map_or(now.len(), |before| before.len().min(now.len()));
        if games == 0 {
            return Ok(vec!["measuring...".to_owned()]);
        }
        let has_winner = scenario.level.is_some()
            || before.iter().flatten().chain(&now).any(Outcome::has_a_win_rate);
        let figure = |outcomes: &Vec<Outcome>| {
            let summary = Summary::of(scenario, None, "greedy", outcomes[..games].to_vec());
            if has_winner {
                format!("{:.0}%", summary.win_rate * 100.0)
            } else {
                format!("{:.0}", summary.mean_score)
            }
        };
        let figures: Vec<_> = before.iter().chain([&now]).map(figure).collect();
        let label = if has_winner { "win rate" } else { "mean score" };
        Ok(vec![
            format!("{label} {}", figures.join(" -> ")),
            format!("over {games} of {GAMES} games"),
        ])
    }
}
