//! Writes plain data as Lua, laid out like the shipped levels.

use serde_json::Value;

use super::Level;
use crate::storage::PAIRS;

const WIDTH: usize = 100;

/// A mod's own fields go in place of the star.
const FIELD_ORDER: &str =
    "title intro lesson open moves seconds colors goals stars slide buried * legend layout";
const INNER_ORDER: &str = "type color variety layers cover coverLayers count x y width height swap \
    makes hits lit * floor floorLayers";

const KEYWORDS: &str = "and break do else elseif end false for function goto if in local nil not or \
    repeat return then true until while";

fn rank_in(order: &str, key: &str) -> Option<usize> {
    let place = |wanted| order.split(' ').position(|word| word == wanted);
    place(key).or(place("*"))
}

pub fn rank_of_field(key: &str) -> Option<usize> {
    rank_in(FIELD_ORDER, key)
}

pub fn is_name(key: &str) -> bool {
    key.starts_with(|first: char| !first.is_ascii_digit())
        && key.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
        && !KEYWORDS.split(' ').any(|word| word == key)
}

/// The habits of a file.
pub struct Style<'a> {
    pub indent: &'a str,
    pub quote: char,
    pub line_end: &'a str,
}

pub const SHIPPED: Style = Style { indent: "  ", quote: '\'', line_end: "\n" };

impl Style<'_> {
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
        match (self.items_of(value, INNER_ORDER), value) {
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
        let (most_on_a_line, order) = match (depth, lead) {
            (0, _) => (0, FIELD_ORDER),
            (1, "layout = ") => (0, ""),
            (1, "goals = " | "buried = ") => (1, ""),
            (1, "legend = ") => (2, ""),
            _ => (usize::MAX, INNER_ORDER),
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

pub fn script(name: &str, level: &Level) -> String {
    let (name, table) = (SHIPPED.quoted(name), SHIPPED.laid_out(&level.clone().into(), "", 0));
    format!("local registry = require 'registry'\n\nregistry.levels:register({name}, {table})\n")
}
