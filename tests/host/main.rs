//! Every test of the host, in one binary because each one takes a while to link.

mod api;
mod check;
mod cli;
mod docs;
mod errors;
mod files;
mod lua;
mod reload;
mod rewind;
mod rig;
mod sandbox;
mod saves;
mod shell;
mod sim;
mod state;
#[cfg(target_os = "linux")]
mod window;
