//! The names that Windows does not treat as files' names. Reading `con.txt` there would wait for
//! the keyboard, writing `nul.ggf` would store nothing, and `a:b` is a hidden stream of the file `a`.

use std::path::{Component, Path};

use crate::system_error::FileError;

const DEVICES: [&str; 6] = ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"];
/// Each is a device when one digit follows.
const PORTS: [&str; 2] = ["COM", "LPT"];
const RESERVED_CHARACTERS: &str = "<>:\"|?*";

/// Passes any path on other systems.
///
/// # Errors
/// As [`check_name`], for any part of the path.
pub fn check_path(path: &Path) -> Result<(), FileError> {
    path.components().try_for_each(|part| match part {
        Component::Normal(name) if cfg!(windows) => check_name(&name.to_string_lossy()),
        _ => Ok(()),
    })
}

/// # Errors
/// If Windows takes the name for a device's, or does not allow one of its characters.
pub fn check_name(name: &str) -> Result<(), FileError> {
    if let Some(sign) = name.chars().find(|&it| it < ' ' || RESERVED_CHARACTERS.contains(it)) {
        return Err(FileError::ReservedCharacter(sign));
    }
    let stem = name.split('.').next().unwrap_or(name).trim_end_matches(' ').to_ascii_uppercase();
    let port = stem.strip_suffix(|it| matches!(it, '1'..='9' | '¹' | '²' | '³'));
    if DEVICES.contains(&stem.as_str()) || port.is_some_and(|port| PORTS.contains(&port)) {
        return Err(FileError::ReservedName);
    }
    Ok(())
}
