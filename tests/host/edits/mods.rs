//! The same rule under seeded random installs, updates, switches and careless mods.

use rand::RngExt;

use super::Trial;

/// What each says that it changes, and its script. The points that a liar gives are easy to spot.
const CARELESS: [(&str, &str); 11] = [
    ("looks", "-- harmless"),
    ("looks", "error('broken')"),
    ("looks", "require('events').on('wave', function() error('broken later') end)"),
    ("looks", "require('rules').pointsPerTile = 1e7"),
    ("games", "require('events').on('moved', function(play) play.score = play.score + 1e7 end)"),
    ("rules", "require('rules').pointsPerTile = 1e7"),
    ("levels", "require('registry').levels:remove('first-light')"),
    ("levels", "for _, key in ipairs { 'levels', 'highScores', 'game', '__game:zen', '__recent', 'bank', 'volume', 'hints' } do
        storage.set(key, 1) storage.setShared(key, 1) require('events').on('moved', function() storage.set(key, nil) end)
      end"),
    ("looks", "local Spark, Play = Class {}, require 'playstate' local init = Play.init
      function Play:init(...) init(self, ...) self.spark = Spark() end"),
    ("games", "require('registry').modes:register('puzzle', { title = 'Puzzle' })"),
    ("looks\nno toml", ""),
];

const SHIPPED: [&str; 4] = ["duel", "twist", "pixel", "diagonal"];
const OWN: [&str; 3] = ["a", "b", "c"];

impl Trial {
    /// As a screen does, in a frame with a key in it.
    fn ask(&mut self, request: &str) {
        if self.rig.session.messages.halt.is_some() {
            self.rig.press("f8");
        }
        if self.rig.try_to_run(&format!("__mods.{request}")).is_ok() {
            self.rig.press("x");
        }
    }

    fn drop_a_mod(&mut self) {
        let (name, (changes, code)) = (self.pick(&OWN), self.pick(&CARELESS));
        let folder = format!("downloads/{name}-{}", self.dice.random::<u32>());
        self.story.push(format!("{name}, {changes}: {code}"));
        self.rig.write(&format!("{folder}/mod.lua"), code);
        self.rig.write(
            &format!("{folder}/mod.toml"),
            format!("name = '{name}'\nchanges = '{changes}'"),
        );
        self.rig.session.drop_file(&self.rig.path(&folder));
        self.ask("answer('replace')");
    }

    fn meddle(&mut self) {
        let (own, any) = (self.pick(&OWN), self.pick(&[&OWN[..], &SHIPPED].concat()));
        let steps = [
            "drop",
            "drop",
            "drop",
            "on",
            "off",
            "remove",
            "bring back",
            "all off",
            "shelf",
            "play",
            "play",
        ];
        let step = self.pick(&steps);
        self.note(&format!("mods: {step}"));
        match step {
            "drop" => self.drop_a_mod(),
            "on" | "off" => self.ask(&format!("switch('{any}', {})", step == "on")),
            "remove" => {
                self.ask(&format!("remove([[{}]])", self.rig.path("data/mods").join(own).display()))
            }
            "bring back" => {
                self.ask("bringBack((__mods.removed()[1] or __mods.list()[17].earlier).path)")
            }
            "all off" => self.ask("switchAllOff()"),
            "shelf" => {
                self.ask(&format!("play('{any}')"));
                let own_move = "if play and require('engine.catalog').modOf(play.mode) then require('hooks').makeAnyMove(game) end";
                drop(self.rig.try_to_run(own_move));
            }
            _ => {
                self.moved_in = Some("zen".to_owned());
                drop(
                    self.rig.try_to_run("game:continue('zen') require('hooks').makeAnyMove(game)"),
                );
            }
        }
        self.wait();
        if self.rig.session.sources.mods().iter().any(|layer| OWN.iter().any(|name| layer.is(name)))
        {
            self.note("with a careless mod on");
        }
    }

    /// Returns what was lost or falsified, if anything was.
    pub(super) fn round_of_mods(&mut self) -> Option<String> {
        (self.story, self.moved_in) = (Vec::new(), None);
        let mut before = self.earned();
        (0..self.dice.random_range(2..8)).for_each(|_| self.meddle());
        if self.dice.random_bool(0.5) {
            self.rig.session.close();
        }
        let mut after = self.earned();
        let is_false = |(name, score): &(&String, &String)| {
            name.starts_with("record") && score.parse::<f64>().unwrap() >= 1e7
        };
        if let Some((name, score)) = after.iter().find(is_false) {
            return Some(format!("{name} is false: {score}"));
        }
        // A game from the shelf adds records of its own, and the mod that is always on counts its waves.
        after.retain(|name, _| before.contains_key(name));
        for earned in [&mut before, &mut after] {
            earned.retain(|name, _| name != "latest" && !name.contains(':'));
        }
        let bank = |earned: &mut super::Earned| {
            earned.remove("bank").and_then(|it| it.parse::<u32>().ok())
        };
        if bank(&mut after) < bank(&mut before) {
            return Some("the bank of a stranger has shrunk".to_owned());
        }
        self.loss_between(&before, &after)
    }
}
