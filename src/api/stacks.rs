//! Calls scripts on stacks of their own, which outlast an error.
//!
//! On a shared one, a stack overflow can leave LuaJIT no room for the handler that finds the file and
//! line. They are resumed by Lua's own function, since mlua's drops the locals of the frame that failed.

use std::cell::RefCell;

use mlua::{
    Error, FromLuaMulti, Function, IntoLuaMulti, Lua, MultiValue, Result, Table, Thread, Value,
};

const MOST_FAILED: usize = 8;
const OUT_OF_MEMORY: &str = "not enough memory";

pub struct Stacks {
    resume: Function,
    traceback: Function,
    /// Those that errors have ended in this call from the host, innermost first.
    pub failed: RefCell<Vec<Thread>>,
}

impl Stacks {
    /// Before the sandbox is built.
    pub fn new(lua: &Lua) -> Result<Self> {
        let find = |library: &str, name: &str| lua.globals().get::<Table>(library)?.get(name);
        let (resume, traceback) = (find("coroutine", "resume")?, find("debug", "traceback")?);
        Ok(Self { resume, traceback, failed: RefCell::default() })
    }

    pub fn call<R: FromLuaMulti>(
        &self,
        lua: &Lua,
        function: Function,
        args: impl IntoLuaMulti,
    ) -> Result<R> {
        let thread = lua.create_thread(function)?;
        let (has_ended_well, mut values): (bool, MultiValue) = self.resume.call((&thread, args))?;
        if has_ended_well {
            return R::from_lua_multi(values, lua);
        }
        let error = match values.pop_front().unwrap_or_default() {
            Value::Error(error) => *error,
            Value::String(text) if text == OUT_OF_MEMORY => {
                Error::MemoryError(OUT_OF_MEMORY.to_owned())
            }
            Value::String(text) => self.traced(&thread, text.to_string_lossy())?,
            other => self.traced(&thread, other.to_string()?)?,
        };
        let mut failed = self.failed.borrow_mut();
        if failed.len() < MOST_FAILED {
            failed.push(thread);
        }
        Err(error)
    }

    fn traced(&self, thread: &Thread, message: String) -> Result<Error> {
        let text: mlua::LuaString = self.traceback.call((thread, message, 0))?;
        Ok(Error::RuntimeError(text.to_string_lossy()))
    }
}
