use std::thread;

use thread_priority::ThreadPriority;

use crate::runtime::{Fault, STACK_BYTES};

/// Starts a thread for a bot that plays beside the window.
pub fn spawn(work: impl FnOnce() + Send + 'static) -> Result<(), Fault> {
    let spawned = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        // At its usual priority it would still work, but might take a frame's turn.
        let _ = thread_priority::set_current_thread_priority(ThreadPriority::Min);
        work();
    });
    spawned.map(drop).map_err(|error| Fault::plain(error.to_string()))
}
