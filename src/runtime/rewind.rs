//! F5, F6 and F7.

use std::sync::Arc;

use super::reload::OLD_RULES;
use super::timeline::Timeline;
use super::{Fault, Game, Session, StartOptions};
use crate::sources::Sources;

impl Session {
    /// F5. It takes the files on disk, even those that a reload has held back.
    pub(super) fn restart(&mut self) {
        let sources = self.with_working_assets().0;
        match self
            .rehearse_restart(&sources)
            .and_then(|(_, options)| self.begin(&sources, &options))
        {
            Ok(()) => {
                self.messages.banner = None;
                self.messages.notify("Restarted on the same seed".to_owned());
            }
            Err(fault) => self.reject_edit(fault, OLD_RULES),
        }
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
            (options.mode, options.level) = (None, None);
        }
        game.start(&options)?;
        game.update(0.0)?;
        game.draw()?;
        Ok((game, options))
    }

    /// F6 and F7. `step` moves a timeline back, and says whether it could.
    pub(super) fn rewind(&mut self, step: fn(&mut Timeline) -> bool, done: &str, impossible: &str) {
        let Some(mut timeline) = self.timeline.clone() else { return };
        if !step(&mut timeline) {
            return self.messages.notify(impossible.to_owned());
        }
        let rewound =
            self.carry(&self.sources, &self.devices, timeline, true).and_then(|mut moved| {
                moved.game.hook::<()>("markRewound")?;
                if moved.game.is_at_rest()? {
                    moved.timeline.rest.checkpoint = moved.game.checkpoint()?;
                }
                Ok(moved)
            });
        match rewound {
            Ok(moved) => {
                self.install(moved);
                self.messages.notify(done.to_owned());
            }
            Err(fault) => self
                .messages
                .warn(format!("Can't go back under these scripts: {}", fault.headline())),
        }
    }
}
