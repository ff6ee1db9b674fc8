//! The game as it was before each edit since the player's last move, for an undo to give back.

use serde_json::Value;

use super::timeline::Timeline;
use crate::limits;

struct Edit {
    /// The checksum of the scripts before it.
    scripts: u32,
    /// None once that game has left the screen.
    game: Option<Before>,
    /// It cleared, shuffled or replaced the board as soon as it was adopted.
    has_upset_the_board: bool,
}

/// A game, and what `Game::standing` said of it.
#[derive(Clone)]
pub struct Before {
    pub timeline: Timeline,
    pub standing: Option<Value>,
}

/// Which game some new scripts take over.
#[derive(Clone)]
pub struct Plan {
    pub from: Before,
    /// The game on screen was read from its save by scripts that are now undone.
    pub reopens: bool,
    /// How many of the earlier edits still stand.
    standing_edits: usize,
    /// The scripts that `from` was played under, unless they are the new ones.
    undone_by: Option<u32>,
}

#[derive(Default)]
pub struct Edits(Vec<Edit>);

impl Edits {
    /// For scripts that were edited while the program was not running.
    pub fn since(scripts: Option<u32>) -> Self {
        let edit = |scripts| Edit { scripts, game: None, has_upset_the_board: false };
        Self(scripts.map(edit).into_iter().collect())
    }

    /// `now` is the game on screen, under the scripts `old`.
    pub fn plan(&self, now: Before, old: u32, new: u32) -> Plan {
        let is_moving = now.timeline.is_busy();
        let is_undone = |edit: &Edit| old != new && edit.scripts == new;
        let is_start = |edit: &Edit| !is_moving && (edit.has_upset_the_board || is_undone(edit));
        let Some(place) = self.0.iter().position(is_start) else {
            let (standing_edits, undone_by) = (self.0.len(), (old != new).then_some(old));
            return Plan { from: now, reopens: false, standing_edits, undone_by };
        };
        let Edit { scripts, game, has_upset_the_board } = &self.0[place];
        // Where the game is still the same, the cursor and any dialog may as well stay too.
        let has_changed = |game: &&Before| *has_upset_the_board || game.standing != now.standing;
        Plan {
            from: game.as_ref().filter(has_changed).cloned().unwrap_or(now),
            reopens: game.is_none(),
            standing_edits: place,
            undone_by: (*scripts != new).then_some(*scripts),
        }
    }

    /// Records that a plan was carried out.
    pub fn follow(&mut self, plan: Plan, has_upset_the_board: bool) {
        self.0.truncate(plan.standing_edits);
        if let Some(scripts) = plan.undone_by {
            self.add(scripts, plan.from, has_upset_the_board);
        }
    }

    pub fn add(&mut self, scripts: u32, game: Before, has_upset_the_board: bool) {
        self.0.push(Edit { scripts, game: Some(game), has_upset_the_board });
        let size =
            |edit: &Edit| edit.game.as_ref().map_or(0, |game| game.timeline.rest.checkpoint.size());
        // The first stays, since it is the game as the player left it.
        while self.0.len() > 2 && self.0.iter().map(size).sum::<usize>() > limits::UNDO_BYTES {
            self.0.remove(1);
        }
    }

    /// The player has taken the board as it is, so only an exact undo goes back from here.
    pub fn accept_board(&mut self) {
        self.0.iter_mut().for_each(|edit| edit.has_upset_the_board = false);
    }

    pub fn leave_screen(&mut self) {
        self.accept_board();
        self.0.iter_mut().for_each(|edit| edit.game = None);
    }
}
