//! `Timer`: tweens, delays and repeats.

mod easing;
mod schedule;
mod tracks;

use std::rc::Rc;

use mlua::{
    AnyUserData, Error, FromLuaMulti, Function, Lua, Result, UserData, UserDataMethods, Value,
};

use super::args::{
    Callback, List, Seconds, argument, as_number, expected, number_in, whole_number_in,
};
use super::{Host, Library};
use crate::limits;
use easing::Easing;
pub use schedule::Timers;
use schedule::{Job, Timer};

pub struct Handle {
    id: u64,
    host: Rc<Host>,
}

impl Handle {
    pub fn has_ended(&self) -> bool {
        self.host.timers.borrow_mut().get_mut(self.id).is_none()
    }
}

/// Adds a method that changes the timer, if it still runs, and returns the handle for chaining.
fn chainable<A: FromLuaMulti + 'static>(
    methods: &mut impl UserDataMethods<Handle>,
    name: &'static str,
    change: fn(&Lua, &mut Timers, u64, A) -> Result<()>,
) {
    methods.add_function(name, move |lua, (this, args): (Value, A)| {
        let handle = this.as_userdata().and_then(|data: &AnyUserData| data.borrow::<Handle>().ok());
        let handle = handle
            .ok_or_else(|| Error::runtime(format!("call it with a colon: timer:{name}(...)")))?;
        change(lua, &mut handle.host.timers.borrow_mut(), handle.id, args)?;
        Ok(this)
    });
}

argument!(Count(f64) = |value| whole_number_in(1.0..=limits::MAGNITUDE, &value));
argument!(Group(f64) = |value| whole_number_in(0.0..=u64::MAX as f64, &value));
argument!(Interval(f64) = |value| number_in(limits::SHORTEST_INTERVAL..=limits::MAGNITUDE, &value));

const NO_GROUPS: &str = "Timer can't take a `group`: keep each timer, and call its :remove()";

/// One of knife.timer's groups is a plain table. An object, or `Timer` itself, is a stray value,
/// as when the function is a listener or is called with a colon.
fn refuse_group(value: &Value, library: usize) -> Result<()> {
    match value {
        Value::Table(table)
            if table.metatable().is_none() && table.to_pointer() as usize != library =>
        {
            Err(Error::runtime(NO_GROUPS))
        }
        _ => Ok(()),
    }
}

impl UserData for Handle {
    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        chainable(methods, "finish", |lua, timers, id, Callback(callback): Callback| {
            if let Some(timer) = timers.get_mut(id) {
                timer.on_finish = Some(lua.create_registry_value(callback)?);
            }
            Ok(())
        });
        chainable(methods, "ease", |_, timers, id, new: Easing| match timers.get_mut(id) {
            Some(Timer { job: Job::Tween { easing, .. }, .. }) => {
                *easing = new;
                Ok(())
            }
            Some(_) => Err(Error::runtime("only a tween can be eased")),
            None => Ok(()),
        });
        chainable(methods, "limit", |_, timers, id, Count(count): Count| {
            match timers.get_mut(id) {
                Some(Timer { job: Job::Call { limit, repeats: true, .. }, .. }) => {
                    *limit = count as u64;
                    Ok(())
                }
                Some(_) => Err(Error::runtime("only Timer.every can be limited")),
                None => Ok(()),
            }
        });
        chainable(methods, "group", |_, _, _, ()| Err(Error::runtime(NO_GROUPS)));
        chainable(methods, "remove", |_, timers, id, ()| {
            timers.remove(id);
            Ok(())
        });
    }
}

fn start(host: &Rc<Host>, seconds: f64, job: Job) -> Result<Handle> {
    Ok(Handle { id: host.timers.borrow_mut().add(seconds, job)?, host: host.clone() })
}

fn start_calls(
    lua: &Lua,
    host: &Rc<Host>,
    seconds: f64,
    callback: Callback,
    repeats: bool,
) -> Result<Handle> {
    let callback = lua.create_registry_value(callback.0)?;
    start(
        host,
        seconds,
        Job::Call { callback, repeats, fired: 0, limit: if repeats { u64::MAX } else { 1 } },
    )
}

fn advance(lua: &Lua, host: &Host, dt: f64) -> Result<()> {
    let (tweens, first_new) = host.timers.borrow_mut().advance(dt);
    // Every tween moves before any callback runs, so that a callback sees them all in place.
    for id in tweens {
        let Some((progress, easing)) = host.timers.borrow().progress(id) else { continue };
        let share = match easing {
            _ if progress >= 1.0 => None,
            Easing::Named(curve) => Some(curve(progress as f32).into()),
            Easing::Linear => Some(progress),
            Easing::Script(curve) => {
                let share: Value = lua.registry_value::<Function>(&curve)?.call(progress)?;
                let finite = as_number(&share).filter(|share| share.is_finite());
                Some(finite.ok_or_else(|| expected("a number from the easing function", &share))?)
            }
        };
        host.timers.borrow().write_tween(lua, id, share)?;
    }
    loop {
        let Some(callbacks) = host.timers.borrow_mut().take_due(lua, first_new)? else {
            return run_watches(lua, host);
        };
        for callback in callbacks.into_iter().flatten() {
            host.stacks.call::<()>(lua, callback, ())?;
        }
        // The watchdog can stop only Lua code, and a callback may be a host function.
        if host.watch.verdict().is_some() {
            return Err(Error::runtime("stopped"));
        }
    }
}

fn run_watches(lua: &Lua, host: &Host) -> Result<()> {
    let mut ids = 0..host.timers.borrow().next_id;
    loop {
        let Some((id, callback)) = host.timers.borrow_mut().next_watch(lua, ids.clone())? else {
            return Ok(());
        };
        host.stacks.call::<()>(lua, callback, ())?;
        ids.start = id + 1;
    }
}

pub fn register(timer: &Library) -> Result<()> {
    timer.add_with_lua("tween", |lua, host, (seconds, List(targets)): (Seconds, List)| {
        // Reading a field may run a metamethod, which may start another tween.
        host.watch.ensure_native_stack()?;
        let tracks = tracks::Tracks::read(lua, targets)?;
        start(host, seconds.0, Job::Tween { tracks, easing: Easing::Linear })
    })?;
    timer.add_with_lua("after", |lua, host, (seconds, callback): (Seconds, Callback)| {
        start_calls(lua, host, seconds.0, callback, false)
    })?;
    timer.add_with_lua("every", |lua, host, (seconds, callback): (Interval, Callback)| {
        start_calls(lua, host, seconds.0, callback, true)
    })?;
    let library = timer.table.to_pointer() as usize;
    timer.add_with_lua("update", move |lua, host, (Seconds(dt), group)| {
        refuse_group(&group, library)?;
        if std::mem::replace(&mut host.timers.borrow_mut().updating, true) {
            return Err(Error::runtime("Timer.update can't be called from a timer's callback"));
        }
        let outcome = advance(lua, host, dt);
        let mut timers = host.timers.borrow_mut();
        (timers.updating, timers.in_lasting_callback, timers.group) = (false, false, 0);
        outcome
    })?;
    timer.add_with_lua("__watch", |lua, host, Callback(callback): Callback| {
        start(host, f64::INFINITY, Job::Watch { callback: lua.create_registry_value(callback)? })
    })?;
    timer.add("__isRunning", |_, value: Value| {
        let handle = value.as_userdata().and_then(|data| data.borrow::<Handle>().ok());
        Ok(handle.is_some_and(|handle| !handle.has_ended()))
    })?;
    timer.add("__isIdle", |host, ()| Ok(host.timers.borrow().is_empty()))?;
    timer.add("__now", |host, ()| Ok(host.timers.borrow().now))?;
    timer.add("__group", |host, ()| Ok(host.timers.borrow().group))?;
    timer.add("__join", |host, Group(group): Group| {
        Ok(std::mem::replace(&mut host.timers.borrow_mut().group, group as u64))
    })?;
    timer.add("__isBusy", |host, (Seconds(longest), group): (Seconds, Option<Group>)| {
        Ok(host.timers.borrow().is_busy(longest, group.map(|group| group.0 as u64)))
    })?;
    timer.add("__keepAll", |host, ()| {
        host.timers.borrow_mut().make_all_lasting();
        Ok(())
    })?;
    timer.add("__clearUnkept", |host, ()| {
        host.timers.borrow_mut().clear_all_but_lasting();
        Ok(())
    })?;
    timer.add("clear", move |host, group| {
        refuse_group(&group, library)?;
        host.timers.borrow_mut().clear();
        Ok(())
    })
}
