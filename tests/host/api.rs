//! The API as a whole: against its definitions, and against wrong arguments.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::shell::{REPOSITORY, Shell};

/// Such as `graphics.print` and `Font:getWidth`.
pub fn defined_functions() -> BTreeSet<String> {
    let name = |line: &str| Some(line.strip_prefix("function ")?.split_once('(')?.0.to_owned());
    let files = fs::read_dir(Path::new(REPOSITORY).join("scripts/types")).unwrap();
    let text: String =
        files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    text.lines().filter_map(name).collect()
}

#[test]
fn the_definitions_list_exactly_what_the_host_registers() {
    let listing = "for _, library in ipairs { 'Timer', 'audio', 'graphics', 'input', 'live', 'storage', 'tr', 'window', '__bot', '__mods' } do
          for name in pairs(_G[library]) do print(library .. '.' .. name) end
        end
        for name in pairs(math) do if name:find 'Random' then print('math.' .. name) end end
        print(Class and 'Class')
        print(traceback and 'traceback')";
    let registered: BTreeSet<_> =
        Shell::new().lua(listing, "").ok().lines().map(str::to_owned).collect();
    let defined = defined_functions().into_iter().filter(|name| !name.contains(':')).collect();
    assert_eq!(registered, defined);
}

#[test]
fn any_arguments_give_a_result_or_a_lua_error() {
    let names: Vec<_> = defined_functions().iter().map(|name| format!("'{name}'")).collect();
    let code = format!(
        "local NAMES = {{ {} }}\n{}",
        names.join(", "),
        include_str!("../lua/arguments.lua")
    );
    let ran = Shell::new().lua(&code, "--seed 1 --timeout 100");
    assert!(!ran.err.contains("panicked"), "{}", ran.err);
    assert_eq!(ran.ok(), format!("{} functions\n", names.len()));
}

#[test]
fn wrong_arguments_fail_at_the_call_and_say_what_was_wanted() {
    let shell = Shell::new();
    for (code, message) in [
        (
            "graphics.rectangle('full', 0, 0, 1, 1)",
            "bad argument #1 to 'graphics.rectangle': expected one of 'fill', 'line', got 'full'",
        ),
        (
            "graphics.circle('fill', 0 / 0, 0, 1)",
            "bad argument #2 to 'graphics.circle': expected a number from -1000000 to 1000000, got NaN",
        ),
        (
            "graphics.newFont(1 / 0)",
            "bad argument #1 to 'graphics.newFont': expected a number from 1 to 1000, got inf",
        ),
        (
            "graphics.print('\\255')",
            "bad argument #1 to 'graphics.print': the text is not valid UTF-8",
        ),
        ("graphics.pop()", "graphics.pop has no graphics.push"),
        (
            "graphics.polygon('fill', 1, 2, 3)",
            "expected x and y for 3 to 500 points, got 3 numbers",
        ),
        (
            "graphics.push('state')",
            "bad argument #1 to 'graphics.push': expected one of 'transform', 'all'",
        ),
        (
            "graphics.setBlendMode('add', 'premultiplied')",
            "setBlendMode can't take 'premultiplied'",
        ),
        (
            "graphics.newImage('a.png', { dpiscale = 2 })",
            "newImage can't take the setting `dpiscale`",
        ),
        ("graphics.newFont('a.ttf', 8, 'mono')", "newFont can't take a `hinting`"),
        (
            "audio.newSource('a.wav', 'queue')",
            "bad argument #2 to 'audio.newSource': expected one of 'static', 'stream'",
        ),
        ("Timer.update(1, {})", "Timer can't take a `group`"),
        ("Timer.after(1, print):group({})", "Timer can't take a `group`"),
        ("Timer.every(0, print)", "bad argument #1 to 'Timer.every': expected a number from 0.001"),
        (
            "gSounds.win:setPitch(0)",
            "bad argument #1 to 'setPitch': expected a number from 0.1 to 10, got 0",
        ),
        ("gSounds.win.play()", "'play' is a method: call it with a colon"),
        ("input.isDown('enter')", "bad argument #1 to 'input.isDown': expected a key"),
        ("math.random(5, 1)", "no whole number lies from 5 to 1"),
        ("storage.set('key', print)", "can't store a function"),
    ] {
        shell.lua(code, "").fails_with(&format!("test.lua:1: {message}"));
    }
}

#[test]
fn a_stray_value_after_the_arguments_does_no_harm() {
    let code = "graphics.newImage(('assets/icon.png'):gsub('png', 'svg'))
        audio.newSource(('assets/sounds/win.ogg'):gsub('ogg', 'wav'))
        graphics.setBlendMode(('Add'):gsub('A', 'a'))
        graphics.circle('fill', 0, 0, math.modf(2.5))
        graphics:push()
        Timer.update(math.modf(1.5))
        Timer:clear()
        Timer.clear(Class {}())
        print('ran')";
    assert_eq!(Shell::new().lua(code, "").ok(), "ran\n");
}

#[test]
fn random_numbers_are_the_same_everywhere_and_effects_do_not_disturb_them() {
    let code = "local state = math.getRandomState()
        print(math.random(1000), math.effectRandom(1000), math.random(-5, 5), math.random(1000))
        math.setRandomState(state)
        print(math.random(1000), math.random(-5, 5), math.random(1000))";
    assert_eq!(Shell::new().lua(code, "--seed 42").ok(), "574\t424\t-4\t356\n574\t-4\t356\n");
}
