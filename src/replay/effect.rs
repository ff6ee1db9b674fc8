//! What a save did: each move of this game is made under the old scripts and under the new.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use super::history::restore;
use super::study::{self, Lines};
use super::{History, Played, playing};
use crate::api::Outcome;
use crate::runtime::{Fault, Game};
use crate::sources::Sources;
use crate::syntax::{self, Outline};

type Facts = BTreeMap<String, String>;

/// A function that the save has changed.
struct Edited {
    path: String,
    name: String,
    /// The lines that run only if it is called.
    body: Range<usize>,
    /// A changed line that is a statement.
    line: Option<usize>,
}

/// None if something outside any function has changed too.
fn edited_functions(path: &str, old: &str, new: &str) -> Option<Vec<Edited>> {
    let (outline, lines) = (Outline::of(new), new.lines().collect::<Vec<_>>());
    let mut edited = Vec::new();
    for change in syntax::changes(old, new) {
        let line = change.new.start + 1;
        if syntax::is_same_code(&change.undone(old, new), new) {
            continue;
        }
        let function = outline.function_at(line)?;
        let Range { start, end } = outline.lines_of(&function.span);
        let text = lines[line - 1].trim();
        let is_statement = !change.new.is_empty()
            && line > start
            && !text.ends_with(',')
            && (text.contains(" = ") || text.starts_with("return") || text.starts_with("print"));
        let name = match &*function.name {
            "" => format!("the function on line {start}"),
            name => format!("`{name}`"),
        };
        let body = (start + 1).min(end - 1)..end;
        edited.push(Edited {
            path: path.to_owned(),
            name,
            body,
            line: is_statement.then_some(line),
        });
    }
    Some(edited)
}

/// Why none of the edited code counted, if none ran.
fn never_ran(edited: &[Edited], ran: &Lines) -> Option<String> {
    let reason = |one: &Edited| {
        let has_run = |lines: Range<usize>| {
            ran.get(&one.path).is_some_and(|ran| ran.range(lines).next().is_some())
        };
        match one.line {
            _ if !has_run(one.body.clone()) => Some(format!("{} never ran", one.name)),
            Some(line) if !has_run(line..line + 1) => {
                Some(format!("line {line}, in {}, never ran", one.name))
            }
            _ => None,
        }
    };
    edited.iter().map(reason).collect::<Option<Vec<_>>>()?.into_iter().next()
}

/// The game before the move, and after it unless it is refused.
fn play(game: &Game, played: &Played) -> Result<(Outcome, Option<(Outcome, Facts)>), Fault> {
    played.set_up(game)?;
    let before = game.outcome()?.unwrap_or_default();
    let after = played
        .make(game)?
        .then(|| Ok((game.outcome()?.unwrap_or_default(), game.hook("facts", ())?)));
    Ok((before, after.transpose()?))
}

/// As what follows "Move 4".
fn difference(games: &[Game; 2], played: &Played) -> Option<String> {
    match games.each_ref().map(|game| play(game, played)) {
        [Err(was), Err(now)] if was.is_same_bug(&now) => None,
        [_, Err(fault)] => Some(format!("now fails: {:.300}", fault.headline())),
        [Err(_), Ok(_)] => Some("no longer fails".to_owned()),
        [Ok((was, _)), Ok((now, _))] if was.board != now.board => {
            Some("now starts from another board, since its own has a match or no move".to_owned())
        }
        [Ok((_, None)), Ok((_, now))] => now.map(|_| "is legal again".to_owned()),
        [_, Ok((_, None))] => Some("is no longer legal".to_owned()),
        [Ok((before, Some((was, old)))), Ok((_, Some((now, new))))] => {
            playing::difference(&was, &now, before.score).or_else(|| {
                let name =
                    new.keys().chain(old.keys()).find(|name| old.get(*name) != new.get(*name))?;
                let [now, was] =
                    [&new, &old].map(|facts| facts.get(name).map_or("nil", String::as_str));
                Some(format!("now leaves `{name}` at {now:.40}, not {was:.40}"))
            })
        }
    }
}

/// Why an edit to `rules` does nothing in the game on screen.
fn why_ignored(games: &[Game; 2], history: &History) -> Result<Option<String>, Fault> {
    let [old, new] =
        games.each_ref().map(|game| game.vm.call::<Option<Facts>>("hooks", "rules", ()));
    let (old, new) = (old?.unwrap_or_default(), new?.unwrap_or_default());
    restore(&games[1], &history.now)?;
    let changed = new.keys().filter(|name| old.get(*name) != new.get(*name));
    changed.filter_map(|name| games[1].hook("whyIgnored", &**name).transpose()).next().transpose()
}

/// A sentence for the modder, or None if there is nothing to say. It gives up once it is not wanted.
pub fn effect_of_edit(
    [old, new]: [&Arc<Sources>; 2],
    history: &History,
    is_wanted: &dyn Fn() -> bool,
) -> Option<String> {
    let mut scripts = new.edited_scripts(old);
    scripts.retain(|(path, ..)| !path.ends_with("_test.lua"));
    if scripts.is_empty() {
        return None;
    } else if scripts.iter().all(|(_, old, new)| syntax::is_same_code(old, new)) {
        return Some("Only comments or spacing changed, so the game plays as before.".to_owned());
    }
    history.now.outcome.as_ref()?;
    let games = [playing::load(old, Rc::default()).ok()?, playing::load(new, Rc::default()).ok()?];
    let ignored = why_ignored(&games, history).ok()?;
    let edited = scripts.iter().map(|(path, old, new)| edited_functions(path, old, new));
    let edited: Vec<_> =
        edited.collect::<Option<Vec<_>>>().into_iter().flatten().flatten().collect();
    let wanted: BTreeSet<_> = edited.iter().flat_map(|one| one.body.clone()).collect();
    let traced =
        (!wanted.is_empty()).then(|| study::trace(&games[1], Some(&wanted)).ok()).flatten();
    for played in &history.moves {
        if let Some(words) = difference(&games, played) {
            return Some(format!("Move {} {words}.", played.number));
        } else if !is_wanted() {
            return None;
        }
    }
    let same = match history.moves.len() {
        0 => return ignored.map(|reason| format!("Nothing changes here: {reason}.")),
        1 => "Your move plays as before".to_owned(),
        count => format!("Your {count} moves play as before"),
    };
    let reason = ignored.or_else(|| never_ran(&edited, &study::lines_in(&traced?)));
    Some(reason.map_or(format!("{same}."), |reason| format!("{same}: {reason}.")))
}
