//! What a reload does with fields, objects and timers that modders add.

use crate::rig::Rig;
use crate::shell::assert_has;

pub fn extend_init(class: &str, body: &str) -> String {
    format!(
        "do local init = {class}.init function {class}:init(...) init(self, ...) {body} end end\n"
    )
}

#[test]
fn live_objects_get_new_fields_from_init() {
    let mut rig = Rig::with_mod(&extend_init("PlayState", "self.stats = { best = 1 }"));
    rig.play_move();
    rig.run("play.stats.best = 5");
    let play = extend_init("PlayState", "self.lives, self.stats = 3, { best = 1, worst = 2 }");
    rig.save_mod(&(play + &extend_init("Tile", "self.born = self.color")));
    assert_eq!(rig.get("play.lives .. play.stats.best .. play.stats.worst"), "352");
    rig.run("for _, tile in ipairs(play.board:tilesIn()) do assert(tile.born == tile.color or not tile.color) end");
    rig.assert_quiet();
}

#[test]
fn own_fields_are_kept_with_their_sharing_and_cycles() {
    let mut rig = Rig::zen();
    rig.run(
        "local tile = play.board.tiles[2][3]
        tile.charge, play.favourite, play.byTile = 0.1, tile, { [tile] = { owner = play }, [5] = 0 / 0 }
        play.icon, play.method = graphics.newImage('assets/icon.svg'), play.swap
        for _, other in ipairs(play.board:tilesIn()) do other.previous, tile = tile, other end",
    );
    rig.save_mod("-- an edit");
    rig.run(
        "local tile = play.board.tiles[2][3]
        assert(tile.charge == 0.1 and play.favourite == tile and tile.previous == play.board.tiles[2][2])
        assert(play.byTile[tile].owner == play and play.byTile[5] ~= play.byTile[5])
        assert(play.icon:getWidth() > 0 and play.method == play.swap)",
    );
    rig.assert_quiet();
}

#[test]
fn a_field_that_the_game_removed_stays_removed() {
    let code = extend_init("PlayState", "self.shield, self.queue = true, { 1, 2, 3 }");
    let mut rig = Rig::with_mod(&code);
    rig.run("play.shield = nil table.remove(play.queue)");
    rig.save_mod(&(code + "-- an edit"));
    assert_eq!(rig.get("tostring(play.shield) .. #play.queue"), "nil2");
}

#[test]
fn a_field_that_the_deal_set_and_play_removed_stays_removed() {
    let code = "local makeTile = Board.makeTile
        function Board:makeTile(x, y) local tile = makeTile(self, x, y) tile.wrapped = true return tile end";
    let mut rig = Rig::with_mod(code);
    rig.run("play.board.tiles[1][1].wrapped = nil");
    rig.save_mod(&format!("{code} -- an edit"));
    assert_eq!(rig.get("play.board.tiles[1][1].wrapped"), "nil");
    assert_eq!(rig.get("play.board.tiles[1][2].wrapped"), "true");
}

#[test]
fn fields_that_init_sets_by_chance_or_by_the_clock_are_unchanged() {
    let code = extend_init(
        "Tile",
        "if math.random() < 0.3 then self.lucky = true end self.at = os.clock()",
    );
    let mut rig = Rig::with_mod(&code);
    rig.play_move();
    let lucky = "local s = '' for _, t in ipairs(play.board:tilesIn()) do s = s .. (t.lucky and 1 or 0) .. t.at end return s";
    let before = (rig.run(lucky), rig.state());
    rig.save_mod(&(code + "-- an edit"));
    assert_eq!((rig.run(lucky), rig.state()), before);
    rig.assert_quiet();
}

#[test]
fn functions_are_rebuilt_by_init_or_named_in_a_warning() {
    let code = |word: &str| {
        extend_init(
            "PlayState",
            &format!("self.say = function() return '{word}' .. self.score end"),
        )
    };
    let mut rig = Rig::with_mod(&code("old"));
    let score = rig.play_move();
    rig.run("play.loose, play.job = function() end, coroutine.create(print)");
    rig.save_mod(&code("new"));
    assert_eq!(rig.get("play.say()"), format!("new{score}"));
    assert_has(&rig.overlay(), "play.loose (a function)");
    assert_has(&rig.overlay(), "play.job (a thread)");
    assert!(!rig.overlay().contains("play.say"));
}

#[test]
fn a_repeating_timer_runs_once_with_its_new_closure() {
    let code = |step: u32| {
        let comet = format!(
            "local Comet = Class {{}}
            function Comet:init(play) self.laps = 0 Timer.every(1, function() self.laps = self.laps + {step} play.ticks = (play.ticks or 0) + 1 end) end\n"
        );
        comet + &extend_init("PlayState", "self.comet, self.spare = Comet(self), Comet(self)")
    };
    let mut rig = Rig::with_mod(&code(1));
    rig.wait(1.1);
    rig.run("play.spare = nil");
    rig.save_mod(&code(100));
    rig.wait(1.1);
    assert_eq!(rig.get("play.comet.laps .. ' ' .. play.ticks"), "101 3");
}

#[test]
fn a_timer_in_a_field_that_has_ended_stays_ended() {
    let code = extend_init(
        "PlayState",
        "self.gift = Timer.after(0.1, function() self.score = self.score + 1 end)",
    );
    let mut rig = Rig::with_mod(&code);
    rig.run("play.fade = Timer.tween(0.1, {})");
    rig.wait(0.2);
    rig.save_mod(&(code + "-- an edit"));
    rig.wait(0.2);
    rig.run("play.fade:remove()");
    assert_eq!(rig.score(), 1);
    rig.assert_quiet();
}

#[test]
fn a_carried_field_that_hides_an_edit_is_named_and_f5_applies_it() {
    let mut rig = Rig::with_mod(&extend_init("PlayState", "self.lives = 3"));
    rig.save_mod(&extend_init("PlayState", "self.lives = 9"));
    assert_eq!(rig.get("play.lives"), "3");
    assert_has(&rig.overlay(), "play.lives kept the value it had. F5 applies");
    rig.press("f5");
    assert_eq!(rig.get("play.lives"), "9");
}

#[test]
fn init_is_muted_during_a_restore_and_a_trial_leaves_no_trace() {
    let noisy =
        "print('made') gSounds.win:play() storage.set('count', (storage.get('count') or 0) + 1)";
    let code =
        extend_init("PlayState", noisy) + &format!("events.on('wave', function() {noisy} end)");
    let mut rig = Rig::with_mod(&code);
    rig.session.devices.speaker.borrow_mut().plays.clear();
    rig.save_mod(&(code + " print('loaded')"));
    assert_eq!(rig.printed(), ["made", "loaded"]);
    assert_eq!(rig.get("storage.get('__mod:my mod:count')"), "1");
    assert!(rig.session.devices.speaker.borrow().plays.is_empty());
}

#[test]
fn what_a_script_does_as_it_loads_is_done_once_on_the_real_devices() {
    let mut rig = Rig::zen();
    rig.save_mod("storage.set('loads', (storage.get('loads') or 0) + 1)");
    assert_eq!(rig.get("storage.get('__mod:my mod:loads')"), "1");

    // This one loads on stand-ins, and must have the real devices by the time that it plays.
    rig.save_mod("events.on('moved', function() print('moved') storage.set('loads', 5) end)");
    rig.play_move();
    assert_eq!(rig.printed(), ["moved"]);
    rig.quit_and_continue();
    assert_eq!(rig.get("storage.get('__mod:my mod:loads')"), "5");
}

#[test]
fn a_mods_own_action_is_made_again() {
    let code = |points: u32| {
        format!(
            "rules.pointsPerTile = {points}
            registry.actions:register('hammer', {{ perform = function(play, tile)
              local clearing = require('engine.clearing')(play.board)
              clearing:hitAll {{ tile }}
              play:clear(clearing)
            end }})"
        )
    };
    let mut rig = Rig::with_mod(&code(50));
    rig.run("play:perform('hammer', play.board.tiles[1][1])");
    rig.frame();
    let first_wave = rig.score();
    rig.save_mod(&code(3));
    rig.session.frame(0.0);
    assert_eq!((first_wave, rig.score()), (50, 3));
}

#[test]
fn state_past_the_limit_is_an_error_that_says_where() {
    let mut rig = Rig::with_mod(
        "events.on('select', function(play) for _ = 1, 3000 do play.chain = { play.chain } end end)",
    );
    rig.press("return");
    rig.wait(1.1);
    assert_has(&rig.halt().message, "over the limit");
    assert_eq!(rig.get("play.chain"), "nil");
}
