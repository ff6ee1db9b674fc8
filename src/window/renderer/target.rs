//! The image that a frame is drawn on. On the window's own format, the GPU would blend in linear
//! light. On this one it blends the sRGB numbers as they are, as LÖVE and image editors do.

use ggez::GameResult;
use ggez::glam::UVec2;
use ggez::graphics::{Canvas, Color, GraphicsContext, Image, LinearColor, ScreenImage};

use crate::window::placement::LONGEST_SIDE;

pub struct Target {
    /// It keeps the last frame.
    drawn: Image,
    /// The same bytes, in the window's format.
    shown: Image,
}

impl Target {
    /// None if the window has just grown too large, since ggez reads its size again.
    pub fn new(gfx: &GraphicsContext) -> Option<Self> {
        let _errors = gfx.wgpu().device.push_error_scope(wgpu::ErrorFilter::Validation);
        let format = gfx.surface_format();
        let drawn = ScreenImage::new_raw(gfx, format.remove_srgb_suffix(), 1.0, 1.0, 1).image(gfx);
        let (width, height) = (drawn.width(), drawn.height());
        if width.max(height) > LONGEST_SIDE {
            return None;
        }
        let blank = vec![0; (width * height * format.block_copy_size(None)?) as usize];
        Some(Self { drawn, shown: Image::from_pixels(gfx, &blank, format, width, height) })
    }

    pub fn size(&self) -> UVec2 {
        UVec2::new(self.drawn.width(), self.drawn.height())
    }

    pub fn canvas(&self, gfx: &GraphicsContext, clear: Option<[f32; 4]>) -> Canvas {
        // ggez turns this colour into linear light, which must give back these numbers.
        let clear = clear.map(|[r, g, b, a]| Color::from(LinearColor { r, g, b, a }));
        Canvas::from_image(gfx, self.drawn.clone(), clear)
    }

    pub fn present(&self, gfx: &mut GraphicsContext) -> GameResult {
        let (from, to) = (self.drawn.wgpu().texture(), self.shown.wgpu().texture());
        let commands = gfx.commands().expect("a frame has begun");
        commands.copy_texture_to_texture(from.as_image_copy(), to.as_image_copy(), from.size());
        gfx.present(&self.shown)
    }
}
