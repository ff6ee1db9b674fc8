//! Installs, updates and removes mods.

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};

use super::switch::Outcome;
use super::{Session, owner_of, trial};
use crate::api::{Devices, StartOptions};
use crate::language::tr;
use crate::mods::{Answer, REMOVED};
use crate::replay;
use crate::runtime::{Fault, Game};
use crate::sources::{Mod, Sources};
use crate::storage::Storage;

impl Session {
    /// A file or folder has been dropped on the window. For a mod, the scripts ask the question.
    pub fn drop_file(&mut self, path: &Path) {
        if replay::is_replay(path) {
            return self
                .watch(path, &[])
                .unwrap_or_else(|error| self.messages.warn(format!("{error:#}")));
        }
        self.stop_watching();
        let offer = self.devices.mods.borrow().offer(&self.on_disk, path);
        match offer {
            Ok(offer) => self.devices.mods.borrow_mut().offers.push_back(offer),
            Err(error) => self.messages.warn(format!("{error:#}")),
        }
    }

    pub(super) fn answer(&mut self, answer: Answer) {
        let offer = self.devices.mods.borrow_mut().offers.pop_front();
        let Some(offer) = offer.filter(|_| answer != Answer::Cancel) else { return };
        let (old, mut outcome) = (offer.old.as_ref(), Outcome::default());
        let replaced = old.filter(|_| answer == Answer::Replace);
        let mut install = || {
            if let Some(old) = replaced {
                outcome.name = Some(old.name.clone());
                let new = Mod::new(old.place_name.clone(), offer.dropped.place.clone());
                self.try_update(old, new).context(tr!("Not updated, and your version stays"))?;
            }
            let name = self.devices.mods.borrow_mut().install(&self.on_disk, &offer, replaced)?;
            outcome.is_new = replaced.is_none();
            outcome.words = match replaced {
                Some(_) => {
                    tr!("Updated '%s'. The old one is kept, and can be brought back.", name)
                }
                None => tr!("Installed '%s'.", name),
            } + " ";
            self.switch_on(&name, old.map(|old| &old.name).as_slice(), &mut outcome)
        };
        let done = install();
        self.show_mods(outcome, done);
    }

    /// The new version must start, suit the mods that are on, and play the saved games.
    fn try_update(&mut self, old: &Mod, new: Mod) -> Result<()> {
        self.let_scripts_save();
        let (sources, left_out) = self.try_with(new, &[&old.name])?;
        if let Some((other, cause)) = left_out.first() {
            bail!(tr!("'%s' could not run: %s", other.name, cause));
        }
        let Err(fault) = self.try_to_play(&sources) else { return Ok(()) };
        // An old bug must not block an update.
        let before = self.try_with(old.clone(), &[]).map(|(sources, _)| self.try_to_play(&sources));
        match before {
            Ok(Err(old)) if old.message == fault.message => Ok(()),
            _ => Err(anyhow!(fault.headline())),
        }
    }

    /// Each saved game, and a new one.
    fn try_to_play(&self, sources: &Arc<Sources>) -> Result<(), Fault> {
        let (desk, mut storage) =
            (self.devices.mods.borrow(), self.devices.storage.borrow().throwaway_copy());
        let owner = owner_of(&desk, sources);
        if let Some(data) = desk.data.as_ref().filter(|_| owner.mods != self.rule_mods) {
            storage = Storage::look_at(data, &owner);
        }
        let devices = Rc::new(Devices { storage: storage.into(), ..Devices::default() });
        let game = Game::load(sources, &devices, false)?;
        game.start(&StartOptions::default())?;
        trial::play_saved_games(&game)?;
        game.hook::<()>("beginAnyGame", ())?;
        trial::play(&game, None, false)
    }

    /// `path` is that of an installed mod.
    pub(super) fn remove(&mut self, path: &str, outcome: &mut Outcome) -> Result<()> {
        let installed = self.devices.mods.borrow().installed();
        let one = installed
            .into_iter()
            .find(|one| one.is_at(path))
            .context(tr!("There is no such mod."))?;
        outcome.words =
            tr!("Removed '%s'. It is kept, at the end of this list.", one.place_name) + " ";
        if self.on_disk.place_of_mod(&one).is_some() {
            self.switch_off(vec![one.name.clone()], outcome)?;
        }
        let removed = self.devices.mods.borrow().put_away(&one, REMOVED);
        removed.map(drop).inspect_err(|_| outcome.words = tr!("Not removed") + ": ")
    }

    /// It is on if it was, or if it had been removed.
    pub(super) fn bring_back(&mut self, path: &str, outcome: &mut Outcome) -> Result<()> {
        let (one, old) = self.devices.mods.borrow().bring_back(path)?;
        outcome.words = tr!("Brought back '%s'.", one.place_name) + " ";
        let old = old.map(|old| old.name);
        if old.as_ref().is_some_and(|name| !self.running().contains(name)) {
            outcome.name = Some(one.name);
            return Ok(());
        }
        self.switch_on(&one.name, old.as_ref().as_slice(), outcome)
    }
}
