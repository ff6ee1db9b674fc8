//! Zips a mod for a friend.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::parcel::{Parcel, some_of};
use crate::language::tr;
use crate::sources::{Layer, Mod, ModPlace};
use crate::storage::write_whole;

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

/// Packs the files of `layer` as they were read, and so as they were checked. The same files give the
/// same bytes.
pub fn write(one: &Mod, layer: &Layer, to: &Path) -> Result<Parcel> {
    let (parcel, mut zip) =
        (Parcel::of(one, layer, true)?, ZipWriter::new(io::Cursor::new(Vec::new())));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
    zip.set_comment(COMMENT)?;
    for (key, bytes) in parcel.contents() {
        zip.start_file(format!("{}/{key}", one.place_name), options)?;
        zip.write_all(bytes)?;
    }
    write_whole(to, zip.finish()?.get_ref())
        .with_context(|| format!("can't write {}", to.display()))?;
    Ok(parcel)
}

/// A sentence with a space after it, or nothing.
pub fn left_out_of(parcel: &Parcel, most: usize) -> String {
    match parcel.left_out.is_empty() {
        true => String::new(),
        false => tr!("Left out: %s.", some_of(parcel.left_out.iter(), most)) + " ",
    }
}
