use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;

use super::Setup;
use crate::language::Catalog;
use crate::sources::{File, has_extension};
use crate::storage;

#[derive(Args)]
pub struct Template {
    /// A new file gets all the text of the game, or of the last --mod. One that is there gains what it lacks
    #[arg(value_name = "FILE.po")]
    file: PathBuf,
    #[command(flatten)]
    setup: Setup,
}

impl Template {
    pub fn run(self) -> Result<()> {
        let (path, mut out) = (self.file.display(), io::stdout());
        ensure!(
            has_extension(&self.file, "po") || has_extension(&self.file, "pot"),
            "{path} must end in .po or .pot. To name a mod, use --mod"
        );
        let sources = self.setup.read()?;
        let last_mod = sources.roots.mods.last().and_then(|one| sources.place_of_mod(one));
        let of_the_mod = last_mod.map(|at| sources.with_only(&[at]).template()).transpose()?;
        let of_the_game = sources.with_only(&[]).template()?;
        let template = of_the_mod.as_ref().unwrap_or(&of_the_game);
        let (mut text, mut old) = (String::new(), None);
        if self.file.exists() {
            let bytes = File::read(&self.file, String::new()).bytes;
            let bytes = bytes.map_err(|problem| anyhow::anyhow!("{path}: {problem}"))?;
            let catalog = Catalog::parse(&bytes);
            if let Some((line, problem)) = catalog.problems.last().filter(|_| catalog.is_broken) {
                bail!("{path}:{line}: {problem}");
            }
            text = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
            old = (!text.trim().is_empty()).then_some(catalog);
        }
        let (mut new, count) = template.lacking_in(old.as_ref());
        if count > 0 {
            if text.contains("\r\n") {
                new = new.replace('\n', "\r\n");
            }
            text += &new;
            std::fs::create_dir_all(storage::folder_of(&self.file))
                .and_then(|()| storage::write_whole(&self.file, text.as_bytes()))
                .with_context(|| format!("can't write {path}"))?;
        }
        let catalog = Catalog::parse(text.as_bytes());
        for (line, problem) in &catalog.problems {
            writeln!(out, "{path}:{line}: {problem}")?;
        }
        // A mod may translate the game's text too.
        for line in template.unused_in(&catalog).intersection(&of_the_game.unused_in(&catalog)) {
            writeln!(out, "{path}:{line}: none of these scripts has this text")?;
        }
        let left = template.untranslated_in(&catalog);
        Ok(writeln!(out, "{path}: {count} added, {left} to translate")?)
    }
}
