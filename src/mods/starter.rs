//! The mods that `moonmatch new` and the workbench make.

use std::path::Path;

use anyhow::{Result, anyhow};
use serde_json::json;

use super::{file_names, write_new_folder};
use crate::sources::{BuiltIn, Layer, MANIFEST, MOD_ENTRY, Manifest, is_manifest};

/// The LuaLS settings of a folder that holds the game's scripts.
pub const EDITOR_SETTINGS: &str = include_str!("../../templates/luarc.json");

/// Hidden, so that the game does not take the copy for the mod's own files.
const LIBRARY: &str = ".moonmatch";

/// Of templates/mod.lua.
pub const FIRST_LINE_TO_EDIT: usize = 5;

const EMPTY_SCRIPT: &str =
    "-- Your mod. Save it with Ctrl+S, and the game beside it follows at once.\n";

pub enum Starter {
    Example,
    /// It changes nothing yet, and needs the mods with these names.
    Empty(Vec<String>),
}

pub fn write(folder: &Path, starter: Starter) -> Result<()> {
    let mut manifest: toml_edit::DocumentMut = include_str!("../../templates/mod.toml").parse()?;
    let files: &[_] = match starter {
        Starter::Example => &[
            (MOD_ENTRY, include_str!("../../templates/mod.lua")),
            ("mod_test.lua", include_str!("../../templates/mod_test.lua")),
        ],
        Starter::Empty(needs) => {
            manifest["needs"] = toml_edit::value(toml_edit::Array::from_iter(needs));
            &[(MOD_ENTRY, EMPTY_SCRIPT)]
        }
    };
    let files = files.iter().map(|(name, text)| (name.to_string(), text.as_bytes().to_vec()));
    write_with(folder, manifest, files.collect())
}

pub fn write_copy(folder: &Path, original: &Layer) -> Result<()> {
    let (mut manifest, mut files) = (String::new(), Vec::new());
    for (key, file) in original.files() {
        let bytes = file.bytes.clone().map_err(|problem| anyhow!("{}: {problem}", file.path))?;
        match &**key {
            key if is_manifest(key) => manifest = file.text(),
            "" => files.push((MOD_ENTRY.to_owned(), bytes)),
            key => files.push((key.to_owned(), bytes)),
        }
    }
    write_with(folder, manifest.parse()?, files)
}

/// The mod gets a name and a title of its own, and what an editor needs.
fn write_with(
    folder: &Path,
    mut manifest: toml_edit::DocumentMut,
    mut files: Vec<(String, Vec<u8>)>,
) -> Result<()> {
    let mut settings: serde_json::Value = serde_json::from_str(EDITOR_SETTINGS)?;
    settings["workspace.library"] = json!([LIBRARY]);
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    if cfg!(windows) {
        file_names::ensure_portable(&name)?;
    }
    manifest["name"] = toml_edit::value(file_names::unique_name(&name, "mod"));
    manifest["title"] =
        toml_edit::value(Manifest::of(&name.replace(['-', '_'], " "), None, None).title);
    files.push((MANIFEST.to_owned(), manifest.to_string().into()));
    files.push((".luarc.json".to_owned(), format!("{settings:#}\n").into()));
    // The game's scripts carry their own annotations, so they are the definitions.
    let library = BuiltIn::files().filter_map(|(key, bytes)| {
        let name = key.strip_prefix("scripts/").filter(|name| !name.starts_with("mods/"))?;
        Some((format!("{LIBRARY}/{name}"), bytes))
    });
    write_new_folder(folder, files.into_iter().chain(library))
}
