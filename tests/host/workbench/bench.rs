//! The workbench with no window: it gets egui's events, and what it shows is read as text.

use egui::epaint::{ClippedShape, Shape};
use egui::{Event, Key, Modifiers, OutputCommand, PointerButton, Pos2, RawInput, Rect, pos2};
use moonmatch::api::input::{self, Button};
use moonmatch::session::Session;
use moonmatch::workbench::Workbench;

use crate::rig::{FRAME, Rig};
use crate::shell::assert_has;

/// Tall, so that a whole file is in view.
const SCREEN: Rect = Rect::from_min_max(Pos2::ZERO, pos2(2560.0, 1440.0));

#[derive(Default)]
pub struct Bench {
    pub workbench: Workbench,
    shapes: Vec<ClippedShape>,
    pub copied: String,
    seconds: f64,
}

impl Bench {
    pub fn send(&mut self, session: &mut Session, events: Vec<Event>) {
        self.seconds += 1.0;
        let input = RawInput {
            screen_rect: Some(SCREEN),
            events,
            time: Some(self.seconds),
            ..RawInput::default()
        };
        let output = self.workbench.show(session, input).unwrap_or_default();
        for command in output.platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.copied = text;
            }
        }
        self.shapes = output.shapes;
    }

    pub fn click_at(&mut self, session: &mut Session, pos: Pos2) {
        let (moved, left) = (input::Event::Move([pos.x, pos.y].into()), Button::Mouse(1));
        for event in [moved, input::Event::Press(left.clone()), input::Event::Release(left)] {
            self.workbench.route(event, session);
        }
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        let edges =
            [true, false].map(|pressed| Event::PointerButton { pos, button, pressed, modifiers });
        for events in [vec![Event::PointerMoved(pos)], edges.into(), Vec::new()] {
            self.send(session, events);
        }
    }

    /// Each piece of text that can be seen, with its place.
    pub fn texts(&self) -> Vec<(String, Rect)> {
        let text = |clipped: &ClippedShape| match &clipped.shape {
            Shape::Text(text) => Some((text.galley.text().to_owned(), text.visual_bounding_rect())),
            _ => None,
        };
        self.shapes.iter().filter_map(text).collect()
    }

    pub fn lines(&mut self, session: &mut Session) -> Vec<String> {
        // A card or a menu shows from its second frame.
        (0..2).for_each(|_| self.send(session, Vec::new()));
        self.texts().into_iter().map(|(text, _)| text).collect()
    }
}

impl Rig {
    pub fn send(&mut self, events: Vec<Event>) -> &mut Self {
        self.bench.send(&mut self.session, events);
        self
    }

    /// Runs frames until the workbench or a notice shows some text.
    #[track_caller]
    pub fn sees(&mut self, part: &str) -> &mut Self {
        for _ in 0..1500 {
            if self.overlay().contains(part) {
                break;
            }
            self.bench.workbench.run_game(&mut self.session, [2560.0, 1440.0].into(), true, FRAME);
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        assert_has(&self.overlay(), part);
        self
    }

    /// Clicks the text that is just this or, failing that, the first that has it.
    #[track_caller]
    pub fn click(&mut self, part: &str) -> &mut Self {
        let texts = self.sees(part).bench.texts();
        let found = texts
            .iter()
            .find(|(text, _)| text == part)
            .or(texts.iter().find(|(text, _)| text.contains(part)));
        self.bench.click_at(&mut self.session, found.unwrap().1.center());
        self
    }

    pub fn key(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        let event =
            |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        self.send(vec![event(true), event(false)]).send(Vec::new())
    }

    pub fn ctrl(&mut self, key: Key) -> &mut Self {
        self.key(Modifiers::CTRL | Modifiers::COMMAND, key)
    }

    pub fn type_in(&mut self, text: &str) -> &mut Self {
        self.send(vec![Event::Text(text.to_owned())])
    }

    /// Opens the workbench on a tab, with the keys in its field.
    pub fn tab(&mut self, key: Key) -> &mut Self {
        if !self.bench.workbench.is_open() {
            self.press("f1");
        }
        self.send(Vec::new()).ctrl(key)
    }

    /// Types a line into the console.
    pub fn enter(&mut self, line: &str) -> &mut Self {
        self.tab(Key::Num3).type_in(line).key(Modifiers::NONE, Key::Enter);
        self.frame();
        self
    }

    /// Leaves any field, so that the game gets the keys.
    pub fn escape(&mut self) -> &mut Self {
        self.key(Modifiers::NONE, Key::Escape)
    }
}
