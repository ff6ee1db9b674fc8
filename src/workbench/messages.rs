//! What lies over the game: the error screen, the banner of a refused save, and notices.

use egui::{
    Align2, Area, Color32, Context, Frame, Id, Rect, RichText, ScrollArea, Stroke, Ui, vec2,
};

use super::routing::{prompt, quit};
use super::status::Effect;
use super::theme::{self, DONE, GOLD, NIGHT, QUIET, TEXT, URGENT};
use crate::language::tr;
use crate::runtime::Fault;
use crate::session::{Session, Wish};

const WIDEST: f32 = 900.0;
const MARGIN: f32 = 8.0;
const PADDING: i8 = 10;
const MOST_FRAMES: usize = 8;
const NOTICE_CHARACTERS: usize = 700;

pub fn are_any(session: &Session, effect: &Effect) -> bool {
    let messages = &session.messages;
    messages.halt.is_some()
        || messages.banner.is_some()
        || !messages.notices.is_empty()
        || effect.news().is_some()
}

/// A dark box with a coloured rim, which stands at an edge of `free` or in its middle. Returns its height.
fn card(
    context: &Context,
    id: Id,
    (free, at): (Rect, Align2),
    rim: Color32,
    contents: impl FnOnce(&mut Ui),
) -> f32 {
    let room = free.shrink(MARGIN);
    let frame = Frame::new()
        .fill(NIGHT)
        .stroke(Stroke::new(1.5, rim))
        .corner_radius(8)
        .inner_margin(PADDING);
    let area =
        Area::new(id).pivot(at).fixed_pos(at.pos_in_rect(&room)).constrain_to(room).fade_in(false);
    let size = context.memory(|memory| memory.area_rect(id)).map(|rect| rect.size());
    let shown = area.interactable(at == Align2::CENTER_CENTER).show(context, |ui| {
        ui.style_mut().interaction.selectable_labels = at == Align2::CENTER_CENTER;
        ui.set_max_size(room.size().min(vec2(WIDEST, f32::INFINITY)));
        frame.show(ui, contents);
    });
    // A card is placed by the size that it last had.
    if size.is_none_or(|size| (size - shown.response.rect.size()).length() > 2.0) {
        context.request_discard("a card has another size");
    }
    shown.response.rect.height()
}

/// With the workbench open there is no `effect`, and no banner, since it shows both itself.
pub fn show(context: &Context, free: Rect, session: &mut Session, effect: Option<&Effect>) {
    if let Some(fault) = session.messages.halt.clone() {
        card(context, Id::new("halt"), (free, Align2::CENTER_CENTER), URGENT, |ui| {
            error_screen(ui, &fault, session, free)
        });
    }
    if let Some((fault, consequence)) =
        session.messages.banner.as_ref().filter(|_| effect.is_some())
    {
        card(context, Id::new("banner"), (free, Align2::CENTER_TOP), URGENT, |ui| {
            headline(ui, fault);
            let advice = fault.line.map(|_| tr!("F1 shows the line.")).unwrap_or_default();
            ui.label(theme::quiet(format!("{consequence} {advice}").trim_end()));
        });
    }
    // The level editor has a line of its own along the foot.
    let mut bottom = free.bottom() * if session.options().screen.is_some() { 0.8 } else { 1.0 };
    let notices = session
        .messages
        .notices
        .iter()
        .map(|it| (&*it.text, if it.is_warning { GOLD } else { DONE }));
    let news = effect.and_then(Effect::news).map(|words| (words, theme::BAR));
    for (place, (text, rim)) in notices.chain(news).rev().enumerate() {
        let place =
            (Id::new("notice").with(place), (free.with_max_y(bottom), Align2::CENTER_BOTTOM));
        bottom -= MARGIN
            + card(context, place.0, place.1, rim, |ui| {
                drop(ui.label(format!("{text:.NOTICE_CHARACTERS$}")))
            });
    }
}

pub fn brief(fault: &Fault) -> String {
    format!(
        "{:.NOTICE_CHARACTERS$}",
        fault.headline().lines().take(6).collect::<Vec<_>>().join("\n")
    )
}

fn headline(ui: &mut Ui, fault: &Fault) {
    ui.label(theme::code(brief(fault), TEXT));
    fault.mod_note.iter().for_each(|note| drop(ui.label(theme::code(note, QUIET))));
}

/// Text that opens a line in the workbench.
pub fn link(ui: &mut Ui, text: RichText, place: Option<(&String, usize)>, session: &mut Session) {
    match place {
        Some((path, line)) if ui.link(text.clone()).clicked() => {
            session.wish = Some(Wish::Code(path.clone(), line))
        }
        Some(_) => {}
        None => drop(ui.label(text)),
    }
}

fn error_screen(ui: &mut Ui, fault: &Fault, session: &mut Session, free: Rect) {
    let can_play_on =
        session.game.is_some() && (session.has_started || session.suspects.is_empty());
    let title = if can_play_on {
        tr!("A script failed. Your game is safe.")
    } else {
        tr!("The scripts can't start.")
    };
    ui.label(theme::heading(title).color(URGENT));
    ScrollArea::vertical()
        .max_height(free.height() - 190.0)
        .min_scrolled_height(free.height() - 190.0)
        .show(ui, |ui| {
            headline(ui, fault);
            ui.add_space(MARGIN);
            ui.spacing_mut().item_spacing.y = 1.0;
            for (number, text) in &fault.excerpt {
                let color = if Some(*number) == fault.line { GOLD } else { QUIET };
                let place = fault.path.as_ref().map(|path| (path, *number));
                link(ui, theme::code(format!("{number:>4}  {text}"), color), place, session);
            }
            for frame in fault.frames.iter().take(MOST_FRAMES) {
                ui.add_space(MARGIN);
                link(
                    ui,
                    theme::code(frame.to_string(), theme::BAR),
                    Some((&frame.path, frame.line)),
                    session,
                );
                for local in &frame.locals {
                    ui.add(egui::Label::new(theme::code(format!("    {local}"), QUIET)).truncate());
                }
            }
        });
    ui.add_space(MARGIN);
    let advice = match can_play_on {
        true if session.has_waiting_move() => {
            tr!("Fix it and save, and the move is made again. Or play on from before it.")
        }
        true => tr!("Fix it and save, or play on."),
        false => tr!("Fix it and save, and the game starts."),
    };
    let how = fault.line.map(|_| tr!("Click a line to go to it.")).unwrap_or_default();
    ui.label(RichText::new(format!("{advice} {how}").trim_end()).color(DONE));
    ui.horizontal_wrapped(|ui| {
        if can_play_on
            && ui.button(tr!("Play on (%s)", prompt(session, "space", "Enter"))).clicked()
        {
            session.dismiss();
        }
        let button = session.devices.input.borrow().label_in_use("start");
        if button.is_some_and(|label| ui.button(tr!("Quit (%s)", label)).clicked()) {
            quit(session);
        }
        let key = prompt(session, "f8", if session.has_started { "F8" } else { "Enter" });
        let offer = match &session.suspects[..] {
            _ if session.watching.is_some() => {
                tr!("Leave the replay (%s)", prompt(session, "f8", "F8"))
            }
            [] => return,
            [name] => tr!("Start without the mod '%s' (%s)", name, key),
            _ => tr!("Start without mods (%s)", key),
        };
        let mut button = egui::Button::new(offer);
        if !can_play_on {
            button = button.stroke(Stroke::new(1.5, GOLD));
        }
        if ui.add(button).clicked() {
            session.start_without_suspects();
        }
    });
}
