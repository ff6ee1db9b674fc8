//! Today's binary and release 2's, each with its own game, as a user runs them.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::percentile;

pub struct Release {
    binary: PathBuf,
    pub folder: TempDir,
}

impl Release {
    /// Today's, and then release 2's.
    pub fn both() -> [Self; 2] {
        let old = std::env::var("OLD_RELEASE").expect("`make bench` sets OLD_RELEASE");
        [env!("CARGO_BIN_EXE_moonmatch"), &old].map(|binary| {
            let release = Self { binary: binary.into(), folder: TempDir::new().unwrap() };
            release.run("export game");
            release
        })
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::write(self.folder.path().join(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap()
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(&self.binary);
        command.args(line.split(' ')).args(["--data-dir", "data"]).current_dir(self.folder.path());
        command
    }

    /// Returns what it prints.
    pub fn run(&self, line: &str) -> String {
        output_of(&mut self.command(line))
    }

    /// Writes a mod that copies level 20 until the game has so many levels.
    pub fn pad_levels(&self, name: &str, total: usize) {
        let copy = "local levels = require('registry').levels
            local model = levels.list[20]
            for number = #levels.list + 1, TOTAL do
              local level = { layout = { unpack(model.layout) } }
              for field, value in pairs(model) do level[field] = level[field] or value end
              levels:register('copy-' .. number, level)
            end";
        self.write(name, copy.replace("TOTAL", &total.to_string()));
    }
}

pub fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The median of each figure. A round takes them in turn, so a slow spell falls on all alike.
pub fn medians<const N: usize>(rounds: usize, round: impl FnMut() -> [f64; N]) -> [f64; N] {
    let rounds: Vec<_> = std::iter::repeat_with(round).take(rounds).collect();
    std::array::from_fn(|at| {
        percentile(&mut rounds.iter().map(|round| round[at]).collect::<Vec<_>>(), 0.5)
    })
}
