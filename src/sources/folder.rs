//! Reads a folder from disk without ever leaving the permitted ones.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};
use walkdir::WalkDir;

use super::{ByPath, File, Files};
use crate::limits;

pub fn ensure_within_limits(folder: &Path, entries: usize, bytes: u64) -> Result<()> {
    ensure!(
        entries <= limits::FOLDER_ENTRIES && bytes <= limits::FOLDER_BYTES as u64,
        "{} is over the limit of {} files or {} MB",
        folder.display(),
        limits::FOLDER_ENTRIES,
        limits::FOLDER_BYTES / limits::MEGABYTE
    );
    Ok(())
}

/// Visits each file that is not hidden, with its key, and whether it is a link that leads out of the
/// `permitted` folders. `visit` returns the bytes that count toward the limit.
fn walk(
    folder: &Path,
    permitted: &[PathBuf],
    mut visit: impl FnMut(String, &Path, bool) -> u64,
) -> Result<()> {
    let (mut entries, mut bytes) = (0, 0);
    let mut walk = WalkDir::new(folder).min_depth(1).follow_links(true).into_iter();
    while let Some(entry) = walk.next() {
        entries += 1;
        ensure_within_limits(folder, entries, bytes)?;
        // An editor's temporary file may be gone by now, and its lock may be a link to nowhere.
        let Ok(entry) = entry else { continue };
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        let is_permitted = |target: PathBuf| permitted.iter().any(|root| target.starts_with(root));
        let escapes =
            entry.path_is_symlink() && !entry.path().canonicalize().is_ok_and(is_permitted);
        if entry.file_type().is_dir() && (is_hidden || escapes) {
            walk.skip_current_dir();
        }
        if !is_hidden && (escapes || !entry.file_type().is_dir()) {
            let parts =
                entry.path().strip_prefix(folder)?.iter().map(|part| part.to_string_lossy());
            bytes += visit(parts.collect::<Vec<_>>().join("/"), entry.path(), escapes);
        }
    }
    Ok(())
}

/// Reads what scripts can use under `folder`. Keys start with `prefix`, and paths with `shown_as`.
/// Each folder that has such a file is added to `holders`.
pub fn read(
    folder: &Path,
    prefix: &str,
    shown_as: &str,
    permitted: &[PathBuf],
    known: &ByPath,
    holders: &mut BTreeSet<PathBuf>,
) -> Result<Files> {
    let mut files = Files::new();
    walk(folder, permitted, |key, on_disk, escapes| {
        if File::size_limit(on_disk).is_none() {
            return 0;
        }
        let key = format!("{prefix}{key}");
        let path = format!("{shown_as}{key}");
        let file = if escapes {
            let refusal = "it is a link that leads out of the game's and the mods' folders";
            Arc::new(File::new(path, Err(refusal.to_owned())))
        } else {
            let known = known.get(&*path).copied();
            File::read_again(on_disk, path, known)
        };
        let bytes = file.bytes.as_ref().map_or(0, Vec::len);
        files.insert(key, file);
        holders.extend(on_disk.parent().map(Path::to_owned));
        bytes as u64
    })?;
    Ok(files)
}

/// Each file in a folder that is not hidden, in order: its key, its path, and whether it is a link
/// that leads out of the folder.
pub fn contents(folder: &Path) -> Result<Vec<(String, PathBuf, bool)>> {
    let (folder, mut files) = (folder.canonicalize()?, Vec::new());
    walk(&folder, std::slice::from_ref(&folder), |key, path, escapes| {
        files.extend((escapes || path.is_file()).then(|| (key, path.to_owned(), escapes)));
        0
    })?;
    files.sort();
    Ok(files)
}
