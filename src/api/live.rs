use mlua::{Error, FromLua, Function, Lua, Result, Value};
use serde::{Deserialize, Serialize};

use super::args::{Callback, Flag, List, Name, Num};
use super::time::Tick;
use super::{Checkpoint, Library};
use crate::{limits, storage};

const CELLS_IN_AN_ACTION: usize = 1024;
const CELLS_IN_WORDS: usize = 2;

/// What the player did to leave rest.
#[derive(Clone, Serialize, Deserialize)]
pub struct Action {
    #[serde(rename = "action")]
    pub name: String,
    pub cells: Vec<[f32; 2]>,
    /// Plain data, which only the scripts understand.
    #[serde(default, skip_serializing_if = "serde_json::Value::is_null")]
    pub details: serde_json::Value,
}

impl Action {
    fn new(name: String, list: List, details: &Value) -> Result<Self> {
        Ok(Self { name, cells: cells(list)?, details: storage::from_lua(details)? })
    }

    /// Such as `swap 3,4 4,4`.
    pub fn words(&self) -> String {
        let cells = self.cells.iter().take(CELLS_IN_WORDS).map(|[x, y]| format!(" {x},{y}"));
        let more = if self.cells.len() > CELLS_IN_WORDS { " ..." } else { "" };
        format!("{:.24}{}{more}", self.name, cells.collect::<String>())
    }
}

/// Reads a list of what `live.beginMove` takes.
impl FromLua for Action {
    fn from_lua(value: Value, lua: &Lua) -> Result<Self> {
        let List(parts) = List::from_lua(value, lua)?;
        Self::new(parts.raw_get::<Name>(1)?.0, parts.raw_get(2)?, &parts.raw_get(3)?)
    }
}

pub enum MoveEvent {
    /// `ticks` are the frames before it that had not been taken.
    Began {
        before: Option<Box<Checkpoint>>,
        action: Action,
        ticks: Vec<Tick>,
    },
    Ended {
        refused: bool,
    },
    Forget,
}

impl MoveEvent {
    pub fn ends_a_move(&self) -> bool {
        matches!(self, Self::Ended { refused: false })
    }

    pub fn refuses_a_move(&self) -> bool {
        matches!(self, Self::Ended { refused: true })
    }
}

/// Collects what the scripts say about moves, for the session to pick up.
#[derive(Default)]
pub struct Recorder {
    pub is_on: bool,
    /// Takes a checkpoint before each move, where those are wanted.
    pub capture: Option<Function>,
    pub in_move: bool,
    pub events: Vec<MoveEvent>,
    /// The frames since the last of the events that began a move.
    pub ticks: Vec<Tick>,
}

impl Recorder {
    fn note(&mut self, tick: Tick) {
        if self.is_on && tick.is_possible() && self.ticks.len() < limits::REPLAY_FRAMES {
            self.ticks.push(tick);
        }
    }
}

fn cells(List(list): List) -> Result<Vec<[f32; 2]>> {
    if list.raw_len() > CELLS_IN_AN_ACTION {
        return Err(Error::runtime(format!(
            "an action may have at most {CELLS_IN_AN_ACTION} cells"
        )));
    }
    let cell = |index| {
        let List(cell) = list.raw_get(index)?;
        Ok([cell.raw_get::<Num>(1)?.0, cell.raw_get::<Num>(2)?.0])
    };
    (1..=list.raw_len()).map(cell).collect()
}

pub fn register(live: &Library) -> Result<()> {
    live.add("beginMove", |host, (Name(name), list, details): (Name, List, Value)| {
        let capture = match &*host.recorder.borrow() {
            Recorder { is_on: true, in_move: false, capture, .. } => capture.clone(),
            _ => return Ok(()),
        };
        let action = Action::new(name, list, &details)?;
        host.recorder.borrow_mut().in_move = true;
        let before = capture.map(|capture| capture.call::<Checkpoint>(())).transpose()?;
        let before = before.map(|before| Box::new(before.with_storage_of(host)));
        let mut recorder = host.recorder.borrow_mut();
        let ticks = std::mem::take(&mut recorder.ticks);
        recorder.events.push(MoveEvent::Began { before, action, ticks });
        Ok(())
    })?;
    live.add("__timerTime", |host, dt: f64| {
        let is_unfocused = !host.devices.window.get().focused;
        host.recorder.borrow_mut().note(Tick { timers: Some(dt), play: None, is_unfocused });
        Ok(dt)
    })?;
    live.add("__playTime", |host, dt: f64| {
        let (mut recorder, window) = (host.recorder.borrow_mut(), host.devices.window.get());
        let dt = if window.is_aside && !recorder.in_move { 0.0 } else { dt };
        let begun = recorder.ticks.pop_if(|last| last.play.is_none()).unwrap_or_default();
        recorder.note(Tick { play: Some(dt), is_unfocused: !window.focused, ..begun });
        Ok(dt)
    })?;
    live.add("endMove", |host, refused: Option<Flag>| {
        let mut recorder = host.recorder.borrow_mut();
        if std::mem::take(&mut recorder.in_move) {
            recorder.events.push(MoveEvent::Ended { refused: refused.is_some_and(|flag| flag.0) });
        }
        Ok(())
    })?;
    live.add_with_lua("__apart", |lua, host, (Callback(work), Callback(tidy_up))| {
        host.watch.ensure_native_stack()?;
        let outcome = host.apart(|| host.stacks.call::<()>(lua, work, ()));
        outcome.and(tidy_up.call::<()>(()))
    })?;
    live.add("forgetMoves", |host, ()| {
        let mut recorder = host.recorder.borrow_mut();
        if recorder.is_on {
            // A move in the next game must not vouch for what an edit did to this one.
            if !recorder.events.iter().any(MoveEvent::ends_a_move) {
                host.devices.storage.borrow_mut().drop_held_progress();
            }
            (recorder.in_move, recorder.ticks) = (false, Vec::new());
            recorder.events.push(MoveEvent::Forget);
        }
        Ok(())
    })
}
