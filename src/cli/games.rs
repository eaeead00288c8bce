//! The subcommand that lists the library, or writes it as a game file. It changes nothing.

use std::io::{self, BufWriter, Write};

use super::Failure;
use super::convert::write_games;
use super::window::DataFlag;
use crate::effect::deleted_store;
use crate::formats::exchange::{Format, Record};
use crate::game::Stage;
use crate::io::store::{folder, home_store};
use crate::system_error::SystemError;

#[derive(Debug, clap::Args)]
pub struct Flags {
    /// Write the games in this format, as convert does, and not as a list
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<Format>,
    #[command(flatten)]
    data: DataFlag,
    /// List the deleted games that can still be restored, in place of the library
    #[arg(long)]
    deleted: bool,
}

pub fn run(flags: &Flags, out: &mut dyn Write) -> Result<(), Failure> {
    flags.data.warn_if_missing();
    let home = home_store(&flags.data.folder()?);
    let store = if flags.deleted { deleted_store(&home) } else { home };
    let numbers = match folder::numbers(&store) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        listed => listed.map_err(|it| {
            Failure::new(format!("{}: {}", store.display(), SystemError::from(&it)))
        })?,
    };
    let (mut out, mut problems) = (BufWriter::new(out), Vec::new());
    let mut records = Vec::new();
    for number in numbers {
        match folder::read_game(&store, number) {
            Ok((game, _)) if flags.to.is_some() => records.push(Record::from(&game)),
            Ok((game, _)) => {
                let state = match game.stage() {
                    Stage::New => "new",
                    Stage::Unfinished => "unfinished",
                    Stage::Finished => "finished",
                };
                let (discs, moves) =
                    (game.position().board.discs(), game.standard_line().transcript());
                writeln!(out, "{number}\t{state}\t{}\t{}\t{moves}", discs.black, discs.white)?;
            }
            Err(unread) if unread.is_missing() => {}
            Err(unread) => {
                problems.push(format!("{}: {unread}", folder::game_path(&store, number).display()))
            }
        }
    }
    if let Some(format) = flags.to {
        write_games(&records, format, store.display(), &mut out)?;
    }
    out.flush()?;
    Failure::unless_empty(problems)
}
