//! A VM's way to the devices.

use std::cell::{Cell, OnceCell};
use std::ops::Deref;
use std::rc::Rc;

use super::Devices;

/// Scripts may load on stand-ins before they are trusted, and move to the real devices afterwards.
pub struct Socket {
    first: Rc<Devices>,
    later: OnceCell<Rc<Devices>>,
    is_used: Cell<bool>,
}

impl Socket {
    pub fn new(devices: Rc<Devices>) -> Self {
        Self { first: devices, later: OnceCell::new(), is_used: Cell::new(false) }
    }

    /// False if the scripts have used the first ones, and so would have seen or done something else.
    pub fn move_to(&self, devices: &Rc<Devices>) -> bool {
        !self.is_used.get() && self.later.set(devices.clone()).is_ok()
    }
}

impl Deref for Socket {
    type Target = Rc<Devices>;

    fn deref(&self) -> &Rc<Devices> {
        self.is_used.set(true);
        self.later.get().unwrap_or(&self.first)
    }
}
