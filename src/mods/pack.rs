//! Zips a mod for a friend.

use std::fs;
use std::io;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::sources::{self, MOD_ENTRY, Mod, ModPlace};
use crate::storage::patiently;

/// Tells an earlier pack, which may be replaced, from any other file.
const COMMENT: &str = "A mod for Moonmatch. Drop this file on the game's window.";

/// Fails if packing would, for a reason that is known beforehand.
pub fn ensure_places(one: &Mod, to: &Path) -> Result<()> {
    match one.place {
        ModPlace::Shipped => bail!("'{}' ships with the game, so everyone has it", one.name),
        ModPlace::Zip(_) => bail!("'{}' is a zip already", one.name),
        ModPlace::Folder(_) | ModPlace::Script(_) => {}
    }
    let old = to.is_file().then(|| ZipArchive::new(fs::File::open(to).ok()?).ok()).flatten();
    ensure!(
        !to.exists() || old.is_some_and(|old| old.comment() == COMMENT.as_bytes()),
        "{} exists and is not an earlier pack, so nothing was written. Name another with --output",
        to.display()
    );
    Ok(())
}

/// The same files give the same bytes. Returns how many went in.
pub fn write(one: &Mod, to: &Path) -> Result<usize> {
    let from = &one.on_disk().context("it is not on disk")?.path;
    let mut files = match one.place {
        ModPlace::Folder(_) => sources::contents(from)?,
        _ => vec![(MOD_ENTRY.to_owned(), from.clone())],
    };
    let earlier = to.canonicalize().ok();
    files.retain(|(_, path)| Some(path) != earlier.as_ref());

    let mut zip = ZipWriter::new(io::Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
    zip.set_comment(COMMENT)?;
    for (key, path) in &files {
        zip.start_file(format!("{}/{key}", one.name), options)?;
        let copied =
            patiently(|| fs::File::open(path)).and_then(|mut file| io::copy(&mut file, &mut zip));
        copied.with_context(|| format!("can't read {}", path.display()))?;
    }
    let bytes = zip.finish()?.into_inner();
    patiently(|| fs::write(to, &bytes)).with_context(|| format!("can't write {}", to.display()))?;
    Ok(files.len())
}
