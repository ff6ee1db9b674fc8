//! Shapes lines in one face, with others behind it, and remembers them.

use std::ops::Range;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex};

use cosmic_text::fontdb::{self, FaceInfo, ID, Weight};
use cosmic_text::{
    Attrs, AttrsList, Family, FontSystem, Hinting, LayoutLine, ShapeLine, Shaping, Wrap,
};
use ggez::glam::Vec2;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Face, Installed};
use crate::watchdog::lock;

/// Of text, in all the lines that are remembered.
const MOST_BYTES: usize = 50_000;

/// Falling back costs the square of a word's length, so a longer line is shaped in runs of this size.
const LONGEST_RUN: usize = 1000;

/// The first face goes by the first two names, so that runs can be told apart.
const FAMILIES: [&str; 3] = ["first", "first again", "emoji"];

pub struct Glyph {
    pub face: Arc<Face>,
    pub id: u16,
    pub has_colors: bool,
    /// From the start of the baseline, in ems.
    pub at: Vec2,
}

#[derive(Default)]
pub struct Line {
    pub glyphs: Vec<Glyph>,
    /// In ems.
    pub width: f32,
    shape: Option<ShapeLine>,
}

fn lay_out(shape: &ShapeLine, ems: Option<f32>) -> Vec<LayoutLine> {
    let wrap = if ems.is_some() { Wrap::WordOrGlyph } else { Wrap::None };
    shape.layout(1.0, ems, wrap, None, None, Hinting::Disabled)
}

impl Line {
    /// The parts of its text that each fit so many ems.
    pub(super) fn wrap<'a>(&self, text: &'a str, ems: f32) -> Vec<&'a str> {
        let Some(shape) = self.shape.as_ref().filter(|_| self.width > ems) else {
            return vec![text];
        };
        // Only the starts are taken, since the library may put a right-to-left letter on two lines.
        let start_of = |line: &LayoutLine| line.glyphs.iter().map(|glyph| glyph.start).min();
        let starts = lay_out(shape, Some(ems)).into_iter().filter_map(|line| start_of(&line));
        let mut cuts: Vec<_> =
            starts.map(|at| text.floor_char_boundary(at)).chain([0, text.len()]).collect();
        cuts.sort_unstable();
        let part = |pair: &[usize]| match &text[pair[0]..pair[1]] {
            part if pair[0] == 0 => part.trim_end(),
            part => part.trim(),
        };
        let parts: Vec<_> = cuts.windows(2).map(part).filter(|part| !part.is_empty()).collect();
        if parts.is_empty() { vec![""] } else { parts }
    }
}

pub(super) struct Typesetter {
    spares: Vec<u64>,
    case: Mutex<Case>,
}

struct Case {
    system: FontSystem,
    weight: u16,
    /// In the order in which they are tried.
    faces: Vec<(ID, Arc<Face>)>,
    installed: Vec<&'static Installed>,
    /// The letters for which no more is to be looked for, each with whether that was as an emoji.
    settled: FxHashSet<(char, bool)>,
    lines: FxHashMap<String, Arc<Line>>,
    bytes: usize,
}

/// Each letter that is not ASCII, with its place and whether it is meant as a coloured picture.
fn rare_letters(text: &str) -> impl Iterator<Item = (Range<usize>, char, bool)> {
    text.char_indices().filter(|(_, letter)| !letter.is_ascii()).map(|(at, letter)| {
        let end = at + letter.len_utf8();
        let is_picture = ('\u{1f1e6}'..'\u{1fb00}').contains(&letter);
        (at..end, letter, is_picture || text[end..].starts_with('\u{fe0f}'))
    })
}

impl Typesetter {
    pub fn shared(face: &Arc<Face>, spares: &[Arc<Face>]) -> Arc<Self> {
        let (mut last, ids) =
            (lock(&face.typesetter), Vec::from_iter(spares.iter().map(|it| it.id)));
        last.upgrade().filter(|it| it.spares == ids).unwrap_or_else(|| {
            let mut case = Case {
                system: FontSystem::new_with_locale_and_db(String::new(), fontdb::Database::new()),
                weight: face.weight,
                faces: Vec::new(),
                installed: Vec::new(),
                settled: FxHashSet::default(),
                lines: FxHashMap::default(),
                bytes: 0,
            };
            [face, Face::symbols()].into_iter().chain(spares).for_each(|it| case.add(it.clone()));
            let new = Arc::new(Self { spares: ids, case: Mutex::new(case) });
            *last = Arc::downgrade(&new);
            new
        })
    }

    pub fn wants_more_for(&self, text: &str) -> bool {
        let mut case = lock(&self.case);
        rare_letters(text).any(|(_, letter, is_emoji)| case.lacks(letter, is_emoji))
    }

    pub fn installed_for(&self, text: &str) -> Vec<&'static Installed> {
        let mut case = lock(&self.case);
        case.add_faces_for(text);
        case.installed.clone()
    }

    pub fn line(&self, text: &str) -> Arc<Line> {
        let mut case = lock(&self.case);
        if let Some(line) = case.lines.get(text) {
            return line.clone();
        }
        // A damaged font may make the library panic.
        let line = panic::catch_unwind(AssertUnwindSafe(|| case.shape(text)));
        let line = Arc::new(line.unwrap_or_default());
        if case.bytes > MOST_BYTES {
            (case.lines, case.bytes) = Default::default();
        }
        case.bytes += text.len();
        case.lines.insert(text.to_owned(), line.clone());
        line
    }
}

impl Case {
    /// All faces are said to be alike, so that the library tries them in the order of adding.
    fn add(&mut self, face: Arc<Face>) {
        let names = match self.faces.is_empty() {
            true => &FAMILIES[..2],
            false => &FAMILIES[2..][..face.has_colors.into()],
        };
        let in_english = |name: &&str| (name.to_string(), fontdb::Language::English_UnitedStates);
        let id = self.system.db_mut().push_face_info(FaceInfo {
            id: ID::dummy(),
            source: fontdb::Source::Binary(face.bytes.clone()),
            index: face.index,
            families: names.iter().map(in_english).collect(),
            post_script_name: String::new(),
            style: fontdb::Style::Normal,
            weight: Weight(self.weight),
            stretch: fontdb::Stretch::Normal,
            monospaced: false,
        });
        // The library shapes a variable font at the weight that is asked for.
        let at_weight = (face.weight != self.weight)
            .then(|| Face::new(face.bytes.clone(), face.index, self.weight));
        self.faces.push((id, at_weight.flatten().unwrap_or(face)));
    }

    fn lacks(&mut self, letter: char, is_emoji: bool) -> bool {
        let has = |(_, face): &(_, Arc<Face>)| {
            face.letters()(letter) != 0 && (!is_emoji || face.has_colors)
        };
        if !self.settled.contains(&(letter, is_emoji)) && self.faces.iter().any(has) {
            self.settled.insert((letter, is_emoji));
        }
        !self.settled.contains(&(letter, is_emoji))
    }

    fn add_faces_for(&mut self, text: &str) {
        for (_, letter, is_emoji) in rare_letters(text) {
            // An emoji with no coloured form may still have a plain one.
            for as_emoji in [is_emoji, false] {
                if self.lacks(letter, as_emoji) {
                    self.settled.insert((letter, as_emoji));
                    if let Some(font) = Installed::best_for(letter, as_emoji, self.weight) {
                        self.installed.push(font);
                        self.add(font.face.clone());
                    }
                }
            }
        }
    }

    fn shape(&mut self, text: &str) -> Line {
        // The library panics if a line has several paragraphs. Each byte keeps its place.
        let blank = |letter: char| match letter.is_control() || letter == '\u{2029}' {
            true => " ".repeat(letter.len_utf8()),
            false => letter.into(),
        };
        let text: String = text.chars().map(blank).collect();
        self.add_faces_for(&text);
        let family =
            |at: usize| Attrs::new().family(Family::Name(FAMILIES[at])).weight(Weight(self.weight));
        let mut styles = AttrsList::new(&family(0));
        for start in (LONGEST_RUN..text.len()).step_by(2 * LONGEST_RUN) {
            styles.add_span(start..start + LONGEST_RUN, &family(1));
        }
        for (span, ..) in rare_letters(&text).filter(|(.., is_emoji)| *is_emoji) {
            styles.add_span(span, &family(2));
        }
        let shape = ShapeLine::new(&mut self.system, &text, &styles, Shaping::Advanced, 1);
        let placed: Vec<_> =
            lay_out(&shape, None).into_iter().flat_map(|line| line.glyphs).collect();
        let left = placed.iter().map(|glyph| glyph.x).fold(0.0, f32::min);
        let glyph = |it: &cosmic_text::LayoutGlyph| {
            let face = self.faces.iter().find(|(id, _)| *id == it.font_id)?.1.clone();
            let at = Vec2::new(it.x - left + it.x_offset, it.y - it.y_offset);
            let has_colors = !text.get(it.start..it.end)?.is_ascii() && face.has_colors;
            Some(Glyph { face, id: it.glyph_id, has_colors, at })
        };
        let width = placed.iter().map(|glyph| glyph.w).sum();
        Line { glyphs: placed.iter().filter_map(glyph).collect(), width, shape: Some(shape) }
    }
}
