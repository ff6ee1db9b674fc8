use mlua::Result;

use super::args::Flag;
use super::{Library, WindowState};

pub fn register(window: &Library) -> Result<()> {
    window.add("getSize", |host, ()| Ok(<(f32, f32)>::from(host.devices.window.get().size)))?;
    window.add("hasFocus", |host, ()| Ok(host.devices.window.get().focused))?;
    window.add("setFullscreen", |host, Flag(fullscreen): Flag| {
        host.devices.window.update(|window| WindowState { fullscreen, ..window });
        Ok(())
    })?;
    window.add("close", |host, ()| {
        host.devices.window.update(|window| WindowState { closing: true, ..window });
        Ok(())
    })
}
