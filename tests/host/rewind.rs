//! F1, F5, F6 and F7.

use std::thread;
use std::time::Duration;

use moonmatch::api::input::Event;

use crate::rig::{RULES, Rig};
use crate::shell::assert_has;

#[test]
fn f6_makes_the_last_move_again_under_new_rules_with_the_same_refill() {
    let mut rig = Rig::zen();
    let (first, second) = (rig.play_move(), rig.play_move());
    let board = rig.board();
    rig.edit(RULES, "pointsPerTile = 50", "pointsPerTile = 500");
    for _ in 0..2 {
        rig.press("f6");
        rig.finish_move();
        assert_eq!((rig.board(), rig.score()), (board.clone(), first + second * 10));
    }
    assert_eq!(rig.get("play.rewound"), "true");
}

#[test]
fn f7_steps_back_two_hundred_moves() {
    let mut rig = Rig::with_mod("require('main').draw = function() end");
    let mut past = Vec::new();
    for _ in 0..205 {
        past.push((rig.board(), rig.score()));
        rig.play_move();
    }
    for expected in past.into_iter().rev() {
        rig.press("f7");
        assert_eq!((rig.board(), rig.score()), expected);
    }
    rig.press("f7");
    assert_has(&rig.overlay(), "No move to step back");
}

#[test]
fn f7_passes_over_a_swap_that_slid_back_and_f6_tries_it_again() {
    let mut rig = Rig::zen();
    let start = rig.board();
    rig.play_move();
    let illegal = "for x = 1, 7 do
          local a, b = play.board.tiles[8][x], play.board.tiles[8][x + 1]
          local legal = play.board:swap(a, b) play.board:swap(a, b)
          if not legal then return play:swap(a, b) end
        end";
    rig.run(illegal);
    rig.finish_move();
    rig.press("f7");
    assert_eq!(rig.board(), start);

    rig.run(illegal);
    rig.finish_move();
    rig.save_mod("function Board:isLegal() return true end");
    rig.press("f6");
    assert_has(&rig.overlay(), "Tried the refused move again");
    rig.finish_move();
    assert_eq!(rig.get("play.movesMade"), "1");
}

#[test]
fn f5_restarts_on_the_same_seed_and_the_same_moves_give_the_same_game() {
    let mut rig = Rig::zen();
    rig.run("game:restart()");
    rig.frame();
    let play = |rig: &mut Rig| (0..5).map(|_| (rig.board(), rig.play_move())).collect::<Vec<_>>();
    let first = play(&mut rig);
    rig.press("f5");
    assert_eq!(play(&mut rig), first);
    assert_eq!(rig.get("play.rewound"), "nil");
}

#[test]
fn f1_shows_the_keys_the_game_and_the_tile_under_the_pointer() {
    let mut rig = Rig::with_mod("print('hello', 42)");
    let centre = |axis| {
        rig.get(&format!("select({axis}, require('view.layout').cellCenter(play.board, 3, 5))"))
            .parse::<f32>()
            .unwrap()
    };
    let pointer = [centre(1), centre(2)];
    rig.run("play.board.tiles[5][3].mine = 'own field'");
    rig.session.input(Event::Move(pointer.into()));
    rig.tab(egui::Key::Num4);
    for part in [
        "F6",
        "seed        7",
        "my mod",
        "hello\t42",
        "frame time",
        "Lua memory",
        "gridX = 3",
        "gridY = 5",
        "mine = 'own field'",
    ] {
        assert_has(&rig.overlay(), part);
    }
    rig.press("f1");
    assert_eq!(rig.overlay(), "");
}

/// The panel's first balance line that contains `part`.
pub fn await_balance(rig: &mut Rig, part: &str) -> String {
    for _ in 0..6000 {
        rig.frame();
        let mut lines = rig.overlay_lines().into_iter();
        lines.find(|line| line.starts_with("Balance"));
        if let Some(line) = lines.next().filter(|line| line.contains(part)) {
            return line;
        }
        thread::sleep(Duration::from_millis(20));
    }
    panic!("the panel never showed '{part}': {}", rig.overlay());
}

#[test]
fn the_workbench_shows_what_an_edit_did_to_the_win_rate() {
    let goal = |count: u32| {
        format!(
            "registry.levels.list[1].goals[1].count, registry.levels.list[1].moves = {count}, 2"
        )
    };
    let mut rig = Rig::start(Some("levels"), &goal(1));
    rig.press("f1");
    assert_eq!(await_balance(&mut rig, "%"), "win rate 100%");
    rig.save_mod(&goal(9_999_999));
    assert_eq!(await_balance(&mut rig, "->"), "win rate 100% -> 0%");
}

#[test]
fn the_workbench_shows_the_mean_score_where_there_is_nothing_to_win() {
    let mut rig = Rig::zen();
    rig.save_mod("rules.pointsPerTile = 49");
    rig.press("f1");
    rig.save_mod("rules.pointsPerTile = 0");
    let line = await_balance(&mut rig, "->");
    assert!(line.starts_with("mean score ") && line.ends_with(" -> 0"), "{line}");
}
