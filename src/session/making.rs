//! Makes a mod of the player's own, and what the workbench writes into one.

use std::rc::Rc;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};

use super::switch::Outcome;
use super::{Session, Wish};
use crate::api::StartOptions;
use crate::check;
use crate::mods::starter::{FIRST_LINE_TO_EDIT, Starter};
use crate::replay::{History, Played};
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

    /// If these scripts have no such game, they stay on the title screen.
    fn try_to_begin(&mut self, options: StartOptions) {
        self.begin(&self.sources.clone(), &options).ok();
    }

    /// The starter mod, on a Zen board, with its script open.
    pub fn new_mod(&mut self) -> Result<()> {
        self.stop_watching();
        let name = self.devices.mods.borrow().create(&self.on_disk, Starter::Example)?;
        let path = self.start_with(&name, &[])?;
        self.try_to_begin(StartOptions { mode: Some("zen".to_owned()), ..self.launch.clone() });
        self.wish = Some(Wish::Code(path, FIRST_LINE_TO_EDIT));
        Ok(())
    }

    /// A copy of a shipped or zipped mod takes its place. Returns the path of the copy's script.
    pub fn copy_mod(&mut self, one: &Mod) -> Result<String> {
        self.stop_watching();
        let (name, options) =
            (self.devices.mods.borrow().copy(&self.on_disk, one)?, self.options());
        let path = self.start_with(&name, &[&one.name])?;
        self.try_to_begin(options);
        Ok(path)
    }

    /// The place in `on_disk` of the player's last mod that changes rules. If they have none, an empty one is
    /// made, and the game on screen goes on under it.
    pub fn own_mod(&mut self, needs_a_folder: bool) -> Result<usize> {
        let find = |session: &Self| {
            let own = session.on_disk.own_mods().filter(|(one, layer)| {
                matches!(layer.manifest.changes, Changes::Rules | Changes::Games)
                    && (!needs_a_folder || one.folder().is_some())
            });
            session.on_disk.place_of_mod(own.last()?.0)
        };
        if find(self).is_none() {
            self.stop_watching();
        }
        if find(self).is_none() {
            let game = self.save_and_look().filter(|_| self.options().mode.is_some());
            let name = self.devices.mods.borrow().create(&self.on_disk, Starter::Empty)?;
            self.start_with(&name, &[])?;
            if let Some(Ok(moved)) = game.map(|game| self.return_to(game.timeline)) {
                self.install(moved);
            }
            self.messages
                .notify(format!("Made the mod '{name}', which has stars and saves of its own."));
        }
        find(self).context("the new mod has gone")
    }

    /// Writes a move into the player's mod as a test that passes, and returns the path of its file.
    pub fn keep_as_test(&mut self, played: &Played) -> Result<String> {
        let brief = |fault: Fault| anyhow!(fault.headline());
        let position = History::position_before(played, &self.sources).map_err(brief)?;
        let at = self.own_mod(true)?;
        let alone = Arc::new(self.on_disk.with_needs_of(at));
        let write = || {
            let vm = Vm::for_script(alone.clone(), Rc::default(), 1, SCRIPT_TIME)?;
            let action = &played.action;
            let (position, details) = vm.guard(|lua| {
                Ok((storage::to_lua(lua, &position)?, storage::to_lua(lua, &action.details)?))
            })?;
            let text: Option<String> = vm.call(
                "hooks",
                "testOf",
                (position, &*action.name, action.cells.clone(), details),
            )?;
            let text = text.ok_or(Fault::plain("these scripts can't write tests"))?;
            check::run_test(
                alone.clone(),
                &Arc::new(File::new("the test".to_owned(), Ok(text.clone().into()))),
                1,
            )?;
            Ok(text)
        };
        let text = write()
            .map_err(brief)
            .context("A test runs under its own mod and those that it needs, and there")?;
        let folder = self.on_disk.mod_at(at).folder().context("the mod is no folder")?;
        let mut names = (1..).map(|number| format!("move_{number}_test.lua"));
        let name = names
            .find(|name| folder.join(name).symlink_metadata().is_err())
            .expect("they never end");
        write_whole(&folder.join(&name), text.as_bytes())
            .with_context(|| format!("can't write {name}"))?;
        self.read_files();
        Ok(self.on_disk.mods()[at].path_of(&name))
    }
}
