//! Saves that are adopted.

use crate::rig::{RULES, Rig};
use crate::shell::assert_has;

#[test]
fn a_save_keeps_the_whole_game_and_changes_the_next_move() {
    let (mut rig, mut twin) = (Rig::start(Some("timed"), ""), Rig::start(Some("timed"), ""));
    for rig in [&mut rig, &mut twin] {
        rig.play_move();
        ["down", "right", "return"].iter().for_each(|key| rig.press(key));
    }
    let before = rig.state();
    rig.edit(RULES, "pointsPerTile = 50", "pointsPerTile = 7");
    assert_eq!(rig.state(), before);
    assert_eq!(rig.get("play.highlightedTile == play.board:tileAt(play.boardHighlightX + 1, play.boardHighlightY + 1)"), "true");
    assert_has(&rig.overlay(), "scripts/rules.lua");
    rig.assert_quiet();

    rig.press("return");
    twin.press("return");
    assert_eq!(rig.play_move() * 50, twin.play_move() * 7);
    assert_eq!(rig.board(), twin.board());
}

#[test]
fn a_save_during_a_cascade_makes_the_move_again_and_scores_it_once() {
    let (mut rig, mut twin) = (Rig::zen(), Rig::zen());
    rig.begin_move();
    rig.wait(0.2);
    assert!(rig.score() > 0 && rig.get("play.canInput") == "false");
    rig.edit(RULES, "pointsPerTile = 50", "pointsPerTile = 100");
    rig.frame();
    rig.edit(RULES, "pointsPerTile = 100", "pointsPerTile = 150");
    rig.finish_move();
    assert_eq!(rig.score(), 3 * twin.play_move());
    assert_eq!((rig.board(), rig.get("play.movesMade")), (twin.board(), "1".to_owned()));
}

#[test]
fn a_move_that_the_new_rules_forbid_slides_back() {
    let mut rig = Rig::zen();
    let before = rig.board();
    rig.begin_move();
    rig.wait(0.2);
    let cell =
        rig.get("play.boardHighlightX + 1 .. ' and b.gridY == ' .. play.boardHighlightY + 1");
    rig.save_mod(&format!(
        "local isLegal = Board.isLegal
        function Board:isLegal(b, a) return not (b.gridX == {cell}) and isLegal(self, b, a) end"
    ));
    rig.finish_move();
    assert_eq!((rig.board(), rig.score()), (before, 0));
}

#[test]
fn a_wrapper_is_applied_once_however_many_reloads_follow() {
    let wrapper = "local swap = PlayState.swap
        function PlayState:swap(a, b) self.swaps = (self.swaps or 0) + 1 swap(self, a, b) end";
    let mut rig = Rig::with_mod(wrapper);
    rig.begin_move();
    for round in 0..5 {
        rig.save_mod(&format!("{wrapper} -- {round}"));
        rig.frame();
    }
    rig.finish_move();
    assert_eq!(rig.get("play.swaps"), "1");
}

#[test]
fn deleted_methods_file_locals_lists_and_base_classes_all_take_effect() {
    let code = |base: &str, list: &str, extra: &str| {
        format!(
            "local Base = Class {{}} function Base:greet() return '{base}' end
            local Pet = Class {{ __includes = Base }}
            local LIST = {{ {list} }}
            local init = PlayState.init
            function PlayState:init(options) init(self, options) self.pet, self.list = Pet(), LIST end
            function PlayState:count() return #LIST end
            {extra}"
        )
    };
    let mut rig = Rig::with_mod(&code("old", "1, 2, 3", "function PlayState:doomed() end"));
    rig.run("play.pet.name = 'Io'");
    rig.save_mod(&code("new", "9", ""));
    let seen =
        "play.pet:greet() .. play.pet.name .. play:count() .. #play.list .. tostring(play.doomed)";
    assert_eq!(rig.get(seen), "newIo11nil");
    rig.assert_quiet();
}

#[test]
fn a_new_match_rule_settles_the_board_unscored() {
    let mut rig = Rig::zen();
    rig.play_move();
    let (board, score) = (rig.board(), rig.score());
    rig.save_mod(include_str!("../../scripts/mods/diagonal/mod.lua"));
    rig.finish_move();
    assert_ne!(rig.board(), board);
    assert_eq!(
        (rig.score(), rig.get("play.board:calculateMatches()")),
        (score, "false".to_owned())
    );
}

#[test]
fn a_new_size_deals_a_board_that_fits_and_undoing_it_brings_the_old_game_back() {
    let mut rig = Rig::zen();
    let start = rig.board();
    rig.play_move();
    let (before, score) = (rig.state(), rig.score());
    rig.edit(RULES, "columns = 8", "columns = 4");
    assert_eq!((rig.get("play.board.columns"), rig.score()), ("4".to_owned(), score));
    rig.play_move();
    rig.edit(RULES, "colors = 6", "colors = 3");
    assert!(!rig.board().contains(['Y', 'O', 'P']));
    rig.edit(RULES, "colors = 3", "colors = 6");
    rig.edit(RULES, "columns = 4", "columns = 8");
    assert_eq!(rig.state(), before);
    rig.press("f7");
    assert_eq!(rig.board(), start);
}

#[test]
fn a_level_follows_edits_to_its_moves_and_its_layout() {
    let level = |moves: u32, row: &str| {
        format!(
            "registry.levels:register('first-light', {{ title = 'Mine', moves = {moves}, goals = {{ {{ type = 'score', count = 99999 }} }},
              layout = {{ '{row}', '......', '......', '......', '......' }} }})"
        )
    };
    let mut rig = Rig::start(Some("levels"), &level(10, "......"));
    rig.play_move();
    let before = rig.state();
    rig.save_mod(&level(20, "......"));
    assert_eq!(
        (rig.state(), rig.get("play.mode.gauges(play)[1].value")),
        (before.clone(), "19".to_owned())
    );
    rig.save_mod(&level(20, "#x..x#"));
    assert!(rig.board().starts_with("#x"));
    rig.save_mod(&level(20, "#x..x"));
    assert_has(&rig.banner().headline(), "mod.lua:3: level 'first-light': row 1");
    rig.save_mod(&level(20, "......"));
    assert_eq!(rig.state(), before);
}

#[test]
fn a_half_typed_number_neither_wins_nor_loses_the_game() {
    let mut rig = Rig::start(Some("levels"), "");
    rig.play_move();
    let before = rig.state();
    for edit in
        ["registry.levels.list[1].moves = 1", "registry.levels.list[1].goals[1].count = 4", ""]
    {
        rig.save_mod(edit);
        rig.wait(0.5);
        assert_eq!((rig.state(), rig.get("play.result")), (before.clone(), "nil".to_owned()));
        rig.assert_quiet();
    }
}

#[test]
fn an_edit_that_would_leave_the_board_stuck_is_refused() {
    let mut rig = Rig::zen();
    rig.run("play.board.isOld = true");
    rig.save_mod("local isLegal = Board.isLegal function Board:isLegal(a, b) return not self.isOld and isLegal(self, a, b) end");
    assert_has(&rig.banner().message, "this would end the game");
    assert!(rig.play_move() > 0);
}

#[test]
fn a_renamed_mode_waits_for_f5() {
    let mut rig = Rig::start(Some("sprint"), "registry.modes:register('sprint', { title = 'S' })");
    rig.save_mod("registry.modes:register('dash', { title = 'S' })");
    assert_has(&rig.overlay(), "can't take over this game");
}

#[test]
fn scripts_that_cannot_take_the_old_state_wait_for_f5() {
    let mut rig = Rig::with_mod("registry.varieties:register('odd', {})");
    let start = rig.board();
    rig.play_move();
    rig.run("play.board.tiles[1][1].variety = 'odd'");
    rig.save_mod("rules.pointsPerTile = 1");
    assert_has(&rig.overlay(), "can't take over this game");
    assert_eq!(rig.get("require('rules').pointsPerTile"), "50");
    rig.press("f5");
    assert_eq!(
        (rig.get("require('rules').pointsPerTile"), rig.board(), rig.score()),
        ("1".to_owned(), start, 0)
    );
    rig.assert_quiet();
}

#[test]
fn reload_works_on_every_screen() {
    let mut rig = Rig::start(None, "");
    let screens = [
        "",
        "game:openDialog(require('screens.settings')())",
        "game:close() game:openDialog(require('screens.help')())",
        "game:showMap('levels')",
        "game:begin('timed') game.screen:pause(game)",
        "game:begin('levels', 1) game:currentPlay():finish('won')",
        "game:begin('levels', 60) game:currentPlay():finish('won')",
    ];
    for (number, open) in screens.iter().enumerate() {
        rig.run(open);
        rig.wait(12.0);
        // These wins took no move, so the next edit would drop their stars.
        rig.run("storage.__commit()");
        let texts = |rig: &mut Rig| rig.frame().texts().map(str::to_owned).collect::<Vec<_>>();
        let before = texts(&mut rig);
        rig.save_mod(&format!("rules.edit = {number}"));
        assert_eq!(
            (texts(&mut rig), rig.get("require('rules').edit")),
            (before, number.to_string())
        );
        rig.assert_quiet();
    }
}

#[test]
fn the_clock_stops_without_focus_and_moves_go_on() {
    let mut rig = Rig::start(Some("timed"), "rules.secondsPerMatch = 0");
    rig.begin_move();
    rig.session
        .devices
        .window
        .update(|window| moonmatch::api::WindowState { focused: false, ..window });
    let clock = rig.get("play.timer");
    rig.finish_move();
    assert_eq!(rig.get("play.timer"), clock);
    assert!(rig.score() > 0);
}

#[test]
fn the_state_does_not_grow_over_many_reloads() {
    let mut rig = Rig::zen();
    let mut sizes = Vec::new();
    for round in 0..40 {
        rig.save_mod(&format!("-- {round}"));
        let game = rig.session.game.as_ref().unwrap();
        sizes.push(game.checkpoint().unwrap().bytes.len());
    }
    assert_eq!(sizes[1], sizes[39]);
}

#[test]
fn a_reload_in_a_finale_keeps_the_win_and_its_stars() {
    let mut rig = Rig::start(Some("levels"), "");
    rig.run("play.score = 4500");
    rig.play_move();
    rig.wait(1.5);
    let score = rig.score();
    assert_has(&rig.screen(), "skip");
    rig.save_mod("-- edited");
    rig.wait(1.0);
    assert_has(&rig.screen(), "Level 1 complete!");
    assert_eq!(rig.get("storage.get('levels')['first-light'].score"), score.to_string());
    rig.assert_quiet();
}
