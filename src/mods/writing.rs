use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};

/// Writes files into a folder that is new or empty, so that nothing is overwritten.
pub fn write_new_folder(
    folder: &Path,
    files: impl Iterator<Item = (String, Vec<u8>)>,
) -> Result<()> {
    let is_free =
        fs::read_dir(folder).map_or(!folder.exists(), |mut entries| entries.next().is_none());
    ensure!(
        is_free,
        "{} already exists and is not an empty folder, so nothing was written",
        folder.display()
    );
    for (name, bytes) in files {
        let path = folder.join(name);
        let write = || {
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::File::create_new(&path)?.write_all(&bytes)
        };
        write().with_context(|| format!("can't write {}", path.display()))?;
    }
    Ok(())
}
