//! Where the game and its mods are.

use std::collections::BTreeSet;
use std::env;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, bail, ensure};

use super::archive::Archive;
use super::builtin::BUILT_IN;
use super::file_names::{
    MOD_ENTRY, best_in, has_extension, is_entry, is_manifest, lack_of_entry_in, text_of,
};
use super::place::{Mod, ModPlace, Place, unwrapped};
use super::{ByPath, Files, Layer, Sources, folder, needs};
use crate::storage::folder_of;

const GAME_FOLDERS: [&str; 2] = ["scripts", "assets"];

#[derive(Clone, PartialEq)]
pub struct Roots {
    /// None for the built-in copy.
    pub(super) game: Option<Place>,
    /// In the order in which they were named or switched on.
    pub mods: Vec<Mod>,
    /// See `Owner::former_mods`.
    pub(super) former_names: Vec<String>,
    /// The code of the language that the scripts speak.
    pub language: String,
}

/// The current folder or else the binary's, if it has a game.
fn game_at_hand() -> Option<PathBuf> {
    let binary = env::current_exe().and_then(|binary| binary.canonicalize());
    let beside_binary = binary.ok().and_then(|binary| binary.parent().map(Path::to_owned));
    let mut folders = [PathBuf::from(".")].into_iter().chain(beside_binary);
    folders.find(|folder| folder.join("scripts/board.lua").is_file())
}

impl Roots {
    /// Each mod is a path, or the name of a shipped one, or of one that is `installed` in that folder.
    pub fn find(game: Option<&Path>, mods: &[PathBuf], installed: Option<&Path>) -> Result<Self> {
        let game = game.map(Path::to_owned).or_else(game_at_hand);
        if let Some(game) = &game {
            ensure!(
                game.join("scripts").is_dir(),
                "{} is not a game: it has no scripts folder. `moonmatch export DIR` writes one.",
                game.display()
            );
        }
        let game = game.as_deref().map(Place::folder).transpose()?;
        let bare = Self {
            game,
            mods: Vec::new(),
            former_names: Vec::new(),
            language: crate::language::ENGLISH.to_owned(),
        };
        let find = |path: &PathBuf| match bare.mod_at(path)? {
            Some(found) => Ok(found),
            None => bare.mod_named(path, installed),
        };
        Ok(bare.with_mods(mods.iter().map(find).collect::<Result<_>>()?))
    }

    /// The same game with other mods. One that is given twice counts once.
    pub fn with_mods(&self, mut mods: Vec<Mod>) -> Self {
        let former_names = mods.iter().map(|one| one.former_name.clone()).collect();
        let mut seen = BTreeSet::new();
        mods.retain(|one| seen.insert(one.identity(self.game.as_ref())));
        Self { mods, former_names, ..self.clone() }
    }

    pub fn is_same_mod(&self, one: &Mod, other: &Mod) -> bool {
        one.place_name == other.place_name
            && one.identity(self.game.as_ref()) == other.identity(self.game.as_ref())
    }

    /// None if the path is neither a folder with `mod.lua`, nor a script, nor a zip.
    pub fn mod_at(&self, path: &Path) -> Result<Option<Mod>> {
        let of_folder =
            |folder: Place| Mod::new(text_of(folder.real().file_name()), ModPlace::Folder(folder));
        let stem = text_of(path.file_stem());
        if best_in(path, is_entry).is_some() {
            return Ok(Some(of_folder(Place::folder(path)?)));
        } else if path.is_file() && has_extension(path, "zip") {
            // A download may be called `cats (1).zip`, but the folder in it keeps its name.
            let archive = Archive::open(path)?;
            let is_own =
                |name: &&str| *name != "src" && (name.is_ascii() || !archive.has_guessed_names);
            let name = archive.folder_names().next().unwrap_or(&stem).to_owned();
            let better = archive.folder_names().find(is_own).unwrap_or(&stem).to_owned();
            let found = Mod::new(better, ModPlace::Zip(Place::folder(path)?));
            return Ok(Some(Mod { former_name: name, ..found }));
        } else if !path.is_file() || !has_extension(path, "lua") {
            return Ok(None);
        }
        let (mut name, mut place) = (stem.clone(), ModPlace::Script(Place::file(path)?));
        if is_entry(&text_of(path.file_name())) {
            let folder = Place::folder(folder_of(path))?;
            name = text_of(folder.real().file_name());
            if self.is_mod(&folder) {
                place = ModPlace::Folder(folder);
            }
        }
        Ok(Some(Mod { former_name: stem, ..Mod::new(name, place) }))
    }

    /// Like `mod_at`, for what will be copied. A `mod.lua` may have been saved among anything, so it
    /// brings its folder only if that has a manifest.
    pub fn dropped_mod(&self, path: &Path) -> Result<Option<Mod>> {
        let mut found = self.mod_at(&unwrapped(path))?;
        if let Some(Mod { place: place @ ModPlace::Folder(_), .. }) = &mut found
            && path.is_file()
            && best_in(folder_of(path), is_manifest).is_none()
        {
            *place = ModPlace::Script(Place::file(path)?);
        }
        Ok(found)
    }

    fn mod_named(&self, path: &Path, installed: Option<&Path>) -> Result<Mod> {
        let typed = path.to_string_lossy();
        let mut known =
            Mod::shipped_in(&self.read_game(&ByPath::new(), &mut BTreeSet::new())?.files);
        known.extend(installed.into_iter().flat_map(Mod::installed_in));
        if let Some(found) = Mod::called(&known, &typed) {
            return Ok(found.clone());
        }
        ensure!(!path.is_dir(), "the folder {typed} is not a mod: {}", lack_of_entry_in(path));
        bail!(
            "there is no mod '{typed}'. Give a .lua or .zip file, a folder with {MOD_ENTRY}, or one of the shipped and installed mods: {}",
            known.iter().map(|one| &*one.place_name).collect::<Vec<_>>().join(", ")
        )
    }

    /// A `mod.lua` may also lie in a game's folder or a home folder, or be a link to elsewhere.
    fn is_mod(&self, folder: &Place) -> bool {
        let (real, unused) = (folder.real(), &mut BTreeSet::new());
        let files =
            folder::read(&real, "", "", std::slice::from_ref(&real), &ByPath::new(), unused);
        self.game.as_ref().is_none_or(|game| game.real() != real)
            && files.is_ok_and(|files| {
                files.iter().any(|(key, file)| is_entry(key) && file.bytes.is_ok())
            })
    }

    /// None for the built-in copy.
    pub fn game_folder(&self) -> Option<PathBuf> {
        self.game.as_ref().map(Place::real)
    }

    /// Every folder and file on disk that the game is made from, as named and as resolved.
    pub fn on_disk(&self) -> Vec<PathBuf> {
        let game =
            self.game.iter().flat_map(|game| GAME_FOLDERS.map(|name| game.real().join(name)));
        let mods = self.mods.iter().filter_map(Mod::on_disk);
        game.chain(mods.flat_map(|place| [place.path.clone(), place.real()])).collect()
    }

    /// Reads every file. Those that equal the ones in `previous` keep what was decoded from them.
    pub fn read(&self, previous: Option<&Sources>) -> Result<Sources> {
        self.read_noting(previous, &mut BTreeSet::new())
    }

    /// The same, and adds to `folders` each one from which a file was read.
    pub(super) fn read_noting(
        &self,
        previous: Option<&Sources>,
        folders: &mut BTreeSet<PathBuf>,
    ) -> Result<Sources> {
        let (known, permitted) =
            (previous.map(Sources::by_path).unwrap_or_default(), self.on_disk());
        let game = self.read_game(&known, folders)?;
        let mods = self.mods.iter().map(|one| one.read(&game, &permitted, &known, folders));
        let (mods, mut roots) = (mods.collect::<Result<Vec<_>>>()?, self.clone());
        // An edit to a manifest may have named its mod.
        for (one, layer) in roots.mods.iter_mut().zip(&mods) {
            one.name = layer.mod_name.clone().unwrap_or_default();
        }
        let layers = [game].into_iter().chain(needs::in_order(mods)).collect();
        Ok(Sources { layers, roots: Arc::new(roots) })
    }

    fn read_game(&self, known: &ByPath, folders: &mut BTreeSet<PathBuf>) -> Result<Layer> {
        let mut files = Files::new();
        let folder = self.game.as_ref().map(|game| game.shown_as.clone()).unwrap_or_default();
        if let Some(game) = self.game.as_ref().map(Place::real) {
            for name in GAME_FOLDERS {
                let (path, prefix) = (game.join(name), format!("{name}/"));
                ensure!(
                    path.canonicalize().map_or(true, |real| real.starts_with(&game)),
                    "{folder}{name} is a link that leads out of the game's folder"
                );
                files.extend(folder::read(
                    &path,
                    &prefix,
                    &folder,
                    &self.on_disk(),
                    known,
                    folders,
                )?);
            }
        } else {
            files = BUILT_IN.clone();
        }
        Ok(Layer { entry: "scripts/main.lua".to_owned(), folder, files, ..Layer::default() })
    }
}
