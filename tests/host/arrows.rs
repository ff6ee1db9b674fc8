//! Screens use the view and the saves, those use the rules, and the rules use neither.

use moonmatch::sources::BuiltIn;

/// What the scripts whose paths start so must not mention.
fn forbidden(path: &str) -> &'static [&'static str] {
    match path.split(['/', '.']).next().unwrap() {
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
            let code = line.split("--").next().unwrap();
            assert!(!forbidden(path).iter().any(|name| code.contains(name)), "{path}: {line}");
        }
    }
    assert!(scripts > 100);
}
