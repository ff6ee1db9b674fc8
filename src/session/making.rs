//! Makes a mod of the player's own, and what the workbench writes into one.

use std::rc::Rc;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};

use super::switch::Outcome;
use super::{Session, Wish};
use crate::api::StartOptions;
use crate::api::live::Action;
use crate::check;
use crate::language::tr;
use crate::mods::starter::{FIRST_LINE_TO_EDIT, Starter};
use crate::replay::Played;
use crate::runtime::{Fault, SCRIPT_TIME, Vm};
use crate::sources::{Changes, File, Mod};
use crate::storage::{self, write_whole};

impl Session {
    /// Switches on a mod that has just been written, and returns the path of its script.
    fn start_with(&mut self, name: &str, in_place_of: &[&String]) -> Result<String> {
        let mut outcome = Outcome::default();
        self.switch_on(name, in_place_of, &mut outcome)?;
        let layer =
            self.on_disk.mods().iter().find(|layer| layer.is(name)).context("it is not on")?;
        Ok(layer.entry().map_err(|problem| anyhow!(problem))?.path.clone())
    }

    /// The same, and the game on screen goes on under it if nothing of that is lost. Otherwise it stays in
    /// its save, and the title screen shows.
    fn go_on_with(&mut self, name: &str, in_place_of: &[&String]) -> Result<String> {
        let game = self
            .save_and_look()
            .filter(|_| self.options().mode.is_some() && self.watching.is_none());
        self.stop_watching();
        let path = self.start_with(name, in_place_of)?;
        if let Some(moved) = game.and_then(|game| self.return_to(game.timeline).ok())
            && moved.lost.is_empty()
        {
            self.install(moved);
        }
        Ok(path)
    }

    /// The starter mod, on a Zen board, with its script open.
    pub fn new_mod(&mut self) -> Result<()> {
        self.stop_watching();
        let name = self.devices.mods.borrow().create(&self.on_disk, Starter::Example)?;
        let seed = self.options().seed;
        let path = self.start_with(&name, &[])?;
        // An exported game may have no such mode, and then it stays on its title screen.
        let zen = StartOptions { mode: Some("zen".to_owned()), seed, ..StartOptions::default() };
        self.begin(&self.sources.clone(), &zen).ok();
        self.wish = Some(Wish::Code(path, FIRST_LINE_TO_EDIT));
        Ok(())
    }

    /// A copy of a shipped or zipped mod takes its place. Returns the path of the copy's script.
    pub fn copy_mod(&mut self, one: &Mod) -> Result<String> {
        let name = self.devices.mods.borrow().copy(&self.on_disk, one)?;
        self.go_on_with(&name, &[&one.name])
    }

    /// The place in `on_disk` of the player's last mod that changes rules.
    fn find_own_mod(&self, needs_a_folder: bool) -> Option<usize> {
        let own = self.on_disk.own_mods().filter(|(one, layer)| {
            matches!(layer.manifest.changes, Changes::Rules | Changes::Games)
                && (!needs_a_folder || one.folder().is_some())
        });
        self.on_disk.place_of_mod(own.last()?.0)
    }

    /// The same. If they have none, an empty one is made, which needs the mods that are on.
    pub fn own_mod(&mut self, needs_a_folder: bool) -> Result<usize> {
        if self.find_own_mod(needs_a_folder).is_none() {
            let needed = self
                .on_disk
                .mods()
                .iter()
                .filter(|it| matches!(it.manifest.changes, Changes::Rules | Changes::Games));
            let starter =
                Starter::Empty(needed.filter_map(|layer| layer.mod_name.clone()).collect());
            let name = self.devices.mods.borrow().create(&self.on_disk, starter)?;
            self.go_on_with(&name, &[])?;
            self.messages
                .notify(tr!("Made the mod '%s', which has stars and saves of its own.", name));
        }
        self.find_own_mod(needs_a_folder).context("the new mod has gone")
    }

    /// The text of a test of a move, as the scripts that are running play it.
    fn test_of(&self, played: &Played) -> Result<String, Fault> {
        let position = played.position_before(&self.sources)?;
        let vm = Vm::for_script(self.sources.clone(), Rc::default(), 1, SCRIPT_TIME)?;
        vm.host.devices.storage.borrow_mut().rewind_to(&played.before.stored);
        let Action { name, cells, details } = &played.action;
        let (position, details) =
            vm.guard(|lua| Ok((storage::to_lua(lua, &position)?, storage::to_lua(lua, details)?)))?;
        let text: Option<_> =
            vm.call("hooks", "testOf", (position, &**name, cells.clone(), details))?;
        text.ok_or(Fault::plain("these scripts can't write tests"))
    }

    /// Writes a move into the player's mod as a test that passes, and returns the path of its file.
    pub fn keep_as_test(&mut self, played: &Played) -> Result<String> {
        let text = self.test_of(played).map_err(|fault| anyhow!(fault.headline()))?;
        let at = self.own_mod(true)?;
        let test = Arc::new(File::new("the test".to_owned(), Ok(text.clone().into())));
        if let Err(fault) = check::run_test(Arc::new(self.on_disk.with_needs_of(at)), &test, 1) {
            bail!(
                "it fails under your mod alone, with nothing in `storage` ({}). If the move counts on another mod, name that in the `needs` of your mod.toml",
                fault.message
            );
        }
        let folder = self.on_disk.mod_at(at).folder().context("the mod is no folder")?;
        let mut names = (played.number..).map(|number| format!("move_{number}_test.lua"));
        let name = names
            .find(|name| folder.join(name).symlink_metadata().is_err())
            .expect("they never end");
        write_whole(&folder.join(&name), text.as_bytes())
            .with_context(|| format!("can't write {name}"))?;
        self.read_files();
        Ok(self.on_disk.mods()[at].path_of(&name))
    }
}
