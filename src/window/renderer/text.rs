use ggez::glam::{Affine2, UVec2, Vec2};

use super::atlas::Key;
use super::batches::Texture;
use super::{Pass, corners, is_upright};
use crate::media::{Font, Glyph};

/// Larger glyphs are stretched from this size.
const LARGEST_GLYPH: f32 = 400.0;
const SUBPIXELS: f32 = 3.0;
const DARKEST_TINT: f32 = 0.15;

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

        // Black stays black, so that an emoji's shadow is one.
        let is_black = color[..3].iter().all(|part| *part <= DARKEST_TINT * color[3]);
        let untinted = if is_black || color[3] == 0.0 { color } else { [color[3]; 4] };

        for glyph in &font.line(text).glyphs {
            let at = Vec2::new(0.0, font.ascent()) + glyph.at * font.size;
            if !self.is_visible(&corners(transform, at - font.size, Vec2::splat(font.size * 2.5))) {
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
                face: glyph.face.id,
                glyph: glyph.id,
                quarter_pixels: (raster * 4.0) as u32,
                subpixel,
            };
            if let Some(slot) = self
                .slot(key, || rasterize_glyph(glyph, raster, f32::from(subpixel) / SUBPIXELS))
                .filter(|slot| slot.size != Vec2::ONE)
            {
                self.quad(
                    Texture { page: slot.page, is_exact: is_crisp },
                    corners(placement, slot.offset, slot.size),
                    slot.uv,
                    if glyph.has_colors { untinted } else { color },
                );
            }
        }
    }
}

fn rasterize_glyph(glyph: &Glyph, size: f32, shift: f32) -> (UVec2, Vec2, Vec<u8>) {
    let Some(image) = glyph.face.draw(glyph.id, size, shift) else {
        // A blank is kept too, or it would be tried again in every frame.
        return (UVec2::ONE, Vec2::ZERO, vec![0; 4]);
    };
    // A clear border, so that turned text has smooth edges.
    let size = image.size + 2;
    let mut pixels = vec![[0; 4]; size.element_product() as usize];
    let rows = image.pixels.chunks_exact(image.size.x as usize);
    for (padded, row) in pixels.chunks_exact_mut(size.x as usize).skip(1).zip(rows) {
        padded[1..=row.len()].copy_from_slice(row);
    }
    (size, image.offset - 1.0, pixels.into_flattened())
}
