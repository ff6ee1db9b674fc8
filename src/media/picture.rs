use std::io::Cursor;
use std::sync::atomic::{AtomicU64, Ordering};

use ggez::glam::{UVec2, Vec2};
use image::{ImageFormat, ImageReader, RgbaImage, imageops};
use resvg::tiny_skia;

use super::svg::Drawing;
use crate::limits;

enum Content {
    Vector(Drawing),
    Pixels(RgbaImage),
}

/// An image that can be had at any size.
pub struct Picture {
    /// Never used again, so that a texture cache can't mistake an edited image for the old one.
    pub id: u64,
    pub size: Vec2,
    content: Content,
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

fn check_size(size: Vec2) -> Result<Vec2, String> {
    let most = limits::IMAGE_SIDE;
    if size.max_element() > most as f32 {
        return Err(format!("the image is {}x{}, over the limit of {most}x{most}", size.x, size.y));
    }
    Ok(size)
}

impl Picture {
    fn new(size: Vec2, content: Content) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        Self { id: NEXT_ID.fetch_add(1, Ordering::Relaxed), size, content }
    }

    pub fn from_svg(bytes: &[u8], path: &str) -> Result<Self, String> {
        let drawing = Drawing::parse(bytes, path)?;
        Ok(Self::new(check_size(drawing.size())?, Content::Vector(drawing)))
    }

    pub fn from_png(bytes: &[u8]) -> Result<Self, String> {
        let reader = || ImageReader::with_format(Cursor::new(bytes), ImageFormat::Png);
        let invalid = |error| format!("not a valid PNG image: {error}");
        let size = check_size(UVec2::from(reader().into_dimensions().map_err(invalid)?).as_vec2())?;
        let mut pixels = reader().decode().map_err(invalid)?.into_rgba8();
        for pixel in pixels.pixels_mut() {
            let [red, green, blue, alpha] = pixel.0;
            let color = tiny_skia::ColorU8::from_rgba(red, green, blue, alpha).premultiply();
            pixel.0 = [color.red(), color.green(), color.blue(), alpha];
        }
        Ok(Self::new(size, Content::Pixels(pixels)))
    }

    /// The largest size that holds more detail than a smaller one.
    pub fn finest_size(&self) -> UVec2 {
        match self.content {
            Content::Vector(_) => UVec2::splat(limits::IMAGE_SIDE),
            Content::Pixels(_) => self.size.as_uvec2(),
        }
    }

    /// RGBA with premultiplied alpha. The size must be from 1x1 to `finest_size`.
    pub fn rasterize(&self, size: UVec2) -> Vec<u8> {
        match &self.content {
            Content::Pixels(pixels) => {
                imageops::resize(pixels, size.x, size.y, imageops::Triangle).into_raw()
            }
            Content::Vector(drawing) => drawing
                .rasterize(size)
                .unwrap_or_else(|| vec![0; size.element_product() as usize * 4]),
        }
    }
}
