//! The files behind `storage`.

use std::fs;
use std::process::Stdio;

use walkdir::WalkDir;

use crate::rig::Rig;
use crate::shell::{REPOSITORY, Shell, assert_has, wait_until};

const SAVE: &str = "data/saves/default.json";

#[test]
fn plain_data_of_any_shape_survives_a_restart() {
    let value = "{ 1, 2.5, { [3] = 'gap', [true] = false }, { ['$pairs'] = 1 }, {}, name = '月\"\\n', big = 2 ^ 53, third = 1 / 3 }";
    let shell = Shell::new();
    shell
        .lua(
            &format!("storage.set('key', {value}) storage.set('gone', 1) storage.set('gone', nil)"),
            "",
        )
        .ok();
    let read = format!(
        "require('tools.testing').equal({{ storage.get('key'), storage.get('gone') }}, {{ {value} }})"
    );
    shell.lua(&read, "").ok();
    shell.write(SAVE, format!("\u{feff}{}\r\n", shell.read(SAVE).replace('\n', "\r\n")));
    shell.lua(&read, "").ok();
}

#[test]
fn each_set_of_mods_has_its_own_save_and_all_share_the_settings() {
    let shell = Shell::new();
    let count = "storage.set('n', (storage.get('n') or 0) + 1) storage.setShared('n', (storage.getShared('n') or 0) + 1)
        print(storage.get('n'), storage.getShared('n'))";
    shell.write("月.lua", "").write("星.lua", "");
    let runs = [
        "",
        "--mod 月.lua",
        "--mod 星.lua",
        "--mod 星.lua --mod classic",
        "--mod classic --mod 星.lua",
        "",
    ];
    assert_eq!(
        runs.map(|flags| shell.lua(count, flags).ok()).concat(),
        "1\t1\n1\t2\n1\t3\n1\t4\n2\t5\n2\t6\n"
    );
}

#[test]
fn a_damaged_or_newer_save_is_set_aside_and_never_overwritten() {
    let shell = Shell::new();
    let saves = [
        ("{\"version\": 1, \"da", "damaged"),
        ("", "damaged"),
        ("{\"version\": 4, \"data\": []}", "newer"),
    ];
    for (text, cause) in saves {
        let ran = shell.write(SAVE, text).lua("storage.set('key', 1)", "");
        assert_has(&ran.err, cause);
        ran.ok();
    }
    for ((text, _), number) in saves.iter().zip(1..) {
        assert_eq!(shell.read(&format!("data/saves/default.set-aside-{number}.json")), *text);
    }
}

#[test]
fn a_value_that_the_scripts_cannot_use_is_kept_in_a_copy() {
    let shell = Shell::new();
    shell.write(SAVE, r#"{"version": 1, "data": {"game": "nonsense", "other": 1}}"#);
    let ran = shell
        .lua("require('main')():start {} print(storage.get('game'), storage.get('other'))", "");
    assert_has(&ran.err, "set aside");
    assert_eq!(ran.ok(), "nil\t1\n");
    assert_has(&shell.read("data/saves/default.set-aside-1.json"), "nonsense");
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_warning() {
    let ran = Shell::new()
        .write("data", "a file")
        .lua("for n = 1, 50 do storage.set('key', n) end print(storage.get('key'))", "");
    assert_eq!(ran.err.matches("Can't save to").count(), 1, "{}", ran.err);
    assert_has(&ran.err, "The last changes never reached");
    assert_eq!(ran.ok(), "50\n");
}

#[test]
fn a_write_that_failed_is_tried_again_by_itself_and_at_exit() {
    for is_at_exit in [false, true] {
        let mut rig = Rig::zen();
        rig.kill();
        rig.write("data", "in the way");
        rig.session = rig.twin(Some("zen"));
        rig.play_move();
        let before = rig.state();
        wait_until(|| {
            rig.session.frame(0.0);
            rig.overlay().contains("Can't save to")
        });
        rig.session.frame(60.0);
        assert_has(&rig.overlay(), "Can't save to");
        fs::remove_file(rig.path("data")).unwrap();
        wait_until(|| {
            rig.session.frame(0.0);
            is_at_exit || rig.overlay().contains("after all")
        });
        rig.kill_and_continue();
        assert_eq!(rig.state(), before);
    }
}

#[test]
fn a_file_that_could_not_be_read_at_launch_counts_as_soon_as_it_can() {
    let mut rig = Rig::start(None, "");
    rig.kill();
    fs::create_dir_all(rig.path("data/settings.json")).unwrap();
    rig.relaunch();
    assert_has(&rig.overlay(), "Can't read");
    fs::remove_dir(rig.path("data/settings.json")).unwrap();
    rig.write("data/settings.json", r#"{"version": 2, "data": {"volume": 0.5}}"#);
    wait_until(|| {
        rig.frame();
        rig.get("storage.getShared('volume')") == "0.5" && !rig.overlay().contains("Can't read")
    });
}

#[test]
fn processes_on_one_folder_keep_each_others_keys_and_the_best_records() {
    let shell = Shell::new();
    let write = |number: u32| {
        let code = format!(
            "for round = 1, 30 do
              local levels = storage.get('levels') or {{}}
              local both = levels.both or {{ stars = 0, score = 0 }}
              levels['own {number} ' .. round] = {{ stars = 1, score = round }}
              levels.both = {{ stars = math.max(both.stars, {number}), score = math.max(both.score, 10 - {number}) }}
              storage.set('levels', levels)
              storage.set('key {number}', round)
              local totals = storage.get('__totals') or {{}}
              totals.rounds = (totals.rounds or 0) + 1
              storage.set('__totals', totals)
              storage.setShared('setting {number}', round)
              for _ = 1, 1e6 do end
            end"
        );
        let name = format!("{number}.lua");
        shell.write(&name, code).command(&["run", &name]).stdout(Stdio::null()).spawn().unwrap()
    };
    for mut process in [1, 2, 3].map(write) {
        assert!(process.wait().unwrap().success());
    }
    let read = "local levels, count = storage.get('levels'), 0 for _ in pairs(levels) do count = count + 1 end
        print(count, levels.both.stars, levels.both.score, storage.get('__totals').rounds)
        for n = 1, 3 do print(storage.get('key ' .. n), storage.getShared('setting ' .. n)) end";
    assert_eq!(shell.lua(read, "").ok(), "91\t3\t9\t90\n30\t30\n30\t30\n30\t30\n");
}

const COUNT: &str = "storage.set('n', (storage.get('n') or 0) + 1) print(storage.get('n'))";

#[test]
fn mod_lua_means_its_folder_and_a_mod_named_twice_runs_once() {
    let shell = Shell::new();
    for name in ["easy", "hard"] {
        shell.write(&format!("{name}/mod.lua"), "print(require 'name')");
        shell.write(&format!("{name}/name.lua"), format!("return '{name}'"));
    }
    let runs =
        ["--mod easy/mod.lua", "--mod hard/mod.lua", "--mod easy --mod ./easy/mod.lua --mod easy/"];
    assert_eq!(
        runs.map(|flags| shell.lua(COUNT, flags).ok()),
        ["easy\n1\n", "hard\n1\n", "easy\n2\n"]
    );

    let points = "print(require('rules').pointsPerSpareMove)";
    shell.run("export game").ok();
    let twice = "--game game --mod casual --mod game/scripts/mods/casual.lua --mod casual";
    assert_eq!(shell.lua(points, twice).ok(), shell.lua(points, "--mod casual").ok());

    shell.write("game/mod.lua", "print 'alone'");
    assert_eq!(
        shell.run("check --game game --mod game/mod.lua --mode zen --moves 1").ok().lines().count(),
        1
    );
}

#[test]
fn an_exported_game_starts_from_a_copy_and_then_has_its_own_save() {
    let shell = Shell::new();
    shell.lua(COUNT, "").ok();
    shell.run("export game").ok();
    let count = |flags: &str| shell.lua(COUNT, flags).ok().trim().parse::<u32>().unwrap();
    assert_eq!(["--game game", "--game game", ""].map(count), [2, 3, 2]);
    fs::remove_dir_all(shell.path("game")).unwrap();
    shell.run("export game").ok();
    fs::rename(shell.path("game"), shell.path("moved")).unwrap();
    assert_eq!(count("--game moved"), 4);
    assert_eq!(shell.moonmatch(&["run", "test.lua", "--game", REPOSITORY]).ok(), "3\n");
}

pub fn copy_fixture(shell: &Shell, name: &str) {
    let fixture = format!("{REPOSITORY}/tests/fixtures/{name}");
    let entries = WalkDir::new(&fixture).into_iter().map(Result::unwrap);
    for entry in entries.filter(|entry| entry.file_type().is_file()) {
        let name = entry.path().strip_prefix(&fixture).unwrap().display();
        shell.write(&format!("data/{name}"), fs::read(entry.path()).unwrap());
    }
}

#[track_caller]
fn assert_opens(shell: &Shell, script: &str, flags: &str) {
    let ran = shell.lua(script, flags);
    assert_eq!(ran.err, "");
    ran.ok();
}

const OPEN_FORMAT_1: &str = include_str!("../fixtures/open_save_v1.lua");

#[test]
fn a_save_of_format_1_opens_whole() {
    let shell = Shell::new();
    copy_fixture(&shell, "save-v1");
    let original = shell.read(SAVE);
    assert_opens(&shell, OPEN_FORMAT_1, "");
    assert_has(&shell.read(SAVE), "\"version\": 3");
    assert_eq!(shell.read("data/saves/default.format-1.json"), original);
}

#[test]
fn a_save_of_format_1_opens_under_each_name_that_its_mods_had() {
    for (file, spellings) in [
        ("mod-17f45348.json", &["--mod easy/mod.lua", "--mod hard/mod.lua"][..]),
        ("easy-49629a97.json", &["--mod easy/mod.lua"]),
        ("easy-easy-36a61b81.json", &["--mod easy --mod easy"]),
    ] {
        let shell = Shell::new();
        shell.write("easy/mod.lua", "").write("hard/mod.lua", "");
        copy_fixture(&shell, "save-v1");
        fs::rename(shell.path(SAVE), shell.path(&format!("data/saves/{file}"))).unwrap();
        for flags in spellings {
            assert_opens(&shell, OPEN_FORMAT_1, flags);
            assert_eq!(
                shell.lua("print(require('saves.game').summary().moves)", flags).ok(),
                "3\n"
            );
        }
    }
}

#[test]
fn a_save_that_release_1_has_set_aside_as_too_new_is_taken_back() {
    let shell = Shell::new();
    shell
        .lua("storage.set('levels', { a = { stars = 3 } }) storage.setShared('volume', 0.5)", "")
        .ok();
    for name in ["saves/default", "settings"] {
        let aside = shell.path(&format!("data/{name}.set-aside-1.json"));
        fs::rename(shell.path(&format!("data/{name}.json")), aside).unwrap();
    }
    shell.write(
        SAVE,
        r#"{"version": 1, "data": {"levels": {"a": {"stars": 1}, "b": {"stars": 2}}}}"#,
    );
    let read = "local levels = storage.get('levels') or { a = {}, b = {} } print(levels.a.stars, levels.b.stars, storage.getShared('volume'))";
    for _ in 0..2 {
        assert_eq!(shell.lua(read, "").ok(), "3\t2\t0.5\n");
    }
    fs::remove_file(shell.path(SAVE)).unwrap();
    assert_eq!(shell.lua(read, "").ok(), "nil\tnil\t0.5\n");
}

#[test]
fn a_save_of_format_2_opens_whole() {
    let shell = Shell::new();
    copy_fixture(&shell, "save-v2");
    shell.write("pets.lua", include_str!("../fixtures/pets.lua"));
    assert_opens(&shell, include_str!("../fixtures/open_save_v2.lua"), "--mod pets.lua");
}

#[test]
fn a_save_of_format_3_opens_whole() {
    let shell = Shell::new();
    copy_fixture(&shell, "save-v3");
    shell.write("m/mod.lua", include_str!("../fixtures/cove.lua"));
    shell.write("m/mod.toml", "name = 'cove-pack'\nchanges = 'levels'");
    assert_opens(&shell, include_str!("../fixtures/open_save_v3.lua"), "--mod m --mod duel");
}
