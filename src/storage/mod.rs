//! What scripts keep between runs: one JSON file for each set of mods, and one that all share.

mod document;
mod plain;
mod writer;

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};

use serde_json::Value;

use document::Document;
pub use plain::{can_keep, from_lua, to_lua};
use writer::Writer;

#[derive(Clone, Copy)]
pub enum Scope {
    ModSet,
    Shared,
}

pub struct Storage {
    documents: [Document; 2],
    /// None for a throwaway copy.
    writer: Option<Writer>,
    warn: Sender<String>,
    warnings: Receiver<String>,
}

/// Windows editors put a byte order mark at the start of UTF-8 text.
pub fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

/// The platform's place for Moonmatch's data.
pub fn default_folder() -> Option<PathBuf> {
    let folders = directories::ProjectDirs::from("", "", "moonmatch")?;
    Some(folders.data_dir().to_owned())
}

/// The checksum keeps sets apart whose names differ only in what a file name can't hold.
fn save_name(mod_names: &[String]) -> String {
    if mod_names.is_empty() {
        return "default.json".to_owned();
    }
    let mut names = mod_names.to_vec();
    names.sort();
    let checksum = crc32fast::hash(names.join("/").as_bytes());
    let readable = names.join("-").replace(|letter: char| !letter.is_ascii_alphanumeric(), "-");
    format!("{readable:.60}-{checksum:08x}.json")
}

impl Default for Storage {
    /// Starts empty and never touches the disk.
    fn default() -> Self {
        let (warn, warnings) = mpsc::channel();
        Self { documents: Default::default(), writer: None, warn, warnings }
    }
}

impl Storage {
    pub fn open(folder: &Path, mod_names: &[String]) -> Self {
        let (warn, warnings) = mpsc::channel();
        let paths = [folder.join("saves").join(save_name(mod_names)), folder.join("settings.json")];
        let documents = paths.map(|path| Document::open(path, &warn));
        Self { documents, writer: Some(Writer::start(warn.clone())), warn, warnings }
    }

    pub fn throwaway_copy(&self) -> Self {
        Self { documents: self.documents.each_ref().map(Document::in_memory), ..Self::default() }
    }

    pub fn get(&self, scope: Scope, key: &str) -> Option<&Value> {
        self.documents[scope as usize].get(key)
    }

    /// Null deletes the key.
    pub fn set(&mut self, scope: Scope, key: String, value: Value) -> Result<(), String> {
        let document = &mut self.documents[scope as usize];
        if document.set(key, value)?
            && let Some(writer) = &self.writer
        {
            writer.write(document.clone());
        }
        Ok(())
    }

    /// Deletes a value that the scripts can't use, once a copy of the save is safe.
    pub fn set_aside(&mut self, key: String, reason: &str) -> Result<(), String> {
        self.documents[Scope::ModSet as usize].copy_aside(reason, &self.warn);
        self.set(Scope::ModSet, key, Value::Null)
    }

    /// Waits until everything is on disk. Nothing is written after it.
    pub fn close(&mut self) {
        self.writer = None;
    }

    /// What the player should be told, each once.
    pub fn take_warnings(&self) -> Vec<String> {
        self.warnings.try_iter().collect()
    }
}
