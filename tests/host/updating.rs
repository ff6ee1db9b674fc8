//! A mod has a name: needs, updates, and what the Mods screen can undo.

use std::fs;

use moonmatch::api::input::Event;

use crate::home::Home;
use crate::shell::{Shell, assert_has};
use crate::strangers::{STAR_COUNT, level, win};
use crate::zips::zip_of;

fn bonus(version: &str, code: &str) -> Vec<u8> {
    let manifest = format!("name = 'bonus'\nversion = '{version}'");
    zip_of(&[
        (&format!("bonus-{version}/mod.lua"), code),
        (&format!("bonus-{version}/mod.toml"), &manifest),
    ])
}

fn with_bonus() -> Home {
    let mut home = Home::with(&[]);
    home.shell.write("1.zip", bonus("1.0", "local Pet = Class {} require('events').on('wave', function(play) play.pet = Pet() end)"));
    home.drop_file("1.zip")
        .click("Install")
        .click("Diagonal")
        .click("Back")
        .click("Zen")
        .make_move()
        .leave();
    home
}

#[test]
fn needs_go_by_name_and_version() {
    let shell = Shell::new();
    shell.write("gem-kit-main/mod.lua", "").write("addon/mod.lua", "");
    for (version, need, problem) in [
        ("2.10", "gem-kit >= 2.9", None),
        ("v2", "gem-kit==2.0", None),
        ("2.5", "gem-kit > 2, < 3", None),
        ("", "gem-kit-main", None),
        ("1.9", "gem-kit >= 2.0", Some("needs 'gem-kit' >= 2.0, but 'gem-kit' is version 1.9")),
        ("", "gem-kit < 3", Some("'gem-kit' states no version")),
    ] {
        shell.write("gem-kit-main/mod.toml", format!("name = 'gem-kit'\nversion = '{version}'"));
        let ran = shell
            .write("addon/mod.toml", format!("needs = ['{need}']"))
            .lua("", "--mod addon --mod gem-kit-main");
        drop(match problem {
            Some(problem) => ran.fails_with(problem),
            None => ran.ok(),
        });
    }
    shell
        .write("addon/mod.toml", "name = 'gem-kit'")
        .lua("", "--mod addon --mod gem-kit-main")
        .fails_with("is on twice");
}

#[test]
fn a_mod_that_gains_a_name_keeps_its_saves() {
    let code = level("pond", "Pond", 1)
        + "storage.set('n', (storage.get('n') or 0) + 1) local Pet = Class { kind = 'cat' }
        require('registry').modes:register('calm', { title = 'Calm', wave = function(play) play.pet = Pet() end })";
    for changes in ["rules", "levels"] {
        let shell = Shell::new();
        shell.write("m/mod.lua", &code).write("m/mod.toml", format!("changes = '{changes}'"));
        shell
            .lua(
                &format!("{} require('tools.player') {{ mode = 'calm' }}:makeMove()", win(61)),
                "--mod m",
            )
            .ok();
        shell.write("m/mod.toml", format!("changes = '{changes}'\nname = 'tide'"));
        let look = format!(
            "{STAR_COUNT} local p = require('tools.player')() p:press('return') print(p:play().pet.kind, storage.get('n'))"
        );
        assert_eq!(shell.lua(&look, "--mod m").ok(), "3 / 183\ncat\t2\n", "{changes}");
        fs::rename(shell.path("m"), shell.path("m-1.2")).unwrap();
        assert_eq!(shell.lua(&look, "--mod m-1.2").ok(), "3 / 183\ncat\t3\n", "{changes}");
    }
}

#[test]
fn an_update_keeps_its_place_and_its_saves_and_can_be_taken_back() {
    let mut home = with_bonus();
    home.shell.write("2.zip", bonus("1.1", "local Pet = Class {} function PET() return Pet end"));
    home.drop_file("2.zip")
        .sees("Update this mod?")
        .click("Update")
        .sees("Bonus (1.1)")
        .sees("In order: Bonus, Diagonal");
    home.relaunch();
    assert_eq!(home.running(), ["bonus", "diagonal"]);
    home.sees("Continue Zen")
        .click("Mods")
        .click("...")
        .click("Bring back version 1.0")
        .sees("Bonus (1.0)");
    home.press("delete").click("Bring back version 1.1").sees("Bonus (1.1)");
    assert_eq!(home.running(), ["bonus", "diagonal"]);
}

#[test]
fn an_update_that_fails_its_trial_displaces_nothing() {
    let mut home = with_bonus();
    home.shell
        .write("data/mods/addon/mod.lua", "")
        .write("data/mods/addon/mod.toml", "needs = ['bonus < 2']\nchanges = 'looks'");
    home.click("Mods").click("Addon");
    for (version, code, cause) in [
        ("1.1", "\nerror('oops')", "mod.lua:2: oops"),
        (
            "1.1",
            "local Pet = Class {} require('events').on('wave', function() error(Pet and 'late') end)",
            "late",
        ),
        ("1.1", "", "in the saved game of the mode 'zen'"),
        ("2.0", "", "needs 'bonus' < 2, but 'bonus' is version 2.0"),
    ] {
        home.shell.write("2.zip", bonus(version, code));
        home.drop_file("2.zip").click("Update").sees("Not updated").sees(cause).sees("Bonus (1.0)");
        assert_eq!(home.running(), ["bonus", "diagonal", "addon"]);
    }
    assert!(!home.shell.path("data/mods/.replaced").exists());
}

#[test]
fn a_named_version_takes_over_from_one_with_no_name_if_the_player_says_so() {
    let mut home = Home::with(&[("mods/bonus-1.0/mod.lua", "")]);
    home.click("Mods").click("Bonus-1.0").click("Back").click("Zen").make_move().leave();
    home.shell.write("2.zip", bonus("1.1", ""));
    home.drop_file("2.zip").sees("Keep both").click("Replace").relaunch();
    assert_eq!(home.running(), ["bonus"]);
    home.click("Continue").sees("MOVES MADE 1");
}

#[test]
fn of_two_versions_in_the_mods_folder_the_higher_runs() {
    let mut home = with_bonus();
    home.shell.write("data/mods/bonus-1.1.zip", bonus("1.1", ""));
    home.relaunch();
    assert_eq!(home.session.sources.mods()[0].manifest.version, "1.1");
    home.click("Mods")
        .sees("also named 'bonus', and is version 1.1")
        .click("Bonus (1.1)")
        .relaunch();
    assert_eq!(home.running(), ["diagonal"]);
}

#[test]
fn a_removed_mod_comes_back_with_its_saves_and_all_can_be_switched_off() {
    let mut home = with_bonus();
    home.click("Mods").click("...").click("Remove").sees("Removed 'bonus'");
    assert!(home.running() == ["diagonal"] && !home.shell.path("data/mods/bonus.zip").exists());
    for _ in 0..5 {
        home.session.input(Event::Wheel(1));
        home.screen();
    }
    home.click("Bring back").sees("Brought back").click("Back").sees("Continue Zen");
    home.click("Mods").click("All off").relaunch();
    assert!(home.running().is_empty());
}

#[test]
fn a_dropped_script_beside_a_manifest_says_what_it_will_take() {
    let mut home = Home::with(&[]);
    for name in ["mod.lua", "mod.toml", "cat.png", "tax.pdf", "mod.lua.bak"] {
        home.shell.write(&format!("Downloads/{name}"), "");
    }
    home.drop_file("Downloads/mod.lua")
        .sees("Downloads it takes cat.png, mod.lua, mod.toml. It leaves mod.lua.bak and 1 more.");
    home.click("Install");
    assert_eq!(fs::read_dir(home.shell.path("data/mods/Downloads")).unwrap().count(), 3);
}

#[test]
fn a_manifest_that_does_not_parse_stops_its_mod_and_moves_no_save() {
    let (path, manifest) = ("mods/a/mod.toml", "name = 'skin'\nchanges = 'looks'");
    let mut home = Home::with(&[crate::switching::STARS, ("mods/a/mod.lua", ""), (path, manifest)]);
    home.click("Mods").click("Skin").click("Back");
    for (broken, cause) in [
        ("title = no quotes\nchanges = 'looks'", "mod.toml:1:"),
        ("changes = 'look'", "`changes` must be"),
    ] {
        home.edit(path, broken);
        home.sees(cause).sees("5 / 180").relaunch();
        assert_has(&home.screen(), "Start without the mod");
        home.edit(path, manifest);
        home.sees("5 / 180").sees("With Skin");
    }
}

#[test]
fn a_stranger_in_a_folder_of_the_same_name_takes_no_saved_game() {
    let code = "require('registry').modes:register('calm', { title = 'Calm' })";
    let look = "print(require('saves.game').summary('calm') ~= nil)";
    for (mine, is_told_apart) in [("data/mods/m", true), ("mine/m", false)] {
        let shell = Shell::new();
        shell
            .write(&format!("{mine}/mod.lua"), code)
            .write(&format!("{mine}/mod.toml"), "changes = 'games'");
        shell.write("m/mod.lua", code).write("m/mod.toml", "changes = 'games'\nname = 'theirs'");
        shell
            .lua("require('tools.player') { mode = 'calm' }:makeMove()", &format!("--mod {mine}"))
            .ok();
        assert_eq!(shell.lua(look, "--mod m").ok(), format!("{}\n", !is_told_apart));
        assert_eq!(shell.lua(look, &format!("--mod {mine}")).ok(), "true\n");
    }
}

#[test]
fn a_mod_that_changes_its_kind_back_and_forth_keeps_what_is_its_own() {
    let shell = Shell::new();
    let levels = ["a", "b", "c", "d"].map(|name| level(name, name, 1)).concat();
    shell.write("m/mod.lua", levels + "storage.set('n', storage.get('n') + 1)");
    let old = r#"{ "version": 2, "data": { "n": 10, "levels": { "d": { "stars": 1, "score": 9 },
        "first-light": { "stars": 3, "score": 9 } } } }"#;
    shell.write(&format!("data/saves/m-{:08x}.json", crc32fast::hash(b"m")), old);
    for (round, changes) in (1..).zip(["levels", "rules", "levels"]) {
        shell.write("m/mod.toml", format!("changes = '{changes}'"));
        shell.lua(&win(60 + round), "--mod m").ok();
    }
    let look = format!("{STAR_COUNT} print(storage.get('n'))");
    assert_eq!(shell.lua(&look, "--mod m").ok(), "10 / 192\n14\n");
    assert_eq!(shell.write("m/mod.toml", "").lua(&look, "--mod m").ok(), "13 / 192\n15\n");
}

#[test]
fn a_friends_zip_beside_a_folder_of_its_name_is_another_mod() {
    let mut home = Home::with(&[("mods/m/mod.lua", ""), ("mods/m/mod.toml", "name = 'mine'")]);
    home.shell
        .write("data/mods/m.zip", zip_of(&[("mod.lua", ""), ("mod.toml", "name = 'friend'")]));
    home.click("Mods").click("Mine").click("Friend").relaunch();
    assert_eq!(home.running(), ["mine", "friend"]);
    home.click("Mods").press("delete").click("Remove").click("Back").click("Mods").click("...");
    assert!(!home.screen().contains("Bring back"));
    home.relaunch();
    assert_eq!(home.running(), ["mine"]);
}
