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

use crate::rules::{Move, Side};
use crate::text::{self, game_error};

fn mebibytes(bytes: u64) -> u64 {
    bytes >> 20
}

/// Text from a file, in quotes and with its control characters escaped.
fn quoted(text: impl std::fmt::Debug) -> String {
    format!("{text:?}")
}

fn side_name(side: Side) -> &'static str {
    text::side_names()[side as usize]
}

fn move_name(played: Move) -> String {
    played.square().map_or_else(|| game_error::pass().into(), |square| square.to_string())
}
