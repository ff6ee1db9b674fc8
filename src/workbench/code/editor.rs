//! The text area: indenting, finding and going to a line. egui brings undo, the clipboard and input methods.

use std::ops::Range;

use egui::text::{CCursor, CCursorRange};
use egui::text_edit::{TextEditOutput, TextEditState};
use egui::{
    Align, Event, Frame, Id, Key, Margin, ScrollArea, Shape, TextBuffer, TextEdit, TextStyle, Ui,
};

use super::buffer::Buffer;
use super::colouring::coloured;
use super::marks::{GUTTER, Marks, mark_lines};
use crate::syntax::tokens;
use crate::workbench::theme::{self, GOLD, NIGHT};

const INDENT: &str = "  ";

#[derive(Default)]
pub struct Editor {
    pub wants_focus: bool,
    wanted_line: Option<usize>,
    /// Some while the field for finding shows.
    sought: Option<String>,
    starts_finding: bool,
    /// Text that a button has replaced.
    replaced: Option<String>,
}

/// In characters. Letter case does not count.
fn places_of(sought: &str, text: &str) -> Vec<Range<usize>> {
    let (sought, text) = (sought.to_ascii_lowercase(), text.to_ascii_lowercase());
    let (length, mut bytes, mut letters) = (sought.chars().count(), 0, 0);
    let found = text.match_indices(&sought).take_while(|_| length > 0).map(|(at, _)| {
        letters += text[std::mem::replace(&mut bytes, at)..at].chars().count();
        letters..letters + length
    });
    found.collect()
}

/// The character after a line's code, and before any comment.
fn end_of_code(text: &str, line: usize) -> usize {
    let mut lines = text.split_inclusive('\n');
    let before: usize =
        lines.by_ref().take(line.saturating_sub(1)).map(|it| it.chars().count()).sum();
    let own = lines.next().unwrap_or_default().trim_end();
    before + own[..tokens::of_code(own).last().map_or(0, |token| token.span.end)].chars().count()
}

/// The character of the new text after the last one that differs.
fn end_of_change(old: &str, new: &str) -> usize {
    let is_same = |(one, other): &(char, char)| one == other;
    let start = old.chars().zip(new.chars()).take_while(is_same).count();
    start.max(
        new.chars().count() - old.chars().rev().zip(new.chars().rev()).take_while(is_same).count(),
    )
}

/// Tab types spaces, and Enter keeps the indent of its line.
fn indent(events: &mut [Event], text: &str, cursor: usize) {
    let before: String = text.chars().take(cursor).collect();
    let line = before.rsplit('\n').next().unwrap_or_default();
    let own = &line[..line.len() - line.trim_start_matches([' ', '\t']).len()];
    for event in events {
        match event {
            Event::Key { key: Key::Tab, pressed: true, modifiers, .. } if modifiers.is_none() => {
                *event = Event::Text(INDENT.to_owned())
            }
            Event::Key { key: Key::Enter, pressed: true, .. } => {
                *event = Event::Paste(format!("\n{own}"))
            }
            _ => {}
        }
    }
}

impl Editor {
    pub fn go_to(&mut self, line: usize) {
        (self.wanted_line, self.wants_focus) = (Some(line), true);
    }

    pub fn offer_undo_to(&mut self, text: String) {
        (self.replaced, self.wants_focus) = (Some(text), true);
    }

    pub fn start_finding(&mut self) {
        (self.sought, self.starts_finding) = (Some(self.sought.take().unwrap_or_default()), true);
    }

    /// Returns all that was found, and the place to go to. `cursor` is where the selection starts.
    fn find(
        &mut self,
        ui: &mut Ui,
        text: &str,
        cursor: usize,
    ) -> (Vec<Range<usize>>, Option<Range<usize>>) {
        let Some(sought) = &mut self.sought else { return Default::default() };
        let (mut places, mut wanted, mut closes) = (Vec::new(), None, false);
        ui.horizontal(|ui| {
            let field = ui.add(
                TextEdit::singleline(sought)
                    .id_salt("sought")
                    .return_key(None)
                    .hint_text("Find")
                    .desired_width(180.0),
            );
            if std::mem::take(&mut self.starts_finding) {
                field.request_focus();
            }
            places = places_of(sought, text);
            let (is_entered, goes_back, is_escaped) = ui.input(|it| {
                (it.key_pressed(Key::Enter), it.modifiers.shift, it.key_pressed(Key::Escape))
            });
            let is_entered = is_entered && field.has_focus();
            if ui.button("Previous").clicked() || is_entered && goes_back {
                wanted =
                    places.iter().rfind(|place| place.start < cursor).or(places.last()).cloned();
            }
            if ui.button("Next").clicked() || is_entered && !goes_back || field.changed() {
                let from = cursor + usize::from(!field.changed());
                wanted =
                    places.iter().find(|place| place.start >= from).or(places.first()).cloned();
            }
            closes = ui.button("Done").clicked() || is_escaped;
            ui.label(theme::quiet(format!("{} found", places.len())));
        });
        if closes {
            (self.sought, self.wants_focus) = (None, true);
        }
        (places, wanted)
    }

    /// Returns the line on which "Change this" was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        buffer: &mut Buffer,
        path: &str,
        marks: &Marks,
    ) -> Option<usize> {
        let id = Id::new("text").with(path);
        let mut state = TextEditState::load(ui.ctx(), id).unwrap_or_default();
        if std::mem::take(&mut buffer.has_taken_in) {
            state.clear_undoer();
        } else if let Some(text) = self.replaced.take() {
            let mut undoer = state.undoer();
            undoer.add_undo(&(state.cursor.char_range().unwrap_or_default(), text));
            state.set_undoer(undoer);
        }
        let cursor =
            state.cursor.char_range().map_or(0, |range| range.as_sorted_char_range().start.0);
        let (found, wanted) = self.find(ui, &buffer.text, cursor);
        let wanted = wanted.or(self
            .wanted_line
            .take()
            .map(|line| end_of_code(&buffer.text, line))
            .map(|at| at..at));
        if let Some(Range { start, end }) = wanted {
            state
                .cursor
                .set_char_range(Some(CCursorRange::two(CCursor::new(start), CCursor::new(end))));
            state.store(ui.ctx(), id);
        }
        if ui.memory(|memory| memory.has_focus(id)) {
            ui.input_mut(|input| indent(&mut input.events, &buffer.text, cursor));
        }
        ui.painter().rect_filled(ui.available_rect_before_wrap(), 4, NIGHT);
        let area = ScrollArea::vertical().id_salt(id).auto_shrink(false).animated(false);
        let shown = area.show(ui, |ui| {
            let behind = ui.painter().add(Shape::Noop);
            let undoes = ui.input(|it| it.key_pressed(Key::Z) || it.key_pressed(Key::Y));
            let before = undoes.then(|| buffer.text.clone()).filter(|_| {
                ui.input(|it| it.events.iter().all(|event| !matches!(event, Event::Text(_))))
            });
            let output = text_area(ui, buffer, id, path.to_lowercase().ends_with(".lua"));
            if std::mem::take(&mut self.wants_focus) && buffer.is_editable() {
                output.response.request_focus();
            }
            // egui's undo leaves the cursor where it once stood still, which may be far from the change.
            let changed = before
                .filter(|before| *before != buffer.text)
                .map(|it| end_of_change(&it, &buffer.text));
            if let Some(at) = changed {
                let mut state = output.state.clone();
                state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(at))));
                state.store(ui.ctx(), id);
            }
            let rect_of = |at| {
                output
                    .galley
                    .pos_from_cursor(CCursor::new(at))
                    .translate(output.galley_pos.to_vec2())
            };
            wanted
                .iter()
                .for_each(|place| ui.scroll_to_rect(rect_of(place.start), Some(Align::Center)));
            let lit = found.iter().take(2000).map(|place| {
                let strength = if place.start == wanted.as_ref().map_or(cursor, |it| it.start) {
                    0.5
                } else {
                    0.25
                };
                Shape::rect_filled(
                    rect_of(place.start).union(rect_of(place.end)),
                    2,
                    NIGHT.lerp_to_gamma(GOLD, strength),
                )
            });
            let mut shapes = Vec::new();
            let clicked = mark_lines(ui, &output, marks, &mut shapes);
            shapes.extend(lit);
            ui.painter().set(behind, shapes);
            clicked
        });
        shown.inner
    }
}

fn text_area(ui: &mut Ui, buffer: &mut Buffer, id: Id, is_lua: bool) -> TextEditOutput {
    let font = TextStyle::Monospace.resolve(ui.style());
    let mut lay_out = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
        let mut job = coloured(text.as_str(), is_lua, &font);
        job.wrap.max_width = width;
        ui.fonts_mut(|fonts| fonts.layout_job(job))
    };
    let mut to_read;
    let text: &mut dyn TextBuffer = if buffer.is_editable() {
        &mut buffer.text
    } else {
        to_read = buffer.text.as_str();
        &mut to_read
    };
    let frame = Frame::NONE.inner_margin(Margin { left: GUTTER, right: 4, top: 4, bottom: 4 });
    let rows =
        ((ui.available_height() - 8.0) / ui.text_style_height(&TextStyle::Monospace)) as usize;
    let field = TextEdit::multiline(text)
        .id(id)
        .code_editor()
        .cursor_at_end(false)
        .frame(frame)
        .layouter(&mut lay_out);
    field.desired_width(f32::INFINITY).desired_rows(rows).show(ui)
}
