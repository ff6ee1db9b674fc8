//! Moves a second in `sim`, against tile-match-gym and against a second thread.

use std::process::Command;
use std::sync::Arc;
use std::time::Instant;

use cpu_time::ProcessTime;
use indicatif::ProgressBar;
use moonmatch::sim::{self, Bot, Scenario};
use moonmatch::sources::Roots;

use crate::percentile;

const GAMES: u64 = 4000;
const MOVES_A_GAME: u32 = 30;
const ROUNDS: usize = 5;

/// What `sim --mode zen --moves 30 --bot random` does. Moves a CPU-second, and moves a second.
fn ours(threads: u64) -> [f64; 2] {
    let (cpu, wall) = (ProcessTime::now(), Instant::now());
    let sources = Arc::new(Roots::find(None, &[], None).unwrap().read(None).unwrap());
    let scenario = Scenario { mode: "zen".to_owned(), level: None, max_moves: MOVES_A_GAME };
    let bot = Bot::Shipped("random".to_owned());
    let outcomes = sim::play_all(
        sources,
        (bot, sim::Player::play),
        vec![scenario],
        (GAMES, 1),
        threads,
        &ProgressBar::hidden(),
    )
    .unwrap();
    let moves: u64 = outcomes[0].iter().map(|game| game.moves).sum();
    [cpu.elapsed(), wall.elapsed()].map(|time| moves as f64 / time.as_secs_f64())
}

fn peer() -> f64 {
    let python = std::env::var("PEER_PYTHON").expect("`make bench` sets PEER_PYTHON");
    let output = Command::new(python).arg("benches/peer.py").output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).lines().last().unwrap().parse().unwrap()
}

pub fn measure() {
    // In turns, so that a slow spell of the machine falls on all three alike.
    let rounds: Vec<_> = (0..ROUNDS).map(|_| (ours(1), ours(2), peer())).collect();
    let median = |mut samples: Vec<f64>| percentile(&mut samples, 0.5);
    let own = median(rounds.iter().map(|(one, _, _)| one[0]).collect());
    let peer = median(rounds.iter().map(|(_, _, peer)| *peer).collect());
    let speed_up = median(rounds.iter().map(|(one, two, _)| two[1] / one[1]).collect());
    println!(
        "  moves a CPU-second: {own:.0}, against {peer:.0} for tile-match-gym: {:.1}x",
        own / peer
    );
    println!("  two threads against one: {speed_up:.2}x");
}
