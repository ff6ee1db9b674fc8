//! Saves, moves and removes levels and describes packs for the editor, which stays on screen throughout.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};

use super::Session;
use crate::language::tr;
use crate::mods::levels::{Save, Saved};

impl Session {
    pub(super) fn save_level(&mut self, save: &Save) {
        let write = || {
            let vm = &self.game.as_ref().context("no game is running")?.vm;
            save.write(&self.devices.mods.borrow(), &self.sources, &vm.level_form()?)
        };
        match write().and_then(|saved| self.load_or_take_back(saved)) {
            Ok(saved) => {
                self.tell_editor(Ok(tr!("Saved as %s", saved.path.display())), Some(saved.name))
            }
            Err(error) => self.tell_editor(Err(error.context(tr!("Not saved"))), None),
        }
    }

    pub(super) fn remove_level(&mut self, path: &str) {
        let removed =
            Saved::removal(&self.sources, path).and_then(|saved| self.load_or_take_back(saved));
        let words =
            removed.map(|saved| tr!("Removed. Its file is kept as %s", saved.path.display()));
        self.tell_editor(words.context(tr!("Not removed")), None);
    }

    pub(super) fn move_level(&mut self, from: &str, to: &str) {
        let moved = Saved::reordering(&self.devices.mods.borrow(), &self.sources, from, to);
        let moved = moved.and_then(|saved| self.load_or_take_back(saved));
        let words = moved.map(|_| tr!("Moved. Each level keeps its stars."));
        self.tell_editor(words.context(tr!("Not moved")), None);
    }

    pub(super) fn describe(&mut self, name: &str, key: &str, text: &str) {
        let saved = (self.sources.own_folder(name))
            .and_then(|pack| Saved::description(pack, key, text))
            .and_then(|saved| self.load_or_take_back(saved));
        let words = match key {
            "title" => tr!("The title is saved."),
            "author" => tr!("The author is saved."),
            _ => tr!("The sky is saved."),
        };
        self.tell_editor(saved.map(|_| words).context(tr!("Not saved")), None);
    }

    /// What the game can't run with is taken off the disk again.
    fn load_or_take_back(&mut self, saved: Saved) -> Result<Saved> {
        let on_disk = self.on_disk.clone();
        if let Err(error) = self.load(&saved) {
            saved.take_back();
            self.on_disk = on_disk;
            return Err(error);
        }
        if let Some(pack) = &saved.new_pack {
            let mut storage = self.devices.storage.borrow_mut();
            self.devices.mods.borrow().remember(&mut storage, &self.sources, &[pack], &[]);
        }
        Ok(saved)
    }

    fn load(&mut self, saved: &Saved) -> Result<()> {
        let (roots, old) = (&self.on_disk.roots, self.sources.clone());
        let roots = roots.with_mods(roots.mods.iter().chain(&saved.new_pack).cloned().collect());
        let sources = Arc::new(roots.read(Some(&self.on_disk))?);
        self.try_to_start(&sources).map_err(|fault| anyhow!(fault.headline()))?;
        let (has_only_ours, wanted) = (self.on_disk == old, sources.checksum_of_scripts());
        self.reload(Ok(sources));
        if self.sources.checksum_of_scripts() != wanted {
            bail!(
                self.messages.banner.take().map(|(fault, _)| fault.headline()).unwrap_or_default()
            );
        } else if has_only_ours {
            for forecast in self.devices.forecasts.borrow_mut().values_mut() {
                forecast.carry_over(&old, &self.sources);
            }
        }
        // The editor says all that matters, and they would lie over its words.
        self.messages.notices.clear();
        Ok(())
    }

    pub(super) fn tell_editor(&mut self, outcome: Result<String>, saved_level: Option<String>) {
        let is_problem = outcome.is_err();
        let words = format!("{:.600}", outcome.unwrap_or_else(|error| format!("{error:#}")));
        self.tell_scripts("tellEditor", (words, is_problem, saved_level));
    }
}
