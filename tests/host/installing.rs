//! Dropping a mod on the window.

use std::fs;

use crate::home::Home;
use crate::zips::zip_of;

fn installed(home: &Home) -> Vec<String> {
    let entries = fs::read_dir(home.shell.path("data/mods")).into_iter().flatten().flatten();
    let mut names: Vec<_> = entries.map(|entry| entry.file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn each_drop_gets_a_question_and_then_is_installed_and_on() {
    let mut home = Home::with(&[]);
    let zip = zip_of(&[("cats/mod.lua", ""), ("cats/mod.toml", "title = 'Cool Cats'")]);
    home.shell.write("cats (1).zip", zip).write("one.lua", "").write("no.lua", "");
    home.shell.write("dogs/mod.lua", "").write("dogs/a/README", "mine").write("dogs/.git/x", "");
    home.drop_file("cats (1).zip").drop_file("no.lua").drop_file("one.lua").drop_file("dogs");
    home.sees("Install this mod? Cool Cats");
    assert!(installed(&home).is_empty());
    home.click("Install").sees("Install this mod? No").click("Cancel");
    home.click("Install").click("Install").sees("Installed 'dogs'").relaunch();
    assert_eq!(installed(&home), ["cats.zip", "dogs", "one.lua"]);
    assert_eq!(home.running(), ["cats", "one", "dogs"]);
    assert_eq!(home.shell.read("data/mods/dogs/a/README"), "mine");
    assert!(!home.shell.path("data/mods/dogs/.git").exists());
}

#[test]
fn a_mod_is_never_put_over_another_unasked_and_the_old_one_is_kept() {
    let mut home = Home::with(&[("mods/cats/mod.lua", "-- my only copy")]);
    home.shell.write("Cats.zip", zip_of(&[("mod.lua", "")]));
    home.click("Mods").click("Cats");
    home.drop_file("Cats.zip").sees("You have 'Cats' already").press("return");
    assert_eq!(installed(&home), ["cats"]);
    home.drop_file("Cats.zip").click("Keep both");
    assert_eq!(installed(&home), ["Cats-2.zip", "cats"]);
    assert_eq!(home.running(), ["Cats-2"]);
    home.drop_file("Cats.zip").click("Replace").sees("The old one is kept").relaunch();
    assert_eq!(installed(&home), [".replaced", "Cats-2.zip", "cats.zip"]);
    assert_eq!(home.running(), ["Cats-2", "cats"]);
    assert_eq!(home.shell.read("data/mods/.replaced/1/cats/mod.lua"), "-- my only copy");
}

#[test]
fn a_script_comes_alone_and_a_replaced_mod_keeps_those_that_need_it() {
    let mut home = Home::with(&[("mods/a/mod.lua", ""), ("mods/a/mod.toml", "needs = ['base']")]);
    home.shell
        .write("base/mod.lua", "")
        .write("base/tax.pdf", "")
        .write("base.zip", zip_of(&[("base.lua", "")]));
    home.drop_file("base/mod.lua").click("Install").click("A");
    assert_eq!(installed(&home), ["a", "base.lua"]);
    home.drop_file("base.zip").click("Replace").relaunch();
    assert_eq!(home.running(), ["base", "a"]);
    home.shell.run("pack base/mod.lua").fails_with("give the mod's folder");
}

#[test]
fn a_name_stays_a_name() {
    let mut home = Home::with(&[]);
    home.shell.write("a.zip", zip_of(&[("to/x:y*?/mod.lua", "")])).write("duel.lua", "");
    home.drop_file("a.zip").click("Install").drop_file("duel.lua").click("Install");
    assert_eq!(installed(&home), ["duel-2.lua", "x-y--.zip"]);
}

#[test]
fn a_mod_gets_no_name_that_windows_or_the_mods_folder_keeps_for_itself() {
    let mut home = Home::with(&[]);
    for name in ["Aux.v2", "_packed", "com1", "comet"] {
        home.shell.write("a.zip", zip_of(&[(&format!("{name}/mod.lua"), "")]));
        home.drop_file("a.zip").click("Install");
    }
    assert_eq!(
        installed(&home),
        ["comet.zip", "mod-Aux.v2.zip", "mod-_packed.zip", "mod-com1.zip"]
    );
    #[cfg(windows)]
    for name in ["nul", "why?", "dots..."] {
        home.shell.run(&format!("new {name}")).fails_with("Windows can't");
    }
}

#[test]
fn what_is_no_mod_is_refused_with_the_cause() {
    let mut home = Home::with(&[("mods/cats.lua", "")]);
    home.shell.write("photo.jpg", "").write("out.zip", zip_of(&[("mod.lua", ""), ("../x", "")]));
    home.drop_file("photo.jpg").sees("photo.jpg is not a mod");
    home.drop_file("out.zip").sees("leads out of the mod");
    home.drop_file("data/mods/cats.lua").sees("cats is in the mods folder already");
    assert!(!home.screen().contains("Install"));
}

#[test]
fn one_that_can_not_run_is_installed_and_stays_off() {
    let mut home = Home::with(&[]);
    home.shell.write("a/mod.lua", "").write("a/mod.toml", "needs = ['base']");
    home.drop_file("a").click("Install").sees("needs 'base', which is not installed");
    assert_eq!((installed(&home), home.running()), (vec!["a".to_owned()], vec![]));
}

#[test]
fn an_install_during_a_move_costs_no_game() {
    let mut home = Home::with(&[]);
    home.shell.write("skin/mod.lua", "").write("skin/mod.toml", "changes = 'looks'");
    home.click("Zen").screen();
    home.session.game.as_ref().unwrap().hook::<()>("makeAnyMove", ()).unwrap();
    home.drop_file("skin").click("Install").click("Back").click("Continue").sees("MOVES MADE 1");
}
