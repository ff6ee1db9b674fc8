//! Runs a mode's `makeLevel` in a VM of its own, on another thread. All VMs on the same files share
//! the level, so it is made once.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;

use mlua::{Error, Lua};
use serde_json::Value;

use super::{Fault, STACK_BYTES, Vm};
use crate::api::{Host, Library, Purpose};
use crate::sources::Sources;
use crate::{limits, storage};

const MOST_KEPT: usize = 64;

/// Cancelled threads must not pile up, however many levels a script asks for.
const MOST_THREADS: usize = 2;

type Outcome = Result<Value, String>;

struct Job {
    sources: Weak<Sources>,
    level: (String, u32),
    outcome: Mutex<Option<Outcome>>,
    ended: Condvar,
}

/// A thread holds its job weakly, and gives up once that is neither here nor waited for.
static JOBS: Mutex<Vec<Arc<Job>>> = Mutex::new(Vec::new());

/// The files of each thread that has been started, for as long as it runs.
static THREADS: Mutex<Vec<Weak<Arc<Sources>>>> = Mutex::new(Vec::new());

thread_local! {
    static IS_MAKING: Cell<bool> = const { Cell::new(false) };
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn make(sources: Arc<Sources>, level: (String, u32), job: Weak<Job>) -> Result<Value, Fault> {
    let mut vm = Vm::loaded(Purpose::Bot, sources, Rc::default())?;
    vm.drive::<()>("seal", ())?;
    vm.time_limit = limits::MAKING_TIME;
    let is_wanted = vm.guard(|lua| lua.create_function(move |_, ()| Ok(job.strong_count() > 0)))?;
    let made: mlua::Value = vm.call("tools.making", "make", (level.0, level.1, is_wanted))?;
    vm.guard(|_| storage::from_lua(&made))
}

fn start(sources: &Arc<Sources>, level: (String, u32)) -> mlua::Result<Arc<Job>> {
    let (outcome, ended) = Default::default();
    let job =
        Arc::new(Job { sources: Arc::downgrade(sources), level: level.clone(), outcome, ended });
    let (weak, own) = (Arc::downgrade(&job), Arc::new(sources.clone()));
    lock(&THREADS).push(Arc::downgrade(&own));
    thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        IS_MAKING.set(true);
        let outcome = make(Arc::clone(&own), level, weak.clone());
        if let Some(job) = weak.upgrade() {
            *lock(&job.outcome) = Some(outcome.map_err(|fault| fault.headline()));
            job.ended.notify_all();
        }
    })?;
    Ok(job)
}

fn threads_on(sources: &Arc<Sources>) -> usize {
    let mut threads = lock(&THREADS);
    threads.retain(|thread| thread.strong_count() > 0);
    threads.iter().filter_map(Weak::upgrade).filter(|own| Arc::ptr_eq(&**own, sources)).count()
}

/// Finds a job or starts it. One that does not wait cancels the others, and may have to ask again.
fn job_for(
    sources: &Arc<Sources>,
    level: (String, u32),
    waits: bool,
) -> mlua::Result<Option<Arc<Job>>> {
    let mut jobs = lock(&JOBS);
    let is_ours = |job: &Job| job.sources.as_ptr() == Arc::as_ptr(sources);
    if let Some(job) = jobs.iter().find(|job| is_ours(job) && job.level == level) {
        return Ok(Some(job.clone()));
    }
    let is_cancelled = |job: &Job| !waits && is_ours(job) && lock(&job.outcome).is_none();
    jobs.retain(|job| job.sources.strong_count() > 0 && !is_cancelled(job));
    if !waits && threads_on(sources) >= MOST_THREADS {
        return Ok(None);
    } else if jobs.len() == MOST_KEPT {
        jobs.remove(0);
    }
    jobs.push(start(sources, level)?);
    Ok(jobs.last().cloned())
}

fn outcome_of(job: &Job, waits: bool) -> Option<Outcome> {
    let outcome = lock(&job.outcome);
    if !waits {
        return outcome.clone();
    }
    // The watchdog ends it sooner, unless it is stuck in one library call.
    let patience = limits::MAKING_TIME.mul_f32(1.5);
    let waited = job.ended.wait_timeout_while(outcome, patience, |outcome| outcome.is_none());
    let outcome = waited.unwrap_or_else(PoisonError::into_inner).0.clone();
    outcome.or(Some(Err("`makeLevel` is stuck in one library call".to_owned())))
}

pub fn register(lua: &Lua, host: &Rc<Host>) -> mlua::Result<()> {
    let bot = Library { lua, host, table: lua.globals().get("__bot")? };
    bot.add_with_lua("level", |lua, host, (mode, number, waits): (String, u32, bool)| {
        if IS_MAKING.get() {
            return Err(Error::runtime("no made level can be had while a level is being made"));
        }
        let job = job_for(&host.sources, (mode, number), waits)?;
        match job.and_then(|job| host.watch.off_the_clock(|| outcome_of(&job, waits))) {
            Some(Ok(level)) => Ok((storage::to_lua(lua, &level)?, None)),
            outcome => Ok((mlua::Nil, outcome.and_then(Outcome::err))),
        }
    })
}
