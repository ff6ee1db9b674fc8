//! `check` must pass the game, and catch each kind of fault.

use crate::shell::{Shell, assert_has};

const HEADER: &str =
    "local Board, PlayState, events = require 'board', require 'playstate', require 'events' ";

#[test]
fn the_game_passes_in_every_mode_and_level() {
    assert_has(&Shell::new().run("check").ok(), "126 games");
}

#[test]
fn each_fault_is_named() {
    let shell = Shell::new();
    let on_rest = |code: &str| {
        format!("events.on('rest', function(play) local row = play.board.tiles[1] {code} end)")
    };
    for (code, cause) in [
        (on_rest("row[2] = nil"), "column 2, row 1 is empty"),
        (on_rest("row[2] = row[1]"), "one tile is in two cells"),
        (on_rest("row[1], row[2] = row[2], row[1]"), "they must agree"),
        (on_rest("row[1].x = 5"), "is drawn at 5, 0"),
        (on_rest("row[1].color, row[2].color, row[3].color = 1, 1, 1"), "a match is left standing"),
        (
            on_rest("for _, tile in ipairs(play.board:tilesIn()) do tile.cover = 'chain' end"),
            "no legal move",
        ),
        (on_rest("play.canInput = false"), "input stays locked"),
        (on_rest("play.later = function() end"), "a reload would lose game.screen.play.later"),
        ("require('view.sky').draw = function() error('no sky') end".to_owned(), "m.lua:1: no sky"),
    ] {
        shell
            .write("m.lua", format!("{HEADER}{code}"))
            .run("check --mod m.lua --mode zen")
            .fails_with(cause);
    }
}

#[test]
fn a_fault_that_only_haste_shows_is_caught() {
    let code = "function PlayState:update() if not self.canInput and input.wasPressed('return') then error('too soon') end end";
    let err = Shell::new()
        .write("m.lua", format!("{HEADER}{code}"))
        .run("check --mod m.lua --mode zen")
        .fails_with("too soon");
    assert_has(&err, "with keys and clicks");
}

#[test]
fn a_failure_shows_the_boards_the_move_and_a_command_that_repeats_it() {
    let shell = Shell::new();
    let code = "events.on('rest', function(play) if play.level == 4 and play.movesMade == 2 then play.board.tiles[3][3] = nil end end)";
    let err = shell
        .write("m.lua", format!("{HEADER}{code}"))
        .run("check --mod m.lua --seed 9")
        .fails_with("Move 2 swapped column");
    assert_has(&err, "Before:");
    assert_has(&err, "After:");
    let command = err.lines().last().unwrap().trim().strip_prefix("moonmatch ").unwrap();
    assert_has(command, "--level 4");
    assert_eq!(shell.run(command).fails_with("is empty"), err);
}

#[test]
fn a_failing_test_fails_the_check() {
    let shell = Shell::new();
    shell
        .write("m/mod.lua", "")
        .write("m/more/sums_test.lua", "require('tools.testing').equal({ nil, 2 }, { 1, 2 })");
    shell
        .run("check --mod m")
        .fails_with("m/more/sums_test.lua:1: expected { 1, 2 }, but got { [2] = 2 }");
}
