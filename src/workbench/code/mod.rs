//! The Code tab: which file is open, and what can be done with it.

mod buffer;
mod colouring;
mod editor;
mod files;
mod marks;

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Context, Result};
use egui::{Button, Key, Modifiers, RichText, Ui};

use super::status::{fault_of, warn_of};
use super::studies::Studies;
use super::theme::{self, GOLD};
use crate::mods::borrowing::Lender;
use crate::session::Session;
use crate::sources::Sources;
use buffer::Buffer;
use editor::Editor;
use files::{Files, Listed, Owner};
use marks::Marks;

#[derive(Default)]
pub struct Code {
    pub editor: Editor,
    files: Files,
    /// By the path that the user sees, as is the one that is open.
    buffers: BTreeMap<String, Buffer>,
    open: String,
}

impl Code {
    pub fn go_to(&mut self, path: String, line: usize) {
        self.open = path;
        self.editor.go_to(line);
    }

    pub fn keep_drafts(&mut self, session: &mut Session, at_once: bool) {
        for buffer in self.buffers.values_mut() {
            warn_of(buffer.keep_draft(at_once), session);
        }
    }

    fn find(&mut self, path: &str, session: &Session) -> Option<Listed> {
        self.files.find(session, path, |path| self.buffers.get(path).map(Buffer::has_edits))
    }

    fn buffer_of(&mut self, listed: &Listed, session: &Session) -> &mut Buffer {
        let data = session.devices.mods.borrow().data.clone();
        let open = || Buffer::open(&listed.file, listed.place.clone(), data.as_deref());
        let buffer = self.buffers.entry(listed.file.path.clone()).or_insert_with(open);
        buffer.follow(&listed.file);
        buffer
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session, studies: &Studies) {
        let Some(mut listed) = self.find(&self.open.clone(), session) else { return };
        let has_edits = |path: &str| self.buffers.get(path).map(Buffer::has_edits);
        if let Some(picked) =
            self.files.pick(ui, &listed, has_edits).or(self.open.is_empty().then(|| listed.clone()))
        {
            (self.open, listed) = (picked.file.path.clone(), picked);
        }
        // One that has gone for a moment is still the one to come back to.
        let open = self.open.clone();
        let has_edits = self.buffer_of(&listed, session).has_edits();
        let is_as_run = |sources: &Arc<Sources>| sources.files().any(|file| *file == listed.file);
        let study = studies
            .study
            .as_ref()
            .filter(|_| !has_edits && studies.sources().is_some_and(is_as_run));
        let ran = study.and_then(|study| study.lines.get(&listed.file.path));
        let mut saves = false;
        ui.horizontal_wrapped(|ui| {
            saves = self.buttons(ui, &listed, session);
            if let Some(played) = studies.played().filter(|_| ran.is_some()) {
                ui.label(
                    RichText::new(format!("▌ran in move {}", played.number)).color(theme::DONE),
                );
            }
        });

        let Some(buffer) = self.buffers.get_mut(&listed.file.path).filter(|_| self.open == open)
        else {
            return;
        };
        let fault =
            fault_of(session).filter(|fault| fault.path.as_ref() == Some(&listed.file.path));
        let lender =
            (listed.owner == Owner::Game).then(|| Lender::of(&listed.key, &buffer.text)).flatten();
        let marks =
            Marks { ran, fault, functions: lender.map(|it| it.lines()).unwrap_or_default() };
        if let Some(line) = self.editor.show(ui, buffer, &listed.file.path, &marks) {
            let text = buffer.text.clone();
            let borrowed =
                self.borrow(&listed.key, &text, line, session).context("It was not copied");
            warn_of(borrowed, session);
        } else if saves {
            // Only now has the text all that was typed in this frame.
            warn_of(
                buffer.save().with_context(|| format!("{} was not saved", listed.file.path)),
                session,
            );
        }
    }

    /// Returns whether to save.
    fn buttons(&mut self, ui: &mut Ui, listed: &Listed, session: &mut Session) -> bool {
        let Some(buffer) = self.buffers.get_mut(&listed.file.path) else { return false };
        let is_keyed =
            |ui: &Ui, key| ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key));
        if ui.button("Find").clicked() || is_keyed(ui, Key::F) {
            self.editor.start_finding();
        }
        let mut saves = false;
        if buffer.is_editable() {
            let button = ui.add_enabled(buffer.has_edits(), Button::new("Save (Ctrl+S)"));
            saves = button.clicked() || is_keyed(ui, Key::S);
            if ui.add_enabled(buffer.has_edits(), Button::new("Revert")).clicked() {
                self.editor.offer_undo_to(buffer.revert());
            }
        }
        if buffer.has_conflict() {
            ui.label(
                RichText::new("Another program changed the same lines. Both versions are marked.")
                    .color(GOLD),
            );
            for (title, keeps_own) in [("Keep mine", true), ("Keep the file's", false)] {
                if ui.button(title).clicked() {
                    buffer.resolve(keeps_own);
                }
            }
        } else if let Some(problem) = &buffer.problem {
            ui.label(RichText::new(problem).color(GOLD));
        } else if let Owner::Lent(one) = &listed.owner {
            ui.label(theme::quiet("This mod is only read."));
            if ui.button("Edit a copy").clicked()
                && let Some(path) =
                    warn_of(session.copy_mod(one).context("No copy was made"), session)
            {
                self.go_to(path, 1);
            }
        } else if !buffer.is_editable() {
            ui.label(theme::quiet("To read. \"Change this\" copies a function into your mod."));
        }
        saves
    }

    /// "Change this": goes to the mod's version of a function, and first copies it there if it has none.
    fn borrow(
        &mut self,
        key: &str,
        source: &str,
        line: usize,
        session: &mut Session,
    ) -> Result<()> {
        let loan = Lender::of(key, source).context("this file is private")?.lend(line)?;
        let at = session.own_mod(false)?;
        let path = session.on_disk.mods()[at].entry().map_err(anyhow::Error::msg)?.path.clone();
        let listed = self.find(&path, session).context("the mod has no script")?;
        let buffer = self.buffer_of(&listed, session);
        anyhow::ensure!(buffer.is_editable(), "{path} can't be edited here");
        let had_edits = buffer.has_edits();
        let (text, line) = loan.add_to(&buffer.text)?;
        buffer.text = text;
        if !had_edits {
            buffer.save()?;
        }
        self.go_to(path, line);
        Ok(())
    }
}
