//! The Code tab, and the error screen that leads to it.

use std::fs;

use egui::{Event, ImeEvent, Key, Modifiers};
use moonmatch::api::input::{self, Button};

use crate::rig::{MOD, Rig};
use crate::shell::assert_has;

/// A game whose mod is just these bytes, with the cursor at the end of them.
fn editing(bytes: impl AsRef<[u8]>) -> Rig {
    let mut rig = Rig::zen();
    rig.save(MOD, bytes);
    rig.tab(Key::Num1).ctrl(Key::End);
    rig
}

fn bytes_of(rig: &Rig) -> Vec<u8> {
    fs::read(rig.path(MOD)).unwrap()
}

#[test]
fn a_save_reloads_and_keeps_the_mark_and_each_line_end() {
    let (start, typed) = ("local rules = require 'rules'", "rules.pointsPerTile = 7 -- 月");
    for (before, after) in [
        (format!("{start}\n"), format!("{start}\n{typed}\n")),
        (format!("\u{feff}{start}\r\n"), format!("\u{feff}{start}\r\n{typed}\r\n")),
        (format!("{start}\r"), format!("{start}\r{typed}\r")),
        (format!("{start}\r\n\n-- b\r\n\n"), format!("{start}\r\n\n-- b\r\n\n{typed}\r\n")),
    ] {
        let mut rig = editing(before);
        rig.type_in(typed).key(Modifiers::NONE, Key::Enter).sees("(not saved)").ctrl(Key::S);
        assert_eq!(rig.read(MOD), after);
        rig.catch_up();
        assert_eq!(rig.get("require('rules').pointsPerTile"), "7");
    }
}

#[test]
fn a_file_that_is_not_utf8_or_is_huge_is_only_read() {
    for (bytes, cause) in
        [(b"-- caf\xe9\n".to_vec(), "not UTF-8"), (b"-- x\n".repeat(60_000), "256 KB")]
    {
        let mut rig = editing(&bytes);
        rig.sees(cause).type_in("x").ctrl(Key::S);
        assert_eq!(bytes_of(&rig), bytes);
    }
}

#[test]
fn undo_the_clipboard_an_input_method_and_find_work() {
    let mut rig = editing("  local one = 1\n  -- One");
    rig.type_in(" junk").send(Vec::new()).ctrl(Key::Z).key(Modifiers::NONE, Key::Enter);
    rig.send(vec![Event::Paste("-- ".into()), Event::Ime(ImeEvent::Commit("月".into()))]);
    rig.key(Modifiers::NONE, Key::Tab).ctrl(Key::S);
    assert_eq!(rig.read(MOD), "  local one = 1\n  -- One\n  -- 月  ");
    rig.type_in("!").click("Revert").ctrl(Key::Z).type_in("?").sees("月  !?").click("Revert");
    rig.ctrl(Key::Home)
        .ctrl(Key::F)
        .type_in("one")
        .sees("2 found")
        .key(Modifiers::NONE, Key::Enter)
        .escape();
    rig.send(vec![Event::Copy]);
    assert_eq!(rig.bench.copied, "One");
}

#[test]
fn neither_editor_overwrites_the_other() {
    let mut rig = editing("-- a\n\n\n-- b\n");
    rig.type_in("-- mine\n");
    // The watcher has not seen this one yet.
    rig.write(MOD, "-- theirs\n\n\n-- b\n");
    rig.ctrl(Key::S);
    assert_eq!(rig.read(MOD), "-- theirs\n\n\n-- b\n-- mine\n");
    assert_has(&rig.ctrl(Key::Z).ctrl(Key::Z).ctrl(Key::S).read(MOD), "theirs");
    rig.catch_up();

    for (choice, kept) in [("Keep mine", "-- here"), ("Keep the file's", "-- there")] {
        rig.save(MOD, "-- a");
        rig.tab(Key::Num1).ctrl(Key::A).type_in("-- here");
        for outside in ["-- on the way", "-- there"] {
            rig.save(MOD, outside);
            rig.sees(outside);
        }
        rig.sees("-- here\n=======\n-- there").ctrl(Key::S).sees("first choose");
        assert_eq!(rig.read(MOD), "-- there");
        rig.click(choice).ctrl(Key::S);
        assert_eq!(rig.read(MOD).trim(), kept);
    }
}

#[test]
fn unsaved_text_survives_a_crash_a_quit_and_the_loss_of_its_file() {
    let mut rig = editing("-- a\n\n\n");
    rig.type_in("-- before the crash\n");
    let has_draft =
        |rig: &Rig| fs::read_dir(rig.path("data/unsaved")).is_ok_and(|it| it.count() == 1);
    crate::shell::wait_until(|| has_draft(rig.send(Vec::new())));
    rig.kill();
    rig.write(MOD, "-- edited meanwhile\n\n\n");
    rig.relaunch();
    rig.tab(Key::Num1)
        .sees("meanwhile\n\n\n-- before the crash")
        .ctrl(Key::End)
        .type_in("-- before the quit");
    rig.bench.workbench.close(&mut rig.session);
    rig.relaunch();
    rig.tab(Key::Num1).sees("before the quit");
    fs::remove_file(rig.path(MOD)).unwrap();
    rig.reload();
    rig.sees("before the quit").ctrl(Key::S);
    assert_eq!(rig.read(MOD), "-- edited meanwhile\n\n\n-- before the crash\n-- before the quit");
    assert!(!has_draft(&rig));
}

#[test]
fn while_someone_types_the_game_gets_no_keys_and_no_time() {
    let clock = "local update = PlayState.update
        function PlayState:update(dt) self.age = (self.age or 0) + dt update(self, dt) end";
    let mut rig = Rig::start(Some("timed"), clock);
    rig.wait(2.0);
    rig.tab(Key::Num1).frame();
    let state = |rig: &Rig| rig.state() + &rig.get("play.age");
    let before = state(&rig);
    rig.bench.workbench.route(input::Event::Press(Button::Key("right".into())), &mut rig.session);
    rig.wait(1.0);
    assert_eq!(state(&rig), before);
    rig.escape().press("right");
    rig.wait(1.0);
    assert_eq!(rig.get("play.boardHighlightX .. ' ' .. tostring(play.timer < 59.5)"), "1 true");
}

#[test]
fn the_error_screen_shows_locals_and_a_click_goes_to_the_line() {
    let mut rig = Rig::with_mod(
        "function PlayState:pointsFor(tile)
          local bonus = { size = 3 } for n = 7, 8 do local inner = function() return n end
          return bonus.sise * 2
          end
        end",
    );
    rig.begin_move();
    rig.finish_move();
    rig.sees("bonus = { size = 3 }")
        .sees("n = 7     inner = function at")
        .sees("tile = ")
        .sees(" gem at ")
        .sees("multiplier = 1");
    rig.click("mod.lua:4: in function");
    assert!(rig.bench.workbench.is_open() && rig.session.messages.halt.is_some());
    rig.type_in(" -- here").ctrl(Key::S);
    assert_has(&rig.read(MOD), "bonus.sise * 2 -- here\n");
}

#[test]
fn it_works_while_the_scripts_are_broken() {
    let mut rig = Rig::with_mod("rules.colors = = 4");
    rig.sees("can't start").press("f1");
    rig.sees("rules.colors = = 4");
    (0..3).for_each(|_| _ = rig.key(Modifiers::NONE, Key::Backspace));
    rig.type_in("5").ctrl(Key::S).catch_up();
    assert_eq!(rig.get("require('rules').colors"), "5");
}

#[test]
fn of_two_changed_lines_the_error_names_the_right_one() {
    for (code, line) in [
        ("rules.pointsPerTile = 51\nrules.rows = 8\nrules.colors = 99", 4),
        ("rules.pointsPerTile = 51\nrules.rows = 99\nrules.colors = 5", 3),
        ("rules.pointsPerTile = 'x'\nrules.rows = 7\nrules.colors = 6", 2),
        (
            "-- new\nrules.pointsPerTile = 50\nrules.rows = 8\nrules.colors = 6\nrules.swapTime = 1\nrules.columns = 1",
            7,
        ),
    ] {
        let mut rig = Rig::with_mod("rules.pointsPerTile = 50\nrules.rows = 8\nrules.colors = 6");
        rig.save_mod(code);
        assert_eq!(rig.banner().line, Some(line), "{}", rig.banner());
    }
}

#[test]
fn a_shipped_mod_is_never_written_and_its_copy_takes_its_place() {
    let mut rig = Rig::zen();
    let (path, folder) = ("scripts/mods/squares/mod.lua", rig.path("data/mods/my-squares"));
    let (shipped, points) = (rig.read(path), rig.play_move());
    rig.tab(Key::Num1)
        .click("my mod / mod.lua")
        .type_in("squares/mod.lua")
        .key(Modifiers::NONE, Key::Enter);
    rig.sees("only read")
        .type_in("junk")
        .ctrl(Key::S)
        .click("Edit a copy")
        .sees("my-squares / mod.lua");
    rig.ctrl(Key::End).type_in("-- mine").ctrl(Key::S);
    assert_eq!((rig.read(path), rig.score()), (shipped.clone(), points));
    assert_eq!(fs::read_to_string(folder.join("mod.lua")).unwrap(), shipped + "-- mine");
    assert_has(&rig.get("__mods.running()[2].name"), "my-squares-");
}

#[test]
fn new_mod_goes_to_a_changed_zen_board_and_its_first_number() {
    let mut rig = Rig::start(None, "");
    rig.tab(Key::Num1).click("New mod").sees("my-mod / mod.lua");
    let colors = |rig: &Rig| {
        rig.board().chars().filter(|it| *it != '/').collect::<std::collections::BTreeSet<_>>().len()
    };
    assert_eq!((rig.get("play.mode.name"), colors(&rig)), ("zen".to_owned(), 4));
    rig.key(Modifiers::NONE, Key::Backspace).type_in("7").ctrl(Key::S).session.read_files();
    assert_eq!(colors(&rig), 7);
}

#[test]
fn text_whose_file_has_gone_stays_in_reach_when_change_this_makes_a_mod() {
    let mut rig = Rig::with_mod("");
    let beside = |name: &str| MOD.replace("mod.lua", name);
    rig.write(&beside("mod.toml"), "changes = 'looks'");
    rig.save(&beside("notes.lua"), "-- saved\n");
    let open = |rig: &mut Rig, from: &str, name: &str| {
        rig.click(from).type_in(name).key(Modifiers::NONE, Key::Enter);
    };
    open(rig.tab(Key::Num1), "my mod / mod.lua", "notes.lua");
    rig.click("-- saved").ctrl(Key::End).type_in("-- typed");
    fs::remove_file(rig.path(&beside("notes.lua"))).unwrap();
    rig.reload();
    open(&mut rig, "my mod / notes.lua", "game / tile.lua");
    open(rig.click("Change this"), " / mod.lua", "notes.lua");
    rig.sees("-- typed");
}
