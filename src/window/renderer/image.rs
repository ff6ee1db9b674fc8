use ggez::glam::{Affine2, Vec2};

use super::atlas::Key;
use super::{Pass, corners, is_upright};
use crate::media::Picture;

/// An image is rasterised at its exact size once it has kept that size for this many frames.
/// Until then it is scaled from the next size up, so that an animation does not fill the atlas.
const FRAMES_TO_BE_STEADY: u32 = 3;

impl Pass<'_> {
    pub fn image(&mut self, picture: &Picture, transform: Affine2, color: [f32; 4]) {
        let mut quad = corners(transform, Vec2::ZERO, picture.size);
        if !self.is_visible(&quad) {
            return;
        }
        let wanted = Vec2::new(quad[0].distance(quad[1]), quad[0].distance(quad[3])).max(Vec2::ONE);
        let key = |size| Key::Picture { id: picture.id, size };
        let fit = |size: Vec2| size.round().as_uvec2().min(picture.finest_size());
        let mut size = fit(wanted);
        if self.atlas.get(key(size)).is_none() {
            let streak = self.old_streaks.get(&key(size)).map_or(1, |streak| streak + 1);
            self.streaks.insert(key(size), streak);
            if streak < FRAMES_TO_BE_STEADY {
                self.is_final = false;
                size = fit(wanted.map(|side| ((side.log2() * 2.0).ceil() / 2.0).exp2()));
            }
        }
        let Some(slot) = self.slot(key(size), || Some((size, Vec2::ZERO, picture.rasterize(size))))
        else {
            return;
        };
        // One texel to one pixel is what makes it sharp.
        if is_upright(transform) && slot.size == wanted.round() {
            let corner = (quad[0].midpoint(quad[2]) - slot.size / 2.0).round();
            quad = corners(Affine2::IDENTITY, corner, slot.size);
        }
        self.triangles(slot.page).quad(quad, slot.uv, color);
    }
}
