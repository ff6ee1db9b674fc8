//! Cuts Lua source into tokens. It never judges syntax.

use std::ops::Range;

pub const KEYWORDS: [&str; 22] = [
    "and", "break", "do", "else", "elseif", "end", "false", "for", "function", "goto", "if", "in",
    "local", "nil", "not", "or", "repeat", "return", "then", "true", "until", "while",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Comment,
    Word,
    Number,
    Text,
    Mark,
}

#[derive(Clone)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub span: Range<usize>,
}

/// The length of the `[==[ ... ]==]` that starts here, if one does.
fn long_bracket(rest: &str) -> Option<usize> {
    let inner = rest.strip_prefix('[')?;
    let level = inner.len() - inner.trim_start_matches('=').len();
    inner[level..].strip_prefix('[')?;
    let close = format!("]{}]", "=".repeat(level));
    Some(rest.find(&close).map_or(rest.len(), |at| at + close.len()))
}

fn quoted(rest: &str) -> usize {
    let (bytes, mut at) = (rest.as_bytes(), 1);
    while at < bytes.len() && bytes[at] != bytes[0] && bytes[at] != b'\n' {
        at += match &bytes[at..] {
            [b'\\', b'\r', b'\n', ..] => 3,
            [b'\\', b'z', after @ ..] => 2 + after.len() - after.trim_ascii_start().len(),
            [b'\\', ..] => 2,
            _ => 1,
        };
    }
    rest.len().min(at + 1)
}

fn first_token(rest: &str) -> (Kind, usize) {
    let until = |is_past: fn(char) -> bool| rest.find(is_past).unwrap_or(rest.len());
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_' || !letter.is_ascii();
    if let Some(comment) = rest.strip_prefix("--") {
        let line = || until(|letter| letter == '\n' || letter == '\r');
        (Kind::Comment, long_bracket(comment).map_or_else(line, |length| length + 2))
    } else if let Some(length) = long_bracket(rest) {
        (Kind::Text, length)
    } else if rest.starts_with(['\'', '"']) {
        (Kind::Text, quoted(rest))
    } else if rest.strip_prefix('.').unwrap_or(rest).starts_with(|d: char| d.is_ascii_digit()) {
        let is_past = |(at, letter): &(usize, char)| match letter {
            '+' | '-' => !rest[..*at].ends_with(['e', 'E']) || rest.starts_with("0x"),
            _ => !letter.is_ascii_alphanumeric() && *letter != '.',
        };
        (Kind::Number, rest.char_indices().find(is_past).map_or(rest.len(), |(at, _)| at))
    } else if rest.starts_with(is_in_word) {
        (Kind::Word, rest.find(|letter| !is_in_word(letter)).unwrap_or(rest.len()))
    } else {
        (Kind::Mark, 1)
    }
}

pub fn of(source: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = source.trim_start_matches('\u{feff}');
    std::iter::from_fn(move || {
        rest = Some(rest.trim_ascii_start()).filter(|rest| !rest.is_empty())?;
        let (start, (kind, length)) = (source.len() - rest.len(), first_token(rest));
        let text;
        (text, rest) = rest.split_at(length);
        Some(Token { kind, text, span: start..start + length })
    })
}

/// The same without the comments.
pub fn of_code(source: &str) -> impl Iterator<Item = Token<'_>> {
    of(source).filter(|token| token.kind != Kind::Comment)
}
