//! What board.lua and playstate.lua say is what happens: on every kind of level, on screen as in
//! `sim`, and whether it was edited there or replaced by a mod.

use crate::shell::{Shell, assert_has};

const BOARD: &str = "game/scripts/board.lua";
const PLAYSTATE: &str = "game/scripts/playstate.lua";
const DIAGONAL: &str = include_str!("../../scripts/mods/diagonal/mod.lua");

/// A plain level, one with slides and one with portals.
const LEVELS: [u32; 3] = [6, 33, 45];
const MOVES: u32 = 12;

/// Its choice depends on every gem and every listed move, so games that differ at all soon score
/// differently.
const BOT: &str = "return function(play)
  local moves, sum = play:findMoves(), 0
  for index, tile in ipairs(play.board:tilesIn()) do sum = sum + index * (tile.color or 0) end
  return moves[sum % #moves + 1]
end";

const PLAYER: &str = "
local player = require('tools.testing').player { mode = 'levels', level = LEVEL, seed = 4 }
local play, made = player:play(), 0
while not play.result and made < MOVES do
  local a, b = unpack(bot(play))
  player:drag(a.gridX, a.gridY, b.gridX, b.gridY)
  player:finishMove()
  made = made + 1
end
print(made .. ' moves, ' .. play.score .. ' points')";

fn simulated(shell: &Shell, level: u32, flags: &str) -> String {
    let line = format!("sim --bot bot.lua --games 1 --seed 4 --moves {MOVES} --level {level}");
    let report = shell.write("bot.lua", BOT).run(&format!("{line} --json {flags}")).ok();
    let report: serde_json::Value = serde_json::from_str(&report).unwrap();
    format!("{} moves, {} points\n", report[0]["moves"], report[0]["mean_score"].as_f64().unwrap())
}

fn on_screen(shell: &Shell, level: u32, flags: &str) -> String {
    let lead = format!("local LEVEL, MOVES, bot = {level}, {MOVES}, (function() {BOT} end)()");
    shell.lua(&(lead + PLAYER), &format!("--timeout 100 {flags}")).ok()
}

/// A shell with the game in `game`, where each `from` in one file has become its `to`.
fn edited(file: &str, changes: &[(&str, &str)]) -> Shell {
    let shell = Shell::new();
    shell.run("export game").ok();
    for (from, to) in changes {
        let text = shell.read(file);
        assert_eq!(text.matches(from).count(), 1, "{from}");
        shell.write(file, text.replace(from, to));
    }
    shell
}

/// With no `as_mod`, the mod replaces the functions of board.lua with the edited ones.
fn assert_obeyed(file: &str, changes: &[(&str, &str)], as_mod: Option<&str>) {
    let shell = edited(file, changes);
    let header = "local Board, PlayState = require 'board', require 'playstate'\n";
    let copied = || shell.read(BOARD).replace("Board = Class {}", "Board = require 'board'");
    shell.write("m.lua", as_mod.map_or_else(copied, |code| header.to_owned() + code));
    for level in LEVELS {
        let expected = simulated(&shell, level, "--game game");
        assert_ne!(expected, simulated(&shell, level, ""), "no change on level {level}");
        assert_eq!(simulated(&shell, level, "--mod m.lua"), expected, "the mod, level {level}");
        for flags in ["--game game", "--mod m.lua"] {
            assert_eq!(on_screen(&shell, level, flags), expected, "{flags}, level {level}");
        }
    }
}

const LEGAL: &str = "return not isUndo and self:canSwap(a, b) and self:isLegal(a, b)";
const REMOVE: &str = "self.tiles[tile.gridY][tile.gridX] = nil";
const REFILL: &str = "if self:isEmpty(gap.x, gap.y) and fall:isOpenAbove(gap) then";
const GAPS_MAY_STAY: (&str, &str) =
    ("\nreturn Board\n", "\nBoard.allowsGaps = true\nreturn Board\n");

#[test]
fn any_swap_stays() {
    let code = "local swap = Board.swap
        function Board:swap(a, b) swap(self, a, b) return true end";
    assert_obeyed(BOARD, &[(LEGAL, "return true")], Some(code));
}

#[test]
fn only_rows_match() {
    let code = "function Board:calculateMatches()
          local matches = {}
          for y = 1, self.rows do self:scanLine(matches, 1, y, 1, 0, self.columns) end
          self.matches = #matches > 0 and matches
          return self.matches
        end";
    assert_obeyed(BOARD, &[("self:scanLine(matches, x, 1, 0, 1, self.rows)", "")], Some(code));
}

fn with_diagonal_pasted() -> String {
    format!("\n{}\nreturn Board\n", DIAGONAL.replace("local Board = require 'board'", ""))
}

#[test]
fn diagonals_match() {
    assert_obeyed(BOARD, &[("\nreturn Board\n", &with_diagonal_pasted())], Some(DIAGONAL));
}

#[test]
fn a_match_takes_the_gems_to_its_left_too() {
    let to = "local left = self:tileAt(tile.gridX - 1, tile.gridY)
        self.tiles[tile.gridY][tile.gridX] = nil
        if left and not left:isFixed() then self.tiles[left.gridY][left.gridX] = nil end";
    assert_obeyed(BOARD, &[(REMOVE, to)], None);
}

#[test]
fn a_match_leaves_its_first_gem() {
    let to = "if tile ~= match[1] or #match < 3 then self.tiles[tile.gridY][tile.gridX] = nil end";
    assert_obeyed(BOARD, &[(REMOVE, to)], None);
}

#[test]
fn nothing_refills() {
    assert_obeyed(BOARD, &[(REFILL, "if false then"), GAPS_MAY_STAY], None);
}

#[test]
fn red_gems_do_not_fall() {
    let to = "if above and self.tiles[above.y][above.x].color ~= 1 then";
    assert_obeyed(BOARD, &[("if above then", to), GAPS_MAY_STAY], None);
}

#[test]
fn new_gems_have_four_colours() {
    let to = "Tile(gap.x, gap.y, math.random(4))";
    assert_obeyed(BOARD, &[("self:makeTile(gap.x, gap.y)", to)], None);
}

#[test]
fn gravity_is_upward() {
    let change = ("flow.gravity = 'down'", "flow.gravity = 'up'");
    assert_obeyed(BOARD, &[change], Some("require('engine.flow').gravity = 'up'"));
}

#[test]
fn only_swaps_along_a_row_are_listed() {
    let to = "local swap = search.legalSwap(self, number)
        moves[#moves + 1] = swap and swap[1].gridY == swap[2].gridY and swap or nil";
    let code = "local findMoves = Board.findMoves
        function Board:findMoves(limit)
          local moves = {}
          for _, swap in ipairs(findMoves(self, limit)) do
            if swap[1].gridY == swap[2].gridY then table.insert(moves, swap) end
          end
          return moves
        end";
    assert_obeyed(BOARD, &[("moves[#moves + 1] = search.legalSwap(self, number)", to)], Some(code));
}

#[test]
fn nothing_cascades() {
    let code = "local calculateMatches = PlayState.calculateMatches
        function PlayState:calculateMatches()
          if self.wave == 0 then return calculateMatches(self) end
          self.canInput = true
        end";
    assert_obeyed(PLAYSTATE, &[("self.wave < rules.maxWaves", "self.wave < 1")], Some(code));
}

#[test]
fn a_swap_costs_two_moves() {
    let code = "local calculateMatches = PlayState.calculateMatches
        function PlayState:calculateMatches()
          self.movesMade = self.movesMade + (self.wave == 0 and 1 or 0)
          calculateMatches(self)
        end";
    assert_obeyed(PLAYSTATE, &[("self.movesMade + 1", "self.movesMade + 2")], Some(code));
}

#[test]
fn a_wave_scores_twice() {
    let code = "local scoreMatches = PlayState.scoreMatches
        function PlayState:scoreMatches(groups)
          local points = scoreMatches(self, groups)
          self.score = self.score + points
        end";
    assert_obeyed(PLAYSTATE, &[("self.score + points", "self.score + 2 * points")], Some(code));
}

#[test]
fn the_game_ends_after_four_moves() {
    let from = "function PlayState:awaitMove()";
    let check = "if self.movesMade == 4 then return self:finish('lost') end";
    let code = format!("local awaitMove = PlayState.awaitMove {from} {check} awaitMove(self) end");
    assert_obeyed(PLAYSTATE, &[(from, &format!("{from} {check}"))], Some(&code));
}

#[test]
fn an_edit_that_changes_no_rule_changes_no_game() {
    let shell = edited(BOARD, &[("local NO_COLOR = 0", "local NO_COLOR = 0 -- edited")]);
    for bot in ["random", "greedy"] {
        let line = format!("sim --bot {bot} --level all --games 2 --seed 1 --json");
        let scores = |flags: &str| {
            let report = shell.run(&format!("{line} {flags}")).ok();
            let levels: Vec<serde_json::Value> = serde_json::from_str(&report).unwrap();
            levels.iter().map(|level| level["mean_score"].as_f64().unwrap()).collect::<Vec<_>>()
        };
        assert_eq!(scores("--game game"), scores(""), "{bot}");
    }
    let hints = "local play = require 'playstate' { seed = 2 }
        for _ = 1, 12 do
          require('tools.testing').perform(play, 'swap', unpack(require('screens.hint').find(play.board)))
          print(play.score)
        end";
    assert_eq!(shell.lua(hints, "--game game").ok(), shell.lua(hints, "").ok());

    let bad = "require('playstate').scoreMatches = function(play) play.board.tiles[8][1].color = 'gold' end";
    for flags in ["--game game --mod m.lua", "--mod m.lua"] {
        let line = format!("sim --mode zen --games 1 --moves 2 {flags}");
        shell.write("m.lua", bad).run(&line).fails_with("m.lua:1: this function made a bad tile");
    }
}

#[test]
fn check_says_the_same_of_an_edit_and_of_a_mod() {
    let shell = edited(BOARD, &[("self:scanLine(matches, x, 1, 0, 1, self.rows)", "")]);
    shell.write("m.lua", shell.read(BOARD).replace("Board = Class {}", "Board = require 'board'"));
    for flags in ["--game game", "--mod m.lua"] {
        let ran = shell.run(&format!("check --level 6 --moves 3 {flags}"));
        assert_eq!(ran.err, "");
        ran.ok();
    }
}

#[test]
fn a_refill_may_fill_cells_that_no_fall_reaches() {
    let shell = edited(BOARD, &[(REFILL, "if self:isEmpty(gap.x, gap.y) then")]);
    let code =
        "local board = require('tools.testing').board({ 'RGB', 'xxx', '...' }, { slide = true })
        board:getFallingTiles()
        print(#board:tilesIn())";
    assert_eq!(shell.lua(code, "").ok(), "6\n");
    assert_eq!(shell.lua(code, "--game game").ok(), "9\n");
}

#[test]
fn every_level_is_dealt_under_an_edited_rule_as_under_a_mod() {
    let shell = edited(BOARD, &[("\nreturn Board\n", &with_diagonal_pasted())]);
    let deal = "for level = 1, #require('registry').levels.list do
          print(unpack(require('playstate') { mode = 'levels', level = level, seed = 1 }.board:toRows()))
        end";
    assert_eq!(shell.lua(deal, "--game game").ok(), shell.lua(deal, "--mod diagonal").ok());
}

#[test]
fn a_swap_that_can_not_be_tried_is_never_listed() {
    let shell = edited(BOARD, &[(LEGAL, "return true")]);
    let count = "print(#require('tools.testing').board({ 'RxG', 'xxB', 'xxx' }):findMoves())";
    assert_eq!(shell.lua(count, "--game game").ok(), "1\n");
}

#[test]
fn with_no_moves_listed_a_board_is_dead_and_no_bot_moves() {
    let from = "function Board:findMoves(limit)";
    let shell = edited(BOARD, &[(from, &format!("{from} do return {{}} end"))]);
    shell.write("m.lua", "require('board').findMoves = function() return {} end");
    let code = "local testing = require 'tools.testing'
        local play = testing.play { 'RRGB', 'GBRY', 'YOGO', 'GGBP' }
        print(play:hint(), (require 'bots.random'(play)), require('engine.search').hint(play.board))
        play:settle()
        print(play.result)";
    for flags in ["--game game", "--mod m.lua"] {
        assert_eq!(shell.lua(code, flags).ok(), "nil\tnil\tnil\nstuck\n");
    }
}

#[test]
fn an_edit_that_breaks_a_rule_is_blamed_at_its_own_line() {
    for (function, change, problem) in [
        ("removeMatches", (REMOVE, "tile.variety = 'bom'"), "this function made a bad tile"),
        ("getFallingTiles", (REFILL, "if false then"), "is empty at rest"),
        ("getFallingTiles", ("  return tweens\n", ""), "must return targets"),
        ("getFallingTiles", ("tile.gridX, tile.gridY = gap.x, gap.y", ""), "in the wrong cell"),
        (
            "getFallingTiles",
            ("tile, nil\n        tweens[tile] =", "tile, nil local _ ="),
            "of the tween",
        ),
        (
            "getFallingTiles",
            ("local fall, tweens =", "do return {} end local fall, tweens ="),
            "empty",
        ),
        ("removeMatches", (REMOVE, "table.remove(self.tiles[tile.gridY], 1)"), "in the wrong cell"),
        ("swap", ("a.gridX, b.gridX = b.gridX, a.gridX", "a.gridX = b.gridX"), "two tiles back"),
        ("findMoves", ("  return moves\n", ""), "must return a list of pairs"),
    ] {
        let shell = edited(BOARD, &[change]);
        let text = shell.read(BOARD);
        let line = text.lines().position(|line| line.contains(&format!("Board:{function}(")));
        shell.write("m.lua", text.replace("Board = Class {}", "Board = require 'board'"));
        for (flags, file) in [("--game game", "board.lua"), ("--mod m.lua", "m.lua")] {
            for level in LEVELS {
                let said = shell.run(&format!("check --level {level} {flags}")).fails_with(problem);
                assert_has(&said, &format!("{file}:{}:", line.unwrap() + 1));
            }
        }
    }
}
