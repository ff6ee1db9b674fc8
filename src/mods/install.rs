//! Copies a mod that was dropped on the window into the mods folder.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Serialize;

use super::Desk;
use super::file_names::as_file_name;
use crate::sources::{self, Manifest, Mod, ModPlace, Sources};
use crate::storage::patiently;

/// Where a mod goes when another takes its place. It may be someone's only copy.
const REPLACED: &str = ".replaced";

/// A mod, and what the player is asked about it.
#[derive(Clone, Serialize)]
pub struct Offer {
    #[serde(skip)]
    dropped: Mod,
    name: String,
    /// The installed mod that has the same name, but for its case.
    #[serde(skip)]
    pub namesake: Option<String>,
    #[serde(flatten)]
    manifest: Manifest,
    /// That of the installed mod with the same name.
    #[serde(skip_serializing_if = "Option::is_none")]
    replaces: Option<Manifest>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Answer {
    /// Beside any mod of the same name.
    Add,
    Replace,
    Cancel,
}

impl Desk {
    /// The installed mods that one of this name would be taken for.
    fn namesakes(&self, name: &str) -> Vec<Mod> {
        let mut installed = self.installed();
        installed.retain(|one| one.name.to_lowercase() == name.to_lowercase());
        installed
    }

    /// Fails unless the path is a mod that can be read.
    pub fn offer(&self, sources: &Sources, path: &Path) -> Result<Offer> {
        let dropped = sources.roots.dropped_mod(path)?.with_context(|| {
            let name = path.file_name().unwrap_or_default().display();
            format!("{name} is not a mod. Drop a .zip or .lua file, or a folder with mod.lua")
        })?;
        let read = sources.roots.with_mods(vec![dropped.clone()]).read(Some(sources))?;
        let (layer, name) = (&read.mods()[0], as_file_name(&dropped.name));
        let entry = layer.entry().map_err(anyhow::Error::msg)?;
        if let Err(problem) = &entry.bytes {
            anyhow::bail!("{}: {problem}", entry.path);
        }
        let old = self.namesakes(&name).into_iter().next();
        anyhow::ensure!(
            !old.as_ref().is_some_and(|old| sources.roots.is_same_mod(old, &dropped)),
            "{name} is in the mods folder already"
        );
        let about = |old: Mod| old.manifest(sources).unwrap_or(Manifest::of(&old.name, None, None));
        let namesake = old.as_ref().map(|old| old.name.clone());
        Ok(Offer {
            dropped,
            name,
            namesake,
            manifest: layer.manifest.clone(),
            replaces: old.map(about),
        })
    }

    /// Returns the name that it got, and where the one that it replaced is now.
    pub fn install(
        &mut self,
        sources: &Sources,
        offer: &Offer,
        answer: Answer,
    ) -> Result<(String, Option<PathBuf>)> {
        let folder = self.folder()?;
        // Hidden until it is whole.
        let staging = tempfile::tempdir_in(&folder)?;
        let copy = staging.path().join("copy");
        let extension = copy_mod(&offer.dropped, &copy).context("can't copy the mod")?;

        // From now on the name means the installed one.
        self.named.retain(|one| one.name != offer.name);
        let (mut name, mut aside) = (offer.name.clone(), None);
        if answer == Answer::Replace && offer.replaces.is_some() {
            for old in self.namesakes(&offer.name) {
                aside = old.on_disk().map(|place| set_aside(&place.path, &folder)).transpose()?;
                name = old.name;
            }
        }
        let name = self.free_name(sources, &name)?;
        let home = folder.join(format!("{name}{extension}"));
        patiently(|| fs::rename(&copy, &home))
            .with_context(|| format!("can't make {}", home.display()))?;
        Ok((name, aside))
    }
}

/// Returns the extension that the copy needs.
fn copy_mod(dropped: &Mod, to: &Path) -> Result<&'static str> {
    let from = &dropped.on_disk().context("it is a shipped one")?.path;
    // Not `fs::copy`, which would keep a file read-only.
    let copy = |from: &Path, to: &Path| {
        fs::create_dir_all(to.parent().unwrap_or(to))?;
        std::io::copy(&mut patiently(|| fs::File::open(from))?, &mut fs::File::create_new(to)?)
            .map(drop)
    };
    match dropped.place {
        ModPlace::Zip(_) => Ok(copy(from, to).map(|()| ".zip")?),
        ModPlace::Folder(_) => {
            sources::contents(from)?
                .iter()
                .try_for_each(|(key, path)| copy(path, &to.join(key)))?;
            Ok("")
        }
        _ => Ok(copy(from, to).map(|()| ".lua")?),
    }
}

fn set_aside(old: &Path, folder: &Path) -> Result<PathBuf> {
    // The mod may lie one folder down.
    let old = old.ancestors().find(|path| path.parent() == Some(folder)).unwrap_or(old);
    let shelves = (1..).map(|number| folder.join(REPLACED).join(number.to_string()));
    let mut places = shelves.map(|shelf| shelf.join(old.file_name().unwrap_or_default()));
    let aside = places.find(|place| place.symlink_metadata().is_err()).expect("they never end");
    fs::create_dir_all(aside.parent().unwrap_or(folder))?;
    patiently(|| fs::rename(old, &aside))
        .with_context(|| format!("can't move {} aside", old.display()))?;
    Ok(aside)
}
