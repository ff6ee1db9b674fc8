//! egui's triangles. They are pieces like any others, so a workbench that stands still is not drawn again.

use std::sync::Arc;

use egui::epaint::{ClippedPrimitive, ColorImage, Mesh, Primitive};
use egui::{Context, FullOutput, Rect};
use ggez::glam::{UVec2, Vec2};
use ggez::graphics::Vertex;

use super::Pass;
use super::atlas::Key;
use super::batches::{Piece, Texture};
use super::mesh::Triangles;

/// What the host draws over the game.
#[derive(Clone, Default)]
pub struct Interface {
    /// In points, each with its scissor.
    meshes: Arc<Vec<(Rect, Mesh)>>,
    scale: f32,
    /// egui's one texture, and how often it has changed.
    letters: Arc<ColorImage>,
    version: u64,
}

impl PartialEq for Interface {
    fn eq(&self, other: &Self) -> bool {
        (&self.meshes, self.scale, self.version) == (&other.meshes, other.scale, other.version)
    }
}

impl Interface {
    pub fn follow(&mut self, context: &Context, output: Option<&mut FullOutput>) {
        let Some(output) = output else { return self.meshes = Arc::default() };
        if !output.textures_delta.set.is_empty() {
            (self.letters, self.version) =
                (Arc::new(context.fonts(|fonts| fonts.image())), self.version + 1);
        }
        let primitives =
            context.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point);
        let meshes =
            primitives.into_iter().filter_map(|ClippedPrimitive { clip_rect, primitive }| {
                match primitive {
                    Primitive::Mesh(mesh) => Some((clip_rect, mesh)),
                    Primitive::Callback(_) => None,
                }
            });
        (self.meshes, self.scale) = (Arc::new(meshes.collect()), output.pixels_per_point);
    }
}

impl Pass<'_> {
    pub fn interface(&mut self, interface: &Interface) {
        let Interface { meshes, scale, letters, version } = interface;
        if meshes.is_empty() {
            return;
        }
        let (key, size) =
            (Key::Interface(*version), UVec2::from_array(letters.size.map(|side| side as u32)));
        let slot = self
            .atlas
            .get(key)
            .unwrap_or_else(|| self.atlas.replace_interface(self.gfx, key, size, letters.as_raw()));
        let pixel = |at: egui::Pos2| Vec2::new(at.x, at.y) * *scale;
        for (clip, mesh) in meshes.iter() {
            let scissor = [clip.min, clip.max]
                .map(|corner| pixel(corner).round().clamp(Vec2::ZERO, self.window));
            // A letter is two triangles.
            for corners in mesh.indices.chunks(6) {
                let vertices =
                    corners.iter().map(|index| mesh.vertices[*index as usize]).map(|vertex| {
                        Vertex {
                            position: pixel(vertex.pos).into(),
                            uv: (slot.uv.0
                                + (slot.uv.1 - slot.uv.0) * Vec2::new(vertex.uv.x, vertex.uv.y))
                            .into(),
                            color: vertex.color.to_normalized_gamma_f32(),
                        }
                    });
                let triangles = Triangles {
                    vertices: vertices.collect(),
                    indices: (0..corners.len() as u32).collect(),
                };
                self.pieces.extend(Piece::new(
                    Texture { page: slot.page, is_exact: false },
                    scissor.into(),
                    triangles,
                ));
            }
        }
    }
}
