//! A VM with a Game object in it.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use mlua::{FromLuaMulti, IntoLuaMulti, LuaSerdeExt, LuaString};
use serde_json::Value;

use super::{Fault, Vm};
use crate::api::live::{Action, MoveEvent, Recorder};
use crate::api::random::Streams;
use crate::api::time::Tick;
use crate::api::{Checkpoint, Devices, Outcome, Purpose, StartOptions, WindowState};
use crate::media::DrawList;
use crate::sources::Sources;
use crate::storage;

pub struct Game {
    pub vm: Vm,
    /// Its scripts printed, played or read a save as they loaded, or as its board was restored.
    pub needs_devices: Cell<bool>,
    /// What `restore` returns, once the state is in place.
    lost: RefCell<Option<Vec<String>>>,
    warnings: OnceCell<Vec<String>>,
}

impl Game {
    /// Loads the scripts. `start` or `restore` must follow.
    pub fn load(
        sources: &Arc<Sources>,
        devices: &Rc<Devices>,
        quietly: bool,
    ) -> Result<Self, Fault> {
        let vm = Vm::new(Purpose::Play, sources.clone(), devices.clone())?;
        vm.host.muted.set(quietly);
        vm.load_modules()?;
        Self::with_mods(vm)
    }

    pub(super) fn with_mods(vm: Vm) -> Result<Self, Fault> {
        vm.load_mods()?;
        vm.drive::<()>("find", ("main", "update"))?;
        vm.drive::<()>("find", ("hooks", "isAtRest"))?;
        vm.drive::<()>("seal", ())?;
        vm.host.timers.borrow_mut().make_all_lasting();
        vm.host.muted.set(false);
        let needs_devices = vm.host.devices.is_used().into();
        Ok(Self { vm, needs_devices, lost: RefCell::default(), warnings: OnceCell::new() })
    }

    /// `Vm::warnings`, which are looked for once.
    pub fn warnings(&self) -> &[String] {
        self.warnings.get_or_init(|| self.vm.warnings().unwrap_or_default())
    }

    pub fn start(&self, options: &StartOptions) -> Result<(), Fault> {
        *self.vm.host.random.borrow_mut() = Streams::new(options.seed.unwrap_or_default());
        self.vm.drive::<()>("start", self.vm.guard(|lua| lua.to_value(options))?)?;
        self.record_moves()
    }

    /// The part of `restore` that is muted. That must follow, with the same checkpoint.
    pub fn restore_ahead(&self, checkpoint: &Checkpoint) -> Result<(), Fault> {
        let bytes = self.vm.guard(|lua| lua.create_string(&checkpoint.bytes))?;
        self.vm.host.muted.set(true);
        let lost = texts(self.vm.drive("restore", bytes)?);
        self.vm.host.muted.set(false);
        let is_used = checkpoint.shape.is_some() && self.vm.host.devices.is_used();
        self.needs_devices.update(|needs| needs || is_used);
        self.lost.replace(Some(lost));
        Ok(())
    }

    /// Returns the paths of the fields that were neither carried nor rebuilt by `init`.
    pub fn restore(&self, checkpoint: &Checkpoint) -> Result<Vec<String>, Fault> {
        if self.lost.borrow().is_none() {
            self.restore_ahead(checkpoint)?;
        }
        self.hook::<()>("afterRestore", ())?;
        self.record_moves()?;
        Ok(self.lost.take().unwrap_or_default())
    }

    /// The paths of the restored fields that still hide a value that was edited in `init`.
    pub fn hidden_edits(&self) -> Result<Vec<String>, Fault> {
        self.vm.drive("hiddenEdits", ()).map(texts)
    }

    fn record_moves(&self) -> Result<(), Fault> {
        let capture = Some(self.vm.driver_function("capture")?);
        let mut recorder = self.vm.host.recorder.borrow_mut();
        (recorder.is_on, recorder.capture) = (true, capture);
        Ok(())
    }

    pub fn record_without_checkpoints(&self) {
        self.vm.host.recorder.replace(Recorder { is_on: true, ..Recorder::default() });
    }

    pub fn checkpoint(&self) -> Result<Checkpoint, Fault> {
        self.vm.drive("capture", ()).map(|it: Checkpoint| it.with_storage_of(&self.vm.host))
    }

    pub fn update(&self, dt: f64) -> Result<(), Fault> {
        let outcome = self.vm.drive("tell", ("update", dt));
        self.vm.host.devices.input.borrow_mut().settle();
        outcome
    }

    pub fn draw(&self) -> Result<DrawList, Fault> {
        let canvas = &self.vm.host.canvas;
        canvas.borrow_mut().begin_frame();
        self.vm.drive::<()>("tell", "draw")?;
        if canvas.borrow().depth() > 0 {
            canvas.borrow_mut().begin_frame();
            self.vm.drive::<()>("findUnbalancedPush", ())?;
            return Err(Fault::plain("a graphics.push has no graphics.pop"));
        }
        Ok(canvas.borrow_mut().end_frame())
    }

    pub fn quit(&self) -> Result<(), Fault> {
        self.vm.drive("tell", "quit")
    }

    /// `ask`, of scripts/hooks.lua.
    pub fn hook<R: FromLuaMulti>(&self, name: &str, args: impl IntoLuaMulti) -> Result<R, Fault> {
        self.ask("hooks", name, args)
    }

    /// Equal for two games that differ in nothing that a player has earned. None if it is unknown.
    pub fn standing(&self) -> Option<Value> {
        self.plain_hook("standing").ok()
    }

    pub fn plain_hook(&self, name: &str) -> Result<Value, Fault> {
        let answer = self.hook(name, ())?;
        self.vm.guard(|_| storage::from_lua(&answer))
    }

    pub fn outcome(&self) -> Result<Option<Outcome>, Fault> {
        self.hook("outcome", ())
    }

    /// Puts a game in the form of a save on screen.
    pub fn open_position(&self, position: &Value) -> Result<(), Fault> {
        let table = self.vm.guard(|lua| match storage::to_lua(lua, position)? {
            mlua::Value::Table(table) => Ok(table),
            _ => lua.create_table(),
        })?;
        match self.hook::<Option<String>>("openPosition", table)? {
            Some(problem) => {
                Err(Fault::plain(format!("a position in the replay can't be opened: {problem}")))
            }
            None => Ok(()),
        }
    }

    /// Gives the rules one frame of a replay.
    pub fn pass(&self, tick: Tick) -> Result<(), Fault> {
        let (host, window) = (&self.vm.host, &self.vm.host.devices.window);
        host.recorder.borrow_mut().ticks.push(tick);
        let before = window.replace(WindowState { focused: !tick.is_unfocused, ..window.get() });
        let outcome = self.hook("pass", (tick.timers, tick.play));
        window.set(before);
        outcome
    }

    /// `Vm::call`, with the Game object as the first argument.
    pub fn ask<R: FromLuaMulti>(
        &self,
        module: &str,
        name: &str,
        args: impl IntoLuaMulti,
    ) -> Result<R, Fault> {
        self.vm.drive("ask", (module, name, args))
    }

    pub fn is_at_rest(&self) -> Result<bool, Fault> {
        self.hook("isAtRest", ())
    }

    /// Makes a move from rest. False if the scripts say that it can no longer be made.
    pub fn replay(&self, action: &Action) -> Result<bool, Fault> {
        self.vm.host.recorder.borrow_mut().in_move = false;
        let details = self.vm.guard(|lua| storage::to_lua(lua, &action.details))?;
        let was_made: Option<bool> =
            self.hook("replay", (&*action.name, action.cells.clone(), details))?;
        Ok(was_made != Some(false))
    }

    pub fn inspect(&self) -> Result<Vec<String>, Fault> {
        self.vm.drive("inspect", ()).map(texts)
    }

    pub fn take_move_events(&self) -> Vec<MoveEvent> {
        std::mem::take(&mut self.vm.host.recorder.borrow_mut().events)
    }

    /// Those that came after the events.
    pub fn take_ticks(&self) -> Vec<Tick> {
        std::mem::take(&mut self.vm.host.recorder.borrow_mut().ticks)
    }
}

pub(super) fn texts(strings: Vec<LuaString>) -> Vec<String> {
    strings.iter().map(LuaString::to_string_lossy).collect()
}
