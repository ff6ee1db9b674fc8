//! Plays a little of a game in a scratch VM, to see whether new scripts are fit to adopt.

use std::time::Duration;

use crate::api::live::Action;
use crate::runtime::{Fault, Game};
use crate::watchdog::Deadline;

/// Short enough to draw a frame in the middle of a fall.
const STEP: f64 = 0.15;
const DRAWN_STEPS: usize = 2;
const MOST_STEPS: usize = 1000;

/// Scripts that are slow but have not failed by now get the benefit of the doubt.
const PATIENCE: Duration = Duration::from_millis(1500);

/// Draws a frame, and plays `action`, or else any move, to rest.
pub fn play(game: &Game, action: Option<&Action>, was_in_play: bool) -> Result<(), Fault> {
    let deadline = Deadline::after(PATIENCE);
    game.update(0.0)?;
    game.draw()?;
    if !reach_rest(game, deadline)? {
        return Ok(());
    }
    if was_in_play && game.hook::<Option<String>>("shape", ())?.is_none() {
        return Err(Fault::plain(
            "this would end the game at once: can no shuffle give the board a move?",
        ));
    }
    if !action.map_or(Ok(false), |action| game.replay(action))? {
        game.hook::<()>("makeAnyMove", ())?;
    }
    if !reach_rest(game, deadline)? {
        return Ok(());
    }
    game.draw()?;
    game.checkpoint()?;
    game.hook::<Option<String>>("damage", ())?
        .map_or(Ok(()), |damage| Err(Fault::plain(format!("after a move, {damage}"))))
}

/// Continues each saved game that the screen could lead to, and plays it in the same way.
pub fn play_saved_games(game: &Game) -> Result<(), Fault> {
    let modes: Option<Vec<String>> = game.hook("savedGames", ())?;
    modes.into_iter().flatten().try_for_each(|mode| {
        let outcome = game.hook("continue", &*mode).and_then(|()| play(game, None, true));
        outcome.map_err(|fault| Fault {
            message: format!("{} (in the saved game of the mode '{mode}')", fault.message),
            ..fault
        })
    })
}

/// False if patience ran out first.
fn reach_rest(game: &Game, deadline: Deadline) -> Result<bool, Fault> {
    for step in 0..MOST_STEPS {
        if game.is_at_rest()? {
            return Ok(true);
        } else if deadline.has_passed() {
            return Ok(false);
        }
        game.update(STEP)?;
        if step < DRAWN_STEPS {
            game.draw()?;
        }
    }
    Err(Fault::endless_move())
}
