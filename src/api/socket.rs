//! A VM's way to its devices, or to its files.

use std::cell::{Cell, OnceCell};
use std::ops::Deref;

/// Scripts may load on stand-ins before they are trusted, and move to the real thing afterwards.
pub struct Socket<T> {
    first: T,
    later: OnceCell<Box<Socket<T>>>,
    is_used: Cell<bool>,
}

impl<T> Socket<T> {
    pub fn new(first: T) -> Self {
        Self { first, later: OnceCell::new(), is_used: Cell::new(false) }
    }

    fn last(&self) -> &Self {
        self.later.get().map_or(self, |later| later.last())
    }

    /// Whether the scripts have used what is there now, and so might have seen or done something else.
    pub fn is_used(&self) -> bool {
        self.last().is_used.get()
    }

    pub fn move_to(&self, next: T) {
        self.last().later.get_or_init(|| Box::new(Self::new(next)));
    }
}

impl<T> Deref for Socket<T> {
    type Target = T;

    fn deref(&self) -> &T {
        let last = self.last();
        last.is_used.set(true);
        &last.first
    }
}
