//! A VM speaks one language, so the game moves to a new VM when the setting changes.

use std::sync::Arc;

use serde_json::Value;

use super::Session;
use crate::language::ENGLISH;
use crate::sources::Sources;
use crate::storage::{Scope, Storage};

/// What decides the language.
#[derive(Clone, Default)]
pub struct LanguageWishes {
    /// It counts until the player changes the setting.
    of_the_command: Option<String>,
    of_the_system: Vec<String>,
    /// As it was last seen.
    setting: Option<Option<Arc<Value>>>,
}

impl LanguageWishes {
    pub fn new(of_the_command: Option<String>, of_the_system: Vec<String>) -> Self {
        Self { of_the_command, of_the_system, setting: None }
    }

    /// The code of the language to speak, of those that these files have.
    pub fn choose(&mut self, storage: &Storage, sources: &Sources) -> String {
        let setting = storage.get(Scope::Shared, "language");
        if self.setting.replace(setting.clone()).is_some_and(|before| before != setting) {
            self.of_the_command = None;
        }
        let set = setting.as_deref().and_then(Value::as_str).map(str::to_owned);
        let wishes = [self.of_the_command.clone(), set].into_iter().flatten();
        let wishes: Vec<_> = wishes.chain(self.of_the_system.clone()).collect();
        sources.language_for(&wishes).unwrap_or(ENGLISH).to_owned()
    }
}

impl Session {
    pub(super) fn follow_language(&mut self) {
        let code = self.languages.choose(&self.devices.storage.borrow(), &self.sources);
        let is_at_rest = self.timeline.as_ref().is_some_and(|timeline| !timeline.is_busy());
        if code == self.sources.roots.language || !is_at_rest || self.messages.halt.is_some() {
            return;
        }
        let Some(now) = self.save_and_look() else { return };
        self.sources = Arc::new(self.sources.in_language(&code));
        self.on_disk = Arc::new(self.on_disk.in_language(&code));
        match self.return_to(now.timeline) {
            Ok(moved) => self.install(moved),
            Err(fault) => self.messages.reject(fault, "The game stays in the language it had."),
        }
    }
}
