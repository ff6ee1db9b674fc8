//! The bot that plays in the background while a level is edited.

use mlua::{Result, Value};

use super::Library;
use super::args::{List, argument, whole_number_in};
use super::forecast::Series;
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
        let forecast = host.devices.forecast.borrow();
        let series = forecast.series_under(&host.sources);
        let games = series.map(|series| series.games(known, most)).unwrap_or_default();
        let problem = series.and_then(Series::problem);
        Ok((storage::to_lua(lua, &games.into())?, problem))
    })
}
