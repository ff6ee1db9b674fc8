use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, bail};
use clap::Args;

use super::{Setup, quoted};
use crate::replay;
use crate::sources::Sources;

#[derive(Args)]
pub struct Replay {
    #[arg(value_name = "FILE.replay")]
    file: PathBuf,
    /// Print one object: score, moves, result and first_difference
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    setup: Setup,
}

impl Setup {
    /// The game with a replay's mods, and with those that are named.
    pub(super) fn read_for(&self, replay: &replay::Replay) -> Result<Arc<Sources>> {
        let named = self.read()?;
        match replay.sources(&self.desk(&named), &named, &named.roots.mods) {
            Ok(sources) => Ok(Arc::new(sources)),
            Err(error) => bail!("{error:#}. Install it, or name it with --mod"),
        }
    }

    /// Writes the replay of a game that has failed, and says how to see it.
    pub(super) fn keep_failure(&self, replay: &replay::Replay, folder: Option<PathBuf>) -> String {
        let folder =
            folder.or_else(|| Some(replay::folder_in(&self.data_folder()?))).unwrap_or_default();
        match replay.write(&folder, &format!("failed-{}", replay.name())) {
            Ok(path) => {
                let data = self
                    .data_dir
                    .iter()
                    .map(|it| format!(" --data-dir {}", quoted(&it.to_string_lossy())));
                let flags = self.as_flags() + &data.collect::<String>();
                format!("To watch it:\n  moonmatch {}{flags}", quoted(&path.to_string_lossy()))
            }
            Err(error) => format!("It has no replay: {error:#}"),
        }
    }
}

impl Replay {
    pub fn run(self) -> Result<()> {
        let replay = replay::Replay::read(&self.file)?;
        let verdict = replay.verify(&self.setup.read_for(&replay)?)?;
        let result = verdict.result.as_deref().unwrap_or("not over");
        match self.json {
            true => writeln!(io::stdout(), "{}", serde_json::to_string_pretty(&verdict)?)?,
            false => writeln!(
                io::stdout(),
                "{} moves, score {}, {result}",
                verdict.moves,
                verdict.score
            )?,
        }
        match (verdict.difference, verdict.fault) {
            (Some(words), Some(fault)) => bail!("{words}\n{fault}"),
            (Some(words), None) => bail!(words),
            (None, _) => Ok(()),
        }
    }
}
