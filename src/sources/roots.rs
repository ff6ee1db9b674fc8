//! Where the game and its mods are.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};

use super::builtin::BUILT_IN;
use super::{ByPath, File, Files, Layer, Sources, folder};

const GAME_FOLDERS: [&str; 2] = ["scripts", "assets"];
const SHIPPED_MODS: &str = "scripts/mods/";
const MOD_ENTRY: &str = "mod.lua";

#[derive(Clone, PartialEq)]
pub(super) struct Place {
    /// Its links are not resolved, since a save may replace one.
    pub path: PathBuf,
    shown_as: String,
}

impl Place {
    fn folder(path: &Path) -> Result<Self> {
        let typed = path.to_string_lossy();
        let shown_as = format!("{}/", typed.trim_end_matches(['/', '\\']));
        let path = path::absolute(path).with_context(|| format!("can't open {typed}"))?;
        Ok(Self { path, shown_as: shown_as.trim_start_matches("./").to_owned() })
    }

    /// Where it leads at the moment.
    fn real(&self) -> PathBuf {
        self.path.canonicalize().unwrap_or_else(|_| self.path.clone())
    }
}

#[derive(Clone, PartialEq)]
pub(super) enum ModPlace {
    Shipped,
    Script(Place),
    Folder(Place),
}

/// The places that the command line names.
#[derive(Clone, PartialEq)]
pub struct Roots {
    /// None for the built-in copy.
    pub(super) game: Option<Place>,
    pub(super) mods: Vec<(String, ModPlace)>,
    /// See `Owner::former_mods`.
    pub(super) former_names: Vec<String>,
}

pub(super) fn text_of(part: Option<&OsStr>) -> String {
    part.unwrap_or_default().to_string_lossy().into_owned()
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
        let game = game.map(Place::folder).transpose()?;
        let mut roots = Self { game, mods: Vec::new(), former_names: Vec::new() };
        let mut entries = BTreeSet::new();
        for path in mods {
            let (name, place) = roots.find_mod(path)?;
            let former = if path.is_file() { text_of(path.file_stem()) } else { name.clone() };
            roots.former_names.push(former);
            if entries.insert(roots.entry_of(&name, &place)) {
                roots.mods.push((name, place));
            }
        }
        Ok(roots)
    }

    fn find_mod(&self, path: &Path) -> Result<(String, ModPlace)> {
        let typed = path.to_string_lossy().into_owned();
        if path.join(MOD_ENTRY).is_file() {
            let place = Place::folder(path)?;
            return Ok((text_of(place.real().file_name()), ModPlace::Folder(place)));
        }
        if path.is_file() && path.extension().is_some_and(|end| end.eq_ignore_ascii_case("lua")) {
            let script = ModPlace::Script(Place { path: path::absolute(path)?, shown_as: typed });
            if !path.ends_with(MOD_ENTRY) {
                return Ok((text_of(path.file_stem()), script));
            }
            let parent = path.parent().filter(|parent| !parent.as_os_str().is_empty());
            let folder = Place::folder(parent.unwrap_or(Path::new(".")))?;
            let name = text_of(folder.real().file_name());
            return Ok((
                name,
                if self.is_mod(&folder) { ModPlace::Folder(folder) } else { script },
            ));
        }
        let shipped = shipped_names(&self.read_game(&ByPath::new(), &mut BTreeSet::new())?.files);
        if shipped.contains(&typed) {
            return Ok((typed, ModPlace::Shipped));
        }
        ensure!(!path.is_dir(), "the folder {typed} is not a mod: it has no {MOD_ENTRY}");
        bail!(
            "there is no mod '{typed}'. Give a .lua file, a folder with {MOD_ENTRY}, or one of the shipped mods: {}",
            shipped.join(", ")
        )
    }

    /// A `mod.lua` may also lie in a game's folder or a home folder, or be a link to elsewhere.
    fn is_mod(&self, folder: &Place) -> bool {
        let (real, unused) = (folder.real(), &mut BTreeSet::new());
        let files =
            folder::read(&real, "", "", std::slice::from_ref(&real), &ByPath::new(), unused);
        self.game.as_ref().is_none_or(|game| game.real() != real)
            && files.is_ok_and(|files| files.get(MOD_ENTRY).is_some_and(|file| file.bytes.is_ok()))
    }

    /// The script that starts a mod, which is the same however the mod was named.
    fn entry_of(&self, name: &str, place: &ModPlace) -> PathBuf {
        let path = match (place, &self.game) {
            (ModPlace::Script(script), _) => script.path.clone(),
            (ModPlace::Folder(folder), _) => folder.path.join(MOD_ENTRY),
            (ModPlace::Shipped, None) => return name.into(),
            (ModPlace::Shipped, Some(game)) => {
                let script = game.path.join(format!("{SHIPPED_MODS}{name}.lua"));
                if script.is_file() { script } else { script.with_extension("").join(MOD_ENTRY) }
            }
        };
        path.canonicalize().unwrap_or(path)
    }

    /// Every folder and lone script on disk that the game is made from, as named and as resolved.
    pub fn on_disk(&self) -> Vec<PathBuf> {
        let game =
            self.game.iter().flat_map(|game| GAME_FOLDERS.map(|name| game.real().join(name)));
        let mods = self.mods.iter().filter_map(|(_, place)| match place {
            ModPlace::Shipped => None,
            ModPlace::Script(place) | ModPlace::Folder(place) => {
                Some([place.path.clone(), place.real()])
            }
        });
        game.chain(mods.flatten()).collect()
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
        let known = previous.map(Sources::by_path).unwrap_or_default();
        let mut layers = vec![self.read_game(&known, folders)?];
        for (name, place) in &self.mods {
            let (entry, folder, files) = match place {
                ModPlace::Shipped => shipped(&layers[0], name),
                ModPlace::Script(Place { path, shown_as }) => {
                    let known = known.get(&**shown_as).copied();
                    let file = File::read_again(path, shown_as.clone(), known);
                    lone_script(shown_as, path.exists().then_some(file))
                }
                ModPlace::Folder(place) => {
                    let (real, permitted) = (place.real(), self.on_disk());
                    let files =
                        folder::read(&real, "", &place.shown_as, &permitted, &known, folders)?;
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
        Ok(Sources { layers, roots: Arc::new(self.clone()) })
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
