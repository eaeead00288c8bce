//! What a player does in the window.

use std::fs;
use std::net::TcpListener;

use pm_othello::gfx::{Point, Rect};
use pm_othello::rules::{Line, Position, Side, Square};

use crate::desktop::{Desktop, until};
use crate::sight;
use crate::wine::{LINUX_PROGRAM, Wine};

/// The position after these moves and any pass that is then due.
fn position_after(transcript: &str) -> Position {
    let line = Line::from_squares(Position::start(), Square::parse_joined(transcript).unwrap());
    let mut position = *line.unwrap().end();
    if position.must_pass() {
        position.to_move = !position.to_move;
    }
    position
}

fn keys_for(square: Square) -> String {
    let name = square.to_string();
    format!("{} {} Return", &name[..1], &name[1..])
}

pub fn a_whole_game_by_keyboard_and_mouse(wine: &Wine) {
    let (desktop, mut game) = (&wine.desktop, wine.play(&["--seed", "1"]));
    let window = desktop.window();
    let board = sight::board(&desktop.picture(window)).offset(window.x, window.y);
    wine.screenshot("start");
    let mut last = None;
    for turn in 0.. {
        let position = until("the person's turn", || {
            let position = position_after(&wine.transcript());
            let is_due = position.is_over() || position.to_move == Side::Black;
            (is_due && last != Some(position)).then_some(position)
        });
        last = Some(position);
        let Some(square) = position.legal_squares().next() else { break };
        if turn % 2 == 0 {
            wine.keys(&keys_for(square));
        } else {
            let Point { x, y } = sight::cell(board, square).center();
            desktop.xdotool(&format!("mousemove {x} {y} click 1"));
        }
    }
    let discs = last.unwrap().board.discs();
    let verb = if discs.black > discs.white { "won" } else { "lost" };
    match discs.black.abs_diff(discs.white) {
        0 => desktop.expect("The game is a draw."),
        margin => desktop.expect(&format!("You {verb} by {margin}.")),
    }
    wine.screenshot("end");
    assert_eq!(wine.games()[0][1], "finished");
    wine.keys("alt+F4");
    assert!(game.exit_status().success());
}

pub fn menus_open_by_mnemonic_and_f1_shows_help(wine: &Wine) {
    let (desktop, _game) = (&wine.desktop, wine.play(&[]));
    wine.keys("alt+g");
    desktop.expect("Ctrl+N");
    wine.screenshot("game-menu");
    wine.keys("Escape Escape alt+h p");
    desktop.expect("Product information");
    wine.screenshot("product-information");
    wine.keys("Escape F1");
    desktop.expect("About Othello");
    wine.screenshot("help");
    wine.keys("alt+F4");
    desktop.expect("You place");
}

pub fn the_frame_maximizes_moves_and_gives_way_to_full_screen(wine: &Wine) {
    let (desktop, _game) = (&wine.desktop, wine.play(&[]));
    let restored = desktop.window();
    wine.keys("alt+F10");
    until("a full-size window", || (desktop.window().width >= desktop.size.width).then_some(()));
    desktop.expect("You place");
    wine.screenshot("maximized");
    wine.keys("alt+F5");
    desktop.expect_window(restored);

    wine.keys("alt+F7 Left Return");
    let moved =
        until("the window to move", || Some(desktop.window()).filter(|it| it.x < restored.x));
    wine.keys("alt+Return");
    desktop.expect_window(desktop.size.into());
    // On this display every pixel is doubled.
    until("the game in full screen", || {
        let half = Rect::new(0, 0, desktop.size.width / 2, desktop.size.height / 2);
        let doubled = desktop.picture(desktop.size.into());
        let rgb = |at: Point| doubled.pixel(Point::new(2 * at.x, 2 * at.y)).unwrap().rgb();
        sight::reads(&sight::from_rgb(half, rgb), "You place").then_some(())
    });
    wine.screenshot("full-screen");
    wine.keys("alt+Return");
    desktop.expect_window(moved);
}

pub fn the_beeps_reach_the_sound_device(wine: &Wine) {
    let mut command = wine.game_command(&[]);
    command.env("SDL_AUDIODRIVER", "disk").env("SDL_DISKAUDIOFILE", "G:\\sound.raw");
    let _game = wine.open(&mut command);
    // The opening tune is 0.8 seconds of 16-bit samples.
    let recording = || fs::read(wine.drive_g().join("sound.raw")).unwrap_or_default();
    until("the tune", || {
        (recording().iter().filter(|&&it| it != 0).count() > 60_000).then_some(())
    });
}

pub fn a_game_is_pasted_and_copied(wine: &Wine) {
    let _game = wine.play(&[]);
    let _owner = wine.offer("Ｔiger: 1. F5 D6\n2. C3 D3\n3. C4\n");
    wine.keys("ctrl+v");
    wine.desktop.expect("Added 1 game");
    wine.screenshot("pasted");
    wine.keys("ctrl+c");
    until("the copy", || (wine.clipboard().trim() == "f5d6c3d3c4").then_some(()));
}

pub fn files_open_and_save_by_drive_letter_and_in_any_script(wine: &Wine) {
    let desktop = &wine.desktop;
    fs::create_dir(wine.drive_g().join("Zoë")).unwrap();
    fs::write(wine.drive_g().join("Zoë/対局.txt"), "f5d6c3").unwrap();
    fs::write(wine.drive_g().join("Zoë/Партия.txt"), "f5f6e6").unwrap();
    let _game = wine.play(&["G:\\Zoë\\対局.txt"]);
    until("the game of the argument", || (wine.transcript() == "f5d6c3").then_some(()));

    let enter_path = |shortcut: &str, path: &str| {
        let _owner = wine.offer(path);
        wine.keys(shortcut);
        desktop.expect("Directory:");
        wine.keys("ctrl+a ctrl+v");
        desktop.expect(path);
        wine.screenshot(&shortcut[5..]);
        wine.keys("Return");
    };
    enter_path("ctrl+o", "G:\\Zoë\\Партия.txt");
    until("the game that was opened", || (wine.transcript() == "f5f6e6").then_some(()));

    let saved = wine.drive_c().join("Größe 局.txt");
    _ = fs::remove_file(&saved);
    enter_path("ctrl+s", "C:\\Größe 局.txt");
    desktop.expect("Saved as");
    assert_eq!(fs::read_to_string(saved).unwrap(), "f5f6e6\n");

    wine.keys("ctrl+s");
    desktop.expect("Directory:");
    wine.keys("ctrl+a n u l Return");
    desktop.expect("Windows keeps that name for a device");
    wine.screenshot("reserved-name");
}

pub fn a_game_resumes_after_a_kill(wine: &Wine) {
    let game = wine.play(&["--seed", "1"]);
    wine.keys("f 5 Return");
    let before = until("the reply", || Some(wine.transcript()).filter(|it| it.len() == 4));
    drop(game);
    let _game = wine.play(&[]);
    wine.screenshot("resumed");
    let square = position_after(&before).legal_squares().next().unwrap();
    wine.keys(&format!("ctrl+r {}", keys_for(square)));
    until("the move", || wine.transcript().starts_with(&format!("{before}{square}")).then_some(()));
    assert_eq!(wine.games().len(), 1);
}

pub fn the_usual_data_folder_is_under_appdata(wine: &Wine) {
    let users = || wine.drive_c().join("users").read_dir().unwrap().flatten();
    let folders = || users().map(|user| user.path().join("AppData/Roaming/pm-othello/data"));
    for folder in folders() {
        _ = fs::remove_dir_all(folder);
    }
    let _game = wine.open(&mut wine.command(&wine.exe));
    wine.screenshot("double-click");
    until("a stored game", || folders().find(|it| it.join("games/game-000001.ron").exists()));
}

pub fn a_whole_network_game_against_the_linux_build(wine: &Wine) {
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let linux = Desktop::start(LINUX_PROGRAM);
    let _host = wine.play(&["--host", &address, "--code", "K7M3PX"]);
    wine.desktop.expect(&address);
    let _guest = linux.play(&["--join", &address, "--code", "K7M3PX"]);
    wine.desktop.expect("You are connected");
    linux.expect("You are connected");
    let mut played = String::new();
    loop {
        let position = position_after(&played);
        let Some(square) = position.legal_squares().next() else { break };
        let mover = if position.to_move == Side::Black { &wine.desktop } else { &linux };
        mover.xdotool(&format!("key {}", keys_for(square)));
        played += &square.to_string();
        until("both copies to store the move", || {
            let has_it = |games: Vec<Vec<String>>| games.last().is_some_and(|it| it[4] == played);
            (has_it(wine.games()) && has_it(linux.games())).then_some(())
        });
    }
    wine.screenshot("end");
    assert_eq!(wine.games(), linux.games());
    assert_eq!(wine.games()[0][1], "finished");
}
