//! The level of the day, and any mode that makes its levels.

use moonmatch::api::StartOptions;
use moonmatch::session::Session;
use serde_json::Value;

use crate::rig::{FRAME, Rig};
use crate::shell::{Shell, assert_has, wait_until};

fn mode_that(makes: &str) -> String {
    format!(
        "require('registry').modes:register('made', {{ title = 'Made', basedOn = 'levels',
          makeLevel = function(number, try)
            local level = {{ title = 'T', moves = number, goals = {{ {{ type = 'score', count = 1e6 }} }},
              layout = {{ '......', '......', '......', '......', '......' }} }}
            {makes}
            return level
          end }})"
    )
}

#[test]
fn commands_take_a_date_or_a_range_of_them() {
    let shell = Shell::new();
    let days = shell.run("sim --mode daily --level 2028-02-28..2028-03-01 --seed 5 --json").ok();
    let days: Vec<Value> = serde_json::from_str(&days).unwrap();
    let titles: Vec<_> = days.iter().map(|day| day["title"].as_str().unwrap()).collect();
    assert_eq!(titles, ["2028-02-28", "2028-02-29", "2028-03-01"]);
    assert!(days.iter().all(|day| (0.35..=0.75).contains(&day["win_rate"].as_f64().unwrap())));

    let day = "--mode daily --level 2027-03-14";
    assert_has(&shell.run(&format!("tune {day} --games 20")).ok(), "Wishing Lagoon");
    assert_has(&shell.run(&format!("check {day} --moves 3")).ok(), "2 games");
    shell.run(&format!("sim {day} --games 1 --keep kept")).ok();
    shell.run("replay kept/daily-20892-1-greedy.replay").ok();
    for command in ["sim", "check", "tune"] {
        let ran = shell.run(&format!("{command} --mode daily --level 2027-02-30"));
        ran.fails_with("there is no level named '2027-02-30'; they have names such as");
    }
}

#[test]
fn it_is_made_and_won_under_other_rules_and_without_some_pieces() {
    let shell = Shell::new();
    shell.write(
        "bare.lua",
        "local registry = require 'registry'
        for _, name in ipairs { 'ice', 'moonlight', 'crates' } do registry.goals:remove(name) end",
    );
    for name in ["classic", "casual", "bare.lua"] {
        let line = format!("sim --mod {name} --mode daily --level 2027-03-14 --games 40 --json");
        let days: Value = serde_json::from_str(&shell.run(&line).ok()).unwrap();
        assert!(days[0]["win_rate"].as_f64().unwrap() > 0.25, "{name}");
    }
}

#[test]
fn a_fault_in_making_a_level_names_its_line() {
    for (makes, words) in [
        ("error('oops')", "m.lua:5: oops"),
        ("level.layout[2] = '..'", "made a bad level: row 2"),
        ("level.hook = print", "it must be plain data"),
        ("level.seed = 'x'", "`seed` must be a whole number"),
        ("assert(try({ title = 'T' }, 1))", "`goals` must be a table"),
        ("require 'playstate' { mode = 'made', level = 2 }", "while a level is being made"),
    ] {
        let shell = Shell::new();
        shell.write("m.lua", mode_that(makes)).run("sim --mod m.lua --mode made").fails_with(words);
    }
}

#[test]
fn frames_go_on_while_a_level_is_made_and_the_player_gets_its_seed() {
    let rig = Rig::with_mod(&mode_that("level.seed = 77 for n = 1, 30 do try(level, n) end"));
    let sources = rig.session.sources.clone();
    let options = StartOptions {
        mode: Some("made".to_owned()),
        level: Some(40),
        seed: Some(3),
        is_seed_random: Some(true),
        ..Default::default()
    };
    let mut session = Session::start(sources, Default::default(), options);
    assert_eq!(session.options().mode, None);
    wait_until(|| {
        session.frame(FRAME);
        session.options().mode.is_some()
    });
    assert_eq!((session.options().level, session.options().seed), (Some(40), Some(77)));
}

#[test]
fn a_reload_and_continue_keep_the_level_that_was_made() {
    let mut rig = Rig::start(Some("made"), &mode_that("level.moves = 20"));
    rig.play_move();
    let before = rig.state();
    rig.save_mod(&mode_that("error('it was made again')"));
    rig.assert_quiet();
    assert_eq!(rig.state(), before);
    rig.play_move();
    rig.kill_and_continue();
    assert_eq!(rig.get("play.stage.moves .. ' ' .. play.movesMade"), "20 2");
}

#[test]
fn a_script_sets_the_clipboard_only_when_something_is_pressed() {
    let mut rig = Rig::with_mod(
        "local update = PlayState.update
        function PlayState:update(dt) input.setClipboard('★') update(self, dt) end",
    );
    rig.wait(0.2);
    assert_eq!(rig.session.devices.input.borrow().copied, None);
    rig.press("c");
    assert_eq!(rig.session.devices.input.borrow().copied.as_deref(), Some("★"));
}

#[test]
fn no_skin_changes_a_day_and_one_that_changes_rewards_counts_as_rules() {
    let shell = Shell::new();
    shell.write("skin/mod.toml", "changes = 'looks'");
    let confetti =
        "require('events').on('wave', function(p) if p.level > 99 then math.random() end end)";
    let day = "print(require 'playstate' { mode = 'daily', level = 20892 }.stage.stars)";
    let with_skin = shell.write("skin/mod.lua", confetti).lua(day, "--mod skin").ok();
    assert_eq!(with_skin, shell.lua(day, "").ok());

    let booster =
        "registry.boosters:register('b', { title = 'B', help = 'b', firstAt = 1, every = 1,
        image = 'assets/images/ui/star.svg', use = function(play, tile) USE end })";
    for (code, words) in [
        ("registry.badges:get('cascade8').goal = 1", "the badge 'cascade8'"),
        ("registry.statistics:get('gems').add = function() return 9 end", "the statistic 'gems'"),
        ("registry.boosters:get('moreMoves').use = function() end", "the booster 'moreMoves'"),
        ("local d = registry.modes:get('daily') d.wave = function() end", "the mode 'daily'"),
        (&booster.replace("USE", ""), "it adds a booster"),
    ] {
        shell.write("skin/mod.lua", format!("local registry = require 'registry' {code}"));
        assert_has(&shell.run("check --mod skin --mode zen --moves 1").err, words);
    }
    let broken = booster.replace("USE", "tile.color = 1");
    shell.write("m.lua", format!("local registry = require 'registry' {broken}"));
    shell.run("check --mod m.lua --mode levels --level 1 --moves 1").fails_with("m.lua:2:");
}
