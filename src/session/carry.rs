//! Moves the game into a fresh VM. A save, an error and a rewind all do it the same way.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Session;
use super::timeline::Timeline;
use super::undo::Edits;
use crate::api::StartOptions;
use crate::runtime::{Fault, Game};
use crate::sources::Sources;

/// The game in a new VM, ready to take the place of the old one.
pub(super) struct Moved {
    pub game: Game,
    pub timeline: Timeline,
    /// See `Game::restore`.
    pub lost: Vec<String>,
    /// The timeline of the old board, if the new rules need one of another shape.
    pub shelved: Option<(String, Shelved)>,
    /// The game is one from the shelf, and the edit that put it there has been undone.
    pub is_back: bool,
}

#[derive(Clone)]
pub(super) struct Shelved {
    timeline: Timeline,
    /// The checksum of its scripts, if it made way for a new deal.
    scripts: Option<u32>,
}

/// What a game is carried from. Unlike the session, it can be sent to another thread.
pub(super) struct Origin {
    shelf: BTreeMap<String, Shelved>,
    sources: Arc<Sources>,
}

impl Origin {
    /// Restores the timeline's rest in a game that has just loaded. With `reopens`, a game that has
    /// just been continued is read from its save again.
    pub fn carry(
        &self,
        mut game: Game,
        mut timeline: Timeline,
        reopens: bool,
    ) -> Result<Moved, Fault> {
        let mut lost = game.restore(&timeline.rest.checkpoint)?;
        if reopens && game.hook("reopen", ())? {
            timeline = Timeline::new(game.checkpoint()?);
        }
        let (mut shelved, mut is_back) = (None, false);
        if let (Some(old), Some(new)) =
            (timeline.rest.checkpoint.shape.clone(), game.hook::<Option<String>>("shape", ())?)
            && old != new
        {
            let (fitting, scripts) = if let Some(earlier) = self.shelf.get(&new) {
                let sources = game.vm.host.sources.clone();
                game = Game::load(&sources, &game.vm.host.devices, true)?;
                lost = game.restore(&earlier.timeline.rest.checkpoint)?;
                is_back = earlier.scripts == Some(sources.checksum_of_scripts());
                (earlier.timeline.clone(), None)
            } else {
                game.hook::<()>("redeal", ())?;
                (Timeline::new(game.checkpoint()?), Some(self.sources.checksum_of_scripts()))
            };
            let timeline = std::mem::replace(&mut timeline, fitting);
            shelved = Some((old, Shelved { timeline, scripts }));
        }
        game.hook::<()>("settle", ())?;
        Ok(Moved { game, timeline, lost, shelved, is_back })
    }
}

impl Session {
    pub(super) fn origin(&self) -> Origin {
        Origin { shelf: self.shelf.clone(), sources: self.sources.clone() }
    }

    /// The timeline's rest in a new VM, under the scripts that are running.
    pub(super) fn return_to(&mut self, timeline: Timeline) -> Result<Moved, Fault> {
        let now = self.devices.storage.borrow().snapshot();
        self.devices.storage.borrow_mut().rewind_to(&timeline.rest.checkpoint.stored);
        let game = self.readiness.spare.load(&self.sources, &self.devices, true);
        game.and_then(|game| self.origin().carry(game, timeline, false))
            .inspect_err(|_| self.devices.storage.borrow_mut().rewind_to(&now))
    }

    pub(super) fn install(&mut self, moved: Moved) {
        if let Some(shape) = &moved.timeline.rest.checkpoint.shape {
            self.shelf.remove(shape);
        }
        self.shelf.extend(moved.shelved);
        if self.timeline.is_none() || !Arc::ptr_eq(&self.sources, &moved.game.vm.host.sources) {
            self.messages.doubt(moved.game.warnings().to_vec());
        }
        self.sources = moved.game.vm.host.sources.clone();
        self.sources.speech(None).use_for_notices();
        self.readiness.renew(self.game.replace(moved.game));
        (self.timeline, self.messages.halt) = (Some(moved.timeline), None);
        self.has_typed_rules = false;
        self.freeze.forget();
    }

    /// Starts a new game on `sources`. If that fails, nothing has changed.
    pub(super) fn begin(
        &mut self,
        sources: &Arc<Sources>,
        options: &StartOptions,
    ) -> Result<(), Fault> {
        self.begin_with(sources, |game| game.start(options))
    }

    pub(super) fn begin_with(
        &mut self,
        sources: &Arc<Sources>,
        start: impl FnOnce(&Game) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        if self.timeline.is_none() {
            let mut storage = self.devices.storage.borrow_mut();
            storage.start_under(sources.checksum_of_scripts());
            self.edits = Edits::since(storage.author().filter(|_| storage.is_holding()));
        }
        let game = Game::load(sources, &self.devices, false)?;
        start(&game)?;
        let timeline = Timeline::new(game.checkpoint()?);
        self.shelf = BTreeMap::new();
        self.install(Moved { game, timeline, lost: Vec::new(), shelved: None, is_back: false });
        Ok(())
    }

    /// Halts on an error, with the game as it was before the move that led to it.
    pub(super) fn roll_back(&mut self, fault: Fault) {
        // Dropped first, since it may hold all the memory that a VM may have.
        self.game = None;
        if let Some(timeline) = &mut self.timeline {
            timeline.abandon_move();
        }
        if let Some(timeline) = self.timeline.clone()
            && let Ok(moved) = self.return_to(timeline)
        {
            self.install(moved);
        }
        self.halt_on(fault);
    }
}
