use mlua::{Error, Result, Value};

use super::args::Name;
use super::{Library, Purpose};
use crate::storage::{self, Scope};

/// Reading a large value is the host's work, for which a script is given more time.
const BYTES_PER_EXTENSION: usize = 1 << 18;

pub fn register(library: &Library) -> Result<()> {
    for (get, set, scope) in
        [("get", "set", Scope::ModSet), ("getShared", "setShared", Scope::Shared)]
    {
        library.add_with_lua(get, move |lua, host, Name(key): Name| {
            let saved = host.devices.storage.borrow();
            (0..saved.size_of(scope, &key) / BYTES_PER_EXTENSION).for_each(|_| host.watch.extend());
            saved.get(scope, &key).map_or(Ok(Value::Nil), |value| storage::to_lua(lua, &value))
        })?;
        library.add(set, move |host, (Name(key), value): (Name, Value)| {
            let value = storage::from_lua(&value)?;
            if host.muted.get() {
                return Ok(());
            }
            host.devices.storage.borrow_mut().set(scope, key, value).map_err(Error::runtime)
        })?;
    }
    library.add_with_lua("__getUnmodded", |lua, host, Name(key): Name| {
        let value = host.devices.storage.borrow().unmodded.get(&key).cloned();
        value.map_or(Ok(Value::Nil), |value| storage::to_lua(lua, &value))
    })?;
    library.add("__sharedKeys", |host, Name(start): Name| {
        let saved = host.devices.storage.borrow();
        Ok(saved.shared_keys().filter(|key| key.starts_with(&start)).cloned().collect::<Vec<_>>())
    })?;
    library.add("canKeep", |_, value: Value| Ok(storage::can_keep(&value)))?;
    library.add("setAside", |host, (Name(key), Name(reason)): (Name, Name)| {
        let mut saved = host.devices.storage.borrow_mut();
        if host.muted.get() || saved.get(Scope::ModSet, &key).is_none() {
            return Ok(());
        }
        saved.copy_aside(&reason);
        saved.set(Scope::ModSet, key, serde_json::Value::Null).map_err(Error::runtime)
    })?;
    library.add("__startEmpty", |host, ()| {
        if host.purpose == Purpose::Script {
            host.devices.storage.take();
        }
        Ok(())
    })?;
    library.add("__commit", |host, ()| {
        host.devices.storage.borrow_mut().commit_held();
        Ok(())
    })?;
    library.add("__copyAside", |host, Name(reason): Name| {
        if !host.muted.get() {
            host.devices.storage.borrow_mut().copy_aside_once(&reason);
        }
        Ok(())
    })
}
