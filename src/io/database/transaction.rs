//! Opening the file, and working on it in a transaction.
//!
//! Each change is one transaction, so a kill or a full disk leaves the file as it was. It has a
//! rollback journal and no write-ahead log, which would hold every new game a second time.

use std::fs;
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

use super::upgrade::upgrade;
use super::watcher::{Progress, Watcher};
use crate::database::DatabaseError;
use crate::io::write;
use crate::system_error::{FileError, SystemError};

/// `OTHD`, which tells the file from other programs' databases.
const APPLICATION_ID: i32 = 0x4f54_4844;
const VERSION: i32 = 2;
/// The share of a change that goes to upgrading the file, if it is of an older version.
const UPGRADING: f64 = 0.5;
/// How long to wait for another copy of the program.
const BUSY_TIMEOUT: Duration = Duration::from_secs(10);
/// Holds the checksums of about a million games, which adding looks up in no order.
const CACHE_KIBIBYTES: i32 = 20 << 10;

/// Sees the database as it is at one moment. `None` if it has yet to be made. A file of an
/// older version is read as it is.
pub fn read<T>(
    path: &Path,
    work: impl FnOnce(&Connection) -> Result<T, DatabaseError>,
) -> Result<Option<T>, DatabaseError> {
    if !path.try_exists().map_err(FileError::from)? {
        return Ok(None);
    }
    let mut connection = connect(path, OpenFlags::empty())?;
    let transaction = connection.transaction()?;
    version(&transaction)?.map(|_| work(&transaction)).transpose()
}

/// Stores all that `work` does, or nothing.
pub fn change<T>(
    path: &Path,
    watcher: &mut dyn Watcher,
    work: impl FnOnce(&Connection, &mut Progress) -> Result<T, DatabaseError>,
) -> Result<T, DatabaseError> {
    let mut progress = Progress::new(watcher);
    progress.check_canceled()?;
    if let Some(folder) = path.parent() {
        write::make_private_folder(folder).map_err(FileError::from)?;
    }
    let mut connection = connect(path, OpenFlags::SQLITE_OPEN_CREATE)?;
    connection.pragma_update(None, "cache_size", -CACHE_KIBIBYTES)?;
    if version(&connection)?.is_none() {
        // Removing a source then gives its room back. This cannot be set in a transaction.
        connection.pragma_update(None, "auto_vacuum", "FULL")?;
    }
    // The readers are waited for here, once. With a lesser lock SQLite would wait for them each time
    // that its cache is full, and never give up.
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Exclusive)?;
    let outcome = prepare(&transaction, &mut progress)
        .and_then(|begun| work(&transaction, &mut progress.part(begun..1.0)))
        .and_then(|done| Ok(transaction.commit().map(|()| done)?));
    if outcome.is_err() {
        // After a failed write, the next read is what rolls back and frees the disk.
        _ = version(&connection);
    }
    outcome
}

/// Makes or upgrades the tables. Returns the share of the change that this has taken.
fn prepare(connection: &Connection, progress: &mut Progress) -> Result<f64, DatabaseError> {
    let share = match version(connection)? {
        Some(VERSION) => return Ok(0.0),
        Some(_) => upgrade(connection, &mut progress.part(0.0..UPGRADING)).map(|()| UPGRADING)?,
        None => connection.execute_batch(include_str!("schema.sql")).map(|()| 0.0)?,
    };
    connection.pragma_update(None, "application_id", APPLICATION_ID)?;
    connection.pragma_update(None, "user_version", VERSION)?;
    Ok(share)
}

/// Even to read, it is opened for writing if it can be: what a kill has left must be rolled back.
fn connect(path: &Path, flags: OpenFlags) -> Result<Connection, DatabaseError> {
    let flags = flags | OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(path, flags)
        .map_err(|error| why_not_opened(path).map_or(error.into(), DatabaseError::File))?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    Ok(connection)
}

/// SQLite says only that it cannot open the file.
fn why_not_opened(path: &Path) -> Option<FileError> {
    if path.is_dir() {
        return Some(FileError::Folder);
    }
    fs::OpenOptions::new().append(true).create(true).open(path).err().map(FileError::from)
}

/// `None` for an empty file, which is what a first change leaves if it fails.
fn version(connection: &Connection) -> Result<Option<i32>, DatabaseError> {
    let header = connection.query_one(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| <(i32, i32, i32)>::try_from(row),
    )?;
    match header {
        (0, 0, 0) => Ok(None),
        (APPLICATION_ID, version @ 1..=VERSION, _) => Ok(Some(version)),
        (APPLICATION_ID, version, _) if version > VERSION => Err(DatabaseError::Newer(version)),
        _ => Err(DatabaseError::Damaged),
    }
}

impl From<rusqlite::Error> for DatabaseError {
    fn from(error: rusqlite::Error) -> DatabaseError {
        let system = |cause| DatabaseError::File(FileError::System(cause));
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => system(SystemError::DiskFull),
            Some(ErrorCode::PermissionDenied) => system(SystemError::PermissionDenied),
            Some(ErrorCode::ReadOnly) => DatabaseError::File(FileError::ReadOnly),
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => DatabaseError::InUse,
            // Without a code, a value was not of the kind that its column holds.
            None
            | Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) => {
                DatabaseError::Damaged
            }
            Some(_) => system(SystemError::Other(error.to_string())),
        }
    }
}

impl From<rusqlite::types::FromSqlError> for DatabaseError {
    fn from(_: rusqlite::types::FromSqlError) -> DatabaseError {
        DatabaseError::Damaged
    }
}
