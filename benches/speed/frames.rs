//! Our CPU time for a frame: Lua, checkpoints and the draw list, with no GPU.

use moonmatch::watchdog::Clock;

use crate::percentile;
use crate::table::Table;

const FRAMES: usize = 6000;

/// Rows of three colours in which no swap makes a match.
const DEAD_BOARD: &str = "require('events').on('moveEnd', function(play)
  for _, tile in ipairs(play.board:tilesIn()) do
    tile.variety, tile.color = 'plain', (tile.gridX + tile.gridY) % 3 + 1
  end
end)";

/// The mean, the 99th percentile and the worst, in milliseconds.
fn frame_times(side: u32, frames: usize, settings: &str) -> [f64; 3] {
    let size = format!("local rules = require 'rules' rules.columns, rules.rows = {side}, {side}");
    let mut table = Table::new(&format!("{size} {settings}"));
    let now = || Clock::of_this_thread().read().unwrap();
    let time_one = |_| {
        let started = now();
        table.frame();
        (now() - started).as_secs_f64() * 1000.0
    };
    let mut times: Vec<_> = (0..frames).map(time_one).collect();
    [
        times.iter().sum::<f64>() / frames as f64,
        percentile(&mut times, 0.99),
        percentile(&mut times, 1.0),
    ]
}

pub fn measure() {
    let show = |label: &str, [mean, high, worst]: [f64; 3]| {
        println!("  {label}: mean {mean:.2} ms, 99th percentile {high:.2} ms, worst {worst:.2} ms");
    };
    let busy = "rules.movesPerPrismPair = 3";
    let (small, large) = (frame_times(8, FRAMES, busy), frame_times(32, FRAMES, busy));
    show("8x8, two prisms on every third move", small);
    show("32x32, the same", large);
    println!(
        "  32x32 against 8x8: mean {:.1}x, 99th percentile {:.1}x",
        large[0] / small[0],
        large[1] / small[1]
    );
    show("32x32, dead after every move", frame_times(32, FRAMES / 6, DEAD_BOARD));
}
