//! Reads a folder from disk without ever leaving the permitted ones.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};
use walkdir::WalkDir;

use super::{ByPath, File, Files};
use crate::limits;

/// Reads what scripts can use under `folder`. Keys start with `prefix`, and paths with `shown_as`.
/// A link is followed only if it leads into one of the `permitted` folders. Each folder that
/// has such a file is added to `holders`.
pub fn read(
    folder: &Path,
    prefix: &str,
    shown_as: &str,
    permitted: &[PathBuf],
    known: &ByPath,
    holders: &mut BTreeSet<PathBuf>,
) -> Result<Files> {
    let mut files = Files::new();
    let (mut entries, mut bytes) = (0, 0);
    let mut walk = WalkDir::new(folder).min_depth(1).follow_links(true).into_iter();
    while let Some(entry) = walk.next() {
        entries += 1;
        ensure!(
            entries <= limits::FOLDER_ENTRIES && bytes <= limits::FOLDER_BYTES,
            "{} is over the limit of {} files or {} MB",
            folder.display(),
            limits::FOLDER_ENTRIES,
            limits::FOLDER_BYTES / limits::MEGABYTE
        );
        // An editor's temporary file may be gone by now, and its lock may be a link to nowhere.
        let Ok(entry) = entry else { continue };
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        let is_permitted = |target: PathBuf| permitted.iter().any(|root| target.starts_with(root));
        let escapes =
            entry.path_is_symlink() && !entry.path().canonicalize().is_ok_and(is_permitted);
        if entry.file_type().is_dir() {
            if is_hidden || escapes {
                walk.skip_current_dir();
            }
        } else if !is_hidden && File::size_limit(entry.path()).is_some() {
            let parts =
                entry.path().strip_prefix(folder)?.iter().map(|part| part.to_string_lossy());
            let key = format!("{prefix}{}", parts.collect::<Vec<_>>().join("/"));
            let path = format!("{shown_as}{key}");
            let file = if escapes {
                let refusal = "it is a link that leads out of the game's and the mods' folders";
                Arc::new(File::new(path, Err(refusal.to_owned())))
            } else {
                let known = known.get(&*path).copied();
                File::read_again(entry.path(), path, known)
            };
            bytes += file.bytes.as_ref().map_or(0, Vec::len);
            files.insert(key, file);
            holders.extend(entry.path().parent().map(Path::to_owned));
        }
    }
    Ok(files)
}
