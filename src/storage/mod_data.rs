//! What mods store. Each has keys of its own, which are rewound with the game.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::Value;

use super::change::Entry;
use super::{Scope, Storage, keys};

/// A mod's name, and the one that it had before its manifest gave it that.
#[derive(Clone, PartialEq)]
pub struct Names {
    pub now: String,
    pub former: Option<String>,
}

impl Names {
    pub fn all(&self) -> impl Iterator<Item = &String> {
        [&self.now].into_iter().chain(&self.former)
    }
}

/// Whose keys a script reaches. The default is the game's.
#[derive(Clone, Default)]
pub struct Reach {
    pub own: Option<Names>,
    /// A key that one of these has is theirs, unless the script's own mod has it too.
    pub others: Vec<Names>,
}

/// The scripts' data at one moment.
#[derive(Clone, Default)]
pub struct Snapshot {
    values: Arc<BTreeMap<(Scope, String), Arc<Value>>>,
    pins: u64,
    pub bytes: usize,
}

impl Storage {
    /// The key that a script's `key` is read from, and the one that it is written to.
    pub fn locate(&self, reach: &Reach, scope: Scope, key: &str) -> (String, String) {
        let is_reserved = keys::is_reserved(scope, key);
        let holder = reach.own.iter().chain(&reach.others).find_map(|names| {
            let mut places = names.all().map(|name| keys::of_mod(name, key));
            Some((places.find(|at| self.get(scope, at).is_some())?, keys::of_mod(&names.now, key)))
        });
        match (&reach.own, holder) {
            (own, Some(holder)) if own.is_some() || !is_reserved => holder,
            (None, _) => (key.to_owned(), key.to_owned()),
            (Some(own), _) => {
                // Before format 3 all mods' keys lay side by side, and nothing says whose they are.
                let own = keys::of_mod(&own.now, key);
                (if is_reserved { own.clone() } else { key.to_owned() }, own)
            }
        }
    }

    /// `set`, for a script. Returns the key that was written, if it is a new one.
    pub fn set_within(
        &mut self,
        reach: &Reach,
        scope: Scope,
        key: &str,
        value: Value,
    ) -> Result<Option<String>, String> {
        let (from, to) = self.locate(reach, scope, key);
        let is_new = self.get(scope, &from).is_none();
        let former = reach.own.iter().chain(&reach.others).flat_map(|names| &names.former);
        let mut older = former.map(|name| keys::of_mod(name, key)).chain([key.to_owned()]);
        // A null stays in the save, or an older value would show through.
        let is_hiding = older.any(|other| other != to && self.get(scope, &other).is_some());
        let entry = (is_hiding || !value.is_null()).then(|| Arc::new(value));
        self.put(scope, to.clone(), entry).map(|()| is_new.then_some(to))
    }

    pub fn snapshot(&self) -> Snapshot {
        let (mut values, mut bytes) = (BTreeMap::new(), 0);
        for scope in [Scope::ModSet, Scope::Shared] {
            for key in
                self.keys(scope, "").into_iter().filter(|key| keys::is_script_data(scope, key))
            {
                bytes += self.size_of(scope, key);
                values.extend(self.get(scope, key).map(|value| ((scope, key.clone()), value)));
            }
        }
        Snapshot { values: Arc::new(values), pins: self.pin_count, bytes }
    }

    /// No rewind to before now changes this key.
    pub fn pin(&mut self, scope: Scope, key: String) {
        self.pin_count += 1;
        self.pins.insert((scope, key), self.pin_count);
    }

    fn changes_since(&self, then: &Snapshot) -> Vec<((Scope, String), Entry)> {
        let now = self.snapshot();
        let keys = now.values.keys().chain(then.values.keys());
        let has_changed = |key: &&(Scope, String)| {
            now.values.get(key) != then.values.get(key)
                && self.pins.get(key).is_none_or(|pin| *pin <= then.pins)
        };
        keys.filter(has_changed).map(|key| (key.clone(), then.values.get(key).cloned())).collect()
    }

    pub fn has_changed_since(&self, then: &Snapshot) -> bool {
        !self.changes_since(then).is_empty()
    }

    pub fn rewind_to(&mut self, then: &Snapshot) {
        for ((scope, key), entry) in self.changes_since(then) {
            self.change(scope, key, entry);
        }
    }

    /// Writes what has changed since, though it is being held.
    pub fn commit_since(&mut self, then: &Snapshot) {
        let changes = self.changes_since(then);
        self.commit(|scope, key| changes.iter().any(|(at, _)| (at.0, &*at.1) == (scope, key)));
    }
}
