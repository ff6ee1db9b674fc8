//! The keys that the save format reserves. See docs/saves.md.

use super::Scope;

/// The checksum of the scripts under which the player last moved.
pub const SCRIPTS: &str = "__scripts";
/// The names of the older saves that this one has taken in.
pub const INHERITED: &str = "__inherited";
/// The reasons for which a copy has been set aside.
pub const COPIED: &str = "__copied";

/// Tables of numbers: the highest that each has been, and counts that two writers both add to.
const BESTS: &str = "__bests";
pub const TOTALS: &str = "__totals";

/// Before a mode's name: its saved game, and any other that had no room there.
pub const GAME: &str = "__game:";
pub const SPARE_GAME: &str = "__spare:";

const OF_A_MOD: &str = "__mod:";

/// Where a mod's `key` is kept.
pub fn of_mod(name: &str, key: &str) -> String {
    format!("{OF_A_MOD}{name}:{key}")
}

pub fn former_name(name: &str) -> String {
    format!("__former:{name}")
}

/// Tables in which a higher number is better, so that two writers' tables can be merged.
pub fn is_record(key: &str) -> bool {
    matches!(key, "levels" | "highScores" | "__recent" | BESTS | TOTALS | INHERITED | COPIED)
}

/// Whether a key can't be one that a script has made up.
pub fn is_reserved(scope: Scope, key: &str) -> bool {
    key.starts_with("__") || scope == Scope::ModSet && (is_record(key) || key == "game")
}

/// What mods, and edits to the game, store for themselves.
pub fn is_script_data(scope: Scope, key: &str) -> bool {
    key.starts_with(OF_A_MOD) || scope == Scope::ModSet && !is_reserved(scope, key)
}
