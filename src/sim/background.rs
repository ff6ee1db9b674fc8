//! A shipped bot, playing beside the window.

use std::sync::{Arc, Weak};
use std::thread;

use thread_priority::ThreadPriority;

use super::{Bot, Deal, PlayOne, Runner, Scenario};
use crate::api::forecast::Series;
use crate::runtime::{Fault, STACK_BYTES, Vm};
use crate::sources::Sources;

/// Starts a thread that plays games of the series. The seeds are those of `sim` and `tune`, so that
/// a difference between two series comes from an edit. `prepare` lives as long as the thread.
pub fn spawn<T: Clone + Send + 'static>(
    series: &Arc<Series<T>>,
    sources: Arc<Sources>,
    bot: &str,
    prepare: impl Fn(&Vm) -> Result<Scenario, Fault> + Send + 'static,
    play_one: PlayOne<T>,
) {
    let (weak, bot) = (Arc::downgrade(series), Bot::Shipped(bot.to_owned()));
    let spawned = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        // At its usual priority it would still work, but might take a frame's turn.
        let _ = thread_priority::set_current_thread_priority(ThreadPriority::Min);
        let outcome = play(&weak, sources, &bot, &prepare, play_one);
        if let (Err(fault), Some(series)) = (outcome, weak.upgrade()) {
            series.fail(format!("{:.300}", fault.headline()));
        }
    });
    if let Err(error) = spawned {
        series.fail(error.to_string());
    }
}

fn play<T: Clone + 'static>(
    series: &Weak<Series<T>>,
    sources: Arc<Sources>,
    bot: &Bot,
    prepare: impl Fn(&Vm) -> Result<Scenario, Fault>,
    play_one: PlayOne<T>,
) -> Result<(), Fault> {
    let vm = Runner::vm(sources)?;
    let mut runner = Runner::new(vm, bot)?;
    let weak = series.clone();
    runner.play_while(move || weak.strong_count() > 0)?;
    let scenario = prepare(&runner.vm)?;
    while let Some(number) = series.upgrade().and_then(|series| series.claim()) {
        let game = play_one(&runner, &scenario, Deal::new(1, number))?;
        series.upgrade().inspect(|series| series.add(number, game));
    }
    Ok(())
}
