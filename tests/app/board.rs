//! Seeing the game: the flip, the marks, the messages and the notebook beside the board.

use pm_othello::app::Window;
use pm_othello::engine::Stage;
use pm_othello::gfx::{Color, Point, Rect, Size};
use pm_othello::pm::input::Input;

use crate::driver::Driver;
use crate::thinking::thought;
use crate::{P, W, sight};

fn pixels(driver: &Driver, area: Rect) -> Vec<Color> {
    let picture = driver.picture();
    area.points().map(|at| picture.pixel(at).unwrap()).collect()
}

fn count_of(driver: &Driver, square: &str, color: Color) -> usize {
    pixels(driver, driver.square(square)).into_iter().filter(|&it| it == color).count()
}

#[test]
fn a_disc_narrows_turns_and_widens_and_then_nothing_wakes_the_window() {
    let mut driver = Driver::two_people();
    let whole = count_of(&driver, "e5", Color::Red);
    driver.place("f5");
    let mut frames = Vec::new();
    while let Some(deadline) = driver.app.deadline() {
        frames.push([Color::Red, Color::Blue].map(|color| count_of(&driver, "e5", color)));
        driver.wait((deadline - driver.time).as_millis() as u64);
    }
    let [[first, 0], [second, 0], [0, edge], [0, fourth], [0, fifth]] = frames[..] else {
        panic!("{frames:?}");
    };
    assert!(whole > first && first > second && edge < fourth && fourth < fifth && fifth < whole);
    assert_eq!(driver.color_of("e5"), Color::Blue);
}

#[test]
fn input_does_not_wait_for_a_flip_and_the_1994_face_has_none() {
    let mut driver = Driver::two_people();
    driver.play("f5d6c3");
    assert_eq!((driver.transcript().as_str(), driver.time.as_millis()), ("f5d6c3", 0));
    let mut driver = Driver::scripted(&["--1994"]);
    driver.place("f5");
    assert_eq!((driver.color_of("e5"), driver.app.deadline()), (Color::Blue, None));
}

#[test]
fn turned_discs_stay_marked_until_the_next_move() {
    let mut driver = Driver::two_people();
    driver.keys("[Settings...] Alt+b Alt+t Enter");
    let marks = |driver: &mut Driver| {
        driver.wait(1000);
        ["e5", "d5", "f5"].map(|square| count_of(driver, square, Color::White))
    };
    driver.place("f5");
    let [turned, untouched, placed] = marks(&mut driver);
    assert!(untouched == 0 && 0 < turned && turned < placed);
    driver.place("d6");
    assert_eq!(marks(&mut driver), [0, turned, 0]);
}

#[test]
fn pointing_or_resting_the_cursor_shows_what_a_move_would_turn() {
    let mut driver = Driver::new();
    driver.keys("[Settings...] Alt+b Alt+v Enter");
    let half_turned =
        |driver: &Driver| ["d4", "e5"].map(|it| count_of(driver, it, Color::Blue) > 0);
    assert_eq!(half_turned(&driver), [false, false]);
    driver.keys("f 5");
    assert_eq!(half_turned(&driver), [false, true]);
    driver.input(Input::PointerMove { at: driver.square("d3").center().offset(2, 2) });
    assert_eq!(half_turned(&driver), [true, false]);
    driver.input(Input::PointerMove { at: Point::new(20, 100) });
    assert_eq!(half_turned(&driver), [false, false]);
    assert_eq!(driver.transcript(), "");
    driver.keys("f 5 Ctrl+n");
    assert_eq!(half_turned(&driver), [false, false]);
}

#[test]
fn the_message_names_the_reply_and_says_why_a_move_is_refused() {
    let mut driver = Driver::scripted(&[]);
    driver.place("f5");
    driver.click_square("c3");
    driver.expect("It is not your turn.");
    driver.play("d6");
    driver.expect("Red played d6. Your move.");
    driver.place("d6");
    driver.expect("d6 is not a legal move: there is a disc on it.");
    driver.place("a1");
    driver.expect("a1 is not a legal move: it would turn no disc.");

    let mut driver = Driver::scripted(&[]);
    driver.play(P);
    driver.expect("Red played c1. You must pass.");
}

#[test]
fn a_new_user_has_coordinates_and_legal_moves_and_an_old_one_keeps_the_choice() {
    let mut driver = Driver::new();
    assert!(
        count_of(&driver, "f5", Color::Blue) > 0 && driver.session().settings().view.coordinates
    );
    driver.keys("[View > Legal moves] [Settings...] Alt+r Enter");
    driver.restart(&[]);
    assert!(
        count_of(&driver, "f5", Color::Blue) == 0 && !driver.session().settings().view.coordinates
    );
}

#[test]
fn the_end_of_a_game_offers_what_comes_next_below_the_board() {
    let mut driver = Driver::scripted(&[]);
    driver.play(W);
    driver.expect("You won by 13.");
    let bottom = driver.square("a8").bottom();
    assert!(driver.spot("Review").y > bottom && driver.spot("New game").y > bottom);
    driver.click_square("a1");
    driver.expect("The game is over. You won by 13.");
    driver.click("New game");
    assert_eq!(driver.stored(), [W, ""]);
}

#[test]
fn the_cursor_leaves_a_disc_and_the_ground_round_it_as_they_are() {
    let faces: [&[&str]; 2] = [&[], &["--1994"]];
    for (flags, size) in faces.into_iter().flat_map(|it| [(it, 1), (it, 480), (it, 700)]) {
        let mut driver = Driver::scripted(flags);
        driver.resize(Window::Game, Size::new(size * 4 / 3, size));
        driver.place("f5");
        driver.wait(1000);
        let (cell, with) = (driver.square("f5"), driver.picture());
        driver.keys("a 1");
        let without = driver.picture();
        let is_by_disc = |&at: &Point| {
            Rect::new(at.x - 2, at.y - 2, 5, 5)
                .points()
                .any(|it| without.pixel(it) == Some(Color::Blue))
                && cell.inset(1).contains(at)
        };
        let changed: Vec<_> =
            cell.points().filter(|&at| with.pixel(at) != without.pixel(at)).collect();
        assert!(!changed.is_empty() && !changed.iter().any(is_by_disc), "{flags:?} at {size}");
    }
}

#[test]
fn in_monochrome_a_value_has_a_clear_ground() {
    let mut driver = Driver::scripted(&["--mono"]);
    driver.keys("Ctrl+u");
    driver.report(thought(Stage::Deepening(2), 1, &[("f5", 1700, false)]));
    let place = sight::find(&driver.picture(), "+17")[0].0;
    let beside =
        [place.split_left(0).0.trim(-4, 0, 0, 0), place.split_right(0).0.trim(0, 0, -4, 0)];
    assert!(beside.into_iter().flat_map(|area| pixels(&driver, area)).all(|it| it == Color::White));
}

#[test]
fn the_board_keeps_its_size_when_the_notebook_opens() {
    for size in [Size::new(640, 480), Size::new(1, 1), Size::new(640, 700), Size::new(1000, 600)] {
        let mut driver = Driver::new();
        driver.resize(Window::Game, size);
        let (square, window) = (driver.square("a1").size(), driver.sizes[0]);
        driver.keys("Ctrl+k");
        assert!(driver.spot("Moves").x > driver.square("h1").right());
        assert_eq!((driver.square("a1").size(), driver.sizes[0]), (square, window));
        assert!(size.height != 480 || square.width == 39);
    }
}

#[test]
fn a_long_name_is_whole_where_there_is_room() {
    let mut driver = Driver::new();
    driver.paste("[Black \"Wolfgang Amadeus Mozart\"]\n[White \"B\"]\n\n1. f5 d6 *");
    driver.resize(Window::Game, Size::new(1000, 480));
    driver.expect("Wolfgang Amadeus Mozart");
    driver.keys("Ctrl+k");
    driver.expect("Wolfgang Amadeus Mozart");
}

#[test]
fn quarter_turns_and_mirrors_move_the_squares_and_keep_their_names() {
    // Where f5 is seen after each choice of the Orientation menu.
    for (choice, seen) in [("r", "d6"), ("l", "e3"), ("m", "c5"), ("t", "f4"), ("u", "f5")] {
        let mut driver = Driver::two_people();
        driver.keys(&format!("[Orientation] {choice}"));
        driver.click_square(seen);
        assert_eq!(driver.transcript(), "f5", "{choice}");
        driver.keys("Right");
        assert!(driver.warped_to.unwrap().x > driver.square(seen).right());
    }
    let mut driver = Driver::new();
    driver.keys("Ctrl+Shift+t");
    let board = sight::board(&driver.picture());
    let is_beside = |(place, color): &(Rect, Color)| {
        *color == Color::White && place.x < board.x && place.x > board.x - 20
    };
    assert!(
        sight::find(&driver.picture(), "g").iter().any(is_beside),
        "the letters run down the side"
    );
}

#[test]
fn the_wheel_walks_through_the_moves_over_the_board_and_over_the_list() {
    let mut driver = Driver::new();
    driver.paste("f5d6c3d3c4");
    driver.keys("Ctrl+k");
    driver.input(Input::Wheel { at: driver.square("a1").center(), notches: -2 });
    driver.expect("Move 3 of 5: c3.");
    driver.input(Input::Wheel { at: driver.spot("Start"), notches: 1 });
    driver.expect("Move 4 of 5: d3.");
}
