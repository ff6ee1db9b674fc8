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
