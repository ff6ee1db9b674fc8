//! The window's input events, under the names that scripts use.

use ggez::glam::Vec2;
use ggez::winit::event::{KeyEvent, MouseButton, WindowEvent};
use ggez::winit::keyboard::{Key, KeyLocation, NamedKey, PhysicalKey};
use ggez::winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use crate::api::input::{Button, Event};

pub fn translate(event: &WindowEvent) -> Option<Event> {
    match event {
        WindowEvent::CursorMoved { position, .. } => {
            Some(Event::Move(Vec2::new(position.x as f32, position.y as f32)))
        }
        WindowEvent::MouseInput { state, button, .. } => {
            let buttons = [MouseButton::Left, MouseButton::Right, MouseButton::Middle];
            let button = Button::Mouse(buttons.iter().position(|known| known == button)? as u8 + 1);
            Some(if state.is_pressed() { Event::Press(button) } else { Event::Release(button) })
        }
        // Keys that are down when the window gains focus arrive as synthetic presses.
        WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
            let key = Button::Key(name_of(event)?);
            Some(match (event.state.is_pressed(), event.repeat) {
                (false, _) => Event::Release(key),
                (true, false) => Event::Press(key),
                (true, true) => Event::Repeat(key),
            })
        }
        _ => None,
    }
}

fn name_of(event: &KeyEvent) -> Option<String> {
    let side = if event.location == KeyLocation::Right { 'r' } else { 'l' };
    Some(match (event.key_without_modifiers(), event.physical_key) {
        (Key::Character(text), _) if text.is_ascii() => text.to_lowercase(),
        // On a Cyrillic or Greek layout, letters go by their place, so that WASD still works.
        (Key::Character(text), PhysicalKey::Code(code)) => {
            format!("{code:?}").strip_prefix("Key").unwrap_or(&text).to_lowercase()
        }
        (Key::Named(NamedKey::Enter), _) => "return".to_owned(),
        (Key::Named(NamedKey::Shift), _) => format!("{side}shift"),
        (Key::Named(NamedKey::Control), _) => format!("{side}ctrl"),
        (Key::Named(NamedKey::Alt), _) => format!("{side}alt"),
        (Key::Named(named), _) => format!("{named:?}").trim_start_matches("Arrow").to_lowercase(),
        _ => return None,
    })
}
