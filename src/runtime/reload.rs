//! Moves the game into a fresh VM. A save, an error and a rewind all do it the same way.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use super::game::Shortfalls;
use super::timeline::Timeline;
use super::{Fault, Game, Session, StartOptions, trial};
use crate::api::Devices;
use crate::sources::Sources;

const OLD_RULES: &str = "The old rules play on until this is fixed.";
const OLD_ASSET: &str = "The old version is used until this is fixed.";
const HELD: &str = "The old rules play on. F5 restarts the level with the files as they are.";
const NEEDS_RESTART: &str = "The new scripts run from a fresh start, but can't take over this game. F5 restarts the level with them.";

/// The game in a new VM, ready to take the place of the old one.
struct Moved {
    game: Game,
    timeline: Timeline,
    shortfalls: Shortfalls,
    /// The timeline of the old board, if the new rules need one of another shape.
    shelved: Option<(String, Timeline)>,
}

impl Session {
    /// Takes the files as they now are on disk.
    pub fn reload(&mut self, reading: Result<Arc<Sources>, String>) {
        self.messages.banner = None;
        match reading {
            Ok(sources) => self.on_disk = sources,
            Err(problem) => return self.messages.reject(Fault::plain(problem), OLD_RULES),
        }
        let (sources, asset_problem) = self.with_working_assets();
        if self.timeline.is_none() {
            self.messages.halt = None;
            if let Err(fault) = self.begin(&sources, &self.launch.clone()) {
                self.messages.halt_on(fault);
            }
        } else if let Err((fault, consequence)) = self.adopt(&sources) {
            return self.messages.reject(fault, consequence);
        }
        if let Some(fault) = asset_problem {
            self.messages.reject(fault, OLD_ASSET);
        }
    }

    fn with_working_assets(&self) -> (Arc<Sources>, Option<Fault>) {
        let mut sources = Sources::clone(&self.on_disk);
        let in_use = |path: &str| {
            self.game.iter().any(|game| game.vm.host.loaded.borrow().contains_key(path))
        };
        let problems = sources.keep_working_assets(&self.sources, in_use);
        (Arc::new(sources), problems.first().map(|(path, problem)| Fault::in_file(path, problem)))
    }

    fn adopt(&mut self, sources: &Arc<Sources>) -> Result<(), (Fault, &'static str)> {
        let changed = sources.changed_since(&self.sources);
        let Some(timeline) = self.timeline_now().filter(|_| !changed.is_empty()) else {
            return Ok(());
        };
        if let Some(fault) = self.vanished_script(sources) {
            return Err((fault, HELD));
        }
        if let Err(fault) = self.try_out(sources, &timeline) {
            // An old bug must not block an unrelated edit.
            let is_old =
                self.try_out(&self.sources, &timeline).is_err_and(|old| old.is_same_bug(&fault));
            if !is_old {
                let starts_afresh = !fault.is_runaway && self.try_fresh_start(sources).is_ok();
                return Err((fault, if starts_afresh { NEEDS_RESTART } else { OLD_RULES }));
            }
        }
        let mut moved = self
            .carry(sources, &self.devices, timeline.clone(), false)
            .map_err(|fault| (fault, OLD_RULES))?;
        // An `init` that reads the clock or another object differs on every run, edited or not.
        if !moved.shortfalls.hidden.is_empty()
            && let Ok(old) = self.carry(&self.sources, &self.devices.scratch_copy(), timeline, true)
        {
            moved.shortfalls.hidden.retain(|field| !old.shortfalls.hidden.contains(field));
        }
        self.announce(&changed, &moved);
        self.install(moved);
        Ok(())
    }

    fn announce(&mut self, changed: &[String], moved: &Moved) {
        let more = if changed.len() > 1 {
            format!(" and {} more", changed.len() - 1)
        } else {
            String::new()
        };
        let reshaped = if moved.shelved.is_some() {
            ". The board changed; undo the edit to get the other back"
        } else {
            ""
        };
        self.messages.notify(format!("Reloaded {}{more}{reshaped}", changed[0]));
        let Shortfalls { lost, hidden } = &moved.shortfalls;
        if !hidden.is_empty() {
            let fields = hidden.join(", ");
            self.messages
                .warn(format!("{fields} kept the value it had. F5 applies the new one from init."));
        }
        if !lost.is_empty() {
            let fields = lost.join(", ");
            self.messages.warn(format!(
                "{fields} could not be carried over. Set it in init, and it is rebuilt."
            ));
        }
    }

    /// Editors empty or remove a file for a moment as they save, and that is no edit.
    fn vanished_script(&self, sources: &Arc<Sources>) -> Option<Fault> {
        let (now, before) = (sources.by_path(), self.sources.by_path());
        let is_still_wanted =
            |key: &String| match Game::load(sources, &self.devices.scratch_copy(), true) {
                Ok(game) => {
                    game.vm.host.loaded.borrow().values().flatten().any(|loaded| loaded == key)
                }
                Err(_) => true,
            };
        let loaded = self.game.as_ref()?.vm.host.loaded.borrow();
        loaded.iter().find_map(|(path, key)| match (now.get(&**path), key.as_ref()?) {
            (None, key) if is_still_wanted(key) => {
                Some(Fault::in_file(path, "the file is missing"))
            }
            (Some(file), _) if file.is_blank() && before.get(&**path) != Some(file) => {
                Some(Fault::in_file(path, "the file is empty"))
            }
            _ => None,
        })
    }

    /// The timeline with its rest at the newest place that a new VM can carry on from.
    fn timeline_now(&self) -> Option<Timeline> {
        let mut timeline = self.timeline.clone()?;
        if timeline.is_busy() || self.messages.halt.is_some() {
            timeline.abandon_flight();
        } else if let Some(game) = &self.game
            && game.is_at_rest().unwrap_or(false)
            && let Ok(checkpoint) = game.checkpoint()
        {
            timeline.rest_at(checkpoint);
        }
        Some(timeline)
    }

    fn try_out(&self, sources: &Arc<Sources>, timeline: &Timeline) -> Result<(), Fault> {
        let moved = self.carry(sources, &self.devices.scratch_copy(), timeline.clone(), true)?;
        trial::play(&moved.game, moved.timeline.rest.action.as_ref())
    }

    fn try_fresh_start(&self, sources: &Arc<Sources>) -> Result<(), Fault> {
        let game = Game::load(sources, &self.devices.scratch_copy(), true)?;
        game.start(&self.options())?;
        trial::play(&game, None)
    }

    /// Builds a VM from `sources`, and restores the timeline's rest in it.
    fn carry(
        &self,
        sources: &Arc<Sources>,
        devices: &Rc<Devices>,
        mut timeline: Timeline,
        quietly: bool,
    ) -> Result<Moved, Fault> {
        let mut game = Game::load(sources, devices, quietly)?;
        let mut shortfalls = game.restore(&timeline.rest.checkpoint)?;
        let mut shelved = None;
        if let (Some(old), Some(new)) =
            (timeline.rest.checkpoint.shape.clone(), game.hook::<Option<String>>("shape")?)
            && old != new
        {
            let fitting = if let Some(earlier) = self.shelf.get(&new) {
                game = Game::load(sources, devices, true)?;
                shortfalls = game.restore(&earlier.rest.checkpoint)?;
                earlier.clone()
            } else {
                game.hook::<()>("redeal")?;
                Timeline::new(game.checkpoint()?)
            };
            shelved = Some((old, std::mem::replace(&mut timeline, fitting)));
        }
        game.hook::<()>("settle")?;
        Ok(Moved { game, timeline, shortfalls, shelved })
    }

    fn install(&mut self, moved: Moved) {
        self.shelf.extend(moved.shelved);
        self.sources = moved.game.vm.host.sources.clone();
        (self.game, self.timeline, self.messages.halt) =
            (Some(moved.game), Some(moved.timeline), None);
    }

    /// Starts a new game on `sources`. If that fails, nothing has changed.
    pub(super) fn begin(
        &mut self,
        sources: &Arc<Sources>,
        options: &StartOptions,
    ) -> Result<(), Fault> {
        let game = Game::load(sources, &self.devices, false)?;
        game.start(options)?;
        let timeline = Timeline::new(game.checkpoint()?);
        self.shelf = BTreeMap::new();
        self.install(Moved { game, timeline, shortfalls: Shortfalls::default(), shelved: None });
        Ok(())
    }

    /// F5. It takes the files on disk, even those that a reload has held back.
    pub(super) fn restart(&mut self) {
        let (sources, options) = (self.with_working_assets().0, self.options());
        let rehearsed = self.rehearse_restart(&sources, options.clone());
        match rehearsed.and_then(|options| self.begin(&sources, &options)) {
            Ok(()) => {
                self.messages.banner = None;
                self.messages.notify("Restarted on the same seed".to_owned());
            }
            Err(fault) => {
                self.messages.reject(fault, OLD_RULES);
                // If the old rules can't start either, the game stays as it is.
                let _ = self.begin(&self.sources.clone(), &options);
            }
        }
    }

    /// Starting overwrites the saved game, so it must be known to work. Returns the options to use.
    fn rehearse_restart(
        &self,
        sources: &Arc<Sources>,
        mut options: StartOptions,
    ) -> Result<StartOptions, Fault> {
        let game = Game::load(sources, &self.devices.scratch_copy(), true)?;
        // The edit may have removed this very mode or level.
        if game.vm.option_problem(&options)?.is_some() {
            (options.mode, options.level) = (None, None);
        }
        game.start(&options)?;
        game.update(0.0)?;
        game.draw()?;
        Ok(options)
    }

    /// F6 and F7. `step` moves a timeline back, and says whether it could.
    pub(super) fn rewind(&mut self, step: fn(&mut Timeline) -> bool, done: &str, impossible: &str) {
        let Some(mut timeline) = self.timeline.clone() else { return };
        if !step(&mut timeline) {
            return self.messages.notify(impossible.to_owned());
        }
        let rewound =
            self.carry(&self.sources, &self.devices, timeline, true).and_then(|mut moved| {
                moved.game.hook::<()>("markRewound")?;
                if moved.game.is_at_rest()? {
                    moved.timeline.rest.checkpoint = moved.game.checkpoint()?;
                }
                Ok(moved)
            });
        match rewound {
            Ok(moved) => {
                self.install(moved);
                self.messages.notify(done.to_owned());
            }
            Err(fault) => self
                .messages
                .warn(format!("Can't go back under these scripts: {}", fault.headline())),
        }
    }

    /// Halts on an error, with the game as it was before the move that led to it.
    pub(super) fn roll_back(&mut self, fault: Fault) {
        // Dropped first, since it may hold all the memory that a VM may have.
        self.game = None;
        if let Some(timeline) = &mut self.timeline {
            timeline.abandon_flight();
        }
        if let Some(timeline) = self.timeline.clone()
            && let Ok(moved) = self.carry(&self.sources, &self.devices, timeline, true)
        {
            self.install(moved);
        }
        self.messages.halt_on(fault);
    }
}
