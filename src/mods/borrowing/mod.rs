//! "Change this": a function of the game's as text for a mod, with all of its file that it needs.

mod loan;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use anyhow::{Result, bail};

use crate::syntax::tokens::{Kind, Token};
use crate::syntax::{Function, Outline};
pub use loan::Loan;
use loan::definitions;

/// These run with the game's own `storage`, or only for the host, so a mod's copy would not work.
const PRIVATE: [&str; 5] = ["saves/", "tools/", "types/", "mods/", "hooks.lua"];

/// One script of the game.
pub struct Lender<'a> {
    outline: Outline<'a>,
    /// What `require` takes.
    module: String,
    /// The local that the script returns.
    own_table: Option<&'a str>,
    /// Each top-level local, with the statements that declare or define it.
    locals: BTreeMap<&'a str, Vec<usize>>,
}

fn texts<'a>(tokens: &[Token<'a>]) -> Vec<&'a str> {
    tokens.iter().map(|token| token.text).collect()
}

fn is_constant(name: &str) -> bool {
    name.len() > 1 && name.bytes().all(|letter| letter.is_ascii_uppercase() || letter == b'_')
}

impl<'a> Lender<'a> {
    /// `key` is like `scripts/board.lua`.
    pub fn of(key: &str, source: &'a str) -> Option<Self> {
        let name =
            key.strip_prefix("scripts/").filter(|it| !PRIVATE.iter().any(|p| it.starts_with(p)))?;
        let module = name.strip_suffix(".lua")?.trim_end_matches("/init").replace('/', ".");
        let (outline, mut locals) = (Outline::of(source), BTreeMap::<_, Vec<_>>::new());
        let mut own_table = None;
        for (number, span) in outline.statements.iter().enumerate() {
            match &texts(&outline.tokens[span.clone()])[..] {
                ["local", "function", name, ..] => locals.entry(*name).or_default().push(number),
                ["local", rest @ ..] => {
                    for name in rest.iter().take_while(|it| **it != "=").step_by(2) {
                        locals.entry(*name).or_default().push(number);
                    }
                }
                ["function", name, "(", ..] => {
                    locals.get_mut(name).into_iter().for_each(|known| known.push(number))
                }
                ["return", name] | ["return", .., ",", name, ")"] => own_table = Some(*name),
                _ => {}
            }
        }
        own_table = own_table.filter(|name| locals.remove(name).is_some());
        Some(Self { outline, module, own_table, locals })
    }

    fn statement(&self, number: usize) -> Vec<&'a str> {
        texts(&self.outline.tokens[self.outline.statements[number].clone()])
    }

    fn statement_of(&self, function: &Function) -> usize {
        self.outline.statements.partition_point(|span| span.end <= function.span.start)
    }

    /// The names that some tokens use, but for those of fields.
    fn names_in(&self, span: Range<usize>) -> impl Iterator<Item = &'a str> {
        let text =
            |at: usize, back| self.outline.tokens.get(at.wrapping_sub(back)).map(|it| it.text);
        let is_field = move |at| matches!(text(at, 1), Some("." | ":")) && text(at, 2) != Some(".");
        let is_name =
            move |at: &usize| self.outline.tokens[*at].kind == Kind::Word && !is_field(*at);
        span.filter(is_name).map(|at| self.outline.tokens[at].text)
    }

    /// The statements that mention a local, and don't define it.
    fn users_of(&self, name: &str) -> Vec<usize> {
        let spans = self.outline.statements.iter().enumerate();
        let users = spans.filter(|(_, span)| self.names_in((*span).clone()).any(|it| it == name));
        users
            .map(|(number, _)| number)
            .filter(|number| !self.locals[name].contains(number))
            .collect()
    }

    fn is_function(&self, name: &str) -> bool {
        self.locals[name]
            .iter()
            .any(|at| self.statement(*at).iter().take(2).any(|it| *it == "function"))
    }

    /// Whether the script changes a local as it runs, so that there must not be two of it.
    fn is_state(&self, name: &str) -> bool {
        let declared = self.statement(self.locals[name][0]);
        let is_assigned = |user: usize| {
            let words = self.statement(user);
            words.windows(4).any(|four| {
                four[1..3] == [name, "="]
                    && four[3] != "="
                    && !matches!(four[0], "." | "local" | "{")
            })
        };
        let starts_empty =
            !declared.contains(&"=") || declared.windows(2).any(|two| two == ["{", "}"]);
        !self.is_function(name)
            && !declared.contains(&"require")
            && (starts_empty || self.users_of(name).into_iter().any(is_assigned))
    }

    /// Whether a mod can replace what a statement defines, by having that statement.
    fn is_replaceable(&self, number: usize) -> bool {
        match &self.statement(number)[..] {
            ["function", ..] | ["local", ..] | ["registry", ".", _, ":", "register", ..] => true,
            // A loop that fills a table of constants.
            words @ ["for", ..] => words.windows(2).any(|two| is_constant(two[0]) && two[1] == "["),
            [table, ".", _, "=", ..] => Some(*table) == self.own_table,
            _ => false,
        }
    }

    /// How a mod names a function that is a field of a registered entry.
    fn as_field(&self, function: &Function) -> Option<String> {
        match &self.statement(self.statement_of(function))[..] {
            ["registry", ".", catalog, ":", "register", "(", entry, ",", "{", ..]
                if function.depth == 2 && !function.name.is_empty() =>
            {
                Some(format!("registry.{catalog}:get({entry}).{} = ", function.name))
            }
            _ => None,
        }
    }

    fn offered(&self) -> impl Iterator<Item = &Function> {
        self.outline.functions.iter().filter(|function| {
            function.depth == 0 && !function.name.is_empty() || self.as_field(function).is_some()
        })
    }

    /// The first line of each function that `lend` may take.
    pub fn lines(&self) -> BTreeSet<usize> {
        self.offered().map(|function| self.outline.line_of(function.span.start)).collect()
    }

    /// The statements that must be copied along with those that are `wanted`. The callers of a local
    /// function keep the old one, so they are copied too, and so is all that shares its state.
    fn with_needs(
        &self,
        mut wanted: Vec<usize>,
        mut names: Vec<&'a str>,
    ) -> Result<BTreeSet<usize>> {
        let (mut taken, mut seen) = (BTreeSet::new(), BTreeSet::new());
        let mut changed: BTreeSet<_> = wanted.iter().copied().collect();
        loop {
            if let Some(name) = names.pop() {
                if self.locals.contains_key(name) && seen.insert(name) {
                    wanted.extend(&self.locals[name]);
                    let mut users =
                        if self.is_state(name) { self.users_of(name) } else { Vec::new() };
                    users.retain(|user| !is_constant(name) || self.statement(*user)[0] == "for");
                    for user in users.into_iter().filter(|user| changed.insert(*user)) {
                        taken.remove(&user);
                        wanted.push(user);
                    }
                }
                continue;
            }
            let Some(number) = wanted.pop() else { return Ok(taken) };
            let span = self.outline.statements[number].clone();
            if !self.is_replaceable(number) {
                bail!(
                    "it shares a local with line {}, which a mod can't replace. `moonmatch export` gives you the whole game to edit",
                    self.outline.line_of(span.start)
                );
            } else if !taken.insert(number) {
                continue;
            }
            // A list of functions that are defined further down needs none of them.
            if self.statement(number).iter().any(|word| matches!(*word, "=" | "function")) {
                names.extend(self.names_in(span));
            }
            let defined = self.locals.iter().filter(|(_, by)| by.last() == Some(&number));
            for (name, _) in defined.filter(|_| changed.contains(&number)).collect::<Vec<_>>() {
                names.push(name);
                for user in self.users_of(name).into_iter().filter(|user| changed.insert(*user)) {
                    taken.remove(&user);
                    wanted.push(user);
                }
            }
        }
    }

    /// The function that starts on a line.
    pub fn lend(&self, line: usize) -> Result<Loan> {
        let outline = &self.outline;
        let Some(function) = self.offered().find(|it| outline.line_of(it.span.start) == line)
        else {
            bail!("no function starts on line {line}");
        };
        let (number, field) = (self.statement_of(function), self.as_field(function));
        let mut names: Vec<_> = self.names_in(function.span.clone()).collect();
        names.extend(field.as_ref().map(|_| "registry"));
        let taken =
            self.with_needs(field.is_none().then_some(number).into_iter().collect(), names)?;

        let own_table =
            self.own_table.map(|name| format!("local {name} = require '{}'", self.module));
        let (mut requires, mut parts) = (Vec::from_iter(own_table), Vec::new());
        for span in taken.iter().map(|number| &outline.statements[*number]) {
            match &texts(&outline.tokens[span.clone()])[..] {
                ["local", _, "=", "require", _] => requires.push(outline.text_of(span).to_owned()),
                _ => {
                    parts.push(outline.comment_above(span.start).to_owned() + outline.text_of(span))
                }
            }
        }
        let asked = match field {
            Some(field) => field + &outline.text_of(&function.span).replace("\n  ", "\n"),
            None => outline.text_of(&outline.statements[number]).to_owned(),
        };
        parts.extend((!taken.contains(&number)).then(|| asked.clone()));
        requires.sort();
        let defined = definitions(&format!("{}\n{asked}", requires.join("\n"))).into_iter().next();
        let from = format!(
            "-- Copied from the game's {}. It runs in place of the game's own.",
            self.module
        );
        Ok(Loan {
            head: [vec![from], requires].concat(),
            parts,
            asked: defined.unwrap_or_default().0,
        })
    }
}
