use std::rc::Rc;
use std::sync::Arc;

use moonmatch::api::{Purpose, StartOptions};
use moonmatch::runtime::Vm;
use moonmatch::sim::{Balance, Bot, Runner, Scenario, seed_of_game};
use moonmatch::sources::Roots;
use serde_json::Value;

use crate::shell::{Shell, assert_has, wait_at_most};

fn json(shell: &Shell, flags: &str) -> Value {
    serde_json::from_str(&shell.run(&format!("sim --json {flags}")).ok()).unwrap()
}

#[test]
fn results_depend_on_the_seed_and_not_on_the_threads() {
    let shell = Shell::new();
    let all = json(&shell, "--level all --games 3 --seed 4 --threads 1");
    assert_eq!(all.as_array().unwrap().len(), 60);
    assert_eq!((&all[29]["level"], &all[29]["games"]), (&30.into(), &3.into()));
    assert_eq!(json(&shell, "--level all --games 3 --seed 4 --threads 3"), all);
    assert_eq!(json(&shell, "--level 17 --games 3 --seed 4")[0], all[16]);
    assert_ne!(json(&shell, "--level 17 --games 3 --seed 5")[0], all[16]);
}

#[test]
fn results_do_not_depend_on_the_jit() {
    let sources = Arc::new(Roots::find(None, &[], None).unwrap().read(None).unwrap());
    let scenario =
        Scenario { mode: "levels".to_owned(), level: Some(30), max_moves: 100, keep: None };
    let scores = |purpose| {
        let vm = Vm::new(purpose, sources.clone(), Rc::default()).unwrap();
        let runner = Runner::new(vm, &Bot::Shipped("greedy".to_owned())).unwrap();
        (0..15)
            .map(|game| runner.play(&scenario, seed_of_game(3, game)).unwrap().score)
            .collect::<Vec<_>>()
    };
    assert_eq!(scores(Purpose::Bot), scores(Purpose::Script));
}

#[test]
fn it_plays_through_the_mods_and_moves_ends_an_endless_game() {
    let shell = Shell::new();
    let flags = "--mode zen --moves 7 --games 10 --bot random";
    let plain = json(&shell, flags);
    let doubled = json(
        shell.write("m.lua", "require('rules').pointsPerTile = 100"),
        &format!("{flags} --mod m.lua"),
    );
    assert_eq!((&plain[0]["moves"], &plain[0]["win_rate"]), (&70.into(), &0.0.into()));
    assert_eq!(
        doubled[0]["mean_score"].as_f64().unwrap(),
        2.0 * plain[0]["mean_score"].as_f64().unwrap()
    );
}

#[test]
fn the_greedy_bot_beats_the_random_one() {
    let wins = |bot| {
        json(&Shell::new(), &format!("--level 12 --games 40 --bot {bot}"))[0]["win_rate"]
            .as_f64()
            .unwrap()
    };
    assert!(wins("greedy") > wins("random") + 0.2);
}

#[test]
fn a_bot_can_be_a_file_that_prints_without_spoiling_the_json() {
    let shell = Shell::new();
    shell.write(
        "first.lua",
        "return function(play) print('thinking') return unpack(play.board:findMoves()[1]) end",
    );
    assert_eq!(json(&shell, "--mode zen --moves 2 --games 2 --bot first.lua")[0]["moves"], 4);
    shell
        .write("idle.lua", "return function() end")
        .run("sim --level 1 --bot idle.lua")
        .fails_with("must return the two tiles");
}

#[test]
fn the_report_has_a_histogram_and_a_curve() {
    let shell = Shell::new();
    let one = shell.run("sim --level 1 --games 20").ok();
    for part in ["win rate    100% (84-100%)", "moves left", "cascades", "reshuffles", "█"] {
        assert_has(&one, part);
    }
    assert_eq!(shell.run("sim --games 1 --bot random").ok().lines().count(), 61);
}

#[test]
fn a_hang_ends_the_run_with_its_seed_named() {
    let seed = seed_of_game(1, 3);
    let code = format!(
        "require('events').on('wave', function(play) while play.seed == {seed} do end end)"
    );
    let err = Shell::new()
        .write("m.lua", code)
        .run("sim --level 1 --games 6 --mod m.lua")
        .fails_with("endless loop");
    assert_has(&err, &format!("--level 1 --seed {seed} --games 1"));
}

/// This loop is in a built-in file, and is soon compiled.
const ENDLESS_SCAN: &str = "require('board')(8, 8):tilesIn(1, 1, 8, math.huge)";

#[test]
fn a_mod_that_hangs_as_it_loads_is_stopped() {
    Shell::new().write("m.lua", ENDLESS_SCAN).run("sim --mod m.lua").fails_with("endless loop");
}

#[test]
fn a_bot_beside_the_window_is_stopped_when_a_mod_hangs() {
    let shell = Shell::new();
    let balances =
        [("rules", ENDLESS_SCAN), ("levels", "while true do end")].map(|(name, hang)| {
            let code = format!("require('events').on('wave', function() {hang} end)");
            shell.write(&format!("{name}/mod.lua"), code);
            shell.write(&format!("{name}/mod.toml"), format!("changes = '{name}'"));
            let sources = Roots::find(None, &[shell.path(name)], None).unwrap().read(None).unwrap();
            let mut balance = Balance::default();
            let options = StartOptions { mode: Some("zen".to_owned()), ..Default::default() };
            balance.follow(&Arc::new(sources), &options);
            balance
        });
    // These bots run at the lowest priority, and their limit counts only the time that they get.
    wait_at_most(1200, || {
        balances.iter().all(|balance| balance.lines().is_err_and(|it| it.contains("endless loop")))
    });
}

#[test]
fn each_bot_wins_more_than_the_one_before_and_they_are_set_side_by_side() {
    let shell = Shell::new();
    let all = json(&shell, "--level 19 --games 20 --bot all");
    let rate = |at: usize| all[at]["win_rate"].as_f64().unwrap();
    assert_eq!([0, 1, 2].map(|at| &all[at]["bot"]), ["random", "greedy", "expert"]);
    assert!(rate(0) + 0.15 < rate(1) && rate(1) + 0.15 < rate(2), "{all}");
    assert_eq!(json(&shell, "--level 19 --games 20")[0], all[1]);

    let table = shell.run("sim --level 2-3 --games 2 --bot random,greedy").ok();
    assert_eq!(table.lines().filter(|line| line.matches('%').count() == 4).count(), 2);
    assert_has(&shell.run("sim --mode zen --moves 2 --games 1 --bot all").ok(), "Mean score");
    shell.run("sim --bot greedy,exprt").fails_with("there is no bot 'exprt'");
}

#[test]
fn the_expert_plays_every_shipped_game() {
    for name in ["collapse", "chain", "twist", "duel", "rogue", "hex", "orbs", "rise"] {
        let flags = format!("--mod {name} --mode {name} --moves 2 --games 1 --bot expert");
        assert_eq!(json(&Shell::new(), &flags)[0]["moves"], 2, "{name}");
    }
}
