use std::f32::consts::FRAC_PI_2;

use ggez::glam::{Affine2, Vec2};

use super::{Font, Sprite};

/// What one frame draws, in the coordinates of a virtual screen.
#[derive(Clone, PartialEq)]
pub struct DrawList {
    pub dimensions: Vec2,
    pub background: [f32; 4],
    pub commands: Vec<Command>,
}

impl DrawList {
    pub fn new(dimensions: Vec2) -> Self {
        Self { dimensions, background: [0.0, 0.0, 0.0, 1.0], commands: Vec::new() }
    }

    /// Every line of text, in the order drawn.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.commands.iter().filter_map(|command| match &command.primitive {
            Primitive::Text { text, .. } => Some(text.as_str()),
            _ => None,
        })
    }
}

#[derive(Clone, PartialEq)]
pub struct Command {
    pub primitive: Primitive,
    pub transform: Affine2,
    pub brush: Brush,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Brush {
    /// sRGB, with straight alpha.
    pub color: [f32; 4],
    pub additive: bool,
    /// The top left and bottom right corners.
    pub scissor: Option<(Vec2, Vec2)>,
}

impl Brush {
    pub const fn of(color: [f32; 4]) -> Self {
        Self { color, additive: false, scissor: None }
    }
}

/// All but paths have their top left corner at the origin. With no `stroke` width, it is filled.
#[derive(Clone, PartialEq)]
pub enum Primitive {
    Rectangle { size: Vec2, radius: Vec2, stroke: Option<f32> },
    Path { points: Vec<Vec2>, closed: bool, stroke: Option<f32> },
    Image { sprite: Sprite, size: Vec2 },
    Text { font: Font, text: String },
}

/// The points of a rounded rectangle, with so many steps to each corner.
pub fn rounded_outline(size: Vec2, radius: Vec2, steps: u32) -> Vec<Vec2> {
    let far = size - radius;
    let centres = [far, Vec2::new(radius.x, far.y), radius, Vec2::new(far.x, radius.y)];
    let corner = |(quarter, centre): (usize, Vec2)| {
        let angle = move |step| (quarter as f32 + step as f32 / steps.max(1) as f32) * FRAC_PI_2;
        (0..=steps).map(move |step| centre + Vec2::from_angle(angle(step)) * radius)
    };
    centres.into_iter().enumerate().flat_map(corner).collect()
}

/// How a virtual screen sits in a window: as large as fits, and centred.
#[derive(Clone, Copy)]
pub struct Viewport {
    scale: f32,
    offset: Vec2,
}

impl Viewport {
    pub fn fit(dimensions: Vec2, window: Vec2) -> Self {
        // A minimised window may have no size.
        let window = window.max(Vec2::ONE);
        let scale = (window / dimensions).min_element();
        Self { scale, offset: ((window - dimensions * scale) / 2.0).round() }
    }

    pub fn to_window(self) -> Affine2 {
        Affine2::from_scale_angle_translation(Vec2::splat(self.scale), 0.0, self.offset)
    }

    pub fn to_virtual(self, pixel: Vec2) -> Vec2 {
        (pixel - self.offset) / self.scale
    }
}
