//! The Console tab: what was printed, and a Lua prompt.

use egui::style::ScrollAnimation;
use egui::text::{CCursor, CCursorRange};
use egui::{CollapsingHeader, Id, Key, Modifiers, Panel, ScrollArea, TextEdit, Ui};

use super::theme::{self, BAR, DONE, FAINT, GOLD, TEXT, URGENT};
use crate::api::console::Entry;
use crate::session::Session;

const HINT: &str = "Lua, with play, board and game. Tab completes.";
const CHOICES_SHOWN: usize = 16;

#[derive(Default)]
pub struct Prompt {
    pub wants_focus: bool,
    line: String,
    /// It is yet to be scrolled to.
    has_answer: bool,
    history: Vec<String>,
    /// How far back in it the line is from, and what had been typed before going there.
    recalled: usize,
    unfinished: String,
    /// The names that could end the line, and how many of their bytes it has.
    choices: (Vec<String>, usize),
}

/// `first` sets them apart from other entries on screen.
pub fn show_entries<'a>(ui: &mut Ui, entries: impl IntoIterator<Item = &'a Entry>, first: usize) {
    for (number, entry) in (first..).zip(entries) {
        let (text, color) = match entry {
            Entry::Printed(text) => (text.clone(), TEXT),
            Entry::Typed(text) => (format!("> {text}"), GOLD),
            Entry::Answer(text) => (text.clone(), DONE),
            Entry::Problem(text) => (text.clone(), URGENT),
            Entry::Folded(count, lines) => {
                let title = theme::code(format!("{count} printed by hints and searches"), FAINT);
                CollapsingHeader::new(title)
                    .id_salt(number)
                    .show(ui, |ui| ui.label(theme::code(lines.join("\n"), FAINT)));
                continue;
            }
        };
        ui.label(theme::code(text, color));
    }
}

impl Prompt {
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) {
        Panel::bottom("prompt")
            .frame(egui::Frame::NONE)
            .show_separator_line(false)
            .show(ui, |ui| self.field(ui, session));
        let console = session.devices.console.borrow();
        ScrollArea::vertical().id_salt("log").auto_shrink(false).stick_to_bottom(true).show(
            ui,
            |ui| {
                if console.entries.is_empty() {
                    ui.label(theme::quiet(
                        "What scripts print shows here. Try typing board, or play.score.",
                    ));
                }
                show_entries(ui, &console.entries, console.dropped);
                if std::mem::take(&mut self.has_answer) {
                    ui.scroll_to_cursor_animation(
                        Some(egui::Align::BOTTOM),
                        ScrollAnimation::none(),
                    );
                }
            },
        );
    }

    fn recall(&mut self, back: usize) {
        if self.recalled == 0 {
            self.unfinished = self.line.clone();
        }
        self.recalled = back.min(self.history.len());
        self.line = self
            .history
            .get(self.history.len() - self.recalled)
            .unwrap_or(&self.unfinished)
            .clone();
    }

    /// Adds as much as all the choices have in common.
    fn complete(&mut self) {
        let (choices, typed) = &self.choices;
        if let Some((first, last)) = choices.first().zip(choices.last()) {
            let common = first.chars().zip(last.chars()).take_while(|(one, other)| one == other);
            self.line.extend(common.skip(*typed).map(|(letter, _)| letter));
        }
    }

    fn field(&mut self, ui: &mut Ui, session: &mut Session) {
        let (id, before) = (Id::new("typed line"), self.line.clone());
        let (choices, _) = &self.choices;
        let names = choices
            .iter()
            .take(CHOICES_SHOWN)
            .map(String::as_str)
            .chain((choices.len() > CHOICES_SHOWN).then_some("..."));
        ui.label(theme::code(names.collect::<Vec<_>>().join("  "), BAR));
        let field = TextEdit::singleline(&mut self.line)
            .id(id)
            .code_editor()
            .return_key(None)
            .hint_text(HINT);
        let mut output = field.desired_width(f32::INFINITY).margin(6).show(ui);
        ui.add_space(4.0);
        if std::mem::take(&mut self.wants_focus) {
            output.response.request_focus();
        }
        let (typed, has_focus) = (self.line.clone(), output.response.has_focus());
        let is_pressed =
            |key| has_focus && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        if is_pressed(Key::Enter) && !typed.trim().is_empty() {
            session.evaluate(&typed);
            self.history.retain(|old| *old != typed);
            self.history.push(std::mem::take(&mut self.line));
            (self.recalled, self.has_answer) = (0, true);
        } else if is_pressed(Key::ArrowUp) {
            self.recall(self.recalled + 1);
        } else if is_pressed(Key::ArrowDown) {
            self.recall(self.recalled.saturating_sub(1));
        } else if is_pressed(Key::Tab) {
            self.choices = session.complete(&typed);
            self.complete();
        }
        if self.line != typed {
            output
                .state
                .cursor
                .set_char_range(Some(CCursorRange::one(CCursor::new(self.line.chars().count()))));
            output.state.store(ui.ctx(), id);
        }
        if self.line != before {
            let is_in_a_name =
                self.line.ends_with(|last: char| last.is_alphanumeric() || "._:".contains(last));
            self.choices =
                if is_in_a_name { session.complete(&self.line) } else { Default::default() };
        }
    }
}
