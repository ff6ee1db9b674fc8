//! What the releases promised, held against today's host and game.

use std::fs;

use crate::shell::{REPOSITORY, Shell};

fn pinned(name: &str) -> String {
    format!("{REPOSITORY}/tests/released/{name}")
}

fn assert_prints(script: &str, mods: &[&str], expected: &str) {
    let script = pinned(script);
    let mut args = vec!["run", &script, "--timeout", "240"];
    args.extend(mods.iter().flat_map(|name| ["--mod", name]));
    let (printed, expected) =
        (Shell::new().moonmatch(&args).ok(), fs::read_to_string(pinned(expected)).unwrap());
    for (printed, expected) in printed.lines().zip(expected.lines()) {
        assert_eq!(printed, expected);
    }
    assert_eq!(printed.lines().count(), expected.lines().count());
}

#[test]
fn each_rule_set_gives_the_same_boards_and_scores() {
    let (numbers, frames) = (pinned("numbers.lua"), pinned("frames.lua"));
    assert_prints("rule_sets.lua", &[&numbers], "plain.txt");
    assert_prints("rule_sets.lua", &[&numbers, &frames, "classic"], "classic.txt");
    assert_prints("rule_sets.lua", &[&numbers, &frames, "casual"], "casual.txt");
}

#[test]
fn each_level_and_each_shipped_game_gives_the_same_boards_and_scores() {
    assert_prints(
        "shipped.lua",
        &["collapse", "chain", "twist", "duel", "rogue", "hex", "orbs"],
        "shipped.txt",
    );
}

#[test]
fn every_public_name_is_still_there() {
    Shell::new().moonmatch(&["run", &pinned("names.lua")]).ok();
}

/// The private ones too, since the games that were exported call them.
#[test]
fn every_function_of_the_host_is_still_there() {
    let (released, defined) =
        (fs::read_to_string(pinned("host.txt")).unwrap(), crate::api::defined_functions());
    let gone: Vec<_> = released.lines().filter(|name| !defined.contains(*name)).collect();
    assert_eq!(gone, [""; 0]);
}
