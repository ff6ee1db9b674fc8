//! What a stranger's mod can't do, and the limits.

use crate::shell::{Shell, assert_has};

#[test]
fn the_standard_library_is_an_allow_list() {
    let listing = "local function keys(t) local list = {} for key in pairs(t) do list[#list + 1] = key end table.sort(list) return table.concat(list, ' ') end
        print(keys(_G)) print(keys(os)) print(string.dump, ('').dump)";
    assert_eq!(
        Shell::new().lua(listing, "").ok(),
        "Class Timer _G _VERSION __bot __mods assert audio bit collectgarbage coroutine error gSounds getmetatable graphics input \
         ipairs live load loadstring math next os pairs pcall print rawequal rawget rawset require select setmetatable \
         storage string table tonumber tostring tr traceback type unpack window xpcall\nclock date difftime time\nnil\tnil\n"
    );
}

#[test]
fn a_date_takes_the_codes_of_the_systems_c_library() {
    let shell = Shell::new();
    let code =
        "print(os.date('!%F %T, %D %r, %%F 100%%', 1e9), os.date('!*t', 1e9).year, #os.date())";
    assert_has(
        &shell.lua(code, "").ok(),
        "2001-09-09 01:46:40, 09/09/01 01:46:40 AM, %F 100%\t2001",
    );
    assert_eq!(shell.lua("print(os.date('!%-d %B, %k %P', 1e9))", "").ok(), "9 September,  1 am\n");
}

#[test]
fn the_hosts_coroutines_are_out_of_reach() {
    let shell = Shell::new();
    let code = "print(coroutine.running(), coroutine.wrap(function(n) coroutine.yield(type(coroutine.running()) .. n) end)(1))";
    assert_eq!(shell.lua(code, "").ok(), "nil\tthread1\n");
    for code in ["coroutine.yield()", "Timer.after(0, coroutine.yield) Timer.update(1)"] {
        shell.lua(code, "").fails_with("test.lua:1: attempt to yield from outside a coroutine");
    }
}

#[test]
fn hidden_libraries_and_bytecode_cannot_be_loaded() {
    let shell = Shell::new();
    for name in ["io", "ffi", "debug", "jit", "os", "string.buffer"] {
        shell.lua(&format!("local _ = 1LL require '{name}'"), "").fails_with("not found");
    }
    assert_has(
        &shell.lua(r"print(load('\27LJ\2\2', 'x', 'b'))", "").ok(),
        "nil\tattempt to load chunk with wrong mode",
    );
    shell.lua("\x1bLJ\x02", "").fails_with("test.lua:1: the file starts as bytecode");
}

const SVG: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"><rect width="4" height="4"/></svg>"#;

#[test]
fn paths_cannot_leave_the_folders() {
    let shell = Shell::new();
    shell.write("secret.lua", "print('leak')").write("secret.svg", SVG).write("m/mod.lua", "");
    let outside = shell.path("secret").display().to_string().replace('\\', "/");
    for path in ["../secret", "a/../../secret", &outside] {
        shell.lua(&format!("require '{path}'"), "--mod m").fails_with("test.lua:1:");
        shell.lua(&format!("graphics.newImage '{path}.svg'"), "--mod m").fails_with("test.lua:1:");
    }
}

#[cfg(unix)]
#[test]
fn links_are_followed_only_within_the_folders() {
    let shell = Shell::new();
    shell.write("out/secret.lua", "return 1").write("m/mod.lua", "").write("m/own.lua", "return 2");
    for (target, link) in [
        ("out/secret.lua", "m/file.lua"),
        ("out", "m/folder"),
        ("m/own.lua", "m/alias.lua"),
        ("m", "m/circle"),
    ] {
        std::os::unix::fs::symlink(shell.path(target), shell.path(link)).unwrap();
    }
    shell.lua("require 'file'", "--mod m").fails_with("a link that leads out");
    shell.lua("require 'folder.secret'", "--mod m").fails_with("not found");
    assert_eq!(shell.lua("print(require 'alias')", "--mod m").ok(), "2\n");
}

#[test]
fn an_svg_cannot_pull_in_another_file() {
    let shell = Shell::new();
    shell.write("secret.svg", SVG);
    let pixels = |svg: &str| {
        let picture = moonmatch::media::Picture::from_svg(svg.as_bytes(), "test.svg").unwrap();
        moonmatch::media::Sprite::whole(picture.into()).rasterize([1, 1].into())
    };
    let image =
        format!(r#"<image href="{}" width="4" height="4"/>"#, shell.path("secret.svg").display());
    assert_eq!(pixels(SVG), [0, 0, 0, 255]);
    assert_eq!(pixels(&SVG.replace(r#"<rect width="4" height="4"/>"#, &image)), [0; 4]);
}

#[test]
fn nothing_outlasts_the_timeout() {
    let forever = "function() while true do end end";
    let shell = Shell::new();
    for code in [
        format!("while true do xpcall({forever}, {forever}) end"),
        format!("while true do xpcall(error, {forever}) end"),
        format!("while true do pcall(coroutine.wrap({forever})) end"),
        format!("table.sort({{ 1, 2, 3 }}, {forever})"),
        "Timer.every(0.001, os.time) Timer.update(1e6)".to_owned(),
    ] {
        shell.lua(&code, "--timeout 0.3").fails_with("test.lua:1: stopped after 0.3 s");
    }
}

#[cfg(unix)]
#[test]
fn time_in_which_a_script_was_kept_from_running_does_not_count() {
    use std::io::Read;
    use std::process::Stdio;
    use std::{thread::sleep, time::Duration};

    let shell = Shell::new();
    let work = "print() local start = os.clock() while os.clock() - start < 0.5 do end";
    let mut command = shell.write("test.lua", work).command(&["run", "test.lua", "--timeout", "1"]);
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    // As on a busy machine, it gets a short turn now and then.
    for (signal, pause) in [(libc::SIGSTOP, 25), (libc::SIGCONT, 2)].repeat(80) {
        // SAFETY: it takes no pointer, and the id is the child's until it has been waited for.
        unsafe { libc::kill(child.id().cast_signed(), signal) };
        sleep(Duration::from_millis(pause));
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_deadline_counts_only_the_running_of_its_own_thread() {
    use moonmatch::watchdog::Deadline;
    let limit = std::time::Duration::from_millis(100);
    let of_the_waiter = Deadline::after(limit);
    let worker = std::thread::spawn(move || {
        let own = Deadline::after(2 * limit);
        while !own.has_passed() {}
        Deadline::after(1000 * limit)
    });
    let of_the_ended = worker.join().unwrap();
    assert!(!of_the_waiter.has_passed());
    crate::shell::wait_until(|| of_the_ended.has_passed());
}

#[test]
fn a_pattern_that_never_ends_still_ends_the_run() {
    let code = "string.find(('a'):rep(5000), ('a-'):rep(12) .. 'b')";
    Shell::new().lua(code, "--timeout 0.3").fails_with("stuck in one library call");
}

#[test]
fn recursion_through_the_host_is_an_error_and_no_crash() {
    let shell = Shell::new();
    for step in [
        "('a'):gsub('.', f)",
        "coroutine.wrap(f)()",
        "assert(coroutine.resume(coroutine.create(f)))",
        "table.sort({ 1, 2 }, f)",
        "('%s'):format(setmetatable({}, { __tostring = f }))",
        "print(setmetatable({}, { __tostring = f }))",
        "Timer.tween(1, { [setmetatable({}, { __index = f })] = { x = 1 } })",
    ] {
        shell
            .lua(&format!("local function f() local _ = {step} end f()"), "")
            .fails_with("stack overflow");
    }
}

#[test]
fn runaway_memory_is_stopped_at_its_line() {
    let shell = Shell::new();
    for code in [
        "local s = 'x' while true do s = s .. s end",
        "local t = {} while true do t = { t } end",
        "('x'):rep(2 ^ 30)",
    ] {
        assert_has(&shell.lua(&format!("\n{code}"), "").fails_with("MB of memory"), "test.lua:2:");
    }
}

#[test]
fn each_limit_is_named() {
    let shell = Shell::new();
    shell.write("m/mod.lua", "").write("m/big.lua", " ".repeat(3 << 20));
    image::RgbImage::new(5000, 1).save(shell.path("m/wide.png")).unwrap();
    for (code, limit) in [
        ("require 'big'", "over the limit of 2 MB"),
        ("graphics.newImage 'wide.png'", "over the limit of 4096x4096"),
        ("for _ = 1, 1e9 do Timer.after(1, print) end", "10000 running timers"),
        (
            "local t = {} for i = 1, 2e5 do t[i] = 0 end Timer.tween(1, { [t] = t })",
            "100000 tweened fields",
        ),
        ("for _ = 1, 1e9 do graphics.push() end", "64 pushes"),
        ("graphics.print(('x'):rep(1e5))", "20000 bytes"),
        ("local t = {} for _ = 1, 30 do t = { t, t } end storage.set('k', t)", "at most 8 MB"),
        ("local t = {} t[1] = t storage.set('k', t)", "holds itself"),
    ] {
        shell.lua(code, "--mod m").fails_with(limit);
    }
    shell.write("m/mod.lua", "require('view.sky').draw = function() for _ = 1, 1e9 do graphics.circle('fill', 0, 0, 1) end end");
    shell
        .run("check --mod m --mode zen")
        .fails_with("mod.lua:1: over the limit of 50000 draw calls");
}
