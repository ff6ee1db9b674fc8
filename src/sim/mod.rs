//! Bots that play many games with no window.

mod background;
mod balance;
mod forecast;
mod pool;
mod report;
mod runner;
mod summary;
mod tuning;

pub use balance::Balance;
pub use forecast::{Forecaster, GAMES_FOR_A_CURVE};
pub use pool::{FailedGame, PlayOne, play_all};
pub use report::{write_bots, write_report};
pub use runner::{Bot, Deal, MEASURE, Outcome, Runner, SIMULATE, Scenario, can_win, seed_of_game};
pub use summary::Summary;
pub use tuning::{Tuning, write_tunings, write_tunings_by_bot};
