//! Bots that play many games with no window.

mod background;
mod balance;
mod forecast;
mod player;
mod pool;
mod report;
mod summary;
mod tuning;

pub use balance::Balance;
pub use forecast::{Forecast, GAMES_FOR_A_CURVE};
pub use player::{Bot, MEASURE, Outcome, Player, SIMULATE, Scenario, can_win, seed_of_game};
pub use pool::{PlayOne, play_all};
pub use report::write_report;
pub use summary::Summary;
pub use tuning::{Tuning, write_tunings};
