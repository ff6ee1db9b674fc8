//! Where the game and its mods are.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result, bail, ensure};
use rust_embed::Embed;

use super::{ByPath, File, Files, Layer, Sources, folder};

#[derive(Embed)]
#[folder = "scripts"]
#[prefix = "scripts/"]
struct Scripts;

#[derive(Embed)]
#[folder = "assets"]
#[prefix = "assets/"]
struct Assets;

/// The copy of the game inside the binary.
pub struct BuiltIn;

impl BuiltIn {
    /// Each file's path within the game's folder, and its content.
    pub fn files() -> impl Iterator<Item = (String, Vec<u8>)> {
        Scripts::iter().chain(Assets::iter()).filter_map(|key| {
            let file = Scripts::get(&key).or_else(|| Assets::get(&key))?;
            Some((key.into_owned(), file.data.into_owned()))
        })
    }
}

/// Made once, so that what is decoded from these files outlives a reload.
static BUILT_IN: LazyLock<Files> = LazyLock::new(|| {
    BuiltIn::files()
        .map(|(key, bytes)| (key.clone(), Arc::new(File::new(key, Ok(bytes)))))
        .collect()
});

const GAME_FOLDERS: [&str; 2] = ["scripts", "assets"];
const SHIPPED_MODS: &str = "scripts/mods/";
const MOD_ENTRY: &str = "mod.lua";

#[derive(Clone)]
struct Place {
    real: PathBuf,
    shown_as: String,
}

impl Place {
    fn folder(path: &Path) -> Result<Self> {
        let typed = path.to_string_lossy();
        let shown_as = format!("{}/", typed.trim_end_matches(['/', '\\']));
        let real = path.canonicalize().with_context(|| format!("can't open {typed}"))?;
        Ok(Self { real, shown_as: shown_as.trim_start_matches("./").to_owned() })
    }
}

#[derive(Clone)]
enum ModPlace {
    Shipped,
    Script(Place),
    Folder(Place),
}

/// The places that the command line names.
#[derive(Clone)]
pub struct Roots {
    /// None for the built-in copy.
    game: Option<Place>,
    mods: Vec<(String, ModPlace)>,
}

impl Roots {
    /// The entry key of a mod that is one file. No `require` can lead to it.
    pub(super) const LONE_SCRIPT: &str = "";

    pub fn find(game: Option<&Path>, mods: &[PathBuf]) -> Result<Self> {
        let here = Path::new(".");
        let game = game.or_else(|| here.join("scripts/board.lua").is_file().then_some(here));
        if let Some(game) = game {
            ensure!(
                game.join("scripts").is_dir(),
                "{} is not a game: it has no scripts folder. `moonmatch export DIR` writes one.",
                game.display()
            );
        }
        let mut roots = Self { game: game.map(Place::folder).transpose()?, mods: Vec::new() };
        for path in mods {
            let found = roots.find_mod(path)?;
            roots.mods.push(found);
        }
        Ok(roots)
    }

    fn find_mod(&self, path: &Path) -> Result<(String, ModPlace)> {
        let typed = path.to_string_lossy().into_owned();
        let name = |part: Option<&std::ffi::OsStr>| {
            part.unwrap_or_default().to_string_lossy().into_owned()
        };
        if path.join(MOD_ENTRY).is_file() {
            let place = Place::folder(path)?;
            return Ok((name(place.real.file_name()), ModPlace::Folder(place)));
        }
        if path.is_file() && path.extension().is_some_and(|end| end.eq_ignore_ascii_case("lua")) {
            let place = Place { real: path.canonicalize()?, shown_as: typed };
            return Ok((name(path.file_stem()), ModPlace::Script(place)));
        }
        let shipped = shipped_names(&self.read_game(&ByPath::new())?.files);
        if shipped.contains(&typed) {
            return Ok((typed, ModPlace::Shipped));
        }
        ensure!(!path.is_dir(), "the folder {typed} is not a mod: it has no {MOD_ENTRY}");
        bail!(
            "there is no mod '{typed}'. Give a .lua file, a folder with {MOD_ENTRY}, or one of the shipped mods: {}",
            shipped.join(", ")
        )
    }

    pub fn mod_names(&self) -> Vec<String> {
        self.mods.iter().map(|(name, _)| name.clone()).collect()
    }

    /// Every folder and lone script on disk that the game is made from.
    pub fn on_disk(&self) -> Vec<PathBuf> {
        let game = self.game.iter().flat_map(|game| GAME_FOLDERS.map(|name| game.real.join(name)));
        let mods = self.mods.iter().filter_map(|(_, place)| match place {
            ModPlace::Shipped => None,
            ModPlace::Script(place) | ModPlace::Folder(place) => Some(place.real.clone()),
        });
        game.chain(mods).collect()
    }

    /// Reads every file. Those that equal the ones in `previous` keep what was decoded from them.
    pub fn read(&self, previous: Option<&Sources>) -> Result<Sources> {
        let known = previous.map(Sources::by_path).unwrap_or_default();
        let mut layers = vec![self.read_game(&known)?];
        for (name, place) in &self.mods {
            let (entry, folder, files) = match place {
                ModPlace::Shipped => shipped(&layers[0], name),
                ModPlace::Script(place) => {
                    let file = File::read_again(
                        &place.real,
                        place.shown_as.clone(),
                        known.get(&*place.shown_as).copied(),
                    );
                    lone_script(&place.shown_as, place.real.exists().then_some(file))
                }
                ModPlace::Folder(place) => {
                    let files =
                        folder::read(&place.real, "", &place.shown_as, &self.on_disk(), &known)?;
                    (MOD_ENTRY, place.shown_as.clone(), files)
                }
            };
            layers.push(Layer {
                mod_name: Some(name.clone()),
                entry: entry.to_owned(),
                folder,
                files,
            });
        }
        Ok(Sources { layers })
    }

    fn read_game(&self, known: &ByPath) -> Result<Layer> {
        let mut files = Files::new();
        let folder = self.game.as_ref().map(|game| game.shown_as.clone()).unwrap_or_default();
        if let Some(game) = &self.game {
            for name in GAME_FOLDERS {
                let path = game.real.join(name);
                ensure!(
                    path.canonicalize().map_or(true, |real| real.starts_with(&game.real)),
                    "{folder}{name} is a link that leads out of the game's folder"
                );
                files.extend(folder::read(
                    &path,
                    &format!("{name}/"),
                    &folder,
                    &self.on_disk(),
                    known,
                )?);
            }
        } else {
            files = BUILT_IN.clone();
        }
        Ok(Layer { mod_name: None, entry: "scripts/main.lua".to_owned(), folder, files })
    }
}

fn lone_script(path: &str, file: Option<Arc<File>>) -> (&'static str, String, Files) {
    let files = file.map(|file| (Roots::LONE_SCRIPT.to_owned(), file));
    (Roots::LONE_SCRIPT, path.to_owned(), files.into_iter().collect())
}

fn shipped(game: &Layer, name: &str) -> (&'static str, String, Files) {
    if let Some(file) = game.files.get(&format!("{SHIPPED_MODS}{name}.lua")) {
        return lone_script(&file.path, Some(file.clone()));
    }
    let prefix = format!("{SHIPPED_MODS}{name}/");
    let inside = |(key, file): (&String, &Arc<File>)| {
        Some((key.strip_prefix(&prefix)?.to_owned(), file.clone()))
    };
    (MOD_ENTRY, format!("{}{prefix}", game.folder), game.files.iter().filter_map(inside).collect())
}

fn shipped_names(game: &Files) -> Vec<String> {
    let name = |key: &String| {
        let rest = key.strip_prefix(SHIPPED_MODS)?;
        let name = rest.strip_suffix("/mod.lua").or_else(|| rest.strip_suffix(".lua"))?;
        (!name.contains('/')).then(|| name.to_owned())
    };
    game.keys().filter_map(name).collect()
}
