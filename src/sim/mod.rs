//! Bots that play many games with no window.

mod balance;
mod player;
mod pool;
mod report;
mod summary;

pub use balance::Balance;
pub use player::{Bot, Outcome, Player, SIMULATE, Scenario, can_win, seed_of_game};
pub use pool::play_all;
pub use report::write_report;
pub use summary::Summary;
