//! Continue gives back what a reload would.

use crate::rig::Rig;
use crate::shell::{Shell, assert_has};
use crate::state::extend_init;

/// Runs `setup` in a game, and holds `assertion` after a reload and after Continue.
#[track_caller]
fn assert_kept(code: &str, setup: &str, assertion: &str) {
    let mut rig = Rig::with_mod(code);
    rig.play_move();
    rig.run(setup);
    rig.save_mod(&format!("{code} -- an edit"));
    rig.run(assertion);
    for _ in 0..2 {
        rig.quit_and_continue();
        rig.assert_quiet();
        rig.run(assertion);
    }
}

#[test]
fn fields_of_any_name_and_value_on_any_object() {
    let owners = "for index, owner in ipairs { play, play.board, play.board.cells[2][3], play.board.tiles[4][5] } do";
    let value = r"{ index, name = 'étoile', [7] = false, ['$'] = { table = 1 }, ['\255'] = '\254', [math.huge] = -math.huge }";
    assert_kept(
        "",
        &format!("{owners} owner.mine, owner.bonus, owner.collected, owner.timer, owner[1], owner.nan = {value}, 7, 3, 'soon', 'one', 0 / 0 end"),
        &format!(
            "{owners} require('tools.testing').equal({{ owner.mine, owner.bonus, owner.collected, owner.timer, owner[1] }}, {{ {value}, 7, 3, 'soon', 'one' }})
            assert(owner.nan ~= owner.nan) end"
        ),
    );
}

#[test]
fn tiles_sharing_cycles_and_long_chains() {
    assert_kept(
        "",
        "local tile = play.board.tiles[2][3]
        play.aim, play.row, play.byTile = tile, play.board.tiles[2], { [tile] = { owner = play } }
        play.hand = require('tile')(1, 1, 4, 'bomb')
        tile.friend, play.hand.friend = play.hand, tile
        for depth = 1, 100 do play.chain = { depth = depth, below = play.chain } end",
        "local tile = play.board.tiles[2][3]
        assert(play.aim == tile and play.row[3] == tile and play.byTile[tile].owner == play)
        assert(tile.friend == play.hand and play.hand.friend == tile and play.hand:kind().name == 'bomb')
        local link = play.chain
        for depth = 100, 1, -1 do assert(link.depth == depth) link = link.below end",
    );
}

#[test]
fn what_the_scripts_made_comes_back_by_name() {
    assert_kept(
        "local SWORD = { hit = function() return 3 end } function PlayState:sword() return SWORD end",
        "play.weapon, play.kind, play.method = play:sword(), require('registry').varieties:get('bomb'), play.swap
        play.icon = graphics.newImage('assets/icon.svg')",
        "assert(play.weapon == play:sword() and play.kind == require('registry').varieties:get('bomb'))
        assert(play.method == play.swap and play.icon:getWidth() > 0)",
    );
}

#[test]
fn what_init_set_and_the_game_removed_stays_removed() {
    let code = extend_init(
        "PlayState",
        "self.shield, self.queue, self.stats = true, { 1, 2, 3 }, { best = 1 }
        self.board.tiles[8][8].variety, self.board.tiles[8][8].gift = 'bomb', true",
    ) + &extend_init(
        "Tile",
        "self.fresh = true if math.random(40) == 1 then self.lucky = true end",
    );
    assert_kept(
        &code,
        "play.shield, play.stats.best = nil, nil table.remove(play.queue)
        for _, tile in ipairs(play.board:tilesIn()) do tile.fresh, tile.lucky, tile.gift, tile.variety = nil, nil, nil, 'plain' end",
        "assert(play.shield == nil and #play.queue == 2 and next(play.stats) == nil)
        for _, tile in ipairs(play.board:tilesIn()) do assert(not (tile.fresh or tile.lucky or tile.gift) and tile.variety == 'plain') end",
    );
}

#[test]
fn objects_get_their_class_closures_and_timers_once() {
    let comet = "local Comet = Class {}
        function Comet:init(play, step) self.say = function() return step end Timer.every(1, function() play.laps = play.laps + step end) end
        function PlayState:launch(step) return Comet(self, step) end\n";
    let first = extend_init(
        "PlayState",
        "self.laps, self.first, self.spare = 0, self:launch(1), self:launch(10)",
    );
    let mut rig = Rig::with_mod(&(comet.to_owned() + &first));
    rig.run("play.spare, play.later = nil, play:launch(100)");
    rig.quit_and_continue();
    rig.wait(1.1);
    assert_eq!(rig.get("play.laps .. ' ' .. play.later.say()"), "101 100");
}

#[test]
fn a_field_that_is_new_in_init_gets_its_default_and_names_outlive_a_mods_place() {
    let shell = Shell::new();
    let code = |fields: &str| {
        format!(
            "local PlayState = require 'playstate' local Pet = Class {{}} function Pet:greet() return 'hi' end
            function PlayState:adopt() self.pet = Pet() end {}",
            extend_init("PlayState", fields)
        )
    };
    shell.write("m/mod.lua", code("self.stats = { best = 1 }"));
    let play = "local p = require('tools.player') { mode = 'zen' } p:play():adopt() p:play().stats.best = 5 p:makeMove()";
    shell.lua(play, "--mod m").ok();
    shell.write("moved/m/mod.lua", code("self.lives, self.stats = 3, { best = 1, worst = 2 }"));
    let open = "local p = require('tools.player')() p:press('return') local play = p:play()
        print(play.lives, play.stats.best, play.stats.worst, play.pet:greet())";
    assert_eq!(shell.lua(open, "--mod moved/m").ok(), "3\t5\t2\thi\n");
}

#[test]
fn check_names_what_continue_would_not_give_back() {
    let shell = Shell::new();
    let code = "local zen = require('registry').modes:get('zen') local deal = zen.deal
        function zen.deal(play) local board = deal(play) board.onFall, play.scroll = function() end, ('x'):rep(9e6) return board end";
    let ran = shell.write("m.lua", code).run("check --mod m.lua --mode zen --moves 1");
    assert_has(&ran.err, "warning: Continue would not give back play.board.onFall (a function)");
    assert_has(&ran.err, "warning: Continue would not give back play.scroll (a string)");
    assert_eq!(ran.err.lines().count(), 2);
    ran.ok();
}

#[test]
fn a_timer_that_a_mod_starts_as_it_loads_outlives_each_game() {
    let code = "Ticks = 0 local function tick() Ticks = Ticks + 1 Timer.after(0.5, tick) end Timer.after(0.5, tick)\n";
    let own = extend_init("PlayState", "Timer.every(0.5, function() Ticks = Ticks + 100 end)");
    let mut rig = Rig::with_mod(&(code.to_owned() + &own));
    rig.wait(0.6);
    rig.run("game:restart() game:showTitle()");
    rig.wait(1.1);
    assert_eq!(rig.get("Ticks"), "103");
}

#[test]
fn a_class_that_is_required_during_play_is_found_and_its_init_is_muted() {
    let shell = Shell::new();
    shell.write(
        "m/mod.lua",
        "require('events').on('wave', function(play) play.pet = play.pet or require('pet')() end)",
    );
    shell.write("m/pet.lua", "local Pet = Class {} function Pet:init() storage.set('bought', (storage.get('bought') or 0) + 1) end
        function Pet:greet() return 'hi' end return Pet");
    shell.write("other/mod.lua", "").write("other/pet.lua", "error 'the wrong one'");
    shell.lua("require('tools.player') { mode = 'zen' }:makeMove()", "--mod m --mod other").ok();
    let open = "local p = require('tools.player')() p:press('return') print(p:play().pet:greet(), storage.get('bought'))";
    assert_eq!(shell.lua(open, "--mod m --mod other").ok(), "hi\t1\n");
}

#[test]
fn a_mods_own_copy_of_a_level_is_kept() {
    let mut rig = Rig::start(Some("levels"), "");
    rig.save_mod("events.on('wave', function(play) play.stage = setmetatable({ moves = 99 }, { __index = registry.levels.list[1] }) end)");
    rig.assert_quiet();
    rig.play_move();
    rig.quit_and_continue();
    assert_eq!(rig.get("play.stage.moves .. play.stage.name"), "99first-light");
}

#[test]
fn of_fields_that_are_too_large_together_only_some_are_left_out() {
    let code = "local Player = require 'tools.player' local p = Player { mode = 'zen' }
        p:play().a, p:play().b, p:play().gold = ('a'):rep(5e6), ('b'):rep(5e6), 7 p:makeMove()
        p = Player() p:press('return') print(p:play().gold, #(p:play().a or '') + #(p:play().b or ''))";
    assert_eq!(Shell::new().lua(code, "").ok(), "7\t5000000\n");
}

#[test]
fn init_finds_the_fields_that_the_deal_put_on_the_board() {
    let code = "local makeTile = Board.makeTile
        function Board:makeTile(x, y) local tile = makeTile(self, x, y) tile.load = { weight = 2 } return tile end\n";
    let total = "self.total = 0 for _, tile in ipairs(self.board:tilesIn()) do self.total = self.total + tile.load.weight end";
    assert_kept(
        &(code.to_owned() + &extend_init("PlayState", total)),
        "",
        "assert(play.total == 128)",
    );
}

#[test]
fn what_play_changed_in_a_table_of_the_scripts_is_kept_until_they_are_edited() {
    let code = |need: u32| {
        format!(
            "local QUESTS = {{ {{ need = {need}, done = 0, fresh = true }} }} function PlayState:quests() return QUESTS end\n"
        ) + &extend_init("PlayState", "self.quest = QUESTS[1]")
    };
    let quest = "table.concat({ play.quest.need, play.quest.done, tostring(play.quest.fresh), tostring(play.quest == play:quests()[1]) }, ' ')";
    let mut rig = Rig::with_mod(&code(20));
    rig.run("play.quest.done, play.quest.fresh = 3, nil");
    rig.play_move();
    rig.kill_and_continue();
    assert_eq!(rig.get(quest), "20 3 nil true");
    rig.save_mod(&code(30));
    rig.kill_and_continue();
    assert_eq!(rig.get(quest), "30 0 true true");
}
