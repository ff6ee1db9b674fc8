//! A reload loads no more than it needs, and some of that beforehand. No script may be able to tell.

use crate::rig::{RULES, Rig};

const ARE_SCREENS_LOADED: &str = "rawget(require('registry').screens, 'list') ~= nil";

/// Gives the session the frames in which it makes its spare VMs.
fn make_ready(rig: &mut Rig) {
    rig.wait(0.3);
}

#[test]
fn the_menus_load_when_they_are_first_needed_and_outlive_a_reload() {
    let mut rig = Rig::zen();
    rig.edit(RULES, "pointsPerTile = 50", "pointsPerTile = 60");
    assert_eq!(rig.get(ARE_SCREENS_LOADED), "false");
    rig.press("escape");
    rig.edit(RULES, "pointsPerTile = 60", "pointsPerTile = 70");
    assert!(rig.screen().contains("Resume"));

    rig.press("escape");
    rig.wait(1.0);
    rig.edit(RULES, "pointsPerTile = 70", "pointsPerTile = 80");
    assert_eq!(rig.get(ARE_SCREENS_LOADED), "false");
    rig.press("escape");

    // These screens were loaded for the mod, and the next VM has no such reason.
    rig.save_mod("require 'screens.pause'");
    rig.save_mod("");
    assert!(rig.screen().contains("Resume"));
    rig.assert_quiet();
}

#[test]
fn the_game_loads_and_is_carried_without_a_device_so_that_it_can_be_loaded_ahead() {
    let mut rig = Rig::zen();
    for points in [60, 70] {
        rig.save_mod(&format!("rules.pointsPerTile = {points}"));
        assert!(!rig.session.game.as_ref().unwrap().needs_devices.get());
        rig.play_move();
    }
}

#[test]
fn a_mod_reaches_a_screen_in_any_way() {
    for way in [
        "registry.screens:get('pause')",
        "registry.screens.entries.pause",
        "require 'screens.pause'",
        "registry.screens.list[1] and require 'editor.screens.goals' and require 'screens.pause'",
        "registry.screens:register('pause', {})",
    ] {
        let mut rig = Rig::with_mod(&format!("local Pause = {way}\nPause.title = 'Tea time'"));
        rig.press("escape");
        assert!(rig.screen().contains("Tea time"), "{way}");
        let owner = "require('engine.catalog').ownerOf(require('registry').screens:get('title'))";
        assert_eq!(rig.get(owner), "nil", "{way}");
        rig.assert_quiet();
    }
}

#[test]
fn an_error_in_a_screen_that_is_not_open_is_found_at_once() {
    for name in [
        "scripts/editor/view/chart.lua",
        "scripts/saves/drafts.lua",
        "scripts/engine/levels/tuning.lua",
        "my mod/screens/help.lua",
    ] {
        let mut rig = Rig::zen();
        make_ready(&mut rig);
        rig.save(name, "error 'slip'");
        assert_eq!(rig.banner().message, "slip", "{name}");
    }
}

#[test]
fn a_spare_never_brings_back_an_older_file() {
    let mut rig = Rig::zen();
    let tile = rig.read("scripts/tile.lua").replace("return Tile", "Tile.mark = 1\nreturn Tile");
    let marks = "require('tile').mark .. ' ' .. require('rules').pointsPerTile .. ' ' .. require('rules').colors";
    let steps = [
        ("my mod/tile.lua", tile.clone(), "1 50 6"),
        ("my mod/tile.lua", tile.replace("mark = 1", "mark = 2"), "2 50 6"),
        (RULES, rig.read(RULES).replace("colors = 6", "colors = 7"), "2 50 7"),
        ("my mod/mod.lua", "require('rules').pointsPerTile = 9".to_owned(), "2 9 7"),
    ];
    for (name, text, expected) in steps {
        make_ready(&mut rig);
        rig.save(name, text);
        assert_eq!(rig.get(marks), expected);
    }
}

#[test]
fn a_mod_that_prints_as_it_loads_is_heard_once_for_each_save() {
    let mut rig = Rig::zen();
    for word in ["one", "two", "three"] {
        make_ready(&mut rig);
        rig.save_mod(&format!("print '{word}'"));
    }
    make_ready(&mut rig);
    assert_eq!(rig.printed(), ["one", "two", "three"]);
}

#[test]
fn a_game_that_was_started_from_the_title_reloads_without_the_menus() {
    let mut rig = Rig::start(None, "");
    let breaks_the_menus = "local layout = require 'view.layout'
        local box, screens = layout.box, require('registry').screens
        function layout.box(x, y, width, height)
          assert(rawget(screens, 'list') == nil or screens.entries.title, 'slip')
          return box(x, y, width, height)
        end";
    rig.save_mod(breaks_the_menus);
    assert_eq!(rig.banner().message, "slip");
    rig.save_mod("");
    rig.run("game:begin('zen')");
    rig.wait(2.0);
    rig.play_move();
    rig.edit(RULES, "pointsPerTile = 50", "pointsPerTile = 60");
    assert_eq!(rig.get(ARE_SCREENS_LOADED), "false");
}
