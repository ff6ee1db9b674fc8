//! What the Mods screen and the editor need. Nothing here acts: it leaves a request, for the session to weigh.

use mlua::{LuaSerdeExt, Result, Value};
use serde_json::json;

use super::args::{Flag, Name, argument, choice, expected};
use super::{Host, Library};
use crate::mods::levels::{Home, Level, LevelFile, Save};
use crate::mods::{Answer, Request};
use crate::storage;

type HomeOf = fn(String) -> Home;

const HOMES: [(&str, HomeOf); 3] =
    [("file", Home::File), ("mod", Home::Mod), ("newPack", Home::NewPack)];

argument!(HomeArg(HomeOf) = |value| choice(&HOMES, &value));

argument! {
    LevelArg(Level) = |value| match storage::from_lua(&value)? {
        serde_json::Value::Object(level) => Ok(level),
        _ => Err(expected("a level", &value)),
    }
}

const ANSWERS: [(&str, Answer); 3] =
    [("add", Answer::Add), ("replace", Answer::Replace), ("cancel", Answer::Cancel)];

argument!(AnswerArg(Answer) = |value| choice(&ANSWERS, &value));

fn ask(host: &Host, request: Request) -> Result<()> {
    host.devices.mods.borrow_mut().request = Some(request);
    Ok(())
}

pub fn register(mods: &Library) -> Result<()> {
    mods.add_with_lua("list", |lua, host, ()| {
        host.watch.extend();
        lua.to_value(&host.devices.mods.borrow().list(&host.sources))
    })?;
    mods.add_with_lua("running", |lua, host, ()| {
        lua.to_value(&host.sources.mods().iter().map(|layer| &layer.manifest).collect::<Vec<_>>())
    })?;
    mods.add_with_lua("dropped", |lua, host, ()| {
        host.devices
            .mods
            .borrow()
            .offers
            .front()
            .map_or(Ok(Value::Nil), |offer| lua.to_value(offer))
    })?;
    mods.add("loading", |host, ()| {
        let layer = host.loading_mod.get().map(|at| &host.sources.mods()[at]);
        Ok(layer
            .map(|layer| (layer.mod_name.clone(), Some(layer.manifest.title.clone())))
            .unwrap_or_default())
    })?;
    mods.add("supplies", |host, Name(path)| Ok(host.sources.is_from_a_mod(&path)))?;
    mods.add("switch", |host, (Name(name), Flag(is_on))| {
        ask(host, Request::Switch { name, is_on })
    })?;
    mods.add_with_lua("levelFiles", |lua, host, ()| {
        let has_run = |path: &str| host.loaded.borrow().contains_key(path);
        let files = host.watch.off_the_clock(|| LevelFile::all_in(&host.sources, has_run));
        storage::to_lua(lua, &json!(files))
    })?;
    mods.add_with_lua("folders", |lua, host, ()| {
        let folders = host.sources.own_mods().filter(|(one, _)| one.folder().is_some());
        let about =
            folders.map(|(one, layer)| json!({ "name": one.name, "title": layer.manifest.title }));
        storage::to_lua(lua, &about.collect())
    })?;
    mods.add(
        "saveLevel",
        |host, (LevelArg(level), HomeArg(home), Name(which), needs): (_, _, _, Vec<Name>)| {
            let needs = needs.into_iter().map(|need| need.0).collect();
            ask(host, Request::SaveLevel(Save { level, home: home(which), needs }))
        },
    )?;
    mods.add("removeLevel", |host, Name(path)| ask(host, Request::RemoveLevel(path)))?;
    mods.add("pack", |host, Name(name)| ask(host, Request::Pack(name)))?;
    mods.add("create", |host, ()| ask(host, Request::Create))?;
    mods.add("openFolder", |host, ()| ask(host, Request::OpenFolder))?;
    mods.add("answer", |host, AnswerArg(answer)| ask(host, Request::Answer(answer)))
}
