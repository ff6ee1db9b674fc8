use std::rc::Rc;

use mlua::{FromLua, Lua, RegistryKey, Result, Value};
use simple_easing::*;

use crate::api::args::choice;

#[derive(Clone)]
pub enum Easing {
    /// Apart from the others because it keeps a Lua number's full precision.
    Linear,
    Named(Curve),
    Script(Rc<RegistryKey>),
}

type Curve = fn(f32) -> f32;

#[rustfmt::skip]
const CURVES: [(&str, Option<Curve>); 31] = [
    ("linear", None),
    ("inQuad", Some(quad_in)), ("outQuad", Some(quad_out)), ("inOutQuad", Some(quad_in_out)),
    ("inCubic", Some(cubic_in)), ("outCubic", Some(cubic_out)), ("inOutCubic", Some(cubic_in_out)),
    ("inQuart", Some(quart_in)), ("outQuart", Some(quart_out)), ("inOutQuart", Some(quart_in_out)),
    ("inQuint", Some(quint_in)), ("outQuint", Some(quint_out)), ("inOutQuint", Some(quint_in_out)),
    ("inSine", Some(sine_in)), ("outSine", Some(sine_out)), ("inOutSine", Some(sine_in_out)),
    ("inExpo", Some(expo_in)), ("outExpo", Some(expo_out)), ("inOutExpo", Some(expo_in_out)),
    ("inCirc", Some(circ_in)), ("outCirc", Some(circ_out)), ("inOutCirc", Some(circ_in_out)),
    ("inBack", Some(back_in)), ("outBack", Some(back_out)), ("inOutBack", Some(back_in_out)),
    ("inBounce", Some(bounce_in)), ("outBounce", Some(bounce_out)), ("inOutBounce", Some(bounce_in_out)),
    ("inElastic", Some(elastic_in)), ("outElastic", Some(elastic_out)), ("inOutElastic", Some(elastic_in_out)),
];

impl FromLua for Easing {
    fn from_lua(value: Value, lua: &Lua) -> Result<Self> {
        Ok(match value {
            Value::Function(curve) => Self::Script(Rc::new(lua.create_registry_value(curve)?)),
            name => choice(&CURVES, &name)?.map_or(Self::Linear, Self::Named),
        })
    }
}
