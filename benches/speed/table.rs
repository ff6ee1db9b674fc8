//! A game with no window, on a copy of the files, with someone who never stops moving.

use std::fs;
use std::rc::Rc;
use std::sync::Arc;

use moonmatch::api::StartOptions;
use moonmatch::session::Session;
use moonmatch::sources::{BuiltIn, Roots};
use tempfile::TempDir;

pub const FRAME: f64 = 1.0 / 60.0;

pub struct Table {
    pub session: Session,
    pub roots: Roots,
    folder: TempDir,
}

impl Table {
    /// `settings` is Lua that runs before benches/speed/autoplay.lua, in the same mod.
    pub fn new(settings: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let autoplay = format!("{settings}\n{}", include_str!("autoplay.lua"));
        for (name, bytes) in BuiltIn::files().chain([("autoplay.lua".to_owned(), autoplay.into())])
        {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
        let mods = [folder.path().join("autoplay.lua")];
        let roots = Roots::find(Some(folder.path()), &mods, None).unwrap();
        let sources = Arc::new(roots.read(None).unwrap());
        let options =
            StartOptions { mode: Some("zen".to_owned()), seed: Some(1), ..Default::default() };
        let session = Session::start(sources, Rc::default(), options);
        Self { session, roots, folder }
    }

    pub fn frame(&mut self) {
        self.session.frame(FRAME);
        assert_eq!((&self.session.messages.halt, &self.session.messages.banner), (&None, &None));
    }

    /// Saves rules.lua with a new number in it.
    pub fn edit(&self, round: usize) {
        let (_, rules) = BuiltIn::files().find(|(name, _)| name == "scripts/rules.lua").unwrap();
        let edited = String::from_utf8(rules)
            .unwrap()
            .replace("pointsPerTile = 50", &format!("pointsPerTile = {}", 51 + round));
        fs::write(self.folder.path().join("scripts/rules.lua"), edited).unwrap();
    }
}
