//! A game as its start and its moves, which can be kept in a file and played again.
//!
//! It holds no code and no path. docs/replays.md has the format.

mod effect;
mod history;
mod playing;
mod study;

use std::cell::RefCell;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use effect::effect_of_edit;
pub use history::{History, Played};
pub use playing::{Next, Verdict};
pub use study::{Group, Study, Wave};

use crate::api::live::{Action, MoveEvent, Recorder};
use crate::api::time::Time;
use crate::api::{Outcome, StartOptions};
use crate::language::tr;
use crate::limits;
use crate::mods::{Desk, slug};
use crate::runtime::{Fault, Vm};
use crate::sources::{Changes, Mod, Sources, has_extension};
use crate::storage::write_whole;

pub const EXTENSION: &str = "replay";
const FORMAT: u64 = 1;
const MOST_MODS: usize = 200;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Replay {
    /// The version of the format.
    replay: u64,
    /// By name. These change the rules, so it needs them.
    #[serde(default)]
    mods: Vec<String>,
    /// These add levels or modes, so it may need them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    packs: Vec<String>,
    pub start: StartOptions,
    /// The game in the form of a save, unless it begins as the seed deals it.
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<Value>,
    /// Before the first move.
    #[serde(default, skip_serializing_if = "Time::is_empty")]
    time: Time,
    pub moves: Vec<Move>,
    #[serde(skip_serializing_if = "Option::is_none")]
    end: Option<Outcome>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Move {
    #[serde(flatten)]
    pub action: Action,
    /// The game before it, where that is not what the moves so far lead to.
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<Value>,
    /// None if the move never ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after: Option<Outcome>,
    /// From its start up to the next move.
    #[serde(default, skip_serializing_if = "Time::is_empty")]
    time: Time,
}

pub fn is_replay(path: &Path) -> bool {
    has_extension(path, EXTENSION) && !path.is_dir()
}

pub fn folder_in(data: &Path) -> PathBuf {
    data.join("replays")
}

/// A game that an earlier release has exported lacks them.
pub fn ensure_hooks(vm: &Vm) -> Result<(), Fault> {
    const LACK: &str =
        "this game's scripts are from before replays and waves: their hooks.lua has no `outcome`";
    vm.drive::<()>("find", ("hooks", "outcome")).map_err(|_| Fault::plain(LACK))
}

impl Replay {
    /// One with no moves yet.
    pub fn new(sources: &Sources, start: StartOptions) -> Self {
        let names = |kinds: &[Changes]| {
            let layers = sources.mods().iter().filter(|it| kinds.contains(&it.manifest.changes));
            layers.filter_map(|layer| layer.mod_name.clone()).collect()
        };
        let (mods, packs) = (names(&[Changes::Rules]), names(&[Changes::Levels, Changes::Games]));
        Self { replay: FORMAT, mods, packs, start, ..Self::default() }
    }

    /// Adds what a game has done since the last call: its moves, and the time after the last of them.
    pub fn follow(&mut self, recorder: &RefCell<Recorder>) {
        let mut recorder = recorder.borrow_mut();
        for event in recorder.events.drain(..) {
            match event {
                MoveEvent::Began { action, ticks, .. } => {
                    self.last_time().extend(ticks);
                    self.moves.push(Move {
                        action,
                        from: None,
                        after: None,
                        time: Time::default(),
                    });
                }
                MoveEvent::Ended { refused: true } => {
                    let time = self.moves.pop().map(|refused| refused.time).unwrap_or_default();
                    *self.last_time() = self.last_time().clone().followed_by(&time);
                }
                _ => {}
            }
        }
        self.last_time().extend(recorder.ticks.drain(..));
    }

    fn last_time(&mut self) -> &mut Time {
        self.moves.last_mut().map_or(&mut self.time, |last| &mut last.time)
    }

    /// Notes a rest. The first one after a move is what that move has left.
    pub fn rest_at(&mut self, outcome: Option<Outcome>) {
        if let Some(last) = self.moves.last_mut().filter(|last| last.after.is_none()) {
            last.after = outcome.clone();
        }
        self.end = outcome;
    }

    /// The game has failed, so it has no end to compare.
    pub fn broken_off(self) -> Self {
        Self { end: None, ..self }
    }

    pub fn read(path: &Path) -> Result<Self> {
        let read = || {
            let (about, most) = (fs::metadata(path)?, limits::REPLAY_BYTES);
            ensure!(about.is_file(), "it is not a regular file");
            ensure!(
                about.len() <= most as u64,
                "it is over the limit of {} MB",
                most / limits::MEGABYTE
            );
            let bytes = fs::read(path)?;
            let text = encoding_rs::UTF_8.decode(&bytes).0;
            let whole: Value =
                serde_json::from_str(&text).context(tr!("it is damaged, or no replay"))?;
            match whole["replay"].as_u64() {
                Some(FORMAT) => {}
                Some(format) if format > FORMAT => {
                    bail!(tr!("it is of format %s, from a newer Moonmatch", format))
                }
                _ => bail!("it is no replay, since it has no format number in `replay`"),
            }
            let replay: Self = serde_json::from_str(&text).context(tr!("it is damaged"))?;
            ensure!(
                replay.start.mode.is_some() && replay.start.screen.is_none(),
                "its `start` names no mode"
            );
            ensure!(
                replay.mods.len() + replay.packs.len() <= MOST_MODS,
                "it names over {MOST_MODS} mods"
            );
            let frames = replay.time.frames()
                + replay.moves.iter().map(|it| it.time.frames()).sum::<usize>();
            ensure!(
                frames <= limits::REPLAY_FRAMES,
                "it is over the limit of {} frames",
                limits::REPLAY_FRAMES
            );
            Ok(replay)
        };
        read().with_context(|| tr!("can't open the replay %s", path.display()))
    }

    /// Such as `levels-20-417`.
    pub fn name(&self) -> String {
        let StartOptions { mode, level, seed, .. } = &self.start;
        let numbers = level.map(u64::from).into_iter().chain(*seed).map(|it| format!("-{it}"));
        slug(mode.as_deref().unwrap_or_default(), "game") + &numbers.collect::<String>()
    }

    /// Returns the path of the file.
    pub fn write(&self, folder: &Path, name: &str) -> Result<PathBuf> {
        let path = folder.join(format!("{name}.{EXTENSION}"));
        let write = || {
            let text = serde_json::to_string(self)? + "\n";
            ensure!(text.len() <= limits::REPLAY_BYTES, "the game is too long for a replay");
            fs::create_dir_all(folder)?;
            Ok(write_whole(&path, text.as_bytes())?)
        };
        write().with_context(|| format!("can't write {}", path.display()))?;
        Ok(path)
    }

    /// The same under a name that no file there has.
    pub fn write_anew(&self, folder: &Path) -> Result<PathBuf> {
        let mut names = [self.name()]
            .into_iter()
            .chain((2..).map(|number| format!("{}-{number}", self.name())));
        let is_free = |name: &String| !folder.join(format!("{name}.{EXTENSION}")).exists();
        self.write(folder, &names.find(is_free).expect("they never end"))
    }

    /// The game of `sources` with this replay's mods, and then those that are `also` wanted.
    pub fn sources(&self, desk: &Desk, sources: &Sources, also: &[Mod]) -> Result<Sources> {
        let mut mods = Vec::new();
        for name in self.mods.iter().chain(&self.packs) {
            match desk.find(sources, name) {
                Some(one) => mods.push(one),
                None => ensure!(
                    !self.mods.contains(name),
                    tr!(
                        "the replay needs the mod '%s', which is not installed",
                        format!("{name:.80}")
                    )
                ),
            }
        }
        let mods = desk.with_needs(sources, [mods, also.to_vec()].concat())?;
        sources.roots.with_mods(mods).read(Some(sources))
    }
}
