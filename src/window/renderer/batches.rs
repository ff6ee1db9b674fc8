//! A frame's triangles, and how those that have changed get to the GPU.

use std::hash::{Hash, Hasher};

use ggez::glam::Vec2;
use ggez::graphics::{Canvas, DrawParam, GraphicsContext, Mesh, MeshData, Sampler};
use rustc_hash::FxHasher;

use super::atlas::Atlas;
use super::changes::Area;
use super::clipping;
use super::mesh::Triangles;

/// Well under what a GPU buffer may hold.
const VERTICES_IN_A_BATCH: usize = 1 << 20;

/// Pieces that agree in this share a batch.
#[derive(Clone, Copy, PartialEq, Hash)]
pub struct Texture {
    pub page: usize,
    /// Each pixel lies on one texel, so the costly blending of four is not needed.
    pub is_exact: bool,
}

/// One image, glyph or outline.
pub struct Piece {
    texture: Texture,
    triangles: Triangles,
    /// In whole pixels, and within its scissor.
    pub bounds: Area,
}

fn overlap(a: Area, b: Area) -> Option<Area> {
    Some((a.0.max(b.0), a.1.min(b.1))).filter(|(from, to)| from.cmplt(*to).all())
}

impl Piece {
    /// None if nothing of it can be seen.
    pub fn new(texture: Texture, scissor: Area, triangles: Triangles) -> Option<Self> {
        let points = triangles.vertices.iter().map(|vertex| Vec2::from(vertex.position));
        let bounds =
            points.fold((Vec2::MAX, Vec2::MIN), |(from, to), at| (from.min(at), to.max(at)));
        let bounds = overlap((bounds.0.floor(), bounds.1.ceil()), scissor)?;
        Some(Self { texture, triangles, bounds })
    }

    /// Equal for two that look the same.
    pub fn hash(&self) -> u64 {
        let mut hasher = FxHasher::default();
        let numbers = self.triangles.vertices.iter().flat_map(|vertex| {
            vertex.position.iter().chain(&vertex.uv).chain(&vertex.color).copied()
        });
        let bounds = [self.bounds.0, self.bounds.1].into_iter().flat_map(|at| at.to_array());
        numbers.chain(bounds).for_each(|number| number.to_bits().hash(&mut hasher));
        self.texture.hash(&mut hasher);
        hasher.finish()
    }
}

/// Draws all that the pieces have within some areas.
pub fn draw(
    gfx: &GraphicsContext,
    canvas: &mut Canvas,
    atlas: &Atlas,
    pieces: &[Piece],
    areas: &[Area],
) {
    let mut batches: Vec<(Texture, Triangles)> = Vec::new();
    for piece in pieces {
        for area in areas.iter().filter_map(|area| overlap(piece.bounds, *area)) {
            let has_room = |(texture, batch): &(Texture, Triangles)| {
                *texture == piece.texture && batch.vertices.len() < VERTICES_IN_A_BATCH
            };
            if !batches.last().is_some_and(has_room) {
                batches.push((piece.texture, Triangles::default()));
            }
            let (_, batch) = batches.last_mut().expect("one was just added");
            clipping::add_within(area, &piece.triangles, batch);
        }
    }
    for (texture, batch) in batches.iter().filter(|(_, batch)| !batch.indices.is_empty()) {
        let mesh = MeshData { vertices: &batch.vertices, indices: &batch.indices };
        canvas.set_sampler(match texture.is_exact {
            true => Sampler::nearest_clamp(),
            false => Sampler::linear_clamp(),
        });
        let page = atlas.page(texture.page);
        canvas.draw_textured_mesh(Mesh::from_data(gfx, mesh), page, DrawParam::default());
    }
}
