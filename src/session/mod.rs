//! A running game that survives edits and errors. It needs no window.
//!
//! This file runs its frames. The others each have one way in which its VM is replaced.

mod carry;
mod culprit;
mod editing;
mod freezing;
mod installing;
mod language;
mod making;
mod messages;
mod prompt;
mod readiness;
mod reload;
mod rewind;
mod saves;
mod sharing;
mod switch;
mod timeline;
mod trial;
mod undo;
mod watching;

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

pub use self::language::{LANGUAGE_SETTING, LanguageWishes};
use crate::api::canvas::DEFAULT_DIMENSIONS;
use crate::api::input::{Button, Event};
use crate::api::live::MoveEvent;
use crate::api::{Devices, StartOptions};
use crate::language::tr;
use crate::media::DrawList;
use crate::replay::History;
use crate::runtime::{Fault, Game};
use crate::sim::Forecaster;
use crate::sources::Sources;
use carry::Shelved;
pub use freezing::Freeze;
pub use messages::{Messages, Notice};
use readiness::Readiness;
pub use saves::{identified, owner_of};
use sharing::Sharing;
use timeline::{Happened, Timeline};
use undo::Edits;
pub use watching::Watching;

/// An error at rest goes back at most this far.
const SECONDS_BETWEEN_CHECKPOINTS: f64 = 1.0;

/// What the workbench is asked to show.
pub enum Wish {
    Open,
    Moves,
    /// A path and a line.
    Code(String, usize),
}

pub struct Session {
    pub devices: Rc<Devices>,
    pub messages: Messages,
    pub forecaster: Forecaster,
    /// None while the scripts can't even start.
    pub game: Option<Game>,
    /// The files that the game runs on.
    pub sources: Arc<Sources>,
    /// The files as they were last read, adopted or not.
    pub on_disk: Arc<Sources>,
    /// The mods that the error screen offers to go without.
    pub suspects: Vec<String>,
    /// The names of the mods whose save is open.
    rule_mods: Vec<String>,
    /// See `follow_other_save`.
    awaits_other_save: bool,
    /// Whether a frame has been drawn since the scripts started.
    pub has_started: bool,
    pub watching: Option<Watching>,
    pub freeze: Freeze,
    pub languages: LanguageWishes,
    /// These two wait for the workbench to take them. The second is what ran before the last reload.
    pub wish: Option<Wish>,
    pub before_edit: Option<Arc<Sources>>,
    /// A line in the console has changed a module of the VM that runs.
    has_typed_rules: bool,
    /// One has just left the screen, perhaps for a new game.
    has_left_by_typing: bool,
    launch: StartOptions,
    timeline: Option<Timeline>,
    /// This game as it stood on boards of other shapes, which undoing an edit brings back.
    shelf: BTreeMap<String, Shelved>,
    edits: Edits,
    readiness: Readiness,
    sharing: Option<Sharing>,
    events: Vec<Event>,
    checkpoint_due_in: f64,
    draws_while_halted: bool,
}

impl Session {
    /// `sources` are [`identified`], since the save was chosen by them. If the scripts are broken, the
    /// session starts halted on the error.
    pub fn start(sources: Arc<Sources>, devices: Rc<Devices>, launch: StartOptions) -> Self {
        let messages = Messages::new(devices.console.borrow().echoes);
        let mut session = Self {
            devices,
            messages,
            forecaster: Forecaster::default(),
            game: None,
            on_disk: sources.clone(),
            sources: sources.clone(),
            suspects: Vec::new(),
            rule_mods: sources.save_owner().mods,
            awaits_other_save: false,
            has_started: false,
            watching: None,
            freeze: Freeze::default(),
            languages: LanguageWishes::new(Some(sources.roots.language.clone()), Vec::new()),
            wish: None,
            before_edit: None,
            has_typed_rules: false,
            has_left_by_typing: false,
            launch,
            timeline: None,
            shelf: BTreeMap::new(),
            edits: Edits::default(),
            readiness: Readiness::default(),
            sharing: None,
            events: Vec::new(),
            checkpoint_due_in: 0.0,
            draws_while_halted: true,
        };
        session.launch_on(&sources);
        session
    }

    fn launch_on(&mut self, sources: &Arc<Sources>) {
        (self.messages.halt, self.has_started) = (None, false);
        if let Err(fault) = self.begin(sources, &self.launch.clone()) {
            self.halt_on(fault);
        }
    }

    fn halt_on(&mut self, fault: Fault) {
        self.suspects = self.suspects_of(&fault);
        self.messages.halt_on(fault);
    }

    /// How to begin the current game again.
    pub fn options(&self) -> StartOptions {
        let current = self.timeline.as_ref().map(|timeline| &timeline.rest.checkpoint.options);
        let options = current.unwrap_or(&self.launch).clone();
        StartOptions { seed: options.seed.or(self.launch.seed), ..options }
    }

    /// A move was taken back, and will be made again.
    pub fn has_waiting_move(&self) -> bool {
        self.timeline.as_ref().is_some_and(|timeline| timeline.rest.action.is_some())
    }

    pub fn moves_made(&self) -> usize {
        self.timeline.as_ref().map_or(0, |timeline| timeline.made)
    }

    /// The moves of the game on screen. With `all`, also those that one can go forward to.
    pub fn history(&self, all: bool) -> Option<History> {
        let all = all && self.playback().is_none();
        self.timeline.as_ref().map(|timeline| timeline.history(all))
    }

    /// For the scripts, in the next frame.
    pub fn input(&mut self, event: Event) {
        self.events.push(event);
    }

    /// Plays on from before the move that failed.
    pub fn dismiss(&mut self) {
        if let (Some(_), Some(timeline)) = (&self.game, &mut self.timeline) {
            timeline.rest.action = None;
            self.messages.halt = None;
        }
    }

    pub fn frame(&mut self, dt: f64) -> DrawList {
        // Only a player may have a file written or a program started. A drag ends with a release.
        let is_asked = (self.events.iter())
            .any(|event| matches!(event, Event::Press(_) | Event::Release(Button::Mouse(_))));
        let drawn = self.run_scripts(dt);
        let is_running = self.messages.halt.is_none();
        self.has_started |= is_running;
        let voices = self.game.as_ref().map(|game| game.vm.host.voices.borrow().clone());
        let has_run = is_running || voices.is_none();
        self.devices.speaker.borrow_mut().hand_over(&voices.unwrap_or_default(), has_run);

        self.forecaster.follow(&mut self.devices.forecasts.borrow_mut(), &self.sources);
        if self.timeline.as_ref().is_some_and(|timeline| !timeline.is_busy()) {
            self.readiness.work(&self.sources);
        }

        self.follow_language();
        self.follow_sharing();
        let request = self.devices.mods.borrow_mut().request.take();
        if let Some(request) = request.filter(|_| is_asked && is_running) {
            self.carry_out(request);
        } else if self.awaits_other_save && is_running && self.options().mode.is_none() {
            self.follow_other_save();
        }
        drawn
    }

    fn run_scripts(&mut self, dt: f64) -> DrawList {
        self.messages.age(dt);
        self.devices.storage.borrow_mut().refresh();
        self.show_storage_warnings();
        if self.messages.halt.is_none() && self.freeze.held().is_none() {
            self.draws_while_halted = true;
            match self.play_frame(dt) {
                Ok(drawn) => return drawn,
                Err(fault) => self.roll_back(fault),
            }
        }
        self.events.clear();
        self.devices.input.borrow_mut().release_all();
        let drawn = self
            .game
            .as_ref()
            .filter(|_| self.draws_while_halted)
            .and_then(|game| game.draw().ok());
        // A draw that hung once would hang on every frame.
        self.draws_while_halted = drawn.is_some();
        drawn.unwrap_or_else(|| DrawList::new(DEFAULT_DIMENSIONS))
    }

    fn play_frame(&mut self, dt: f64) -> Result<DrawList, Fault> {
        let (Some(game), Some(timeline)) = (&self.game, &mut self.timeline) else {
            return Ok(DrawList::new(DEFAULT_DIMENSIONS));
        };
        let input = std::mem::take(&mut self.events);
        let playback = self.watching.as_mut().filter(|watching| !watching.is_taken_over);
        let mut events = Vec::new();
        let outcome =
            replay_if_due(game, timeline, &mut self.messages).and_then(|()| match playback {
                Some(playback) => {
                    let moves = input.into_iter().filter(|event| matches!(event, Event::Move(_)));
                    moves.for_each(|event| self.devices.input.borrow_mut().apply(event));
                    events = playback.advance((game, timeline), &mut self.messages, dt)?;
                    Ok(false)
                }
                None => advance(game, input, dt),
            });
        events.extend(timeline.follow(game));
        let is_unannounced_move = outcome.as_ref().is_ok_and(|acted| *acted) && events.is_empty();
        let has_moved = is_unannounced_move || events.contains(&Happened::Moved);
        let has_left = events.contains(&Happened::Left);
        if has_left {
            self.shelf.clear();
            self.edits.leave_screen();
            self.checkpoint_due_in = 0.0;
        }
        outcome?;
        if has_left && (self.has_typed_rules | std::mem::take(&mut self.has_left_by_typing)) {
            game.hook::<()>("markRewound", ())?;
        }
        let drawn = game.draw()?;

        // Only now is the state known to be one that can be drawn.
        self.checkpoint_due_in -= dt;
        let is_due = timeline.is_busy() || self.checkpoint_due_in <= 0.0;
        if is_due && timeline.rest.action.is_none() && game.is_at_rest()? {
            game.vm.host.recorder.borrow_mut().in_move = false;
            timeline.rest_at(game.checkpoint()?);
            self.checkpoint_due_in = SECONDS_BETWEEN_CHECKPOINTS;
        }
        if has_moved {
            self.take_as_moved();
        }
        self.look_for_a_wave();
        if has_left {
            self.stop_watching();
        }
        Ok(drawn)
    }

    /// The player has played on under these scripts, so what they make of the game now counts.
    fn take_as_moved(&mut self) {
        self.edits = Edits::default();
        self.devices.storage.borrow_mut().release();
    }

    fn show_storage_warnings(&mut self) {
        let mut storage = self.devices.storage.borrow_mut();
        storage.take_warnings().into_iter().for_each(|warning| self.messages.warn(warning));
        storage.failures.values().for_each(|failure| self.messages.keep_showing(failure));
    }

    /// Lets the scripts save, and waits for the disk.
    pub fn close(&mut self) {
        self.let_scripts_save();
        self.close_storage();
    }

    fn let_scripts_save(&mut self) {
        match self.game.as_ref().map(|game| game.quit().map(|()| game.take_move_events())) {
            Some(Ok(events)) if events.iter().any(MoveEvent::ends_a_move) => self.take_as_moved(),
            Some(Err(fault)) => self.messages.echo(fault),
            _ => {}
        }
    }

    fn close_storage(&mut self) {
        self.devices.storage.borrow_mut().close();
        self.show_storage_warnings();
    }
}

/// A move that is to be made again waits until the board has settled under the new rules.
fn replay_if_due(
    game: &Game,
    timeline: &mut Timeline,
    messages: &mut Messages,
) -> Result<(), Fault> {
    if timeline.rest.action.is_some()
        && game.is_at_rest()?
        && let Some(action) = timeline.rest.action.take()
        && !game.replay(&action)?
    {
        messages.notify(tr!("These rules don't allow the last move, so it was taken back."));
    }
    Ok(())
}

/// Gives each press and release an update of its own, and then lets `dt` pass.
///
/// A mod may act on a key without saying that it is a move. So while progress is held, this also
/// finds out whether the input changed the game.
fn advance(game: &Game, events: Vec<Event>, dt: f64) -> Result<bool, Fault> {
    let devices = &game.vm.host.devices;
    let is_watched = devices.storage.borrow().is_holding() && events.iter().any(Event::is_edge);
    let before = (is_watched && game.is_at_rest()?).then(|| game.standing());
    for event in events {
        let needs_update = event.is_edge();
        devices.input.borrow_mut().apply(event);
        if needs_update {
            let stored = before.is_some().then(|| devices.storage.borrow().snapshot());
            game.update(0.0)?;
            // What a mod stores as the player buys or chooses something is their doing, and no edit's.
            // What it stores as a game or a move begins waits for that move.
            let (is_quiet, has_moved) = {
                let events = &game.vm.host.recorder.borrow().events;
                (events.is_empty(), events.iter().any(|it| !matches!(it, MoveEvent::Forget)))
            };
            if let Some(stored) = stored.filter(|_| !has_moved)
                && (is_quiet || game.hook::<Option<String>>("shape", ())?.is_none())
            {
                devices.storage.borrow_mut().commit_since(&stored);
            }
        }
    }
    let has_acted = match before {
        Some(before) => !game.is_at_rest()? || game.standing() != before,
        None => false,
    };
    game.update(dt)?;
    Ok(has_acted)
}
