//! A face at a size: measures text, and breaks it into lines.

use std::sync::{Arc, LazyLock};

use super::system_fonts::SYSTEM_FACES;
use super::{Face, Style};

/// From here on come the scripts that are written without spaces.
pub const FIRST_IDEOGRAPH: char = '\u{2e80}';

#[derive(Clone, PartialEq)]
pub struct Font {
    pub face: Arc<Face>,
    /// The size of an em.
    pub size: f32,
    /// The fonts of the game and the mods, for letters that are not built in.
    pub spares: Arc<[Arc<Face>]>,
}

impl Font {
    pub fn built_in(style: Style, size: f32) -> Self {
        Self { face: Face::of(style).clone(), size, spares: Arc::default() }
    }

    fn own_face_for(&self, character: char) -> Option<&Arc<Face>> {
        let mut faces = [&self.face, Face::symbols()].into_iter().chain(&*self.spares);
        faces.find(|face| face.has(character))
    }

    pub fn face_for(&self, character: char) -> &Face {
        let of_the_system = || SYSTEM_FACES.iter().find(|face| face.has(character));
        self.own_face_for(character).or_else(of_the_system).unwrap_or(Face::symbols())
    }

    /// Whether this text would set off the one search of the system's fonts.
    pub fn would_search_for(&self, text: &str) -> bool {
        LazyLock::get(&SYSTEM_FACES).is_none()
            && text.chars().any(|character| self.own_face_for(character).is_none())
    }

    pub fn search_system() {
        LazyLock::force(&SYSTEM_FACES);
    }

    /// From the top of a line to its baseline.
    pub fn ascent(&self) -> f32 {
        self.face.ascent() * self.size
    }

    pub fn height(&self) -> f32 {
        self.face.height() * self.size
    }

    fn advance(&self, character: char) -> f32 {
        self.face_for(character).advance(character) * self.size
    }

    pub fn width(&self, line: &str) -> f32 {
        line.chars().map(|character| self.advance(character)).sum()
    }

    /// Breaks text at line ends, at spaces, between ideographs, and inside any word that is wider
    /// than `limit`.
    pub fn wrap<'a>(&self, text: &'a str, limit: f32) -> Vec<&'a str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            while let Some(overflow) = self.overflow(rest, limit) {
                let end = last_break(rest, overflow);
                lines.push(rest[..end].trim_end());
                rest = rest[end..].trim_start();
            }
            lines.push(rest);
        }
        lines
    }

    /// Where the first character is that does not fit.
    fn overflow(&self, line: &str, limit: f32) -> Option<usize> {
        let mut width = 0.0;
        line.char_indices().find_map(|(at, character)| {
            width += self.advance(character);
            (width > limit + 0.01 && at > 0 && character != ' ').then_some(at)
        })
    }
}

/// The last place up to `overflow` where a new line may start. By Unicode's rules, that is never at a
/// full stop or a closing bracket, and never after an opening one.
fn last_break(line: &str, overflow: usize) -> usize {
    let is_by_an_ideograph = |at: &usize| {
        let neighbours = [line[..*at].chars().next_back(), line[*at..].chars().next()];
        neighbours.into_iter().flatten().any(|character| character >= FIRST_IDEOGRAPH)
    };
    let seen = &line[..line.ceil_char_boundary(overflow + 1)];
    let breaks = unicode_linebreak::linebreaks(seen).map(|(at, _)| at);
    let between = breaks.filter(|at| *at <= overflow).filter(is_by_an_ideograph).last();
    let after_space = line[..overflow].rfind(' ').map(|at| at + 1);
    between.max(after_space).unwrap_or(overflow)
}
