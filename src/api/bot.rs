//! The bot that plays in the background while a level is edited.

use mlua::{Result, Value};

use super::Library;
use super::args::{List, argument, whole_number_in};
use crate::{limits, storage};

argument!(
    Count(usize) =
        |value| whole_number_in(0.0..=limits::MAGNITUDE, &value).map(|count| count as usize)
);

pub fn register(bot: &Library) -> Result<()> {
    bot.add("play", |host, level: Option<List>| {
        let level = level.map(|List(level)| storage::from_lua(&Value::Table(level))).transpose()?;
        host.devices.forecast.borrow_mut().ask(level);
        Ok(())
    })?;
    bot.add_with_lua("games", |lua, host, (Count(known), Count(most))| {
        let (games, problem) = host.devices.forecast.borrow().games(&host.sources, known, most);
        Ok((storage::to_lua(lua, &games.into())?, problem))
    })
}
