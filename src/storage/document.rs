//! One save file. A file that can't be understood is never overwritten.

use std::collections::BTreeMap;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::{fs, io};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::without_bom;
use crate::limits;

const VERSION: u64 = 1;

/// Indentation can make a file this many times the size of its data.
const FILE_BYTES: u64 = 16 * limits::STORAGE_BYTES as u64;

#[derive(Deserialize)]
struct Header {
    version: u64,
}

#[derive(Clone, Serialize, Deserialize)]
struct Content {
    version: u64,
    data: BTreeMap<String, Arc<Value>>,
}

#[derive(Clone)]
pub struct Document {
    /// None where nothing may be written.
    pub path: Option<PathBuf>,
    content: Content,
    bytes: usize,
}

impl Default for Document {
    fn default() -> Self {
        Self { path: None, content: Content { version: VERSION, data: BTreeMap::new() }, bytes: 0 }
    }
}

fn size_of(key: &str, value: &Value) -> usize {
    key.len() + value.to_string().len()
}

fn parse(bytes: &[u8]) -> Result<Content, String> {
    let damaged = |error| format!("it is damaged ({error})");
    let Header { version } = serde_json::from_slice(bytes).map_err(damaged)?;
    if version > VERSION {
        return Err(format!("it is from a newer Moonmatch (save format {version})"));
    }
    serde_json::from_slice(bytes).map_err(damaged)
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let about = fs::metadata(path)?;
    if !about.is_file() || about.len() > FILE_BYTES {
        return Err(io::Error::other("it is not a file of a save's size"));
    }
    fs::read(path)
}

fn free_name_beside(path: &Path) -> PathBuf {
    let mut names = (1..).map(|number| path.with_extension(format!("set-aside-{number}.json")));
    names.find(|name| fs::symlink_metadata(name).is_err()).expect("the numbers never end")
}

impl Document {
    pub fn open(path: PathBuf, warn: &Sender<String>) -> Self {
        let mut document = Self { path: Some(path.clone()), ..Self::default() };
        match read(&path).map(|bytes| parse(without_bom(&bytes))) {
            Ok(Ok(content)) => {
                document.bytes = content.data.iter().map(|(key, value)| size_of(key, value)).sum();
                document.content = Content { version: VERSION, ..content };
            }
            Ok(Err(reason)) => document.keep_aside(&reason, warn, |aside| fs::rename(&path, aside)),
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {}
            Err(error) => {
                document.path = None;
                let _ = warn.send(format!(
                    "Can't read {}: {error}. Nothing will be saved to it.",
                    path.display()
                ));
            }
        }
        document
    }

    pub fn in_memory(&self) -> Self {
        Self { path: None, ..self.clone() }
    }

    pub fn copy_aside(&mut self, reason: &str, warn: &Sender<String>) {
        let copy = self.clone();
        self.keep_aside(reason, warn, |aside| copy.write_to(aside));
    }

    fn keep_aside(
        &mut self,
        reason: &str,
        warn: &Sender<String>,
        keep: impl FnOnce(&Path) -> io::Result<()>,
    ) {
        let Some(path) = self.path.clone() else { return };
        let aside = free_name_beside(&path);
        let outcome = match keep(&aside) {
            Ok(()) => format!("It was set aside as {}.", aside.display()),
            Err(error) => {
                self.path = None;
                format!(
                    "{} can't be set aside ({error}), so nothing will be saved to it.",
                    path.display()
                )
            }
        };
        let _ = warn.send(format!("A save can't be used: {reason}. {outcome}"));
    }

    pub fn get(&self, key: &str) -> Option<&Value> {
        self.content.data.get(key).map(Arc::as_ref)
    }

    /// Returns whether anything changed.
    pub fn set(&mut self, key: String, value: Value) -> Result<bool, String> {
        if self.get(&key).unwrap_or(&Value::Null) == &value {
            return Ok(false);
        }
        let others = self.bytes - self.get(&key).map_or(0, |old| size_of(&key, old));
        if value.is_null() {
            self.bytes = others;
            self.content.data.remove(&key);
            return Ok(true);
        }
        let bytes = others + size_of(&key, &value);
        if bytes > limits::STORAGE_BYTES {
            return Err(super::plain::too_large());
        }
        self.bytes = bytes;
        self.content.data.insert(key, Arc::new(value));
        Ok(true)
    }

    /// Writes beside the file and renames, so that a crash leaves the old save or the new one.
    pub fn write_to(&self, path: &Path) -> io::Result<()> {
        let folder = path.parent().unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(&serde_json::to_vec_pretty(&self.content)?)?;
        file.as_file().sync_all()?;
        file.persist(path)?;
        Ok(())
    }
}
