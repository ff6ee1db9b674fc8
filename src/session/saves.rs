//! Which save is open. It follows the mods that change rules.

use std::sync::Arc;

use super::Session;
use crate::check::with_claims_tried;
use crate::language::tr;
use crate::mods::Desk;
use crate::runtime::Fault;
use crate::sources::{Changes, Mod, Sources};
use crate::storage::{self, Names, Owner, Storage, User};

/// The sources with all that decides their saves: each mod's true kind, and its former name.
pub fn identified(desk: &Desk, sources: Arc<Sources>) -> Arc<Sources> {
    let mut sources = with_claims_tried(sources);
    for at in 0..sources.mods().len() {
        let Names { now, former } = sources.names_of(at);
        let is_named = former.is_some() || sources.mods()[at].manifest.name.is_some();
        let noted =
            desk.data.as_ref().filter(|_| is_named).and_then(|it| storage::former_name(it, &now));
        // What lies under the name of another mod is that one's.
        let is_free = |name: &String| {
            desk.installed().iter().chain(&sources.shipped_mods()).all(|it| it.name != *name)
        };
        let settled = noted.or_else(|| former.clone().filter(is_free));
        if settled != former {
            Arc::make_mut(&mut sources).set_former_name(at, settled);
        }
    }
    sources
}

/// Whose save these sources play with. A game on the shelf counts though it is off, since what was
/// earned under it may still lie in a save of its own.
pub fn owner_of(desk: &Desk, sources: &Sources) -> Owner {
    let as_user = |one: Mod| {
        let names = Names { now: one.name.clone(), former: Some(one.place_name.clone()) };
        let is_wanted = sources.roots.mods.iter().all(|other| other.name != one.name)
            && storage::may_have_a_save(desk.data.as_ref()?, &names)
            && one.manifest(sources).ok()?.is_game;
        let mods = is_wanted.then(|| desk.with_needs(sources, vec![one]).ok())??;
        let alone =
            identified(desk, Arc::new(sources.roots.with_mods(mods).read(Some(sources)).ok()?));
        let at = alone.mods().iter().position(|layer| layer.is(&names.now))?;
        let is_game = alone.mods()[at].manifest.changes == Changes::Games;
        is_game.then(|| User { names: alone.names_of(at), has_moved: true })
    };
    let mut owner = sources.save_owner();
    owner.users.extend(desk.mods(sources).into_iter().filter_map(as_user));
    owner
}

impl Session {
    pub(super) fn identified(&self, sources: Arc<Sources>) -> Arc<Sources> {
        identified(&self.devices.mods.borrow(), sources)
    }

    pub(super) fn open_save_of(&mut self, sources: &Sources) {
        let desk = self.devices.mods.borrow().clone();
        let owner = owner_of(&desk, sources);
        let is_open = self.watching.take().is_none() && owner.mods == self.rule_mods;
        match &desk.data {
            // The same save stays open, since it may hold writes that are still being tried.
            Some(data) if is_open => self.devices.storage.borrow_mut().inherit(data, &owner),
            Some(data) => {
                self.close_storage();
                self.devices.storage.replace(Storage::open(data, &owner));
            }
            None => {}
        }
        (self.rule_mods, self.awaits_other_save) = (owner.mods, false);
    }

    /// An edit may call for another save. Nothing of that edit counts while a game of this one is on
    /// screen, or its rules would be played into the wrong records.
    pub(super) fn follow_other_save(&mut self) -> bool {
        // Of a mod that has gone, or whose manifest is broken, it is unknown which save it calls for.
        let are_all_known = self
            .on_disk
            .mods()
            .iter()
            .all(|it| it.entry().is_ok() && it.manifest.problem.is_none());
        self.awaits_other_save = are_all_known && self.on_disk.save_owner().mods != self.rule_mods;
        if !self.awaits_other_save {
            return false;
        } else if self.timeline.is_some() && self.options().mode.is_some() {
            let mut doubts = self.on_disk.mods().iter().filter_map(|it| it.manifest.doubt.as_ref());
            let cause = doubts.find(|doubt| !self.sources.doubts().contains(doubt));
            let cause =
                cause.cloned().unwrap_or(tr!("A mod now calls for other stars and saved games."));
            let consequence = tr!("The old rules play on until you leave the board.");
            self.messages.reject(Fault::plain(cause), &consequence);
        } else {
            self.relaunch(self.on_disk.clone());
        }
        true
    }
}
