//! Moves a second in `sim`, against release 2, tile-match-gym and a second thread.

use std::process::Command;
use std::thread;
use std::time::Instant;

use serde_json::Value;

use crate::releases::{Release, medians, output_of};

const RANDOM: &str = "--mode zen --moves 30 --bot random --games 4000";
const GREEDY: &str = "--level 20 --games 200";
const ROUNDS: usize = 5;

fn moves_a_second(release: &Release, flags: &str, threads: u32) -> f64 {
    let started = Instant::now();
    let report = release.run(&format!("sim {flags} --threads {threads} --json"));
    let report: Value = serde_json::from_str(&report).unwrap();
    report[0]["moves"].as_f64().unwrap() / started.elapsed().as_secs_f64()
}

/// Both at once, on a core each, since the machine's speed drifts from one run to the next.
fn race([new, old]: &[Release; 2], flags: &str) -> [f64; 2] {
    thread::scope(|scope| {
        let old = scope.spawn(|| moves_a_second(old, flags, 1));
        [moves_a_second(new, flags, 1), old.join().unwrap()]
    })
}

fn peer() -> f64 {
    let python = std::env::var("PEER_PYTHON").expect("`make bench` sets PEER_PYTHON");
    output_of(Command::new(python).arg("benches/peer.py")).lines().last().unwrap().parse().unwrap()
}

pub fn measure() {
    let releases = Release::both();
    let [random, old_random, greedy, old_greedy, on_one, on_two, peer] = medians(ROUNDS, || {
        let [[a, b], [c, d]] = [RANDOM, GREEDY].map(|flags| race(&releases, flags));
        // A race keeps the other core busy, so these three each have the machine to themselves.
        let [e, f] = [1, 2].map(|threads| moves_a_second(&releases[0], RANDOM, threads));
        [a, b, c, d, e, f, peer()]
    });
    println!("  random bot: {random:.0} moves a second, against release 2's {old_random:.0}");
    println!("    alone: {on_one:.0}, or {:.1}x tile-match-gym's {peer:.0}", on_one / peer);
    println!("    two threads against one: {:.2}x", on_two / on_one);
    println!(
        "  greedy bot on level 20: {greedy:.0} moves a second, or {:.1}x release 2's {old_greedy:.0}",
        greedy / old_greedy
    );
}
