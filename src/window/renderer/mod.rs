//! Draws lists of commands, as triangles on the atlas.

mod atlas;
mod batches;
mod changes;
mod clipping;
mod image;
mod interface;
mod mesh;
mod target;
mod text;

use std::time::{Duration, Instant};

use ggez::GameResult;
use ggez::glam::{Affine2, UVec2, Vec2};
use ggez::graphics::{BlendMode, GraphicsContext};
use rustc_hash::FxHashMap;

use super::surface::frame_size;
use crate::media::{Brush, Command, DrawList, Primitive, Viewport};
use atlas::{Atlas, Key, Slot};
use batches::{Piece, Texture};
use changes::{Area, Grid};
pub use interface::Interface;
use mesh::{Paint, Triangles};
use target::Target;

/// What can't be rasterised in this time waits for the next frame.
const RASTER_TIME: Duration = Duration::from_millis(200);

/// All that the window shows.
#[derive(PartialEq)]
pub struct Scene {
    pub game: DrawList,
    /// The game is fitted into this size, at the window's top left.
    pub area: Vec2,
    pub interface: Interface,
}

#[derive(Default)]
pub struct Renderer {
    atlas: Atlas,
    /// For how many frames in a row each image has been wanted at each size.
    streaks: FxHashMap<Key, u32>,
    target: Option<Target>,
    /// Of the last frame, which the target still has.
    grid: Grid,
}

/// The making of one frame's pieces.
struct Pass<'a> {
    gfx: &'a GraphicsContext,
    atlas: &'a mut Atlas,
    old_streaks: &'a FxHashMap<Key, u32>,
    streaks: FxHashMap<Key, u32>,
    window: Vec2,
    scissor: Area,
    pieces: Vec<Piece>,
    deadline: Instant,
    is_final: bool,
}

impl Renderer {
    /// False if drawing it again would look better.
    pub fn paint(&mut self, gfx: &mut GraphicsContext, scene: &Scene) -> GameResult<bool> {
        if self.atlas.is_full() {
            *self = Self::default();
        }
        if self.target.as_ref().map(Target::size) != Some(frame_size(gfx)) {
            (self.target, self.grid) = (Target::new(gfx), Grid::default());
        }
        let Some(target) = &self.target else { return Ok(false) };
        let window = target.size();
        let mut pass = Pass {
            gfx,
            atlas: &mut self.atlas,
            old_streaks: &self.streaks,
            streaks: FxHashMap::default(),
            window: window.as_vec2(),
            scissor: (Vec2::ZERO, window.as_vec2()),
            pieces: Vec::new(),
            deadline: Instant::now() + RASTER_TIME,
            is_final: true,
        };
        let [red, green, blue, _] = scene.game.background;
        let background = [red, green, blue, 1.0];
        pass.fill_window(background);
        let view = Viewport::fit(scene.game.dimensions, scene.area).to_window();
        scene.game.commands.iter().for_each(|command| pass.add(command, view));
        pass.interface(&scene.interface);
        let Pass { pieces, streaks, is_final, .. } = pass;
        let mut grid = Grid::new(window);
        pieces.iter().for_each(|piece| grid.add(piece.bounds, piece.hash()));
        let changes = grid.changes_since(&self.grid);
        (self.streaks, self.grid) = (streaks, grid);

        let mut canvas = target.canvas(gfx, changes.is_none().then_some(background));
        canvas.set_blend_mode(BlendMode::PREMULTIPLIED);
        // A cleared window needs no piece for its background.
        let pieces = &pieces[usize::from(changes.is_none())..];
        let areas = changes.unwrap_or(vec![(Vec2::ZERO, window.as_vec2())]);
        batches::draw(gfx, &mut canvas, &self.atlas, pieces, &areas);
        canvas.finish(gfx)?;
        target.present(gfx)?;
        Ok(is_final)
    }
}

/// Premultiplied. With no alpha left, that blend adds.
fn vertex_color(brush: &Brush) -> [f32; 4] {
    let [r, g, b, a] = brush.color;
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
        self.scissor = (from, to);
        let color = vertex_color(&command.brush);
        let (points, closed, stroke) = match &command.primitive {
            Primitive::Image { sprite, size } => {
                return self.image(sprite, *size, transform, color);
            }
            Primitive::Text { font, text } => {
                return self.text(font, text, transform, scale, color);
            }
            Primitive::Rectangle { size, radius, stroke } => {
                (mesh::rectangle(*size, *radius, scale), true, stroke)
            }
            Primitive::Path { points, closed, stroke } => (points.clone(), *closed, stroke),
        };
        let points = mesh::distinct(
            points.into_iter().map(|point| transform.transform_point2(point)).collect(),
            closed,
        );
        let (texture, white) = self.white();
        let (paint, mut triangles) = (Paint { color, white }, Triangles::default());
        match stroke {
            Some(width) => triangles.stroke(&points, closed, width * scale, paint),
            None if matches!(command.primitive, Primitive::Rectangle { .. }) => {
                triangles.fill(&points, true, paint)
            }
            // A polygon that crosses itself many times is slow to cut into triangles.
            None if Instant::now() > self.deadline => self.is_final = false,
            None => triangles.fill(&points, false, paint),
        }
        self.pieces.extend(Piece::new(texture, self.scissor, triangles));
    }

    /// A place on the atlas that is plain white.
    fn white(&mut self) -> (Texture, Vec2) {
        let slot = self.atlas.get(Key::White).unwrap_or_else(|| {
            self.atlas.insert(self.gfx, Key::White, UVec2::ONE, Vec2::ZERO, &[255; 4])
        });
        (Texture { page: slot.page, is_exact: true }, slot.uv.0.midpoint(slot.uv.1))
    }

    fn fill_window(&mut self, color: [f32; 4]) {
        let (texture, white) = self.white();
        let window = corners(Affine2::IDENTITY, Vec2::ZERO, self.window);
        self.quad(texture, window, (white, white), color);
    }

    fn quad(&mut self, texture: Texture, corners: [Vec2; 4], uv: (Vec2, Vec2), color: [f32; 4]) {
        self.pieces.extend(Piece::new(texture, self.scissor, Triangles::quad(corners, uv, color)));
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
