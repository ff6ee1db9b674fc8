//! The ways in which editors save.

use std::fs;
use std::time::{Duration, SystemTime};

use crate::rig::{MOD, RULES, Rig};
use crate::shell::assert_has;

fn points(rig: &Rig) -> String {
    rig.get("require('rules').pointsPerTile")
}

fn rules_with(rig: &Rig, points: u32) -> String {
    rig.read(RULES)
        .replace("return rules", &format!("rules.pointsPerTile = {points}\nreturn rules"))
}

#[test]
fn the_last_of_quick_saves_wins() {
    let mut rig = Rig::zen();
    for points in 1..=20 {
        rig.write(RULES, rules_with(&rig, points));
    }
    rig.catch_up();
    assert_eq!(points(&rig), "20");
}

#[test]
fn an_old_file_of_the_same_size_that_takes_anothers_place_is_seen() {
    let mut rig = Rig::zen();
    let text = rig.read(RULES);
    for (wanted, days_old) in [("11", 9), ("22", 8)] {
        rig.write(
            "backup",
            text.replace("pointsPerTile = 50", &format!("pointsPerTile = {wanted}")),
        );
        let backup = fs::File::options().write(true).open(rig.path("backup")).unwrap();
        backup.set_modified(SystemTime::now() - Duration::from_secs(days_old * 86_400)).unwrap();
        fs::rename(rig.path("backup"), rig.path(RULES)).unwrap();
        rig.catch_up();
        assert_eq!(points(&rig), wanted);
    }
}

#[test]
fn saving_by_rename_works_again_and_again() {
    let mut rig = Rig::zen();
    for wanted in 1..=3 {
        rig.write("scripts/rules.lua.tmp", rules_with(&rig, wanted));
        fs::rename(rig.path("scripts/rules.lua.tmp"), rig.path(RULES)).unwrap();
        rig.catch_up();
        assert_eq!(points(&rig), wanted.to_string());
    }
}

#[test]
fn a_folder_that_is_replaced_is_still_watched() {
    let mut rig = Rig::zen();
    rig.write("next/mod.lua", "require('rules').pointsPerTile = 2");
    fs::remove_dir_all(rig.path("my mod")).unwrap();
    fs::rename(rig.path("next"), rig.path("my mod")).unwrap();
    rig.catch_up();
    rig.save_mod("rules.pointsPerTile = 3");
    assert_eq!(points(&rig), "3");
}

#[test]
fn an_empty_or_missing_script_is_not_adopted_until_f5() {
    let mut rig = Rig::with_mod("rules.pointsPerTile = 9");
    rig.play_move();
    let (before, text) = (rig.state(), rig.read(MOD));
    fs::remove_file(rig.path(MOD)).unwrap();
    rig.catch_up();
    assert_has(&rig.banner().headline(), "mod.lua: the file is missing");
    rig.save(MOD, text);
    rig.assert_quiet();
    rig.save(MOD, "");
    assert_has(&rig.banner().headline(), "mod.lua: the file is empty");
    assert_eq!((rig.state(), points(&rig)), (before, "9".to_owned()));
    rig.press("f5");
    assert_eq!(points(&rig), "50");
}

#[test]
fn a_shadowing_file_counts_at_once_and_is_missed_when_it_goes() {
    let mut rig = Rig::zen();
    rig.save("my mod/rules.lua", rules_with(&rig, 4));
    fs::remove_file(rig.path("my mod/rules.lua")).unwrap();
    rig.catch_up();
    assert_eq!((points(&rig), &*rig.banner().message), ("4".to_owned(), "the file is missing"));
}

#[test]
fn new_folders_are_watched_and_a_module_can_be_renamed() {
    let mut rig = Rig::zen();
    rig.save_mod("rules.pointsPerTile = require 'deep.down.points'");
    assert_has(&rig.banner().message, "my mod/deep/down/points.lua");
    rig.save("my mod/deep/down/points.lua", "return 5");
    rig.save("my mod/deep/down/points.lua", "return 6");
    assert_eq!(points(&rig), "6");
    fs::rename(rig.path("my mod/deep/down/points.lua"), rig.path("my mod/deep/up.lua")).unwrap();
    rig.save_mod("rules.pointsPerTile = 1 + require 'deep/up'");
    assert_eq!(points(&rig), "7");
}

#[test]
fn editors_own_files_and_saves_that_change_nothing_are_ignored() {
    let mut rig = Rig::zen();
    for name in
        [".rules.lua.swp", "rules.lua~", "#rules.lua#", ".#rules.lua", "rules.lua.bak", "4913"]
    {
        rig.write(&format!("scripts/{name}"), "not lua");
    }
    rig.write(RULES, rig.read(RULES));
    rig.save_mod("-- the one edit");
    let notices: Vec<_> =
        rig.session.messages.notices.iter().map(|notice| notice.text.clone()).collect();
    assert_eq!(notices, [format!("Reloaded {}", rig.path(MOD).display())]);
}

#[test]
fn a_bom_crlf_and_chinese_comments_load_and_other_oddities_are_explained() {
    let mut rig = Rig::zen();
    rig.save(MOD, "\u{feff}-- 每块宝石的分数\r\n\r\nrequire('rules').pointsPerTile = 8\r\n");
    assert_eq!(points(&rig), "8");
    rig.save(MOD, "\u{feff}-- 注释\r\n\r\nerror('第三行')\r\n");
    assert_eq!((rig.banner().line, &*rig.banner().message), (Some(3), "第三行"));
    rig.save(MOD, "\u{feff}x = 1".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_has(&rig.banner().message, "UTF-16");
    rig.save(MOD, "local\u{a0}x = 1\nprint(x)");
    assert_has(&rig.banner().message, "no-break space");
}

#[test]
fn an_edited_image_is_reloaded_and_a_broken_one_keeps_the_old() {
    let (path, width) = (
        "assets/images/gems/red.svg",
        "graphics.newImage('assets/images/gems/red.svg'):getWidth()",
    );
    let mut rig = Rig::zen();
    rig.save(path, r#"<svg xmlns="http://www.w3.org/2000/svg" width="12" height="12"/>"#);
    assert_eq!(rig.get(width), "12");
    rig.save(path, "<svg");
    assert_has(&rig.banner().headline(), "red.svg: not a valid SVG image");
    rig.edit(RULES, "pointsPerTile = 50", "pointsPerTile = 2");
    assert_eq!((rig.get(width), points(&rig)), ("12".to_owned(), "2".to_owned()));
    fs::remove_file(rig.path(path)).unwrap();
    rig.catch_up();
    assert_eq!((rig.get(width), &*rig.banner().message), ("12".to_owned(), "the file is missing"));
}

#[test]
fn an_edited_sound_is_reloaded_and_a_broken_one_keeps_the_old() {
    let mut rig = Rig::zen();
    let samples_of = |rig: &Rig, name: &str| {
        rig.run(&format!("gSounds.{name}:play()"));
        rig.session.devices.speaker.borrow_mut().plays.pop().unwrap().sound.frames(false).count()
    };
    let long = samples_of(&rig, "win");
    assert_ne!(samples_of(&rig, "error"), long);
    rig.save("assets/sounds/error.wav", fs::read(rig.path("assets/sounds/win.wav")).unwrap());
    rig.save("assets/sounds/error.wav", "RIFF");
    assert_has(&rig.banner().headline(), "error.wav: not a valid WAV");
    assert_eq!(samples_of(&rig, "error"), long);
}

#[test]
fn a_game_that_is_removed_and_exported_again_goes_on_reloading() {
    let mut rig = Rig::zen();
    rig.play_move();
    let (before, files) = (rig.state(), rig.session.sources.clone());
    // The save of that move may be written into the folder while it is being removed.
    fs::remove_dir_all(rig.path("")).or_else(|_| fs::remove_dir_all(rig.path(""))).unwrap();
    rig.catch_up();
    assert_has(&rig.banner().message, "missing");
    for file in files.files() {
        crate::shell::write(file.path.as_ref(), file.bytes.as_ref().unwrap());
    }
    rig.catch_up();
    rig.save(RULES, rules_with(&rig, 4));
    assert_eq!((points(&rig), rig.state()), ("4".to_owned(), before));
}

#[test]
fn f5_reads_the_disk_itself() {
    let mut rig = Rig::zen();
    rig.write(RULES, rules_with(&rig, 4));
    rig.press("f5");
    assert_eq!(points(&rig), "4");
}

#[cfg(target_os = "linux")]
mod on_linux {
    use std::fs;
    use std::sync::Arc;

    use moonmatch::sources::{Roots, Watcher};

    use crate::shell::{Shell, wait_until};

    fn watch(shell: &Shell, name: &str) -> Watcher {
        let roots = Roots::find(None, &[shell.path(name)], None).unwrap();
        Watcher::start(Arc::new(roots.read(None).unwrap()), || {})
    }

    fn await_text(watcher: &Watcher, text: &str) {
        let entry =
            |sources: Arc<moonmatch::sources::Sources>| sources.mods()[0].entry().ok().cloned();
        wait_until(|| {
            let file = watcher.newest().and_then(|reading| entry(reading.unwrap()));
            file.is_some_and(|file| file.bytes.as_deref() == Ok(text.as_bytes()))
        });
    }

    #[test]
    fn a_linked_script_is_followed_when_either_end_is_replaced() {
        let shell = Shell::new();
        shell.write("real/m.lua", "");
        std::os::unix::fs::symlink(shell.path("real/m.lua"), shell.path("link.lua")).unwrap();
        let watcher = watch(&shell, "link.lua");
        for (text, name) in [("-- 1", "real/m.lua"), ("-- 2", "link.lua"), ("-- 3", "link.lua")] {
            fs::rename(shell.write("next", text).path("next"), shell.path(name)).unwrap();
            await_text(&watcher, text);
        }
    }

    #[test]
    fn an_edit_that_makes_no_event_is_found_all_the_same() {
        let shell = Shell::new();
        shell.write("m/mod.lua", "").write("far/other", "");
        fs::hard_link(shell.path("m/mod.lua"), shell.path("far/same.lua")).unwrap();
        let watcher = watch(&shell, "m");
        for text in ["-- 1", "-- 2"] {
            shell.write("far/same.lua", text);
            await_text(&watcher, text);
        }
    }

    #[test]
    fn only_folders_that_are_read_from_are_watched() {
        let shell = Shell::new();
        for name in ["mod.lua", "art/a.svg", ".venv/lib/a.lua", "venv/lib/a.py"] {
            shell.write(&format!("m/{name}"), "");
        }
        let is_watched = |name: &str| {
            let inode =
                std::os::unix::fs::MetadataExt::ino(&fs::metadata(shell.path(name)).unwrap());
            let mut notes = fs::read_dir("/proc/self/fdinfo").unwrap().flatten();
            notes.any(|note| {
                fs::read_to_string(note.path())
                    .is_ok_and(|text| text.contains(&format!(" ino:{inode:x} ")))
            })
        };
        let _watcher = watch(&shell, "m");
        wait_until(|| is_watched("m/art"));
        assert_eq!(
            ["m", "m/.venv", "m/.venv/lib", "m/venv/lib"].map(is_watched),
            [true, false, false, false]
        );
    }
}
