//! Reading, printing and rewriting the text of a level's file.

use std::rc::Rc;
use std::sync::{Arc, LazyLock};

use moonmatch::api::Purpose;
use moonmatch::mods::levels::{Form, Level, read, rewritten, script};
use moonmatch::runtime::Vm;
use moonmatch::sources::{BuiltIn, Roots};
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::shell::Shell;

const HEAD: &str = "local registry = require 'registry'\nregistry.levels:register('a', ";

static FORM: LazyLock<Form> = LazyLock::new(|| {
    let sources = Arc::new(Roots::find(None, &[], None).unwrap().read(None).unwrap());
    Vm::loaded(Purpose::Script, sources, Rc::default()).unwrap().level_form().unwrap()
});

pub fn shipped() -> Vec<String> {
    let is_level = |path: &str| path.starts_with("scripts/levels/") && !path.ends_with("init.lua");
    let files = BuiltIn::files().filter(|(path, _)| is_level(path));
    files.map(|(_, bytes)| String::from_utf8(bytes).unwrap()).collect()
}

fn changed(source: &str, change: impl FnOnce(&mut Level)) -> String {
    let old = read(source.as_bytes()).unwrap();
    let mut level = old.level.clone();
    change(&mut level);
    let text = rewritten(&old, &level, &FORM);
    assert_eq!(read(text.as_bytes()).unwrap_or_else(|| panic!("{text}")).level, level, "{text}");
    text
}

#[test]
fn every_shipped_level_is_printed_as_the_same_level_and_rewritten_to_the_same_bytes() {
    let sources = shipped();
    assert_eq!(sources.len(), 60);
    for source in sources {
        let old = read(source.as_bytes()).unwrap();
        assert_eq!(read(script(&old.name, &old.level, &FORM).as_bytes()).unwrap().level, old.level);
        assert_eq!(changed(&source, |_| {}), source);
    }
}

#[test]
fn a_new_file_is_laid_out_like_a_shipped_one() {
    let source = shipped().into_iter().find(|source| source.contains("'tycho-crater'")).unwrap();
    let old = read(source.as_bytes()).unwrap();
    let lines = |text: &str| {
        let mut lines: Vec<_> = text.lines().filter(|line| !line.contains("--")).collect();
        lines.sort_unstable();
        lines.join("\n")
    };
    assert_eq!(lines(&script(&old.name, &old.level, &FORM)), lines(&source));
}

#[test]
fn a_rewrite_keeps_comments_the_bom_and_line_ends() {
    let windows = |text: String| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let before = "{\n  title = \"T\", -- mine\n  seconds = 9, -- quick\n  layout = {\n    '..', -- top\n  }\n})\n";
    let after = "{\n  title = \"T\", -- mine\n  moves = 3,\n  -- quick\n  layout = {\n    'x.', -- top\n  }\n})\n";
    let text = changed(&windows(format!("{HEAD}{before}")), |level| {
        level.remove("seconds");
        level.extend([("moves".into(), json!(3)), ("layout".into(), json!(["x."]))]);
    });
    assert_eq!(text, windows(format!("{HEAD}{after}")));
}

#[test]
fn rows_and_entries_change_in_place_and_in_the_style_of_the_file() {
    let table = |legend: &str, rows: &str| {
        format!(
            "{HEAD}{{\n\tlegend = {{\n\t\tz = \"ic\", -- zed\n{legend}\t}},\n\tlayout = {{\n{rows}\t\t\"..\", -- low\n\t}},\n}})"
        )
    };
    let text = changed(&table("\t\t[\"1\"] = {},\n", "\t\t\"z1\", -- high\n"), |level| {
        level["legend"] = json!({ "z": "ic", "a": { "belt": "up" } });
        level["layout"] = json!(["za", "ii", ".."]);
    });
    let expected = table("", "\t\t\"za\", -- high\n\t\t\"ii\",\n");
    assert_eq!(text, expected.replace("\t\tz =", "\t\ta = { belt = \"up\" },\n\t\tz ="));
}

#[test]
fn any_change_to_any_spacing_reads_back_with_all_its_comments() {
    let mut random = rand_pcg::Pcg32::seed_from_u64(1);
    let keys = ["title", "moves", "stars", "own", "legend", "layout"];
    for _ in 0..1000 {
        let gaps = ["", " ", "\n", " -- }, 'note\n", "--[=[ note\n]] ]=]"];
        let mut gap = || gaps[random.random_range(0..gaps.len())];
        let field =
            |key| format!("{}{key}{}={}{{{}-1e-2{}}}{}", gap(), gap(), gap(), gap(), gap(), gap());
        let fields: Vec<_> = keys[1..4].iter().map(field).collect();
        let end = ["", ",", "; -- note\n"][random.random_range(0..3)];
        let source = format!("{HEAD}{{{}{end}}})", fields.join(",")).replace("]=]-", "]=] -");
        let text = changed(&source, |level| {
            for key in keys {
                match random.random_range(0..4) {
                    0 => drop(level.remove(key)),
                    1 => {
                        drop(level.insert(key.into(), json!({ "a b": [1.5, true], "end": "'\"" })))
                    }
                    2 => drop(level.insert(key.into(), json!([2, -0.01, "x"]))),
                    _ => {}
                }
            }
        });
        assert_eq!(
            text.matches("note").count(),
            source.matches("note").count(),
            "{source}\n{text}"
        );
    }
}

#[test]
fn a_file_that_holds_more_than_a_level_is_not_taken_for_one() {
    for rest in [
        "{ moves = 20 }) print 'more'",
        "{ moves = 20 }) registry.levels:register('b', { moves = 1 })",
        "{ moves = 10 + 10 })",
        "{ moves = 30 - 10 })",
        "{ moves = 1 == 1 })",
        "{ moves = MOVES })",
        "{ title = ('x'):rep(3) })",
        "{ title = 'a' .. 'b' })",
        "{ win = function() end })",
        "{ moves = 1, moves = 2 })",
        "{ 'listed' })",
        "{ moves = 1 }, { moves = 2 })",
        "{ moves = 1 } or {})",
        "{ title = 'open })",
        "{ title = 'é\\",
    ] {
        assert!(read(format!("{HEAD}{rest}").as_bytes()).is_none(), "{rest}");
    }
    assert!(read(b"require(\"registry\").levels:register('a', { moves = 0x14; });").is_some());
}

#[test]
fn the_level_files_of_a_mod_run_in_the_order_of_their_numbers() {
    let shell = Shell::new();
    shell.write("m/mod.lua", "print 'mod'");
    for name in ["100-c.level", "9-a.level", "10-b.level", "z.level", "1-not", "deep/1.level"] {
        shell.write(&format!("m/levels/{name}.lua"), format!("print '{name}'"));
    }
    let out = shell.lua("", "--mod m").ok();
    assert_eq!(out, "mod\n9-a.level\n10-b.level\n100-c.level\nz.level\n");
}

#[test]
fn a_game_that_gives_no_form_still_gets_a_line_for_each_row() {
    let level = json!({ "layout": ["...", ".x.", "..."] });
    let text = script("a", level.as_object().unwrap(), &Form::default());
    crate::shell::assert_has(&text, "layout = {\n    '...',\n    '.x.',\n    '...',\n  },");
}
