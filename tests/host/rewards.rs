//! Boosters and statistics through reloads, rewinds and kills.

use crate::rig::{RULES, Rig};

const HAMMERS: &str = "require('saves.boosters').holdings()[1].left";
const MOVES: &str = "require('saves.counts').totals('statistics').moves";

/// On the first level, with the stars for two hammers.
fn with_two_hammers(code: &str) -> Rig {
    let mut rig = Rig::start(Some("levels"), code);
    rig.run(
        "local records = {}
        for index = 1, 7 do records['old-' .. index] = { stars = 3, score = 1 } end
        storage.set('levels', records)",
    );
    rig.press("f5");
    rig
}

fn begin_a_blow(rig: &mut Rig) {
    rig.press("1");
    rig.press("return");
    assert_eq!(rig.get("play.canInput"), "false");
}

#[test]
fn a_reload_in_mid_move_spends_and_counts_a_hammer_once() {
    let mut rig = with_two_hammers("");
    begin_a_blow(&mut rig);
    rig.edit(RULES, "hintDelay = 5", "hintDelay = 6");
    rig.wait(0.1);
    rig.finish_move();
    rig.kill_and_continue();
    assert_eq!([HAMMERS, MOVES, "play.mostStars"].map(|it| rig.get(it)), ["1", "1", "2"]);
}

#[test]
fn a_move_that_an_error_took_back_after_it_was_saved_is_spent_and_counted_once() {
    let bug = "require('view.hud').drawOverlay = function(play)
          if play.mostStars and play.canInput then error('oops') end
        end";
    let mut rig = with_two_hammers(bug);
    begin_a_blow(&mut rig);
    rig.finish_move();
    rig.halt();
    rig.save_mod("");
    rig.wait(0.1);
    rig.finish_move();
    assert_eq!([HAMMERS, MOVES, "play.mostStars"].map(|it| rig.get(it)), ["1", "1", "2"]);
}

#[test]
fn f6_and_f7_give_a_hammer_back_and_count_nothing() {
    for key in ["f6", "f7"] {
        let mut rig = with_two_hammers("");
        begin_a_blow(&mut rig);
        rig.finish_move();
        assert_eq!(rig.get(HAMMERS), "1");
        rig.press(key);
        rig.finish_move();
        rig.quit_and_continue();
        assert_eq!([HAMMERS, MOVES, "play.rewound"].map(|it| rig.get(it)), ["2", "1", "true"]);
    }
}

#[test]
fn f7_does_not_give_back_a_hammer_that_has_won() {
    let easy = "require('registry').levels.list[1].goals = { { type = 'score', count = 50 } }";
    let mut rig = with_two_hammers(easy);
    begin_a_blow(&mut rig);
    rig.finish_move();
    rig.wait(0.5);
    assert_eq!(rig.get("play.result"), "won");
    rig.press("f7");
    rig.wait(0.5);
    assert_eq!([HAMMERS, "play.rewound"].map(|it| rig.get(it)), ["1", "true"]);
}
