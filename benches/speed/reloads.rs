//! From the start of a write until the game has run a frame under the new rules.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::desktop::Desktop;
use crate::releases::{Release, medians};

const MODS: &str =
    " --mod shiny --mod variety-points --mod time-bonus --mod levels.lua --mod edited.lua";
const BETWEEN_SAVES: Duration = Duration::from_millis(150);

/// A trial's VM prints nothing.
const PROBE: &str = "local Game = require 'main'
local update, has_printed = Game.update, false
function Game:update(dt)
  update(self, dt)
  if not has_printed then print(require('rules').pointsPerTile) end
  has_printed = true
end";

/// The file to save, and the text in it that sets the points of a tile.
const EDITS: [(&str, &str); 3] = [
    ("edited.lua", "require('rules').pointsPerTile = POINTS"),
    ("game/scripts/rules.lua", "rules.pointsPerTile = POINTS\nreturn rules"),
    ("game/scripts/board.lua", "rules.pointsPerTile = POINTS\nreturn Board"),
];

fn time_a_save(
    release: &Release,
    desktop: &mut Desktop,
    name: &str,
    text: &str,
    points: usize,
) -> f64 {
    sleep(BETWEEN_SAVES);
    let started = Instant::now();
    release.write(name, text.replace("POINTS", &points.to_string()));
    while desktop.game.next_line() != points.to_string() {}
    started.elapsed().as_secs_f64() * 1000.0
}

pub fn measure() {
    let [of_a_mod, of_rules, of_board] = EDITS;
    let runs = [
        (of_a_mod, 0, 60),
        (of_rules, 0, 60),
        (of_board, 0, 60),
        (of_rules, 300, 30),
        (of_rules, 3000, 10),
    ];
    for ((name, ending), levels, saves) in runs {
        let releases = Release::both();
        let mut windows = releases.each_ref().map(|release| {
            release.pad_levels("levels.lua", levels);
            release.write("edited.lua", "return {}");
            let desktop = Desktop::play(release, MODS, PROBE);
            // In a large window, software rendering would take both cores.
            desktop.tell_window("windowsize --sync 240 180");
            let text = release.read(name);
            (release, desktop, text[..text.rfind("return").unwrap()].to_owned() + ending)
        });
        let mut points = 50;
        let [new, old] = medians(saves, || {
            points += 1;
            windows
                .each_mut()
                .map(|(release, desktop, text)| time_a_save(release, desktop, name, text, points))
        });
        let levels = if levels == 0 { "its own".to_owned() } else { levels.to_string() };
        println!(
            "  {name} with {levels} levels: median {new:.0} ms, or {:.2} of release 2's {old:.0} ms",
            new / old
        );
    }
}
