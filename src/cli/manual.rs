//! The subcommand that prints the help.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::Failure;
use super::language::{LanguageFlag, follow_system_language};
use super::window::DataFlag;
use crate::io::read::argument_name;
use crate::io::{help_file, store};
use crate::manual::{self, Book, plain};
use crate::text;

#[derive(Debug, clap::Subcommand)]
#[command(defer = true)]
pub enum ManualCommand {
    /// Print the help as plain text
    Manual {
        /// Print this OS/2 help file instead: .HLP, .INF, IPF source or exported text
        #[arg(long, value_name = "FILE")]
        help_file: Option<PathBuf>,
        /// Print the help as the 1994 face shows it
        #[arg(long = "1994")]
        face_1994: bool,
        /// Print only the title of each panel
        #[arg(long)]
        titles: bool,
        #[command(flatten)]
        language: LanguageFlag,
        #[command(flatten)]
        data: DataFlag,
    },
}

pub fn run(command: ManualCommand, out: &mut dyn Write) -> Result<(), Failure> {
    let ManualCommand::Manual { help_file, face_1994, titles, language, data } = command;
    let loaded = help_file.as_deref().map(load).transpose()?;
    let stored = || store::peek_at_settings(&data.folder().ok()?)?.language;
    follow_system_language();
    text::choose_code(language.language.map(str::to_owned).or_else(stored).as_deref());
    let built_in = || if face_1994 { manual::built_in_1994() } else { manual::built_in() };
    let book = loaded.as_ref().unwrap_or_else(|| built_in());
    if titles {
        for panel in book.panels.iter().filter(|panel| !panel.title.is_empty()) {
            writeln!(out, "{}", panel.title)?;
        }
    } else {
        out.write_all(plain::book(book).as_bytes())?;
    }
    Ok(())
}

fn load(path: &Path) -> Result<Book, Failure> {
    let book = if path == Path::new("-") {
        help_file::load_standard_input()
    } else {
        help_file::load(path)
    };
    book.map_err(|cause| Failure::new(format!("{}: {cause}", argument_name(path))))
}
