//! The mods that a player can choose from, and the few ways in which their folder is written.

mod attic;
pub mod borrowing;
mod file_names;
mod install;
pub mod levels;
mod listing;
pub mod pack;
mod parcel;
mod remembered;
pub mod starter;
mod writing;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rand::RngExt;
use serde::Serialize;

pub use attic::REMOVED;
use attic::REPLACED;
pub use file_names::slug;
pub use install::{Answer, Offer};
pub use parcel::some_of;
use starter::Starter;
pub use writing::{Content, draft_of, exchange, write_new_folder};

use crate::language::tr;
use crate::sources::{Mod, Sources};

/// What the scripts have asked for. The session does it, if it came with a key or a click.
#[derive(Clone)]
pub enum Request {
    Switch {
        name: String,
        is_on: bool,
    },
    AllOff,
    /// Switches on this game of the shelf, in place of any other, and goes to it.
    Play(String),
    /// These two are by a mod's path.
    Remove(String),
    BringBack(String),
    Create,
    OpenFolder,
    OpenWorkbench,
    Answer(Answer),
    SaveLevel(levels::Save),
    /// By the path of its file, as the user would type it.
    RemoveLevel(String),
    /// Gives the first of these two files the place of the second.
    MoveLevel(String, String),
    /// Sets a key in the manifest of the mod of this name.
    Describe {
        name: String,
        key: &'static str,
        text: String,
    },
    /// Zips the mod of this name.
    Pack(String),
}

/// The default knows only the shipped mods.
#[derive(Clone, Default)]
pub struct Desk {
    /// The data folder.
    pub data: Option<PathBuf>,
    /// By the command line.
    pub named: Vec<Mod>,
    /// What was dropped on the window, and waits for an answer.
    pub offers: VecDeque<Offer>,
    pub request: Option<Request>,
    /// A folder that the window should have the system show.
    pub to_open: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Named,
    Installed,
    Shipped,
    Removed,
}

pub fn folder_in(data: &Path) -> PathBuf {
    data.join("mods")
}

/// Six random letters and digits, for a name that nobody else will come up with.
pub fn tag() -> String {
    const LETTERS: &[u8] = b"23456789bcdfghjkmnpqrstvwxz";
    (0..6).map(|_| char::from(LETTERS[rand::rng().random_range(0..LETTERS.len())])).collect()
}

/// Of several versions of a mod, it is the highest, whichever folder is named.
fn find_among(mods: &[Mod], name: &str) -> Option<Mod> {
    Mod::called(mods, &Mod::called(mods, name)?.name).cloned()
}

fn missing(need: &str) -> String {
    tr!("it needs '%s', which is not installed", format!("{need:.80}"))
}

impl Desk {
    /// Makes it, if it is not there.
    pub fn folder(&self) -> Result<PathBuf> {
        let folder =
            std::path::absolute(folder_in(self.data.as_ref().context("there is no data folder")?))?;
        std::fs::create_dir_all(&folder)
            .with_context(|| format!("can't make {}", folder.display()))?;
        Ok(folder)
    }

    pub fn installed(&self) -> Vec<Mod> {
        self.data.iter().flat_map(|data| Mod::installed_in(&folder_in(data))).collect()
    }

    /// Where two have one name, it means the first.
    fn all(&self, sources: &Sources) -> Vec<(Mod, Origin)> {
        let shipped = sources.shipped_mods().into_iter().map(|one| (one, Origin::Shipped));
        let installed = self.installed().into_iter().map(|one| (one, Origin::Installed));
        let known: Vec<_> = shipped.chain(installed).collect();
        let is_new =
            |one: &&Mod| !known.iter().any(|(other, _)| sources.roots.is_same_mod(one, other));
        let named: Vec<_> =
            self.named.iter().filter(is_new).map(|one| (one.clone(), Origin::Named)).collect();
        [named, known].concat()
    }

    /// The same without their origins. It reads the manifest of each installed mod.
    pub fn mods(&self, sources: &Sources) -> Vec<Mod> {
        self.all(sources).into_iter().map(|(one, _)| one).collect()
    }

    pub fn find(&self, sources: &Sources, name: &str) -> Option<Mod> {
        find_among(&self.mods(sources), name)
    }

    /// These mods, and all that they need.
    pub fn with_needs(&self, sources: &Sources, mut mods: Vec<Mod>) -> Result<Vec<Mod>> {
        let mut at = 0;
        while let Some(one) = mods.get(at).cloned() {
            for need in one.manifest(sources)?.needs {
                if !mods.iter().any(|other| other.is_called(&need.name)) {
                    let lack = || format!("'{}' can't run: {}", one.name, missing(&need.name));
                    mods.push(self.find(sources, &need.name).with_context(lack)?);
                }
            }
            at += 1;
        }
        Ok(mods)
    }

    /// `wanted`, or that with a number, so that it is no other mod's or file's on any system.
    fn free_name(&self, sources: &Sources, wanted: &str, others: &[Mod]) -> Result<String> {
        let (folder, all) = (self.folder()?, self.mods(sources));
        let mods = all.iter().chain(others);
        let taken: Vec<_> =
            mods.flat_map(|it| [&it.name, &it.place_name]).map(|it| it.to_lowercase()).collect();
        let is_free = |name: &String| {
            !taken.contains(&name.to_lowercase()) && folder.join(name).symlink_metadata().is_err()
        };
        let numbered = (2..).map(|number| format!("{wanted}-{number}"));
        Ok([wanted.to_owned()].into_iter().chain(numbered).find(is_free).expect("they never end"))
    }

    /// The same for a mod that is being made, which is no version of one that was removed.
    fn new_name(&self, sources: &Sources, wanted: &str) -> Result<String> {
        self.free_name(sources, wanted, &[self.kept_in(REMOVED), self.kept_in(REPLACED)].concat())
    }

    /// Makes a starter mod, and returns its folder's name.
    pub fn create(&self, sources: &Sources, starter: Starter) -> Result<String> {
        let name = self.new_name(sources, "my-mod")?;
        starter::write(&self.folder()?.join(&name), starter)?;
        Ok(name)
    }

    /// The same for a copy of a mod that can't be edited where it is.
    pub fn copy(&self, sources: &Sources, one: &Mod) -> Result<String> {
        let name = self.new_name(sources, &format!("my-{}", slug(&one.place_name, "mod")))?;
        let alone = sources.roots.with_mods(vec![one.clone()]).read(Some(sources))?;
        starter::write_copy(&self.folder()?.join(&name), &alone.mods()[0])?;
        Ok(name)
    }
}
