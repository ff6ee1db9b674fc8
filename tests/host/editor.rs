//! The level editor with its host: files, drafts and the bot.

use std::fs;

use moonmatch::api::input::{Button, Event};
use moonmatch::mods::levels::{self, Save, read};
use serde_json::Value;

use crate::home::Home;
use crate::rig::Rig;
use crate::shell::{assert_has, wait_at_most, wait_until};

pub const FILE: &str = "mods/pack/levels/01-pond.level.lua";
pub const POND: &str = "-- My pond.
local registry = require 'registry'

registry.levels:register('pond', {
  title = 'Pond',
  moves = 12, -- tight
  colors = 5,
  goals = { { type = 'ice' } },
  layout = {
    '......',
    '..ii..',
    '......',
    '......',
    'i.....',
  },
})
";

/// It has the lowest priority, so it waits for any other test that keeps every core busy.
#[track_caller]
fn wait_for_the_bot(is_done: impl FnMut() -> bool) {
    wait_at_most(600, is_done);
}

pub fn in_the_list(more: &[(&str, &str)], on: &str) -> Home {
    let settings = format!(r#"{{ "version": 2, "data": {{ "__mods": [{on}] }} }}"#);
    let own = [("settings.json", &*settings), ("mods/pack/mod.lua", "-- Mine."), (FILE, POND)];
    let mut home = Home::with(&[&own, more].concat());
    home.click("Mods").click("Level editor");
    home
}

pub fn at_the_pond() -> Home {
    let mut home = in_the_list(&[], r#""pack""#);
    home.click("Pond");
    home
}

impl Home {
    pub fn file(&self, name: &str) -> String {
        self.shell.read(&format!("data/{name}"))
    }

    pub fn levels_of(&self, name: &str) -> Vec<String> {
        let files = fs::read_dir(self.shell.path(&format!("data/mods/{name}/levels"))).unwrap();
        let mut names: Vec<_> =
            files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn answer(&mut self, text: &str) -> &mut Self {
        self.session.input(Event::Text(text.to_owned()));
        self.press("x").press("return")
    }

    /// Without waiting for the bot.
    pub fn save(&mut self) -> &mut Self {
        self.click("Save");
        if self.screen().contains("Save now?") { self.press("return") } else { self }
    }

    /// With the keys, on the cell under the cursor.
    pub fn paint(&mut self) -> &mut Self {
        self.press("return")
    }
}

#[test]
fn every_shipped_level_goes_through_the_editor_and_out_as_the_same_level() {
    let mut rig = Rig::start(None, "");
    let shipped = crate::level_files::shipped();
    assert_eq!(shipped.len(), 60);
    for source in shipped {
        let original = read(source.as_bytes()).unwrap();
        rig.run(&format!(
            "require('editor.screens.starting').startCopy(game, require('registry').levels:get('{}'), {{ mod = 'my mod' }})
            local up = require('engine.sides').named.up
            game.screen:resize(up, 1)
            game.screen:resize(up, -1)
            game.screen:save(game)",
            original.name
        ));
        rig.press("x");
        let path = rig.get("require('editor.screens.following').fileOf(game.screen.draft).path");
        assert_eq!(read(&fs::read(&path).unwrap()).unwrap().level, original.level, "{path}");
        rig.assert_quiet();
    }
    assert_eq!(rig.get("require('registry').levels.list[120].title"), "Earthrise");
}

#[test]
fn a_pack_of_three_is_made_by_mouse_and_plays_elsewhere() {
    let mut home = Home::with(&[]);
    home.click("Mods").click("Level editor").click("New level");
    home.session.input(Event::Move([400.0, 560.0].into()));
    home.session.input(Event::Press(Button::Mouse(1)));
    home.session.input(Event::Move([810.0, 560.0].into()));
    home.session.input(Event::Release(Button::Mouse(1)));
    home.save().click("A new pack").click("OK").sees("Saved as");
    for title in ["Hourglass", "Hourglass"] {
        home.click("Back").click("Copy a level").click(title).click("Flip ↕").save();
        home.click("My Levels").sees("Saved as");
    }
    assert_eq!(
        home.levels_of("my-levels")[1..],
        ["02-hourglass.level.lua", "03-hourglass.level.lua"]
    );
    let first = format!("mods/my-levels/levels/{}", home.levels_of("my-levels")[0]);
    assert_has(&home.file(&first), "'iiiiiiii',\n  },");
    home.click("Back").click("Share").click("My Levels");
    wait_until(|| home.screen().contains("my-levels.zip"));
    home.relaunch();
    let name = home.running().concat();
    assert!(name.starts_with("my-levels-"), "{name}");

    let mut friend = Home::with(&[]);
    let zip = fs::read(home.shell.path("data/mods/_packed/my-levels.zip")).unwrap();
    friend.shell.write("my-levels.zip", zip);
    friend.drop_file("my-levels.zip").sees("Your stars and saved games stay").click("Install");
    let out = friend.shell.run(&format!("check --mod {name} --level 63")).ok();
    assert_has(&out, "games");
    assert_has(
        &friend.shell.run(&format!("sim --mod {name} --level 61-63 --games 1")).ok(),
        "63 Hourglass",
    );
}

#[test]
fn whatever_is_typed_stays_text_in_the_file_and_in_its_name() {
    let mut home = in_the_list(&[], r#""pack""#);
    for (title, name) in [
        ("'}) error(\"x\") --]] \\", "02-error-x"),
        ("../../NUL: 50%s $(id)", "03-nul-50-s-id"),
        ("Луна 月 ☾", "04-луна-月"),
        ("?", "05-level"),
    ] {
        home.click("New level").press("t").answer(title).save().click("Pack").sees("Saved as");
        let text = home.file(&format!("mods/pack/levels/{name}.level.lua"));
        assert_eq!(read(text.as_bytes()).unwrap().level["title"], title);
        home.click("Back").sees(title);
    }
    home.click("New level").save().click("A new pack").answer("../\"Con\"").sees("Saved as");
    assert_has(&home.file("mods/con-levels/mod.toml"), "title = '../\"Con\"'");
}

#[test]
fn saving_changes_only_what_was_changed() {
    let mut home = at_the_pond();
    home.paint().save().sees("Saved as");
    assert_eq!(home.file(FILE), POND.replacen("......", "i.....", 1));
    home.click("Undo").save();
    assert_eq!(home.file(FILE), POND);
    home.session.close();
    assert!(!home.file("settings.json").contains("__draft"));
}

#[test]
fn a_change_on_disk_shows_and_costs_no_work() {
    let mut home = at_the_pond();
    home.paint().edit(FILE, &POND.replace("12", "31"));
    home.sees("The file has changed").sees(" 31 ").save();
    assert_eq!(home.file(FILE), POND.replacen("......", "i.....", 1).replace("12", "31"));

    home.press("right").paint().edit(FILE, &POND.replace("..ii..", "iiiiii"));
    home.sees("where you had too").sees("Saved").click("Back").sees("Draft");
}

#[test]
fn a_file_that_holds_more_than_a_level_is_never_rewritten() {
    let (mut home, more) = (at_the_pond(), format!("{POND}print 'more'"));
    home.paint().edit(FILE, &more);
    home.save().sees("Save a copy?").click("Pack").sees("Saved as");
    assert_has(&home.file("mods/pack/levels/02-pond.level.lua"), "register('pond-");
    home.click("Back").press("left").press("return").sees("never rewrites it");
    home.click("Edit a copy").sees("This is a copy");
    assert_eq!(home.file(FILE), more);
}

#[test]
fn a_file_that_is_newer_than_the_game_or_read_only_is_left_alone() {
    let (mut home, broken) = (at_the_pond(), POND.replace("12,", "12 +"));
    home.paint().edit(FILE, &broken);
    home.save().sees("has changed on disk");
    assert_eq!(home.file(FILE), broken);

    home.edit(FILE, POND);
    let path = home.shell.path(&format!("data/{FILE}"));
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    home.save().sees("it is read-only");
    assert_eq!(home.file(FILE), POND);
}

#[cfg(unix)]
#[test]
fn no_link_leads_a_write_out_of_the_mod() {
    let mut home = in_the_list(&[("mods/other/mod.lua", "-- Other.")], r#""other""#);
    let outside = home.shell.write("outside/keep", "").path("outside");
    std::os::unix::fs::symlink(&outside, home.shell.path("data/mods/other/levels")).unwrap();
    home.click("New level").save().click("Other").sees("a link leads out of the mod");
    assert_eq!(fs::read_dir(outside).unwrap().count(), 1);
}

#[test]
fn a_level_needs_the_mod_of_its_pieces_and_a_save_that_would_break_the_game_is_taken_back() {
    let manifest = "# Mine\r\ntitle = \"Pack\"\r\n";
    let mut home = in_the_list(&[("mods/pack/mod.toml", manifest)], r#""pack", "gloom""#);
    home.click("Pond");
    while !home.screen().contains("Left alone") {
        home.press("b");
    }
    home.paint().shell.write("data/mods/pack/mod.lua", "error 'half typed'");
    home.save().sees("Not saved").sees("half typed");
    assert_eq!((home.file(FILE), home.file("mods/pack/mod.toml")), (POND.into(), manifest.into()));

    home.shell.write("data/mods/pack/mod.lua", "-- Mine.");
    home.save().sees("Saved as");
    assert_eq!(home.file("mods/pack/mod.toml"), format!("{manifest}needs = [\"gloom\"]\r\n"));
    assert_eq!(home.running(), ["gloom", "pack"]);
}

#[test]
fn a_draft_survives_a_reload_an_error_f5_and_a_kill() {
    let mut rig = Rig::start(None, "");
    rig.run("require('editor.screens.starting').startBlank(game, {})");
    for key in ["return", "right", "return"] {
        rig.press(key);
    }
    let row = |rig: &Rig| rig.get("game.screen.draft.level.layout[1]");
    rig.save_mod("rules.pointsPerTile = 7");
    rig.assert_quiet();
    assert_eq!((&*row(&rig), &*rig.get("#game.screen.draft.past")), ("ii......", "2"));

    rig.wait(1.1);
    rig.press("right");
    rig.press("return");
    rig.run("game.screen.update = function() error 'slip' end");
    rig.frame();
    rig.halt();
    rig.press("escape");
    rig.frame();
    assert_eq!(row(&rig), "iii.....");

    rig.press("p");
    rig.play_move();
    let board = rig.board();
    rig.save_mod("rules.pointsPerTile = 8");
    rig.assert_quiet();
    assert_eq!(rig.board(), board);
    rig.press("f7");
    let first = rig.board();
    rig.press("f5");
    assert_eq!((rig.board(), rig.get("play.stage.layout[1]")), (first, "iii.....".into()));
    rig.press("p");
    rig.press("f5");
    assert_eq!(row(&rig), "iii.....");

    rig.kill();
    rig.relaunch();
    rig.run("game:show('myLevels')");
    rig.press("return");
    assert_eq!(row(&rig), "iii.....");
}

#[test]
fn the_bot_gives_what_tune_gives_and_goes_on_tuning_after_a_save() {
    let mut home = at_the_pond();
    home.click("Hard");
    wait_for_the_bot(|| home.screen().contains("after 500 games"));
    let line = "tune --mod pack --level pond --target 0.35 --json";
    let tuned = &serde_json::from_str::<Value>(&home.shell.run(line).ok()).unwrap()[0];
    home.sees(&format!("wins {:.0}%", tuned["win_rate"].as_f64().unwrap() * 100.0));
    home.save();
    let saved = read(home.file(FILE).as_bytes()).unwrap().level;
    assert_eq!((&saved["moves"], &saved["stars"]), (&tuned["moves"], &tuned["stars"]));

    (0..30).for_each(|_| drop(home.session.frame(0.1)));
    home.sees("after 500 games").sees("Saved");

    home.paint().click("Save").sees("still setting the moves");
    wait_for_the_bot(|| home.screen().contains("The bot is ready"));
    home.click("Save");
    assert!(
        read(home.file(FILE).as_bytes()).unwrap().level["moves"].as_u64() > tuned["moves"].as_u64()
    );
}

#[test]
fn a_change_cancels_the_games_and_a_hopeless_level_is_not_saved_unasked() {
    let mut home = at_the_pond();
    // Its 500 games would take minutes.
    home.edit(FILE, &POND.replace("'ice'", "'score', count = 1e9"));
    home.session.input(Event::Move([600.0, 300.0].into()));
    wait_for_the_bot(|| home.screen().contains("Even in 100 moves the bot wins 0%"));
    home.click("Saved").sees("Save now?").click("Cancel");
    let is_busy = |home: &Home| home.session.forecaster.is_busy();
    assert!(is_busy(&home));
    home.session.input(Event::Press(Button::Key("return".to_owned())));
    home.session.frame(0.0);
    assert!(home.session.frame(0.0).texts().any(|text| text == "The bot is playing"));
    wait_until(|| !is_busy(&home));
}

#[test]
fn a_level_is_removed_from_its_pack_and_its_file_is_kept() {
    let mut home = at_the_pond();
    home.click("Back").click("×").click("Remove").sees("Removed.");
    assert_eq!(home.levels_of("pack"), [".removed-1-01-pond.level.lua"]);
    assert_eq!(home.file("mods/pack/levels/.removed-1-01-pond.level.lua"), POND);
    assert!(!home.screen().contains("Pond"));

    home.edit(FILE, POND);
    home.edit("mods/pack/levels/02-z.level.lua", "require('registry').levels:get('pond')");
    home.click("×").click("Remove").sees("Not removed");
    assert_eq!((home.file(FILE), home.levels_of("pack").len()), (POND.into(), 3));
}

#[test]
fn f5_leaves_a_level_or_a_playtest_that_has_gone() {
    let mut home = at_the_pond();
    home.edit(FILE, &POND.replace("'pond'", "'lake'"));
    home.press("f5").sees("New level");

    home.edit("mods/pack/mod.lua", "require('registry').floors:register('goo', {})");
    home.click("Pond").press("b").press("b").paint().press("p").sees("P or Escape");
    home.edit("mods/pack/mod.lua", "-- No goo.");
    home.press("f5").sees("there is no floor named 'goo'");
    assert_eq!((&home.session.messages.halt, &home.session.messages.banner), (&None, &None));
}

#[test]
fn check_calls_the_hooks_for_the_editor_and_warns_of_a_level_that_nothing_loads() {
    let shell = crate::shell::Shell::new();
    shell.write("m/levels/01-pond.level.lua", POND).write("m/levels/02-lake.lua", POND);
    for (code, cause) in [
        ("features:register('f', { choices = function() return 3 end })", "must return a list"),
        ("goals:get('ice').choices = function() error 'slip' end", "slip"),
        ("goals:get('ice').cellsLeft = function() return { { 1, 2 } } end", "no `x` and `y`"),
    ] {
        shell.write("m/mod.lua", format!("require('registry').{code}"));
        let err = shell.run("check --mod m --level pond --moves 1").fails_with(cause);
        assert_has(&err, "02-lake.lua: nothing runs this file");
    }
}

#[test]
fn the_heat_is_on_the_cells_that_lost_games_leave() {
    // No gem can reach the ice in the corner.
    let mut rig = Rig::start(None, "registry.levels:register('shut', { title = 'Shut', moves = 30, colors = 4,
        goals = { { type = 'ice' } }, legend = { z = { floor = 'ice', empty = true, walls = 'top' } },
        layout = { '.....', '..i..', '.....', '.....', '....z' } })");
    rig.run("require('editor.screens.starting').startCopy(game, require('registry').levels:get('shut'), {})");
    wait_for_the_bot(|| {
        rig.wait(0.1);
        rig.get("#require('editor.model.forecast').now().games >= 5") == "true"
    });
    let heat = |at: &str| rig.get(&format!("require('editor.model.forecast').heatAt({at})"));
    assert_eq!(
        [heat("30, 5, 5"), heat("100, 5, 5"), heat("30, 3, 2"), heat("30, 1, 1")],
        ["1", "1", "0", "0"]
    );
    assert_ne!(heat("1, 3, 2"), "0");
}

#[test]
fn a_bot_that_fails_says_why_and_the_editor_goes_on() {
    let mut rig = Rig::start(None, "events.on('moved', function() error 'sour' end)");
    rig.run("require('editor.screens.starting').startBlank(game, {})");
    wait_for_the_bot(|| rig.screen().contains("sour"));
    rig.assert_quiet();
}

#[test]
fn share_checks_a_pack_first() {
    let mut home = in_the_list(&[("mods/pack/mod_test.lua", "error('unsound')")], "\"pack\"");
    home.click("Share").click("Pack");
    wait_until(|| home.screen().contains("Not packed"));
    home.sees("mod_test.lua:1: unsound");
    assert!(!home.shell.path("data/mods/_packed/pack.zip").exists());
}

#[test]
fn packs_of_one_title_are_offered_by_their_names() {
    let files = [
        ("mods/pack/mod.toml", "name = 'mine'\ntitle = 'My Levels'"),
        ("mods/other/mod.toml", "name = 'theirs'\ntitle = 'My Levels'"),
        ("mods/other/mod.lua", ""),
    ];
    let mut home = in_the_list(&files, r#""pack", "other""#);
    home.click("Share").sees("mine");
    home.click("theirs");
    wait_until(|| home.screen().contains("other.zip"));
}

#[test]
fn two_windows_that_edit_one_level_both_keep_their_work() {
    let mut home = at_the_pond();
    home.paint();
    wait_until(|| {
        fs::read_to_string(home.shell.path("data/settings.json"))
            .is_ok_and(|it| it.contains("__draft"))
    });
    let mut other = home.twin();
    std::mem::swap(&mut home.session, &mut other);
    home.click("Mods").click("Level editor").click("Pond").press("t").answer("Second");
    home.session.close();
    home.session = other;
    home.press("t").answer("First").relaunch();
    home.click("Mods").click("Level editor").sees("First").sees("Second");
}

#[test]
fn a_hand_edit_that_lands_during_a_save_is_not_taken_back_with_it() {
    let home = at_the_pond();
    let (sources, mut level) = (&home.session.sources, read(POND.as_bytes()).unwrap().level);
    level.insert("moves".to_owned(), 3.into());
    let path = sources.mods()[0].level_scripts()[0].path.clone();
    let save = Save { level, home: levels::Home::File(path), needs: Vec::new() };
    let write = || save.write(&home.session.devices.mods.borrow(), sources, &Default::default());
    let saved = write().unwrap();
    home.shell.write(&format!("data/{FILE}"), "-- by hand");
    saved.take_back();
    assert!(write().is_err());
    assert_eq!(home.file(FILE), "-- by hand");
}

fn editing_level_ten(code: &str) -> Rig {
    let rig = Rig::start(None, code);
    rig.run("require('editor.screens.starting').startCopy(game, require('registry').levels.list[10], {})");
    rig
}

#[test]
fn on_request_the_other_bots_play_too() {
    let mut rig = editing_level_ten("");
    assert!(!rig.screen().contains("Expert"));
    rig.press("k");
    wait_for_the_bot(|| rig.screen().matches("% of ").count() == 3);
    rig.press("k");
    assert!(!rig.screen().contains("Expert"));
    rig.assert_quiet();
}

#[test]
fn under_a_rule_that_heeds_the_moves_left_the_level_is_played_to_its_own_limit() {
    let mut rig = editing_level_ten(
        "events.on('moveEnd', function(play)
          if play.movesMade == play.stage.moves then play:finish('won') end
        end)",
    );
    wait_for_the_bot(|| rig.screen().contains("The bot wins 100% in 12 moves"));
    rig.assert_quiet();
}
