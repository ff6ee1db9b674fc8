//! Lines for stdout and stderr. A stream that is closed, full or blocked never stops a game.

#[cfg(windows)]
mod windows;

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Condvar, Mutex, OnceLock, PoisonError};
use std::thread;
use std::time::Duration;

use crate::limits::MEGABYTE;

/// Past this much unread output, lines are dropped.
const BACKLOG_BYTES: usize = 4 * MEGABYTE;
const FLUSH_PATIENCE: Duration = Duration::from_millis(500);

/// For stdout and stderr. Until they exist, a write waits for its reader, as a command's should.
static QUEUES: OnceLock<[Queue; 2]> = OnceLock::new();

struct Queue {
    lines: Sender<Vec<u8>>,
    /// The bytes that wait, and a signal that some have been written.
    backlog: Arc<(Mutex<usize>, Condvar)>,
}

impl Queue {
    fn start(mut stream: impl Write + Send + 'static) -> Self {
        let (lines, waiting) = mpsc::channel::<Vec<u8>>();
        let backlog = Arc::new((Mutex::new(0), Condvar::new()));
        let shared = backlog.clone();
        thread::spawn(move || {
            for line in waiting {
                let _ = stream.write_all(&line);
                *shared.0.lock().unwrap_or_else(PoisonError::into_inner) -= line.len();
                shared.1.notify_all();
            }
        });
        Self { lines, backlog }
    }

    fn add(&self, line: Vec<u8>) {
        let mut bytes = self.backlog.0.lock().unwrap_or_else(PoisonError::into_inner);
        if *bytes < BACKLOG_BYTES {
            *bytes += line.len();
            let _ = self.lines.send(line);
        }
    }

    fn flush(&self) {
        let bytes = self.backlog.0.lock().unwrap_or_else(PoisonError::into_inner);
        drop(self.backlog.1.wait_timeout_while(bytes, FLUSH_PATIENCE, |bytes| *bytes > 0));
    }
}

/// From now on, lines are written by other threads.
pub fn never_wait() {
    QUEUES.get_or_init(|| [Queue::start(io::stdout()), Queue::start(io::stderr())]);
}

fn write(number: usize, mut stream: impl Write, text: &[u8]) {
    let line = [text, b"\n"].concat();
    match QUEUES.get() {
        Some(queues) => queues[number].add(line),
        None => drop(stream.write_all(&line)),
    }
}

/// To stdout.
pub fn print(line: &[u8]) {
    write(0, io::stdout(), line);
}

/// To stderr.
pub fn report(text: impl Display) {
    write(1, io::stderr(), text.to_string().as_bytes());
}

/// For the reason why the process is about to end, which must be seen even with no terminal.
pub fn report_fatal(text: impl Display) {
    report(&text);
    flush();
    alert(&text);
}

/// On Windows, shows a message box if nobody would see stderr, and waits until it is closed.
pub fn alert(#[cfg_attr(not(windows), expect(unused_variables))] text: &dyn Display) {
    #[cfg(windows)]
    if !windows::is_stderr_seen() {
        windows::show_message(&text.to_string());
    }
}

/// On Windows, the program that opens no console has to ask for that of the shell which ran it.
pub fn join_terminal() {
    #[cfg(windows)]
    windows::join_parents_console();
}

/// Gives the lines that wait a moment in which to be written.
pub fn flush() {
    QUEUES.get().into_iter().flatten().for_each(Queue::flush);
}
