//! Reorders the levels of a pack, by the numbers that the names of their files start with.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::Saved;
use crate::language::tr;
use crate::mods::{Desk, draft_of, tag};
use crate::sources::{LEVEL_FOLDER, LEVEL_SUFFIX, Sources, number_of_level};

/// The same file, with `start` in the place of the number that its name starts with.
fn starting_with(start: &str, path: &Path) -> PathBuf {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let rest = name.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let dash = if rest.starts_with(char::is_alphanumeric) { "-" } else { "" };
    path.with_file_name(format!("{start}{dash}{rest}"))
}

/// The files of a pack's levels, once the one at `from` has the place of the one at `to`.
fn new_order(sources: &Sources, from: &str, to: &str) -> Result<(PathBuf, Vec<PathBuf>)> {
    let loaded_by_code = |path: &str| {
        tr!(
            "only %s files can be reordered, and not %s",
            format!("{LEVEL_FOLDER}/*{LEVEL_SUFFIX}"),
            format!("{path:.200}")
        )
    };
    let found = sources.own_mods().find_map(|(owner, layer)| {
        let files = layer.level_scripts();
        Some((owner.folder()?, files.iter().position(|file| file.path == from)?, files))
    });
    let (root, old, mut files) = found.with_context(|| loaded_by_code(from))?;
    let new = files.iter().position(|file| file.path == to).with_context(|| loaded_by_code(to))?;
    ensure!(old != new, tr!("both levels are in %s, so reorder them there", from));
    let moved = files.remove(old);
    files.insert(new, moved);
    let path_of = |path: &str| Some(sources.own_scripts().find(|it| it.file.path == path)?.path);
    Ok((root, files.iter().filter_map(|file| path_of(&file.path)).collect()))
}

impl Saved {
    /// Both are paths as the user would type them. The files are numbered from 1 afterwards.
    pub fn reordering(desk: &Desk, sources: &Sources, from: &str, to: &str) -> Result<Self> {
        let (root, order) = new_order(sources, from, to)?;
        Self::all_or_none(|saved| {
            // Two files may want each other's names, so each first takes one that is free. That one
            // loads too, so a crash in between loses no level.
            let mut halfway = Vec::new();
            for (number, path) in (1..).zip(&order) {
                if path.file_name().and_then(|it| number_of_level(it.to_str()?)) != Some(number) {
                    // That is kept by the file's path, and would not be found again.
                    ensure!(
                        desk.data.as_ref().is_none_or(|data| !draft_of(path, data).exists()),
                        "{} has unsaved text in the workbench. Save that first",
                        path.display()
                    );
                    let free = starting_with(&format!("{number:02}-{}", tag()), path);
                    saved.rename(&root, path, &free)?;
                    halfway.push((free, starting_with(&format!("{number:02}"), path)));
                }
            }
            halfway.iter().try_for_each(|(free, wanted)| saved.rename(&root, free, wanted))
        })
    }
}
