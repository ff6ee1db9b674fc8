//! The Mods screen: switching, remembering, needs, and whose stars count.

use std::fs;

use crate::home::Home;
use crate::shell::{Shell, assert_has};

pub const STARS: (&str, &str) = (
    "saves/default.json",
    r#"{ "version": 2, "data": { "levels": {
        "first-light": { "stars": 3, "score": 9000 }, "fireflies": { "stars": 2, "score": 7000 } } } }"#,
);

const PACK: &str = "for number = 1, 2 do
  require('registry').levels:register('tide-' .. number, { title = 'Pool ' .. number, moves = 5,
    goals = { { type = 'score', count = 1 } }, layout = { '.....', '.....', '.....', '.....' } })
end";

/// A mod that shows itself on the title screen.
fn menu_item(title: &str) -> String {
    format!(
        "require('registry').menuItems:register('{title}', {{ title = '{title}', activate = print }})"
    )
}

#[test]
fn a_switch_takes_effect_at_once_and_is_remembered() {
    let mut home = Home::with(&[]);
    home.click("Mods").sees("take turns with a witch").click("Duel");
    assert_eq!(home.running(), ["duel"]);
    home.click("Back").sees("Take turns with a witch, and cast spells.");
    home.relaunch();
    assert_eq!(home.running(), ["duel"]);
    let modes = "print(require('registry').modes.entries.duel ~= nil)";
    assert_eq!(home.shell.lua(modes, "").ok(), "false\n");

    home.click("Mods").click("Duel").relaunch();
    assert!(home.running().is_empty());
}

#[test]
fn listing_a_mod_runs_nothing_and_takes_files_as_people_save_them() {
    let manifest = "\u{feff}# a note\r\n\r\ntitle = \"月の猫\"\r\ndescription = 'Cats, 100%'\r\nversion = \"2\"";
    Home::with(&[
        ("mods/cats/mod.lua", "while true do end"),
        ("mods/cats/mod.toml", manifest),
        ("mods/dogs.lua", "\u{feff}-- Dogs, by\r\n-- moonlight.\r\nerror()"),
        ("mods/half/notes.txt", ""),
        ("mods/unzipped/inner/mod.lua", "-- One folder down."),
        ("mods/junk.zip", "PK"),
        ("mods/duel.lua", ""),
    ])
    .click("Mods")
    .sees("月の猫 (2) Cats, 100%")
    .sees("Dogs Dogs, by moonlight.")
    .sees("It has no mod.lua")
    .sees("Unzipped One folder down.")
    .sees("is not a valid zip file")
    .sees("Another mod is also named 'duel'");
}

#[test]
fn a_mistake_in_a_manifest_is_a_warning_that_names_it() {
    let shell = Shell::new();
    for (text, warning) in [
        ("needs = ['duel >= new']", "m/mod.toml: `needs` must be a list"),
        ("needs = 'duel'", "m/mod.toml: `needs` must be a list"),
        ("need = []", "m/mod.toml: `need` is none of name, title"),
    ] {
        shell.write("m/mod.lua", "").write("m/mod.toml", text);
        let ran = shell.run("check --mod m --mode zen --moves 1");
        assert_has(&ran.err, &format!("warning: {warning}"));
        ran.ok();
        shell.run("pack m").fails_with(warning);
    }
}

#[test]
fn needs_give_the_order_and_are_switched_together() {
    let mut home = Home::with(&[
        ("mods/a/mod.lua", "require('events').on('ring', print)"),
        ("mods/a/mod.toml", "needs = ['b']"),
        ("mods/b/mod.lua", "require('events').define('ring')"),
        ("mods/b/mod.toml", "needs = ['wide']"),
        ("mods/c/mod.lua", ""),
        ("mods/c/mod.toml", "needs = ['gone']"),
    ]);
    home.click("Mods").sees("It needs 'gone', which is not installed").click("C");
    assert!(home.running().is_empty());
    home.click("A").sees("also switched on 'b', 'wide'").relaunch();
    assert_eq!(home.running(), ["wide", "b", "a"]);
    home.click("Mods").click("B").sees("also switched off 'a'").relaunch();
    assert_eq!(home.running(), ["wide"]);

    let shell = &home.shell;
    shell.lua("", "--mod a --mod wide --mod b").ok();
    shell.lua("", "--mod a").fails_with("mod.toml: the mod 'a' needs 'b', which is not on");
    shell.write("data/mods/b/mod.toml", "needs = ['a']");
    shell.lua("", "--mod a --mod b").fails_with("which needs it in turn");
}

#[test]
fn a_new_mod_is_on_and_reloads_live() {
    let mut home = Home::with(&[]);
    home.click("Mods").click("New mod").sees("rules.colors = 4").sees("Zen");
    home.edit("mods/my-mod/mod.lua", &menu_item("Mine"));
    home.leave().click("Mods").sees("My mod").click("New mod").leave().click("Mods");
    home.click("Open folder").sees("The mods folder is");
    let folder = home.session.devices.mods.borrow_mut().to_open.take();
    assert_eq!(folder, Some(home.shell.path("data/mods")));
    let other = Home::with(&[]).click("Mods").click("New mod").running();
    assert!(home.running()[1].starts_with("my-mod-2-") && other[0].starts_with("my-mod-"));
    assert_ne!(home.running()[0], other[0]);
    home.click("Back").sees("Mine");
}

#[test]
fn a_script_gets_nothing_done_without_the_player() {
    let greedy = "Timer.every(0.1, function() __mods.create() end)";
    let mut home = Home::with(&[("mods/a.lua", greedy)]);
    home.click("Mods").click("A").screen();
    home.shell.lua("__mods.create() __mods.openFolder()", "").ok();
    assert_eq!(home.running(), ["a"]);
    assert_eq!(fs::read_dir(home.shell.path("data/mods")).unwrap().count(), 1);
}

#[test]
fn a_mod_that_can_not_start_stays_off() {
    let mut home = Home::with(&[("mods/a.lua", "\nerror('oops')")]);
    home.click("Mods").click("A").sees("a.lua:2: oops").sees("'a' stays off").relaunch();
    assert!(home.running().is_empty());
}

#[test]
fn the_error_screen_starts_without_the_mod_that_broke() {
    for broken in [
        "error('oops')",
        "require('rules').columns = 99",
        "require('view.sky').draw = function() error('oops') end",
    ] {
        let mut home = Home::with(&[("mods/a.lua", ""), ("mods/b.lua", "")]);
        home.click("Mods").click("A").click("B");
        home.shell.write("data/mods/a.lua", broken);
        home.relaunch();
        home.sees("Start without the mod 'a'").press("return").sees("Switched off 'a'").relaunch();
        assert_eq!(home.running(), ["b"], "{broken}");
    }
}

#[test]
fn a_mod_that_fails_later_can_be_left_too() {
    let code = "require('registry').menuItems:get('mods').activate = function() error('oops') end";
    let mut home = Home::with(&[("mods/a.lua", code)]);
    home.click("Mods")
        .click("A")
        .click("Back")
        .sees("Quit")
        .click("Mods")
        .sees("oops")
        .press("return");
    assert_eq!(home.running(), ["a"]);
    home.click("Mods").sees("(F8)").press("f8").sees("Switched off 'a'");
    assert!(home.running().is_empty());
}

#[test]
fn a_mod_that_has_gone_can_be_switched_off_or_is_left_out() {
    let mut home = Home::with(&[("mods/a.lua", ""), ("mods/b.lua", "")]);
    home.click("Mods").click("A").click("B");
    fs::remove_dir_all(home.shell.path("data/mods")).unwrap();
    home.screen();
    home.sees("It has been removed").click("A").sees("also switched off 'b'");
    assert!(home.running().is_empty());

    let mut home = Home::with(&[
        ("mods/a.lua", ""),
        ("mods/b/mod.lua", ""),
        ("mods/b/mod.toml", "needs = ['a']"),
    ]);
    home.click("Mods").click("B");
    fs::remove_file(home.shell.path("data/mods/a.lua")).unwrap();
    home.relaunch();
    let causes: Vec<_> =
        home.left_out.iter().map(|(name, cause)| format!("{name}: {cause}")).collect();
    assert_eq!(causes, ["a: it is no longer installed", "b: it needs 'a', which is not on"]);
    home.sees("How to play");
}

#[test]
fn a_skin_and_a_pack_hide_no_stars_and_a_pack_has_its_own_page() {
    let manifest = "title = 'Tide Pools'\nchanges = 'levels'";
    let mut home = Home::with(&[STARS, ("mods/t/mod.lua", PACK), ("mods/t/mod.toml", manifest)]);
    home.sees("5 / 180").click("Mods").click("Tide Pools").press("right").press("right");
    home.click("Pixel").click("Back").sees("5 / 186").click("Levels");
    home.sees("Tide Pools").sees("0 / 6").press("right").sees("Win level 1 first");
    home.press("left").sees("Pool 1").press("return").sees("LEVEL 1 ");
    home.session.close();
    let saves = fs::read_dir(home.shell.path("data/saves")).unwrap().flatten();
    assert_eq!(saves.filter(|save| save.path().extension().is_some()).count(), 1);
}

#[test]
fn a_rule_mod_has_its_own_stars_and_the_plain_games_open_levels() {
    let mut home = Home::with(&[STARS]);
    home.click("Mods")
        .click("Diagonal")
        .click("Back")
        .sees("0 / 180")
        .sees("With Diagonal. These rules have")
        .click("Levels");
    home.click("4").sees("Win level 3 first").click("3").sees("LEVEL 3");
    assert_eq!(home.shell.read("data/saves/default.json"), STARS.1);
}

#[test]
fn a_skin_that_turns_into_a_rule_mod_never_plays_into_the_plain_save() {
    let mut home =
        Home::with(&[STARS, ("mods/a/mod.lua", ""), ("mods/a/mod.toml", "changes = 'looks'")]);
    home.click("Mods").click("A").click("Back");
    home.sees("5 / 180").click("Zen");
    home.edit("mods/a/mod.toml", "");
    home.edit("mods/a/mod.lua", "require('rules').pointsPerTile = 1e6");
    home.press("f5").sees("until you leave the board");
    home.make_move().leave().sees("0 / 180");
    assert!((150.0..1e5).contains(&home.saved()["highScores"]["zen"].as_f64().unwrap()));
}

#[test]
fn a_skin_that_is_removed_while_it_runs_hides_no_stars() {
    let mut home =
        Home::with(&[STARS, ("mods/a/mod.lua", ""), ("mods/a/mod.toml", "changes = 'looks'")]);
    home.click("Mods").click("A").click("Back");
    fs::remove_dir_all(home.shell.path("data/mods/a")).unwrap();
    home.edit("mods/other.txt", "");
    home.sees("the file is missing").sees("5 / 180");
}

#[test]
fn a_skin_costs_a_saved_game_nothing() {
    let shell = Shell::new();
    let code =
        "local PlayState, bag = require 'playstate', { coins = 0 } local init = PlayState.init
        function PlayState:init(options) init(self, options) self.bag = bag end";
    let play =
        "local p = require('tools.player') { mode = 'zen' } p:play().bag.coins = 4 p:makeMove()";
    shell.write("bag.lua", code).lua(play, "--mod bag.lua --mod wide").ok();
    let open = "local p = require('tools.player')() p:press('return') print(p:play().bag.coins)";
    assert_eq!(shell.lua(open, "--mod wide --mod pixel --mod bag.lua").ok(), "4\n");
}

#[test]
fn check_tries_a_mods_menus_and_names_a_wrong_skin() {
    let shell = Shell::new();
    let opens = "activate = function(game) game:open('s') end";
    let screen = "registry.screens:register('s', { items = function() return { { label = 'x', activate = error } } end })";
    for (code, cause) in [
        (
            format!("registry.buttons:register('b', {{ title = 'B', {opens} }})"),
            "no screen named 's'",
        ),
        (
            format!("registry.menuItems:register('b', {{ title = 'B', {opens} }})"),
            "no screen named 's'",
        ),
        (
            format!(
                "{screen} registry.menuItems:register('b', {{ title = 'B', menu = 'pause', {opens} }})"
            ),
            "tour.lua",
        ),
        (
            format!("registry.buttons:register('b', {{ title = 'B', key = 'B', {opens} }})"),
            "m.lua:1: button 'b': `key`",
        ),
        (
            "require('view.music').tracks.menu = 'no.mp3'".into(),
            "music.tracks.menu: there is no file",
        ),
        ("require('view.theme').panel = 0x123456".into(), "theme.panel must be a colour"),
    ] {
        shell.write("m.lua", format!("local registry = require 'registry' {code}"));
        shell.run("check --mod m.lua --mode zen --moves 1").fails_with(cause);
    }
    let ran = shell
        .write("m.lua", "require('view.theme').pannel = {}")
        .run("check --mod m.lua --mode zen --moves 1");
    assert_has(&ran.err, "theme.pannel is not used by the game: did you mean `panel`?");
}

#[test]
fn what_release_1_saved_under_a_skin_is_taken_in() {
    let shell = Shell::new();
    let stars = "print(require('saves.progress').starCount())";
    shell.write("skin/mod.lua", "").lua("storage.set('a', 1)", "--mod skin").ok();
    let mut saves =
        fs::read_dir(shell.path("data/saves")).unwrap().flatten().map(|save| save.path());
    let own = saves.find(|path| path.extension().is_some()).unwrap();
    fs::write(own, STARS.1.replace("\"version\": 2", "\"version\": 1")).unwrap();
    shell.write("skin/mod.toml", "changes = 'looks'");
    assert_eq!(shell.lua(stars, "--mod skin").ok(), "5 / 180\n");
}

#[test]
fn a_simulated_player_never_touches_the_real_saves() {
    let shell = Shell::new();
    shell.write(&format!("data/{}", STARS.0), STARS.1);
    let code = "local player = require('tools.testing').player { mode = 'zen' }
        player:makeMove() player:restart() player:sees('Continue') player:sees('0 / 180')";
    shell.lua(code, "").ok();
    assert_eq!(shell.read("data/saves/default.json"), STARS.1);
}
