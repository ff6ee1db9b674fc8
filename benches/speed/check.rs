//! `moonmatch check` with no options.

use std::process::Command;
use std::thread;

use crate::releases::{Release, output_of};

/// The shell's `times` ends with its children's time as user and as system, such as `0m31.2s 0m0.4s`.
fn cpu_seconds(release: &Release) -> f64 {
    let binary = release.command("check").get_program().to_owned();
    let printed = output_of(
        Command::new("sh")
            .args(["-c", r#""$0" check && times"#])
            .arg(binary)
            .current_dir(release.folder.path()),
    );
    let seconds = |time: &str| {
        let (minutes, seconds) = time.trim_end_matches('s').split_once('m').unwrap();
        minutes.parse::<f64>().unwrap() * 60.0 + seconds.parse::<f64>().unwrap()
    };
    printed.lines().last().unwrap().split(' ').map(seconds).sum()
}

pub fn measure() {
    let [new, old] = Release::both();
    let (new, old) = thread::scope(|scope| {
        let old = scope.spawn(|| cpu_seconds(&old));
        (cpu_seconds(&new), old.join().unwrap())
    });
    println!("  {new:.0} s of CPU, or {:.2} of release 2's {old:.0} s", new / old);
}
