//! The system's errors, and those of the program's own files.

use super::games::{illegal_move, position_error};
use super::{mebibytes, quoted};
use crate::effect::{FileOrderError, StoreError, StoreProblem};
use crate::formats::stored::{Damage, StoredError};
use crate::system_error::{FileError, SystemError};
use crate::text::{io_error as text, reading};

display!(SystemError, |error| system_error(error));

fn system_error(error: &SystemError) -> String {
    let known = match error {
        SystemError::NotFound => text::not_found(),
        SystemError::PermissionDenied => text::permission_denied(),
        SystemError::NotAFolder => text::not_a_folder(),
        SystemError::ReadOnlyDisk => text::read_only_disk(),
        SystemError::DiskFull => text::disk_full(),
        SystemError::FileInUse => text::file_in_use(),
        SystemError::AddressInUse => text::address_in_use(),
        SystemError::ConnectionRefused => text::connection_refused(),
        SystemError::ConnectionReset => text::connection_reset(),
        SystemError::AlreadyExists => text::already_exists(),
        SystemError::IsAFolder => text::is_a_folder(),
        SystemError::BadName => text::bad_name(),
        SystemError::QuotaExceeded => text::quota_exceeded(),
        SystemError::AddressNotAvailable => text::address_not_available(),
        SystemError::TimedOut => text::timed_out(),
        SystemError::HostUnreachable => text::host_unreachable(),
        SystemError::NetworkUnreachable => text::network_unreachable(),
        SystemError::BrokenPipe => text::broken_pipe(),
        SystemError::NotPermitted => text::not_permitted(),
        SystemError::UnknownHost => text::unknown_host(),
        SystemError::InputOutput => text::input_output(),
        SystemError::FileTooLarge => text::file_too_large(),
        SystemError::TooManyOpenFiles => text::too_many_open_files(),
        SystemError::LinkLoop => text::link_loop(),
        SystemError::Busy => text::busy(),
        SystemError::OutOfMemory => text::out_of_memory(),
        SystemError::Other(words) => return text::in_the_systems_words(words),
    };
    known.to_owned()
}

display!(FileError, |error| match error {
    FileError::System(cause) => cause.to_string(),
    FileError::Folder => text::folder().into(),
    FileError::NotOrdinary => text::not_ordinary().into(),
    FileError::ReadOnly => text::read_only().into(),
    FileError::TooLarge { limit } => text::too_large(mebibytes(*limit)),
    FileError::ReservedName => text::reserved_name().into(),
    FileError::ReservedCharacter(sign) => text::reserved_character(quoted(sign)),
});

display!(FileOrderError, |error| match error {
    FileOrderError::File(cause) => cause.to_string(),
    FileOrderError::Games(cause) => cause.to_string(),
    FileOrderError::Help(cause) => cause.to_string(),
});

display!(StoredError, |error| match error {
    StoredError::Newer(version) => text::newer(version),
    StoredError::Damaged(damage) => damage.to_string(),
    StoredError::Unwritable(cause) => text::unwritable(cause),
});

display!(Damage, |damage| match damage {
    Damage::Empty => text::empty().into(),
    Damage::NotUnicode => reading::not_unicode().into(),
    Damage::Syntax { line, cause } => text::syntax(line, cause),
    Damage::Identity => text::identity().into(),
    Damage::Variations => text::variations().into(),
    Damage::Start(cause) => position_error(*cause),
    Damage::NotASquare(word) => text::not_a_square(quoted(word)),
    Damage::Illegal(cause) => illegal_move(*cause, super::black_and_white()),
});

display!(StoreError, |error| match error {
    StoreError::File(cause) => cause.to_string(),
    StoreError::Content(cause) => cause.to_string(),
});

display!(StoreProblem, |problem| match problem {
    StoreProblem::SetAside { path, cause, new_name } =>
        text::set_aside(path.display(), cause, new_name),
    StoreProblem::NotRead { path, cause } => text::not_read(path.display(), cause),
    StoreProblem::NotRemoved { path, cause } => text::not_removed(path.display(), cause),
    StoreProblem::NotWritten { path, cause } => text::not_written(path.display(), cause),
    StoreProblem::DataFolderRemade(folder) => text::data_folder_remade(folder.display()),
    StoreProblem::StoreRemade(store) => text::store_remade(store.display()),
    StoreProblem::StoreGone(store) => text::store_gone(store.display()),
    StoreProblem::ProgressNotSaved { folder, cause } =>
        text::progress_not_saved(folder.display(), cause),
    StoreProblem::SettingsNotSaved { folder, cause } =>
        text::settings_not_saved(folder.display(), cause),
});
