//! Turns outlines into triangles, in window pixels. Each edge gets a rim one pixel wide that fades
//! out, which smooths it at a fraction of the cost of multisampling.

use ggez::glam::Vec2;
use ggez::graphics::Vertex;
use lyon::math::point;
use lyon::path::Polygon;
use lyon::tessellation::{BuffersBuilder, FillOptions, FillTessellator, FillVertex, VertexBuffers};

use crate::media::rounded_outline;

const CLEAR: [f32; 4] = [0.0; 4];

/// A sharp corner's rim reaches at most this many times its width.
const MITER_LIMIT: f32 = 2.5;

/// Triangles that share a texture.
#[derive(Default)]
pub struct Triangles {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
}

/// A colour, and a place on the texture that is plain white.
#[derive(Clone, Copy)]
pub struct Paint {
    pub color: [f32; 4],
    pub white: Vec2,
}

/// The outline of a rounded rectangle. `scale` is pixels to a unit, which sets how fine it is.
pub fn rectangle(size: Vec2, radius: Vec2, scale: f32) -> Vec<Vec2> {
    let steps = ((radius.max_element() * scale).sqrt() * 1.5).ceil().min(48.0) as u32;
    rounded_outline(size, radius, steps)
}

/// Drops points that repeat, since an edge of no length has no direction.
pub fn distinct(mut points: Vec<Vec2>, closed: bool) -> Vec<Vec2> {
    let is_near = |a: &Vec2, b: &Vec2| a.distance_squared(*b) < 0.01;
    points.dedup_by(|a, b| is_near(a, b));
    if closed && points.len() > 1 && is_near(&points[0], &points[points.len() - 1]) {
        points.pop();
    }
    points
}

/// For each point, the step that moves both of its edges sideways by one pixel.
fn normals(points: &[Vec2], closed: bool) -> Vec<Vec2> {
    let count = points.len();
    let edge = |from: usize| (points[(from + 1) % count] - points[from]).normalize_or_zero().perp();
    let normal = |at: usize| {
        let before = if at > 0 {
            at - 1
        } else if closed {
            count - 1
        } else {
            0
        };
        let after = if at + 1 < count || closed { at } else { before };
        let mean = (edge(before) + edge(after)) / 2.0;
        (mean / mean.length_squared().max(1e-6)).clamp_length_max(MITER_LIMIT)
    };
    (0..count).map(normal).collect()
}

impl Triangles {
    fn next_index(&self) -> u32 {
        self.vertices.len() as u32
    }

    fn vertex(&mut self, at: Vec2, uv: Vec2, color: [f32; 4]) {
        self.vertices.push(Vertex { position: at.into(), uv: uv.into(), color });
    }

    /// The corners go top left, top right, bottom right, bottom left.
    pub fn quad(corners: [Vec2; 4], (from, to): (Vec2, Vec2), color: [f32; 4]) -> Self {
        let mut quad = Self { vertices: Vec::with_capacity(4), indices: vec![0, 1, 2, 0, 2, 3] };
        let uvs = [from, from.with_x(to.x), to, from.with_y(to.y)];
        corners.into_iter().zip(uvs).for_each(|(corner, uv)| quad.vertex(corner, uv, color));
        quad
    }

    pub fn append(&mut self, other: &Self) {
        let first = self.next_index();
        self.vertices.extend_from_slice(&other.vertices);
        self.indices.extend(other.indices.iter().map(|index| first + index));
    }

    /// Lays bands along an outline, between lanes that each have an offset and a colour.
    fn bands(&mut self, points: &[Vec2], closed: bool, lanes: &[(f32, [f32; 4])], white: Vec2) {
        let (first, count, width) = (self.next_index(), points.len() as u32, lanes.len() as u32);
        for (point, normal) in points.iter().zip(normals(points, closed)) {
            for (offset, color) in lanes {
                self.vertex(*point + normal * *offset, white, *color);
            }
        }
        for edge in 0..count - u32::from(!closed) {
            for lane in 0..width - 1 {
                let (a, b) =
                    (first + edge * width + lane, first + (edge + 1) % count * width + lane);
                self.indices.extend([a, a + 1, b + 1, a, b + 1, b]);
            }
        }
    }

    pub fn stroke(&mut self, points: &[Vec2], closed: bool, width: f32, paint: Paint) {
        if points.len() >= 2 {
            // A line under a pixel wide is a fainter line of one pixel.
            let (color, core) =
                (paint.color.map(|part| part * width.min(1.0)), (width - 1.0).max(0.0) / 2.0);
            let lanes = [(-core - 1.0, CLEAR), (-core, color), (core, color), (core + 1.0, CLEAR)];
            self.bands(points, closed, &lanes, paint.white);
        }
    }

    pub fn fill(&mut self, points: &[Vec2], is_convex: bool, paint: Paint) {
        if points.len() < 3 {
            return;
        }
        let (first, count) = (self.next_index(), points.len() as u32);
        let area: f32 =
            points.windows(2).map(|edge| (edge[0] - points[0]).perp_dot(edge[1] - points[0])).sum();
        let inward = 0.5 * area.signum();
        self.bands(points, true, &[(inward, paint.color), (-inward, CLEAR)], paint.white);
        if is_convex {
            self.indices
                .extend((1..count - 1).flat_map(|at| [0, at, at + 1].map(|at| first + at * 2)));
            return;
        }
        let inner = self.vertices[first as usize..].iter().step_by(2);
        let inner: Vec<_> =
            inner.map(|vertex| point(vertex.position[0], vertex.position[1])).collect();
        let mut filled = VertexBuffers::<Vec2, u32>::new();
        let mut builder = BuffersBuilder::new(&mut filled, |vertex: FillVertex| {
            Vec2::from(vertex.position().to_array())
        });
        let polygon = Polygon { points: &inner, closed: true };
        if FillTessellator::new()
            .tessellate_polygon(polygon, &FillOptions::default(), &mut builder)
            .is_ok()
        {
            let first = self.next_index();
            filled.vertices.into_iter().for_each(|at| self.vertex(at, paint.white, paint.color));
            self.indices.extend(filled.indices.iter().map(|index| first + index));
        }
    }
}
