//! A year of the level of the day: how long each takes to make, and how often the bot wins it.

use std::process::Command;

use serde_json::Value;

use crate::percentile;
use crate::releases::output_of;

const YEAR: &str = "sim --mode daily --level 2027-01-01..2027-12-31 --seed 9001 --json";

pub fn measure() {
    let moonmatch = || Command::new(env!("CARGO_BIN_EXE_moonmatch"));
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/speed/daily.lua");
    let printed = output_of(moonmatch().args(["run", script]));
    let mut seconds: Vec<f64> = printed.lines().map(|line| line.parse().unwrap()).collect();
    let [median, high, worst] = [0.5, 0.95, 1.0].map(|share| percentile(&mut seconds, share));
    println!("  making: median {median:.2} s, 95th percentile {high:.2} s, worst {worst:.2} s");

    let days: Vec<Value> =
        serde_json::from_str(&output_of(moonmatch().args(YEAR.split(' ')))).unwrap();
    let mut rates: Vec<_> = days.iter().map(|day| day["win_rate"].as_f64().unwrap()).collect();
    let fair = rates.iter().filter(|rate| (0.35..=0.75).contains(*rate)).count();
    let [least, median, most] = [0.0, 0.5, 1.0].map(|share| percentile(&mut rates, share) * 100.0);
    println!("  won 35 to 75% of the time: {fair} of {} days", days.len());
    println!("  win rates: least {least:.0}%, median {median:.0}%, most {most:.0}%");
    assert!(20 * fair >= 19 * days.len(), "over one day in twenty is too easy or too hard");
}
