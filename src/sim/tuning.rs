//! The results of `tune`. The scripts work them out, as they do for the editor.

use std::io::{self, Write};

use mlua::LuaSerdeExt;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::report::{bar, percent};
use super::summary::interval;
use super::{MEASURE, Scenario};
use crate::runtime::{Fault, Vm};
use crate::storage;

/// One level's figures. Its fields are the output of `tune --json`.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Tuning {
    level: u32,
    name: String,
    title: String,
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
}

impl Tuning {
    pub fn of(vm: &Vm, scenario: &Scenario, games: Vec<Value>, target: f64) -> Result<Self, Fault> {
        let count = games.len();
        let games = vm.guard(|lua| storage::to_lua(lua, &games.into()))?;
        let args = (&*scenario.mode, scenario.level, scenario.max_moves, games, target);
        let advice: mlua::Value = vm.call(MEASURE, "advise", args)?;
        let advice: Self = vm.guard(|lua| lua.from_value(advice))?;
        let win_rate_interval = interval(advice.win_rate, count as f64);
        Ok(Self { games: count, target, win_rate_interval, ..advice })
    }

    /// Says so if even the most moves leave the target out of reach.
    fn shortfall(&self) -> Option<String> {
        let (rate, most) = (*self.win_rate_by_moves.last()?, self.win_rate_by_moves.len());
        (rate < self.target)
            .then(|| format!("even in {most} moves the bot wins {:.0}%", rate * 100.0))
    }

    fn write_curve(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { level, title, games, win_rate_by_moves: rates, .. } = self;
        writeln!(out, "Level {level}, {title}: {games} games\n")?;
        let Some((moves, [two, three])) = self.moves.zip(self.stars) else {
            return writeln!(out, "  No game was won in {} moves.", rates.len());
        };
        // The long tails say little, so they are cut where they pass no marked row.
        let top = rates.last().copied().unwrap_or_default();
        let reaching =
            |share: f64| 1 + rates.iter().take_while(|rate| **rate < top * share).count();
        let marked = [Some(moves), self.current_moves, Some(reaching(0.01)), Some(reaching(0.98))];
        let marked = marked.into_iter().flatten();
        let rows = marked.clone().min().unwrap_or(1)..=marked.max().unwrap_or(1);
        writeln!(out, "  Moves  Wins")?;
        for (limit, rate) in (1..).zip(rates).filter(|(limit, _)| rows.contains(limit)) {
            let now = if Some(limit) == self.current_moves { "  now" } else { "" };
            let wanted = if limit == moves { "  target" } else { "" };
            let row = format!("{limit:>7}{:>5.0}%  {}{now}{wanted}", rate * 100.0, bar(*rate));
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
        let or_none =
            |moves: Option<usize>| moves.map_or("-".to_owned(), |moves| moves.to_string());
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
pub fn write_tunings(out: &mut impl Write, tunings: &[Tuning]) -> io::Result<()> {
    if let [tuning] = tunings {
        return tuning.write_curve(out);
    }
    let (rate, most) = ("Win rate (95%)", SPARK_STEP * SPARK_COUNT);
    let curve = format!("Wins in {SPARK_STEP} to {most} moves");
    writeln!(out, "{:<24} Now  Moves{rate:>16}{:>16}  {curve}", "Level", "Stars")?;
    tunings.iter().try_for_each(|tuning| tuning.write_row(out))
}
