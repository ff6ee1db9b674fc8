//! Writes plain data as Lua, laid out like the shipped levels.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::Level;
use crate::storage::PAIRS;
use crate::syntax::tokens::KEYWORDS;

const WIDTH: usize = 100;

/// How the game lays a level's file out.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Form {
    /// The names of the level's fields, parted by spaces. Any others go in place of a star.
    pub order: String,
    /// The same for the tables within it.
    inner_order: String,
    /// With more items than this, a field of the level has a line for each.
    most_on_a_line: BTreeMap<String, usize>,
}

pub fn rank_in(order: &str, key: &str) -> Option<usize> {
    let place = |wanted| order.split_whitespace().position(|word| word == wanted);
    place(key).or(place("*"))
}

pub fn is_name(key: &str) -> bool {
    key.starts_with(|first: char| !first.is_ascii_digit())
        && key.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
        && !KEYWORDS.contains(&key)
}

/// Several texts of one length, such as the rows of a board, which read best one under another.
fn is_picture(value: &Value) -> bool {
    let width = |row: &Value| row.as_str().map(|text| text.chars().count());
    value.as_array().is_some_and(|rows| {
        rows.len() > 2
            && rows.iter().all(|row| width(row).is_some() && width(row) == width(&rows[0]))
    })
}

/// The habits of a file.
pub struct Style<'a> {
    pub indent: &'a str,
    pub quote: char,
    pub line_end: &'a str,
    pub form: &'a Form,
}

impl<'form> Style<'form> {
    pub fn shipped(form: &'form Form) -> Self {
        Self { indent: "  ", quote: '\'', line_end: "\n", form }
    }

    /// Whatever is in it stays text.
    fn quoted(&self, text: &str) -> String {
        let quotes = [self.quote, '\'', '"'].into_iter();
        let quote = quotes.min_by_key(|quote| text.matches(*quote).count()).unwrap_or(self.quote);
        let escape = |letter: char| match letter {
            '\n' => "\\n".to_owned(),
            _ if letter == quote || letter == '\\' => format!("\\{letter}"),
            _ if letter.is_ascii_control() => format!("\\{:03}", letter as u8),
            _ => letter.to_string(),
        };
        format!("{quote}{}{quote}", text.chars().map(escape).collect::<String>())
    }

    /// What stands before the value of this key.
    pub fn lead(&self, key: &Value) -> String {
        match key.as_str().filter(|key| is_name(key)) {
            Some(name) => format!("{name} = "),
            None => format!("[{}] = ", self.on_one_line(key)),
        }
    }

    pub fn new_line(&self, depth: usize) -> String {
        format!("{}{}", self.line_end, self.indent.repeat(depth))
    }

    /// Each value of a table, with its lead. None if it is no table.
    fn items_of<'a>(&self, value: &'a Value, order: &str) -> Option<Vec<(String, &'a Value)>> {
        if let Some(Value::Array(pairs)) = value.get(PAIRS) {
            return Some(pairs.iter().map(|pair| (self.lead(&pair[0]), &pair[1])).collect());
        } else if let Value::Array(items) = value {
            return Some(items.iter().map(|item| (String::new(), item)).collect());
        }
        let mut fields: Vec<_> = value.as_object()?.iter().collect();
        fields.sort_by_key(|(key, _)| (rank_in(order, key), *key));
        Some(
            fields.into_iter().map(|(key, item)| (self.lead(&key.as_str().into()), item)).collect(),
        )
    }

    fn on_one_line(&self, value: &Value) -> String {
        match (self.items_of(value, &self.form.inner_order), value) {
            (Some(items), _) if items.is_empty() => "{}".to_owned(),
            (Some(items), _) => {
                let item = |(lead, item): (String, _)| lead + &self.on_one_line(item);
                format!("{{ {} }}", items.into_iter().map(item).collect::<Vec<_>>().join(", "))
            }
            (_, Value::String(text)) => self.quoted(text),
            _ => value.to_string(),
        }
    }

    /// `lead` is what stands before it on its line, after `depth` indents. A level's depth is 0.
    pub fn laid_out(&self, value: &Value, lead: &str, depth: usize) -> String {
        let most = self.form.most_on_a_line.get(lead.trim_end_matches(" = "));
        let (most_on_a_line, order) = match (depth, most) {
            (0, _) => (0, &*self.form.order),
            (1, _) if is_picture(value) => (0, ""),
            (1, Some(most)) => (*most, ""),
            _ => (usize::MAX, &*self.form.inner_order),
        };
        let line = self.on_one_line(value);
        let fits = self.indent.len() * depth + lead.len() + line.chars().count() < WIDTH;
        match self.items_of(value, order) {
            Some(items) if items.len() > most_on_a_line || !fits => {
                let row = |(lead, item): (String, _)| {
                    format!(
                        "{}{lead}{},",
                        self.new_line(depth + 1),
                        self.laid_out(item, &lead, depth + 1)
                    )
                };
                format!(
                    "{{{}{}}}",
                    items.into_iter().map(row).collect::<String>(),
                    self.new_line(depth)
                )
            }
            _ => line,
        }
    }
}

pub fn script(name: &str, level: &Level, form: &Form) -> String {
    let style = Style::shipped(form);
    let (name, table) = (style.quoted(name), style.laid_out(&level.clone().into(), "", 0));
    format!("local registry = require 'registry'\n\nregistry.levels:register({name}, {table})\n")
}
