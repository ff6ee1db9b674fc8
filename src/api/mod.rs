//! What Lua sees: one file for each global table. scripts/types/ is the reference for modders.

mod args;
pub mod audio;
mod bot;
pub mod canvas;
mod checkpoint;
pub mod console;
pub mod forecast;
pub mod gamepad;
mod graphics;
mod host;
pub mod images;
pub mod input;
pub mod live;
mod mods;
pub mod random;
mod socket;
pub mod speaker;
pub mod stacks;
pub mod storage;
pub mod text;
pub mod time;
pub mod timer;
pub mod translating;
mod window;

use std::rc::Rc;

use mlua::{FromLuaMulti, IntoLuaMulti, Lua, Result, Table};

pub use checkpoint::{Checkpoint, Outcome, StartOptions};
pub use host::{Devices, Host, Purpose, WindowState};

pub fn register(lua: &Lua, host: &Rc<Host>) -> Result<()> {
    let global = |name: &str| {
        let table =
            lua.globals().get::<Option<Table>>(name)?.map_or_else(|| lua.create_table(), Ok)?;
        lua.globals().set(name, &table)?;
        Ok::<_, mlua::Error>(Library { lua, host, table })
    };
    audio::register(&global("audio")?)?;
    bot::register(&global("__bot")?)?;
    graphics::register(&global("graphics")?)?;
    input::register(&global("input")?)?;
    live::register(&global("live")?)?;
    mods::register(&global("__mods")?)?;
    random::register(&global("math")?)?;
    storage::register(&global("storage")?)?;
    timer::register(&global("Timer")?)?;
    lua.globals().set("tr", translating::new_tr(lua, host, None)?)?;
    window::register(&global("window")?)
}

/// A table of host functions that is being filled.
pub struct Library<'a> {
    pub lua: &'a Lua,
    pub host: &'a Rc<Host>,
    pub table: Table,
}

impl Library<'_> {
    pub fn add<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &str,
        function: impl Fn(&Rc<Host>, A) -> Result<R> + 'static,
    ) -> Result<()> {
        self.add_with_lua(name, move |_, host, args| function(host, args))
    }

    pub fn add_with_lua<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &str,
        function: impl Fn(&Lua, &Rc<Host>, A) -> Result<R> + 'static,
    ) -> Result<()> {
        let host = self.host.clone();
        self.table.set(name, self.lua.create_function(move |lua, args| function(lua, &host, args))?)
    }
}
