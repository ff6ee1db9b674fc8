//! The checkpoints of one game: where it last rested, and where it was before each move.

use std::collections::VecDeque;

use crate::api::Checkpoint;
use crate::api::live::{Action, MoveEvent};
use crate::limits;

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
}

#[derive(Clone)]
struct Step {
    before: Point,
    kind: Undone,
}

#[derive(Clone)]
pub struct Timeline {
    steps: VecDeque<Step>,
    /// The last move has not yet been seen to end in a good frame.
    is_moving: bool,
    /// The last rest that is known to be good, and a move that waits to be made again from it.
    pub rest: Point,
}

impl Timeline {
    pub fn new(checkpoint: Checkpoint) -> Self {
        Self { steps: VecDeque::new(), is_moving: false, rest: Point { checkpoint, action: None } }
    }

    /// This timeline with a restart as its last step. Several restarts in a row are one.
    pub fn restarted_at(&self, start: Checkpoint) -> Self {
        let mut restarted = self.clone();
        restarted.drop_refused_move();
        if restarted.last_kind() != Some(Undone::Restart) {
            restarted.add(Step { before: self.rest.clone(), kind: Undone::Restart });
        }
        restarted.rest_at(start);
        restarted
    }

    pub fn record(&mut self, event: MoveEvent) {
        match event {
            MoveEvent::Began(checkpoint, action) => {
                self.drop_refused_move();
                let before = Point { checkpoint: *checkpoint, action: Some(action) };
                self.add(Step { before, kind: Undone::Move });
                self.is_moving = true;
            }
            MoveEvent::Ended { refused } => {
                if let Some(last) = self.steps.back_mut().filter(|_| refused) {
                    last.kind = Undone::RefusedMove;
                }
            }
            MoveEvent::Forget => (self.steps, self.is_moving) = (VecDeque::new(), false),
        }
    }

    fn add(&mut self, step: Step) {
        let size = |step: &Step| step.before.checkpoint.size();
        self.steps.push_back(step);
        let mut bytes: usize = self.steps.iter().map(size).sum();
        while self.steps.len() > limits::REWIND_MOVES
            || bytes > limits::REWIND_BYTES && self.steps.len() > 1
        {
            bytes -= self.steps.pop_front().as_ref().map_or(0, size);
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

    pub fn rest_at(&mut self, checkpoint: Checkpoint) {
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
        self.rest = last.before;
        Some(last.kind)
    }

    /// Sets up the last move to be made again. None if there is none.
    pub fn redo(&mut self) -> Option<Undone> {
        if self.rest.action.is_some() {
            // It has not been seen to end, so it has no more counted than one that was refused.
            return Some(Undone::RefusedMove);
        }
        self.last_kind().filter(|kind| *kind != Undone::Restart).and_then(|_| self.take_back())
    }

    /// Goes back to before the last move or restart. None if there is none.
    pub fn step_back(&mut self) -> Option<Undone> {
        self.drop_refused_move();
        let undone = self.take_back();
        if undone != Some(Undone::Restart) {
            self.rest.action = None;
        }
        undone
    }
}
