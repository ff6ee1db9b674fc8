//! Shipped mods use only what the manual makes public.

use std::collections::{BTreeMap, BTreeSet};

use moonmatch::sources::BuiltIn;

const PAGES: [&str; 8] = [
    include_str!("../../docs/lua-api.md"),
    include_str!("../../docs/shapes.md"),
    include_str!("../../docs/screens.md"),
    include_str!("../../docs/moves.md"),
    include_str!("../../docs/levels.md"),
    include_str!("../../docs/daily.md"),
    include_str!("../../docs/rewards.md"),
    include_str!("../../docs/controls.md"),
];

/// The files whose annotations are public too.
const DESCRIBED: [&str; 4] =
    ["registry.lua", "rules.lua", "types/", "engine/clearing/clusters.lua"];

fn is_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter| !is_letter(letter)).filter(|word| !word.is_empty())
}

fn words_in_code(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2).flat_map(words)
}

/// Each public module, with the words of its row or its section.
fn public_modules() -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut modules: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for page in PAGES {
        let rows = page.lines().filter_map(|line| line.strip_prefix("| `"));
        let sections = page.split("\n## `").skip(1).filter_map(|rest| rest.split("\n## ").next());
        for (name, about) in rows.chain(sections).filter_map(|text| text.split_once('`')) {
            modules.entry(name).or_default().extend(words_in_code(about));
        }
    }
    let events = PAGES[0].split("## Events").nth(1).unwrap().split("\n## ").next().unwrap();
    modules.insert("events", words_in_code(events).collect());
    modules
}

/// Lua without its comments and strings.
fn bare(code: &str) -> String {
    let line = |line: &str| {
        let code = line.split("--").next().unwrap();
        let code: String = code.split('"').step_by(2).collect();
        code.split('\'').step_by(2).collect::<String>() + "\n"
    };
    code.lines().map(line).collect()
}

/// Each `owner.member` and `owner:member`.
fn members(code: &str) -> impl Iterator<Item = (&str, &str)> {
    code.match_indices(['.', ':']).filter_map(|(at, _)| {
        let owner = code[..at].rsplit(|letter| !is_letter(letter)).next()?;
        let member = code[at + 1..].split(|letter| !is_letter(letter)).next()?;
        member
            .starts_with(|letter: char| is_letter(letter) && !letter.is_numeric())
            .then_some((owner, member))
    })
}

/// What the files of a mod use that is private.
fn trespasses(files: &[(String, String)], game: &[(String, String)]) -> BTreeSet<String> {
    let described = game.iter().filter(|(path, _)| DESCRIBED.iter().any(|it| path.starts_with(it)));
    let lines =
        described.flat_map(|(_, text)| text.lines()).filter(|line| !line.contains("Private"));
    let mut public: BTreeSet<_> = PAGES.into_iter().flat_map(words_in_code).collect();
    public.extend(
        lines.filter(|line| !line.starts_with("--") || line.starts_with("---@field")).flat_map(
            |line| {
                words(
                    line.trim_start_matches("---@field")
                        .trim_start_matches("function ")
                        .split(['(', '=', '?'])
                        .next()
                        .unwrap(),
                )
                .take(if line.starts_with("function") { 2 } else { 1 })
            },
        ),
    );
    let games: String = game.iter().map(|(_, text)| bare(text)).collect();
    let of_the_game: BTreeSet<_> = members(&games).map(|(_, member)| member).collect();

    let (modules, mut found) = (public_modules(), BTreeSet::new());
    for (_, text) in files {
        let mut aliases = BTreeMap::new();
        for line in text.lines().filter(|line| line.contains("require")) {
            let Some(name) = line.split(['\'', '"']).nth(1) else { continue };
            let is_own = files.iter().any(|(path, _)| path.ends_with(&format!("/{name}.lua")));
            match modules.get(name) {
                Some(listed) => drop(aliases.insert(words(line).nth(1).unwrap(), (name, listed))),
                None if is_own => {}
                None => drop(found.insert(name.to_owned())),
            }
        }
        let code = bare(text);
        found.extend(
            words(&code)
                .filter(|word| word.starts_with("__") && *word != "__includes")
                .map(str::to_owned),
        );
        for (owner, member) in members(&code) {
            let is_public = match aliases.get(owner) {
                Some((name, listed)) if !matches!(*name, "rules" | "registry") => {
                    listed.contains(member)
                }
                _ if matches!(
                    owner,
                    "play" | "board" | "tile" | "hand" | "clearing" | "self" | "game" | "player"
                ) =>
                {
                    public.contains(member) || !of_the_game.contains(member)
                }
                Some(_) => public.contains(member),
                None => true,
            };
            found.extend((!is_public).then(|| format!("{owner}.{member}")));
        }
    }
    found
}

#[test]
fn no_shipped_mod_uses_anything_private() {
    let script = |(path, bytes): (String, Vec<u8>)| {
        let path = path.strip_prefix("scripts/").filter(|path| path.ends_with(".lua"))?.to_owned();
        Some((path, String::from_utf8(bytes).unwrap()))
    };
    let (mods, game): (Vec<_>, Vec<_>) =
        BuiltIn::files().filter_map(script).partition(|(path, _)| path.starts_with("mods/"));
    assert!(mods.len() > 40);
    assert_eq!(trespasses(&mods, &game), BTreeSet::new());

    let spy = "local Keeper = require 'saves.keeper'\nlocal tiles = require 'view.tiles'
        tiles.drawAura(tile.__block) tiles.drawGem(play:moveCursorTo(play.mine, play.score))";
    let found = trespasses(&[("mods/spy.lua".to_owned(), spy.to_owned())], &game);
    let expected =
        ["__block", "play.moveCursorTo", "saves.keeper", "tile.__block", "tiles.drawAura"];
    assert_eq!(found, expected.map(str::to_owned).into());
}
