//! The subcommand that converts game files.

use std::fmt::Display;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::Failure;
use super::terminal::warn;
use crate::formats::exchange::{self, Collection, Format, Import, Omissions, Record};
use crate::formats::letter::Mail;
use crate::io::game_file;
use crate::io::read::argument_name;

/// Writing in batches keeps the output of a large file out of memory.
const BATCH: usize = 256;

#[derive(Debug, clap::Subcommand)]
#[command(defer = true)]
pub enum ConvertCommand {
    /// Write every game of a file in another format
    ///
    /// The file's own format is found from its content. Each record that cannot be read is a
    /// line on standard error and makes the exit status non-zero; the others are still written.
    /// What the format cannot hold, such as comments or ratings, is named on standard error.
    Convert {
        /// Transcripts, CSV, JSON, GGF, SGF, PGN, WTHOR, positions, a letter, a stored game, or an
        /// archive of them; - is standard input
        file: PathBuf,
        /// The format to write
        #[arg(long, value_name = "FORMAT", ignore_case = true)]
        to: Format,
    },
}

pub fn run(command: ConvertCommand, out: &mut dyn Write) -> Result<(), Failure> {
    let ConvertCommand::Convert { file, to } = command;
    let (records, problems) = read_games(&file)?;
    write_games(&records, to, argument_name(&file), out)?;
    Failure::unless_empty(problems)
}

/// Writes the games, and says on standard error what the format leaves out of their `source`.
pub fn write_games(
    records: &[Record],
    to: Format,
    source: impl Display,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    for batch in records.chunks(BATCH) {
        out.write_all(exchange::write(batch, to).as_bytes())?;
    }
    out.flush()?;
    let omissions = Omissions::of(records, to);
    if !omissions.is_empty() {
        warn(format_args!("{source}: {omissions}"));
    }
    Ok(())
}

/// The games of a file or of standard input, and a line for each record that cannot be read.
/// Warnings go to standard error at once.
pub fn read_games(file: &Path) -> Result<(Vec<Record>, Vec<String>), Failure> {
    let name = argument_name(file);
    let games = match game_file::load_argument(file) {
        Ok(Import::Games(games)) => games,
        Ok(Import::Mail(mail)) => games_in(&mail),
        Err(error) => return Err(Failure::new(format!("{name}: {error}"))),
    };
    games.warnings.iter().for_each(|warning| warn(format_args!("{name}: {warning}")));
    let problems = games.problems.iter().map(|problem| format!("{name}: {problem}")).collect();
    Ok((games.records, problems))
}

fn games_in(mail: &Mail) -> Collection {
    let records = mail.games().into_iter().cloned().map(Record::from).collect();
    Collection { records, ..Collection::default() }
}
