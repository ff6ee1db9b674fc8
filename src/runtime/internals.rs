//! Installs the host's own Lua, in lua/, and gives it the few host calls that scripts don't get.

use std::rc::Rc;
use std::sync::OnceLock;

use mlua::chunk::ChunkMode;
use mlua::{AnyUserData, Error, Function, IntoLuaMulti, Lua, LuaString, MultiValue, Result, Table};

use super::Fault;
use super::fault::HOST_CHUNK;
use crate::api::audio::Source;
use crate::api::images::{Image, Quad};
use crate::api::random::Streams;
use crate::api::text::NamedFont;
use crate::api::timer::Handle;
use crate::api::{self, Host, Library, Purpose};
use crate::limits;
use crate::sources::File;

/// In order: each gets the table of internals, and adds itself to it under its name.
const PARTS: [(&str, &str); 18] = [
    ("sandbox", include_str!("lua/sandbox.lua")),
    ("strict", include_str!("lua/strict.lua")),
    ("places", include_str!("lua/places.lua")),
    ("show", include_str!("lua/show.lua")),
    ("variables", include_str!("lua/variables.lua")),
    ("inspection", include_str!("lua/inspection.lua")),
    ("names", include_str!("lua/names.lua")),
    ("modules", include_str!("lua/modules.lua")),
    ("environments", include_str!("lua/environments.lua")),
    ("births", include_str!("lua/births.lua")),
    ("class", include_str!("lua/class.lua")),
    ("capture", include_str!("lua/capture.lua")),
    ("clone", include_str!("lua/clone.lua")),
    ("restore", include_str!("lua/restore.lua")),
    ("pack", include_str!("lua/pack.lua")),
    ("unpack", include_str!("lua/unpack.lua")),
    ("prompt", include_str!("lua/prompt.lua")),
    ("driver", include_str!("lua/driver.lua")),
];

/// The only bytecode that is ever loaded is what this has made from text.
fn compile_once(
    lua: &Lua,
    name: String,
    text: &[u8],
    cache: &OnceLock<Vec<u8>>,
) -> Result<Function> {
    if let Some(bytecode) = cache.get() {
        return lua.load(bytecode).set_mode(ChunkMode::Binary).into_function();
    }
    let function = lua.load(text).set_name(name).set_mode(ChunkMode::Text).into_function()?;
    cache.get_or_init(|| function.dump(false));
    Ok(function)
}

/// After one of these on its line, a quoted path is for the game to load. Elsewhere it may be a key.
const BEFORE_A_PATH: [&str; 9] =
    ["image", "icon", "font", "tracks", "backdrop", "land", "orb", "goal", "return"];

/// A mod's script, where each such path that a stranger uses too leads to the mod's own file. The game
/// is handed paths as plain text, and can't tell later whose they were.
fn with_own_paths(host: &Host, path: &str, text: &[u8]) -> Option<String> {
    let paths = &host.own_paths[host.sources.place_of(path)?];
    let text =
        str::from_utf8(text).ok().filter(|text| paths.keys().any(|key| text.contains(key)))?;
    let rewrite = |line: &str| {
        let lower = line.to_ascii_lowercase();
        let starts = BEFORE_A_PATH.iter().filter_map(|word| Some(lower.find(word)? + word.len()));
        let (before, rest) = line.split_at(starts.min().unwrap_or(line.len()));
        let mut rest = rest.to_owned();
        let named = paths.iter().filter(|(path, _)| line.contains(*path));
        for ((path, own), quote) in named.flat_map(|pair| [(pair, '\''), (pair, '"')]) {
            let escaped: String = own.bytes().map(|byte| format!("\\{byte:03}")).collect();
            rest =
                rest.replace(&format!("{quote}{path}{quote}"), &format!("{quote}{escaped}{quote}"));
        }
        before.to_owned() + &rest
    };
    Some(text.split_inclusive('\n').map(rewrite).collect())
}

pub fn compile(lua: &Lua, host: &Host, file: &File) -> Result<Function> {
    let refuse = |problem: &str| Error::runtime(format!("{}:1: {problem}", file.path));
    match file.bytes.as_deref().map_err(|problem| refuse(problem))? {
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => Err(refuse("the file is UTF-16; save it as UTF-8")),
        [0x1b, ..] => {
            Err(refuse("the file starts as bytecode or terminal colours do, not as source text"))
        }
        text => match with_own_paths(host, &file.path, text) {
            Some(own) => {
                compile_once(lua, format!("@{}", file.path), own.as_bytes(), &OnceLock::new())
            }
            None => compile_once(lua, format!("@{}", file.path), text, &file.bytecode),
        },
    }
}

/// Returns the table of lua/driver.lua.
pub fn install(lua: &Lua, host: &Rc<Host>) -> Result<Table> {
    static BYTECODE: [OnceLock<Vec<u8>>; PARTS.len()] = [const { OnceLock::new() }; PARTS.len()];
    let internals = Library { lua, host, table: lua.create_table()? };
    register_sandbox_calls(&internals)?;
    register_checkpoint_calls(&internals)?;
    for ((name, text), cache) in PARTS.iter().zip(&BYTECODE) {
        let part = compile_once(lua, format!("={HOST_CHUNK}"), text.as_bytes(), cache)?;
        internals.table.set(*name, part.call::<mlua::Value>(&internals.table)?)?;
    }
    internals.table.get("driver")
}

fn register_sandbox_calls(internals: &Library) -> Result<()> {
    internals.table.set("isForBots", internals.host.purpose == Purpose::Bot)?;
    internals.table.set("maxMemory", limits::LUA_MEMORY)?;
    internals.add("ensureStack", |host, ()| host.watch.ensure_native_stack())?;
    internals.add("isStopped", |host, ()| Ok(host.watch.verdict().is_some()))?;
    internals.add("describe", |host, error: Error| {
        Ok(Fault::from_lua(&error, &host.sources, &[]).headline())
    })?;
    internals.add("print", |host, (line, is_of_a_search): (LuaString, bool)| {
        if !host.muted.get() {
            // Under `run`, this waits for a slow reader.
            host.watch.off_the_clock(|| {
                host.devices.console.borrow_mut().print(&line.as_bytes(), is_of_a_search)
            });
        }
        Ok(())
    })?;
    internals.add("isOfTheGame", |host, path: String| {
        let is_known = host.sources.files().any(|file| file.path == path);
        Ok(is_known && host.sources.mod_of(&path).is_none())
    })?;
    internals.add("isAsBuiltIn", |host, path: String| Ok(host.sources.is_as_built_in(&path)))?;
    internals.add("hasBuiltIn", |host, folder: String| Ok(host.sources.has_built_in(&folder)))?;
    internals.add("asTheGame", |host, call: Function| {
        let loading_mod = host.loading_mod.take();
        call.call::<()>(()).inspect(|()| host.loading_mod.set(loading_mod))
    })?;
    internals.add_with_lua("textOf", |lua, host, path: String| {
        let file = host.sources.files().find(|file| file.path == path);
        let bytes = file.and_then(|file| file.bytes.as_deref().ok());
        bytes.map(|bytes| lua.create_string(bytes)).transpose()
    })?;
    internals.add("findModule", |host, (name, caller): (String, String)| {
        Ok(host.sources.module(&name, &caller).map_err(Error::runtime)?.key)
    })?;
    internals.add_with_lua("compileModule", |lua, host, (name, caller): (String, String)| {
        let module = host.sources.module(&name, &caller).map_err(Error::runtime)?;
        host.loaded.borrow_mut().insert(module.file.path.clone(), Some(module.key));
        Ok((compile(lua, host, &module.file)?, module.file.path.clone()))
    })?;
    internals.table.set("ownPaths", internals.host.own_paths.clone())?;
    internals.add("environmentOf", |host, path: LuaString| {
        Ok(host
            .sources
            .environment_of(&path.to_string_lossy())
            .map(|(at, it)| (at + 1, it))
            .unzip())
    })?;
    internals.add_with_lua("trOf", |lua, host, place: usize| {
        api::translating::new_tr(lua, host, Some(place - 1))
    })?;
    internals.add_with_lua("storageOf", |lua, host, place: Option<usize>| {
        let own = Library { lua, host, table: lua.create_table()? };
        api::storage::register_public(&own, host.sources.reach_of(place.map(|place| place - 1)))?;
        Ok(own.table)
    })
}

fn register_checkpoint_calls(internals: &Library) -> Result<()> {
    internals.table.set("maxTables", limits::CHECKPOINT_TABLES)?;
    internals.table.set("maxDepth", limits::CHECKPOINT_DEPTH)?;
    internals.add("extend", |host, ()| {
        host.watch.extend();
        Ok(())
    })?;
    internals.add("portableName", |host, path: String| Ok(host.sources.portable_name(&path)))?;
    internals.add("checksum", |host, ()| Ok(host.sources.checksum_of_rules()))?;
    internals.add("checksumOfGuests", |host, ()| Ok(host.sources.checksum_of_guests()))?;
    internals.add("pathOf", |host, name: String| {
        let mut paths = host.sources.files().map(|file| &file.path);
        Ok(paths.find(|path| host.sources.portable_name(path) == name).cloned())
    })?;
    internals.add("quietly", |host, (call, args): (Function, MultiValue)| {
        let was_muted = host.muted.replace(true);
        let outcome = call.call::<()>(args);
        host.muted.set(was_muted);
        outcome
    })?;
    internals.add_with_lua("getRandom", |lua, host, ()| {
        lua.create_string(host.random.borrow().to_bytes())
    })?;
    internals.add("setRandom", |host, state: LuaString| {
        let streams = Streams::from_bytes(&state.as_bytes());
        *host.random.borrow_mut() =
            streams.ok_or_else(|| Error::runtime("a __birth field was tampered with"))?;
        Ok(())
    })?;
    internals.add("nextTimer", |host, ()| Ok(host.timers.borrow().next_id))?;
    internals
        .add("removeTimer", |host, id: u64| Ok(host.timers.borrow_mut().remove(id).is_some()))?;
    internals.add("isEndedTimer", |_, object: AnyUserData| {
        Ok(object.borrow::<Handle>().is_ok_and(|handle| handle.has_ended()))
    })?;
    // The global, the function and the arguments that make a host object again.
    internals.add_with_lua("recipe", |lua, _, object: AnyUserData| {
        if let Ok(image) = object.borrow::<Image>() {
            ("graphics", "__newImage", &*image.path, image.filter()).into_lua_multi(lua)
        } else if let Ok(quad) = object.borrow::<Quad>() {
            ("graphics", "newQuad", quad.numbers()).into_lua_multi(lua)
        } else if let Ok(source) = object.borrow::<Source>() {
            source.recipe(lua)
        } else if let Ok(font) = object.borrow::<NamedFont>() {
            font.recipe(lua)
        } else {
            ().into_lua_multi(lua)
        }
    })
}
