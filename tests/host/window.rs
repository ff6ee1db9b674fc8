//! The real window, under Xvfb, driven by real key and mouse events.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use crate::shell::{Shell, finish, wait_until};

pub const PATIENCE: Duration = Duration::from_secs(60);

/// At each rest, prints the score, the board, and the pixels of the two cells of a move.
const REPORTER: &str = "local Game, layout = require 'main', require 'view.layout'
local draw, last = Game.draw, nil
function Game:draw()
  draw(self)
  local play = self:currentPlay()
  if not play then
    print('menu')
  elseif play.canInput then
    local left, top, width = graphics.getVisibleArea()
    local scale = window.getSize() / width
    local a, b = unpack(play.board:findMoves(1)[1])
    local words = { 'rest', play.score, table.concat(play.board:toRows()), window.getSize(), require('rules').pointsPerTile, a.gridX, a.gridY, b.gridX }
    for _, tile in ipairs { a, b } do
      local x, y = layout.cellCenter(play.board, tile.gridX, tile.gridY)
      words[#words + 1] = math.floor((x - left) * scale) .. ' ' .. math.floor((y - top) * scale)
    end
    local line = table.concat(words, ' ')
    if line ~= last then print(line) end
    last = line
  end
end";

/// Killed when dropped.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub fn spawn(command: &mut Command) -> (Process, Receiver<String>) {
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("`make test` installs this");
    let (send, lines) = mpsc::channel();
    let out = BufReader::new(child.stdout.take().unwrap());
    thread::spawn(move || out.lines().map_while(Result::ok).try_for_each(|line| send.send(line)));
    (Process(child), lines)
}

pub struct Desktop {
    pub display: String,
    _server: Process,
    pub shell: Shell,
}

impl Desktop {
    pub fn new() -> Self {
        let shell = Shell::new();
        let screen = ["-displayfd", "1", "-noreset", "-screen", "0", "1600x900x24", "-fbdir"];
        let (server, lines) = spawn(Command::new("Xvfb").args(screen).arg(shell.path("")));
        Self {
            display: format!(":{}", lines.recv_timeout(PATIENCE).unwrap()),
            _server: server,
            shell,
        }
    }

    pub fn xdotool(&self, line: &str) -> String {
        finish(Command::new("xdotool").env("DISPLAY", &self.display).args(line.split(' '))).ok()
    }

    fn open(&self, flags: &str) -> Window<'_> {
        self.shell.write("reporter.lua", REPORTER);
        // The cursor would follow a pointer that is over the board.
        self.xdotool("mousemove 1599 899");
        let args: Vec<_> = "--game game --mod reporter.lua --seed 3"
            .split(' ')
            .chain(flags.split_whitespace())
            .collect();
        let (process, lines) = spawn(self.shell.command(&args).env("DISPLAY", &self.display));
        let first = lines.recv_timeout(PATIENCE).expect("the game drew no frame");
        let id = self.xdotool("search --sync --onlyvisible --name ^Moonmatch$").trim().to_owned();
        self.xdotool(&format!("windowmove {id} 0 0 windowfocus --sync {id}"));
        Window {
            desktop: self,
            process,
            lines,
            id,
            report: first.split(' ').map(str::to_owned).collect(),
        }
    }

    /// From the XWD file that Xvfb keeps its screen in.
    pub fn pixel(&self, x: usize, y: usize) -> [u8; 3] {
        let bytes = fs::read(self.shell.path("Xvfb_screen0")).unwrap();
        let field = |number: usize| {
            u32::from_be_bytes(bytes[number * 4..][..4].try_into().unwrap()) as usize
        };
        let at = field(0) + field(19) * 12 + y * field(12) + x * 4;
        [bytes[at + 2], bytes[at + 1], bytes[at]]
    }
}

struct Window<'a> {
    desktop: &'a Desktop,
    process: Process,
    lines: Receiver<String>,
    id: String,
    report: Vec<String>,
}

const SCORE: usize = 1;
const BOARD: usize = 2;
const WIDTH: usize = 3;
const POINTS: usize = 4;

impl Window<'_> {
    fn number(&self, word: usize) -> usize {
        self.report[word].parse().unwrap()
    }

    #[track_caller]
    fn await_report(&mut self, is_wanted: impl Fn(&Self) -> bool) {
        while self.report[0] != "rest" || !is_wanted(self) {
            let line = self.lines.recv_timeout(PATIENCE).expect("the game did not answer");
            self.report = line.split(' ').map(str::to_owned).collect();
        }
    }

    /// `command` has {a} and {b} for the two cells' pixels. Returns the points scored.
    fn play(&mut self, command: &str) -> usize {
        let (before, at) =
            (self.number(SCORE), |word: usize| self.report[word..word + 2].join(" "));
        self.desktop.xdotool(&command.replace("{a}", &at(8)).replace("{b}", &at(10)));
        self.await_report(|window| window.number(SCORE) > before);
        self.number(SCORE) - before
    }

    /// Each gem's colour letter has its hue on screen, at the two cells of the move.
    fn shows_the_board(&self) -> bool {
        let (x, y, is_sideways) = (self.number(5), self.number(6), self.number(7) > self.number(5));
        let first = (y - 1) * 8 + x - 1;
        [(first, 8), (first + if is_sideways { 1 } else { 8 }, 10)].iter().all(|&(cell, word)| {
            let [red, green, blue] =
                self.desktop.pixel(self.number(word), self.number(word + 1)).map(u32::from);
            red.max(green).max(blue) > 150
                && match self.report[BOARD].as_bytes()[cell] {
                    b'R' => red > green + 80 && red > blue + 60,
                    b'B' => blue > red + 60 && green > red,
                    b'G' => green > red + 40 && green > blue,
                    b'P' => blue > green + 60 && red > green,
                    _ => red > blue + 60 && green > blue,
                }
        })
    }

    fn await_picture(&self) {
        let has_shown = (0..600).any(|_| {
            thread::sleep(Duration::from_millis(100));
            self.shows_the_board()
        });
        assert!(has_shown, "the screen does not show the board");
    }
}

pub fn is_saved(shell: &Shell, text: &str) -> bool {
    let mut saves = fs::read_dir(shell.path("data/saves")).into_iter().flatten().flatten();
    saves.any(|save| {
        save.path().extension().is_some_and(|end| end == "json")
            && fs::read_to_string(save.path()).unwrap().contains(text)
    })
}

#[test]
fn output_that_nobody_reads_never_stops_the_game() {
    let desktop = Desktop::new();
    let shell = &desktop.shell;
    let noisy = "local Game, frames = require 'main', 0
        local update = Game.update
        function Game:update(dt)
          update(self, dt)
          print(('x'):rep(1e6))
          frames = frames + 1
          if frames == 3 then storage.set('junk', 1) storage.setAside('junk', ('w'):rep(19000)) end
          if frames == 20 then storage.set('alive', 'after twenty frames') window.close() end
        end";
    let full = || fs::File::create("/dev/full").unwrap().into();
    for streams in [(Stdio::piped(), full()), (full(), Stdio::piped())] {
        let mut command = shell.write("noisy.lua", noisy).command(&["--mod", "noisy.lua"]);
        command.env("DISPLAY", &desktop.display).stdout(streams.0).stderr(streams.1);
        let mut process = Process(command.spawn().unwrap());
        drop(process.0.stderr.take());
        wait_until(|| process.0.try_wait().unwrap().is_some());
        assert!(process.0.wait().unwrap().success() && is_saved(shell, "after twenty frames"));
        fs::remove_dir_all(shell.path("data")).unwrap();
    }
    let mut command = shell.write("test.lua", "error 'unheard'").command(&["run", "test.lua"]);
    assert_eq!(command.stderr(full()).status().unwrap().code(), Some(1));
}

#[test]
fn play_edit_resize_kill_and_continue() {
    let desktop = Desktop::new();
    let shell = &desktop.shell;
    shell.run("export game").ok();
    let mut window = desktop.open("--mode zen");
    window.await_picture();

    let (x, y) = (window.number(5), window.number(6));
    let last = if window.number(7) > x { "d" } else { "s" };
    let keys =
        format!("key {}{}Return {last} space", "Right ".repeat(x - 1), "Down ".repeat(y - 1));
    assert_eq!(window.play(&keys) % 50, 0);

    let board = window.report[BOARD].clone();
    let rules = "game/scripts/rules.lua";
    shell.write(rules, shell.read(rules).replace("pointsPerTile = 50", "pointsPerTile = 1009"));
    window.await_report(|window| window.number(POINTS) == 1009);
    assert_eq!(window.report[BOARD], board);
    assert_eq!(window.play("mousemove {a} click 1 mousemove {b} click 1") % 1009, 0);

    // Neither layout fits this shape, so there are bars for the mouse to get past.
    desktop.xdotool(&format!("windowsize {} 700 880", window.id));
    window.await_report(|window| window.number(WIDTH) == 700);
    window.play("mousemove {a} mousedown 1 mousemove {b} mouseup 1");

    let before = window.report[..=BOARD].to_vec();
    wait_until(|| is_saved(shell, &format!("\"score\": {}", before[SCORE])));
    window.process.0.kill().unwrap();
    let mut err = String::new();
    window.process.0.stderr.take().unwrap().read_to_string(&mut err).unwrap();
    assert!(
        err.lines().all(|line| line.contains("no sound device")) && err.lines().count() <= 1,
        "{err}"
    );
    drop(window);

    let mut window = desktop.open("");
    desktop.xdotool("key Return");
    window.await_report(|_| true);
    assert_eq!(window.report[..=BOARD], before);
}

#[test]
fn a_zip_plays_by_its_path_and_a_click_gets_past_a_broken_mod() {
    let desktop = Desktop::new();
    let shell = &desktop.shell;
    let zip =
        crate::zips::zip_of(&[("mod.lua", "print('unzipped')"), ("mod.toml", "needs = ['base']")]);
    shell.write("m.zip", zip).write("data/mods/base.lua", "print('base')");
    let (process, lines) = spawn(shell.command(&["m.zip"]).env("DISPLAY", &desktop.display));
    assert_eq!([(); 2].map(|()| lines.recv_timeout(PATIENCE).unwrap()), ["base", "unzipped"]);
    drop(process);

    shell.write("data/settings.json", r#"{ "version": 2, "data": { "__mods": ["base", "bad"] } }"#);
    shell.write("data/mods/bad.lua", "error('oops')");
    let (_process, lines) = spawn(shell.command(&[]).env("DISPLAY", &desktop.display));
    assert_eq!(lines.recv_timeout(PATIENCE).unwrap(), "base");
    let id = desktop.xdotool("search --sync --onlyvisible --name ^Moonmatch$").trim().to_owned();
    desktop.xdotool(&format!("windowmove {id} 0 0 windowfocus --sync {id}"));
    // The button has the lowest amber rim.
    let is_amber = |y: &usize| matches!(desktop.pixel(640, *y), [240..=255, 190..=215, ..=110]);
    wait_until(|| (400..520).any(|y| is_amber(&y)));
    desktop.xdotool(&format!("mousemove 640 {} click 1", (400..520).rfind(is_amber).unwrap() - 12));
    assert_eq!(lines.recv_timeout(PATIENCE).unwrap(), "base");
    wait_until(|| !shell.read("data/settings.json").contains("bad"));

    // The watcher has followed the switch.
    shell.write("data/mods/base.lua", "print('edited')");
    assert_eq!(lines.recv_timeout(PATIENCE).unwrap(), "edited");
}

#[test]
fn the_cursor_goes_by_the_places_of_keys_and_not_by_shortcuts() {
    let cursor = "local Game = require 'main'
        local update = Game.update
        function Game:update(dt)
          update(self, dt)
          local play = self:currentPlay()
          if input.wasPressed('f2') then print('cursor ' .. play.boardHighlightX .. play.boardHighlightY) end
        end";
    for layout in ["fr", "us -variant dvorak"] {
        let desktop = Desktop::new();
        // The keyboard that xdotool types on exists only once it has typed.
        desktop.xdotool("key F2");
        let mut setxkbmap = Command::new("setxkbmap");
        finish(setxkbmap.env("DISPLAY", &desktop.display).args(layout.split(' '))).ok();
        desktop.shell.write("cursor.lua", cursor).run("export game").ok();
        let window = desktop.open("--mod cursor.lua --mode zen");
        let mut lines = std::iter::from_fn(|| window.lines.recv_timeout(PATIENCE).ok());
        // These codes are the places of W, A, S and D: 25, 38, 39 and 40. Ctrl waits for an answer,
        // since winit asks which keys are down only when it comes to the focus.
        for keys in ["key 40 40 40 39 39 39 38 25", "keydown ctrl key 39 keyup ctrl"] {
            desktop.xdotool(&format!("{keys} key F2"));
            let cursor = lines.find(|line| line.starts_with("cursor")).unwrap();
            assert_eq!(cursor, "cursor 22", "{layout}: {keys}");
        }
    }
}

#[test]
fn digits_come_from_the_keypad_and_from_the_top_row_of_any_layout() {
    let reporter = "local Game = require 'main'
        local update = Game.update
        function Game:update(dt)
          update(self, dt)
          local key = input.getPressed()
          if key then print('key ' .. key .. (input.wasPressed('-') and ' minus' or '') .. (input.isDown('7') and ' down' or '')) end
        end";
    for (layout, minus) in [("us", ""), ("fr", " minus"), ("cz", "")] {
        let desktop = Desktop::new();
        desktop.xdotool("key F2");
        finish(Command::new("setxkbmap").env("DISPLAY", &desktop.display).arg(layout)).ok();
        desktop.shell.write("keys.lua", reporter).run("export game").ok();
        let window = desktop.open("--mod keys.lua --mode zen");
        let mut lines = std::iter::from_fn(|| window.lines.recv_timeout(PATIENCE).ok());
        // These codes are the top row's 1, 2 and 6, NumLock (77), and the keypad's 1, 4, 7 and Enter.
        desktop.xdotool("key 10 11 15 87 77 87 83 keydown 79 key 77 keyup 79 key 83 104");
        let six = format!("6{minus}");
        for key in ["1", "2", &six, "end", "1", "4", "7 down", "left", "return"] {
            let line = lines.find(|line| line.starts_with("key")).unwrap();
            assert_eq!(line, format!("key {key}"), "{layout}");
        }
    }
}

#[test]
fn the_workbench_takes_real_keys_and_the_clipboard() {
    let desktop = Desktop::new();
    let shell = &desktop.shell;
    shell.write("m.lua", "require('rules').pointsPerTile = 7").run("export game").ok();
    let mut window = desktop.open("--mod m.lua --mode zen");
    window.await_report(|window| window.number(POINTS) == 7);
    desktop.xdotool("key F1");
    window.await_report(|window| window.number(WIDTH) < 700);
    for (keys, points) in [
        ("mousemove 1000 400 click 1 key Left Right 9", 79),
        ("key shift+Left ctrl+c End 1", 791),
        ("key ctrl+v", 7919),
    ] {
        desktop.xdotool(&format!("{keys} ctrl+s"));
        window.await_report(|window| window.number(POINTS) == points);
    }
    assert_eq!(shell.read("m.lua"), "require('rules').pointsPerTile = 7919");
    // The pointer's places are those of the game's part of the window.
    assert_eq!(window.play("mousemove {a} click 1 mousemove {b} click 1") % 7919, 0);
}

#[test]
fn colours_blend_in_srgb() {
    let desktop = Desktop::new();
    let half = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0,0H9V9H0Z" opacity=".5"/></svg>"#;
    let code = "require('main').draw = function()
          graphics.clear(0.25, 0.25, 0.25)
          graphics.setDimensions(window.getSize())
          graphics.rectangle('fill', 0, 0, 300, 100)
          graphics.draw(graphics.newImage('half.svg'), 0, 0, 0, 10)
          graphics.setColor(0, 0, 0, 0.5)
          graphics.rectangle('fill', 100, 0, 100, 100)
          graphics.setFont(graphics.newFont(1000, 'bold'))
          graphics.setScissor(200, 0, 100, 100)
          graphics.printf('I', -250, -700, 1000, 'center')
          graphics.setScissor()
          graphics.setBlendMode('add')
          graphics.setColor(0.5, 0.5, 0.5, 0.5)
          graphics.rectangle('fill', 300, 0, 100, 100)
        end";
    let shell = desktop.shell.write("m/half.svg", half).write("m/mod.lua", code);
    let _game = spawn(shell.command(&["--mod", "m"]).env("DISPLAY", &desktop.display));
    let id = desktop.xdotool("search --sync --onlyvisible --name ^Moonmatch$");
    desktop.xdotool(&format!("windowmove --sync {} 0 0", id.trim()));
    wait_until(|| desktop.pixel(95, 95) == [255; 3] && desktop.pixel(450, 50) == [64; 3]);
    // An image, a shape and a letter in half black on white, and a quarter added to a quarter.
    for x in [50, 150, 250, 350] {
        wait_until(|| desktop.pixel(x, 50) != [255; 3]);
        let pixel = desktop.pixel(x, 50);
        assert!(pixel.iter().all(|part| matches!(part, 127 | 128)), "{pixel:?} at {x}");
    }
}

#[test]
fn a_replay_opens_by_its_path() {
    let desktop = Desktop::new();
    let shell = &desktop.shell;
    shell.run("export game").ok();
    shell.run("sim --mode zen --moves 2 --games 1 --keep .").ok();
    let replay: serde_json::Value =
        serde_json::from_str(&shell.read("zen-1-greedy.replay")).unwrap();
    let mut window = desktop.open("zen-1-greedy.replay");
    window.await_report(|window| window.number(WIDTH) < 700);
    desktop.xdotool("key space");
    window.await_report(|window| window.number(SCORE) as f64 == replay["end"]["score"]);
    assert!(!is_saved(shell, "score"));
}
