//! The Moves tab: this game's moves, and replays.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use egui::{Button, Panel, ScrollArea, Ui};

use super::job::Job;
use super::status::warn_of;
use super::studies::Studies;
use super::theme::{self, FAINT, TEXT};
use super::waves::{self, number};
use crate::api::StartOptions;
use crate::replay::{self, Played, Replay};
use crate::session::{Session, Wish};
use crate::storage::{names_in, stamp};

const LIST_WIDTH: f32 = 205.0;
const REPLAYS_LISTED: usize = 20;

#[derive(Default)]
pub struct Moves {
    saving: Option<Job<Result<PathBuf>>>,
    /// Where the last replay went. It stays on show, to be copied.
    saved: Option<PathBuf>,
    /// The game that that was of.
    saved_game: StartOptions,
    /// The move that the list was last scrolled to.
    followed: usize,
}

fn replays_folder(session: &Session) -> Option<PathBuf> {
    session.devices.mods.borrow().data.as_deref().map(replay::folder_in)
}

fn save_replay(session: &Session) -> Job<Result<PathBuf>> {
    let (history, sources, folder) =
        (session.history(false), session.sources.clone(), replays_folder(session));
    Job::start(move |_| {
        let (history, folder) =
            history.zip(folder).context("there is no game, or no data folder")?;
        let replay = history.as_replay(&sources).map_err(|fault| anyhow!(fault.headline()))?;
        replay.write_anew(&folder)
    })
}

fn replays_menu(ui: &mut Ui, session: &mut Session) {
    let folder = replays_folder(session).unwrap_or_default();
    let mut paths: Vec<_> = names_in(&folder)
        .map(|name| folder.join(name))
        .filter(|it| replay::is_replay(it))
        .collect();
    paths.sort_by_cached_key(|path| std::cmp::Reverse(stamp(path).map(|(_, time)| time)));
    for path in paths.iter().take(REPLAYS_LISTED) {
        if ui.button(path.file_stem().unwrap_or_default().to_string_lossy()).clicked() {
            session.drop_file(path);
        }
    }
    ui.label(theme::quiet("Or drop a .replay file on the window."));
}

impl Moves {
    pub fn follow(&mut self, session: &mut Session) {
        if let Some(saved) = Job::finish(&mut self.saving) {
            self.saved = warn_of(saved.context("The replay was not saved"), session);
            self.saved_game = session.options();
        }
        self.saved.take_if(|_| self.saved_game != session.options());
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session, studies: &mut Studies) {
        let rows = match session.playback() {
            Some(watching) => Rows::Replay(watching.replay.clone()),
            None => {
                Rows::Game(session.history(true).map(|history| history.moves).unwrap_or_default())
            }
        };
        if let Some(watching) = &session.watching {
            let result = session.history(false).and_then(|history| history.now.outcome?.result);
            let result = result.map(|result| format!(": {result}")).unwrap_or_default();
            ui.label(theme::heading(format!("{}{result}", watching.title)));
        }
        ui.horizontal_wrapped(|ui| self.buttons(ui, session, studies, rows.numbers().end - 1));
        self.saved
            .iter()
            .for_each(|path| drop(ui.label(theme::quiet(format!("Saved as {}", path.display())))));
        ui.separator();
        if rows.numbers().is_empty() {
            ui.label(theme::quiet("Each move that you make is listed here, with its waves."));
            return;
        } else if let Some(Err(lack)) =
            session.game.as_ref().map(|game| replay::ensure_hooks(&game.vm))
        {
            ui.label(theme::quiet(lack.message));
        }
        let list =
            Panel::left("moves").resizable(false).exact_size(LIST_WIDTH).frame(egui::Frame::NONE);
        list.show(ui, |ui| self.list(ui, &rows, session, studies));
        let shown = studies.played().map(|played| played.number);
        ScrollArea::vertical().id_salt(("waves", shown)).auto_shrink(false).show(ui, |ui| {
            egui::Frame::NONE
                .inner_margin(egui::Margin::symmetric(8, 0))
                .show(ui, |ui| details(ui, &rows, session, studies));
        });
    }

    fn buttons(&mut self, ui: &mut Ui, session: &mut Session, studies: &mut Studies, last: usize) {
        let (made, is_playing) =
            (session.moves_made(), session.playback().map(|it| it.is_playing()));
        let mut is_clicked = |ui: &mut Ui, is_enabled: bool, title: &str| {
            let is_clicked = ui.add_enabled(is_enabled, Button::new(title)).clicked();
            studies.chosen = studies.chosen.filter(|_| !is_clicked);
            is_clicked
        };
        if is_clicked(ui, made > 0, "Back") {
            session.go_to(made - 1);
        }
        if is_clicked(ui, made < last, "Forward") {
            if is_playing.is_some() { session.play_one_move() } else { session.go_to(made + 1) }
        }
        if let Some(is_playing) = is_playing {
            if is_clicked(ui, true, if is_playing { "Pause" } else { "Play" }) {
                session.play_or_pause();
            }
            if is_clicked(ui, true, "Take over") {
                session.take_over();
            }
        }
        if session.watching.is_some() && is_clicked(ui, true, "Leave") {
            session.stop_watching();
        }
        let has_a_game = session.options().mode.is_some() && self.saving.is_none();
        if is_playing.is_none() && ui.add_enabled(has_a_game, Button::new("Save replay")).clicked()
        {
            (self.saving, self.saved) = (Some(save_replay(session)), None);
        }
        ui.menu_button("Replays", |ui| replays_menu(ui, session));
        ui.checkbox(&mut session.freeze.is_on, "Freeze")
            .on_hover_text("Stops each move at the start of each wave");
        if session.freeze.is_on && is_clicked(ui, session.freeze.held().is_some(), "Next wave") {
            session.freeze.step();
        }
    }

    fn list(&mut self, ui: &mut Ui, rows: &Rows, session: &mut Session, studies: &mut Studies) {
        let (made, height) = (session.moves_made(), 22.0);
        let mut area = ScrollArea::vertical().id_salt("list").auto_shrink(false);
        if std::mem::replace(&mut self.followed, made) != made && studies.chosen.is_none() {
            let above = (made + 2).saturating_sub(rows.numbers().start) as f32
                * (height + ui.spacing().item_spacing.y);
            area = area.vertical_scroll_offset((above - ui.available_height()).max(0.0));
        }
        area.show_rows(ui, height, rows.numbers().len(), |ui, visible| {
            for at in rows.numbers().skip(visible.start).take(visible.len()) {
                let Some((words, points)) = rows.get(at) else { continue };
                let points = points.map(number).unwrap_or_default();
                let text = theme::code(
                    format!("{at:>3} {words:<12.12} {points:>5}"),
                    if at <= made { TEXT } else { FAINT },
                );
                let is_shown = studies.played().is_some_and(|played| played.number == at);
                let button =
                    Button::selectable(is_shown, text).wrap_mode(egui::TextWrapMode::Truncate);
                if ui.add(button.min_size(egui::vec2(0.0, height))).clicked() {
                    studies.chosen = Some((at, 1));
                    if session.playback().is_some() && at != made {
                        session.go_to(at);
                    }
                }
            }
        });
    }
}

enum Rows {
    Replay(Arc<Replay>),
    Game(Vec<Played>),
}

impl Rows {
    fn numbers(&self) -> Range<usize> {
        match self {
            Self::Replay(replay) => 1..replay.moves.len() + 1,
            Self::Game(moves) => {
                moves.first().map_or(1..1, |first| first.number..first.number + moves.len())
            }
        }
    }

    /// A move in words, and its points as it was played.
    fn get(&self, number: usize) -> Option<(String, Option<f64>)> {
        let at = number.checked_sub(self.numbers().start)?;
        match self {
            Self::Replay(replay) => {
                Some((replay.moves.get(at)?.action.words(), replay.points_of(number)))
            }
            Self::Game(moves) => {
                moves.get(at).map(|played| (played.action.words(), played.points()))
            }
        }
    }
}

fn details(ui: &mut Ui, rows: &Rows, session: &mut Session, studies: &mut Studies) {
    let Some((played, study)) = studies.played().cloned().zip(studies.study.as_ref()) else {
        return;
    };
    let at = played.number;
    let points = study.points.map(|points| format!(": {} points", number(points)));
    ui.label(theme::heading(format!(
        "Move {at}, {}{}",
        played.action.words(),
        points.unwrap_or_default()
    )));
    let then = rows.get(at).and_then(|(_, points)| points).map(number);
    if let Some(then) = then.filter(|then| Some(then) != study.points.map(number).as_ref()) {
        ui.label(theme::quiet(format!(
            "That is under today's rules. It scored {then} when it was played."
        )));
    }
    if matches!(rows, Rows::Replay(replay) if replay.jumps_before(at)) {
        ui.label(theme::quiet("The replay sets the game anew before this move, as it then stood after an edit or a typed line."));
    }
    let (mut goes_back, mut keeps) = (false, false);
    ui.horizontal_wrapped(|ui| {
        goes_back = ui.button("Go to before it").clicked();
        keeps = ui.add_enabled(study.points.is_some(), Button::new("Keep as a test")).clicked();
    });
    if let Some(wave) = waves::list(ui, study, studies.chosen.map(|(_, wave)| wave), session) {
        studies.chosen = Some((at, wave));
    } else if goes_back {
        studies.chosen = None;
        session.go_to(at - 1);
    } else if keeps {
        let kept = session.keep_as_test(&played).context("No test was written");
        session.wish = warn_of(kept, session).map(|path| Wish::Code(path, 1));
    }
}
