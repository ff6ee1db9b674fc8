//! The CPU that the real window takes, at play and at rest. It reads /proc, so it needs Linux.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use crate::desktop::Desktop;
use crate::releases::Release;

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
    let [release, _] = Release::both();
    let desktop = Desktop::play(&release, "", "print('loaded')");
    let game = desktop.game.child.id();
    println!("  CPU at play, with software rendering: {:.1}%", cpu_of(game));
    for (state, commands) in [
        ("paused", "key --window 0 Escape"),
        ("hidden", "key --window 0 Escape windowunmap --sync"),
        ("in view and unfocused", "windowmap --sync"),
    ] {
        desktop.tell_window(commands);
        println!("  {state}: {:.1}%", cpu_of(game));
    }
}
