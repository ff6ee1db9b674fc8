//! Images, sounds, text and draw lists as plain data, with no device behind them.

mod drawlist;
mod font;
mod picture;
mod sound;
mod svg;

pub use drawlist::{Brush, Command, DrawList, Shape, Viewport};
pub use font::{Font, Style};
pub use picture::Picture;
pub use sound::Sound;
