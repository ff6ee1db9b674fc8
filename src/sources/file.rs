use std::fs;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, SystemTime};

use crate::limits;
use crate::media::{Picture, Sound};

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
}

impl PartialEq for File {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path && self.bytes == other.bytes
    }
}

// Lets `Arc<File>` compare by address first.
impl Eq for File {}

fn extension(path: &Path) -> String {
    let extension = path.extension().unwrap_or_default();
    extension.to_string_lossy().to_ascii_lowercase()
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
        }
    }

    /// The size limit of a file that scripts can use. None for any other, such as an editor's
    /// swap or backup file.
    pub fn size_limit(path: &Path) -> Option<usize> {
        match &*extension(path) {
            "lua" => Some(limits::SCRIPT_BYTES),
            "svg" => Some(limits::SVG_BYTES),
            "png" | "wav" | "ogg" => Some(limits::ASSET_BYTES),
            _ => None,
        }
    }

    pub fn read(path: &Path, shown_as: String) -> Self {
        let limit = Self::size_limit(path).unwrap_or(limits::SCRIPT_BYTES);
        let bytes = match fs::metadata(path) {
            Ok(about) if !about.is_file() => Err("it is not a regular file".to_owned()),
            Ok(about) if about.len() > limit as u64 => {
                Err(format!("the file is over the limit of {} MB", limit / limits::MEGABYTE))
            }
            _ => fs::read(path).map_err(|error| format!("can't read the file: {error}")),
        };
        Self::new(shown_as, bytes)
    }

    /// Gives back `known` if the file is as it was, with all that was decoded from it.
    pub fn read_again(path: &Path, shown_as: String, known: Option<&Arc<Self>>) -> Arc<Self> {
        let stamp = crate::storage::stamp(path)
            .filter(|(_, time)| time.elapsed().is_ok_and(|age| age > COARSEST_CLOCK));
        let is_untouched =
            |known: &&Arc<Self>| stamp.is_some() && known.bytes.is_ok() && *known.stamp() == stamp;
        if let Some(known) = known.filter(is_untouched) {
            return known.clone();
        }
        let read = Self::read(path, shown_as);
        let file =
            known.filter(|known| ***known == read).cloned().unwrap_or_else(|| Arc::new(read));
        *file.stamp() = stamp;
        file
    }

    fn stamp(&self) -> MutexGuard<'_, Option<(u64, SystemTime)>> {
        self.stamp.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn is_script(&self) -> bool {
        extension(Path::new(&self.path)) == "lua"
    }

    pub fn is_blank(&self) -> bool {
        let is_blank = |bytes: &Vec<u8>| crate::storage::without_bom(bytes).trim_ascii().is_empty();
        self.bytes.as_ref().is_ok_and(is_blank)
    }

    pub fn picture(&self) -> Result<Arc<Picture>, String> {
        let decode = || {
            let bytes = self.bytes.as_ref()?;
            let picture = match &*extension(Path::new(&self.path)) {
                "svg" => Picture::from_svg(bytes, &self.path)?,
                "png" => Picture::from_png(bytes)?,
                _ => return Err("an image must be an SVG or PNG file".to_owned()),
            };
            Ok(Arc::new(picture))
        };
        self.picture.get_or_init(|| without_panic(decode)).clone()
    }

    pub fn sound(&self) -> Result<Sound, String> {
        self.sound.get_or_init(|| without_panic(|| Sound::decode(self.bytes.clone()?))).clone()
    }

    /// Why this image or sound can't be used.
    pub fn asset_problem(&self) -> Option<String> {
        match &*extension(Path::new(&self.path)) {
            "svg" | "png" => self.picture().err(),
            _ => self.sound().err(),
        }
    }
}
