//! A mod's `mod.toml`. It is data, so a mod is listed without running it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::file_names::MANIFEST;
use super::{File, Need};

const KEYS: &str = "name, title, author, description, version, needs, after, changes and sky";
const TEXT: &str = "text in quotes";
const NAME: &str = "up to 64 letters, digits, spaces, dots and dashes, such as \"tide-pools\"";
const KINDS: &str = "\"rules\", \"levels\", \"looks\" or \"games\"";

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Changes {
    #[default]
    Rules,
    Levels,
    Looks,
    /// Scripts tell it from a pack by `isGame`, and an exported game need not know of it.
    #[serde(rename(serialize = "levels"))]
    Games,
}

#[derive(Clone, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Manifest {
    /// None if the mod goes by the name of its folder or file.
    #[serde(skip)]
    pub name: Option<String>,
    pub title: String,
    pub author: String,
    pub description: String,
    pub version: String,
    pub needs: Vec<Need>,
    pub after: Vec<String>,
    pub changes: Changes,
    pub is_game: bool,
    /// The name of the chapter whose sky its levels have.
    pub sky: String,
    /// What is wrong with a key. The rest of the file still counts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub doubt: Option<String>,
    /// Why it is unknown who the mod is, or of what kind. Such a mod does not run.
    #[serde(skip)]
    pub problem: Option<String>,
    /// See `User::has_moved`.
    #[serde(skip)]
    pub has_moved: bool,
}

impl Manifest {
    /// Where the file is silent, the title is the name, and the description the comment that opens
    /// the mod's script.
    pub fn of(name: &str, file: Option<&File>, script: Option<&File>) -> Self {
        let description = script.map(opening_comment).unwrap_or_default();
        let mut manifest = Self { description, ..Self::default() };
        if let Some(file) = file {
            let in_file = |words: String| format!("{}:{words:.300}", file.path);
            manifest.problem = manifest.read(file).err().map(in_file);
            manifest.doubt = manifest.doubt.map(in_file);
        }
        if manifest.title.trim().is_empty() {
            let name = manifest.name.as_deref().unwrap_or(name);
            let (initial, rest) = name.split_at(name.ceil_char_boundary(1));
            manifest.title = initial.to_uppercase() + rest;
        }
        let tidy = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        manifest.title = format!("{:.48}", tidy(&manifest.title));
        manifest.author = format!("{:.48}", tidy(&manifest.author));
        manifest.description = format!("{:.400}", tidy(&manifest.description));
        manifest.version = format!("{:.16}", tidy(&manifest.version));
        manifest
    }

    /// An error or a doubt is what follows `path:` in a message: a line number, or else a space.
    fn read(&mut self, file: &File) -> Result<(), String> {
        let bytes = file.bytes.as_deref().map_err(|problem| format!(" {problem}"))?;
        let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        let table: serde_json::Map<_, _> = toml_edit::de::from_str(&text).map_err(|error| {
            let before = text.bytes().take(error.span().unwrap_or_default().start);
            format!("{}: {}", 1 + before.filter(|byte| *byte == b'\n').count(), error.message())
        })?;
        self.doubt = is_malformed.then(|| " it is not UTF-8; save it as UTF-8".to_owned());
        let spelling = table.get("changes").and_then(Value::as_str).map(str::to_owned);
        for (key, value) in table {
            let Err(wanted) = self.take(&key.to_lowercase(), value) else { continue };
            let mistake = format!(" `{key}` {wanted}");
            if ["name", "changes"].contains(&&*key.to_lowercase()) {
                return Err(mistake);
            }
            self.doubt.get_or_insert(mistake);
        }
        self.is_game = self.changes == Changes::Games;
        // Format 2 knew only these two, and only from a file that was written just so.
        let was_understood = matches!(spelling.as_deref(), Some("levels" | "looks"))
            && encoding == encoding_rs::UTF_8
            && file.path.ends_with(MANIFEST);
        self.has_moved = self.changes != Changes::Rules && !was_understood;
        Ok(())
    }

    fn take(&mut self, key: &str, value: Value) -> Result<(), String> {
        let is_plain = |letter: char| letter.is_alphanumeric() || "-_. ".contains(letter);
        let is_name =
            |name: &&str| (1..=64).contains(&name.chars().count()) && name.chars().all(is_plain);
        match key {
            "name" => {
                let name = value.as_str().map(str::trim).filter(is_name);
                self.name = Some(name.ok_or(format!("must be {NAME}"))?.to_owned());
                Ok(())
            }
            "title" => set(&mut self.title, value, TEXT),
            "author" => set(&mut self.author, value, TEXT),
            "description" => set(&mut self.description, value, TEXT),
            "version" => set(&mut self.version, value, TEXT),
            "sky" => set(&mut self.sky, value, TEXT),
            "needs" => {
                set(&mut self.needs, value, "a list, such as [\"duel\", \"gem-kit >= 2.0\"]")
            }
            "after" => set(&mut self.after, value, "a list, such as [\"shiny\"]"),
            "changes" => {
                set(&mut self.changes, value.as_str().map(str::to_lowercase).into(), KINDS)
            }
            _ => Err(format!("is none of {KEYS}")),
        }
    }

    /// Its claim to leave the rules alone has been found false.
    pub(super) fn count_as_rules(&mut self, doubt: String) {
        (self.changes, self.is_game, self.has_moved) = (Changes::Rules, false, !self.has_moved);
        self.doubt = Some(doubt);
    }
}

fn set<'a, T: Deserialize<'a>>(field: &mut T, value: Value, wanted: &str) -> Result<(), String> {
    *field = T::deserialize(value).map_err(|_| format!("must be {wanted}"))?;
    Ok(())
}

fn opening_comment(script: &File) -> String {
    let text = script.text();
    let lines = text.trim_start().lines().map_while(|line| line.strip_prefix("-- "));
    lines.take(8).collect::<Vec<_>>().join(" ")
}
