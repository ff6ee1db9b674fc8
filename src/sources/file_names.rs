//! What the name of a file says about it, in a folder or in a zip.

use std::ffi::OsStr;
use std::path::Path;

use walkdir::{DirEntry, WalkDir};

use crate::language::tr;
use crate::limits;
use crate::storage::names_in;

pub const MOD_ENTRY: &str = "mod.lua";
pub const MANIFEST: &str = "mod.toml";

pub fn text_of(part: Option<&OsStr>) -> String {
    part.unwrap_or_default().to_string_lossy().into_owned()
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case(extension))
}

pub fn is_litter(name: &str) -> bool {
    name.starts_with('.') || name == "__MACOSX"
}

pub fn is_entry(key: &str) -> bool {
    key.eq_ignore_ascii_case(MOD_ENTRY)
}

/// Notepad adds `.txt` to a name, and Windows then hides that.
pub fn is_manifest(key: &str) -> bool {
    key.to_ascii_lowercase().trim_end_matches(".txt") == MANIFEST
}

/// The name that passes a test. Of several, it is the one in lower case, and then the shortest.
pub fn best_of<T: AsRef<str>>(names: impl Iterator<Item = T>, test: fn(&str) -> bool) -> Option<T> {
    let passing = names.filter(|name| test(name.as_ref()));
    passing.min_by_key(|name| (name.as_ref().len(), name.as_ref().contains(char::is_uppercase)))
}

/// The same among the files of a folder.
pub fn best_in(folder: &Path, test: fn(&str) -> bool) -> Option<String> {
    best_of(names_in(folder), test).filter(|name| folder.join(name).is_file())
}

/// Why some files are no mod, given that none of them is its entry.
pub fn lack_of_entry<T: AsRef<str>>(mut names: impl Iterator<Item = T>) -> String {
    let is_near = |name: &T| name.as_ref().to_lowercase().contains(MOD_ENTRY);
    match names.find(is_near) {
        Some(near) => {
            tr!("it has no mod.lua at its top, but it has %s", format!("{:.200}", near.as_ref()))
        }
        None => tr!("it has no mod.lua at its top"),
    }
}

/// The same for a folder on disk, with a look into the folders in it.
pub fn lack_of_entry_in(folder: &Path) -> String {
    let entries = WalkDir::new(folder).min_depth(1).max_depth(2).into_iter().flatten();
    let name =
        |entry: DirEntry| Some(entry.path().strip_prefix(folder).ok()?.display().to_string());
    lack_of_entry(entries.take(limits::FOLDER_ENTRIES).filter_map(name))
}
