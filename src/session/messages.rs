//! What the host has to tell the user. The workbench draws it, and errors also go to stderr.

use std::fmt::Display;

use crate::output;
use crate::runtime::Fault;

const NOTICE_SECONDS: f64 = 2.5;
const WARNING_SECONDS: f64 = 10.0;
const MOST_NOTICES: usize = 4;

pub struct Notice {
    pub text: String,
    pub is_warning: bool,
    seconds_left: f64,
}

#[derive(Default)]
pub struct Messages {
    pub notices: Vec<Notice>,
    /// Why a save was not adopted, and what that means. It stays until the next save.
    pub banner: Option<(Fault, String)>,
    /// The error that has stopped the game.
    pub halt: Option<Fault>,
    /// What looks wrong in the scripts that run.
    doubts: Vec<String>,
    /// Whether errors go to stderr too.
    echoes: bool,
}

impl Messages {
    pub(super) fn new(echoes: bool) -> Self {
        Self { echoes, ..Self::default() }
    }

    pub(super) fn echo(&self, text: impl Display) {
        if self.echoes {
            output::report(text);
        }
    }

    /// Replaces the last notice, which is now old news.
    pub fn notify(&mut self, text: String) {
        self.notices.retain(|notice| notice.is_warning);
        self.notices.push(Notice { text, is_warning: false, seconds_left: NOTICE_SECONDS });
    }

    pub fn warn(&mut self, text: String) {
        self.echo(format!("moonmatch: {text}"));
        self.notices.retain(|notice| notice.text != text);
        self.notices.push(Notice { text, is_warning: true, seconds_left: WARNING_SECONDS });
        self.notices.drain(..self.notices.len().saturating_sub(MOST_NOTICES));
    }

    /// Warns of these, in place of what was doubted in the scripts before.
    pub(super) fn doubt(&mut self, doubts: Vec<String>) {
        self.notices.retain(|notice| !self.doubts.contains(&notice.text));
        doubts.iter().for_each(|text| self.warn(text.clone()));
        self.doubts = doubts;
    }

    /// Shows a warning for this frame. It is for what holds until further notice.
    pub fn keep_showing(&mut self, text: &str) {
        self.notices.retain(|notice| notice.text != text);
        self.notices
            .insert(0, Notice { text: text.to_owned(), is_warning: true, seconds_left: 0.0 });
    }

    pub fn reject(&mut self, fault: Fault, consequence: &str) {
        self.echo(format!("{fault}\n  {consequence}"));
        self.banner = Some((fault, consequence.to_owned()));
    }

    pub fn halt_on(&mut self, fault: Fault) {
        self.echo(&fault);
        self.halt = Some(fault);
    }

    pub fn age(&mut self, dt: f64) {
        self.notices.retain_mut(|notice| {
            notice.seconds_left -= dt;
            notice.seconds_left > 0.0
        });
    }
}
