//! Lua's plain data as JSON. mlua's own conversion drops or refuses the keys of a table that is
//! neither a list nor a record, and modders' tables often are neither.

use mlua::{Error, Lua, Result, Table};
use serde_json::{Map, Value, json};

use crate::limits;

/// Such a table is written as `{ "$pairs": [[key, value], ...] }`.
pub const PAIRS: &str = "$pairs";

pub fn too_large() -> String {
    format!("a stored value may take at most {} MB", limits::STORAGE_BYTES / limits::MEGABYTE)
}

pub fn from_lua(value: &mlua::Value) -> Result<Value> {
    convert(value, 0, &mut 0)
}

/// Whether a value would be stored, even deep inside another.
pub fn can_keep(value: &mlua::Value) -> bool {
    convert(value, limits::STORAGE_DEPTH / 2, &mut 0).is_ok()
}

fn convert(value: &mlua::Value, depth: usize, bytes: &mut usize) -> Result<Value> {
    // Counted as we go, because a small table that is shared many times is huge as JSON.
    *bytes += 8 + value.as_string().map_or(0, |text| text.as_bytes().len());
    if *bytes > limits::STORAGE_BYTES {
        return Err(Error::runtime(too_large()));
    }
    let refuse = |what: &str| Err(Error::runtime(format!("can't store {what}")));
    match value {
        mlua::Value::Nil => Ok(Value::Null),
        mlua::Value::Boolean(truth) => Ok(json!(truth)),
        mlua::Value::Integer(number) => Ok(json!(number)),
        mlua::Value::Number(number) if number.is_finite() => Ok(json!(number)),
        mlua::Value::Number(number) => refuse(&format!("the number {number}")),
        mlua::Value::String(text) => match text.to_str() {
            Ok(text) => Ok(json!(*text)),
            Err(_) => refuse("text that is not UTF-8"),
        },
        mlua::Value::Table(_) if depth >= limits::STORAGE_DEPTH => {
            refuse(&format!("a table that holds itself, or is over {depth} tables deep"))
        }
        mlua::Value::Table(table) if table.metatable().is_some() => {
            refuse("an object: only plain data can be saved, so copy its fields")
        }
        mlua::Value::Table(table) => convert_table(table, depth + 1, bytes),
        other => refuse(&format!("a {}: only plain data can be saved", other.type_name())),
    }
}

fn convert_table(table: &Table, depth: usize, bytes: &mut usize) -> Result<Value> {
    let mut pairs = Vec::new();
    table.for_each(|key: mlua::Value, value: mlua::Value| {
        pairs.push((convert(&key, depth, bytes)?, convert(&value, depth, bytes)?));
        Ok(())
    })?;
    if pairs.iter().all(|(key, _)| key.as_str().is_some_and(|key| key != PAIRS)) {
        let field = |(key, value): (Value, Value)| Some((key.as_str()?.to_owned(), value));
        return Ok(Value::Object(pairs.into_iter().filter_map(field).collect()));
    }
    pairs.sort_by_cached_key(|(key, _)| (key.as_i64(), key.to_string()));
    if pairs.iter().zip(1..).all(|((key, _), index)| key.as_i64() == Some(index)) {
        return Ok(pairs.into_iter().map(|(_, value)| value).collect());
    }
    Ok(json!({ PAIRS: pairs }))
}

pub fn to_lua(lua: &Lua, value: &Value) -> Result<mlua::Value> {
    Ok(match value {
        Value::Null => mlua::Value::Nil,
        Value::Bool(truth) => mlua::Value::Boolean(*truth),
        Value::Number(number) => number.as_f64().map_or(mlua::Value::Nil, mlua::Value::Number),
        Value::String(text) => mlua::Value::String(lua.create_string(text)?),
        Value::Array(items) => {
            let table = lua.create_table()?;
            for (item, index) in items.iter().zip(1..) {
                table.raw_set(index, to_lua(lua, item)?)?;
            }
            mlua::Value::Table(table)
        }
        Value::Object(fields) => mlua::Value::Table(object_to_lua(lua, fields)?),
    })
}

fn object_to_lua(lua: &Lua, fields: &Map<String, Value>) -> Result<Table> {
    let table = lua.create_table()?;
    if let Some(Value::Array(pairs)) = fields.get(PAIRS) {
        for pair in pairs.iter().filter(|pair| !pair[0].is_null()) {
            table.raw_set(to_lua(lua, &pair[0])?, to_lua(lua, &pair[1])?)?;
        }
    } else {
        for (key, value) in fields {
            table.raw_set(key.as_str(), to_lua(lua, value)?)?;
        }
    }
    Ok(table)
}
