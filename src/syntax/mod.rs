//! Reads Lua as text, without running it: its tokens, its outline, and what an edit changed.

mod changes;
mod outline;
pub mod tokens;

pub use changes::{Change, changes, is_same_code};
pub use outline::{Function, Outline};
