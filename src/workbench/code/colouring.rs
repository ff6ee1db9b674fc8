use egui::text::LayoutJob;
use egui::{Color32, FontId, TextFormat};

use crate::syntax::tokens::{self, KEYWORDS, Kind, Token};
use crate::workbench::theme::{BAR, DONE, FAINT, GOLD, QUIET, TEXT, URGENT};

fn color_of(token: &Token, after: &str) -> Color32 {
    match token.kind {
        Kind::Comment => FAINT,
        Kind::Text => DONE,
        Kind::Number => GOLD,
        Kind::Mark => QUIET,
        Kind::Word if matches!(token.text, "true" | "false" | "nil") => GOLD,
        Kind::Word if KEYWORDS.contains(&token.text) => URGENT,
        Kind::Word if after.starts_with('(') => BAR,
        Kind::Word => TEXT,
    }
}

pub fn coloured(text: &str, is_lua: bool, font: &FontId) -> LayoutJob {
    let (mut job, mut done) = (LayoutJob::default(), 0);
    let format = |color| TextFormat {
        line_height: Some(font.size + 4.0),
        ..TextFormat::simple(font.clone(), color)
    };
    for token in tokens::of(text).take_while(|_| is_lua) {
        job.append(
            &text[done..token.span.end],
            0.0,
            format(color_of(&token, &text[token.span.end..])),
        );
        done = token.span.end;
    }
    job.append(&text[done..], 0.0, format(TEXT));
    job
}
