//! What the workbench costs: a frame while it is closed and open, and the work behind it.

use std::time::Instant;

use egui::{RawInput, Rect, pos2, vec2};
use moonmatch::replay::{Study, effect_of_edit};
use moonmatch::session::Wish;
use moonmatch::workbench::Workbench;

use crate::percentile;
use crate::table::Table;

const MOVES: usize = 50;

fn milliseconds<T>(rounds: usize, mut work: impl FnMut() -> T) -> f64 {
    let time = |_| {
        let started = Instant::now();
        drop(work());
        started.elapsed().as_secs_f64() * 1000.0
    };
    percentile(&mut (0..rounds).map(time).collect::<Vec<_>>(), 0.5)
}

pub fn measure() {
    let (mut table, mut workbench) = (Table::new(""), Workbench::default());
    while table.session.moves_made() <= MOVES {
        table.frame();
    }
    let (session, screen_rect) =
        (&mut table.session, Some(Rect::from_min_size(pos2(0.0, 0.0), vec2(1280.0, 720.0))));
    let (history, old) = (session.history(false).unwrap(), session.sources.clone());
    let path = old.game().path_of("scripts/playstate.lua");
    for (name, wish) in
        [("closed", None), ("open on playstate.lua", Some(Wish::Code(path.clone(), 1)))]
    {
        session.wish = wish;
        let frame = milliseconds(300, || {
            let output =
                workbench.show(session, RawInput { screen_rect, ..RawInput::default() })?;
            Some(workbench.context.tessellate(output.shapes, 1.0))
        });
        println!("  a frame, {name}: {frame:.4} ms");
    }
    drop(workbench);

    let study = milliseconds(9, || {
        Study::of(&history.moves[MOVES - 1], &old, session.devices.scratch_copy())
    });
    let text = old.by_path()[&*path].text().replace("MOST_REPLIES = 0.6", "MOST_REPLIES = 0.5");
    let new = old.with_text(&path, text).into();
    let note = milliseconds(5, || effect_of_edit([&old, &new], &history, &|| true).unwrap());
    let replay = milliseconds(5, || history.as_replay(&old).unwrap());
    let bytes = serde_json::to_string(&history.as_replay(&old).unwrap()).unwrap().len();
    println!("  taking a move apart: {study:.0} ms");
    println!(
        "  {MOVES} moves: {note:.0} ms for the note, and {replay:.0} ms for a replay of {bytes} bytes"
    );
}
