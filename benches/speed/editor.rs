//! What a frame of the editor takes while its bot plays, and how fast the games come in.

use std::rc::Rc;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use moonmatch::api::input::{Button, Event};
use moonmatch::api::{Devices, StartOptions};
use moonmatch::session::Session;
use moonmatch::sources::Roots;

use crate::percentile;

const FRAME: Duration = Duration::from_micros(16_667);
const FRAMES: usize = 600;

/// Opens a copy of level 20, with so many more rows and columns.
const OPEN: &str =
    "require('registry').screens:register('bench', { onShow = function(_, game, more)
  require('editor.screens.starting').startCopy(game, require('registry').levels.list[20], {})
  local sides = require 'engine.sides'
  for _ = 1, tonumber(more) do
    game.screen:resize(sides.named.right, 1)
    game.screen:resize(sides.named.down, 1)
  end
  game.screen:aimAt(0.6)
end })";

fn open(more: u32) -> Session {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bench.lua");
    std::fs::write(&path, OPEN).unwrap();
    let sources = Roots::find(None, &[path], None).unwrap().read(None).unwrap();
    let (screen, subject) = (Some("bench".to_owned()), Some(more.to_string()));
    let options = StartOptions { screen, subject, ..StartOptions::default() };
    let mut session = Session::start(Arc::new(sources), Rc::new(Devices::default()), options);
    session.frame(0.0);
    session
}

/// By the clock and not the CPU, since a bot that took a frame's turn must show.
fn show(label: &str, session: &mut Session, keys: &[&str]) {
    let (mut times, mut last) = (Vec::new(), String::new());
    for frame in 0..FRAMES {
        if let Some(key) = keys.iter().cycle().nth(frame) {
            session.input(Event::Press(Button::Key((*key).to_owned())));
            session.input(Event::Release(Button::Key((*key).to_owned())));
        }
        let started = Instant::now();
        let drawn = session.frame(FRAME.as_secs_f64());
        times.push(started.elapsed().as_secs_f64() * 1000.0);
        last = drawn.texts().find(|text| text.contains(", after ")).unwrap_or("").to_owned();
        thread::sleep(FRAME.saturating_sub(started.elapsed()));
    }
    assert!(session.messages.halt.is_none());
    let [median, high, worst] = [0.5, 0.99, 1.0].map(|share| percentile(&mut times, share));
    let games = last.split_once(", after ").map_or("no games", |(_, games)| games);
    println!(
        "  {label}: median {median:.1} ms, 99th percentile {high:.1} ms, worst {worst:.1} ms; {games}"
    );
}

pub fn measure() {
    for (board, more) in [("level 20", 0), ("the same, 23 larger each way", 23)] {
        let mut session = open(more);
        show(&format!("{board}, for 10 s"), &mut session, &[]);
        show("  painting in each frame", &mut session, &["return"]);
    }
}
