//! The command line: one file for each subcommand.

mod bots;
mod check;
mod edit;
mod export;
mod levels;
mod new;
mod pack;
mod play;
mod replay;
mod run;
mod sim;
mod template;
mod tune;

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use clap::{Args, Parser, Subcommand, value_parser};

use crate::api::random::{LARGEST_SEED, short_seed};
use crate::language::ENGLISH;
use crate::mods::{self, Desk};
use crate::output;
use crate::runtime::Fault;
use crate::session;
use crate::sources::{Roots, Sources};
use crate::storage::{self, Storage};

/// A match-3 game whose rules are Lua files that you edit while you play
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Play,
}

#[derive(Subcommand)]
enum Command {
    /// Run a Lua file with the game's modules and no window
    Run(run::Run),
    /// Make a mod folder that runs as it is
    New(new::New),
    /// Open the level editor
    Edit(edit::Edit),
    /// Write out the whole game, to edit
    Export(export::Export),
    /// Run a mod's tests, and play every mode and level to find faults
    Check(check::Check),
    /// Check a mod, and zip it for a friend
    Pack(pack::Pack),
    /// Let a bot play many games, and report how hard they are
    Sim(sim::Sim),
    /// Play a .replay file with no window, and say whether today's rules play it as it was
    Replay(replay::Replay),
    /// Show a level's win rate for every move limit, and suggest its moves and stars
    Tune(tune::Tune),
    /// Write the text of the game or a mod to a .po file, for a translator
    Template(template::Template),
}

/// The options of every command that loads the game.
#[derive(Args)]
struct Setup {
    /// A folder with scripts/ and assets/ [default: this folder or the binary's if it has scripts/board.lua, else the built-in copy]
    #[arg(long, value_name = "DIR")]
    game: Option<PathBuf>,
    /// A shipped or installed mod's name, a .lua or .zip file, or a folder with mod.lua; repeat it to stack mods
    #[arg(long = "mod", value_name = "MOD")]
    mods: Vec<PathBuf>,
    /// The same seed and moves give the same game
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(..=LARGEST_SEED))]
    seed: Option<u64>,
    /// Where saves and installed mods are kept [default: the platform's data folder, and for `run` a scratch save]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Such as en, es or zh-CN [default: in the window the setting, and else en]
    #[arg(long, value_name = "CODE")]
    language: Option<String>,
}

impl Setup {
    fn data_folder(&self) -> Option<PathBuf> {
        self.data_dir.clone().or_else(storage::default_folder)
    }

    fn read_in_english(&self) -> Result<Arc<Sources>> {
        let installed = self.data_folder().map(|data| mods::folder_in(&data));
        let roots = Roots::find(self.game.as_deref(), &self.mods, installed.as_deref())?;
        Ok(Arc::new(roots.read(None)?))
    }

    /// The game with exactly the mods that are named.
    fn read(&self) -> Result<Arc<Sources>> {
        self.in_language(&*self.read_in_english()?)
    }

    fn in_language(&self, sources: &Sources) -> Result<Arc<Sources>> {
        let wish = self.language.clone().unwrap_or(ENGLISH.to_owned());
        let code = sources.language_for(std::slice::from_ref(&wish)).with_context(|| {
            let codes: Vec<_> = sources.languages().into_iter().collect();
            format!("there is no language '{wish}'. There are {}", codes.join(", "))
        })?;
        Ok(Arc::new(sources.in_language(code)))
    }

    /// What `read` gave, and whatever those mods need.
    fn add_needs(&self, named: &Sources) -> Result<Arc<Sources>> {
        let mods = self.desk(named).with_needs(named, named.roots.mods.clone());
        let mods = mods.map_err(|error| anyhow!("{error:#}. Install it, or name it with --mod"))?;
        Ok(Arc::new(named.roots.with_mods(mods).read(Some(named))?))
    }

    fn desk(&self, sources: &Sources) -> Desk {
        Desk { data: self.data_folder(), named: sources.roots.mods.clone(), ..Desk::default() }
    }

    fn storage(&self, desk: &Desk, sources: &Sources) -> Result<Storage> {
        let folder = self.data_folder();
        let folder = folder.context("this account has no data folder: name one with --data-dir")?;
        Ok(Storage::open(&folder, &session::owner_of(desk, sources)))
    }

    fn seed_or_random(&self) -> u64 {
        self.seed.unwrap_or_else(short_seed)
    }

    /// `--game` and `--mod` as they would be typed again.
    fn as_flags(&self) -> String {
        let game = self.game.iter().map(|path| ("--game", path));
        let flags = game.chain(self.mods.iter().map(|path| ("--mod", path)));
        flags.map(|(flag, path)| format!(" {flag} {}", quoted(&path.to_string_lossy()))).collect()
    }
}

/// Text as one word of a shell command. A path that starts with a dash must not pass for a flag.
fn quoted(text: &str) -> String {
    let text = if text.starts_with('-') { format!("./{text}") } else { text.to_owned() };
    let word = shell_escape::escape(text.as_str().into());
    // For Windows it quotes only white space, though cmd and PowerShell act on these too.
    let is_bare = word == text && text.contains(|letter| "&|<>^(){};,'@#".contains(letter));
    if cfg!(windows) && is_bare { format!("\"{text}\"") } else { word.into_owned() }
}

pub fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(usage) => {
            output::alert(&usage);
            usage.exit()
        }
    };
    let outcome = match cli.command {
        None => cli.play.run(),
        Some(Command::Run(command)) => command.run(),
        Some(Command::New(command)) => command.run(),
        Some(Command::Edit(command)) => command.run(),
        Some(Command::Export(command)) => command.run(),
        Some(Command::Check(command)) => command.run(),
        Some(Command::Pack(command)) => command.run(),
        Some(Command::Sim(command)) => command.run(),
        Some(Command::Replay(command)) => command.run(),
        Some(Command::Tune(command)) => command.run(),
        Some(Command::Template(command)) => command.run(),
    };
    match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(error)
            if error
                .downcast_ref::<io::Error>()
                .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) => {}
        // A script's error starts with its file and line, for editors to jump to.
        Err(error) if error.is::<Fault>() => output::report_fatal(error),
        Err(error) => output::report_fatal(format!("moonmatch: {error:#}")),
    }
    output::flush();
    ExitCode::FAILURE
}
