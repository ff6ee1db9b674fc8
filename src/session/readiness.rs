//! What is done between saves, so that a reload need not wait for it.

use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::{io, thread};

use crate::runtime::{Game, STACK_BYTES, Spare};
use crate::sources::Sources;

type Job = Box<dyn FnOnce(&mut Spare) + Send>;

/// The first frames under new rules are not held up.
const FRAMES_TO_WAIT: u32 = 2;

#[derive(Default)]
pub(super) struct Readiness {
    /// For the game that will be played.
    pub spare: Spare,
    /// A thread that has a spare of its own, and waits for one trial.
    waiting: Option<Sender<Job>>,
    /// Closing a VM is slow too.
    retired: Option<Game>,
    frames: u32,
}

fn start_thread(sources: Option<Arc<Sources>>) -> io::Result<Sender<Job>> {
    let (sender, jobs) = mpsc::channel::<Job>();
    thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        let mut spare = sources.as_ref().map(Spare::new).unwrap_or_default();
        jobs.recv().map(|job| job(&mut spare))
    })?;
    Ok(sender)
}

impl Readiness {
    /// A new VM has taken over.
    pub fn renew(&mut self, retired: Option<Game>) {
        (self.retired, self.frames) = (retired, 0);
    }

    /// Does one piece of the work, so that no frame is very late. Call it while nothing moves.
    pub fn work(&mut self, sources: &Arc<Sources>) {
        self.frames = self.frames.saturating_add(1);
        let has_a_mod_to_edit = sources.own_mods().next().is_some();
        match self.frames.checked_sub(FRAMES_TO_WAIT) {
            Some(0) => (self.retired, self.spare) = Default::default(),
            Some(1) if has_a_mod_to_edit => self.waiting = start_thread(Some(sources.clone())).ok(),
            Some(2) if has_a_mod_to_edit => self.spare = Spare::new(sources),
            _ => {}
        }
    }

    /// Runs a trial on another thread.
    pub fn start(&mut self, trial: impl FnOnce(&mut Spare) + Send + 'static) -> io::Result<()> {
        self.frames = 0;
        let thread = self.waiting.take().map_or_else(|| start_thread(None), Ok)?;
        thread.send(Box::new(trial)).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }
}
