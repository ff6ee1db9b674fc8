use std::fs;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, SystemTime};

use crate::limits;
use crate::media::{Face, Picture, Sound, left_out_of_svg};

/// Some file systems keep time this coarsely, so a younger file may change and keep its time.
const COARSEST_CLOCK: Duration = Duration::from_secs(2);

/// A script or an asset. What is decoded from it is kept, and shared by every VM.
pub struct File {
    /// As the user would type it.
    pub path: String,
    /// The content, or why it may not be used.
    pub bytes: Result<Vec<u8>, String>,
    /// The size and time that the file had on disk when this content was last seen there.
    stamp: Mutex<Option<(u64, SystemTime)>>,
    pub bytecode: OnceLock<Vec<u8>>,
    picture: OnceLock<Result<Arc<Picture>, String>>,
    sound: OnceLock<Result<Sound, String>>,
    face: OnceLock<Result<Arc<Face>, String>>,
    doubt: OnceLock<Option<String>>,
}

impl PartialEq for File {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path && self.bytes == other.bytes
    }
}

// Lets `Arc<File>` compare by address first.
impl Eq for File {}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Script,
    Manifest,
    Drawing,
    Pixels,
    Sound,
    Font,
}

/// None for a file that scripts can't use, such as an editor's swap or backup file.
fn kind_of(path: impl AsRef<Path>) -> Option<Kind> {
    let path = path.as_ref();
    Some(match &*path.extension()?.to_string_lossy().to_ascii_lowercase() {
        "lua" => Kind::Script,
        "toml" if path.ends_with(super::MANIFEST) => Kind::Manifest,
        "svg" => Kind::Drawing,
        "png" | "jpg" | "jpeg" => Kind::Pixels,
        "wav" | "ogg" | "mp3" | "flac" => Kind::Sound,
        "ttf" | "ttc" | "otf" => Kind::Font,
        _ => return None,
    })
}

/// Decoders have been known to panic on a damaged file.
fn without_panic<T>(decode: impl FnOnce() -> Result<T, String>) -> Result<T, String> {
    panic::catch_unwind(AssertUnwindSafe(decode))
        .unwrap_or_else(|_| Err("the file is damaged".to_owned()))
}

impl File {
    pub fn new(path: String, bytes: Result<Vec<u8>, String>) -> Self {
        Self {
            path,
            bytes,
            stamp: Mutex::new(None),
            bytecode: OnceLock::new(),
            picture: OnceLock::new(),
            sound: OnceLock::new(),
            face: OnceLock::new(),
            doubt: OnceLock::new(),
        }
    }

    /// None for a file that scripts can't use.
    pub fn size_limit(path: &Path) -> Option<usize> {
        kind_of(path).map(|kind| match kind {
            Kind::Script | Kind::Manifest => limits::SCRIPT_BYTES,
            Kind::Drawing => limits::SVG_BYTES,
            Kind::Pixels | Kind::Sound | Kind::Font => limits::ASSET_BYTES,
        })
    }

    pub(super) fn too_large(limit: usize) -> String {
        format!("the file is over the limit of {} MB", limit / limits::MEGABYTE)
    }

    pub fn read(path: &Path, shown_as: String) -> Self {
        let limit = Self::size_limit(path).unwrap_or(limits::SCRIPT_BYTES);
        let bytes = match fs::metadata(path) {
            Ok(about) if !about.is_file() => Err("it is not a regular file".to_owned()),
            Ok(about) if about.len() > limit as u64 => Err(Self::too_large(limit)),
            _ => fs::read(path).map_err(|error| format!("can't read the file: {error}")),
        };
        Self::new(shown_as, bytes)
    }

    /// Gives back `known` if the file is as it was, with all that was decoded from it.
    pub fn read_again(path: &Path, shown_as: String, known: Option<&Arc<Self>>) -> Arc<Self> {
        Self::unless_known(path, known, || Self::read(path, shown_as))
    }

    /// The same for a file that `read` takes from the one at `path`.
    pub(super) fn unless_known(
        path: &Path,
        known: Option<&Arc<Self>>,
        read: impl FnOnce() -> Self,
    ) -> Arc<Self> {
        let stamp = crate::storage::stamp(path)
            .filter(|(_, time)| time.elapsed().is_ok_and(|age| age > COARSEST_CLOCK));
        let is_untouched =
            |known: &&Arc<Self>| stamp.is_some() && known.bytes.is_ok() && *known.stamp() == stamp;
        if let Some(known) = known.filter(is_untouched) {
            return known.clone();
        }
        let read = read();
        let file =
            known.filter(|known| ***known == read).cloned().unwrap_or_else(|| Arc::new(read));
        *file.stamp() = stamp;
        file
    }

    fn stamp(&self) -> MutexGuard<'_, Option<(u64, SystemTime)>> {
        self.stamp.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn is_script(&self) -> bool {
        kind_of(&self.path) == Some(Kind::Script)
    }

    pub(super) fn is_font(&self) -> bool {
        kind_of(&self.path) == Some(Kind::Font)
    }

    pub fn is_blank(&self) -> bool {
        let is_blank = |bytes: &Vec<u8>| crate::storage::without_bom(bytes).trim_ascii().is_empty();
        self.bytes.as_ref().is_ok_and(is_blank)
    }

    pub fn picture(&self) -> Result<Arc<Picture>, String> {
        let decode = || {
            let bytes = self.bytes.as_ref()?;
            let picture = match kind_of(&self.path) {
                Some(Kind::Drawing) => Picture::from_svg(bytes, &self.path)?,
                Some(Kind::Pixels) => Picture::from_pixels(bytes)?,
                _ => return Err("an image must be an SVG, PNG or JPEG file".to_owned()),
            };
            Ok(Arc::new(picture))
        };
        self.picture.get_or_init(|| without_panic(decode)).clone()
    }

    pub fn sound(&self) -> Result<Sound, String> {
        let decode = || Sound::decode(self.bytes.as_deref()?.into());
        self.sound.get_or_init(|| without_panic(decode)).clone()
    }

    pub fn face(&self) -> Result<Arc<Face>, String> {
        let decode = || Face::parse(self.bytes.clone()?, 0).map(Arc::new);
        self.face.get_or_init(|| without_panic(decode)).clone()
    }

    /// Why this image, sound or font can't be used.
    pub fn asset_problem(&self) -> Option<String> {
        match kind_of(&self.path)? {
            Kind::Drawing | Kind::Pixels => self.picture().err(),
            Kind::Sound => self.sound().err(),
            Kind::Font => self.face().err(),
            Kind::Script | Kind::Manifest => None,
        }
    }

    /// The line of a script's first byte that is not UTF-8.
    pub fn line_that_is_not_utf8(&self) -> Option<usize> {
        let bytes = self.bytes.as_deref().ok().filter(|_| self.is_script())?;
        let valid = str::from_utf8(bytes).err()?.valid_up_to();
        Some(1 + bytes[..valid].iter().filter(|byte| **byte == b'\n').count())
    }

    /// What will not show as its author meant, in a file that loads.
    pub(super) fn doubt(&self) -> Option<String> {
        const NOT_UTF8: &str = "the script is not UTF-8, so its text can't be drawn";
        let path = &self.path;
        let find = || match kind_of(path)? {
            Kind::Drawing => {
                Some(format!("{path}: {}", left_out_of_svg(self.bytes.as_deref().ok()?)?))
            }
            _ => Some(format!("{path}:{}: {NOT_UTF8}", self.line_that_is_not_utf8()?)),
        };
        self.doubt.get_or_init(find).clone()
    }
}
