//! Keyboard layouts and input methods, as the X server has them. Numbers among the keys are X key codes.

use std::process::Command;

use crate::PROGRAM;
use crate::desktop::{Desktop, until};
use crate::sight;

fn desktop_with_layout(layout: &str) -> Desktop {
    let desktop = Desktop::start(PROGRAM);
    // Xvfb gives xdotool a keyboard of its own at the first key, with a layout of its own.
    desktop.xdotool("key shift");
    let status = Command::new("setxkbmap").args(["-display", &desktop.display, layout]).status();
    assert!(status.unwrap().success());
    desktop
}

#[test]
fn on_a_german_keyboard_alt_gr_only_types_and_the_signs_of_help_work() {
    let desktop = desktop_with_layout("de");
    let _game = desktop.play(&[]);
    // 108 is AltGr. Had it entered the action bar, the square would be taken for mnemonics.
    desktop.xdotool("key 108 f 5 Return");
    until("the move", || desktop.transcript().starts_with("f5").then_some(()));

    desktop.xdotool("key ctrl+o");
    desktop.expect("Directory:");
    // AltGr+Q, and the dead acute before an E.
    desktop.xdotool("key 108+24 21 26 x");
    desktop.expect("@éx");

    desktop.xdotool("key Escape F1");
    desktop.expect("About Othello");
    let shows_subtopic = || sight::reads(&desktop.picture(desktop.window()), "Help for New");
    // 35 has + and, with Shift (50), *; 61 has -. 37 is Ctrl.
    desktop.xdotool("key ctrl+c 37+50+35");
    until("the contents to unfold", || shows_subtopic().then_some(()));
    desktop.xdotool("key 37+61");
    until("the contents to fold", || (!shows_subtopic()).then_some(()));
    desktop.xdotool("key Home h 50+35");
    until("the branch of Help for Game to unfold", || shows_subtopic().then_some(()));
}

/// The input method is Xlib's own, with a table in which one key types all the text.
#[test]
#[ignore = "SDL 2 itself takes at most 31 bytes from Xlib: make test-compat"]
fn under_compat_a_long_text_from_an_input_method_arrives_whole() {
    // The 31st byte is the first half of a letter.
    let text = format!("{}end", "é".repeat(18));
    let desktop = Desktop::start(PROGRAM);
    let table = desktop.folder.path().join("Compose");
    std::fs::write(&table, format!("<q> <q> : \"{text}\"\n")).unwrap();
    let mut command = desktop.command(&["--scale", "1"]);
    command.env("XCOMPOSEFILE", table).env("XMODIFIERS", "@im=none").env("LC_ALL", "C.UTF-8");
    let _game = desktop.open(&mut command);
    desktop.xdotool("key ctrl+o");
    desktop.expect("Directory:");
    desktop.xdotool("key q q");
    desktop.expect(&text);
}
