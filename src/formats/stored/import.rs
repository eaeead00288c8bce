//! The file that lies in a store while games are being imported. If it is still there when nobody
//! is importing, the import was interrupted.

use serde::{Deserialize, Serialize};

use super::{Damage, StoredError, Versioned};

/// The games of one import have consecutive identities. So this is written once, and yet tells
/// exactly which of them were stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImportMarker {
    /// The name of the file that the games came from.
    pub source: String,
    pub first_identity: u64,
    pub games: u64,
}

impl ImportMarker {
    pub const fn includes(&self, identity: u64) -> bool {
        identity.wrapping_sub(self.first_identity) < self.games
    }
}

#[derive(Serialize, Deserialize)]
struct ImportFile {
    version: u32,
    source: String,
    /// Sixteen hexadecimal digits.
    first_identity: String,
    games: u64,
}

impl Versioned for ImportFile {
    const VERSION: u32 = 1;

    fn version(&self) -> u32 {
        self.version
    }
}

/// # Errors
/// If the file is damaged or from a newer version.
pub fn read_import(bytes: &[u8]) -> Result<ImportMarker, StoredError> {
    let ImportFile { source, first_identity, games, .. } = ImportFile::from_bytes(bytes)?;
    let first_identity = u64::from_str_radix(&first_identity, 16).map_err(|_| Damage::Identity)?;
    Ok(ImportMarker { source, first_identity, games })
}

/// # Errors
/// If RON cannot express a value.
pub fn write_import(marker: &ImportMarker) -> Result<String, StoredError> {
    ImportFile {
        version: ImportFile::VERSION,
        source: marker.source.clone(),
        first_identity: format!("{:016x}", marker.first_identity),
        games: marker.games,
    }
    .to_text()
}
