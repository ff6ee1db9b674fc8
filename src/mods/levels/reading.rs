//! Reads a script that registers one level, written out as plain data, and does nothing else.

use std::ops::Range;

use mlua::{Lua, LuaOptions, StdLib};
use serde_json::{Map, Value};

use crate::storage;
use crate::syntax::tokens::{self, Kind, Token};

pub type Level = Map<String, Value>;

pub struct LevelScript<'a> {
    pub source: &'a str,
    pub name: String,
    pub level: Level,
    /// From the level's opening brace to its closing one.
    pub table: Range<usize>,
}

/// One item of a table, by its places in the source.
pub struct Entry<'a> {
    /// None in a list.
    pub key: Option<&'a str>,
    pub start: usize,
    pub value: Range<usize>,
    /// After its comma, if it has one.
    pub end: usize,
}

/// The tokens that follow `words`, which are parted by spaces.
fn after<'a, 'b>(tokens: &'a [Token<'b>], words: &str) -> Option<&'a [Token<'b>]> {
    words.split(' ').try_fold(tokens, |rest, word| {
        let (first, rest) = rest.split_first()?;
        (first.text.replace('"', "'") == word).then_some(rest)
    })
}

/// The arguments of the call, from the level's name to its closing brace.
fn arguments<'a, 'b>(tokens: &'a [Token<'b>]) -> Option<&'a [Token<'b>]> {
    let require =
        |rest| after(rest, "require 'registry'").or(after(rest, "require ( 'registry' )"));
    let registry = match tokens {
        [local, name, is, rest @ ..] if local.text == "local" && is.text == "=" => {
            let rest = require(rest)?;
            after(after(rest, ";").unwrap_or(rest), name.text)?
        }
        _ => require(tokens)?,
    };
    match after(registry, ". levels : register (")? {
        [arguments @ .., close, end] if close.text == ")" && end.text == ";" => Some(arguments),
        [arguments @ .., close] if close.text == ")" => Some(arguments),
        _ => None,
    }
}

/// False if anything in a table is worked out, and not written down.
fn is_data(table: &[Token]) -> bool {
    table.windows(3).all(|three| match (three[1].kind, three[1].text) {
        (Kind::Word, word) => three[2].text == "=" || ["true", "false", "nil"].contains(&word),
        (Kind::Mark, "-") => three[0].kind == Kind::Mark && three[2].kind == Kind::Number,
        (Kind::Mark, "=") => three[2].text != "=",
        (Kind::Mark, mark) => "{}[],;".contains(mark),
        _ => true,
    })
}

pub fn code_in(source: &str) -> Vec<Token<'_>> {
    tokens::of_code(source).collect()
}

/// None unless the tokens are one table, in which no key is there twice or is more than plain text.
pub fn entries_of<'a>(table: &[Token<'a>]) -> Option<Vec<Entry<'a>>> {
    let (close, mut inside) = after(table, "{")?.split_last()?;
    let (mut entries, mut keys) = (Vec::new(), std::collections::BTreeSet::new());
    while let Some(first) = inside.first() {
        let (key, rest) = match inside {
            [name, is, rest @ ..] if is.text == "=" => (Some(name.text), rest),
            [open, text, _, _, rest @ ..] if open.text == "[" => {
                let key = text.text.strip_prefix(['\'', '"']).filter(|key| !key.contains('\\'))?;
                (Some(key.strip_suffix(['\'', '"'])?), rest)
            }
            _ => (None, inside),
        };
        let mut depth = 0;
        let is_end = |token: &Token| {
            depth += i32::from(token.text == "{") - i32::from(token.text == "}");
            depth < 0 || depth == 0 && [",", ";"].contains(&token.text)
        };
        let length = rest.iter().position(is_end).unwrap_or(rest.len());
        (depth == 0 && key.is_none_or(|key| keys.insert(key))).then_some(())?;
        let value = rest.first()?.span.start..rest[..length].last()?.span.end;
        let end = rest.get(length).map_or(value.end, |comma| comma.span.end);
        entries.push(Entry { key, start: first.span.start, value, end });
        inside = rest.get(length + 1..).unwrap_or_default();
    }
    (close.text == "}").then_some(entries)
}

/// None if the script holds anything more.
pub fn read(bytes: &[u8]) -> Option<LevelScript<'_>> {
    let source = str::from_utf8(bytes).ok()?;
    let tokens = code_in(source);
    let (name, table) = arguments(&tokens)?.split_first()?;
    let table = after(table, ",").filter(|table| name.kind == Kind::Text && is_data(table))?;
    entries_of(table)?.iter().all(|entry| entry.key.is_some()).then_some(())?;
    let table = table.first()?.span.start..table.last()?.span.end;

    // Lua itself says what the text means. There is nothing in it to run.
    let lua = Lua::new_with(StdLib::NONE, LuaOptions::new()).ok()?;
    let data = format!("return {}", &source[name.span.start..table.end]);
    let (name, level): (String, mlua::Value) = lua.load(data).eval().ok()?;
    let Value::Object(level) = storage::from_lua(&level).ok()? else { return None };
    Some(LevelScript { source, name, level, table })
}
