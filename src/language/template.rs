//! Finds the text of scripts, and writes it out as the entries of a `.po` file.

use std::collections::BTreeSet;
use std::fmt::Write;

use mlua::{Lua, LuaOptions, StdLib};
use rustc_hash::FxHashMap;

use super::{Catalog, Key, NAME, NUMBER, Notice, placeholders};
use crate::syntax::tokens::{self, Kind, Token};

const HEADER: &str = r#"msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=n != 1;\n"
"#;

/// The fields of a level that players read.
const OF_A_LEVEL: [&str; 2] = ["title", "intro"];

#[derive(Default)]
struct Entry {
    context: String,
    english: String,
    plural: Option<String>,
    notes: BTreeSet<String>,
    files: BTreeSet<String>,
}

pub struct Template {
    entries: Vec<Entry>,
    places: FxHashMap<(String, String), usize>,
    /// Says what a quoted string means.
    lua: Lua,
}

impl Template {
    pub fn new() -> mlua::Result<Self> {
        let lua = Lua::new_with(StdLib::NONE, LuaOptions::new())?;
        let mut template = Self { entries: Vec::new(), places: FxHashMap::default(), lua };
        template.add(NAME, None, Some("What this language calls itself, for the settings."));
        template.add(NUMBER, None, Some("Keep the digits, and change the marks between them."));
        Ok(template)
    }

    fn add(&mut self, key: Key, file: Option<&str>, note: Option<&str>) -> &mut Entry {
        let (context, english) = (key.0.to_owned(), key.1.to_owned());
        let at = *self.places.entry((context.clone(), english.clone())).or_insert_with(|| {
            self.entries.push(Entry { context, english, ..Entry::default() });
            self.entries.len() - 1
        });
        let entry = &mut self.entries[at];
        entry.files.extend(file.map(|file| file.replace(char::is_control, " ")));
        entry.notes.extend(note.map(str::to_owned));
        entry
    }

    pub fn add_text(&mut self, english: &str, file: &str) {
        if !english.is_empty() {
            self.add(("", english), Some(file), None);
        }
    }

    pub fn add_notices(&mut self) {
        for english in inventory::iter::<Notice>().map(|it| it.0).collect::<BTreeSet<_>>() {
            self.add(("", english), None, Some("A notice."));
        }
    }

    /// The value of the strings at the start of `code`, joined by `..`, and what follows their comma.
    fn literal<'a, 'b>(&self, code: &'a [Token<'b>]) -> Option<(String, &'a [Token<'b>])> {
        let (mut text, mut rest) = (String::new(), code);
        loop {
            let part = rest.split_off_first().filter(|token| token.kind == Kind::Text)?;
            text += &self.lua.load(part.text).eval::<String>().ok()?;
            match rest {
                [dot, _, after @ ..] if dot.text == "." => rest = after,
                [comma, after @ ..] if comma.text == "," => return Some((text, after)),
                _ => return Some((text, rest)),
            }
        }
    }

    /// The context, the English and the plural of a call of `tr` or a level's field, if one starts here.
    fn text_at(&self, code: &[Token], is_level: bool) -> Option<(String, String, Option<String>)> {
        let (kind, arguments) = match code {
            [name, is, rest @ ..]
                if is_level && is.text == "=" && OF_A_LEVEL.contains(&name.text) =>
            {
                ("", rest)
            }
            [name, ..] if name.text != "tr" => return None,
            [_, dot, kind, rest @ ..] if dot.text == "." => (kind.text, rest),
            _ => ("", &code[1..]),
        };
        let (first, rest) = self.literal(match arguments {
            [open, rest @ ..] if open.text == "(" => rest,
            // With no brackets, the call has ended before any `..`.
            [_, ..] if code[0].text == "tr" => &arguments[..1],
            _ => arguments,
        })?;
        Some(match kind {
            "plural" => (String::new(), first, Some(self.literal(rest)?.0)),
            "context" => (first, self.literal(rest)?.0, None),
            _ => (String::new(), first, None),
        })
    }

    pub fn add_script(&mut self, source: &str, file: &str) {
        let (code, mut note, mut at) = (tokens::of_code(source).collect::<Vec<_>>(), None, 0);
        let is_level = source.contains("levels:register");
        let mut is_in_note = false;
        for token in tokens::of(source) {
            if token.kind == Kind::Comment {
                let words = token.text.trim_start_matches('-').split_whitespace();
                let words = words.collect::<Vec<_>>().join(" ");
                if let Some(start) = words.strip_prefix("Translators: ") {
                    (note, is_in_note) = (Some(start.to_owned()), true);
                } else if let Some(note) = note.as_mut().filter(|_| is_in_note) {
                    *note += &format!(" {words}");
                }
                continue;
            }
            if let Some((context, english, plural)) = self.text_at(&code[at..], is_level)
                && !english.is_empty()
            {
                let entry = self.add((&context, &english), Some(file), note.take().as_deref());
                entry.plural = plural.or(entry.plural.take());
            }
            (at, is_in_note) = (at + 1, false);
        }
    }

    /// The text to put at the end of a file that holds `catalog`, or all of a new file, and its
    /// number of entries.
    pub fn lacking_in(&self, catalog: Option<&Catalog>) -> (String, usize) {
        let is_new = |entry: &&Entry| catalog.is_none_or(|it| it.entry(entry.key()).is_none());
        let forms = catalog.map_or(2, Catalog::form_count);
        let new: Vec<_> = self.entries.iter().filter(is_new).map(|it| it.written(forms)).collect();
        (catalog.map_or(HEADER, |_| "").to_owned() + &new.concat(), new.len())
    }

    /// How many entries the catalog does not translate.
    pub fn untranslated_in(&self, catalog: &Catalog) -> usize {
        self.entries.iter().filter(|entry| catalog.get(entry.key(), None).is_none()).count()
    }

    /// The lines of the catalog's entries that are not in this template.
    pub fn unused_in(&self, catalog: &Catalog) -> BTreeSet<usize> {
        let all = catalog.entries.iter().flat_map(|(context, entries)| {
            entries.iter().map(|(english, entry)| ((context.clone(), english.clone()), entry.line))
        });
        all.filter(|(key, _)| !self.places.contains_key(key)).map(|(_, line)| line).collect()
    }
}

impl Entry {
    fn key(&self) -> Key<'_> {
        (&self.context, &self.english)
    }

    fn written(&self, forms: usize) -> String {
        let mut lines = String::from("\n");
        let mut line = |start: &str, rest: &str| writeln!(lines, "{start} {rest}").unwrap_or(());
        self.notes.iter().for_each(|note| line("#.", note));
        self.files.iter().for_each(|file| line("#:", file));
        if placeholders::has_values(self.plural.as_ref().unwrap_or(&self.english)) {
            line("#,", "c-format");
        }
        let mut field = |name: &str, text: &str| {
            let escapes = [("\\", "\\\\"), ("\"", "\\\""), ("\n", "\\n"), ("\r", "\\r")];
            let text =
                escapes.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
            line(name, &format!("\"{text}\""));
        };
        if !self.context.is_empty() {
            field("msgctxt", &self.context);
        }
        field("msgid", &self.english);
        match &self.plural {
            Some(plural) => {
                field("msgid_plural", plural);
                (0..forms).for_each(|form| field(&format!("msgstr[{form}]"), ""));
            }
            None => field("msgstr", ""),
        }
        lines
    }
}
