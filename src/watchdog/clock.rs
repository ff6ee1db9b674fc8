//! The time for which one thread has run, read from any thread. It stands still while the machine is
//! busy with other work, or asleep.

use std::time::Duration;

/// On Linux it is the id of the thread's clock, on macOS its port, and on Windows its own id.
#[derive(Clone, Copy)]
pub struct Clock(u32);

#[cfg(all(unix, not(target_vendor = "apple")))]
impl Clock {
    pub fn of_this_thread() -> Self {
        let mut id = 0;
        // SAFETY: this thread is alive, and `id` is there to be written.
        unsafe { libc::pthread_getcpuclockid(libc::pthread_self(), &mut id) };
        Self(id.cast_unsigned())
    }

    /// None once the thread has ended.
    pub fn read(self) -> Option<Duration> {
        let mut time = libc::timespec::default();
        // SAFETY: it takes any id, and `time` is there to be written.
        let is_read = unsafe { libc::clock_gettime(self.0.cast_signed(), &mut time) } == 0;
        is_read.then(|| Duration::new(time.tv_sec as u64, time.tv_nsec as u32))
    }
}

#[cfg(target_vendor = "apple")]
impl Clock {
    pub fn of_this_thread() -> Self {
        // SAFETY: this thread is alive.
        Self(unsafe { libc::pthread_mach_thread_np(libc::pthread_self()) })
    }

    pub fn read(self) -> Option<Duration> {
        let (kind, mut size) = (libc::THREAD_BASIC_INFO as u32, libc::THREAD_BASIC_INFO_COUNT);
        // SAFETY: the struct holds only integers.
        let mut info: libc::thread_basic_info = unsafe { std::mem::zeroed() };
        // SAFETY: it takes any port, and `size` is that of `info`.
        let outcome = unsafe { libc::thread_info(self.0, kind, (&raw mut info).cast(), &mut size) };
        let length = |time: libc::time_value_t| {
            Duration::new(time.seconds as u64, time.microseconds as u32 * 1000)
        };
        (outcome == libc::KERN_SUCCESS).then(|| length(info.user_time) + length(info.system_time))
    }
}

#[cfg(windows)]
impl Clock {
    pub fn of_this_thread() -> Self {
        // SAFETY: it takes nothing.
        Self(unsafe { windows_sys::Win32::System::Threading::GetCurrentThreadId() })
    }

    pub fn read(self) -> Option<Duration> {
        use windows_sys::Win32::Foundation::{CloseHandle, FILETIME};
        use windows_sys::Win32::System::Threading::{
            GetThreadTimes, OpenThread, THREAD_QUERY_LIMITED_INFORMATION,
        };
        let [mut start, mut end, mut kernel, mut user] = [FILETIME::default(); 4];
        // SAFETY: if there is no such thread the handle is null, and the other two calls just fail.
        let is_read = unsafe {
            let thread = OpenThread(THREAD_QUERY_LIMITED_INFORMATION, 0, self.0);
            let is_read = GetThreadTimes(thread, &mut start, &mut end, &mut kernel, &mut user) != 0;
            CloseHandle(thread);
            is_read
        };
        let steps =
            |time: FILETIME| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
        is_read.then(|| Duration::from_nanos(100 * (steps(kernel) + steps(user))))
    }
}

/// A limit on how long one thread may run.
#[derive(Clone, Copy)]
pub struct Deadline {
    clock: Clock,
    at: Duration,
}

impl Deadline {
    /// For the thread that calls this.
    pub fn after(time: Duration) -> Self {
        let clock = Clock::of_this_thread();
        Self { clock, at: clock.read().unwrap_or_default() + time }
    }

    /// True too if the thread has ended, since nothing more will come of it.
    pub fn has_passed(&self) -> bool {
        self.clock.read().is_none_or(|now| now > self.at)
    }
}
