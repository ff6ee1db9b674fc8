//! On Windows a file can't be read, replaced or moved while a virus scanner or an editor holds it.

use std::io::{self, ErrorKind};
use std::thread;
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_millis(500);
const PAUSE: Duration = Duration::from_millis(10);

/// Access denied, a sharing violation, a lock violation, and a file that is mapped into memory.
const HELD_ON_WINDOWS: [i32; 4] = [5, 32, 33, 1224];

fn is_held(error: &io::Error) -> bool {
    error.kind() == ErrorKind::ResourceBusy
        || cfg!(windows) && error.raw_os_error().is_some_and(|code| HELD_ON_WINDOWS.contains(&code))
}

/// Tries again for a moment, while the file seems to be held by another program.
pub fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    let started = Instant::now();
    loop {
        match attempt() {
            Err(error) if is_held(&error) && started.elapsed() < PATIENCE => thread::sleep(PAUSE),
            outcome => return outcome,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(failures: usize, kind: ErrorKind) -> Result<(), ErrorKind> {
        let mut errors = std::iter::repeat_n(kind, failures);
        patiently(|| errors.next().map_or(Ok(()), |kind| Err(kind.into())))
            .map_err(|error| error.kind())
    }

    #[test]
    fn only_a_held_file_is_waited_for_and_not_for_ever() {
        assert_eq!(after(1, ErrorKind::ResourceBusy), Ok(()));
        assert_eq!(after(1, ErrorKind::NotFound), Err(ErrorKind::NotFound));
        assert_eq!(after(1000, ErrorKind::ResourceBusy), Err(ErrorKind::ResourceBusy));
    }
}
