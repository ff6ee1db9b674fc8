//! Puts what was copied into a mod's script, where it must replace nothing of the mod's own.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail};

use super::texts;
use crate::syntax::Outline;

pub struct Loan {
    /// Where it is from, and the modules that it requires, each as a line.
    pub(super) head: Vec<String>,
    pub(super) parts: Vec<String>,
    /// What `definitions` calls the function that was asked for.
    pub(super) asked: String,
}

/// The functions and entries that a script defines, each with its line. One of a module is like
/// `board.swap`, whatever the script calls that module, and a local one has no dot.
pub(super) fn definitions(script: &str) -> Vec<(String, usize)> {
    let (outline, mut modules, mut found) = (Outline::of(script), BTreeMap::new(), Vec::new());
    let mut words = texts(&outline.tokens);
    words.iter_mut().for_each(|word| *word = word.trim_matches(['\'', '"']));
    let starts: BTreeSet<_> = outline.statements.iter().map(|span| span.start).collect();
    for at in 0..words.len() {
        let of = |table: &str| {
            modules.get(table).map_or(table.to_lowercase(), |it: &&str| it.to_string())
        };
        let name = match words[at..] {
            [name, "=", "require", "(", module, ..] | [name, "=", "require", module, ..] => {
                modules.insert(name, module);
                continue;
            }
            _ if !starts.contains(&at) => continue,
            ["function", table, "." | ":", name, "(", ..] | [table, ".", name, "=", ..] => {
                format!("{}.{name}", of(table))
            }
            ["local", "function", name, ..] | ["function", name, "(", ..] => name.to_owned(),
            [_, ".", catalog, ":", "get", "(", entry, ")", ".", name, "=", ..] => {
                format!("{catalog}.{entry}.{name}")
            }
            [_, ".", catalog, ":", "register", "(", entry, ..] => format!("{catalog}.{entry}"),
            _ => continue,
        };
        found.push((name, outline.line_of(at)));
    }
    found
}

impl Loan {
    /// A mod's script with the loan in it, unless it has that already, and the function's line there.
    pub fn add_to(&self, script: &str) -> Result<(String, usize)> {
        let (own, whole) = (definitions(script), [&self.head[..], &self.parts].concat().join("\n"));
        let line_in = |defined: &[(String, usize)], name: &str| {
            defined.iter().rfind(|it| it.0 == name).map(|it| it.1)
        };
        let public =
            definitions(&whole).into_iter().map(|it| it.0).filter(|name| name.contains('.'));
        let (had, new): (Vec<_>, Vec<_>) = public.partition(|name| line_in(&own, name).is_some());
        if let Some(line) =
            line_in(&own, &self.asked).filter(|_| had.contains(&self.asked) || new.is_empty())
        {
            return Ok((script.to_owned(), line));
        } else if let Some(name) = had.first() {
            bail!("it needs a copy of the game's `{name}`, which would take the place of your own");
        }
        let head = self
            .head
            .iter()
            .filter(|line| !script.lines().any(|own| own == *line) || line.starts_with("--"));
        let text = [&[head.cloned().collect::<Vec<_>>().join("\n")], &self.parts[..]]
            .concat()
            .join("\n\n");
        // Nothing may follow a script's `return`.
        let outline = Outline::of(script);
        let last = outline.statements.last().map(|span| &outline.tokens[span.start]);
        let end = last
            .filter(|token| token.text == "return")
            .map_or(script.len(), |token| token.span.start);
        let before = script[..end].trim_end().to_owned() + "\n\n";
        let script = format!("{before}{text}\n{}", &script[end..]);
        let line = line_in(&definitions(&script), &self.asked).unwrap_or(1);
        Ok((script, line))
    }
}
