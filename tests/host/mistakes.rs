//! A mod's mistake is laid at its own line, and a near miss gets the right spelling.

use crate::rig::Rig;
use crate::shell::{Shell, assert_has};

const HEADER: &str = "local Board, PlayState, Tile, events, registry, rules = require 'board', require 'playstate', require 'tile', require 'events', require 'registry', require 'rules'
local zen, swap = registry.modes:get('zen'), registry.actions:get('swap')\n";

fn check(code: &str) -> crate::shell::Ran {
    let line = "check --mod m.lua --mode zen --moves 8";
    Shell::new().write("m.lua", format!("{HEADER}{code}")).run(line)
}

#[test]
fn a_wrong_value_is_blamed_on_the_function_that_gave_it() {
    for (code, cause) in [
        ("function Board:calculateMatches() return 3 end", "but gave 3"),
        ("function Board:calculateMatches() return { self.tiles[1][1] } end", "but gave a tile"),
        ("function Board:makeTile() end", "must return a tile, but gave nil"),
        ("function Board:makeTile(x, y) return Tile(x, y, 1, 'bom') end", "'bom'"),
        ("function Board:makeTile(x, y) return Tile(x, y, 'red') end", "the text 'red'"),
        ("function Board:getFallingTiles() end", "targets for Timer.tween"),
        ("function PlayState:pointsFor() end", "must return a number, but gave nil"),
        ("function zen.deal() return {} end", "must return a"),
        ("function zen.gauges() return { label = 'Lives', value = 3 } end", "a list of gauges"),
        ("function zen.opponent() return 'swap' end", "must return a move"),
        ("function swap.moves(board) return board:tilesIn() end", "a list of argument lists"),
        (
            "events.on('moveEnd', function(play) play.board.tiles[1][1].variety = 'x' end)",
            "bad tile",
        ),
        (
            "function zen.gauges() return { { label = 'A', value = 1, share = 'half' } } end",
            "a number as `share`",
        ),
        ("function zen.describePlay() return { title = {} } end", "a string as `title`"),
        ("function zen.shape() return {} end", "must return text"),
        ("function zen.wave(play) play.board.tiles[8][8].variety = 'x' end", "bad tile"),
        ("function zen.atRest(play) play.board.tiles[8][8].cover = 'x' end", "bad tile"),
        (
            "local old = Board.getFallingTiles function Board:getFallingTiles() local t = old(self) self.tiles[8][8].variety = 'x' return t end",
            "bad tile",
        ),
        ("function swap.perform(play, a) a.variety = 'x' play:calculateMatches() end", "bad tile"),
        (
            "function swap.perform(_, a) Timer.after(0.1, function() a.variety = 'x' end) end",
            "bad tile",
        ),
        (
            "function zen.wave(_, clearing) clearing:fireAs(clearing.removed[1], 'bomm') end",
            "'bomm'",
        ),
        (
            "function zen.wave(_, clearing) clearing:hitAll(clearing.removed[1]) end",
            "hitAll { a, b }",
        ),
        (
            "registry.modes:register('zen', { title = 'Z', basedOn = 'levels', start = function() end })",
            "picks no level",
        ),
        (
            "registry.varieties:get('plain').blast = function(_, tile) return tile end",
            "list of tiles",
        ),
    ] {
        let err = check(code).fails_with(cause);
        assert_has(err.lines().find(|line| line.contains(cause)).unwrap(), "m.lua:3: ");
    }
}

#[test]
fn a_name_from_the_course_or_a_wrong_call_says_what_to_write() {
    for (code, advice) in [
        ("function Board:swap() end", "write local Board = require 'board'"),
        ("print(Tile(1, 1, 1))", "write local Tile = require 'tile'"),
        ("require 'engine.clearing'({})", "as in Clearing(play.board)"),
        ("love.graphics.print('hi')", "write graphics for love.graphics"),
    ] {
        Shell::new().write("m.lua", code).run("check --mod m.lua").fails_with(advice);
    }
}

#[test]
fn a_near_miss_is_a_warning_in_check_and_in_the_window_until_it_is_mended() {
    let mut rig = Rig::zen();
    for (code, warning) in [
        ("rules.colours = 5", "did you mean `colors`?"),
        ("rules.pointPerTile = 5", "did you mean `pointsPerTile`?"),
        ("registry.levels.list[1].star = { 1, 2 }", "did you mean `stars`?"),
        ("registry.modes:register('m', { title = 'M', atrest = print })", "did you mean `atRest`?"),
        ("registry.varieties:register('v', { sound = 'bommb' })", "did you mean 'bomb'?"),
        (
            "registry.modes:register('m', { title = 'M', basedOn = 'levels', levels = {} })",
            "registry.newLevels()",
        ),
        (
            "registry.modes:register('m', { title = 'M', pickLevel = print })",
            "add basedOn = 'levels'",
        ),
        ("rules.specials = 'false'", "should be true or false, with no quotes"),
    ] {
        let ran = check(code);
        assert_has(&ran.err, warning);
        ran.ok();
        rig.save_mod(code);
        assert_has(&rig.overlay(), warning);
    }
    rig.save_mod("rules.mana, registry.levels.list[1].music = 5, 'calm'");
    rig.assert_quiet();
    assert_has(&Rig::with_mod("rules.colours = 5").overlay(), "did you mean `colors`?");
}

#[test]
fn the_fields_that_are_spell_checked_are_those_that_the_registry_describes() {
    let mut lists = String::new();
    let described = [
        include_str!("../../scripts/registry.lua"),
        include_str!("../../scripts/types/doors.lua"),
        include_str!("../../scripts/types/rewards.lua"),
    ];
    for class in described.iter().flat_map(|text| text.split("---@class ").skip(1)) {
        let (name, parent) = class
            .lines()
            .next()
            .unwrap()
            .split_once(": ")
            .unwrap_or_else(|| (class.lines().next().unwrap(), ""));
        let fields = class.lines().filter_map(|line| line.strip_prefix("---@field "));
        let names: Vec<_> = fields.filter_map(|field| field.split([' ', '?']).next()).collect();
        lists += &format!(
            "{name} = '{} ' .. ({})\n",
            names.join(" "),
            if parent.is_empty() || parent == "Catalog" { "''" } else { parent }
        );
    }
    let comparison =
        "local classes = { varieties = Variety, covers = Cover, floors = Floor, combos = Combo,
          goals = Goal, levels = Level, modes = Mode, actions = Action, images = NamedImage,
          cards = CardEntry, buttons = ButtonEntry, menuItems = MenuEntry, settings = Setting,
          controls = Control, boosters = Booster, statistics = Statistic, badges = Badge }
        for catalog, described in pairs(classes) do
          local expected, known = {}, {}
          for field in described:gmatch('%S+') do expected[field] = true end
          for field in pairs(require('tools.doubts').FIELDS[catalog]) do known[field] = true end
          require('tools.testing').equal(known, expected, catalog)
        end";
    Shell::new().lua(&(lists + comparison), "").ok();
}

#[test]
fn a_wrong_chapter_lesson_pacing_or_pattern_gets_a_warning() {
    let code = "local registry = require 'registry'
        registry.levels:register('pool', { title = 'Pool', moves = 3, goals = { { type = 'score', count = 900 } },
          lesson = { swap = { 1, 1, 4, 4 } }, layout = { '.....', '.....', '.....', '.....' } })
        registry.levels:get('hourglass').lesson = { hit = 'i' }
        registry.chapters:register('lost', { title = 'A', first = 'Pool', music = 'tide', sky = { backdorp = 'a.svg' } })
        registry.chapters:register('one', { title = 'B', first = 'pool' })
        registry.chapters:register('two', { title = 'C', first = 'pool' })
        registry.varieties:register('urchin', { pacing = { charge = 'slow' }, pattern = { 'GG.G' } })";
    let ran = Shell::new().write("m.lua", code).run("check --mod m.lua --level pool --moves 1");
    for words in [
        "level 'pool': no deal has the lesson's move",
        "`hit` in the lesson is not used by the game: the fields are hits, lit, makes, swap",
        "chapter 'lost': `first` must be the name that a level is registered under",
        "chapter 'lost': there is no music.tracks['tide']",
        "`backdorp` in the sky is not used by the game: did you mean `backdrop`?",
        "chapter 'one': it has no levels, since 'two' starts at the same one",
        "`charge` in the pacing should be a number",
        "variety 'urchin': a `pattern` is rows",
    ] {
        assert_has(&ran.err, words);
    }
    assert_eq!(ran.err.lines().count(), 8);
}
