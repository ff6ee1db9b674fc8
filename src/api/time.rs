//! The time that a game is given, frame by frame, so that a replay can give it the same.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::limits;

/// The window counts time in these parts of a second, so a frame is a short number, and sums are exact.
pub const UNITS_IN_A_SECOND: f64 = 1024.0;

const LONGEST_TICK: f64 = 1000.0;

/// One frame: the seconds for `Timer.update`, and then for `play:update`, if each was called.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Tick {
    pub timers: Option<f64>,
    pub play: Option<f64>,
    pub is_unfocused: bool,
}

impl Tick {
    pub fn of(seconds: f64) -> Self {
        Self { timers: Some(seconds), play: Some(seconds), is_unfocused: false }
    }

    pub fn is_possible(&self) -> bool {
        self.timers.iter().chain(&self.play).all(|seconds| (0.0..=LONGEST_TICK).contains(seconds))
    }

    fn parse(text: &str) -> Option<Self> {
        let numbers = text.strip_suffix('~').unwrap_or(text);
        let (timers, play) = numbers.split_once('/').unwrap_or((numbers, numbers));
        let [timers, play] = [timers, play].map(|units| {
            let seconds = || units.parse().map(|units: f64| units / UNITS_IN_A_SECOND);
            (!units.is_empty()).then(seconds).transpose().ok()
        });
        Some(Self { timers: timers?, play: play?, is_unfocused: numbers != text })
            .filter(Self::is_possible)
    }
}

impl fmt::Display for Tick {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [timers, play] = [self.timers, self.play].map(|seconds| {
            seconds.map_or(String::new(), |it| (it * UNITS_IN_A_SECOND).to_string())
        });
        let mark = if self.is_unfocused { "~" } else { "" };
        match timers == play {
            true => write!(out, "{timers}{mark}"),
            false => write!(out, "{timers}/{play}{mark}"),
        }
    }
}

/// Frames in a row, as runs of equal ones. As text it is like `17*3 16 17/0`: see docs/replays.md.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Time {
    /// Each with the number of frames up to its end.
    runs: Arc<Vec<(Tick, usize)>>,
}

impl Time {
    pub fn frames(&self) -> usize {
        self.runs.last().map_or(0, |(_, end)| *end)
    }

    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    pub fn size(&self) -> usize {
        size_of_val(&self.runs[..])
    }

    pub fn frame(&self, number: usize) -> Option<Tick> {
        self.runs.get(self.runs.partition_point(|(_, end)| *end <= number)).map(|(tick, _)| *tick)
    }

    /// Past the limit, no more is noted.
    pub fn add(&mut self, tick: Tick, count: usize) {
        let end = self.frames().saturating_add(count);
        match Arc::make_mut(&mut self.runs) {
            _ if end > limits::REPLAY_FRAMES => {}
            runs if runs.last().is_some_and(|(last, _)| *last == tick) => {
                runs.last_mut().into_iter().for_each(|run| run.1 = end)
            }
            runs => runs.push((tick, end)),
        }
    }

    fn runs(&self) -> impl Iterator<Item = (Tick, usize)> {
        let starts = [0].into_iter().chain(self.runs.iter().map(|(_, end)| *end));
        self.runs.iter().zip(starts).map(|((tick, end), start)| (*tick, end - start))
    }

    pub fn followed_by(mut self, later: &Self) -> Self {
        later.runs().for_each(|(tick, count)| self.add(tick, count));
        self
    }
}

impl Extend<Tick> for Time {
    fn extend<T: IntoIterator<Item = Tick>>(&mut self, ticks: T) {
        ticks.into_iter().for_each(|tick| self.add(tick, 1));
    }
}

impl From<Time> for String {
    fn from(time: Time) -> Self {
        let words = time.runs().map(|(tick, count)| match count {
            1 => tick.to_string(),
            _ => format!("{tick}*{count}"),
        });
        words.collect::<Vec<_>>().join(" ")
    }
}

impl TryFrom<String> for Time {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut time = Self::default();
        for word in text.split_whitespace() {
            let (tick, count) = word.split_once('*').unwrap_or((word, "1"));
            let room = 1..=limits::REPLAY_FRAMES - time.frames();
            let run = Tick::parse(tick).zip(count.parse().ok().filter(|it| room.contains(it)));
            let (tick, count) =
                run.ok_or_else(|| format!("'{word:.40}' is no time that a game can take"))?;
            time.add(tick, count);
        }
        Ok(time)
    }
}
