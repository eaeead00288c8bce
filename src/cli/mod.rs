//! The command line: flags for the window, and subcommands that need no display.

mod bench;
mod columns;
pub mod convert;
mod database;
pub mod engine;
mod failure;
mod games;
mod language;
mod man_page;
pub mod manual;
mod terminal;
mod window;

use std::ffi::OsString;
use std::io::Write;

use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches};

pub use self::failure::Failure;
pub use self::language::follow_system_language;
pub use self::terminal::warn;
pub use self::window::WindowFlags;
use crate::gfx::{Color, Framebuffer, Rect, Size, bitmaps};

#[derive(Debug, clap::Parser)]
#[command(
    name = "othello",
    version,
    about,
    after_help = "Without a command, the game window opens."
)]
pub struct Arguments {
    #[command(flatten)]
    pub window: WindowFlags,
    #[command(subcommand)]
    pub command: Option<CliCommand>,
}

// Deferred, here and in the nested commands, so that the window does not wait for their flags.
#[derive(Debug, clap::Subcommand)]
#[command(defer = true)]
pub enum CliCommand {
    /// List the stored games, oldest first
    ///
    /// Each line has, with tabs between: the number, the state (new, unfinished or finished), Black's
    /// discs, White's discs and the transcript.
    Games(games::Flags),
    /// Keep and search a reference database of games, apart from the library
    #[command(subcommand)]
    Database(database::DatabaseCommand),
    #[command(flatten)]
    Convert(convert::ConvertCommand),
    #[command(flatten)]
    Manual(manual::ManualCommand),
    #[command(flatten)]
    Engine(engine::EngineCommand),
    /// Measure the speed figures that the documentation quotes
    Bench {
        /// Measure only the reference database, in a temporary folder, with the games of this path
        #[arg(long, value_name = "PATH")]
        database: Option<std::path::PathBuf>,
    },
    /// Write the script that completes this command line in a shell
    Completions { shell: clap_complete::Shell },
    /// Write the manual page of this command line, in roff
    ManPage,
    /// Write the program's icon as a PNG file
    #[command(hide = true)]
    Icon {
        #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=32))]
        scale: u8,
    },
}

impl Arguments {
    /// # Errors
    /// If the arguments are wrong, or ask for `--help` or `--version`.
    pub fn read(arguments: impl IntoIterator<Item = OsString>) -> Result<Arguments, clap::Error> {
        let mut command = Arguments::command();
        let matches = command.try_get_matches_from_mut(arguments)?;
        let is_given = |id: &clap::Id| {
            matches.value_source(id.as_str()) == Some(clap::parser::ValueSource::CommandLine)
        };
        match matches.subcommand_name() {
            Some(name) if matches.ids().any(is_given) => {
                let message = format!("the options of '{name}' go after it, not before");
                Err(command.error(ErrorKind::ArgumentConflict, message))
            }
            _ => Arguments::from_arg_matches(&matches),
        }
    }
}

/// A mistake in the arguments as one line, without the usage that clap adds.
pub fn one_line(error: &clap::Error) -> String {
    let text = error.to_string();
    let cause = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
    cause.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn run(command: CliCommand, out: &mut dyn Write) -> Result<(), Failure> {
    match command {
        CliCommand::Games(flags) => games::run(&flags, out),
        CliCommand::Database(command) => database::run(command, out),
        CliCommand::Convert(command) => convert::run(command, out),
        CliCommand::Manual(command) => manual::run(command, out),
        CliCommand::Engine(command) => engine::run(command, out),
        CliCommand::Bench { database: None } => bench::run(out),
        CliCommand::Bench { database: Some(games) } => bench::database::run(games, out),
        CliCommand::Completions { shell } => {
            // The generator panics on a closed pipe, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "othello", &mut script);
            Ok(out.write_all(&script)?)
        }
        CliCommand::ManPage => Ok(man_page::write(Arguments::command(), out)?),
        CliCommand::Icon { scale } => Ok(out.write_all(&icon(scale.into()))?),
    }?;
    Ok(out.flush()?)
}

/// On the board's green.
fn icon(scale: i32) -> Vec<u8> {
    let mut picture = Framebuffer::new(Size::new(32 * scale, 32 * scale));
    let mut painter = picture.painter();
    painter.fill(painter.clip(), Color::DarkGreen);
    for (at, color) in bitmaps::ICON.opaque_pixels() {
        painter.fill(Rect::new(scale * at.x, scale * at.y, scale, scale), color);
    }
    picture.to_png()
}
