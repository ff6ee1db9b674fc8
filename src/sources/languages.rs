//! The translations of the game and the mods. They add up, where other files replace each other.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Changes, File, Layer, Roots, Sources};
use crate::language::{self, ENGLISH, Speech, Template};
use crate::media::{Face, Font, Style};

pub(super) const FOLDER: &str = "assets/languages/";

/// The code in the name of a translation's file.
pub(super) fn code_of(key: &str) -> Option<&str> {
    let (folder, name) = key.split_at_checked(FOLDER.len())?;
    let (code, ending) = name.rsplit_once('.').filter(|_| folder.eq_ignore_ascii_case(FOLDER))?;
    let is_a_code = (2..=3).contains(&code.split(['-', '_']).next()?.len());
    (is_a_code && !code.contains('/') && ending.eq_ignore_ascii_case("po")).then_some(code)
}

impl Layer {
    fn translations(&self) -> impl Iterator<Item = (&str, &Arc<File>)> {
        self.files.iter().filter_map(|(key, file)| Some((code_of(key)?, file)))
    }

    /// Its file for a language. A mod's `zh.po` serves for the game's `zh-CN`.
    pub(super) fn translation(&self, code: &str) -> Option<&Arc<File>> {
        let best = language::best_for(code, self.translations().map(|(code, _)| code))?;
        self.translations().find(|(code, _)| *code == best).map(|(_, file)| file)
    }

    /// Adds all its text that players read.
    fn add_to(&self, template: &mut Template) {
        for (key, file) in &self.files {
            if file.is_script() && !key.ends_with("_test.lua") {
                template.add_script(&file.text(), if key.is_empty() { &file.path } else { key });
            }
        }
    }
}

impl Sources {
    /// The code of each language that there is, in order. No file is parsed for it.
    pub fn languages(&self) -> BTreeSet<&str> {
        let mut codes = BTreeSet::from([ENGLISH]);
        for (code, _) in self.layers.iter().flat_map(Layer::translations) {
            let is_same = |known: &&str| {
                known.replace('_', "-").eq_ignore_ascii_case(&code.replace('_', "-"))
            };
            if !codes.iter().any(is_same) {
                codes.insert(code);
            }
        }
        codes
    }

    /// What one of those calls itself or, if that is unknown or no font can show it, its code.
    pub fn name_of_language(&self, code: &str) -> String {
        let file = self.layers.iter().flat_map(Layer::translations).find(|(own, _)| *own == code);
        let name = match code {
            ENGLISH => Some("English"),
            _ => file.and_then(|(_, file)| file.catalog().name()),
        };
        name.filter(|_| self.can_show(code)).map_or(code.to_owned(), |name| format!("{name:.40}"))
    }

    /// A warning for each `.po` file of a mod that lies where it is not read.
    pub(super) fn stray_translations(&self) -> impl Iterator<Item = String> {
        let files = self.mods().iter().flat_map(|layer| &layer.files);
        let stray = files.filter(|(key, file)| file.is_translation() && code_of(key).is_none());
        stray.map(|(_, file)| {
            format!(
                "{}: nothing reads this file. A translation is named by its language's code, as {FOLDER}fr.po is",
                file.path
            )
        })
    }

    /// The first of some wishes for which there is a language.
    pub fn language_for(&self, wishes: &[String]) -> Option<&str> {
        let of_files = self.layers.iter().flat_map(Layer::translations).map(|(code, _)| code);
        let codes: Vec<_> = [ENGLISH].into_iter().chain(of_files).collect();
        wishes.iter().find_map(|wish| language::best_for(wish, codes.iter().copied()))
    }

    /// Whether some font has the letters of a language, to judge by its name.
    pub fn can_show(&self, code: &str) -> bool {
        let mut names =
            self.layers.iter().filter_map(|layer| layer.translation(code)?.catalog().name());
        let font = || Font::new(Face::of(Style::Regular).clone(), 1.0, &self.faces());
        names.next().is_none_or(|name| font().can_draw(name))
    }

    /// The same files in another language.
    pub fn in_language(&self, code: &str) -> Self {
        let roots = Arc::new(Roots { language: code.to_owned(), ..Roots::clone(&self.roots) });
        Self { roots, layers: self.layers.clone() }
    }

    /// What `tr` looks in, for the game or for the mod at this place in `mods`. Only a mod that
    /// changes looks may reword the game, so another's "Clear" changes no button by chance.
    pub fn speech(&self, of_mod: Option<usize>) -> Speech {
        let own = of_mod.into_iter().flat_map(|at| self.kin_of(at)).map(|at| &self.mods()[at]);
        let is_looks = |layer: &&Layer| layer.manifest.changes == Changes::Looks;
        let (looks, others): (Vec<_>, Vec<_>) = self.mods().iter().rev().partition(is_looks);
        let layers = own.chain(looks).chain([self.game()]).chain(others);
        let files = layers.filter_map(|layer| layer.translation(&self.roots.language));
        Speech(files.map(|file| file.catalog().clone()).collect())
    }

    /// The text of the last mod or, if there is none, of the game with its shipped mods.
    pub fn template(&self) -> anyhow::Result<Template> {
        let mut template = Template::new().map_err(|error| anyhow::anyhow!("{error}"))?;
        let mut manifests = Vec::from_iter(self.mods().last().map(|it| it.manifest.clone()));
        self.layers[self.layers.len() - 1].add_to(&mut template);
        if self.mods().is_empty() {
            template.add_notices();
            manifests.extend(self.shipped_mods().iter().flat_map(|one| one.manifest(self)));
        }
        for text in manifests.iter().flat_map(|it| [&it.title, &it.description]) {
            template.add_text(text, super::MANIFEST);
        }
        Ok(template)
    }
}
