//! The move that is being looked at: the chosen one, or else the last. It is taken apart in the background.

use std::sync::Arc;
use std::time::Duration;

use super::job::Job;
use crate::replay::{Played, Study, Wave};
use crate::session::Session;
use crate::sources::Sources;

/// A move that is only passed over, as under a held F7, is not taken apart.
const HESITATION: Duration = Duration::from_millis(60);

#[derive(Default)]
pub struct Studies {
    /// The numbers of a move, and of its wave that is shown in place of the board.
    pub chosen: Option<(usize, usize)>,
    /// It was chosen by a freeze, and goes with that.
    pub is_held: bool,
    /// The move, the scripts that it is made under, and whether the game's screen is tall.
    subject: Option<(Played, Arc<Sources>, bool)>,
    job: Option<Job<Option<Study>>>,
    pub study: Option<Study>,
}

impl Studies {
    pub fn played(&self) -> Option<&Played> {
        self.subject.as_ref().map(|(played, ..)| played)
    }

    /// The scripts that the study's lines are of.
    pub fn sources(&self) -> Option<&Arc<Sources>> {
        self.subject.as_ref().map(|(_, sources, _)| sources)
    }

    pub fn wave(&self) -> Option<&Wave> {
        self.study.as_ref()?.waves.get(self.chosen?.1.checked_sub(1)?)
    }

    pub fn follow(&mut self, session: &Session) {
        let held = session.freeze.held();
        if std::mem::replace(&mut self.is_held, held.is_some()) || held.is_some() {
            self.chosen = held;
        }
        let moves = session.history(true).map(|history| history.moves).unwrap_or_default();
        let is_over = |played: &Played| played.after.is_some() || session.messages.halt.is_some();
        let is_made =
            |played: &Played| played.number <= session.moves_made() || played.after.is_none();
        let wanted = moves.into_iter().rfind(|played| match self.chosen {
            Some((number, _)) => played.number == number,
            None => is_made(played) && (is_over(played) || session.freeze.is_on),
        });
        if wanted.is_none() && session.playback().is_none() {
            self.chosen = None;
        }
        let size = session.devices.window.get().size;
        let subject = wanted.map(|played| (played, session.sources.clone(), size.y > size.x));
        let identity = |(played, sources, is_tall): &(Played, Arc<Sources>, bool)| {
            (Arc::as_ptr(&played.before.bytes), Arc::as_ptr(sources), *is_tall)
        };
        if subject.as_ref().map(identity) != self.subject.as_ref().map(identity) {
            self.study = None;
            self.job = subject.clone().map(|(played, sources, _)| {
                let make_devices = session.devices.scratch_maker();
                Job::start(move |is_wanted| {
                    std::thread::sleep(HESITATION);
                    is_wanted().then(|| Study::of(&played, &sources, make_devices()))
                })
            });
        }
        self.subject = subject;
        self.study = Job::finish(&mut self.job).flatten().or(self.study.take());
    }
}
