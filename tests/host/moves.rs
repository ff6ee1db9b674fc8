//! Reloads, rewinds, saves, `check` and `sim` follow a mod's moves.

use std::fs;

use serde_json::Value;

use crate::rewind::await_balance;
use crate::rig::Rig;
use crate::shell::{REPOSITORY, Shell, assert_has};

const GAMES: [&str; 7] = ["collapse", "chain", "twist", "duel", "rogue", "hex", "orbs"];

/// A game of a shipped mod, with its files where the rig's own mod is.
pub fn shipped(name: &str) -> Rig {
    let mut files: Vec<_> = moonmatch::sources::BuiltIn::files().collect();
    for entry in fs::read_dir(format!("{REPOSITORY}/scripts/mods/{name}")).unwrap() {
        let path = entry.unwrap().path();
        let file = path.file_name().unwrap().to_str().unwrap().replace("mod.lua", "game.lua");
        files.push((format!("my mod/{file}"), fs::read(&path).unwrap()));
    }
    Rig::of_files(files, Some(name), "require 'game'")
}

fn begin_best_move(rig: &Rig) {
    rig.run("local move = play:hint() play:perform(move.action, unpack(move))");
}

fn play_best_move(rig: &mut Rig) {
    begin_best_move(rig);
    rig.finish_move();
}

pub fn press_all(rig: &mut Rig, keys: &[&str]) {
    keys.iter().for_each(|key| rig.press(key));
}

/// With all that a duel or a run keeps.
fn state(rig: &Rig) -> String {
    let own = "{ play.movesMade, play.you, play.witch, play.isWitchsTurn, play.perks, play.offer }";
    rig.state() + &rig.get(&format!("live.__show({own})"))
}

#[test]
fn every_game_replays_rewinds_reloads_in_mid_move_and_continues() {
    for name in GAMES {
        let mut rig = shipped(name);
        let mut past = Vec::new();
        for _ in 0..2 {
            past.push(state(&rig));
            play_best_move(&mut rig);
        }
        let after = state(&rig);
        rig.press("f6");
        rig.finish_move();
        assert_eq!(state(&rig), after, "{name}: F6");
        for expected in past.iter().rev() {
            rig.press("f7");
            assert_eq!(&state(&rig), expected, "{name}: F7");
        }

        play_best_move(&mut rig);
        begin_best_move(&rig);
        rig.wait(0.1);
        rig.save_mod("require 'game' -- edited");
        rig.finish_move();
        assert_eq!(state(&rig), after, "{name}: a reload");
        rig.frame();
        rig.quit_and_continue();
        assert_eq!(state(&rig), after, "{name}: Continue");
        rig.assert_quiet();
    }
}

/// How many tiles are not on their cells, or are shown elsewhere by a gesture.
const ASTRAY: &str = "local count = #require('engine.motion').strays(play.board)
    for _ in pairs(game.screen:marks(game).places or {}) do count = count + 1 end
    return count";

#[test]
fn a_rewind_after_or_during_a_drag_leaves_each_gem_on_its_cell() {
    let mut rig = shipped("orbs");
    let before = rig.board();
    let carry = ["return", "right", "right", "down", "return"];
    press_all(&mut rig, &carry);
    rig.finish_move();
    let after = rig.board();
    rig.press("f6");
    rig.finish_move();
    assert!(rig.board() == after && after != before);
    press_all(&mut rig, &carry[..3]);
    assert_eq!(rig.run(ASTRAY), "3");
    rig.press("f7");
    assert_eq!((rig.board(), rig.run(ASTRAY)), (before, "0".to_owned()));
    rig.assert_quiet();
}

#[test]
fn an_edit_to_where_cells_are_moves_the_tiles_and_keeps_the_game() {
    let mut rig = Rig::zen();
    rig.play_move();
    let before = rig.state();
    for step in [40, 36] {
        rig.save_mod(&format!("function Board:cellPosition(x, y) return x * {step}, y * 32 end"));
        assert_eq!(rig.get("play.board.tiles[1][2].x"), (2 * step).to_string());
        assert_eq!((rig.state(), rig.run(ASTRAY)), (before.clone(), "0".to_owned()));
    }
    rig.play_move();
    rig.assert_quiet();
}

#[test]
fn a_rising_stack_survives_a_reload_a_rewind_and_a_restart_in_mid_clear() {
    let mut rig = shipped("rise");
    let stack = |rig: &Rig| rig.board() + &rig.get("play.score .. ' ' .. play.board.lift");
    rig.wait(3.0);
    while rig.score() == 0 {
        begin_best_move(&rig);
    }
    let cleared = stack(&rig);
    rig.press("f6");
    for disturb in
        [|rig: &mut Rig| rig.save_mod("require 'game' -- edited"), Rig::quit_and_continue]
    {
        disturb(&mut rig);
        assert_eq!((stack(&rig), rig.run(ASTRAY)), (cleared.clone(), "0".to_owned()));
    }
    rig.wait(2.0);
    assert_ne!(stack(&rig), cleared);
    rig.assert_quiet();
}

#[test]
fn the_greedy_bot_outscores_the_random_one_on_a_rising_stack() {
    let out = Shell::new().run("sim --mod rise --mode rise --games 10 --bot greedy,random --json");
    let reports: Value = serde_json::from_str(&out.ok()).unwrap();
    let [greedy, random] = [0, 1].map(|bot| reports[bot]["mean_score"].as_f64().unwrap());
    assert!(greedy > 4.0 * random, "{greedy} against {random}");
}

#[test]
fn a_reload_or_a_quit_in_the_opponents_turn_loses_nothing() {
    let mut undisturbed = shipped("duel");
    let mut rig = shipped("duel");
    for disturb in
        [|rig: &mut Rig| rig.save_mod("require 'game' -- edited"), Rig::quit_and_continue]
    {
        let mut is_her_turn = false;
        while !is_her_turn {
            play_best_move(&mut undisturbed);
            begin_best_move(&rig);
            while !is_her_turn && rig.get("play.canInput") == "false" {
                rig.frame();
                is_her_turn = rig.get("play.isWitchsTurn") == "true";
            }
        }
        disturb(&mut rig);
        rig.finish_move();
        assert_eq!(state(&rig), state(&undisturbed));
    }
}

#[test]
fn an_open_choice_survives_a_reload_a_rewind_and_a_restart() {
    let mut rig = shipped("rogue");
    rig.run("play.score = 1500");
    play_best_move(&mut rig);
    let before = state(&rig);
    let choose_and_rewind = |rig: &mut Rig| {
        rig.wait(0.5);
        rig.press("return");
        assert_has(&rig.screen(), "Round 2 of 6");
        rig.press("f7");
    };
    for disturb in [
        |rig: &mut Rig| rig.save_mod("require 'game' -- edited"),
        Rig::quit_and_continue,
        choose_and_rewind,
    ] {
        rig.frame();
        disturb(&mut rig);
        assert_has(&rig.screen(), "Choose a perk");
        assert_eq!(state(&rig), before);
    }
}

#[test]
fn plain_data_is_replayed_with_its_tiles() {
    let mut rig = Rig::with_mod(
        "registry.actions:register('cast', { perform = function(play, name, nothing, how)
           play.cast = table.concat({ name, tostring(nothing), how.power, how.at.gridX, tostring(how.at == play.board.tiles[2][3]) }, ' ')
         end })",
    );
    rig.run("play:perform('cast', 'fireball', nil, { power = 1.5, at = play.board.tiles[2][3] })");
    rig.frame();
    rig.run("play.cast = nil");
    rig.press("f6");
    rig.finish_move();
    assert_eq!(rig.get("play.cast"), "fireball nil 1.5 3 true");
    rig.assert_quiet();
}

#[test]
fn f6_says_so_when_the_move_is_no_longer_legal() {
    let mut rig = shipped("twist");
    let before = state(&rig);
    play_best_move(&mut rig);
    rig.save_mod(
        "require 'game'
        require('registry').actions:get('twist').allows = function(_, play) return play.movesMade > 0 end",
    );
    rig.press("f6");
    rig.finish_move();
    assert_has(&rig.overlay(), "don't allow the last move");
    assert_eq!(state(&rig), before);
}

#[test]
fn the_panel_shows_the_win_rate_of_a_duel() {
    let mut rig = shipped("duel");
    rig.edit("my mod/game.lua", "fighters.new(45)", "fighters.new(1)");
    rig.press("f1");
    assert_eq!(await_balance(&mut rig, "%"), "win rate 100%");
}

#[test]
fn the_greedy_bot_clearly_beats_the_random_one() {
    for name in GAMES {
        let level = if ["duel", "rogue"].contains(&name) { "" } else { "--level 3" };
        let [greedy, random] = ["greedy", "random"].map(|bot| {
            let line =
                format!("sim --json --mod {name} --mode {name} --games 20 --bot {bot} {level}");
            let report: Value = serde_json::from_str(&Shell::new().run(&line).ok()).unwrap();
            report[0]["win_rate"].as_f64().unwrap()
        });
        assert!(greedy >= random + 0.3, "{name}: {greedy} against {random}");
    }
}

fn check_tap(fields: &str, mode: &str) -> crate::shell::Ran {
    let code = format!(
        "local registry = require 'registry'
        local tap = registry.actions:register('tap', {{ gesture = 'tap',
          moves = function(board) return {{ {{ board.tiles[2][3] }} }} end,
          perform = function(play) play.movesMade = play.movesMade + 1 end }})
        local mode = registry.modes:register('taps', {{ title = 'Taps', actions = {{ 'tap' }}, {mode} }})
        {fields}"
    );
    Shell::new().write("m.lua", code).run("check --mod m.lua --mode taps")
}

#[test]
fn check_makes_a_mods_own_moves() {
    check_tap("", "").ok();
    let err =
        check_tap("function tap.perform(play, tile) tile.x = nil end", "").fails_with("Move 1");
    assert_has(&err, "was 'tap' with column 3, row 2");
    check_tap("function tap.plan() math.random() end", "")
        .fails_with("m.lua:6: this function must only look");
    check_tap("function tap.perform() return false end", "")
        .fails_with("m.lua:6: this function turns down");
    check_tap("tap.gesture = 'slide'", "")
        .fails_with("m.lua:3: this function lists a move that no");
    check_tap("function tap.moves(board) return { { board.tiles[1][1], print } } end", "")
        .fails_with("m.lua:6: this function lists a bad move");
    check_tap("function mode.opponent(play) return play:hint() end", "")
        .fails_with("moves in a row");
    check_tap("function tap.allows() end", "").fails_with("m.lua:6: this function turns down");
}

#[test]
fn check_holds_a_level_to_its_limit() {
    let mode = "basedOn = 'levels', pickLevel = function()
      return { title = 'Long', moves = 17, goals = { { type = 'score', count = 999999 } }, layout = { '....', '....', '....', '....' } } end";
    check_tap("", mode).ok();
    let second_life = "local judge = mode.atRest
        function mode.atRest(play) play.movesMade = play.movesMade % 17 judge(play) end";
    check_tap(second_life, mode).ok();
    check_tap("function tap.perform() end", mode).fails_with("after 18 moves on a limit of 17");
    check_tap("function mode.atRest() end", mode).fails_with("after 18 moves on a limit of 17");
}

#[test]
fn a_search_finds_the_swaps_that_play_accepts_under_an_edited_rule() {
    let compare = "local board, legal = require('engine.dealer').deal(), 0
        for _, a in ipairs(board:tilesIn()) do
          for _, b in pairs { board:tileAt(a.gridX + 1, a.gridY), board:tileAt(a.gridX, a.gridY + 1) } do
            legal = legal + (require('engine.search').isLegal(board, a, b) and 1 or 0)
          end
        end
        require('tools.testing').equal(#board:findMoves(), legal)";
    let shell = Shell::new();
    shell.run("export game").ok();
    let board = fs::read_to_string(shell.path("game/scripts/board.lua")).unwrap();
    let row = "self:scanLine(matches, 1, y, 1, 0, self.columns)";
    let diagonal = "self:scanLine(matches, 1, y, 1, 1, self.rows - y + 1)";
    assert_has(&board, row);
    shell.write("game/scripts/board.lua", board.replace(row, &format!("{row} {diagonal}")));
    shell.lua(compare, "--game game --seed 1").ok();

    let mirror = "local Board = require 'board'
        local swap = Board.swap
        function Board:swap(a, b, isUndo)
          swap(self, self.tiles[9 - a.gridY][9 - a.gridX], self.tiles[9 - b.gridY][9 - b.gridX], true)
          return swap(self, a, b, isUndo)
        end";
    shell.write("m.lua", mirror).lua(compare, "--mod m.lua --seed 1").ok();
}
