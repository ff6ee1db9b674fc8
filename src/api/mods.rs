//! What the Mods screen needs. Nothing here acts: it leaves a request, for the session to weigh.

use mlua::{LuaSerdeExt, Result, Value};

use super::args::{Flag, Name, argument, choice};
use super::{Host, Library};
use crate::mods::{Answer, Request};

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
    mods.add("create", |host, ()| ask(host, Request::Create))?;
    mods.add("openFolder", |host, ()| ask(host, Request::OpenFolder))?;
    mods.add("answer", |host, AnswerArg(answer)| ask(host, Request::Answer(answer)))
}
