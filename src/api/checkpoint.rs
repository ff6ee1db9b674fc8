use std::sync::Arc;

use mlua::{FromLua, Lua, LuaSerdeExt, LuaString, Result, Table, Value};
use serde::{Deserialize, Serialize};

use super::Host;
use crate::storage::Snapshot;

/// What `Game:start` is given.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StartOptions {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mode: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<u32>,
    /// Where the scripts give it, it counts in place of the number, which an edit may change.
    #[serde(rename = "levelName", skip_serializing_if = "Option::is_none")]
    pub level_name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    /// The command line gave no seed, so a made level's own is used.
    #[serde(rename = "isSeedRandom", skip_serializing_if = "Option::is_none")]
    pub is_seed_random: Option<bool>,
    /// A screen to show in place of the title or the mode's own, and what that is to show.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub screen: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subject: Option<String>,
}

/// What a move has left, as far as a replay compares it.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub score: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<String>,
    /// A checksum.
    pub board: u32,
}

impl FromLua for Outcome {
    fn from_lua(value: Value, lua: &Lua) -> Result<Self> {
        let parts = Table::from_lua(value, lua)?;
        let board = crc32fast::hash(&parts.raw_get::<LuaString>("board")?.as_bytes());
        Ok(Self { score: parts.raw_get("score")?, result: parts.raw_get("result")?, board })
    }
}

/// The game at rest, as plain data that any VM can restore.
#[derive(Clone)]
pub struct Checkpoint {
    /// From lua/capture.lua.
    pub bytes: Arc<[u8]>,
    /// Names the board that the rules of the time would deal.
    pub shape: Option<String>,
    /// How to begin this game again.
    pub options: StartOptions,
    /// None where no game is on screen.
    pub outcome: Option<Outcome>,
    /// What the mods had stored.
    pub stored: Snapshot,
}

impl Checkpoint {
    pub fn with_storage_of(self, host: &Host) -> Self {
        Self { stored: host.devices.storage.borrow().snapshot(), ..self }
    }

    pub fn size(&self) -> usize {
        self.bytes.len() + self.stored.bytes
    }
}

impl FromLua for Checkpoint {
    fn from_lua(value: Value, lua: &Lua) -> Result<Self> {
        let parts = Table::from_lua(value, lua)?;
        Ok(Self {
            bytes: Arc::from(&*parts.raw_get::<LuaString>("bytes")?.as_bytes()),
            shape: parts.raw_get("shape")?,
            options: lua.from_value(parts.raw_get("options")?)?,
            outcome: parts.raw_get("outcome")?,
            stored: Snapshot::default(),
        })
    }
}
