//! Changes a level in its script, field by field and row by row. Comments, and all that has not
//! changed, stay as they were typed.

use serde_json::Value;

use super::Level;
use super::printing::{self, Form, Style};
use super::reading::{Entry, LevelScript, code_in, entries_of};
use crate::storage::PAIRS;
use crate::syntax::tokens::{self, Kind};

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

fn style_of<'a>(old: &LevelScript<'a>, form: &'a Form) -> Style<'a> {
    let table = &old.source[old.table.clone()];
    let indent_of = |line: &'a str| line.strip_suffix(line.trim_start_matches([' ', '\t']));
    let mut indents =
        table.lines().skip(1).filter(|line| !line.trim().is_empty()).filter_map(indent_of);
    let count = |quote| tokens::of(table).filter(|token| token.text.starts_with(quote)).count();
    Style {
        indent: indents.find(|indent| !indent.is_empty()).unwrap_or(Style::shipped(form).indent),
        quote: if count('"') > count('\'') { '"' } else { '\'' },
        line_end: if old.source.contains("\r\n") { "\r\n" } else { "\n" },
        form,
    }
}

/// One item of a table: where it was typed, what it was, and what it is to be.
struct Step<'a> {
    entry: Option<&'a Entry<'a>>,
    key: Option<&'a str>,
    old: Option<&'a Value>,
    new: Option<&'a Value>,
}

/// The rows at either end that have not changed keep their lines, whatever is added between.
fn steps_of_list<'a>(entries: &'a [Entry], old: &'a [Value], new: &'a [Value]) -> Vec<Step<'a>> {
    let same_start = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let ends = old[same_start..].iter().rev().zip(new[same_start..].iter().rev());
    let same_end = ends.take_while(|(old, new)| old == new).count();
    let step = |from: Option<usize>, to: Option<usize>| Step {
        entry: from.map(|at| &entries[at]),
        key: None,
        old: from.map(|at| &old[at]),
        new: to.map(|at| &new[at]),
    };
    let (had, has) = (old.len() - same_end, new.len() - same_end);
    let front =
        (0..had.max(has)).map(|at| step((at < had).then_some(at), (at < has).then_some(at)));
    front.chain((0..same_end).map(|at| step(Some(had + at), Some(has + at)))).collect()
}

/// A new field goes before the first that should follow it.
fn steps_of_record<'a>(
    entries: &'a [Entry],
    old: &'a Level,
    new: &'a Level,
    form: &Form,
) -> Option<Vec<Step<'a>>> {
    let step = |entry, key| Step { entry, key: Some(key), old: old.get(key), new: new.get(key) };
    let rank = |key: &'a str| (printing::rank_in(&form.order, key), key);
    let mut added: Vec<_> = new.keys().map(String::as_str).collect();
    added.retain(|key| !entries.iter().any(|entry| entry.key == Some(key)));
    added.sort_by_key(|key| rank(key));
    let (mut added, mut steps) = (added.into_iter().peekable(), Vec::new());
    for entry in entries {
        let own = entry.key?;
        steps.extend(
            std::iter::from_fn(|| added.next_if(|key| rank(key) < rank(own)))
                .map(|key| step(None, key)),
        );
        steps.push(step(Some(entry), own));
    }
    steps.extend(added.map(|key| step(None, key)));
    Some(steps)
}

struct Splice<'a> {
    /// One table, as it was typed.
    source: &'a str,
    style: &'a Style<'a>,
    /// That of its items.
    depth: usize,
    text: String,
    /// How much of the source has been dealt with.
    done: usize,
    /// The last line may end in a comment, so what follows must start its own.
    is_line_closed: bool,
}

impl Splice<'_> {
    fn keep_until(&mut self, end: usize) {
        let kept = &self.source[self.done..end];
        let starts_a_line = kept.trim_start_matches([' ', '\t']).starts_with(['\r', '\n']);
        if std::mem::take(&mut self.is_line_closed) && !starts_a_line {
            self.text += self.style.line_end;
        }
        self.text += kept;
        self.done = end;
    }

    fn add_line(&mut self, line: &str) {
        self.text += &(self.style.new_line(self.depth) + line);
        self.is_line_closed = true;
    }

    fn drop(&mut self, entry: &Entry) {
        let gone = &self.source[self.done..end_of_remarks(self.source, entry.end)];
        comments_in(gone).for_each(|comment| self.add_line(comment));
        self.is_line_closed |= gone.contains('\n');
        self.done += gone.len();
    }

    /// A value on one line is written anew. Any comments in it go above.
    fn replace(&mut self, entry: &Entry, lead: &str, old: Option<&Value>, new: &Value) {
        let typed = &self.source[entry.value.clone()];
        let inner = old.filter(|_| typed.contains('\n'));
        let inner = inner.and_then(|old| spliced(typed, old, new, self.depth + 1, self.style));
        self.keep_until(entry.start);
        for comment in comments_in(typed).filter(|_| inner.is_none()) {
            self.text += &format!("{comment}{}", self.style.new_line(self.depth));
        }
        self.keep_until(entry.value.start);
        self.text += &inner.unwrap_or_else(|| self.style.laid_out(new, lead, self.depth));
        self.done = entry.value.end;
    }

    fn take(&mut self, step: &Step, is_followed: bool) {
        let lead = step.key.map(|key| self.style.lead(&key.into())).unwrap_or_default();
        let entry = match (step.entry, step.new) {
            (Some(entry), new) if new == step.old => {
                self.keep_until(entry.value.end);
                entry
            }
            (Some(entry), Some(new)) => {
                self.replace(entry, &lead, step.old, new);
                entry
            }
            (Some(entry), None) => return self.drop(entry),
            (None, new) => {
                let value = new.map(|new| self.style.laid_out(new, &lead, self.depth));
                return self.add_line(&format!("{lead}{},", value.unwrap_or_default()));
            }
        };
        if entry.end == entry.value.end && is_followed {
            self.text.push(',');
        }
        self.keep_until(end_of_remarks(self.source, entry.end));
    }
}

/// None if the two are not tables of one kind.
fn spliced(source: &str, old: &Value, new: &Value, depth: usize, style: &Style) -> Option<String> {
    let entries = entries_of(&code_in(source))?;
    let steps = match (old, new) {
        (Value::Array(old), Value::Array(new)) if old.len() == entries.len() => {
            steps_of_list(&entries, old, new)
        }
        (Value::Object(old), Value::Object(new))
            if !old.contains_key(PAIRS) && !new.contains_key(PAIRS) =>
        {
            steps_of_record(&entries, old, new, style.form)?
        }
        _ => return None,
    };
    let mut splice =
        Splice { source, style, depth, text: String::new(), done: 0, is_line_closed: false };
    splice.keep_until(end_of_remarks(source, "{".len()));
    for (at, step) in steps.iter().enumerate() {
        splice.take(step, at + 1 < steps.len());
    }
    splice.keep_until(source.len());
    Some(splice.text)
}

pub fn rewritten(old: &LevelScript, level: &Level, form: &Form) -> String {
    let (source, table, style) = (old.source, old.table.clone(), style_of(old, form));
    let (was, now) = (old.level.clone().into(), level.clone().into());
    let new = spliced(&source[table.clone()], &was, &now, 1, &style);
    let new = new.unwrap_or_else(|| style.laid_out(&now, "", 0));
    format!("{}{new}{}", &source[..table.start], &source[table.end..])
}
