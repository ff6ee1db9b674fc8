//! Gamepads. They all act as one, whose D-pad and left stick are the same four buttons.

mod listener;
#[cfg(target_os = "linux")]
mod udev;

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use ggez::glam::Vec2;
use gilrs::{Axis, EventType};

use crate::api::gamepad::Brand;
use crate::api::input::{Button, Event};
pub use listener::{Report, listen};

const FIRST_REPEAT: Duration = Duration::from_millis(350);
const NEXT_REPEAT: Duration = Duration::from_millis(100);

/// The stick takes a direction at one tilt and keeps it down to a smaller one, so that it can't flutter.
const TILT_TO_PRESS: f32 = 0.5;
const TILT_TO_HOLD: f32 = 0.3;
/// Near a diagonal, another direction must be this much stronger to take over.
const LEAD_TO_TURN: f32 = 1.4;

const DIRECTIONS: [(&str, Vec2); 4] =
    [("left", Vec2::NEG_X), ("right", Vec2::X), ("up", Vec2::Y), ("down", Vec2::NEG_Y)];

#[derive(Default)]
struct Pad {
    buttons: BTreeSet<&'static str>,
    stick: Vec2,
    /// The entry of `DIRECTIONS` that the stick holds.
    leaning: Option<(&'static str, Vec2)>,
}

impl Pad {
    fn tilt_to(&mut self, stick: Vec2) {
        let strongest = stick.abs().max_element();
        let is_kept =
            |(_, way): &(_, Vec2)| stick.dot(*way) >= TILT_TO_HOLD.max(strongest / LEAD_TO_TURN);
        let is_taken = |(_, way): &(_, Vec2)| stick.dot(*way) >= TILT_TO_PRESS.max(strongest);
        self.leaning = self.leaning.filter(is_kept).or(DIRECTIONS.into_iter().find(is_taken));
        self.stick = stick;
    }
}

/// Turns what gilrs reports into the events of the scripts.
#[derive(Default)]
pub struct Gamepads {
    pads: BTreeMap<usize, Pad>,
    /// The pad that was last pressed. A spare one may go without a pause.
    in_use: Option<usize>,
    /// A held direction, and when it next repeats.
    repeat: Option<(&'static str, Instant)>,
}

impl Gamepads {
    /// Gamepads report to every program, so with no focus their state is followed but nothing is pressed.
    pub fn translate(
        &mut self,
        reports: impl IntoIterator<Item = Report>,
        is_focused: bool,
        now: Instant,
    ) -> Vec<Event> {
        let mut events = Vec::new();
        for report in reports {
            let before = self.held();
            self.follow(&report);
            let after = self.held();
            events.extend(before.difference(&after).map(|name| Event::Release(Button::Pad(name))));
            for name in after.difference(&before).filter(|_| is_focused) {
                self.in_use = Some(report.pad);
                events.extend([Event::Brand(brand_of(&report)), Event::Press(Button::Pad(name))]);
                if DIRECTIONS.iter().any(|(direction, _)| direction == name) {
                    self.repeat = Some((name, now + FIRST_REPEAT));
                }
            }
            self.repeat.take_if(|(name, _)| !after.contains(name));
            if report.event == EventType::Disconnected && self.in_use == Some(report.pad) {
                events.push(Event::Unplug);
            }
        }
        self.repeat.take_if(|_| !is_focused);
        if let Some((name, due)) = self.repeat.as_mut().filter(|(_, due)| *due <= now) {
            *due = now + NEXT_REPEAT;
            events.push(Event::Repeat(Button::Pad(name)));
        }
        events
    }

    fn held(&self) -> BTreeSet<&'static str> {
        let leanings = self.pads.values().filter_map(|pad| Some(pad.leaning?.0));
        self.pads.values().flat_map(|pad| pad.buttons.iter().copied()).chain(leanings).collect()
    }

    fn follow(&mut self, report: &Report) {
        let pad = self.pads.entry(report.pad).or_default();
        match report.event {
            EventType::ButtonPressed(button, _) => pad.buttons.extend(name_of(button)),
            EventType::ButtonReleased(button, _) => {
                pad.buttons.retain(|held| Some(*held) != name_of(button))
            }
            EventType::AxisChanged(Axis::LeftStickX, x, _) => pad.tilt_to(pad.stick.with_x(x)),
            EventType::AxisChanged(Axis::LeftStickY, y, _) => pad.tilt_to(pad.stick.with_y(y)),
            EventType::Disconnected => *pad = Pad::default(),
            _ => {}
        }
    }
}

fn brand_of(report: &Report) -> Brand {
    match report.usb_vendor {
        Some(0x054c) => Brand::PlayStation,
        Some(0x057e) => Brand::Nintendo,
        _ => Brand::Xbox,
    }
}

fn name_of(button: gilrs::Button) -> Option<&'static str> {
    use gilrs::Button::*;
    Some(match button {
        DPadUp => "up",
        DPadDown => "down",
        DPadLeft => "left",
        DPadRight => "right",
        South => "south",
        East => "east",
        West => "west",
        North => "north",
        LeftTrigger => "leftshoulder",
        RightTrigger => "rightshoulder",
        LeftTrigger2 => "lefttrigger",
        RightTrigger2 => "righttrigger",
        LeftThumb => "leftstick",
        RightThumb => "rightstick",
        Select => "select",
        Start => "start",
        C | Z | Mode | Unknown => return None,
    })
}
