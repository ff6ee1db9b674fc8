//! Starts the game again with other mods, in the same window.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};

use super::{Session, Wish};
use crate::api::StartOptions;
use crate::language::tr;
use crate::mods::Request;
use crate::runtime::{Fault, Game};
use crate::sources::{Mod, Sources};

/// Mods that can't run, each with the cause.
type LeftOut = Vec<(Mod, String)>;

/// What the Mods screen is told after a request.
#[derive(Default)]
pub(super) struct Outcome {
    /// The mod to point at.
    pub name: Option<String>,
    pub words: String,
    /// It has just been installed, and is no update.
    pub is_new: bool,
}

fn in_quotes(names: &[String]) -> String {
    names.iter().map(|name| format!("'{name}'")).collect::<Vec<_>>().join(", ")
}

impl Session {
    pub(super) fn carry_out(&mut self, request: Request) {
        let mut outcome = Outcome::default();
        let done = match request {
            Request::Switch { name, is_on: true } => self.switch_on(&name, &[], &mut outcome),
            Request::Switch { name, is_on: false } => self.switch_off(vec![name], &mut outcome),
            Request::AllOff => self.switch_all_off(&mut outcome),
            Request::Play(name) => match self.switch_to_game(&name, &mut outcome) {
                Ok(()) => return self.tell_scripts("showGame", outcome.name),
                failure => failure,
            },
            Request::Remove(path) => self.remove(&path, &mut outcome),
            Request::BringBack(path) => self.bring_back(&path, &mut outcome),
            Request::SaveLevel(save) => return self.save_level(&save),
            Request::RemoveLevel(path) => return self.remove_level(&path),
            Request::MoveLevel(from, to) => return self.move_level(&from, &to),
            Request::Describe { name, key, text } => return self.describe(&name, key, &text),
            Request::Pack(name) => return self.pack_mod(&name),
            Request::Create => match self.new_mod() {
                Ok(()) => return,
                failure => failure,
            },
            Request::OpenWorkbench => return self.wish = Some(Wish::Open),
            Request::OpenFolder => self.open_folder(&mut outcome),
            Request::Answer(answer) => return self.answer(answer),
        };
        self.show_mods(outcome, done);
    }

    /// Takes the offer of the error screen.
    pub fn start_without_suspects(&mut self) {
        if self.watching.is_some() {
            self.stop_watching();
        } else if self.messages.halt.is_some() && !self.suspects.is_empty() {
            let (names, mut outcome) = (self.suspects.clone(), Outcome::default());
            outcome.words = tr!("Switched off '%s', after an error.", names[0]) + " ";
            let done = self.switch_off(names, &mut outcome);
            self.show_mods(outcome, done);
        }
    }

    pub(super) fn show_mods(
        &mut self,
        Outcome { name, mut words, is_new }: Outcome,
        done: Result<()>,
    ) {
        if let Err(error) = &done {
            words += &format!("{error:#}");
            if self.game.is_none() {
                self.messages.warn(words.clone());
            }
        }
        let words = format!("{:.600}", words.trim());
        self.tell_scripts("showMods", (name, words, done.is_err(), is_new));
    }

    pub(super) fn tell_scripts(&mut self, hook: &str, news: impl mlua::IntoLuaMulti) {
        if let Some(Err(fault)) = self.game.as_ref().map(|game| game.hook::<()>(hook, news)) {
            self.roll_back(fault);
        }
    }

    /// The path is always shown, since there is no telling whether a window has opened.
    fn open_folder(&mut self, outcome: &mut Outcome) -> Result<()> {
        let folder = self.devices.mods.borrow().folder()?;
        outcome.words = tr!("The mods folder is %s", folder.display()) + " ";
        self.devices.mods.borrow_mut().to_open = Some(folder);
        Ok(())
    }

    /// The mods named `others` make way for it, and it takes the place of the first.
    pub(super) fn switch_on(
        &mut self,
        name: &str,
        others: &[&String],
        outcome: &mut Outcome,
    ) -> Result<()> {
        let one = self.devices.mods.borrow().find(&self.on_disk, name);
        let one = one.with_context(|| tr!("There is no mod '%s'.", format!("{name:.80}")))?;
        outcome.name = Some(one.name.clone());
        match self.try_with(one.clone(), others) {
            Ok((sources, _)) => self.change_to(sources, outcome),
            Err(error) => {
                let error = error.context(tr!("'%s' stays off", one.place_name));
                // It has replaced the files of one that runs.
                let mut running = self.on_disk.roots.mods.iter();
                if let Some(old) = running.find(|other| other.place_name == one.place_name) {
                    self.switch_off(vec![old.name.clone()], outcome)?;
                }
                return Err(error);
            }
        }
        Ok(())
    }

    /// The running mods with one more, if the game starts so.
    pub(super) fn try_with(&self, one: Mod, others: &[&String]) -> Result<(Arc<Sources>, LeftOut)> {
        let (desk, running) = (self.devices.mods.borrow().clone(), &self.on_disk);
        let makes_way = |other: &Mod| other.name == one.name || others.contains(&&other.name);
        let mut mods = running.roots.mods.clone();
        let place = mods.iter().position(makes_way).unwrap_or(mods.len());
        mods.retain(|other| !makes_way(other));
        mods.insert(place, one.clone());
        for need in desk.with_needs(running, vec![one.clone()])? {
            if mods.iter().all(|on| on.name != need.name) {
                mods.push(need);
            }
        }
        let (sources, left_out) = running.with_those_that_can_run(mods)?;
        if let Some((_, cause)) = left_out.iter().find(|(other, _)| other.name == one.name) {
            bail!("{cause}");
        }
        let sources = self.identified(Arc::new(sources));
        self.try_to_start(&sources).map_err(|fault| {
            self.messages.echo(&fault);
            anyhow!(fault.headline())
        })?;
        Ok((sources, left_out))
    }

    /// Games are played one at a time, so that no two ever get in each other's way.
    fn switch_to_game(&mut self, name: &str, outcome: &mut Outcome) -> Result<()> {
        let on = &self.on_disk;
        let is_needed = |one: &Mod| {
            on.mods().iter().flat_map(|it| &it.manifest.needs).any(|need| one.is_called(&need.name))
        };
        let is_game = |one: &&Mod| one.manifest(on).is_ok_and(|it| it.is_game) && !is_needed(one);
        let games: Vec<_> =
            on.roots.mods.iter().filter(is_game).map(|one| one.name.clone()).collect();
        self.switch_on(name, &games.iter().collect::<Vec<_>>(), outcome)
    }

    pub(super) fn switch_off(&mut self, names: Vec<String>, outcome: &mut Outcome) -> Result<()> {
        outcome.name = names.first().cloned();
        self.change_to(self.read_without(&names)?, outcome);
        Ok(())
    }

    fn switch_all_off(&mut self, outcome: &mut Outcome) -> Result<()> {
        self.switch_off(self.running(), outcome)?;
        *outcome = Outcome { words: tr!("All mods are off."), ..Outcome::default() };
        Ok(())
    }

    pub(super) fn running(&self) -> Vec<String> {
        self.on_disk.roots.mods.iter().map(|one| one.name.clone()).collect()
    }

    /// Starts again, remembers what has changed, and says what the player did not ask for.
    fn change_to(&mut self, sources: Arc<Sources>, outcome: &mut Outcome) {
        let before = self.on_disk.roots.mods.clone();
        self.relaunch(sources.clone());
        let is_asked = |one: &&Mod| outcome.name.as_ref() == Some(&one.name);
        let is_among = |mods: &[Mod], one: &Mod| {
            mods.iter().any(|other| other.name == one.name || other.place_name == one.place_name)
        };
        let now = &sources.roots.mods;
        let on: Vec<_> =
            now.iter().filter(|one| is_asked(one) || !is_among(&before, one)).collect();
        let off: Vec<_> = before.iter().filter(|one| !is_among(now, one)).collect();
        let mut words = String::new();
        for (mods, is_on) in [(&on, true), (&off, false)] {
            let others: Vec<_> =
                mods.iter().filter(|one| !is_asked(one)).map(|it| it.place_name.clone()).collect();
            if !others.is_empty() {
                words += &match is_on {
                    true => tr!("This also switched on %s.", in_quotes(&others)),
                    false => tr!("This also switched off %s.", in_quotes(&others)),
                };
                words += " ";
            }
        }
        let off: Vec<_> =
            off.iter().flat_map(|it| [it.name.clone(), it.place_name.clone()]).collect();
        self.devices.mods.borrow().remember(
            &mut self.devices.storage.borrow_mut(),
            &sources,
            &on,
            &off,
        );
        outcome.words += &words;
    }

    /// Also without those that need them, and those that are no longer on disk.
    fn read_without(&self, names: &[String]) -> Result<Arc<Sources>> {
        let others = self.on_disk.roots.mods.iter().filter(|one| !names.contains(&one.name));
        let (sources, _) = self.on_disk.with_those_that_can_run(others.cloned().collect())?;
        Ok(self.identified(Arc::new(sources)))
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
        self.open_save_of(&sources);
        self.forget_game(&sources);
        self.launch =
            StartOptions { seed: Some(crate::api::random::short_seed()), ..Default::default() };
        self.launch_on(&sources);
    }

    pub(super) fn forget_game(&mut self, sources: &Arc<Sources>) {
        self.devices
            .speaker
            .borrow_mut()
            .plays
            .retain(|play| !play.sound.is_streamed() || play.manner.looping);
        self.devices.forecasts.take();
        (self.game, self.timeline, self.shelf) = (None, None, BTreeMap::new());
        (self.messages.halt, self.messages.banner) = (None, None);
        (self.sources, self.on_disk) = (sources.clone(), sources.clone());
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
