//! The F1 panel.

use std::time::{Duration, Instant};

use super::card::{AMBER, Card, DIM, GREEN, TEXT};
use crate::limits::MEGABYTE;
use crate::session::Session;
use crate::sim::Balance;

pub const WIDTH: f32 = 290.0;
const KEYS: &str = "F1  close this panel\nF5  restart on the same seed\nF6  make the last move again\nF7  step back one move";

/// The scripts' mean time a frame. It is shown anew once a second, which is slow enough to read.
#[derive(Default)]
struct FrameTime {
    shown: Duration,
    since: Option<Instant>,
    total: Duration,
    frames: u32,
}

impl FrameTime {
    fn record(&mut self, time: Duration) {
        (self.total, self.frames) = (self.total + time, self.frames + 1);
        if self.since.is_none_or(|since| since.elapsed().as_secs() >= 1) {
            *self = Self {
                shown: self.total / self.frames,
                since: Some(Instant::now()),
                ..Self::default()
            };
        }
    }
}

#[derive(Default)]
pub struct Panel {
    balance: Balance,
    frame_time: FrameTime,
}

impl Panel {
    pub fn open(session: &Session) -> Self {
        let mut panel = Self::default();
        panel.balance.follow(&session.sources, &session.options());
        panel
    }

    /// After each frame, with the time that the scripts took over it.
    pub fn follow(&mut self, session: &Session, frame_time: Duration) {
        self.frame_time.record(frame_time);
        self.balance.follow(&session.sources, &session.options());
    }
}

pub fn card(Panel { balance, frame_time }: &Panel, session: &Session) -> Card {
    let mut card = Card::new(WIDTH, DIM).at_full_width();
    card.code(KEYS, TEXT);
    card.gap();

    let mods: Vec<_> =
        session.sources.mods().iter().filter_map(|layer| layer.mod_name.as_deref()).collect();
    let memory = session.game.as_ref().map_or(0, |game| game.vm.lua.used_memory());
    card.code(&format!("seed        {}", session.options().seed.unwrap_or_default()), DIM);
    card.code(
        &format!(
            "mods        {}",
            if mods.is_empty() { "none".to_owned() } else { mods.join(", ") }
        ),
        DIM,
    );
    card.code(&format!("frame time  {:.2} ms", frame_time.shown.as_secs_f64() * 1000.0), DIM);
    card.code(&format!("Lua memory  {} MB", memory.div_ceil(MEGABYTE)), DIM);

    let mut section = |title: &str, lines: Vec<String>, color| {
        if !lines.is_empty() {
            card.gap();
            card.heading(title, TEXT);
            lines.iter().for_each(|line| card.code(line, color));
        }
    };
    section("Balance, by the greedy bot", balance.lines(), GREEN);
    let inspected = session.game.as_ref().filter(|_| session.messages.halt.is_none());
    section(
        "Tile under the pointer",
        inspected.and_then(|game| game.inspect().ok()).unwrap_or_default(),
        AMBER,
    );
    section(
        "Printed",
        session.devices.console.borrow().recent.iter().map(|line| format!("{line:.70}")).collect(),
        DIM,
    );
    card
}
