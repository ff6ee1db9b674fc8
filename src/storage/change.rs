//! A change to one key, which can be made to a file that another process has written since.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde_json::Value;

use super::keys;

/// None is a key that is not there.
pub type Entry = Option<Arc<Value>>;

#[derive(Clone)]
pub struct Change {
    pub from: Entry,
    pub to: Entry,
}

/// By key.
pub type Changes = BTreeMap<String, Change>;

impl Change {
    /// Adds this to the changes so far, as one with any earlier change of its key.
    pub fn follow(self, key: String, changes: &mut Changes) {
        changes.entry(key).and_modify(|earlier| earlier.to = self.to.clone()).or_insert(self);
    }

    /// The key's value after this change, where it has meanwhile become `theirs`.
    pub fn onto(&self, key: &str, theirs: Option<&Arc<Value>>) -> Entry {
        if !keys::is_record(key) {
            return self.to.clone();
        }
        let adds = key == keys::TOTALS;
        best(self.from.as_deref(), self.to.as_deref(), theirs.map(Arc::as_ref), adds).map(Arc::new)
    }
}

/// One value from two that have no common start. They may have counted the same things, so none is added.
pub fn higher(key: &str, ours: Entry, theirs: Option<&Arc<Value>>) -> Entry {
    match keys::is_record(key) {
        true => best(None, ours.as_deref(), theirs.map(Arc::as_ref), false).map(Arc::new),
        false => ours,
    }
}

/// Takes each side's changes since `base`. Where both changed a number, the higher wins, or
/// with `adds` both changes count.
fn best(
    base: Option<&Value>,
    ours: Option<&Value>,
    theirs: Option<&Value>,
    adds: bool,
) -> Option<Value> {
    match (ours, theirs) {
        _ if theirs == base => ours.cloned(),
        _ if ours == base => theirs.cloned(),
        (Some(Value::Object(ours)), Some(Value::Object(theirs))) => {
            let names: BTreeSet<_> = ours.keys().chain(theirs.keys()).collect();
            let field = |name: &String| {
                let base = base.and_then(|base| base.get(name));
                Some((name.clone(), best(base, ours.get(name), theirs.get(name), adds)?))
            };
            Some(Value::Object(names.into_iter().filter_map(field).collect()))
        }
        (Some(Value::Number(our)), Some(Value::Number(their))) if adds => {
            let start = base.and_then(Value::as_f64).unwrap_or_default();
            Some((our.as_f64()? + their.as_f64()? - start).into())
        }
        (Some(Value::Number(our)), Some(Value::Number(their))) if their.as_f64() > our.as_f64() => {
            theirs.cloned()
        }
        _ => ours.or(theirs).cloned(),
    }
}
