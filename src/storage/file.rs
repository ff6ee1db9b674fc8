//! A save file on disk. One that can't be understood is never overwritten.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};
use std::{fs, io, thread};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::staging::{folder_of, target_of};
use super::{patiently, without_bom, write_whole};
use crate::language::tr;
use crate::limits;

pub const FORMAT: u64 = 3;

/// Indentation can make a file this many times the size of its data.
const FILE_BYTES: u64 = 16 * limits::SAVE_BYTES as u64;

/// A write takes milliseconds, so a process that has the lock for this long is stopped or stuck.
const LOCK_PATIENCE: Duration = Duration::from_secs(3);
const LOCK_RETRY: Duration = Duration::from_millis(5);

pub type Data = BTreeMap<String, Arc<Value>>;

#[derive(Deserialize)]
struct Header {
    version: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Content {
    pub version: u64,
    /// A copy that this release has set aside.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    copy: bool,
    pub data: Data,
}

pub enum Found {
    Nothing,
    Save(Content),
    /// With the reason.
    Unusable(String),
}

fn parse(bytes: &[u8]) -> Result<Content, String> {
    let damaged = |error| tr!("it is damaged (%s)", error);
    let Header { version } = serde_json::from_slice(bytes).map_err(damaged)?;
    if version > FORMAT {
        return Err(tr!("it is from a newer Moonmatch (save format %s)", version));
    }
    serde_json::from_slice(bytes).map_err(damaged)
}

pub fn read(path: &Path) -> io::Result<Found> {
    match fs::metadata(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(Found::Nothing)
        }
        Ok(about) if !about.is_file() || about.len() > FILE_BYTES => {
            Err(io::Error::other(tr!("it is not a file of a save's size")))
        }
        _ => {
            let bytes = patiently(|| fs::read(path))?;
            Ok(parse(without_bom(&bytes)).map_or_else(Found::Unusable, Found::Save))
        }
    }
}

/// What a save holds, if it is there and can be used.
pub fn data_in(path: &Path) -> Option<Data> {
    match read(path) {
        Ok(Found::Save(content)) => Some(content.data),
        _ => None,
    }
}

/// Changes whenever the file is written.
pub fn stamp(path: &Path) -> Option<(u64, SystemTime)> {
    fs::metadata(path).and_then(|about| Ok((about.len(), about.modified()?))).ok()
}

/// Keeps other processes from writing the file, until it is dropped.
pub fn lock(path: &Path) -> io::Result<fs::File> {
    fs::create_dir_all(folder_of(path))?;
    // The save itself can't be locked, since each write puts another file in its place.
    let lock = folder_of(&target_of(path)).join(".lock");
    // Windows locks no file that is open only for appending.
    let file = fs::File::options().create(true).write(true).truncate(false).open(lock)?;
    let started = Instant::now();
    // Any other error is a file system without locks, and there it is better to save than not.
    while let Err(fs::TryLockError::WouldBlock) = file.try_lock() {
        if started.elapsed() > LOCK_PATIENCE {
            return Err(io::Error::other(tr!("another Moonmatch has it locked")));
        }
        thread::sleep(LOCK_RETRY);
    }
    Ok(file)
}

pub fn write(path: &Path, data: &Data) -> io::Result<()> {
    let content = Content { version: FORMAT, copy: false, data: data.clone() };
    write_whole(path, &serde_json::to_vec_pretty(&content)?)
}

/// Writes a copy beside the file, and returns its path.
pub fn write_aside(path: &Path, data: &Data) -> io::Result<PathBuf> {
    let content = Content { version: FORMAT, copy: true, data: data.clone() };
    let aside = free_name_beside(path);
    write_whole(&aside, &serde_json::to_vec_pretty(&content)?).map(|()| aside)
}

fn names_beside(path: &Path) -> impl Iterator<Item = PathBuf> {
    let path = target_of(path);
    (1..).map(move |number| path.with_extension(format!("set-aside-{number}.json")))
}

pub fn free_name_beside(path: &Path) -> PathBuf {
    names_beside(path).find(|name| fs::symlink_metadata(name).is_err()).expect("they never end")
}

/// An older release sets this format aside as too new. This puts such a file back, and returns what
/// that release has saved in its place since.
pub fn take_back(path: &Path) -> Option<Data> {
    let (format, since) = match read(path).ok()? {
        Found::Nothing => (1, Data::new()),
        Found::Save(older) if older.version < FORMAT => (older.version, older.data),
        _ => return None,
    };
    let ours = |name: PathBuf| match read(&name) {
        Ok(Found::Save(Content { version, copy: false, data })) if version > format => {
            Some((name, data))
        }
        _ => None,
    };
    let (aside, data) =
        names_beside(path).take_while(|name| name.exists()).filter_map(ours).last()?;
    // The two change places, and at each step both are whole on disk.
    let copy = write_aside(path, &since).ok()?;
    write(path, &data).ok()?;
    let _ = patiently(|| fs::rename(&copy, &aside));
    Some(since)
}

fn copy_of_format(format: u64, path: &Path) -> PathBuf {
    path.with_extension(format!("format-{format}.json"))
}

/// A file of an older format is kept as it is, since other saves may yet take it in.
pub fn keep_format(format: u64, path: &Path) -> io::Result<()> {
    let copy = copy_of_format(format.max(1), path);
    if copy.exists() { Ok(()) } else { write_whole(&copy, &fs::read(path)?) }
}

/// What the file last held when it was of this format or an older one, if it ever was.
pub fn as_of_format(format: u64, path: &Path) -> Option<Data> {
    let copies = (1..=format).rev().map(|format| copy_of_format(format, path));
    [path.to_owned()].into_iter().chain(copies).find_map(|path| match read(&path) {
        Ok(Found::Save(Content { version, data, .. })) if version <= format => Some(data),
        _ => None,
    })
}
