//! One sandboxed Lua state, with the game's modules and the mods loaded.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use mlua::{
    FromLuaMulti, Function, IntoLuaMulti, Lua, LuaOptions, LuaSerdeExt, StdLib, Table, Thread,
};

use super::{Fault, Frame, internals, maker};
use crate::api::random::Streams;
use crate::api::stacks::Stacks;
use crate::api::{self, Devices, Host, Purpose, StartOptions};
use crate::limits;
use crate::mods::levels::Form;
use crate::sources::{File, Sources};

/// The watchdog stops a script at `limits::LUA_MEMORY`, where it can name the line. This bound is
/// for what is allocated between two of its looks.
const HARD_MEMORY_LIMIT: usize = 6 * limits::LUA_MEMORY;

/// For a file under `run`, or a test.
pub const SCRIPT_TIME: Duration = Duration::from_secs(10);

pub struct Vm {
    /// The functions of lua/driver.lua.
    driver: Table,
    pub host: Rc<Host>,
    pub time_limit: Duration,
    /// Scripts from the command line, kept so that errors can show their lines.
    extra_files: RefCell<Vec<Arc<File>>>,
    pub lua: Lua,
}

impl Vm {
    /// A sandbox in which no script has run.
    pub fn new(
        purpose: Purpose,
        sources: Arc<Sources>,
        devices: Rc<Devices>,
    ) -> Result<Self, Fault> {
        // SAFETY: `debug` is opened for the host's own Lua. lua/sandbox.lua removes it, and all
        // else that is not on its list, before any script runs.
        let lua =
            unsafe { Lua::unsafe_new_with(StdLib::ALL_SAFE | StdLib::DEBUG, LuaOptions::new()) };
        let stacks = Stacks::new(&lua).map_err(|error| Fault::plain(error.to_string()))?;
        let host = Rc::new(Host::new(purpose, sources, devices, stacks));
        let build = || {
            api::register(&lua, &host)?;
            maker::register(&lua, &host)?;
            let driver = internals::install(&lua, &host)?;
            // It fails where LuaJIT keeps its own allocator, as on arm64. The watchdog remains.
            lua.set_memory_limit(HARD_MEMORY_LIMIT).ok();
            Ok(driver)
        };
        let driver = build().map_err(|error| Fault::from_lua(&error, &host.sources, &[]))?;
        Ok(Self {
            driver,
            host,
            time_limit: limits::CALL_TIME,
            extra_files: RefCell::default(),
            lua,
        })
    }

    /// Loads the game's modules, and then runs each mod and its level files.
    pub fn load_game(&self) -> Result<(), Fault> {
        self.load_modules()?;
        self.load_mods()
    }

    pub(super) fn load_modules(&self) -> Result<(), Fault> {
        if let Some((path, problem)) = self.host.sources.manifest_problem() {
            return Err(Fault::in_file(&path, problem));
        }
        self.drive("load", ())
    }

    pub(super) fn load_mods(&self) -> Result<(), Fault> {
        for (at, layer) in self.host.sources.mods().iter().enumerate() {
            self.host.loading_mod.set(Some(at));
            let entry = layer.entry().map_err(Fault::plain)?;
            for file in [entry].into_iter().chain(layer.level_scripts()) {
                self.host.loaded.borrow_mut().insert(file.path.clone(), Some(file.path.clone()));
                self.guard(|lua| {
                    self.call_driver::<()>(
                        "runMod",
                        (&*file.path, internals::compile(lua, &self.host, file)?),
                    )
                })?;
            }
        }
        self.host.loading_mod.set(None);
        self.host.is_loaded.set(true);
        self.call::<Option<String>>("hooks", "rulesProblem", ())?
            .map_or(Ok(()), |problem| Err(Fault::plain(problem)))
    }

    pub fn loaded(
        purpose: Purpose,
        sources: Arc<Sources>,
        devices: Rc<Devices>,
    ) -> Result<Self, Fault> {
        let vm = Self::new(purpose, sources, devices)?;
        vm.load_game()?;
        Ok(vm)
    }

    /// The game and the mods, loaded and ready for a script.
    pub fn for_script(
        sources: Arc<Sources>,
        devices: Rc<Devices>,
        seed: u64,
        timeout: Duration,
    ) -> Result<Self, Fault> {
        let mut vm = Self::new(Purpose::Script, sources, devices)?;
        vm.time_limit = timeout;
        vm.load_game()?;
        vm.drive::<()>("seal", ())?;
        *vm.host.random.borrow_mut() = Streams::new(seed);
        Ok(vm)
    }

    pub fn run_file<R: FromLuaMulti>(&self, file: Arc<File>) -> Result<R, Fault> {
        self.extra_files.borrow_mut().push(file.clone());
        self.guard(|lua| {
            let chunk = internals::compile(lua, &self.host, &file)?;
            self.host.stacks.call(lua, self.call_driver("prepareScript", (chunk, &*file.path))?, ())
        })
    }

    /// Calls a function of one of the game's modules, if the game has it. If not, the answer is nil.
    pub fn call<R: FromLuaMulti>(
        &self,
        module: &str,
        function: &str,
        args: impl IntoLuaMulti,
    ) -> Result<R, Fault> {
        self.drive("call", (module, function, args))
    }

    /// What looks like a mistake in the loaded scripts, though they run.
    pub fn warnings(&self) -> Result<Vec<String>, Fault> {
        let warnings: Option<_> = self.call("hooks", "warnings", ())?;
        let has_run = |path: &str| self.host.loaded.borrow().contains_key(path);
        let forgotten = self.host.sources.forgotten_levels(has_run);
        Ok([
            self.host.sources.doubts(),
            forgotten,
            super::game::texts(warnings.unwrap_or_default()),
        ]
        .concat())
    }

    pub fn level_form(&self) -> Result<Form, Fault> {
        let form = self.call("hooks", "levelForm", ())?;
        self.guard(|lua| lua.from_value::<Option<Form>>(form)).map(Option::unwrap_or_default)
    }

    /// Why the game has no such mode or level, if it has none.
    pub fn option_problem(&self, options: &StartOptions) -> Result<Option<String>, Fault> {
        let StartOptions { mode, level, level_name, .. } = options;
        self.call("hooks", "optionProblem", (mode.as_deref(), *level, level_name.as_deref()))
    }

    /// Calls a function of lua/driver.lua.
    pub fn drive<R: FromLuaMulti>(
        &self,
        function: &str,
        args: impl IntoLuaMulti,
    ) -> Result<R, Fault> {
        self.guard(|_| self.call_driver(function, args))
    }

    pub fn driver_function(&self, name: &str) -> Result<Function, Fault> {
        self.guard(|_| self.driver.raw_get(name))
    }

    fn call_driver<R: FromLuaMulti>(
        &self,
        function: &str,
        args: impl IntoLuaMulti,
    ) -> mlua::Result<R> {
        self.host.stacks.call(&self.lua, self.driver.raw_get(function)?, args)
    }

    /// A value's own `__tostring` may fail or hang too, and then the frames go without.
    fn add_locals(&self, fault: &mut Fault, failed: Vec<Thread>) {
        let look = || -> mlua::Result<()> {
            for thread in failed {
                for seen in self.call_driver::<Vec<Table>>("framesOf", (thread, fault.line))? {
                    let place = (seen.get::<String>("path")?, seen.get::<usize>("line")?);
                    let name = seen.get::<Option<String>>("name")?;
                    if let Some(name) = name.filter(|_| fault.path.as_ref() == Some(&place.0)) {
                        fault.start_frames_with(&name);
                    }
                    let is_it = |it: &&mut Frame| (&it.path, it.line) == (&place.0, place.1);
                    if let Some(frame) =
                        fault.frames.iter_mut().filter(is_it).find(|it| it.locals.is_empty())
                    {
                        frame.locals = super::game::texts(seen.get("locals")?);
                    }
                }
            }
            Ok(())
        };
        drop(self.host.watch.guard(&self.lua, limits::CALL_TIME, look));
        self.host.stacks.failed.take();
    }

    /// Every call into Lua goes through here, so that none can hang the host.
    pub fn guard<R>(&self, call: impl FnOnce(&Lua) -> mlua::Result<R>) -> Result<R, Fault> {
        let (outcome, verdict) =
            self.host.watch.guard(&self.lua, self.time_limit, || call(&self.lua));
        let failed = self.host.stacks.failed.take();
        outcome.map_err(|error| {
            let mut fault = Fault::from_lua(&error, &self.host.sources, &self.extra_files.borrow());
            if self.host.purpose == Purpose::Play {
                self.add_locals(&mut fault, failed);
            }
            match verdict {
                Some(verdict) => Fault { message: verdict.describe(), is_runaway: true, ..fault },
                None => fault,
            }
        })
    }
}
