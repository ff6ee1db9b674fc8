//! A dark box of wrapped text.

use ggez::glam::{Affine2, Vec2};

use crate::media::{Brush, Command, DrawList, Font, Primitive, Style};

type Color = [f32; 4];

pub const TEXT: Color = [0.95, 0.95, 1.0, 1.0];
pub const DIM: Color = [0.68, 0.70, 0.82, 1.0];
pub const ALARM: Color = [1.0, 0.45, 0.45, 1.0];
pub const AMBER: Color = [1.0, 0.8, 0.35, 1.0];
pub const GREEN: Color = [0.5, 0.92, 0.65, 1.0];
const GROUND: Color = [0.04, 0.04, 0.09, 1.0];

pub const MARGIN: f32 = 8.0;
const PADDING: Vec2 = Vec2::new(14.0, 8.0);
const CORNER: f32 = 8.0;
const GAP: f32 = 8.0;
const MOST_LINES_A_PARAGRAPH: usize = 8;

pub fn backdrop(list: &mut DrawList, corner: Vec2, size: Vec2) {
    let primitive = Primitive::Rectangle { size, radius: Vec2::ZERO, stroke: None };
    list.commands.push(Command {
        primitive,
        transform: Affine2::from_translation(corner),
        brush: Brush::of(GROUND),
    });
}

pub struct Card {
    widest: f32,
    accent: Color,
    lines: Vec<(f32, Font, Color, String)>,
    extent: Vec2,
}

impl Card {
    /// The card is as wide as its text, up to `widest`.
    pub fn new(widest: f32, accent: Color) -> Self {
        Self { widest: widest - 2.0 * PADDING.x, accent, lines: Vec::new(), extent: Vec2::ZERO }
    }

    /// Keeps the card at its widest, so that it holds still while its text changes.
    pub fn at_full_width(self) -> Self {
        Self { extent: self.extent.with_x(self.widest), ..self }
    }

    pub fn heading(&mut self, text: &str, color: Color) {
        self.add(text, Font::built_in(Style::Bold, 16.0), color);
    }

    pub fn prose(&mut self, text: &str, color: Color) {
        self.add(text, Font::built_in(Style::Regular, 15.0), color);
    }

    pub fn code(&mut self, text: &str, color: Color) {
        self.add(text, Font::built_in(Style::Mono, 14.0), color);
    }

    pub fn gap(&mut self) {
        self.extent.y += GAP;
    }

    fn add(&mut self, text: &str, font: Font, color: Color) {
        for line in font.wrap(text, self.widest).into_iter().take(MOST_LINES_A_PARAGRAPH) {
            self.lines.push((self.extent.y, font.clone(), color, line.to_owned()));
            self.extent =
                Vec2::new(self.extent.x.max(font.width(line)), self.extent.y + font.height() + 1.0);
        }
    }

    pub fn size(&self) -> Vec2 {
        (self.extent + 2.0 * PADDING).ceil()
    }

    pub fn draw(&self, list: &mut DrawList, corner: Vec2) {
        let mut add = |primitive, offset: Vec2, color| {
            let transform = Affine2::from_translation(corner.round() + offset);
            list.commands.push(Command { primitive, transform, brush: Brush::of(color) });
        };
        for (stroke, color) in [(None, GROUND), (Some(1.5), self.accent)] {
            add(
                Primitive::Rectangle { size: self.size(), radius: Vec2::splat(CORNER), stroke },
                Vec2::ZERO,
                color,
            );
        }
        for (y, font, color, text) in &self.lines {
            add(
                Primitive::Text { font: font.clone(), text: text.clone() },
                PADDING + Vec2::Y * *y,
                *color,
            );
        }
    }
}
