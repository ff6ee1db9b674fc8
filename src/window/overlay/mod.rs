//! Errors, notices and the F1 panel. The host draws them, so they show when all Lua is broken.

mod card;
mod panel;

use ggez::glam::Vec2;

use crate::media::DrawList;
use crate::runtime::Fault;
use crate::session::Session;
use card::{ALARM, AMBER, Card, DIM, GREEN, MARGIN, TEXT};
pub use panel::Panel;

const WIDEST_CARD: f32 = 900.0;
const MOST_FRAMES: usize = 8;

/// Below this size, the overlay shrinks with the window.
const SMALLEST: Vec2 = Vec2::new(640.0, 540.0);

/// A window of this size has room for the F1 panel beside the game. In a smaller one it lies on top.
const ROOM_TO_DOCK: Vec2 = Vec2::new(900.0, SMALLEST.y);

/// How much of the window's right side the game must leave free, in logical pixels.
pub fn dock_width(panel: Option<&Panel>, window: Vec2) -> f32 {
    let is_docked = panel.is_some() && window.cmpge(ROOM_TO_DOCK).all();
    if is_docked { panel::WIDTH + 2.0 * MARGIN } else { 0.0 }
}

/// `window` is the window's size in logical pixels.
pub fn draw(session: &Session, panel: Option<&Panel>, window: Vec2) -> DrawList {
    let dock_width = dock_width(panel, window);
    let panel = panel.map(|panel| panel::card(panel, session));
    let needed =
        SMALLEST.max(panel.as_ref().map_or(Vec2::ZERO, |panel| panel.size() + 2.0 * MARGIN));
    let shrink = (needed / window).max_element().max(1.0);
    let screen = window * shrink;
    let mut list = DrawList::new(screen);
    let width = WIDEST_CARD.min(screen.x - 2.0 * MARGIN);
    let centred = |card: &Card, y: f32| Vec2::new((screen.x - card.size().x) / 2.0, y);
    let messages = &session.messages;

    if let Some(card) = panel {
        let dock = screen.with_x(dock_width * shrink);
        card::backdrop(&mut list, Vec2::new(screen.x - dock.x, 0.0), dock);
        card.draw(&mut list, Vec2::new(screen.x - card.size().x - MARGIN, MARGIN));
    }
    if let Some(fault) = &messages.halt {
        halt_cards(fault, session, screen).iter().for_each(|(card, at)| card.draw(&mut list, *at));
    }
    if let Some((fault, consequence)) = &messages.banner {
        let mut card = Card::new(width, ALARM);
        headline(&mut card, fault);
        card.prose(consequence, DIM);
        card.draw(&mut list, centred(&card, MARGIN));
    }
    // The editor has a line of its own along the foot.
    let mut bottom = screen.y * if session.options().screen.is_some() { 0.8 } else { 1.0 };
    for notice in messages.notices.iter().rev() {
        let mut card = Card::new(width, if notice.is_warning { AMBER } else { GREEN });
        card.prose(&notice.text, TEXT);
        bottom -= card.size().y + MARGIN;
        card.draw(&mut list, centred(&card, bottom));
    }
    list
}

/// Whether a place is on the error screen's button. `share` is of the window's width and height.
pub fn is_on_offer(session: &Session, panel: Option<&Panel>, window: Vec2, share: Vec2) -> bool {
    let Some(fault) = &session.messages.halt else { return false };
    let screen = draw(session, panel, window).dimensions;
    halt_cards(fault, session, screen).get(1).is_some_and(|(button, corner)| {
        let within = share * screen - *corner;
        within.cmpge(Vec2::ZERO).all() && within.cmplt(button.size()).all()
    })
}

/// The error, and under it any button that goes without a mod, each with its corner.
fn halt_cards(fault: &Fault, session: &Session, screen: Vec2) -> Vec<(Card, Vec2)> {
    let width = WIDEST_CARD.min(screen.x - 2.0 * MARGIN);
    let mut cards = vec![halt_card(fault, session, width)];
    let mods = match &session.suspects[..] {
        [] => None,
        [name] => Some(format!("the mod '{name}'")),
        _ => Some("mods".to_owned()),
    };
    if let Some(mods) = mods {
        let (mut button, key) =
            (Card::new(width, AMBER), if session.has_started { "F8" } else { "Enter" });
        button.heading(&format!("Start without {mods}  (click here, or press {key})"), AMBER);
        cards.push(button);
    }
    let height: f32 = cards.iter().map(|card| card.size().y + MARGIN).sum();
    // Where there is no room for both, the button stays in reach.
    let mut y = ((screen.y - height) / 2.0).max(MARGIN);
    let place = |card: Card| {
        let corner =
            Vec2::new((screen.x - card.size().x) / 2.0, y.min(screen.y - card.size().y).max(0.0));
        y += card.size().y + MARGIN;
        (card, corner)
    };
    cards.into_iter().map(place).collect()
}

fn headline(card: &mut Card, fault: &Fault) {
    card.code(&fault.headline(), TEXT);
    if let Some(note) = &fault.mod_note {
        card.code(note, DIM);
    }
}

fn halt_card(fault: &Fault, session: &Session, width: f32) -> Card {
    let can_play_on =
        session.game.is_some() && (session.has_started || session.suspects.is_empty());
    let mut card = Card::new(width, ALARM);
    card.heading(
        if can_play_on {
            "A script failed. Your game is safe."
        } else {
            "The scripts can't start."
        },
        ALARM,
    );
    headline(&mut card, fault);
    card.gap();
    for (number, text) in &fault.excerpt {
        card.code(
            &format!("{number:>4}  {text}"),
            if Some(*number) == fault.line { AMBER } else { DIM },
        );
    }
    card.gap();
    for frame in fault.frames.iter().take(MOST_FRAMES) {
        card.code(&frame.to_string(), DIM);
    }
    card.gap();
    let advice = if session.has_waiting_move() && can_play_on {
        "Fix it and save, and the move is made again. Or click or press Enter to play on from before it."
    } else if can_play_on {
        "Fix it and save, or click or press Enter to play on."
    } else {
        "Fix it and save, and the game starts."
    };
    card.prose(advice, GREEN);
    card
}
