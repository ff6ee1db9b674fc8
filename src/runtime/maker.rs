//! Runs a mode's `makeLevel` in a VM of its own, on another thread. All VMs on the same scripts share
//! the level, so it is made once.

use std::any::Any;
use std::cell::Cell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::{Arc, Condvar, LazyLock, Mutex, OnceLock, Weak};
use std::thread;

use mlua::{Error, Lua};
use serde_json::Value;

use super::{Fault, STACK_BYTES, Vm};
use crate::api::{Host, Library, Purpose};
use crate::sources::{Changes, Sources};
use crate::watchdog::{Deadline, TICK, lock};
use crate::{limits, storage};

const MOST_KEPT: usize = 64;

/// Cancelled threads must not pile up, however many levels a script asks for.
const MOST_THREADS: usize = 4;

type Outcome = Result<Value, String>;

/// The checksum of the scripts, the mode, and the level's number.
type Order = (u32, String, u32);

/// Its thread holds it weakly, and gives up once nobody else holds it.
struct Job {
    order: Order,
    /// The watchdog ends it sooner, unless it is stuck in one library call.
    deadline: Arc<OnceLock<Deadline>>,
    outcome: Mutex<Option<Outcome>>,
    ended: Condvar,
}

static JOBS: Mutex<Vec<Weak<Job>>> = Mutex::new(Vec::new());

/// The latest jobs that have made their levels.
static KEPT: Mutex<VecDeque<Arc<Job>>> = Mutex::new(VecDeque::new());

/// Each thread holds a copy for as long as it runs.
static THREADS: LazyLock<Arc<()>> = LazyLock::new(Arc::default);

thread_local! {
    static IS_MAKING: Cell<bool> = const { Cell::new(false) };
}

fn make(sources: Arc<Sources>, order: Order, job: Weak<Job>) -> Result<Value, Fault> {
    let mut vm = Vm::loaded(Purpose::Bot, sources, Rc::default())?;
    vm.drive::<()>("seal", ())?;
    vm.time_limit = limits::MAKING_TIME;
    let is_wanted = vm.guard(|lua| lua.create_function(move |_, ()| Ok(job.strong_count() > 0)))?;
    let made: mlua::Value = vm.call("tools.making", "make", (order.1, order.2, is_wanted))?;
    vm.guard(|_| storage::from_lua(&made))
}

impl Job {
    fn start(sources: Arc<Sources>, order: Order) -> mlua::Result<Arc<Self>> {
        let (deadline, outcome, ended) = Default::default();
        let job = Arc::new(Self { order: order.clone(), deadline, outcome, ended });
        let (weak, running) = (Arc::downgrade(&job), THREADS.clone());
        let deadline = job.deadline.clone();
        thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            let _running = running;
            deadline.get_or_init(|| Deadline::after(limits::MAKING_TIME.mul_f32(1.5)));
            IS_MAKING.set(true);
            let outcome = make(sources, order, weak.clone());
            if let Some(job) = weak.upgrade() {
                job.end(outcome.map_err(|fault| fault.headline()));
            }
        })?;
        Ok(job)
    }

    fn end(self: Arc<Self>, outcome: Outcome) {
        if outcome.is_ok() {
            let mut kept = lock(&KEPT);
            kept.push_front(self.clone());
            kept.truncate(MOST_KEPT);
        }
        *lock(&self.outcome) = Some(outcome);
        self.ended.notify_all();
    }

    /// Finds a job or starts it. Whoever does not wait may have to ask again.
    fn of(sources: &Arc<Sources>, order: Order, waits: bool) -> mlua::Result<Option<Arc<Self>>> {
        let mut jobs = lock(&JOBS);
        jobs.retain(|job| job.strong_count() > 0);
        let known = jobs.iter().filter_map(Weak::upgrade).find(|job| job.order == order);
        if known.is_some() || !waits && Arc::strong_count(&THREADS) > MOST_THREADS {
            return Ok(known);
        }
        let job = Self::start(sources.clone(), order)?;
        jobs.push(Arc::downgrade(&job));
        Ok(Some(job))
    }

    fn outcome(&self, waits: bool) -> Option<Outcome> {
        loop {
            let is_late = self.deadline.get().is_some_and(Deadline::has_passed);
            let outcome = lock(&self.outcome);
            if outcome.is_some() || is_late || !waits {
                let stuck = || Err("`makeLevel` is stuck in one library call".to_owned());
                return outcome.clone().or(is_late.then(stuck));
            }
            drop(self.ended.wait_timeout(outcome, TICK));
        }
    }
}

/// No skin, pack or other game may change a level of the game's own. A mod that changes rules may
/// count on those before it.
fn without_guests(sources: &Sources) -> Arc<Sources> {
    let last = sources.mods().iter().rposition(|layer| layer.manifest.changes == Changes::Rules);
    Arc::new(sources.with_only(&Vec::from_iter(0..last.map_or(0, |at| at + 1))))
}

pub fn register(lua: &Lua, host: &Rc<Host>) -> mlua::Result<()> {
    let bot = Library { lua, host, table: lua.globals().get("__bot")? };
    bot.add_with_lua(
        "level",
        |lua, host, (mode, number, is_a_mods, waits): (String, u32, bool, bool)| {
            if IS_MAKING.get() {
                return Err(Error::runtime("no made level can be had while a level is being made"));
            }
            let sources =
                if is_a_mods { Arc::clone(&host.sources) } else { without_guests(&host.sources) };
            let job = Job::of(&sources, (sources.checksum_of_scripts(), mode, number), waits)?;
            // This cancels the one before, which may be that of the scripts before a reload.
            host.devices.level_job.set(job.clone().map(|job| job as Arc<dyn Any>));
            match job.and_then(|job| host.watch.off_the_clock(|| job.outcome(waits))) {
                Some(Ok(level)) => Ok((storage::to_lua(lua, &level)?, None)),
                outcome => Ok((mlua::Nil, outcome.and_then(Outcome::err))),
            }
        },
    )
}
