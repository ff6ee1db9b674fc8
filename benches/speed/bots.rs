//! Moves a second in `sim`, against release 2, tile-match-gym and a second thread.

use std::process::Command;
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

fn peer() -> f64 {
    let python = std::env::var("PEER_PYTHON").expect("`make bench` sets PEER_PYTHON");
    output_of(Command::new(python).arg("benches/peer.py")).lines().last().unwrap().parse().unwrap()
}

pub fn measure() {
    let [new, old] = &Release::both();
    let runs =
        [(new, RANDOM, 1), (old, RANDOM, 1), (new, RANDOM, 2), (new, GREEDY, 1), (old, GREEDY, 1)];
    let [random, old_random, on_two, greedy, old_greedy, peer] = medians(ROUNDS, || {
        let [a, b, c, d, e] =
            runs.map(|(release, flags, threads)| moves_a_second(release, flags, threads));
        [a, b, c, d, e, peer()]
    });
    println!(
        "  random bot: {random:.0} moves a second, or {:.1}x tile-match-gym's {peer:.0}",
        random / peer
    );
    println!("    release 2: {old_random:.0}, or {:.1}x", old_random / peer);
    println!("    two threads against one: {:.2}x", on_two / random);
    println!(
        "  greedy bot on level 20: {greedy:.0} moves a second, or {:.1}x release 2's {old_greedy:.0}",
        greedy / old_greedy
    );
}
