//! The event loop. It is our own because ggez's draws without pause, even when nothing moves.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::mpsc::Receiver;
use std::time::Instant;

use anyhow::Result;
use ggez::glam::Vec2;
use ggez::winit::application::ApplicationHandler;
use ggez::winit::event::WindowEvent;
use ggez::winit::event_loop::{ActiveEventLoop, ControlFlow};
use ggez::winit::window::{Fullscreen, WindowId};
use ggez::{Context, GameResult};

use super::gamepads::{Gamepads, Report};
use super::keys::Translator;
use super::pacing::Pacing;
use super::placement::Placement;
use super::renderer::{Interface, Renderer, Scene};
use super::sound::Output;
use super::surface;
use crate::session::Session;
use crate::sources::Watcher;
use crate::workbench::Workbench;

/// For egui's letters.
const TEXTURE_SIDE: usize = 2048;

pub struct App {
    session: Session,
    watcher: Watcher,
    workbench: Workbench,
    /// Gives egui the window's events, and the window egui's wishes.
    bridge: Rc<RefCell<egui_winit::State>>,
    interface: Interface,
    renderer: Renderer,
    output: Output,
    translator: Translator,
    gamepads: Gamepads,
    gamepad_reports: Receiver<Report>,
    pacing: Pacing,
    placement: Placement,
    /// What the window shows. None if it must be drawn again.
    shown: Option<Scene>,
    is_focused: bool,
    is_occluded: bool,
    is_fullscreen: bool,
    has_moved: bool,
    has_closed: bool,
    failure: GameResult,
    context: Context,
}

impl App {
    pub fn new(
        context: Context,
        placement: Placement,
        session: Session,
        watcher: Watcher,
        gamepad_reports: Receiver<Report>,
    ) -> Self {
        #[cfg(windows)]
        super::drops::accept(context.gfx.window());
        let (workbench, window) = (Workbench::default(), context.gfx.window());
        let (egui, scale) = (workbench.context.clone(), Some(window.scale_factor() as f32));
        let bridge = Rc::new(RefCell::new(egui_winit::State::new(
            egui,
            egui::ViewportId::ROOT,
            window,
            scale,
            None,
            Some(TEXTURE_SIDE),
        )));
        // Under Wayland the clipboard must not outlive the window, and the devices may.
        let weak = Rc::downgrade(&bridge);
        session.devices.input.borrow_mut().clipboard =
            Some(Box::new(move || weak.upgrade()?.borrow_mut().clipboard_text()));
        Self {
            bridge,
            session,
            watcher,
            workbench,
            interface: Interface::default(),
            renderer: Renderer::default(),
            output: Output::open(),
            translator: Translator::default(),
            gamepads: Gamepads::default(),
            gamepad_reports,
            pacing: Pacing::new(context.gfx.window()),
            placement,
            shown: None,
            is_focused: true,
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
            self.workbench.close(&mut self.session);
            self.session.close();
            crate::output::flush();
        }
    }

    /// Runs the workbench and the scripts.
    fn frame(&mut self) -> Scene {
        let (dt, window) = (self.pacing.start_frame(), self.context.gfx.window());
        let input = self.bridge.borrow_mut().take_egui_input(window);
        let mut output = self.workbench.show(&mut self.session, input);
        self.interface.follow(&self.workbench.context, output.as_mut());

        let size = Vec2::from_array(window.inner_size().into());
        let (game, area) = self.workbench.run_game(&mut self.session, size, self.is_focused, dt);
        let mut wishes = output.map(|it| it.platform_output).unwrap_or_default();
        wishes.ime = wishes.ime.or(self.input_method_of_scripts());
        let copied = self.session.devices.input.borrow_mut().copied.take();
        wishes.commands.extend(copied.map(egui::OutputCommand::CopyText));
        self.bridge.borrow_mut().handle_platform_output(window, wishes);
        self.follow_scripts();
        Scene { game, area, interface: self.interface.clone() }
    }

    /// A text field of the game's asks for an input method as those of the workbench do.
    fn input_method_of_scripts(&self) -> Option<egui::output::IMEOutput> {
        let caret = self.session.devices.input.borrow_mut().take_caret()?
            / egui_winit::pixels_per_point(&self.workbench.context, self.context.gfx.window());
        let rect = egui::Rect::from_pos(egui::pos2(caret.x, caret.y));
        Some(egui::output::IMEOutput {
            rect,
            cursor_rect: rect,
            should_interrupt_composition: false,
        })
    }

    /// Does what the scripts have asked of the devices.
    fn follow_scripts(&mut self) {
        let (devices, window) = (&self.session.devices, self.context.gfx.window());
        self.output.play(&mut devices.speaker.borrow_mut());
        if let Some(folder) = devices.mods.borrow_mut().to_open.take() {
            // This waits to see whether a launcher fails. If all do, the Mods screen has the path.
            std::thread::spawn(|| open::that_detached(folder));
        }
        let fullscreen = devices.window.get().fullscreen;
        if std::mem::replace(&mut self.is_fullscreen, fullscreen) != fullscreen {
            window.set_fullscreen(fullscreen.then_some(Fullscreen::Borderless(None)));
        } else if std::mem::take(&mut self.has_moved) {
            self.placement.remember(window, &mut devices.storage.borrow_mut());
            self.pacing.follow_display(window);
        }
    }

    fn present(&mut self, scene: Scene) -> GameResult {
        if self.shown.as_ref() == Some(&scene)
            || self.is_occluded
            || self.context.gfx.window().is_minimized() == Some(true)
        {
            return Ok(());
        }
        match surface::draw(&mut self.context, |gfx| self.renderer.paint(gfx, &scene))? {
            Some(is_final) => {
                self.shown = is_final.then_some(scene);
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
        let is_for_egui =
            self.bridge.borrow_mut().on_window_event(self.context.gfx.window(), &event).repaint;
        match event {
            _ if event_loop.exiting() => return,
            WindowEvent::RedrawRequested => {
                if !self.pacing.take_turn() {
                    self.shown = None;
                }
                let scene = self.frame();
                self.failure = self.present(scene);
                return;
            }
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Moved(_) => self.has_moved = true,
            WindowEvent::Resized(_) => (self.has_moved, self.shown) = (true, None),
            WindowEvent::Occluded(is_occluded) => {
                (self.is_occluded, self.shown) = (is_occluded, None)
            }
            WindowEvent::Focused(focused) => {
                self.is_focused = focused;
                self.session.devices.input.borrow_mut().release_all();
                self.translator.forget_finger();
                if focused {
                    self.watcher.look();
                }
            }
            WindowEvent::DroppedFile(path) => self.session.drop_file(&path),
            _ => match self.translator.translate(&event) {
                inputs if inputs.is_empty() && !is_for_egui => return,
                inputs => inputs
                    .into_iter()
                    .for_each(|input| self.workbench.route(input, &mut self.session)),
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
        let reports = self.gamepad_reports.try_iter();
        for input in self.gamepads.translate(reports, self.is_focused, Instant::now()) {
            self.workbench.route(input, &mut self.session);
            self.pacing.stay_awake();
        }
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
