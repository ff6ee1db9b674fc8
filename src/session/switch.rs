//! Starts the game again with other mods, in the same window.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};

use super::Session;
use crate::api::StartOptions;
use crate::mods::{Answer, Desk, Origin, Request};
use crate::runtime::{Fault, Game};
use crate::sources::Sources;
use crate::storage::Storage;

const OTHER_SAVE: &str = "`changes` in a mod.toml now calls for other stars and saved games.";
const UNTIL_LEAVING: &str = "The old rules play on until you leave the board.";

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
        let offer = self.devices.mods.borrow().offer(&self.on_disk, path);
        match offer {
            Ok(offer) => self.devices.mods.borrow_mut().offers.push_back(offer),
            Err(error) => self.messages.warn(format!("{error:#}")),
        }
    }

    pub(super) fn carry_out(&mut self, request: Request) {
        let mut outcome = Outcome::default();
        let done = match request {
            Request::Switch { name, is_on: true } => self.switch_on(&name, &name, &mut outcome),
            Request::Switch { name, is_on: false } => self.switch_off(vec![name], &mut outcome),
            Request::SaveLevel(save) => return self.save_level(&save),
            Request::RemoveLevel(path) => return self.remove_level(&path),
            Request::Pack(name) => return self.pack_mod(&name),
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
                    self.switch_on(&name, offer.namesake.as_ref().unwrap_or(&name), &mut outcome)
                })
            }
        };
        self.show_mods(outcome, done);
    }

    /// Takes the offer of the error screen.
    pub fn start_without_suspects(&mut self) {
        if self.messages.halt.is_some() && !self.suspects.is_empty() {
            let (names, mut outcome) = (self.suspects.clone(), Outcome::default());
            outcome.words = format!("Switched off '{}', after an error. ", names[0]);
            let done = self.switch_off(names, &mut outcome);
            self.show_mods(outcome, done);
        }
    }

    fn show_mods(&mut self, Outcome { name, mut words }: Outcome, done: Result<()>) {
        if let Err(error) = &done {
            words += &format!("{error:#}");
            if self.game.is_none() {
                self.messages.warn(words.clone());
            }
        }
        self.tell_scripts("showMods", (name, format!("{:.600}", words.trim()), done.is_err()));
    }

    pub(super) fn tell_scripts(&mut self, hook: &str, news: impl mlua::IntoLuaMulti) {
        if let Some(Err(fault)) = self.game.as_ref().map(|game| game.hook::<()>(hook, news)) {
            self.roll_back(fault);
        }
    }

    fn create(&mut self, outcome: &mut Outcome) -> Result<()> {
        let name = self.devices.mods.borrow().create(&self.on_disk)?;
        self.open_folder(&name, "Edit mod.lua and save it, while you play. It is in", outcome)?;
        self.switch_on(&name, &name, outcome)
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

    /// The mod named `former` makes way for it.
    fn switch_on(&mut self, name: &str, former: &str, outcome: &mut Outcome) -> Result<()> {
        outcome.name = Some(name.to_owned());
        let sources = match self.try_with(name, former) {
            // An install has replaced the one that runs.
            Err(error) if self.running().iter().any(|other| other == name) => {
                return self.switch_off(vec![name.to_owned()], outcome).and(Err(error));
            }
            other => other?,
        };
        self.change_to(sources, outcome);
        Ok(())
    }

    fn try_with(&self, name: &str, former: &str) -> Result<Arc<Sources>> {
        let (desk, running) = (self.devices.mods.borrow().clone(), &self.on_disk);
        let (one, _) =
            desk.find(running, name).with_context(|| format!("There is no mod '{name:.80}'."))?;
        let mut mods = running.roots.mods.clone();
        mods.retain(|other| other.name != name && other.name != former);
        let needed = desk.with_needs(running, vec![one])?;
        mods.extend(
            needed
                .into_iter()
                .filter(|need| !mods.iter().any(|on| on.name == need.name))
                .collect::<Vec<_>>(),
        );
        let (sources, left_out) = running.with_those_that_can_run(mods)?;
        if let Some((_, cause)) = left_out.iter().find(|(other, _)| other == name) {
            bail!("'{name}' can't run: {cause}");
        }
        let sources = Arc::new(sources);
        self.try_to_start(&sources).map_err(|fault| {
            self.messages.echo(&fault);
            anyhow!("The game can't start with '{name}', so it stays off. {}", fault.headline())
        })?;
        Ok(sources)
    }

    fn switch_off(&mut self, names: Vec<String>, outcome: &mut Outcome) -> Result<()> {
        outcome.name = names.first().cloned();
        self.change_to(self.read_without(&names)?, outcome);
        Ok(())
    }

    fn running(&self) -> Vec<String> {
        self.on_disk.roots.mods.iter().map(|one| one.name.clone()).collect()
    }

    /// Starts again, remembers what has changed, and says what the player did not ask for.
    fn change_to(&mut self, sources: Arc<Sources>, outcome: &mut Outcome) {
        let before = self.running();
        self.relaunch(sources.clone());
        let now = self.running();
        let is_asked = |name: &String| outcome.name.as_ref() == Some(name);
        let only_in = |names: &[String], others: &[String]| {
            names.iter().filter(|name| !others.contains(name)).cloned().collect::<Vec<_>>()
        };
        let (mut on, off) = (only_in(&now, &before), only_in(&before, &now));
        for (names, state) in [(&on, "on"), (&off, "off")] {
            let others: Vec<_> = names.iter().filter(|name| !is_asked(name)).cloned().collect();
            if !others.is_empty() {
                outcome.words += &format!("This also switched {state} {}. ", in_quotes(&others));
            }
        }
        // An install may have taken the place of one from the command line, which can't be found again.
        on.extend(now.into_iter().filter(|name| is_asked(name) && before.contains(name)));
        let desk = self.devices.mods.borrow();
        on.retain(|name| {
            desk.find(&sources, name).is_some_and(|(_, origin)| origin != Origin::Named)
        });
        Desk::remember(&mut self.devices.storage.borrow_mut(), &sources, &on, &off);
    }

    /// Also without those that need them, and those that are no longer on disk.
    fn read_without(&self, names: &[String]) -> Result<Arc<Sources>> {
        let others = self.on_disk.roots.mods.iter().filter(|one| !names.contains(&one.name));
        Ok(Arc::new(self.on_disk.with_those_that_can_run(others.cloned().collect())?.0))
    }

    /// In a scratch VM, and as far as the screen on which a mod is switched off again.
    pub(super) fn try_to_start(&self, sources: &Arc<Sources>) -> Result<(), Fault> {
        let game = Game::load(sources, &self.devices.scratch_copy(), true)?;
        let show = || game.update(0.0).and_then(|()| game.update(1.0)).and_then(|()| game.draw());
        game.start(&StartOptions::default())?;
        show()?;
        game.hook::<()>("showMods", ())?;
        show().map(drop)
    }

    /// Saves, and starts on the title screen with the save that these sources have.
    pub(super) fn relaunch(&mut self, sources: Arc<Sources>) {
        self.let_scripts_save();
        let (owner, data) = (sources.save_owner(), self.devices.mods.borrow().data.clone());
        // The same save stays open, since it may hold writes that are still being tried.
        if let Some(data) = data.filter(|_| owner.mods != self.rule_mods) {
            self.close_storage();
            self.devices.storage.replace(Storage::open(&data, &owner));
        }
        (self.rule_mods, self.awaits_other_save) = (owner.mods, false);
        self.devices
            .speaker
            .borrow_mut()
            .plays
            .retain(|play| !play.sound.is_streamed() || play.manner.looping);
        self.devices.forecast.borrow_mut().ask(None);
        (self.game, self.timeline, self.shelf) = (None, None, BTreeMap::new());
        (self.messages.halt, self.messages.banner) = (None, None);
        (self.sources, self.on_disk) = (sources.clone(), sources.clone());
        self.launch =
            StartOptions { seed: Some(crate::api::random::short_seed()), ..Default::default() };
        self.launch_on(&sources);
    }

    /// An edit to a `mod.toml` may call for another save. Nothing of that edit counts while a game of
    /// this one is on screen, or its rules would be played into the wrong records.
    pub(super) fn follow_other_save(&mut self) -> bool {
        // A mod that has gone has no manifest either, and that is no edit to it.
        let are_all_there = self.on_disk.mods().iter().all(|layer| layer.entry().is_ok());
        self.awaits_other_save = are_all_there && self.on_disk.save_owner().mods != self.rule_mods;
        if !self.awaits_other_save {
            return false;
        } else if self.timeline.is_some() && self.options().mode.is_some() {
            self.messages.reject(Fault::plain(OTHER_SAVE), UNTIL_LEAVING);
        } else {
            self.relaunch(self.on_disk.clone());
        }
        true
    }

    /// The mods that the error screen offers to go without.
    pub(super) fn suspects_of(&self, fault: &Fault) -> Vec<String> {
        let mut paths = fault.path.iter().chain(fault.frames.iter().map(|frame| &frame.path));
        if let Some(name) = paths.find_map(|path| self.on_disk.mod_of(path)) {
            return vec![name.to_owned()];
        } else if self.has_started || self.running().is_empty() {
            return self.running();
        }
        // A wrong rule is found after loading, when no mod is on the stack.
        let each = self.running().into_iter().rev().map(|name| vec![name]);
        let is_enough = |names: &Vec<String>| {
            self.read_without(names).is_ok_and(|sources| self.try_to_start(&sources).is_ok())
        };
        each.chain([self.running()]).find(is_enough).unwrap_or_default()
    }
}
