//! What differs between systems on the disk: names, locks, and files that are open elsewhere.

use std::fs::{File, TryLockError};
use std::path::Path;

use pm_othello::effect::{FileAnswer, FileOrder, FileOrderError};
use pm_othello::io::store::folder;
use pm_othello::io::{files, windows_names};
use pm_othello::system_error::FileError;

fn write(path: &Path, text: &str) -> Result<FileAnswer, FileOrderError> {
    let (path, bytes) = (path.to_owned(), text.into());
    files::carry_out(FileOrder::Write { path, bytes, may_replace: true })
}

#[test]
fn the_names_that_windows_reserves_are_known() {
    for name in ["CON", "nul.ggf", "Aux.tar.gz", "prn .txt", "com1", "LPT9.sgf", "COM¹", "conin$"]
    {
        assert_eq!(windows_names::check_name(name), Err(FileError::ReservedName), "{name}");
    }
    for (name, sign) in [("12:30.ggf", ':'), ("why?", '?'), ("a|b", '|'), ("a\tb", '\t')] {
        assert_eq!(windows_names::check_name(name), Err(FileError::ReservedCharacter(sign)));
    }
    for name in ["console.txt", "com10", "com", "my.nul", "null", "Zoë 対局.ggf", ".con"] {
        assert_eq!(windows_names::check_name(name), Ok(()), "{name}");
    }
}

#[test]
fn a_reserved_name_is_refused_on_windows_only() {
    let folder = tempfile::tempdir().unwrap();
    for (name, refusal) in
        [("nul.txt", FileError::ReservedName), ("a:b.txt", FileError::ReservedCharacter(':'))]
    {
        let path = folder.path().join(format!("./{name}"));
        let written = write(&path, "f5d6");
        let read = files::carry_out(FileOrder::ReadGames(path));
        let expected = cfg!(windows).then_some(FileOrderError::File(refusal));
        assert_eq!([written.err(), read.err()], [expected.clone(), expected]);
    }
}

#[test]
fn a_lock_keeps_another_copy_out_until_it_is_dropped() {
    let store = tempfile::tempdir().unwrap();
    let lock = folder::lock(store.path()).unwrap();
    let other = File::open(store.path().join(".othello-lock")).unwrap();
    assert!(matches!(other.try_lock(), Err(TryLockError::WouldBlock)));
    drop(lock);
    // This waits, since a process that another test is starting may hold a copy for a moment.
    other.lock().unwrap();
}

#[test]
fn a_lock_file_that_cannot_be_made_is_an_error() {
    let store = tempfile::tempdir().unwrap();
    assert!(folder::lock(&store.path().join("gone")).is_err());
}

/// Only Windows lets a reader keep a file from being replaced.
#[cfg(windows)]
#[test]
fn a_file_is_replaced_though_another_program_is_reading_it() {
    use std::fs;

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.txt");
    fs::write(&path, "f5").unwrap();
    let mut options = File::options();
    // Like a virus scanner, it lets nobody delete or replace the file meanwhile.
    std::os::windows::fs::OpenOptionsExt::share_mode(&mut options, 1);
    let reader = options.read(true).open(&path).unwrap();
    std::thread::scope(|scope| {
        let writer = scope.spawn(|| write(&path, "f5d6"));
        // The reader lets go only once the new file has been begun beside the old one.
        while !writer.is_finished() && folder.path().read_dir().unwrap().count() == 1 {
            std::thread::yield_now();
        }
        std::thread::sleep(std::time::Duration::from_millis(50));
        assert_eq!(fs::read_to_string(&path).unwrap(), "f5", "the reader holds the file");
        drop(reader);
        writer.join().unwrap().unwrap();
    });
    assert_eq!(fs::read_to_string(&path).unwrap(), "f5d6");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}
