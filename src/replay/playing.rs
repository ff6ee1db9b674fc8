//! Plays a replay, in the window or with none.

use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::thread;

use serde::Serialize;
use serde_json::Value;

use super::Replay;
use crate::api::live::MoveEvent;
use crate::api::time::{Tick, Time};
use crate::api::{Devices, Outcome, StartOptions};
use crate::runtime::{Fault, Game, SCRIPT_TIME};
use crate::sources::Sources;

/// Where a replay has no time for a move, and nobody watches, it passes in these steps.
pub(super) const STEP: f64 = 0.125;
const MOST_STEPS: usize = 20_000;

/// What comes next in a replay.
#[derive(PartialEq)]
pub enum Next {
    Frame(Tick),
    Move,
    End,
}

/// What today's rules make of a replay.
#[derive(Serialize)]
pub struct Verdict {
    pub score: f64,
    pub moves: usize,
    pub result: Option<String>,
    /// One more than the replay's moves if only its end differs.
    pub first_difference: Option<usize>,
    /// In words.
    #[serde(skip)]
    pub difference: Option<String>,
    #[serde(skip)]
    pub fault: Option<Fault>,
}

/// Scripts that run with nobody watching, and perhaps on a busy machine.
pub(super) fn load(sources: &Arc<Sources>, devices: Rc<Devices>) -> Result<Game, Fault> {
    let mut game = Game::load(sources, &devices, true)?;
    game.vm.time_limit = SCRIPT_TIME / 2;
    let is_in_background = thread::current().name() != Some("main");
    game.vm.host.watch.is_in_background.store(is_in_background, Ordering::Relaxed);
    Ok(game)
}

/// The frame that has this number, or else one that brings a move nearer to its end.
pub(super) fn next_frame(
    game: &Game,
    time: &Time,
    number: usize,
    dt: f64,
) -> Result<Option<Tick>, Fault> {
    if number > time.frames() + MOST_STEPS {
        return Err(Fault::endless_move());
    }
    match time.frame(number) {
        None if !game.is_at_rest()? => Ok(Some(Tick::of(dt))),
        recorded => Ok(recorded),
    }
}

/// How a move differs from what it was, as what follows "Move 4". `before` is the score then.
pub(super) fn difference(was: &Outcome, now: &Outcome, before: f64) -> Option<String> {
    let words = |outcome: &Outcome| match &outcome.result {
        Some(result) => format!("ends as '{result}'"),
        None => "goes on".to_owned(),
    };
    let points = [was, now].map(|it| ((it.score - before) * 1e6).round() / 1e6);
    if points[0] != points[1] {
        Some(format!("now scores {}, not {}", points[1], points[0]))
    } else if was.result != now.result {
        Some(format!("now leaves a game that {}, not one that {}", words(now), words(was)))
    } else {
        (was.board != now.board).then(|| "now leaves another board".to_owned())
    }
}

impl Replay {
    /// Starts the replay's game in a VM that has just loaded.
    pub fn begin(&self, game: &Game) -> Result<(), Fault> {
        super::ensure_hooks(&game.vm)?;
        if let Some(problem) = game.vm.option_problem(&self.start)? {
            let is_off = |name: &&String| !game.vm.host.sources.mods().iter().any(|it| it.is(name));
            let packs = self.packs.iter().filter(is_off);
            let lack = packs.map(|name| {
                format!(". The replay had the mod '{name:.80}', which is not installed")
            });
            return Err(Fault::plain(problem + &lack.collect::<String>()));
        }
        game.start(&StartOptions { seed: self.start.seed.or(Some(0)), ..self.start.clone() })?;
        self.from.iter().try_for_each(|position| game.open_position(position))?;
        // It is no game of the player's, and nothing is to come of it.
        game.hook::<()>("markRewound", ())?;
        game.take_move_events();
        Ok(())
    }

    /// When so many moves have been made, and so many frames have passed since the last began.
    pub fn next(&self, game: &Game, made: usize, frames: usize, dt: f64) -> Result<Next, Fault> {
        let last = made.checked_sub(1).map(|last| self.moves.get(last).map(|it| it.time.clone()));
        let time = last.map_or_else(|| self.time.clone(), Option::unwrap_or_default);
        Ok(match next_frame(game, &time, frames, dt)? {
            Some(tick) => Next::Frame(tick),
            None if made < self.moves.len() => Next::Move,
            None => Next::End,
        })
    }

    /// Starts the move that comes after so many, if it can be made.
    pub fn make(&self, game: &Game, made: usize) -> Result<(), Fault> {
        if let Some(position) = &self.moves[made].from {
            game.open_position(position)?;
            game.hook::<()>("markRewound", ())?;
        }
        game.replay(&self.moves[made].action).map(drop)
    }

    pub fn jumps_before(&self, number: usize) -> bool {
        self.moves.get(number - 1).is_some_and(|it| it.from.is_some())
    }

    /// What a move scored when it was recorded, if that is known.
    pub fn points_of(&self, number: usize) -> Option<f64> {
        Some(self.moves[number - 1].after.as_ref()?.score - self.score_before(number)?)
    }

    fn score_before(&self, number: usize) -> Option<f64> {
        let score_of = |position: &Value| position["score"].as_f64();
        match (self.moves.get(number - 1).and_then(|it| it.from.as_ref()), number) {
            (Some(position), _) => score_of(position),
            (None, 1) => self.from.as_ref().map_or(Some(0.0), score_of),
            (None, _) => Some(self.moves[number - 2].after.as_ref()?.score),
        }
    }

    /// Plays it with no window. The error is for one that can't even begin.
    pub fn verify(&self, sources: &Arc<Sources>) -> Result<Verdict, Fault> {
        let game = load(sources, Rc::default())?;
        let mut run = Run::begin(self, &game)?;
        let mut play = || {
            while run.play_on(self)? == Next::Move {
                run.make(self)?;
            }
            Ok(())
        };
        let fault: Option<Fault> = play().err();
        let now = game.outcome().ok().flatten().unwrap_or_default();
        if fault.is_some() {
            run.difference.get_or_insert((run.made.max(1), "fails".to_owned()));
        } else if let Some(words) = self.end.as_ref().and_then(|end| difference(end, &now, 0.0)) {
            run.difference.get_or_insert((self.moves.len() + 1, words));
        }
        let name = |number| match number > self.moves.len() {
            true => "The end".to_owned(),
            false => format!("Move {number}"),
        };
        Ok(Verdict {
            score: now.score,
            moves: run.made - run.refused,
            result: now.result,
            first_difference: run.difference.as_ref().map(|(number, _)| *number),
            difference: run.difference.map(|(number, words)| format!("{} {words}.", name(number))),
            fault,
        })
    }
}

/// A replay that is being played with no window.
pub(super) struct Run<'a> {
    game: &'a Game,
    /// With those that were refused.
    pub made: usize,
    refused: usize,
    frames: usize,
    /// The last move has not been seen to end.
    is_moving: bool,
    difference: Option<(usize, String)>,
}

impl<'a> Run<'a> {
    pub fn begin(replay: &Replay, game: &'a Game) -> Result<Self, Fault> {
        game.vm.host.timers.borrow_mut().clear_all_but_lasting();
        replay.begin(game)?;
        game.record_without_checkpoints();
        Ok(Self { game, made: 0, refused: 0, frames: 0, is_moving: false, difference: None })
    }

    /// Lets time pass until a move is due, or the replay is over.
    pub fn play_on(&mut self, replay: &Replay) -> Result<Next, Fault> {
        loop {
            self.follow(replay)?;
            match replay.next(self.game, self.made, self.frames, STEP)? {
                Next::Frame(tick) => self.game.pass(tick)?,
                other => return Ok(other),
            }
        }
    }

    pub fn make(&mut self, replay: &Replay) -> Result<(), Fault> {
        let made = replay.make(self.game, self.made);
        let has_begun = !self.game.vm.host.recorder.borrow().events.is_empty();
        if !has_begun || made.is_err() {
            self.game.take_move_events();
            (self.made, self.frames) = (self.made + 1, 0);
            made?;
            self.refuse();
        }
        Ok(())
    }

    fn refuse(&mut self) {
        self.difference.get_or_insert((self.made, "is no longer legal".to_owned()));
        (self.refused, self.is_moving) = (self.refused + 1, false);
    }

    /// A move that the scripts begin by themselves stands for the replay's next one.
    fn follow(&mut self, replay: &Replay) -> Result<(), Fault> {
        for event in self.game.take_move_events() {
            match event {
                MoveEvent::Began { .. } => {
                    (self.made, self.frames, self.is_moving) = (self.made + 1, 0, true)
                }
                MoveEvent::Ended { refused: true } => self.refuse(),
                _ => {}
            }
        }
        self.frames += self.game.take_ticks().len();
        if self.is_moving && self.game.is_at_rest()? {
            self.is_moving = false;
            let was = replay.moves.get(self.made - 1).and_then(|it| it.after.as_ref());
            if let (Some(was), Some(now), None) = (was, self.game.outcome()?, &self.difference) {
                let before = replay.score_before(self.made).unwrap_or_default();
                self.difference = difference(was, &now, before).map(|words| (self.made, words));
            }
        }
        Ok(())
    }
}
