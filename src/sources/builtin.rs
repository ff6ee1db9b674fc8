//! The copy of the game inside the binary.

use std::sync::{Arc, LazyLock};

use rust_embed::Embed;

use super::{File, Files};

#[derive(Embed)]
#[folder = "scripts"]
#[prefix = "scripts/"]
struct Scripts;

#[derive(Embed)]
#[folder = "assets"]
#[prefix = "assets/"]
struct Assets;

pub struct BuiltIn;

impl BuiltIn {
    /// Each file's path within the game's folder, and its content.
    pub fn files() -> impl Iterator<Item = (String, Vec<u8>)> {
        Scripts::iter().chain(Assets::iter()).filter_map(|key| {
            let file = Scripts::get(&key).or_else(|| Assets::get(&key))?;
            Some((key.into_owned(), file.data.into_owned()))
        })
    }
}

/// Made once, so that what is decoded from these files outlives a reload.
pub(super) static BUILT_IN: LazyLock<Files> = LazyLock::new(|| {
    BuiltIn::files()
        .map(|(key, bytes)| (key.clone(), Arc::new(File::new(key, Ok(bytes)))))
        .collect()
});
