//! The workbench, and the errors and notices over the game. It is the host's, so it works when all Lua
//! is broken. It needs no window: it takes egui's input, and gives its output.

mod code;
mod console;
mod facts;
mod job;
mod messages;
mod moves;
mod routing;
mod status;
mod studies;
mod theme;
mod waves;

use std::time::Instant;

use egui::{Context, FullOutput, Key, Modifiers, Panel, Pos2, RawInput, Rect, Ui};
use ggez::glam::Vec2;

use crate::api::WindowState;
use crate::language::tr;
use crate::media::DrawList;
use crate::session::{Session, Wish};
use code::Code;
use console::Prompt;
use facts::Facts;
use moves::Moves;
use status::Effect;
use studies::Studies;

/// Below these sizes, all shrinks with the window.
const SMALLEST_WIDE: egui::Vec2 = egui::vec2(800.0, 500.0);
const SMALLEST_TALL: egui::Vec2 = egui::vec2(480.0, 700.0);
const NARROWEST: f32 = 460.0;
const SHARE_OF_THE_WINDOW: f32 = 0.54;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Code,
    Moves,
    Console,
    Game,
}

const TABS: [(Tab, &str, Key); 4] = [
    (Tab::Code, "Code", Key::Num1),
    (Tab::Moves, "Moves", Key::Num2),
    (Tab::Console, "Console", Key::Num3),
    (Tab::Game, "Game", Key::Num4),
];

#[derive(Default)]
pub struct Workbench {
    pub context: Context,
    theme: theme::Theme,
    /// Some while it is open.
    facts: Option<Facts>,
    tab: Tab,
    code: Code,
    moves: Moves,
    prompt: Prompt,
    studies: Studies,
    effect: Effect,
    /// What it leaves to the game, in points. None while nothing of it is shown.
    free: Option<Rect>,
    pointer: Pos2,
    is_typing: bool,
    /// For egui's next frame.
    put_off: Vec<egui::Event>,
    /// It has been clicked since the game last had a key or a click, so the clock waits.
    is_in_use: bool,
    shrink: f32,
}

impl Workbench {
    pub fn is_open(&self) -> bool {
        self.facts.is_some()
    }

    fn open(&mut self, session: &Session) {
        if !self.is_open() {
            self.facts = Some(Facts::new(session));
        }
    }

    fn toggle(&mut self, session: &mut Session) {
        if self.facts.take().is_some() {
            (self.studies, self.is_typing, self.is_in_use, session.freeze.is_on) =
                Default::default();
            return self.context.memory_mut(|memory| memory.stop_text_input());
        }
        self.open(session);
        if let Some((path, line)) =
            status::fault_of(session).and_then(|it| it.path.clone().zip(it.line))
        {
            session.wish = Some(Wish::Code(path, line));
        }
    }

    /// Keeps any text that has not been saved.
    pub fn close(&mut self, session: &mut Session) {
        self.code.keep_drafts(session, true);
    }

    fn follow(&mut self, session: &mut Session) {
        if let Some(wish) = session.wish.take() {
            self.open(session);
            match wish {
                Wish::Open => {}
                Wish::Moves => (self.tab, self.studies.chosen) = (Tab::Moves, None),
                Wish::Code(path, line) => {
                    self.tab = Tab::Code;
                    self.code.go_to(path, line);
                }
            }
        }
        self.effect.follow(session);
        self.moves.follow(session);
        self.code.keep_drafts(session, false);
        if self.is_open() {
            self.studies.follow(session);
        }
        // The workbench has buttons for a replay, but only for the mouse.
        let is_on_gamepad = session.devices.input.borrow().is_on_gamepad;
        if session.playback().is_some() && (is_on_gamepad || !self.is_open()) {
            let play = routing::prompt(session, "space", &tr!("Space"));
            let leave = routing::prompt(session, "escape", "Escape");
            let notice = tr!("This is a replay. %s plays it, and %s leaves.", play, leave);
            session.messages.keep_showing(&notice);
        }
    }

    /// Lays out one frame, and does what was clicked. None if there is nothing to show.
    pub fn show(&mut self, session: &mut Session, mut input: RawInput) -> Option<FullOutput> {
        self.follow(session);
        let is_needed = self.is_open() || messages::are_any(session, &self.effect);
        // One more pass lets egui give back the pointer's shape and the input method.
        if self.free.take().is_none() && !is_needed {
            return None;
        }
        input.events = self.sift(input.events);
        let (context, size) =
            (self.context.clone(), input.screen_rect.unwrap_or(Rect::ZERO).size());
        let smallest = if size.x > size.y { SMALLEST_WIDE } else { SMALLEST_TALL };
        let shrink = (size * context.zoom_factor() / smallest).min_elem().clamp(0.3, 1.0);
        if (std::mem::replace(&mut self.shrink, shrink) - shrink).abs() > 0.01 {
            context.set_zoom_factor(shrink);
        }
        self.theme.prepare(&context);
        let mut output = context.run_ui(input, |ui| self.lay_out(ui, session));
        // An input method would open its list over the corner of the whole text.
        if let Some(ime) = &mut output.platform_output.ime {
            ime.rect = ime.cursor_rect.with_min_y(ime.cursor_rect.bottom());
        }
        self.theme.follow(&context, &output.shapes);
        self.is_typing = self.is_open() && context.egui_wants_keyboard_input();
        self.free = self.free.filter(|_| is_needed);
        Some(output)
    }

    fn lay_out(&mut self, ui: &mut Ui, session: &mut Session) {
        // Otherwise an arrow key that comes with the click on a field takes the focus off it again.
        if !ui.input(|input| input.key_pressed(Key::Tab)) {
            ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        }
        if self.is_open() {
            let size = ui.max_rect().size();
            // Each size of the window has its own split.
            let id = egui::Id::new(("panel", size.x as u32, size.y as u32));
            let (panel, length, least) = match size.x > size.y {
                true => (Panel::right(id), size.x, NARROWEST),
                false => (Panel::bottom(id), size.y, size.y * 0.3),
            };
            panel
                .resizable(true)
                .default_size(length * SHARE_OF_THE_WINDOW)
                .size_range(least.min(length * 0.75)..=length * 0.75)
                .show(ui, |ui| self.panel(ui, session));
        }
        let free = *self.free.insert(ui.available_rect_before_wrap());
        waves::light(ui, free, &self.studies);
        messages::show(ui.ctx(), free, session, Some(&self.effect).filter(|_| !self.is_open()));
    }

    fn panel(&mut self, ui: &mut Ui, session: &mut Session) {
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            for (tab, title, key) in TABS {
                let is_keyed = ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key));
                if ui.selectable_label(self.tab == tab, theme::heading(title)).clicked() || is_keyed
                {
                    self.tab = tab;
                    self.prompt.wants_focus = tab == Tab::Console;
                    self.code.editor.wants_focus = tab == Tab::Code && is_keyed;
                }
            }
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                if ui.button(format!("Close ({})", routing::prompt(session, "f1", "F1"))).clicked()
                {
                    self.toggle(session);
                } else if ui.button("New mod").clicked() {
                    let made = session.new_mod();
                    status::warn_of(made, session);
                }
            });
        });
        ui.separator();
        let Some(facts) = &self.facts else { return };
        Panel::bottom("status").show(ui, |ui| {
            status::show(ui, session, &self.effect, facts, self.tab != Tab::Console)
        });
        match self.tab {
            Tab::Code => self.code.show(ui, session, &self.studies),
            Tab::Moves => self.moves.show(ui, session, &mut self.studies),
            Tab::Console => self.prompt.show(ui, session),
            Tab::Game => facts.show(ui, session, self.studies.wave().is_none()),
        }
        ui.take_available_space();
    }

    /// Runs the game in what is left of a window of this many pixels. Returns what to draw, and the size
    /// to fit that into.
    pub fn run_game(
        &mut self,
        session: &mut Session,
        window: Vec2,
        is_focused: bool,
        dt: f64,
    ) -> (DrawList, Vec2) {
        let scale = self.context.pixels_per_point();
        let free = self.free.filter(|_| self.is_open());
        let size =
            free.map_or(window, |free| (Vec2::new(free.width(), free.height()) * scale).round());
        let picture = self.studies.wave().and_then(|wave| wave.picture.clone());
        let is_aside = self.is_typing || self.is_in_use || picture.is_some();
        let focused = is_focused && !is_aside;
        session.devices.window.update(|state| WindowState { size, focused, is_aside, ..state });

        let started = Instant::now();
        let drawn = session.frame(dt);
        self.facts.iter_mut().for_each(|facts| facts.follow(session, started.elapsed()));
        (picture.unwrap_or(drawn), size)
    }
}
