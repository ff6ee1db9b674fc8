//! Argument types that refuse what mlua would coerce, and say what they wanted.

use std::ops::RangeInclusive;

use ggez::glam::{Affine2, Vec2};
use mlua::{Error, FromLua, Function, Lua, Result, Table, Value};

use crate::limits;

pub fn expected(wanted: &str, got: &Value) -> Error {
    let got = match got {
        Value::Integer(number) => number.to_string(),
        Value::Number(number) if number.abs() < 1e15 => number.to_string(),
        Value::Number(number) => format!("{number:e}"),
        Value::String(text) => format!("'{:.40}'", text.to_string_lossy()),
        Value::Nil => "nil".to_owned(),
        other => format!("a {}", other.type_name()),
    };
    Error::runtime(format!("expected {wanted}, got {got}"))
}

pub fn as_number(value: &Value) -> Option<f64> {
    match value {
        Value::Integer(number) => Some(*number as f64),
        Value::Number(number) => Some(*number),
        _ => None,
    }
}

pub fn number_in(range: RangeInclusive<f64>, value: &Value) -> Result<f64> {
    as_number(value).filter(|number| range.contains(number)).ok_or_else(|| {
        expected(&format!("a number from {} to {}", range.start(), range.end()), value)
    })
}

pub fn whole_number_in(range: RangeInclusive<f64>, value: &Value) -> Result<f64> {
    let number = number_in(range, value)?;
    if number.fract() == 0.0 { Ok(number) } else { Err(expected("a whole number", value)) }
}

/// Picks by name, and lists the choices if the name is not one of them.
pub fn choice<T: Copy>(choices: &[(&str, T)], value: &Value) -> Result<T> {
    let name = value.as_string().map(|name| name.as_bytes());
    let found = choices.iter().find(|(choice, _)| name.as_deref() == Some(choice.as_bytes()));
    found.map(|(_, meaning)| *meaning).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|(name, _)| format!("'{name}'")).collect();
        expected(&format!("one of {}", names.join(", ")), value)
    })
}

/// Declares an argument type by how it is read from a Lua value.
macro_rules! argument {
    ($(#[$doc:meta])* $name:ident($inner:ty) = |$value:ident| $read:expr) => {
        $(#[$doc])*
        pub struct $name(pub $inner);

        impl mlua::FromLua for $name {
            fn from_lua($value: mlua::Value, _: &mlua::Lua) -> mlua::Result<Self> {
                let inner: mlua::Result<$inner> = $read;
                inner.map(Self)
            }
        }
    };
}
pub(super) use argument;

argument! {
    /// A coordinate, a size, an angle or the like.
    Num(f32) = |value| number_in(-limits::MAGNITUDE..=limits::MAGNITUDE, &value).map(|number| number as f32)
}

argument! {
    Length(f64) = |value| number_in(0.0..=limits::MAGNITUDE, &value)
}

argument! {
    Seconds(f64) = |value| number_in(0.0..=limits::MAGNITUDE, &value)
}

argument! {
    Flag(bool) = |value| value.as_boolean().ok_or_else(|| expected("true or false", &value))
}

argument! {
    Callback(Function) = |value| value.as_function().cloned().ok_or_else(|| expected("a function", &value))
}

argument! {
    List(Table) = |value| value.as_table().cloned().ok_or_else(|| expected("a table", &value))
}

argument! {
    /// A string of valid UTF-8.
    Name(String) = |value| match &value {
        Value::String(text) if text.as_bytes().len() > limits::TEXT_BYTES => {
            Err(Error::runtime(format!("the text is over the limit of {} bytes", limits::TEXT_BYTES)))
        }
        Value::String(text) => match text.to_str() {
            Ok(text) => Ok(text.to_owned()),
            Err(_) => Err(Error::runtime("the text is not valid UTF-8")),
        },
        _ => Err(expected("a string", &value)),
    }
}

/// A string, or a number as Lua would print it.
pub struct Text(pub String);

impl FromLua for Text {
    fn from_lua(value: Value, lua: &Lua) -> Result<Self> {
        let text = lua.coerce_string(value.clone())?.map_or(value, Value::String);
        Ok(Self(Name::from_lua(text, lua)?.0))
    }
}

/// The x, y, angle, scale, origin and shear with which LÖVE draws an image or text.
pub fn placement(numbers: [Option<Num>; 9]) -> Affine2 {
    let [x, y, angle, across, down, origin_x, origin_y, shear_x, shear_y] = numbers;
    let pair = |x, y| Vec2::new(or(x, 0.0), or(y, 0.0));
    let (across, shear) = (or(across, 1.0), pair(shear_x, shear_y));
    let scale = Vec2::new(across, or(down, across));
    Affine2::from_scale_angle_translation(scale, or(angle, 0.0), pair(x, y))
        * Affine2::from_cols(Vec2::new(1.0, shear.y), Vec2::new(shear.x, 1.0), Vec2::ZERO)
        * Affine2::from_translation(-pair(origin_x, origin_y))
}

/// A last argument that is a word. Anything else there is a stray value, such as the count that
/// `gsub` also returns.
pub fn word<T: Copy>(choices: &[(&str, T)], value: &Value) -> Result<Option<T>> {
    value.is_string().then(|| choice(choices, value)).transpose()
}

/// The value of an optional number.
pub fn or(number: Option<Num>, default: f32) -> f32 {
    number.map_or(default, |number| number.0)
}

pub fn vector(x: Num, y: Num) -> Vec2 {
    Vec2::new(x.0, y.0)
}

/// A copy of a host object. `wanted` says where one comes from.
pub fn object<T: Clone + 'static>(wanted: &str, value: &Value) -> Result<T> {
    let object = value.as_userdata().and_then(|data| data.borrow::<T>().ok());
    object.map(|object| T::clone(&object)).ok_or_else(|| expected(wanted, value))
}
