//! The mod that `moonmatch new` and "New mod" make.

use std::path::Path;

use anyhow::Result;
use serde_json::json;

use super::{file_names, write_new_folder};
use crate::sources::{BuiltIn, MANIFEST, MOD_ENTRY, Manifest};

/// The LuaLS settings of a folder that holds the game's scripts.
pub const EDITOR_SETTINGS: &str = include_str!("../../templates/luarc.json");

/// Hidden, so that the game does not take the copy for the mod's own files.
const LIBRARY: &str = ".moonmatch";

pub fn write(folder: &Path) -> Result<()> {
    let mut settings: serde_json::Value = serde_json::from_str(EDITOR_SETTINGS)?;
    settings["workspace.library"] = json!([LIBRARY]);
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    if cfg!(windows) {
        file_names::ensure_portable(&name)?;
    }
    let title = Manifest::of(&name.replace(['-', '_'], " "), None, None).title;
    let quoted = |key: &str, text: String| format!("{key} = {}", toml_edit::Value::from(text));
    let manifest = include_str!("../../templates/mod.toml")
        .replacen("name = \"\"", &quoted("name", file_names::unique_name(&name, "mod")), 1)
        .replacen("title = \"\"", &quoted("title", title), 1);
    let own = [
        (MOD_ENTRY, include_str!("../../templates/mod.lua").to_owned()),
        (MANIFEST, manifest),
        ("mod_test.lua", include_str!("../../templates/mod_test.lua").to_owned()),
        (".luarc.json", format!("{settings:#}\n")),
    ];
    // The game's scripts carry their own annotations, so they are the definitions.
    let library = BuiltIn::files().filter_map(|(key, bytes)| {
        let name = key.strip_prefix("scripts/").filter(|name| !name.starts_with("mods/"))?;
        Some((format!("{LIBRARY}/{name}"), bytes))
    });
    let own = own.into_iter().map(|(name, text)| (name.to_owned(), text.into_bytes()));
    write_new_folder(folder, own.chain(library))
}
