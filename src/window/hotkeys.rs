//! The keys that the host keeps for itself, so that they work when all Lua is broken.

use super::overlay::Panel;
use crate::api::input::{Button, Event};
use crate::session::Session;

/// Acts on an event, or else hands it to the scripts.
pub fn route(event: Event, session: &mut Session, panel: &mut Option<Panel>) {
    let key = match &event {
        Event::Press(Button::Key(key)) => key.as_str(),
        Event::Repeat(Button::Key(key)) if key == "f7" => "f7",
        Event::Press(Button::Mouse(_)) => "click",
        _ => "",
    };
    let is_halted = session.messages.halt.is_some();
    let is_stuck_on_a_mod = is_halted && !session.has_started && !session.suspects.is_empty();
    match key {
        "f1" => *panel = panel.is_none().then(|| Panel::open(session)),
        "f5" => session.restart(),
        "f6" => session.redo_move(),
        "f7" => session.step_back(),
        "f8" if is_halted => session.start_without_suspects(),
        "return" if is_stuck_on_a_mod => session.start_without_suspects(),
        "escape" | "return" | "space" | "click" if is_halted => session.dismiss(),
        _ => session.input(event),
    }
}
