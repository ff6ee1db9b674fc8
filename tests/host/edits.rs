//! The rule itself, on seeded random edits: what a player has earned goes only if they chose so.
//! docs/saves.md says how to run more of them.

mod mods;

use std::collections::BTreeMap;
use std::env;

use moonmatch::api::WindowState;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::rig::Rig;

/// Half of the edits go to the scripts that decide what is saved.
const DELICATE: [&str; 9] = [
    "scripts/saves/",
    "scripts/main.lua",
    "scripts/hooks.lua",
    "scripts/playstate.lua",
    "scripts/rules.lua",
    "scripts/screens/play/init.lua",
    "scripts/screens/title.lua",
    "scripts/content/modes/",
    "my mod/",
];

const MOD: &str = "local init = PlayState.init
function PlayState:init(options)
  init(self, options)
  self.purse = { coins = 0 }
end
events.on('wave', function(play, clearing)
  play.purse.coins = play.purse.coins + 1
  storage.set('bank', (storage.get('bank') or 0) + 1)
  play.purse.lastGem = clearing.removed[1]
end)";

/// Each starts from the title screen.
const SCREENS: [(&str, &str); 12] = [
    ("title", ""),
    ("title", ""),
    ("map", "game:showMap('levels')"),
    ("settings", "game:openDialog(require('screens.settings')())"),
    ("help", "game:openDialog(require('screens.help')())"),
    ("saved game", "game:offer('zen')"),
    ("level", "game:continue('levels')"),
    ("zen", "game:continue('zen')"),
    ("timed", "game:continue('timed')"),
    ("pause", "game:continue('levels') game.screen:pause(game)"),
    ("new game", "game:begin('zen')"),
    ("result", "game:begin('timed') game:currentPlay():finish('lost')"),
];

const DESCRIBE: &str = "local function describe(play)
      if not play then return 'no game' end
      local facts = { play.mode.name, play.level, play.score, play.movesMade, play.timer, play.collected,
        play.result, play.rewound, play.purse.coins, math.getRandomState() }
      for _, tile in ipairs(play.board:tilesIn()) do
        local cell = play.board.cells[tile.gridY][tile.gridX]
        facts['at ' .. tile.gridX .. tile.gridY] = { tile.color, tile.variety, tile.layers, tile.cover, cell }
      end
      return live.__show(facts)
    end ";

/// All that a new process finds in the save, as lines of `name: value`.
const EARNED: &str = "local games, lines = require 'saves.game', {}
    local function add(name, value) lines[#lines + 1] = name .. ': ' .. tostring(value) end
    for name, record in pairs(require('saves.progress').levelRecords()) do
      add('record of stars on ' .. name, record.stars)
      add('record on ' .. name, record.score)
    end
    for name, score in pairs(storage.get('highScores')) do add('record in ' .. name, score) end
    for _, name in ipairs { 'volume', 'hints', 'reducedMotion', 'fullscreen' } do add(name, storage.getShared(name)) end
    add('bank', storage.get('__mod:my mod:bank'))
    add('latest', games.summary().mode)
    for _, mode in ipairs { 'levels', 'timed', 'zen' } do add(mode, describe(games.read(mode))) end
    return table.concat(lines, '\\n')";

type Earned = BTreeMap<String, String>;

struct Trial {
    rig: Rig,
    dice: Pcg64Mcg,
    scripts: Vec<String>,
    counts: BTreeMap<String, u32>,
    /// What was done in this round.
    story: Vec<String>,
    /// The mode in which a move was made under the edit.
    moved_in: Option<String>,
}

fn spans(line: &str, is_part: fn(char) -> bool) -> Vec<(usize, &str)> {
    let parts = line.split(|letter| !is_part(letter)).filter(|part| !part.is_empty());
    parts.map(|part| (part.as_ptr().addr() - line.as_ptr().addr(), part)).collect()
}

impl Trial {
    fn new(seed: u64) -> Self {
        let rig = Rig::start(None, MOD);
        let root = rig.path("").display().to_string();
        let loaded = rig.session.game.as_ref().unwrap().vm.host.loaded.borrow().clone();
        let paths = loaded.into_keys().filter(|path| path.ends_with(".lua"));
        let scripts = paths.map(|path| path[root.len()..].to_owned()).collect();
        rig.run(
            "storage.set('levels', { ['first-light'] = { stars = 3, score = 9000 }, fireflies = { stars = 1, score = 700 } })
            for name, value in pairs { volume = 0.3, hints = false, reducedMotion = true } do storage.setShared(name, value) end",
        );
        let dice = Pcg64Mcg::seed_from_u64(seed);
        Self { rig, dice, scripts, counts: BTreeMap::new(), story: Vec::new(), moved_in: None }
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.dice.random_range(0..choices.len())].clone()
    }

    fn note(&mut self, what: &str) {
        *self.counts.entry(what.to_owned()).or_default() += 1;
        self.story.push(what.to_owned());
    }

    /// As while someone edits, so that no clock runs.
    fn unfocus(&self) {
        self.rig.session.devices.window.update(|window| WindowState { focused: false, ..window });
    }

    fn relaunch(&mut self) {
        self.rig.kill();
        self.rig.relaunch();
        self.unfocus();
    }

    fn wait(&mut self) {
        (0..6).for_each(|_| drop(self.rig.session.frame(0.25)));
    }

    /// A new game in each mode, with a few moves made.
    fn play_new_games(&mut self) {
        self.unfocus();
        let level = self.dice.random_range(11..=30);
        for start in [&format!("'levels', {level}"), "'timed'", "'zen'"] {
            self.rig.run(&format!("game:begin({start})"));
            self.rig.frame();
            self.rig.play_move();
            self.rig.play_move();
        }
        self.relaunch();
    }

    /// None if the line that was picked has nothing to change in that way.
    fn mangle(&mut self, text: &str) -> Option<(&'static str, String, String)> {
        let lines = spans(text, |letter| letter != '\n');
        let (start, line) = self.pick(&lines);
        let (kind, (offset, old), new) = match self.dice.random_range(0..10) {
            _ if line.trim_start().starts_with("--") => return None,
            0..2 => ("edit: drop a line", (0, line), String::new()),
            2 => ("edit: cut the file short", (0, &text[start..]), String::new()),
            3..5 => {
                let names = spans(line, |letter| letter.is_ascii_alphabetic());
                let name = (!names.is_empty()).then(|| self.pick(&names))?;
                ("edit: misspell a name", name, format!("{}x", name.1))
            }
            _ => {
                let numbers = spans(line, |letter| letter.is_ascii_digit());
                let number = (!numbers.is_empty()).then(|| self.pick(&numbers))?;
                let new = self.pick(&["0", "1", "2", "4", "9", "30", "1000"]);
                ("edit: change a number", number, new.to_owned())
            }
        };
        let at = start + offset;
        let edited = [&text[..at], &new, &text[at + old.len()..]].concat();
        (edited != text).then(|| (kind, edited, format!("'{old:.40}' to '{new}' in: {line}")))
    }

    /// Returns the script's name and its text before the edit.
    fn edit(&mut self) -> (String, String) {
        let is_delicate = self.dice.random_bool(0.5);
        let mut scripts = self.scripts.clone();
        scripts.retain(|name| !is_delicate || DELICATE.iter().any(|start| name.starts_with(start)));
        let name = self.pick(&scripts);
        let text = self.rig.read(&name);
        let (kind, edited, detail) =
            std::iter::repeat_with(|| self.mangle(&text)).flatten().next().unwrap();
        self.note(kind);
        self.story.push(format!("{name}: {detail}"));
        self.rig.write(&name, edited);
        self.rig.reload();
        self.note(if self.rig.session.messages.banner.is_some() { "refused" } else { "adopted" });
        (name, text)
    }

    /// Returns whether the same game stayed on screen.
    fn carry_on_under_the_edit(&mut self) -> bool {
        let step = self.pick(&["wait", "F5", "F5, F7", "Continue", "leave", "kill", "quit"]);
        self.note(&format!("then: {step}"));
        match step {
            "F5" => self.rig.press("f5"),
            "F5, F7" => {
                self.rig.press("f5");
                if self.rig.overlay().contains("F7 undoes") {
                    self.rig.press("f7");
                }
            }
            "Continue" | "leave" => {
                // Broken scripts may fail at this, and then the player is left where they were.
                let has_left = self.rig.try_to_run("game:showTitle()").is_ok();
                if has_left && step == "Continue" {
                    self.rig.frame();
                    self.rig.press("return");
                }
            }
            "kill" | "quit" => {
                if step == "quit" {
                    self.rig.session.close();
                }
                self.relaunch();
                self.rig.press("return");
            }
            _ => {}
        }
        self.wait();
        matches!(step, "wait" | "F5" | "F5, F7")
    }

    fn on_screen(&self) -> String {
        self.rig.run(&format!("{DESCRIBE} return describe(play)"))
    }

    fn earned(&mut self) -> Earned {
        self.relaunch();
        let lines = self.rig.run(&format!("{DESCRIBE} {EARNED}"));
        let facts = lines.lines().map(|line| line.split_once(": ").unwrap());
        facts.map(|(name, value)| (name.to_owned(), value.to_owned())).collect()
    }

    /// Plays on under the edit, which may change that mode's game and raise records, but no more.
    fn move_under_the_edit(&mut self) {
        let mode = self.pick(&["levels", "timed", "zen"]);
        self.note("then: a move, and in a level a win");
        self.moved_in = Some(mode.to_owned());
        for code in [
            &format!("game:continue('{mode}')"),
            "require('hooks').makeAnyMove(game)",
            "if play.stage then play:finish('won') end",
        ] {
            if self.rig.try_to_run(code).is_err() {
                return;
            }
            self.wait();
        }
    }

    fn loss_between(&self, before: &Earned, after: &Earned) -> Option<String> {
        let Some(mode) = &self.moved_in else {
            return (before != after).then(|| format!("{before:#?}\nbecame\n{after:#?}"));
        };
        let number = |text: &String| text.parse::<f64>().unwrap();
        let is_kept = |(name, old): &(&String, &String)| match after.get(*name) {
            Some(new) if name.starts_with("record") => number(new) >= number(old),
            new => new == Some(old) || *name == mode || ["latest", "bank"].contains(&name.as_str()),
        };
        let (name, old) = before.iter().find(|fact| !is_kept(fact))?;
        Some(format!("{name}: {old}\nbecame\n{:?}", after.get(name)))
    }

    /// Returns what was lost, if anything was.
    fn round(&mut self) -> Option<String> {
        (self.story, self.moved_in) = (Vec::new(), None);
        let (screen, open) = self.pick(&SCREENS);
        self.note(&format!("on: {screen}"));
        self.rig.run(open);
        self.wait();
        // Opening a game makes it the latest, so the save is read after that.
        let earned = self.earned();
        self.rig.run(open);
        self.wait();
        let before = self.on_screen();

        let (name, text) = self.edit();
        let steps = self.dice.random_range(0..3);
        let stayed = (0..steps).fold(true, |stayed, _| self.carry_on_under_the_edit() && stayed);
        if self.dice.random_bool(0.15) {
            self.move_under_the_edit();
        }
        self.rig.write(&name, text);
        if self.moved_in.is_none() && self.dice.random_bool(0.8) {
            self.rig.reload();
            self.wait();
            // Broken scripts may have dealt a new game that sound ones can't take over.
            let is_new = !stayed && self.story.iter().any(|step| step.starts_with("then: F5"));
            if is_new && self.rig.overlay().contains("F5 restarts the level with them") {
                self.note("undone with F5");
                self.rig.press("f5");
            }
            let messages = &self.rig.session.messages;
            if let Some(fault) =
                messages.halt.as_ref().or(messages.banner.as_ref().map(|banner| &banner.0))
            {
                return Some(format!("the undo was not taken: {fault}"));
            }
            if stayed && self.on_screen() != before {
                return Some(format!("on screen:\n{before}\nbecame\n{}", self.on_screen()));
            } else if !stayed
                && self.rig.get("play and play.movesMade > 0") == "true"
                && !earned.values().any(|game| *game == self.on_screen())
            {
                return Some(format!("the game on screen is no saved one:\n{}", self.on_screen()));
            }
            if self.dice.random_bool(0.5) {
                self.rig.session.close();
            }
        }
        let after = self.earned();
        self.loss_between(&earned, &after)
    }
}

/// Plays so many rounds, or as many as the variable says, and returns how often each thing was done.
fn try_rounds(
    variable: &str,
    usual: u64,
    round_of: fn(&mut Trial) -> Option<String>,
) -> BTreeMap<String, u32> {
    let setting = |name, default| env::var(name).map_or(default, |text| text.parse().unwrap());
    let (rounds, seed) = (setting(variable, usual), setting("SEED", 1));
    let (mut trial, mut losses) = (Trial::new(seed), 0);
    for round in 0..rounds {
        if round % 20 == 0 || trial.moved_in.is_some() {
            trial.play_new_games();
        }
        if let Some(loss) = round_of(&mut trial) {
            println!("\nround {round} of seed {seed}: {:#?}\n{loss}", trial.story);
            losses += 1;
            trial.relaunch();
        }
    }
    println!("{losses} losses in {rounds} rounds: {:#?}", trial.counts);
    assert_eq!(losses, 0);
    trial.counts
}

#[test]
fn no_edit_costs_the_game_the_stars_the_scores_or_the_settings() {
    let counts = try_rounds("EDITS", 60, Trial::round);
    assert!(counts["adopted"] > 0 && counts["refused"] > 0);
}

#[test]
fn no_mod_costs_them_either() {
    let counts = try_rounds("MODS", 15, Trial::round_of_mods);
    assert!(counts["with a careless mod on"] > 0);
}
