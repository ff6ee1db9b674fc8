//! The window among other windows, on other displays, and on systems that lack something.

use std::fs;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::sync::mpsc::Receiver;

use serde_json::Value;
use tempfile::TempDir;

use crate::shell::{Shell, assert_has, finish, wait_until};
use crate::window::{Desktop, PATIENCE, Process, spawn};

/// Prints the window's size when that changes, and stores a word as the game quits.
const REPORTER: &str = "local Game = require 'main'
local update, quit, last = Game.update, Game.quit, nil
function Game:update(dt)
  update(self, dt)
  local size = table.concat({ window.getSize() }, 'x')
  if size ~= last then print(size) end
  last = size
end
function Game:quit() quit(self) require('saves.drafts').add { goodbye = true } end\n";

struct Game<'a> {
    shell: &'a Shell,
    process: Process,
    lines: Receiver<String>,
}

impl<'a> Game<'a> {
    fn start(shell: &'a Shell, variables: &[(&str, &str)]) -> Self {
        let mut command = shell.write("m.lua", REPORTER).command(&["--mod", "m.lua"]);
        let (process, lines) = spawn(command.envs(variables.iter().copied()));
        Self { shell, process, lines }
    }

    #[track_caller]
    fn await_line(&self, wanted: &str) {
        let mut seen = Vec::new();
        while seen.last().is_none_or(|line| line != wanted) {
            let line = self.lines.recv_timeout(PATIENCE);
            seen.push(line.unwrap_or_else(|_| panic!("no '{wanted}' in {seen:?}")));
        }
    }

    fn reload_with(&self, code: &str) {
        self.shell.write("m.lua", format!("{REPORTER}{code}"));
    }

    fn set_fullscreen(&self, is_on: bool) {
        self.reload_with(&format!("require('saves.settings').set('fullscreen', {is_on})"));
    }

    fn await_exit(mut self) {
        wait_until(|| self.process.0.try_wait().unwrap().is_some());
        assert!(self.process.0.wait().unwrap().success());
        assert!(self.shell.read("data/settings.json").contains("goodbye"));
    }
}

const WINDOW: &str = "search --sync --onlyvisible --name ^Moonmatch$";

#[test]
fn the_window_fits_the_display_and_comes_back_where_it_was() {
    let desktop = Desktop::new();
    let variables = [("DISPLAY", &*desktop.display), ("WINIT_X11_SCALE_FACTOR", "1.75")];
    let mut openbox = Command::new("openbox");
    let (_manager, ready) = spawn(openbox.args(["--startup", "echo"]).envs(variables));
    ready.recv_timeout(PATIENCE).unwrap();
    let place = || {
        let geometry = desktop.xdotool(&format!("{WINDOW} getwindowgeometry"));
        geometry.split_once('\n').unwrap().1.to_owned()
    };

    let game = Game::start(&desktop.shell, &variables);
    game.await_line("1409x793");
    desktop.xdotool(&format!("{WINDOW} windowmove %1 700 60 windowsize %1 701 500"));
    game.await_line("701x500");
    let moved = place();
    game.set_fullscreen(true);
    game.await_line("1600x900");
    game.reload_with("window.close()");
    game.await_exit();

    let game = Game::start(&desktop.shell, &variables);
    game.await_line("1600x900");
    game.set_fullscreen(false);
    game.await_line("701x500");
    wait_until(|| place() == moved);
}

#[test]
fn a_size_that_covers_the_display_is_not_remembered() {
    let desktop = Desktop::new();
    for _ in 0..2 {
        let game = Game::start(&desktop.shell, &[("DISPLAY", &desktop.display)]);
        game.await_line("1280x720");
        desktop.xdotool(&format!("{WINDOW} windowsize 1600 900"));
        game.await_line("1600x900");
        game.reload_with("window.close()");
        game.await_exit();
    }
}

#[test]
fn no_size_ends_the_game() {
    let desktop = Desktop::new();
    // Backtraces of caught panics would fill the pipe.
    let variables = [("DISPLAY", &*desktop.display), ("RUST_BACKTRACE", "0")];
    let game = Game::start(&desktop.shell, &variables);
    game.await_line("1280x720");
    for (asked, given) in [("1 1", "1x1"), ("9000 1", "8192x1"), ("3 30000", "3x8192")] {
        desktop.xdotool(&format!("{WINDOW} windowsize {asked}"));
        game.await_line(given);
    }
    // Some of these come in the middle of a frame.
    let grow = |step| {
        format!(" windowsize %1 9 9 sleep 0.00{0} windowsize %1 9000 9 sleep 0.003", step % 10)
    };
    desktop.xdotool(&format!("{WINDOW}{}", String::from_iter((0..100).map(grow))));
    game.reload_with("window.close()");
    game.await_exit();
}

/// A Wayland compositor with one display, on which the window floats.
struct Sway {
    _process: Process,
    folder: TempDir,
}

impl Sway {
    fn start(display: &str) -> Self {
        const NOBODY: u32 = 65534;
        let folder = tempfile::tempdir().unwrap();
        let config = format!(
            "xwayland disable\noutput * {display}
            for_window [app_id=moonmatch] floating enable, border none\nexec echo\n"
        );
        fs::write(folder.path().join("config"), config).unwrap();
        let mut sway = Command::new("sway");
        // It refuses to run as root.
        if folder.path().metadata().unwrap().uid() == 0 {
            chown(folder.path(), Some(NOBODY), Some(NOBODY)).unwrap();
            sway.uid(NOBODY).gid(NOBODY);
        }
        sway.arg("--config").arg(folder.path().join("config"));
        sway.env("XDG_RUNTIME_DIR", folder.path()).env("SWAYSOCK", folder.path().join("ipc"));
        sway.envs([("WLR_BACKENDS", "headless"), ("WLR_RENDERER", "pixman")]);
        let (process, ready) = spawn(&mut sway);
        ready.recv_timeout(PATIENCE).unwrap();
        Self { _process: process, folder }
    }

    fn tell(&self, words: &str) -> String {
        let socket = self.folder.path().join("ipc");
        finish(Command::new("swaymsg").arg("-s").arg(socket).args(words.split(' '))).ok()
    }

    /// What the compositor knows of the window.
    fn window(&self) -> Value {
        let tree: Value = serde_json::from_str(&self.tell("-t get_tree")).unwrap();
        tree["nodes"][1]["nodes"][0]["floating_nodes"][0].clone()
    }

    fn start_game<'a>(&self, shell: &'a Shell) -> Game<'a> {
        let socket = self.folder.path().join("wayland-1");
        Game::start(shell, &[("WAYLAND_DISPLAY", socket.to_str().unwrap())])
    }
}

#[test]
fn under_wayland_it_opens_at_its_size_on_a_display_that_is_at_125_percent_or_turned() {
    for (display, first, [width, height]) in [
        ("mode 1920x1080 scale 1.25", [1280, 720], [1000, 800]),
        ("mode 1280x720 transform 90", [634, 356], [600, 1100]),
    ] {
        let (shell, sway) = (Shell::new(), Sway::start(display));
        let await_size = |size: [u32; 2]| {
            let has_it = |rect: &Value| rect["width"] == size[0] && rect["height"] == size[1];
            wait_until(|| has_it(&sway.window()["rect"]));
        };
        let game = sway.start_game(&shell);
        await_size(first);
        sway.tell(&format!("[app_id=moonmatch] resize set {width} {height}"));
        let saved = || fs::read(shell.path("data/settings.json")).unwrap_or_default();
        wait_until(|| String::from_utf8_lossy(&saved()).contains(&format!("{height}.0")));
        sway.tell("[app_id=moonmatch] kill");
        game.await_exit();
        wait_until(|| sway.window().is_null());
        let _game = sway.start_game(&shell);
        await_size([width, height]);
    }
}

#[test]
fn under_wayland_it_keeps_its_size_at_scale_2_and_reloads_and_closes_while_hidden() {
    let (shell, sway) = (Shell::new(), Sway::start("mode 1600x1000 scale 2"));
    let is_visible = || sway.window()["visible"].as_bool();
    let game = sway.start_game(&shell);
    game.await_line("1408x792");
    wait_until(|| is_visible() == Some(true));
    game.set_fullscreen(true);
    game.await_line("1600x1000");
    game.set_fullscreen(false);
    game.await_line("1408x792");

    sway.tell("workspace 2");
    wait_until(|| is_visible() == Some(false));
    for round in 0..5 {
        game.reload_with(&format!("Timer.after(0.3, function() print('hidden {round}') end)"));
        game.await_line(&format!("hidden {round}"));
    }
    sway.tell("[app_id=moonmatch] kill");
    game.await_exit();
}

#[test]
fn sound_starts_when_a_device_appears_and_jack_is_not_tried_meanwhile() {
    let desktop = Desktop::new();
    let (shell, heard) = (&desktop.shell, desktop.shell.path("heard.raw"));
    // It would open, and so be kept.
    let jack = "pcm.jack { type null hint { description JACK } }";
    let config = shell.write("alsa.conf", jack).path("alsa.conf").display().to_string();
    let game = Game::start(shell, &[("DISPLAY", &desktop.display), ("ALSA_CONFIG_PATH", &config)]);
    game.await_line("1280x720");
    // This device writes as fast as it can, so a pipe sets its pace.
    let device = format!("slave.pcm {{ type null }} file '|head -c 50M >{}'", heard.display());
    shell.write("new.conf", format!("pcm.default {{ type file {device} }}"));
    fs::rename(shell.path("new.conf"), &config).unwrap();
    wait_until(|| fs::read(&heard).is_ok_and(|bytes| bytes.iter().any(|byte| *byte != 0)));
}

#[test]
fn sound_returns_to_the_default_device_and_music_goes_on_from_where_it_was() {
    let desktop = Desktop::new();
    let shell = &desktop.shell;
    // Its reader sets its pace.
    shell
        .write("reader", "while [ $(head -c 65536 | tee -a $1 | wc -c) != 0 ]; do sleep 0.1; done");
    let device = |name: &str| {
        let file = format!("file '|sh reader {name}.raw' hint {{ description Speaker }}");
        format!("pcm.{name} {{ type file slave.pcm {{ type null }} {file} }}\n")
    };
    let heard = |name: &str| -> Vec<f32> {
        let bytes = fs::read(shell.path(&format!("{name}.raw"))).unwrap_or_default();
        let samples = bytes.as_chunks().0.iter().map(|bytes| f32::from_ne_bytes(*bytes));
        samples.filter(|sample| *sample > 0.0).collect()
    };
    let music = "require('view.music').tracks = {} audio.newSource('rise.wav'):play()";
    let rise = (0..1_200_000).map(|at| (1 + at / 40) as i16);
    shell.write("m/mod.lua", music).write("m/rise.wav", crate::sounds::wav(1, rise));
    let config = shell.write("alsa.conf", device("spare")).path("alsa.conf");
    let mut command = shell.command(&["--mod", "m"]);
    let _game = spawn(command.env("DISPLAY", &desktop.display).env("ALSA_CONFIG_PATH", &config));
    wait_until(|| heard("spare").len() > 100_000);

    shell.write("new.conf", device("spare") + &device("default"));
    fs::rename(shell.path("new.conf"), &config).unwrap();
    wait_until(|| !heard("default").is_empty());
    assert!(heard("default")[0] >= heard("spare")[100_000]);
}

#[test]
fn a_missing_display_driver_or_library_gets_one_sentence() {
    let err = Shell::new().run("").fails_with("no display");
    assert_eq!(err.lines().count(), 1);

    let desktop = Desktop::new();
    let fails_with = |variables: &[(&str, &str)], words: &str| {
        let mut command = desktop.shell.command(&[]);
        command.env("DISPLAY", &desktop.display).envs(variables.iter().copied());
        let err = finish(&mut command).fails_with(words);
        assert_eq!(err.lines().count(), 1);
        err
    };
    let no_driver = [("VK_ICD_FILENAMES", "none"), ("VK_DRIVER_FILES", "none")];
    assert_has(&fails_with(&no_driver, "no GPU driver"), "mesa-vulkan-drivers");
    for (file, package) in [
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libXcursor.so.1", "libxcursor1"),
        ("libXi.so.6", "libxi6"),
        ("libvulkan.so.1", "libvulkan1"),
    ] {
        // An empty file is found first, and can't be loaded.
        let folder = desktop.shell.write(&format!("{package}/{file}"), "").path(package);
        let err = fails_with(&[("LD_LIBRARY_PATH", folder.to_str().unwrap())], file);
        assert_has(&err, &format!("apt install {package}`"));
    }
}
