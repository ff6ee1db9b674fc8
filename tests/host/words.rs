//! Every word that a player sees goes through `tr`, and nothing that is saved does.

use moonmatch::sources::BuiltIn;
use moonmatch::syntax::tokens::{self, Kind};

use crate::shell::{REPOSITORY, Shell, assert_has};

/// The shipped mods that have words of their own.
const MODS: &str = "--mod chain --mod collapse --mod duel --mod hex --mod orbs --mod rise \
    --mod rogue --mod twist --mod gloom --mod shiny";

/// Turns each letter into its full-width twin, but for those of placeholders and escapes.
fn widened(english: &str) -> String {
    let mut is_code = false;
    let widen = |letter: char| {
        let is_kept = is_code || !letter.is_ascii_alphabetic();
        let goes_on = is_code && (letter.is_ascii_digit() || "$.+-".contains(letter));
        is_code = goes_on || !is_code && "%\\".contains(letter);
        if is_kept { letter } else { char::from_u32(letter as u32 + 0xfee0).unwrap() }
    };
    english.chars().map(widen).collect()
}

/// A shell with the mod `visitor`, which translates all of the template into the language `xx`.
fn with_a_made_up_language() -> Shell {
    let shell = Shell::new();
    shell.run("template game.pot").ok();
    let (template, mut po, mut one, mut many) = (shell.read("game.pot"), String::new(), "", "");
    for line in template.lines() {
        let (field, text) = line.split_once(' ').unwrap_or_default();
        match field {
            "msgid" => (one, many) = (text, text),
            "msgid_plural" => many = text,
            _ => {}
        }
        po += &match field {
            "msgstr" | "msgstr[0]" => format!("{field} {}\n", widened(one)),
            "msgstr[1]" => format!("{field} {}\n", widened(many)),
            _ => format!("{line}\n"),
        };
    }
    shell.write("visitor/assets/languages/xx.po", po).write("visitor/mod.lua", "");
    shell.write("visitor/mod.toml", "title = \"visitor\"\nchanges = \"looks\"");
    shell
}

#[test]
fn no_screen_draws_a_word_that_bypasses_tr() {
    let script = std::fs::read_to_string(format!("{REPOSITORY}/tests/lua/words.lua")).unwrap();
    let flags = format!("--seed 1 --timeout 600 --language xx --mod visitor {MODS}");
    let out = with_a_made_up_language().lua(&script, &flags).ok();
    assert_has(&out, "ok: none of that was English");
}

/// The texts of a script that begin like a sentence or a label, and are in no call of `tr`.
fn bare_texts(source: &str) -> Vec<&str> {
    let code: Vec<_> = tokens::of_code(source).collect();
    let (mut is_call_of_tr, mut bare) = (Vec::new(), Vec::new());
    for (at, token) in code.iter().enumerate() {
        let before = |steps: usize| at.checked_sub(steps).map_or("", |at| code[at].text);
        match token.text.as_bytes() {
            b"(" => is_call_of_tr.push(before(1) == "tr" || (before(3), before(2)) == ("tr", ".")),
            b")" => _ = is_call_of_tr.pop(),
            [_, b'A'..=b'Z', b'a'..=b'z' | b' ', ..]
                if token.kind == Kind::Text && is_call_of_tr.last() != Some(&true) =>
            {
                bare.push(token.text)
            }
            _ => {}
        }
    }
    bare
}

/// This finds what no walk reaches, such as a rare message.
#[test]
fn no_script_has_a_sentence_outside_tr() {
    let sample = "f(tr('One', g('Two')), 'Three', tr.plural('A cat', 'Cats', 2), 'id') -- 'Four'";
    assert_eq!(bare_texts(sample), ["'Two'", "'Three'"]);
    // A name, two texts that are only compared, and the name of a new pack's folder.
    let allowed = ["'Moonmatch'", "'English'", "'Normal'", "'My Levels'", "'My Levels '"];
    let mut found = Vec::new();
    for (path, bytes) in BuiltIn::files() {
        let source = String::from_utf8_lossy(&bytes);
        let is_for_players = path.ends_with(".lua")
            && !path.ends_with("_test.lua")
            && !path.starts_with("scripts/tools/")
            // Its titles for new levels are written into files.
            && !path.ends_with("editor/model/fresh.lua");
        // A level's words are data, which the template reads by itself.
        if is_for_players && !source.contains("levels:register") {
            let bare = bare_texts(&source).into_iter().filter(|text| !allowed.contains(text));
            found.extend(bare.map(|text| format!("{path}: {text}")));
        }
    }
    assert!(found.is_empty(), "this text bypasses tr:\n{}", found.join("\n"));
}

#[test]
fn entries_are_named_and_games_are_saved_the_same_in_another_language() {
    let script = "local registry, testing = require 'registry', require 'tools.testing'
    local names = {}
    for _, catalog in pairs(registry) do
      for _, entry in ipairs(type(catalog) == 'table' and catalog.list or {}) do
        names[catalog.noun .. ' ' .. entry.name] = true
      end
    end
    print(require('engine.tables').spell(names))
    for _, mode in ipairs(registry.modes.list) do
      local player = testing.player { mode = mode.name, level = 1, seed = 1 }
      local play, saved = player:play(), nil
      for _ = 1, 12 do
        local move = not play.result and play:hint()
        if move then
          testing.perform(play, move.action, unpack(move))
          player.game.screen:save()
          saved = storage.get((require('saves.slots').keysOf(mode.name))) or saved
        end
      end
      saved.notes.window = nil
      print(require('engine.tables').spell(saved))
    end";
    let shell = with_a_made_up_language();
    let [english, other] = ["en", "xx"].map(|code| {
        shell
            .lua(script, &format!("--seed 1 --timeout 600 --language {code} --mod visitor {MODS}"))
            .ok()
    });
    assert_has(&english, "First Light");
    assert_eq!(english, other);
}
