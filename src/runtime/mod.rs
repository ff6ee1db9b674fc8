//! The VM: its sandbox, errors, checkpoints, and the session that reloads and rewinds it.

mod carry;
mod checkpoint;
mod editing;
mod fault;
mod game;
mod internals;
mod messages;
mod reload;
mod rewind;
mod session;
mod switch;
mod timeline;
mod trial;
mod undo;
mod vm;
mod watchdog;

pub use checkpoint::{Checkpoint, StartOptions};
pub use fault::{Fault, Frame};
pub use game::Game;
pub use messages::{Messages, Notice};
pub use session::Session;
pub use vm::Vm;
pub use watchdog::{Verdict, Watch};

/// Lua's deepest recursion fits in this much native stack.
pub const STACK_BYTES: usize = 16 << 20;
