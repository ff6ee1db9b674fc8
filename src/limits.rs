//! What scripts and files may not exceed. docs/sandbox.md lists these for modders.

use std::time::Duration;

pub const MEGABYTE: usize = 1 << 20;

pub const SCRIPT_BYTES: usize = 2 * MEGABYTE;
pub const SVG_BYTES: usize = 2 * MEGABYTE;
pub const ASSET_BYTES: usize = 32 * MEGABYTE;
pub const FOLDER_BYTES: usize = 256 * MEGABYTE;
pub const FOLDER_ENTRIES: usize = 10_000;

pub const IMAGE_SIDE: u32 = 4096;
/// For all the images and sounds that a game has loaded.
pub const DECODED_BYTES: usize = 512 * MEGABYTE;
/// For drawing one SVG at one size.
pub const SVG_TIME: Duration = Duration::from_secs(3);

/// For one call from the host into Lua: a load, an update or a draw.
pub const CALL_TIME: Duration = Duration::from_secs(1);
/// For a mode's `makeLevel`.
pub const MAKING_TIME: Duration = Duration::from_secs(60);
pub const LUA_MEMORY: usize = 128 * MEGABYTE;

/// Coordinates, sizes, seconds and the like.
pub const MAGNITUDE: f64 = 1e6;
pub const DRAW_CALLS: usize = 50_000;
/// Characters and points in one frame.
pub const DRAW_DETAIL: usize = 200_000;
pub const POLYGON_POINTS: usize = 500;
pub const TEXT_BYTES: usize = 20_000;
pub const FONT_SIZE: f32 = 1000.0;
pub const TRANSFORM_DEPTH: usize = 64;

pub const TIMERS: usize = 10_000;
pub const TWEENED_FIELDS: usize = 100_000;
pub const SHORTEST_INTERVAL: f64 = 0.001;

/// For one stored value, and for all of a save.
pub const STORAGE_BYTES: usize = 8 * MEGABYTE;
pub const SAVE_BYTES: usize = 32 * MEGABYTE;
pub const STORAGE_DEPTH: usize = 32;

pub const CHECKPOINT_TABLES: usize = 100_000;
pub const CHECKPOINT_DEPTH: usize = 2_000;
pub const REWIND_MOVES: usize = 500;
pub const REWIND_BYTES: usize = 256 * MEGABYTE;
/// For the games as they were before the edits since the last move.
pub const UNDO_BYTES: usize = 32 * MEGABYTE;

pub const REPLAY_BYTES: usize = 16 * MEGABYTE;
/// Over four hours, at 60 a second.
pub const REPLAY_FRAMES: usize = 1_000_000;
/// For a file in the workbench.
pub const EDITED_BYTES: usize = 256 << 10;
