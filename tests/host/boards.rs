//! Levels with cell features, through reloads, rewinds and the command line.

use crate::rig::Rig;
use crate::shell::{Shell, assert_has};

fn mill(belt: &str) -> String {
    format!(
        "registry.levels:register('first-light', {{
          title = 'Mill', moves = 40, slide = true, colors = 5,
          goals = {{ {{ type = 'score', count = 999999 }}, {{ type = 'relics' }} }},
          buried = {{ {{ x = 1, y = 7, width = 2 }} }},
          legend = {{
            a = {{ portal = 'b' }}, b = {{}}, s = {{ spawns = 'bomb' }}, w = {{ walls = 'right' }},
            t = {{ belt = '{belt}' }}, o = {{ variety = 'boulder', layers = 9 }}, e = {{ empty = true }},
          }},
          layout = {{ 's....#bb', '.....#..', 'ttttt#..', '.w...#..', '..oo.#..', '..oo.#..', 'IIeaa#..' }},
        }})"
    )
}

const ALL_OF_THE_BOARD: &str =
    "require('engine.tables').spell(require('saves.board').write(play.board))";

#[test]
fn a_board_with_features_outlives_a_reload_a_rewind_and_a_kill() {
    let mut rig = Rig::start(Some("levels"), &mill("left"));
    let dealt = rig.get(ALL_OF_THE_BOARD);
    rig.play_move();
    let played = rig.get(ALL_OF_THE_BOARD);
    rig.press("f6");
    rig.finish_move();
    assert_eq!(rig.get(ALL_OF_THE_BOARD), played);
    rig.save_mod(&format!("{} -- edited", mill("left")));
    assert_eq!(rig.get(ALL_OF_THE_BOARD), played);
    rig.press("f7");
    assert_eq!(rig.get(ALL_OF_THE_BOARD), dealt);
    rig.play_move();
    let played = rig.get(ALL_OF_THE_BOARD);
    rig.kill_and_continue();
    assert_eq!(rig.get(ALL_OF_THE_BOARD), played);
    rig.assert_quiet();
}

#[test]
fn an_edit_to_a_feature_deals_anew_and_a_wrong_one_costs_nothing() {
    let mut rig = Rig::start(Some("levels"), &mill("left"));
    rig.play_move();
    let played = rig.state();
    rig.save_mod(&mill("lef"));
    assert_has(&rig.banner().headline(), "'t' in row 3, column 1: belt must be");
    assert_eq!(rig.state(), played);
    rig.save_mod(&mill("right"));
    assert_eq!(rig.get("require('engine.features').at(play.board, 1, 3, 'belt')"), "right");
    rig.save_mod(&mill("left"));
    assert_eq!(rig.state(), played);
}

#[test]
fn a_wrong_row_is_reported_on_its_own_line() {
    let level = |name: &str, row: &str| {
        format!(
            "require('registry').levels:register('{name}', {{\r\n  title = 'T', moves = 5, \
             goals = {{ {{ type = 'score', count = 5 }} }},\r\n  layout = {{\r\n    '....',\r\n    \
             \"....\",\r\n    '{row}',\r\n    '....',\r\n  }},\r\n}})\r\n"
        )
    };
    for (row, cause) in [("...", "row 3, '...', has 3 cells"), (".%..", "unknown character '%'")] {
        let shell = Shell::new();
        shell.write("m.lua", level("sound", "....") + &level("wrong", row));
        shell.run("check --mod m.lua").fails_with(&format!("m.lua:15: level 'wrong': {cause}"));
    }
}

#[test]
fn a_wrong_row_is_not_blamed_on_the_same_row_of_another_level() {
    let code = "local layouts = {\n{ '...', '..z', '#..' },\n{ '...', -- sky\n'..z', '...' },\n}
        require('registry').levels:register('a', { title = 'A', goals = {}, layout = layouts[2] })";
    Shell::new().write("m.lua", code).run("check --mod m.lua").fails_with("m.lua:4: level 'a'");
}

#[test]
fn levels_are_chosen_by_name_or_by_range() {
    let shell = Shell::new();
    let chosen = |flags: &str| {
        let out = shell.run(&format!("sim --games 1 --json {flags}")).ok();
        let summaries: Vec<serde_json::Value> = serde_json::from_str(&out).unwrap();
        summaries.iter().map(|summary| summary["level"].as_u64().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(chosen("--level first-frost"), [6]);
    assert_eq!(chosen("--level 3-5"), [3, 4, 5]);
    assert_eq!(chosen("--level 29..30"), [29, 30]);
    shell.write(
        "m.lua",
        format!(
            "local registry = require 'registry'\n{}",
            mill("up").replace("first-light", "1-2")
        ),
    );
    assert_eq!(chosen("--level 1-2 --mod m.lua"), [61]);

    assert_has(&shell.run("check --moves 1 --level first-frost").ok(), "2 games");
    assert_has(&shell.run("check --moves 1 --level 2-4").ok(), "6 games");
    shell.run("sim --level 5-3").fails_with("the range 5-3 is backwards");
    shell.run("check --level 59-61").fails_with("there is no level 61");
    shell.run("--level 2-4").fails_with("a window plays one level");
    shell.run("--level first-frots").fails_with("did you mean 'first-frost'?");
    shell.run("sim --mode zen --level first-frost").fails_with("has no levels");
}

#[test]
fn a_shipped_level_is_surveyed_once_it_is_edited() {
    let shell = Shell::new();
    shell.run("export game").ok();
    let path = "game/scripts/levels/45-wormhole.lua";
    let text = std::fs::read_to_string(shell.path(path)).unwrap();
    shell.write(path, text.replace("portal = 'b'", "portal = 'q'"));
    shell.run("check --game game --level 1").fails_with("the portal has no exit");
}
