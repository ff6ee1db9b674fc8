//! A save's data as this process sees it.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::Value;

use super::change::{Change, Entry};
use super::file::Data;
use crate::limits;

#[derive(Clone, Default)]
pub struct Document {
    pub data: Data,
    sizes: BTreeMap<String, usize>,
    bytes: usize,
}

fn size_of(key: &str, value: &Value) -> usize {
    key.len() + value.to_string().len()
}

impl Document {
    pub fn of(data: Data) -> Self {
        let mut document = Self::default();
        data.into_iter().for_each(|(key, value)| drop(document.put(key, Some(value))));
        document
    }

    pub fn get(&self, key: &str) -> Entry {
        self.data.get(key).cloned()
    }

    pub fn size_of(&self, key: &str) -> usize {
        self.sizes.get(key).copied().unwrap_or(0)
    }

    /// Refuses a value that is past a limit, or would take the save past one.
    pub fn ensure_room(&self, key: &str, value: &Value) -> Result<(), String> {
        let (size, others) = (size_of(key, value), self.bytes - self.size_of(key));
        if size > limits::STORAGE_BYTES {
            Err(super::plain::too_large())
        } else if others + size > limits::SAVE_BYTES {
            Err(format!("a save may hold at most {} MB", limits::SAVE_BYTES / limits::MEGABYTE))
        } else {
            Ok(())
        }
    }

    pub fn put(&mut self, key: String, to: Entry) -> Change {
        self.bytes -= self.sizes.remove(&key).unwrap_or(0);
        let from = self.data.remove(&key);
        if let Some(value) = &to {
            let size = size_of(&key, value);
            self.bytes += size;
            self.sizes.insert(key.clone(), size);
            self.data.insert(key, Arc::clone(value));
        }
        Change { from, to }
    }
}
