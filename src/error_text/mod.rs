//! The words for the errors of `formats`, `manual` and `io`, which hold no English themselves.
//!
//! Each is a `Display` that reads the text catalogue, so the window and the command line say the
//! same. The catalogue is chosen for one thread: format an error where it is shown, and pass it
//! between threads as it is.

/// `display!(Type, |it| text)` gives a type the `Display` that shows `text`.
macro_rules! display {
    ($type:ty, |$it:pat_param| $text:expr) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                let $it = self;
                formatter.pad(&$text)
            }
        }
    };
}

mod database;
mod files;
mod games;
mod help;
mod letters;
mod network;

use crate::rules::Move;
use crate::text::{game, game_error};

fn mebibytes(bytes: u64) -> u64 {
    bytes >> 20
}

/// Text from a file, in quotes and with its control characters escaped.
fn quoted(text: impl std::fmt::Debug) -> String {
    format!("{text:?}")
}

/// What the side that moves first is called, and the other. The window calls them by the colours
/// of their discs.
pub type SideNames = [&'static str; 2];

/// The sides as files and the command line call them, which is how `Display` does.
fn black_and_white() -> SideNames {
    [game::black(), game::white()]
}

fn move_name(played: Move) -> String {
    played.square().map_or_else(|| game_error::pass().into(), |square| square.to_string())
}
