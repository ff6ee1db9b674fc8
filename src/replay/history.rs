//! A game that was played in the window, with a checkpoint before each move.

use std::rc::Rc;
use std::sync::Arc;

use serde_json::Value;

use super::playing::{self, Run, STEP};
use super::{Move, Next, Replay};
use crate::api::live::Action;
use crate::api::time::Time;
use crate::api::{Checkpoint, Outcome};
use crate::runtime::{Fault, Game};
use crate::sources::Sources;

#[derive(Clone)]
pub struct Played {
    /// From 1.
    pub number: usize,
    pub before: Checkpoint,
    pub action: Action,
    /// None if it has not ended.
    pub after: Option<Outcome>,
    /// From its start up to the next move.
    pub time: Time,
}

pub struct History {
    /// Before the first of the moves.
    pub time: Time,
    pub moves: Vec<Played>,
    /// The last rest.
    pub now: Checkpoint,
}

/// Puts a checkpoint in a VM that may have had others, with what the mods had stored then.
pub(super) fn restore(game: &Game, checkpoint: &Checkpoint) -> Result<(), Fault> {
    game.vm.host.timers.borrow_mut().clear_all_but_lasting();
    game.vm.host.devices.storage.borrow_mut().rewind_to(&checkpoint.stored);
    game.restore(checkpoint)?;
    game.record_without_checkpoints();
    Ok(())
}

fn reach_rest(game: &Game, time: &Time) -> Result<(), Fault> {
    let mut frames = 0;
    while !game.is_at_rest()?
        && let Some(tick) = playing::next_frame(game, time, frames, STEP)?
    {
        game.pass(tick)?;
        frames += 1;
    }
    Ok(())
}

impl Played {
    pub fn points(&self) -> Option<f64> {
        Some(self.after.as_ref()?.score - self.before.outcome.as_ref()?.score)
    }

    /// Brings the game to where the move began, as a reload would.
    pub(super) fn set_up(&self, game: &Game) -> Result<(), Fault> {
        restore(game, &self.before)?;
        game.hook::<()>("settle", ())?;
        reach_rest(game, &Time::default())
    }

    /// The game before it, in the form of a save.
    pub fn position_before(&self, sources: &Arc<Sources>) -> Result<Value, Fault> {
        let game = playing::load(sources, Rc::default())?;
        self.set_up(&game)?;
        position_of(&game)
    }

    /// Makes the move, up to its rest. False if the rules refuse it.
    pub(super) fn make(&self, game: &Game) -> Result<bool, Fault> {
        game.take_move_events();
        game.replay(&self.action)?;
        reach_rest(game, &self.time)?;
        let events = game.take_move_events();
        Ok(!events.is_empty() && !events.iter().any(|event| event.refuses_a_move()))
    }
}

/// The game in the form of a save, with only what decides how it goes on.
pub(super) fn position_of(game: &Game) -> Result<Value, Fault> {
    let mut position: Value = game.plain_hook("standing")?;
    position.as_object_mut().map(|fields| fields.remove("rewound"));
    Ok(position)
}

impl History {
    /// The replay is played as it is made. Wherever it would stray from the game, as after an edit or a
    /// line in the console, it is given the game's position. It has the frames only if it needs them.
    pub fn as_replay(&self, sources: &Arc<Sources>) -> Result<Replay, Fault> {
        if self.now.options.screen.is_some() {
            return Err(Fault::plain(
                "a level that is being tried in the editor must be saved first",
            ));
        }
        let game = playing::load(sources, Rc::default())?;
        let checkpoints = self.moves.iter().map(|played| &played.before).chain([&self.now]);
        let positions = checkpoints
            .map(|checkpoint| restore(&game, checkpoint).and_then(|()| position_of(&game)));
        let positions = positions.collect::<Result<Vec<_>, _>>()?;
        let (brief, strays) = self.compose(sources, &positions, false)?;
        if strays == 0 {
            return Ok(brief);
        }
        let (timed, fewer) = self.compose(sources, &positions, true)?;
        Ok(if fewer < strays { timed } else { brief })
    }

    /// Also returns how often it strayed.
    fn compose(
        &self,
        sources: &Arc<Sources>,
        positions: &[Value],
        is_timed: bool,
    ) -> Result<(Replay, usize), Fault> {
        let time = |time: &Time| if is_timed { time.clone() } else { Time::default() };
        let as_move = |played: &Played| Move {
            action: played.action.clone(),
            from: None,
            after: played.after.clone(),
            time: time(&played.time),
        };
        let mut replay = Replay::new(sources, self.now.options.clone());
        (replay.time, replay.moves) = (time(&self.time), self.moves.iter().map(as_move).collect());
        let game = playing::load(sources, Rc::default())?;
        let (mut run, mut strays) = (Run::begin(&replay, &game)?, 0);
        loop {
            // A move that fails is worth keeping, and the next one has its position.
            let next = run.play_on(&replay);
            let at = run.made.min(self.moves.len());
            let is_over = at == self.moves.len();
            if is_over && self.moves.last().is_some_and(|last| last.after.is_none()) {
                return Ok((replay, strays));
            }
            let has_strayed = next.is_err() || position_of(&game)? != positions[at];
            strays += usize::from(has_strayed);
            if has_strayed && at == 0 && replay.from.is_none() {
                (replay.from, replay.time) = (Some(positions[0].clone()), Time::default());
                run = Run::begin(&replay, &game)?;
            } else if is_over {
                replay.end = game.outcome()?.filter(|_| next == Ok(Next::End));
                return Ok((replay, strays));
            } else {
                replay.moves[at].from = has_strayed.then(|| positions[at].clone());
                run.make(&replay).ok();
            }
        }
    }
}
