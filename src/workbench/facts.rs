//! The Game tab: the keys, some figures, and the tile under the pointer.

use std::time::{Duration, Instant};

use egui::{ScrollArea, Ui};

use super::theme::{self, GOLD, QUIET, TEXT};
use crate::limits::MEGABYTE;
use crate::session::Session;
use crate::sim::Balance;

const KEYS: &str = "F1        close the workbench
F5        restart on the same seed
F6        make the last move again
F7        step back one move
Ctrl+1-4  go to a tab
Ctrl+S    save, and Ctrl+F find
Escape    give the keys back to the game";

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
pub struct Facts {
    pub balance: Balance,
    frame_time: FrameTime,
}

impl Facts {
    pub fn new(session: &Session) -> Self {
        let mut facts = Self::default();
        facts.balance.follow(&session.sources, &session.options());
        facts
    }

    /// After each frame, with the time that the scripts took over it.
    pub fn follow(&mut self, session: &Session, frame_time: Duration) {
        self.frame_time.record(frame_time);
        self.balance.follow(&session.sources, &session.options());
    }

    pub fn show(&self, ui: &mut Ui, session: &Session, shows_the_game: bool) {
        let mods: Vec<_> =
            session.sources.mods().iter().filter_map(|layer| layer.mod_name.as_deref()).collect();
        let memory = session.game.as_ref().map_or(0, |game| game.vm.lua.used_memory());
        let figures = format!(
            "seed        {}\nmods        {}\nframe time  {:.2} ms\nLua memory  {} MB",
            session.options().seed.unwrap_or_default(),
            if mods.is_empty() { "none".to_owned() } else { mods.join(", ") },
            self.frame_time.shown.as_secs_f64() * 1000.0,
            memory.div_ceil(MEGABYTE),
        );
        let inspected =
            session.game.as_ref().filter(|_| shows_the_game && session.messages.halt.is_none());
        let fields = inspected.and_then(|game| game.inspect().ok()).unwrap_or_default();
        ScrollArea::vertical().id_salt("facts").auto_shrink(false).show(ui, |ui| {
            ui.label(theme::code(KEYS, TEXT));
            ui.separator();
            ui.label(theme::code(figures, QUIET));
            ui.separator();
            ui.label(theme::heading("Tile under the pointer"));
            ui.label(theme::code(fields.join("\n"), GOLD));
        });
    }
}
