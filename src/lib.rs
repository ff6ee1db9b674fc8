//! The host of Moonmatch. It knows windows, files, sound, time and Lua, and no match-3 rule.
//!
//! The library exists for the binary, its tests and its benchmark. It is not a stable interface.

pub mod api;
pub mod check;
pub mod cli;
pub mod language;
pub mod limits;
pub mod media;
pub mod mods;
pub mod output;
pub mod replay;
pub mod runtime;
pub mod session;
pub mod sim;
pub mod sources;
pub mod storage;
pub mod syntax;
pub mod watchdog;
pub mod window;
pub mod workbench;

/// Lua makes and frees small tables all the time, and the system's allocator is slow at that.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
