//! Which mods a game had on when it was last played.

use std::cell::LazyCell;
use std::sync::Arc;

use anyhow::Result;
use serde_json::{Value, json};

use super::{Desk, Origin, find_among};
use crate::language::tr;
use crate::sources::{Mod, Sources};
use crate::storage::{self, Scope, Storage};

/// In the file that all share. Each game has its own list.
fn key(sources: &Sources) -> String {
    sources.save_owner().game.map_or_else(|| "__mods".to_owned(), |game| format!("__mods:{game}"))
}

fn names_in(list: Option<Arc<Value>>) -> Vec<String> {
    let items = list.as_deref().and_then(Value::as_array).into_iter().flatten();
    items.filter_map(|name| name.as_str().map(str::to_owned)).collect()
}

impl Desk {
    /// The game of `plain` with its remembered mods, and the name and the cause of each that is left out.
    pub fn with_remembered(&self, plain: &Sources) -> Result<(Sources, Vec<(String, String)>)> {
        let list = self.data.as_ref().and_then(|data| storage::read_shared(data, &key(plain)));
        let (all, mut mods, mut gone) =
            (LazyCell::new(|| self.mods(plain)), Vec::new(), Vec::new());
        for name in names_in(list) {
            match find_among(&all, &name) {
                Some(one) => mods.push(one),
                None => gone.push((name, tr!("it is no longer installed"))),
            }
        }
        let (sources, left_out) = plain.with_those_that_can_run(mods)?;
        gone.extend(left_out.into_iter().map(|(one, cause)| (one.place_name, cause)));
        Ok((sources, gone))
    }

    /// Only the change is noted, since the command line may have named other mods for this run. Mods go
    /// by their folders' names, which outlast an update and a slip in a manifest.
    pub fn remember(&self, storage: &mut Storage, sources: &Sources, on: &[&Mod], off: &[String]) {
        let (all, origins): (Vec<_>, Vec<_>) = self.all(sources).into_iter().unzip();
        let mut names = names_in(storage.get(Scope::Shared, &key(sources)));
        let is_off = |name: &String| {
            off.contains(name) || Mod::called(&all, name).is_some_and(|one| off.contains(&one.name))
        };
        names.retain(|name| !is_off(name));
        for one in on {
            // One from the command line can't be found again.
            let is_known = all.iter().zip(&origins).any(|(other, origin)| {
                *origin != Origin::Named && sources.roots.is_same_mod(one, other)
            });
            if is_known && !names.contains(&one.place_name) {
                names.push(one.place_name.clone());
            }
        }
        // It is refused only if the file is full, and then there is nothing better to do.
        let _ = storage.set(Scope::Shared, key(sources), json!(names));
    }
}
