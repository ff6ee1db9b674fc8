//! What release 1 promised, held against today's host and game. Its files come from git.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use crate::rig::{RULES, Rig};
use crate::shell::{REPOSITORY, Shell, assert_has};

const COMMIT: &str = "d9ec84c";

fn git(args: &[&str]) -> Vec<u8> {
    let output = Command::new("git").current_dir(REPOSITORY).args(args).output().unwrap();
    let problem = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "these tests need a clone with its history: {problem}");
    output.stdout
}

fn file(path: &str) -> Vec<u8> {
    git(&["show", &format!("{COMMIT}:{path}")])
}

/// Each file under some folders, with its path.
pub fn files(folders: &[&str]) -> Vec<(String, Vec<u8>)> {
    let paths = git(&[&["ls-tree", "-r", "--name-only", COMMIT], folders].concat());
    String::from_utf8(paths).unwrap().lines().map(|path| (path.to_owned(), file(path))).collect()
}

/// A shell with release 1's game in `old`.
pub fn shell_with_old_game() -> Shell {
    let shell = Shell::new();
    for (path, bytes) in files(&["scripts", "assets"]) {
        shell.write(&format!("old/{path}"), bytes);
    }
    shell
}

fn pinned(name: &str) -> String {
    format!("{REPOSITORY}/tests/release1/{name}")
}

fn assert_pinned_games(shell: &Shell, flags: &[&str]) {
    let (games, numbers, frames) =
        (pinned("games.lua"), pinned("numbers.lua"), pinned("frames.lua"));
    for (name, mods) in [
        ("plain", &[][..]),
        ("classic", &["--mod", &frames, "--mod", "classic"]),
        ("casual", &["--mod", &frames, "--mod", "casual"]),
    ] {
        let args = [&["run", &games, "--timeout", "120", "--mod", &numbers], flags, mods].concat();
        let expected = fs::read_to_string(pinned(&format!("{name}.txt"))).unwrap();
        assert_eq!(shell.moonmatch(&args).ok(), expected, "{name}");
    }
}

#[test]
fn seeded_games_give_the_same_boards_and_scores() {
    assert_pinned_games(&Shell::new(), &[]);
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty())
}

#[test]
fn every_public_name_is_still_there() {
    Shell::new().moonmatch(&["run", &pinned("names.lua")]).ok();

    let page = String::from_utf8(file("docs/lua-api.md")).unwrap();
    let test = fs::read_to_string(pinned("names.lua")).unwrap();
    let tested: BTreeSet<_> = words(&test).collect();
    let rows = page.lines().filter_map(|line| line.strip_prefix("| `"));
    let members = rows.flat_map(|row| {
        let is_module = row.starts_with("engine.") || row.starts_with("view.");
        let cells = if is_module { row } else { row.split(" | ").next().unwrap() };
        cells.split('`').step_by(2).flat_map(|code| words(code.split('(').next().unwrap()))
    });
    let members: BTreeSet<_> = members.collect();
    assert!(members.len() > 100);
    assert_eq!(members.difference(&tested).collect::<Vec<_>>(), [] as [&&str; 0]);
}

#[test]
fn every_function_of_the_host_is_still_there() {
    let definitions: String = files(&["scripts/types"])
        .into_iter()
        .map(|(_, text)| String::from_utf8(text).unwrap())
        .collect();
    let names = crate::api::functions_in(&definitions);
    assert!(names.len() > 50);
    let checks = names.iter().map(|name| format!("assert({}, '{name}')\n", name.replace(':', ".")));
    let objects = "local Image, Font = graphics.newImage('assets/icon.svg'), graphics.newFont(9)
        local Source, TimerHandle = gSounds.win, Timer.after(1, print)\n";
    Shell::new().lua(&(objects.to_owned() + &checks.collect::<String>()), "").ok();
}

#[test]
fn its_shipped_mods_pass_their_tests_and_the_check_on_todays_game() {
    let shell = shell_with_old_game();
    let mods = fs::read_dir(shell.path("old/scripts/mods")).unwrap();
    let names: Vec<_> =
        mods.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    assert_eq!(names.len(), 10);
    for name in names {
        let ran = shell.run(&format!("check --moves 2 --mod old/scripts/mods/{name}"));
        assert_eq!(ran.err, "", "{name}");
        assert!(ran.ok().contains("mod_test.lua") || name.ends_with(".lua"));
    }
    for name in ["classic", "casual"] {
        shell.write("test.lua", file(&format!("tests/lua/{name}_test.lua")));
        assert_has(
            &shell.run(&format!("run test.lua --mod old/scripts/mods/{name}.lua")).ok(),
            "ok: ",
        );
    }
}

#[test]
fn a_mod_that_shadows_the_heart_with_its_copy_still_plays() {
    for name in ["board", "playstate", "tile"] {
        let shell = Shell::new();
        shell.write("m/mod.lua", "");
        shell.write(&format!("m/{name}.lua"), file(&format!("scripts/{name}.lua")));
        assert_has(&shell.run("check --mod m --moves 4").ok(), "124 games");
    }
}

#[test]
fn a_module_that_has_moved_is_found_and_shadowed_under_its_former_name() {
    let shell = Shell::new();
    let same = "assert(require 'engine.shapes' == require 'engine.clusters')
        assert(require 'engine.rulecheck' == require 'engine.bounds')
        print(require('engine.clusters').isMine)";
    assert_eq!(shell.lua(same, "").ok(), "nil\n");
    shell.write("m/mod.lua", "").write("m/engine/shapes.lua", "return { isMine = true }");
    assert_eq!(shell.lua(same, "--mod m").ok(), "true\n");
}

#[test]
fn a_skin_made_of_its_copies_still_plays() {
    let shell = Shell::new();
    for name in ["theme", "tiles", "sky", "text", "images", "effects"] {
        shell.write(&format!("m/view/{name}.lua"), file(&format!("scripts/view/{name}.lua")));
    }
    assert_has(&shell.write("m/mod.lua", "").run("check --mod m --moves 2").ok(), "124 games");
    let tour = "local player = require('tools.testing').player()
        player.game:showMap('levels')
        for _, key in ipairs { 'x', 'e', 'g', 'escape', 'p', 'p', 'escape' } do player:press(key) player:wait(0.3) end
        player:sees 'Level editor'";
    shell.lua(tour, "--mod m").ok();
}

#[test]
fn its_game_checks_and_simulates_on_todays_host() {
    let shell = shell_with_old_game();
    assert_pinned_games(&shell, &["--game", "old"]);
    assert_has(&shell.run("check --game old --moves 5 --mod gloom").ok(), "66 games");
    shell.run("tune --game old").fails_with("older than `tune`");
    shell.run("edit --game old").fails_with("older than the editor");
    let report = shell.run("sim --game old --level 20 --games 20 --json").ok();
    let report: serde_json::Value = serde_json::from_str(&report).unwrap();
    let figures = ["win_rate", "mean_score", "moves"].map(|name| report[0][name].as_f64().unwrap());
    assert_eq!(figures, [0.6, 12947.5, 382.0]);
}

#[test]
fn its_game_plays_reloads_rewinds_and_continues_on_todays_host() {
    let mut rig = Rig::of_files(files(&["scripts", "assets"]), Some("zen"), "");
    let start = rig.board();
    let first = rig.play_move();
    rig.edit(RULES, "pointsPerTile = 50", "pointsPerTile = 100");
    rig.press("f6");
    rig.finish_move();
    assert_eq!(rig.score(), 2 * first);

    let before = rig.state();
    rig.edit(RULES, "matchLength = 3", "matchLength = 2");
    rig.finish_move();
    rig.edit(RULES, "matchLength = 2", "matchLength = 3");
    assert_eq!(rig.state(), before);
    rig.press("f5");
    assert_eq!(rig.board(), start);
    rig.press("f7");
    rig.play_move();
    let before = rig.state();
    rig.quit_and_continue();
    assert_eq!(rig.state(), before);
    rig.assert_quiet();
}
