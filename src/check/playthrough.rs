//! Plays one seeded game, drawing frames, and verifies it at each rest.

use std::collections::BTreeSet;
use std::fmt;
use std::rc::Rc;
use std::sync::Arc;

use super::CHECK;
use crate::api::live::Action;
use crate::api::{Devices, StartOptions};
use crate::runtime::{Fault, Game};
use crate::sources::Sources;

const STEP: f64 = 0.12;
const MOST_STEPS: usize = 1000;

/// A move that is not over by then gets no more frames drawn, and no more mashing.
const LIVELY_STEPS: usize = 12;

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
    /// What the last move did, in the game's words.
    last_move: Option<String>,
    moves: u32,
    before: Option<String>,
    after: Option<String>,
}

struct Playthrough {
    game: Game,
    /// The game moves between two VMs, which is much quicker than a new one for each rest.
    spare: Game,
    style: Style,
    last_move: Option<String>,
    moves: u32,
    before: Option<String>,
    unsaved: BTreeSet<String>,
}

pub struct Passed {
    pub moves: u32,
    /// The fields that Continue would not give back.
    pub unsaved: BTreeSet<String>,
}

pub fn play(
    sources: &Arc<Sources>,
    options: &StartOptions,
    style: Style,
    most_moves: u32,
) -> Result<Passed, Box<Failure>> {
    let devices = Rc::new(Devices::default());
    let load = || {
        Game::load(sources, &devices, true).map_err(|cause| {
            Box::new(Failure { cause, last_move: None, moves: 0, before: None, after: None })
        })
    };
    let (game, spare) = (load()?, load()?);
    let mut run = Playthrough {
        game,
        spare,
        unsaved: BTreeSet::new(),
        style,
        last_move: None,
        moves: 0,
        before: None,
    };
    match run.play(options, most_moves) {
        Ok(()) => Ok(Passed { moves: run.moves, unsaved: run.unsaved }),
        Err(cause) => {
            let after = run.picture().ok();
            Err(Box::new(Failure {
                cause,
                last_move: run.last_move,
                moves: run.moves,
                before: run.before,
                after,
            }))
        }
    }
}

impl Playthrough {
    fn play(&mut self, options: &StartOptions, most_moves: u32) -> Result<(), Fault> {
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
        match action {
            Some(action) => self.game.replay(&action).map(drop),
            None => self.game.hook("makeAnyMove", ()),
        }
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
            if step < LIVELY_STEPS {
                self.game.draw()?;
            }
        }
        if let Some(problem) = self.game.ask::<Option<String>>(CHECK, "problem", self.moves)? {
            return Err(Fault::plain(problem));
        }
        self.game.draw()?;
        self.game.take_move_events();
        self.restore_in_the_other_vm()
    }

    fn restore_in_the_other_vm(&mut self) -> Result<(), Fault> {
        let (checkpoint, before) = (self.game.checkpoint()?, self.picture()?);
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
        std::mem::swap(&mut self.game, &mut self.spare);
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
