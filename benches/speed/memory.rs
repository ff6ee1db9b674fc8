//! An hour of play at 60 frames a second, with a reload every 3.6 seconds.

use std::sync::Arc;

use crate::table::Table;

const RELOADS: usize = 1000;
const FRAMES_BETWEEN_RELOADS: usize = 216;
const READINGS: usize = 6;

pub fn measure() {
    let mut table = Table::new("");
    let mut readings = Vec::new();
    for round in 1..=RELOADS {
        // A reload starts the move in progress again, so a long one would otherwise never end.
        let (mut frames, mut has_rested) = (0, false);
        while frames < FRAMES_BETWEEN_RELOADS || !has_rested {
            table.frame();
            frames += 1;
            has_rested |= frames > 1 && table.session.game.as_ref().unwrap().is_at_rest().unwrap();
        }
        table.edit(round);
        let sources = table.roots.read(Some(&table.session.sources)).unwrap();
        table.session.reload(Ok(Arc::new(sources)));
        if round * READINGS / RELOADS > readings.len() {
            let resident = memory_stats::memory_stats().unwrap().physical_mem;
            readings.push(format!("{:.0}", resident as f64 / f64::from(1 << 20)));
        }
    }
    println!(
        "  resident MB after each ten minutes, {RELOADS} reloads in all: {}",
        readings.join(", ")
    );
}
