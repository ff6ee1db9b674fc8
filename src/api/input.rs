use std::collections::BTreeSet;

use ggez::glam::Vec2;
use mlua::Result;

use super::Library;
use super::args::{Flag, List, Name, Num, argument, choice, expected, whole_number_in};
use super::gamepad::{BUTTONS, Brand};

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
    /// A name from [`BUTTONS`].
    Pad(&'static str),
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
    /// The next button is on a gamepad of this brand.
    Brand(Brand),
    /// The gamepad that was last pressed has gone.
    Unplug,
}

impl Event {
    /// Whether it gets an update of its own.
    pub fn is_edge(&self) -> bool {
        use Event::*;
        matches!(self, Press(_) | Repeat(_) | Release(_) | Wheel(_) | Unplug)
    }
}

/// A field takes a line, and the clipboard may hold a book.
const MOST_PASTED: usize = 10_000;

/// The keys, the mouse and the gamepad, as one update sees them.
#[derive(Default)]
pub struct Input {
    pointer: Vec2,
    moved: bool,
    held: BTreeSet<Button>,
    edge: Option<Event>,
    place: Option<Button>,
    text: String,
    /// Held for one simulated event.
    simulated: Vec<Button>,
    /// The last press was on a gamepad, which is still there.
    pub is_on_gamepad: bool,
    brand: Brand,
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
        // A gamepad that has been put aside for the keys may switch itself off.
        if event == Event::Unplug && !self.is_on_gamepad {
            return;
        }
        self.note_device(&event);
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
            Event::Brand(_) => return,
            Event::Wheel(_) | Event::Unplug => true,
            Event::Press(button) | Event::Repeat(button) => self.held.insert(button.clone()),
            Event::Release(button) => self.held.remove(button),
        };
        self.edge = Some(event);
    }

    /// Prompts follow the device in use, also when the host keeps a press to itself.
    pub fn note_device(&mut self, event: &Event) {
        match event {
            Event::Brand(brand) => self.brand = *brand,
            Event::Press(button) => self.is_on_gamepad = matches!(button, Button::Pad(_)),
            Event::Unplug => self.is_on_gamepad = false,
            _ => {}
        }
    }

    /// What is printed on a button, if a gamepad is in use.
    pub fn label_in_use(&self, button: &str) -> Option<&'static str> {
        self.is_on_gamepad.then(|| self.brand.label(button))
    }

    /// Forgets what was pressed, released or moved, once an update has seen it.
    pub fn settle(&mut self) {
        (self.edge, self.place, self.moved) = (None, None, false);
        self.simulated.clear();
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

    /// What has gone down in this update.
    fn pressed(&self, or_repeated: Option<Flag>) -> Option<&Button> {
        match &self.edge {
            Some(Event::Press(button)) => Some(button),
            Some(Event::Repeat(button)) if or_repeated.is_some_and(|flag| flag.0) => Some(button),
            _ => None,
        }
    }

    /// A key that is named by its digit also answers to the sign that it types, as '-' does on AZERTY.
    fn answers_to(&self, pressed: &Button, wanted: &Button) -> bool {
        pressed == wanted
            || matches!((pressed, wanted), (Button::Key(name), Button::Key(sign))
                if name.parse::<u8>().is_ok() && *sign == self.text)
    }

    fn is_down(&self, button: &Button) -> bool {
        self.held.contains(button) || self.simulated.contains(button)
    }
}

fn is_key(name: &str) -> bool {
    NAMED_KEYS.contains(&name) || name.chars().count() == 1 && name == name.to_lowercase()
}

argument! {
    Key(Button) = |value| {
        let name = value.as_string().and_then(|name| name.to_str().ok());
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

argument!(PadButton(&'static str) = |value| choice(&BUTTONS.map(|(name, _)| (name, name)), &value));

argument!(IsPress(bool) = |value| choice(&[("press", true), ("release", false)], &value));

pub fn register(input: &Library) -> Result<()> {
    // These two use no device, so scripts that call them can still be loaded ahead.
    input.add("__checkKey", |_, _: Key| Ok(()))?;
    input.add("__checkButton", |_, _: PadButton| Ok(()))?;
    input.add("wasPressed", |host, (Key(key), or_repeated): (Key, Option<Flag>)| {
        let input = host.devices.input.borrow();
        Ok(input.pressed(or_repeated).is_some_and(|pressed| input.answers_to(pressed, &key)))
    })?;
    input.add("wasPressedAt", |host, (Key(place), or_repeated): (Key, Option<Flag>)| {
        let input = host.devices.input.borrow();
        let pressed = input.pressed(or_repeated);
        Ok(pressed.is_some_and(|key| *input.place.as_ref().unwrap_or(key) == place))
    })?;
    input.add("isDown", |host, Key(key): Key| Ok(host.devices.input.borrow().is_down(&key)))?;
    input.add("getPressed", |host, ()| {
        Ok(match host.devices.input.borrow().pressed(None) {
            Some(Button::Key(key)) if is_key(key) => (Some(key.clone()), None),
            Some(Button::Pad(button)) => (None, Some(*button)),
            _ => (None, None),
        })
    })?;
    input.add("wasButtonPressed", |host, (button, or_repeated): (PadButton, Option<Flag>)| {
        Ok(host.devices.input.borrow().pressed(or_repeated) == Some(&Button::Pad(button.0)))
    })?;
    input.add("isButtonDown", |host, PadButton(button): PadButton| {
        Ok(host.devices.input.borrow().is_down(&Button::Pad(button)))
    })?;
    input.add("getButtonLabel", |host, PadButton(button): PadButton| {
        Ok(host.devices.input.borrow().brand.label(button))
    })?;
    input.add("isGamepadInUse", |host, ()| Ok(host.devices.input.borrow().is_on_gamepad))?;
    input.add("wasGamepadUnplugged", |host, ()| {
        Ok(host.devices.input.borrow().saw(Event::Unplug))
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
        let named = |key: &str, button: &str| -> Result<Vec<Button>> {
            let key = event.raw_get::<Option<Key>>(key)?.map(|key| key.0);
            let button = event.raw_get::<Option<PadButton>>(button)?.map(|it| Button::Pad(it.0));
            Ok(key.into_iter().chain(button).collect())
        };
        for tap in named("key", "button")?.into_iter().map(Event::Press) {
            input.note_device(&tap);
            input.edge = Some(tap);
        }
        if let Some(Flag(true)) = event.raw_get("unplug")? {
            input.apply(Event::Unplug);
        }
        if let Some(Num(step)) = event.raw_get("wheel")? {
            input.apply(Event::Wheel(step.signum() as i8));
        }
        if let Some(Name(text)) = event.raw_get("text")? {
            input.apply(Event::Text(text));
        }
        input.place = event.raw_get::<Option<Key>>("place")?.map(|key| key.0);
        input.simulated = named("holding", "holdingButton")?;
        Ok(())
    })
}
