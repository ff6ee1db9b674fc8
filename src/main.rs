use std::panic;
use std::process::ExitCode;
use std::sync::Mutex;

use moonmatch::watchdog::lock;
use moonmatch::{cli, output};

/// Some panics are caught, such as a decoder's, so the hook can't know which one ends the program.
static LAST_PANIC: Mutex<String> = Mutex::new(String::new());

fn main() -> ExitCode {
    output::join_terminal();
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        *lock(&LAST_PANIC) = panic.to_string();
        print(panic);
    }));
    panic::catch_unwind(cli::main).unwrap_or_else(|cause| {
        let last = lock(&LAST_PANIC).clone();
        output::alert(&format!("Moonmatch has met a bug, and must close. It {last}"));
        panic::resume_unwind(cause)
    })
}
