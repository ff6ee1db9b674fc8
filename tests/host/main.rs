//! Every test of the host, in one binary because each one takes a while to link.

mod api;
mod arrows;
mod boards;
mod check;
mod cli;
mod continuing;
#[cfg(target_os = "linux")]
mod desktops;
mod docs;
mod editor;
mod edits;
mod errors;
mod files;
mod heart;
mod home;
mod installing;
mod keeping;
mod level_files;
mod limits;
mod lua;
mod media;
mod mistakes;
mod moves;
mod music;
mod naming;
mod public;
mod readiness;
mod released;
mod reload;
mod rewind;
mod rig;
mod sandbox;
mod saves;
mod shelf;
mod shell;
mod sim;
mod state;
mod strangers;
mod switching;
mod touch;
mod tune;
mod undo;
mod updating;
#[cfg(target_os = "linux")]
mod window;
mod zips;
