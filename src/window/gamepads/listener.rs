//! Waits for gamepads on a thread of its own, so that an idle window need not ask for them.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow};
use gilrs::{EventType, GilrsBuilder};

use crate::output;

/// gilrs comes back with nothing after each batch, and at once for ever if its own thread has failed.
const REST: Duration = Duration::from_millis(8);

/// One event of gilrs's.
pub struct Report {
    pub pad: usize,
    pub usb_vendor: Option<u16>,
    pub event: EventType,
}

/// `wake` is called after each report.
pub fn listen(wake: impl Fn() + Send + 'static) -> Receiver<Report> {
    let (sender, reports) = mpsc::channel();
    thread::spawn(move || {
        if let Err(error) = pass_on(&sender, wake) {
            output::report(format!("moonmatch: gamepads won't work: {error}"));
        }
    });
    reports
}

fn pass_on(sender: &Sender<Report>, wake: impl Fn()) -> Result<()> {
    #[cfg(target_os = "linux")]
    super::udev::ensure_library()?;
    // With force feedback, gilrs has a thread that never idles.
    let built = GilrsBuilder::new().with_force_feedback(false).build();
    let mut gilrs = built.map_err(|error| anyhow!("{error}"))?;
    loop {
        let Some(gilrs::Event { id, event, .. }) = gilrs.next_event_blocking(None) else {
            thread::sleep(REST);
            continue;
        };
        let usb_vendor = gilrs.connected_gamepad(id).and_then(|pad| pad.vendor_id());
        if sender.send(Report { pad: id.into(), usb_vendor, event }).is_err() {
            return Ok(());
        }
        wake();
    }
}
