//! What is done between saves, so that a reload need not wait for it.

use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread;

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

fn start_thread(sources: Option<Arc<Sources>>) -> Sender<Job> {
    let (sender, jobs) = mpsc::channel::<Job>();
    let _ = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        let mut spare = sources.as_ref().map(Spare::new).unwrap_or_default();
        jobs.recv().map(|job| job(&mut spare))
    });
    sender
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
            Some(1) if has_a_mod_to_edit => {
                self.waiting = Some(start_thread(Some(sources.clone())))
            }
            Some(2) if has_a_mod_to_edit => self.spare = Spare::new(sources),
            _ => {}
        }
    }

    /// Runs a trial on another thread, or drops it if there can be none.
    pub fn start(&mut self, trial: impl FnOnce(&mut Spare) + Send + 'static) {
        self.frames = 0;
        let thread = self.waiting.take().unwrap_or_else(|| start_thread(None));
        thread.send(Box::new(trial)).ok();
    }
}
