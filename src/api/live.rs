use mlua::{Error, FromLua, Function, Lua, Result, Value};

use super::args::{Callback, Flag, List, Name, Num};
use super::{Checkpoint, Library};
use crate::storage;

const CELLS_IN_AN_ACTION: usize = 1024;

/// What the player did to leave rest.
#[derive(Clone)]
pub struct Action {
    pub name: String,
    pub cells: Vec<[f32; 2]>,
    /// Plain data, which only the scripts understand.
    pub details: serde_json::Value,
}

impl Action {
    fn new(name: String, list: List, details: &Value) -> Result<Self> {
        Ok(Self { name, cells: cells(list)?, details: storage::from_lua(details)? })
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
    Began(Box<Checkpoint>, Action),
    Ended { refused: bool },
    Forget,
}

impl MoveEvent {
    pub fn ends_a_move(&self) -> bool {
        matches!(self, Self::Ended { refused: false })
    }
}

/// Collects what the scripts say about moves, for the session to pick up.
#[derive(Default)]
pub struct Recorder {
    /// Takes a checkpoint. None where nothing is recorded.
    pub capture: Option<Function>,
    pub in_move: bool,
    pub events: Vec<MoveEvent>,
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
        let capture = host.recorder.borrow().capture.clone();
        let Some(capture) = capture.filter(|_| !host.recorder.borrow().in_move) else {
            return Ok(());
        };
        let action = Action::new(name, list, &details)?;
        host.recorder.borrow_mut().in_move = true;
        let before = capture.call::<Checkpoint>(())?.with_storage_of(host);
        host.recorder.borrow_mut().events.push(MoveEvent::Began(Box::new(before), action));
        Ok(())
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
        let outcome = host.apart(|| host.call::<()>(lua, work, ()));
        outcome.and(tidy_up.call::<()>(()))
    })?;
    live.add("forgetMoves", |host, ()| {
        let mut recorder = host.recorder.borrow_mut();
        if recorder.capture.is_some() {
            // A move in the next game must not vouch for what an edit did to this one.
            if !recorder.events.iter().any(MoveEvent::ends_a_move) {
                host.devices.storage.borrow_mut().drop_held_progress();
            }
            recorder.in_move = false;
            recorder.events.push(MoveEvent::Forget);
        }
        Ok(())
    })
}
