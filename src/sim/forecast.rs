//! Plays the level in the editor.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::thread;

use serde_json::Value;

use super::{MEASURE, PlayOne, Runner, Scenario, background};
use crate::api::forecast::{Forecasts, Series};
use crate::runtime::Vm;
use crate::sources::Sources;
use crate::storage;

pub const GAMES_FOR_A_CURVE: u64 = 500;
const MOST_THREADS: usize = 4;

#[derive(Default)]
pub struct Forecaster {
    /// For each forecast. Each of its threads holds a copy for as long as it lives.
    threads: BTreeMap<Option<&'static str>, Arc<()>>,
}

impl Forecaster {
    /// Starts what has been asked for, anew if the scripts have changed.
    pub fn follow(&mut self, forecasts: &mut Forecasts, sources: &Arc<Sources>) {
        for (bot, forecast) in forecasts {
            forecast.series.take_if(|(_, own)| !Arc::ptr_eq(own, sources));
            let threads = self.threads.entry(*bot).or_default();
            // Cancelled threads must not pile up, however fast the changes come.
            if let Some(level) = &forecast.level
                && forecast.series.is_none()
                && Arc::strong_count(threads) == 1
            {
                forecast.series = Some((start(level, *bot, sources, threads), sources.clone()));
            }
        }
    }

    /// Whether any thread is at work.
    pub fn is_busy(&self) -> bool {
        self.threads.values().any(|threads| Arc::strong_count(threads) > 1)
    }
}

fn start(
    level: &Value,
    bot: Option<&str>,
    sources: &Arc<Sources>,
    threads: &Arc<()>,
) -> Arc<Series<Value>> {
    let series = Series::new(GAMES_FOR_A_CURVE);
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let play_one: PlayOne<Value> = match bot {
        Some(_) => Runner::measure_to_limit,
        None => |runner, scenario, game| runner.measure(scenario, game, true),
    };
    for _ in 0..(cores - 1).clamp(1, MOST_THREADS) {
        let (level, alive) = (level.clone(), threads.clone());
        let add_draft = move |vm: &Vm| {
            let _held = &alive;
            let level = vm.guard(|lua| storage::to_lua(lua, &level))?;
            let (mode, level, max_moves) = vm.call(MEASURE, "addDraft", level)?;
            Ok(Scenario { mode, level, max_moves, keep: None })
        };
        background::spawn(&series, sources.clone(), bot.unwrap_or("greedy"), add_draft, play_one);
    }
    series
}
