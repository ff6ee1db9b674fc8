//! From the start of a write until the game has run a frame under the new rules.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::desktop::Desktop;
use crate::releases::{Release, medians};

const RULES: &str = "game/scripts/rules.lua";
const MODS: &str = " --mod shiny --mod variety-points --mod time-bonus --mod levels.lua";
const BETWEEN_SAVES: Duration = Duration::from_millis(150);

/// A trial's VM prints nothing.
const PROBE: &str = "local Game = require 'main'
local update, has_printed = Game.update, false
function Game:update(dt)
  update(self, dt)
  if not has_printed then print(require('rules').pointsPerTile) end
  has_printed = true
end";

fn time_a_save(release: &Release, desktop: &mut Desktop, rules: &str, points: usize) -> f64 {
    let edited = rules.replace("pointsPerTile = 50", &format!("pointsPerTile = {points}"));
    sleep(BETWEEN_SAVES);
    let started = Instant::now();
    release.write(RULES, edited);
    while desktop.game.next_line() != points.to_string() {}
    started.elapsed().as_secs_f64() * 1000.0
}

pub fn measure() {
    for (levels, saves) in [(0, 100), (300, 40), (3000, 10)] {
        let releases = Release::both();
        let mut windows = releases.each_ref().map(|release| {
            release.pad_levels("levels.lua", levels);
            let desktop = Desktop::play(release, MODS, PROBE);
            // In a large window, software rendering would take both cores.
            desktop.tell_window("windowsize --sync 240 180");
            (release, desktop, release.read(RULES))
        });
        let mut points = 50;
        let [new, old] = medians(saves, || {
            points += 1;
            windows
                .each_mut()
                .map(|(release, desktop, rules)| time_a_save(release, desktop, rules, points))
        });
        let levels = if levels == 0 { "its own".to_owned() } else { levels.to_string() };
        println!("  with {levels} levels: median {new:.0} ms, against release 2's {old:.0} ms");
    }
}
