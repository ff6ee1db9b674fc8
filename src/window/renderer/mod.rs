//! Draws lists of commands. All of it is triangles on the atlas, so only a new page or scissor
//! starts a new batch.

mod atlas;
mod image;
mod mesh;
mod text;

use std::time::{Duration, Instant};

use ggez::GameResult;
use ggez::glam::{Affine2, UVec2, Vec2};
use ggez::graphics::{
    BlendMode, Canvas, Color, DrawParam, GraphicsContext, LinearColor, Mesh, MeshData, Rect,
};
use rustc_hash::FxHashMap;

use crate::media::{Brush, Command, DrawList, Shape, Viewport};
use atlas::{Atlas, Key, Slot};
use mesh::{Paint, Triangles};

/// What can't be rasterised in this time waits for the next frame.
const RASTER_TIME: Duration = Duration::from_millis(200);

/// Well under what a GPU buffer may hold.
const VERTICES_IN_A_BATCH: usize = 1 << 20;

struct Batch {
    page: usize,
    scissor: Rect,
    triangles: Triangles,
}

#[derive(Default)]
pub struct Renderer {
    atlas: Atlas,
    /// For how many frames in a row each image has been wanted at each size.
    streaks: FxHashMap<Key, u32>,
}

/// The making of one frame's batches.
struct Pass<'a> {
    gfx: &'a GraphicsContext,
    atlas: &'a mut Atlas,
    old_streaks: &'a FxHashMap<Key, u32>,
    streaks: FxHashMap<Key, u32>,
    window: Vec2,
    scissor: Rect,
    batches: Vec<Batch>,
    deadline: Instant,
    is_final: bool,
}

impl Renderer {
    /// Shows the lists, the first at the back, each fitted into a size at the window's top left.
    /// False if drawing them again would look better.
    pub fn present(
        &mut self,
        gfx: &mut GraphicsContext,
        lists: &[(DrawList, Vec2)],
    ) -> GameResult<bool> {
        if self.atlas.is_full() {
            self.atlas = Atlas::default();
        }
        gfx.begin_frame()?;
        let window = UVec2::new(gfx.frame().width(), gfx.frame().height()).as_vec2();
        let mut pass = Pass {
            gfx,
            atlas: &mut self.atlas,
            old_streaks: &self.streaks,
            streaks: FxHashMap::default(),
            window,
            scissor: Rect::zero(),
            batches: Vec::new(),
            deadline: Instant::now() + RASTER_TIME,
            is_final: true,
        };
        for (list, area) in lists {
            let view = Viewport::fit(list.dimensions, *area).to_window();
            list.commands.iter().for_each(|command| pass.add(command, view));
        }
        let Pass { batches, streaks, is_final, .. } = pass;
        self.streaks = streaks;

        let mut canvas = Canvas::from_frame(gfx, Color::from(lists[0].0.background));
        canvas.set_blend_mode(BlendMode::PREMULTIPLIED);
        for Batch { page, scissor, triangles } in
            batches.iter().filter(|batch| !batch.triangles.indices.is_empty())
        {
            let mesh = Mesh::from_data(
                gfx,
                MeshData { vertices: &triangles.vertices, indices: &triangles.indices },
            );
            canvas.set_scissor_rect(*scissor)?;
            canvas.draw_textured_mesh(mesh, self.atlas.page(*page), DrawParam::default());
        }
        canvas.finish(gfx)?;
        gfx.end_frame()?;
        Ok(is_final)
    }
}

/// Linear and premultiplied. With no alpha left, that blend adds.
fn vertex_color(brush: &Brush) -> [f32; 4] {
    let LinearColor { r, g, b, a } = Color::from(brush.color).into();
    [r * a, g * a, b * a, if brush.additive { 0.0 } else { a }]
}

fn corners(transform: Affine2, corner: Vec2, size: Vec2) -> [Vec2; 4] {
    [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y]
        .map(|unit| transform.transform_point2(corner + unit * size))
}

fn is_upright(transform: Affine2) -> bool {
    let (x, y) = (transform.matrix2.x_axis, transform.matrix2.y_axis);
    x.y == 0.0 && y.x == 0.0 && x.x > 0.0 && y.y > 0.0
}

impl Pass<'_> {
    fn add(&mut self, command: &Command, view: Affine2) {
        let clip = |corner| view.transform_point2(corner).round().clamp(Vec2::ZERO, self.window);
        let (from, to) = command
            .brush
            .scissor
            .map_or((Vec2::ZERO, self.window), |(from, to)| (clip(from), clip(to)));
        let transform = view * command.transform;
        let scale = transform.matrix2.determinant().abs().sqrt();
        if from.cmpge(to).any() || command.brush.color[3] == 0.0 || !scale.is_normal() {
            return;
        }
        self.scissor = Rect::new(from.x, from.y, to.x - from.x, to.y - from.y);
        let color = vertex_color(&command.brush);
        let (points, closed, stroke) = match &command.shape {
            Shape::Image { sprite, size } => return self.image(sprite, *size, transform, color),
            Shape::Text { font, text } => return self.text(font, text, transform, scale, color),
            Shape::Rectangle { size, radius, stroke } => {
                (mesh::rectangle(*size, *radius, scale), true, stroke)
            }
            Shape::Path { points, closed, stroke } => (points.clone(), *closed, stroke),
        };
        let points = mesh::distinct(
            points.into_iter().map(|point| transform.transform_point2(point)).collect(),
            closed,
        );
        let white = self.atlas.get(Key::White);
        let white = white.unwrap_or_else(|| {
            self.atlas.insert(self.gfx, Key::White, UVec2::ONE, Vec2::ZERO, &[255; 4])
        });
        let paint = Paint { color, white: white.uv.0.midpoint(white.uv.1) };
        match stroke {
            Some(width) => self.triangles(white.page).stroke(&points, closed, width * scale, paint),
            None if matches!(command.shape, Shape::Rectangle { .. }) => {
                self.triangles(white.page).fill(&points, true, paint)
            }
            // A polygon that crosses itself many times is slow to cut into triangles.
            None if Instant::now() > self.deadline => self.is_final = false,
            None => self.triangles(white.page).fill(&points, false, paint),
        }
    }

    fn triangles(&mut self, page: usize) -> &mut Triangles {
        let fits = |batch: &Batch| {
            batch.page == page
                && batch.scissor == self.scissor
                && batch.triangles.vertices.len() < VERTICES_IN_A_BATCH
        };
        if !self.batches.last().is_some_and(fits) {
            self.batches.push(Batch {
                page,
                scissor: self.scissor,
                triangles: Triangles::default(),
            });
        }
        &mut self.batches.last_mut().expect("one was just added").triangles
    }

    fn is_visible(&self, corners: &[Vec2; 4]) -> bool {
        let (least, most) = corners
            .iter()
            .fold((Vec2::MAX, Vec2::MIN), |(least, most), at| (least.min(*at), most.max(*at)));
        most.cmpgt(Vec2::ZERO).all() && least.cmplt(self.window).all()
    }

    /// `rasterize` gives the size, the offset and the pixels.
    fn slot(
        &mut self,
        key: Key,
        rasterize: impl FnOnce() -> (UVec2, Vec2, Vec<u8>),
    ) -> Option<Slot> {
        self.atlas.get(key).or_else(|| {
            if Instant::now() > self.deadline || self.atlas.is_full() {
                self.is_final = false;
                return None;
            }
            let (size, offset, pixels) = rasterize();
            Some(self.atlas.insert(self.gfx, key, size, offset, &pixels))
        })
    }
}
