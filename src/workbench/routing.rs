//! Who gets a key or a click: the host, the workbench or the scripts.

use egui::{Order, pos2};

use super::Workbench;
use crate::api::input::{Button, Event};
use crate::session::Session;

impl Workbench {
    /// The events that egui gets in this frame. A field takes keys only from the frame after its click, so
    /// on a slow machine those that come with the click wait.
    pub(super) fn sift(&mut self, mut events: Vec<egui::Event>) -> Vec<egui::Event> {
        events.retain(|event| self.takes(event));
        events.splice(..0, self.put_off.drain(..));
        let click =
            events.iter().position(|event| matches!(event, egui::Event::PointerButton { .. }));
        let is_key =
            |at: &usize| matches!(events[*at], egui::Event::Key { .. } | egui::Event::Text(_));
        if let Some(key) = click.and_then(|click| (click..events.len()).find(is_key)) {
            self.put_off = events.split_off(key);
        }
        events
    }

    /// Whether egui gets an event. Keys are the game's, unless someone is typing.
    fn takes(&self, event: &egui::Event) -> bool {
        match event {
            egui::Event::Key { modifiers, pressed: true, .. } => {
                self.is_typing || modifiers.command && self.is_open()
            }
            egui::Event::Text(_) | egui::Event::Paste(_) => self.is_typing,
            _ => true,
        }
    }

    fn is_under_pointer(&self) -> bool {
        let layer = || self.context.layer_id_at(self.pointer);
        let grip = if self.is_open() { 5.0 } else { 0.0 };
        self.free.is_some_and(|free| {
            self.pointer.x > free.right() - grip
                || self.pointer.y > free.bottom() - grip
                || layer().is_some_and(|layer| layer.order != Order::Background)
        })
    }

    /// Acts on an event, or else hands it to the scripts. egui has had it already.
    pub fn route(&mut self, event: Event, session: &mut Session) {
        if let Event::Move(pixel) = event {
            self.pointer = pos2(pixel.x, pixel.y) / self.context.pixels_per_point();
        }
        let key = match &event {
            Event::Press(Button::Key(key)) => key.as_str(),
            Event::Repeat(Button::Key(key)) if key == "f7" => "f7",
            Event::Press(Button::Mouse(_)) => "click",
            _ => "",
        };
        let is_ours = match event {
            Event::Move(_) | Event::Release(_) => false,
            Event::Press(Button::Mouse(_)) | Event::Wheel(_) => self.is_under_pointer(),
            _ => self.is_typing,
        };
        let is_halted = session.messages.halt.is_some();
        let is_stuck_on_a_mod = is_halted && !session.has_started && !session.suspects.is_empty();
        let is_a_replay = session.playback().is_some();
        match key {
            "f1" => self.toggle(session),
            "f5" => session.restart(),
            "f6" => session.redo_move(),
            "f7" => session.step_back(),
            "f8" if is_halted => session.start_without_suspects(),
            // The next key may come before the frame in which a field takes the focus.
            "click" if is_ours => {
                (self.is_typing, self.is_in_use) = (self.is_open(), self.is_open())
            }
            _ if is_ours => {}
            "return" | "space" | "click" if session.freeze.held().is_some() => {
                session.freeze.step()
            }
            "escape" | "return" | "space" | "click" if self.studies.chosen.is_some() => {
                self.studies.chosen = None
            }
            "return" if is_stuck_on_a_mod => session.start_without_suspects(),
            "escape" | "return" | "space" | "click" if is_halted => session.dismiss(),
            "escape" if is_a_replay => session.stop_watching(),
            "return" if is_a_replay => session.take_over(),
            "space" if is_a_replay => session.play_or_pause(),
            "right" if is_a_replay => session.play_one_move(),
            "left" if is_a_replay => session.step_back(),
            _ if self.studies.wave().is_some()
                && !matches!(event, Event::Move(_) | Event::Release(_)) => {}
            _ => {
                self.is_in_use &= key.is_empty();
                session.input(event)
            }
        }
    }
}
