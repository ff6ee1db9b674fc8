//! Fonts. cosmic-text shapes and wraps text, and takes each letter from the first face that has it.

mod face;
mod installed;
mod typesetter;

use std::sync::Arc;

pub use face::{Face, Style};
pub use installed::Installed;
use typesetter::Typesetter;
pub use typesetter::{Glyph, Line};

/// A face at a size.
#[derive(Clone)]
pub struct Font {
    pub face: Arc<Face>,
    /// The size of an em.
    pub size: f32,
    typesetter: Arc<Typesetter>,
}

impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && Arc::ptr_eq(&self.typesetter, &other.typesetter)
    }
}

impl Font {
    /// `spares` are the fonts of the game and the mods, for letters that are not built in.
    pub fn new(face: Arc<Face>, size: f32, spares: &[Arc<Face>]) -> Self {
        Self { typesetter: Typesetter::shared(&face, spares), face, size }
    }

    pub fn built_in(style: Style, size: f32) -> Self {
        Self::new(Face::of(style).clone(), size, &[])
    }

    /// Whether this text would set off the one search for the system's fonts.
    pub fn would_search_for(&self, text: &str) -> bool {
        !Installed::are_listed() && self.typesetter.wants_more_for(text)
    }

    /// The system's fonts that it uses, once it has those that this text needs.
    pub fn installed_for(&self, text: &str) -> Vec<&'static Installed> {
        self.typesetter.installed_for(text)
    }

    /// Whether some font here has each of these letters.
    pub fn can_draw(&self, text: &str) -> bool {
        self.line(text).glyphs.iter().all(|glyph| glyph.id != 0)
    }

    /// From the top of a line to its baseline.
    pub fn ascent(&self) -> f32 {
        self.face.ascent * self.size
    }

    pub fn height(&self) -> f32 {
        self.face.height * self.size
    }

    pub fn line(&self, text: &str) -> Arc<Line> {
        self.typesetter.line(text)
    }

    pub fn width(&self, line: &str) -> f32 {
        self.line(line).width * self.size
    }

    /// Breaks text at line ends, where Unicode allows, and inside any word that is wider than `limit`.
    pub fn wrap<'a>(&self, text: &'a str, limit: Option<f32>) -> Vec<&'a str> {
        let Some(limit) = limit else { return text.lines().collect() };
        // Text that was measured to fit must fit, whatever the rounding.
        let ems = (limit.max(0.0) + 0.01) / self.size;
        text.lines().flat_map(|line| self.line(line).wrap(line, ems)).collect()
    }
}
