//! A mod that says it leaves the rules alone plays into the player's own save. So that is tried: the
//! game is described with the mod and without it, and the two must agree.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::{Arc, Mutex};
use std::thread;

use mlua::{LuaString, Table};

use crate::language::ENGLISH;
use crate::limits;
use crate::mods::levels;
use crate::runtime::{SCRIPT_TIME, STACK_BYTES, Vm};
use crate::sources::{Changes, Sources};
use crate::watchdog::lock;

/// Each part is what to say if it differs, and a checksum.
type Portrait = Arc<Vec<(String, u32)>>;

/// By the checksum of the scripts. Most reloads leave most mods as they were.
static KNOWN: Mutex<BTreeMap<u32, Portrait>> = Mutex::new(BTreeMap::new());
const MOST_KNOWN: usize = 128;

/// None if the scripts fail, and then no game is played under them either.
fn paint(sources: &Sources) -> Option<Portrait> {
    let sources = Arc::new(sources.in_language(ENGLISH));
    let mut vm = Vm::for_script(sources, Rc::default(), 1, limits::CALL_TIME).ok()?;
    vm.time_limit = SCRIPT_TIME / 4;
    let parts: Option<Vec<Table>> = vm.call("hooks", "portrait", ()).ok()?;
    let read = |part: &Table| {
        let text = |index| part.raw_get::<LuaString>(index).ok();
        Some((text(1)?.to_string_lossy(), crc32fast::hash(&text(2)?.as_bytes())))
    };
    Some(Arc::new(parts.iter().flatten().filter_map(read).collect()))
}

fn portrait_of(sources: &Sources) -> Option<Portrait> {
    let key = sources.checksum_of_scripts();
    if let Some(portrait) = lock(&KNOWN).get(&key) {
        return Some(portrait.clone());
    }
    let (portrait, mut known) = (paint(sources)?, lock(&KNOWN));
    if known.len() >= MOST_KNOWN {
        known.clear();
    }
    known.insert(key, portrait.clone());
    Some(portrait)
}

/// What the mod at `at` changes, when the mods at `places` run. None if that can't be found out.
fn change_among(sources: &Sources, at: usize, mut places: Vec<usize>) -> Option<Option<String>> {
    let mut with = sources.with_only(&places);
    places.retain(|place| *place != at);
    let plain = sources.with_only(&places);
    let mut changed = portrait_of(&plain)?.to_vec();
    // A file that only adds a level changes nothing, so saving one needs no new trial.
    let named: BTreeSet<_> =
        changed.iter().flat_map(|(words, _)| words.split(['\'', ':'])).collect();
    let is_new = |name: &str| !named.contains(name) && !name.contains(['\'', ':']);
    with.leave_out_levels(|bytes| levels::read(bytes).is_some_and(|level| is_new(&level.name)));
    let with: BTreeMap<_, _> = portrait_of(&with)?.iter().cloned().collect();
    // An empty part is a game that ended in an error, which says nothing either way.
    changed
        .retain(|(words, own)| with.get(words).is_none_or(|it| it != own && *it != 0 && *own != 0));
    // What differs from run to run, as in a game that reads the clock, is not the mod's doing.
    let again = if changed.is_empty() { Portrait::default() } else { paint(&plain)? };
    Some(changed.into_iter().find(|part| again.contains(part)).map(|(words, _)| words))
}

fn change_by(sources: &Sources, at: usize) -> Option<String> {
    // It may need an earlier mod, and not say so.
    [sources.kin_of(at), (0..=at).collect()]
        .into_iter()
        .find_map(|it| change_among(sources, at, it))?
}

/// The same sources, where each mod whose claim is false counts as one that changes rules.
pub fn with_claims_tried(sources: Arc<Sources>) -> Arc<Sources> {
    // A test tries the claims of the shipped mods, so a launch need not.
    let is_untried = |at: &usize| {
        let layer = &sources.mods()[*at];
        let mut scripts = layer.files().filter(|(_, file)| file.is_script());
        layer.manifest.changes != Changes::Rules
            && !scripts.all(|(_, file)| sources.is_as_built_in(&file.path))
    };
    let places: Vec<_> = (0..sources.mods().len()).filter(is_untried).collect();
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let changes: Vec<_> = thread::scope(|scope| {
        let start = |share: &[usize]| {
            let (share, sources) = (share.to_vec(), &sources);
            let work = move || {
                share.iter().filter_map(|at| Some((*at, change_by(sources, *at)?))).collect()
            };
            thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped::<_, Vec<_>>(scope, work)
        };
        let threads: Vec<_> =
            places.chunks(places.len().div_ceil(cores).max(1)).flat_map(start).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap_or_default()).collect()
    });
    let mut tried = sources;
    for (at, change) in changes {
        Arc::make_mut(&mut tried).count_as_rules(at, &change);
    }
    tried
}
