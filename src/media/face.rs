//! The letters of one font file.

use std::sync::{Arc, LazyLock};

use ab_glyph::{Font as _, FontArc, FontVec, GlyphId, OutlinedGlyph};

/// In ems. A damaged font may have a glyph that no texture could hold.
const LARGEST_GLYPH: f32 = 5.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Regular,
    Bold,
    Mono,
}

pub struct Face {
    pub id: u64,
    outlines: FontArc,
    /// Its place in a collection.
    index: u32,
    units_per_em: f32,
    /// Looking a character up in the font costs more than the rest of laying it out.
    ascii: Vec<(GlyphId, f32)>,
}

impl PartialEq for Face {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// One for each `Style`, then the one that has the arrows, stars and scripts that they lack.
static BUILT_IN: LazyLock<[Arc<Face>; 4]> = LazyLock::new(|| {
    let (mono, symbols) = (dejavu::sans_mono::regular(), dejavu::sans::regular());
    [notosans::REGULAR_TTF, notosans::BOLD_TTF, mono, symbols].map(|data| {
        let face = FontArc::try_from_slice(data).ok().and_then(Face::new);
        Arc::new(face.expect("the built-in fonts are valid"))
    })
});

impl Face {
    fn new(outlines: FontArc) -> Option<Self> {
        let units_per_em = outlines.units_per_em().filter(|_| outlines.height_unscaled() > 0.0)?;
        let mut face =
            Self { id: super::new_id(), outlines, index: 0, units_per_em, ascii: Vec::new() };
        face.ascii = ('\0'..='\x7f').map(|character| face.glyph(character)).collect();
        Some(face)
    }

    /// `index` picks from a collection.
    pub fn parse(bytes: Vec<u8>, index: u32) -> Result<Self, String> {
        let outlines = FontVec::try_from_vec_and_index(bytes, index).ok().map(FontArc::new);
        let face = outlines.and_then(Self::new).ok_or("not a valid TTF or OTF font")?;
        Ok(Self { index, ..face })
    }

    /// What `parse` was given.
    pub fn file(&self) -> (&[u8], u32) {
        (self.outlines.font_data(), self.index)
    }

    pub fn of(style: Style) -> &'static Arc<Self> {
        &BUILT_IN[style as usize]
    }

    pub(super) fn symbols() -> &'static Arc<Self> {
        &BUILT_IN[3]
    }

    /// The glyph, and its advance in ems.
    fn glyph(&self, character: char) -> (GlyphId, f32) {
        self.ascii.get(character as usize).copied().unwrap_or_else(|| {
            let id = self.outlines.glyph_id(if character.is_control() { ' ' } else { character });
            (id, self.outlines.h_advance_unscaled(id) / self.units_per_em)
        })
    }

    pub(super) fn has(&self, character: char) -> bool {
        self.glyph(character).0 != GlyphId(0)
    }

    /// This and the next two are in ems.
    pub fn advance(&self, character: char) -> f32 {
        self.glyph(character).1
    }

    pub(super) fn ascent(&self) -> f32 {
        self.outlines.ascent_unscaled() / self.units_per_em
    }

    pub(super) fn height(&self) -> f32 {
        self.outlines.height_unscaled() / self.units_per_em
    }

    /// The outline of a character whose baseline starts at `x`, 0. None if it is blank.
    pub fn outline(&self, character: char, size: f32, x: f32) -> Option<OutlinedGlyph> {
        let glyph = self.glyph(character).0.with_scale_and_position(self.height() * size, (x, 0.0));
        self.outlines.outline_glyph(glyph).filter(|outline| {
            let bounds = outline.px_bounds();
            bounds.width().max(bounds.height()) <= LARGEST_GLYPH * size + 2.0
        })
    }
}
