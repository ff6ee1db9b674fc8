//! With no move in between, an edit and its undo cost nothing: on screen, and in the save.

use crate::rig::{MOD, RULES, Rig};
use crate::shell::assert_has;

const LEVEL_LIST: &str = "scripts/levels/init.lua";
const LEVEL_9: &str = "scripts/levels/09-stargazers-attic.lua";
const REQUIRE_9: &str = "require 'levels.09-stargazers-attic'";

/// Level 9 after two moves, with its state.
fn on_level_9() -> (Rig, String) {
    let mut rig = Rig::start(None, "");
    rig.run("game:begin('levels', 9)");
    rig.frame();
    rig.play_move();
    rig.play_move();
    let state = rig.state();
    (rig, state)
}

fn in_zen() -> (Rig, String) {
    let mut rig = Rig::zen();
    rig.play_move();
    let state = rig.state();
    (rig, state)
}

fn leave(rig: &mut Rig) {
    rig.run("game:showTitle()");
    rig.frame();
}

fn relayout(text: &str) -> String {
    let row = text.lines().skip_while(|line| !line.contains("layout")).nth(1).unwrap();
    text.replacen(row, &format!("{row}\n{row}"), 1)
}

#[test]
fn undoing_a_match_rule_gives_back_the_board_also_across_other_edits() {
    let (mut rig, before) = in_zen();
    rig.edit(RULES, "matchLength = 3", "matchLength = 2");
    rig.finish_move();
    let upset = rig.state();
    assert_ne!(upset, before);
    rig.edit(RULES, "pointsPerTile = 50", "pointsPerTile = 60");
    rig.finish_move();
    assert_eq!(rig.state(), upset);
    rig.edit(RULES, "matchLength = 2", "matchLength = 3");
    assert_eq!(rig.state(), before);
    rig.assert_quiet();
}

#[test]
fn a_move_makes_an_edit_stand() {
    let (mut rig, _) = in_zen();
    rig.save_mod(include_str!("../../scripts/mods/diagonal/mod.lua"));
    rig.finish_move();
    rig.play_move();
    let after = rig.state();
    rig.save_mod("");
    assert_eq!(rig.state(), after);
    rig.kill_and_continue();
    assert_eq!(rig.state(), after);
}

#[test]
fn undoing_an_edit_that_does_its_harm_slowly_gives_back_the_game_and_the_records() {
    let mut rig = Rig::start(Some("timed"), "");
    let score = rig.play_move();
    let before = rig.state();
    rig.save_mod("function PlayState:update() if input.isDown('x') or not window.hasFocus() then self.score = 1e6 self:finish('lost') end end");
    rig.session
        .devices
        .window
        .update(|window| moonmatch::api::WindowState { focused: false, ..window });
    assert_has(
        &{
            rig.wait(2.0);
            rig.screen()
        },
        "1,000,000",
    );
    rig.save_mod("");
    assert_eq!(rig.state(), before);
    rig.quit_and_continue();
    assert_eq!(
        (rig.score(), rig.get("storage.get('highScores').timed")),
        (score, score.to_string())
    );
}

#[test]
fn an_undo_leaves_the_cursor_and_dialogs_alone_if_the_game_is_the_same() {
    let (mut rig, _) = in_zen();
    rig.edit(RULES, "pointsPerTile = 50", "pointsPerTile = 60");
    ["down", "return", "escape"].iter().for_each(|key| rig.press(key));
    let moved_on = rig.state();
    rig.edit(RULES, "pointsPerTile = 60", "pointsPerTile = 50");
    assert_eq!(rig.state(), moved_on);
    assert_has(&rig.screen(), "Paused");
}

#[test]
fn a_new_layout_replaces_the_saved_game_only_with_its_first_move() {
    let (mut rig, before) = on_level_9();
    let text = rig.read(LEVEL_9);
    for end in [Rig::kill, |rig: &mut Rig| rig.session.close()] {
        rig.save(LEVEL_9, relayout(&text));
        rig.wait(0.5);
        assert_eq!(rig.score(), 0);
        end(&mut rig);
        rig.write(LEVEL_9, &text);
        rig.kill_and_continue();
        assert_eq!(rig.state(), before);
    }
    rig.save(LEVEL_9, relayout(&text));
    rig.play_move();
    let after = rig.state();
    rig.kill_and_continue();
    assert_eq!(rig.state(), after);
}

#[test]
fn a_game_that_was_continued_under_an_edit_is_whole_after_the_undo() {
    let (mut rig, before) = on_level_9();
    let (level, reader) = (rig.read(LEVEL_9), rig.read("scripts/saves/board.lua"));
    for (name, edited) in [
        (LEVEL_9, relayout(&level)),
        (MOD, include_str!("../../scripts/mods/diagonal/mod.lua").to_owned()),
        ("scripts/saves/board.lua", reader.replace("note.variety or 'plain'", "'bomb'")),
    ] {
        let text = rig.read(name);
        rig.kill();
        rig.write(name, edited);
        rig.kill_and_continue();
        rig.wait(3.0);
        rig.write(name, text);
        rig.reload();
        if name == LEVEL_9 {
            // It was not opened, and the dialog that said so now leads to it.
            rig.press("return");
        }
        assert_eq!(rig.state(), before, "{name}");
    }
}

#[test]
fn a_restart_that_is_taken_back_is_no_move_so_a_misread_game_is_still_read_again() {
    for (level, name, from, to) in [
        (9, "scripts/saves/board.lua", "note.variety or 'plain'", "'bomb'"),
        (23, "scripts/saves/extras.lua", "set[name] = true", ""),
    ] {
        let mut rig = Rig::start(None, "");
        rig.run(&format!("game:begin('levels', {level})"));
        rig.frame();
        rig.play_move();
        let state = |rig: &Rig| rig.state() + &rig.get("(play.board.tiles[2][1] or {}).cover");
        let (before, text) = (state(&rig), rig.read(name));
        rig.kill();
        rig.write(name, text.replace(from, to));
        rig.kill_and_continue();
        rig.press("f5");
        rig.press("f7");
        rig.wait(1.0);
        assert_ne!(state(&rig), before, "{name}");
        rig.save(name, text);
        assert_eq!(state(&rig), before, "{name}");
        rig.quit_and_continue();
        assert_eq!(state(&rig), before, "{name}");
    }
}

#[test]
fn a_level_that_is_taken_out_is_not_taken_from_the_player() {
    let (mut rig, before) = on_level_9();
    let list = rig.read(LEVEL_LIST);
    rig.edit(LEVEL_LIST, REQUIRE_9, "");
    assert_has(&rig.banner().message, "there is no level named 'stargazers-attic'");
    assert_eq!(rig.state(), before);

    rig.press("f5");
    assert_has(&rig.screen(), "Unavailable: there is no level named 'stargazers-attic'");
    rig.save(LEVEL_LIST, list);
    assert_eq!(rig.state(), before);
    rig.assert_quiet();
}

#[test]
fn a_game_stays_on_its_level_when_another_is_put_before_it() {
    let (mut rig, before) = on_level_9();
    let place = "play.level .. ' ' .. play.stage.name";
    rig.edit(LEVEL_LIST, REQUIRE_9, &format!("require 'levels.30-break-of-dawn' {REQUIRE_9}"));
    rig.assert_quiet();
    assert_eq!((rig.state(), rig.get(place)), (before.clone(), "10 stargazers-attic".to_owned()));
    rig.press("f5");
    assert_eq!((rig.score(), rig.get(place)), (0, "10 stargazers-attic".to_owned()));
    rig.quit_and_continue();
    assert_eq!((rig.state(), rig.get(place)), (before, "10 stargazers-attic".to_owned()));
}

#[test]
fn on_the_title_screen_the_trial_plays_the_saved_games() {
    let (mut rig, before) = in_zen();
    leave(&mut rig);
    rig.edit(RULES, "matchLength = 3", "matchLength = 9");
    assert_has(&rig.banner().message, "this would end the game");
    rig.edit(RULES, "matchLength = 9", "matchLength = 3");
    rig.save_mod("function PlayState:init() oops() end");
    assert_has(&rig.banner().headline(), "mod.lua:2: undefined global 'oops'");
    rig.press("return");
    assert_eq!(rig.state(), before);
}

#[test]
fn a_mistake_in_the_code_that_reads_records_is_an_error_and_costs_no_star() {
    let mut rig = Rig::start(None, "");
    rig.run("storage.set('levels', { fireflies = { stars = 3, score = 9 } })");
    rig.edit("scripts/saves/progress.lua", "vetting.whole(", "vetting.whoel(");
    assert_has(&rig.banner().message, "'whoel'");
    rig.kill();
    rig.relaunch();
    assert_has(&rig.halt().headline(), "progress.lua");
    rig.write(
        "scripts/saves/progress.lua",
        rig.read("scripts/saves/progress.lua").replace("whoel", "whole"),
    );
    rig.reload();
    assert_has(&rig.screen(), "3 / 180");
}

#[test]
fn an_edit_that_would_spoil_the_next_save_is_refused() {
    let (mut rig, _) = on_level_9();
    let writer = rig.read("scripts/saves/form.lua");
    rig.edit("scripts/saves/form.lua", "moves = play.movesMade", "moves = 0");
    assert_has(&rig.banner().message, "Continue would not give back play.movesMade");
    rig.save("scripts/saves/form.lua", writer.replace("moves = play.movesMade,", ""));
    assert_has(&rig.banner().message, "the saved game would not open: moves should be a number");
}

#[test]
fn a_mod_that_acts_on_a_key_with_no_move_is_saved_after_an_edit() {
    let (mut rig, _) = in_zen();
    rig.save_mod("function PlayState:update() if input.wasPressed('x') then self.gold = 5 end end");
    rig.press("x");
    rig.quit_and_continue();
    assert_eq!(rig.get("play.gold"), "5");
}

#[test]
fn quitting_in_the_first_move_after_an_edit_keeps_that_move() {
    let (mut rig, _) = in_zen();
    rig.save_mod("-- an edit");
    rig.begin_move();
    rig.quit_and_continue();
    assert_eq!(rig.get("play.movesMade"), "2");
}

#[test]
fn f7_undoes_f5_and_the_game_can_still_set_a_record() {
    let (mut rig, before) = in_zen();
    ["f5", "f5"].iter().for_each(|key| rig.press(key));
    assert_has(&rig.overlay(), "F7 undoes that");
    rig.press("f6");
    assert_has(&rig.overlay(), "No move to make again");
    rig.play_move();
    rig.play_move();
    ["f7", "f7", "f7"].iter().for_each(|key| rig.press(key));
    assert_eq!((rig.state(), rig.get("play.rewound")), (before.clone(), "nil".to_owned()));
    rig.kill_and_continue();
    assert_eq!(rig.state(), before);
}

#[test]
fn the_save_follows_a_rewind_to_the_very_start() {
    let (mut rig, _) = on_level_9();
    rig.run("game:begin('zen')");
    let start = rig.board();
    rig.frame();
    rig.play_move();
    rig.press("f7");
    assert_has(&rig.overlay(), "This game will set no record");
    leave(&mut rig);
    rig.press("return");
    assert_eq!((rig.board(), rig.score(), rig.get("play.rewound")), (start, 0, "true".to_owned()));
}

#[test]
fn a_window_that_is_behind_does_not_save_over_one_that_is_ahead() {
    let (mut rig, _) = in_zen();
    rig.quit_and_continue();
    let mut behind = rig.twin(None);
    std::mem::swap(&mut rig.session, &mut behind);
    rig.press("return");
    std::mem::swap(&mut rig.session, &mut behind);
    rig.play_move();
    let (ahead, score) = (rig.state(), rig.score().to_string());
    rig.kill();

    rig.session = behind;
    crate::shell::wait_until(|| {
        rig.frame();
        rig.get("storage.get('highScores').zen") == score
    });
    rig.press("down");
    rig.quit_and_continue();
    assert_eq!(rig.state(), ahead);
}

#[test]
fn a_win_under_a_mistake_in_the_code_that_writes_records_costs_no_other_star() {
    let (mut rig, _) = on_level_9();
    rig.run("storage.set('levels', { fireflies = { stars = 3, score = 9 }, ['stargazers-attic'] = { stars = 9, score = 1 } })");
    rig.edit("scripts/saves/progress.lua", "== 'table' and records", "== 'tabel' and records");
    rig.play_move();
    rig.run("play:finish('won')");
    rig.frame();
    rig.edit("scripts/saves/progress.lua", "'tabel'", "'table'");
    rig.quit_and_continue();
    assert_eq!(rig.get("storage.get('levels').fireflies.stars"), "3");

    rig.run("game:begin('levels', 9)");
    rig.play_move();
    rig.run("play:finish('won')");
    rig.frame();
    assert_eq!(rig.get("storage.get('levels')['stargazers-attic'].stars"), "1");
}

#[test]
fn a_saved_game_never_opens_in_another_mode() {
    let (mut rig, _) = on_level_9();
    rig.kill();
    let form = rig.read("scripts/saves/form.lua");
    rig.write("scripts/saves/form.lua", form.replace("mode = saved.mode,", ""));
    rig.kill_and_continue();
    assert_has(&rig.halt().message, "the saved game of 'levels' opened in the mode 'zen'");
}

#[test]
fn a_move_in_one_game_does_not_vouch_for_what_an_edit_did_to_another() {
    let (mut rig, before) = in_zen();
    rig.save_mod(include_str!("../../scripts/mods/diagonal/mod.lua"));
    rig.finish_move();
    rig.run("game:begin('timed')");
    rig.play_move();
    rig.save_mod("");
    rig.run("game:continue('zen')");
    assert_eq!(rig.state(), before);
}

#[test]
fn the_save_follows_an_undo_back_to_the_old_board_but_not_a_redo() {
    let (mut rig, _) = in_zen();
    for _ in 0..2 {
        rig.play_move();
        let before = rig.state();
        rig.edit(RULES, "columns = 8", "columns = 6");
        rig.play_move();
        rig.edit(RULES, "columns = 6", "columns = 8");
        rig.frame();
        if rig.get("play.movesMade") == "3" {
            rig.edit(RULES, "columns = 8", "columns = 6");
            rig.frame();
        }
        rig.kill_and_continue();
        assert_eq!(rig.state(), before);
    }
}

#[test]
fn a_discarded_game_stays_discarded_with_no_move() {
    let mut rig = Rig::start(Some("sprint"), "registry.modes:register('sprint', { title = 'S' })");
    rig.play_move();
    rig.write(MOD, "");
    rig.kill_and_continue();
    ["right", "return"].iter().for_each(|key| rig.press(key));
    rig.kill();
    rig.relaunch();
    assert!(!rig.screen().contains("Continue"));
}
