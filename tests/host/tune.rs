use serde_json::Value;

use crate::shell::{Shell, assert_has};

fn json(shell: &Shell, line: &str) -> Value {
    serde_json::from_str::<Value>(&shell.run(&format!("{line} --json")).ok()).unwrap()
}

fn with_moves(shell: &Shell, name: &str, moves: &Value) {
    shell.write("m.lua", format!("require('registry').levels:get('{name}').moves = {moves}"));
}

#[test]
fn each_point_of_the_curve_is_what_sim_gives_under_that_limit() {
    let shell = Shell::new();
    for name in ["wormhole", "maelstrom", "touchdown"] {
        let tuned = &json(&shell, &format!("tune --level {name} --games 30 --seed 3"))[0];
        assert_eq!(tuned["name"], name);
        for moves in [9, 14, 22] {
            with_moves(&shell, name, &moves.into());
            let played =
                json(&shell, &format!("sim --level {name} --games 30 --seed 3 --mod m.lua"));
            assert_eq!(
                played[0]["win_rate"],
                tuned["win_rate_by_moves"][moves - 1],
                "{name} {moves}"
            );
        }
    }
}

#[test]
fn the_suggested_moves_meet_the_target_on_another_seed() {
    let shell = Shell::new();
    let tuned = &json(&shell, "tune --level 14 --target 0.7")[0];
    with_moves(&shell, "luna-moth", &tuned["moves"]);
    let played = &json(&shell, "sim --level 14 --seed 77 --mod m.lua")[0];
    let number = |value: &Value| value.as_f64().unwrap();
    let interval = &played["win_rate_interval"];
    assert!((number(&interval[0])..=number(&interval[1])).contains(&0.7), "{played}");
    let (stars, scores) = (&tuned["stars"], &played["winning_scores"]);
    assert!(number(&scores[0]) < number(&stars[0]) && number(&stars[0]) < number(&scores[2]));
    assert!(number(&scores[2]) < number(&stars[1]) && number(&stars[1]) < number(&scores[4]));
}

#[test]
fn all_gives_every_level_whatever_the_threads() {
    let shell = Shell::new();
    let all = json(&shell, "tune --level all --games 2 --threads 1");
    assert_eq!((all.as_array().unwrap().len(), &all[59]["level"]), (60, &60.into()));
    assert_eq!(json(&shell, "tune --level 41 --games 2 --threads 2")[0], all[40]);
    assert_has(&shell.run("tune --level 2-3 --games 5").ok(), "Shooting Stars");
    assert_has(
        &shell.run("tune --mod collapse --mode collapse --level 1 --games 5").ok(),
        "moves = ",
    );
}

#[test]
fn a_level_that_is_never_won_and_wrong_options_are_told_plainly() {
    let shell = Shell::new();
    shell.write("m.lua", "require('registry').levels:get('first-light').goals[1].count = 1e9");
    let line = "tune --level 1 --games 2 --mod m.lua";
    assert_has(&shell.run(line).ok(), "No game was won in 100 moves");
    assert_eq!(json(&shell, line)[0]["moves"], Value::Null);
    shell.run("tune --mode zen").fails_with("the mode 'zen' has no levels");
    shell.run("tune --level wormhoel").fails_with("did you mean 'wormhole'?");
    assert_has(&shell.run("tune --target 50").err, "such as 0.5");
    shell.run("edit nowhere").fails_with("there is no mod 'nowhere'");
}

const LEFT: &str = "(play.stage.moves - play.movesMade)";

/// Gives the curve, once its limits that were played for real are seen to be what `sim` gives.
fn tuned_for_real(shell: &Shell, flags: &str) -> Value {
    let flags = format!("--level wormhole --games 24 {flags}");
    let tuned = json(shell, &format!("tune {flags}"))[0].clone();
    let played = tuned["played_limits"].as_array().unwrap();
    assert!(played.contains(&tuned["moves"]) && played.contains(&tuned["current_moves"]));
    for moves in [&tuned["moves"], &tuned["current_moves"]] {
        with_moves(shell, "wormhole", moves);
        let rate = &tuned["win_rate_by_moves"][moves.as_u64().unwrap() as usize - 1];
        assert_eq!(&json(shell, &format!("sim {flags} --mod m.lua"))[0]["win_rate"], rate);
    }
    tuned
}

#[test]
fn where_a_rule_or_a_bot_heeds_the_moves_left_the_limits_that_matter_are_played() {
    let shell = Shell::new();
    let plain = &json(&shell, "tune --level wormhole --games 24")[0];
    assert_eq!(plain["played_limits"], Value::Null);

    let thaw = format!(
        "require('events').on('moveEnd', function(play)
          for _, row in ipairs({LEFT} == 0 and play.board.cells or {{}}) do
            for _, cell in ipairs(row) do cell.floor = math.random(9) == 1 and cell.floor or nil end
          end
        end)"
    );
    let tuned = tuned_for_real(shell.write("thaw.lua", thaw), "--mod thaw.lua");
    assert!(tuned["moves"].as_u64() < plain["moves"].as_u64());
    assert_has(&shell.run("tune --level wormhole --games 4 --mod thaw.lua").ok(), "for real");

    let overtime = format!(
        "local mode = require('registry').modes:get('levels')
        local atRest = mode.atRest
        function mode.atRest(play)
          if {LEFT} > 0 or {LEFT} <= -3 or require('engine.levels.goals').areMet(play) then atRest(play) end
        end"
    );
    tuned_for_real(shell.write("overtime.lua", overtime), "--mod overtime.lua");

    // No game of the sample is the one in which this rule acts.
    let rare = format!(
        "require('events').on('moveEnd', function(play)
          if {LEFT} == 1 and play.seed == {} then play.score = play.score + 1 end
        end)",
        moonmatch::sim::seed_of_game(1, 20)
    );
    tuned_for_real(shell.write("rare.lua", rare), "--mod rare.lua");

    let nervous = format!(
        "return function(play) return require({LEFT} > 4 and 'bots.greedy' or 'bots.random')(play) end"
    );
    let tuned = tuned_for_real(shell.write("nervous.lua", nervous), "--bot nervous.lua");
    assert!(tuned["moves"].as_u64() > plain["moves"].as_u64());
}

#[test]
fn bots_are_set_side_by_side() {
    let (shell, line) = (Shell::new(), "tune --level 10 --games 6");
    let both = json(&shell, &format!("{line} --bot random --bot greedy"));
    assert_eq!((&both[0]["bot"], &both[1]), (&"random".into(), &json(&shell, line)[0]));
    let table = shell.run(&format!("{line} --bot random,greedy")).ok();
    for part in ["random", "greedy", "Paper Lantern", "Wins in so many moves"] {
        assert_has(&table, part);
    }
}
