//! When the next frame is due.
//!
//! A frame is shown only when the system asks for one. Presenting to a hidden window blocks under
//! Wayland, where not being asked is the only sign of being hidden.

use std::time::{Duration, Instant};

use ggez::winit::window::Window;

use crate::api::time::UNITS_IN_A_SECOND;

/// After this long with nothing new to show, frames come at `IDLE_FRAME` until something happens.
const IDLE_AFTER: Duration = Duration::from_millis(500);
const IDLE_FRAME: Duration = Duration::from_millis(100);

/// A longer gap is a stall or a sleep, and must not run the clock down.
const LONGEST_STEP: Duration = Duration::from_millis(250);

/// Under the display's period, so that the cap never makes a frame miss its vsync.
const SHARE_OF_A_REFRESH: f64 = 0.95;

pub struct Pacing {
    shortest_frame: Duration,
    last_frame: Instant,
    last_activity: Instant,
    /// When the system was asked for a turn to draw, if it has not yet given one.
    asked: Option<Instant>,
    is_hurried: bool,
    /// The part of a unit that no frame has had yet.
    left_over: f64,
}

impl Pacing {
    pub fn new(window: &Window) -> Self {
        let (now, shortest_frame) = (Instant::now(), Duration::ZERO);
        let mut pacing = Self {
            shortest_frame,
            last_frame: now,
            last_activity: now,
            asked: None,
            is_hurried: false,
            left_over: 0.0,
        };
        pacing.follow_display(window);
        pacing
    }

    pub fn follow_display(&mut self, window: &Window) {
        let millihertz = window.current_monitor().and_then(|own| own.refresh_rate_millihertz());
        let hertz = f64::from(millihertz.unwrap_or(0).clamp(60_000, 240_000)) / 1000.0;
        self.shortest_frame = Duration::from_secs_f64(SHARE_OF_A_REFRESH / hertz);
    }

    pub fn stay_awake(&mut self) {
        self.last_activity = Instant::now();
    }

    /// The time that a reload takes is not the player's, and its first frame is due at once.
    pub fn follow_reload(&mut self, time: Duration) {
        self.last_frame += time;
        self.is_hurried = true;
        self.stay_awake();
    }

    pub fn next_frame(&self) -> Instant {
        let is_idle = self.last_frame.saturating_duration_since(self.last_activity) > IDLE_AFTER;
        match self.asked {
            Some(asked) => asked.max(self.last_frame) + IDLE_FRAME,
            None if self.is_hurried => self.last_frame,
            None => self.last_frame + if is_idle { IDLE_FRAME } else { self.shortest_frame },
        }
    }

    /// Asks for a turn to draw if a frame is due. True if none comes, so that it must run unseen.
    pub fn is_overdue(&mut self, window: &Window) -> bool {
        if Instant::now() < self.next_frame() {
            return false;
        }
        window.request_redraw();
        self.asked.replace(Instant::now()).is_some()
    }

    /// False for a turn that the system gives unasked, since it has lost the picture.
    pub fn take_turn(&mut self) -> bool {
        self.asked.take().is_some()
    }

    /// Returns the seconds that pass in the frame, in whole units.
    pub fn start_frame(&mut self) -> f64 {
        let now = Instant::now();
        self.is_hurried = false;
        let passed = (now - std::mem::replace(&mut self.last_frame, now)).min(LONGEST_STEP);
        let units = passed.as_secs_f64() * UNITS_IN_A_SECOND + self.left_over;
        self.left_over = units.fract();
        units.floor() / UNITS_IN_A_SECOND
    }
}
