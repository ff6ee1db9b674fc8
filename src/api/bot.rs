//! The bot that plays in the background while a level is edited.

use mlua::{Result, Value};

use super::Library;
use super::args::{List, argument, choice, whole_number_in};
use super::forecast::{SHIPPED_BOTS, Series};
use crate::{limits, storage};

argument!(
    Count(usize) =
        |value| whole_number_in(0.0..=limits::MAGNITUDE, &value).map(|count| count as usize)
);

argument!(BotName(&'static str) = |value| choice(&SHIPPED_BOTS.map(|name| (name, name)), &value));

pub fn register(bot: &Library) -> Result<()> {
    bot.add("play", |host, (level, name): (Option<List>, Option<BotName>)| {
        let level = level.map(|List(level)| storage::from_lua(&Value::Table(level))).transpose()?;
        host.devices.forecasts.borrow_mut().entry(name.map(|it| it.0)).or_default().ask(level);
        Ok(())
    })?;
    bot.add_with_lua(
        "games",
        |lua, host, (Count(known), Count(most), name): (_, _, Option<BotName>)| {
            let forecasts = host.devices.forecasts.borrow();
            let series =
                forecasts.get(&name.map(|it| it.0)).and_then(|it| it.series_under(&host.sources));
            let games = series.map(|series| series.games(known, most)).unwrap_or_default();
            let problem = series.and_then(Series::problem);
            Ok((storage::to_lua(lua, &games.into())?, problem))
        },
    )
}
