//! What scripts keep between runs: one JSON file for each game and set of mods, and one that all
//! share. docs/saves.md has the format.

mod change;
mod disk;
mod document;
mod file;
mod keys;
mod owner;
mod patience;
mod plain;
mod writer;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use serde_json::{Value, json};

use change::{Change, Changes, Entry};
use disk::{Disk, Report};
use document::Document;
use file::Data;
pub use file::stamp;
pub use owner::Owner;
pub use patience::patiently;
pub use plain::{PAIRS, can_keep, from_lua, to_lua};
use writer::Writer;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    ModSet,
    Shared,
}

/// The default starts empty and never touches the disk.
#[derive(Default)]
pub struct Storage {
    documents: [Document; 2],
    /// The same game's save with no mods, as it was at the start. Empty if that is this one.
    pub unmodded: Data,
    /// Some while the progress that scripts write is kept in memory alone. See `hold`.
    held: Option<Changes>,
    /// The checksum of the scripts that are running, where someone keeps track of that.
    scripts: Option<u32>,
    writer: Option<Writer>,
    reports: Option<Receiver<Report>>,
    /// By file, why it can't be written at the moment.
    pub failures: BTreeMap<PathBuf, String>,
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

const SHARED_FILE: &str = "settings.json";

/// Reads from the file that all share, before it is known whose save to open.
pub fn read_shared(folder: &Path, key: &str) -> Entry {
    file::data_in(&folder.join(SHARED_FILE))?.remove(key)
}

impl Storage {
    pub fn open(folder: &Path, owner: &Owner) -> Self {
        let ((warn, reports), saves) = (mpsc::channel(), folder.join("saves"));
        let paths = [owner.path(&saves), folder.join(SHARED_FILE)];
        let [saved_by_older, _] = paths.each_ref().map(|path| file::take_back(path));
        let ancestors = owner.ancestors(&saves);
        let [(own_disk, own), (shared_disk, shared)] =
            paths.map(|path| Disk::open(path, warn.clone()));
        let unmodded = Owner { mods: Vec::new(), ..owner.clone() }.path(&saves);
        let mut storage = Self {
            unmodded: owner.mods.first().and_then(|_| file::data_in(&unmodded)).unwrap_or_default(),
            documents: [own, shared].map(Document::of),
            writer: Some(Writer::start([own_disk, shared_disk])),
            reports: Some(reports),
            ..Self::default()
        };
        if let Some(data) = saved_by_older {
            storage.write(Scope::ModSet, storage.taken_in(data));
        }
        for (name, data) in ancestors {
            if !storage.is_listed(keys::INHERITED, &name) {
                storage.write(Scope::ModSet, storage.taken_in(data));
                storage.write(Scope::ModSet, vec![storage.listing(keys::INHERITED, &name)]);
            }
        }
        storage
    }

    /// The best records of this save and an older one, and its other keys where this one lacks them.
    fn taken_in(&self, data: Data) -> Vec<(String, Entry)> {
        let take = |(key, theirs): (String, Arc<Value>)| {
            let ours = Change { from: None, to: self.get(Scope::ModSet, &key) };
            let merged = ours.onto(&key, Some(&theirs)).or(Some(theirs));
            (key, merged)
        };
        data.into_iter().map(take).collect()
    }

    fn is_listed(&self, key: &str, name: &str) -> bool {
        self.get(Scope::ModSet, key).is_some_and(|list| list.get(name).is_some())
    }

    /// The set of names under `key`, with one more.
    fn listing(&self, key: &str, name: &str) -> (String, Entry) {
        let list = self.get(Scope::ModSet, key);
        let mut names = list.and_then(|list| list.as_object().cloned()).unwrap_or_default();
        names.insert(name.to_owned(), json!(true));
        (key.to_owned(), Some(Arc::new(names.into())))
    }

    /// The data as new scripts would find it. Nothing done to the copy is kept.
    pub fn throwaway_copy(&self) -> Self {
        Self {
            documents: self.documents.clone(),
            unmodded: self.unmodded.clone(),
            ..Self::default()
        }
    }

    pub fn get(&self, scope: Scope, key: &str) -> Entry {
        let held = self.held.as_ref().filter(|_| scope == Scope::ModSet);
        match held.and_then(|held| held.get(key)) {
            Some(change) => change.to.clone(),
            None => self.documents[scope as usize].get(key),
        }
    }

    pub fn shared_keys(&self) -> impl Iterator<Item = &String> {
        self.documents[Scope::Shared as usize].data.keys()
    }

    /// In bytes, as it was last written.
    pub fn size_of(&self, scope: Scope, key: &str) -> usize {
        self.documents[scope as usize].size_of(key)
    }

    /// Null deletes the key.
    pub fn set(&mut self, scope: Scope, key: String, value: Value) -> Result<(), String> {
        let (from, mut to) = (self.get(scope, &key), (!value.is_null()).then(|| Arc::new(value)));
        // In a live game records only rise, whatever an edit makes of them, unless all are deleted.
        if self.scripts.is_some() && scope == Scope::ModSet && to.is_some() {
            to = Change { from: None, to }.onto(&key, from.as_ref());
        }
        if from == to {
            return Ok(());
        } else if let Some(value) = &to {
            self.documents[scope as usize].ensure_room(&key, value)?;
        }
        if scope == Scope::Shared || !keys::is_progress(&key) {
            self.write(scope, vec![(key, to)]);
        } else if let Some(held) = &mut self.held {
            Change { from, to }.follow(key, held);
        } else {
            self.write_progress(vec![(key, to)]);
        }
        Ok(())
    }

    fn write_progress(&mut self, mut entries: Vec<(String, Entry)>) {
        if let Some(scripts) = self.scripts {
            entries.push((keys::SCRIPTS.to_owned(), Some(Arc::new(json!(scripts)))));
        }
        self.write(Scope::ModSet, entries);
    }

    fn write(&mut self, scope: Scope, entries: Vec<(String, Entry)>) {
        let document = &mut self.documents[scope as usize];
        let put = |(key, entry): (String, Entry)| (key.clone(), document.put(key, entry));
        let changes = entries.into_iter().map(put).collect();
        if let Some(writer) = &mut self.writer {
            writer.write(scope, changes);
        }
    }

    /// The checksum of the scripts that wrote the progress, where the save says.
    pub fn author(&self) -> Option<u32> {
        self.get(Scope::ModSet, keys::SCRIPTS)?.as_u64()?.try_into().ok()
    }

    /// Says which scripts start. Progress is held unless they wrote it, or there is none.
    pub fn start_under(&mut self, scripts: u32) {
        let own = &self.documents[Scope::ModSet as usize].data;
        let has_progress = own.keys().any(|key| keys::is_progress(key));
        self.hold(scripts);
        if !has_progress || self.author() == Some(scripts) {
            self.held = None;
        }
    }

    /// Edited scripts may be wrong in any way, also about what to save. So their writes of progress
    /// wait in memory for `release`, and what was held for the scripts before them is dropped.
    pub fn hold(&mut self, scripts: u32) {
        (self.scripts, self.held) = (Some(scripts), Some(Changes::new()));
    }

    pub fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    pub fn release(&mut self) {
        if self.is_holding() {
            let entries = self.take_held();
            self.held = None;
            self.write_progress(entries);
        }
    }

    /// Writes what has been held so far, and goes on holding.
    pub fn commit_held(&mut self) {
        let entries = self.take_held();
        self.write(Scope::ModSet, entries);
    }

    pub fn drop_held(&mut self) {
        self.held.iter_mut().for_each(Changes::clear);
    }

    fn take_held(&mut self) -> Vec<(String, Entry)> {
        let own = &self.documents[Scope::ModSet as usize].data;
        let merge = |(key, change): (String, Change)| {
            let merged = change.onto(&key, own.get(&key));
            (key, merged)
        };
        self.held.iter_mut().flat_map(std::mem::take).map(merge).collect()
    }

    /// Keeps a copy of the save as it stands, and tells the player why.
    pub fn copy_aside(&mut self, reason: &str) {
        if let Some(writer) = &mut self.writer {
            let data = self.documents[Scope::ModSet as usize].data.clone();
            writer.copy_aside(data, reason.to_owned());
        }
    }

    /// For a value that stays in the save, and so is found again at each reading.
    pub fn copy_aside_once(&mut self, reason: &str) {
        if !self.is_listed(keys::COPIED, reason) {
            self.copy_aside(reason);
            self.write(Scope::ModSet, vec![self.listing(keys::COPIED, reason)]);
        }
    }

    /// Takes in what other processes have saved. No script may be between a get and its set.
    pub fn refresh(&mut self) {
        for (scope, key, entry) in self.writer.iter().flat_map(Writer::take_news) {
            if let (Scope::ModSet, Some(held)) = (scope, &mut self.held) {
                held.remove(&key);
            }
            self.documents[scope as usize].put(key, entry);
        }
    }

    /// Waits for a last try at whatever is not yet on disk. Nothing is written after it.
    pub fn close(&mut self) {
        self.writer = None;
    }

    /// What the player should be told, each once.
    pub fn take_warnings(&mut self) -> Vec<String> {
        let tell = |report| match report {
            Report::Note(text) => text,
            Report::Failing(path, text) => {
                self.failures.insert(path, text.clone());
                text
            }
            Report::Recovered(path) => {
                self.failures.remove(&path);
                format!("{} is up to date after all.", path.display())
            }
        };
        self.reports.iter().flat_map(Receiver::try_iter).map(tell).collect()
    }
}
