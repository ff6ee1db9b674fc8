//! The lines in which two versions of a script differ.

use std::ops::Range;
use std::time::Duration;

use similar::{DiffTag, TextDiff};

use super::tokens;

/// After this, a rougher answer will do.
const PATIENCE: Duration = Duration::from_millis(200);

/// Lines of the old text, and those that took their place, counted from 0.
pub struct Change {
    old: Range<usize>,
    pub new: Range<usize>,
}

impl Change {
    /// The new text without this one change.
    pub fn undone(&self, old: &str, new: &str) -> String {
        let mut lines: Vec<_> = new.lines().collect();
        let before = old.lines().skip(self.old.start).take(self.old.len());
        lines.splice(self.new.start.min(lines.len())..self.new.end.min(lines.len()), before);
        lines.join("\n")
    }
}

/// Where lines were edited in place or added, each is a change of its own.
pub fn changes(old: &str, new: &str) -> Vec<Change> {
    let [old, new] = [old, new].map(|text| text.lines().collect::<Vec<_>>());
    let diff = TextDiff::configure().timeout(PATIENCE).diff_slices(&old, &new);
    let mut changes = Vec::new();
    for step in diff.ops().iter().filter(|step| step.tag() != DiffTag::Equal) {
        let (old, new) = (step.old_range(), step.new_range());
        let part = |lines: &Range<usize>, at: usize| {
            lines.end.min(lines.start + at)..lines.end.min(lines.start + at + 1)
        };
        let parts = 0..old.len().max(new.len());
        changes.extend(parts.map(|at| Change { old: part(&old, at), new: part(&new, at) }));
    }
    changes
}

/// Whether they differ in nothing but comments and spacing.
pub fn is_same_code(old: &str, new: &str) -> bool {
    tokens::of_code(old).map(|token| token.text).eq(tokens::of_code(new).map(|token| token.text))
}
