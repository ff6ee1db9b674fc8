//! Where a mod goes when it is removed, or another takes its place. It may be someone's only copy.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::{Desk, folder_in};
use crate::sources::Mod;
use crate::storage::{folder_of, patiently};

/// In the mods folder. It has a numbered folder for each mod that was put there.
const ATTIC: &str = ".replaced";

/// The file or folder of a mod that lies in `folder`. The mod itself may be one folder further down.
fn root_in<'a>(folder: &Path, one: &'a Mod) -> Result<&'a Path> {
    let mut above = one.on_disk().into_iter().flat_map(|place| place.path.ancestors());
    above.find(|path| path.parent() == Some(folder)).context("it is not in the mods folder")
}

fn rename(from: &Path, to: &Path) -> Result<()> {
    let failed = || format!("can't move {} to {}", from.display(), to.display());
    anyhow::ensure!(to.symlink_metadata().is_err(), "{}, which exists", failed());
    fs::create_dir_all(folder_of(to))
        .and_then(|()| patiently(|| fs::rename(from, to)))
        .with_context(failed)
}

impl Desk {
    /// The latest first.
    fn boxes(&self) -> Vec<(u64, PathBuf)> {
        let attic =
            self.data.iter().flat_map(|data| std::path::absolute(folder_in(data).join(ATTIC)));
        let entries = attic.flat_map(fs::read_dir).flatten().flatten();
        let numbered =
            entries.filter_map(|it| Some((it.file_name().to_str()?.parse().ok()?, it.path())));
        let mut boxes: Vec<_> = numbered.collect();
        boxes.sort_by_key(|(number, _)| Reverse(*number));
        boxes
    }

    /// The last version that was put away of each mod, and its file or folder.
    pub(super) fn put_away(&self) -> Vec<(Mod, PathBuf)> {
        let mut found: Vec<(Mod, _)> = Vec::new();
        for (_, folder) in self.boxes() {
            for one in Mod::installed_in(&folder) {
                if found.iter().all(|(other, _)| other.place_name != one.place_name) {
                    found.extend(
                        root_in(&folder, &one).ok().map(|root| (one.clone(), root.to_owned())),
                    );
                }
            }
        }
        found
    }

    /// Puts an installed mod away, and returns where.
    pub fn remove(&self, one: &Mod) -> Result<PathBuf> {
        let (folder, last) = (self.folder()?, self.boxes().first().map_or(0, |last| last.0));
        let root = root_in(&folder, one)?;
        let number = last.saturating_add(1).to_string();
        let aside = folder.join(ATTIC).join(number).join(root.file_name().unwrap_or_default());
        rename(root, &aside).map(|()| aside)
    }

    /// Moves a file or folder into the mods folder, in place of `old`. Returns where that is now.
    pub(super) fn move_in(&self, new: &Path, old: Option<&Mod>) -> Result<Option<PathBuf>> {
        let folder = self.folder()?;
        let aside = old.map(|old| self.remove(old)).transpose()?;
        let home = |path: &Path| folder.join(path.file_name().unwrap_or_default());
        rename(new, &home(new)).inspect_err(|_| {
            aside.iter().for_each(|aside| drop(rename(aside, &home(aside))));
        })?;
        Ok(aside)
    }

    /// The version that is installed, if one is, is put away in turn.
    pub fn bring_back(&self, place_name: &str) -> Result<()> {
        let last = self.put_away().into_iter().find(|(one, _)| one.place_name == place_name);
        let (_, root) = last.context("no earlier version is kept")?;
        let installed = self.installed().into_iter().find(|one| one.place_name == place_name);
        self.move_in(&root, installed.as_ref())?;
        // It stays if anything else is in it.
        let _ = fs::remove_dir(folder_of(&root));
        Ok(())
    }
}
