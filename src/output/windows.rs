//! Consoles and message boxes.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::ptr;

use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_DISK, FILE_TYPE_PIPE, GetFileType};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetConsoleProcessList,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MB_SETFOREGROUND, MessageBoxW};
use windows_sys::w;

/// A box does not scroll, and its button must stay on the screen.
const MOST_LINES: usize = 30;

/// Does nothing if this process has a console, or its parent has none.
pub fn join_parents_console() {
    // SAFETY: it takes no pointer.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// A console that no other process shares was opened for this one, and closes with it.
pub fn is_stderr_seen() -> bool {
    // SAFETY: the first takes any handle, even null, and the second is given room for one id.
    let (kind, sharers) =
        unsafe { (GetFileType(io::stderr().as_raw_handle()), GetConsoleProcessList(&mut 0, 1)) };
    kind == FILE_TYPE_DISK || kind == FILE_TYPE_PIPE || sharers > 1
}

pub fn show_message(text: &str) {
    let text = text.lines().take(MOST_LINES).collect::<Vec<_>>().join("\n");
    let text: Vec<_> = text.encode_utf16().chain([0]).collect();
    let style = MB_ICONERROR | MB_SETFOREGROUND;
    // SAFETY: both strings end in a zero, and outlive the call.
    unsafe { MessageBoxW(ptr::null_mut(), text.as_ptr(), w!("Moonmatch"), style) };
}
