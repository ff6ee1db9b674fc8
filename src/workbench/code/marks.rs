//! What stands beside and behind the lines: their numbers, which ran, an error, and "Change this".

use std::collections::BTreeSet;

use egui::text_edit::TextEditOutput;
use egui::{Align2, Button, Id, Rect, RichText, Shape, TextStyle, Ui, pos2, vec2};

use crate::runtime::Fault;
use crate::workbench::theme::{DONE, FAINT, GOLD, NIGHT, URGENT};

pub const GUTTER: i8 = 46;

pub struct Marks<'a> {
    pub ran: Option<&'a BTreeSet<usize>>,
    pub fault: Option<&'a Fault>,
    /// The lines that get "Change this".
    pub functions: BTreeSet<usize>,
}

/// Draws the gutter, and adds to what lies `behind` the text.
pub fn mark_lines(
    ui: &mut Ui,
    output: &TextEditOutput,
    marks: &Marks,
    behind: &mut Vec<Shape>,
) -> Option<usize> {
    let (font, whole) = (TextStyle::Monospace.resolve(ui.style()), output.response.rect);
    let (mut line, mut is_first, mut clicked) = (1, true, None);
    for row in &output.galley.rows {
        let rows = row.rect().translate(output.galley_pos.to_vec2());
        let band = Rect::from_x_y_ranges(whole.x_range(), rows.y_range());
        let fault = marks.fault.filter(|fault| fault.line == Some(line));
        let has_run = marks.ran.is_some_and(|ran| ran.contains(&line));
        if ui.is_rect_visible(band) {
            let color = if fault.is_some() {
                URGENT
            } else if has_run {
                DONE
            } else {
                FAINT
            };
            if color != FAINT {
                let tint = NIGHT.lerp_to_gamma(color, if fault.is_some() { 0.3 } else { 0.1 });
                behind.extend(
                    [(band, tint), (band.with_max_x(band.left() + 3.0), color)]
                        .map(|(rect, color)| Shape::rect_filled(rect, 0, color)),
                );
            }
            if is_first {
                let corner = pos2(band.left() + f32::from(GUTTER) - 10.0, band.top());
                ui.painter().text(corner, Align2::RIGHT_TOP, line, font.clone(), color);
            }
            if let Some(fault) = fault {
                let number = band.with_max_x(band.left() + f32::from(GUTTER));
                ui.interact(number, Id::new("fault").with(rows.top() as i32), egui::Sense::hover())
                    .on_hover_text(&fault.message);
            }
            if is_first && marks.functions.contains(&line) {
                let place = Rect::from_min_size(
                    pos2(band.right() - 92.0, band.top() - 1.0),
                    vec2(88.0, band.height()),
                );
                let button = Button::new(RichText::new("Change this").small().color(GOLD)).small();
                // Beside a long line it would hide the code.
                let place = if rows.right() > place.left() {
                    place.translate(vec2(0.0, -band.height()))
                } else {
                    place
                };
                clicked = clicked.or(ui.place(place, button).clicked().then_some(line));
            }
        }
        (line, is_first) = (line + usize::from(row.ends_with_newline), row.ends_with_newline);
    }
    clicked
}
