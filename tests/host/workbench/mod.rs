pub mod bench;
mod borrowing;
mod code;
mod console;
mod moves;
mod replays;
