//! The checkpoints of one game: where it last rested, and where it was before each move.

use std::collections::VecDeque;

use super::Checkpoint;
use crate::api::live::{Action, MoveEvent};
use crate::limits;

/// A place to carry on from: restore the checkpoint, and then make the action.
#[derive(Clone)]
pub struct Point {
    pub checkpoint: Checkpoint,
    pub action: Option<Action>,
}

#[derive(Clone)]
struct Move {
    before: Checkpoint,
    action: Action,
    refused: bool,
}

#[derive(Clone)]
pub struct Timeline {
    moves: VecDeque<Move>,
    /// The last move has not yet been seen to end in a good frame.
    in_flight: bool,
    /// The last rest that is known to be good, and a move that waits to be made again from it.
    pub rest: Point,
}

impl Timeline {
    pub fn new(checkpoint: Checkpoint) -> Self {
        Self { moves: VecDeque::new(), in_flight: false, rest: Point { checkpoint, action: None } }
    }

    pub fn record(&mut self, event: MoveEvent) {
        match event {
            MoveEvent::Began(before, action) => {
                self.drop_refused_move();
                self.moves.push_back(Move { before, action, refused: false });
                self.in_flight = true;
                let mut bytes: usize = self.moves.iter().map(|made| made.before.bytes.len()).sum();
                while self.moves.len() > limits::REWIND_MOVES
                    || bytes > limits::REWIND_BYTES && self.moves.len() > 1
                {
                    bytes -= self.moves.pop_front().map_or(0, |oldest| oldest.before.bytes.len());
                }
            }
            MoveEvent::Ended { refused } => {
                if let Some(last) = self.moves.back_mut() {
                    last.refused = refused;
                }
            }
            MoveEvent::Forget => (self.moves, self.in_flight) = (VecDeque::new(), false),
        }
    }

    /// A swap that slid back is kept for F6, to try under a new rule, but only until the next move.
    fn drop_refused_move(&mut self) {
        self.moves.pop_back_if(|last| last.refused);
    }

    /// A move is in flight, or waits to be made again.
    pub fn is_busy(&self) -> bool {
        self.in_flight || self.rest.action.is_some()
    }

    pub fn rest_at(&mut self, checkpoint: Checkpoint) {
        (self.rest, self.in_flight) = (Point { checkpoint, action: None }, false);
    }

    /// Goes back to before the move in flight, if there is one, which then waits to be made again.
    pub fn abandon_flight(&mut self) {
        if self.in_flight {
            self.take_back();
        }
    }

    fn take_back(&mut self) -> bool {
        self.in_flight = false;
        let Some(last) = self.moves.pop_back() else { return false };
        self.rest = Point { checkpoint: last.before, action: Some(last.action) };
        true
    }

    /// Sets up the last move to be made again. False if there is none.
    pub fn redo(&mut self) -> bool {
        self.rest.action.is_some() || self.take_back()
    }

    /// Goes back to before the last move. False if there is none.
    pub fn step_back(&mut self) -> bool {
        self.drop_refused_move();
        let stepped = self.take_back();
        self.rest.action = None;
        stepped
    }
}
