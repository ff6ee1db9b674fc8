use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Args;

use super::Setup;
use crate::api::random::Streams;
use crate::api::{Devices, Purpose};
use crate::output;
use crate::runtime::{Fault, Vm};
use crate::sources::{File, Sources};

pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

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

/// Loads the game and the mods, and then runs `file`.
pub fn run_script(
    sources: Arc<Sources>,
    devices: Rc<Devices>,
    file: Arc<File>,
    seed: u64,
    timeout: Duration,
) -> Result<(), Fault> {
    script_vm(sources, devices, seed, timeout)?.run_file(file)
}

/// The game and the mods, loaded and ready for a script.
pub fn script_vm(
    sources: Arc<Sources>,
    devices: Rc<Devices>,
    seed: u64,
    timeout: Duration,
) -> Result<Vm, Fault> {
    let mut vm = Vm::new(Purpose::Script, sources, devices)?;
    vm.time_limit = timeout;
    vm.load_game()?;
    vm.drive::<()>("seal", ())?;
    *vm.host.random.borrow_mut() = Streams::new(seed);
    Ok(vm)
}

impl Run {
    pub fn run(self) -> Result<()> {
        let sources = self.setup.read()?;
        let file = read_script(&self.file)?;
        let devices =
            Devices::with_output(self.setup.storage(&sources)?, self.setup.desk(&sources));
        let timeout = self.timeout.unwrap_or(DEFAULT_TIMEOUT);
        let outcome =
            run_script(sources, devices.clone(), file, self.setup.seed_or_random(), timeout);
        let mut storage = devices.storage.borrow_mut();
        storage.close();
        for warning in storage.take_warnings() {
            output::report(format!("moonmatch: {warning}"));
        }
        Ok(outcome?)
    }
}
