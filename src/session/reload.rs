//! Decides whether a save is adopted.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use super::carry::Moved;
use super::undo::{Before, Plan};
use super::{Session, trial};
use crate::api::Checkpoint;
use crate::language::tr;
use crate::mods::some_of;
use crate::runtime::{Fault, Game};
use crate::sources::Sources;

pub(super) fn old_rules() -> String {
    tr!("The old rules play on until this is fixed.")
}

impl Session {
    /// Takes the files as they now are on disk.
    pub fn reload(&mut self, reading: Result<Arc<Sources>, String>) {
        self.messages.banner = None;
        match reading {
            Ok(sources) => self.on_disk = self.identified(sources),
            Err(problem) => return self.messages.reject(Fault::plain(problem), &old_rules()),
        }
        if self.follow_other_save() {
            return;
        }
        let (sources, asset_problem) = self.with_working_assets();
        if self.timeline.is_none() {
            self.launch_on(&sources);
        } else if let Err((fault, consequence)) = self.adopt(&sources) {
            return self.reject_edit(fault, &consequence);
        }
        if let Some(fault) = asset_problem {
            self.messages.reject(fault, &tr!("The old version is used until this is fixed."));
        }
    }

    /// The same without waiting for the watcher, after the workbench has written a file.
    pub fn read_files(&mut self) {
        self.reload(self.on_disk.read_again().map(Arc::new));
    }

    /// An error often shows far from the edit that caused it, so the edit is named too.
    pub(super) fn reject_edit(&mut self, mut fault: Fault, consequence: &str) {
        let mut consequence = consequence.to_owned();
        let scripts = self.on_disk.edited_scripts(&self.sources);
        let is_in_the_edit = scripts.iter().any(|(path, ..)| fault.path.as_ref() == Some(path));
        match (!is_in_the_edit).then(|| self.culprit_of(&fault, &scripts)).flatten() {
            Some((path, line)) if fault.path.is_none() => {
                (fault.path, fault.line) = (Some(path), Some(line))
            }
            Some((path, line)) => {
                consequence += &(" ".to_owned() + &tr!("The edit is at %s:%s.", path, line))
            }
            None => {}
        }
        self.messages.reject(fault, &consequence);
    }

    pub(super) fn with_working_assets(&self) -> (Arc<Sources>, Option<Fault>) {
        let mut sources = Sources::clone(&self.on_disk);
        let in_use = |path: &str| {
            self.game.iter().any(|game| game.vm.host.loaded.borrow().contains_key(path))
        };
        let problems = sources.keep_working_assets(&self.sources, in_use);
        (Arc::new(sources), problems.first().map(|(path, problem)| Fault::in_file(path, problem)))
    }

    fn adopt(&mut self, sources: &Arc<Sources>) -> Result<(), (Fault, String)> {
        let changed = sources.changed_since(&self.sources);
        if changed.is_empty() {
            return Ok(());
        } else if let Some(fault) = self.vanished_script(sources) {
            return Err((
                fault,
                tr!(
                    "The old rules play on. F5 restarts the level with the files as they are. To be rid of a mod, switch it off under Mods."
                ),
            ));
        }
        let trial = self.start_trial(sources);
        let Some(now) = self.save_and_look() else { return Ok(()) };
        let (old, new) = (self.sources.checksum_of_scripts(), sources.checksum_of_scripts());
        let plan = self.edits.plan(now, old, new);
        trial.play(&plan);
        let loaded = self.load_ahead(sources, &plan.from.timeline.rest.checkpoint);
        trial.verdict().or_else(|fault| self.excuse(fault, sources, &plan))?;
        if plan.from.timeline.is_busy() {
            // The move is made again, and must not be paid for twice.
            self.devices.storage.borrow_mut().rewind_to(&plan.from.timeline.rest.checkpoint.stored);
        }
        if old != new {
            self.devices.storage.borrow_mut().hold(new);
        }
        loaded.iter().for_each(|game| game.vm.host.devices.move_to(self.devices.clone()));
        let game =
            loaded.map_or_else(|| self.readiness.spare.load(sources, &self.devices, false), Ok);
        game.and_then(|game| self.hand_over(game, plan, &changed))
            .map_err(|fault| (fault, old_rules()))
    }

    /// Does what it can during the trial. Scripts that print, play or read a save as they load must do
    /// so on the real devices, which they get only once they have passed.
    fn load_ahead(&mut self, sources: &Arc<Sources>, checkpoint: &Checkpoint) -> Option<Game> {
        if self.game.as_ref().is_some_and(|game| game.needs_devices.get()) {
            self.readiness.spare.fit(sources);
            return None;
        }
        let game = self.readiness.spare.load(sources, &self.devices.scratch_copy(), false).ok()?;
        game.warnings();
        // A menu's `init` may well read the saves.
        if checkpoint.shape.is_some() {
            game.restore_ahead(checkpoint).ok()?;
        }
        (!game.vm.host.devices.is_used()).then_some(game)
    }

    /// Lets a failed trial pass if the running scripts fail it too.
    fn excuse(
        &mut self,
        fault: Fault,
        sources: &Arc<Sources>,
        plan: &Plan,
    ) -> Result<(), (Fault, String)> {
        // An old bug must not block an unrelated edit.
        let old = self.start_trial(&self.sources.clone());
        old.play(plan);
        if old.verdict().is_err_and(|old| old.is_same_bug(&fault)) {
            return Ok(());
        }
        // A fix that is still wrong is no reason to give the game up.
        let may_restart = !fault.is_runaway && self.messages.halt.is_none();
        let consequence = match may_restart && self.try_fresh_start(sources).is_ok() {
            true if self.options().mode.is_some() => tr!(
                "The old rules play on until this is fixed. If the new ones are right, and only can't take over this game, F5 restarts the level with them."
            ),
            true => {
                tr!("The old rules stay until this is fixed. F5 takes the new ones all the same.")
            }
            false => old_rules(),
        };
        Err((fault, consequence))
    }

    fn hand_over(&mut self, game: Game, plan: Plan, changed: &[String]) -> Result<(), Fault> {
        let moved = self.origin().carry(game, plan.from.timeline.clone(), plan.reopens)?;
        let mut hidden = moved.game.hidden_edits()?;
        // An `init` that reads the clock or another object differs on every run, edited or not.
        if !hidden.is_empty()
            && let Ok(old) = Game::load(&self.sources, &self.devices.scratch_copy(), true)
            && let Ok(old) = self.origin().carry(old, plan.from.timeline.clone(), plan.reopens)
            && let Ok(always) = old.game.hidden_edits()
        {
            hidden.retain(|field| !always.contains(field));
        }
        let has_upset_the_board = moved.shelved.is_some() || !moved.game.is_at_rest()?;
        if moved.is_back {
            moved.game.hook::<()>("followRewind", false)?;
            self.take_as_moved();
        } else {
            self.edits.follow(plan, has_upset_the_board);
        }
        self.announce(changed, &moved, &hidden);
        self.before_edit = Some(self.sources.clone());
        self.install(moved);
        Ok(())
    }

    fn announce(&mut self, changed: &[String], moved: &Moved, hidden: &[String]) {
        let files = some_of(changed.iter(), 1);
        self.messages.notify(match moved.shelved.is_some() && !moved.is_back {
            true => tr!("Reloaded %s. Undo that, and the old board comes back.", files),
            false => tr!("Reloaded %s", files),
        });
        if !hidden.is_empty() {
            let fields = hidden.join(", ");
            self.messages
                .warn(format!("{fields} kept the value it had. F5 applies the new one from init."));
        }
        if !moved.lost.is_empty() {
            let fields = moved.lost.join(", ");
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

    /// Lets the running scripts save, and gives the game at the newest place that a new VM can carry
    /// on from.
    pub(super) fn save_and_look(&self) -> Option<Before> {
        let mut timeline = self.timeline.clone()?;
        if timeline.is_busy() || self.messages.halt.is_some() {
            timeline.abandon_move();
        } else if let Some(game) = &self.game
            && game.is_at_rest().unwrap_or(false)
            && game.hook::<()>("save", ()).is_ok()
            && let Ok(checkpoint) = game.checkpoint()
        {
            timeline.rest_at(checkpoint);
        }
        Some(Before { timeline, standing: self.game.as_ref().and_then(Game::standing) })
    }

    /// The scripts begin to load on another thread.
    fn start_trial(&mut self, sources: &Arc<Sources>) -> Trial {
        let (origin, make_devices) = (self.origin(), self.devices.scratch_maker());
        let ((plans, planned), (sender, verdicts)) = (mpsc::channel::<Plan>(), mpsc::channel());
        let sources = sources.clone();
        self.readiness.start(move |spare| {
            let game = spare.load(&sources, &make_devices(), true);
            let Ok(plan) = planned.recv() else { return };
            let moved = game.and_then(|game| origin.carry(game, plan.from.timeline, plan.reopens));
            // Closing a VM is slow, so the verdict does not wait for that.
            sender.send(moved.as_ref().map_err(Fault::clone).and_then(try_out)).ok();
        });
        Trial { plans, verdicts }
    }

    fn try_fresh_start(&self, sources: &Arc<Sources>) -> Result<(), Fault> {
        trial::play(&self.rehearse_restart(sources)?.0, None, false)
    }
}

struct Trial {
    plans: Sender<Plan>,
    verdicts: Receiver<Result<(), Fault>>,
}

impl Trial {
    fn play(&self, plan: &Plan) {
        self.plans.send(plan.clone()).ok();
    }

    fn verdict(self) -> Result<(), Fault> {
        self.verdicts
            .recv()
            .map_err(|_| Fault::plain("the edit could not be tried: its thread has failed"))?
    }
}

pub(super) fn try_out(Moved { game, timeline, .. }: &Moved) -> Result<(), Fault> {
    trial::play(game, timeline.rest.action.as_ref(), timeline.rest.checkpoint.shape.is_some())?;
    trial::play_saved_games(game)
}
