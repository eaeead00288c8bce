//! A signal ends the program in good order, and without a question.

use std::os::unix::process::CommandExt;
use std::process::Command;

use crate::PROGRAM;
use crate::desktop::{Desktop, Process, until};

pub fn send(signal: &str, process: &Process) {
    let script = format!("kill -{signal} {}", process.0.id());
    assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
}

/// Starts the game with this action for a hang-up, whatever the tests themselves have inherited.
fn play_with_hang_up(desktop: &Desktop, action: libc::sighandler_t) -> Process {
    let mut command = desktop.command(&["--mute", "--scale", "1"]);
    // SAFETY: `signal` may be called between fork and exec.
    unsafe {
        command.pre_exec(move || {
            libc::signal(libc::SIGHUP, action);
            Ok(())
        })
    };
    desktop.open(&mut command)
}

#[test]
fn under_nohup_a_hang_up_is_ignored() {
    let desktop = Desktop::start(PROGRAM);
    let game = play_with_hang_up(&desktop, libc::SIG_IGN);
    send("HUP", &game);
    desktop.type_square("f5");
    until("the move and its reply", || (desktop.transcript().len() == 4).then_some(()));
}

#[test]
fn a_hang_up_ends_it_as_a_request_to_terminate_does_with_the_windows_place_stored() {
    let desktop = Desktop::start(PROGRAM);
    let mut game = play_with_hang_up(&desktop, libc::SIG_DFL);
    let mut place = desktop.window();
    for signal in ["HUP", "TERM"] {
        place = place.offset(-8, 0);
        desktop.xdotool("key alt+F7 Left Return");
        desktop.expect_window(place);
        desktop.menu("Product information...", "");
        desktop.expect("Product");
        send(signal, &game);
        assert_eq!(game.exit_status().code(), Some(0), "{signal}");
        game = desktop.play(&["--mute"]);
        desktop.expect_window(place);
    }
}
