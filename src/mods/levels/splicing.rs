//! Changes the fields of a level in its script. Comments, and all that has not changed, stay as typed.

use super::reading::{Field, LevelScript};
use super::tokens::{self, Kind};
use super::{Level, printing};

fn comments_in(source: &str) -> impl Iterator<Item = &str> {
    tokens::of(source).filter(|token| token.kind == Kind::Comment).map(|token| token.text)
}

/// Where the comments end that follow `from` on its line.
fn end_of_remarks(source: &str, from: usize) -> usize {
    let (rest, mut end) = (&source[from..], 0);
    for token in tokens::of(rest) {
        if token.kind != Kind::Comment || rest[end..token.span.start].contains('\n') {
            break;
        }
        end = token.span.end;
    }
    from + end
}

struct Splice<'a> {
    old: &'a LevelScript<'a>,
    level: &'a Level,
    line_end: &'a str,
    text: String,
    /// How much of the old source has been dealt with.
    done: usize,
    /// The last line may end in a comment, so what follows must start its own.
    is_line_closed: bool,
}

impl Splice<'_> {
    fn keep_until(&mut self, end: usize) {
        let kept = &self.old.source[self.done..end];
        let starts_a_line = kept.trim_start_matches([' ', '\t']).starts_with(['\r', '\n']);
        if std::mem::take(&mut self.is_line_closed) && !starts_a_line {
            self.text += self.line_end;
        }
        self.text += kept;
        self.done = end;
    }

    fn add_line(&mut self, line: &str) {
        self.text += &format!("{}  {line}", self.line_end);
        self.is_line_closed = true;
    }

    fn printed(&self, key: &str) -> String {
        printing::field(key, &self.level[key]).replace('\n', self.line_end)
    }

    fn take(&mut self, field: &Field, is_followed: bool) {
        let (source, key) = (self.old.source, field.key);
        let end = end_of_remarks(source, field.end);
        if self.level.get(key) != self.old.level.get(key) && !self.level.contains_key(key) {
            comments_in(&source[self.done..end]).for_each(|comment| self.add_line(comment));
            self.is_line_closed |= source[self.done..end].contains('\n');
            self.done = end;
            return;
        } else if self.level.get(key) == self.old.level.get(key) {
            self.keep_until(field.value.end);
        } else {
            self.keep_until(field.start);
            for comment in comments_in(&source[field.value.clone()]) {
                self.text += &format!("{comment}{}  ", self.line_end);
            }
            self.keep_until(field.value.start);
            self.text += &self.printed(key);
            self.done = field.value.end;
        }
        if field.end == field.value.end && is_followed {
            self.text.push(',');
        }
        self.keep_until(end);
    }
}

pub fn rewritten(old: &LevelScript, level: &Level) -> String {
    let line_end = if old.source.contains("\r\n") { "\r\n" } else { "\n" };
    let mut splice =
        Splice { old, level, line_end, text: String::new(), done: 0, is_line_closed: false };
    let is_new = |key: &&String| !old.fields.iter().any(|field| field.key == *key);
    let mut added: Vec<_> = level.keys().filter(is_new).collect();
    added.sort_by_key(|key| printing::rank_of_field(key));
    let mut added = added.into_iter().peekable();

    splice.keep_until(end_of_remarks(old.source, old.start));
    for field in &old.fields {
        let rank = printing::rank_of_field(field.key);
        while let Some(key) = added.next_if(|key| printing::rank_of_field(key) < rank) {
            splice.add_line(&format!("{key} = {},", splice.printed(key)));
        }
        splice.take(field, added.peek().is_some());
    }
    for key in added {
        splice.add_line(&format!("{key} = {},", splice.printed(key)));
    }
    splice.keep_until(old.source.len());
    splice.text
}
