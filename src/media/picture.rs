use std::io::Cursor;
use std::sync::Arc;

use ggez::glam::{IVec2, UVec2, Vec2};
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, RgbaImage, imageops};
use resvg::tiny_skia;
use zune_jpeg::JpegDecoder;

use super::svg::Drawing;
use crate::limits;

const END_OF_A_JPEG: &[u8] = b"\xff\xd9";

enum Content {
    Vector(Drawing),
    Pixels(RgbaImage),
}

/// An image that can be had at any size.
pub struct Picture {
    pub id: u64,
    pub size: Vec2,
    content: Content,
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// `image` fills the rest of such a file with grey. Its strict mode would refuse harmless flaws too.
fn is_cut_off_jpeg(bytes: &[u8], height: u32) -> bool {
    let rows_at_early_end = |bytes: &[u8]| {
        let mut decoder = JpegDecoder::new(Cursor::new(bytes));
        decoder.set_incremental_mode(true);
        let ends_early = decoder.decode().is_err_and(|error| error.is_recoverable_eof());
        ends_early.then(|| decoder.decoded_scanlines().unwrap_or(0) as u32)
    };
    // Some cameras leave out only the mark at the end, and the decoder reads a little ahead.
    !bytes.ends_with(END_OF_A_JPEG)
        && rows_at_early_end(bytes).is_some()
        && rows_at_early_end(&[bytes, &[0; 16]].concat()) != Some(height)
}

impl Picture {
    pub fn from_svg(bytes: &[u8], path: &str) -> Result<Self, String> {
        let drawing = Drawing::parse(bytes, path)?;
        // Scripts must be able to pass its size back as a coordinate.
        let excess = (drawing.size().max_element() / limits::MAGNITUDE as f32).max(1.0);
        let size = (drawing.size() / excess).min(Vec2::splat(limits::MAGNITUDE as f32));
        Ok(Self { id: super::new_id(), size, content: Content::Vector(drawing) })
    }

    /// The memory that its pixels take.
    pub fn bytes(&self) -> usize {
        match &self.content {
            Content::Vector(_) => 0,
            Content::Pixels(pixels) => pixels.len(),
        }
    }

    /// The content tells PNG from JPEG, since files are often renamed and not converted.
    pub fn from_pixels(bytes: &[u8]) -> Result<Self, String> {
        let invalid = |error| format!("not a valid PNG or JPEG image: {error}");
        let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
        let decoder = reader.map_err(ImageError::from).and_then(ImageReader::into_decoder);
        let (mut decoder, most) = (decoder.map_err(invalid)?, limits::IMAGE_SIDE);
        let (width, height) = decoder.dimensions();
        if width.max(height) > most {
            return Err(format!("the image is {width}x{height}, over the limit of {most}x{most}"));
        }
        if is_cut_off_jpeg(bytes, height) {
            return Err("the JPEG image is cut off: copy or export it again".to_owned());
        }
        let way_up = decoder.orientation().map_err(invalid)?;
        let mut image = DynamicImage::from_decoder(decoder).map_err(invalid)?;
        image.apply_orientation(way_up);
        let mut pixels = image.into_rgba8();
        for pixel in pixels.pixels_mut() {
            let [red, green, blue, alpha] = pixel.0;
            let color = tiny_skia::ColorU8::from_rgba(red, green, blue, alpha).premultiply();
            pixel.0 = [color.red(), color.green(), color.blue(), alpha];
        }
        let size = UVec2::from(pixels.dimensions()).as_vec2();
        Ok(Self { id: super::new_id(), size, content: Content::Pixels(pixels) })
    }
}

/// A rectangle of a picture, in shares of its width and height.
#[derive(Clone, Copy, PartialEq)]
pub struct Part {
    pub corner: Vec2,
    pub size: Vec2,
}

/// What one call draws of a picture. It is cut out before it is scaled, so the neighbours on a sheet
/// never bleed in.
#[derive(Clone, PartialEq)]
pub struct Sprite {
    pub picture: Arc<Picture>,
    pub part: Part,
    /// Its pixels grow into squares, and are not blended.
    pub is_sharp: bool,
}

impl Sprite {
    pub fn whole(picture: Arc<Picture>) -> Self {
        Self { picture, part: Part { corner: Vec2::ZERO, size: Vec2::ONE }, is_sharp: false }
    }

    fn pixel_size(&self) -> UVec2 {
        let size = (self.part.size * self.picture.size).round().as_uvec2();
        size.clamp(UVec2::ONE, UVec2::splat(limits::IMAGE_SIDE))
    }

    /// The size to rasterise at, for showing it at `wanted`.
    pub fn best_size(&self, wanted: Vec2) -> UVec2 {
        let (own, most) = (self.pixel_size(), UVec2::splat(limits::IMAGE_SIDE));
        let wanted = wanted.round().as_uvec2().clamp(UVec2::ONE, most);
        match self.picture.content {
            Content::Vector(_) => wanted,
            // A whole multiple keeps the squares even at any scale.
            Content::Pixels(_) if self.is_sharp => own * ((wanted + own - 1) / own).min(most / own),
            Content::Pixels(_) => wanted.min(own),
        }
    }

    /// RGBA with premultiplied alpha.
    pub fn rasterize(&self, size: UVec2) -> Vec<u8> {
        let sheet = match &self.picture.content {
            Content::Pixels(pixels) => pixels,
            Content::Vector(drawing) => {
                let blank = || vec![0; size.element_product() as usize * 4];
                return drawing.rasterize(self.part, size).unwrap_or_else(blank);
            }
        };
        let (corner, own) = ((self.part.corner * self.picture.size).round(), self.pixel_size());
        let last = self.picture.size.as_ivec2() - 1;
        let cut_out = |size: UVec2| {
            RgbaImage::from_fn(size.x, size.y, |x, y| {
                let at = corner + (UVec2::new(x, y) * own / size).as_vec2();
                // Past the edge, the last pixel repeats.
                let at = at.as_ivec2().clamp(IVec2::ZERO, last).as_uvec2();
                sheet[(at.x, at.y)]
            })
        };
        if self.is_sharp || size == own {
            return cut_out(size).into_raw();
        }
        imageops::resize(&cut_out(own), size.x, size.y, imageops::Triangle).into_raw()
    }
}
