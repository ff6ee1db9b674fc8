//! Images, sounds, text and draw lists as plain data, with no device behind them.

mod drawlist;
mod picture;
mod playback;
mod sound;
mod sound_formats;
mod svg;
mod svg_colours;
mod text;

pub use drawlist::{Brush, Command, DrawList, Primitive, Viewport, rounded_outline};
pub use picture::{Part, Picture, Sprite};
pub use playback::Playback;
pub use sound::Sound;
pub use svg::doubt_about_svg;
pub use text::{Face, Font, Glyph, Installed, Style};

/// A number that is never given again, so that a cache can't mistake an edited file for the old one.
fn new_id() -> u64 {
    use std::sync::atomic::{AtomicU64, Ordering};
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}
