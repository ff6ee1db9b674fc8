//! The game's colours and letters, for egui.

use std::sync::Arc;

use egui::epaint::ClippedShape;
use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, RichText, Shape, Stroke,
    TextStyle,
};

use crate::media::{Face, Font, Style};

const fn rgb(code: u32) -> Color32 {
    Color32::from_rgb((code >> 16) as u8, (code >> 8) as u8, code as u8)
}

// These are from scripts/view/theme.lua, which may be broken when they are needed.
pub const TEXT: Color32 = rgb(0xf6f3ff);
pub const QUIET: Color32 = rgb(0xb9b7ea);
pub const NIGHT: Color32 = rgb(0x08081f);
pub const GOLD: Color32 = rgb(0xffd76a);
pub const URGENT: Color32 = rgb(0xff8494);
pub const DONE: Color32 = rgb(0x74e69a);
pub const BAR: Color32 = rgb(0x7cc4ff);
pub const RIM: Color32 = rgb(0x5553ad);
pub const FAINT: Color32 = rgb(0x8582dc);
const PANEL: Color32 = rgb(0x17174a);
const BUTTON: Color32 = rgb(0x35348a);

const BOLD: &str = "bold";

pub fn heading(text: impl Into<String>) -> RichText {
    RichText::new(text).font(FontId::new(15.0, FontFamily::Name(BOLD.into())))
}

pub fn code(text: impl Into<String>, color: Color32) -> RichText {
    RichText::new(text).monospace().color(color)
}

pub fn quiet(text: impl Into<String>) -> RichText {
    RichText::new(text).color(QUIET)
}

#[derive(Default)]
pub struct Theme {
    is_set: bool,
    /// Finds the system's fonts for letters that are not built in.
    finder: Option<Font>,
    installed: usize,
}

fn fonts(of_the_system: Vec<FontData>) -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let spares = [FontData::from_static(dejavu::sans::regular())].into_iter().chain(of_the_system);
    fonts.font_data =
        spares.enumerate().map(|(at, data)| (at.to_string(), Arc::new(data))).collect();
    let spares: Vec<_> = fonts.font_data.keys().cloned().collect();
    for (family, style) in [
        (FontFamily::Proportional, Style::Regular),
        (FontFamily::Name(BOLD.into()), Style::Bold),
        (FontFamily::Monospace, Style::Mono),
    ] {
        fonts
            .font_data
            .insert(family.to_string(), Arc::new(FontData::from_static(Face::of(style).file())));
        fonts.families.insert(family.clone(), [&[family.to_string()], &spares[..]].concat());
    }
    fonts
}

fn restyle(style: &mut egui::Style) {
    for (kind, font) in [
        (TextStyle::Body, FontId::proportional(14.0)),
        (TextStyle::Button, FontId::proportional(14.0)),
        (TextStyle::Small, FontId::proportional(12.0)),
        (TextStyle::Monospace, FontId::monospace(13.0)),
    ] {
        style.text_styles.insert(kind, font);
    }
    (style.spacing.button_padding, style.animation_time) = (egui::vec2(8.0, 3.0), 0.0);
    style.spacing.scroll = egui::style::ScrollStyle::solid();
    let visuals = &mut style.visuals;
    (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (PANEL, PANEL, NIGHT);
    (visuals.window_stroke.color, visuals.hyperlink_color, visuals.weak_text_color) =
        (RIM, BAR, Some(FAINT));
    (visuals.selection.bg_fill, visuals.selection.stroke.color) = (RIM, GOLD);
    (visuals.text_cursor.stroke.color, visuals.disabled_alpha) = (GOLD, 0.45);
    let widgets = &mut visuals.widgets;
    widgets.noninteractive.bg_stroke.color = BUTTON;
    for (state, fill) in [
        (&mut widgets.noninteractive, PANEL),
        (&mut widgets.inactive, BUTTON),
        (&mut widgets.hovered, RIM),
        (&mut widgets.active, RIM),
        (&mut widgets.open, RIM),
    ] {
        (state.bg_fill, state.weak_bg_fill, state.corner_radius) = (fill, fill, 5.into());
        state.fg_stroke = Stroke::new(state.fg_stroke.width, TEXT);
    }
}

impl Theme {
    pub fn prepare(&mut self, context: &Context) {
        if !std::mem::replace(&mut self.is_set, true) {
            context.set_theme(egui::Theme::Dark);
            context.all_styles_mut(restyle);
            context.set_fonts(fonts(Vec::new()));
        }
    }

    /// Takes those of the system's fonts that a frame's letters have needed.
    pub fn follow(&mut self, context: &Context, shapes: &[ClippedShape]) {
        let finder = self.finder.get_or_insert_with(|| Font::built_in(Style::Regular, 1.0));
        let found = shapes.iter().filter_map(|clipped| match &clipped.shape {
            Shape::Text(text) if !text.galley.is_ascii() => {
                Some(finder.installed_for(&text.galley))
            }
            _ => None,
        });
        if let Some(all) = found.max_by_key(Vec::len).filter(|all| all.len() > self.installed) {
            self.installed = all.len();
            let as_data = |(data, index)| FontData { index, ..FontData::from_static(data) };
            context
                .set_fonts(fonts(all.iter().filter_map(|it| it.outlines()).map(as_data).collect()));
        }
    }
}
