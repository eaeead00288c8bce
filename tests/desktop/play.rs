//! Whole games, and what passes between the program and the desktop.

use std::fs;
use std::process::{Command, Stdio};

use pm_othello::gfx::{Color, Point};
use pm_othello::rules::Side;

use crate::desktop::{Desktop, until};
use crate::{PROGRAM, replay, sight};

fn play_a_whole_game(desktop: &Desktop, place: impl Fn(&str)) {
    let mut last = None;
    let end = loop {
        let position = until("the person's turn", || {
            let line = replay(&desktop.transcript());
            let mut position = *line.end();
            if position.must_pass() {
                position.to_move = !position.to_move;
            }
            let is_due = position.is_over() || position.to_move == Side::Black;
            (is_due && last != Some(position)).then_some(position)
        });
        last = Some(position);
        match position.legal_squares().next() {
            Some(square) => place(&square.to_string()),
            None => break position,
        }
    };
    let discs = end.board.discs();
    let verb = if discs.black > discs.white { "won" } else { "lost" };
    match discs.black.abs_diff(discs.white) {
        0 => desktop.expect("The game is a draw."),
        margin => desktop.expect(&format!("You {verb} by {margin}.")),
    }
    let fields =
        ["1", "finished", &discs.black.to_string(), &discs.white.to_string()].map(String::from);
    assert_eq!(desktop.games()[0][..4], fields);
}

#[test]
fn a_whole_game_by_keyboard() {
    let desktop = Desktop::start(PROGRAM);
    let _game = desktop.play(&["--seed", "1", "--mono"]);
    play_a_whole_game(&desktop, |square| desktop.type_square(square));
}

#[test]
fn a_whole_game_by_mouse_in_the_1994_face() {
    let desktop = Desktop::start(PROGRAM);
    let _game = desktop.play(&["--seed", "2", "--1994"]);
    desktop.expect("You place the blue markers.");
    let window = desktop.window();
    let board = sight::board(&desktop.picture(window)).offset(window.x, window.y);
    play_a_whole_game(&desktop, |square| {
        let Point { x, y } = sight::cell(board, square.parse().unwrap()).center();
        desktop.xdotool(&format!("mousemove {x} {y} click 1"));
    });
}

#[test]
fn the_automatic_scale_doubles_every_pixel_and_keys_move_the_real_pointer() {
    let desktop = Desktop::start(PROGRAM);
    let _game = desktop.open(&mut desktop.command(&[]));
    let window = desktop.window();
    assert_eq!((window.width, window.height), (1280, 960));
    desktop.xdotool("key d 5");
    let pointer = || {
        let report = desktop.xdotool("getmouselocation --shell");
        let value =
            |name| report.lines().find_map(|it| it.strip_prefix(name)?.parse().ok()).unwrap();
        Point::new(value("X="), value("Y="))
    };
    until("the pointer on a blue disc", || {
        (desktop.rgb(pointer()) == Color::Blue.rgb()).then_some(())
    });
    let picture = desktop.picture(window.split_top(40).0);
    assert!(
        picture
            .bounds()
            .points()
            .all(|at| picture.pixel(at) == picture.pixel(Point::new(at.x & !1, at.y & !1)))
    );
}

#[test]
fn help_is_a_second_window_that_closes_alone() {
    let desktop = Desktop::start(PROGRAM);
    let mut game = desktop.play(&[]);
    desktop.xdotool("key F1");
    desktop.expect("About Othello");
    desktop.xdotool("key alt+F6");
    desktop.expect("You place");
    desktop.type_square("f5");
    until("the move", || desktop.transcript().starts_with("f5").then_some(()));
    desktop.xdotool("key alt+F6");
    desktop.expect("About Othello");
    desktop.xdotool("key alt+F4");
    desktop.expect("Your move.");
    desktop.xdotool("key alt+F4");
    assert!(game.exit_status().success());
}

#[test]
fn the_clipboard_carries_a_game() {
    let desktop = Desktop::start(PROGRAM);
    fs::write(desktop.folder.path().join("tiger.txt"), "f5d6c3d3c4").unwrap();
    let _game = desktop.play(&["tiger.txt"]);
    desktop.expect("Added 1 game");
    desktop.xdotool("key ctrl+c ctrl+v");
    desktop.expect("has this game already");
    assert_eq!(desktop.games().len(), 1);
    assert_eq!(desktop.transcript(), "f5d6c3d3c4");
}

#[test]
fn shortcuts_mnemonics_and_typing_work_on_a_russian_keyboard() {
    let desktop = Desktop::start(PROGRAM);
    // Xvfb gives xdotool a keyboard of its own at the first key, with a layout of its own.
    desktop.xdotool("key shift");
    assert!(
        Command::new("setxkbmap")
            .args(["-display", &desktop.display, "ru"])
            .status()
            .unwrap()
            .success()
    );
    let _game = desktop.play(&[]);
    // X key codes: 37 is Ctrl, 64 Alt, 36 Enter; the rest are F, 5, N, O, E and A on a US keyboard.
    desktop.xdotool("key 41 14 36 37+57 64+32 26");
    desktop.expect("First player");
    // The system sends text only once the program has asked for it, which it does before it paints.
    let before = desktop.picture(desktop.window());
    desktop.xdotool("key 64+57");
    until("the focus to move", || {
        (desktop.picture(desktop.window()).pixels() != before.pixels()).then_some(())
    });
    desktop.xdotool("key 38 57");
    desktop.expect("фт");
    until("a second game", || (desktop.games().len() == 2).then_some(()));
}

#[test]
fn the_beeps_reach_the_sound_device() {
    let desktop = Desktop::start(PROGRAM);
    let recording = desktop.folder.path().join("sound.raw");
    let mut command = desktop.command(&[]);
    command
        .env("SDL_AUDIODRIVER", "disk")
        .env("SDL_DISKAUDIOFILE", &recording)
        .stderr(Stdio::null());
    let _game = desktop.open(&mut command);
    // The opening tune is 0.8 seconds of 16-bit samples.
    let loud_bytes =
        || fs::read(&recording).unwrap_or_default().iter().filter(|&&it| it != 0).count();
    until("the tune", || (loud_bytes() > 60_000).then_some(()));
}

#[test]
fn without_a_sound_device_there_is_silence_and_no_error() {
    let desktop = Desktop::start(PROGRAM);
    let errors = desktop.folder.path().join("errors");
    let mut command = desktop.command(&[]);
    command
        .env("SDL_AUDIODRIVER", "alsa")
        .env("AUDIODEV", "none_such")
        .stderr(fs::File::create(&errors).unwrap());
    let mut game = desktop.open(&mut command);
    desktop.xdotool("key alt+F4");
    let status = game.exit_status();
    assert_eq!(
        (status.code(), fs::read_to_string(errors).unwrap().as_str()),
        (Some(0), ""),
        "{status}"
    );
}
