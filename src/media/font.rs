use std::sync::LazyLock;

use ab_glyph::{Font as _, FontRef, GlyphId};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Style {
    Regular,
    Bold,
    Mono,
}

struct Face {
    outlines: FontRef<'static>,
    units_per_em: f32,
    /// Looking a character up in the font costs more than the rest of laying it out.
    ascii: Vec<(GlyphId, f32)>,
}

impl Face {
    fn new(data: &'static [u8]) -> Self {
        let outlines = FontRef::try_from_slice(data).expect("the built-in fonts are valid");
        let units_per_em = outlines.units_per_em().expect("the built-in fonts have an em size");
        let mut face = Self { outlines, units_per_em, ascii: Vec::new() };
        face.ascii = ('\0'..='\x7f').map(|character| face.glyph(character)).collect();
        face
    }

    /// The glyph, and its advance in ems.
    fn glyph(&self, character: char) -> (GlyphId, f32) {
        self.ascii.get(character as usize).copied().unwrap_or_else(|| {
            let id = self.outlines.glyph_id(if character.is_control() { ' ' } else { character });
            (id, self.outlines.h_advance_unscaled(id) / self.units_per_em)
        })
    }
}

/// One for each `Style`, then the one that has the arrows, stars and scripts that they lack.
static FACES: LazyLock<[Face; 4]> = LazyLock::new(|| {
    let (mono, fallback) = (dejavu::sans_mono::regular(), dejavu::sans::regular());
    [notosans::REGULAR_TTF, notosans::BOLD_TTF, mono, fallback].map(Face::new)
});

#[derive(Clone, Copy, PartialEq)]
pub struct Font {
    pub style: Style,
    /// The size of an em.
    pub size: f32,
}

impl Font {
    fn face(self) -> &'static Face {
        &FACES[self.style as usize]
    }

    fn face_for(self, character: char) -> &'static Face {
        let is_missing = self.face().glyph(character).0 == GlyphId(0);
        if is_missing { &FACES[3] } else { self.face() }
    }

    pub fn advance(self, character: char) -> f32 {
        self.face_for(character).glyph(character).1 * self.size
    }

    /// From the top of a line to its baseline.
    pub fn ascent(self) -> f32 {
        self.face().outlines.ascent_unscaled() / self.face().units_per_em * self.size
    }

    pub fn height(self) -> f32 {
        self.face().outlines.height_unscaled() / self.face().units_per_em * self.size
    }

    pub fn width(self, line: &str) -> f32 {
        line.chars().map(|character| self.advance(character)).sum()
    }

    /// The outline of a character whose baseline starts at `x`, 0. None if it is blank.
    pub fn outline(self, character: char, x: f32) -> Option<ab_glyph::OutlinedGlyph> {
        let face = self.face_for(character);
        let scale = face.outlines.height_unscaled() / face.units_per_em * self.size;
        face.outlines
            .outline_glyph(face.glyph(character).0.with_scale_and_position(scale, (x, 0.0)))
    }

    /// Breaks text at line ends, at spaces, and inside any word that is wider than `limit`.
    pub fn wrap(self, text: &str, limit: f32) -> Vec<&str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            while let Some(end) = self.break_point(rest, limit) {
                lines.push(rest[..end].trim_end());
                rest = rest[end..].trim_start();
            }
            lines.push(rest);
        }
        lines
    }

    fn break_point(self, line: &str, limit: f32) -> Option<usize> {
        let (mut width, mut last_space) = (0.0, None);
        for (at, character) in line.char_indices() {
            width += self.advance(character);
            if character == ' ' {
                last_space = Some(at + 1);
            } else if width > limit + 0.01 && at > 0 {
                return last_space.or(Some(at));
            }
        }
        None
    }
}
