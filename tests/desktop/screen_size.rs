//! No window opens or grows beyond the screen.

use pm_othello::gfx::{Rect, Size};

use crate::desktop::{Desktop, Process, until};
use crate::{PROGRAM, signals};

#[test]
fn the_automatic_scale_is_the_largest_at_which_640_by_480_fits() {
    for (screen, window) in [((1280, 960), (1280, 960)), ((1280, 959), (640, 480))] {
        let desktop = Desktop::start_sized(PROGRAM, Size::new(screen.0, screen.1));
        let _game = desktop.open(&mut desktop.command(&[]));
        assert_eq!(desktop.window().size(), Size::new(window.0, window.1));
    }
}

#[test]
fn a_scale_that_is_too_large_for_the_display_is_lowered() {
    let desktop = Desktop::start_sized(PROGRAM, Size::new(800, 600));
    let _game = desktop.open(&mut desktop.command(&["--scale", "2"]));
    desktop.expect_window(Rect::new(80, 60, 640, 480));
    desktop.expect("You place");
}

#[test]
fn a_native_frame_leaves_the_message_line_on_a_small_screen() {
    let desktop = Desktop::start_sized(PROGRAM, Size::new(640, 480));
    let is_inside_frame = || {
        let window = desktop.window();
        let picture = desktop.picture(desktop.size.into());
        let message = crate::sight::find(&picture, "You place");
        (window.height < 480 && message.iter().any(|(line, _)| line.bottom() <= 480)).then_some(())
    };
    let mut game = desktop.play(&["--mute"]);
    desktop.menu("Settings...", "alt+l alt+n Return");
    until("the window to shrink", is_inside_frame);
    desktop.xdotool("key alt+F4");
    game.exit_status();
    let _again = desktop.play(&["--mute"]);
    until("the window to open small enough", is_inside_frame);
}

#[test]
fn help_narrows_to_lie_beside_the_game_and_each_window_goes_back_to_what_it_was() {
    let desktop = Desktop::start_sized(PROGRAM, Size::new(960, 540));
    let _game = desktop.play(&[]);
    desktop.xdotool("key F1");
    let help = Rect::new(640, 30, 320, 420);
    desktop.expect_window(help);
    desktop.xdotool("key ctrl+o");
    until("room for the dialog", || {
        Some(desktop.window()).filter(|it| it.width > 400 && it.right() == 960)
    });
    desktop.xdotool("key Escape");
    desktop.expect_window(help);
    desktop.xdotool("key alt+F6");
    desktop.expect_window(Rect::new(0, 30, 640, 480));
    desktop.xdotool("key alt+F6");
    desktop.expect_window(help);
    desktop.xdotool("key alt+F4");
    desktop.expect_window(Rect::new(160, 30, 640, 480));
}

#[test]
fn displays_of_16_and_30_bits_are_drawn_on() {
    for depth in [16, 30] {
        let desktop = Desktop::start_with_depth(PROGRAM, Size::new(640, 480), depth);
        let mut game = Process(desktop.command(&[]).spawn().unwrap());
        until("the settings", || desktop.data().join("settings.ron").exists().then_some(()));
        // A signal is heeded only after the first frame.
        signals::send("TERM", &game);
        assert_eq!(game.exit_status().code(), Some(0), "{depth} bits");
    }
}

#[test]
fn a_display_of_8_bits_is_refused_with_the_cause() {
    let desktop = Desktop::start_with_depth(PROGRAM, Size::new(640, 480), 8);
    let output = desktop.command(&["--mono"]).output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    // sdl2-compat refuses the display itself, in its own words.
    let names_cause = errors.contains("24 bits a pixel") || errors.contains("Palettized");
    assert!(output.status.code() == Some(1) && names_cause, "{errors}");
}
