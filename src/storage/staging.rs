//! Whatever is written appears whole or not at all: it is made in a hidden folder, and then renamed.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, iter};

use tempfile::TempDir;

use super::patiently;

const PREFIX: &str = ".moonmatch-writing-";
const LOCK: &str = "lock";

/// A folder this young may be about to get its lock.
const GRACE: Duration = Duration::from_secs(10);
const MOST_LINKS: usize = 40;

/// It goes when this is dropped. If the process is killed first, the next write beside it clears it.
pub struct Staging {
    /// Tells other processes that the folder is in use. Windows needs it closed first.
    _lock: fs::File,
    folder: TempDir,
}

impl Staging {
    pub fn within(parent: &Path) -> io::Result<Self> {
        clear_leftovers(parent);
        let folder = tempfile::Builder::new().prefix(PREFIX).tempdir_in(parent)?;
        let lock = fs::File::create_new(folder.path().join(LOCK))?;
        // Where there are no locks, nothing is ever taken for a leftover.
        let _ = lock.try_lock();
        Ok(Self { _lock: lock, folder })
    }

    /// A place in the folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }
}

/// Removes what killed processes were writing in a folder.
pub fn clear_leftovers(folder: &Path) {
    let is_old = |path: &Path| {
        super::stamp(path).is_some_and(|(_, time)| time.elapsed().is_ok_and(|age| age > GRACE))
    };
    let is_abandoned = |path: &Path| match fs::File::open(path.join(LOCK)) {
        Ok(lock) => lock.try_lock().is_ok(),
        Err(_) => is_old(path),
    };
    for name in names_in(folder).filter(|name| name.starts_with(PREFIX)) {
        if is_abandoned(&folder.join(&name)) {
            let _ = fs::remove_dir_all(folder.join(name));
        }
    }
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The names of what is in a folder, where they are text. There are none if it can't be read.
pub fn names_in(folder: &Path) -> impl Iterator<Item = String> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok())
}

/// Where a link leads, even if nothing is there yet. Any other path leads to itself.
pub fn target_of(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}

/// Writes through any link, and keeps the file's permissions.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_whole_if(path, bytes, || Ok(()))
}

/// The same, but `last_look` may call it off when only the rename is left.
pub fn write_whole_if(
    path: &Path,
    bytes: &[u8],
    last_look: impl Fn() -> io::Result<()>,
) -> io::Result<()> {
    let path = target_of(path);
    let staging = Staging::within(folder_of(&path))?;
    let mut new = fs::File::create_new(staging.path("new"))?;
    new.write_all(bytes)?;
    new.sync_all()?;
    if let Ok(old) = fs::metadata(&path) {
        // Some file systems have none to set.
        let _ = new.set_permissions(old.permissions());
    }
    drop(new);
    patiently(|| last_look().and_then(|()| fs::rename(staging.path("new"), &path)))
}
