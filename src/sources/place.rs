//! Where one mod is, and how it is read from there.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use super::archive::Archive;
use super::file_names::{
    MOD_ENTRY, best_in, best_of, has_extension, is_entry, is_litter, is_manifest, lack_of_entry_in,
    text_of,
};
use super::languages;
use super::manifest::Manifest;
use super::{ByPath, File, Files, Layer, Sources, folder, numbers_in};
use crate::language::{Speech, tr};
use crate::storage::names_in;

const SHIPPED_MODS: &str = "scripts/mods/";

/// In the mods folder, for the zips that are made to share. It is no mod.
pub const PACKED: &str = "_packed";

const PICTURES: [&str; 3] = ["picture.svg", "picture.png", "picture.jpg"];

/// The entry key of a mod that is one file. No `require` can lead to it.
pub(super) const LONE_SCRIPT: &str = "";

#[derive(Clone, PartialEq)]
pub struct Place {
    /// Its links are not resolved, since a save may replace one.
    pub path: PathBuf,
    pub(super) shown_as: String,
}

impl Place {
    pub(super) fn file(path: &Path) -> Result<Self> {
        // Keys are joined to it with slashes, which Windows takes as well.
        let shown_as = dunce::simplified(path).to_string_lossy().replace(path::MAIN_SEPARATOR, "/");
        let path = path::absolute(path).with_context(|| format!("can't open {shown_as}"))?;
        Ok(Self { path, shown_as })
    }

    pub(super) fn folder(path: &Path) -> Result<Self> {
        let Self { path, shown_as } = Self::file(path)?;
        let shown_as = format!("{}/", shown_as.trim_end_matches('/'));
        Ok(Self { path, shown_as: shown_as.trim_start_matches("./").to_owned() })
    }

    /// Where it leads at the moment.
    pub fn real(&self) -> PathBuf {
        self.path.canonicalize().unwrap_or_else(|_| self.path.clone())
    }
}

#[derive(Clone, PartialEq)]
pub enum ModPlace {
    Shipped,
    Script(Place),
    Folder(Place),
    Zip(Place),
}

#[derive(Clone, PartialEq)]
pub struct Mod {
    /// That of its manifest, or else `place_name`.
    pub name: String,
    /// That of its folder or file.
    pub place_name: String,
    pub version: String,
    pub place: ModPlace,
    /// What earlier releases made of its path. See `Owner::former_mods`.
    pub(super) former_name: String,
}

/// Unzipping often puts a mod's folder inside another, with nothing beside it.
pub(super) fn unwrapped(folder: &Path) -> PathBuf {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut shown = entries.filter(|path| !is_litter(&text_of(path.file_name())));
    match (shown.next(), shown.next()) {
        (Some(inner), None) if best_in(&inner, is_entry).is_some() => inner,
        _ => folder.to_owned(),
    }
}

impl Mod {
    pub fn new(place_name: String, place: ModPlace) -> Self {
        let (name, former_name) = (place_name.clone(), place_name.clone());
        let unread = Self { name, place_name, version: String::new(), place, former_name };
        let manifest = unread.glance(&Layer::default(), is_manifest).map(|layer| layer.manifest);
        let Manifest { name, version, .. } = manifest.unwrap_or_default();
        Self { name: name.unwrap_or_else(|| unread.name.clone()), version, ..unread }
    }

    /// A mod also answers to the name of its folder or file.
    pub fn is_called(&self, name: &str) -> bool {
        self.name == name || self.place_name == name
    }

    /// It is neither shipped nor zipped, so it may be written.
    pub fn is_own(&self) -> bool {
        matches!(self.place, ModPlace::Folder(_) | ModPlace::Script(_))
    }

    fn file_name(&self) -> String {
        text_of(self.on_disk().and_then(|place| place.path.file_name()))
    }

    pub fn is_at(&self, path: &str) -> bool {
        self.on_disk().is_some_and(|place| place.path == Path::new(path))
    }

    /// The first that has this name, or else a folder or file of this name.
    pub fn called<'a>(mods: &'a [Self], name: &str) -> Option<&'a Self> {
        let named = mods.iter().find(|one| one.name == name);
        named.or_else(|| mods.iter().find(|one| one.place_name == name || one.file_name() == name))
    }

    /// Each folder, script and zip in the mods folder, with the highest versions first, and then folders.
    pub fn installed_in(folder: &Path) -> Vec<Self> {
        let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut paths: Vec<_> = paths.take(crate::limits::FOLDER_ENTRIES).collect();
        paths.sort_by_cached_key(|path| (!path.is_dir(), path.clone()));
        let installed = |path: PathBuf| {
            let (name, place) = if path.is_dir() {
                (path.file_name(), ModPlace::Folder(Place::folder(&unwrapped(&path)).ok()?))
            } else if has_extension(&path, "lua") {
                (path.file_stem(), ModPlace::Script(Place::file(&path).ok()?))
            } else if has_extension(&path, "zip") {
                (path.file_stem(), ModPlace::Zip(Place::folder(&path).ok()?))
            } else {
                return None;
            };
            let name = text_of(name);
            (!is_litter(&name) && name != PACKED).then(|| Self::new(name, place))
        };
        let mut mods: Vec<_> = paths.into_iter().filter_map(installed).collect();
        // A friend's `my-levels.zip` may lie beside the player's own `my-levels`.
        let mut taken = BTreeSet::new();
        for one in &mut mods {
            if !taken.insert(one.place_name.clone()) && one.name != one.place_name {
                (one.place_name, one.former_name) = (one.file_name(), one.file_name());
            }
        }
        mods.sort_by_cached_key(|one| Reverse(numbers_in(&one.version)));
        mods
    }

    pub(super) fn shipped_in(game: &Files) -> Vec<Self> {
        let shipped = |key: &String| {
            let rest = key.strip_prefix(SHIPPED_MODS)?;
            let name = rest.strip_suffix("/mod.lua").or_else(|| rest.strip_suffix(".lua"))?;
            (!name.contains('/')).then(|| Self::new(name.to_owned(), ModPlace::Shipped))
        };
        game.keys().filter_map(shipped).collect()
    }

    pub fn on_disk(&self) -> Option<&Place> {
        match &self.place {
            ModPlace::Shipped => None,
            ModPlace::Script(place) | ModPlace::Folder(place) | ModPlace::Zip(place) => Some(place),
        }
    }

    /// The file that starts it, which is the same however the mod was named.
    pub(super) fn identity(&self, game: Option<&Place>) -> PathBuf {
        let path = match (&self.place, game) {
            (ModPlace::Script(file) | ModPlace::Zip(file), _) => file.path.clone(),
            (ModPlace::Folder(folder), _) => folder.real().join(MOD_ENTRY),
            (ModPlace::Shipped, None) => return PathBuf::from(&self.place_name),
            (ModPlace::Shipped, Some(game)) => {
                let script = game.path.join(format!("{SHIPPED_MODS}{}.lua", self.place_name));
                if script.is_file() { script } else { script.with_extension("").join(MOD_ENTRY) }
            }
        };
        path.canonicalize().unwrap_or(path)
    }

    /// Reads only as much as a list of mods needs.
    pub fn manifest(&self, sources: &Sources) -> Result<Manifest> {
        ensure!(self.on_disk().is_none_or(|place| place.path.exists()), tr!("it has been removed"));
        let layer = self.glance(&sources.layers[0], |key| is_entry(key) || is_manifest(key))?;
        if let ModPlace::Folder(folder) = &self.place {
            ensure!(layer.entry().is_ok(), lack_of_entry_in(&folder.path));
        }
        Ok(layer.manifest)
    }

    /// The one for the shelf of games.
    pub fn picture(&self, sources: &Sources) -> Option<Arc<File>> {
        let is_picture = |key: &str| PICTURES.iter().any(|name| key.eq_ignore_ascii_case(name));
        let files = self.glance(&sources.layers[0], is_picture).ok()?.files;
        files.get(best_of(files.keys(), is_picture)?).cloned()
    }

    /// For its title and description, whether it is on or not.
    pub fn speech(&self, sources: &Sources) -> Speech {
        let layer = self.glance(sources.game(), |key| languages::code_of(key).is_some());
        let own = layer.iter().filter_map(|layer| layer.translation(&sources.roots.language));
        Speech(own.map(|file| file.catalog().clone()).chain(sources.speech(None).0).collect())
    }

    /// Reads at least those of its translations, and of the files at its top, that are `wanted`.
    fn glance(&self, game: &Layer, wanted: fn(&str) -> bool) -> Result<Layer> {
        let none = &ByPath::new();
        match &self.place {
            ModPlace::Shipped | ModPlace::Script(_) => {
                self.read(game, &[], none, &mut BTreeSet::new())
            }
            ModPlace::Folder(Place { path, shown_as }) => {
                let read = |key: String| {
                    let file = File::read(&path.join(&key), format!("{shown_as}{key}"));
                    (key, Arc::new(file))
                };
                let translations = names_in(&path.join(languages::FOLDER));
                let keys =
                    names_in(path).chain(translations.map(|it| languages::FOLDER.to_owned() + &it));
                Ok(self.layer(shown_as, keys.filter(|key| wanted(key)).map(read).collect()))
            }
            ModPlace::Zip(place) => self.read_zip(place, none, wanted),
        }
    }

    fn read_zip(&self, place: &Place, known: &ByPath, wanted: fn(&str) -> bool) -> Result<Layer> {
        let archive = Archive::open(&place.path)?;
        let has_guessed_names = archive.has_guessed_names;
        let files = archive.read(&place.path, &place.shown_as, known, wanted);
        Ok(Layer { has_guessed_names, ..self.layer(&place.shown_as, files) })
    }

    /// The arguments are as for `folder::read`.
    pub(super) fn read(
        &self,
        game: &Layer,
        permitted: &[PathBuf],
        known: &ByPath,
        holders: &mut BTreeSet<PathBuf>,
    ) -> Result<Layer> {
        Ok(match &self.place {
            ModPlace::Shipped => self.read_shipped(game),
            ModPlace::Script(Place { path, shown_as }) => {
                let file =
                    File::read_again(path, shown_as.clone(), known.get(&**shown_as).copied());
                self.lone_script(shown_as, path.exists().then_some(file))
            }
            ModPlace::Folder(place) => {
                let files =
                    folder::read(&place.real(), "", &place.shown_as, permitted, known, holders)?;
                self.layer(&place.shown_as, files)
            }
            ModPlace::Zip(place) => self.read_zip(place, known, |_| true)?,
        })
    }

    fn read_shipped(&self, game: &Layer) -> Layer {
        if let Some(file) = game.files.get(&format!("{SHIPPED_MODS}{}.lua", self.place_name)) {
            return self.lone_script(&file.path, Some(file.clone()));
        }
        let prefix = format!("{SHIPPED_MODS}{}/", self.place_name);
        let inside = |(key, file): (&String, &Arc<File>)| {
            Some((key.strip_prefix(&prefix)?.to_owned(), file.clone()))
        };
        let files = game.files.iter().filter_map(inside).collect();
        self.layer(&format!("{}{prefix}", game.folder), files)
    }

    fn lone_script(&self, path: &str, file: Option<Arc<File>>) -> Layer {
        let files = file.map(|file| (LONE_SCRIPT.to_owned(), file));
        self.layer_from(LONE_SCRIPT, path, files.into_iter().collect())
    }

    fn layer(&self, folder: &str, files: Files) -> Layer {
        let entry = best_of(files.keys(), is_entry).map_or(MOD_ENTRY, String::as_str).to_owned();
        self.layer_from(&entry, folder, files)
    }

    fn layer_from(&self, entry: &str, folder: &str, files: Files) -> Layer {
        let file = |key: &str| files.get(key).map(Arc::as_ref);
        let stated = best_of(files.keys(), is_manifest).and_then(|key| file(key));
        let manifest = Manifest::of(&self.place_name, stated, file(entry));
        // A slip in the manifest, or a folder that is being replaced, does not make it another mod.
        let is_unknown = manifest.problem.is_some() || file(entry).is_none();
        let usual = if is_unknown { &self.name } else { &self.place_name };
        let name = manifest.name.as_ref().unwrap_or(usual).clone();
        let zipped_as = matches!(self.place, ModPlace::Zip(_)).then_some(&self.former_name);
        let mut former = [&self.place_name].into_iter().chain(zipped_as);
        let former_name = former.find(|former| **former != name).cloned();
        Layer {
            saved_as: former_name.clone(),
            former_name,
            mod_name: Some(name),
            manifest,
            has_guessed_names: false,
            entry: entry.to_owned(),
            folder: folder.to_owned(),
            files,
        }
    }
}
