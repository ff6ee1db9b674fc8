//! Finds the parts of the window that differ from the last frame. Without a GPU, filling pixels is
//! nearly all that a frame costs, and most of them stay as they were.

use std::hash::BuildHasher;

use ggez::glam::{UVec2, Vec2};
use rustc_hash::FxBuildHasher;

/// The window is cut into at most this many squares each way.
const SQUARES: u32 = 48;

/// Past this share of them, it is quicker to clear the window and draw it all.
const MOST_CHANGED: f32 = 0.7;

/// The top left and bottom right corners, in pixels.
pub type Area = (Vec2, Vec2);

/// For each square, a hash of all that is drawn on it, in order.
#[derive(Default)]
pub struct Grid {
    window: UVec2,
    side: u32,
    columns: u32,
    hashes: Vec<u64>,
}

impl Grid {
    pub fn new(window: UVec2) -> Self {
        let side = window.max_element().div_ceil(SQUARES);
        let (columns, rows) = (window.x.div_ceil(side), window.y.div_ceil(side));
        Self { window, side, columns, hashes: vec![0; (columns * rows) as usize] }
    }

    pub fn add(&mut self, (from, to): Area, hash: u64) {
        let first = from.as_uvec2() / self.side;
        let end = (to.ceil().as_uvec2().min(self.window) + self.side - 1) / self.side;
        for y in first.y..end.y {
            for x in first.x..end.x {
                let square = &mut self.hashes[(y * self.columns + x) as usize];
                *square = FxBuildHasher.hash_one((*square, hash));
            }
        }
    }

    /// Areas that do not overlap. None if the whole window is to be drawn.
    pub fn changes_since(&self, old: &Self) -> Option<Vec<Area>> {
        let changed: Vec<_> = self.hashes.iter().zip(&old.hashes).map(|(a, b)| a != b).collect();
        let count = changed.iter().filter(|has_changed| **has_changed).count();
        if self.window != old.window || count as f32 > MOST_CHANGED * changed.len() as f32 {
            return None;
        }
        let mut blocks: Vec<(UVec2, UVec2)> = Vec::new();
        for (y, row) in (0..).zip(changed.chunks(self.columns as usize)) {
            let mut end = 0;
            for run in row.chunk_by(|a, b| a == b) {
                let from = UVec2::new(end, y);
                end += run.len() as u32;
                let is_just_above = |block: &&mut (UVec2, UVec2)| {
                    block.0.x == from.x && block.1 == UVec2::new(end, y)
                };
                match blocks.iter_mut().rfind(is_just_above) {
                    _ if !run[0] => {}
                    Some(block) => block.1.y += 1,
                    None => blocks.push((from, UVec2::new(end, y + 1))),
                }
            }
        }
        let pixels = |corner: UVec2| (corner * self.side).min(self.window).as_vec2();
        Some(blocks.into_iter().map(|(from, to)| (pixels(from), pixels(to))).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grid(width: u32, marks: &[([f32; 4], u64)]) -> Grid {
        let mut grid = Grid::new(UVec2::new(width, 95));
        for ([left, top, right, bottom], hash) in marks {
            grid.add((Vec2::new(*left, *top), Vec2::new(*right, *bottom)), *hash);
        }
        grid
    }

    #[test]
    fn what_moves_goes_or_changes_its_order_is_drawn_again() {
        let (a, b) = (([5.0, 5.0, 25.0, 20.0], 1), ([21.0, 11.0, 29.0, 19.0], 2));
        let at_the_corner = ([475.0, 91.0, 500.0, 500.0], 3);
        let changes = |marks: &[_]| {
            let areas = grid(480, marks).changes_since(&grid(480, &[a, b])).unwrap();
            areas.iter().map(|(from, to)| [from.x, from.y, to.x, to.y]).collect::<Vec<_>>()
        };
        assert_eq!(changes(&[a, b]), [[0.0; 4]; 0]);
        let (gone, swapped, more) = ([b], [b, a], [a, b, at_the_corner]);
        assert_eq!(changes(&gone), [[0.0, 0.0, 30.0, 20.0]]);
        assert_eq!(changes(&swapped), [[20.0, 10.0, 30.0, 20.0]]);
        assert_eq!(changes(&more), [[470.0, 90.0, 480.0, 95.0]]);
        assert_eq!(grid(479, &[a, b]).changes_since(&grid(480, &[a, b])), None);
    }
}
