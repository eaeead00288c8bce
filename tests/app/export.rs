//! Saving and copying variations, comments, the review and diagrams.

use std::fs;

use pm_othello::formats::exchange;
use pm_othello::gfx::{Color, Font, Framebuffer, Point, Size};

use crate::driver::Driver;
use crate::{W, sight, snapshots};

const ANNOTATED: &str = "(;GM[2]PB[Ann];B[f5]C[usual](;W[d6];B[c3])(;W[f6]))";

#[test]
fn save_as_offers_a_type_that_keeps_everything_and_says_what_another_leaves_out() {
    let mut driver = Driver::new();
    driver.paste(ANNOTATED);
    let name = format!("game-{}", driver.game().number);
    driver.keys("Ctrl+s Enter");
    let sgf = fs::read_to_string(driver.file(&format!("{name}.sgf"))).unwrap();
    assert!(sgf.contains(";B[f5]C[usual]\n(;W[d6];B[c3])\n(;W[f6])"), "{sgf}");
    assert!(!driver.sees("leaves out"));
    driver.keys("Ctrl+s Alt+t Up Enter");
    driver.expect(&format!("Saved as {name}.ggf. This format leaves out: variations, comments."));
    driver.keys("Ctrl+c");
    driver.expect("leaves out: variations, comments, names.");
    driver.keys("Ctrl+n Ctrl+c");
    assert!(!driver.sees("leaves out"));
}

#[test]
fn the_review_is_saved_as_comments_and_variations() {
    let mut driver = Driver::two_people();
    driver.play(W);
    driver.keys("Ctrl+s");
    assert!(!driver.sees("better moves"));
    driver.keys("Esc Ctrl+a");
    driver.finish_job();
    driver.keys("Ctrl+s Alt+r Enter");
    let saved = exchange::read(&fs::read(driver.file("game-1.sgf")).unwrap()).unwrap().records;
    let (game, path) = (driver.game(), driver.game().line.squares().collect::<Vec<_>>());
    assert_eq!(saved[0].line, game.line);
    let mistakes = game.review.mistakes(&game.line);
    assert!(!mistakes.is_empty() && game.tree.is_empty());
    assert_eq!(saved[0].tree.comments().len(), 2 * mistakes.len());
    for mistake in mistakes {
        let moves = &saved[0].tree.get(&path[..mistake.ply]).unwrap().branches;
        assert_eq!((moves[0].0, moves[1].0), (mistake.played.square, mistake.best.square));
        assert!(moves[0].1.comment.contains(&mistake.best.square.to_string()));
    }
}

#[test]
fn a_numbered_diagram_shows_each_disc_as_it_was_placed() {
    let mut driver = Driver::two_people();
    driver.play("f5f6e6");
    driver.keys("Ctrl+Left Ctrl+s Alt+t End Up Enter");
    let large = snapshots::read_png(&driver.file("game-1.png"));
    assert_eq!(large.size().width, 1200);
    let mut picture = Framebuffer::new(Size::new(400, large.size().height / 3));
    for at in picture.bounds().points() {
        picture.painter().pixel(at, large.pixel(Point::new(3 * at.x, 3 * at.y)).unwrap());
    }
    for words in ["Blue: 3", "Red: 3", "Blue to move."] {
        assert!(sight::reads(&picture, words), "{words}");
    }
    let cell = |name: &str| sight::cell(sight::board(&picture), name.parse().unwrap());
    let color = |name| picture.pixel(cell(name).center().offset(-Font::SYSTEM.width("0"), 0));
    let expected = [Color::Blue, Color::Red, Color::Red, Color::PaleGray];
    assert_eq!(["f5", "f6", "e5", "e6"].map(color), expected.map(Some));
    let has_number = |name| cell(name).points().any(|at| picture.pixel(at) == Some(Color::White));
    assert_eq!(["f5", "f6", "e5"].map(has_number), [true, true, false]);
}

#[test]
fn diagrams_are_copied_as_text_that_can_be_pasted() {
    let mut driver = Driver::new();
    driver.paste(ANNOTATED);
    driver.keys("Ctrl+Left");
    driver.click_square("c5");
    driver.keys("[Copy as > Numbered diagram] Ctrl+v");
    assert_eq!(driver.transcript(), "f5d6c5");
    let position = *driver.game().position();
    driver.choose(&["Edit", "Copy as", "Board diagram"]);
    driver.keys("Ctrl+v");
    assert_eq!(*driver.game().line.start(), position);
}

#[test]
fn the_overview_saves_the_selected_games_as_one_file() {
    let mut driver = Driver::two_people();
    for game in ["f5f4", ANNOTATED, "f5f6e6"] {
        driver.paste(game);
    }
    driver.keys("Ctrl+l Shift+Down Alt+v Enter");
    let saved = exchange::read(&fs::read(driver.file("games.sgf")).unwrap()).unwrap().records;
    let moves: Vec<_> = saved.iter().map(|it| it.line.transcript()).collect();
    assert_eq!(moves, ["f5d6c3", "f5f6e6"]);
    assert_eq!((&*saved[0].names.black, saved[0].tree.comments()), ("Ann", vec!["usual"]));
}
