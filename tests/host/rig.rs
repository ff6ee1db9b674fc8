//! A running game on real files and the real watcher, with no window.

use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use moonmatch::api::console::Entry;
use moonmatch::api::input::{Button, Event};
use moonmatch::api::{Devices, StartOptions};
use moonmatch::media::DrawList;
use moonmatch::mods::Desk;
use moonmatch::runtime::Fault;
use moonmatch::session::{Session, identified, owner_of};
use moonmatch::sources::{BuiltIn, Roots, Sources, Watcher};
use moonmatch::storage::Storage;
use moonmatch::workbench::Workbench;
use tempfile::TempDir;

use crate::workbench::bench::Bench;

pub const MOD: &str = "my mod/mod.lua";
pub const RULES: &str = "scripts/rules.lua";
pub const FRAME: f64 = 1.0 / 30.0;

/// Starts each mod, on one line so that line numbers are easy to count.
const MOD_HEADER: &str = "local Board, PlayState, Tile, events, registry, rules = require 'board', require 'playstate', require 'tile', require 'events', require 'registry', require 'rules'\n";

const PROBE: &str = "return { eval = function(game, code)
  local chunk = assert(load('local game, play = ... ' .. code))
  return tostring((chunk(game, game:currentPlay())))
end }";

pub struct Rig {
    pub session: Session,
    pub bench: Bench,
    roots: Roots,
    watcher: Watcher,
    woken: Receiver<()>,
    taken: Arc<Sources>,
    folder: TempDir,
}

fn launch(roots: &Roots, folder: &Path, mode: Option<&str>) -> Session {
    let data = folder.join("data");
    let desk = Desk { data: Some(data.clone()), named: roots.mods.clone(), ..Desk::default() };
    let sources = identified(&desk, Arc::new(roots.read(None).unwrap()));
    let storage = Storage::open(&data, &owner_of(&desk, &sources)).into();
    let devices = Rc::new(Devices { storage, mods: desk.into(), ..Devices::default() });
    let options =
        StartOptions { mode: mode.map(str::to_owned), seed: Some(7), ..Default::default() };
    let mut session = Session::start(sources, devices, options);
    session.frame(FRAME);
    session
}

/// Presses and releases, and runs a frame in which no time passes.
pub fn tap(button: Button, session: &mut Session, workbench: &mut Workbench) {
    workbench.route(Event::Press(button.clone()), session);
    workbench.route(Event::Release(button), session);
    session.frame(0.0);
}

impl Rig {
    pub fn zen() -> Self {
        Self::start(Some("zen"), "")
    }

    pub fn with_mod(code: &str) -> Self {
        Self::start(Some("zen"), code)
    }

    pub fn start(mode: Option<&str>, code: &str) -> Self {
        Self::of_files(BuiltIn::files().collect(), mode, code)
    }

    pub fn of_files(game: Vec<(String, Vec<u8>)>, mode: Option<&str>, code: &str) -> Self {
        let folder = tempfile::Builder::new().prefix("mön ☾ ").tempdir().unwrap();
        let own = [(MOD, format!("{MOD_HEADER}{code}")), ("scripts/probe.lua", PROBE.to_owned())];
        for (name, bytes) in
            game.into_iter().chain(own.map(|(name, text)| (name.into(), text.into())))
        {
            crate::shell::write(&folder.path().join(name), bytes);
        }
        let roots =
            Roots::find(Some(folder.path()), &[folder.path().join("my mod")], None).unwrap();
        let session = launch(&roots, folder.path(), mode);
        let (taken, (wake, woken)) = (session.sources.clone(), mpsc::channel());
        let watcher = Watcher::start(taken.clone(), move || wake.send(()).unwrap_or(()));
        Self { session, bench: Bench::default(), roots, watcher, woken, taken, folder }
    }

    /// A second process on the same files and saves.
    pub fn twin(&self, mode: Option<&str>) -> Session {
        launch(&self.roots, self.folder.path(), mode)
    }

    /// Ends the process with no word to the scripts, once all that they wrote is on disk.
    pub fn kill(&mut self) {
        self.session.devices.storage.borrow_mut().close();
    }

    /// Starts again on the title screen, with the files as they are.
    pub fn relaunch(&mut self) {
        (self.session, self.bench) = (self.twin(None), Bench::default());
        self.taken = self.session.sources.clone();
    }

    pub fn kill_and_continue(&mut self) {
        self.kill();
        self.relaunch();
        self.press("return");
    }

    pub fn quit_and_continue(&mut self) {
        self.session.close();
        self.kill_and_continue();
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Writes without waiting for the watcher.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        crate::shell::write(&self.path(name), content);
    }

    /// Waits until the watcher has delivered the files as they now are, and reloads once.
    pub fn catch_up(&mut self) {
        let on_disk = self.roots.read(None).unwrap();
        assert!(*self.taken != on_disk, "nothing has changed on disk");
        while *self.taken != on_disk {
            self.woken.recv_timeout(Duration::from_secs(20)).expect("the watcher saw nothing");
            if let Some(reading) = self.watcher.newest() {
                self.taken = reading.unwrap();
            }
        }
        self.session.reload(Ok(self.taken.clone()));
    }

    /// The same without the watcher.
    pub fn reload(&mut self) {
        self.taken = Arc::new(self.taken.read_again().unwrap());
        self.session.reload(Ok(self.taken.clone()));
    }

    pub fn save(&mut self, name: &str, content: impl AsRef<[u8]>) {
        self.write(name, content);
        self.catch_up();
    }

    pub fn save_mod(&mut self, code: &str) {
        self.save(MOD, format!("{MOD_HEADER}{code}"));
    }

    pub fn edit(&mut self, name: &str, from: &str, to: &str) {
        let text = self.read(name);
        assert!(text.contains(from), "{name} has no '{from}'");
        self.save(name, text.replacen(from, to, 1));
    }

    /// Runs Lua with `game` and `play` in scope.
    pub fn run(&self, code: &str) -> String {
        self.try_to_run(code).unwrap()
    }

    pub fn try_to_run(&self, code: &str) -> Result<String, Fault> {
        self.session.game.as_ref().ok_or(Fault::plain("no game"))?.ask("probe", "eval", code)
    }

    /// The text that the game draws, once any fade is over.
    pub fn screen(&mut self) -> String {
        self.wait(0.2);
        self.frame().texts().collect::<Vec<_>>().join("\n")
    }

    pub fn get(&self, expression: &str) -> String {
        self.run(&format!("return {expression}"))
    }

    pub fn score(&self) -> u32 {
        self.get("play.score").parse().unwrap()
    }

    pub fn board(&self) -> String {
        self.get("table.concat(play.board:toRows(), '/')")
    }

    /// All that a reload must keep.
    pub fn state(&self) -> String {
        let rest = "play.score, play.timer or '', play.boardHighlightX, play.boardHighlightY, play.highlightedTile and play.highlightedTile.gridX or '', math.getRandomState()";
        format!("{} {}", self.board(), self.get(&format!("table.concat({{ {rest} }}, ' ')")))
    }

    pub fn frame(&mut self) -> DrawList {
        if !self.bench.workbench.is_open() {
            return self.session.frame(FRAME);
        }
        self.bench.send(&mut self.session, Vec::new());
        self.bench.workbench.run_game(&mut self.session, [2560.0, 1440.0].into(), true, FRAME).0
    }

    pub fn wait(&mut self, seconds: f64) {
        (0..(seconds / FRAME).round() as u32).for_each(|_| drop(self.frame()));
    }

    pub fn press(&mut self, key: &str) {
        tap(Button::Key(key.to_owned()), &mut self.session, &mut self.bench.workbench);
    }

    /// Starts the first legal move with the keyboard.
    pub fn begin_move(&mut self) {
        let direction = self.run(
            "local a, b = unpack(play.board:findMoves(1)[1])
            play:moveCursorTo(a.gridX - 1, a.gridY - 1)
            return b.gridX > a.gridX and 'right' or 'down'",
        );
        for key in ["return", &direction, "return"] {
            self.press(key);
        }
    }

    /// Runs frames until the game is at rest or halted.
    pub fn finish_move(&mut self) {
        for _ in 0..2000 {
            self.session.frame(0.1);
            if self.session.messages.halt.is_some()
                || self.get("play.canInput or play.result ~= nil") == "true"
            {
                return;
            }
        }
        panic!("the move never ended");
    }

    /// Makes a move, and returns the points that it gave.
    pub fn play_move(&mut self) -> u32 {
        let before = self.score();
        self.begin_move();
        self.finish_move();
        self.score() - before
    }

    /// What scripts have printed, but for what is folded away.
    pub fn printed(&self) -> Vec<String> {
        let entries = self.session.devices.console.borrow().entries.clone();
        let printed = |entry| if let Entry::Printed(line) = entry { Some(line) } else { None };
        entries.into_iter().filter_map(printed).collect()
    }

    pub fn banner(&self) -> &Fault {
        &self.session.messages.banner.as_ref().expect("there is no banner").0
    }

    pub fn halt(&self) -> &Fault {
        self.session.messages.halt.as_ref().expect("the game has not halted")
    }

    #[track_caller]
    pub fn assert_quiet(&self) {
        let messages = &self.session.messages;
        assert_eq!((&messages.banner, &messages.halt), (&None, &None));
        let warnings: Vec<_> = messages
            .notices
            .iter()
            .filter(|notice| notice.is_warning)
            .map(|notice| &notice.text)
            .collect();
        assert!(warnings.is_empty(), "{warnings:?}");
    }

    /// The text that the host draws over the game.
    pub fn overlay_lines(&mut self) -> Vec<String> {
        self.bench.lines(&mut self.session)
    }

    pub fn overlay(&mut self) -> String {
        self.overlay_lines().join(" ")
    }
}
