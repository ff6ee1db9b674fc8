//! What the Mods screen and the editor need. Nothing here acts: it leaves a request, for the session to weigh.

use mlua::{LuaSerdeExt, Result, Value};
use serde_json::json;

use super::args::{Flag, Name, argument, choice, expected};
use super::images::Image;
use super::{Host, Library};
use crate::mods::levels::{Home, Level, LevelFile, Save};
use crate::mods::{Answer, Request};
use crate::sources::Layer;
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

const KEYS: [(&str, &str); 3] = [("title", "title"), ("author", "author"), ("sky", "sky")];

argument!(KeyArg(&'static str) = |value| choice(&KEYS, &value));

fn ask(host: &Host, request: Request) -> Result<()> {
    host.devices.mods.borrow_mut().request = Some(request);
    Ok(())
}

pub fn register(mods: &Library) -> Result<()> {
    mods.add_with_lua("list", |lua, host, ()| {
        host.watch.extend();
        lua.to_value(&host.devices.mods.borrow().list(&host.sources))
    })?;
    mods.add_with_lua("removed", |lua, host, ()| {
        host.watch.extend();
        lua.to_value(&host.devices.mods.borrow().list_removed(&host.sources))
    })?;
    mods.add_with_lua("running", |lua, host, ()| {
        let describe = |(at, layer): (usize, &Layer)| {
            let (mut about, names) = (json!(layer.manifest), host.sources.names_of(at));
            let kin = host.sources.reach_of(Some(at)).others.into_iter().map(|names| names.now);
            (about["name"], about["formerName"]) = (json!(names.now), json!(names.former));
            about["kin"] = kin.collect();
            about
        };
        storage::to_lua(lua, &host.sources.mods().iter().enumerate().map(describe).collect())
    })?;
    mods.add("picture", |host, Name(name)| {
        let one = host.devices.mods.borrow().find(&host.sources, &name);
        let picture = host.watch.off_the_clock(|| one?.picture(&host.sources)?.picture().ok());
        Ok(picture.map(Image::of))
    })?;
    mods.add("tag", |_, ()| Ok(crate::mods::tag()))?;
    mods.add_with_lua("dropped", |lua, host, ()| {
        host.devices
            .mods
            .borrow()
            .offers
            .front()
            .map_or(Ok(Value::Nil), |offer| lua.to_value(offer))
    })?;
    mods.add("loading", |host, ()| {
        let name =
            |at| (host.sources.names_of(at).now, host.sources.mods()[at].manifest.title.clone());
        Ok(host.loading_mod.get().map(name).unzip())
    })?;
    mods.add("supplies", |host, Name(path)| Ok(host.sources.is_from_a_mod(&path)))?;
    mods.add("switch", |host, (Name(name), Flag(is_on))| {
        ask(host, Request::Switch { name, is_on })
    })?;
    mods.add("switchAllOff", |host, ()| ask(host, Request::AllOff))?;
    mods.add("play", |host, Name(name)| ask(host, Request::Play(name)))?;
    mods.add("remove", |host, Name(path)| ask(host, Request::Remove(path)))?;
    mods.add("bringBack", |host, Name(path)| ask(host, Request::BringBack(path)))?;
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
    mods.add("moveLevel", |host, (Name(from), Name(to))| ask(host, Request::MoveLevel(from, to)))?;
    mods.add("describe", |host, (Name(name), KeyArg(key), Name(text))| {
        ask(host, Request::Describe { name, key, text })
    })?;
    mods.add("pack", |host, Name(name)| ask(host, Request::Pack(name)))?;
    mods.add("create", |host, ()| ask(host, Request::Create))?;
    mods.add("openWorkbench", |host, ()| ask(host, Request::OpenWorkbench))?;
    mods.add("openFolder", |host, ()| ask(host, Request::OpenFolder))?;
    mods.add("answer", |host, AnswerArg(answer)| ask(host, Request::Answer(answer)))
}
