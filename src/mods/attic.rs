//! Where a mod goes when it is removed, or another takes its place. It may be someone's only copy.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::{Desk, folder_in};
use crate::language::tr;
use crate::sources::Mod;
use crate::storage::{folder_of, patiently};

/// In the mods folder. Each has a numbered folder for each mod that was put there.
pub const REPLACED: &str = ".replaced";
pub const REMOVED: &str = ".removed";

/// The file or folder of a mod that lies in `folder`. The mod itself may be one folder further down.
fn root_in<'a>(folder: &Path, one: &'a Mod) -> Result<&'a Path> {
    let mut above = one.on_disk().into_iter().flat_map(|place| place.path.ancestors());
    above.find(|path| path.parent() == Some(folder)).context("it is not in the mods folder")
}

fn rename(from: &Path, to: &Path) -> Result<()> {
    let failed = || format!("can't move {} to {}", from.display(), to.display());
    ensure!(to.symlink_metadata().is_err(), "{}, which exists", failed());
    fs::create_dir_all(folder_of(to))
        .and_then(|()| patiently(|| fs::rename(from, to)))
        .with_context(failed)
}

impl Desk {
    /// The latest first.
    fn boxes(&self, attic: &str) -> Vec<(u64, PathBuf)> {
        let attic =
            self.data.iter().flat_map(|data| std::path::absolute(folder_in(data).join(attic)));
        let entries = attic.flat_map(fs::read_dir).flatten().flatten();
        let numbered =
            entries.filter_map(|it| Some((it.file_name().to_str()?.parse().ok()?, it.path())));
        let mut boxes: Vec<_> = numbered.collect();
        boxes.sort_by_key(|(number, _)| Reverse(*number));
        boxes
    }

    /// The latest first.
    pub(super) fn kept_in(&self, attic: &str) -> Vec<Mod> {
        self.boxes(attic).iter().flat_map(|(_, folder)| Mod::installed_in(folder)).collect()
    }

    /// Returns where the installed mod now is.
    pub fn put_away(&self, one: &Mod, attic: &str) -> Result<PathBuf> {
        let (folder, last) = (self.folder()?, self.boxes(attic).first().map_or(0, |last| last.0));
        let root = root_in(&folder, one)?;
        let number = last.saturating_add(1).to_string();
        let aside = folder.join(attic).join(number).join(root.file_name().unwrap_or_default());
        rename(root, &aside).map(|()| aside)
    }

    /// Moves a file or folder into the mods folder, in place of `old`.
    pub(super) fn move_in(&self, new: &Path, old: Option<&Mod>) -> Result<()> {
        let folder = self.folder()?;
        let aside = old.map(|old| self.put_away(old, REPLACED)).transpose()?;
        let home = |path: &Path| folder.join(path.file_name().unwrap_or_default());
        rename(new, &home(new)).inspect_err(|_| {
            aside.iter().for_each(|aside| drop(rename(aside, &home(aside))));
        })
    }

    /// Brings back the mod at `path`. Returns it, and the one whose place it has taken.
    pub fn bring_back(&self, path: &str) -> Result<(Mod, Option<Mod>)> {
        let (folder, installed) = (self.folder()?, self.installed());
        for attic in [REPLACED, REMOVED] {
            for (_, lying_in) in self.boxes(attic) {
                let Some(one) = Mod::installed_in(&lying_in).into_iter().find(|it| it.is_at(path))
                else {
                    continue;
                };
                let root = root_in(&lying_in, &one)?;
                let is_in_the_way = |old: &&Mod| match attic {
                    REPLACED => old.place_name == one.place_name,
                    _ => root_in(&folder, old).is_ok_and(|own| own.file_name() == root.file_name()),
                };
                let old = installed.iter().find(is_in_the_way);
                self.move_in(root, old)?;
                // It stays if anything else is in it.
                let _ = fs::remove_dir(&lying_in);
                let is_it = |new: &Mod| {
                    root_in(&folder, new).is_ok_and(|it| it.file_name() == root.file_name())
                };
                return Ok((
                    self.installed().into_iter().find(is_it).context("it has gone")?,
                    old.cloned(),
                ));
            }
        }
        anyhow::bail!(tr!("There is no such mod."))
    }
}
