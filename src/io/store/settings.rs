//! The settings on the disk.

use std::fs;
use std::path::{Path, PathBuf};

use super::folder;
use crate::effect::{StoreError, StoreProblem};
use crate::formats::stored;
use crate::game::Settings;
use crate::io::write;

const FILE: &str = "settings.ron";

/// The stored settings, if they can be read. Nothing on the disk is made or set aside.
pub fn peek_at_settings(data: &Path) -> Option<Settings> {
    folder::read_own_file(&data.join(FILE), stored::read_settings).ok()
}

pub struct SettingsFile {
    data: PathBuf,
    /// It could be neither read nor set aside, so it is never replaced.
    must_stay: bool,
}

impl SettingsFile {
    /// Without a file that can be read, the settings are the defaults.
    pub fn open(data: &Path, problems: &mut Vec<StoreProblem>) -> (SettingsFile, Settings) {
        let (path, known) = (data.join(FILE), problems.len());
        let settings = folder::read_or_report(&path, stored::read_settings, problems);
        let must_stay = problems.len() > known && path.exists();
        (SettingsFile { data: data.to_owned(), must_stay }, settings.unwrap_or_default())
    }

    pub fn save(&self, settings: &Settings) -> Result<(), StoreError> {
        if self.must_stay {
            return Ok(());
        }
        let text = stored::write_settings(settings)?;
        fs::create_dir_all(&self.data)?;
        let _lock = folder::lock(&self.data)?;
        Ok(write::replace(&self.data.join(FILE), text.as_bytes())?)
    }
}
