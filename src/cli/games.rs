//! The subcommand that lists the library. It changes nothing.

use std::io::{self, BufWriter, Write};

use super::Failure;
use super::window::DataFlag;
use crate::game::Stage;
use crate::io::store::{folder, home_store};
use crate::system_error::SystemError;

#[derive(Debug, clap::Args)]
pub struct Flags {
    #[command(flatten)]
    data: DataFlag,
}

pub fn run(flags: &Flags, out: &mut dyn Write) -> Result<(), Failure> {
    flags.data.warn_if_missing();
    let store = home_store(&flags.data.folder()?);
    let numbers = match folder::numbers(&store) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        listed => listed.map_err(|it| {
            Failure::new(format!("{}: {}", store.display(), SystemError::from(&it)))
        })?,
    };
    let (mut out, mut problems) = (BufWriter::new(out), Vec::new());
    for number in numbers {
        match folder::read_game(&store, number) {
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
    out.flush()?;
    Failure::unless_empty(problems)
}
