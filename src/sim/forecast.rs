//! Plays the level in the editor.

use std::sync::Arc;
use std::thread;

use super::{MEASURE, Scenario, background};
use crate::api::forecast::{Forecast, Series};
use crate::runtime::Vm;
use crate::sources::Sources;
use crate::storage;

pub const GAMES_FOR_A_CURVE: u64 = 500;
const MOST_THREADS: usize = 4;

#[derive(Default)]
pub struct Forecaster {
    /// Each thread holds a copy for as long as it lives.
    threads: Arc<()>,
}

impl Forecaster {
    /// Starts what has been asked for, anew if the scripts have changed.
    pub fn follow(&self, forecast: &mut Forecast, sources: &Arc<Sources>) {
        forecast.series.take_if(|(_, own)| !Arc::ptr_eq(own, sources));
        // Cancelled threads must not pile up, however fast the changes come.
        let is_idle = forecast.series.is_none() && !self.is_busy();
        let Some(level) = forecast.level.as_ref().filter(|_| is_idle) else { return };
        let series = Series::new(GAMES_FOR_A_CURVE);
        let cores = thread::available_parallelism().map_or(1, usize::from);
        for _ in 0..(cores - 1).clamp(1, MOST_THREADS) {
            let (level, alive) = (level.clone(), self.threads.clone());
            let add_draft = move |vm: &Vm| {
                let _held = &alive;
                let level = vm.guard(|lua| storage::to_lua(lua, &level))?;
                let (mode, level, max_moves) = vm.call(MEASURE, "addDraft", level)?;
                Ok(Scenario { mode, level, max_moves })
            };
            background::spawn(&series, sources.clone(), add_draft, |runner, scenario, seed| {
                runner.measure(scenario, seed, true)
            });
        }
        forecast.series = Some((series, sources.clone()));
    }

    /// Whether any thread is at work.
    pub fn is_busy(&self) -> bool {
        Arc::strong_count(&self.threads) > 1
    }
}
