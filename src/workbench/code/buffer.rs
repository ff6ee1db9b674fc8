//! The text of one open file. Another program may be editing that file too, and this one may crash.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use similar::{DiffTag, DiffableStr, TextDiff, TextMerge};

use crate::limits::EDITED_BYTES;
use crate::mods::{Content, draft_of, exchange};
use crate::sources::File;
use crate::storage::{folder_of, without_bom, write_whole};

/// A crash loses at most this much typing.
const DRAFT_DELAY: Duration = Duration::from_millis(300);

const MARKERS: [&str; 3] = ["<<<<<<< typed here", "=======", ">>>>>>> in the file"];

/// Unsaved text, as it is kept in the data folder.
#[derive(Serialize, Deserialize)]
struct Draft {
    /// For a person who looks into the folder.
    file: String,
    /// The file's text when this was typed over it.
    base: String,
    text: String,
}

pub struct Buffer {
    /// Each line ends in `\n`, and there is no byte order mark.
    pub text: String,
    /// Why a file of the player's own can't be edited here.
    pub problem: Option<String>,
    /// The file has brought changes into the text, which an undo must not take back.
    pub has_taken_in: bool,
    /// None if it is only read.
    place: Option<PathBuf>,
    /// The file as it was last seen, and the same as text.
    on_disk: Content,
    base: String,
    /// What the base was before the last merge. A conflict is worked out from there again.
    ancestor: String,
    draft: Option<PathBuf>,
    /// The base and the text that the draft holds, if there is one.
    drafted: Option<(String, String)>,
    drafted_at: Instant,
    /// The last try to write it failed.
    has_failed: bool,
}

fn text_of(bytes: &[u8]) -> String {
    String::from_utf8_lossy(without_bom(bytes)).replace("\r\n", "\n").replace('\r', "\n")
}

/// The text with the old file's byte order mark. Each line that it had keeps its end, and a new one
/// ends as its first did.
fn in_the_form_of(old: &[u8], text: &str) -> Vec<u8> {
    let body = String::from_utf8_lossy(without_bom(old));
    let (lines, base) = (body.tokenize_lines(), text_of(old));
    let first = lines.first().copied().unwrap_or_default();
    let line_end = ["\r\n", "\r"].into_iter().find(|end| first.ends_with(end)).unwrap_or("\n");
    let mut bytes = old[..old.len() - without_bom(old).len()].to_vec();
    let new = text.tokenize_lines();
    for step in TextDiff::from_lines(&*base, text).ops() {
        match step.tag() {
            DiffTag::Equal => bytes.extend(lines[step.old_range()].concat().bytes()),
            _ => bytes.extend(new[step.new_range()].concat().replace('\n', line_end).bytes()),
        }
    }
    bytes
}

impl Buffer {
    pub fn open(file: &File, place: Option<PathBuf>, data: Option<&Path>) -> Self {
        let draft = place.as_ref().zip(data).map(|(place, data)| draft_of(place, data));
        let kept: Option<Draft> =
            draft.as_ref().and_then(|path| serde_json::from_slice(&fs::read(path).ok()?).ok());
        let drafted = kept.map(|kept| (kept.base, kept.text));
        let (base, text) = drafted.clone().unwrap_or_default();
        let mut buffer = Self {
            text,
            problem: None,
            has_taken_in: false,
            has_failed: false,
            place,
            on_disk: None,
            ancestor: base.clone(),
            base,
            draft,
            drafted,
            drafted_at: Instant::now(),
        };
        buffer.take(file.bytes.clone());
        buffer
    }

    pub fn is_editable(&self) -> bool {
        self.place.is_some() && self.problem.is_none()
    }

    pub fn has_edits(&self) -> bool {
        self.text != self.base
    }

    pub fn has_conflict(&self) -> bool {
        self.has_edits() && self.text.lines().any(|line| line == MARKERS[0])
    }

    /// Takes the file as it now is. Where it differs from the base, so does the text.
    fn take(&mut self, bytes: Result<Vec<u8>, String>) {
        self.problem = match &bytes {
            Err(problem) => Some(problem.clone()),
            Ok(bytes) if bytes.len() > EDITED_BYTES => {
                Some(format!("A file of over {} KB is for another editor.", EDITED_BYTES >> 10))
            }
            Ok(bytes) => str::from_utf8(bytes)
                .err()
                .map(|_| "It is not UTF-8, so it is only read. Save it as UTF-8.".to_owned()),
        };
        let shown = bytes
            .as_deref()
            .map_or(String::new(), |bytes| text_of(&bytes[..bytes.len().min(EDITED_BYTES)]));
        (self.on_disk, self.has_taken_in) = (bytes.ok(), true);
        if !self.has_edits() {
            (self.text, self.base) = (shown.clone(), shown);
        } else if self.problem.is_none() {
            if self.has_conflict() {
                self.resolve(true);
            } else {
                self.ancestor = self.base.clone();
            }
            let mut merge = TextMerge::from_lines(&*self.ancestor, &*self.text, &*shown);
            merge.labels("", &MARKERS[0][8..], &MARKERS[2][8..]);
            (self.text, self.base) = (merge.to_string(), shown);
        }
    }

    /// `seen` is the file as the watcher last read it, which may be from before our own save.
    pub fn follow(&mut self, seen: &File) {
        if seen.bytes.as_ref().ok() != self.on_disk.as_ref() {
            let place = self.place.as_ref().filter(|_| seen.bytes.is_ok());
            let now = place
                .map_or_else(|| seen.bytes.clone(), |place| File::read(place, String::new()).bytes);
            // Editors empty or remove a file for a moment as they save.
            let is_there = now.as_ref().is_ok_and(|bytes| !bytes.is_empty())
                || !self.has_edits() && seen.bytes.is_ok();
            if is_there && now.as_ref().ok() != self.on_disk.as_ref() {
                self.take(now);
            }
        }
    }

    /// Returns the text that it had.
    pub fn revert(&mut self) -> String {
        std::mem::replace(&mut self.text, self.base.clone())
    }

    /// Drops one side of each conflict.
    pub fn resolve(&mut self, keeps_own: bool) {
        let mut side = None;
        let lines = self.text.split_inclusive('\n').filter(|line| {
            let marker = MARKERS.iter().position(|marker| *marker == line.trim_end());
            let Some(marker) = marker.filter(|marker| *marker == 0 || side.is_some()) else {
                return side.is_none_or(|is_own| is_own == keeps_own);
            };
            side = [Some(true), Some(false), None][marker];
            false
        });
        self.text = lines.collect();
    }

    pub fn save(&mut self) -> Result<()> {
        let place = self.place.clone().context("it is only read")?;
        match place.exists().then(|| File::read(&place, String::new()).bytes) {
            Some(now) if now.as_ref().ok() != self.on_disk.as_ref() => self.take(now),
            Some(_) => {}
            None => self.on_disk = None,
        }
        ensure!(self.problem.is_none(), self.problem.clone().unwrap_or_default());
        ensure!(!self.has_conflict(), "first choose between your lines and those in the file");
        let new = Some(in_the_form_of(self.on_disk.as_deref().unwrap_or_default(), &self.text));
        if new != self.on_disk {
            exchange(&place, &self.on_disk, &new)?;
        }
        (self.on_disk, self.base) = (new, self.text.clone());
        self.keep_draft(true)
    }

    /// Brings the copy of the unsaved text up to date. If that fails it is tried again, but said only once.
    pub fn keep_draft(&mut self, at_once: bool) -> Result<()> {
        let is_due = at_once || self.drafted_at.elapsed() >= DRAFT_DELAY;
        let Some((path, place)) = self.draft.as_ref().zip(self.place.as_ref()) else {
            return Ok(());
        };
        let base = if self.has_conflict() { &self.ancestor } else { &self.base };
        let now = self.has_edits().then_some((base, &self.text));
        if !is_due || now == self.drafted.as_ref().map(|(base, text)| (base, text)) {
            return Ok(());
        }
        self.drafted_at = Instant::now();
        let Some((base, text)) = now.map(|(base, text)| (base.clone(), text.clone())) else {
            fs::remove_file(path).ok();
            self.drafted = None;
            return Ok(());
        };
        let draft = Draft { file: place.display().to_string(), base, text };
        let bytes = serde_json::to_vec(&draft)?;
        let written = fs::create_dir_all(folder_of(path)).and_then(|()| write_whole(path, &bytes));
        if written.is_ok() {
            self.drafted = Some((draft.base, draft.text));
        }
        if std::mem::replace(&mut self.has_failed, written.is_err()) {
            return Ok(());
        }
        written.with_context(|| {
            format!("Your unsaved text has no copy, since {} can't be written", path.display())
        })
    }
}
