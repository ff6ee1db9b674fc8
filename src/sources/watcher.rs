//! Notices saves, and reads the new files off the main thread.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use notify::{Config, Event, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};

use super::{Roots, Sources};

/// A save is several events. They are taken as done after this much quiet...
const QUIET: Duration = Duration::from_millis(3);
/// ...or after this long, if something never stops writing.
const LONGEST_WAIT: Duration = Duration::from_millis(100);

type Reading = Result<Arc<Sources>, String>;

pub struct Watcher {
    readings: Receiver<Reading>,
    /// Dropping it closes the event channel, which ends the thread.
    _notify: Arc<Mutex<RecommendedWatcher>>,
}

impl Watcher {
    /// `wake` is called, from another thread, whenever `newest` has something to give.
    pub fn start(
        roots: Roots,
        known: Arc<Sources>,
        wake: impl Fn() + Send + 'static,
    ) -> Result<Self> {
        let places = roots.on_disk();
        let (report, events) = mpsc::channel();
        // Our own reading of the files would otherwise set off the next reload.
        let without_reads = Config::default().with_event_kinds(EventKindMask::CORE);
        let mut notify =
            RecommendedWatcher::new(relay(places.clone(), report.clone()), without_reads)?;
        watch(&mut notify, &places).context("can't watch the files for edits")?;
        // Something may have been saved between the reading of `known` and now.
        report.send(false)?;

        let notify = Arc::new(Mutex::new(notify));
        let reader = Reader { roots, known, failed: false, notify: Arc::downgrade(&notify) };
        let (send, readings) = mpsc::channel();
        thread::spawn(move || reader.run(&events, &send, wake));
        Ok(Self { readings, _notify: notify })
    }

    /// The files as they now are, if they have changed since the last call.
    pub fn newest(&self) -> Option<Reading> {
        self.readings.try_iter().last()
    }
}

/// Passes on each event that matters, as whether it concerns a watched place itself.
fn relay(places: Vec<PathBuf>, report: Sender<bool>) -> impl FnMut(notify::Result<Event>) {
    move |event| {
        let Ok(event) = event else { return };
        let is_inside = |path: &PathBuf| places.iter().any(|place| path.starts_with(place));
        if event.need_rescan() || event.paths.iter().any(is_inside) {
            let _ = report.send(event.paths.iter().any(|path| places.contains(path)));
        }
    }
}

/// A watch dies when what it is on is replaced, so each place's parent is watched as well.
fn watch(notify: &mut RecommendedWatcher, places: &[PathBuf]) -> notify::Result<()> {
    let is_covered =
        |parent: &&std::path::Path| places.iter().any(|place| parent.starts_with(place));
    for parent in
        places.iter().filter_map(|place| place.parent()).filter(|parent| !is_covered(parent))
    {
        notify.watch(parent, RecursiveMode::NonRecursive)?;
    }
    for folder in places.iter().filter(|place| place.is_dir()) {
        notify.watch(folder, RecursiveMode::Recursive)?;
    }
    Ok(())
}

struct Reader {
    roots: Roots,
    known: Arc<Sources>,
    failed: bool,
    notify: Weak<Mutex<RecommendedWatcher>>,
}

impl Reader {
    fn run(mut self, events: &Receiver<bool>, send: &Sender<Reading>, wake: impl Fn()) {
        while let Ok(mut place_replaced) = events.recv() {
            let started = Instant::now();
            while started.elapsed() < LONGEST_WAIT
                && let Ok(replaced) = events.recv_timeout(QUIET)
            {
                place_replaced |= replaced;
            }
            if place_replaced
                && let Some(notify) = self.notify.upgrade()
                && let Ok(mut notify) = notify.lock()
            {
                // If the place has gone again, the event of its return brings us back here.
                let _ = watch(&mut notify, &self.roots.on_disk());
            }
            if let Some(reading) = self.read()
                && send.send(reading).is_ok()
            {
                wake();
            }
        }
    }

    fn read(&mut self) -> Option<Reading> {
        let reading = self.roots.read(Some(&self.known));
        let had_failed = std::mem::replace(&mut self.failed, reading.is_err());
        match reading {
            Ok(sources) if sources == *self.known && !had_failed => None,
            Ok(sources) => {
                self.known = Arc::new(sources);
                Some(Ok(self.known.clone()))
            }
            Err(error) => Some(Err(format!("{error:#}"))),
        }
    }
}
