//! Runs the real binary in an empty folder, where it has only its built-in copy of the game.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

pub const REPOSITORY: &str = env!("CARGO_MANIFEST_DIR");

pub fn write(path: &Path, content: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, content).unwrap();
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "expected '{part}' in:\n{text}");
}

pub struct Shell(TempDir);

pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Ran {
    /// Returns stdout.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, Some(0), "{}{}", self.out, self.err);
        self.out
    }

    /// Returns stderr.
    #[track_caller]
    pub fn fails_with(self, part: &str) -> String {
        assert_eq!(self.code, Some(1), "{}{}", self.out, self.err);
        assert_has(&self.err, part);
        self.err
    }
}

impl Shell {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        write(&self.path(name), content);
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Commands that can save do so in `data`.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_moonmatch"));
        command.current_dir(self.0.path()).args(args).args(["--data-dir", "data"]);
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env("LANGUAGE", "en");
        command
    }

    pub fn moonmatch(&self, args: &[&str]) -> Ran {
        finish(&mut self.command(args))
    }

    /// The arguments are split at spaces.
    pub fn run(&self, line: &str) -> Ran {
        self.moonmatch(&line.split_whitespace().collect::<Vec<_>>())
    }

    pub fn lua(&self, code: &str, flags: &str) -> Ran {
        self.write("test.lua", code).run(&format!("run test.lua {flags}"))
    }
}

pub fn finish(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ran { code: output.status.code(), out: text(&output.stdout), err: text(&output.stderr) }
}

#[track_caller]
pub fn wait_until(is_done: impl FnMut() -> bool) {
    wait_at_most(60, is_done);
}

#[track_caller]
pub fn wait_at_most(seconds: u32, mut is_done: impl FnMut() -> bool) {
    let has_happened = (0..20 * seconds).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        is_done()
    });
    assert!(has_happened, "it never happened");
}
