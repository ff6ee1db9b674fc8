//! Saves that are refused, and errors that show later.

use crate::rig::{MOD, RULES, Rig};
use crate::shell::assert_has;

/// Saves a mod whose second line is wrong, and sees the old rules play on.
#[track_caller]
fn assert_refused(code: &str, message: &str) {
    let mut rig = Rig::zen();
    let before = rig.state();
    rig.save_mod(&format!("rules.pointsPerTile = 1 {code}"));
    let fault = rig.banner();
    assert_has(&fault.message, message);
    assert_eq!(
        (fault.path.clone(), fault.line),
        (Some(rig.path(MOD).display().to_string()), Some(2))
    );
    assert_eq!(fault.mod_note.as_deref(), Some("in the mod 'my mod'"));
    assert_has(&rig.overlay(), "The old rules play on");
    assert_eq!(rig.state(), before);
    assert!(rig.play_move() >= 150);
    rig.save_mod("-- fixed");
    rig.assert_quiet();
}

#[test]
fn a_syntax_error_is_refused() {
    assert_refused("if then", "unexpected symbol near 'then'");
}

#[test]
fn nothing_of_a_file_that_fails_half_way_is_applied() {
    assert_refused("function Board:swap() end error('half way')", "half way");
}

#[test]
fn the_trial_catches_errors_in_update_draw_and_callbacks() {
    assert_refused(
        "function PlayState:update() return self.no.field end",
        "attempt to index field 'no'",
    );
    assert_refused(
        "require('view.sky').draw = function() graphics.circle('fill') end",
        "bad argument #2",
    );
    assert_refused("function PlayState:scoreMatches() error('in a callback') end", "in a callback");
}

#[test]
fn mistyped_globals_are_named() {
    assert_refused("print(scroe)", "undefined global 'scroe'");
    assert_refused(
        "function PlayState:update() oops = 1 end",
        "global 'oops' is created inside a function",
    );
}

#[test]
fn an_endless_loop_is_stopped() {
    assert_refused("while true do end", "endless loop");
}

#[test]
fn an_endless_loop_in_pcall_is_stopped() {
    assert_refused(
        "function PlayState:update() while true do pcall(function() while true do end end) end end",
        "endless loop",
    );
}

#[test]
fn an_endless_loop_in_a_coroutine_is_stopped() {
    assert_refused(
        "while true do coroutine.resume(coroutine.create(function() while true do end end)) end",
        "endless loop",
    );
}

#[test]
fn endless_recursion_is_stopped() {
    assert_refused("local function dive() return 1 + dive() end dive()", "stack overflow");
}

#[test]
fn runaway_memory_is_stopped() {
    assert_refused(
        "local hoard = {} for i = 1, 1e9 do hoard[i] = ('x'):rep(1e5) .. i end",
        "MB of memory",
    );
}

#[test]
fn an_unbalanced_push_is_refused() {
    let mut rig = Rig::zen();
    rig.save_mod("require('view.sky').draw = function()\n graphics.push() end");
    assert_has(&rig.banner().headline(), "mod.lua:3: this graphics.push has no graphics.pop");
}

const FAILS_ON_THE_THIRD_MOVE: &str = "events.on('moveEnd', function(play)
  if play.movesMade == 3 then error('third move') end
end)";

fn halted() -> (Rig, String) {
    let mut rig = Rig::start(Some("timed"), FAILS_ON_THE_THIRD_MOVE);
    rig.play_move();
    rig.play_move();
    let before = format!("{} {}", rig.board(), rig.score());
    rig.begin_move();
    rig.finish_move();
    (rig, before)
}

#[test]
fn a_later_error_goes_back_to_before_the_move_and_the_fix_makes_it_again() {
    let (mut rig, before) = halted();
    let clock = rig.get("play.timer");
    rig.wait(1.0);
    assert_eq!(
        (format!("{} {}", rig.board(), rig.score()), rig.get("play.timer")),
        (before, clock)
    );
    let fault = rig.halt();
    assert_eq!((fault.line, &*fault.message), (Some(3), "third move"));
    assert!(fault.frames.iter().any(|frame| frame.path.ends_with("scripts/playstate.lua")));
    assert!(fault.frames.iter().all(|frame| frame.path.ends_with(".lua")));
    assert_has(&rig.overlay(), "3    if play.movesMade == 3 then");

    rig.save_mod("-- fixed");
    rig.finish_move();
    let mut twin = Rig::start(Some("timed"), "");
    let score: u32 = (0..3).map(|_| twin.play_move()).sum();
    assert_eq!((rig.board(), rig.score()), (twin.board(), score));
    rig.assert_quiet();
}

#[test]
fn a_later_error_can_be_dismissed_and_does_not_block_other_edits() {
    let (mut rig, before) = halted();
    rig.press("escape");
    rig.wait(1.0);
    rig.assert_quiet();
    assert_eq!(format!("{} {}", rig.board(), rig.score()), before);
    rig.edit(RULES, "pointsPerTile = 50", "pointsPerTile = 51");
    assert_eq!(rig.get("require('rules').pointsPerTile"), "51");
}

#[test]
fn an_error_at_rest_loses_no_move() {
    let mut rig = Rig::with_mod(
        "function PlayState:update() if input.wasPressed('x') then error('key') end end",
    );
    rig.play_move();
    let before = (rig.board(), rig.score());
    rig.press("x");
    assert_eq!(rig.halt().message, "key");
    assert_eq!((rig.board(), rig.score()), before);
}

#[test]
fn two_files_that_must_change_together_wait_for_each_other() {
    let mut rig = Rig::zen();
    rig.edit("scripts/playstate.lua", "self.board:getFallingTiles()", "self.board:drop()");
    assert_has(&rig.banner().message, "'drop'");
    rig.play_move();
    rig.edit("scripts/board.lua", "function Board:getFallingTiles", "function Board:drop");
    rig.assert_quiet();
    assert_eq!(rig.get("play.board.getFallingTiles"), "nil");
    assert!(rig.play_move() > 0);
}

#[test]
fn an_edit_that_leaves_holes_or_locks_input_is_refused() {
    let mut rig = Rig::zen();
    rig.save_mod("function Board:getFallingTiles() return {} end");
    assert_has(&rig.banner().message, "is empty at rest");
    rig.save_mod("function PlayState:dropTiles() end");
    assert_has(&rig.banner().message, "never comes to rest");
}

#[test]
fn scripts_that_are_broken_at_start_up_start_once_fixed() {
    let mut rig = Rig::with_mod("not lua");
    assert_has(&rig.overlay(), "The scripts can't start");
    rig.press("space");
    rig.save_mod("still not lua");
    assert_eq!(rig.halt().line, Some(2));
    rig.save_mod("");
    assert!(rig.play_move() > 0);
    rig.assert_quiet();
}

#[test]
fn a_wrong_rule_is_named_with_the_line_of_the_edit() {
    let mut rig = Rig::zen();
    let text = rig.read(RULES);
    let line = text.lines().position(|line| line.contains("pointsPerTile")).unwrap() + 1;
    for (value, shown) in [("nil", "nil"), ("0 / 0", "nan"), ("'50'", "the text '50'")] {
        rig.save(RULES, text.replace("pointsPerTile = 50", &format!("pointsPerTile = {value}")));
        let headline = rig.banner().headline();
        assert_has(&headline, &format!("rules.lua:{line}: rules.pointsPerTile must be a number"));
        assert!(headline.ends_with(shown), "{headline}");
    }
}

#[test]
fn an_error_far_from_its_edit_names_the_edit() {
    let mut rig = Rig::zen();
    rig.save_mod("function Board:calculateMatches() return false end");
    assert_has(&rig.banner().message, "can't deal");
    assert!(rig.session.messages.banner.as_ref().unwrap().1.ends_with("mod.lua:2."));
}

#[test]
fn what_could_not_be_drawn_or_saved_later_is_refused_now() {
    let mut rig = Rig::zen();
    rig.save_mod("function Board:makeTile(x, y) return Tile(x, y, 8 + math.random(6)) end");
    assert_has(&rig.banner().message, "colours go from 1 to 8");
    rig.save_mod("function PlayState:pointsFor() return 0 / 0 end");
    assert_has(&rig.banner().message, "the score is not a number");
    rig.save_mod("registry.varieties:register('rare', { image = 'rare.svg' })");
    assert_has(&rig.banner().headline(), "mod.lua:2: variety 'rare': there is no file 'rare.svg'");
}

#[test]
fn f5_keeps_the_game_while_the_files_are_broken() {
    let mut rig = Rig::zen();
    rig.play_move();
    let before = rig.state();
    rig.save_mod("not lua");
    rig.press("f5");
    assert_eq!((rig.state(), rig.banner().line), (before, Some(2)));
}
