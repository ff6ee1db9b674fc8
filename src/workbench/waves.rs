//! One move, wave by wave: in words, and lit on the board.

use egui::{Align2, Color32, FontId, Rect, RichText, Stroke, StrokeKind, Ui, pos2};
use ggez::glam::Vec2;

use super::console::show_entries;
use super::messages::{brief, link};
use super::studies::Studies;
use super::theme::{self, GOLD, NIGHT, TEXT, URGENT};
use crate::media::Viewport;
use crate::replay::{Group, Study, Wave};
use crate::session::Session;

fn color_of(group: &Group) -> Color32 {
    let part = |at: usize| (group.color.get(at).unwrap_or(&1.0) * 255.0) as u8;
    Color32::from_rgb(part(0), part(1), part(2)).lerp_to_gamma(TEXT, 0.25)
}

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
    let cell = |[x, y, side]: &[f32; 3]| {
        let middle = view.transform_point2(Vec2::new(*x, *y));
        Rect::from_center_size(
            pos2(middle.x, middle.y),
            egui::Vec2::splat(side * view.matrix2.x_axis.x),
        )
    };
    for other in &wave.others {
        painter.rect_filled(cell(other), 0, Color32::from_black_alpha(135));
    }
    for (turn, group) in wave.groups.iter().enumerate() {
        // A tile may be in two groups, and both must show.
        for cell in group.boxes.iter().map(|own| cell(own).shrink((turn % 2 * 3) as f32)) {
            painter.rect_stroke(cell, 6, Stroke::new(2.5, color_of(group)), StrokeKind::Inside);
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
            for group in &wave.groups {
                let sum = wave
                    .multiplier
                    .map(|times| format!(": {} × {}", number(group.points), number(times)));
                let words = format!("{}{}", group.words, sum.unwrap_or_default());
                ui.label(RichText::new(words).color(color_of(group)));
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
