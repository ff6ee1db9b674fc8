//! Restarts the game, and takes moves back.

use std::sync::Arc;

use super::Session;
use super::reload::old_rules;
use super::timeline::{Timeline, Undone};
use crate::api::StartOptions;
use crate::language::tr;
use crate::runtime::{Fault, Game};
use crate::sources::Sources;

impl Session {
    /// It takes the files on disk, even those that a reload has held back.
    pub fn restart(&mut self) {
        if self.watching.is_some() {
            return self.begin_replay();
        }
        match self.on_disk.read_again() {
            Ok(sources) => self.on_disk = self.identified(Arc::new(sources)),
            Err(problem) => return self.messages.reject(Fault::plain(problem), &old_rules()),
        }
        if self.follow_other_save() {
            return;
        }
        if let Err(fault) = self.restart_under(&self.with_working_assets().0) {
            self.reject_edit(fault, &old_rules());
        }
    }

    fn restart_under(&mut self, sources: &Arc<Sources>) -> Result<(), Fault> {
        let options = self.rehearse_restart(sources)?.1;
        let was_in_play = self.options().mode.is_some();
        let (old, new) = (self.sources.checksum_of_scripts(), sources.checksum_of_scripts());
        let before = self.save_and_look();
        if before.is_some() && old != new {
            self.devices.storage.borrow_mut().hold(new);
        }
        self.begin(sources, &options)?;
        self.messages.banner = None;
        let mut notice = tr!("Restarted on the same seed.");
        if let (Some(before), Some(timeline)) = (before, &mut self.timeline) {
            if was_in_play {
                *timeline = before.timeline.restarted_at(timeline.rest.checkpoint.clone());
                notice = tr!("Restarted on the same seed. F7 undoes that.");
            }
            self.edits.accept_board();
            if old != new {
                self.edits.add(old, before, false);
            }
        }
        self.messages.notify(notice);
        Ok(())
    }

    /// Starts the game anew in a scratch VM. Also returns the options with which that worked.
    pub(super) fn rehearse_restart(
        &self,
        sources: &Arc<Sources>,
    ) -> Result<(Game, StartOptions), Fault> {
        let game = Game::load(sources, &self.devices.scratch_copy(), true)?;
        let mut options = self.options();
        // The edit may have removed this very mode or level.
        if game.vm.option_problem(&options)?.is_some() {
            options = StartOptions { seed: options.seed, ..StartOptions::default() };
        }
        game.start(&options)?;
        game.update(0.0)?;
        game.draw()?;
        Ok((game, options))
    }

    pub fn redo_move(&mut self) {
        let done = match self.timeline.as_ref().and_then(Timeline::last_kind) {
            Some(Undone::RefusedMove) => tr!("Tried the refused move again"),
            _ => tr!("Made the last move again"),
        };
        self.rewind(Timeline::redo, done, tr!("No move to make again"));
    }

    pub fn step_back(&mut self) {
        let done = match self.timeline.as_ref().and_then(Timeline::last_kind) {
            Some(Undone::TypedLine) => tr!("Undid the line"),
            _ => tr!("Stepped back one move"),
        };
        self.rewind(Timeline::undo, done, tr!("No move to step back"));
    }

    /// Goes back or forward, to where so many moves have been made.
    pub fn go_to(&mut self, made: usize) {
        let is_a_replay = self.playback().is_some();
        if !is_a_replay || made < self.moves_made() {
            let done =
                if made == 0 { tr!("Went to the start") } else { tr!("Went to move %s", made) };
            self.rewind(|timeline| timeline.go_to(made), done, tr!("The game is there already"));
        }
        if is_a_replay {
            if self.moves_made() > made {
                self.begin_replay();
            }
            self.skip_to(made);
        }
    }

    /// `step` moves a timeline back, and says over what.
    fn rewind(
        &mut self,
        step: impl FnOnce(&mut Timeline) -> Option<Undone>,
        done: String,
        impossible: String,
    ) {
        let Some(mut timeline) = self.timeline.clone() else { return };
        let Some(undone) = step(&mut timeline) else {
            return self.messages.notify(impossible);
        };
        let rewound = self.return_to(timeline).and_then(|mut moved| {
            if undone != Undone::Restart {
                moved.game.hook::<()>("markRewound", ())?;
            }
            moved.game.hook::<()>("followRewind", undone == Undone::Move)?;
            if moved.game.is_at_rest()? {
                moved.timeline.rest.checkpoint = moved.game.checkpoint()?;
            }
            Ok(moved)
        });
        match rewound {
            Ok(moved) => self.install(moved),
            Err(fault) => {
                let problem = tr!("Can't go back under these scripts: %s", fault.headline());
                return self.messages.warn(problem);
            }
        }
        if undone == Undone::Move {
            self.take_as_moved();
        }
        if self.watching.is_some() {
            return self.play_until(self.moves_made());
        }
        self.messages.notify(match undone {
            Undone::Restart => tr!("Undid the restart."),
            _ => tr!("%s. This game will set no record.", done),
        });
    }
}
