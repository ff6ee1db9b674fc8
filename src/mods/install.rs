//! Copies a mod that was dropped on the window into the mods folder.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;

use super::file_names::as_file_name;
use super::parcel::{Parcel, some_of};
use super::{Desk, write_new_folder};
use crate::language::tr;
use crate::sources::{Manifest, Mod, ModPlace, Sources, lack_of_entry_in};
use crate::storage::{Staging, folder_of, patiently};

const NAMED_FILES: usize = 4;

/// A mod, and what the player is asked about it.
#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Offer {
    #[serde(skip)]
    pub dropped: Mod,
    #[serde(skip)]
    parcel: Parcel,
    name: String,
    #[serde(flatten)]
    manifest: Manifest,
    /// Where it comes from, and which files will be copied.
    takes: String,
    /// The installed mod that this may be a version of, and its manifest.
    #[serde(skip)]
    pub old: Option<Mod>,
    #[serde(skip_serializing_if = "Option::is_none")]
    replaces: Option<Manifest>,
    /// Its manifest gives it that mod's name, so it can't be another.
    is_update: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Answer {
    /// Beside any mod of the same name.
    Add,
    Replace,
    Cancel,
}

/// A folder's name without what a download adds, as in `bonus-1.1` or `gem-kit-main`.
fn without_version(name: &str) -> String {
    let is_version = |end: &str| {
        let number = end.trim_start_matches(['v', '(']).trim_end_matches(')');
        let is_dotted = number.split('.').all(|part| part.parse::<u32>().is_ok());
        ["main", "master"].contains(&end) || is_dotted && (number != end || end.contains('.'))
    };
    let name = name.to_lowercase();
    match name.rsplit_once(['-', '_', ' ']) {
        Some((start, end)) if is_version(end) => without_version(start),
        _ => name,
    }
}

fn describe(dropped: &Mod, parcel: &Parcel, path: &Path) -> String {
    let Some(folder) = dropped.folder() else {
        return tr!("It takes only %s.", path.file_name().unwrap_or_default().display());
    };
    let taken = some_of(parcel.files.iter().map(|(key, _)| key), NAMED_FILES);
    let rest = match parcel.left_out.len() {
        0 => String::new(),
        _ => " ".to_owned() + &tr!("It leaves %s.", some_of(parcel.left_out.iter(), 1)),
    };
    tr!("From %s it takes %s.", dunce::simplified(&folder).display(), taken) + &rest
}

impl Desk {
    /// Fails unless the path is a mod that can be read.
    pub fn offer(&self, sources: &Sources, path: &Path) -> Result<Offer> {
        let Some(dropped) = sources.roots.dropped_mod(path)? else {
            let name = path.file_name().unwrap_or_default().display();
            ensure!(!path.is_dir(), tr!("%s is not a mod: %s", name, lack_of_entry_in(path)));
            bail!(tr!("%s is not a mod. Drop a .zip or .lua file, or a folder with mod.lua", name))
        };
        let read = sources.roots.with_mods(vec![dropped.clone()]).read(Some(sources))?;
        let (layer, name) = (&read.mods()[0], as_file_name(&dropped.name));
        let (entry, manifest) =
            (layer.entry().map_err(anyhow::Error::msg)?, layer.manifest.clone());
        if let Err(problem) = &entry.bytes {
            bail!("{}: {problem}", entry.path);
        } else if let Some(problem) = manifest.problem {
            bail!(problem);
        }
        let is_shipped =
            sources.shipped_mods().iter().any(|one| Some(&one.name) == manifest.name.as_ref());
        ensure!(
            !is_shipped,
            tr!("a shipped mod is named '%s' too. Give it another in its mod.toml", name)
        );
        let installed = self.installed();
        ensure!(
            !installed.iter().any(|old| sources.roots.is_same_mod(old, &dropped)),
            tr!("%s is in the mods folder already", name)
        );

        let about =
            |old: &Mod| old.manifest(sources).unwrap_or(Manifest::of(&old.name, None, None));
        let namesake = installed.iter().find(|old| Some(&old.name) == manifest.name.as_ref());
        let stems = [&name, &as_file_name(&dropped.place_name)].map(|name| without_version(name));
        let may_be_older = |old: &&Mod| {
            stems.contains(&without_version(&old.name))
                && (manifest.name.is_none() || about(old).name.is_none())
        };
        let alike = || installed.iter().filter(may_be_older).min_by_key(|old| old.name != name);
        let (old, parcel) = (namesake.or_else(alike), Parcel::of(&dropped, layer, false)?);
        Ok(Offer {
            takes: describe(&dropped, &parcel, path),
            is_update: namesake.is_some(),
            replaces: old.map(about),
            old: old.cloned(),
            dropped,
            parcel,
            name,
            manifest,
        })
    }

    /// Returns the name of its file or folder. In place of `old` it takes that one's, since
    /// saves may lie under it.
    pub fn install(
        &mut self,
        sources: &Sources,
        offer: &Offer,
        old: Option<&Mod>,
    ) -> Result<String> {
        // From now on the name means the installed one.
        self.named.retain(|one| one.name != offer.dropped.name);
        let name = match old {
            Some(old) => old.place_name.clone(),
            None => self.free_name(sources, &offer.name, &[])?,
        };
        let staging = Staging::within(&self.folder()?).context(tr!("can't copy the mod"))?;
        let copy =
            offer.copy_to(&staging.path("copy").join(&name)).context(tr!("can't copy the mod"))?;
        self.move_in(&copy, old).map(|()| name)
    }
}

impl Offer {
    /// Returns the path of the copy, which is `stem` with the ending that it needs.
    fn copy_to(&self, stem: &Path) -> Result<PathBuf> {
        let (from, ending) = match &self.dropped.place {
            ModPlace::Zip(from) => (from, "zip"),
            ModPlace::Script(from) => (from, "lua"),
            _ => return write_new_folder(stem, self.parcel.contents()).map(|()| stem.to_owned()),
        };
        let to = stem.with_added_extension(ending);
        fs::create_dir_all(folder_of(stem))?;
        // Not `fs::copy`, which would keep a file read-only.
        io::copy(&mut patiently(|| fs::File::open(&from.path))?, &mut fs::File::create_new(&to)?)?;
        Ok(to)
    }
}
