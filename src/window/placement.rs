//! The window's size and place: as they were last time, and within a display.

use ggez::glam::{IVec2, Vec2};
use ggez::winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use ggez::winit::monitor::MonitorHandle;
use ggez::winit::window::Window;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::api::canvas::DEFAULT_DIMENSIONS;
use crate::storage::{Scope, Storage};

const KEY: &str = "__window";

/// In pixels. ggez asks the GPU for no larger texture, and panics on a larger window.
pub const LONGEST_SIDE: u32 = 8192;

/// These are in logical pixels.
const SMALLEST: Vec2 = Vec2::new(240.0, 180.0);
const TITLE_BAR: f32 = 32.0;

/// A first window leaves room for a task bar, whose size no library tells.
const SHARE_OF_A_DISPLAY: f32 = 0.88;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Placement {
    /// In logical pixels. Like `corner`, it is from before any maximising.
    size: Option<[f32; 2]>,
    /// In pixels. Wayland has none.
    corner: Option<[i32; 2]>,
    is_maximized: bool,
}

/// In pixels.
#[derive(Clone, Copy)]
struct Display {
    corner: Vec2,
    size: Vec2,
    scale: f32,
}

impl Display {
    /// The main one comes first, if there is one.
    fn all(window: &Window) -> Vec<Self> {
        #[cfg(target_os = "linux")]
        if let Some(all) = Self::all_under_wayland() {
            return all;
        }
        window
            .primary_monitor()
            .into_iter()
            .chain(window.available_monitors())
            .map(Self::of)
            .collect()
    }

    #[cfg(target_os = "linux")]
    fn all_under_wayland() -> Option<Vec<Self>> {
        let displays = super::wayland::outputs()?.into_iter().map(|output| {
            let (size, scale) = (IVec2::from(output.logical_size?), output.scale_factor as f32);
            Some(Self { corner: Vec2::ZERO, size: size.as_vec2() * scale, scale })
        });
        displays.collect()
    }

    /// The largest window on it, in logical pixels.
    fn room(&self) -> Vec2 {
        self.size.min(Vec2::splat(LONGEST_SIDE as f32)) / self.scale
    }

    fn of(monitor: MonitorHandle) -> Self {
        Self {
            corner: IVec2::from_array(monitor.position().into()).as_vec2(),
            size: Vec2::from_array(monitor.size().into()),
            scale: monitor.scale_factor() as f32,
        }
    }
}

impl Placement {
    /// Puts the window where it belongs, and shows it.
    pub fn show(window: &Window, storage: &Storage) -> Self {
        let saved = storage.get(Scope::Shared, KEY);
        let saved = saved.and_then(|saved| Self::deserialize(&*saved).ok()).unwrap_or_default();
        let displays = Display::all(window);
        window.set_min_inner_size(Some(LogicalSize::new(SMALLEST.x, SMALLEST.y)));
        window.set_max_inner_size(Some(PhysicalSize::new(LONGEST_SIDE, LONGEST_SIDE)));
        let place = |(corner, size): (IVec2, Vec2)| {
            window.set_outer_position(PhysicalPosition::new(corner.x, corner.y));
            let _ = window.request_inner_size(LogicalSize::new(size.x, size.y));
        };
        saved.fit(&displays).map(place);
        window.set_visible(true);
        // An X11 window manager has chosen a place of its own, and another display may have another scale.
        saved.fit(&displays).map(place);
        window.set_maximized(saved.is_maximized);
        saved
    }

    /// The corner in pixels, and the size in logical ones. The first display is the main one.
    fn fit(&self, displays: &[Display]) -> Option<(IVec2, Vec2)> {
        let wanted = self.size.map_or(DEFAULT_DIMENSIONS, Vec2::from_array);
        let corner = self.corner.map(|corner| IVec2::from_array(corner).as_vec2());
        // A window is on the display where the middle of its title bar is.
        let is_on = |display: &&Display| {
            let grip = Vec2::new(wanted.x, TITLE_BAR) / 2.0 * display.scale - display.corner;
            let grip = corner.map_or(Vec2::NEG_ONE, |corner| corner + grip);
            grip.cmpge(Vec2::ZERO).all() && grip.cmplt(display.size).all()
        };
        let own = displays.iter().find(is_on);
        // Wayland does not say which display it will choose, so a remembered size may fit any.
        let is_roomy = |display: &&Display| {
            self.size.is_some() && corner.is_none() && wanted.cmple(display.room()).all()
        };
        let display = own.or(displays.iter().find(is_roomy)).or(displays.first())?;
        let room = display.room();
        let size = match self.size {
            Some(_) if wanted.cmple(room).all() => wanted,
            _ => (wanted * (room * SHARE_OF_A_DISPLAY / wanted).min_element().min(1.0)).round(),
        };
        let size = size.max(SMALLEST);
        let spare = display.size - (size + Vec2::Y * TITLE_BAR) * display.scale;
        let centred = display.corner + spare.max(Vec2::ZERO) / 2.0;
        let kept = corner.filter(|_| own.is_some() && size == wanted);
        Some((kept.unwrap_or(centred).as_ivec2(), size))
    }

    /// Notes where the window has been put.
    pub fn remember(&mut self, window: &Window, storage: &mut Storage) {
        let size = window.inner_size().to_logical::<f32>(window.scale_factor());
        // winit does not learn of a fullscreen that an X11 window manager has switched on.
        let is_fullscreen = window.fullscreen().is_some()
            || window.current_monitor().is_some_and(|own| own.size() == window.inner_size());
        if is_fullscreen || window.is_minimized() == Some(true) || size.width < 1.0 {
            return;
        }
        self.is_maximized = window.is_maximized();
        if !self.is_maximized {
            self.size = Some(size.into());
            self.corner = window.outer_position().ok().map(Into::into);
        }
        // It is refused only if the file is full, and then there is nothing better to do.
        let _ = storage.set(Scope::Shared, KEY.to_owned(), json!(self));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LAPTOP: Display =
        Display { corner: Vec2::ZERO, size: Vec2::new(1920.0, 1080.0), scale: 1.75 };
    const TO_ITS_LEFT: Display =
        Display { corner: Vec2::new(-2560.0, 0.0), size: Vec2::new(2560.0, 1440.0), scale: 1.0 };

    fn fit(saved: Option<([i32; 2], [f32; 2])>, displays: &[Display]) -> ([i32; 2], [f32; 2]) {
        let (corner, size) = saved.unzip();
        let (corner, size) = Placement { size, corner, is_maximized: false }.fit(displays).unwrap();
        (corner.into(), size.into())
    }

    #[test]
    fn a_first_window_is_centred_and_shrinks_only_if_it_must() {
        assert_eq!(fit(None, &[TO_ITS_LEFT]), ([-1920, 344], [1280.0, 720.0]));
        assert_eq!(fit(None, &[LAPTOP]), ([115, 36], [965.0, 543.0]));
    }

    #[test]
    fn a_window_stays_on_a_second_display_until_that_is_gone() {
        let saved = ([-2000, 50], [700.0, 1200.0]);
        assert_eq!(fit(Some(saved), &[LAPTOP, TO_ITS_LEFT]), saved);
        assert_eq!(fit(Some(saved), &[LAPTOP]), ([682, 36], [317.0, 543.0]));
    }

    #[test]
    fn a_size_with_no_place_is_kept_if_any_display_has_room() {
        let saved = Placement { size: Some([2000.0, 1200.0]), ..Placement::default() };
        assert_eq!(saved.fit(&[LAPTOP, TO_ITS_LEFT]).unwrap().1, Vec2::new(2000.0, 1200.0));
    }

    #[test]
    fn any_saved_size_gives_a_window_on_the_display() {
        for side in [-5.0, 0.0, 1.0, 1e9, f32::MAX, f32::INFINITY] {
            for saved in [[side, side], [side, 500.0]] {
                let (_, size) = fit(Some(([i32::MAX, i32::MIN], saved)), &[LAPTOP]);
                let size = Vec2::from_array(size);
                assert!(size.cmpge(SMALLEST).all() && (size * 1.75).cmple(LAPTOP.size).all());
            }
        }
    }
}
