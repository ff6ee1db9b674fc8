use mlua::{Error, Result, Value};

use super::args::Name;
use super::{Library, Purpose};
use crate::storage::{self, Reach, Scope};

/// Reading a large value is the host's work, for which a script is given more time.
const BYTES_PER_EXTENSION: usize = 1 << 18;

/// The functions that a mod has too, each for the keys within its reach.
pub fn register_public(library: &Library, reach: Reach) -> Result<()> {
    for (get, set, scope) in
        [("get", "set", Scope::ModSet), ("getShared", "setShared", Scope::Shared)]
    {
        let (readable, writable) = (reach.clone(), reach.clone());
        library.add_with_lua(get, move |lua, host, Name(key): Name| {
            let saved = host.devices.storage.borrow();
            let (key, _) = saved.locate(&readable, scope, &key);
            (0..saved.size_of(scope, &key) / BYTES_PER_EXTENSION).for_each(|_| host.watch.extend());
            saved.get(scope, &key).map_or(Ok(Value::Nil), |value| storage::to_lua(lua, &value))
        })?;
        library.add(set, move |host, (Name(key), value): (Name, Value)| {
            let value = storage::from_lua(&value)?;
            if host.muted.get() {
                return Ok(());
            }
            let mut saved = host.devices.storage.borrow_mut();
            let made = saved.set_within(&writable, scope, &key, value).map_err(Error::runtime)?;
            // A rewind loads the scripts muted, so they could not set such a default again.
            made.filter(|_| !host.is_loaded.get()).inspect(|key| saved.pin(scope, key.clone()));
            Ok(())
        })?;
    }
    library.add("canKeep", |_, value: Value| Ok(storage::can_keep(&value)))?;
    library.add("setAside", move |host, (Name(key), Name(reason)): (Name, Name)| {
        let mut saved = host.devices.storage.borrow_mut();
        let value = saved.get(Scope::ModSet, &saved.locate(&reach, Scope::ModSet, &key).0);
        if host.muted.get() || value.is_none_or(|value| value.is_null()) {
            return Ok(());
        }
        saved.copy_aside(&reason);
        let removed = saved.set_within(&reach, Scope::ModSet, &key, serde_json::Value::Null);
        removed.map(drop).map_err(Error::runtime)
    })
}

pub fn register(library: &Library) -> Result<()> {
    register_public(library, Reach::default())?;
    library.add_with_lua("__getUnmodded", |lua, host, Name(key): Name| {
        let value = host.devices.storage.borrow().unmodded.get(&key).cloned();
        value.map_or(Ok(Value::Nil), |value| storage::to_lua(lua, &value))
    })?;
    for (name, scope) in [("__keys", Scope::ModSet), ("__sharedKeys", Scope::Shared)] {
        library.add(name, move |host, Name(start): Name| {
            let saved = host.devices.storage.borrow();
            Ok(saved.keys(scope, &start).into_iter().cloned().collect::<Vec<_>>())
        })?;
    }
    library.add("__window", |host, ()| Ok(host.devices.storage.borrow().visit.to_string()))?;
    library.add("__startEmpty", |host, ()| {
        if host.purpose == Purpose::Script {
            host.devices.storage.take();
        }
        Ok(())
    })?;
    library.add("__commit", |host, ()| {
        host.devices.storage.borrow_mut().commit(|_, _| true);
        Ok(())
    })?;
    library.add("__copyAside", |host, Name(reason): Name| {
        if !host.muted.get() {
            host.devices.storage.borrow_mut().copy_aside_once(&reason);
        }
        Ok(())
    })
}
