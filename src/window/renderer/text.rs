use ggez::glam::{Affine2, UVec2, Vec2};

use super::atlas::Key;
use super::batches::Texture;
use super::{Pass, corners, is_upright};
use crate::media::{Face, Font};

/// Larger glyphs are stretched from this size.
const LARGEST_GLYPH: f32 = 400.0;
const SUBPIXELS: f32 = 3.0;

/// Light text on a dark ground looks too bold when it is blended in linear light.
const TEXT_GAMMA: f32 = 1.35;

impl Pass<'_> {
    pub fn text(
        &mut self,
        font: &Font,
        text: &str,
        transform: Affine2,
        scale: f32,
        color: [f32; 4],
    ) {
        let pixels = (font.size * scale).clamp(1.0, LARGEST_GLYPH);
        // Finer steps would only fill the atlas while text grows or shrinks.
        let step = if pixels < 24.0 { 0.25 } else { 1.0 };
        let raster = (pixels / step).round() * step;
        let stretch = (transform.matrix2.x_axis.x - transform.matrix2.y_axis.y).abs();
        let is_crisp = is_upright(transform) && stretch < 1e-4 && pixels < LARGEST_GLYPH;

        let mut pen = Vec2::new(0.0, font.ascent());
        for character in text.chars() {
            let (at, face) = (pen, font.face_for(character));
            pen.x += face.advance(character) * font.size;
            if character.is_whitespace()
                || !self.is_visible(&corners(
                    transform,
                    at - font.size,
                    Vec2::splat(font.size * 2.5),
                ))
            {
                continue;
            }
            let origin = transform.transform_point2(at);
            let (subpixel, placement) = if is_crisp {
                let pixel = Vec2::new(origin.x.floor(), origin.y.round());
                (((origin.x - pixel.x) * SUBPIXELS) as u8, Affine2::from_translation(pixel))
            } else {
                (
                    0,
                    transform
                        * Affine2::from_scale_angle_translation(
                            Vec2::splat(font.size / raster),
                            0.0,
                            at,
                        ),
                )
            };
            let key = Key::Glyph {
                face: face.id,
                character,
                quarter_pixels: (raster * 4.0) as u32,
                subpixel,
            };
            if let Some(slot) = self.slot(key, || {
                rasterize_glyph(face, raster, character, f32::from(subpixel) / SUBPIXELS)
            }) {
                self.quad(
                    Texture { page: slot.page, is_exact: is_crisp },
                    corners(placement, slot.offset, slot.size),
                    slot.uv,
                    color,
                );
            }
        }
    }
}

fn rasterize_glyph(face: &Face, size: f32, character: char, shift: f32) -> (UVec2, Vec2, Vec<u8>) {
    let Some(glyph) = face.outline(character, size, shift) else {
        // A blank is kept too, or it would be tried again in every frame.
        return (UVec2::ONE, Vec2::ZERO, vec![0; 4]);
    };
    let bounds = glyph.px_bounds();
    // A clear border, so that turned text has smooth edges.
    let size = UVec2::new(bounds.width() as u32, bounds.height() as u32) + 2;
    let mut pixels = vec![[0; 4]; size.element_product() as usize];
    glyph.draw(|x, y, coverage| {
        pixels[((y + 1) * size.x + x + 1) as usize] =
            [(coverage.abs().powf(TEXT_GAMMA) * 255.0).round() as u8; 4];
    });
    (size, Vec2::new(bounds.min.x, bounds.min.y) - 1.0, pixels.into_flattened())
}
