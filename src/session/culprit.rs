//! Finds the edited line that an error comes from, where the error itself does not say.

use std::sync::Arc;
use std::time::Duration;

use super::Session;
use super::reload::try_out;
use crate::runtime::{Fault, Game};
use crate::sources::Sources;
use crate::syntax;
use crate::watchdog::Deadline;

const PATIENCE: Duration = Duration::from_millis(600);

impl Session {
    fn try_alone(&self, sources: Sources) -> Result<(), Fault> {
        let game = Game::load(&Arc::new(sources), &self.devices.scratch_copy(), true)?;
        let carried =
            self.timeline.clone().map(|timeline| self.origin().carry(game, timeline, false));
        carried.map_or(Ok(()), |moved| try_out(&moved?))
    }

    /// Of several changes, it is the one without which the error goes. Failing that, it is the first.
    pub(super) fn culprit_of(
        &self,
        fault: &Fault,
        scripts: &[(String, String, String)],
    ) -> Option<(String, usize)> {
        let deadline = Deadline::after(PATIENCE);
        let changes: Vec<_> = scripts
            .iter()
            .flat_map(|script| {
                syntax::changes(&script.1, &script.2).into_iter().map(move |it| (script, it))
            })
            .collect();
        let mut found = changes.first()?;
        let is_worth_trying =
            |_: &_| changes.len() > 1 && !fault.is_runaway && !deadline.has_passed();
        for suspect @ ((path, old, new), change) in changes.iter().take_while(is_worth_trying) {
            match self.try_alone(self.on_disk.with_text(path, change.undone(old, new))) {
                Ok(()) => {
                    found = suspect;
                    break;
                }
                // There may be two mistakes, and this one hid the other.
                Err(other) if other.path == fault.path && !other.is_same_bug(fault) => {
                    found = suspect
                }
                Err(_) => {}
            }
        }
        Some((found.0.0.clone(), found.1.new.start + 1))
    }
}
