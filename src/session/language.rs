//! A VM speaks one language, so the game moves to a new VM when the setting changes.

use std::sync::{Arc, Weak};

use serde_json::Value;

use super::Session;
use crate::language::{ENGLISH, tr};
use crate::sources::Sources;
use crate::storage::Scope;

/// Its key among the shared settings.
pub const LANGUAGE_SETTING: &str = "language";

/// What decides the language.
#[derive(Clone, Default)]
pub struct LanguageWishes {
    /// It counts until the player changes the setting.
    of_the_command: Option<String>,
    of_the_system: Vec<String>,
    /// These two are as they were last seen.
    setting: Option<Option<Arc<Value>>>,
    sources: Weak<Sources>,
}

fn font_advice(code: &str) -> String {
    let is_cjk =
        ["zh", "ja", "ko"].iter().any(|start| code.to_ascii_lowercase().starts_with(start));
    match std::env::consts::OS {
        "windows" => "Add the language, with its fonts, in the Settings of Windows".to_owned(),
        "macos" => "Add a font for it in Font Book".to_owned(),
        _ => format!(
            "Install the Noto fonts (on Debian or Ubuntu, `sudo apt install fonts-noto-{}`)",
            if is_cjk { "cjk" } else { "core" }
        ),
    }
}

impl LanguageWishes {
    pub fn new(of_the_command: Option<String>, of_the_system: Vec<String>) -> Self {
        Self { of_the_command, of_the_system, ..Self::default() }
    }

    /// The code of the language to speak, of those that these files have, and what to say if no font
    /// here can show it. Then the code is that of English.
    pub fn choose(
        &mut self,
        setting: Option<Arc<Value>>,
        sources: &Sources,
    ) -> (String, Option<String>) {
        if self.setting.replace(setting.clone()).is_some_and(|before| before != setting) {
            self.of_the_command = None;
        }
        let set = setting.as_deref().and_then(Value::as_str).map(str::to_owned);
        let wishes = [self.of_the_command.clone(), set].into_iter().flatten();
        let wishes: Vec<_> = wishes.chain(self.of_the_system.clone()).collect();
        let code = sources.language_for(&wishes).unwrap_or(ENGLISH);
        match sources.can_show(code) {
            true => (code.to_owned(), None),
            false => (
                ENGLISH.to_owned(),
                Some(format!(
                    "No font here has the letters of the language {code}, so the game is in English. {}, and start the game again.",
                    font_advice(code)
                )),
            ),
        }
    }
}

impl Session {
    pub(super) fn follow_language(&mut self) {
        let setting = self.devices.storage.borrow().get(Scope::Shared, LANGUAGE_SETTING);
        let is_at_rest = self.timeline.as_ref().is_some_and(|timeline| !timeline.is_busy());
        let is_settled = self.languages.setting.as_ref() == Some(&setting)
            && self.languages.sources.ptr_eq(&Arc::downgrade(&self.sources));
        if is_settled || !is_at_rest || self.messages.halt.is_some() {
            return;
        }
        let is_news = self.languages.setting.as_ref() != Some(&setting)
            || self.languages.sources.ptr_eq(&Weak::new());
        self.languages.sources = Arc::downgrade(&self.sources);
        let (code, lack) = self.languages.choose(setting, &self.sources);
        if is_news && let Some(lack) = lack {
            self.messages.warn(lack);
        }
        if code == self.sources.roots.language {
            return;
        }
        let Some(now) = self.save_and_look() else { return };
        let before = self.sources.clone();
        self.sources = Arc::new(before.in_language(&code));
        match self.return_to(now.timeline) {
            Ok(moved) => {
                self.on_disk = Arc::new(self.on_disk.in_language(&code));
                self.install(moved);
            }
            Err(fault) => {
                self.sources = before;
                self.messages.reject(fault, &tr!("The game stays in the language it had."));
            }
        }
    }
}
