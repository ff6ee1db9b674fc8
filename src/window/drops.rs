//! Files that are dropped on the window under Windows, where ggez switches winit's support off.

use std::cell::RefCell;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr;

use ggez::winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use ggez::winit::window::Window;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::Shell::{
    DefSubclassProc, DragAcceptFiles, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass,
};
use windows_sys::Win32::UI::WindowsAndMessaging::WM_DROPFILES;

thread_local! {
    static DROPPED: RefCell<Vec<PathBuf>> = const { RefCell::new(Vec::new()) };
}

pub fn accept(window: &Window) {
    if let Ok(RawWindowHandle::Win32(handle)) = window.window_handle().map(|own| own.as_raw()) {
        let window = handle.hwnd.get() as HWND;
        // SAFETY: the window lives, and belongs to this thread.
        unsafe {
            DragAcceptFiles(window, 1);
            SetWindowSubclass(window, Some(listen), 0, 0);
        }
    }
}

/// What has been dropped since the last call.
pub fn take() -> Vec<PathBuf> {
    DROPPED.take()
}

unsafe extern "system" fn listen(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
    _: usize,
    _: usize,
) -> LRESULT {
    // SAFETY: this message's first parameter is a list of files, which is ours to free.
    unsafe {
        if message != WM_DROPFILES {
            return DefSubclassProc(window, message, first, second);
        }
        let files = first as HDROP;
        for index in 0..DragQueryFileW(files, u32::MAX, ptr::null_mut(), 0) {
            let length = DragQueryFileW(files, index, ptr::null_mut(), 0);
            let mut name = vec![0; length as usize + 1];
            DragQueryFileW(files, index, name.as_mut_ptr(), length + 1);
            let path = OsString::from_wide(&name[..length as usize]);
            DROPPED.with_borrow_mut(|dropped| dropped.push(path.into()));
        }
        DragFinish(files);
    }
    0
}
