//! One VM: its sandbox, its errors, and the game in it.

mod fault;
mod game;
mod internals;
mod maker;
mod spare;
mod vm;

pub use fault::{Fault, Frame};
pub use game::Game;
pub use spare::Spare;
pub use vm::{SCRIPT_TIME, Vm};

/// Lua's deepest recursion fits in this much native stack.
pub const STACK_BYTES: usize = 16 << 20;
