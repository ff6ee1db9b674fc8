//! A player's own copy of the game, used only through what it draws and what they click.

use std::rc::Rc;
use std::sync::Arc;

use moonmatch::api::input::{Button, Event};
use moonmatch::api::{Devices, StartOptions};
use moonmatch::media::Primitive;
use moonmatch::mods::Desk;
use moonmatch::session::{Session, identified, owner_of};
use moonmatch::sources::Roots;
use moonmatch::storage::Storage;

use crate::rig::tap;
use crate::shell::{Shell, assert_has};
use crate::workbench::bench::Bench;

pub struct Home {
    pub session: Session,
    /// The name and the cause of each remembered mod that the launch left out.
    pub left_out: Vec<(String, String)>,
    pub shell: Shell,
}

fn launch(shell: &Shell) -> (Session, Vec<(String, String)>) {
    let desk = Desk { data: Some(shell.path("data")), ..Desk::default() };
    let game = Roots::find(None, &[], None).unwrap().read(None).unwrap();
    let (sources, left_out) = desk.with_remembered(&game).unwrap();
    let sources = identified(&desk, Arc::new(sources));
    let storage = Storage::open(&shell.path("data"), &owner_of(&desk, &sources)).into();
    let devices = Rc::new(Devices { storage, mods: desk.into(), ..Devices::default() });
    let options = StartOptions { seed: Some(1), ..StartOptions::default() };
    (Session::start(sources, devices, options), left_out)
}

impl Home {
    /// `files` are under the data folder.
    pub fn with(files: &[(&str, &str)]) -> Self {
        let shell = Shell::new();
        for (name, text) in files {
            shell.write(&format!("data/{name}"), text);
        }
        let (session, left_out) = launch(&shell);
        Self { session, left_out, shell }
    }

    pub fn relaunch(&mut self) {
        self.session.close();
        (self.session, self.left_out) = launch(&self.shell);
    }

    /// A second window.
    pub fn twin(&self) -> Session {
        launch(&self.shell).0
    }

    /// Saves a file under the data folder, and reloads.
    pub fn edit(&mut self, name: &str, text: &str) {
        self.shell.write(&format!("data/{name}"), text);
        let reading = self.session.on_disk.read_again().map(Arc::new);
        self.session.reload(reading);
    }

    /// The names of the mods that run, in order.
    pub fn running(&self) -> Vec<String> {
        self.session.sources.mods().iter().filter_map(|layer| layer.mod_name.clone()).collect()
    }

    /// Each line of text and where it starts, once any fade is over.
    fn lines(&mut self) -> Vec<(String, [f32; 2])> {
        (0..3).for_each(|_| drop(self.session.frame(0.25)));
        let line = |command: moonmatch::media::Command| match command.primitive {
            Primitive::Text { text, .. } => {
                Some((text, (command.transform.translation + 8.0).into()))
            }
            _ => None,
        };
        self.session.frame(0.0).commands.into_iter().filter_map(line).collect()
    }

    /// All the text, the host's included.
    pub fn screen(&mut self) -> String {
        let mut lines: Vec<_> = self.lines().into_iter().map(|(text, _)| text).collect();
        lines.extend(Bench::default().lines(&mut self.session));
        lines.join(" ")
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        assert_has(&self.screen(), words);
        self
    }

    fn tap(&mut self, button: Button) -> &mut Self {
        tap(button, &mut self.session, &mut Default::default());
        self
    }

    pub fn press(&mut self, key: &str) -> &mut Self {
        self.lines();
        self.tap(Button::Key(key.to_owned()))
    }

    /// Points at the last line that says just this.
    #[track_caller]
    pub fn point_at(&mut self, words: &str) -> &mut Self {
        let lines = self.lines();
        let found = lines.iter().rfind(|(text, _)| text == words);
        let (_, at) = found.unwrap_or_else(|| panic!("there is no '{words}' in {lines:?}"));
        self.session.input(Event::Move((*at).into()));
        self
    }

    #[track_caller]
    pub fn click(&mut self, words: &str) -> &mut Self {
        self.point_at(words).tap(Button::Mouse(1))
    }

    pub fn make_move(&mut self) -> &mut Self {
        self.lines();
        self.session.game.as_ref().unwrap().hook::<()>("makeAnyMove", ()).unwrap();
        (0..100).for_each(|_| drop(self.session.frame(0.25)));
        self
    }

    /// From the board to the title screen.
    pub fn leave(&mut self) -> &mut Self {
        self.click("Pause").press("up").press("return")
    }

    /// Quits, and gives the data of the plain save.
    pub fn saved(&mut self) -> serde_json::Value {
        self.relaunch();
        let file = self.shell.read("data/saves/default.json");
        serde_json::from_str::<serde_json::Value>(&file).unwrap()["data"].take()
    }

    pub fn drop_file(&mut self, name: &str) -> &mut Self {
        self.session.drop_file(&self.shell.path(name));
        self
    }
}
