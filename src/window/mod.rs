//! The window, and all else that touches a device. Nothing outside this folder uses ggez's context.

mod app;
#[cfg(windows)]
mod drops;
pub mod gamepads;
pub mod keys;
mod opening;
mod pacing;
mod placement;
mod renderer;
mod sound;
mod surface;
#[cfg(target_os = "linux")]
mod wayland;

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use anyhow::Result;
use ggez::glam::UVec2;
use ggez::winit::window::Icon;

use crate::api::{Devices, StartOptions};
use crate::media::Sprite;
use crate::output;
use crate::session::{LanguageWishes, Session};
use crate::sources::{Sources, Watcher};
use placement::Placement;

const ICON_SIDE: u32 = 64;

/// Opens the window, and returns when it is closed.
pub fn play(
    sources: Arc<Sources>,
    devices: Rc<Devices>,
    options: StartOptions,
    languages: LanguageWishes,
    warnings: Vec<String>,
    replay: Option<PathBuf>,
) -> Result<()> {
    output::never_wait();
    let (context, event_loop) = opening::open()?;
    let window = context.gfx.window();
    window.set_window_icon(icon(&sources));
    #[cfg(windows)]
    ggez::winit::platform::windows::WindowExtWindows::set_taskbar_icon(window, icon(&sources));
    let placement = Placement::show(window, &devices.storage.borrow());

    let proxy = event_loop.create_proxy();
    let wake = move || proxy.send_event(()).unwrap_or(());
    let reports = gamepads::listen(wake.clone());
    let watcher = Watcher::start(sources.clone(), wake);
    let mut session = Session::start(sources, devices, options);
    session.languages = languages;
    warnings.into_iter().for_each(|warning| session.messages.warn(warning));
    if let Some(path) = replay {
        let named = session.devices.mods.borrow().named.clone();
        session.watch(&path, &named)?;
    }

    let mut app = app::App::new(context, placement, session, watcher, reports);
    let ended = event_loop.run_app(&mut app);
    app.finish().and(Ok(ended?))
}

fn icon(sources: &Sources) -> Option<Icon> {
    let picture = sources.asset("assets/icon.svg").ok()?.picture().ok()?;
    let pixels = Sprite::whole(picture).rasterize(UVec2::splat(ICON_SIDE));
    Icon::from_rgba(pixels, ICON_SIDE, ICON_SIDE).ok()
}
