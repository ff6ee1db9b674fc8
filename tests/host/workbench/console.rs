use egui::{Key, Modifiers};

use crate::rig::Rig;
use crate::shell::{Shell, assert_has};

#[test]
fn values_print_readably() {
    let code = "local board = require('board').fromRows { 'RGB', 'GBR', 'BRG' }
        local ring = { 1, 'two', ['end'] = true, deep = { { { { 1 } } } } }
        ring.self = ring
        print(board.tiles[1][1], { board.tiles[2][3] })
        print(board)
        print(ring, {}, nil)
        local long = {}
        for index = 1, 1e6 do long[index] = index end
        print(long)
        local function inner() print(traceback()) end
        inner()";
    let out = Shell::new().lua(code, "").ok();
    assert_has(&out, "red gem at 1,1\t{ red gem at 3,2 }\nRGB\nGBR\nBRG\n");
    assert_has(&out, "{ 1, 'two', ['end'] = true, deep = { { {...} } }, self = {...} }\t{}\tnil\n");
    assert_has(&out, "  300,\n  ...,\n}\ntest.lua:10: in function 'inner'\ntest.lua:11\n");
}

#[test]
fn a_line_that_only_looks_costs_nothing() {
    let mut rig = Rig::zen();
    let (before, first_row) = (rig.state(), rig.board()[..8].to_owned());
    rig.enter("board")
        .sees(&first_row)
        .enter("local best = play:hint()")
        .enter("best.action")
        .sees("'swap'");
    for look in [
        "#play:findMoves()",
        "play:copy(1):hint()",
        "registry.screens.list",
        "registry.buttons:inOrder()",
        "require('bots.expert')(play)",
        "game",
    ] {
        assert_eq!(rig.enter(look).get("play.rewound"), "nil", "{look}");
    }
    rig.enter("plya").sees("undefined global 'plya'").enter("io").sees("undefined global 'io'");
    assert_eq!((rig.state(), rig.get("play.rewound")), (before, "nil".to_owned()));
}

#[test]
fn f7_undoes_a_line_and_the_game_sets_no_record() {
    let probe = "require('rules').pointsPerTile .. tostring(play.mine) .. play:pointsFor(play.board.tiles[1][1])
        .. #require('events').__listenersOf('wave') .. tostring(storage.get('gold'))";
    for line in [
        "play.score = 99999",
        "board.tiles[1][1].variety = 'bomb'",
        "play.mine = 1",
        "rules.pointsPerTile = 1000",
        "require('playstate').pointsFor = function() return 1 end",
        "play:perform('swap', unpack(play:hint()))",
        "require('events').on('wave', print)",
        "registry.varieties:get('plain').points = 3",
        "storage.set('gold', 5)",
        "Timer.after(0, function() play.score = 1 end)",
        "play:shuffle()",
    ] {
        let mut rig = Rig::zen();
        rig.play_move();
        let state = |rig: &Rig| rig.state() + &rig.get(probe) + &rig.get("play.board.tiles[1][1]");
        let before = state(&rig);
        rig.enter(line).finish_move();
        assert_eq!((state(&rig) != before, &*rig.get("play.rewound")), (true, "true"), "{line}");
        rig.press("f7");
        assert_eq!(state(&rig), before, "{line}");
    }
}

#[test]
fn rules_that_were_typed_earn_nothing_in_the_next_game_either() {
    let mut rig = Rig::zen();
    rig.enter("rules.pointsPerTile = 1000").enter("game:begin('timed')");
    assert_eq!(rig.get("play.mode.name .. tostring(play.rewound)"), "timedtrue");
}

#[test]
fn a_line_that_fails_hangs_or_breaks_the_game_is_taken_back() {
    let mut rig = Rig::zen();
    rig.play_move();
    let before = rig.state();
    for (line, cause) in [
        ("play.score = 1 while true do end", "endless loop"),
        ("play.score = 1 error('oops')", "oops"),
        ("board.tiles[2][2] = nil", "as it was"),
        ("play.board = 5", "as it was"),
        ("play.canInput = false", "input is locked"),
    ] {
        rig.session.devices.console.take();
        rig.enter(line).sees(cause).assert_quiet();
        assert_eq!(
            (rig.state(), rig.get("play.rewound")),
            (before.clone(), "nil".to_owned()),
            "{line}"
        );
    }
}

#[test]
fn it_completes_and_remembers() {
    let mut rig = Rig::zen();
    let press = |rig: &mut Rig, key| _ = rig.key(Modifiers::NONE, key);
    rig.tab(Key::Num3).type_in("play.board.tiles[1][1]:").sees("isFixed  kind").type_in("isF");
    press(&mut rig, Key::Tab);
    rig.enter("()").sees("> play.board.tiles[1][1]:isFixed() false").enter("6 * 7");
    (0..2).for_each(|_| press(&mut rig, Key::ArrowUp));
    press(&mut rig, Key::ArrowDown);
    rig.enter("0").sees("> 6 * 70 420");
}

#[test]
fn what_hints_and_searches_print_is_folded_away() {
    let mut rig = Rig::with_mod(
        "local calculateMatches, pointsFor = Board.calculateMatches, PlayState.pointsFor
        function Board:calculateMatches() print('looks') return calculateMatches(self) end
        function PlayState:pointsFor(tile) print('scores') return pointsFor(self, tile) end
        events.on('moved', function() print('moved') end)",
    );
    rig.session.devices.console.take();
    rig.press("h");
    rig.wait(1.0);
    assert_eq!(rig.printed(), [""; 0]);
    rig.tab(Key::Num3).sees("printed by hints and searches").escape();
    rig.play_move();
    let count = |word: &str| rig.printed().iter().filter(|line| *line == word).count();
    assert!(
        count("looks") < 12 && count("scores") >= 3 && count("moved") == 1,
        "{:?}",
        rig.printed()
    );
}

#[test]
fn a_line_is_no_move_so_it_replaces_no_saved_game() {
    let mut rig = Rig::zen();
    rig.play_move();
    let saved = rig.state();
    rig.run("game:begin('zen')");
    rig.wait(0.1);
    rig.enter("play.score = 9").enter("rules.hintDelay = 9").press("f7");
    rig.quit_and_continue();
    assert_eq!(rig.state(), saved);
}

#[test]
fn a_line_that_was_undone_stays_so_and_one_that_begins_a_game_earns_nothing() {
    let mut rig = Rig::zen();
    let points = rig.play_move();
    rig.enter("play.score = 4242").press("f7");
    [0, 1].into_iter().for_each(|made| rig.session.go_to(made));
    assert_eq!(rig.score(), points);
    rig.enter("game:begin('timed') game:currentPlay().score = 777");
    assert_eq!(rig.get("play.rewound"), "true");
    rig.enter(&("x".repeat(200_000) + " b"));
}
