//! Edited scripts may be wrong in any way, also about what to save. So their writes wait in memory
//! until the player has played on under them.

use std::sync::Arc;

use serde_json::json;

use super::change::{Change, Entry};
use super::{Scope, Storage, keys};

impl Storage {
    /// Writes a key, or holds it. The settings and the editor's drafts are never held.
    pub(super) fn change(&mut self, scope: Scope, key: String, to: Entry) {
        let from = self.get(scope, &key);
        if scope == Scope::Shared && !keys::is_script_data(scope, &key) {
            self.write(scope, vec![(key, to)]);
        } else if let Some(held) = &mut self.held {
            Change { from, to }.follow(key, &mut held[scope as usize]);
        } else if scope == Scope::ModSet {
            self.write(scope, [(key, to)].into_iter().chain(self.signature()).collect());
        } else {
            self.write(scope, vec![(key, to)]);
        }
    }

    fn signature(&self) -> Option<(String, Entry)> {
        Some((keys::SCRIPTS.to_owned(), Some(Arc::new(json!(self.scripts?)))))
    }

    /// The checksum of the scripts that wrote the progress, where the save says.
    pub fn author(&self) -> Option<u32> {
        self.get(Scope::ModSet, keys::SCRIPTS)?.as_u64()?.try_into().ok()
    }

    /// Says which scripts start. Their writes are held unless they wrote the save, or it is empty.
    pub fn start_under(&mut self, scripts: u32) {
        self.hold(scripts);
        if self.keys(Scope::ModSet, "").is_empty() || self.author() == Some(scripts) {
            self.held = None;
        }
    }

    /// Holds writes until `release`, and drops what was held for the scripts before these.
    pub fn hold(&mut self, scripts: u32) {
        (self.scripts, self.held) = (Some(scripts), Some(Default::default()));
    }

    pub fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    pub fn release(&mut self) {
        if self.is_holding() {
            self.commit(|_, _| true);
            self.held = None;
            self.write(Scope::ModSet, self.signature().into_iter().collect());
        }
    }

    /// Writes some of what has been held so far, and goes on holding.
    pub fn commit(&mut self, is_wanted: impl Fn(Scope, &str) -> bool) {
        for scope in [Scope::ModSet, Scope::Shared] {
            let Some(held) = &mut self.held else { return };
            let own = &self.documents[scope as usize].data;
            let merge = |(key, change): (String, Change)| {
                let merged = change.onto(&key, own.get(&key));
                (key, merged)
            };
            let wanted = held[scope as usize].extract_if(.., |key, _| is_wanted(scope, key));
            let entries = wanted.map(merge).collect();
            self.write(scope, entries);
        }
    }

    /// Drops the held records and games. What a mod has stored stays, since it may rely on that.
    pub fn drop_held_progress(&mut self) {
        if let Some([held, _]) = &mut self.held {
            held.retain(|key, _| keys::is_script_data(Scope::ModSet, key));
        }
    }
}
