//! The foot of the workbench: what the last save did, or why it was refused.

use std::time::{Duration, Instant};

use egui::{Label, RichText, Ui};

use super::facts::Facts;
use super::job::Job;
use super::messages::{brief, link};
use super::theme::{self, BAR, QUIET, TEXT, URGENT};
use crate::api::StartOptions;
use crate::api::console::Entry;
use crate::check;
use crate::replay::effect_of_edit;
use crate::runtime::Fault;
use crate::session::Session;
use crate::sources::Sources;

const NEWS_TIME: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Effect {
    job: Option<Job<Option<String>>>,
    words: Option<(String, Instant)>,
    /// The game that they are about, and whether that is a replay.
    game: (StartOptions, bool),
}

fn run_edited_test(old: &Sources, new: &Sources) -> Option<String> {
    let changed = new.changed_since(old);
    let (alone, test) = new.tests().find(|(_, test)| changed.contains(&test.path))?;
    Some(match check::run_test(alone, test, 1) {
        Ok(()) => "The test passes.".to_owned(),
        Err(fault) => format!("The test fails: {}", brief(&fault)),
    })
}

impl Effect {
    pub fn follow(&mut self, session: &mut Session) {
        let game = (session.options(), session.watching.is_some());
        if let Some((old, history)) =
            session.before_edit.take().and_then(|old| Some((old, session.history(false)?)))
        {
            let new = session.sources.clone();
            let job = Job::start(move |is_wanted| {
                effect_of_edit([&old, &new], &history, is_wanted)
                    .or_else(|| run_edited_test(&old, &new))
            });
            *self = Self { job: Some(job), words: None, game };
        } else if session.messages.banner.is_some() || game != self.game {
            *self = Self { game, ..Self::default() };
        } else if let Some(words) = Job::finish(&mut self.job) {
            self.words = words.map(|words| (words, Instant::now()));
        }
    }

    /// For a notice, while the workbench is closed.
    pub fn news(&self) -> Option<&str> {
        self.words
            .as_ref()
            .filter(|(_, since)| since.elapsed() < NEWS_TIME)
            .map(|(words, _)| &**words)
    }
}

/// The error to mark. That of a refused save is the newer.
pub fn fault_of(session: &Session) -> Option<&Fault> {
    session.messages.banner.as_ref().map(|(fault, _)| fault).or(session.messages.halt.as_ref())
}

pub fn warn_of<T>(outcome: anyhow::Result<T>, session: &mut Session) -> Option<T> {
    outcome.inspect_err(|error| session.messages.warn(format!("{error:#}"))).ok()
}

pub fn show(ui: &mut Ui, session: &mut Session, effect: &Effect, facts: &Facts, shows_print: bool) {
    ui.add_space(2.0);
    if let Some((fault, consequence)) = session.messages.banner.clone() {
        link(ui, theme::code(brief(&fault), URGENT), fault.path.as_ref().zip(fault.line), session);
        ui.label(theme::quiet(consequence));
    } else if let Some((words, _)) = &effect.words {
        ui.label(RichText::new(format!("Last save: {words}")).color(BAR));
    } else if effect.job.is_some() {
        ui.label(theme::quiet("Playing your moves again..."));
    }
    if let Some(Entry::Printed(line)) = session
        .devices
        .console
        .borrow()
        .entries
        .iter()
        .rfind(|it| matches!(it, Entry::Printed(_)))
        .filter(|_| shows_print)
    {
        ui.add(
            Label::new(theme::code(format!("printed: {:.200}", line.replace('\n', " ")), QUIET))
                .truncate(),
        );
    }
    let (lines, has_failed) =
        facts.balance.lines().map_or_else(|problem| (vec![problem], true), |it| (it, false));
    if !lines.is_empty() {
        ui.horizontal_wrapped(|ui| {
            ui.label(theme::quiet("Balance:"))
                .on_hover_text("The greedy bot plays this level after each save.");
            for (line, color) in
                lines.into_iter().zip([if has_failed { URGENT } else { TEXT }, QUIET])
            {
                ui.label(RichText::new(line).color(color));
            }
        });
    }
}
