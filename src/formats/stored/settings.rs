//! The settings file.

use serde::{Deserialize, Serialize};

use super::{StoredError, Versioned};
use crate::game::Settings;

#[derive(Serialize, Deserialize)]
struct SettingsFile {
    version: u32,
    settings: Settings,
}

impl Versioned for SettingsFile {
    const VERSION: u32 = 4;

    fn version(&self) -> u32 {
        self.version
    }
}

/// # Errors
/// If the file is damaged or from a newer version.
pub fn read_settings(bytes: &[u8]) -> Result<Settings, StoredError> {
    let SettingsFile { version, mut settings } = SettingsFile::from_bytes(bytes)?;
    // Before version 4 there was one placement, that of the face which was in use.
    if version < 4 {
        let placement = settings.window.take();
        settings.set_placement(placement);
    }
    Ok(settings.within_limits())
}

/// A path that is not Unicode cannot be written, and is forgotten so that the rest can be.
///
/// # Errors
/// If RON cannot express a value.
pub fn write_settings(settings: &Settings) -> Result<String, StoredError> {
    let mut settings = settings.clone();
    settings.help_file.take_if(|path| path.to_str().is_none());
    settings.original_help_file.take_if(|path| path.to_str().is_none());
    settings.last_game.take_if(|last| last.store.as_ref().is_some_and(|it| it.to_str().is_none()));
    SettingsFile { version: SettingsFile::VERSION, settings }.to_text()
}
