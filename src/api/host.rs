//! The state behind the API.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::{Rc, Weak};
use std::sync::Arc;

use ggez::glam::Vec2;

use super::canvas::{Canvas, DEFAULT_DIMENSIONS};
use super::console::Console;
use super::forecast::Forecasts;
use super::input::Input;
use super::live::Recorder;
use super::random::Streams;
use super::socket::Socket;
use super::speaker::{Speaker, Voice};
use super::stacks::Stacks;
use super::text::NamedFont;
use super::timer::Timers;
use crate::limits;
use crate::media::{Face, Font, Style, Viewport};
use crate::mods::Desk;
use crate::sources::{File, Sources};
use crate::storage::Storage;
use crate::watchdog::Watch;

/// What a VM is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// A game that draws, and can be checkpointed.
    Play,
    /// A script under `run`. It has no frames, so what it draws is checked and dropped.
    Script,
    /// Games that nobody watches. They last long enough to repay the JIT.
    Bot,
}

/// What belongs to one VM.
pub struct Host {
    pub purpose: Purpose,
    pub sources: Socket<Arc<Sources>>,
    pub devices: Socket<Rc<Devices>>,
    pub watch: Arc<Watch>,
    /// While a checkpoint is restored, `init` may not print, play or save.
    pub muted: Cell<bool>,
    /// See `apart`.
    pub is_apart: Cell<bool>,
    /// The path of each file that was used. A script's value is its module key.
    pub loaded: RefCell<BTreeMap<String, Option<String>>>,
    pub canvas: RefCell<Canvas>,
    pub timers: RefCell<Timers>,
    pub random: RefCell<Streams>,
    pub recorder: RefCell<Recorder>,
    /// Those of its sources.
    pub voices: RefCell<Vec<Weak<Voice>>>,
    /// False until the game and the mods have loaded.
    pub is_loaded: Cell<bool>,
    /// The index of the mod whose script is being run.
    pub loading_mod: Cell<Option<usize>>,
    /// `Sources::own_paths`, for each mod.
    pub own_paths: Vec<BTreeMap<String, String>>,
    /// `Sources::faces`.
    pub spare_faces: Vec<Arc<Face>>,
    pub stacks: Stacks,
    /// The memory that the images and sounds in `loaded` take.
    decoded_bytes: Cell<usize>,
}

impl Host {
    pub fn new(
        purpose: Purpose,
        sources: Arc<Sources>,
        devices: Rc<Devices>,
        stacks: Stacks,
    ) -> Self {
        let spare_faces = sources.faces();
        let font = Font::new(Face::of(Style::Regular).clone(), 20.0, &spare_faces);
        Self {
            purpose,
            spare_faces,
            own_paths: (0..sources.mods().len()).map(|at| sources.own_paths(at)).collect(),
            decoded_bytes: Cell::new(0),
            sources: Socket::new(sources),
            devices: Socket::new(devices),
            watch: Watch::new(purpose == Purpose::Bot),
            muted: Cell::new(false),
            is_apart: Cell::new(false),
            loaded: RefCell::default(),
            canvas: RefCell::new(Canvas::new(
                purpose == Purpose::Play,
                NamedFont { font, path: None },
            )),
            timers: RefCell::default(),
            random: RefCell::new(Streams::new(0)),
            recorder: RefCell::default(),
            voices: RefCell::default(),
            is_loaded: Cell::new(false),
            loading_mod: Cell::new(None),
            stacks,
        }
    }

    pub fn viewport(&self) -> Viewport {
        Viewport::fit(self.canvas.borrow().dimensions, self.devices.window.get().size)
    }

    /// Runs `work` with timers of its own, and so that nothing of it is heard, saved or recorded.
    pub fn apart<R>(&self, work: impl FnOnce() -> R) -> R {
        let Devices { speaker, window, .. } = &**self.devices;
        let own = self.timers.borrow().successor();
        let timers = self.timers.replace(own);
        let before = (self.recorder.take(), speaker.take(), window.get());
        let flags = [&self.muted, &self.is_apart].map(|flag| (flag, flag.replace(true)));
        let outcome = work();
        flags.into_iter().for_each(|(flag, before)| flag.set(before));
        (*self.recorder.borrow_mut(), *speaker.borrow_mut()) = (before.0, before.1);
        window.set(before.2);
        let own = self.timers.replace(timers);
        self.timers.borrow_mut().next_id = own.next_id;
        outcome
    }

    /// Finds an asset and decodes it, and names the file in any error.
    pub fn load_asset<T>(
        &self,
        path: &str,
        decode: fn(&File) -> Result<T, String>,
    ) -> mlua::Result<T> {
        let file = self.sources.asset(path).map_err(mlua::Error::runtime)?;
        let refuse = |problem| mlua::Error::runtime(format!("{}: {problem}", file.path));
        let is_new = !self.loaded.borrow().contains_key(&file.path);
        let ensure_room = || match is_new && self.decoded_bytes.get() > limits::DECODED_BYTES {
            true => Err(refuse(format!(
                "with this file, the images and sounds in use are over the limit of {} MB. A pixel takes 4 bytes, whatever the size of its file",
                limits::DECODED_BYTES / limits::MEGABYTE
            ))),
            false => Ok(()),
        };
        ensure_room()?;
        let decoded = self.watch.off_the_clock(|| decode(&file));
        self.decoded_bytes.update(|bytes| bytes + usize::from(is_new) * file.decoded_bytes());
        ensure_room()?;
        self.loaded.borrow_mut().insert(file.path.clone(), None);
        decoded.map_err(refuse)
    }
}

/// What outlives a reload.
#[derive(Default)]
pub struct Devices {
    pub window: Cell<WindowState>,
    pub input: RefCell<Input>,
    pub speaker: RefCell<Speaker>,
    pub storage: RefCell<Storage>,
    pub console: RefCell<Console>,
    pub mods: RefCell<Desk>,
    pub forecasts: RefCell<Forecasts>,
    /// The making of the level that was last asked for. It goes on for as long as it is held.
    pub level_job: Cell<Option<Arc<dyn Any>>>,
}

impl Devices {
    /// Devices that print to stdout and keep what is stored in `storage`.
    pub fn with_output(storage: Storage, mods: Desk) -> Rc<Self> {
        let console = Console { echoes: true, ..Console::default() };
        let (storage, console, mods) = (storage.into(), console.into(), mods.into());
        Rc::new(Self { storage, console, mods, ..Self::default() })
    }

    /// Look-alikes for a trial: nothing done to them is seen, heard or kept.
    pub fn scratch_copy(&self) -> Rc<Self> {
        self.scratch_maker()()
    }

    /// The same, to be put together on another thread.
    pub fn scratch_maker(&self) -> impl FnOnce() -> Rc<Self> + Send + use<> {
        let storage = self.storage.borrow().throwaway_copy().into();
        let (window, mods) = (self.window.clone(), self.mods.clone());
        move || Rc::new(Self { window, storage, mods, ..Self::default() })
    }
}

#[derive(Clone, Copy)]
pub struct WindowState {
    /// In pixels.
    pub size: Vec2,
    pub focused: bool,
    /// The workbench is in use, or covers the board. Then it is not focused either.
    pub is_aside: bool,
    /// These two are the scripts' wishes, which the window then carries out.
    pub fullscreen: bool,
    pub closing: bool,
}

impl Default for WindowState {
    fn default() -> Self {
        Self {
            size: DEFAULT_DIMENSIONS,
            focused: true,
            is_aside: false,
            fullscreen: false,
            closing: false,
        }
    }
}
