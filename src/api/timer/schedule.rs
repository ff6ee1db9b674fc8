//! Which timers run, and when each is due.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use mlua::{Error, Function, Lua, RegistryKey, Result};
use rustc_hash::FxHashMap;

use super::easing::Easing;
use super::tracks::{FieldId, Tracks};
use crate::limits;

/// Six frames of 1/60 s must end a timer of 0.1 s, however the sum rounds.
const SLACK: f64 = 1e-9;

// Lua values are held by registry key, since mlua has room for only a few thousand handles.
pub enum Job {
    Tween {
        tracks: Tracks,
        easing: Easing,
    },
    Call {
        callback: RegistryKey,
        repeats: bool,
        fired: u64,
        limit: u64,
    },
    /// Never due, and called at the end of each update.
    Watch {
        callback: RegistryKey,
    },
}

pub struct Timer {
    start: f64,
    seconds: f64,
    pub job: Job,
    pub on_finish: Option<RegistryKey>,
    /// It belongs to the scripts, and not to any one game.
    is_lasting: bool,
    group: u64,
}

impl Timer {
    /// Times are never negative, so their bits sort as they do.
    fn due(&self) -> u64 {
        let periods = match self.job {
            Job::Tween { .. } | Job::Watch { .. } => 1,
            Job::Call { fired, .. } => fired + 1,
        };
        (self.start + self.seconds * periods as f64).to_bits()
    }

    fn length(&self) -> f64 {
        match self.job {
            Job::Call { limit, .. } => self.seconds * limit as f64,
            _ => self.seconds,
        }
    }
}

#[derive(Default)]
pub struct Timers {
    pub updating: bool,
    pub next_id: u64,
    /// A timer that a lasting one starts is lasting too.
    pub in_lasting_callback: bool,
    /// The group that a new timer joins. In a callback, it is that of the timer.
    pub group: u64,
    pub now: f64,
    running: BTreeMap<u64, Timer>,
    /// Due times and ids: the order in which timers fire.
    queue: BTreeSet<(u64, u64)>,
    /// The newest tween of each field, which alone may write it.
    owners: FxHashMap<FieldId, u64>,
    tracks: usize,
}

impl Timers {
    pub fn add(&mut self, seconds: f64, job: Job) -> Result<u64> {
        if self.running.len() == limits::TIMERS {
            return Err(Error::runtime(format!(
                "over the limit of {} running timers",
                limits::TIMERS
            )));
        }
        let id = self.next_id;
        if let Job::Tween { tracks, .. } = &job {
            Tracks::ensure_count(self.tracks + tracks.count())?;
            self.tracks += tracks.count();
            self.owners.extend(tracks.fields().map(|field| (field, id)));
        }
        self.next_id += 1;
        let (is_lasting, group) = (self.in_lasting_callback, self.group);
        let timer = Timer { start: self.now, seconds, job, on_finish: None, is_lasting, group };
        self.queue.insert((timer.due(), id));
        self.running.insert(id, timer);
        Ok(id)
    }

    pub fn get_mut(&mut self, id: u64) -> Option<&mut Timer> {
        self.running.get_mut(&id)
    }

    pub fn remove(&mut self, id: u64) -> Option<Timer> {
        let timer = self.running.remove(&id)?;
        self.queue.remove(&(timer.due(), id));
        if let Job::Tween { tracks, .. } = &timer.job {
            self.tracks -= tracks.count();
            for field in tracks.fields() {
                if self.owners.get(&field) == Some(&id) {
                    self.owners.remove(&field);
                }
            }
        }
        Some(timer)
    }

    /// Whether a timer runs that takes at most `longest` in all, in the group if one is given.
    pub fn is_busy(&self, longest: f64, group: Option<u64>) -> bool {
        let counts = |timer: &Timer| group.is_none_or(|group| timer.group == group);
        self.running.values().any(|timer| timer.length() <= longest && counts(timer))
    }

    /// The first watch whose id is in the range, and its callback.
    pub fn next_watch(&mut self, lua: &Lua, ids: Range<u64>) -> Result<Option<(u64, Function)>> {
        for (id, timer) in self.running.range(ids) {
            if let Job::Watch { callback } = &timer.job {
                (self.in_lasting_callback, self.group) = (timer.is_lasting, 0);
                return Ok(Some((*id, lua.registry_value(callback)?)));
            }
        }
        Ok(None)
    }

    pub fn make_all_lasting(&mut self) {
        self.running.values_mut().for_each(|timer| timer.is_lasting = true);
    }

    pub fn clear_all_but_lasting(&mut self) {
        let passing = self.running.iter().filter(|(_, timer)| !timer.is_lasting);
        for id in passing.map(|(id, _)| *id).collect::<Vec<_>>() {
            self.remove(id);
        }
    }

    /// Of the last one started that still runs.
    pub fn newest_id(&self) -> Option<u64> {
        self.running.keys().next_back().copied()
    }

    pub fn is_empty(&self) -> bool {
        self.running.is_empty()
    }

    /// An empty set, in which no handle to a timer of this one means anything.
    pub fn successor(&self) -> Self {
        Self { next_id: self.next_id, ..Self::default() }
    }

    pub fn clear(&mut self) {
        *self = Self { updating: self.updating, ..self.successor() };
    }

    /// Moves the clock. Returns the tweens, and the first id that must wait for the next update.
    pub fn advance(&mut self, dt: f64) -> (Vec<u64>, u64) {
        self.now += dt;
        let tweens =
            self.running.iter().filter(|(_, timer)| matches!(timer.job, Job::Tween { .. }));
        (tweens.map(|(id, _)| *id).collect(), self.next_id)
    }

    fn deadline(&self) -> u64 {
        (self.now + SLACK).to_bits()
    }

    pub fn progress(&self, id: u64) -> Option<(f64, Easing)> {
        let timer = self.running.get(&id)?;
        let Job::Tween { easing, .. } = &timer.job else { return None };
        let is_due = timer.due() <= self.deadline();
        Some((if is_due { 1.0 } else { (self.now - timer.start) / timer.seconds }, easing.clone()))
    }

    /// Sets the tween's fields to a share of their way or, with None, exactly to their targets.
    pub fn write_tween(&self, lua: &Lua, id: u64, share: Option<f64>) -> Result<()> {
        match self.running.get(&id) {
            Some(Timer { job: Job::Tween { tracks, .. }, .. }) => {
                tracks.write(lua, share, |field| self.owners.get(&field) == Some(&id))
            }
            _ => Ok(()),
        }
    }

    /// Fires the next timer that is due and older than `first_new`, and returns what to call.
    pub fn take_due(&mut self, lua: &Lua, first_new: u64) -> Result<Option<[Option<Function>; 2]>> {
        let mut due = self.queue.range(..=(self.deadline(), u64::MAX));
        let Some(&(time, id)) = due.find(|(_, id)| *id < first_new) else { return Ok(None) };
        let Timer { is_lasting, group, .. } = self.running[&id];
        (self.in_lasting_callback, self.group) = (is_lasting, group);
        let mut tick = None;
        if let Some(timer) = self.running.get_mut(&id)
            && let Job::Call { callback, fired, limit, .. } = &mut timer.job
        {
            tick = Some(lua.registry_value(callback)?);
            if *fired + 1 < *limit {
                *fired += 1;
                self.queue.remove(&(time, id));
                self.queue.insert((timer.due(), id));
                return Ok(Some([tick, None]));
            }
        }
        let on_finish = self.remove(id).and_then(|timer| timer.on_finish);
        Ok(Some([tick, on_finish.map(|key| lua.registry_value(&key)).transpose()?]))
    }
}
