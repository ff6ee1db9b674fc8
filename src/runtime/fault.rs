//! A Lua error as a modder should see it: their file and line, and none of the host's frames.

use std::fmt;
use std::sync::Arc;

use mlua::Error;

use crate::limits::LUA_MEMORY;
use crate::sources::{File, Sources};
use crate::watchdog::Verdict;

/// The chunk name of the host's own Lua.
pub const HOST_CHUNK: &str = "moonmatch";

const TRACEBACK: &str = "stack traceback:";
const MESSAGE_CHARACTERS: usize = 2000;
const CONTEXT_LINES: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub path: String,
    pub line: usize,
    /// Such as "in function 'update'".
    pub role: String,
    /// Each like `tile = red gem at 3,5`.
    pub locals: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fault {
    pub message: String,
    pub path: Option<String>,
    pub line: Option<usize>,
    /// Names the mod whose code is nearest to the error.
    pub mod_note: Option<String>,
    pub frames: Vec<Frame>,
    /// The numbered source lines around `line`.
    pub excerpt: Vec<(usize, String)>,
    /// It ran into a limit of time or memory, so trying it again is slow.
    pub is_runaway: bool,
}

/// Lua names a file by at most its last 56 bytes.
fn short_name(path: &str) -> String {
    match path.len() {
        ..60 => path.to_owned(),
        length => format!("...{}", String::from_utf8_lossy(&path.as_bytes()[length - 56..])),
    }
}

/// Splits `name:12: rest` after a known name.
fn after_position<'a>(text: &'a str, name: &str) -> Option<(usize, &'a str)> {
    let (line, rest) = text.strip_prefix(name)?.strip_prefix(':')?.split_once(':')?;
    Some((line.parse().ok()?, rest.trim_start()))
}

/// A file and a line.
type Place<'a> = (&'a File, usize);

/// Every script, with the name that Lua knows it by.
struct Scripts<'a>(Vec<(String, &'a File)>);

impl<'a> Scripts<'a> {
    /// Splits a script's position off the front of some text.
    fn locate<'t>(&self, text: &'t str) -> Option<(Place<'a>, &'t str)> {
        self.0.iter().find_map(|(name, file)| {
            after_position(text, name).map(|(line, rest)| ((*file, line), rest))
        })
    }

    /// Each coroutine or rethrow puts its own position in front. The last is where the error began.
    fn origin<'t>(&self, mut message: &'t str) -> (Option<Place<'a>>, &'t str) {
        let mut origin = None;
        loop {
            if let Some((_, rest)) = after_position(message, HOST_CHUNK) {
                message = rest;
            } else if let Some((place, rest)) = self.locate(message) {
                (origin, message) = (Some(place), rest);
            } else {
                return (origin, message);
            }
        }
    }
}

impl Frame {
    fn new((file, line): Place, role: &str) -> Self {
        // A nameless function is given as `function <file:line>`, which says the same twice.
        let role = if role.contains('<') { "in a function" } else { role };
        Self { path: file.path.clone(), line, role: role.to_owned(), locals: Vec::new() }
    }
}

/// mlua names the callee only if it is a method, and then counts `self` as an argument.
fn bad_argument(
    method: Option<&str>,
    position: usize,
    is_self: bool,
    problem: &str,
    traceback: &str,
) -> String {
    match method.and_then(|method| method.rsplit('.').next()) {
        Some(method) if is_self => format!("'{method}' is a method: call it with a colon"),
        Some(method) => format!("bad argument #{} to '{method}': {problem}", position - 1),
        None => {
            let callee = traceback.lines().nth(1).and_then(|frame| frame.split('\'').nth(1));
            let callee = callee.map(|name| format!(" to '{name}'")).unwrap_or_default();
            format!("bad argument #{position}{callee}: {problem}")
        }
    }
}

/// The message and the traceback of the error that started it all.
fn unwrap(error: &Error) -> (String, String) {
    match error {
        Error::CallbackError { traceback, cause } => match &**cause {
            Error::BadArgument { to, pos, name, cause } => {
                let (problem, is_self) = (unwrap(cause).0, name.is_some());
                (bad_argument(to.as_deref(), *pos, is_self, &problem, traceback), traceback.clone())
            }
            _ => match unwrap(cause) {
                // A timer's callback has a stack of its own, on which its caller does not show.
                (message, inner) if inner.lines().last() != traceback.lines().last() => {
                    (message, format!("{inner}\n{traceback}"))
                }
                deeper => deeper,
            },
        },
        Error::RuntimeError(text) => {
            let (message, traceback) = text.rsplit_once(TRACEBACK).unwrap_or((text, ""));
            (message.trim_end().to_owned(), traceback.to_owned())
        }
        Error::SyntaxError { message, .. } => (message.clone(), String::new()),
        Error::MemoryError(_) => (Verdict::Memory(LUA_MEMORY).describe(), String::new()),
        other => (other.to_string(), String::new()),
    }
}

impl Fault {
    pub fn plain(message: impl Into<String>) -> Self {
        Self { message: message.into(), ..Self::default() }
    }

    pub fn endless_move() -> Self {
        Self::plain("a move never comes to rest: something must set canInput back to true")
    }

    pub fn in_file(path: &str, message: impl Into<String>) -> Self {
        Self { path: Some(path.to_owned()), ..Self::plain(message) }
    }

    /// `extra` is a script that is not among the sources, such as the one that `run` was given.
    pub fn from_lua(error: &Error, sources: &Sources, extra: &[Arc<File>]) -> Self {
        let files = extra.iter().chain(sources.files().filter(|file| file.is_script()));
        let scripts = Scripts(files.map(|file| (short_name(&file.path), &**file)).collect());
        let (message, traceback) = unwrap(error);
        let (stated, message) = scripts.origin(&message);
        let mut stack: Vec<_> =
            traceback.lines().filter_map(|frame| scripts.locate(frame.trim_start())).collect();
        stack.dedup();

        let place = stated.or(stack.first().map(|(place, _)| *place));
        let mod_at = |(file, _): Place| sources.mod_of(&file.path);
        let mod_note =
            place.and_then(mod_at).map(|name| format!("in the mod '{name}'")).or_else(|| {
                let name = stack.iter().find_map(|(place, _)| mod_at(*place))?;
                Some(format!("called through the mod '{name}'"))
            });
        let is_out_of_memory = |cause: &(dyn std::error::Error + 'static)| {
            matches!(cause.downcast_ref(), Some(Error::MemoryError(_)))
        };
        let excerpt = place.map(excerpt).unwrap_or_default();
        let hint = hint(message, &excerpt)
            .map(str::to_owned)
            .or_else(|| missing_require(message, sources))
            .or_else(|| script_in_another_encoding(message, sources));
        let hint = hint.map(|hint| format!(" ({hint})")).unwrap_or_default();
        Self {
            message: format!("{message:.MESSAGE_CHARACTERS$}{hint}"),
            path: place.map(|(file, _)| file.path.clone()),
            line: place.map(|(_, line)| line),
            mod_note,
            excerpt,
            is_runaway: error.chain().any(is_out_of_memory),
            frames: stack.iter().map(|&(place, role)| Frame::new(place, role)).collect(),
        }
    }

    /// A traceback lacks the function that raised the error, unless that was in a call.
    pub(super) fn start_frames_with(&mut self, function: &str) {
        let Some((path, line)) = self.path.clone().zip(self.line) else { return };
        let role = if function.is_empty() {
            "in a function".to_owned()
        } else {
            format!("in function '{function}'")
        };
        if self.frames.first().is_none_or(|first| (&first.path, first.line) != (&path, line)) {
            self.frames.insert(0, Frame { path, line, role, locals: Vec::new() });
        }
    }

    /// Lines move with any edit, so they don't count.
    pub fn is_same_bug(&self, other: &Self) -> bool {
        (&self.path, &self.message) == (&other.path, &other.message)
    }

    /// `path:line: message`, which editors can jump to.
    pub fn headline(&self) -> String {
        match (&self.path, self.line) {
            (Some(path), Some(line)) => format!("{path}:{line}: {}", self.message),
            (Some(path), None) => format!("{path}: {}", self.message),
            (None, _) => self.message.clone(),
        }
    }
}

/// The likely cause of a few errors whose own message is no help.
fn hint(message: &str, excerpt: &[(usize, String)]) -> Option<&'static str> {
    if excerpt.iter().any(|(_, text)| text.contains('\u{a0}')) {
        Some("a no-break space is near here, and Lua takes it for a letter")
    } else if message.ends_with("(a boolean value)")
        && message.contains("upvalue") | message.contains("local")
    {
        Some("if it came from require, that file lacks its `return`")
    } else if message == "undefined global 'love'" {
        Some("write graphics for love.graphics, input for love.keyboard, and audio for love.audio")
    } else {
        None
    }
}

/// An undefined global that is named like a module, as `Board` is like `board`.
fn missing_require(message: &str, sources: &Sources) -> Option<String> {
    let name = message.strip_prefix("undefined global '")?.strip_suffix('\'')?;
    let module = name.to_lowercase();
    sources.module(&module, "").ok()?;
    Some(format!("write local {name} = require '{module}' at the top of the file"))
}

/// Text is drawn far from where it was written, so the error is in some other file.
fn script_in_another_encoding(message: &str, sources: &Sources) -> Option<String> {
    let mut files = sources.files().filter(|_| message.contains("not valid UTF-8"));
    let (file, line) = files.find_map(|file| Some((file, file.line_that_is_not_utf8()?)))?;
    Some(format!("{}:{line} is not UTF-8; save that script as UTF-8", file.path))
}

fn excerpt((file, line): Place) -> Vec<(usize, String)> {
    let text = file.text();
    let near =
        (1_usize..).zip(text.lines()).filter(|(number, _)| number.abs_diff(line) <= CONTEXT_LINES);
    near.map(|(number, text)| (number, format!("{text:.200}").replace('\t', "  "))).collect()
}

impl fmt::Display for Frame {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}:{}: {}", self.path, self.line, self.role)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.headline())?;
        if let Some(note) = &self.mod_note {
            write!(out, "\n  {note}")?;
        }
        self.frames.iter().try_for_each(|frame| write!(out, "\n  {frame}"))
    }
}

impl std::error::Error for Fault {}
