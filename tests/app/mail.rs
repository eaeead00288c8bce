//! Play by mail between two libraries.

use pm_othello::app::{Event, Window};

use crate::P;
use crate::driver::Driver;

fn send(driver: &mut Driver) -> String {
    driver.keys("[Send move...] c");
    std::mem::take(&mut driver.clipboard)
}

/// Black has played f5, and White has the letter.
fn begun() -> ([Driver; 2], String) {
    let [mut black, mut white] = [Driver::new(), Driver::new()];
    black.menu("New game by mail...");
    black.type_text("East");
    black.keys("Tab");
    black.type_text("West");
    black.keys("Enter");
    black.place("d3");
    let letter = send(&mut black);
    white.paste(&letter);
    ([black, white], letter)
}

/// As a mail program might leave it: quoted, with its long lines broken.
fn quoted(text: &str) -> String {
    let pieces = text.lines().flat_map(|line| line.as_bytes().chunks(50));
    pieces.map(|piece| format!("> {}\r\n", str::from_utf8(piece).unwrap())).collect()
}

#[test]
fn a_whole_game_with_a_pass_is_played_through_quoted_threads() {
    let (mut copies, mut thread) = begun();
    assert!(thread.contains("Black (Blue) played d3. White (Red) to move."), "{thread}");
    copies[1].expect("East has begun a game by mail with you.");
    let mut script =
        P.as_bytes().chunks(2).skip(1).map(|it| str::from_utf8(it).unwrap().to_owned());
    for turn in 1.. {
        let mover = &mut copies[turn % 2];
        while mover.game().mover().is_some_and(|seat| seat.is_person()) {
            let first = mover.game().position().legal_squares().next().unwrap();
            mover.place(&script.next().unwrap_or(first.to_string()));
        }
        let letter = send(mover);
        let message =
            format!("Hello,\n{}\nEarlier:\n{}", quoted(&letter), quoted(&quoted(&thread)));
        thread = letter;
        let reader = &mut copies[1 - turn % 2];
        // The answer finds its game, whichever is on the board and whenever it comes.
        reader.keys("Ctrl+n");
        reader.restart(&[]);
        reader.paste(&message);
        if reader.game().is_over() {
            break;
        }
    }
    let [black, white] = &copies;
    assert!(black.transcript().starts_with(P) && black.game().is_over());
    assert_eq!(black.game().line, white.game().line);
    assert_eq!(
        (white.game().seats.black.name(), black.game().seats.white.name()),
        ("East", "West")
    );
}

#[test]
fn players_who_gave_no_names_are_spoken_of_without_any() {
    let [mut black, mut white] = [Driver::new(), Driver::new()];
    black.keys("[New game by mail...] Enter");
    black.place("d3");
    let letter = send(&mut black);
    black.restart(&[]);
    black.expect("Waiting for a letter from your opponent.");
    white.paste(&letter);
    white.expect("You are invited to a game by mail.");
    black.paste(&letter);
    black.expect(&format!("Game {} has not been changed.", black.game().number));
}

#[test]
fn a_letter_can_go_by_file_and_its_move_is_then_final() {
    let ([mut black, mut white], _) = begun();
    white.place("c5");
    white.keys("Ctrl+z");
    white.place("c3");
    white.keys("[Send move...] f Enter Ctrl+z");
    assert_eq!(white.transcript(), "d3c3");
    std::fs::copy(white.file("letter-1.txt"), black.file("answer.txt")).unwrap();
    black.send(Event::Dropped(Window::Game, black.file("answer.txt")));
    assert_eq!(black.transcript(), "d3c3");
}

#[test]
fn stale_repeated_and_rewritten_answers_are_explained_and_change_nothing() {
    let ([mut black, mut white], first) = begun();
    let mut forger = Driver::new();
    forger.paste(&first);
    forger.place("c5");
    white.place("c3");
    let answer = send(&mut white);
    black.paste(&answer);
    black.place("b3");
    white.paste(&send(&mut black));
    let refuse = |driver: &mut Driver, letter: &str, reason| {
        driver.paste(letter);
        driver.expect(reason);
        driver.keys("Esc");
        assert_eq!(driver.stored(), ["d3c3b3"]);
    };
    refuse(&mut black, &answer, "entered already");
    refuse(&mut black, &first, "your own letter");
    refuse(&mut black, &send(&mut forger), "changes move 2");
    refuse(&mut white, &first, "an old letter");
}

#[test]
fn a_resignation_is_sent_like_a_move() {
    let ([mut black, mut white], _) = begun();
    white.keys("[Resign] y");
    white.restart(&[]);
    white.expect("Select Send move");
    white.keys("Ctrl+l");
    white.expect("To be sent");
    white.keys("Esc");
    black.paste(&send(&mut white));
    for copy in [&mut black, &mut white] {
        copy.restart(&[]);
        copy.expect("Red has resigned. Blue won. Ctrl+A reviews");
        copy.keys("Ctrl+l");
        assert!(copy.sees("Finished") && !copy.sees("To be sent"));
    }
}

#[test]
fn an_invitation_without_a_move_is_asked_for_once() {
    let [mut white, mut black] = [Driver::new(), Driver::new()];
    white.keys("[New game by mail...] Alt+y Right Enter");
    white.expect("Select Send move");
    black.paste(&send(&mut white));
    white.restart(&[]);
    white.expect("Waiting for a letter");
    black.keys("[Resign] y");
    white.paste(&send(&mut black));
    white.expect("Blue has resigned.");
    assert!(!white.sees("Send move"));
}

#[test]
fn an_invitation_without_a_move_survives_new_and_a_corrected_name_changes_no_default() {
    let [mut white, mut black] = [Driver::new(), Driver::new()];
    white.keys("[New game by mail...] Alt+y Right Enter");
    black.paste(&send(&mut white));
    black.keys("[Settings...] Alt+a w Enter Ctrl+n");
    assert!(black.game().seats.white.is_computer());
    black.keys("PgUp");
    assert!(black.game().seats.white.is_correspondent() && black.game().seats.white.name() == "w");
}

#[test]
fn the_button_and_the_overview_say_whose_turn_it_is() {
    let ([mut black, mut white], _) = begun();
    let state = |driver: &mut Driver| {
        driver.keys("Ctrl+l");
        let seen = ["Your move", "To be sent", "Their move"]
            .map(|it| driver.sees(it) && driver.spot(it).y < 300);
        driver.keys("Esc");
        seen
    };
    assert_eq!(
        (state(&mut black), state(&mut white)),
        ([false, false, true], [true, false, false])
    );
    white.place("c5");
    assert_eq!(state(&mut white), [false, true, false]);
    white.keys("F6 Enter c");
    black.clipboard = white.clipboard.clone();
    black.keys("F6 Enter");
    assert_eq!(black.transcript(), "d3c5");
}

#[test]
fn a_repeated_letter_names_its_game() {
    let ([_, mut white], letter) = begun();
    white.keys("Ctrl+n");
    white.paste(&letter);
    white.expect("Game 1, against East,");
}
