//! The mods that a player can choose from, and the few ways in which their folder is written.

mod file_names;
mod install;
pub mod levels;
pub mod pack;
mod remembered;
pub mod starter;
mod writing;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Serialize;

pub use install::{Answer, Offer};
pub use writing::write_new_folder;

use crate::sources::{Manifest, Mod, Sources};

/// What the scripts have asked for. The session does it, if it came with a key or a click.
#[derive(Clone)]
pub enum Request {
    Switch {
        name: String,
        is_on: bool,
    },
    Create,
    OpenFolder,
    Answer(Answer),
    SaveLevel(levels::Save),
    /// By the path of its file, as the user would type it.
    RemoveLevel(String),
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
}

/// One line of the Mods screen.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Listed {
    pub name: String,
    #[serde(flatten)]
    pub manifest: Manifest,
    pub origin: Origin,
    pub is_on: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    /// Why it can't be switched on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub problem: Option<String>,
}

pub fn folder_in(data: &Path) -> PathBuf {
    data.join("mods")
}

/// `wanted`, or else that with the lowest number that is free.
fn first_free(wanted: &str, is_free: impl Fn(&String) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{wanted}-{number}"));
    [wanted.to_owned()].into_iter().chain(numbered).find(is_free).expect("they never end")
}

fn missing(need: &str) -> String {
    format!("it needs '{need:.80}', which is not installed")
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

    fn installed(&self) -> Vec<Mod> {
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

    pub fn find(&self, sources: &Sources, name: &str) -> Option<(Mod, Origin)> {
        self.all(sources).into_iter().find(|(one, _)| one.name == name)
    }

    pub fn list(&self, sources: &Sources) -> Vec<Listed> {
        let mut all = self.all(sources);
        // One that has been deleted while it runs must still be there to switch off.
        for one in &sources.roots.mods {
            if !all.iter().any(|(other, _)| sources.roots.is_same_mod(one, other)) {
                all.push((one.clone(), Origin::Installed));
            }
        }
        let first = |name: &str| all.iter().position(|(one, _)| one.name == name);
        let listed = |(at, (one, origin)): (usize, &(Mod, Origin))| {
            let (manifest, problem) = match one.manifest(sources) {
                Ok(manifest) => {
                    let lacking = manifest.needs.iter().find(|need| first(need).is_none());
                    (manifest.clone(), lacking.map(|need| missing(need)))
                }
                Err(error) => (Manifest::of(&one.name, None, None), Some(format!("{error:#}"))),
            };
            let clash = format!("another mod is also named '{}'", one.name);
            Listed {
                name: one.name.clone(),
                manifest,
                origin: *origin,
                path: one.on_disk().map(|place| place.path.display().to_string()),
                is_on: sources.roots.mods.iter().any(|other| sources.roots.is_same_mod(one, other)),
                problem: (first(&one.name) != Some(at)).then_some(clash).or(problem),
            }
        };
        all.iter().enumerate().map(listed).collect()
    }

    /// These mods, and all that they need.
    pub fn with_needs(&self, sources: &Sources, mut mods: Vec<Mod>) -> Result<Vec<Mod>> {
        let mut at = 0;
        while let Some(one) = mods.get(at).cloned() {
            for need in one.manifest(sources)?.needs {
                if !mods.iter().any(|other| other.name == need) {
                    let lack = || format!("'{}' can't run: {}", one.name, missing(&need));
                    mods.push(self.find(sources, &need).with_context(lack)?.0);
                }
            }
            at += 1;
        }
        Ok(mods)
    }

    /// `wanted`, or that with a number, so that it is no other mod's or file's on any system.
    fn free_name(&self, sources: &Sources, wanted: &str) -> Result<String> {
        let folder = self.folder()?;
        let taken: Vec<_> =
            self.all(sources).iter().map(|(one, _)| one.name.to_lowercase()).collect();
        let is_free = |name: &String| {
            !taken.contains(&name.to_lowercase()) && folder.join(name).symlink_metadata().is_err()
        };
        Ok(first_free(wanted, is_free))
    }

    /// Makes the starter mod, and returns its folder's name.
    pub fn create(&self, sources: &Sources) -> Result<String> {
        let name = self.free_name(sources, "my-mod")?;
        starter::write(&self.folder()?.join(&name))?;
        Ok(name)
    }
}
