//! `tr`, and the list of languages.

use std::rc::Rc;

use mlua::{Error, FromLua, Function, IntoLua, Lua, MultiValue, Result, Table, Value, Variadic};

use super::args::{Name, Text, argument, as_number, expected};
use super::{Host, Library, Purpose};
use crate::language::{self, Speech};

argument!(Count(f64) = |value| as_number(&value).ok_or_else(|| expected("a number", &value)));

/// Puts values into a sentence.
struct Writer {
    speech: Speech,
    format: Function,
}

impl Writer {
    fn write(&self, lua: &Lua, text: &str, values: &[Value]) -> Result<Value> {
        if values.is_empty() {
            return text.into_lua(lua);
        }
        let write = |at: usize, form: &str| {
            let value = values.get(at).filter(|value| !value.is_nil());
            let value = value.ok_or_else(|| {
                Error::runtime(format!("there is no value for the %{form} in '{text:.60}'"))
            })?;
            match (as_number(value), form.ends_with(['s', 'q'])) {
                (Some(number), true) if form == "s" => Ok(self.speech.number(number)),
                (None, false) => Err(expected(&format!("a number for %{form}"), value)),
                _ => Ok(Text::from_lua(self.format.call((format!("%{form}"), value))?, lua)?.0),
            }
        };
        let mut room = crate::limits::TEXT_BYTES;
        let within_room = |at, form: &str| {
            let written: String = write(at, form)?;
            room = room.checked_sub(written.len()).ok_or(Error::runtime("the text is too long"))?;
            Ok::<_, Error>(written)
        };
        language::fill(text, within_room)?.into_lua(lua)
    }

    /// What no file could translate, such as a number, comes back as it is.
    fn translate(
        &self,
        lua: &Lua,
        context: &str,
        english: Value,
        values: &[Value],
    ) -> Result<Value> {
        let text = english.as_string().and_then(|text| text.to_str().ok());
        match text {
            Some(text) => {
                self.write(lua, self.speech.find((context, &text), None).unwrap_or(&text), values)
            }
            None if english.is_string() || as_number(&english).is_some() => Ok(english),
            None => Err(expected("some text to translate", &english)),
        }
    }
}

/// The `tr` of the game, or of the mod at this place.
pub fn new_tr(lua: &Lua, host: &Rc<Host>, of_mod: Option<usize>) -> Result<Table> {
    // What bots find and make is compared and saved, so it is the same in every language.
    let speech = (host.purpose != Purpose::Bot).then(|| host.sources.speech(of_mod));
    let format = lua.globals().get::<Table>("string")?.get("format")?;
    let writer = Rc::new(Writer { speech: speech.unwrap_or_default(), format });
    let (tr, meta) = (Library { lua, host, table: lua.create_table()? }, lua.create_table()?);
    let [plain, in_context, plural, number] = std::array::from_fn(|_| writer.clone());
    let call = move |lua: &Lua, (_, english, values): (Value, Value, Variadic<Value>)| {
        plain.translate(lua, "", english, &values)
    };
    meta.set("__call", lua.create_function(call)?)?;
    tr.table.set_metatable(Some(meta))?;
    tr.add_with_lua(
        "context",
        move |lua, _, (Name(context), english, values): (_, _, Variadic<Value>)| {
            in_context.translate(lua, &context, english, &values)
        },
    )?;
    tr.add_with_lua(
        "plural",
        move |lua, _, (Name(one), Name(many), Count(count), rest): (_, _, _, MultiValue)| {
            let english = if count.abs() == 1.0 { &one } else { &many };
            let values: Vec<_> = [Value::Number(count)].into_iter().chain(rest).collect();
            plural.write(
                lua,
                plural.speech.find(("", &one), Some(count)).unwrap_or(english),
                &values,
            )
        },
    )?;
    tr.add("number", move |_, Count(value)| Ok(number.speech.number(value)))?;
    tr.add("mark", |_, english: Value| Ok(english))?;
    tr.add_with_lua("__languages", |lua, host, ()| {
        lua.create_sequence_from(host.sources.languages())
    })?;
    tr.add("__nameOf", |host, Name(code)| {
        Ok(host.watch.off_the_clock(|| host.sources.name_of_language(&code)))
    })?;
    Ok(tr.table)
}
