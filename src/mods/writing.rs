use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::language::tr;
use crate::storage::{Staging, clear_leftovers, folder_of, patiently, write_whole_if};

/// None for a file that is not there.
pub type Content = Option<Vec<u8>>;

/// Where in the data folder the workbench keeps a file's unsaved text.
pub fn draft_of(place: &Path, data: &Path) -> PathBuf {
    let real = dunce::canonicalize(folder_of(place))
        .unwrap_or_default()
        .join(place.file_name().unwrap_or_default());
    data.join("unsaved")
        .join(format!("{:08x}.json", crc32fast::hash(real.as_os_str().as_encoded_bytes())))
}

/// Changes a file only while it holds `old`, since someone may be editing it by hand. It is whole at
/// every moment.
pub fn exchange(path: &Path, old: &Content, new: &Content) -> io::Result<()> {
    let last_look = || match fs::read(path).ok() == *old {
        true => Ok(()),
        false => Err(io::Error::other(tr!("it has changed on disk, and has not loaded since"))),
    };
    if fs::metadata(path).is_ok_and(|about| about.permissions().readonly()) {
        return Err(io::Error::other(tr!("it is read-only")));
    }
    match new {
        Some(bytes) => write_whole_if(path, bytes, last_look),
        None => patiently(|| last_look().and_then(|()| fs::remove_file(path))),
    }
}

/// Writes files into a folder that is new or empty, so that nothing is overwritten. If one can't be
/// written, none is.
pub fn write_new_folder(
    folder: &Path,
    files: impl Iterator<Item = (impl AsRef<Path>, impl AsRef<[u8]>)>,
) -> Result<()> {
    clear_leftovers(folder);
    let is_free =
        fs::read_dir(folder).map_or(!folder.exists(), |mut entries| entries.next().is_none());
    ensure!(
        is_free,
        "{} already exists and is not an empty folder, so nothing was written",
        folder.display()
    );
    let write = || -> io::Result<()> {
        // A folder that is there stays, since a shell may be in it.
        let is_there = folder.exists();
        fs::create_dir_all(folder_of(folder))?;
        let staging = Staging::within(if is_there { folder } else { folder_of(folder) })?;
        let new = staging.path("new");
        for (name, bytes) in files {
            fs::create_dir_all(folder_of(&new.join(&name)))?;
            fs::File::create_new(new.join(name))?.write_all(bytes.as_ref())?;
        }
        if !is_there {
            return patiently(|| fs::rename(&new, folder));
        }
        fs::read_dir(&new)?
            .flatten()
            .try_for_each(|it| fs::rename(it.path(), folder.join(it.file_name())))
    };
    write().with_context(|| format!("can't write {}", folder.display()))
}
