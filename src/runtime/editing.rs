//! Saves and packs levels for the editor, which stays on screen throughout.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow};

use super::Session;
use crate::mods::levels::{Save, Saved};
use crate::mods::{Desk, pack};
use crate::sources::Sources;

/// In the mods folder, and hidden, so that a zip is not taken for a second mod.
const PACKED: &str = ".packed";

impl Session {
    pub(super) fn save_level(&mut self, save: &Save) {
        match self.write_level(save) {
            Ok((saved, sources)) => {
                self.reload(Ok(sources.clone()));
                // The editor says it better, and the notice would lie over its words.
                self.messages.notices.retain(|notice| notice.is_warning);
                if let Some(pack) = saved.new_pack {
                    let mut storage = self.devices.storage.borrow_mut();
                    Desk::remember(&mut storage, &sources, &[pack.name], &[]);
                }
                self.tell_editor(
                    Ok(format!("Saved as {}", saved.path.display())),
                    Some(saved.name),
                );
            }
            Err(error) => self.tell_editor(Err(error.context("Not saved")), None),
        }
    }

    /// A level with which the game would not start is taken off the disk again.
    fn write_level(&self, save: &Save) -> Result<(Saved, Arc<Sources>)> {
        let vm = &self.game.as_ref().context("no game is running")?.vm;
        let taken: Vec<String> = vm.call("hooks", "levelNames", "levels")?;
        let saved = save.write(&self.devices.mods.borrow(), &self.sources, &taken)?;
        let roots = &self.on_disk.roots;
        let roots = roots.with_mods(roots.mods.iter().chain(&saved.new_pack).cloned().collect());
        let tried = roots.read(Some(&self.on_disk)).map(Arc::new).and_then(|sources| {
            self.try_to_start(&sources).map_err(|fault| anyhow!(fault.headline()))?;
            Ok(sources)
        });
        match tried {
            Ok(sources) => Ok((saved, sources)),
            Err(error) => {
                saved.take_back();
                Err(error)
            }
        }
    }

    pub(super) fn pack_mod(&mut self, name: &str) {
        let pack = || {
            let (one, mut desk) = (self.sources.own_folder(name)?, self.devices.mods.borrow_mut());
            let folder = desk.folder()?.join(PACKED);
            let zip = folder.join(format!("{name}.zip"));
            std::fs::create_dir_all(&folder)?;
            pack::check_places(one, &zip)?;
            pack::write(one, &zip)?;
            desk.to_open = Some(folder);
            anyhow::Ok(format!("A friend drops this zip on the game's window: {}", zip.display()))
        };
        let outcome = pack().context("Not packed");
        self.tell_editor(outcome, None);
    }

    fn tell_editor(&mut self, outcome: Result<String>, saved_level: Option<String>) {
        let is_problem = outcome.is_err();
        let words = format!("{:.600}", outcome.unwrap_or_else(|error| format!("{error:#}")));
        self.tell_scripts("tellEditor", (words, is_problem, saved_level));
    }
}
