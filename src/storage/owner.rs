//! Whose save it is: which file that means, and which other files have something for it.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::Value;

use super::file::{self, Data};
use super::{Names, Scope, keys, names_in};

const READABLE_LETTERS: usize = 60;
const MOST_SETS: usize = 4096;

/// A game, and the mods that change its rules.
#[derive(Clone, Default, PartialEq)]
pub struct Owner {
    /// None for Moonmatch itself.
    pub game: Option<String>,
    /// The game may have been exported when all games shared their saves.
    pub is_old_export: bool,
    pub mods: Vec<String>,
    /// The names that format 1 gave the same mods.
    pub former_mods: Vec<String>,
    /// Those mods, and others that play with this save.
    pub users: Vec<User>,
}

#[derive(Clone, PartialEq)]
pub struct User {
    pub names: Names,
    /// In format 2 it had a save of its own and now it has none, or the other way round.
    pub has_moved: bool,
}

/// Data for a save to take in.
pub struct Ancestor {
    /// By which that is done only once.
    pub label: String,
    pub data: Data,
    /// Where both have a key that is no record, this one's counts.
    pub is_newer: bool,
}

impl Ancestor {
    pub fn older(label: String, data: Data) -> Self {
        Self { label, data, is_newer: false }
    }
}

fn checksum_of(data: &Data) -> String {
    format!("{:08x}", crc32fast::hash(&serde_json::to_vec(data).unwrap_or_default()))
}

fn readable(text: &str) -> String {
    text.replace(|letter: char| !letter.is_ascii_alphanumeric(), "-")
}

/// The checksum keeps sets apart whose names differ only in what a file name can't hold.
fn file_name(mod_names: &[String]) -> String {
    if mod_names.is_empty() {
        return "default.json".to_owned();
    }
    let mut names = mod_names.to_vec();
    names.sort();
    let checksum = crc32fast::hash(names.join("/").as_bytes());
    format!("{:.READABLE_LETTERS$}-{checksum:08x}.json", readable(&names.join("-")))
}

/// Whether a save of this file name may be that of a set with this mod in it.
fn may_name(file: &str, name: &str) -> bool {
    file.len() >= READABLE_LETTERS + "-00000000.json".len() || file.contains(&readable(name))
}

/// The file names in the saves folder, the latest first.
fn files_in(saves: &Path) -> Vec<String> {
    let mut files: Vec<_> = names_in(saves).collect();
    files.sort_by_cached_key(|name| Reverse(file::stamp(&saves.join(name)).map(|stamp| stamp.1)));
    files
}

/// Whether a mod may ever have had a save of its own in this data folder.
pub fn may_have_a_save(data: &Path, names: &Names) -> bool {
    names_in(&data.join(super::SAVES)).any(|file| names.all().any(|name| may_name(&file, name)))
}

impl Owner {
    pub fn path(&self, saves: &Path) -> PathBuf {
        saves.join(self.file_of(&self.mods))
    }

    fn file_of(&self, mods: &[String]) -> String {
        let name = file_name(mods);
        let game = self.game.as_ref().map(|game| game.replace(|c: char| !c.is_alphanumeric(), "-"));
        game.map_or_else(|| name.clone(), |game| format!("{game:.40}_{name}"))
    }

    /// What other files have for this save.
    pub fn ancestors(&self, saves: &Path) -> Vec<Ancestor> {
        let (name, former_name) = (file_name(&self.mods), file_name(&self.former_mods));
        let mut ancestors = Vec::new();
        // Another game starts with a copy of Moonmatch's own save.
        if self.game.is_some() && !self.path(saves).exists() {
            let original = saves.join(&name);
            let shared = self.is_old_export.then(|| file::as_of_format(1, &original)).flatten();
            let data = shared.or_else(|| file::data_in(&original));
            ancestors.extend(data.map(|data| Ancestor::older(name.clone(), data)));
        }
        if former_name != name {
            let data = file::as_of_format(1, &saves.join(&former_name));
            ancestors.extend(data.map(|data| Ancestor::older(former_name, data)));
        }
        for file in files_in(saves).into_iter().filter(|file| *file != self.file_of(&self.mods)) {
            if let Some(movers) = self.movers_from(&file) {
                ancestors.extend(self.parts_of(saves, &file, &movers));
            }
        }
        ancestors.retain(|ancestor| !ancestor.data.is_empty());
        ancestors
    }

    /// The mods that were of another kind when `file` was their save. None unless it is the save of
    /// these same mods, under any of their names.
    fn movers_from(&self, file: &str) -> Option<Vec<&User>> {
        let mut sets: Vec<Vec<String>> = vec![Vec::new()];
        for user in &self.users {
            let without = sets.clone();
            for name in user.names.all().filter(|name| may_name(file, name)) {
                sets.extend(without.iter().map(|set| [set, &[name.clone()][..]].concat()));
            }
            sets.truncate(MOST_SETS);
        }
        let set = sets.into_iter().find(|set| self.file_of(set) == file)?;
        let has_moved = |user: &&User| {
            user.names.all().any(|name| set.contains(name)) != self.mods.contains(&user.names.now)
        };
        Some(self.users.iter().filter(has_moved).collect())
    }

    /// What is a mod's own goes with it. The rest comes only if the rules were the same all along.
    fn parts_of(&self, saves: &Path, file: &str, movers: &[&User]) -> Vec<Ancestor> {
        let (path, label) = (saves.join(file), |what: &str| format!("{what} of {file}"));
        let Some(data) = file::data_in(&path) else { return Vec::new() };
        if movers.is_empty() {
            return vec![Ancestor::older(label("all"), data)];
        }
        // A mod may go back and forth. If its part has changed, it was last played there.
        let data = own_part(&data, movers);
        let mut parts = vec![Ancestor { label: label(&checksum_of(&data)), data, is_newer: true }];

        let mut older = file::as_of_format(2, &path).unwrap_or_default();
        let unowned: Data =
            older.extract_if(.., |key, _| !keys::is_reserved(Scope::ModSet, key)).collect();
        let is_whole = movers.iter().all(|user| user.has_moved);
        // Any other is a mod that changes rules, and nothing says that it has ever used that file.
        for User { names, .. } in
            movers.iter().filter(|it| it.has_moved || !self.mods.contains(&it.names.now))
        {
            let own = unowned.iter().map(|(key, it)| (keys::of_mod(&names.now, key), it.clone()));
            let mut own: Data = own.collect();
            if let Some(Value::Object(levels)) =
                older.get("levels").map(Arc::as_ref).filter(|_| !is_whole)
            {
                // Under the mod's name, only those of its own levels are ever read.
                let levels =
                    levels.iter().map(|(name, it)| (format!("{}:{name}", names.now), it.clone()));
                own.insert("levels".to_owned(), Arc::new(levels.collect()));
            }
            parts.push(Ancestor::older(label(&format!("{}'s part", names.now)), own));
        }
        // Release 2 may go on playing with the file, so each value comes when it is new.
        for entry in older.into_iter().filter(|_| is_whole) {
            let data = Data::from([entry]);
            parts.push(Ancestor::older(label(&checksum_of(&data)), data));
        }
        parts
    }
}

/// The keys, saved games and records that are under these mods' names.
fn own_part(data: &Data, users: &[&User]) -> Data {
    let names = || users.iter().flat_map(|user| user.names.all());
    let is_own = |text: &str, before: &str| {
        names().any(|name| text.starts_with(&format!("{before}{name}:")))
    };
    let own = |(key, value): (&String, &Arc<Value>)| {
        if !keys::is_record(key) {
            let is_own = is_own(key, keys::GAME)
                || is_own(key, keys::SPARE_GAME)
                || names().any(|name| key.starts_with(&keys::of_mod(name, "")));
            return is_own.then(|| (key.clone(), value.clone()));
        }
        let mut records = value.as_object()?.clone();
        records.retain(|name, _| is_own(name, ""));
        (!records.is_empty()).then(|| (key.clone(), Arc::new(records.into())))
    };
    data.iter().filter_map(own).collect()
}
