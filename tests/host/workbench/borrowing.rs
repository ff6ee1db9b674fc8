//! "Change this".

use egui::Key;
use moonmatch::mods::borrowing::Lender;
use moonmatch::sources::BuiltIn;

use super::bench::Bench;
use crate::home::Home;
use crate::rig::{MOD, Rig};
use crate::shell::{Shell, assert_has};

/// A block for each function that is offered, and the causes for those that are refused.
fn loans(is_wanted: impl Fn(&str) -> bool) -> (Vec<String>, Vec<String>) {
    let (mut blocks, mut refusals) = (Vec::new(), Vec::new());
    for (key, bytes) in BuiltIn::files().filter(|(key, _)| is_wanted(key)) {
        let source = String::from_utf8_lossy(&bytes);
        let Some(lender) = Lender::of(&key, &source) else { continue };
        for line in lender.lines() {
            match lender.lend(line).and_then(|loan| loan.add_to("")) {
                Ok(loan) => blocks.push(format!("(function()\n{}end)();\n", loan.0)),
                Err(cause) => refusals.push(format!("{key}:{line}: {cause}")),
            }
        }
    }
    (blocks, refusals)
}

#[test]
fn every_function_of_the_heart_can_be_taken_and_plays_the_same() {
    let heart = [
        "scripts/board.lua",
        "scripts/playstate.lua",
        "scripts/tile.lua",
        "scripts/content/specials.lua",
    ];
    let (blocks, refusals) = loans(|key| heart.contains(&key));
    assert_eq!((blocks.len() > 50, refusals), (true, Vec::new()));
    let shell = Shell::new();
    shell.write("m.lua", blocks.concat());
    let sim = |flags: &str| shell.run(&format!("sim --level 18-22 --games 3 --json {flags}")).ok();
    assert_eq!(sim("--mod m.lua"), sim(""));
}

#[test]
fn with_all_that_can_be_taken_the_game_plays_the_same_and_passes_the_check() {
    let (blocks, refusals) = loans(|_| true);
    assert!(blocks.len() > 4 * refusals.len(), "{} against {refusals:#?}", blocks.len());
    let shell = Shell::new();
    let names = blocks.chunks(100).enumerate().map(|(number, part)| {
        shell.write(&format!("m/part{number}.lua"), part.concat());
        format!("require 'part{number}'\n")
    });
    shell.write("m/mod.lua", names.collect::<String>());
    let sim = |flags: &str| shell.run(&format!("sim --games 1 --json {flags}")).ok();
    assert_eq!(sim("--mod m"), sim(""));
    shell.run("check --mod m --level 58-60 --moves 3").ok();
}

#[test]
fn it_copies_into_the_mod_once_and_before_its_return() {
    let mut rig = Rig::with_mod("return {}");
    let path = rig.session.sources.game().path_of("scripts/tile.lua");
    for _ in 0..2 {
        rig.session.wish = Some(moonmatch::session::Wish::Code(path.clone(), 1));
        rig.click("Change this").sees("my mod / mod.lua");
    }
    let text = rig.read(MOD);
    assert!(
        text.matches("function Tile:init(").count() == 1 && text.ends_with("end\nreturn {}"),
        "{text}"
    );
    rig.catch_up();
    rig.assert_quiet();
    assert_has(&rig.get("live.__placeOf(require('tile').init)"), MOD);
    rig.tab(Key::Num1).sees("Copied from the game's tile");
}

#[test]
fn with_no_mod_it_makes_one_and_the_game_goes_on() {
    let mut home = Home::with(&[]);
    home.click("Zen").make_move().make_move();
    let (before, mut bench) =
        (home.session.game.as_ref().unwrap().outcome().unwrap(), Bench::default());
    home.session.wish = Some(moonmatch::session::Wish::Code("scripts/board.lua".to_owned(), 1));
    bench.lines(&mut home.session);
    let place = bench.texts().into_iter().find(|(text, _)| text == "Change this").unwrap().1;
    bench.click_at(&mut home.session, place.center());
    assert_has(&home.shell.read("data/mods/my-mod/mod.lua"), "local Board = require 'board'");
    home.session.read_files();
    assert!(home.session.game.as_ref().unwrap().outcome().unwrap() == before);
    assert_eq!((home.session.moves_made(), home.running().len()), (2, 1));
}

#[test]
fn a_copy_never_takes_the_place_of_the_mods_own_function() {
    let (_, board) = BuiltIn::files().find(|(key, _)| key == "scripts/board.lua").unwrap();
    let board = String::from_utf8(board).unwrap();
    let loan = |start: &str| {
        let line = board.lines().position(|line| line.starts_with(start)).unwrap() + 1;
        Lender::of("scripts/board.lua", &board).unwrap().lend(line).unwrap()
    };
    for own in [
        "function Board:getFallingTiles() end",
        "local B = require(\"board\")\nB.getFallingTiles = function() end",
    ] {
        let refusal = loan("local function tweenFor").add_to(own).unwrap_err().to_string();
        assert_has(&refusal, "`board.getFallingTiles`, which would take the place of your own");
        assert_eq!(
            loan("function Board:getFallingTiles").add_to(own).unwrap(),
            (own.to_owned(), own.lines().count())
        );
    }
    let (script, line) = loan("local function tweenFor").add_to("-- mine\n").unwrap();
    assert_eq!(script.lines().nth(line - 1), Some("local function tweenFor(board, tile)"));
    assert_eq!(loan("local function tweenFor").add_to(&script).unwrap(), (script, line));
}
