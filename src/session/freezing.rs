//! Holds a cascade at the start of each wave.

use super::Session;

#[derive(Default)]
pub struct Freeze {
    pub is_on: bool,
    is_held: bool,
    /// The move and the wave at which it was last held.
    last: (usize, usize),
}

impl Freeze {
    /// The numbers of the move and the wave that stand still.
    pub fn held(&self) -> Option<(usize, usize)> {
        (self.is_on && self.is_held).then_some(self.last)
    }

    /// Lets the game run on to the next wave.
    pub fn step(&mut self) {
        self.is_held = false;
    }

    /// Another VM has the game, and will make the move from its start.
    pub(super) fn forget(&mut self) {
        *self = Self { is_on: self.is_on, ..Self::default() };
    }
}

impl Session {
    pub(super) fn look_for_a_wave(&mut self) {
        let game = self.game.as_ref().filter(|_| self.freeze.is_on);
        let wave = game.and_then(|game| game.hook::<Option<usize>>("wave", ()).ok().flatten());
        let now = (self.moves_made(), wave.unwrap_or(0));
        let is_in_a_move = self.timeline.as_ref().is_some_and(|timeline| timeline.is_moving());
        self.freeze.is_held = now.1 > 0 && is_in_a_move && now != self.freeze.last;
        self.freeze.last = now;
    }
}
