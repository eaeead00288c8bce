//! The settings on the disk. Each copy of the program writes only what it has changed: under the
//! folder's lock, the file is read again and the changes are made to that.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::folder;
use crate::effect::{StoreError, StoreProblem};
use crate::formats::stored::{self, StoredError};
use crate::game::Settings;
use crate::io::write;

const FILE: &str = "settings.ron";
/// The fields that hold several settings. Any other is one setting, however many parts it has.
const GROUPS: [&str; 2] = ["view", "sound"];

/// The stored settings, if they can be read. Nothing on the disk is made or set aside.
pub fn peek_at_settings(data: &Path) -> Option<Settings> {
    folder::read_own_file(&data.join(FILE), stored::read_settings).ok()
}

pub struct SettingsFile {
    data: PathBuf,
    /// What this run last read or wrote. It has changed whatever differs from these.
    saved: Settings,
    /// The user has been told at the start that the file cannot be read.
    is_known_unreadable: bool,
}

impl SettingsFile {
    /// Without a file that can be read, the settings are the defaults.
    pub fn open(data: &Path, problems: &mut Vec<StoreProblem>) -> (SettingsFile, Settings) {
        let (path, known) = (data.join(FILE), problems.len());
        let settings = folder::read_or_report(&path, stored::read_settings, problems);
        let is_known_unreadable = problems.len() > known && path.exists();
        let saved = settings.unwrap_or_default();
        (SettingsFile { data: data.to_owned(), saved: saved.clone(), is_known_unreadable }, saved)
    }

    pub fn save(&mut self, settings: Settings) -> Option<StoreProblem> {
        let mut problems = Vec::new();
        match self.write_changes(&settings, &mut problems) {
            Ok(()) => self.saved = settings,
            Err(_) if self.is_known_unreadable => {}
            Err(cause) => {
                return Some(StoreProblem::SettingsNotSaved { folder: self.data.clone(), cause });
            }
        }
        problems.pop()
    }

    /// For when the file has vanished.
    pub fn save_again(&mut self) -> Option<StoreProblem> {
        self.is_known_unreadable = false;
        self.save(self.saved.clone())
    }

    fn write_changes(
        &self,
        settings: &Settings,
        problems: &mut Vec<StoreProblem>,
    ) -> Result<(), StoreError> {
        write::make_private_folder(&self.data)?;
        let (_lock, path) = (folder::lock(&self.data)?, self.data.join(FILE));
        let merged = match folder::read_to_replace(&path, stored::read_settings, problems)? {
            Some(on_disk) => with_changes(&on_disk, &self.saved, settings)?,
            None => settings.clone(),
        };
        Ok(write::replace(&path, stored::write_settings(&merged)?.as_bytes())?)
    }
}

/// Makes the changes that lead from `before` to `after`. It goes by the stored fields, so a new
/// setting needs no line here.
fn with_changes(
    settings: &Settings,
    before: &Settings,
    after: &Settings,
) -> Result<Settings, StoredError> {
    let unwritable = |cause: serde_json::Error| StoredError::Unwritable(cause.to_string());
    let fields = |settings: &Settings| {
        // Writing drops the paths that are not Unicode, which JSON cannot hold either.
        let storable = stored::read_settings(stored::write_settings(settings)?.as_bytes())?;
        serde_json::to_value(storable).map_err(unwritable)
    };
    let mut merged = fields(settings)?;
    change_fields(&mut merged, &fields(before)?, &fields(after)?);
    serde_json::from_value(merged).map_err(unwritable)
}

fn change_fields(fields: &mut Value, before: &Value, after: &Value) {
    for (name, value) in after.as_object().into_iter().flatten() {
        if GROUPS.contains(&name.as_str()) {
            change_fields(&mut fields[name], &before[name], value);
        } else if *value != before[name] {
            fields[name] = value.clone();
        }
    }
}
