//! `run`, `new`, `export`, and the options that all commands share.

use crate::shell::{Shell, assert_has};

const POINTS: &str = "print(require('rules').pointsPerTile)";

#[test]
fn help_and_version() {
    let shell = Shell::new();
    assert_has(&shell.run("--help").ok(), "--mode");
    assert_eq!(shell.run("--version").ok(), format!("moonmatch {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn run_prints_to_stdout_and_fails_with_file_and_line() {
    let shell = Shell::new();
    assert_eq!(shell.lua("print(1250, nil, 'é')", "").ok(), "1250\tnil\té\n");
    let err = shell
        .lua("Timer.after(1, function()\n error('late') end)\nTimer.update(1)", "")
        .fails_with("late");
    assert_eq!(err, "test.lua:2: late\n  test.lua:2: in a function\n  test.lua:3: in main chunk\n");
    shell.run("run nowhere.lua").fails_with("nowhere.lua: can't read the file");
}

#[test]
fn a_long_path_is_given_whole() {
    let path = format!("{}/test.lua", "доска и камни ".repeat(6).trim());
    let err = Shell::new()
        .write(&path, "\nlocal x = nil + 1")
        .moonmatch(&["run", &path])
        .fails_with("arithmetic");
    assert!(err.starts_with(&format!("{path}:2: ")), "{err}");
}

#[test]
fn a_seed_fixes_the_deal() {
    let deal = |flags| {
        Shell::new()
            .lua("print(unpack(require('playstate') { mode = 'zen' }.board:toRows()))", flags)
            .ok()
    };
    assert_eq!(deal("--seed 5"), deal("--seed 5"));
    assert_ne!(deal("--seed 5"), deal("--seed 6"));
    assert_ne!(deal(""), deal(""));
}

#[test]
fn mods_stack_in_order_and_keep_their_own_modules() {
    let shell = Shell::new();
    shell
        .write("a/mod.lua", "require('rules').pointsPerTile = require 'own'")
        .write("a/own.lua", "return 3");
    shell.write("b/mod.lua", "local rules = require 'rules' rules.pointsPerTile = rules.pointsPerTile * require 'own'").write("b/own.lua", "return 2");
    assert_eq!(shell.lua(POINTS, "--mod a --mod b").ok(), "6\n");
    assert_eq!(shell.lua(POINTS, "--mod b --mod a/").ok(), "3\n");
    shell
        .write("c.lua", "error('mine')")
        .lua(POINTS, "--mod a --mod c.lua")
        .fails_with("c.lua:1: mine\n  in the mod 'c'");
}

#[test]
fn modules_that_require_each_other_are_an_error() {
    let shell = Shell::new();
    shell
        .write("m/mod.lua", "require 'a'")
        .write("m/a.lua", "require 'b'")
        .write("m/b.lua", "require 'a'");
    shell.lua("", "--mod m").fails_with("m/b.lua:1: module 'a' requires itself");
}

#[test]
fn wrong_options_list_the_choices() {
    let shell = Shell::new();
    shell.lua("", "--mod clasic").fails_with("casual, chain, classic");
    shell.lua("", "--game nowhere").fails_with("it has no scripts folder");
    shell.run("--mode fast").fails_with("levels, timed, zen");
    shell.run("--level 99").fails_with("they go from 1 to 60");
    shell.run("sim --mode zen --level 2").fails_with("has no levels");
    shell.run("sim --bot clever").fails_with("greedy, random");
}

#[test]
fn a_new_mod_runs_as_it_is_and_nothing_is_overwritten() {
    let shell = Shell::new();
    assert_has(&shell.moonmatch(&["new", "my mod; ls"]).ok(), "moonmatch --mod 'my mod; ls'");
    assert_has(
        &shell.moonmatch(&["check", "--mod", "my mod; ls", "--mode", "zen"]).ok(),
        "mod_test.lua",
    );
    assert_has(&shell.read("my mod; ls/.luarc.json"), ".moonmatch");
    assert_has(&shell.read("my mod; ls/.moonmatch/types/timer.lua"), "function Timer.tween");
    shell.write("taken/mod.lua", "mine");
    for command in ["new taken", "export taken", "new taken/mod.lua"] {
        shell.run(command).fails_with("already exists");
    }
    assert_eq!(shell.read("taken/mod.lua"), "mine");
}

#[test]
fn an_exported_game_is_used_by_option_or_from_its_folder() {
    let shell = Shell::new();
    assert_has(&shell.run("export game").ok(), "moonmatch --game game");
    shell.write(
        "game/scripts/rules.lua",
        shell.read("game/scripts/rules.lua").replace("= 50,", "= 12,"),
    );
    assert_eq!(shell.lua(POINTS, "--game game").ok(), "12\n");
    assert_eq!(shell.lua(POINTS, "").ok(), "50\n");
    let inside = crate::shell::finish(
        shell.command(&["run", "../test.lua"]).current_dir(shell.path("game")),
    );
    assert_eq!(inside.ok(), "12\n");
}
