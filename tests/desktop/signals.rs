//! A signal ends the program in good order, and without a question.

use std::process::Command;

use crate::PROGRAM;
use crate::desktop::{Desktop, Process};

pub fn send(signal: &str, process: &Process) {
    let script = format!("kill -{signal} {}", process.0.id());
    assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
}

#[test]
fn a_hang_up_ends_it_as_a_request_to_terminate_does_with_the_windows_place_stored() {
    let desktop = Desktop::start(PROGRAM);
    let mut game = desktop.play(&["--mute"]);
    let mut place = desktop.window();
    for signal in ["HUP", "TERM"] {
        place = place.offset(-8, 0);
        desktop.xdotool("key alt+F7 Left Return");
        desktop.expect_window(place);
        desktop.xdotool("key alt+h p");
        desktop.expect("Product");
        send(signal, &game);
        assert_eq!(game.exit_status().code(), Some(0), "{signal}");
        game = desktop.play(&["--mute"]);
        desktop.expect_window(place);
    }
}
