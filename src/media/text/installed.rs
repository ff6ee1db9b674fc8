//! The system's fonts, for Chinese, emoji and all else that is too large to build in.

use std::sync::{Arc, LazyLock};

use cosmic_text::fontdb::{self, Database, FaceInfo};
use cosmic_text::{Fallback, PlatformFallback};
use unicode_script::UnicodeScript;

use super::Face;

/// What sans-serif families are called.
const SANS_SERIF: [&str; 4] = ["Sans", "Gothic", "Hei", "PingFang"];

pub struct Installed {
    about: FaceInfo,
    pub(super) face: Arc<Face>,
}

/// They are listed when a letter is first missed.
static ALL: LazyLock<Vec<Installed>> = LazyLock::new(|| {
    let mut database = Database::new();
    database.load_system_fonts();
    let faces: Vec<_> = database.faces().cloned().collect();
    let open = |about: FaceInfo| {
        // SAFETY: this maps the file. Package managers replace a font, and do not write into it.
        let (bytes, index) = unsafe { database.make_shared_face_data(about.id) }?;
        Some(Installed { face: Face::new(bytes, index, about.weight.0)?, about })
    };
    faces.into_iter().filter_map(open).collect()
});

impl Installed {
    pub fn list() {
        LazyLock::force(&ALL);
    }

    pub(super) fn are_listed() -> bool {
        LazyLock::get(&ALL).is_some()
    }

    /// The file, and the face's place in it. None for a font of coloured pictures.
    pub fn outlines(&self) -> Option<(&[u8], u32)> {
        (!self.face.has_colors).then(|| (self.face.file(), self.face.index))
    }

    /// The font for a letter that is most like the game's own, at this weight.
    pub(super) fn best_for(letter: char, is_emoji: bool, weight: u16) -> Option<&'static Self> {
        let usual = PlatformFallback.script_fallback(letter.script(), "");
        let mut holders: Vec<_> = ALL.iter().filter(|it| it.face.letters()(letter) != 0).collect();
        holders.retain(|it| !is_emoji || it.face.has_colors);
        holders.sort_by_key(|Self { about, .. }| {
            let families = || about.families.iter().map(|(family, _)| &**family);
            (
                about.style != fontdb::Style::Normal,
                !families().any(|family| usual.contains(&family)),
                !families().any(|family| SANS_SERIF.iter().any(|word| family.contains(word))),
                about.weight.0.abs_diff(weight),
                about.monospaced,
                &about.post_script_name,
            )
        });
        // A font may have the letter in a form that can't be drawn here.
        let is_drawn = |it: &&Self| it.face.draw(it.face.letters()(letter), 16.0, 0.0).is_some();
        holders.into_iter().find(is_drawn)
    }
}
