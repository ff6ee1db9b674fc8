//! One move, made again under today's scripts and taken apart.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

use mlua::{Function, LuaSerdeExt, Table, Value};
use serde::Deserialize;

use super::{Played, playing};
use crate::api::Devices;
use crate::api::console::Entry;
use crate::media::DrawList;
use crate::runtime::{Fault, Game};
use crate::sources::Sources;

/// A move with more has them all played, but no pictures of the rest.
const MOST_PICTURES: usize = 60;

/// The lines that ran, by path.
pub type Lines = BTreeMap<String, BTreeSet<usize>>;

#[derive(Deserialize)]
pub struct Group {
    pub words: String,
    /// Red, green and blue, from 0 to 1.
    pub color: Vec<f32>,
    /// Before the multiplier.
    pub points: f64,
    /// The middle and the side of each cell, on the picture.
    pub boxes: Vec<[f32; 3]>,
}

#[derive(Deserialize)]
pub struct Wave {
    pub groups: Vec<Group>,
    /// The boxes of the tiles that are in no group.
    pub others: Vec<[f32; 3]>,
    pub specials: Vec<String>,
    /// None for one that settles the board.
    pub points: Option<f64>,
    pub multiplier: Option<f64>,
    /// The screen as it begins.
    #[serde(skip)]
    pub picture: Option<DrawList>,
    #[serde(skip)]
    pub printed: Vec<Entry>,
}

#[derive(Default)]
pub struct Study {
    pub waves: Vec<Wave>,
    /// What was printed before the first wave, and after the last.
    pub printed_before: Vec<Entry>,
    pub printed_after: Vec<Entry>,
    /// None if the move is refused or fails.
    pub points: Option<f64>,
    pub fault: Option<Fault>,
    pub lines: Lines,
}

/// Notes the lines that run from now on, or only those that have these numbers.
pub(super) fn trace(game: &Game, wanted: Option<&BTreeSet<usize>>) -> Result<Table, Fault> {
    let wanted =
        wanted.map(|lines| lines.iter().map(|line| (*line, true)).collect::<BTreeMap<_, _>>());
    game.vm.drive("trace", wanted)
}

pub(super) fn lines_in(traced: &Table) -> Lines {
    let files = traced.pairs::<String, BTreeMap<usize, bool>>().flatten();
    let of_file = |(source, lines): (String, BTreeMap<_, _>)| {
        Some((source.strip_prefix('@')?.to_owned(), lines.into_keys().collect()))
    };
    files.filter_map(of_file).collect()
}

fn take_printed(devices: &Devices) -> Vec<Entry> {
    std::mem::take(&mut devices.console.borrow_mut().entries).into()
}

impl Study {
    pub fn of(played: &Played, sources: &Arc<Sources>, devices: Rc<Devices>) -> Self {
        let study = Rc::new(RefCell::new(Self::default()));
        let waves = note_waves(&study, played, sources, devices.clone());
        let mut study = study.take();
        (study.points, study.fault) = (waves.clone().ok().flatten(), waves.err());
        // This has a VM of its own, in which nothing is drawn.
        if let Ok(game) = playing::load(sources, devices)
            && let Ok(traced) = played.set_up(&game).and_then(|()| trace(&game, None))
        {
            played.make(&game).ok();
            study.lines = lines_in(&traced);
        }
        study
    }

    /// What was printed belongs to the last wave so far.
    fn add_printed(&mut self, printed: Vec<Entry>) {
        self.waves
            .last_mut()
            .map_or(&mut self.printed_before, |wave| &mut wave.printed)
            .extend(printed);
    }
}

/// Returns the points of the move, unless it is refused.
fn note_waves(
    study: &Rc<RefCell<Study>>,
    played: &Played,
    sources: &Arc<Sources>,
    devices: Rc<Devices>,
) -> Result<Option<f64>, Fault> {
    let game = playing::load(sources, devices.clone())?;
    played.set_up(&game)?;
    take_printed(&devices);
    let is_past_the_waves = Rc::new(Cell::new(false));
    let listeners = game.vm.guard(|lua| {
        let (own, host, is_past) = (study.clone(), game.vm.host.clone(), is_past_the_waves.clone());
        let on_wave = lua.create_function(move |lua, (wave, draw): (Value, Function)| {
            let mut wave: Wave = lua.from_value(wave)?;
            if own.borrow().waves.len() < MOST_PICTURES {
                host.canvas.borrow_mut().begin_frame();
                let was_muted = host.muted.replace(true);
                wave.picture =
                    draw.call::<()>(()).ok().map(|()| host.canvas.borrow_mut().end_frame());
                host.muted.set(was_muted);
            }
            own.borrow_mut().waves.push(wave);
            is_past.set(false);
            Ok(())
        })?;
        let (own, devices, is_past) = (study.clone(), devices.clone(), is_past_the_waves.clone());
        let on_look = lua.create_function(move |_, ()| {
            own.borrow_mut().add_printed(take_printed(&devices));
            is_past.set(true);
            Ok(())
        })?;
        Ok((on_wave, on_look))
    })?;
    game.hook::<()>("study", listeners)?;
    let (before, was_made) = (game.outcome()?, played.make(&game));
    match take_printed(&devices) {
        printed if is_past_the_waves.get() => study.borrow_mut().printed_after = printed,
        printed => study.borrow_mut().add_printed(printed),
    }
    let both = was_made?.then_some(before).flatten().zip(game.outcome()?);
    Ok(both.map(|(before, after)| after.score - before.score))
}
