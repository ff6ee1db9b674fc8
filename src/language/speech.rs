//! Looks text up, for scripts and for the host's own notices.

use std::cell::RefCell;
use std::convert::Infallible;
use std::fmt::Display;
use std::sync::{Arc, Mutex};

use super::{Catalog, Key, NUMBER, fill};
use crate::watchdog::lock;

/// The catalogs of one language. The first that has an entry counts. With none, it is English.
#[derive(Clone, Default)]
pub struct Speech(pub Vec<Arc<Catalog>>);

thread_local! {
    static OF_NOTICES: RefCell<Arc<Mutex<Speech>>> = RefCell::default();
}

/// What stands between thousands, and before a fraction, in a translation of 12,345.6.
pub(super) fn marks_in(sample: &str) -> Option<(&str, &str)> {
    let marks = sample.strip_prefix("12")?.strip_suffix('6')?.split_once("345");
    marks.filter(|_| sample.len() < 16)
}

impl Speech {
    /// With a count, it is that count's plural form.
    pub fn find(&self, key: Key, count: Option<f64>) -> Option<&str> {
        // A fraction takes the form that a large count does.
        let count =
            count.map(|count| if count.fract() == 0.0 { count.abs() as usize } else { 100 });
        self.0.iter().find_map(|catalog| catalog.get(key, count))
    }

    /// As players read it, such as 12,500 or 2.5.
    pub fn number(&self, value: f64) -> String {
        let (comma, point) = self.find(NUMBER, None).and_then(marks_in).unwrap_or((",", "."));
        if !value.is_finite() || value.abs() < 1000.0 && value.fract() != 0.0 {
            return format!("{value:.1}").replace('.', point);
        }
        let mut digits = format!("{:.0}", value.abs());
        for at in (1..digits.len()).rev().skip(2).step_by(3) {
            digits.insert_str(at, comma);
        }
        if value < 0.0 { format!("-{digits}") } else { digits }
    }

    /// From now on, this thread words the host's notices so.
    pub fn use_for_notices(self) {
        OF_NOTICES.with_borrow(|shared| *lock(shared) = self);
    }
}

/// Work for another thread, whose notices follow the language of this one.
pub fn in_this_language<R>(work: impl FnOnce() -> R) -> impl FnOnce() -> R {
    let shared = OF_NOTICES.with_borrow(Arc::clone);
    move || {
        OF_NOTICES.set(shared);
        work()
    }
}

/// The English of one `tr!`, for the template.
pub struct Notice(pub &'static str);

inventory::collect!(Notice);

pub fn notice(english: &str, values: &[&dyn Display]) -> String {
    let text = OF_NOTICES
        .with_borrow(|it| lock(it).find(("", english), None).unwrap_or(english).to_owned());
    let write =
        |at: usize, _: &str| Ok(values.get(at).map(ToString::to_string).unwrap_or_default());
    let Ok(filled) = fill::<Infallible>(&text, write);
    filled
}

/// A sentence for the player, in their language. Each value takes a `%s`.
macro_rules! tr {
    ($english:literal $(, $value:expr)* $(,)?) => {{
        inventory::submit!($crate::language::Notice($english));
        $crate::language::notice($english, &[$(&$value),*])
    }};
}
pub(crate) use tr;
