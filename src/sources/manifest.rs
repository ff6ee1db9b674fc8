//! A mod's `mod.toml`. It is data, so a mod is listed without running it.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use toml_edit::de::from_str;

use super::File;
use crate::storage::without_bom;

pub const MANIFEST: &str = "mod.toml";

type Table = serde_json::Map<String, Value>;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Changes {
    #[default]
    Rules,
    Levels,
    Looks,
}

#[derive(Clone, Default, PartialEq, Serialize)]
pub struct Manifest {
    pub title: String,
    pub description: String,
    pub version: String,
    pub needs: Vec<String>,
    pub changes: Changes,
    /// What is wrong with the file. The rest of it still counts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub doubt: Option<String>,
}

impl Manifest {
    /// Where the file is silent, the title is the name, and the description the comment that opens
    /// the mod's script.
    pub fn of(name: &str, file: Option<&File>, script: Option<&File>) -> Self {
        let description = script.map(opening_comment).unwrap_or_default();
        let (initial, rest) = name.split_at(name.ceil_char_boundary(1));
        let mut manifest =
            Self { title: initial.to_uppercase() + rest, description, ..Self::default() };
        if let Some(file) = file {
            let (table, slip) = parse(file);
            let problem = slip.or(manifest.take(table).err());
            manifest.doubt = problem.map(|problem| format!("{}:{problem:.300}", file.path));
        }
        let tidy = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        manifest.title = format!("{:.48}", tidy(&manifest.title));
        manifest.description = format!("{:.400}", tidy(&manifest.description));
        manifest.version = format!("{:.16}", tidy(&manifest.version));
        manifest
    }

    fn take(&mut self, table: Table) -> Result<(), String> {
        let mut outcome = Ok(());
        for (key, value) in table {
            let taken = match (&*key, value) {
                ("title", Value::String(text)) if text.trim().is_empty() => Ok(()),
                ("title", value) => set(&mut self.title, value, "text in quotes"),
                ("description", value) => set(&mut self.description, value, "text in quotes"),
                ("version", value) => set(&mut self.version, value, "text in quotes"),
                ("needs", value) => set(&mut self.needs, value, "a list, such as [\"duel\"]"),
                ("changes", value) => {
                    set(&mut self.changes, value, "\"rules\", \"levels\" or \"looks\"")
                }
                _ => Err("is none of title, description, version, needs and changes".to_owned()),
            };
            outcome = outcome.and(taken.map_err(|problem| format!(" `{key}` {problem}")));
        }
        outcome
    }
}

fn set<'a, T: Deserialize<'a>>(field: &mut T, value: Value, wanted: &str) -> Result<(), String> {
    *field = T::deserialize(value).map_err(|_| format!("must be {wanted}"))?;
    Ok(())
}

/// A slip in one line leaves the others, so that it does not turn a skin into a mod with its own
/// save. It is told from its line number on, or from a space.
fn parse(file: &File) -> (Table, Option<String>) {
    let bytes = without_bom(file.bytes.as_deref().unwrap_or_default());
    let text = String::from_utf8_lossy(bytes);
    match (from_str::<Table>(&text), &file.bytes) {
        (_, Err(problem)) => (Table::new(), Some(format!(" {problem}"))),
        (Ok(table), _) => (
            table,
            str::from_utf8(bytes).err().map(|_| " it is not UTF-8; save it as UTF-8".into()),
        ),
        (Err(error), _) => {
            let before = text.bytes().take(error.span().unwrap_or_default().start);
            let line = 1 + before.filter(|byte| *byte == b'\n').count();
            let sound = text.lines().filter_map(|line| from_str::<Table>(line).ok()).flatten();
            (sound.collect(), Some(format!("{line}: {}", error.message())))
        }
    }
}

fn opening_comment(script: &File) -> String {
    let text = String::from_utf8_lossy(without_bom(script.bytes.as_deref().unwrap_or_default()));
    let lines = text.trim_start().lines().map_while(|line| line.strip_prefix("-- "));
    lines.take(8).collect::<Vec<_>>().join(" ")
}
