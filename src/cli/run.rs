use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Args;

use super::Setup;
use crate::api::Devices;
use crate::output;
use crate::runtime::{SCRIPT_TIME, Vm};
use crate::sources::File;
use crate::storage::Storage;

#[derive(Args)]
pub struct Run {
    #[arg(value_name = "FILE.lua")]
    file: PathBuf,
    /// Stop the file after this long [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    #[command(flatten)]
    setup: Setup,
}

fn seconds(text: &str) -> Result<Duration> {
    let time = Duration::try_from_secs_f64(text.parse()?)?;
    ensure!(!time.is_zero(), "it must be more than 0");
    Ok(time)
}

/// A script that the command line names.
pub fn read_script(path: &Path) -> Result<Arc<File>> {
    let file = File::read(path, path.display().to_string());
    if let Err(problem) = &file.bytes {
        anyhow::bail!("{}: {problem}", file.path);
    }
    Ok(Arc::new(file))
}

impl Run {
    pub fn run(self) -> Result<()> {
        let (mut sources, mut storage) = (self.setup.read()?, Storage::default());
        let (file, desk) = (read_script(&self.file)?, self.setup.desk(&sources));
        // A script that is being tried out must not write into the player's saves.
        if self.setup.data_dir.is_some() {
            sources = crate::session::identified(&desk, sources);
            storage = self.setup.storage(&desk, &sources)?;
        }
        let of_manifests = sources.mods().iter().filter_map(|layer| layer.manifest.doubt.clone());
        let doubts = match self.setup.language {
            Some(_) => sources.doubts(),
            None => of_manifests.filter(|_| self.setup.data_dir.is_some()).collect(),
        };
        doubts.iter().for_each(|doubt| output::report(format!("warning: {doubt}")));
        let (devices, seed) = (Devices::with_output(storage, desk), self.setup.seed_or_random());
        let outcome =
            Vm::for_script(sources, devices.clone(), seed, self.timeout.unwrap_or(SCRIPT_TIME))
                .and_then(|vm| vm.run_file(file));
        let mut storage = devices.storage.borrow_mut();
        storage.close();
        for warning in storage.take_warnings() {
            output::report(format!("moonmatch: {warning}"));
        }
        Ok(outcome?)
    }
}
