use std::collections::BTreeSet;

use ggez::glam::Vec2;
use mlua::Result;

use super::Library;
use super::args::{Flag, List, Name, Num, argument, choice, expected, whole_number_in};

/// The keys that are not named by one character.
#[rustfmt::skip]
const NAMED_KEYS: [&str; 34] = [
    "up", "down", "left", "right", "return", "space", "escape", "tab", "backspace", "delete",
    "home", "end", "pageup", "pagedown", "lshift", "rshift", "lctrl", "rctrl", "lalt", "ralt",
    "lgui", "rgui", "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12",
];

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Button {
    Key(String),
    Mouse(u8),
}

#[derive(Clone, PartialEq)]
pub enum Event {
    Press(Button),
    Repeat(Button),
    Release(Button),
    /// To this pixel of the window.
    Move(Vec2),
    /// The wheel has turned a notch: 1 is down, and -1 up.
    Wheel(i8),
    /// The next key is where a US keyboard has this one.
    Place(String),
    /// The next key types this.
    Text(String),
    /// An input method is putting this together, and has typed none of it yet.
    Compose(String),
}

/// A field takes a line, and the clipboard may hold a book.
const MOST_PASTED: usize = 10_000;

/// The keys and the mouse, as one update sees them.
#[derive(Default)]
pub struct Input {
    pointer: Vec2,
    moved: bool,
    held: BTreeSet<Button>,
    edge: Option<Event>,
    place: Option<Button>,
    text: String,
    /// Held for one simulated event.
    simulated: Option<Button>,
    composition: String,
    /// The pixel under the caret of a text field, if the scripts have drawn one in this frame.
    caret: Option<Vec2>,
    /// What the scripts have copied, until the window has put it on the clipboard.
    pub copied: Option<String>,
    /// Reads the system's clipboard, if there is a window.
    pub clipboard: Option<Box<dyn Fn() -> Option<String>>>,
}

impl Input {
    pub fn apply(&mut self, event: Event) {
        match &event {
            Event::Move(pixel) => {
                (self.pointer, self.moved) = (*pixel, true);
                return;
            }
            Event::Place(name) => {
                self.place = Some(Button::Key(name.clone()));
                return;
            }
            Event::Text(text) => {
                return self.text.extend(text.chars().filter(|letter| !letter.is_control()));
            }
            Event::Compose(text) => return self.composition.clone_from(text),
            Event::Wheel(_) => true,
            Event::Press(button) | Event::Repeat(button) => self.held.insert(button.clone()),
            Event::Release(button) => self.held.remove(button),
        };
        self.edge = Some(event);
    }

    /// Forgets what was pressed, released or moved, once an update has seen it.
    pub fn settle(&mut self) {
        (self.edge, self.place, self.simulated, self.moved) = (None, None, None, false);
        self.text.clear();
    }

    /// For when the releases will go to another window.
    pub fn release_all(&mut self) {
        self.held.clear();
    }

    /// Where an input method should open its list. None turns it off. Call it after each frame.
    pub fn take_caret(&mut self) -> Option<Vec2> {
        if self.caret.is_none() {
            self.composition.clear();
        }
        self.caret.take()
    }

    /// The clipboard may hold a password, so scripts get it only when the player pastes.
    fn is_pasting(&self) -> bool {
        let key = |name: &str| Button::Key(name.to_owned());
        self.saw(Event::Press(key("v")))
            && ["lctrl", "rctrl", "lgui", "rgui"].iter().any(|name| self.held.contains(&key(name)))
    }

    fn saw(&self, event: Event) -> bool {
        self.edge == Some(event)
    }
}

argument! {
    Key(Button) = |value| {
        let name = value.as_string().and_then(|name| name.to_str().ok());
        let is_key = |name: &str| NAMED_KEYS.contains(&name) || name.chars().count() == 1 && name == name.to_lowercase();
        name.filter(|name| is_key(name)).map(|name| Button::Key(name.to_owned())).ok_or_else(|| {
            expected(&format!("a key: one lower-case character, or {}", NAMED_KEYS.join(", ")), &value)
        })
    }
}

argument! {
    MouseButton(Button) = |value| {
        Ok(Button::Mouse(if value.is_nil() { 1 } else { whole_number_in(1.0..=3.0, &value)? as u8 }))
    }
}

argument!(IsPress(bool) = |value| choice(&[("press", true), ("release", false)], &value));

pub fn register(input: &Library) -> Result<()> {
    input.add("wasPressed", |host, (Key(key), or_repeated): (Key, Option<Flag>)| {
        let input = host.devices.input.borrow();
        let repeated =
            or_repeated.is_some_and(|flag| flag.0) && input.saw(Event::Repeat(key.clone()));
        Ok(repeated || input.saw(Event::Press(key)))
    })?;
    input.add("wasPressedAt", |host, (Key(place), or_repeated): (Key, Option<Flag>)| {
        let input = host.devices.input.borrow();
        Ok(match &input.edge {
            Some(Event::Repeat(_)) if !or_repeated.is_some_and(|flag| flag.0) => false,
            Some(Event::Press(key) | Event::Repeat(key)) => {
                *input.place.as_ref().unwrap_or(key) == place
            }
            _ => false,
        })
    })?;
    input.add("isDown", |host, Key(key): Key| {
        let input = host.devices.input.borrow();
        Ok(input.held.contains(&key) || input.simulated == Some(key))
    })?;
    input.add("getText", |host, ()| Ok(host.devices.input.borrow().text.clone()))?;
    input.add("__setCaret", |host, (Num(x), Num(y))| {
        let pixel = host.viewport().to_window().transform_point2(Vec2::new(x, y));
        host.devices.input.borrow_mut().caret = Some(pixel);
        Ok(())
    })?;
    input
        .add("__getComposition", |host, ()| Ok(host.devices.input.borrow().composition.clone()))?;
    input.add("__getClipboard", |host, ()| {
        let input = host.devices.input.borrow();
        let read = input.clipboard.as_ref().filter(|_| input.is_pasting());
        // The program that holds the text may be slow to hand it over.
        let text = host.watch.off_the_clock(|| read?()).unwrap_or_default();
        Ok(format!("{text:.MOST_PASTED$}"))
    })?;
    input.add("setClipboard", |host, Name(text): Name| {
        let mut input = host.devices.input.borrow_mut();
        // What the player has copied elsewhere goes only when they ask.
        let is_asked = matches!(input.edge, Some(Event::Press(_))) && !host.muted.get();
        input.copied = is_asked.then_some(text).or(input.copied.take());
        Ok(is_asked)
    })?;
    input.add("getMousePosition", |host, ()| {
        Ok(<(f32, f32)>::from(host.viewport().to_virtual(host.devices.input.borrow().pointer)))
    })?;
    input.add("getWheel", |host, ()| match host.devices.input.borrow().edge {
        Some(Event::Wheel(step)) => Ok(step),
        _ => Ok(0),
    })?;
    input.add("wasMouseMoved", |host, ()| Ok(host.devices.input.borrow().moved))?;
    input.add("wasMousePressed", |host, button: MouseButton| {
        Ok(host.devices.input.borrow().saw(Event::Press(button.0)))
    })?;
    input.add("wasMouseReleased", |host, button: MouseButton| {
        Ok(host.devices.input.borrow().saw(Event::Release(button.0)))
    })?;
    input.add("isMouseDown", |host, button: MouseButton| {
        Ok(host.devices.input.borrow().held.contains(&button.0))
    })?;
    input.add("simulate", |host, event: Option<List>| {
        host.devices.input.borrow_mut().settle();
        let Some(List(event)) = event else { return Ok(()) };
        let mut input = host.devices.input.borrow_mut();
        if let Some(x) = event.raw_get::<Option<Num>>("x")? {
            let point = Vec2::new(x.0, event.raw_get::<Num>("y")?.0);
            input.apply(Event::Move(host.viewport().to_window().transform_point2(point)));
        }
        if let Some(IsPress(is_press)) = event.raw_get("mouse")? {
            input.apply(if is_press { Event::Press } else { Event::Release }(Button::Mouse(1)));
        }
        if let Some(Key(key)) = event.raw_get("key")? {
            input.edge = Some(Event::Press(key));
        }
        if let Some(Num(step)) = event.raw_get("wheel")? {
            input.apply(Event::Wheel(step.signum() as i8));
        }
        if let Some(Name(text)) = event.raw_get("text")? {
            input.apply(Event::Text(text));
        }
        input.place = event.raw_get::<Option<Key>>("place")?.map(|key| key.0);
        input.simulated = event.raw_get::<Option<Key>>("holding")?.map(|key| key.0);
        Ok(())
    })
}
