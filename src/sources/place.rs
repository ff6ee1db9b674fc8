//! Where one mod is, and how it is read from there.

use std::collections::BTreeSet;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use super::archive::Archive;
use super::file_names::{MOD_ENTRY, has_extension, is_litter, text_of};
use super::manifest::{MANIFEST, Manifest};
use super::{ByPath, File, Files, Layer, Sources, folder};

const SHIPPED_MODS: &str = "scripts/mods/";

/// In the mods folder, for the zips that are made to share. It is no mod.
pub const PACKED: &str = "_packed";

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
    pub name: String,
    pub place: ModPlace,
    /// See `Owner::former_mods`.
    pub(super) former_name: String,
}

/// Unzipping often puts a mod's folder inside another, with nothing beside it.
pub(super) fn unwrapped(folder: &Path) -> PathBuf {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut shown = entries.filter(|path| !is_litter(&text_of(path.file_name())));
    match (shown.next(), shown.next()) {
        (Some(inner), None) if inner.join(MOD_ENTRY).is_file() => inner,
        _ => folder.to_owned(),
    }
}

impl Mod {
    pub(super) fn new(name: String, place: ModPlace) -> Self {
        Self { former_name: name.clone(), name, place }
    }

    /// Each folder, script and zip in the mods folder, under its own name. Folders come first.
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
        paths.into_iter().filter_map(installed).collect()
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
            (ModPlace::Folder(folder), _) => folder.path.join(MOD_ENTRY),
            (ModPlace::Shipped, None) => return PathBuf::from(&self.name),
            (ModPlace::Shipped, Some(game)) => {
                let script = game.path.join(format!("{SHIPPED_MODS}{}.lua", self.name));
                if script.is_file() { script } else { script.with_extension("").join(MOD_ENTRY) }
            }
        };
        path.canonicalize().unwrap_or(path)
    }

    /// Reads only as much as a list of mods needs.
    pub fn manifest(&self, sources: &Sources) -> Result<Manifest> {
        let (game, none) = (&sources.layers[0], &ByPath::new());
        ensure!(self.on_disk().is_none_or(|place| place.path.exists()), "it has been removed");
        let layer = match &self.place {
            ModPlace::Shipped | ModPlace::Script(_) => {
                self.read(game, &[], none, &mut BTreeSet::new())?
            }
            ModPlace::Folder(Place { path, shown_as }) => {
                let read = |key: &str| {
                    let file = || File::read(&path.join(key), format!("{shown_as}{key}"));
                    path.join(key).exists().then(|| (key.to_owned(), Arc::new(file())))
                };
                let files: Files = [MOD_ENTRY, MANIFEST].into_iter().filter_map(read).collect();
                ensure!(files.contains_key(MOD_ENTRY), "it has no {MOD_ENTRY} at its top");
                self.layer(MOD_ENTRY, shown_as, files)
            }
            ModPlace::Zip(Place { path, shown_as }) => {
                let is_wanted = |key: &str| key == MOD_ENTRY || key == MANIFEST;
                self.layer(
                    MOD_ENTRY,
                    shown_as,
                    Archive::open(path)?.read(path, shown_as, none, is_wanted),
                )
            }
        };
        Ok(layer.manifest)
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
                self.layer(MOD_ENTRY, &place.shown_as, files)
            }
            ModPlace::Zip(Place { path, shown_as }) => self.layer(
                MOD_ENTRY,
                shown_as,
                Archive::open(path)?.read(path, shown_as, known, |_| true),
            ),
        })
    }

    fn read_shipped(&self, game: &Layer) -> Layer {
        if let Some(file) = game.files.get(&format!("{SHIPPED_MODS}{}.lua", self.name)) {
            return self.lone_script(&file.path, Some(file.clone()));
        }
        let prefix = format!("{SHIPPED_MODS}{}/", self.name);
        let inside = |(key, file): (&String, &Arc<File>)| {
            Some((key.strip_prefix(&prefix)?.to_owned(), file.clone()))
        };
        let files = game.files.iter().filter_map(inside).collect();
        self.layer(MOD_ENTRY, &format!("{}{prefix}", game.folder), files)
    }

    fn lone_script(&self, path: &str, file: Option<Arc<File>>) -> Layer {
        let files = file.map(|file| (LONE_SCRIPT.to_owned(), file));
        self.layer(LONE_SCRIPT, path, files.into_iter().collect())
    }

    fn layer(&self, entry: &str, folder: &str, files: Files) -> Layer {
        let file = |key| files.get(key).map(Arc::as_ref);
        Layer {
            manifest: Manifest::of(&self.name, file(MANIFEST), file(entry)),
            mod_name: Some(self.name.clone()),
            entry: entry.to_owned(),
            folder: folder.to_owned(),
            files,
        }
    }
}
