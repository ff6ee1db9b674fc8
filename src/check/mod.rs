//! Finds out whether mods are sound, and whether they change no more than they say.

mod claims;
mod playthrough;

use std::rc::Rc;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use anyhow::Result;
use mlua::LuaSerdeExt;
use rayon::prelude::*;

pub use claims::with_claims_tried;
pub use playthrough::{Failure, Passed, Style};

use crate::api::StartOptions;
use crate::language::ENGLISH;
use crate::runtime::{Fault, SCRIPT_TIME, STACK_BYTES, Vm};
use crate::sources::{File, Sources};

pub const CHECK: &str = "tools.check";
pub const MOVES: u32 = 40;

const TOUR_TIME: Duration = Duration::from_secs(60);

/// The game that failed, and how.
pub type Failed<'a> = (&'a StartOptions, Box<Failure>);

/// It is in English, so that it passes in any player's window as it does in `check`.
pub fn run_test(sources: Arc<Sources>, test: &Arc<File>, seed: u64) -> Result<(), Fault> {
    let sources = Arc::new(sources.in_language(ENGLISH));
    Vm::for_script(sources, Rc::default(), seed, SCRIPT_TIME)?.run_file(test.clone())
}

/// Every mode and level, or those that one mod adds.
pub fn scenarios(vm: &Vm, of_mod: Option<&str>) -> Result<Vec<StartOptions>, Fault> {
    let listed = vm.call(CHECK, "scenarios", of_mod)?;
    vm.guard(|lua| lua.from_value(listed))
}

/// Each level gets a seed of its own, or levels of one size would start from one deal.
pub fn seeded(mut scenarios: Vec<StartOptions>, seed: u64) -> Vec<StartOptions> {
    for options in &mut scenarios {
        options.seed = Some(crate::sim::seed_of_game(seed, options.level.unwrap_or(0).into()));
    }
    scenarios
}

/// Plays each scenario in both styles. Of several failures it gives the first in the list.
pub fn play_all<'a>(
    sources: &Arc<Sources>,
    scenarios: &'a [StartOptions],
    most_moves: u32,
    on_scenario: impl Fn() + Sync,
) -> Result<Result<Vec<Passed>, Failed<'a>>> {
    let (report, passed) = mpsc::channel();
    let failed = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build()?.install(|| {
        scenarios.par_iter().find_map_first(|options| {
            let outcome = playthrough::play(sources, options, most_moves);
            on_scenario();
            outcome.map(|games| report.send(games)).err().map(|failure| (options, failure))
        })
    });
    Ok(failed.map_or_else(|| Ok(passed.try_iter().flatten().collect()), Err))
}

/// Tries the menus and buttons that mods have added.
pub fn tour(sources: Arc<Sources>, mode: Option<&str>, seed: u64) -> Result<(), Fault> {
    Vm::for_script(sources, Rc::default(), seed, TOUR_TIME)?.call(CHECK, "tour", mode)
}
