//! Pasting from another program under X11.

use std::fs;
use std::process::{Command, Stdio};

use crate::PROGRAM;
use crate::desktop::{Desktop, Process, until};
use crate::signals::send;

/// Returns once xclip holds the clipboard.
fn offer(desktop: &Desktop, text: &str) -> Process {
    let file = desktop.folder.path().join("clipboard.txt");
    fs::write(&file, text).unwrap();
    let xclip = || {
        let mut xclip = Command::new("xclip");
        xclip.args(["-display", &desktop.display, "-selection", "clipboard"]).stderr(Stdio::null());
        xclip
    };
    let owner = xclip().arg("-quiet").arg(file).stdout(Stdio::null()).spawn();
    let owner = Process(owner.expect("xclip is installed; `make test` sees to that"));
    until("the clipboard", || {
        xclip()
            .args(["-out", "-target", "TARGETS"])
            .output()
            .unwrap()
            .status
            .success()
            .then_some(())
    });
    owner
}

#[test]
fn a_text_that_comes_in_pieces_is_pasted_to_its_last_byte() {
    let desktop = Desktop::start(PROGRAM);
    let _game = desktop.play(&["--mute"]);
    desktop.xdotool("key ctrl+v");
    desktop.expect("The clipboard holds no text");
    let _owner = offer(&desktop, &(" ".repeat(2_500_000) + "f5d6c3d3c4"));
    desktop.xdotool("key Return ctrl+v");
    until("the game", || desktop.transcript().starts_with("f5d6c3d3c4").then_some(()));
}

#[test]
fn the_game_goes_on_while_the_owner_of_the_clipboard_is_stuck() {
    let desktop = Desktop::start(PROGRAM);
    let _game = desktop.play(&["--mute"]);
    let owner = offer(&desktop, "d3c5");
    send("STOP", &owner);
    desktop.xdotool("key ctrl+v f 5 Return");
    // Had Paste waited, its message would have come first and taken these keys.
    until("the move", || desktop.transcript().starts_with("f5").then_some(()));
    desktop.expect("does not answer");
}

#[test]
fn keys_that_follow_paste_come_after_its_text() {
    let desktop = Desktop::start(PROGRAM);
    let _game = desktop.play(&["--mute"]);
    let _owner = offer(&desktop, "Zoë");
    desktop.xdotool("key ctrl+o");
    desktop.expect("Directory:");
    desktop.xdotool("key --delay 0 ctrl+v x");
    desktop.expect("Zoëx");
}
