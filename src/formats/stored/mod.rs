//! The program's own files: versioned RON for each game, the settings and training progress.
//!
//! Each field that a version adds has a default, and each that it drops is
//! still read, so one shape reads them all. The number is raised so that an older program leaves the
//! file alone, and does not write it back without the fields that it does not know.

mod game;
mod import;
mod progress;
mod review;
mod settings;
mod tree;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::encoding::tidy;
use super::exchange::one_line;
use crate::rules::{IllegalMove, ParsePositionError};

pub use game::{is_game, read_game, write_game};
pub use import::{ImportMarker, read_import, write_import};
pub use progress::{read_progress, write_progress};
pub use settings::{read_settings, write_settings};

/// RON's message quotes the file.
const LONGEST_CAUSE: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum StoredError {
    /// The file is of that later version, and must be left as it is.
    Newer(u32),
    Damaged(Damage),
    /// RON cannot express a value, and says why.
    Unwritable(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Damage {
    Empty,
    /// It is neither UTF-8 nor marked as UTF-16.
    NotUnicode,
    /// With RON's own words for the fault.
    Syntax {
        line: usize,
        cause: String,
    },
    Identity,
    Start(ParsePositionError),
    NotASquare(String),
    Illegal(IllegalMove),
    Variations,
}

impl From<Damage> for StoredError {
    fn from(damage: Damage) -> StoredError {
        StoredError::Damaged(damage)
    }
}

/// Whether text begins as each of these files does, of whatever version.
pub fn is_stored(text: &str) -> bool {
    let mut lines =
        text.lines().map(str::trim).filter(|it| !it.is_empty() && !it.starts_with("//"));
    let first = lines.next().and_then(|line| line.strip_prefix('('));
    let field = first.and_then(|rest| if rest.is_empty() { lines.next() } else { Some(rest) });
    field.is_some_and(|it| it.trim_start().starts_with("version:"))
}

/// The outer shape of a file, with the one field that every version has.
trait Versioned: Serialize + DeserializeOwned {
    const VERSION: u32;

    fn version(&self) -> u32;

    fn from_bytes(bytes: &[u8]) -> Result<Self, StoredError> {
        #[derive(Deserialize)]
        struct AnyVersion {
            version: u32,
        }

        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        let text = tidy(&text);
        if text.trim().is_empty() {
            return Err(Damage::Empty.into());
        } else if is_malformed {
            return Err(Damage::NotUnicode.into());
        }
        let parsed = ron::from_str::<Self>(&text);
        let version = match &parsed {
            Ok(file) => Some(file.version()),
            Err(_) => ron::from_str::<AnyVersion>(&text).ok().map(|file| file.version),
        };
        match version {
            Some(version) if version > Self::VERSION => Err(StoredError::Newer(version)),
            _ => parsed.map_err(|error| {
                let cause = one_line(error.code.to_string().chars().take(LONGEST_CAUSE));
                Damage::Syntax { line: error.span.start.line, cause }.into()
            }),
        }
    }

    fn to_text(&self) -> Result<String, StoredError> {
        let style = ron::ser::PrettyConfig::new().compact_arrays(true).new_line("\n");
        let text = ron::ser::to_string_pretty(self, style);
        Ok(text.map_err(|cause| StoredError::Unwritable(cause.to_string()))? + "\n")
    }
}
