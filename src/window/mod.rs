//! The window, and all else that touches a device. Nothing outside this folder uses ggez's context.

mod app;
pub mod keys;
pub mod overlay;
mod renderer;
mod sound;

use std::rc::Rc;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use ggez::conf::{Backend, WindowMode, WindowSetup};
use ggez::glam::UVec2;
use ggez::winit::dpi::LogicalSize;
use ggez::winit::window::Icon;
use ggez::{ContextBuilder, GameError};

use crate::api::Devices;
use crate::api::canvas::DEFAULT_DIMENSIONS;
use crate::media::Sprite;
use crate::output;
use crate::runtime::{Session, StartOptions};
use crate::sources::{Sources, Watcher};

const ICON_SIDE: u32 = 64;

/// Opens the window, and returns when it is closed.
pub fn play(
    sources: Arc<Sources>,
    devices: Rc<Devices>,
    options: StartOptions,
    warnings: Vec<String>,
) -> Result<()> {
    output::never_wait();
    let mut mode = WindowMode::default().resizable(true).min_dimensions(240.0, 180.0);
    mode.logical_size = Some(LogicalSize::new(DEFAULT_DIMENSIONS.x, DEFAULT_DIMENSIONS.y));
    let builder = ContextBuilder::new("moonmatch", "moonmatch")
        .window_setup(WindowSetup::default().title("Moonmatch"))
        .window_mode(mode)
        // ggez's fallback to OpenGL does not work, and a stray conf.toml is not ours to obey.
        .backend(Backend::OnlyPrimary)
        .with_conf_file(false);
    let (context, event_loop) =
        sound::without_library_noise(|| builder.build()).map_err(explain)?;
    context.gfx.window().set_window_icon(icon(&sources));

    let proxy = event_loop.create_proxy();
    let wake = move || proxy.send_event(()).unwrap_or(());
    let watcher = Watcher::start(sources.clone(), wake);
    let mut session = Session::start(sources, devices, options);
    warnings.into_iter().for_each(|warning| session.messages.warn(warning));

    let mut app = app::App::new(context, session, watcher);
    event_loop.run_app(&mut app)?;
    app.finish()
}

fn icon(sources: &Sources) -> Option<Icon> {
    let picture = sources.asset("assets/icon.svg").ok()?.picture().ok()?;
    let pixels = Sprite::whole(picture).rasterize(UVec2::splat(ICON_SIDE));
    Icon::from_rgba(pixels, ICON_SIDE, ICON_SIDE).ok()
}

fn explain(error: GameError) -> anyhow::Error {
    match error {
        GameError::EventLoopError(_) | GameError::WindowCreationError(_) => anyhow!(
            "there is no display to open a window on: run this from a desktop session, or set DISPLAY (on a server, `xvfb-run` gives you one)."
        ),
        GameError::GraphicsInitializationError | GameError::RequestDeviceError(_) => anyhow!(
            "no GPU driver was found: install one for Vulkan, Metal or DirectX 12 (on Debian or Ubuntu, `sudo apt install mesa-vulkan-drivers libvulkan1`)."
        ),
        other => anyhow!("can't open the window: {other}"),
    }
}
