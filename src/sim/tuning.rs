//! The results of `tune`. The scripts work them out, as they do for the editor.

use std::io::{self, Write};

use mlua::LuaSerdeExt;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::report::{bar, percent};
use super::summary::interval;
use super::{Bot, MEASURE, Scenario};
use crate::runtime::{Fault, Vm};
use crate::storage;

/// One level's figures. Its fields are the output of `tune --json`.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Tuning {
    level: u32,
    name: String,
    title: String,
    bot: String,
    games: usize,
    target: f64,
    /// These two are None if no game was won.
    moves: Option<usize>,
    stars: Option<[i64; 2]>,
    win_rate: f64,
    win_rate_interval: [f64; 2],
    /// The level's own limit.
    current_moves: Option<usize>,
    /// Its clock, which stays in force.
    seconds: Option<f64>,
    /// The first is for a limit of one move.
    win_rate_by_moves: Vec<f64>,
    /// If a rule or the bot heeds the moves that are left, only the rates for these limits are exact.
    played_limits: Option<Vec<usize>>,
    /// One more of those that the figures need.
    #[serde(skip_serializing)]
    pub limit_to_play: Option<u32>,
}

impl Tuning {
    /// `played` has the `moves` and the `games` of each limit that has been played for real.
    pub fn of(
        vm: &Vm,
        scenario: &Scenario,
        bot: &Bot,
        games: &[Value],
        played: &[Value],
        target: f64,
    ) -> Result<Self, Fault> {
        let (count, to_lua) =
            (games.len(), |list: &[Value]| vm.guard(|lua| storage::to_lua(lua, &list.into())));
        let Scenario { mode, level, max_moves, .. } = scenario;
        let args = (&**mode, *level, *max_moves, to_lua(games)?, target, to_lua(played)?);
        let advice: mlua::Value = vm.call(MEASURE, "advise", args)?;
        let advice: Self = vm.guard(|lua| lua.from_value(advice))?;
        let win_rate_interval = interval(advice.win_rate, count as f64);
        Ok(Self { bot: bot.name().to_owned(), games: count, target, win_rate_interval, ..advice })
    }

    /// Says so if even the most moves leave the target out of reach.
    fn shortfall(&self) -> Option<String> {
        let (rate, most) = (*self.win_rate_by_moves.last()?, self.win_rate_by_moves.len());
        (rate < self.target)
            .then(|| format!("even in {most} moves the bot wins {:.0}%", rate * 100.0))
    }

    /// With a ~ in front if it is an estimate.
    fn rate_at(&self, limit: usize) -> String {
        let is_exact = self.played_limits.as_ref().is_none_or(|played| played.contains(&limit));
        let rate = self.win_rate_by_moves.get(limit.wrapping_sub(1));
        rate.map_or("-".to_owned(), |rate| {
            format!("{}{:.0}%", if is_exact { "" } else { "~" }, rate * 100.0)
        })
    }

    /// The limits worth a row. The long tails say little, so they are cut where they pass no marked one.
    fn rows(&self) -> [usize; 2] {
        let rates = &self.win_rate_by_moves;
        let top = rates.last().copied().unwrap_or_default();
        let reaching =
            |share: f64| 1 + rates.iter().take_while(|rate| **rate < top * share).count();
        let marked = [self.moves, self.current_moves, Some(reaching(0.01)), Some(reaching(0.98))];
        let marked = marked.into_iter().flatten();
        [marked.clone().min().unwrap_or(1), marked.max().unwrap_or(1).min(rates.len())]
    }

    fn write_curve(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { level, title, games, win_rate_by_moves: rates, .. } = self;
        writeln!(out, "Level {level}, {title}: {games} games\n")?;
        let Some((moves, [two, three])) = self.moves.zip(self.stars) else {
            return writeln!(out, "  No game was won in {} moves.", rates.len());
        };
        let [first, last] = self.rows();
        writeln!(out, "  Moves  Wins")?;
        for limit in first..=last {
            let now = if Some(limit) == self.current_moves { "  now" } else { "" };
            let wanted = if limit == moves { "  target" } else { "" };
            let row = format!(
                "{limit:>7}{:>6}  {}{now}{wanted}",
                self.rate_at(limit),
                bar(rates[limit - 1])
            );
            writeln!(out, "{}", row.trim_end())?;
        }
        let (target, rate) = (self.target * 100.0, percent(self.win_rate, self.win_rate_interval));
        writeln!(out, "\nFor a target of {target:.0}%, these give {rate}:\n")?;
        writeln!(out, "  moves = {moves},\n  stars = {{ {two}, {three} }},")?;
        if let Some(seconds) = self.seconds {
            writeln!(out, "\nThe level's clock of {seconds} s was running too.")?;
        }
        let advice = "A level with more `moves` is played further.";
        self.shortfall()
            .map_or(Ok(()), |why| writeln!(out, "\nThat is short of the target: {why}. {advice}"))
    }

    fn write_row(&self, out: &mut impl Write) -> io::Result<()> {
        let stars = self.stars.map_or("-".to_owned(), |[two, three]| format!("{two}, {three}"));
        let step = |rate: &f64| SPARKS[(rate * (SPARKS.len() - 1) as f64).round() as usize];
        let rates = self.win_rate_by_moves.iter().skip(SPARK_STEP - 1).step_by(SPARK_STEP);
        writeln!(
            out,
            "{:>3} {:<20.20}{:>4}{:>7}{:>16}{stars:>16}  {}{}",
            self.level,
            self.title,
            or_none(self.current_moves),
            or_none(self.moves),
            percent(self.win_rate, self.win_rate_interval),
            rates.take(SPARK_COUNT).map(step).collect::<String>(),
            self.shortfall().map(|why| format!("  {why}")).unwrap_or_default()
        )
    }
}

const SPARKS: [char; 9] = ['.', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const SPARK_STEP: usize = 2;
const SPARK_COUNT: usize = 25;

/// One level in detail, or a line for each of several.
pub fn write_tunings(out: &mut impl Write, tunings: &[&Tuning]) -> io::Result<()> {
    if let [tuning] = tunings {
        return tuning.write_curve(out).and_then(|()| write_caveat(out, [*tuning]));
    }
    let (rate, most) = ("Win rate (95%)", SPARK_STEP * SPARK_COUNT);
    let curve = format!("Wins in {SPARK_STEP} to {most} moves");
    writeln!(out, "{:<24} Now  Moves{rate:>16}{:>16}  {curve}", "Level", "Stars")?;
    tunings.iter().try_for_each(|tuning| tuning.write_row(out))?;
    write_caveat(out, tunings.iter().copied())
}

/// A column for each bot. Each level has a row, and one level also a row for each limit.
pub fn write_tunings_by_bot(out: &mut impl Write, levels: &[Vec<Tuning>]) -> io::Result<()> {
    let mut write_row = |label: &str, bots: &[Tuning], cell: &dyn Fn(&Tuning) -> String| {
        write!(out, "{label:<29}")?;
        bots.iter().try_for_each(|tuning| write!(out, " {:>16}", cell(tuning)))?;
        writeln!(out)
    };
    let heading = format!("Wins  To {:.0}%", levels[0][0].target * 100.0);
    write_row("", &levels[0], &|tuning| tuning.bot.clone())?;
    write_row(&format!("{:<25} Now", "Level"), &levels[0], &|_| heading.clone())?;
    for bots in levels {
        let Tuning { level, title, current_moves, .. } = &bots[0];
        let label = format!("{level:>3} {title:<20.20}{:>5}", or_none(*current_moves));
        write_row(&label, bots, &|tuning| {
            let now = tuning.rate_at(current_moves.unwrap_or(tuning.win_rate_by_moves.len()));
            let moves = tuning.moves.filter(|_| tuning.shortfall().is_none());
            format!("{now}{:>8}", or_none(moves))
        })?;
    }
    if let [bots] = levels {
        let ends = bots.iter().flat_map(Tuning::rows);
        write_row(&format!("\n{:>29}", "Wins in so many moves"), bots, &|tuning| {
            tuning.bot.clone()
        })?;
        for limit in ends.clone().min().unwrap_or(1)..=ends.max().unwrap_or(1) {
            write_row(&format!("{limit:>29}"), bots, &|tuning| tuning.rate_at(limit))?;
        }
    }
    write_caveat(out, levels.iter().flatten())
}

fn write_caveat<'a>(
    out: &mut impl Write,
    all: impl IntoIterator<Item = &'a Tuning>,
) -> io::Result<()> {
    match all.into_iter().any(|tuning| tuning.played_limits.is_some()) {
        true => writeln!(
            out,
            "\nA rule or a bot heeds the moves that are left. So the level's own limit and those near the target\nwere played for real, and the rest of its curve (~) is an estimate."
        ),
        false => Ok(()),
    }
}

fn or_none(moves: Option<usize>) -> String {
    moves.map_or("-".to_owned(), |moves| moves.to_string())
}
