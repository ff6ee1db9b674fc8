//! Each stated limit can be reached. sandbox.rs passes them.

use crate::rig::Rig;
use crate::shell::Shell;

fn assert_carried(code: &str, fill: &str, size: &str, expected: &str) {
    let mut rig = Rig::with_mod(code);
    rig.run(fill);
    rig.play_move();
    rig.save_mod(&format!("{code} -- an edit"));
    rig.play_move();
    rig.press("f7");
    rig.assert_quiet();
    assert_eq!(rig.get(size), expected);
    rig.quit_and_continue();
    rig.assert_quiet();
    assert_eq!(rig.get(size), expected);
}

#[test]
fn a_state_of_99000_tables_is_reloaded_rewound_and_saved() {
    let fill = "play.hoard = {} for index = 1, 99000 do play.hoard[index] = { index = index } end";
    assert_carried("", fill, "play.hoard[99000].index", "99000");
}

#[test]
fn so_is_one_that_is_1990_deep() {
    let depth = "(function() local n, link = 0, play.chain while link do n, link = n + 1, link[1] end return n end)()";
    assert_carried("", "for _ = 1, 1990 do play.chain = { play.chain } end", depth, "1990");
}

#[test]
fn the_other_limits_leave_room_up_to_their_figures() {
    let shell = Shell::new();
    for code in [
        "local kept = {} for i = 1, 115 do kept[i] = ('x'):rep(2 ^ 20) .. i end for i = 1, 2000 do local _ = ('y'):rep(1e5) .. i end",
        "for _ = 1, 10000 do Timer.after(1, os.time) end Timer.update(1)",
        "local t, to = {}, {} for i = 1, 1e5 do t[i], to[i] = 0, 1 end Timer.tween(1, { [t] = to }) Timer.update(1)",
        "for i = 1, 4 do storage.set('k' .. i, ('x'):rep(7.9 * 2 ^ 20)) end",
        "local t = {} for _ = 1, 31 do t = { t } end storage.set('k', t)",
        "for _ = 1, 64 do graphics.push() end",
    ] {
        shell.lua(code, "--timeout 100").ok();
    }
    shell
        .lua("storage.set('k5', ('x'):rep(2 ^ 20))", "")
        .fails_with("a save may hold at most 32 MB");
}

#[test]
fn a_stack_overflow_names_its_file_whatever_the_size_of_the_frames() {
    let shell = Shell::new();
    for locals in 0..8 {
        let padding = "local _ = 1 ".repeat(locals);
        for code in [
            format!("local function f() {padding}return 1 + f() end f()"),
            format!("{padding}local function f() return 1 + f() end f()"),
            format!(
                "local function f() {padding}return 1 + f() end Timer.after(0, f) Timer.update(1)"
            ),
        ] {
            shell.lua(&code, "").fails_with("test.lua:1: stack overflow");
            shell.write("m.lua", code).lua("", "--mod m.lua").fails_with("m.lua:1: stack overflow");
        }
    }
}
