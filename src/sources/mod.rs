//! The files of the game and its mods, read into memory. Scripts reach no other file.

mod archive;
mod assets;
mod belongings;
mod builtin;
mod file;
mod file_names;
mod folder;
mod languages;
mod levels;
mod manifest;
mod naming;
mod needs;
mod place;
mod roots;
mod versions;
mod watcher;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

pub use builtin::BuiltIn;
pub use file::File;
pub use file_names::{
    MANIFEST, MOD_ENTRY, best_in, has_extension, is_entry, is_manifest, lack_of_entry_in,
};
pub use folder::contents;
pub use levels::{LEVEL_FOLDER, LEVEL_SUFFIX, OwnScript, number_of_level};
pub use manifest::{Changes, Manifest};
pub use naming::write_save_name;
pub use place::{Mod, ModPlace, PACKED};
pub use roots::Roots;
pub use versions::{Need, numbers_in};
pub use watcher::Watcher;

/// Files by their path within a folder, with `/` between the parts.
type Files = BTreeMap<String, Arc<File>>;

/// Files by the path that the user sees.
type ByPath<'a> = BTreeMap<&'a str, &'a Arc<File>>;

/// The game, or one mod.
#[derive(Clone, Default, PartialEq)]
pub struct Layer {
    /// None for the game.
    pub mod_name: Option<String>,
    /// What the mod was called before its manifest named it.
    former_name: Option<String>,
    /// The same for its saves, which may be from a version in another folder.
    saved_as: Option<String>,
    pub manifest: Manifest,
    /// It is a zip that does not say in which alphabet the names of its files are.
    has_guessed_names: bool,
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

    /// By key.
    pub fn files(&self) -> impl Iterator<Item = (&String, &Arc<File>)> {
        self.files.iter()
    }

    /// As the user would type it.
    pub fn path_of(&self, key: &str) -> String {
        format!("{}{key}", self.folder)
    }

    pub fn is(&self, name: &str) -> bool {
        self.mod_name.iter().chain(&self.former_name).any(|own| own == name)
    }

    /// macOS writes an é in a file's name as an e and an accent, and editors write it as one letter.
    fn file(&self, key: &str) -> Option<&Arc<File>> {
        let is_alike = |other: &str| other.nfc().eq(key.nfc());
        let alike = || self.files.iter().find(|(other, _)| is_alike(other)).map(|(_, file)| file);
        self.files.get(key).or_else(|| (!key.is_ascii()).then(alike)?)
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

impl Sources {
    pub fn game(&self) -> &Layer {
        &self.layers[0]
    }

    pub fn mods(&self) -> &[Layer] {
        &self.layers[1..]
    }

    /// Where the mod at this place in `mods` is.
    pub fn mod_at(&self, at: usize) -> &Mod {
        let layer = &self.mods()[at];
        let is_it = |one: &&Mod| match one.on_disk() {
            Some(place) => place.shown_as == layer.folder,
            None => layer.is(&one.name),
        };
        let (own, shipped) =
            self.roots.mods.iter().partition::<Vec<_>, _>(|it| it.on_disk().is_some());
        own.into_iter().chain(shipped).find(is_it).expect("each layer is read from a mod")
    }

    /// The place in `mods` of a mod, if it runs.
    pub fn place_of_mod(&self, one: &Mod) -> Option<usize> {
        (0..self.mods().len()).find(|at| self.roots.is_same_mod(one, self.mod_at(*at)))
    }

    /// The mod at this place in `mods` changes rules, whatever it says.
    pub fn count_as_rules(&mut self, at: usize, cause: &str) {
        let layer = &mut self.layers[at + 1];
        layer.manifest.count_as_rules(format!(
            "{}{MANIFEST}: `changes` says that the rules stay as they are, but {cause}. So the mod counts as \"rules\", and has stars and saves of its own",
            layer.folder
        ));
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

    /// Whether the game's own scripts in a folder such as `scripts/view/` are the ones that run, as
    /// they are in the binary.
    pub fn has_built_in(&self, folder: &str) -> bool {
        let in_folder = |key: &&String| key.starts_with(folder);
        let is_shadow = |key: &String| {
            let key = format!("scripts/{}", key.trim_start_matches("scripts/"));
            key.starts_with(folder) && self.layers[0].files.contains_key(&key)
        };
        let mut own = builtin::BUILT_IN.keys().filter(in_folder);
        own.all(|key| self.is_as_built_in(&format!("{}{key}", self.layers[0].folder)))
            && !self.mods().iter().flat_map(|layer| layer.files.keys()).any(is_shadow)
    }

    /// Whether all is as in `old`, but for the text of those scripts of mods that `may_differ`.
    pub fn differs_only_in_mods(&self, old: &Sources, may_differ: impl Fn(&str) -> bool) -> bool {
        let mut same = old.clone();
        for (layer, now) in same.layers.iter_mut().zip(&self.layers).skip(1) {
            for (key, file) in &mut layer.files {
                if let Some(now) = now.files.get(key).filter(|_| file.is_script())
                    && may_differ(&file.path)
                {
                    *file = now.clone();
                }
            }
        }
        same == *self
    }

    /// The same places, as they now are on disk.
    pub fn read_again(&self) -> Result<Self, String> {
        self.files().for_each(|file| file.forget_stamp());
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

    /// Equal for equal scripts of the mods that share a save.
    pub fn checksum_of_guests(&self) -> u32 {
        checksum_of(self.mods().iter().filter(|layer| layer.manifest.changes != Changes::Rules))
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
        match place.checked_sub(1) {
            Some(at) => format!("{}:{key}", self.names_of(at).now),
            None => key.to_owned(),
        }
    }

    /// The place in `mods` of the mod that a file belongs to.
    pub fn place_of(&self, path: &str) -> Option<usize> {
        self.mods().iter().rposition(|layer| layer.holds(path))
    }

    /// The name of that mod.
    pub fn mod_of(&self, path: &str) -> Option<&str> {
        self.mods()[self.place_of(path)?].mod_name.as_deref()
    }

    /// What to say, after "not found", of a file that would have one of these keys.
    fn why_not(&self, keys: impl Fn(&Layer) -> Vec<String>) -> String {
        let as_windows_reads = |key: &str| key.replace('\\', "/").to_lowercase();
        let mut places = String::new();
        for layer in self.layers.iter().rev().filter(|layer| layer.entry != place::LONE_SCRIPT) {
            for key in keys(layer) {
                let is_meant = |other: &&String| as_windows_reads(other) == as_windows_reads(&key);
                if let Some(meant) = layer.files.keys().find(is_meant) {
                    return format!(", but there is '{meant}': write it exactly so");
                } else if layer.has_guessed_names && !key.is_ascii() {
                    return format!(
                        ". The zip {} does not say in which alphabet its names are, as those that Windows makes don't. Unzip it there, or make it with `moonmatch pack`",
                        layer.folder.trim_end_matches('/')
                    );
                }
                places += &format!("\n  {}{key}", layer.folder);
            }
        }
        format!(". Looked for:{places}")
    }

    /// The paths of files that were edited, added or removed since `old`.
    pub fn changed_since(&self, old: &Sources) -> Vec<String> {
        let (now, before) = (self.by_path(), old.by_path());
        let paths: BTreeSet<&str> = now.keys().chain(before.keys()).copied().collect();
        let changed = paths.into_iter().filter(|path| now.get(path) != before.get(path));
        changed.map(str::to_owned).collect()
    }

    /// Each script that was edited or added since `old`: its path, its old text and its new one.
    pub fn edited_scripts(&self, old: &Sources) -> Vec<(String, String, String)> {
        let (now, before) = (self.by_path(), old.by_path());
        let edited =
            now.iter().filter(|(path, file)| file.is_script() && before.get(*path) != Some(file));
        let text = |file: Option<&&Arc<File>>| file.map(|file| file.text()).unwrap_or_default();
        edited
            .map(|(path, file)| (path.to_string(), text(before.get(path)), text(Some(file))))
            .collect()
    }

    /// The same files, but for the text of one.
    pub fn with_text(&self, path: &str, text: String) -> Self {
        let (mut sources, new) =
            (self.clone(), Arc::new(File::new(path.to_owned(), Ok(text.into()))));
        let files = sources.layers.iter_mut().flat_map(|layer| layer.files.values_mut());
        files.filter(|file| file.path == path).for_each(|file| *file = new.clone());
        sources
    }
}
