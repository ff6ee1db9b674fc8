//! Finds Chinese, Japanese and Korean letters, which are too many to build in.

use std::sync::{Arc, LazyLock};

use ab_glyph::{Font as _, FontRef, GlyphId};
use fontdb::{Database, FaceInfo};

use super::Face;

/// Simplified and traditional Chinese, Japanese kana and kanji, and Korean.
const SAMPLES: [char; 5] = ['这', '體', 'あ', '働', '한'];

/// What the sans-serif families of these scripts are called.
const SANS_SERIF: [&str; 4] = ["Sans", "Gothic", "Hei", "PingFang"];

/// At most one for each sample. They are looked for when a letter is first missed.
pub static SYSTEM_FACES: LazyLock<Vec<Arc<Face>>> = LazyLock::new(|| {
    let mut database = Database::new();
    database.load_system_fonts();
    let mut candidates: Vec<_> = database.faces().collect();
    candidates.sort_by_key(|about| unlikeness(about));

    let mut faces: Vec<Arc<Face>> = Vec::new();
    for about in candidates {
        let is_lacking = |sample: &char| !faces.iter().any(|face| face.has(*sample));
        let lacking: Vec<_> = SAMPLES.into_iter().filter(is_lacking).collect();
        if lacking.is_empty() {
            break;
        }
        let take = |data: &[u8], index| {
            let font = FontRef::try_from_slice_and_index(data, index).ok()?;
            // A font of bitmaps has the letters, and no outlines.
            let is_drawn = |id: GlyphId| id != GlyphId(0) && font.outline(id).is_some();
            lacking.iter().map(|sample| font.glyph_id(*sample)).find(|id| is_drawn(*id))?;
            Face::parse(data.to_vec(), index).ok()
        };
        faces.extend(database.with_face_data(about.id, take).flatten().map(Arc::new));
    }
    faces
});

/// Lowest for the face that is most like the game's own.
fn unlikeness(about: &FaceInfo) -> impl Ord {
    let is_sans = |(family, _): &(String, _)| SANS_SERIF.iter().any(|word| family.contains(word));
    (
        about.style != fontdb::Style::Normal,
        !about.families.iter().any(is_sans),
        about.weight.0.abs_diff(fontdb::Weight::NORMAL.0),
        about.monospaced,
        &about.post_script_name,
    )
}
