//! Why the operating system, or a plain file, would not do what was asked. `wording` has the words.

use std::io::{self, ErrorKind};

/// The system's errors that a player is likely to meet, by the same names on every system.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum SystemError {
    NotFound,
    PermissionDenied,
    NotAFolder,
    ReadOnlyDisk,
    DiskFull,
    /// Windows lets one program keep others from a file.
    FileInUse,
    AddressInUse,
    ConnectionRefused,
    ConnectionReset,
    AlreadyExists,
    IsAFolder,
    BadName,
    QuotaExceeded,
    AddressNotAvailable,
    TimedOut,
    HostUnreachable,
    NetworkUnreachable,
    BrokenPipe,
    NotPermitted,
    /// The name of a computer could not be looked up.
    UnknownHost,
    /// The disk, or the way to it, has failed.
    InputOutput,
    FileTooLarge,
    TooManyOpenFiles,
    LinkLoop,
    Busy,
    OutOfMemory,
    /// In the system's own words, without the error's number.
    Other(String),
}

/// `EPERM`. It has the kind of `EACCES`, but no change of a file's permissions would help.
const UNIX_NOT_PERMITTED: i32 = 1;
const UNIX_INPUT_OUTPUT: i32 = 5;
const UNIX_TOO_MANY_OPEN_FILES: i32 = 24;
const UNIX_LINK_LOOP: i32 = if cfg!(target_os = "linux") { 40 } else { 62 };
const WINDOWS_SHARING_VIOLATION: i32 = 32;
/// On Unix this error has neither a kind nor a number.
const FAILED_LOOKUP: &str = "failed to lookup address";

impl From<&io::Error> for SystemError {
    fn from(error: &io::Error) -> SystemError {
        let is = |number| error.raw_os_error() == Some(number);
        match error.kind() {
            _ if cfg!(windows) && is(WINDOWS_SHARING_VIOLATION) => SystemError::FileInUse,
            ErrorKind::NotFound => SystemError::NotFound,
            ErrorKind::PermissionDenied if !is(UNIX_NOT_PERMITTED) => SystemError::PermissionDenied,
            ErrorKind::NotADirectory => SystemError::NotAFolder,
            ErrorKind::ReadOnlyFilesystem => SystemError::ReadOnlyDisk,
            ErrorKind::StorageFull => SystemError::DiskFull,
            ErrorKind::AddrInUse => SystemError::AddressInUse,
            ErrorKind::ConnectionRefused => SystemError::ConnectionRefused,
            ErrorKind::ConnectionReset => SystemError::ConnectionReset,
            ErrorKind::AlreadyExists => SystemError::AlreadyExists,
            ErrorKind::IsADirectory => SystemError::IsAFolder,
            ErrorKind::InvalidFilename => SystemError::BadName,
            ErrorKind::QuotaExceeded => SystemError::QuotaExceeded,
            ErrorKind::AddrNotAvailable => SystemError::AddressNotAvailable,
            ErrorKind::TimedOut => SystemError::TimedOut,
            ErrorKind::HostUnreachable => SystemError::HostUnreachable,
            ErrorKind::NetworkUnreachable | ErrorKind::NetworkDown => {
                SystemError::NetworkUnreachable
            }
            ErrorKind::BrokenPipe | ErrorKind::ConnectionAborted => SystemError::BrokenPipe,
            ErrorKind::PermissionDenied => SystemError::NotPermitted,
            ErrorKind::FileTooLarge => SystemError::FileTooLarge,
            ErrorKind::ResourceBusy => SystemError::Busy,
            ErrorKind::OutOfMemory => SystemError::OutOfMemory,
            _ if cfg!(unix) && is(UNIX_INPUT_OUTPUT) => SystemError::InputOutput,
            _ if cfg!(unix) && is(UNIX_TOO_MANY_OPEN_FILES) => SystemError::TooManyOpenFiles,
            _ if cfg!(unix) && is(UNIX_LINK_LOOP) => SystemError::LinkLoop,
            _ if error.to_string().starts_with(FAILED_LOOKUP) => SystemError::UnknownHost,
            _ => {
                let text = error.to_string();
                SystemError::Other(text.split(" (os error").next().unwrap_or(&text).to_owned())
            }
        }
    }
}

/// The cause alone; whoever reports it names the file.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum FileError {
    System(SystemError),
    Folder,
    /// A device or a pipe, where only a file will do.
    NotOrdinary,
    ReadOnly,
    TooLarge {
        limit: u64,
    },
    /// Such as `CON` or `nul.txt`, which name a device on Windows.
    ReservedName,
    /// One that Windows does not allow in a name.
    ReservedCharacter(char),
}

impl FileError {
    pub fn is_missing(&self) -> bool {
        *self == FileError::System(SystemError::NotFound)
    }
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> FileError {
        FileError::System(SystemError::from(&error))
    }
}
