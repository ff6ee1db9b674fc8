use std::fs;
use std::path::PathBuf;

use egui::Key;
use moonmatch::replay::Replay;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::{Value, json};

use crate::home::Home;
use crate::moves::{press_all, shipped};
use crate::rig::{MOD, Rig};
use crate::shell::{Shell, assert_has};

const RIVAL: &str =
    "require('registry').modes:register('rival', { title = 'Rival', opponent = function(play)
  if play.answered ~= play.movesMade then
    play.answered = play.movesMade
    return require 'bots.random'(play)
  end
end })";

fn files_in(folder: PathBuf) -> Vec<PathBuf> {
    let mut files: Vec<_> =
        fs::read_dir(folder).into_iter().flatten().map(|it| it.unwrap().path()).collect();
    files.sort();
    files
}

fn verdict(shell: &Shell, file: &str, flags: &str) -> (Value, Option<i32>) {
    let ran = shell.run(&format!("replay {file} --json {flags}"));
    (serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{}", ran.err)), ran.code)
}

/// Saves the game on screen, and holds the replay to it. Returns its path and its text.
#[track_caller]
fn save(rig: &mut Rig) -> (PathBuf, String) {
    rig.wait(1.1);
    let (score, moves) = (rig.get("play.score").parse().unwrap(), rig.session.moves_made());
    rig.tab(Key::Num2).click("Save replay").sees("Saved as").press("f1");
    let path = files_in(rig.path("data/replays")).pop().unwrap();
    let verdict = Replay::read(&path).unwrap().verify(&rig.session.sources).unwrap();
    assert_eq!((verdict.difference, verdict.score, verdict.moves), (None, score, moves));
    (path.clone(), fs::read_to_string(path).unwrap())
}

#[test]
fn what_sim_keeps_plays_the_same_in_each_mode_and_shipped_game() {
    let shipped = ["chain", "collapse", "duel", "rogue", "twist", "hex", "orbs", "rise"]
        .map(|name| format!("--mod {name} --mode {name}"));
    let plain = [
        "--level 20",
        "--level 60 --bot random",
        "--mode timed",
        "--mode zen --mod gloom --moves 20",
        "--mode rival --mod rival --moves 9",
    ];
    for flags in plain.map(str::to_owned).into_iter().chain(shipped) {
        let (shell, level) = (
            Shell::new(),
            ["chain", "collapse", "twist", "hex", "orbs"].iter().any(|it| flags.contains(it)),
        );
        let flags = if level { flags + " --level 2" } else { flags };
        shell.write("data/mods/rival.lua", RIVAL);
        let summary = shell.run(&format!("sim {flags} --games 3 --keep out --json")).ok();
        assert_eq!(summary, shell.run(&format!("sim {flags} --games 3 --json")).ok());
        let verdicts = files_in(shell.path("out"))
            .into_iter()
            .map(|path| verdict(&shell, path.to_str().unwrap(), ""));
        let scores: Vec<_> = verdicts
            .map(|(verdict, code)| {
                assert_eq!(
                    (&verdict["first_difference"], code),
                    (&Value::Null, Some(0)),
                    "{flags}"
                );
                verdict["score"].as_f64().unwrap()
            })
            .collect();
        let mean =
            serde_json::from_str::<Value>(&summary).unwrap()[0]["mean_score"].as_f64().unwrap();
        assert!(
            scores.len() == 3 && (scores.iter().sum::<f64>() / 3.0 - mean).abs() < 0.6,
            "{flags}"
        );
    }
}

#[test]
fn a_game_in_real_time_is_replayed_from_its_frames_alone() {
    let mut rig = shipped("rise");
    for turn in 0..12 {
        rig.wait(0.9);
        rig.run("local move = play:hint() play:perform(move.action, unpack(move))");
        press_all(&mut rig, &["return", ["left", "right"][turn % 2], "return", "down"]);
    }
    assert!(rig.score() > 0);
    assert!(!save(&mut rig).1.contains("\"from\""));
}

#[test]
fn the_first_move_that_other_rules_play_otherwise_is_named() {
    let shell = Shell::new();
    shell.run("sim --mode zen --moves 9 --games 1 --keep .").ok();
    let file = "zen-1-greedy.replay";
    assert!(shell.read(file).len() < 1500);
    shell.write("m.lua", "require('events').on('swap', function(play) play.score = play.score + (play.movesMade == 3 and 1 or 0) end)");
    let (now, code) = verdict(&shell, file, "--mod m.lua");
    assert_eq!((&now["first_difference"], &now["moves"], code), (&json!(4), &json!(9), Some(1)));
    shell.run(&format!("replay {file} --mod m.lua")).fails_with("Move 4 now scores");
}

#[test]
fn a_failure_of_sim_or_check_leaves_a_replay_that_fails_the_same_way() {
    for command in ["sim --mode zen --games 5", "check --mode zen", "check --level 3"] {
        let shell = Shell::new();
        shell.write(
            "bad.lua",
            "require('events').on('wave', function(play) assert(play.movesMade < 4, 'oops') end)",
        );
        let err = shell.run(&format!("{command} --mod bad.lua")).fails_with("oops");
        let line = err.lines().find(|line| line.contains(".replay")).unwrap();
        let file = line
            .trim()
            .strip_prefix("moonmatch ")
            .unwrap()
            .strip_suffix(" --data-dir data")
            .unwrap();
        assert_has(
            &shell.run(&format!("replay {file}")).fails_with("Move 4 fails"),
            "bad.lua:1: oops",
        );
        shell
            .run(&format!("replay {}", file.replace("--mod bad.lua", "")))
            .fails_with("needs the mod 'bad'");
    }
}

#[test]
fn a_damaged_or_huge_file_is_refused_with_its_cause() {
    let shell = Shell::new();
    shell.run("sim --level 2 --games 1 --keep .").ok();
    let good = shell.read("levels-2-1-greedy.replay");
    let with = |pointer: &str, value: Value| {
        let mut replay: Value = serde_json::from_str(&good).unwrap();
        let (parent, key) = pointer.rsplit_once('/').unwrap();
        replay.pointer_mut(parent).unwrap()[key] = value;
        replay.to_string()
    };
    for (text, cause) in [
        (good[..good.len() / 2].to_owned(), "damaged"),
        (String::new(), "damaged"),
        ("[".repeat(100_000), "damaged"),
        ("{}".to_owned(), "no replay"),
        (" ".repeat(17 << 20), "limit of 16 MB"),
        (with("/replay", json!(2)), "newer Moonmatch"),
        (with("/moves/0/cells", json!("x")), "invalid type"),
        (with("/moves/0/time", json!("17*99999999999")), "is no time"),
        (with("/moves/0/time", json!("NaN")), "is no time"),
        (with("/mods", json!(["../gone"])), "needs the mod '../gone'"),
        (with("/start/levelName", json!("atlantis")), "atlantis"),
        (with("/packs", json!(vec!["x"; 300_000])), "over 200 mods"),
        (with("/start/mode", json!("golf")), "golf"),
        (with("/start/screen", json!("editor")), "names no mode"),
        (with("/from", json!({ "score": "x" })), "score"),
    ] {
        shell.write("bad.REPLAY", text);
        shell.run("replay bad.REPLAY").fails_with(cause);
        shell.run("bad.REPLAY").fails_with(cause);
    }
    shell
        .write("a.replay", format!("\u{feff}{}", good.replace(",", ",\r\n")))
        .run("replay a.replay")
        .ok();
    shell
        .write("a.replay", with("/moves/0/cells", json!([[99, -1]])))
        .run("replay a.replay")
        .fails_with("Move 1 is no longer legal");
}

#[test]
fn a_game_on_a_clock_is_kept_to_its_last_frame() {
    let real_time = "rules.secondsPerLevel = 12
        local update = PlayState.update
        function PlayState:update(dt)
          update(self, dt)
          self.due = (self.due or 0) + dt
          if self.due > 0.7 then self.due, self.score = 0, self.score + math.random(9) end
        end";
    let mut rig = Rig::start(Some("timed"), real_time);
    for number in 1..=4 {
        (0..40)
            .for_each(|frame| drop(rig.session.frame(f64::from(10 + frame % 7 * number) / 1024.0)));
        rig.play_move();
    }
    rig.wait(20.0);
    assert_eq!(rig.get("play.result"), "lost");
    let text = save(&mut rig).1;
    assert!(!text.contains("from") && text.contains("\"lost\""), "{text}");
}

#[test]
fn a_game_that_was_continued_rewound_and_typed_into_is_kept_too() {
    let mut rig = Rig::zen();
    (0..2).for_each(|_| _ = rig.play_move());
    let plain = save(&mut rig).1;
    assert!(!plain.contains("from") && !plain.contains("time"), "{plain}");
    fs::remove_dir_all(rig.path("data/replays")).unwrap();
    rig.quit_and_continue();
    (0..2).for_each(|_| _ = rig.play_move());
    rig.press("f7");
    rig.enter("play.score = 5").escape().play_move();
    assert_eq!(save(&mut rig).1.matches("\"from\"").count(), 2);
}

#[test]
fn it_is_watched_stepped_and_taken_over_and_the_players_own_game_waits() {
    let mut rig = Rig::zen();
    let mut boards = vec![rig.board()];
    boards.extend([(); 4].map(|()| (rig.play_move(), rig.board()).1));
    let path = save(&mut rig).0;
    rig.play_move();
    let own = rig.state();
    rig.session.drop_file(&path);
    let saves = |rig: &Rig| {
        files_in(rig.path("data/saves")).iter().map(|it| fs::read(it).unwrap()).collect::<Vec<_>>()
    };
    let (saved, shows) = (saves(&rig), |rig: &mut Rig, number: usize| {
        rig.wait(12.0);
        assert_eq!(rig.board(), boards[number]);
    });
    shows(rig.sees("Take over"), 0);
    rig.press("right");
    shows(&mut rig, 1);
    shows(rig.click("Play"), 4);
    shows(rig.click("Back"), 3);
    shows(rig.click("  2 swap").sees("Move 2, wave 1"), 2);
    rig.save_mod(&super::moves::refusing(3));
    rig.click("Forward").sees("don't allow move 3").save_mod("");
    rig.session.go_to(3);
    shows(&mut rig, 3);
    rig.click("Take over").escape().play_move();
    assert_eq!(rig.get("play.movesMade .. tostring(play.rewound)"), "4true");
    assert!(saves(&rig) == saved);

    rig.run("game:showTitle()");
    rig.wait(0.2);
    assert!(rig.session.watching.is_none());
    rig.press("return");
    assert_eq!(rig.state(), own);
    rig.play_move();
    let moved = rig.state();
    rig.quit_and_continue();
    assert_eq!((rig.state(), rig.read(MOD).lines().count()), (moved, 1));
}

#[test]
fn a_won_replay_earns_nothing_and_brings_its_own_mods_for_a_while() {
    let mut home = Home::with(&[]);
    home.shell.run("sim --level 1 --mod wide --games 1 --keep .").ok();
    home.drop_file("levels-1-1-greedy.replay").press("space");
    assert_eq!(home.running(), ["wide"]);
    (0..600).for_each(|_| drop(home.session.frame(0.25)));
    assert_eq!(
        home.session.game.as_ref().unwrap().outcome().unwrap().unwrap().result.unwrap(),
        "won"
    );
    home.press("escape").sees("0 / 180").relaunch();
    assert!(home.running().is_empty() && files_in(home.shell.path("data/saves")).is_empty());
    home.shell
        .write("gone.replay", home.shell.read("levels-1-1-greedy.replay").replace("wide", "gone"));
    home.drop_file("gone.replay").sees("needs the mod 'gone'");
}

#[test]
fn a_swap_that_slides_back_stops_the_replay() {
    let mut rig = Rig::with_mod("events.on('swapBack', function() print('back') end)");
    rig.play_move();
    let (path, text) = save(&mut rig);
    let mut replay: Value = serde_json::from_str(&text).unwrap();
    replay["moves"][0]["cells"] = json!([[1, 1], [2, 1]]);
    fs::write(&path, replay.to_string()).unwrap();
    rig.session.drop_file(&path);
    rig.press("space");
    rig.sees("don't allow move 1").wait(5.0);
    assert_eq!(rig.printed(), ["back"]);
}

#[test]
fn after_any_mix_of_moves_rewinds_lines_and_edits_the_replay_ends_where_the_game_is() {
    for (seed, mode) in (1..=6).zip(["zen", "timed"].into_iter().cycle()) {
        let (mut rig, mut random) = (Rig::start(Some(mode), ""), Pcg64Mcg::seed_from_u64(seed));
        for turn in 0..30 {
            let made = rig.session.moves_made();
            match random.random_range(0..12) {
                0 => rig.press("f6"),
                1 => rig.press("f7"),
                2 if turn < 10 => rig.press("f5"),
                3 | 4 => rig.session.go_to(random.random_range(0..made + 3)),
                5 => rig.session.evaluate("play.score = play.score + (play.canInput and 1 or 0)"),
                6 => rig.save_mod(&format!("PlayState.edit = {turn}")),
                7 => drop(rig.run("play:swap(play.board.tiles[1][1], play.board.tiles[1][2])")),
                _ => rig.begin_move(),
            }
            rig.wait(0.1);
            if random.random_bool(0.7) {
                rig.finish_move();
            }
        }
        rig.wait(6.0);
        rig.play_move();
        let numbers: Vec<_> =
            rig.session.history(true).unwrap().moves.iter().map(|it| it.number).collect();
        assert_eq!(
            numbers,
            Vec::from_iter(1..=rig.get("play.movesMade").parse().unwrap()),
            "{seed}"
        );
        save(&mut rig);
    }
}
