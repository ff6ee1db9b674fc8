//! Runs the examples in the docs.

use crate::shell::{Shell, assert_has};

fn check_own_modes(shell: &Shell, name: &str, code: &str) {
    for rest in code.split("modes:register('").skip(1) {
        let mode = rest.split('\'').next().unwrap();
        let ran = shell.run(&format!("check --mod {name} --mode {mode} --moves 12"));
        assert_eq!(ran.err, "");
        ran.ok();
    }
}

#[test]
fn every_snippet_of_the_modding_tutorial_works() {
    let shell = Shell::new();
    shell.run("new tutorial").ok();
    let mut checked = 0;
    for block in include_str!("../../docs/modding.md").split("```").skip(1).step_by(2) {
        let (language, code) = block.split_once('\n').unwrap();
        let name = code.lines().next().unwrap().trim_matches(['-', ' ', '<', '!', '>']);
        match (language, name) {
            ("svg" | "xml", _) => drop(shell.write(&format!("tutorial/{name}"), code)),
            ("lua", "mod.lua" | "mod_test.lua") => {
                shell.write("tutorial/mod_test.lua", "").write(&format!("tutorial/{name}"), code);
                assert_has(&shell.run("check --mod tutorial --mode zen").ok(), "2 games");
                check_own_modes(&shell, "tutorial", code);
                checked += 1;
            }
            _ => assert_ne!(language, "lua", "this snippet does not say which file it is:\n{code}"),
        }
    }
    assert!(checked >= 5);
}

#[test]
fn every_example_of_moves_and_modes_works() {
    let page = concat!(
        include_str!("../../docs/moves.md"),
        include_str!("../../docs/shapes.md"),
        include_str!("../../docs/daily.md")
    );
    let examples = page.split("```lua\n").skip(1).filter_map(|rest| rest.split("```").next());
    let (shell, code) = (Shell::new(), examples.collect::<String>());
    assert_has(&code, "'hammer'");
    shell.write("m.lua", &code).run("check --mod m.lua --mode zen").ok();
    check_own_modes(&shell, "m.lua", &code);
}

#[test]
fn the_examples_of_the_screen_make_up_a_mod_that_passes_its_test() {
    let page = include_str!("../../docs/screens.md");
    let examples = page.split("```lua\n").skip(1).filter_map(|rest| rest.split("```").next());
    let (tests, code): (Vec<_>, Vec<_>) =
        examples.partition(|code| code.starts_with("-- mod_test"));
    let shell = Shell::new();
    shell.write("m/mod.lua", code.concat()).write("m/mod_test.lua", tests.concat());
    let ran = shell.run("check --mod m --mode zen");
    assert_eq!(ran.err, "");
    assert_has(&ran.ok(), "mod_test.lua");
}

#[test]
fn the_examples_of_rewards_make_up_a_mod() {
    let page = include_str!("../../docs/rewards.md");
    let examples = page.split("```lua\n").skip(1).filter_map(|rest| rest.split("```").next());
    let code: String = examples.collect();
    let ran = Shell::new().write("m.lua", code).run("check --mod m.lua --level 1");
    assert_eq!(ran.err, "");
    ran.ok();
}

#[test]
fn the_example_of_a_control_works_on_a_gamepad() {
    let code = include_str!("../../docs/controls.md").split("```").nth(1).unwrap();
    let test = "require('tools.testing').player { mode = 'zen' }:pressButton('righttrigger')";
    let out = Shell::new().write("m.lua", &code["lua".len()..]).lua(test, "--mod m.lua").ok();
    assert_has(&out, "false\tRT");
}

#[test]
fn every_board_in_the_docs_passes_the_check() {
    let page = include_str!("../../docs/levels.md");
    let examples = page.split("```lua\n").skip(1).filter_map(|rest| rest.split("```").next());
    // A fragment is the fields of a level.
    let whole = |(number, code): (usize, &str)| match code.contains(":register(") {
        true => code.to_owned(),
        false => format!(
            "registry.levels:register('{number}th', {{ title = 'T', moves = 9, colors = 5, \
             goals = {{ {{ type = 'score', count = 9999 }} }},\n{code}}})\n"
        ),
    };
    let code: String = examples.enumerate().map(whole).collect();
    let count = code.matches("levels:register(").count();
    assert!(count > 10);
    let flags = format!("--mod m.lua --level 61-{} --moves 6", 60 + count);
    let ran = Shell::new().write("m.lua", code).run(&format!("check {flags}"));
    assert_eq!(ran.err, "");
    ran.ok();
}
