//! A pack in the editor: its order, title, author and sky, and how the map shows it.

use std::fs;

use moonmatch::api::input::{Button, Event};

use crate::editor::{FILE, POND, at_the_pond, in_the_list};
use crate::home::Home;
use crate::shell::{assert_has, wait_until};

const MANIFEST: &str = "mods/pack/mod.toml";

fn level(title: &str) -> String {
    POND.replace("'pond'", &format!("'{}'", title.to_lowercase())).replace("Pond", title)
}

/// Pond, Lake and Sea. The files of the last two differ only in their numbers.
fn with_three_levels(more: &[(&str, &str)]) -> Home {
    let (lake, sea) = (level("Lake"), level("Sea"));
    let own = [
        ("mods/pack/levels/02-water.level.lua", &*lake),
        ("mods/pack/levels/03-water.level.lua", &*sea),
        (MANIFEST, "name = 'ponds'\ntitle = 'Ponds'\nchanges = 'levels'\n"),
    ];
    in_the_list(&[&own, more].concat(), r#""pack""#)
}

impl Home {
    fn holding(&mut self, modifier: &str, key: &str) -> &mut Self {
        let modifier = Button::Key(modifier.to_owned());
        self.session.input(Event::Press(modifier.clone()));
        self.press(key).session.input(Event::Release(modifier));
        self
    }

    fn drag(&mut self, from: &str, to: &str) -> &mut Self {
        self.point_at(from).session.input(Event::Press(Button::Mouse(1)));
        self.point_at(to).screen();
        self.session.input(Event::Release(Button::Mouse(1)));
        self.screen();
        self
    }

    /// The titles in the pack's files, in the order of their names.
    fn order(&self) -> Vec<String> {
        let title_in = |name: &String| {
            let text = self.file(&format!("mods/pack/levels/{name}"));
            text.split("title = '").nth(1).unwrap().split('\'').next().unwrap().to_owned()
        };
        self.levels_of("pack").iter().map(title_in).collect()
    }
}

#[test]
fn levels_are_reordered_by_mouse_and_by_keys_and_keep_their_stars_and_drafts() {
    let save =
        r#"{ "version": 3, "data": { "levels": { "ponds:sea": { "stars": 2, "score": 4321 } } } }"#;
    let mut home = with_three_levels(&[("saves/default.json", save)]);
    home.click("Lake").paint().click("Back");
    home.drag("Sea", "Pond").sees("Moved.");
    assert_eq!(home.order(), ["Sea", "Pond", "Lake"]);
    assert_eq!(
        home.levels_of("pack"),
        ["01-water.level.lua", "02-pond.level.lua", "03-water.level.lua"]
    );
    home.holding("lshift", "right").holding("lshift", "right").sees("Moved.");
    assert_eq!(home.order(), ["Pond", "Lake", "Sea"]);
    home.holding("lshift", "left")
        .holding("lshift", "down")
        .sees("only among those of its own pack");
    assert_eq!(home.order(), ["Pond", "Sea", "Lake"]);
    assert_eq!(home.file(FILE), POND);

    home.sees("Unsaved changes").click("Lake").save().sees("Saved as");
    assert_has(&home.file("mods/pack/levels/03-water.level.lua"), "'i.....',\n    '..ii..'");
    home.relaunch();
    home.click("Levels").sees("Ponds").sees("Lake").press("left").sees("Best 4,321");
}

#[test]
fn an_order_that_the_game_can_not_load_is_taken_back_and_code_is_not_reordered() {
    let needy = format!("require('registry').levels:get('pond')\n{}", level("Bog"));
    let in_code = level("Marsh");
    let mut home = with_three_levels(&[
        ("mods/pack/levels/bog.level.lua", &needy),
        ("mods/pack/mod.lua", &in_code),
    ]);
    let before = home.levels_of("pack");
    home.drag("Bog", "Pond").sees("Not moved").sees("there is no level named 'pond'");
    home.drag("Sea", "Marsh").sees("files can be reordered, and not");
    assert_eq!(home.levels_of("pack"), before);
    home.drag("Bog", "Lake").sees("Moved.");
    assert_eq!(home.levels_of("pack")[1], "02-bog.level.lua");
    assert_eq!(home.order(), ["Pond", "Bog", "Lake", "Sea"]);
}

#[test]
fn a_file_with_unsaved_text_in_the_workbench_keeps_its_name() {
    let mut home = with_three_levels(&[]);
    let data = home.shell.path("data");
    let draft = moonmatch::mods::draft_of(&data.join("mods/pack/levels/02-water.level.lua"), &data);
    fs::create_dir(draft.parent().unwrap()).and_then(|()| fs::write(draft, "{}")).unwrap();
    let before = home.levels_of("pack");
    home.drag("Sea", "Pond").sees("has unsaved text in the workbench");
    assert_eq!(home.levels_of("pack"), before);
}

#[test]
fn a_level_that_is_dropped_on_an_arrow_goes_to_that_page() {
    let name_and_text = |n| (format!("mods/pack/levels/{n:02}.level.lua"), level(&format!("L{n}")));
    let files: Vec<_> = (4..=14).map(name_and_text).collect();
    let files: Vec<_> = files.iter().map(|(name, text)| (&**name, &**text)).collect();
    let mut home = with_three_levels(&files);
    home.point_at("Pond").session.input(Event::Press(Button::Mouse(1)));
    home.screen();
    home.session.input(Event::Move([1188.0, 650.0].into()));
    home.session.input(Event::Release(Button::Mouse(1)));
    home.sees("Moved.").sees("Pond").sees("L14");
    assert_eq!(home.order()[11..], ["L13", "Pond", "L14"]);
}

#[test]
fn a_title_and_an_author_stay_text_and_change_nothing_else() {
    let manifest = "# Mine\r\nname = 'ponds' # for ever\r\nTitle = 'Old'  # shown\r\n\r\nchanges = 'levels'\r\n";
    let mut home = in_the_list(&[(MANIFEST, manifest)], r#""pack""#);
    home.click("Title and sky").click("Old").answer("月の池").sees("The title is saved");
    assert_eq!(home.file(MANIFEST), manifest.replace("'Old'", "\"月の池\""));
    let mut shown = "Nobody yet";
    for author in ["\"\nname = 'x", r#"O'Neil """ \n \"#, "Луна %s"] {
        home.click(shown).answer(author).sees("The author is saved");
        shown = home.session.sources.mods()[0].manifest.author.clone().leak();
        assert_eq!((shown, home.running()), (&*author.replace('\n', ""), vec!["ponds".to_owned()]));
    }
    home.click("月の池").press("backspace").press("return").sees("needs a title");
    home.relaunch();
    home.click("Level editor").sees("月の池");
}

#[test]
fn a_mod_with_no_manifest_gets_one_and_stays_who_it_was() {
    let mut home = in_the_list(&[], r#""pack""#);
    home.click("Title and sky").click("Pack").answer("Ponds").sees("The title is saved");
    assert_eq!(
        (&*home.file(MANIFEST), home.running()),
        ("title = \"Ponds\"\n", vec!["pack".into()])
    );
    home.shell.write(&format!("data/{MANIFEST}"), "title = half");
    home.click("The Moon").sees("which has a mistake");
    assert_eq!(home.file(MANIFEST), "title = half");
}

#[test]
fn a_friend_lands_on_the_pack_under_its_sky_and_its_levels_count_from_one() {
    let mut home = with_three_levels(&[]);
    home.click("Title and sky").click("Nobody yet").answer("Ada");
    home.click("The Far North").sees("The sky is saved");
    home.click("Back").click("Share").click("Ponds");
    wait_until(|| home.screen().contains("pack.zip"));

    let mut friend = Home::with(&[]);
    friend.shell.write("a.zip", fs::read(home.shell.path("data/mods/_packed/pack.zip")).unwrap());
    friend.drop_file("a.zip").click("Install").sees("Installed").sees("Ponds").sees("Pond");
    let sky = "local game = require('tools.testing').player({ level = 62 }).game
        print(game.screen:chapter().sky.land)";
    assert_has(&friend.shell.lua(sky, "--mod ponds").ok(), "north-land.svg");
    friend.press("right").sees("Win level 1 first").press("left").press("return");
    friend.press("escape").make_move().sees("LEVEL 1").relaunch();
    friend.sees("Level 1, Pond").click("Levels").click("Map").sees("By Ada");
    assert_has(&friend.shell.run("sim --mod ponds --level 61-62 --games 1").ok(), "62 Lake");
}

#[test]
fn a_sky_that_no_chapter_has_is_a_warning() {
    let shell = crate::shell::Shell::new();
    shell.write("m/mod.lua", "").write("m/mod.toml", "sky = 'north'");
    let ran = shell.run("check --mod m --mode zen --moves 1");
    assert_has(&ran.err, "the `sky` of 'm': there is no chapter named 'north'; the choices are");
}

#[test]
fn after_a_save_the_map_opens_on_that_level() {
    let mut home = with_three_levels(&[]);
    home.click("Sea").paint().save().click("Back").click("Back");
    home.sees("Ponds").sees("Sea").sees("Win level 2 first");
}

#[test]
fn text_comes_from_the_clipboard_and_from_an_input_method() {
    let mut home = at_the_pond();
    let clipboard = || Some("\u{feff}Луна \r\n\t\"50%\"\r\n".to_owned());
    home.session.devices.input.borrow_mut().clipboard = Some(Box::new(clipboard));
    let has_caret = |home: &mut Home| {
        home.session.devices.input.borrow_mut().take_caret();
        home.screen();
        home.session.devices.input.borrow_mut().take_caret().is_some()
    };
    assert!(!has_caret(&mut home));
    home.press("t").holding("lctrl", "v").sees("Луна \"50%\"");
    assert!(has_caret(&mut home));
    home.session.input(Event::Compose("yue".to_owned()));
    home.sees("\"50%\"yue").session.input(Event::Compose(String::new()));
    home.session.input(Event::Text("月".to_owned()));
    home.session.input(Event::Press(Button::Key("return".to_owned())));
    home.session.input(Event::Release(Button::Key("return".to_owned())));
    assert!(!has_caret(&mut home));
    home.click("12").holding("lctrl", "v").click("OK").save();
    assert_has(&home.file(FILE), "title = 'Луна \"50%\"月',\n  moves = 50,");

    home.session.devices.input.borrow_mut().clipboard =
        Some(Box::new(|| Some("ab".repeat(99_999))));
    home.press("i").holding("lctrl", "v").sees("There is room for 120 characters");
}

#[test]
fn a_script_gets_the_clipboard_only_when_the_player_pastes() {
    let mut rig = crate::rig::Rig::with_mod(
        "local update = PlayState.update
        function PlayState:update(dt) self.got = (self.got or '') .. input.__getClipboard() update(self, dt) end",
    );
    rig.session.devices.input.borrow_mut().clipboard = Some(Box::new(|| Some("mine".to_owned())));
    rig.press("v");
    rig.session.input(Event::Press(Button::Key("lctrl".to_owned())));
    rig.press("c");
    assert_eq!(rig.get("play.got"), "");
    rig.press("v");
    assert_eq!(rig.get("play.got"), "mine");
}
