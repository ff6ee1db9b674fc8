//! What goes along when a mod is packed or installed: what the game can use, a README and a licence.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;

use crate::language::tr;
use crate::sources::{self, File, Layer, MOD_ENTRY, Mod};

const PAPERS: [&str; 5] = ["readme", "license", "licence", "copying", "ofl"];
const WORDS_OF_A_BACKUP: [&str; 7] =
    ["backup", "backups", "bak", "copy", "old", "orig", "conflict"];

#[derive(Clone)]
pub struct Parcel {
    /// By key, in order.
    pub files: Vec<(String, Arc<File>)>,
    /// The keys of the others, but for hidden ones.
    pub left_out: Vec<String>,
}

fn words_in(text: &str) -> impl Iterator<Item = String> {
    text.split(|letter: char| !letter.is_alphanumeric()).map(str::to_lowercase)
}

fn is_backup_name(name: &str) -> bool {
    words_in(name).any(|word| WORDS_OF_A_BACKUP.contains(&&*word))
}

fn is_paper(key: &str) -> bool {
    let name = key.rsplit('/').next().unwrap_or(key).to_lowercase();
    let stem = name.trim_end_matches(".md").trim_end_matches(".txt");
    let is_plain = stem.ends_with(char::is_alphanumeric) && !is_backup_name(key);
    is_plain && words_in(stem).next().is_some_and(|word| PAPERS.contains(&&*word))
}

/// A file such as `mod - Copy.lua` or `old/gem.png`, which nothing runs and no script can mean.
fn is_backup(key: &str, layer: &Layer, quoted: &BTreeSet<String>) -> bool {
    let runs = || layer.level_scripts().iter().any(|file| file.path.ends_with(key));
    words_in(key).any(|word| is_backup_name(&word) && !quoted.contains(&word)) && !runs()
}

/// The words that stand in quotes in a mod's scripts.
fn quoted_in(layer: &Layer) -> BTreeSet<String> {
    let mut words = BTreeSet::new();
    for (_, file) in layer.files().filter(|(_, file)| file.is_script()) {
        for line in String::from_utf8_lossy(file.bytes.as_deref().unwrap_or_default()).lines() {
            let quotes = line.find(['\'', '"']).zip(line.rfind(['\'', '"']));
            words.extend(quotes.into_iter().flat_map(|(first, last)| words_in(&line[first..last])));
        }
    }
    words
}

/// Such as `a, b and 3 more`.
pub fn some_of<'a>(names: impl ExactSizeIterator<Item = &'a String>, most: usize) -> String {
    let more = names.len().saturating_sub(most);
    let named: Vec<_> = names.take(most).map(|name| format!("{name:.200}")).collect();
    if more > 0 { tr!("%s and %s more", named.join(", "), more) } else { named.join(", ") }
}

impl Parcel {
    /// `layer` is the mod as it was read. Only its author's links may lead a paper out of the folder.
    pub fn of(one: &Mod, layer: &Layer, is_the_authors: bool) -> Result<Self> {
        let Some(folder) = one.folder() else {
            let script = layer.entry().map_err(anyhow::Error::msg)?.clone();
            return Ok(Self { files: vec![(MOD_ENTRY.to_owned(), script)], left_out: Vec::new() });
        };
        let (quoted, on_disk) = (quoted_in(layer), sources::contents(&folder)?);
        let used = layer
            .files()
            .filter(|(key, file)| !file.is_misnamed() && !is_backup(key, layer, &quoted));
        let read = |path: &Path| Arc::new(File::read(path, String::new()));
        let papers = on_disk.iter().filter(|(key, path, escapes)| {
            is_paper(key) && File::size_limit(path).is_none() && (is_the_authors || !escapes)
        });
        let mut files: Vec<_> = used.map(|(key, file)| (key.clone(), file.clone())).collect();
        files.extend(papers.map(|(key, path, _)| (key.clone(), read(path))));
        files.retain(|(_, file)| file.bytes.is_ok());
        files.sort_by(|one, other| one.0.cmp(&other.0));

        let name = |(key, _, escapes): (String, _, bool)| {
            files.binary_search_by(|(taken, _)| taken.cmp(&key)).err()?;
            Some(if escapes { key + " (a link that leads out of the mod)" } else { key })
        };
        let left_out = on_disk.into_iter().filter_map(name).collect();
        Ok(Self { files, left_out })
    }

    pub fn contents(&self) -> impl Iterator<Item = (&String, &[u8])> {
        self.files.iter().map(|(key, file)| (key, file.bytes.as_deref().unwrap_or_default()))
    }
}
