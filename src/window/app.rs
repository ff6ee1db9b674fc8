//! The event loop. It is our own because ggez's draws without pause, even when nothing moves.

use std::time::{Duration, Instant};

use anyhow::Result;
use ggez::glam::{UVec2, Vec2};
use ggez::winit::application::ApplicationHandler;
use ggez::winit::event::WindowEvent;
use ggez::winit::event_loop::{ActiveEventLoop, ControlFlow};
use ggez::winit::window::{Fullscreen, WindowId};
use ggez::{Context, GameResult};

use super::keys::Translator;
use super::overlay;
use super::renderer::Renderer;
use super::sound::Output;
use crate::api::WindowState;
use crate::api::input::{Button, Event};
use crate::media::DrawList;
use crate::runtime::Session;
use crate::sources::Watcher;

/// After this long with nothing new to show, frames come at `IDLE_FRAME` until something happens.
const IDLE_AFTER: Duration = Duration::from_millis(500);
const IDLE_FRAME: Duration = Duration::from_millis(100);

/// A longer gap is a stall or a sleep, and must not run the clock down.
const LONGEST_STEP: Duration = Duration::from_millis(250);

/// Under the display's period, so that the cap never makes a frame miss its vsync.
const SHARE_OF_A_REFRESH: f64 = 0.95;

pub struct App {
    session: Session,
    watcher: Watcher,
    renderer: Renderer,
    output: Output,
    translator: Translator,
    /// What the window shows. None if it must be drawn again.
    shown: Option<[(DrawList, Vec2); 2]>,
    /// In pixels.
    pointer: Vec2,
    is_occluded: bool,
    is_fullscreen: bool,
    shortest_frame: Duration,
    last_frame: Instant,
    last_activity: Instant,
    frame_time: overlay::FrameTime,
    failure: GameResult,
    context: Context,
}

impl App {
    pub fn new(context: Context, session: Session, watcher: Watcher) -> Self {
        let monitor = context.gfx.window().current_monitor();
        let millihertz = monitor.and_then(|monitor| monitor.refresh_rate_millihertz()).unwrap_or(0);
        let hertz = f64::from(millihertz.clamp(60_000, 240_000)) / 1000.0;
        Self {
            session,
            watcher,
            renderer: Renderer::default(),
            output: Output::open(),
            translator: Translator::default(),
            shown: None,
            pointer: Vec2::ZERO,
            is_occluded: false,
            is_fullscreen: false,
            shortest_frame: Duration::from_secs_f64(SHARE_OF_A_REFRESH / hertz),
            last_frame: Instant::now(),
            last_activity: Instant::now(),
            frame_time: overlay::FrameTime::default(),
            failure: Ok(()),
            context,
        }
    }

    pub fn finish(mut self) -> Result<()> {
        self.session.close();
        crate::output::flush();
        Ok(self.failure?)
    }

    fn next_frame(&self) -> Instant {
        let is_idle = self.last_frame.saturating_duration_since(self.last_activity) > IDLE_AFTER;
        self.last_frame + if is_idle { IDLE_FRAME } else { self.shortest_frame }
    }

    /// In pixels, and pixels to a logical one.
    fn size_and_scale(&self) -> (Vec2, f32) {
        let window = self.context.gfx.window();
        let size = UVec2::from(<(u32, u32)>::from(window.inner_size())).as_vec2();
        (size, window.scale_factor() as f32)
    }

    fn is_pointer_on_offer(&self) -> bool {
        let (size, scale) = self.size_and_scale();
        overlay::is_on_offer(&self.session, size / scale, self.pointer / size)
    }

    fn input(&mut self, event: Event) {
        if let Event::Move(pixel) = event {
            self.pointer = pixel;
        }
        if event == Event::Press(Button::Mouse(1)) && self.is_pointer_on_offer() {
            self.session.start_without_suspects();
        } else {
            self.session.input(event);
        }
    }

    fn frame(&mut self) -> GameResult {
        let started = Instant::now();
        let dt = (started - std::mem::replace(&mut self.last_frame, started)).min(LONGEST_STEP);
        let window = self.context.gfx.window();
        let (size, scale) = self.size_and_scale();
        let game_size = size - Vec2::X * overlay::dock_width(&self.session, size / scale) * scale;
        let devices = self.session.devices.clone();
        devices.window.update(|state| WindowState { size: game_size, ..state });

        let game = self.session.frame(dt.as_secs_f64());
        self.frame_time.record(started.elapsed());
        self.output.play(&mut devices.speaker.borrow_mut());
        if let Some(folder) = devices.mods.borrow_mut().to_open.take() {
            // The Mods screen shows the path, for where nothing can open it.
            let _ = open::that_detached(folder);
        }
        let fullscreen = devices.window.get().fullscreen;
        if std::mem::replace(&mut self.is_fullscreen, fullscreen) != fullscreen {
            window.set_fullscreen(fullscreen.then_some(Fullscreen::Borderless(None)));
        }

        if self.is_occluded || size.cmple(Vec2::ZERO).any() || window.is_minimized() == Some(true) {
            self.shown = None;
            return Ok(());
        }
        let overlay = overlay::draw(&self.session, size / scale, &self.frame_time);
        let lists = [(game, game_size), (overlay, size)];
        if self.shown.as_ref() != Some(&lists) {
            let is_final = self.renderer.present(&mut self.context.gfx, &lists)?;
            self.shown = is_final.then_some(lists);
            self.last_activity = Instant::now();
        }
        Ok(())
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(
        &mut self,
        event_loop: &ActiveEventLoop,
        mut id: WindowId,
        mut event: WindowEvent,
    ) {
        ggez::event::process_window_event(&mut self.context, &mut id, &mut event);
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Resized(_) | WindowEvent::RedrawRequested => self.shown = None,
            WindowEvent::Occluded(is_occluded) => self.is_occluded = is_occluded,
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
        self.last_activity = Instant::now();
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if event_loop.exiting() {
            return;
        }
        self.watcher.follow(&self.session.on_disk);
        if let Some(reading) = self.watcher.newest() {
            let started = Instant::now();
            self.session.reload(reading);
            // The time that a reload takes is not the player's.
            self.last_frame += started.elapsed();
            self.last_activity = Instant::now();
        }
        if Instant::now() >= self.next_frame() {
            self.failure = self.frame();
            if self.failure.is_err() || self.session.devices.window.get().closing {
                event_loop.exit();
            }
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.next_frame()));
    }
}
