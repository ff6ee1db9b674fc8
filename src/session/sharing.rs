//! The editor's Share: checks a mod on another thread, and zips it.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use anyhow::{Context, Result, anyhow, bail};

use super::Session;
use crate::api::Purpose;
use crate::check;
use crate::language::{in_this_language, tr};
use crate::mods::pack;
use crate::runtime::{Fault, STACK_BYTES, Vm};
use crate::sources::{Changes, PACKED, Sources};

const NAMED_FILES: usize = 4;

/// It gives the zip, and what to tell the player.
pub(super) type Sharing = JoinHandle<Result<(PathBuf, String)>>;

/// What `moonmatch pack` checks, but a mod that leaves the rules alone plays only what it adds.
fn verify(sources: &Arc<Sources>) -> Result<()> {
    let brief = |fault: Fault| anyhow!(fault.headline());
    let own = sources.mods().last().context("it is not on")?;
    if let Some(doubt) = &own.manifest.doubt {
        bail!("{doubt}");
    }
    for (alone, test) in sources.tests() {
        check::run_test(alone, test, 1).map_err(brief)?;
    }
    let vm = Vm::loaded(Purpose::Script, sources.clone(), Rc::default()).map_err(brief)?;
    let of_mod = own.mod_name.as_deref().filter(|_| own.manifest.changes != Changes::Rules);
    let scenarios = check::seeded(check::scenarios(&vm, of_mod).map_err(brief)?, 1);
    if let Err((options, failure)) = check::play_all(sources, &scenarios, check::MOVES, || ())? {
        let level = options.level.map(|level| format!(", level {level}")).unwrap_or_default();
        let mode = options.mode.as_deref().unwrap_or_default();
        bail!("{} (in the mode '{mode}'{level})", failure.cause.headline());
    }
    check::tour(sources.clone(), None, 1).map_err(brief)
}

fn share(sources: &Arc<Sources>, zip: &Path) -> Result<String> {
    let at = sources.mods().len() - 1;
    pack::ensure_places(sources.mod_at(at), zip)?;
    verify(sources)?;
    let parcel = pack::write(sources.mod_at(at), &sources.mods()[at], zip)?;
    let rest = pack::left_out_of(&parcel, NAMED_FILES);
    Ok(rest + &tr!("A friend drops this zip on the game's window: %s", zip.display()))
}

impl Session {
    pub(super) fn pack_mod(&mut self, name: &str) {
        let mut start = || {
            anyhow::ensure!(self.sharing.is_none(), tr!("another mod is still being checked"));
            let (one, on_disk) = (self.sources.own_folder(name)?, &self.on_disk);
            let at = on_disk.mods().iter().position(|layer| layer.is(&one.name));
            let alone = Arc::new(on_disk.with_needs_of(at.context("it is not on")?));
            let folder = self.devices.mods.borrow().folder()?.join(PACKED);
            std::fs::create_dir_all(&folder)?;
            let zip = folder.join(format!("{}.zip", one.place_name));
            let work = move || share(&alone, &zip).map(|words| (folder, words));
            self.sharing =
                Some(thread::Builder::new().stack_size(STACK_BYTES).spawn(in_this_language(work))?);
            Ok(tr!("Checking it first: a bot plays each level..."))
        };
        let outcome = start().context(tr!("Not packed"));
        self.tell_editor(outcome, None);
    }

    pub(super) fn follow_sharing(&mut self) {
        let Some(thread) = self.sharing.take_if(|thread| thread.is_finished()) else { return };
        let outcome = thread.join().unwrap_or_else(|_| Err(anyhow!("the check broke off")));
        let outcome = outcome.context(tr!("Not packed")).map(|(folder, words)| {
            self.devices.mods.borrow_mut().to_open = Some(folder);
            words
        });
        match self.options().screen {
            Some(_) => self.tell_editor(outcome, None),
            None => self.messages.warn(outcome.unwrap_or_else(|error| format!("{error:#}"))),
        }
    }
}
