//! Runs the tutorial.

use crate::shell::{Shell, assert_has};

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
                checked += 1;
            }
            _ => assert_ne!(language, "lua", "this snippet does not say which file it is:\n{code}"),
        }
    }
    assert!(checked >= 5);
}
