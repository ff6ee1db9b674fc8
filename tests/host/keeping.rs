//! What a player has earned outlasts updates, skins, rewinds, other windows and bad disks.

use std::fs;

use moonmatch::api::input::Button;

use crate::home::Home;
use crate::rig::{Rig, tap};
use crate::shell::{Shell, assert_has, finish, wait_until};
use crate::strangers::level;

const SEA: &str = "mods/sea/mod.lua";

#[test]
fn a_level_that_has_changed_is_offered_afresh_and_its_save_stays_until_a_move() {
    let old = level("sea", "Sea", 90_000);
    let mut home = Home::with(&[(SEA, &old), ("mods/sea/mod.toml", "changes = 'levels'")]);
    home.click("Mods")
        .click("Sea")
        .click("Back")
        .click("Levels")
        .press("return")
        .make_move()
        .leave();
    home.edit(SEA, &level("sea", "A new title", 90_000));
    home.sees("A new title: ");

    home.edit(SEA, &level("sea", "Sea", 80_000));
    home.sees("Sea has changed")
        .click("Continue")
        .sees("The level has changed")
        .click("Start afresh");
    home.sees("replaces the saved game").relaunch();
    home.edit(SEA, &old);
    home.click("Continue").sees("MOVES 29").leave();

    home.edit(SEA, &level("sea", "Sea", 80_000));
    home.click("Continue").click("Start afresh").make_move().make_move().relaunch();
    home.click("Continue").sees("MOVES 28");
}

#[test]
fn a_game_of_format_2_is_not_opened_on_another_layout() {
    let shell = Shell::new();
    crate::saves::copy_fixture(&shell, "save-v2");
    shell.write("pets.lua", include_str!("../fixtures/pets.lua").replace("'#..m..'", "'...m..'"));
    let problem = "print(require('saves.game').summary('levels').problem)";
    assert_eq!(shell.lua(problem, "--mod pets.lua").ok(), "the level has changed\n");
}

#[test]
fn a_game_opens_once_the_skin_that_kept_objects_in_it_is_off() {
    let shell = Shell::new();
    let skin = "local Play, Tile = require 'playstate', require 'tile'
      local Spark, Gleaming = Class {}, Class { __includes = Tile }
      Play.Trail, Halo = Class {}, Class {}
      local init = Play.init
      function Play:init(...)
        init(self, ...)
        self.spark, self.board.trails = Spark(), { Play.Trail(), [Halo()] = true }
        setmetatable(self.board.tiles[8][8], Gleaming)
      end";
    shell.write("skin/mod.lua", skin).write("skin/mod.toml", "changes = 'looks'");
    shell.lua("require('tools.player') { mode = 'zen', seed = 3 }:makeMove()", "--mod skin").ok();
    let open = "local p = require('tools.player')() p:press('return') p:makeMove() print(p:play().movesMade, p:play().spark)";
    assert_eq!(shell.lua(open, "").ok(), "2\tnil\n");
}

const TOLL: &str = "storage.set('coins', storage.get('coins') or 10)
  function COINS() return storage.get('coins') .. ' ' .. (storage.getShared('swaps') or 0) end
  events.on('swap', function()
    storage.set('coins', storage.get('coins') - 1)
    storage.setShared('swaps', (storage.getShared('swaps') or 0) + 1)
  end)
  registry.menuItems:register('buy', { title = 'Buy', order = 0, menu = 'pause',
    activate = function(game) storage.set('coins', storage.get('coins') - 5) game:showTitle() end })\n";

#[test]
fn stored_coins_are_rewound_with_the_game() {
    let mut rig = Rig::with_mod(TOLL);
    rig.play_move();
    rig.play_move();
    for _ in 0..2 {
        rig.press("f6");
        rig.wait(0.1);
        rig.finish_move();
    }
    assert_eq!(rig.get("COINS()"), "8 2");
    rig.press("f7");
    assert_eq!(rig.get("COINS()"), "9 1");

    rig.begin_move();
    rig.save_mod(&format!("{TOLL} storage.set('gems', storage.get('gems') or 3)"));
    rig.wait(0.1);
    rig.finish_move();
    assert_eq!(rig.get("COINS()"), "8 2");
    rig.press("f7");
    rig.quit_and_continue();
    assert_eq!(rig.get("COINS()"), "9 1");
}

#[test]
fn an_edit_costs_no_stored_coins_and_a_purchase_under_it_counts() {
    let mut rig = Rig::with_mod(TOLL);
    rig.play_move();
    let careless = format!(
        "{TOLL} Timer.every(0.1, function() storage.set('coins', 0) storage.setShared('swaps', 0) end)"
    );
    for is_quit in [false, true] {
        rig.save_mod(&careless);
        rig.wait(0.3);
        rig.press("left");
        assert_eq!(rig.get("COINS()"), "0 0");
        if is_quit {
            rig.quit_and_continue();
        }
        rig.write(crate::rig::MOD, rig.read(crate::rig::MOD).replace("Timer.every", "print"));
        rig.reload();
        assert_eq!(rig.get("COINS()"), "9 1");
    }
    rig.press("escape");
    rig.press("return");
    rig.quit_and_continue();
    assert_eq!(rig.get("COINS()"), "4 1");
}

#[test]
fn of_two_windows_games_in_one_mode_both_are_kept() {
    let mut rig = Rig::zen();
    let mut other = rig.twin(Some("zen"));
    rig.play_move();
    rig.play_move();
    rig.quit_and_continue();
    let board = rig.board();
    wait_until(|| {
        other.frame(0.0);
        other
            .devices
            .storage
            .borrow()
            .get(moonmatch::storage::Scope::ModSet, "highScores")
            .is_some()
    });
    other.game.as_ref().unwrap().hook::<()>("makeAnyMove", ()).unwrap();
    tap(Button::Key("x".into()), &mut other, &mut Default::default());
    other.close();

    rig.kill_and_continue();
    assert_eq!(rig.get("play.movesMade"), "1");
    rig.run("game:showTitle() game:offer('zen')");
    assert_has(&rig.screen(), "Other game");
    for key in ["right", "right", "return", "left", "left", "return"] {
        rig.press(key);
    }
    assert_eq!(rig.board(), board);
    rig.play_move();
    rig.run("play:finish('lost')");
    rig.wait(0.2);
    rig.quit_and_continue();
    assert_eq!(rig.get("play.movesMade"), "1");
}

#[test]
fn run_has_a_scratch_save_unless_it_is_given_a_data_folder() {
    let shell = Shell::new();
    shell.write("t.lua", "print(storage.get('n')) storage.set('n', 1) storage.setShared('n', 1)");
    for _ in 0..2 {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_moonmatch"));
        command.current_dir(shell.path("")).args(["run", "t.lua"]);
        command.env("HOME", shell.path("")).env("XDG_DATA_HOME", shell.path("home"));
        assert_eq!(finish(&mut command).ok(), "nil\n");
    }
    assert_eq!(fs::read_dir(shell.path("")).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_save_that_is_a_link_is_written_through_whatever_it_leads_to() {
    for content in [None, Some("{ damaged"), Some(r#"{ "version": 2, "data": {} }"#)] {
        let shell = Shell::new();
        shell.write("synced/x", "").write("data/saves/x", "");
        content.map(|content| shell.write("synced/mine.json", content));
        std::os::unix::fs::symlink("../../synced/mine.json", shell.path("data/saves/default.json"))
            .unwrap();
        shell.lua("storage.set('coins', 7)", "").ok();
        assert!(shell.path("data/saves/default.json").is_symlink());
        assert_has(&shell.read("synced/mine.json"), "coins");
    }
}

#[test]
fn what_a_killed_process_was_writing_is_cleared_and_a_living_ones_is_not() {
    let shell = Shell::new();
    let leftovers =
        ["saves/.moonmatch-writing-a/lock", "mods/.moonmatch-writing-b/lock", "saves/.tmpAb12Cd"];
    let leftovers = leftovers.map(|name| format!("data/{name}"));
    leftovers.iter().for_each(|name| _ = shell.write(name, ""));
    let living = moonmatch::storage::Staging::within(&shell.path("data/mods")).unwrap();
    shell.lua("", "").ok();
    assert!(leftovers.iter().all(|name| !shell.path(name).exists()));
    fs::write(living.path("new"), "").unwrap();
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_no_half_of_a_mod_or_a_zip() {
    let shell = Shell::new();
    let cramped = |line: &str| {
        let mut command = std::process::Command::new("sh");
        command
            .current_dir(shell.path(""))
            .args(["-c", &format!("trap '' XFSZ; ulimit -f 4; \"$0\" {line}")]);
        finish(command.arg(env!("CARGO_BIN_EXE_moonmatch"))).fails_with("can't write");
    };
    cramped("new m");
    assert_eq!(fs::read_dir(shell.path("")).unwrap().count(), 0);

    shell.write("m/mod.lua", "").write("m/tone.mp3", include_bytes!("../fixtures/tone.mp3"));
    shell.write("m/README", include_str!("../../docs/levels.md"));
    shell.run("pack m --mode zen --moves 1").ok();
    let zip = fs::read(shell.path("m.zip")).unwrap();
    cramped("pack m --mode zen --moves 1 --data-dir data");
    assert_eq!(fs::read(shell.path("m.zip")).unwrap(), zip);
}

#[test]
fn images_have_a_total_limit() {
    let (shell, mut png) = (Shell::new(), std::io::Cursor::new(Vec::new()));
    image::GrayImage::new(4096, 4096).write_to(&mut png, image::ImageFormat::Png).unwrap();
    (1..=12).for_each(|number| _ = shell.write(&format!("m/{number}.png"), png.get_ref()));
    shell.write("m/mod.lua", "for n = 1, 12 do print(n) graphics.newImage(n .. '.png') end");
    let ran = shell.lua("", "--mod m");
    assert_eq!(ran.out.lines().last(), Some("8"));
    ran.fails_with(
        "m/8.png: with this file, the images and sounds in use are over the limit of 512 MB",
    );
}
