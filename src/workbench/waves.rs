//! One move, wave by wave: in words, and lit on the board.

use egui::{Align2, Color32, FontId, Rect, RichText, Stroke, StrokeKind, Ui, pos2, vec2};
use ggez::glam::Vec2;

use super::console::show_entries;
use super::messages::{brief, link};
use super::studies::Studies;
use super::theme::{self, BAR, DONE, GOLD, NIGHT, TEXT, URGENT};
use crate::media::Viewport;
use crate::replay::{Study, Wave};
use crate::session::Session;

/// For the groups of a wave, in turn.
const LIGHTS: [Color32; 5] = [GOLD, BAR, DONE, URGENT, TEXT];

pub fn number(value: f64) -> String {
    ((value * 100.0).round() / 100.0).to_string()
}

/// Draws over the picture of the chosen wave.
pub fn light(ui: &Ui, free: Rect, studies: &Studies) {
    let (Some(wave), Some((played, at))) = (studies.wave(), studies.chosen) else { return };
    let Some(picture) = &wave.picture else { return };
    let view =
        Viewport::fit(picture.dimensions, Vec2::new(free.width(), free.height())).to_window();
    let painter = ui.painter_at(free);
    for (turn, (group, color)) in wave.groups.iter().zip(LIGHTS.iter().cycle()).enumerate() {
        for [x, y, side] in &group.boxes {
            let middle = view.transform_point2(Vec2::new(*x, *y));
            // A tile may be in two groups, and both must show.
            let side = side * view.matrix2.x_axis.x - (turn % 2 * 6) as f32;
            let cell = Rect::from_center_size(pos2(middle.x, middle.y), vec2(side, side));
            painter.rect(
                cell,
                6,
                color.linear_multiply(0.2),
                Stroke::new(3.0, *color),
                StrokeKind::Inside,
            );
        }
    }
    let next = if studies.is_held { "for the next wave" } else { "to go back to the game" };
    let strip = free.with_max_y(free.top() + 28.0);
    painter.rect_filled(strip, 0, GOLD);
    let words = format!("Move {played}, wave {at}. Click here {next}.");
    painter.text(strip.center(), Align2::CENTER_CENTER, words, FontId::proportional(15.0), NIGHT);
}

fn title_of(wave: &Wave, at: usize) -> String {
    match (wave.points, wave.multiplier) {
        (Some(points), Some(multiplier)) => {
            format!("Wave {at}: {} points, at ×{}", number(points), number(multiplier))
        }
        (Some(points), None) => format!("Wave {at}: {} points", number(points)),
        (None, _) => format!("Wave {at}: settles, with no points"),
    }
}

/// Returns the number of a wave that was clicked.
pub fn list(
    ui: &mut Ui,
    study: &Study,
    shown: Option<usize>,
    session: &mut Session,
) -> Option<usize> {
    let mut clicked = None;
    show_entries(ui, &study.printed_before, 0);
    for (at, wave) in (1..).zip(&study.waves) {
        if ui.selectable_label(shown == Some(at), theme::heading(title_of(wave, at))).clicked() {
            clicked = Some(at);
        }
        ui.indent(at, |ui| {
            for (group, color) in wave.groups.iter().zip(LIGHTS.iter().cycle()) {
                let sum = group
                    .points
                    .zip(wave.multiplier)
                    .map(|(base, times)| format!(": {} × {}", number(base), number(times)));
                ui.label(
                    RichText::new(format!("■ {}{}", group.words, sum.unwrap_or_default()))
                        .color(*color),
                );
            }
            wave.specials.iter().for_each(|words| drop(ui.label(theme::quiet(words))));
            show_entries(ui, &wave.printed, 0);
        });
    }
    let rest = study
        .points
        .map_or(0.0, |all| all - study.waves.iter().filter_map(|wave| wave.points).sum::<f64>());
    if rest.abs() > 1e-6 || !study.printed_after.is_empty() {
        ui.label(theme::heading(format!("Outside the waves: {} points", number(rest))));
        ui.indent("after", |ui| show_entries(ui, &study.printed_after, 0));
    }
    if let Some(fault) = &study.fault {
        link(ui, theme::code(brief(fault), URGENT), fault.path.as_ref().zip(fault.line), session);
    } else if study.points.is_none() {
        ui.label(RichText::new("Today's rules don't allow this move.").color(URGENT));
    }
    clicked
}
