//! Moves a second in `sim`, against release 2, tile-match-gym and a second thread.

use std::process::Command;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use moonmatch::api::StartOptions;
use moonmatch::sim::Balance;
use moonmatch::sources::Roots;
use serde_json::Value;

use crate::releases::{Release, medians, output_of};

const RANDOM: &str = "--mode zen --moves 30 --bot random --games 4000";
const GREEDY: &str = "--level 20 --games 200";
const HARDEST: [u32; 10] = [19, 22, 26, 30, 44, 50, 53, 55, 57, 60];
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
    println!(
        "  random bot: {random:.0} moves a second, or {:.1}x release 2's {old_random:.0}",
        random / old_random
    );
    println!("    alone: {on_one:.0}, or {:.1}x tile-match-gym's {peer:.0}", on_one / peer);
    println!("    two threads against one: {:.2}x", on_two / on_one);
    println!(
        "  greedy bot on level 20: {greedy:.0} moves a second, or {:.1}x release 2's {old_greedy:.0}",
        greedy / old_greedy
    );
}

/// F1's bot, under a mod that changes rules, against `sim` on the same games.
pub fn measure_beside_window() {
    let [release, _] = Release::both();
    let sources =
        Arc::new(Roots::find(None, &["squares".into()], None).unwrap().read(None).unwrap());
    let options =
        StartOptions { mode: Some("levels".to_owned()), level: Some(20), ..Default::default() };
    let [panel, sim] = medians(ROUNDS, || {
        let (mut balance, started) = (Balance::default(), Instant::now());
        balance.follow(&sources, &options);
        while balance.lines().unwrap().last().is_none_or(|line| !line.starts_with("over 200")) {
            thread::sleep(Duration::from_millis(10));
        }
        let (panel, started) = (started.elapsed(), Instant::now());
        release.run(&format!("sim {GREEDY} --threads 1 --mod squares"));
        [panel, started.elapsed()].map(|time| time.as_secs_f64())
    });
    println!(
        "  200 games in {panel:.1} s, or {:.2} of the speed of sim, which takes {sim:.1} s",
        sim / panel
    );
}

/// On the ten levels that the greedy bot wins least often.
pub fn measure_expert() {
    let [release, _] = Release::both();
    let (mut wins, mut slowest) = ([0.0; 2], 0.0_f64);
    for level in HARDEST {
        for (bot, wins) in ["greedy", "expert"].into_iter().zip(&mut wins) {
            let started = Instant::now();
            let report = release.run(&format!(
                "sim --level {level} --games 40 --seed 7 --bot {bot} --threads 1 --json"
            ));
            let report: Value = serde_json::from_str(&report).unwrap();
            *wins += report[0]["win_rate"].as_f64().unwrap() * 100.0 / HARDEST.len() as f64;
            slowest =
                slowest.max(started.elapsed().as_secs_f64() / report[0]["moves"].as_f64().unwrap());
        }
    }
    let [greedy, expert] = wins;
    println!("  it wins {expert:.0}%, against the greedy bot's {greedy:.0}%");
    println!("  on its slowest level, a move takes {:.0} ms", slowest * 1000.0);
}
