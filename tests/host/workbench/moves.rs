//! The Moves tab, and what is said after a save.

use egui::Key;
use moonmatch::replay::Study;

use crate::rig::{MOD, Rig};
use crate::shell::{Shell, assert_has};

const WRAPPER: &str = "local pointsFor = PlayState.pointsFor
function PlayState:pointsFor(tile)
  if tile.gridX == 99 then
    return 1
  end
  return pointsFor(self, tile)
end
function PlayState:unused()
  return 2
end
";

/// Code under which the move with this number is not legal.
pub fn refusing(number: u32) -> String {
    format!(
        "local swap = PlayState.swap
        function PlayState:swap(a, b) return self.movesMade + 1 ~= {number} and swap(self, a, b) end"
    )
}

/// Plays until a move has had several waves, and returns the points of each move.
fn play_to_a_cascade(rig: &mut Rig) -> Vec<u32> {
    rig.run("require('events').on('wave', function(play) play.deepest = play.wave end)");
    let mut points = Vec::new();
    while points.len() < 2 || rig.get("play.deepest > 1") == "false" {
        points.push(rig.play_move());
    }
    points
}

#[test]
fn a_move_is_taken_apart_into_its_waves() {
    let mut rig = Rig::with_mod(
        "rules.waveBonus = 2
        events.on('swap', function() print('begins') end)
        events.on('wave', function(play) print('wave', play.wave) end)
        events.on('moveEnd', function(play) play.score = play.score + 7 print('ends') end)",
    );
    let (points, before) = (play_to_a_cascade(&mut rig), rig.state());
    let played = rig.session.history(false).unwrap().moves.pop().unwrap();
    let study = Study::of(&played, &rig.session.sources, rig.session.devices.scratch_copy());
    assert_eq!(study.points, Some(f64::from(*points.last().unwrap())));
    for (at, wave) in (1..).zip(&study.waves) {
        let cells: usize = wave.groups.iter().map(|group| group.boxes.len()).sum();
        let multiplier = f64::from(2 * at - 1);
        assert_eq!(
            (wave.multiplier, wave.points),
            (Some(multiplier), Some(50.0 * cells as f64 * multiplier))
        );
        assert_eq!(format!("{:?}", wave.printed), format!("[Printed(\"wave\\t{at}\")]"));
        assert!(wave.picture.is_some());
    }
    let ran = &study.lines[&rig.session.sources.mods()[0].path_of("mod.lua")];
    assert_eq!(Vec::from_iter(ran.iter().copied()), [3, 4, 5]);

    rig.tab(Key::Num2).sees("begins Wave 1").sees("Outside the waves: 7 points ends");
    rig.click("Wave 2").sees(&format!("Move {}, wave 2. Click", points.len()));
    rig.click("  1 swap").sees(&format!("{} points", points[0])).sees("Move 1, wave 1");
    rig.tab(Key::Num1).sees("ran in move 1");
    assert_eq!((rig.state(), rig.get("play.rewound")), (before, "nil".to_owned()));
}

#[test]
fn back_and_forward_give_each_position_again_whatever_was_edited_between() {
    let mut rig = Rig::zen();
    let mut states = vec![rig.board()];
    for number in 1..=4 {
        rig.save_mod(&format!("rules.pointsPerTile = {number}"));
        rig.play_move();
        states.push(format!("{} {}", rig.board(), rig.score()));
    }
    rig.tab(Key::Num2).click("  2 swap").click("Go to before it");
    assert_eq!(format!("{} {}", rig.board(), rig.score()), states[1]);
    rig.click("Back").click("Forward").click("Forward").session.go_to(4);
    assert_eq!(format!("{} {}", rig.board(), rig.score()), states[4]);
    rig.session.go_to(1);
    rig.escape().play_move();
    assert_eq!(rig.session.history(true).unwrap().moves.len(), 2);
    rig.quit_and_continue();
    assert_eq!(rig.get("play.movesMade"), "2");
}

#[test]
fn a_frozen_cascade_goes_a_wave_at_a_time_and_ends_the_same() {
    let mut rig = Rig::zen();
    let moves = play_to_a_cascade(&mut rig).len();
    let (end, waves) = (rig.state(), rig.get("play.deepest").parse::<u32>().unwrap());
    rig.tab(Key::Num2).click("Freeze").press("f6");
    for wave in 1..=waves {
        rig.sees(&format!("Move {moves}, wave {wave}. Click here for the next")).wait(3.0);
        assert_eq!(rig.get("play.wave"), wave.to_string());
        rig.click("Next wave");
    }
    rig.finish_move();
    assert_eq!(rig.state(), end);
}

#[test]
fn after_a_save_a_note_says_what_it_did_even_with_the_workbench_closed() {
    let mut rig = Rig::with_mod(WRAPPER);
    let points = [(); 3].map(|()| rig.play_move());
    let says = |rig: &mut Rig, code: String, note: &str| {
        rig.save_mod(&code);
        rig.sees(note).save_mod(WRAPPER);
    };
    let third = "local score = PlayState.scoreMatches
        function PlayState:scoreMatches(matches)
          self.score = self.score + (self.movesMade == 3 and self.wave == 1 and 5 or 0)
          return score(self, matches)
        end";
    for (code, note) in [
        (
            format!("{WRAPPER}{third}"),
            format!("Move 3 now scores {}, not {}.", points[2] + 5, points[2]),
        ),
        (
            format!("-- new\n{}", WRAPPER.replace("  ", "\t")),
            "Only comments or spacing changed".into(),
        ),
        (
            WRAPPER.replace("return 2", "return 3"),
            "3 moves play as before: `PlayState:unused` never ran.".into(),
        ),
        (
            WRAPPER.replace("return 1", "return 9"),
            "line 5, in `PlayState:pointsFor`, never ran.".into(),
        ),
        (WRAPPER.replace("99", "98"), "Your 3 moves play as before.".into()),
        (format!("{WRAPPER}{}", refusing(1)), "Move 1 is no longer legal.".into()),
        (format!("{WRAPPER}events.on('swap', function() math.random() end)"), "Move 1 now ".into()),
        (
            format!("{WRAPPER}events.on('moved', function(play) play.bag = {{ gold = 2 }} end)"),
            "Move 1 now leaves `play.bag.gold` at 2, not nil.".into(),
        ),
        (
            format!(
                "{WRAPPER}events.on('moved', function(play) assert(play.movesMade ~= 2, 'oops') end)"
            ),
            "Move 2 now fails: ".into(),
        ),
    ] {
        says(&mut rig, code, &note);
    }
    assert!(!rig.bench.workbench.is_open());
}

#[test]
fn a_number_that_the_level_does_not_use_is_named() {
    let mut rig = Rig::start(Some("levels"), "");
    rig.save_mod("rules.colors = 4");
    rig.sees("Nothing changes here: this level sets its own `colors`.").play_move();
    rig.save_mod("rules.colors = 4 rules.columns = 12");
    rig.sees("as before: this level draws its own board");
}

#[test]
fn a_kept_move_is_a_test_that_passes_until_the_rule_changes() {
    for (mode, code) in [
        ("zen", "rules.pointsPerTile = 1 / 3"),
        (
            "timed",
            "events.on('rest', function(play) play.board.tiles[1][1].mine = { \"it's\" } end)",
        ),
        ("levels", "registry.levels.list[1] = registry.levels.list[60]"),
    ] {
        let mut rig = Rig::start(Some(mode), code);
        for _ in 0..2 {
            rig.session.game.as_ref().unwrap().hook::<()>("makeAnyMove", ()).unwrap();
            rig.finish_move();
        }
        rig.tab(Key::Num2).click("Keep as a test").sees("testing.resume").sees("The test passes.");
        let (shell, test) = (Shell::new(), rig.read("my mod/move_2_test.lua"));
        assert_has(&test, &format!("    '{}',\n", rig.get("play.board:toRows()[1]")));
        shell.write("m/mod.lua", rig.read(MOD)).write("m/move_test.lua", test);
        assert_has(&shell.run("check --mod m --mode zen --moves 1").ok(), "ok  m/move_test.lua");
        shell.write("m/mod.lua", rig.read(MOD) + "\nrules.pointsPerTile = 51");
        shell.run("check --mod m --mode zen --moves 1").fails_with("the score: expected");
    }
}

#[test]
fn a_test_of_a_shipped_game_goes_into_a_new_mod_that_needs_it() {
    let mut home = crate::home::Home::with(&[]);
    home.shell.run("sim --mod duel --mode duel --games 1 --keep .").ok();
    home.drop_file("duel-1-greedy.replay").session.go_to(2);
    (0..200).for_each(|_| drop(home.session.frame(0.1)));
    let played = home.session.history(false).unwrap().moves.pop().unwrap();
    home.session.keep_as_test(&played).unwrap();
    assert_has(&home.shell.read("data/mods/my-mod/mod.toml"), "needs = [\"duel\"]");
    assert_has(
        &home.shell.run("check --mod duel --mod my-mod --mode zen --moves 1").ok(),
        "move_2_test.lua",
    );
}
