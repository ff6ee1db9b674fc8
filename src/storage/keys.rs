//! The keys that the save format reserves. All others are the mods'. See docs/saves.md.

/// The checksum of the scripts under which the player last moved.
pub const SCRIPTS: &str = "__scripts";
/// The names of the older saves that this one has taken in.
pub const INHERITED: &str = "__inherited";
/// The reasons for which a copy has been set aside.
pub const COPIED: &str = "__copied";

/// Tables in which a higher number is better, so that two writers' tables can be merged.
pub fn is_record(key: &str) -> bool {
    matches!(key, "levels" | "highScores" | "__recent" | INHERITED | COPIED)
}

/// What the game itself keeps of the player's progress.
pub fn is_progress(key: &str) -> bool {
    is_record(key) || key == "game" || key.starts_with("__")
}
