//! The files of the game and its mods, read into memory. Scripts reach no other file.

mod archive;
mod assets;
mod builtin;
mod file;
mod file_names;
mod folder;
mod levels;
mod manifest;
mod naming;
mod needs;
mod place;
mod roots;
mod watcher;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub use builtin::BuiltIn;
pub use file::File;
pub use file_names::MOD_ENTRY;
pub use folder::contents;
pub use levels::{LEVEL_FOLDER, LEVEL_SUFFIX, OwnScript, number_of_level};
pub use manifest::{Changes, MANIFEST, Manifest};
pub use naming::write_save_name;
pub use place::{Mod, ModPlace, PACKED};
pub use roots::Roots;
pub use watcher::Watcher;

/// Files by their path within a folder, with `/` between the parts.
type Files = BTreeMap<String, Arc<File>>;

/// Files by the path that the user sees.
type ByPath<'a> = BTreeMap<&'a str, &'a Arc<File>>;

/// The game, or one mod.
#[derive(Clone, PartialEq)]
pub struct Layer {
    /// None for the game.
    pub mod_name: Option<String>,
    pub manifest: Manifest,
    /// The key of the file that runs when the mod loads.
    entry: String,
    /// Where its files are, for messages.
    folder: String,
    files: Files,
}

impl Layer {
    /// The script that starts this mod.
    pub fn entry(&self) -> Result<&Arc<File>, String> {
        let missing = || format!("{}{} is missing", self.folder, self.entry);
        self.files.get(&self.entry).ok_or_else(missing)
    }

    fn is(&self, name: &str) -> bool {
        self.mod_name.as_deref() == Some(name)
    }

    /// A mod may shadow `scripts/board.lua` under that name or as plain `board.lua`.
    fn module_keys(&self, stem: &str) -> Vec<String> {
        let folders: &[&str] = match self.mod_name {
            Some(_) => &["", "scripts/"],
            None => &["scripts/"],
        };
        let keys = |folder| [".lua", "/init.lua"].map(|end| format!("{folder}{stem}{end}"));
        folders.iter().flat_map(keys).collect()
    }

    fn module(&self, stem: &str) -> Option<&Arc<File>> {
        let keys = self.module_keys(stem);
        keys.iter().find_map(|key| self.files.get(key))
    }

    fn holds(&self, path: &str) -> bool {
        let key = path.strip_prefix(&self.folder);
        key.is_some_and(|key| self.files.contains_key(key))
    }
}

fn checksum_of<'a>(layers: impl IntoIterator<Item = &'a Layer>) -> u32 {
    let mut checksum = crc32fast::Hasher::new();
    let files = layers.into_iter().flat_map(|layer| &layer.files);
    for (key, file) in files.filter(|(_, file)| file.is_script()) {
        checksum.update(key.as_bytes());
        checksum.update(file.bytes.as_deref().unwrap_or_default());
    }
    checksum.finalize()
}

/// One version of every file. A VM keeps the version that it was built from, so a rollback works
/// whatever has happened on disk since.
#[derive(Clone, PartialEq)]
pub struct Sources {
    /// The game, then the mods in order. Later layers shadow earlier ones.
    layers: Vec<Layer>,
    pub roots: Arc<Roots>,
}

/// A script that `require` has found.
pub struct Module {
    /// Equal for every name that leads to this module.
    pub key: String,
    pub file: Arc<File>,
}

impl Sources {
    pub fn mods(&self) -> &[Layer] {
        &self.layers[1..]
    }

    pub fn shipped_mods(&self) -> Vec<Mod> {
        Mod::shipped_in(&self.layers[0].files)
    }

    pub fn files(&self) -> impl Iterator<Item = &Arc<File>> {
        self.layers.iter().flat_map(|layer| layer.files.values())
    }

    pub fn by_path(&self) -> ByPath<'_> {
        self.files().map(|file| (&*file.path, file)).collect()
    }

    /// Whether this is a file of the game, with the same content as the copy in the binary.
    pub fn is_as_built_in(&self, path: &str) -> bool {
        let game = &self.layers[0];
        path.strip_prefix(&game.folder).is_some_and(|key| {
            let both = game.files.get(key).zip(builtin::BUILT_IN.get(key));
            both.is_some_and(|(file, built_in)| file.path == path && file.bytes == built_in.bytes)
        })
    }

    /// Whether nothing but levels and looks differs from the game in the binary.
    pub fn has_built_in_rules(&self) -> bool {
        let is_same = |(key, file): (&String, &Arc<File>)| {
            !file.is_script()
                || key.starts_with("scripts/levels/")
                || self.is_as_built_in(&file.path)
        };
        self.mods().iter().all(|layer| layer.manifest.changes != Changes::Rules)
            && self.layers[0].files.iter().all(is_same)
    }

    /// The same places, as they now are on disk.
    pub fn read_again(&self) -> Result<Self, String> {
        self.roots.read(Some(self)).map_err(|error| format!("{error:#}"))
    }

    /// Equal for equal scripts, wherever they lie.
    pub fn checksum_of_scripts(&self) -> u32 {
        checksum_of(&self.layers)
    }

    /// The same for all that share a save, whatever skins and packs are on, and in whatever order.
    pub fn checksum_of_rules(&self) -> u32 {
        let changes_rules = |layer: &&Layer| layer.manifest.changes == Changes::Rules;
        let mut layers: Vec<_> = self.layers.iter().filter(changes_rules).collect();
        layers.sort_by_key(|layer| &layer.mod_name);
        checksum_of(layers)
    }

    /// A file's name within its game or mod, which is the same however that was typed.
    pub fn portable_name(&self, path: &str) -> String {
        let Some(place) = self.layers.iter().rposition(|layer| layer.holds(path)) else {
            return path.to_owned();
        };
        let Layer { mod_name, folder, entry, .. } = &self.layers[place];
        // A mod may grow from one file into a folder.
        let key = Some(&path[folder.len()..]).filter(|key| mod_name.is_none() || key != entry);
        let key = key.unwrap_or_default();
        let namesakes = self.layers[..place].iter().filter(|layer| layer.mod_name == *mod_name);
        let marks = "'".repeat(namesakes.count());
        mod_name.as_ref().map_or_else(|| key.to_owned(), |name| format!("{name}{marks}:{key}"))
    }

    /// The name of the mod that a file belongs to.
    pub fn mod_of(&self, path: &str) -> Option<&str> {
        let layer = self.mods().iter().rfind(|layer| layer.holds(path))?;
        layer.mod_name.as_deref()
    }

    /// Finds a module for the script at `caller`.
    pub fn module(&self, name: &str, caller: &str) -> Result<Module, String> {
        let stem = &*name.replace('.', "/");
        if stem.split('/').any(str::is_empty) {
            return Err(format!(
                "can't require '{name}': a module is named from the game's or a mod's folder, as in 'view.tiles'"
            ));
        }
        let is_games = self.layers[0].module(stem).is_some();
        // Two mods may each have a `helpers.lua`, and each must get its own.
        let own = self.mods().iter().filter(|layer| !is_games && layer.holds(caller));
        let found = own.chain(self.layers.iter().rev()).find_map(|layer| layer.module(stem));
        let Some(file) = found.cloned() else {
            let sought = self.list_places(|layer| layer.module_keys(stem));
            return Err(format!("module '{name}' not found. Looked for:{sought}"));
        };
        let key = if is_games { stem.trim_end_matches("/init") } else { &file.path };
        Ok(Module { key: key.to_owned(), file })
    }

    fn list_places(&self, keys: impl Fn(&Layer) -> Vec<String>) -> String {
        let mut places = String::new();
        for layer in self.layers.iter().rev().filter(|layer| layer.entry != place::LONE_SCRIPT) {
            for key in keys(layer) {
                places += &format!("\n  {}{key}", layer.folder);
            }
        }
        places
    }

    /// The paths of files that were edited, added or removed since `old`.
    pub fn changed_since(&self, old: &Sources) -> Vec<String> {
        let (now, before) = (self.by_path(), old.by_path());
        let paths: BTreeSet<&str> = now.keys().chain(before.keys()).copied().collect();
        let changed = paths.into_iter().filter(|path| now.get(path) != before.get(path));
        changed.map(str::to_owned).collect()
    }

    /// The first script that was edited or added since `old`, and the first line that differs.
    pub fn first_edit_since(&self, old: &Sources) -> Option<(&str, usize)> {
        let before = old.by_path();
        let file =
            self.files().find(|file| file.is_script() && before.get(&*file.path) != Some(file))?;
        let new = file.bytes.as_deref().unwrap_or_default();
        let old =
            before.get(&*file.path).and_then(|old| old.bytes.as_deref().ok()).unwrap_or_default();
        let same = new.iter().zip(old).take_while(|(new, old)| new == old);
        Some((&file.path, 1 + same.filter(|(byte, _)| **byte == b'\n').count()))
    }
}
