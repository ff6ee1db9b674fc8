//! The CPU that the real window takes, at play and at rest. It reads /proc, so it needs Linux.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::table::Table;

const SETTLE: Duration = Duration::from_secs(8);
const SAMPLE: Duration = Duration::from_secs(5);

/// In percent of one core, given that the kernel counts in hundredths of a second.
fn cpu_of(process: u32) -> f64 {
    let ticks = || {
        let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
        stat.split(' ').skip(13).take(2).map(|field| field.parse::<f64>().unwrap()).sum::<f64>()
    };
    sleep(SETTLE);
    let before = ticks();
    sleep(SAMPLE);
    (ticks() - before) / SAMPLE.as_secs_f64()
}

pub fn measure() {
    let mut server = Command::new("Xvfb")
        .args("-displayfd 1 -screen 0 1280x720x24".split(' '))
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let display = format!(
        ":{}",
        BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap()
    );
    let xdotool = |line: &str| {
        Command::new("xdotool").env("DISPLAY", &display).args(line.split(' ')).output().unwrap()
    };

    let table = Table::new(&[], "");
    fs::write(table.folder.path().join("echo.lua"), "print(require('rules').pointsPerTile)")
        .unwrap();
    let mut game = Command::new(env!("CARGO_BIN_EXE_moonmatch"))
        .args("--mode zen --data-dir data --mod echo.lua".split(' '))
        .current_dir(table.folder.path())
        .env("DISPLAY", &display)
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut printed = BufReader::new(game.stdout.take().unwrap()).lines();
    printed.next();

    let window = "search --sync --name ^Moonmatch$";
    xdotool(&format!("{window} windowfocus --sync"));
    println!("  CPU at play, with software rendering: {:.1}%", cpu_of(game.id()));
    xdotool("key Escape");
    println!("  paused: {:.1}%", cpu_of(game.id()));
    xdotool(&format!("key Escape {window} windowunmap --sync"));
    println!("  hidden: {:.1}%", cpu_of(game.id()));
    xdotool(&format!("{window} windowmap --sync"));
    println!("  in view and unfocused: {:.1}%", cpu_of(game.id()));
    let started = Instant::now();
    table.edit(0);
    printed.next();
    println!(
        "  from a save until the idle game has tried and loaded it: {} ms",
        started.elapsed().as_millis()
    );

    for process in [&mut game, &mut server] {
        process.kill().unwrap();
        process.wait().unwrap();
    }
}
