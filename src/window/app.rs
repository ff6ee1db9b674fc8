//! The event loop. It is our own because ggez's draws without pause, even when nothing moves.

use std::time::Instant;

use anyhow::Result;
use ggez::glam::Vec2;
use ggez::winit::application::ApplicationHandler;
use ggez::winit::event::WindowEvent;
use ggez::winit::event_loop::{ActiveEventLoop, ControlFlow};
use ggez::winit::window::{Fullscreen, WindowId};
use ggez::{Context, GameResult};

use super::hotkeys;
use super::keys::Translator;
use super::overlay::{self, Panel};
use super::pacing::Pacing;
use super::placement::Placement;
use super::renderer::Renderer;
use super::sound::Output;
use super::surface;
use crate::api::WindowState;
use crate::api::input::{Button, Event};
use crate::media::DrawList;
use crate::session::Session;
use crate::sources::Watcher;

pub struct App {
    session: Session,
    watcher: Watcher,
    /// Some while it is open.
    panel: Option<Panel>,
    renderer: Renderer,
    output: Output,
    translator: Translator,
    pacing: Pacing,
    placement: Placement,
    /// What the window shows. None if it must be drawn again.
    shown: Option<[(DrawList, Vec2); 2]>,
    /// In pixels.
    pointer: Vec2,
    is_occluded: bool,
    is_fullscreen: bool,
    has_moved: bool,
    has_closed: bool,
    failure: GameResult,
    context: Context,
}

impl App {
    pub fn new(context: Context, placement: Placement, session: Session, watcher: Watcher) -> Self {
        #[cfg(windows)]
        super::drops::accept(context.gfx.window());
        Self {
            session,
            watcher,
            panel: None,
            renderer: Renderer::default(),
            output: Output::open(),
            translator: Translator::default(),
            pacing: Pacing::new(context.gfx.window()),
            placement,
            shown: None,
            pointer: Vec2::ZERO,
            // macOS says when the window can be seen. Before that, ggez would wait for it for ever.
            is_occluded: cfg!(target_os = "macos"),
            is_fullscreen: false,
            has_moved: false,
            has_closed: false,
            failure: Ok(()),
            context,
        }
    }

    /// The loop does not call `exiting` if the display's server has gone.
    pub fn finish(mut self) -> Result<()> {
        self.close();
        Ok(self.failure?)
    }

    fn close(&mut self) {
        if !std::mem::replace(&mut self.has_closed, true) {
            self.session.close();
            crate::output::flush();
        }
    }

    /// In pixels, and pixels to a logical one.
    fn size_and_scale(&self) -> (Vec2, f32) {
        let window = self.context.gfx.window();
        (Vec2::from_array(window.inner_size().into()), window.scale_factor() as f32)
    }

    fn is_pointer_on_offer(&self) -> bool {
        let (size, scale) = self.size_and_scale();
        overlay::is_on_offer(&self.session, self.panel.as_ref(), size / scale, self.pointer / size)
    }

    fn input(&mut self, event: Event) {
        if let Event::Move(pixel) = event {
            self.pointer = pixel;
        }
        if event == Event::Press(Button::Mouse(1)) && self.is_pointer_on_offer() {
            self.session.start_without_suspects();
        } else {
            hotkeys::route(event, &mut self.session, &mut self.panel);
        }
    }

    /// Runs the scripts. Returns what to draw, each list with the size to fit it into.
    fn frame(&mut self) -> [(DrawList, Vec2); 2] {
        let (started, dt) = (Instant::now(), self.pacing.start_frame());
        let (size, scale) = self.size_and_scale();
        let dock = overlay::dock_width(self.panel.as_ref(), size / scale);
        let game_size = size - Vec2::X * dock * scale;
        self.session.devices.window.update(|state| WindowState { size: game_size, ..state });

        let game = self.session.frame(dt.as_secs_f64());
        if let Some(panel) = &mut self.panel {
            panel.follow(&self.session, started.elapsed());
        }
        self.follow_scripts();
        let overlay = overlay::draw(&self.session, self.panel.as_ref(), size / scale);
        [(game, game_size), (overlay, size)]
    }

    /// Does what the scripts have asked of the devices.
    fn follow_scripts(&mut self) {
        let (devices, window) = (&self.session.devices, self.context.gfx.window());
        self.output.play(&mut devices.speaker.borrow_mut());
        if let Some(folder) = devices.mods.borrow_mut().to_open.take() {
            // The Mods screen shows the path, for where nothing can open it.
            let _ = open::that_detached(folder);
        }
        let fullscreen = devices.window.get().fullscreen;
        if std::mem::replace(&mut self.is_fullscreen, fullscreen) != fullscreen {
            window.set_fullscreen(fullscreen.then_some(Fullscreen::Borderless(None)));
        } else if std::mem::take(&mut self.has_moved) {
            self.placement.remember(window, &mut devices.storage.borrow_mut());
            self.pacing.follow_display(window);
        }
    }

    fn present(&mut self, lists: [(DrawList, Vec2); 2]) -> GameResult {
        if self.shown.as_ref() == Some(&lists)
            || self.is_occluded
            || self.context.gfx.window().is_minimized() == Some(true)
        {
            return Ok(());
        }
        match surface::draw(&mut self.context, |gfx| self.renderer.paint(gfx, &lists))? {
            Some(is_final) => {
                self.shown = is_final.then_some(lists);
                self.pacing.stay_awake();
            }
            None => (self.renderer, self.shown) = (Renderer::default(), None),
        }
        Ok(())
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            _ if event_loop.exiting() => return,
            WindowEvent::RedrawRequested => {
                if !self.pacing.take_turn() {
                    self.shown = None;
                }
                let lists = self.frame();
                self.failure = self.present(lists);
                return;
            }
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Moved(_) => self.has_moved = true,
            WindowEvent::Resized(_) => (self.has_moved, self.shown) = (true, None),
            WindowEvent::Occluded(is_occluded) => {
                (self.is_occluded, self.shown) = (is_occluded, None)
            }
            WindowEvent::Focused(focused) => {
                self.session.devices.window.update(|state| WindowState { focused, ..state });
                self.session.devices.input.borrow_mut().release_all();
                self.translator.forget_finger();
                if focused {
                    self.watcher.look();
                }
            }
            WindowEvent::DroppedFile(path) => self.session.drop_file(&path),
            _ => match self.translator.translate(&event) {
                inputs if inputs.is_empty() => return,
                inputs => inputs.into_iter().for_each(|input| self.input(input)),
            },
        }
        self.pacing.stay_awake();
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if event_loop.exiting() {
            return;
        }
        #[cfg(windows)]
        super::drops::take().iter().for_each(|path| self.session.drop_file(path));
        self.watcher.follow(&self.session.on_disk);
        if let Some(reading) = self.watcher.newest() {
            let started = Instant::now();
            self.session.reload(reading);
            self.pacing.follow_reload(started.elapsed());
        }
        if self.pacing.is_overdue(self.context.gfx.window()) {
            self.frame();
        }
        if self.failure.is_err() || self.session.devices.window.get().closing {
            event_loop.exit();
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.pacing.next_frame()));
    }

    /// After Cmd+Q on macOS, the process ends as soon as this returns.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.close();
    }
}
