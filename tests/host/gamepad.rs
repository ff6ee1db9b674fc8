//! Gamepads, from where gilrs hands over its events. No virtual machine has a real one.

use std::time::{Duration, Instant};

use gilrs::Button::{DPadDown, DPadRight, East, North, Select, South, Start, West};
use gilrs::{Axis, Button, EventType};
use moonmatch::window::gamepads::{Gamepads, Report};

use crate::rig::{MOD, Rig};
use crate::shell::{Shell, assert_has};

/// A player at a game, with gamepad number `pad` in hand.
struct Seat {
    rig: Rig,
    gamepads: Gamepads,
    now: Instant,
    pad: usize,
    usb_vendor: Option<u16>,
    is_focused: bool,
}

impl Seat {
    fn at(mut rig: Rig) -> Self {
        rig.frame();
        let (gamepads, now) = (Gamepads::default(), Instant::now());
        Self { rig, gamepads, now, pad: 0, usb_vendor: None, is_focused: true }
    }

    fn send(&mut self, event: Option<EventType>) {
        let report =
            event.map(|event| Report { pad: self.pad, usb_vendor: self.usb_vendor, event });
        for event in self.gamepads.translate(report, self.is_focused, self.now) {
            self.rig.bench.workbench.route(event, &mut self.rig.session);
        }
        self.rig.frame();
    }

    fn wait(&mut self, milliseconds: u64) {
        for _ in 0..milliseconds / 50 {
            self.now += Duration::from_millis(50);
            self.send(None);
        }
    }

    fn hold(&mut self, button: Button) {
        self.send(Some(EventType::ButtonPressed(button, button.to_nec().unwrap())));
    }

    fn tap(&mut self, button: Button) {
        self.hold(button);
        self.send(Some(EventType::ButtonReleased(button, button.to_nec().unwrap())));
    }

    fn tilt(&mut self, x: f32, y: f32) {
        for (axis, value) in [(Axis::LeftStickX, x), (Axis::LeftStickY, y)] {
            self.send(Some(EventType::AxisChanged(axis, value, South.to_nec().unwrap())));
        }
    }

    fn cursor(&self) -> String {
        self.rig.get("play.boardHighlightX .. ',' .. play.boardHighlightY")
    }
}

#[test]
fn a_held_direction_repeats_until_it_is_let_go_and_other_buttons_never_do() {
    let mut seat = Seat::at(Rig::zen());
    seat.hold(DPadRight);
    seat.wait(300);
    assert_eq!(seat.cursor(), "1,0");
    seat.wait(250);
    assert_eq!(seat.cursor(), "4,0");
    seat.tap(DPadRight);
    seat.hold(Start);
    seat.wait(450);
    assert_eq!(seat.cursor(), "4,0");
    assert_has(&seat.rig.screen(), "Paused");
}

#[test]
fn the_stick_has_a_dead_zone_and_does_not_flutter() {
    let mut seat = Seat::at(Rig::zen());
    for (x, y, cursor) in [
        (0.4, -0.3, "0,0"),
        (0.6, 0.0, "1,0"),
        (0.45, 0.0, "1,0"),
        (0.6, -0.65, "1,0"),
        (0.6, -0.55, "1,0"),
        (0.6, -0.9, "1,1"),
        (0.0, 0.0, "1,1"),
        (0.0, 1.0, "1,0"),
        (0.0, 0.0, "1,0"),
        (0.0, -1.0, "1,1"),
    ] {
        seat.tilt(x, y);
        assert_eq!(seat.cursor(), cursor, "{x}, {y}");
    }
    seat.tap(DPadDown);
    seat.wait(350);
    assert_eq!(seat.cursor(), "1,2");
}

#[test]
fn nothing_is_pressed_or_repeated_while_another_window_has_the_focus() {
    let mut seat = Seat::at(Rig::zen());
    seat.hold(DPadRight);
    seat.is_focused = false;
    seat.tap(Start);
    seat.tilt(0.0, -1.0);
    seat.is_focused = true;
    seat.wait(1000);
    assert_eq!((seat.cursor(), seat.rig.get("#game.dialogs")), ("1,0".into(), "0".into()));
}

#[test]
fn pulling_out_the_gamepad_in_use_lets_go_of_all_and_pauses() {
    let mut seat = Seat::at(Rig::zen());
    seat.tap(DPadDown);
    seat.pad = 1;
    seat.hold(West);
    seat.pad = 0;
    seat.send(Some(EventType::Disconnected));
    assert_eq!(seat.rig.get("#game.dialogs == 0 and input.isButtonDown('west')"), "true");

    seat.pad = 1;
    seat.tilt(-1.0, 0.0);
    seat.send(Some(EventType::Disconnected));
    seat.wait(1000);
    assert_eq!(seat.rig.get("game:topDialog().selected"), "1");
    assert_eq!(seat.rig.get("input.isButtonDown('west') or input.isGamepadInUse()"), "false");

    seat.send(Some(EventType::Connected));
    seat.tap(South);
    seat.rig.press("down");
    seat.send(Some(EventType::Disconnected));
    assert_eq!(seat.rig.get("#game.dialogs"), "0", "the player had gone over to the keys");
}

#[test]
fn prompts_follow_the_brand_and_the_device() {
    let mut seat = Seat::at(Rig::zen());
    let prompt = "require('screens.prompts').of('confirm')";
    for (usb_vendor, label) in [(None, "A"), (Some(0x054c), "✕"), (Some(0x057e), "B")] {
        seat.usb_vendor = usb_vendor;
        seat.tap(DPadDown);
        assert_eq!(seat.rig.get(prompt), label);
    }
    seat.rig.press("down");
    assert_eq!(seat.rig.get(prompt), "Enter");
}

#[test]
fn a_gamepad_gets_past_an_error_and_closes_the_workbench() {
    let code = "require('registry').buttons:register('bad', { title = 'Bad', activate = function() error('no') end })";
    let mut seat = Seat::at(Rig::with_mod(code));
    let fail = |seat: &mut Seat| [Button::RightTrigger, South].map(|button| seat.tap(button));
    fail(&mut seat);
    seat.rig.sees("Play on (A)");
    seat.tap(South);
    assert!(seat.rig.session.messages.halt.is_none());

    seat.tap(Select);
    assert!(!seat.rig.bench.workbench.is_open());
    seat.rig.tab(egui::Key::Num3);
    seat.tap(DPadDown);
    assert_eq!(seat.cursor(), "0,1", "though a field had the keys");
    seat.rig.sees("Close (View)");
    seat.tap(Select);
    assert!(!seat.rig.bench.workbench.is_open());

    fail(&mut seat);
    seat.rig.sees("Quit (Menu)");
    seat.tap(Start);
    assert!(seat.rig.session.devices.window.get().closing);
}

#[test]
fn a_gamepad_starts_without_a_broken_mod() {
    let mut rig = Rig::zen();
    rig.write(MOD, "error('no')");
    rig.relaunch();
    let mut seat = Seat::at(rig);
    seat.tap(East);
    seat.rig.sees("(X)");
    seat.tap(West);
    assert!(seat.rig.session.messages.halt.is_none());
}

#[test]
fn a_gamepad_steps_through_a_replay_and_leaves_or_takes_over() {
    let shell = Shell::new();
    shell.run("sim --level 1 --games 1 --keep kept").ok();
    let path = shell.path("kept").read_dir().unwrap().next().unwrap().unwrap().path();
    for button in [East, North] {
        let mut seat = Seat::at(Rig::zen());
        seat.rig.session.watch(&path, &[]).unwrap();
        seat.tap(DPadRight);
        seat.rig.wait(8.0);
        assert_eq!(seat.rig.get("play.movesMade"), "1");
        seat.rig.sees("Close (View)");
        seat.rig.sees("A plays it, and B leaves");
        seat.tap(button);
        assert!(seat.rig.session.playback().is_none());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn without_libudev_the_commands_run_and_the_window_says_what_it_lacks() {
    use crate::shell::finish;
    use crate::window::{Desktop, PATIENCE, spawn};
    use std::io::{BufRead, BufReader};

    let desktop = Desktop::new();
    // An empty file is found first, and can't be loaded.
    let shell = desktop.shell.write("lib/libudev.so.1", "").write("a.lua", "print('ran')");
    let command = |line: &str| {
        let mut command = shell.command(&Vec::from_iter(line.split(' ')));
        command.env("LD_LIBRARY_PATH", shell.path("lib"));
        command
    };
    for line in ["check --moves 1 --mode zen", "sim --level 1 --games 1", "run a.lua"] {
        finish(&mut command(line)).ok();
    }
    let (mut game, lines) = spawn(command("--mod a.lua").env("DISPLAY", &desktop.display));
    assert_eq!(lines.recv_timeout(PATIENCE).unwrap(), "ran");
    let mut errors = BufReader::new(game.0.stderr.take().unwrap()).lines().map_while(Result::ok);
    let line = errors.find(|line| line.contains("gamepads")).unwrap();
    assert_has(&line, "apt install libudev1");
}
