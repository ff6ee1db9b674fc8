//! Stops scripts that run too long or take too much memory.
//!
//! A hook that counts instructions slows all Lua down. So there is none until a thread sees a call
//! go over a limit. That thread then sets one, as LuaJIT's own Ctrl-C handler does, and it raises
//! an error at every instruction, which no `pcall` can outlast. For memory it first collects the
//! garbage, and steps aside if that was enough. Compiled code heeds the hook too: see .cargo/config.toml.

mod clock;

use std::cell::Cell;
use std::ffi::CStr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError, Weak};
use std::time::Duration;
use std::{process, ptr, thread};

use mlua::ffi::{self, lua_State};
use mlua::{Error, Lua};

use crate::{limits, output};
pub use clock::{Clock, Deadline};

/// How often a thread's clock is looked at.
pub const TICK: Duration = Duration::from_millis(20);

/// No hook fires inside one call of a C function, such as a pattern match that backtracks for ever.
const TIME_TO_GIVE_UP: Duration = Duration::from_secs(5);

/// Calls that nest through C functions may take this much native stack.
const NATIVE_STACK: usize = 256 << 10;

/// Copying a large state is the host's work, and takes several times the state's own memory. As it
/// gets on, a call is given this much more time, up to so many times.
const EXTENSION: Duration = Duration::from_millis(500);
const MOST_EXTENSIONS: u32 = 20;

/// The room for that, or for a bot, as a multiple of the limit.
const ROOM: usize = 4;

/// Where the hook keeps its first message, so that the place named is the one that was running.
const FIRST_STOP: &CStr = c"moonmatch.first_stop";

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Time(Duration),
    /// The limit, in bytes.
    Memory(usize),
}

impl Verdict {
    pub fn describe(self) -> String {
        match self {
            Self::Time(limit) => {
                format!("stopped after {} s: is there an endless loop?", limit.as_secs_f32())
            }
            Self::Memory(limit) => format!(
                "stopped at the limit of {} MB of memory: is something growing without end?",
                limit / limits::MEGABYTE
            ),
        }
    }
}

#[derive(Default)]
struct Status {
    /// The address of the VM while a call runs in it.
    running: Option<usize>,
    limit: Duration,
    /// The clock of the call's thread, and what it read at the last tick.
    clock: Option<Clock>,
    last_reading: Option<Duration>,
    /// How long the call has run, or how long since its verdict.
    spent: Duration,
    extensions: u32,
    /// The hook is set, and has yet to see how much of the memory is garbage.
    is_crowded: bool,
    verdict: Option<Verdict>,
}

impl Status {
    fn condemn(&mut self, verdict: Verdict) {
        (self.verdict, self.spent) = (Some(verdict), Duration::ZERO);
    }

    fn is_stuck(&self) -> bool {
        self.verdict.is_some() && self.spent >= TIME_TO_GIVE_UP
    }

    /// Only ticks read the clock, so a call that ends between two of them pays nothing for it.
    fn time_since_last_tick(&mut self) -> Option<Duration> {
        let now = self.clock?.read()?;
        Some(now.saturating_sub(self.last_reading.replace(now)?))
    }
}

/// # Safety
/// The VM must be alive. This only reads a counter, so another thread may be running in it.
unsafe fn is_over_memory(state: *mut lua_State, limit: usize) -> bool {
    // SAFETY: as above.
    let kilobytes = unsafe { ffi::lua_gc(state, ffi::LUA_GCCOUNT, 0) };
    kilobytes as usize > limit >> 10
}

/// The watchdog's view of one VM.
pub struct Watch {
    is_of_a_bot: bool,
    /// If such a call is stuck, it is for whoever waits for it to give up. Any other ends the process.
    pub is_in_background: AtomicBool,
    status: Mutex<Status>,
}

static WATCHES: Mutex<Vec<Weak<Watch>>> = Mutex::new(Vec::new());

thread_local! {
    static STACK_BASE: Cell<usize> = const { Cell::new(0) };
    /// The watch of the call that runs on this thread, for the hook.
    static CURRENT: Cell<*const Watch> = const { Cell::new(ptr::null()) };
}

/// It goes on after a panic on another thread, since some of those are caught.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn stack_address() -> usize {
    let marker = 0_u8;
    ptr::from_ref(std::hint::black_box(&marker)).addr()
}

impl Watch {
    pub fn new(is_of_a_bot: bool) -> Arc<Self> {
        static THREAD: Once = Once::new();
        THREAD.call_once(|| {
            thread::spawn(|| {
                loop {
                    thread::sleep(TICK);
                    lock(&WATCHES)
                        .retain(|watch| watch.upgrade().inspect(|watch| watch.tick()).is_some());
                }
            });
        });
        let watch = Arc::new(Self {
            is_of_a_bot,
            is_in_background: is_of_a_bot.into(),
            status: Mutex::default(),
        });
        lock(&WATCHES).push(Arc::downgrade(&watch));
        watch
    }

    /// Runs `call` under the limits. Also returns the one that it broke, if it did.
    pub fn guard<R>(
        &self,
        lua: &Lua,
        limit: Duration,
        call: impl FnOnce() -> R,
    ) -> (R, Option<Verdict>) {
        struct Leave<'a>(&'a Watch);
        impl Drop for Leave<'_> {
            fn drop(&mut self) {
                let mut status = lock(&self.0.status);
                (status.running, status.clock) = (None, None);
                CURRENT.set(ptr::null());
            }
        }
        CURRENT.set(self);
        STACK_BASE.set(stack_address());
        let running = Some(lua.state().expose_provenance());
        let clock = Some(Clock::of_this_thread());
        *lock(&self.status) = Status { running, limit, clock, ..Status::default() };
        let outcome = {
            let _leave = Leave(self);
            call()
        };
        let verdict = self.verdict();
        if verdict.is_some() {
            // SAFETY: no call runs in the VM, and clearing a key allocates nothing.
            unsafe {
                ffi::lua_sethook(lua.state(), None, 0, 0);
                ffi::lua_pushnil(lua.state());
                ffi::lua_setfield(lua.state(), ffi::LUA_REGISTRYINDEX, FIRST_STOP.as_ptr());
            }
        }
        (outcome, verdict)
    }

    pub fn verdict(&self) -> Option<Verdict> {
        lock(&self.status).verdict
    }

    /// The limit that the running call has broken, if no hook has been able to stop it since.
    pub fn stuck_verdict(&self) -> Option<Verdict> {
        let status = lock(&self.status);
        status.verdict.filter(|_| status.is_stuck())
    }

    fn memory_limit(&self, status: &Status) -> usize {
        limits::LUA_MEMORY * if self.is_of_a_bot || status.extensions > 0 { ROOM } else { 1 }
    }

    /// Runs work of the host's, such as decoding a long sound, without charging the script for it.
    pub fn off_the_clock<R>(&self, work: impl FnOnce() -> R) -> R {
        let running = lock(&self.status).running.take();
        let outcome = work();
        lock(&self.status).running = running;
        outcome
    }

    /// Gives the running call its whole time again.
    pub fn renew(&self) {
        lock(&self.status).spent = Duration::ZERO;
    }

    /// Gives the running call more time and memory, for a large state.
    pub fn extend(&self) {
        let mut status = lock(&self.status);
        status.extensions = MOST_EXTENSIONS.min(status.extensions + 1);
    }

    /// Lua bounds its own stack, but not the native one that calls through C functions use.
    pub fn ensure_native_stack(&self) -> mlua::Result<()> {
        if STACK_BASE.get().abs_diff(stack_address()) > NATIVE_STACK {
            return Err(Error::runtime("stack overflow"));
        }
        Ok(())
    }

    fn tick(&self) {
        let mut status = lock(&self.status);
        let time = status.time_since_last_tick().unwrap_or_default();
        let Some(state) = status.running.map(ptr::with_exposed_provenance_mut::<lua_State>) else {
            return;
        };
        status.spent += time;
        if status.verdict.is_none() {
            // SAFETY: the VM lives while `running` is set.
            let is_over = unsafe { is_over_memory(state, self.memory_limit(&status)) };
            let limit = status.limit;
            if status.spent > limit + EXTENSION * status.extensions {
                status.condemn(Verdict::Time(limit));
            } else if !is_over || std::mem::replace(&mut status.is_crowded, true) {
                return;
            }
        }
        // SAFETY: the VM lives, and `lua_sethook` is the one call that may interrupt it.
        unsafe { ffi::lua_sethook(state, Some(stop), ffi::LUA_MASKCOUNT, 1) };
        if status.is_stuck() && !self.is_in_background.load(Ordering::Relaxed) {
            output::report(
                "moonmatch: a script is stuck in one library call, such as a string pattern, and can't be stopped. Quitting; a game in progress is saved.",
            );
            output::flush();
            process::exit(1);
        }
    }

    /// Collects the garbage, and says whether the call is within its limits after all.
    ///
    /// # Safety
    /// It must be called from a hook of `state`.
    unsafe fn reprieves(&self, state: *mut lua_State) -> bool {
        if self.verdict().is_some() {
            return false;
        }
        // SAFETY: a hook may collect, and no script can give a table a finaliser.
        unsafe { ffi::lua_gc(state, ffi::LUA_GCCOLLECT, 0) };
        let mut status = lock(&self.status);
        status.is_crowded = false;
        let limit = self.memory_limit(&status);
        // SAFETY: the VM lives, since its hook is running.
        if unsafe { is_over_memory(state, limit) } {
            status.condemn(Verdict::Memory(limit));
        } else if status.verdict.is_none() {
            // SAFETY: as above.
            unsafe { ffi::lua_sethook(state, None, 0, 0) };
        }
        status.verdict.is_none()
    }
}

unsafe extern "C-unwind" fn stop(state: *mut lua_State, _: *mut ffi::lua_Debug) {
    // SAFETY: `guard` sets `CURRENT` only for as long as it borrows the watch.
    if unsafe { CURRENT.get().as_ref().is_none_or(|watch| watch.reprieves(state)) } {
        return;
    }
    // SAFETY: a hook may use the stack and raise an error, and this frame holds nothing to drop.
    unsafe {
        if ffi::lua_getfield(state, ffi::LUA_REGISTRYINDEX, FIRST_STOP.as_ptr()) == ffi::LUA_TNIL {
            ffi::luaL_where(state, 0);
            ffi::lua_pushvalue(state, -1);
            ffi::lua_setfield(state, ffi::LUA_REGISTRYINDEX, FIRST_STOP.as_ptr());
        }
        ffi::lua_error(state)
    }
}
