//! Stops scripts that run too long or take too much memory.
//!
//! A hook that counts instructions slows all Lua down. So there is none until a thread sees a call
//! go over a limit. That thread then sets one, as LuaJIT's own Ctrl-C handler does, and it raises
//! an error at every instruction, which no `pcall` can outlast.

use std::cell::Cell;
use std::ffi::CStr;
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError, Weak};
use std::time::Duration;
use std::{process, ptr, thread};

use mlua::ffi::{self, lua_State};
use mlua::{Error, Lua};

use crate::api::Purpose;
use crate::limits;

/// Time is counted in ticks, not read from a clock, so a sleeping laptop is no runaway script.
const TICK: Duration = Duration::from_millis(20);

/// No hook fires inside one call of a C function, such as a pattern match that backtracks for ever.
const TICKS_TO_GIVE_UP: u32 = 250;

/// Calls that nest through C functions may take this much native stack.
const NATIVE_STACK: usize = 256 << 10;

/// Where the hook keeps its first message, so that the place named is the one that was running.
const FIRST_STOP: &CStr = c"moonmatch.first_stop";

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Time(Duration),
    Memory,
}

impl Verdict {
    pub fn describe(self) -> String {
        match self {
            Self::Time(limit) => {
                format!("stopped after {} s: is there an endless loop?", limit.as_secs_f32())
            }
            Self::Memory => format!(
                "stopped at the limit of {} MB of memory: is something growing without end?",
                limits::LUA_MEMORY / limits::MEGABYTE
            ),
        }
    }
}

#[derive(Default)]
struct Status {
    /// The address of the VM while a call runs in it.
    running: Option<usize>,
    limit: Duration,
    ticks: u32,
    verdict: Option<Verdict>,
}

/// The watchdog's view of one VM.
pub struct Watch {
    purpose: Purpose,
    status: Mutex<Status>,
}

static WATCHES: Mutex<Vec<Weak<Watch>>> = Mutex::new(Vec::new());

thread_local! {
    static STACK_BASE: Cell<usize> = const { Cell::new(0) };
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn stack_address() -> usize {
    let marker = 0_u8;
    ptr::from_ref(std::hint::black_box(&marker)).addr()
}

impl Watch {
    pub fn new(purpose: Purpose) -> Arc<Self> {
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
        let watch = Arc::new(Self { purpose, status: Mutex::default() });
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
                lock(&self.0.status).running = None;
            }
        }
        STACK_BASE.set(stack_address());
        let running = Some(lua.state().expose_provenance());
        *lock(&self.status) = Status { running, limit, ..Status::default() };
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

    /// Runs work of the host's, such as decoding a long sound, without charging the script for it.
    pub fn off_the_clock<R>(&self, work: impl FnOnce() -> R) -> R {
        let running = lock(&self.status).running.take();
        let outcome = work();
        lock(&self.status).running = running;
        outcome
    }

    /// Gives the running call its whole time again.
    pub fn renew(&self) {
        lock(&self.status).ticks = 0;
    }

    /// Lua bounds its own stack, but not the native one that calls through C functions use.
    pub fn check_native_stack(&self) -> mlua::Result<()> {
        if STACK_BASE.get().abs_diff(stack_address()) > NATIVE_STACK {
            return Err(Error::runtime("stack overflow"));
        }
        Ok(())
    }

    fn tick(&self) {
        let mut status = lock(&self.status);
        let Some(state) = status.running.map(ptr::with_exposed_provenance_mut::<lua_State>) else {
            return;
        };
        status.ticks += 1;
        if status.verdict.is_none() {
            // SAFETY: the VM lives while `running` is set, and this only reads a counter.
            let kilobytes = unsafe { ffi::lua_gc(state, ffi::LUA_GCCOUNT, 0) };
            status.verdict = if kilobytes as usize > limits::LUA_MEMORY >> 10 {
                Some(Verdict::Memory)
            } else if TICK * status.ticks > status.limit {
                Some(Verdict::Time(status.limit))
            } else {
                return;
            };
            status.ticks = 0;
        }
        // Hooks never fire in compiled code. Whoever runs such a VM polls `verdict`.
        if self.purpose == Purpose::FastBot {
            return;
        }
        // SAFETY: the VM lives, and `lua_sethook` is the one call that may interrupt it.
        unsafe { ffi::lua_sethook(state, Some(stop), ffi::LUA_MASKCOUNT, 1) };
        if status.ticks == TICKS_TO_GIVE_UP && self.purpose != Purpose::Bot {
            eprintln!(
                "moonmatch: a script is stuck in one library call, such as a string pattern, and can't be stopped. Quitting; a game in progress is saved."
            );
            process::exit(1);
        }
    }
}

unsafe extern "C-unwind" fn stop(state: *mut lua_State, _: *mut ffi::lua_Debug) {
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
