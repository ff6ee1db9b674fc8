//! The real window, under Xvfb.

use std::io::{BufRead, BufReader, Lines};
use std::process::{Child, ChildStdout, Command, Stdio};

use crate::releases::{Release, output_of};

/// Killed when dropped.
pub struct Process {
    pub child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Process {
    fn start(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        Self { lines: BufReader::new(child.stdout.take().unwrap()).lines(), child }
    }

    pub fn next_line(&mut self) -> String {
        self.lines.next().unwrap().unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

pub struct Desktop {
    pub game: Process,
    display: String,
    _server: Process,
}

impl Desktop {
    /// A game of Zen at 1280x720, with `probe` as its last mod, once that has printed a line.
    pub fn play(release: &Release, flags: &str, probe: &str) -> Self {
        let screen = "-displayfd 1 -noreset -screen 0 1600x900x24";
        let mut server = Process::start(Command::new("Xvfb").args(screen.split(' ')));
        let display = format!(":{}", server.next_line());
        release.write("probe.lua", probe);
        let line = format!("--game game --mode zen --seed 1{flags} --mod probe.lua");
        let mut game = Process::start(release.command(&line).env("DISPLAY", &display));
        game.next_line();
        let desktop = Self { game, display, _server: server };
        desktop.tell_window("windowfocus --sync");
        desktop
    }

    /// Runs xdotool's commands on the game's window.
    pub fn tell_window(&self, line: &str) {
        let line = format!("search --sync --name ^Moonmatch$ {line}");
        output_of(Command::new("xdotool").env("DISPLAY", &self.display).args(line.split(' ')));
    }
}
