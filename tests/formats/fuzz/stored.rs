//! The program's own files. Whatever is accepted must read back the same once it is written.

use std::fmt::Debug;

use pm_othello::formats::stored::{self, StoredError};

use super::{check_message, fuzz};
use crate::stored::{GAME, GAME_2, SETTINGS, SETTINGS_2, SETTINGS_3, read_game};

fn round_trips<T: Debug + PartialEq>(
    bytes: &[u8],
    read: impl Fn(&[u8]) -> Result<T, StoredError>,
    write: impl Fn(&T) -> Result<String, StoredError>,
) -> bool {
    let Ok(value) = read(bytes).map_err(check_message) else { return false };
    assert_eq!(read(write(&value).unwrap().as_bytes()), Ok(value));
    true
}

#[test]
fn games() {
    fuzz("stored games", &[GAME, GAME_2, GAME_2].map(Into::into), |bytes| {
        round_trips(bytes, |bytes| read_game(bytes), stored::write_game)
    });
}

#[test]
fn settings_progress_and_markers() {
    let (progress, marker) =
        (include_str!("../fixtures/training-1.ron"), include_str!("../fixtures/import-1.ron"));
    let seeds = [SETTINGS, SETTINGS_2, SETTINGS_3, progress, marker].map(Into::into);
    fuzz("settings, progress and markers", &seeds, |bytes| {
        round_trips(bytes, stored::read_settings, stored::write_settings)
            | round_trips(bytes, stored::read_progress, stored::write_progress)
            | round_trips(bytes, stored::read_import, stored::write_import)
    });
}
