//! Notices saves, and reads the new files off the main thread.
//!
//! File events only make it quick. Where they fail or stop, a look every second still finds the edit.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use notify::{Config, Event, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};

use super::{Roots, Sources};
use crate::watchdog::lock;

/// A save is several events. The files are read at the first lull between them...
const LULL: Duration = Duration::from_micros(300);
/// ...and that reading counts after this much quiet...
const QUIET: Duration = Duration::from_millis(3);
/// ...or after this long, if something never stops writing.
const LONGEST_WAIT: Duration = Duration::from_millis(100);

const LOOK_EVERY: Duration = Duration::from_secs(1);
/// In a huge or slow folder, the pause is this many times as long as a look takes.
const PAUSE_PER_LOOK: u32 = 20;
const LONGEST_PAUSE: Duration = Duration::from_secs(10);

type Reading = Result<Arc<Sources>, String>;

enum Signal {
    Look,
    Stop,
}

pub struct Watcher {
    readings: Receiver<Reading>,
    signals: Sender<Signal>,
    roots: Arc<Roots>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Watcher {
    /// `wake` is called, from another thread, whenever `newest` has something to give.
    pub fn start(known: Arc<Sources>, wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self::waking(known, Arc::new(wake))
    }

    /// Turns to the places of these sources, if other mods have been switched on.
    pub fn follow(&mut self, sources: &Arc<Sources>) {
        if self.roots != sources.roots {
            *self = Self::waking(sources.clone(), self.wake.clone());
        }
    }

    fn waking(known: Arc<Sources>, wake: Arc<dyn Fn() + Send + Sync>) -> Self {
        let (roots, shared) = (known.roots.clone(), wake.clone());
        let ((signals, received), (send, readings)) = (mpsc::channel(), mpsc::channel());
        if !known.roots.on_disk().is_empty() {
            let reader = Reader { known, problem: None, watches: Watches::new(signals.clone()) };
            thread::spawn(move || reader.run(&received, &send, &*shared));
        }
        Self { readings, signals, roots, wake }
    }

    /// Reads the disk now, in the background.
    pub fn look(&self) {
        let _ = self.signals.send(Signal::Look);
    }

    /// The files as they now are, if they have changed since the last call.
    pub fn newest(&self) -> Option<Reading> {
        self.readings.try_iter().last()
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.signals.send(Signal::Stop);
    }
}

/// The folders from which events come.
struct Watches {
    /// None if the system has no watcher to give.
    notify: Option<RecommendedWatcher>,
    folders: BTreeSet<PathBuf>,
    /// Only an event within one of these matters.
    places: Arc<Mutex<Vec<PathBuf>>>,
}

impl Watches {
    fn new(signals: Sender<Signal>) -> Self {
        let places = Arc::new(Mutex::new(Vec::new()));
        let shared = places.clone();
        let relay = move |event: notify::Result<Event>| {
            let places = lock(&shared);
            let is_inside = |path: &PathBuf| places.iter().any(|place| path.starts_with(place));
            if event.is_ok_and(|event| event.need_rescan() || event.paths.iter().any(is_inside)) {
                let _ = signals.send(Signal::Look);
            }
        };
        // Our own reading of the files would otherwise set off the next reload.
        let without_reads = Config::default().with_event_kinds(EventKindMask::CORE);
        let notify = RecommendedWatcher::new(relay, without_reads).ok();
        Self { notify, folders: BTreeSet::new(), places }
    }

    /// A watch dies when its folder is replaced, so all are set anew, and each place's parent too.
    /// Returns whether any folder is new.
    fn renew(&mut self, mut folders: BTreeSet<PathBuf>, places: Vec<PathBuf>) -> bool {
        folders.extend(places.iter().filter(|place| place.is_dir()).cloned());
        // Windows can't rename a folder while one within it is watched, but it watches a whole tree
        // from the top.
        let mode = if cfg!(windows) {
            folders.clear();
            RecursiveMode::Recursive
        } else {
            RecursiveMode::NonRecursive
        };
        folders.extend(places.iter().filter_map(|place| place.parent()).map(Path::to_owned));
        *lock(&self.places) = places;
        if let Some(notify) = &mut self.notify {
            for gone in self.folders.difference(&folders) {
                let _ = notify.unwatch(gone);
            }
            for folder in &folders {
                let _ = notify.watch(folder, mode);
            }
        }
        let has_new = !folders.is_subset(&self.folders);
        self.folders = folders;
        has_new
    }
}

struct Reader {
    known: Arc<Sources>,
    /// Why the last reading failed, if it did.
    problem: Option<String>,
    watches: Watches,
}

impl Reader {
    fn run(mut self, signals: &Receiver<Signal>, send: &Sender<Reading>, wake: impl Fn()) {
        let (mut was_signalled, mut first_signal) = (true, Instant::now());
        loop {
            let (started, mut folders) = (Instant::now(), BTreeSet::new());
            let reading = self.known.roots.read_noting(Some(&self.known), &mut folders);
            let pause = (started.elapsed() * PAUSE_PER_LOOK).clamp(LOOK_EVERY, LONGEST_PAUSE);
            let may_wait = first_signal.elapsed() < LONGEST_WAIT;
            let rest_of_quiet = QUIET.saturating_sub(LULL + started.elapsed());
            let mut signal = may_wait.then(|| signals.recv_timeout(rest_of_quiet).ok()).flatten();
            if signal.is_none() {
                let reading = self.news_in(reading.map_err(|error| format!("{error:#}")));
                let has_changed = reading.is_some();
                if reading.is_some_and(|reading| send.send(reading).is_ok()) {
                    wake();
                }
                // A save between the reading and a new watch has made no event.
                let may_have_missed = (has_changed || was_signalled)
                    && self.watches.renew(folders, self.known.roots.on_disk());
                signal = signals.recv_timeout(if may_have_missed { QUIET } else { pause }).ok();
                first_signal = Instant::now();
            }
            was_signalled = signal.is_some();
            while matches!(signal, Some(Signal::Look)) && first_signal.elapsed() < LONGEST_WAIT {
                signal = signals.recv_timeout(LULL).ok();
            }
            if matches!(signal, Some(Signal::Stop)) {
                return;
            }
        }
    }

    /// None if all is as it was.
    fn news_in(&mut self, reading: Result<Sources, String>) -> Option<Reading> {
        let before = std::mem::replace(&mut self.problem, reading.as_ref().err().cloned());
        match reading {
            Ok(sources) if sources == *self.known && before.is_none() => None,
            Ok(sources) => {
                self.known = Arc::new(sources);
                Some(Ok(self.known.clone()))
            }
            Err(problem) => (before != self.problem).then_some(Err(problem)),
        }
    }
}
