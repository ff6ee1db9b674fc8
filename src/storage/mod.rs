//! What scripts keep between runs: one JSON file for each game and set of mods, and one that all
//! share. docs/saves.md has the format.

mod change;
mod disk;
mod document;
mod file;
mod holding;
mod keys;
mod mod_data;
mod owner;
mod patience;
mod plain;
mod staging;
mod writer;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use serde_json::{Value, json};

use crate::language::tr;
use change::{Changes, Entry};
use disk::{Disk, Report};
use document::Document;
use file::Data;
pub use file::stamp;
pub use mod_data::{Names, Reach, Snapshot};
use owner::Ancestor;
pub use owner::{Owner, User, may_have_a_save};
pub use patience::patiently;
pub use plain::{PAIRS, can_keep, from_lua, to_lua};
pub use staging::{Staging, clear_leftovers, folder_of, names_in, write_whole, write_whole_if};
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
    /// Some while what scripts write is kept in memory alone, by scope. See holding.rs.
    held: Option<[Changes; 2]>,
    /// See `pin`.
    pins: BTreeMap<(Scope, String), u64>,
    pin_count: u64,
    /// The checksum of the scripts that are running, where someone keeps track of that.
    scripts: Option<u32>,
    writer: Option<Writer>,
    reports: Option<Receiver<Report>>,
    /// Differs from one opening of the save to the next.
    pub visit: u32,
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
const SAVES: &str = "saves";

/// Clears what killed processes were writing in the data folder and the folders in it.
fn tidy(data: &Path) {
    clear_leftovers(data);
    for folder in [data.join(SAVES), data.join("mods")] {
        clear_leftovers(&folder);
        // Earlier releases named theirs like `.tmpAb12Cd`. So do other programs, but not in here.
        let is_older = |name: &str| {
            name.strip_prefix(".tmp")
                .is_some_and(|it| it.len() == 6 && it.chars().all(char::is_alphanumeric))
        };
        for path in names_in(&folder).filter(|name| is_older(name)).map(|name| folder.join(name)) {
            let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
        }
    }
}

/// Reads from the file that all share, before it is known whose save to open.
pub fn read_shared(folder: &Path, key: &str) -> Entry {
    file::data_in(&folder.join(SHARED_FILE))?.remove(key)
}

/// The name under which a mod was saved before it had this one, if that has been noted.
pub fn former_name(folder: &Path, name: &str) -> Option<String> {
    read_shared(folder, &keys::former_name(name))?.as_str().map(str::to_owned)
}

impl Storage {
    pub fn open(folder: &Path, owner: &Owner) -> Self {
        tidy(folder);
        let ((warn, reports), saves) = (mpsc::channel(), folder.join(SAVES));
        let paths = [owner.path(&saves), folder.join(SHARED_FILE)];
        let [saved_by_older, _] = paths.each_ref().map(|path| file::take_back(path));
        let [(own_disk, own), (shared_disk, shared)] =
            paths.map(|path| Disk::open(path, warn.clone()));
        let mut storage = Self {
            documents: [own, shared].map(Document::of),
            writer: Some(Writer::start([own_disk, shared_disk])),
            reports: Some(reports),
            visit: rand::random(),
            ..Self::default()
        };
        storage.inherit(folder, owner);
        if let Some(data) = saved_by_older {
            storage.write(Scope::ModSet, storage.taken_in(data, false));
        }
        storage
    }

    /// The same for a trial: it changes nothing on disk.
    pub fn look_at(folder: &Path, owner: &Owner) -> Self {
        let paths = [owner.path(&folder.join(SAVES)), folder.join(SHARED_FILE)];
        let documents = paths.map(|path| Document::of(file::data_in(&path).unwrap_or_default()));
        let mut storage = Self { documents, ..Self::default() };
        storage.inherit(folder, owner);
        storage
    }

    /// Takes in what other files have for this save.
    pub fn inherit(&mut self, folder: &Path, owner: &Owner) {
        let saves = &folder.join(SAVES);
        let unmodded = Owner { mods: Vec::new(), ..owner.clone() }.path(saves);
        self.unmodded =
            owner.mods.first().and_then(|_| file::data_in(&unmodded)).unwrap_or_default();
        for Ancestor { label, data, is_newer } in owner.ancestors(saves) {
            if !self.is_listed(keys::INHERITED, &label) {
                self.write(Scope::ModSet, self.taken_in(data, is_newer));
                self.write(Scope::ModSet, vec![self.listing(keys::INHERITED, &label)]);
            }
        }
        for Names { now, former } in owner.users.iter().map(|user| &user.names) {
            if let Some(former) = former {
                // It is refused only if the file is full.
                let _ = self.set(Scope::Shared, keys::former_name(now), json!(former));
            }
        }
    }

    /// The best records of this save and another, and each other key from the newer that has it. A
    /// saved game that has no room becomes a spare.
    fn taken_in(&self, data: Data, is_newer: bool) -> Vec<(String, Entry)> {
        let mut entries = Vec::new();
        for (key, theirs) in data {
            let (mut newer, mut older) =
                (self.documents[Scope::ModSet as usize].get(&key), Some(theirs));
            if is_newer || newer.is_none() {
                std::mem::swap(&mut newer, &mut older);
            }
            if let Some((mode, game)) = key.strip_prefix(keys::GAME).zip(older.as_ref())
                && newer != older
            {
                let checksum = crc32fast::hash(game.to_string().as_bytes());
                entries.push((format!("{}{mode}#{checksum}", keys::SPARE_GAME), older.clone()));
            }
            let merged = change::higher(&key, newer, older.as_ref());
            entries.push((key, merged));
        }
        entries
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

    /// The same with no save, and nothing that a mod has stored.
    pub fn settings_alone(&self) -> Self {
        let mut copy = Self::default();
        copy.documents[Scope::Shared as usize] = self.documents[Scope::Shared as usize].clone();
        copy.rewind_to(&Snapshot::default());
        copy
    }

    pub fn get(&self, scope: Scope, key: &str) -> Entry {
        match self.held.as_ref().and_then(|held| held[scope as usize].get(key)) {
            Some(change) => change.to.clone(),
            None => self.documents[scope as usize].get(key),
        }
    }

    pub fn keys(&self, scope: Scope, start: &str) -> BTreeSet<&String> {
        let held = self.held.iter().flat_map(|held| held[scope as usize].keys());
        let all = self.documents[scope as usize].data.keys().chain(held);
        all.filter(|key| key.starts_with(start) && self.get(scope, key).is_some()).collect()
    }

    /// In bytes, as it was last written.
    pub fn size_of(&self, scope: Scope, key: &str) -> usize {
        self.documents[scope as usize].size_of(key)
    }

    /// Null deletes the key.
    pub fn set(&mut self, scope: Scope, key: String, value: Value) -> Result<(), String> {
        self.put(scope, key, (!value.is_null()).then(|| Arc::new(value)))
    }

    fn put(&mut self, scope: Scope, key: String, mut to: Entry) -> Result<(), String> {
        let from = self.get(scope, &key);
        // In a live game records only rise, whatever an edit makes of them, unless all are deleted.
        if self.scripts.is_some() && scope == Scope::ModSet && to.is_some() {
            to = change::higher(&key, to, from.as_ref());
        }
        if from == to {
            return Ok(());
        } else if let Some(value) = &to {
            self.documents[scope as usize].ensure_room(&key, value)?;
        }
        self.change(scope, key, to);
        Ok(())
    }

    fn write(&mut self, scope: Scope, entries: Vec<(String, Entry)>) {
        let document = &mut self.documents[scope as usize];
        let put = |(key, entry): (String, Entry)| (key.clone(), document.put(key, entry));
        let changes: Vec<_> = entries.into_iter().map(put).collect();
        if let Some(writer) = self.writer.as_mut().filter(|_| !changes.is_empty()) {
            writer.write(scope, changes);
        }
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
        let news = self.writer.as_ref().map(Writer::take_news);
        for (scope, key, entry) in news.unwrap_or_default() {
            if let Some(held) = &mut self.held {
                held[scope as usize].remove(&key);
            }
            self.pin(scope, key.clone());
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
                tr!("%s is up to date after all.", path.display())
            }
        };
        self.reports.iter().flat_map(Receiver::try_iter).map(tell).collect()
    }
}
