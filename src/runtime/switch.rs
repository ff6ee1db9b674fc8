//! Starts the game again with other mods, in the same window.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};

use super::{Fault, Game, Session, StartOptions};
use crate::mods::{Answer, Desk, Origin, Request};
use crate::sources::{Mod, Sources};
use crate::storage::Storage;

const STAYS_OFF: &str = "The mod stays off until this is fixed.";

/// What the Mods screen is told after a request.
#[derive(Default)]
struct Outcome {
    /// The mod to point at.
    name: Option<String>,
    words: String,
}

fn in_quotes(names: &[String]) -> String {
    names.iter().map(|name| format!("'{name}'")).collect::<Vec<_>>().join(", ")
}

impl Session {
    /// A file or folder has been dropped on the window. The scripts ask the question.
    pub fn drop_file(&mut self, path: &Path) {
        let has_screen = self.game.as_ref().is_none_or(|game| game.has_hook("showMods"));
        let offer = self.devices.mods.borrow().offer(&self.on_disk, path);
        match offer {
            Ok(offer) if has_screen => self.devices.mods.borrow_mut().offers.push_back(offer),
            Ok(_) => self.messages.warn("This game has no Mods screen. Use --mod.".to_owned()),
            Err(error) => self.messages.warn(format!("{error:#}")),
        }
    }

    pub(super) fn carry_out(&mut self, request: Request) {
        let mut outcome = Outcome::default();
        let done = match request {
            Request::Switch { name, is_on: true } => self.switch_on(&name, &mut outcome),
            Request::Switch { name, is_on: false } => self.switch_off(vec![name], &mut outcome),
            Request::Create => self.create(&mut outcome),
            Request::OpenFolder => self.open_folder("", "The mods folder is", &mut outcome),
            Request::Answer(answer) => {
                let offer = self.devices.mods.borrow_mut().offers.pop_front();
                let Some(offer) = offer.filter(|_| answer != Answer::Cancel) else { return };
                let installed =
                    self.devices.mods.borrow_mut().install(&self.on_disk, &offer, answer);
                installed.and_then(|(name, aside)| {
                    outcome.words = format!("Installed '{name}'. ");
                    if let Some(aside) = aside {
                        outcome.words += &format!("The old one is kept as {} ", aside.display());
                    }
                    self.switch_on(&name, &mut outcome)
                })
            }
        };
        self.show_mods(outcome, done);
    }

    /// Takes the offer of the error screen.
    pub fn start_without_suspects(&mut self) {
        if self.messages.halt.is_some() && !self.suspects.is_empty() {
            let (names, mut outcome) = (self.suspects.clone(), Outcome::default());
            outcome.words = format!("Switched off {}, after an error. ", in_quotes(&names));
            let done = self.switch_off(names, &mut outcome);
            self.show_mods(outcome, done);
        }
    }

    fn show_mods(&mut self, Outcome { name, mut words }: Outcome, done: Result<()>) {
        if let Err(error) = &done {
            words += &format!("{error:#}");
        }
        let news = (name, format!("{:.600}", words.trim()), done.is_err());
        if let Some(Err(fault)) =
            self.game.as_ref().map(|game| game.optional_hook::<()>("showMods", news))
        {
            self.roll_back(fault);
        }
    }

    fn create(&mut self, outcome: &mut Outcome) -> Result<()> {
        let name = self.devices.mods.borrow().create(&self.on_disk)?;
        self.open_folder(&name, "Edit mod.lua and save it, while you play. It is in", outcome)?;
        self.switch_on(&name, outcome)
    }

    /// The path is always shown, since there is no telling whether a window has opened.
    fn open_folder(&mut self, name: &str, words: &str, outcome: &mut Outcome) -> Result<()> {
        let folder = self
            .devices
            .mods
            .borrow()
            .folder()?
            .join(name)
            .components()
            .collect::<std::path::PathBuf>();
        outcome.words = format!("{words} {} ", folder.display());
        self.devices.mods.borrow_mut().to_open = Some(folder);
        Ok(())
    }

    fn switch_on(&mut self, name: &str, outcome: &mut Outcome) -> Result<()> {
        outcome.name = Some(name.to_owned());
        let (desk, running) = (self.devices.mods.borrow().clone(), self.on_disk.clone());
        let (one, _) =
            desk.find(&running, name).with_context(|| format!("there is no mod '{name:.80}'"))?;
        let mut mods = running.roots.mods.clone();
        // An install may have replaced the one that runs.
        let was_on = mods.iter().any(|other| other.name == name);
        mods.retain(|other| other.name != name);
        mods.push(one);
        let wanted = desk.with_needs(&running, mods).and_then(|mods| self.read_with(mods));
        let tried = wanted.and_then(|sources| match self.try_to_start(&sources) {
            Ok(()) => Ok(sources),
            Err(fault) => {
                self.messages.reject(fault, STAYS_OFF);
                Err(anyhow!("The game can't start with '{name}', so it stays off."))
            }
        });
        let sources = match tried {
            Err(error) if was_on => {
                let banner = self.messages.banner.take();
                self.switch_off(vec![name.to_owned()], outcome)?;
                self.messages.banner = banner;
                return Err(error);
            }
            other => other?,
        };
        self.relaunch(sources.clone());

        let names = sources.roots.mods.iter().map(|one| one.name.clone());
        let is_new = |name: &String| !running.roots.mods.iter().any(|old| old.name == *name);
        let needs: Vec<_> = names.filter(|other| other != name).filter(is_new).collect();
        if !needs.is_empty() {
            outcome.words += &format!("It needs {}, which is now on too.", in_quotes(&needs));
        }
        // A mod that only the command line knows of can't be found again.
        if desk.find(&sources, name).is_some_and(|(_, origin)| origin != Origin::Named) {
            let on = [&needs[..], &[name.to_owned()]].concat();
            Desk::remember(&mut self.devices.storage.borrow_mut(), &sources, &on, &[]);
        }
        Ok(())
    }

    fn switch_off(&mut self, names: Vec<String>, outcome: &mut Outcome) -> Result<()> {
        outcome.name = names.first().cloned();
        let off = self.on_disk.with_dependents(names.clone());
        self.relaunch(self.read_without(&off)?);
        Desk::remember(&mut self.devices.storage.borrow_mut(), &self.on_disk, &[], &off);
        if off.len() > names.len() {
            outcome.words +=
                &format!("What needs it is now off too: {}.", in_quotes(&off[names.len()..]));
        }
        Ok(())
    }

    fn read_with(&self, mods: Vec<Mod>) -> Result<Arc<Sources>> {
        self.on_disk.roots.with_mods(mods).read(Some(&self.on_disk)).map(Arc::new)
    }

    fn read_without(&self, names: &[String]) -> Result<Arc<Sources>> {
        let others = self.on_disk.roots.mods.iter().filter(|one| !names.contains(&one.name));
        self.read_with(others.cloned().collect())
    }

    /// In a scratch VM, and as far as the screen on which a mod is switched off again.
    fn try_to_start(&self, sources: &Arc<Sources>) -> Result<(), Fault> {
        let game = Game::load(sources, &self.devices.scratch_copy(), true)?;
        let show = || game.update(0.0).and_then(|()| game.update(1.0)).and_then(|()| game.draw());
        game.start(&StartOptions::default())?;
        show()?;
        game.optional_hook::<()>("showMods", ())?;
        show().map(drop)
    }

    /// Saves, and starts on the title screen with the save that these sources have.
    pub(super) fn relaunch(&mut self, sources: Arc<Sources>) {
        self.close();
        self.owner = sources.save_owner();
        if let Some(data) = &self.devices.mods.borrow().data {
            self.devices.storage.replace(Storage::open(data, &self.owner));
        }
        self.devices
            .speaker
            .borrow_mut()
            .plays
            .retain(|play| !play.sound.is_streamed() || play.manner.looping);
        (self.game, self.timeline, self.shelf) = (None, None, BTreeMap::new());
        (self.messages.halt, self.messages.banner) = (None, None);
        (self.sources, self.on_disk) = (sources.clone(), sources.clone());
        self.launch =
            StartOptions { seed: Some(crate::api::random::short_seed()), ..Default::default() };
        self.launch_on(&sources);
    }

    /// The mods that the error screen offers to go without.
    pub(super) fn suspects_of(&self, fault: &Fault) -> Vec<String> {
        let mut paths = fault.path.iter().chain(fault.frames.iter().map(|frame| &frame.path));
        let all: Vec<_> = self.on_disk.roots.mods.iter().map(|one| one.name.clone()).collect();
        let blamed = paths.find_map(|path| self.on_disk.mod_of(path)).map(str::to_owned);
        let starts_without = |name: &&String| {
            let others = self.read_without(&self.on_disk.with_dependents(vec![name.to_string()]));
            others.is_ok_and(|sources| self.try_to_start(&sources).is_ok())
        };
        // A wrong rule is found after loading, when no mod is on the stack.
        let by_trial =
            || all.iter().rev().filter(|_| self.game.is_none()).find(starts_without).cloned();
        blamed.or_else(by_trial).map_or_else(|| all.clone(), |name| vec![name])
    }
}
