//! A program for the desktop that must still serve a command line.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use crate::desktop::{Process, until};
use crate::wine::Wine;

/// The published count of the leaves at depth 6.
const PERFT_6: &str = "8200";

pub fn subcommands_work_through_pipes_and_files(wine: &Wine) {
    let mut command = wine.command(&wine.exe);
    command.arg("gtp").stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut engine = command.spawn().unwrap();
    engine.stdin.take().unwrap().write_all(b"protocol_version\r\nplay b f5\r\nquit\r\n").unwrap();
    let output = engine.wait_with_output().unwrap();
    let answers = String::from_utf8(output.stdout).unwrap();
    assert_eq!(answers.split_whitespace().collect::<Vec<_>>(), ["=", "2", "=", "="]);

    fs::copy(&wine.exe, wine.drive_g().join("othello.exe")).unwrap();
    fs::write(wine.drive_g().join("in.txt"), "1. F5 D6\r\n2. C3\r\n").unwrap();
    let script = "type in.txt | othello convert - --to transcript > out.txt\r\n\
                  othello perft x 2> errors.txt\r\n\
                  echo %errorlevel% > status.txt\r\n";
    fs::write(wine.drive_g().join("script.bat"), script).unwrap();
    wine.command("cmd").args(["/c", "script.bat"]).status().unwrap();
    let read = |name| fs::read_to_string(wine.drive_g().join(name)).unwrap();
    assert_eq!(read("out.txt"), "f5d6c3\n");
    assert!(read("errors.txt").starts_with("othello: invalid value 'x'"));
    assert_eq!(read("status.txt").trim(), "2");
}

/// `script` gives Wine a terminal, of which it makes a console for `cmd`.
pub fn subcommands_write_to_the_terminal(wine: &Wine) {
    fs::copy(&wine.exe, wine.drive_g().join("othello.exe")).unwrap();
    fs::write(wine.drive_g().join("perft.bat"), "@othello perft 6\r\n@othello perft x\r\n")
        .unwrap();
    let mut terminal = Command::new("script");
    terminal.args(["--quiet", "--command", "wine cmd /c perft.bat", "/dev/null"]);
    terminal.current_dir(wine.drive_g()).env("DISPLAY", &wine.desktop.display);
    let shown = String::from_utf8_lossy(&terminal.output().unwrap().stdout).into_owned();
    assert!(shown.contains(PERFT_6) && shown.contains("invalid"), "{shown:?}");
}

/// `start` leaves a program without streams, as a double click or a shortcut does.
pub fn without_a_terminal_a_failure_is_a_message_box(wine: &Wine) {
    let mut command = wine.command("start");
    command.args(["/wait", "/unix"]).arg(&wine.exe).args(["--scale", "0"]);
    let mut starter = Process(command.spawn().unwrap());
    let title = || wine.desktop.xdotool("getactivewindow getwindowname");
    until("the message box", || (title() == "Othello").then_some(()));
    wine.screenshot("box");
    wine.keys("Return");
    assert_eq!(starter.exit_status().code(), Some(2));
}
