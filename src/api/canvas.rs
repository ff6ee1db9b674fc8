//! The state of `graphics`, which turns its calls into a draw list.

use ggez::glam::{Affine2, Vec2};
use mlua::{Error, Result};

use super::text::NamedFont;
use crate::limits;
use crate::media::{Brush, Command, DrawList, Primitive, rounded_outline};

pub const DEFAULT_DIMENSIONS: Vec2 = Vec2::new(1280.0, 720.0);

pub struct Canvas {
    pub dimensions: Vec2,
    pub brush: Brush,
    pub line_width: f32,
    pub font: NamedFont,
    /// The filter of images that are loaded from now on.
    pub are_images_sharp: bool,
    transform: Affine2,
    stack: Vec<(Affine2, Option<Tools>)>,
    list: DrawList,
    keeps_commands: bool,
    detail: usize,
}

/// What `push('all')` keeps as well: the brush, the line width, the font and the filter.
type Tools = (Brush, f32, NamedFont, bool);

fn over(limit: usize, what: &str) -> Result<()> {
    Err(Error::runtime(format!("over the limit of {limit} {what}")))
}

impl Canvas {
    pub fn new(keeps_commands: bool, font: NamedFont) -> Self {
        Self {
            dimensions: DEFAULT_DIMENSIONS,
            brush: Brush::of([1.0; 4]),
            line_width: 1.0,
            font,
            are_images_sharp: false,
            transform: Affine2::IDENTITY,
            stack: Vec::new(),
            list: DrawList::new(DEFAULT_DIMENSIONS),
            keeps_commands,
            detail: 0,
        }
    }

    /// The font stays, as in LÖVE, where one is often set once at the top of a file.
    pub fn begin_frame(&mut self) {
        let Self { dimensions, are_images_sharp, .. } = *self;
        let blank = Self::new(self.keeps_commands, self.font.clone());
        *self = Self { dimensions, are_images_sharp, ..blank };
    }

    pub fn end_frame(&mut self) -> DrawList {
        self.list.dimensions = self.dimensions;
        std::mem::replace(&mut self.list, DrawList::new(self.dimensions))
    }

    pub fn depth(&self) -> usize {
        self.stack.len()
    }

    pub fn clear(&mut self, color: [f32; 4]) {
        self.list.background = color;
        self.list.commands.clear();
    }

    pub fn push(&mut self, keeps_all: bool) -> Result<()> {
        if self.stack.len() == limits::TRANSFORM_DEPTH {
            return over(limits::TRANSFORM_DEPTH, "pushes: is a graphics.pop missing?");
        }
        let tools = || (self.brush, self.line_width, self.font.clone(), self.are_images_sharp);
        self.stack.push((self.transform, keeps_all.then(tools)));
        Ok(())
    }

    pub fn pop(&mut self) -> Result<()> {
        let unbalanced = || Error::runtime("graphics.pop has no graphics.push to undo");
        let (transform, tools) = self.stack.pop().ok_or_else(unbalanced)?;
        self.transform = transform;
        if let Some(tools) = tools {
            (self.brush, self.line_width, self.font, self.are_images_sharp) = tools;
        }
        Ok(())
    }

    pub fn apply(&mut self, change: Affine2) -> Result<()> {
        let transform = self.transform * change;
        let most = limits::MAGNITUDE.powi(2) as f32;
        if transform.to_cols_array().iter().any(|part| part.abs() > most) {
            return Err(Error::runtime("the transform has grown too large"));
        }
        self.transform = transform;
        Ok(())
    }

    /// Draws with one more transform, which lasts only for that.
    pub fn placed(
        &mut self,
        change: Affine2,
        draw: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let outer = self.transform;
        let outcome = self.apply(change).and_then(|()| draw(self));
        self.transform = outer;
        outcome
    }

    pub fn draw(&mut self, primitive: Primitive, placement: Affine2) -> Result<()> {
        if !self.keeps_commands {
            return Ok(());
        }
        self.detail += match &primitive {
            Primitive::Path { points, .. } => points.len(),
            Primitive::Text { text, .. } => text.len(),
            Primitive::Rectangle { .. } | Primitive::Image { .. } => 0,
        };
        if self.list.commands.len() == limits::DRAW_CALLS {
            return over(limits::DRAW_CALLS, "draw calls in a frame");
        } else if self.detail > limits::DRAW_DETAIL {
            return over(limits::DRAW_DETAIL, "characters and points in a frame");
        }
        self.list.commands.push(Command {
            primitive,
            transform: self.transform * placement,
            brush: self.brush,
        });
        Ok(())
    }

    /// Draws a rectangle whose size may be negative. Its corners are smooth, or share `segments`.
    pub fn rectangle(
        &mut self,
        is_outline: bool,
        (corner, size): (Vec2, Vec2),
        radius: Vec2,
        segments: Option<u32>,
    ) -> Result<()> {
        let (corner, size) = (corner.min(corner + size), size.abs());
        let radius = radius.clamp(Vec2::ZERO, size / 2.0);
        let stroke = is_outline.then_some(self.line_width);
        let shape = match segments {
            Some(segments) => {
                let points = rounded_outline(size, radius, segments.div_ceil(4));
                Primitive::Path { points, closed: true, stroke }
            }
            None => Primitive::Rectangle { size, radius, stroke },
        };
        self.draw(shape, Affine2::from_translation(corner))
    }

    /// `alignment` is the share of the spare width that goes to the left of each line.
    pub fn text(&mut self, text: &str, limit: Option<f32>, alignment: f32) -> Result<()> {
        let font = self.font.font.clone();
        for (number, line) in font.wrap(text, limit).into_iter().enumerate() {
            let indent = limit.map_or(0.0, |limit| (limit - font.width(line)) * alignment);
            let at = Vec2::new(indent, number as f32 * font.height());
            let primitive = Primitive::Text { font: font.clone(), text: line.to_owned() };
            self.draw(primitive, Affine2::from_translation(at))?;
        }
        Ok(())
    }
}
