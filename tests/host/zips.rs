//! Zipped mods, `pack`, and the other ways in which a command finds a mod or a game.

use std::fs;
use std::io::{Cursor, Write};
use std::process::Command;

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::shell::{Shell, assert_has, finish};

const POINTS: &str = "print(require('rules').pointsPerTile)";
const SETS_POINTS: &str = "require('rules').pointsPerTile = require 'lib.числа'";

pub fn zip_of(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn entries(shell: &Shell, name: &str) -> Vec<String> {
    let zip = ZipArchive::new(fs::File::open(shell.path(name)).unwrap()).unwrap();
    zip.file_names().map(str::to_owned).collect()
}

#[test]
fn zips_work_as_people_make_them() {
    for (top, slash) in
        [("", "/"), ("./", "/"), ("cats/", "/"), ("a/my cats/", "/"), ("cats\\", "\\")]
    {
        let zip = zip_of(&[
            (&format!("__MACOSX/{top}mod.lua"), "\0junk"),
            (&format!("{top}._mod.lua"), "\0junk"),
            (&format!("{top}examples{slash}mod.lua"), "error('not this one')"),
            (&format!("{top}mod.lua"), SETS_POINTS),
            (&format!("{top}lib{slash}числа.lua"), "return 7"),
        ]);
        assert_eq!(
            Shell::new().write("m.ZIP", zip).lua(POINTS, "--mod m.ZIP").ok(),
            "7\n",
            "{top}"
        );
    }
}

#[test]
fn a_zip_that_is_no_mod_says_why() {
    let shell = Shell::new();
    let whole = zip_of(&[("mod.lua", "")]);
    for (zip, cause) in [
        (zip_of(&[("readme.txt", "")]), "m.zip is not a mod: it has no mod.lua"),
        (zip_of(&[("a/mod.lua", ""), ("b/mod.lua", "")]), "it holds several, such as a/ and b/"),
        (zip_of(&[("mod.lua", ""), ("a/../../x.lua", "")]), "'a/../../x.lua' leads out of the mod"),
        (zip_of(&[("mod.lua", ""), ("..\\x.txt", "")]), "leads out of the mod"),
        (zip_of(&[("mod.lua", ""), ("/x.lua", "")]), "leads out of the mod"),
        (zip_of(&[("mod.lua", ""), ("C:\\x.lua", "")]), "leads out of the mod"),
        (whole[..whole.len() / 2].to_vec(), "m.zip is not a valid zip file"),
        (zip_of(&[("mod.lua", "\nerror('mine')")]), "m.zip/mod.lua:2: mine"),
    ] {
        shell.write("m.zip", zip).lua("", "--mod m.zip").fails_with(cause);
    }
}

#[test]
fn a_zip_is_held_to_the_limits_whatever_it_claims() {
    let shell = Shell::new();
    let names: Vec<_> = (0..10_001).map(|number| format!("{number}/mod.lua")).collect();
    let many: Vec<_> = names.iter().map(|name| (&**name, "")).collect();
    let claiming = |size: u32| {
        let mut zip = zip_of(&[("mod.lua", &" ".repeat(3 << 20))]);
        let directory = zip.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
        zip[directory + 24..][..4].copy_from_slice(&size.to_le_bytes());
        zip
    };
    for (zip, cause) in [
        (zip_of(&many), "over the limit of 10000 files or 256 MB"),
        (claiming(300 << 20), "over the limit of 10000 files or 256 MB"),
        (claiming(3 << 20), "the file is over the limit of 2 MB"),
        (claiming(10), "can't unzip the file"),
    ] {
        shell.write("m.zip", zip).lua("", "--mod m.zip").fails_with(cause);
    }
}

#[test]
fn pack_checks_a_mod_with_its_needs_and_zips_what_is_not_hidden() {
    let shell = Shell::new();
    shell.moonmatch(&["new", "my \"cats\""]).ok();
    assert_has(&shell.read("my \"cats\"/mod.toml"), r#"title = 'My "cats"'"#);
    shell.run("new m").ok();
    shell.write("m/mod.toml", "needs = ['duel']").write("m/art/LICENSE", "mine");
    assert_has(&shell.run("pack m --mode duel --moves 2").ok(), "moonmatch m.zip");
    assert_eq!(
        entries(&shell, "m.zip"),
        ["m/art/LICENSE", "m/mod.lua", "m/mod.toml", "m/mod_test.lua"]
    );
    assert_has(
        &shell.run("check --mod duel --mod m.zip --mode zen --moves 1").ok(),
        "m.zip/mod_test.lua",
    );

    let packed = fs::read(shell.path("m.zip")).unwrap();
    shell.run("pack m --mode zen --moves 1").ok();
    shell
        .write("m/mod_test.lua", "error('unsound')")
        .run("pack m")
        .fails_with("--mod m --mod duel");
    assert_eq!(fs::read(shell.path("m.zip")).unwrap(), packed);
}

#[test]
fn pack_replaces_only_a_pack_and_never_packs_its_own() {
    let shell = Shell::new();
    shell.write("m/mod.lua", "").write("m.zip", zip_of(&[("photo.jpg", "")])).write("one.lua", "");
    shell.run("pack m").fails_with("m.zip exists and is not an earlier pack");
    shell.run("pack duel").fails_with("ships with the game");
    for _ in 0..2 {
        shell.run("pack m --mode zen --moves 1 --output m/m.zip").ok();
    }
    assert_eq!(entries(&shell, "m/m.zip"), ["m/mod.lua"]);
    shell.run("pack one.lua --mode zen --moves 1").ok();
    assert_eq!(entries(&shell, "one.zip"), ["one/mod.lua"]);
}

#[test]
fn an_installed_mod_is_found_by_name_after_a_shipped_one() {
    let shell = Shell::new();
    let zip = zip_of(&[("mod.lua", SETS_POINTS), ("lib/числа.lua", "return 7")]);
    shell.write("data/mods/cats.zip", zip).write("data/mods/casual.lua", "error()");
    assert_eq!(shell.lua(POINTS, "--mod cats").ok(), "7\n");
    assert_eq!(shell.lua(POINTS, "--mod casual").ok(), "10\n");
    shell.lua("", "--mod dogs").fails_with("cats");
    let ran = shell.run("chekc");
    assert_has(&ran.err, "no such command, file or folder");
    assert_eq!(ran.code, Some(2));
}

#[test]
fn a_binary_beside_scripts_finds_that_game_from_any_folder() {
    let shell = Shell::new();
    shell.run("export game").ok();
    let rules = shell.read("game/scripts/rules.lua").replace("= 50,", "= 12,");
    shell.write("game/scripts/rules.lua", rules).write("elsewhere/test.lua", POINTS);
    // Copied by another process, since a file that this one has open for writing can't be run.
    let binary = shell.path("game/moonmatch");
    finish(Command::new("cp").arg(env!("CARGO_BIN_EXE_moonmatch")).arg(&binary)).ok();
    let mut command = Command::new(binary);
    command.current_dir(shell.path("elsewhere")).args(["run", "test.lua", "--data-dir", "data"]);
    assert_eq!(finish(&mut command).ok(), "12\n");
}
