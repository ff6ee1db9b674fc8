//! Frames a second in the real window, with no GPU.

use crate::desktop::Desktop;
use crate::releases::{Release, medians};

const ROUNDS: usize = 3;
const SECONDS: usize = 10;

/// Never stops moving, and prints the count of frames in each second.
const PROBE: &str = "local Game, bot = require 'main', require 'bots.random'
local update, frames, second = Game.update, 0, os.time()
function Game:update(dt)
  update(self, dt)
  local play = self:currentPlay()
  if play.canInput then play:perform('swap', bot(play)) end
  frames = frames + 1
  if os.time() ~= second then print(frames) frames, second = 0, os.time() end
end";

fn frames_a_second(release: &Release) -> f64 {
    let mut desktop = Desktop::play(release, "", PROBE);
    let counts = std::iter::repeat_with(|| desktop.game.next_line().parse::<f64>().unwrap());
    counts.skip(3).take(SECONDS).sum::<f64>() / SECONDS as f64
}

pub fn measure() {
    let releases = Release::both();
    let [new, old] = medians(ROUNDS, || releases.each_ref().map(frames_a_second));
    println!("  frames a second at 1280x720: {new:.1}, or {:.1}x release 2's {old:.1}", new / old);
}
