//! Runs what is typed into the console. A line that changes the game is a step that F7 takes back.

use mlua::LuaString;

use super::Session;
use super::timeline::Timeline;
use crate::api::console::Entry;
use crate::api::live::MoveEvent;
use crate::language::tr;
use crate::runtime::{Fault, Game};

const ANSWER_CHARACTERS: usize = 20_000;

impl Session {
    fn log(&self, entry: Entry) {
        self.devices.console.borrow_mut().add(entry);
    }

    pub fn evaluate(&mut self, line: &str) {
        self.log(Entry::Typed(line.to_owned()));
        let (Some(before), Some(game)) = (self.save_and_look(), &self.game) else {
            return self.log(Entry::Problem(
                "No game is running, since the scripts can't start.".to_owned(),
            ));
        };
        let was_at_rest = game.is_at_rest().unwrap_or(false);
        game.vm.drive::<()>("prompt", "noteModules").ok();
        let first_timer = game.vm.host.timers.borrow().next_id;
        let stored = self.devices.storage.borrow().snapshot();
        let answer: Result<Option<LuaString>, _> = game.vm.drive("prompt", ("run", line));
        let has_changed_rules = game.vm.drive("prompt", "hasAModuleChanged").unwrap_or(true);
        let (has_moved, has_left) = {
            let events = &game.vm.host.recorder.borrow().events;
            (!events.is_empty(), events.iter().any(|event| matches!(event, MoveEvent::Forget)))
        };
        let has_stored = self.devices.storage.borrow().has_changed_since(&stored);
        let has_a_timer = game.vm.host.timers.borrow().newest_id() >= Some(first_timer);
        let is_at_rest = game.is_at_rest().unwrap_or(false);
        let has_changed = has_changed_rules
            || has_moved
            || has_stored
            || has_a_timer
            || is_at_rest != was_at_rest
            || game.standing() != before.standing;
        let checked = answer.and_then(|answer| {
            if was_at_rest && !is_at_rest && !has_a_timer {
                return Err(Fault::plain("input is locked, and nothing would open it again"));
            } else if has_changed && !has_moved && is_at_rest {
                self.ensure_sound(game)?;
            }
            Ok(answer.map(|text| format!("{:.ANSWER_CHARACTERS$}", text.to_string_lossy())))
        });
        match checked {
            Ok(answer) => answer.into_iter().for_each(|text| self.log(Entry::Answer(text))),
            Err(fault) => return self.take_line_back(fault, has_changed, before.timeline),
        }
        self.has_typed_rules |= has_changed_rules;
        self.has_left_by_typing = has_left;
        if has_changed && !has_left {
            if was_at_rest && !has_moved {
                self.timeline = Some(before.timeline.with_typed_line());
            }
            self.tell_scripts("markRewound", ());
            self.tell_scripts("followRewind", false);
            let undoing = match (was_at_rest, has_changed_rules) {
                (_, true) => tr!("That lasts until F7, or any other rewind or reload"),
                (true, false) => tr!("F7 undoes that"),
                (false, false) => tr!("F7 undoes that, with the move"),
            };
            self.messages.notify(tr!("%s. This game will set no record.", undoing));
        }
    }

    /// The game must be one that can be reloaded, drawn and saved.
    fn ensure_sound(&self, game: &Game) -> Result<(), Fault> {
        let (checkpoint, copy) =
            (game.checkpoint()?, Game::load(&self.sources, &self.devices.scratch_copy(), true)?);
        copy.restore(&checkpoint)?;
        if let Some(damage) = copy.hook::<Option<String>>("damage", ())? {
            return Err(Fault::plain(damage));
        }
        game.draw().map(drop)
    }

    fn take_line_back(&mut self, fault: Fault, has_changed: bool, before: Timeline) {
        let mut words = fault.headline().replace("console:1: ", "");
        if (has_changed || fault.is_runaway)
            && let Ok(moved) = self.return_to(before)
        {
            words += "\nThe game is as it was before that line.";
            if self.has_typed_rules {
                words += " The rules are those of the files again.";
            }
            let halt = self.messages.halt.take();
            self.install(moved);
            self.messages.halt = halt;
        }
        self.log(Entry::Problem(words));
    }

    /// The names that could end a line, and how many of their bytes it has already.
    pub fn complete(&self, line: &str) -> (Vec<String>, usize) {
        self.game
            .as_ref()
            .and_then(|game| game.vm.drive("prompt", ("complete", line)).ok())
            .unwrap_or_default()
    }
}
