//! The checkpoints of one game: where it last rested, and where it was before each move.

use std::collections::VecDeque;

use crate::api::live::{Action, MoveEvent};
use crate::api::time::Time;
use crate::api::{Checkpoint, Outcome};
use crate::limits;
use crate::replay::{History, Played};
use crate::runtime::Game;

/// A place to carry on from: restore the checkpoint, and then make the action.
#[derive(Clone)]
pub struct Point {
    pub checkpoint: Checkpoint,
    pub action: Option<Action>,
}

/// What a rewind can take back.
#[derive(Clone, Copy, PartialEq)]
pub enum Undone {
    Move,
    /// The rules turned it down, so it changed nothing.
    RefusedMove,
    Restart,
    /// In the console.
    TypedLine,
}

/// What the game has done, as the timeline takes it in.
#[derive(PartialEq)]
pub enum Happened {
    Began,
    Moved,
    Refused,
    /// The player has left this game, so its moves are forgotten.
    Left,
}

#[derive(Clone)]
struct Step {
    before: Point,
    kind: Undone,
    /// The timeline's `made` and `time`, as they were before it.
    made: usize,
    time: Time,
    after: Option<Outcome>,
}

#[derive(Clone)]
pub struct Timeline {
    steps: VecDeque<Step>,
    /// The steps that were taken back, each with the rest and the time after it. The next is last.
    ahead: Vec<(Step, Point, Time)>,
    /// The last move has not yet been seen to end in a good frame.
    is_moving: bool,
    /// The last rest that is known to be good, and a move that waits to be made again from it.
    pub rest: Point,
    /// The moves of this game, and the frames since the last of them began.
    pub made: usize,
    pub time: Time,
}

impl Timeline {
    pub fn new(checkpoint: Checkpoint) -> Self {
        let (rest, time) = (Point { checkpoint, action: None }, Time::default());
        Self { steps: VecDeque::new(), ahead: Vec::new(), is_moving: false, rest, made: 0, time }
    }

    /// This timeline with a restart as its last step. Several restarts in a row are one.
    pub fn restarted_at(&self, start: Checkpoint) -> Self {
        let mut restarted = self.clone();
        restarted.drop_refused_move();
        if restarted.last_kind() != Some(Undone::Restart) {
            restarted.add(self.rest.clone(), Undone::Restart);
        }
        Self { steps: restarted.steps, ..Self::new(start) }
    }

    /// Adds a line in the console as a step. As with a move, the next good frame gives the rest after it.
    pub fn with_typed_line(mut self) -> Self {
        self.drop_refused_move();
        self.add(self.rest.clone(), Undone::TypedLine);
        Self { ahead: Vec::new(), is_moving: true, ..self }
    }

    /// Takes in what the game has done since the last call.
    pub fn follow(&mut self, game: &Game) -> Vec<Happened> {
        let happened =
            game.take_move_events().into_iter().map(|event| self.record(event)).collect();
        self.time.extend(game.take_ticks());
        happened
    }

    fn record(&mut self, event: MoveEvent) -> Happened {
        match event {
            MoveEvent::Began { before, action, ticks } => {
                let Some(checkpoint) = before.map(|it| *it) else { return Happened::Began };
                self.time.extend(ticks);
                self.end_move(&checkpoint);
                self.drop_refused_move();
                self.add(Point { checkpoint, action: Some(action) }, Undone::Move);
                (self.made, self.time, self.is_moving) = (self.made + 1, Time::default(), true);
                Happened::Began
            }
            MoveEvent::Ended { refused: true } => {
                if let Some(last) = self.steps.back_mut().filter(|last| last.kind == Undone::Move) {
                    (last.kind, self.made) = (Undone::RefusedMove, last.made);
                    self.time = last.time.clone().followed_by(&self.time);
                }
                Happened::Refused
            }
            MoveEvent::Ended { refused: false } => {
                self.ahead.clear();
                Happened::Moved
            }
            MoveEvent::Forget => {
                *self = Self::new(self.rest.checkpoint.clone());
                Happened::Left
            }
        }
    }

    fn add(&mut self, before: Point, kind: Undone) {
        let size = |step: &Step| step.before.checkpoint.size() + step.time.size();
        self.steps.push_back(Step {
            before,
            kind,
            made: self.made,
            time: self.time.clone(),
            after: None,
        });
        let mut bytes: usize = self.steps.iter().map(size).sum();
        while self.steps.len() > limits::REWIND_MOVES
            || bytes > limits::REWIND_BYTES && self.steps.len() > 1
        {
            bytes -= self.steps.pop_front().as_ref().map_or(0, size);
        }
    }

    /// The moves since the last restart. With `all`, also those that were taken back.
    pub fn history(&self, all: bool) -> History {
        let start =
            self.steps.iter().rposition(|step| step.kind == Undone::Restart).map_or(0, |at| at + 1);
        let ahead = if all && !self.is_busy() { &self.ahead[..] } else { &[] };
        let steps = self.steps.range(start..).chain(ahead.iter().rev().map(|(step, ..)| step));
        let (rest, time) = (self.rest.clone(), self.time.clone());
        let waiting = Step { before: rest, kind: Undone::Move, made: self.made, time, after: None };
        let is_a_move = |step: &&Step| step.kind == Undone::Move && step.before.action.is_some();
        let steps: Vec<_> = steps.chain([&waiting]).filter(is_a_move).collect();
        let last = ahead.first().map_or(&self.time, |(.., time)| time);
        let last = if self.rest.action.is_some() { &Time::default() } else { last };
        let mut times = steps.iter().map(|step| &step.time).chain([last]).cloned();
        let time = times.next().unwrap_or_default();
        let played = |(step, time): (&&Step, Time)| {
            let (before, action) = (step.before.checkpoint.clone(), step.before.action.clone()?);
            Some(Played { number: step.made + 1, before, action, after: step.after.clone(), time })
        };
        History {
            time,
            moves: steps.iter().zip(times).filter_map(played).collect(),
            now: self.rest.checkpoint.clone(),
        }
    }

    pub fn last_kind(&self) -> Option<Undone> {
        self.steps.back().map(|step| step.kind)
    }

    /// A refused move is kept for F6, to try under a new rule, but only until the next move.
    fn drop_refused_move(&mut self) {
        self.steps.pop_back_if(|last| last.kind == Undone::RefusedMove);
    }

    /// A move is in progress, or waits to be made again.
    pub fn is_busy(&self) -> bool {
        self.is_moving || self.rest.action.is_some()
    }

    pub fn is_moving(&self) -> bool {
        self.is_moving
    }

    fn end_move(&mut self, rest: &Checkpoint) {
        if let Some(last) = self.steps.back_mut().filter(|_| self.is_moving) {
            last.after = rest.outcome.clone();
        }
    }

    pub fn rest_at(&mut self, checkpoint: Checkpoint) {
        self.end_move(&checkpoint);
        (self.rest, self.is_moving) = (Point { checkpoint, action: None }, false);
    }

    /// Goes back to before the move in progress, if there is one, which then waits to be made again.
    pub fn abandon_move(&mut self) {
        if self.is_moving {
            self.take_back();
        }
    }

    fn take_back(&mut self) -> Option<Undone> {
        self.is_moving = false;
        let last = self.steps.pop_back()?;
        (self.rest, self.made, self.time) = (last.before, last.made, last.time);
        Some(last.kind)
    }

    /// Sets up the last move to be made again. None if there is none.
    pub fn redo(&mut self) -> Option<Undone> {
        if self.rest.action.is_some() {
            // It has not been seen to end, so it has no more counted than one that was refused.
            return Some(Undone::RefusedMove);
        }
        let kind =
            self.last_kind().filter(|it| matches!(it, Undone::Move | Undone::RefusedMove))?;
        if kind == Undone::Move {
            self.ahead.clear();
        }
        self.take_back()
    }

    /// The same as `step_back`, but a typed line that is undone is gone for good.
    pub fn undo(&mut self) -> Option<Undone> {
        let undone = self.step_back();
        self.ahead.pop_if(|(step, ..)| {
            undone == Some(Undone::TypedLine) && step.kind == Undone::TypedLine
        });
        undone
    }

    /// Goes back to before the last step. None if there is none.
    fn step_back(&mut self) -> Option<Undone> {
        self.is_moving &= self.last_kind() != Some(Undone::RefusedMove);
        self.drop_refused_move();
        match self.steps.back() {
            Some(last) if last.kind == Undone::Restart => self.ahead.clear(),
            Some(last) if !self.is_moving => {
                let rest = Point { action: None, ..self.rest.clone() };
                self.ahead.push((last.clone(), rest, self.time.clone()));
            }
            _ => {}
        }
        let undone = self.take_back();
        if undone != Some(Undone::Restart) {
            self.rest.action = None;
        }
        undone
    }

    /// Goes back or forward, to where so many moves have been made. None if it has not moved.
    pub fn go_to(&mut self, made: usize) -> Option<Undone> {
        let mut has_moved = false;
        while (self.made > made || self.is_moving) && self.step_back().is_some() {
            has_moved = true;
        }
        let made_after = |step: &Step| step.made + usize::from(step.kind == Undone::Move);
        while let Some((step, rest, time)) =
            self.ahead.pop_if(|(step, ..)| made_after(step) <= made)
        {
            self.drop_refused_move();
            (self.rest, self.made, self.time, has_moved) = (rest, made_after(&step), time, true);
            self.steps.push_back(step);
        }
        has_moved.then_some(Undone::Move)
    }
}
