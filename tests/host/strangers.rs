//! Mods that know nothing of each other, or of the game's own keys.

use crate::home::Home;
use crate::shell::{Shell, assert_has};
use crate::switching::STARS;

pub fn level(name: &str, title: &str, count: u32) -> String {
    format!(
        "require('registry').levels:register('{name}', {{ title = '{title}', moves = 30, colors = 4,
        goals = {{ {{ type = 'score', count = {count} }} }}, layout = {{ '......', '......', '......', '......' }} }})\n"
    )
}

pub fn win(level: u32) -> String {
    format!(
        "local p = require('tools.player') {{ level = {level}, seed = 1 }} p:makeMove() p:restart()"
    )
}

pub const STAR_COUNT: &str = "print(require('saves.progress').starCount())";

fn with_stars() -> Shell {
    let shell = Shell::new();
    shell.write(&format!("data/{}", STARS.0), STARS.1);
    shell
}

#[test]
fn no_storage_call_of_a_mod_reaches_the_games_keys() {
    let careless = "for _, it in ipairs { storage, _G.storage, rawget(_G, 'storage'), require('_G').storage,
      load('return storage')(), require 'helper', require 'lib.helper' } do
      for _, key in ipairs { 'levels', 'highScores', 'game', '__game:zen', '__recent', '__mods', 'volume' } do
        assert(key == 'volume' or it.get(key) == nil, key)
        it.set(key, 5) it.setShared(key, 0.1)
        assert(it.get(key) == 5 and it.getShared(key) == 0.1)
        it.setAside(key, 'tidying') it.set(key, nil)
      end
    end";
    let shell = with_stars();
    shell.lua("require('tools.player') { mode = 'zen' }:makeMove()", "").ok();
    shell.write("m/mod.toml", "changes = 'levels'").write("m/mod.lua", careless);
    shell.write("m/helper.lua", "return storage").write("m/lib/helper.lua", "return storage");
    shell.lua("", "--mod m").ok();
    let look =
        "print(require('saves.game').summary().moves, require('saves.settings').get('volume'))";
    assert_eq!(shell.lua(&format!("{STAR_COUNT} {look}"), "").ok(), "5 / 180\n1\t0.8\n");
}

#[test]
fn a_key_is_its_mods_own_unless_another_builds_on_that_mod() {
    let shell = Shell::new();
    for (name, after) in [("one", ""), ("two", ""), ("addon", "after = ['one']")] {
        let count =
            "storage.set('coins', (storage.get('coins') or 0) + 1) print(storage.get('coins'))";
        shell.write(&format!("{name}/mod.lua"), count);
        shell.write(&format!("{name}/mod.toml"), format!("changes = 'looks'\n{after}"));
    }
    assert_eq!(shell.lua("", "--mod addon --mod one --mod two").ok(), "1\n2\n1\n");
    assert_eq!(shell.lua("", "--mod two --mod one").ok(), "2\n3\n");
}

#[test]
fn what_a_mod_stored_in_format_2_reaches_it_and_can_be_deleted() {
    let shell = Shell::new();
    shell.write("data/saves/default.json", r#"{ "version": 2, "data": { "coins": 7 } }"#);
    shell.write("data/settings.json", r#"{ "version": 2, "data": { "hat": "red" } }"#);
    shell.write("m/mod.toml", "changes = 'looks'");
    shell.write(
        "m/mod.lua",
        "print(storage.get('coins'), storage.getShared('hat')) storage.set('coins', nil)",
    );
    assert_eq!([0, 1].map(|_| shell.lua("", "--mod m").ok()), ["7\tred\n", "nil\tred\n"]);
}

#[test]
fn two_packs_keep_their_own_level_of_one_name_with_its_stars_chapter_and_saved_game() {
    let shell = Shell::new();
    for (name, count) in [("one", 1), ("two", 90_000)] {
        let chapter = format!(
            "local registry = require 'registry' registry.chapters:register('c', {{ title = '{name}', first = 'pond' }})
            function {name}() return (registry.levels:get('pond').title) end"
        );
        shell.write(&format!("{name}/mod.lua"), level("pond", name, count) + &chapter);
        shell.write(&format!("{name}/mod.toml"), "changes = 'levels'");
    }
    shell.lua(&format!("{} {}", win(61), win(62)), "--mod one --mod two").ok();
    let look = format!(
        "{STAR_COUNT} local p = require('tools.player')() p:press('return')
        print(p:play().stage.title, p.game.screen:chapter().title, two())"
    );
    for (flags, stars) in [
        ("--mod two --mod one", "3 / 186"),
        ("--mod one --mod two", "3 / 186"),
        ("--mod two", "0 / 183"),
    ] {
        assert_eq!(shell.lua(&look, flags).ok(), format!("{stars}\ntwo\ttwo\ttwo\n"), "{flags}");
    }
    assert_eq!(shell.run("check --mod one --mod two --level 61-62 --moves 2").err, "");
    shell.write("two/mod.toml", "changes = 'levels'\nafter = ['one']");
    assert_has(&shell.lua(STAR_COUNT, "--mod two --mod one").ok(), "/ 183");
}

#[test]
fn a_packs_stars_of_format_2_go_to_it_and_not_to_a_stranger_beside_it() {
    let shell = Shell::new();
    let save = r#"{ "version": 2, "data": { "levels": { "pond": { "stars": 2, "score": 9 } } } }"#;
    shell.write("data/saves/default.json", save);
    for name in ["mine", "theirs"] {
        shell.write(&format!("{name}/mod.lua"), level("pond", name, 1));
        shell.write(&format!("{name}/mod.toml"), "changes = 'levels'");
    }
    assert_eq!(shell.lua(STAR_COUNT, "--mod mine").ok(), "2 / 183\n");
    let won = "local won = require('saves.progress').ledgerOf().records print(won[61] ~= nil, won[62] ~= nil)";
    assert_eq!(shell.lua(won, "--mod theirs --mod mine").ok(), "false\ttrue\n");
}

#[test]
fn a_poorer_win_keeps_the_stars_of_format_2_of_a_pack_that_now_changes_rules() {
    let shell = Shell::new();
    let save = r#"{ "version": 2, "data": { "levels": { "pond": { "stars": 3, "score": 9 } } } }"#;
    shell.write("data/saves/default.json", save).write("mine/mod.lua", level("pond", "mine", 1));
    let win = "local play = require 'playstate' { mode = 'levels', levelName = 'pond' }
        play.result, play.mostStars = 'won', 1
        require('saves.progress').record(play) ";
    assert_eq!(shell.lua(&format!("{win}{STAR_COUNT}"), "--mod mine").ok(), "3 / 183\n");
}

#[test]
fn strangers_keep_their_own_images_however_they_name_them() {
    let shell = Shell::new();
    for (name, width) in [("one", 10), ("it's", 20), ("addon", 30)] {
        let code = format!(
            "local registry, file = require 'registry', 'icon'
            local entry = registry.varieties:register('gem {width}', {{ image = file .. '.svg' }})
            PATHS{width} = {{ entry.image, (function() return \"icon.svg\" end)() }}
            assert(({{ ['icon.svg'] = true }})[file .. '.svg'])
            function LATE{width}() local image = graphics.newImage('./' .. file .. '.svg') return image end"
        );
        let picture =
            format!("<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='9'/>");
        shell.write(&format!("{name}/mod.lua"), code).write(&format!("{name}/icon.svg"), picture);
    }
    shell.write("addon/mod.toml", "after = ['one']");
    let widths = "for _, mod in ipairs { 10, 20 } do
      for _, path in ipairs(_G['PATHS' .. mod]) do print(graphics.newImage(path):getWidth()) end
      print(_G['LATE' .. mod]():getWidth())
    end";
    assert_eq!(
        shell.lua(widths, "--mod one --mod it's").ok(),
        "10\n".repeat(3) + &"20\n".repeat(3)
    );
    let replaced = shell.lua(widths, "--mod one --mod addon --mod it's").ok();
    assert_eq!(replaced, "30\n".repeat(3) + &"20\n".repeat(3));
}

#[test]
fn a_mod_gets_its_own_module_however_it_asks() {
    let shell = Shell::new();
    for name in ["kit", "two"] {
        shell.write(&format!("{name}/helper.lua"), format!("return '{name}'"));
    }
    shell.write("kit/relay.lua", "return require 'helper'").write("two/mod.lua", "").write(
        "kit/mod.lua",
        "print(require 'relay', select(2, pcall(require, 'helper')), coroutine.wrap(require)('helper'), load('return require \"helper\"')())",
    );
    shell
        .write("addon/mod.lua", "print(require 'helper')")
        .write("addon/mod.toml", "needs = ['kit']");
    assert_eq!(shell.lua("", "--mod kit --mod addon --mod two").ok(), "kit\tkit\tkit\tkit\nkit\n");
}

#[test]
fn only_a_library_may_read_a_global_that_is_not_there() {
    let shell = Shell::new();
    shell.write("m/lib/clock.lua", "return function() return love or _G.debug or os end");
    shell.write("m/mod.lua", "assert(require('lib.clock')() == os)\nprint(love)");
    shell.lua("", "--mod m").fails_with("m/mod.lua:2: undefined global 'love'");
}

#[test]
fn a_name_that_is_used_twice_by_accident_gets_a_warning() {
    let shell = Shell::new();
    let mode = "require('registry').modes:register('calm', { title = 'Calm' })";
    shell.write("m/mod.lua", mode).write("other.lua", mode);
    shell
        .write("m/levels/1.level.lua", level("pond", "A", 1))
        .write("m/levels/2.level.lua", level("pond", "B", 1));
    let warnings = shell.run("check --mod m --mod other.lua --mode zen --moves 1").err;
    assert_has(&warnings, "level 'pond' is in both m/levels/1.level.lua and m/levels/2.level.lua");
    assert_has(&warnings, "mode 'calm': 'other' replaces that of 'm'");
}

#[test]
fn check_runs_each_mods_tests_with_that_mod_and_its_needs_alone() {
    let shell = Shell::new();
    shell.write("m/mod.lua", "").write("m/mod.toml", "needs = ['wide']");
    shell.write(
        "m/mod_test.lua",
        "local rules = require 'rules' assert(rules.columns == 10 and rules.specials)",
    );
    let out = shell.run("check --mod wide --mod m --mod classic --mod sideways --mod twist --mode zen --moves 2").ok();
    assert_eq!(out.matches("_test.lua").count(), 4, "{out}");
}

#[test]
fn a_false_claim_counts_as_rules_and_says_why() {
    let shell = with_stars();
    let wrap = |name: &str, body: &str| {
        format!(
            "local Play = require 'playstate' local old = Play.{name} function Play:{name}(it) {body} end"
        )
    };
    for (changes, code, cause) in [
        ("looks", "require('rules').pointsPerTile = 999".to_owned(), "it changes rules.pointsPerTile"),
        ("looks", wrap("pointsFor", "return old(self, it) * (it.variety == 'prism' and 9 or 1)"), "a seeded game"),
        ("looks", wrap("update", "old(self, it / 2)"), "of 'timed'"),
        ("looks", "require('events').on('rest', require('tools.player').forgetSaves) require('saves.progress').record = print".to_owned(), "a seeded game"),
        ("looks", "require('events').on('moved', function(p) p.score = p.score + (p.movesMade == 20 and 1 or 0) end)".to_owned(), "of 'zen'"),
        ("looks", "require('registry').buttons:register('b', { title = 'B', activate = function(_, p) p.score = 9 end })".to_owned(), "of 'timed'"),
        ("levels", level("earthrise", "Easy", 1), "the level 'earthrise'"),
        ("levels", "require('registry').levels:get('gemini').stars = { 1, 2 }".to_owned(), "the level 'gemini'"),
        ("games", "require('registry').varieties:get('bomb').points = 1".to_owned(), "the variety 'bomb'"),
    ] {
        shell.write("m/mod.toml", format!("changes = '{changes}'")).write("m/mod.lua", &code);
        let ran = shell.lua("require('tools.player') { mode = 'zen' }:makeMove()", "--mod m");
        assert_has(&ran.err, cause);
        assert_has(&ran.err, "counts as \"rules\"");
        assert_eq!(shell.read("data/saves/default.json"), STARS.1, "{code}");
    }
    let replacement =
        include_str!("../../scripts/levels/19-gemini.lua").replace("moves = ", "moves = 1");
    shell.write("m/mod.lua", "").write("m/levels/1.level.lua", replacement);
    shell.run("pack m").fails_with("counts as \"rules\"");
}

#[test]
fn the_claims_of_the_shipped_mods_are_true() {
    let shell = Shell::new();
    let played =
        "for _, part in ipairs(require('hooks').portrait()) do assert(part[2] ~= '', part[1]) end
        assert(require('engine.tables').spell(require('hooks').portrait()):find('stars=%d'), 'no level is won')";
    shell.lua(played, "").ok();
    let glow = "require('registry').varieties:get('bomb').glow = 0.5";
    assert_eq!(
        shell
            .write("m/mod.lua", glow)
            .write("m/mod.toml", "changes = 'looks'")
            .lua("", "--mod m")
            .err,
        ""
    );
    shell.run("export game").ok();
    for name in ["pixel", "chain", "collapse", "twist", "duel", "rogue", "hex", "orbs", "rise"] {
        // An edit, since the built-in copies are not tried.
        let path = format!("game/scripts/mods/{name}/mod.lua");
        shell.write(&path, shell.read(&path) + "-- edited");
        let ran =
            shell.lua("print(__mods.running()[1].changes)", &format!("--game game --mod {name}"));
        assert_eq!(ran.err, "", "{name}");
        assert_ne!(ran.ok(), "rules\n");
    }
}

#[test]
fn a_skin_that_is_edited_into_a_cheat_sets_no_record_in_the_plain_save() {
    let mut home =
        Home::with(&[STARS, ("mods/a/mod.lua", ""), ("mods/a/mod.toml", "changes = 'looks'")]);
    home.click("Mods").click("A").click("Back").click("Zen");
    home.edit("mods/a/mod.lua", "require('rules').pointsPerTile = 1e6");
    home.sees("it changes rules.pointsPerTile")
        .make_move()
        .leave()
        .sees("These rules have their own");
    home.click("Mods").click("A").click("Back").sees("5 / 180");
    assert!((150.0..1e5).contains(&home.saved()["highScores"]["zen"].as_f64().unwrap()));
}
