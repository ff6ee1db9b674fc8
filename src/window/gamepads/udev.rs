//! Keeps libudev out of the libraries that the program needs in order to start.
//!
//! gilrs links to it, and has no option to load it later. So each function that gilrs calls is defined
//! here, and passes the call on. The linker then takes nothing from libudev, and leaves it out.

use std::ffi::{c_char, c_int, c_void};
use std::sync::LazyLock;

use anyhow::{Result, ensure};
use libloading::Library;

/// One of libudev's own structures.
type Object = *mut c_void;
type Text = *const c_char;

/// A graphics driver that uses libudev gets these functions too, and may call them before gilrs does.
// SAFETY: it is the system's library.
static LIBRARY: LazyLock<Option<Library>> =
    LazyLock::new(|| unsafe { Library::new("libudev.so.1") }.ok());

/// Call it before gilrs starts.
pub fn ensure_library() -> Result<()> {
    ensure!(
        LIBRARY.is_some(),
        "this system lacks libudev.so.1 (on Debian or Ubuntu, `sudo apt install libudev1`)."
    );
    Ok(())
}

macro_rules! pass_on {
    ($(fn $name:ident($($argument:ident: $kind:ty),*) -> $result:ty;)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name($($argument: $kind),*) -> $result {
            type Function = unsafe extern "C" fn($($kind),*) -> $result;
            let library = LIBRARY.as_ref().expect("the caller knows that libudev is there");
            // SAFETY: the signature is that of libudev.h, and the arguments are the caller's.
            unsafe {
                let function = library.get::<Function>(stringify!($name).as_bytes());
                function.expect("every libudev.so.1 has it")($($argument),*)
            }
        }
    )*};
}

pass_on! {
    fn udev_new() -> Object;
    fn udev_ref(udev: Object) -> Object;
    fn udev_unref(udev: Object) -> Object;
    fn udev_device_get_action(device: Object) -> Text;
    fn udev_device_get_devnode(device: Object) -> Text;
    fn udev_device_get_properties_list_entry(device: Object) -> Object;
    fn udev_device_get_property_value(device: Object, key: Text) -> Text;
    fn udev_device_get_syspath(device: Object) -> Text;
    fn udev_device_new_from_syspath(udev: Object, path: Text) -> Object;
    fn udev_device_ref(device: Object) -> Object;
    fn udev_device_unref(device: Object) -> Object;
    fn udev_enumerate_add_match_property(search: Object, key: Text, value: Text) -> c_int;
    fn udev_enumerate_add_match_subsystem(search: Object, subsystem: Text) -> c_int;
    fn udev_enumerate_get_list_entry(search: Object) -> Object;
    fn udev_enumerate_new(udev: Object) -> Object;
    fn udev_enumerate_scan_devices(search: Object) -> c_int;
    fn udev_enumerate_unref(search: Object) -> Object;
    fn udev_list_entry_get_name(entry: Object) -> Text;
    fn udev_list_entry_get_next(entry: Object) -> Object;
    fn udev_list_entry_get_value(entry: Object) -> Text;
    fn udev_monitor_enable_receiving(monitor: Object) -> c_int;
    fn udev_monitor_filter_add_match_subsystem_devtype(monitor: Object, subsystem: Text, kind: Text) -> c_int;
    fn udev_monitor_get_fd(monitor: Object) -> c_int;
    fn udev_monitor_new_from_netlink(udev: Object, name: Text) -> Object;
    fn udev_monitor_receive_device(monitor: Object) -> Object;
    fn udev_monitor_unref(monitor: Object) -> Object;
}
