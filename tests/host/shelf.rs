//! More games: mods that only add modes.

use std::fs;

use crate::home::Home;
use crate::saves::copy_fixture;
use crate::shell::Shell;
use crate::strangers::{STAR_COUNT, win};
use crate::switching::STARS;

const PUZZLE: &str = "require('registry').modes:register('puzzle', { title = 'Puzzle' })";
const IS_A_GAME: &str = "changes = 'games'";

#[test]
fn a_game_plays_from_the_shelf_and_leaves_the_campaign_in_view() {
    let mut home = Home::with(&[STARS]);
    home.click("Zen").make_move().leave();
    home.click("More games")
        .sees("take turns with a witch")
        .click("Duel")
        .sees("Your turn")
        .make_move();
    home.relaunch();
    home.sees("5 / 180").sees("Continue Duel");
    home.click("More games").sees("Play on").click("Rogue").sees("Round 1 of 6").leave();
    assert_eq!(home.running(), ["rogue"]);
    assert!(!home.sees("Continue Zen").screen().contains("Unavailable"));
    home.click("More games").click("Duel").sees("in 1 move").click("Continue").sees("Your turn");
}

#[test]
fn two_games_whose_modes_have_one_name_each_have_their_own_records() {
    let mut home = Home::with(&[
        ("mods/a/mod.lua", PUZZLE),
        ("mods/a/mod.toml", IS_A_GAME),
        ("mods/b/mod.lua", PUZZLE),
        ("mods/b/mod.toml", IS_A_GAME),
    ]);
    home.click("More games").click("A").make_move().make_move().leave();
    home.click("More games").click("B").sees("MOVES MADE 0").make_move().leave();
    home.click("More games").click("A").sees("in 2 moves");
    let scores = &home.saved()["highScores"];
    assert!(scores["a:puzzle"].as_f64() > Some(0.0) && scores["b:puzzle"].as_f64() > Some(0.0));
}

#[test]
fn a_game_on_the_campaigns_levels_earns_the_campaign_no_star() {
    let shell = Shell::new();
    let easy = "require('registry').modes:register('easy', { title = 'Easy', basedOn = 'levels',
        atRest = function(play) if play.movesMade > 0 then play:finish('won') end end })";
    shell.write("m/mod.lua", easy).write("m/mod.toml", IS_A_GAME);
    let own = "print(require('saves.progress').ledgerOf(require('registry').modes:get('easy')).stars.earned)";
    let play = win(60).replace("level =", "mode = 'easy', level =");
    assert_eq!(shell.lua(&format!("{play} {STAR_COUNT} {own}"), "--mod m").ok(), "0 / 180\n1\n");
}

#[test]
fn what_was_earned_under_games_in_format_2_is_taken_in_with_the_best_winning() {
    let mut home = Home::with(&[]);
    home.session.close();
    fs::remove_dir_all(home.shell.path("data")).ok();
    copy_fixture(&home.shell, "save-v2-games");
    home.relaunch();
    assert!(!home.sees("5 / 180").sees("1,650").screen().contains("Unavailable"));
    assert_eq!(home.saved()["levels"]["first-light"]["score"], 16050);
    home.click("Zen").sees("1,350 points").click("Other game").sees("1,650 points").click("Back");
    home.click("More games").sees("Collapse 3").sees("Duel 1,100").click("Duel");
    let first = home.sees("Saved game").screen();
    let both = first + &home.click("Other game").screen();
    assert!(both.contains("1,100 points") && both.contains("450 points"), "{both}");

    let path = "data/saves/duel-9bb4a762.json";
    home.shell.write(path, home.shell.read(path).replace("25350", "99999"));
    let saved = home.saved();
    assert_eq!(home.saved()["levels"]["fireflies"]["score"], 99999);
    assert_eq!(saved.as_object().unwrap().len(), home.saved().as_object().unwrap().len());
    home.click("Mods").click("Diagonal").click("Back").sees("3 / 180").sees("13,850");
}

#[test]
fn a_mod_that_becomes_a_game_keeps_its_own_records_and_brings_no_false_ones() {
    let shell = Shell::new();
    let code = format!("{PUZZLE} storage.set('n', (storage.get('n') or 0) + 1)");
    shell.write("m/mod.lua", format!("{code} require('rules').pointsPerTile = 1000"));
    let play = "for _, mode in ipairs { 'zen', 'puzzle' } do require('tools.player') { mode = mode, seed = 1 }:makeMove() end";
    shell.lua(play, "--mod m").ok();
    shell.write("m/mod.lua", code).write("m/mod.toml", IS_A_GAME);
    let look = "local best, modes = require('saves.progress').highScore, require('registry').modes
        print(best(modes:get('zen')), best(modes:get('puzzle')) > 0, require('saves.game').summary().mode, storage.get('n'))";
    assert_eq!(shell.lua(look, "--mod m").ok(), "0\ttrue\tpuzzle\t2\n");
}
