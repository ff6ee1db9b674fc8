//! Plays one seeded game, drawing frames, and verifies it at each rest.

use std::collections::BTreeSet;
use std::fmt;
use std::rc::Rc;
use std::sync::Arc;

use mlua::state::{GcIncParams, GcMode};

use super::CHECK;
use crate::api::live::{Action, Recorder};
use crate::api::{Devices, StartOptions};
use crate::replay::{self, Replay};
use crate::runtime::{Fault, Game};
use crate::sources::Sources;

const STEP: f64 = 0.12;
const MOST_STEPS: usize = 1000;

/// A move that is not over by then gets no more frames drawn, and no more mashing.
const LIVELY_STEPS: usize = 12;

/// Drawing is half of the work. So after the first moves the frames take turns, and any effect that
/// lasts over a third of a second is still drawn each time.
const FULLY_DRAWN_MOVES: u32 = 2;
const FRAMES_TO_A_DRAWN_ONE: u32 = 3;

/// Long enough for a hint to show, a clock to run out, and a result screen to come in.
const LONG_LOOK: [f64; 7] = [0.5, 5.0, 0.5, 300.0, 1.0, 1.0, 1.0];

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// Waits for rest.
    Patient,
    /// Presses keys and clicks during every animation.
    Hasty,
}

pub struct Failure {
    pub cause: Fault,
    pub style: Style,
    /// None if the scripts did not even load, or can't play one.
    pub replay: Option<Replay>,
    /// What the last move did, in the game's words.
    last_move: Option<String>,
    moves: u32,
    before: Option<String>,
    after: Option<String>,
}

struct Playthrough<'a> {
    game: &'a mut Game,
    /// The game moves between two VMs, which is much quicker than a new one for each rest.
    spare: &'a mut Game,
    style: Style,
    last_move: Option<String>,
    moves: u32,
    before: Option<String>,
    unsaved: BTreeSet<String>,
    replay: Replay,
}

pub struct Passed {
    pub moves: u32,
    /// The fields that Continue would not give back.
    pub unsaved: BTreeSet<String>,
}

/// Plays in each style. The second game is in the VMs of the first, as when a player starts again.
pub fn play(
    sources: &Arc<Sources>,
    options: &StartOptions,
    most_moves: u32,
) -> Result<[Passed; 2], Box<Failure>> {
    let devices = Rc::new(Devices::default());
    let load = || {
        Game::load(sources, &devices, true).inspect(collect_seldom).map_err(|cause| {
            let style = Style::Patient;
            Box::new(Failure {
                cause,
                style,
                replay: None,
                last_move: None,
                moves: 0,
                before: None,
                after: None,
            })
        })
    };
    let (mut game, mut spare) = (load()?, load()?);
    let stored = devices.storage.borrow().throwaway_copy();
    let mut play_in = |style| {
        let (game, spare, unsaved) = (&mut game, &mut spare, BTreeSet::new());
        let replay = Replay::new(sources, options.clone());
        let mut run = Playthrough {
            game,
            spare,
            unsaved,
            replay,
            style,
            last_move: None,
            moves: 0,
            before: None,
        };
        if let Err(cause) = run.play(options, most_moves) {
            run.replay.follow(&run.game.vm.host.recorder);
            let has_hooks = replay::ensure_hooks(&run.game.vm).is_ok();
            let (after, Playthrough { last_move, moves, before, replay, .. }) =
                (run.picture().ok(), run);
            let replay = has_hooks.then(|| replay.broken_off());
            return Err(Box::new(Failure {
                cause,
                style,
                replay,
                last_move,
                moves,
                before,
                after,
            }));
        }
        for game in [&run.game, &run.spare] {
            game.vm.host.timers.borrow_mut().clear_all_but_lasting();
            game.vm.call::<()>(CHECK, "endEffects", ()).ok();
        }
        devices.storage.replace(stored.throwaway_copy());
        Ok(Passed { moves: run.moves, unsaved: run.unsaved })
    };
    Ok([play_in(Style::Patient)?, play_in(Style::Hasty)?])
}

/// Each rest leaves a whole game as garbage. The watchdog still collects where memory is short.
fn collect_seldom(game: &Game) {
    game.vm.lua.gc_set_mode(GcMode::Incremental(GcIncParams::default().pause(800)));
}

impl Playthrough<'_> {
    fn play(&mut self, options: &StartOptions, most_moves: u32) -> Result<(), Fault> {
        self.game.vm.host.recorder.take();
        self.game.start(options)?;
        self.reach_rest()?;
        while self.moves < most_moves && !self.game.ask::<bool>(CHECK, "isOver", ())? {
            self.before = Some(self.picture()?);
            self.make_move()?;
            self.reach_rest()?;
        }
        for dt in LONG_LOOK {
            self.game.update(dt)?;
            self.game.draw()?;
        }
        Ok(())
    }

    /// Goes the way that a reload does, so that a move which can't be made again is found.
    fn make_move(&mut self) -> Result<(), Fault> {
        let (action, words): (Option<Action>, _) = self.game.ask(CHECK, "chooseAction", ())?;
        (self.last_move, self.moves) = (words, self.moves + 1);
        // The checkpoint that a move would begin with has just been tried.
        let recorder = &self.game.vm.host.recorder;
        let capture = recorder.replace(Recorder { is_on: true, ..Recorder::default() }).capture;
        let made = match action {
            Some(action) => self.game.replay(&action).map(drop),
            None => self.game.hook("makeAnyMove", ()),
        };
        recorder.borrow_mut().capture = capture;
        made
    }

    fn picture(&self) -> Result<String, Fault> {
        self.game.ask(CHECK, "picture", ())
    }

    fn reach_rest(&mut self) -> Result<(), Fault> {
        for step in 0..MOST_STEPS {
            if self.game.is_at_rest()? {
                break;
            }
            if self.style == Style::Hasty && step < LIVELY_STEPS {
                self.game.ask::<()>(CHECK, "mash", ())?;
            }
            self.game.update(STEP)?;
            let has_turn = (step as u32 + self.moves).is_multiple_of(FRAMES_TO_A_DRAWN_ONE);
            if step < LIVELY_STEPS && (has_turn || self.moves <= FULLY_DRAWN_MOVES) {
                self.game.draw()?;
            }
        }
        if let Some(problem) = self.game.ask::<Option<String>>(CHECK, "problem", self.moves)? {
            return Err(Fault::plain(problem));
        }
        self.game.draw()?;
        self.replay.follow(&self.game.vm.host.recorder);
        self.restore_in_the_other_vm()
    }

    fn restore_in_the_other_vm(&mut self) -> Result<(), Fault> {
        let (checkpoint, before) = (self.game.checkpoint()?, self.picture()?);
        self.replay.rest_at(checkpoint.outcome.clone());
        if self.moves == 0 {
            self.replay.start.level_name = checkpoint.options.level_name.clone();
        }
        let in_context =
            |fault: Fault| Fault { message: format!("a reload fails: {}", fault.message), ..fault };
        let lost = self.spare.restore(&checkpoint).map_err(in_context)?;
        if let Some(field) = lost.first() {
            return Err(Fault::plain(format!(
                "a reload would lose {field}: set it in init, so that it is rebuilt"
            )));
        }
        // This VM's game is done with, so a trial of Continue in it disturbs nothing.
        if self.style == Style::Patient {
            let unsaved: Option<Vec<String>> = self.game.hook("unsavedFields", ())?;
            self.unsaved.extend(unsaved.into_iter().flatten());
        }
        self.game.vm.host.timers.borrow_mut().clear_all_but_lasting();
        std::mem::swap(self.game, self.spare);
        if self.picture()? != before {
            return Err(Fault::plain(
                "a reload changes the board or the score: does some init change another object?",
            ));
        }
        Ok(())
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}", self.cause)?;
        if let Some(words) = &self.last_move {
            writeln!(out, "\nMove {} {words}.", self.moves)?;
        }
        for (label, picture) in [("Before", &self.before), ("After", &self.after)] {
            if let Some(picture) = picture {
                writeln!(out, "\n{label}:\n  {}", picture.replace('\n', "\n  "))?;
            }
        }
        Ok(())
    }
}
