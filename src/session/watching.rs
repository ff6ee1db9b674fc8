//! A replay in the window. From its opening until the board is left, no save is open.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};

use super::timeline::{Happened, Timeline};
use super::{Messages, Session, Wish};
use crate::language::tr;
use crate::replay::{Next, Replay};
use crate::runtime::{Fault, Game};
use crate::sources::{Changes, Mod, Sources};

/// Between two moves, in seconds.
const SHORTEST_REST: f64 = 0.5;
/// After this, the time until the next move passes `HURRY` times as fast.
const LONGEST_REST: f64 = 2.0;
const HURRY: f64 = 30.0;

/// How much of each frame goes into skipping ahead, and in what steps.
const SKIPPING_TIME: Duration = Duration::from_millis(40);
const SKIPPING_STEP: f64 = 0.125;
const SECONDS_OF_EFFECTS: f64 = 30.0;

pub struct Watching {
    pub replay: Arc<Replay>,
    /// The name of its file.
    pub title: String,
    /// The player makes the moves now.
    pub is_taken_over: bool,
    /// What ran before.
    own: Arc<Sources>,
    /// It plays until so many moves are over.
    goal: usize,
    skips: bool,
    /// The seconds that have passed and have not been played, and those since the last move ended.
    owed: f64,
    rested: f64,
}

impl Watching {
    pub fn is_playing(&self) -> bool {
        self.goal == usize::MAX
    }

    fn stop_at(&mut self, made: usize) {
        (self.goal, self.skips) = (made, false);
    }

    /// Takes the place of the scripts' update. Returns what `Timeline::follow` has said.
    pub(super) fn advance(
        &mut self,
        (game, timeline): (&Game, &mut Timeline),
        messages: &mut Messages,
        dt: f64,
    ) -> Result<Vec<Happened>, Fault> {
        let (deadline, skips) = (Instant::now() + SKIPPING_TIME, self.skips);
        let pace = if self.rested > LONGEST_REST { HURRY } else { 1.0 };
        self.owed = self.owed.min(0.0) + dt * pace;
        self.rested = if game.is_at_rest()? { self.rested + dt } else { 0.0 };
        let (mut events, mut goes_on) = (timeline.follow(game), timeline.rest.action.is_none());
        while goes_on && (skips || self.owed > 0.0) && Instant::now() < deadline {
            let step = self.step(game, timeline, if skips { SKIPPING_STEP } else { dt })?;
            let happened = timeline.follow(game);
            let is_refused = happened.contains(&Happened::Refused);
            if is_refused || step == Some(Next::Move) && happened.is_empty() {
                messages.warn(tr!("These rules don't allow move %s.", timeline.made + 1));
                self.stop_at(timeline.made);
            }
            events.extend(happened);
            if events.contains(&Happened::Left) {
                return Ok(events);
            }
            goes_on = step.is_some();
        }
        game.hook::<()>("watch", if skips { SECONDS_OF_EFFECTS } else { dt })?;
        if skips {
            game.vm.host.devices.speaker.borrow_mut().plays.retain(|play| play.is_music());
        }
        Ok(events)
    }

    /// Does the next thing in the replay, and says which. None if it is to wait.
    fn step(&mut self, game: &Game, timeline: &Timeline, dt: f64) -> Result<Option<Next>, Fault> {
        if timeline.made >= self.goal && game.is_at_rest()? {
            self.stop_at(timeline.made);
            return Ok(None);
        }
        let next = self.replay.next(game, timeline.made, timeline.time.frames(), dt)?;
        match next {
            Next::Frame(tick) => {
                self.owed -= tick.timers.filter(|_| !self.skips).unwrap_or_default();
                game.pass(tick)?;
            }
            Next::Move if self.is_playing() && self.rested < SHORTEST_REST => return Ok(None),
            Next::Move => {
                self.replay.make(game, timeline.made)?;
                (self.rested, self.owed) = (0.0, self.owed.min(dt));
            }
            Next::End => self.goal = timeline.made,
        }
        Ok(Some(next))
    }
}

impl Session {
    /// Saves the game on screen, and shows the start of a replay. It runs under its own mods, the skins
    /// that are on, and those that are `also` wanted.
    pub fn watch(&mut self, path: &Path, also: &[Mod]) -> Result<()> {
        let replay = Arc::new(Replay::read(path)?);
        let own = self.watching.as_ref().map_or(&self.on_disk, |watching| &watching.own).clone();
        let skins =
            (0..own.mods().len()).filter(|at| own.mods()[*at].manifest.changes == Changes::Looks);
        let also: Vec<_> = also.iter().chain(skins.map(|at| own.mod_at(at))).cloned().collect();
        let sources = replay.sources(&self.devices.mods.borrow(), &own, &also)?;
        let sources = self.identified(Arc::new(sources));
        let rehearsal = Game::load(&sources, &self.devices.scratch_copy(), true);
        rehearsal
            .and_then(|game| replay.begin(&game))
            .map_err(|fault| anyhow!(fault.headline()))?;

        self.close();
        let settings = self.devices.storage.borrow().settings_alone();
        self.devices.storage.replace(settings);
        self.rule_mods = sources.save_owner().mods;
        self.forget_game(&sources);
        self.watching = Some(Watching {
            replay,
            title: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            is_taken_over: false,
            own,
            goal: 0,
            skips: false,
            owed: 0.0,
            rested: 0.0,
        });
        self.wish = Some(Wish::Moves);
        self.begin_replay();
        Ok(())
    }

    pub(super) fn begin_replay(&mut self) {
        let Some(watching) = &mut self.watching else { return };
        (watching.is_taken_over, watching.goal) = (false, 0);
        let (replay, sources) = (watching.replay.clone(), self.sources.clone());
        if let Err(fault) = self.begin_with(&sources, |game| replay.begin(game)) {
            self.halt_on(fault);
        }
    }

    /// The replay that is in charge of the board.
    pub fn playback(&self) -> Option<&Watching> {
        self.watching.as_ref().filter(|watching| !watching.is_taken_over)
    }

    pub(super) fn skip_to(&mut self, made: usize) {
        if let Some(watching) = &mut self.watching {
            (watching.goal, watching.skips) = (made, true);
        }
    }

    /// A pause comes once the move in progress is over.
    pub fn play_or_pause(&mut self) {
        let is_playing = self.playback().is_some_and(Watching::is_playing);
        self.play_until(if is_playing { self.moves_made() } else { usize::MAX });
    }

    pub fn play_one_move(&mut self) {
        self.play_until(self.moves_made() + 1);
    }

    pub(super) fn play_until(&mut self, made: usize) {
        if let Some(watching) = &mut self.watching {
            watching.stop_at(made);
        }
    }

    pub fn take_over(&mut self) {
        if let Some(watching) = &mut self.watching {
            watching.is_taken_over = true;
            self.messages
                .notify(tr!("The board is yours. This game is not saved, and earns nothing."));
        }
    }

    /// Goes to the title screen, with the player's own mods and save.
    pub fn stop_watching(&mut self) {
        if let Some(own) = self.watching.as_ref().map(|watching| watching.own.clone()) {
            let own = own.read_again().map_or(own, |now| self.identified(Arc::new(now)));
            self.relaunch(own);
        }
    }
}
