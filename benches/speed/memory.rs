//! An hour of play at 60 frames a second, with a reload every 3.6 seconds.

use std::sync::Arc;

use crate::table::Table;

const RELOADS: usize = 1000;
const FRAMES_BETWEEN_RELOADS: usize = 216;
const READINGS: usize = 6;

pub fn measure() {
    let mut table = Table::new(&[], "");
    let mut readings = Vec::new();
    for round in 1..=RELOADS {
        (0..FRAMES_BETWEEN_RELOADS).for_each(|_| table.frame());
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
