//! The fields that one tween moves.
//!
//! This uses Lua's C API directly. Through mlua's handles each field costs several protected calls,
//! and tweens are the busiest path from Lua into the host.

use std::ffi::{CStr, c_int};

use mlua::ffi::{self, lua_State};
use mlua::{Error, Lua, RegistryKey, Result, Table};

use crate::limits;

/// The address of an object, and the identity of one of its keys.
pub type FieldId = (usize, u64);

struct Track {
    field: FieldId,
    from: f64,
    to: f64,
}

pub struct Tracks {
    list: Vec<Track>,
    /// A Lua list: the object and then the key of each track. It keeps their addresses valid.
    places: RegistryKey,
}

// The stack while `collect` runs.
const TARGETS: c_int = 1;
const PLACES: c_int = 2;
const OBJECT: c_int = 3;
const FIELDS: c_int = 4;
const KEY: c_int = 5;
const TARGET: c_int = 6;
const CURRENT: c_int = 7;

const USAGE: &str = "a tween's targets must look like { [object] = { field = number } }";

impl Tracks {
    pub fn ensure_count(count: usize) -> Result<()> {
        if count > limits::TWEENED_FIELDS {
            return Err(Error::runtime(format!(
                "over the limit of {} tweened fields",
                limits::TWEENED_FIELDS
            )));
        }
        Ok(())
    }

    pub fn read(lua: &Lua, targets: Table) -> Result<Self> {
        let (mut list, mut outcome) = (Vec::with_capacity(32), Ok(()));
        // SAFETY: `exec_raw` runs the closure in protected mode, with `targets` alone on the stack.
        let places = unsafe {
            lua.exec_raw(targets, |state| {
                ffi::lua_createtable(state, 64, 0);
                outcome = collect(state, &mut list);
                ffi::lua_settop(state, PLACES);
                ffi::lua_remove(state, TARGETS);
            })?
        };
        outcome.map(|()| Self { list, places })
    }

    pub fn count(&self) -> usize {
        self.list.len()
    }

    pub fn fields(&self) -> impl Iterator<Item = FieldId> {
        self.list.iter().map(|track| track.field)
    }

    pub fn write(
        &self,
        lua: &Lua,
        share: Option<f64>,
        owns: impl Fn(FieldId) -> bool,
    ) -> Result<()> {
        // SAFETY: the stack holds `places`, which no script can reach, so each object is a table.
        // A raw set runs no script.
        unsafe {
            lua.exec_raw(&self.places, |state| {
                for (track, at) in self.list.iter().zip((1..).step_by(2)) {
                    if owns(track.field) {
                        ffi::lua_rawgeti(state, 1, at);
                        ffi::lua_rawgeti(state, 1, at + 1);
                        let between = |share| track.from + (track.to - track.from) * share;
                        ffi::lua_pushnumber(state, share.map_or(track.to, between));
                        ffi::lua_rawset(state, 2);
                        ffi::lua_settop(state, 1);
                    }
                }
                ffi::lua_settop(state, 0);
            })
        }
    }
}

/// # Safety
/// The stack must hold exactly `TARGETS` and `PLACES`, in a protected call.
unsafe fn collect(state: *mut lua_State, list: &mut Vec<Track>) -> Result<()> {
    // SAFETY: each index is checked for its type before use, and the stack stays within the 20
    // slots that Lua grants.
    unsafe {
        ffi::lua_pushnil(state);
        while ffi::lua_next(state, TARGETS) != 0 {
            if ffi::lua_istable(state, OBJECT) == 0 || ffi::lua_istable(state, FIELDS) == 0 {
                return Err(Error::runtime(USAGE));
            }
            ffi::lua_pushnil(state);
            while ffi::lua_next(state, FIELDS) != 0 {
                let key = match ffi::lua_type(state, KEY) {
                    // Equal strings are one object in LuaJIT.
                    ffi::LUA_TSTRING => ffi::lua_tostring(state, KEY) as u64,
                    ffi::LUA_TNUMBER => ffi::lua_tonumber(state, KEY).to_bits(),
                    _ => return Err(Error::runtime(USAGE)),
                };
                ffi::lua_pushvalue(state, KEY);
                ffi::lua_gettable(state, OBJECT);
                let (from, to) =
                    (finite(state, CURRENT, "value")?, finite(state, TARGET, "target")?);
                list.push(Track {
                    field: (ffi::lua_topointer(state, OBJECT) as usize, key),
                    from,
                    to,
                });
                Tracks::ensure_count(list.len())?;
                for (index, back) in [(OBJECT, 1), (KEY, 0)] {
                    ffi::lua_pushvalue(state, index);
                    ffi::lua_rawseti(state, PLACES, (list.len() * 2 - back) as ffi::lua_Integer);
                }
                ffi::lua_settop(state, KEY);
            }
            ffi::lua_settop(state, OBJECT);
        }
    }
    Ok(())
}

/// # Safety
/// The stack must be as in `collect`, with a string or a number at `KEY`.
unsafe fn finite(state: *mut lua_State, index: c_int, role: &str) -> Result<f64> {
    // SAFETY: turning a numeric key into text would upset `lua_next`, but the walk ends here.
    unsafe {
        let (kind, number) = (ffi::lua_type(state, index), ffi::lua_tonumber(state, index));
        let found = match kind {
            ffi::LUA_TNUMBER if number.is_finite() => return Ok(number),
            ffi::LUA_TNUMBER => number.to_string(),
            _ => CStr::from_ptr(ffi::lua_typename(state, kind)).to_string_lossy().into_owned(),
        };
        let key = CStr::from_ptr(ffi::lua_tostring(state, KEY)).to_string_lossy();
        Err(Error::runtime(format!(
            "can't tween '{key:.40}': its {role} must be a finite number, not {found}"
        )))
    }
}
