//! The letters of one font file.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, LazyLock, Mutex, Weak};

use ggez::glam::{UVec2, Vec2};
use swash::FontRef;
use swash::scale::image::Content;
use swash::scale::{Render, ScaleContext, Source, StrikeWith};
use swash::zeno::Vector;

use super::Typesetter;

/// In ems. A damaged font may have a glyph that no texture could hold.
const LARGEST_GLYPH: f32 = 5.0;

const REGULAR: u16 = 400;
const BOLD: u16 = 700;

pub(super) type Bytes = Arc<dyn AsRef<[u8]> + Send + Sync>;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Regular,
    Bold,
    Mono,
}

pub struct Face {
    pub id: u64,
    pub(super) bytes: Bytes,
    /// Its place in a collection.
    pub(super) index: u32,
    /// What a variable font is drawn at.
    pub(super) weight: u16,
    /// These two are in ems.
    pub(super) ascent: f32,
    pub(super) height: f32,
    /// Its glyphs may have colours of their own, as emoji do.
    pub(super) has_colors: bool,
    /// While one VM uses it, the next finds its text already shaped.
    pub(super) typesetter: Mutex<Weak<Typesetter>>,
}

/// sRGB, with premultiplied alpha.
pub struct GlyphImage {
    pub size: UVec2,
    /// From the glyph's origin to its top left corner.
    pub offset: Vec2,
    pub pixels: Vec<[u8; 4]>,
}

/// One for each `Style`, then the one that has the arrows, stars and scripts that they lack.
static BUILT_IN: LazyLock<[Arc<Face>; 4]> = LazyLock::new(|| {
    let files: [(Bytes, u16); 4] = [
        (Arc::new(without_classes(notosans::REGULAR_TTF)), REGULAR),
        (Arc::new(without_classes(notosans::BOLD_TTF)), BOLD),
        (Arc::new(dejavu::sans_mono::regular()), REGULAR),
        (Arc::new(dejavu::sans::regular()), REGULAR),
    ];
    files.map(|(bytes, weight)| Face::new(bytes, 0, weight).expect("the built-in fonts are valid"))
});

/// This Noto Sans classes the backtick as an accent, which then sits on another letter. With that table
/// under another name, shaping goes by Unicode's classes.
fn without_classes(font: &[u8]) -> Vec<u8> {
    let mut font = font.to_vec();
    let tag = font.windows(4).position(|tag| tag == b"GDEF").expect("it has the table");
    font[tag + 3] = b'X';
    font
}

thread_local! {
    static SCALER: RefCell<ScaleContext> = RefCell::default();
}

impl Face {
    pub(super) fn new(bytes: Bytes, index: u32, weight: u16) -> Option<Arc<Self>> {
        let tables = FontRef::from_index((*bytes).as_ref(), index as usize)?;
        let metrics = tables.metrics(&[]);
        let has_colors = tables.color_strikes().len() + tables.color_palettes().len() > 0;
        let em = f32::from(metrics.units_per_em);
        let (ascent, height) = (metrics.ascent / em, (metrics.ascent + metrics.descent) / em);
        let (id, typesetter) = (crate::media::new_id(), Mutex::default());
        let face = Self { id, bytes, index, weight, ascent, height, has_colors, typesetter };
        (metrics.glyph_count > 0 && height.is_normal() && height > 0.0).then(|| Arc::new(face))
    }

    /// Of a collection, it is the first.
    pub fn parse(bytes: Vec<u8>) -> Result<Arc<Self>, String> {
        Self::new(Arc::new(bytes), 0, REGULAR).ok_or("not a valid TTF or OTF font".to_owned())
    }

    pub fn of(style: Style) -> &'static Arc<Self> {
        &BUILT_IN[style as usize]
    }

    pub(super) fn symbols() -> &'static Arc<Self> {
        &BUILT_IN[3]
    }

    pub fn file(&self) -> &[u8] {
        (*self.bytes).as_ref()
    }

    fn tables(&self) -> FontRef<'_> {
        FontRef::from_index(self.file(), self.index as usize).expect("`new` has read it")
    }

    /// Gives the glyph of a letter, which is 0 if the face has none.
    pub(super) fn letters(&self) -> impl Fn(char) -> u16 {
        let charmap = self.tables().charmap();
        move |letter| charmap.map(letter)
    }

    /// A glyph whose baseline starts at `x`, 0. It is white, unless it has colours. None if it is blank.
    pub fn draw(&self, glyph: u16, size: f32, x: f32) -> Option<GlyphImage> {
        let draw = |context: &mut ScaleContext| {
            let scaler = context.builder_with_id(self.tables(), [self.id, 0]).size(size);
            let mut scaler = scaler.variations([("wght", f32::from(self.weight))]).build();
            let largest = LARGEST_GLYPH * size + 2.0;
            for outline in [scaler.scale_outline(glyph), scaler.scale_color_outline(glyph)] {
                let bounds = outline.map(|it| it.bounds()).unwrap_or_default();
                (bounds.width().max(bounds.height()) <= largest).then_some(())?;
            }
            let sources = [
                Source::ColorOutline(0),
                Source::ColorBitmap(StrikeWith::BestFit),
                Source::Outline,
            ];
            let image =
                Render::new(&sources).offset(Vector::new(x, 0.0)).render(&mut scaler, glyph)?;
            let size = UVec2::new(image.placement.width, image.placement.height);
            let pixels = match (image.content, image.source) {
                (Content::Mask, _) => image.data.iter().map(|coverage| [*coverage; 4]).collect(),
                (_, Source::ColorOutline(_)) => image.data.as_chunks().0.to_vec(),
                _ => image.data.as_chunks().0.iter().map(premultiplied).collect(),
            };
            let offset = Vec2::new(image.placement.left as f32, -image.placement.top as f32);
            let fits = size.min_element() > 0 && size.max_element() as f32 <= largest + 2.0;
            fits.then_some(GlyphImage { size, offset, pixels })
        };
        // A glyph is first read here, and a damaged one may make the library panic.
        panic::catch_unwind(AssertUnwindSafe(|| SCALER.with_borrow_mut(draw))).ok()?
    }
}

fn premultiplied(&[red, green, blue, alpha]: &[u8; 4]) -> [u8; 4] {
    [red, green, blue, 255].map(|part| (u16::from(part) * u16::from(alpha) / 255) as u8)
}
