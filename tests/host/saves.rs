//! The files behind `storage`.

use std::fs;

use walkdir::WalkDir;

use crate::shell::{REPOSITORY, Shell, assert_has};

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
        ("{\"version\": 3, \"data\": []}", "newer"),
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
    assert_eq!(ran.ok(), "50\n");
}

#[test]
fn a_save_of_format_1_opens_whole() {
    let (shell, fixture) = (Shell::new(), format!("{REPOSITORY}/tests/fixtures/save-v1"));
    for entry in WalkDir::new(&fixture)
        .into_iter()
        .map(Result::unwrap)
        .filter(|entry| entry.file_type().is_file())
    {
        let name = entry.path().strip_prefix(&fixture).unwrap().display();
        shell.write(&format!("data/{name}"), fs::read(entry.path()).unwrap());
    }
    let ran = shell.lua(include_str!("../fixtures/open_save_v1.lua"), "");
    assert_eq!(ran.err, "");
    ran.ok();
}
