//! Opening, saving, dropping and pasting games.

use std::fs;

use pm_othello::app::{Event, Window};
use pm_othello::gfx::Color;
use pm_othello::rules::Side;

use crate::driver::Driver;
use crate::{W, sight, snapshots};

#[test]
fn a_numbered_transcript_is_pasted_without_a_question() {
    let mut driver = Driver::new();
    driver.clipboard = "1. F5 f4 2. F3 g4 3. H3 f6 4. G5 g6 5. E6 h6 6. H5 e7 7. E3 d2".into();
    driver.keys("Shift+Ins");
    assert_eq!((driver.session().game().placed_discs(), driver.count()), (14, (6, 12)));
    assert_eq!(driver.game().position().to_move, Side::Black);
    driver.keys("Ctrl+Ins");
    assert_eq!(driver.clipboard, "f5f4f3g4h3f6g5g6e6h6h5e7e3d2");
}

#[test]
fn a_position_is_copied_and_pasted() {
    let mut driver = Driver::two_people();
    driver.place("f5");
    driver.menu("Position");
    assert_eq!(driver.clipboard, format!("{}OX------XXX{} O", "-".repeat(27), "-".repeat(26)));
    driver.keys("Ctrl+v");
    driver.place("d6");
    assert_eq!((driver.game().number, driver.count()), (2, (3, 3)));
}

#[test]
fn an_illegal_move_or_no_game_at_all_is_explained_and_changes_nothing() {
    let mut driver = Driver::new();
    for (text, message) in
        [("f5d6a1", "game 1, move 3: a1"), ("Dear all", "no Othello game"), ("", "holds no text")]
    {
        driver.paste(text);
        driver.expect(message);
        driver.keys("Esc");
        assert_eq!(driver.stored(), [""]);
    }
}

#[test]
fn a_file_comes_by_argument_or_by_dropping() {
    let driver = Driver::new();
    let path = driver.file("game.txt");
    fs::write(&path, W).unwrap();
    let mut driver = driver.twin(&[path.to_str().unwrap()]);
    fs::write(&path, "f5d6").unwrap();
    driver.send(Event::Dropped(Window::Game, path));
    assert_eq!(driver.stored(), [W, "f5d6"]);
    driver.twin(&["missing.txt"]).expect("No such file");
}

#[test]
fn the_file_dialog_returns_to_the_directory_of_a_file_that_was_typed_with_its_path() {
    let mut driver = Driver::new();
    fs::create_dir(driver.file("club")).unwrap();
    fs::write(driver.file("club").join("round1.txt"), W).unwrap();
    driver.keys("Ctrl+o");
    driver.type_text("club/round1.txt");
    driver.keys("Enter Ctrl+o");
    driver.expect("round1.txt");
}

#[test]
fn the_file_dialog_goes_through_directories_by_mouse_and_by_keyboard() {
    let mut driver = Driver::new();
    fs::create_dir(driver.file("club")).unwrap();
    fs::write(driver.file("club/final.txt"), W).unwrap();
    fs::write(driver.file("top.txt"), "c4").unwrap();
    driver.choose(&["Game", "Open..."]);
    driver.double_click_at(driver.spot("club"));
    driver.click("final.txt");
    driver.click_at(driver.labels("Open")[0].center());
    assert_eq!(driver.transcript(), W);
    driver.keys("Ctrl+o . . Enter Alt+f Down Enter");
    assert_eq!(driver.transcript(), "c4");
}

#[test]
fn a_wrong_name_leaves_the_dialog_open_to_be_corrected() {
    let mut driver = Driver::new();
    fs::write(driver.file("game.txt"), W).unwrap();
    driver.keys("Ctrl+o");
    driver.type_text("game.tx");
    driver.keys("Enter");
    driver.expect("No such file");
    driver.keys("Enter t Enter");
    assert_eq!(driver.transcript(), W);
}

#[test]
fn of_many_games_only_those_chosen_join_the_library() {
    let mut driver = Driver::new();
    driver.paste(&format!("f5d6\nf5a1\nc4e3\n{W}\nc4c3\n"));
    driver.expect("game 2, move 2: a1");
    driver.keys("Enter");
    driver.expect("4 games");
    driver.keys("Alt+f c 4 Alt+a Alt+o");
    assert_eq!(driver.stored(), ["c4e3", "c4c3"]);
}

#[test]
fn every_type_that_is_saved_opens_again_with_its_names() {
    let name = "A]\"\\ Ж";
    let mut driver = Driver::two_people();
    driver.keys("[Settings...] Alt+n");
    driver.type_text(name);
    driver.keys("Enter");
    driver.play(W);
    for (file, start) in [("a.sgf", "(;"), ("a.PGN", "["), ("a.ggf", "(;GM[Othello]")] {
        driver.keys("Ctrl+s");
        driver.type_text(file);
        driver.keys("Enter Ctrl+n");
        assert!(fs::read_to_string(driver.file(file)).unwrap().starts_with(start), "{file}");
        driver.send(Event::Dropped(Window::Game, driver.file(file)));
        // GGF has no escapes.
        let name = if file == "a.ggf" { "A)\"/ Ж" } else { name };
        assert_eq!((driver.transcript().as_str(), driver.game().seats.black.name()), (W, name));
    }
}

#[test]
fn save_as_asks_before_it_overwrites() {
    let mut driver = Driver::two_people();
    let path = driver.file("game-1.txt");
    fs::write(&path, "precious").unwrap();
    driver.place("f5");
    driver.keys("Ctrl+s Enter");
    driver.expect("already exists");
    driver.keys("Enter");
    assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
    driver.keys("Enter y");
    assert_eq!(fs::read_to_string(&path).unwrap(), "f5\n");
    driver.expect("Saved as game-1.txt.");
}

#[test]
fn the_board_is_saved_as_a_picture() {
    let mut driver = Driver::two_people();
    driver.place("f5");
    driver.keys("Ctrl+s Alt+t End Enter");
    let picture = snapshots::read_png(&driver.file("game-1.png"));
    let color = |name: &str| {
        picture.pixel(sight::cell(sight::board(&picture), name.parse().unwrap()).center())
    };
    assert_eq!(["d4", "e5", "a1"].map(color), [Color::Red, Color::Blue, Color::PaleGray].map(Some));
}
