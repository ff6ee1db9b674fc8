//! Who gets a key, a click or a button: the host, the workbench or the scripts.

use egui::{Order, pos2};

use super::Workbench;
use crate::api::WindowState;
use crate::api::input::{Button, Event};
use crate::session::Session;

/// The buttons of a gamepad that stand for the host's keys. The player's remapping is the scripts', which
/// may be broken, so it does not count here.
const STAND_INS: [(&str, &str); 8] = [
    ("south", "space"),
    ("north", "return"),
    ("east", "escape"),
    ("west", "f8"),
    ("select", "f1"),
    ("start", "quit"),
    ("left", "left"),
    ("right", "right"),
];

/// What a prompt calls one of the host's keys: its title or, on a gamepad, the button that stands for it.
pub(super) fn prompt(session: &Session, key: &str, title: &str) -> String {
    let button = STAND_INS.iter().find(|(_, its_key)| *its_key == key);
    let label = button.and_then(|(button, _)| session.devices.input.borrow().label_in_use(button));
    label.unwrap_or(title).to_owned()
}

/// An error may come back at once, and a gamepad has no other way to close the window.
pub(super) fn quit(session: &Session) {
    session.devices.window.update(|state| WindowState { closing: true, ..state })
}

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
        // Only the scripts act on it, so they must find the gamepad still in use.
        if event != Event::Unplug {
            session.devices.input.borrow_mut().note_device(&event);
        }
        let is_pad = matches!(event, Event::Press(Button::Pad(_)));
        if is_pad && std::mem::take(&mut self.is_typing) {
            self.context.memory_mut(|memory| memory.stop_text_input());
        }
        let key = match &event {
            Event::Press(Button::Pad(button)) => {
                let found = STAND_INS.iter().find(|(its_button, _)| its_button == button);
                found.map_or("button", |(_, key)| key)
            }
            Event::Press(Button::Key(key)) => key.as_str(),
            Event::Repeat(Button::Key(key)) if key == "f7" => "f7",
            Event::Press(Button::Mouse(_)) => "click",
            _ => "",
        };
        let is_ours = match event {
            Event::Move(_) | Event::Release(_) | Event::Unplug => false,
            Event::Press(Button::Mouse(_)) | Event::Wheel(_) => self.is_under_pointer(),
            _ => self.is_typing,
        };
        let is_halted = session.messages.halt.is_some();
        let is_stuck_on_a_mod = is_halted && !session.has_started && !session.suspects.is_empty();
        let is_a_replay = session.playback().is_some();
        match key {
            // A gamepad can't work the workbench, so it only closes it.
            "f1" if !is_pad || self.is_open() => self.toggle(session),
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
            "quit" if is_halted => quit(session),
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
