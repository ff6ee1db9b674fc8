//! From the start of a write until the new rules are the game's.

use std::sync::{Arc, mpsc};
use std::time::Instant;

use moonmatch::sources::Watcher;

use crate::percentile;
use crate::table::Table;

const SAVES: usize = 200;

pub fn measure() {
    let mut table = Table::new(&["shiny", "variety-points", "time-bonus"], "");
    let (wake, woken) = mpsc::channel();
    let watcher = Watcher::start(table.sources.clone(), move || wake.send(()).unwrap_or(()));
    let time_one = |round| {
        (0..20).for_each(|_| table.frame());
        let (before, started) = (table.session.sources.clone(), Instant::now());
        table.edit(round);
        while Arc::ptr_eq(&before, &table.session.sources) {
            woken.recv().unwrap();
            watcher.newest().into_iter().for_each(|reading| table.session.reload(reading));
        }
        started.elapsed().as_secs_f64() * 1000.0
    };
    let mut times: Vec<_> = (0..SAVES).map(time_one).collect();
    let [median, high, worst] = [0.5, 0.95, 1.0].map(|share| percentile(&mut times, share));
    println!(
        "  save to adopted rules, 8x8, three mods: median {median:.1} ms, 95th percentile {high:.1} ms, worst {worst:.1} ms"
    );
}
