//! Reads a zipped mod into memory. Nothing is unpacked, so no entry can land anywhere.

use std::fs;
use std::io::{BufReader, Read};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use zip::ZipArchive;

use super::file_names::{
    MOD_ENTRY, has_extension, is_entry, is_litter, is_manifest, lack_of_entry,
};
use super::folder::ensure_within_limits;
use super::{ByPath, File, Files};
use crate::language::tr;
use crate::storage::patiently;

pub struct Archive {
    zip: ZipArchive<BufReader<fs::File>>,
    /// The folder that has `mod.lua`, with its closing slash. Empty if that is the zip itself.
    top: String,
    /// The key and the index of each file in that folder.
    entries: Vec<(String, usize)>,
    /// See `Layer::has_guessed_names`.
    pub has_guessed_names: bool,
}

/// The parts of an entry's path. Zips made on Windows may have backslashes.
fn parts_of(name: &str) -> impl Iterator<Item = &str> {
    name.split(['/', '\\']).filter(|part| !part.is_empty() && *part != ".")
}

impl Archive {
    pub fn open(path: &Path) -> Result<Self> {
        let shown = path.display();
        ensure!(path.is_file(), "{shown} is missing");
        let file =
            patiently(|| fs::File::open(path)).with_context(|| format!("can't read {shown}"))?;
        ensure_within_limits(path, 0, file.metadata()?.len())?;
        let invalid = || tr!("%s is not a valid zip file. Was it fully downloaded?", shown);
        let mut zip = ZipArchive::new(BufReader::new(file)).ok().with_context(invalid)?;
        ensure_within_limits(path, zip.len(), 0)?;

        let (mut entries, mut bytes, mut has_guessed_names) = (Vec::new(), 0_u64, false);
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index).with_context(invalid)?;
            // macOS writes names as UTF-8, and does not say so.
            let name = str::from_utf8(entry.name_raw()).unwrap_or(entry.name());
            has_guessed_names |= name.as_bytes() != entry.name_raw();
            let is_absolute = name.starts_with(['/', '\\']) || name.get(1..2) == Some(":");
            ensure!(
                !is_absolute && parts_of(name).all(|part| part != ".."),
                "{shown} is refused: its entry '{name:.200}' leads out of the mod"
            );
            let is_hidden = parts_of(name).any(is_litter);
            if entry.is_file() && !is_hidden {
                bytes = bytes.saturating_add(entry.size());
                entries.push((parts_of(name).collect::<Vec<_>>().join("/"), index));
            }
        }
        ensure_within_limits(path, 0, bytes)?;

        // A mod of one file is zipped under its own name.
        let mut scripts = entries.iter_mut().filter(|(key, _)| has_extension(key.as_ref(), "lua"));
        if let (Some((key, _)), None) = (scripts.next(), scripts.next()) {
            key.replace_range(key.rfind('/').map_or(0, |slash| slash + 1).., MOD_ENTRY);
        }
        let top = top_of(&entries).with_context(|| tr!("%s is not a mod", shown))?;
        // A repository may keep its scripts in `src/`, and its manifest beside that.
        let above = top.trim_end_matches('/').trim_end_matches(|letter| letter != '/').to_owned();
        let has_manifest =
            entries.iter().any(|(key, _)| key.strip_prefix(&top).is_some_and(is_manifest));
        let inside = |(key, index): (String, _)| {
            let manifest = key.strip_prefix(&above).filter(|key| !has_manifest && is_manifest(key));
            Some((key.strip_prefix(&top).or(manifest)?.to_owned(), index))
        };
        let entries = entries.into_iter().filter_map(inside).collect();
        Ok(Self { entries, zip, top, has_guessed_names })
    }

    /// The names of the folders that lead to the mod, the nearest first.
    pub fn folder_names(&self) -> impl Iterator<Item = &str> {
        self.top.rsplit('/').filter(|name| !name.is_empty())
    }

    /// Reads the files that are `wanted`. Paths start with `shown_as`.
    pub fn read(
        mut self,
        path: &Path,
        shown_as: &str,
        known: &ByPath,
        wanted: impl Fn(&str) -> bool,
    ) -> Files {
        let mut files = Files::new();
        for (key, index) in self.entries.into_iter().filter(|(key, _)| wanted(key)) {
            let Some(limit) = File::size_limit(Path::new(&key)) else { continue };
            let shown = format!("{shown_as}{key}");
            let file: Arc<File> = File::unless_known(path, known.get(&*shown).copied(), || {
                let bytes = unzip(&mut self.zip, index, limit).map_err(|error| error.to_string());
                File::new(shown.clone(), bytes)
            });
            files.insert(key, file);
        }
        files
    }
}

/// The shallowest folder with `mod.lua`.
fn top_of(entries: &[(String, usize)]) -> Result<String> {
    let folders = entries.iter().filter_map(|(key, _)| {
        let (folder, name) = key.split_at(key.rfind('/').map_or(0, |slash| slash + 1));
        is_entry(name).then_some(folder)
    });
    let mut tops: Vec<_> = folders.collect();
    tops.dedup();
    let depth = |top: &str| top.matches('/').count();
    tops.sort_by_key(|top| depth(top));
    match tops[..] {
        [] => bail!(lack_of_entry(entries.iter().map(|(key, _)| key))),
        [first, second, ..] if depth(first) == depth(second) => {
            bail!(tr!(
                "it holds several, such as %s and %s, so unzip it first",
                format!("{first:.80}"),
                format!("{second:.80}")
            ))
        }
        [top, ..] => Ok(top.to_owned()),
    }
}

fn unzip(zip: &mut ZipArchive<BufReader<fs::File>>, index: usize, limit: usize) -> Result<Vec<u8>> {
    let failed = |error: &dyn std::error::Error| anyhow::anyhow!("can't unzip the file: {error}");
    let entry = zip.by_index(index).map_err(|error| failed(&error))?;
    let (size, mut bytes) = (entry.size(), Vec::new());
    ensure!(size <= limit as u64, File::too_large(limit));
    // The limits were held against the stated size, which may be false.
    entry.take(size + 1).read_to_end(&mut bytes).map_err(|error| failed(&error))?;
    ensure!(bytes.len() as u64 == size, "can't unzip the file: it is not of its stated size");
    Ok(bytes)
}
