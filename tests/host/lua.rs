//! Runs the tests that are written in Lua.

use std::fs;
use std::path::Path;

use crate::shell::{REPOSITORY, Shell, assert_has};

fn names_in(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(Path::new(REPOSITORY).join(folder)).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn every_file_in_tests_lua_passes() {
    let names: Vec<_> =
        names_in("tests/lua").into_iter().filter(|name| name.ends_with("_test.lua")).collect();
    assert!(!names.is_empty());
    for name in names {
        let path = format!("{REPOSITORY}/tests/lua/{name}");
        let text = fs::read_to_string(&path).unwrap();
        let mods =
            text.lines().next().and_then(|line| line.strip_prefix("-- mods:")).unwrap_or_default();
        let mut args = vec!["run", &path, "--seed", "1", "--timeout", "120"];
        args.extend(mods.split_whitespace().flat_map(|name| ["--mod", name]));
        assert_has(&Shell::new().moonmatch(&args).ok(), "ok: ");
    }
}

#[test]
fn every_shipped_mod_passes_its_tests_and_the_check() {
    for name in names_in("scripts/mods") {
        let out = Shell::new()
            .run(&format!("check --moves 2 --mod {}", name.trim_end_matches(".lua")))
            .ok();
        assert!(name.ends_with(".lua") || out.contains("mod_test.lua"), "{name} has no test");
    }
}

#[test]
fn under_every_shipped_mod_a_game_goes_the_same_with_nobody_watching() {
    let path = format!("{REPOSITORY}/tests/lua/unwatched_test.lua");
    for name in names_in("scripts/mods") {
        let args = ["run", &path, "--timeout", "120", "--mod", name.trim_end_matches(".lua")];
        assert_has(&Shell::new().moonmatch(&args).ok(), "ok: every mode and level");
    }
}

fn shipped_mods_that_change(kind: &str) -> Vec<String> {
    let changes = |name: &String| {
        let path = format!("{REPOSITORY}/scripts/mods/{name}/mod.toml");
        let manifest = fs::read_to_string(path).unwrap_or_default();
        let stated = manifest.lines().find_map(|line| line.strip_prefix("changes = "));
        stated.map_or("rules", |it| it.trim_matches('"')) == kind
    };
    let names = names_in("scripts/mods").into_iter().filter(changes);
    names.map(|name| name.trim_end_matches(".lua").to_owned()).collect()
}

fn assert_every_level_is_won(mods: &[&str]) {
    let path = format!("{REPOSITORY}/tests/lua/winnable_test.lua");
    let mut args = vec!["run", path.as_str(), "--timeout", "240"];
    args.extend(mods.iter().flat_map(|&name| ["--mod", name]));
    assert_has(&Shell::new().moonmatch(&args).ok(), "ok: the bot wins");
}

#[test]
fn the_bot_wins_every_level_under_each_shipped_set_of_rules() {
    let names = shipped_mods_that_change("rules");
    assert!(names.iter().any(|name| name == "casual"));
    for name in &names {
        assert_every_level_is_won(&[name.as_str()]);
    }
}

#[test]
fn the_bot_wins_every_game_of_the_shelf_also_under_classic_and_casual() {
    let names = shipped_mods_that_change("games");
    let games: Vec<_> = names.iter().map(String::as_str).collect();
    assert!(games.contains(&"collapse"));
    assert_every_level_is_won(&games);
    for rules in ["classic", "casual"] {
        assert_every_level_is_won(&[&[rules][..], &games[..]].concat());
    }
}

#[test]
fn a_timer_that_a_mod_starts_in_a_wave_ends_at_the_same_point_with_nobody_watching() {
    let frenzy = "require('events').on('wave', function(play, clearing)
      if clearing.blasts[1] then
        Timer.after(3, function() play.log = (play.log or '') .. play.score .. ' ' end)
      end
    end)";
    let path = format!("{REPOSITORY}/tests/lua/unwatched_test.lua");
    let args = ["run", &path, "--timeout", "120", "--mod", "frenzy.lua"];
    let out = Shell::new().write("frenzy.lua", frenzy).moonmatch(&args).ok();
    assert_has(&out, "ok: every mode and level");
}
