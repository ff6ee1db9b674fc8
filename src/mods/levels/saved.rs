//! What the editor has done to a mod's files, so that it can be taken back.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::limits;
use crate::mods::{Content, exchange};
use crate::sources::Mod;
use crate::storage::{folder_of, patiently};

const LEADS_OUT: &str = "a link leads out of the mod";

#[derive(Default)]
pub struct Saved {
    /// The level's.
    pub name: String,
    pub path: PathBuf,
    pub new_pack: Option<Mod>,
    /// Each file that was written, with what it held before and after.
    written: Vec<(PathBuf, Content, Content)>,
    /// Each file that was renamed, with its old path first.
    renamed: Vec<(PathBuf, PathBuf)>,
}

/// Never over another file.
fn rename(from: &Path, to: &Path) -> Result<()> {
    ensure!(to.symlink_metadata().is_err(), "{} exists", to.display());
    Ok(patiently(|| fs::rename(from, to))?)
}

impl Saved {
    /// Takes back what `work` has done, if it fails.
    pub(super) fn all_or_none(work: impl FnOnce(&mut Self) -> Result<()>) -> Result<Self> {
        let mut saved = Self::default();
        match work(&mut saved) {
            Ok(()) => Ok(saved),
            Err(error) => {
                saved.take_back();
                Err(error)
            }
        }
    }

    /// `root` is where the mod really is. No link leads a write out of it.
    pub(super) fn write(
        &mut self,
        root: &Path,
        path: &Path,
        old: Option<&[u8]>,
        new: Option<&str>,
    ) -> Result<()> {
        let (old, new) = (old.map(Vec::from), new.map(Vec::from));
        let write = || {
            ensure!(
                new.as_ref().is_none_or(|it| it.len() <= limits::SCRIPT_BYTES),
                "it would be too large"
            );
            let in_folder =
                folder_of(path).canonicalize()?.join(path.file_name().unwrap_or_default());
            // A link is removed, and not what it leads to.
            let real = path.canonicalize().ok().filter(|_| new.is_some()).unwrap_or(in_folder);
            ensure!(real.starts_with(root) && (new.is_none() || !real.is_symlink()), LEADS_OUT);
            exchange(&real, &old, &new)?;
            self.written.push((real, old, new));
            Ok(())
        };
        write().with_context(|| format!("can't write {}", path.display()))
    }

    /// Within one folder of the mod at `root`.
    pub(super) fn rename(&mut self, root: &Path, from: &Path, to: &Path) -> Result<()> {
        let work = || {
            ensure!(folder_of(from).canonicalize()?.starts_with(root), LEADS_OUT);
            rename(from, to)
        };
        work().with_context(|| format!("can't rename {}", from.display()))?;
        self.renamed.push((from.to_owned(), to.to_owned()));
        Ok(())
    }

    /// Puts back each file that is still as it was written, as far as the disk allows.
    pub fn take_back(self) {
        for (old, new) in self.renamed.iter().rev() {
            let _ = rename(new, old);
        }
        for (path, old, new) in self.written.iter().rev() {
            // The copy of a removed level stays unless the level is back.
            if exchange(path, new, old).is_err() {
                return;
            }
        }
        if let Some(folder) = self.new_pack.and_then(|pack| pack.folder()) {
            let _ = fs::remove_dir_all(folder);
        }
    }
}
