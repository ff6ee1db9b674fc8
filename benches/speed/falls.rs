//! What one fall costs on boards with slides, currents and portals.

use std::process::Command;

pub fn measure() {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/speed/falls.lua");
    let mut command = Command::new(env!("CARGO_BIN_EXE_moonmatch"));
    assert!(command.args(["run", script, "--seed", "1"]).status().unwrap().success());
}
