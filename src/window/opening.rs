//! Makes the window, still hidden, or says what the system lacks.

use std::panic;

use anyhow::{Result, anyhow};
use ggez::conf::{Backend, WindowMode, WindowSetup};
use ggez::winit::event_loop::EventLoop;
use ggez::{Context, ContextBuilder, GameError};

use crate::output;

const DRIVERS: &str = cfg_select! {
    windows => "DirectX 12 or Vulkan",
    target_os = "macos" => "Metal",
    _ => "Vulkan (on Debian or Ubuntu, `sudo apt install mesa-vulkan-drivers`)",
};

pub fn open() -> Result<(Context, EventLoop<()>)> {
    #[cfg(target_os = "linux")]
    ensure_libraries()?;
    output::flush();
    // Mesa reports on stderr each device that it tries and fails to open.
    #[cfg(target_os = "linux")]
    let _gag = gag::Gag::stderr();
    let built = panic::catch_unwind(|| {
        ContextBuilder::new("moonmatch", "moonmatch")
            .window_setup(WindowSetup::default().title("Moonmatch"))
            .window_mode(WindowMode::default().resizable(true).visible(false))
            // ggez's fallback to OpenGL does not work, and a stray conf.toml is not ours to obey.
            .backend(Backend::OnlyPrimary)
            .with_conf_file(false)
            .build()
    });
    let built = built.map_err(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let text = text.or(panic.downcast_ref::<&str>().copied());
        anyhow!("can't open the window: {}", text.unwrap_or("a library failed"))
    })?;
    built.map_err(explain)
}

fn explain(error: GameError) -> anyhow::Error {
    match error {
        GameError::EventLoopError(_) => anyhow!(
            "there is no display to open a window on: run this from a desktop session, or set DISPLAY (on a server, `xvfb-run` gives you one)."
        ),
        GameError::GraphicsInitializationError | GameError::RequestDeviceError(_) => {
            anyhow!("no GPU driver was found: install one for {DRIVERS}.")
        }
        other => anyhow!("can't open the window: {other}"),
    }
}

/// winit and wgpu load these as they start, and do not say which one they miss.
#[cfg(target_os = "linux")]
fn ensure_libraries() -> Result<()> {
    // Each with its Debian package.
    const ALWAYS: &[(&str, &str)] =
        &[("libxkbcommon.so.0", "libxkbcommon0"), ("libvulkan.so.1", "libvulkan1")];
    const WAYLAND: &[(&str, &str)] = &[("libwayland-client.so.0", "libwayland-client0")];
    const X11: &[(&str, &str)] = &[
        ("libxcb.so.1", "libxcb1"),
        ("libX11.so.6", "libx11-6"),
        ("libX11-xcb.so.1", "libx11-xcb1"),
        ("libXcursor.so.1", "libxcursor1"),
        ("libXi.so.6", "libxi6"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
    ];
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let display = match (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"), is_set("DISPLAY")) {
        (true, _) => WAYLAND,
        (false, true) => X11,
        (false, false) => return Ok(()),
    };
    // SAFETY: these are the system's libraries, which are about to be loaded anyway.
    let is_missing = |(file, _): &(&str, &str)| unsafe { libloading::Library::new(file) }.is_err();
    let (files, packages): (Vec<_>, Vec<_>) =
        [ALWAYS, display].concat().into_iter().filter(is_missing).unzip();
    anyhow::ensure!(
        files.is_empty(),
        "this system lacks {} (on Debian or Ubuntu, `sudo apt install {}`).",
        files.join(", "),
        packages.join(" ")
    );
    Ok(())
}
