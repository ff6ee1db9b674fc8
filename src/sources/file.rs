use std::fs;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, SystemTime};

use super::file_names::{is_manifest, text_of};
use crate::language::Catalog;
use crate::limits;
use crate::media::{Face, Picture, Sound, doubt_about_svg};
use crate::watchdog::lock;

/// Some file systems keep time this coarsely, so a younger file may change and keep its time.
const COARSEST_CLOCK: Duration = Duration::from_secs(2);

/// The start of 1981. A zip with no dates gives each of its files the same one, in 1980.
const EARLIEST_TRUE_TIME: Duration = Duration::from_secs(347_155_200);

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
    catalog: OnceLock<Arc<Catalog>>,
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
    Translation,
    /// A script or a level with the wrong ending. It is read only to be warned of.
    Misnamed,
}

/// None for a file that scripts can't use, such as an editor's swap or backup file.
fn kind_of(path: impl AsRef<Path>) -> Option<Kind> {
    let path = path.as_ref();
    let name = text_of(path.file_name()).to_ascii_lowercase();
    Some(match name.rsplit_once('.')?.1 {
        "lua" => Kind::Script,
        _ if is_manifest(&name) => Kind::Manifest,
        _ if [".lua.txt", ".level.txt", ".level"].iter().any(|end| name.ends_with(end)) => {
            Kind::Misnamed
        }
        "svg" => Kind::Drawing,
        "png" | "jpg" | "jpeg" => Kind::Pixels,
        "wav" | "ogg" | "mp3" | "flac" => Kind::Sound,
        "ttf" | "ttc" | "otf" => Kind::Font,
        _ if name.ends_with(".po") || name.ends_with(".po.txt") => Kind::Translation,
        _ => return None,
    })
}

/// Differs once a file has been written, unless it is None.
fn stamp_of(path: &Path) -> Option<(u64, SystemTime)> {
    let about = fs::metadata(path).ok()?;
    let time = about.modified().ok()?;
    // Unzipping and copying set that time to what they like, but not this one.
    #[cfg(unix)]
    let time = {
        use std::os::unix::fs::MetadataExt;
        let since = Duration::new(about.ctime().try_into().ok()?, about.ctime_nsec() as u32);
        time.max(SystemTime::UNIX_EPOCH + since)
    };
    let is_true = time > SystemTime::UNIX_EPOCH + EARLIEST_TRUE_TIME;
    (is_true && time.elapsed().ok()? > COARSEST_CLOCK).then_some((about.len(), time))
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
            catalog: OnceLock::new(),
            doubt: OnceLock::new(),
        }
    }

    /// None for a file that scripts can't use.
    pub fn size_limit(path: &Path) -> Option<usize> {
        kind_of(path).map(|kind| match kind {
            Kind::Script | Kind::Manifest | Kind::Translation | Kind::Misnamed => {
                limits::SCRIPT_BYTES
            }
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
        let stamp = stamp_of(path);
        let is_untouched = |known: &&Arc<Self>| {
            stamp.is_some() && known.bytes.is_ok() && *lock(&known.stamp) == stamp
        };
        if let Some(known) = known.filter(is_untouched) {
            return known.clone();
        }
        let read = read();
        let file =
            known.filter(|known| ***known == read).cloned().unwrap_or_else(|| Arc::new(read));
        *lock(&file.stamp) = stamp;
        file
    }

    /// The next reading compares the content, whatever the disk says of the file.
    pub(super) fn forget_stamp(&self) {
        *lock(&self.stamp) = None;
    }

    pub(super) fn is_asset(&self) -> bool {
        matches!(kind_of(&self.path), Some(Kind::Drawing | Kind::Pixels | Kind::Sound | Kind::Font))
    }

    pub fn is_misnamed(&self) -> bool {
        kind_of(&self.path) == Some(Kind::Misnamed)
    }

    pub fn is_script(&self) -> bool {
        kind_of(&self.path) == Some(Kind::Script)
    }

    pub(super) fn is_translation(&self) -> bool {
        kind_of(&self.path) == Some(Kind::Translation)
    }

    pub(super) fn is_font(&self) -> bool {
        kind_of(&self.path) == Some(Kind::Font)
    }

    /// Without a byte order mark. It is empty if the file can't be read.
    pub fn text(&self) -> String {
        let bytes = crate::storage::without_bom(self.bytes.as_deref().unwrap_or_default());
        String::from_utf8_lossy(bytes).into_owned()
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
        let decode = || Face::parse(self.bytes.clone()?);
        self.face.get_or_init(|| without_panic(decode)).clone()
    }

    pub fn catalog(&self) -> &Arc<Catalog> {
        self.catalog.get_or_init(|| {
            Arc::new(match &self.bytes {
                Ok(bytes) => Catalog::parse(bytes),
                Err(problem) => Catalog::unreadable(problem),
            })
        })
    }

    /// The memory that has gone into decoding it.
    pub fn decoded_bytes(&self) -> usize {
        let picture = self.picture.get().and_then(|picture| picture.as_deref().ok());
        let sound = self.sound.get().and_then(|sound| sound.as_ref().ok());
        picture.map_or(0, Picture::bytes) + sound.map_or(0, Sound::bytes)
    }

    /// Why this image, sound or font can't be used.
    pub fn asset_problem(&self) -> Option<String> {
        match kind_of(&self.path)? {
            Kind::Drawing | Kind::Pixels => self.picture().err(),
            Kind::Sound => self.sound().err(),
            Kind::Font => self.face().err(),
            Kind::Script | Kind::Manifest | Kind::Translation | Kind::Misnamed => None,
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
                Some(format!("{path}: {}", doubt_about_svg(self.bytes.as_deref().ok()?)?))
            }
            Kind::Translation => {
                let [(line, problem), rest @ ..] = &self.catalog().problems[..] else {
                    return None;
                };
                let more =
                    rest.first().map(|(next, _)| format!(". The next mistake is on line {next}"));
                Some(format!("{path}:{line}: {problem}{}", more.unwrap_or_default()))
            }
            Kind::Misnamed => {
                Some(format!("{path}: nothing runs this file, since its name does not end in .lua"))
            }
            _ => Some(format!("{path}:{}: {NOT_UTF8}", self.line_that_is_not_utf8()?)),
        };
        self.doubt.get_or_init(find).clone()
    }
}
