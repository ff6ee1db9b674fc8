//! The window's input events, under the names that scripts use.

use std::collections::HashMap;

use ggez::glam::Vec2;
use ggez::winit::dpi::PhysicalPosition;
use ggez::winit::event::{
    Ime, KeyEvent, MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent,
};
use ggez::winit::keyboard::{Key, KeyCode, KeyLocation, NamedKey, PhysicalKey};
use ggez::winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use crate::api::input::{Button, Event};

const PIXELS_IN_A_NOTCH: f64 = 120.0;

#[derive(Default)]
pub struct Translator {
    /// The one that is the mouse. Others are ignored until it lifts.
    finger: Option<u64>,
    /// In notches, since the last whole one. A touchpad scrolls by much less at a time.
    scrolled: f64,
    /// The name under which each key went down. NumLock or the layout may change before it comes up.
    names: HashMap<PhysicalKey, String>,
}

impl Translator {
    pub fn translate(&mut self, event: &WindowEvent) -> Vec<Event> {
        match event {
            WindowEvent::CursorMoved { position, .. } => vec![move_to(position)],
            WindowEvent::MouseInput { state, button, .. } => {
                let buttons = [MouseButton::Left, MouseButton::Right, MouseButton::Middle];
                let place = buttons.iter().position(|known| known == button);
                let edge = if state.is_pressed() { Event::Press } else { Event::Release };
                place.map(|place| edge(Button::Mouse(place as u8 + 1))).into_iter().collect()
            }
            WindowEvent::MouseWheel { delta, .. } => {
                self.scrolled -= match delta {
                    MouseScrollDelta::LineDelta(_, lines) => f64::from(*lines),
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y / PIXELS_IN_A_NOTCH,
                };
                let is_whole = self.scrolled.abs() >= 1.0;
                let step = is_whole.then(|| std::mem::take(&mut self.scrolled).signum() as i8);
                step.map(Event::Wheel).into_iter().collect()
            }
            WindowEvent::Ime(Ime::Commit(text)) => vec![Event::Text(text.clone())],
            WindowEvent::Ime(Ime::Preedit(text, _)) => vec![Event::Compose(text.clone())],
            WindowEvent::Ime(Ime::Disabled) => vec![Event::Compose(String::new())],
            WindowEvent::Touch(touch) => self.follow(touch),
            // Keys that are down when the window gains focus arrive as synthetic presses.
            WindowEvent::KeyboardInput { event, is_synthetic, .. }
                if !is_synthetic || modifier_of(event).is_some() =>
            {
                let typed = event.text.as_ref().filter(|_| event.state.is_pressed());
                let typed = typed.map(|text| Event::Text(text.to_string()));
                let Some(key) = self.lasting_name_of(event).map(Button::Key) else {
                    return typed.into_iter().collect();
                };
                let edge = match (event.state.is_pressed(), event.repeat) {
                    (false, _) => Event::Release(key),
                    (true, false) => Event::Press(key),
                    (true, true) => Event::Repeat(key),
                };
                place_of(event).map(Event::Place).into_iter().chain(typed).chain([edge]).collect()
            }
            _ => Vec::new(),
        }
    }

    fn lasting_name_of(&mut self, event: &KeyEvent) -> Option<String> {
        let is_new = event.state.is_pressed() && !event.repeat;
        let earlier = self.names.remove(&event.physical_key).filter(|_| !is_new);
        let name = earlier.or_else(|| name_of(event))?;
        self.names.insert(event.physical_key, name.clone());
        Some(name)
    }

    /// The finger's lifting may go to another window.
    pub fn forget_finger(&mut self) {
        self.finger = None;
    }

    fn follow(&mut self, touch: &Touch) -> Vec<Event> {
        let (moved, is_ours) = (move_to(&touch.location), self.finger == Some(touch.id));
        match touch.phase {
            TouchPhase::Started if self.finger.is_none() => {
                self.finger = Some(touch.id);
                vec![moved, Event::Press(Button::Mouse(1))]
            }
            TouchPhase::Moved if is_ours => vec![moved],
            TouchPhase::Ended | TouchPhase::Cancelled if is_ours => {
                self.finger = None;
                vec![moved, Event::Release(Button::Mouse(1))]
            }
            _ => Vec::new(),
        }
    }
}

fn move_to(position: &PhysicalPosition<f64>) -> Event {
    Event::Move(Vec2::new(position.x as f32, position.y as f32))
}

fn letter_at(code: KeyCode) -> Option<String> {
    format!("{code:?}").strip_prefix("Key").map(str::to_lowercase)
}

fn digit_at(code: KeyCode) -> Option<String> {
    format!("{code:?}").strip_prefix("Digit").map(str::to_owned)
}

/// The key with no Shift or the like. That leaves out NumLock too, so the keypad goes by what it gives.
fn plain_key(event: &KeyEvent) -> Key {
    match event.location {
        KeyLocation::Numpad => event.logical_key.clone(),
        _ => event.key_without_modifiers(),
    }
}

/// What a US keyboard has where a character's key is. Empty where that is no letter.
fn place_of(event: &KeyEvent) -> Option<String> {
    match (plain_key(event), event.physical_key) {
        (Key::Character(_), PhysicalKey::Code(code)) => Some(letter_at(code).unwrap_or_default()),
        _ => None,
    }
}

fn modifier_of(event: &KeyEvent) -> Option<String> {
    let side = if event.location == KeyLocation::Right { 'r' } else { 'l' };
    let name = match event.key_without_modifiers() {
        Key::Named(NamedKey::Shift) => "shift",
        Key::Named(NamedKey::Control) => "ctrl",
        Key::Named(NamedKey::Alt) => "alt",
        Key::Named(NamedKey::Super) => "gui",
        _ => return None,
    };
    Some(format!("{side}{name}"))
}

fn name_of(event: &KeyEvent) -> Option<String> {
    modifier_of(event).or_else(|| {
        Some(match (plain_key(event), event.physical_key) {
            (Key::Character(text), _) if text.parse::<u8>().is_ok() => text.to_string(),
            // On a French or Czech layout, the digits of the top row need Shift.
            (Key::Character(_) | Key::Dead(_), PhysicalKey::Code(code))
                if let Some(digit) = digit_at(code) =>
            {
                digit
            }
            (Key::Character(text), _) if text.is_ascii() => text.to_lowercase(),
            // On a Cyrillic or Greek layout, letters go by their place, so that shortcuts still work.
            (Key::Character(text), PhysicalKey::Code(code)) => {
                letter_at(code).unwrap_or_else(|| text.to_lowercase())
            }
            (Key::Named(NamedKey::Enter), _) => "return".to_owned(),
            (Key::Named(key), _) => format!("{key:?}").trim_start_matches("Arrow").to_lowercase(),
            _ => return None,
        })
    })
}
