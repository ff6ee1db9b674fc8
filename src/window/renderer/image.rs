use ggez::glam::{Affine2, Vec2};

use super::atlas::Key;
use super::batches::Texture;
use super::{Pass, corners, is_upright};
use crate::media::{Part, Sprite};

/// An image is rasterised at its exact size once it has kept that size for this many frames.
/// Until then it is scaled from the next size up, so that an animation does not fill the atlas.
const FRAMES_TO_BE_STEADY: u32 = 3;

impl Pass<'_> {
    pub fn image(&mut self, sprite: &Sprite, extent: Vec2, transform: Affine2, color: [f32; 4]) {
        let mut quad = corners(transform, Vec2::ZERO, extent);
        if !self.is_visible(&quad) {
            return;
        }
        let wanted = Vec2::new(quad[0].distance(quad[1]), quad[0].distance(quad[3])).max(Vec2::ONE);
        let Part { corner, size } = sprite.part;
        let part = [corner.x, corner.y, size.x, size.y].map(f32::to_bits);
        let (id, is_sharp) = (sprite.picture.id, sprite.is_sharp);
        let key = |size| Key::Picture { id, part, is_sharp, size };
        let mut size = sprite.best_size(wanted);
        if !is_sharp && self.atlas.get(key(size)).is_none() {
            let streak = self.old_streaks.get(&key(size)).map_or(1, |streak| streak + 1);
            self.streaks.insert(key(size), streak);
            if streak < FRAMES_TO_BE_STEADY {
                self.is_final = false;
                size =
                    sprite.best_size(wanted.map(|side| ((side.log2() * 2.0).ceil() / 2.0).exp2()));
            }
        }
        let Some(slot) = self.slot(key(size), || (size, Vec2::ZERO, sprite.rasterize(size))) else {
            return;
        };
        // One texel to one pixel is what makes it sharp.
        let is_exact = is_upright(transform) && slot.size == wanted.round();
        if is_exact {
            let corner = (quad[0].midpoint(quad[2]) - slot.size / 2.0).round();
            quad = corners(Affine2::IDENTITY, corner, slot.size);
        }
        self.quad(Texture { page: slot.page, is_exact }, quad, slot.uv, color);
    }
}
