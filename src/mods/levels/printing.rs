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

/// Whatever is in it stays text.
fn quoted(text: &str) -> String {
    let quote = if text.matches('\'').count() > text.matches('"').count() { '"' } else { '\'' };
    let escape = |letter: char| match letter {
        '\n' => "\\n".to_owned(),
        _ if letter == quote || letter == '\\' => format!("\\{letter}"),
        _ if letter.is_ascii_control() => format!("\\{:03}", letter as u8),
        _ => letter.to_string(),
    };
    format!("{quote}{}{quote}", text.chars().map(escape).collect::<String>())
}

pub fn is_name(key: &str) -> bool {
    key.starts_with(|first: char| !first.is_ascii_digit())
        && key.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
        && !KEYWORDS.split(' ').any(|word| word == key)
}

/// What stands before each value of a table, and that value. None if it is no table.
fn items_of<'a>(value: &'a Value, order: &str) -> Option<Vec<(String, &'a Value)>> {
    let lead = |key: &Value| match key.as_str().filter(|key| is_name(key)) {
        Some(name) => format!("{name} = "),
        None => format!("[{}] = ", on_one_line(key)),
    };
    if let Some(Value::Array(pairs)) = value.get(PAIRS) {
        return Some(pairs.iter().map(|pair| (lead(&pair[0]), &pair[1])).collect());
    } else if let Value::Array(items) = value {
        return Some(items.iter().map(|item| (String::new(), item)).collect());
    }
    let mut fields: Vec<_> = value.as_object()?.iter().collect();
    fields.sort_by_key(|(key, _)| (rank_in(order, key), *key));
    Some(fields.into_iter().map(|(key, item)| (lead(&key.as_str().into()), item)).collect())
}

fn on_one_line(value: &Value) -> String {
    match (items_of(value, INNER_ORDER), value) {
        (Some(items), _) if items.is_empty() => "{}".to_owned(),
        (Some(items), _) => {
            let item = |(lead, item): (String, _)| lead + &on_one_line(item);
            format!("{{ {} }}", items.into_iter().map(item).collect::<Vec<_>>().join(", "))
        }
        (_, Value::String(text)) => quoted(text),
        _ => value.to_string(),
    }
}

/// `lead` is what stands before it on its line, after `depth` indents.
fn laid_out(value: &Value, lead: &str, depth: usize) -> String {
    let (most_on_a_line, order) = match (depth, lead) {
        (1, "layout = ") => (0, ""),
        (1, "goals = " | "buried = ") => (1, ""),
        (1, "legend = ") => (2, ""),
        _ => (usize::MAX, INNER_ORDER),
    };
    let (line, indent) = (on_one_line(value), "  ".repeat(depth));
    let fits = indent.len() + lead.len() + line.chars().count() < WIDTH;
    match items_of(value, order) {
        Some(items) if items.len() > most_on_a_line || !fits => {
            let row = |(lead, item): (String, _)| {
                format!("{indent}  {lead}{},\n", laid_out(item, &lead, depth + 1))
            };
            format!("{{\n{}{indent}}}", items.into_iter().map(row).collect::<String>())
        }
        _ => line,
    }
}

/// The value of one of a level's fields.
pub fn field(key: &str, value: &Value) -> String {
    laid_out(value, &format!("{key} = "), 1)
}

pub fn script(name: &str, level: &Level) -> String {
    let mut fields: Vec<_> = level.iter().collect();
    fields.sort_by_key(|(key, _)| rank_of_field(key));
    let line = |(key, value): (&String, _)| format!("  {key} = {},\n", field(key, value));
    let (name, body) = (quoted(name), fields.into_iter().map(line).collect::<String>());
    format!(
        "local registry = require 'registry'\n\nregistry.levels:register({name}, {{\n{body}}})\n"
    )
}
