//! A mod's files, as people really name, save and zip them.

use std::fs;
use std::time::{Duration, SystemTime};

use crate::home::Home;
use crate::shell::{Shell, assert_has};
use crate::strangers::level;
use crate::zips::{entries, zip_of};

const ABOUT: &str = "local mod = __mods.running()[1] print(mod.name, mod.changes, #require('registry').levels.list)";

#[test]
fn the_case_of_a_name_and_the_encoding_of_a_manifest_do_not_matter() {
    let manifest = "Name = 'пруд'\r\nchanges = 'Levels'\r\n";
    let utf16: Vec<u8> =
        format!("\u{feff}{manifest}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let pond = level("pond", "Pond", 1);
    for [entry, stated, levels] in [
        ["Mod.lua", "MOD.TOML", "Levels/1.level.lua"],
        ["MOD.LUA", "mod.toml.txt", "levels/1.Level.LUA"],
    ] {
        let shell = Shell::new();
        shell
            .write(&format!("m/{entry}"), "")
            .write(&format!("m/{stated}"), &utf16)
            .write(&format!("m/{levels}"), &pond);
        shell.write("m.zip", zip_of(&[(entry, ""), (stated, manifest), (levels, &pond)]));
        for path in ["m", &format!("m/{entry}"), "m.zip"] {
            assert_eq!(shell.lua(ABOUT, &format!("--mod {path}")).ok(), "пруд\tlevels\t61\n");
        }
    }
}

#[test]
fn a_file_that_nothing_would_run_is_named() {
    for name in [
        "levels/1.lua",
        "levels/1.level.lua.txt",
        "levels/1.level",
        "1.level.lua",
        "level/1.level.lua",
        "levels/a/1.level.lua",
    ] {
        let shell = Shell::new();
        shell.write("m/mod.lua", "").write(&format!("m/{name}"), level("pond", "Pond", 1));
        assert_has(
            &shell.run("check --mod m --mode zen --moves 1").err,
            &format!("m/{name}: nothing runs this file"),
        );
    }
    for name in ["mod.lua.txt", "src/mod.lua"] {
        Shell::new()
            .write(&format!("m/{name}"), "")
            .lua("", "--mod m")
            .fails_with(&format!("but it has {name}"));
    }
}

#[test]
fn a_zip_with_its_mod_in_src_is_not_named_src() {
    let shell = Shell::new();
    shell.write(
        "a.zip",
        zip_of(&[("cats/src/mod.lua", ""), ("cats/mod.toml", "changes = 'looks'")]),
    );
    shell.write("dogs.zip", zip_of(&[("src/mod.lua", ""), ("README.md", "")]));
    assert_eq!(shell.lua(ABOUT, "--mod a.zip").ok(), "cats\tlooks\t60\n");
    assert_eq!(shell.lua(ABOUT, "--mod dogs.zip").ok(), "dogs\trules\t60\n");
}

#[test]
fn accents_from_macos_are_found_and_an_unstated_alphabet_is_named() {
    let shell = Shell::new();
    let picture = "<svg xmlns='http://www.w3.org/2000/svg' width='5' height='9'/>";
    let code = "print(require 'caf\u{e9}', graphics.newImage('\u{439}.svg'):getWidth())";
    let decomposed =
        [("mod.lua", code), ("cafe\u{301}.lua", "return 1"), ("\u{438}\u{306}.svg", picture)];
    assert_eq!(shell.write("m.zip", zip_of(&decomposed)).lua("", "--mod m.zip").ok(), "1\t5\n");

    // Windows writes a name in the system's own code page: é as in Western Europe, and й as in Russia.
    let mut zip = zip_of(&[("mod.lua", code), ("caf#.lua", "return 1"), ("%.svg", picture)]);
    for (stand_in, letter) in [("#.lua", 0x82), ("%.svg", 0xa9)] {
        while let Some(at) = zip.windows(5).position(|bytes| bytes == stand_in.as_bytes()) {
            zip[at] = letter;
        }
    }
    let error = shell
        .write("m.zip", zip)
        .lua("", "--mod m.zip")
        .fails_with("does not say in which alphabet");
    assert_has(&error, "there is no file '\u{439}.svg'");
}

#[test]
fn a_version_that_is_unzipped_over_a_running_mod_reloads() {
    let item = |title| {
        format!(
            "require('registry').menuItems:register('a', {{ title = '{title}', activate = print }})"
        )
    };
    let mut home = Home::with(&[("mods/a/mod.lua", "")]);
    home.click("Mods").click("A").click("Back");
    for title in ["Old", "New"] {
        home.shell.write("data/mods/a/mod.lua", item(title));
        let file =
            fs::File::options().write(true).open(home.shell.path("data/mods/a/mod.lua")).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(315_532_800)).unwrap();
        let known = home.session.on_disk.clone();
        home.session.reload(Ok(known.roots.read(Some(&known)).unwrap().into()));
        home.sees(title);
    }
}

#[test]
fn a_pack_has_what_the_game_can_use_and_its_papers_and_the_rest_is_named() {
    let shell = Shell::new();
    let taken = ["LICENSE", "README.md", "art/old-man.svg", "helper.lua", "mod.lua"];
    let left = ["README.md~", "backup/mod.lua", "mod - Copy.lua", "mod.lua~", "notes.txt"];
    taken.iter().chain(&left).for_each(|name| _ = shell.write(&format!("m/{name}"), ""));
    shell.write("m/mod.lua", "local function later() return 'art/old-man.svg' end");
    let out = shell.run("pack m --mode zen --moves 1").ok();
    assert_eq!(entries(&shell, "m.zip"), taken.map(|name| format!("m/{name}")));
    assert_has(&out, &format!("Left out: {}.", left.join(", ")));
}

#[cfg(unix)]
#[test]
fn a_pack_has_each_linked_file_that_the_game_reads_and_names_the_others() {
    let shell = Shell::new();
    shell
        .write("kit/mod.lua", "")
        .write("kit/shared.lua", "return 1")
        .write("LICENSE", "")
        .write("far.lua", "");
    shell.write("m/mod.lua", "require 'linked'");
    for (target, link) in
        [("kit/shared.lua", "linked.lua"), ("LICENSE", "LICENSE"), ("far.lua", "far.lua")]
    {
        std::os::unix::fs::symlink(shell.path(target), shell.path("m").join(link)).unwrap();
    }
    let out = shell.run("pack m --mod kit --mode zen --moves 1").ok();
    assert_eq!(entries(&shell, "m.zip"), ["m/LICENSE", "m/linked.lua", "m/mod.lua"]);
    assert_has(&out, "far.lua (a link that leads out of the mod)");
}
