//! What the name of a file says about it, in a folder or in a zip.

use std::ffi::OsStr;
use std::path::Path;

pub const MOD_ENTRY: &str = "mod.lua";

pub fn text_of(part: Option<&OsStr>) -> String {
    part.unwrap_or_default().to_string_lossy().into_owned()
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case(extension))
}

pub fn is_litter(name: &str) -> bool {
    name.starts_with('.') || name == "__MACOSX"
}
