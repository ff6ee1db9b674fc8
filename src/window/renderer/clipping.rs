//! Cuts triangles down to an area. The GPU's scissor would take a batch for each area.

use ggez::glam::{Vec2, Vec4};
use ggez::graphics::Vertex;

use super::changes::Area;
use super::mesh::Triangles;

pub fn add_within((from, to): Area, triangles: &Triangles, batch: &mut Triangles) {
    let is_inside = |vertex: &Vertex| {
        let at = Vec2::from(vertex.position);
        at.cmpge(from).all() && at.cmple(to).all()
    };
    if triangles.vertices.iter().all(is_inside) {
        return batch.append(triangles);
    }
    let (mut outline, mut spare) = (Vec::new(), Vec::new());
    for corners in triangles.indices.chunks(3) {
        outline.clear();
        outline.extend(corners.iter().map(|index| triangles.vertices[*index as usize]));
        for edge in [(0, from.x, 1.0), (1, from.y, 1.0), (0, to.x, -1.0), (1, to.y, -1.0)] {
            cut(&outline, edge, &mut spare);
            std::mem::swap(&mut outline, &mut spare);
        }
        let first = batch.vertices.len() as u32;
        batch.vertices.extend_from_slice(&outline);
        batch
            .indices
            .extend((2..outline.len() as u32).flat_map(|at| [first, first + at - 1, first + at]));
    }
}

/// Keeps what lies on one side of a line across an axis.
fn cut(outline: &[Vertex], (axis, line, side): (usize, f32, f32), kept: &mut Vec<Vertex>) {
    let depth = |vertex: &Vertex| (vertex.position[axis] - line) * side;
    kept.clear();
    for (a, b) in outline.iter().zip(outline.iter().cycle().skip(1)) {
        kept.extend((depth(a) >= 0.0).then_some(a));
        // Always from the inside, so that two triangles cut the edge that they share alike.
        let (inner, outer) = if depth(a) > depth(b) { (a, b) } else { (b, a) };
        if depth(inner) > 0.0 && depth(outer) < 0.0 {
            let share = depth(inner) / (depth(inner) - depth(outer));
            let between = |a: [f32; 2], b: [f32; 2]| Vec2::from(a).lerp(b.into(), share).into();
            let mut position: [f32; 2] = between(inner.position, outer.position);
            position[axis] = line;
            let color = Vec4::from(inner.color).lerp(outer.color.into(), share).into();
            kept.push(Vertex { position, uv: between(inner.uv, outer.uv), color });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_kept_fills_the_area_and_has_its_own_part_of_the_texture() {
        let corners = [[0.0, 0.0], [10.0, 0.0], [10.0, 10.0], [0.0, 10.0]].map(Vec2::from);
        let quad = Triangles::quad(corners, (Vec2::ZERO, Vec2::ONE), [1.0; 4]);
        let mut kept = Triangles::default();
        add_within((Vec2::new(2.0, 3.0), Vec2::new(7.0, 12.0)), &quad, &mut kept);
        let at = |index: u32| Vec2::from(kept.vertices[index as usize].position);
        let area_of = |corners: &[u32]| {
            (at(corners[1]) - at(corners[0])).perp_dot(at(corners[2]) - at(corners[0])) / 2.0
        };
        assert!((kept.indices.chunks(3).map(area_of).sum::<f32>() - 35.0).abs() < 1e-4);
        for Vertex { position, uv, .. } in kept.vertices {
            assert!((Vec2::from(uv) * 10.0).abs_diff_eq(position.into(), 1e-4));
        }
    }
}
