//! Each part uses only those below it, in the scripts and in the host.

use moonmatch::sources::BuiltIn;

/// Screens use the view and the saves, those use the rules, and the rules use neither.
fn forbidden(path: &str) -> &'static [&'static str] {
    // The editor has these layers too, and its model is a layer of rules.
    match path.trim_start_matches("editor/").split(['/', '.']).next().unwrap() {
        "main" | "hooks" | "tools" | "mods" | "types" => &[],
        "screens" => &["'tools."],
        "view" => &["'tools.", "'screens.", "'saves."],
        "saves" => &["'tools.", "'screens.", "'view."],
        _ => &["'tools.", "'screens.", "'view.", "'saves.", "gSounds"],
    }
}

#[test]
fn every_require_points_toward_the_rules() {
    let mut scripts = 0;
    for (path, bytes) in BuiltIn::files() {
        let Some(path) = path.strip_prefix("scripts/") else { continue };
        scripts += 1;
        for line in String::from_utf8_lossy(&bytes).lines() {
            let code = line.split("--").next().unwrap().replace("'editor.", "'");
            assert!(!forbidden(path).iter().any(|name| code.contains(name)), "{path}: {line}");
        }
    }
    assert!(scripts > 100);
}

const HOST_LAYERS: &str = "limits output watchdog syntax language media storage sources mods api runtime replay sim check session workbench window cli";

#[test]
fn the_hosts_folders_use_only_those_below_them() {
    let layers: Vec<_> = HOST_LAYERS.split(' ').collect();
    let height = |name: &str| layers.iter().position(|layer| *layer == name);
    let mut uses = 0;
    for entry in walkdir::WalkDir::new("src").into_iter().map(Result::unwrap) {
        let (path, is_file) = (entry.path(), entry.file_type().is_file());
        let part = path.with_extension("").iter().nth(1).map(|part| part.display().to_string());
        let Some(part) = part.filter(|part| is_file && part != "lib" && part != "main") else {
            continue;
        };
        for named in std::fs::read_to_string(path).unwrap().split("crate::").skip(1) {
            let list = named.strip_prefix('{').and_then(|list| list.split('}').next());
            let first = named.split(|letter: char| !letter.is_alphabetic()).next();
            for used in list.or(first).unwrap().split(", ") {
                assert!(height(used).unwrap() <= height(&part).unwrap(), "{path:?} uses {used}");
                uses += 1;
            }
        }
    }
    assert!(uses > 100);
}
