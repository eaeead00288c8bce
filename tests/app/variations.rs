//! A game as a tree: trying lines, going between them, and changing which is the main one.

use pm_othello::engine::Report;
use pm_othello::game::{Game, Node, Tree};
use pm_othello::io::store::{folder, home_store};
use pm_othello::rules::{Line, Position, Square};

use crate::driver::Driver;
use crate::{P, W};

const GAME: &str = "f5d6c3d3c4";
const PROMOTE: &str = "[Variation > Promote]";
const DELETE: &str = "[Variation > Delete]";

fn shown(driver: &Driver) -> String {
    driver.session().turn().node().unwrap().path.iter().map(Square::to_string).collect()
}

/// The transcript to each end of the stored game's tree, from left to right.
fn stored_lines(driver: &Driver) -> Vec<String> {
    fn ends(node: &Tree, path: String) -> Vec<String> {
        let below = node.branches.iter().flat_map(|(it, next)| ends(next, format!("{path}{it}")));
        if node.branches.is_empty() { vec![path] } else { below.collect() }
    }
    let [game]: [Game; 1] = driver.stored_games(&home_store(&driver.data())).try_into().unwrap();
    ends(&game.tree.with_line(&game.line), String::new())
}

/// The game, with f6 e6 and f4 tried in place of d6.
fn explored() -> Driver {
    let mut driver = Driver::new();
    driver.paste(GAME);
    driver.keys("Ctrl+Home Ctrl+Right f 6 Enter e 6 Enter Esc f 4 Enter");
    driver
}

#[test]
fn the_variation_on_show_can_be_read_in_monochrome_while_the_board_has_the_focus() {
    let mut driver = Driver::with(&["--mono"]);
    driver.paste(GAME);
    driver.keys("Ctrl+Home Ctrl+Right f 6 Enter Ctrl+k");
    driver.expect("2  White  f6");
}

#[test]
fn the_games_own_move_is_followed_and_another_begins_a_variation_in_the_same_game() {
    let mut driver = Driver::new();
    driver.paste(GAME);
    driver.keys("Ctrl+Home f 5 Enter d 6 Enter");
    driver.expect("Move 2 of 5: d6.");
    assert_eq!(stored_lines(&driver), [GAME]);
    driver.keys("c 5 Enter f 4 Enter");
    driver.expect("Variation, move 4: f4. Blue to move.");
    driver.restart(&[]);
    assert_eq!(stored_lines(&driver), [GAME, "f5d6c5f4"]);
    assert_eq!(shown(&driver), GAME);
}

#[test]
fn keys_go_between_variations_and_back_to_where_the_main_line_was_left() {
    let mut driver = explored();
    for (keys, path) in [
        ("Ctrl+PgDn", "f5d6"),
        ("Ctrl+PgDn Ctrl+Right", "f5f6e6"),
        ("Ctrl+PgUp", "f5d6"),
        ("Ctrl+PgUp", "f5f4"),
        ("Ctrl+Backspace", "f5"),
        ("Ctrl+PgDn", "f5f6"),
        ("Ctrl+End", GAME),
    ] {
        driver.keys(keys);
        assert_eq!(shown(&driver), path, "{keys}");
    }
}

#[test]
fn the_moves_page_folds_the_variations_that_are_not_on_show() {
    let mut driver = explored();
    driver.keys("Ctrl+k");
    driver.expect("2  Red  f4");
    driver.click("2. f6 e6");
    assert_eq!(shown(&driver), "f5f6");
    driver.expect("3  Blue  e6");
    driver.keys("F6");
    let rows = [(); 4].map(|()| {
        driver.keys("Down");
        shown(&driver)
    });
    assert_eq!(rows, ["f5f6e6", "f5f4", "f5d6c3", "f5d6c3d3"]);
}

#[test]
fn promoting_and_deleting_can_be_undone_and_keep_what_was_added_since() {
    let mut driver = explored();
    driver.keys(PROMOTE);
    assert_eq!(driver.stored(), ["f5f4"]);
    assert_eq!(stored_lines(&driver), ["f5f4", GAME, "f5f6e6"]);
    driver.keys("Ctrl+z");
    assert_eq!(stored_lines(&driver), [GAME, "f5f6e6", "f5f4"]);

    driver.keys("Ctrl+PgUp Ctrl+Right");
    driver.keys(DELETE);
    assert_eq!(
        (shown(&driver), stored_lines(&driver)),
        ("f5".into(), vec![GAME.into(), "f5f4".into()])
    );
    driver.keys("Ctrl+Home c 4 Enter Esc Ctrl+z");
    assert_eq!(stored_lines(&driver), [GAME, "f5f6e6", "f5f4", "c4"]);
}

#[test]
fn undo_takes_back_a_move_just_tried_and_otherwise_walks() {
    let mut driver = explored();
    driver.keys("Ctrl+z");
    assert_eq!(
        (shown(&driver), stored_lines(&driver)),
        ("f5".into(), vec![GAME.into(), "f5f6e6".into()])
    );
    driver.keys("Ctrl+z");
    assert_eq!((shown(&driver).as_str(), stored_lines(&driver).len()), ("", 2));
}

#[test]
fn a_variation_steps_over_a_pass_and_says_how_it_ends() {
    for (line, news) in [(P, "Blue must pass. Red to move."), (W, "Blue would win by 13.")] {
        let mut driver = Driver::new();
        driver.menu("Variation > Try moves");
        line.as_bytes().chunks(2).for_each(|it| driver.place(str::from_utf8(it).unwrap()));
        driver.expect(news);
        assert_eq!(
            (driver.stored(), stored_lines(&driver)),
            (vec![String::new()], vec![line.into()])
        );
    }
}

#[test]
fn the_computer_replies_in_a_variation_only_when_asked() {
    let mut driver = Driver::scripted(&[]);
    driver.play("f5d6");
    driver.keys("Ctrl+Home c 4 Enter");
    driver.wait(5000);
    driver.keys("r");
    driver.advise("e3");
    assert_eq!(stored_lines(&driver), ["f5d6", "c4e3"]);
}

#[test]
fn the_computer_goes_by_the_main_line_and_undo_keeps_a_variation() {
    let mut driver = Driver::scripted(&[]);
    driver.play("f5d6c3");
    driver.keys("Ctrl+Left c 5 Enter");
    driver.report(Report::Move("d3".parse().unwrap()));
    driver.wait(1000);
    assert_eq!((driver.transcript().as_str(), shown(&driver).as_str()), ("f5d6c3d3", "f5d6c5"));
    driver.keys("Ctrl+End Ctrl+z Ctrl+z");
    assert_eq!(
        (driver.stored(), stored_lines(&driver)),
        (vec![String::new()], vec!["f5d6c5".into()])
    );
}

#[test]
fn playing_on_is_a_new_game_against_the_computer_without_the_players_names() {
    let mut driver = Driver::new();
    driver.paste("[Black \"Ann\"]\n[White \"Ben\"]\n\n1. f5 d6 2. c3 *");
    driver.keys("Ctrl+Left Ctrl+Left [Play on from here]");
    assert_eq!(driver.stored(), ["f5d6c3", "f5"]);
    let seats = &driver.game().seats;
    assert!(seats.black.is_computer() && seats.white.is_person() && seats.white.name().is_empty());
}

/// Every line from the start, breadth first, until there are that many moves.
fn bushy(moves: usize) -> Tree {
    let (mut tree, mut waiting) = (Tree::default(), std::collections::VecDeque::from([Vec::new()]));
    let mut count = 0;
    while let Some(path) = waiting.pop_front().filter(|_| count < moves) {
        let line = Line::from_squares(Position::start(), path.clone()).unwrap();
        for square in line.end().legal_squares().take(moves - count) {
            waiting.push_back([&path[..], &[square]].concat());
            tree.insert(waiting.back().unwrap());
            count += 1;
        }
    }
    tree
}

#[test]
fn a_full_tree_opens_whole_and_refuses_one_more_move_by_name() {
    let mut driver = Driver::two_people();
    driver.play(GAME);
    let (store, mut game) = (home_store(&driver.data()), driver.game().clone());
    game.tree = bushy(Tree::MAX_NODES);
    let text = pm_othello::formats::stored::write_game(&game).unwrap();
    std::fs::write(folder::game_path(&store, game.number), text).unwrap();
    let mut driver = driver.twin(&[]);
    assert!(driver.game().tree == game.tree);
    let deep = Node::new(
        &game,
        "c4 e3 f6 e6 f5 c5 f4 g6 f7".split(' ').map(|it| it.parse().unwrap()).collect(),
    );
    assert!(!deep.is_in_game());
    driver.keys("Ctrl+k Ctrl+Home");
    for square in deep.path {
        driver.place(&square.to_string());
        if driver.sees("100000 moves in all") {
            return assert!(driver.game().tree == game.tree);
        }
    }
    panic!("the limit was not reached");
}

#[test]
fn taking_back_a_tried_move_does_not_make_the_next_one_real() {
    let mut driver = Driver::new();
    driver.keys("[Variation > Try moves] f 5 Enter Ctrl+z d 3 Enter Ctrl+Left c 4 Enter");
    assert_eq!(
        (driver.transcript().as_str(), stored_lines(&driver)),
        ("", vec!["d3".into(), "c4".into()])
    );
    driver.keys("Esc e 6 Enter");
    assert_eq!(driver.transcript(), "e6");
}

#[test]
fn once_the_game_goes_on_undo_is_about_the_game_again() {
    for keys in ["c 3 Enter Ctrl+z Ctrl+z", "[Resign] y Ctrl+z Ctrl+z"] {
        let mut driver = Driver::two_people();
        driver.keys("f 5 Enter d 6 Enter Ctrl+Home c 4 Enter [Variation > Delete] Ctrl+End");
        driver.keys(keys);
        assert_eq!(
            (stored_lines(&driver), driver.game().forfeit),
            (vec!["f5".into()], None),
            "{keys}"
        );
    }
}

#[test]
fn no_hint_is_sought_at_the_end_of_a_variation() {
    let mut driver = Driver::scripted(&[]);
    driver.menu("Variation > Try moves");
    W.as_bytes().chunks(2).for_each(|it| driver.place(str::from_utf8(it).unwrap()));
    driver.keys("Ctrl+h r");
    assert!(driver.jobs.is_empty() && !driver.session().engine().awaits_hint());
}

#[test]
fn a_loss_on_time_is_shown_even_while_exploring() {
    let mut driver = Driver::scripted(&[]);
    driver.keys("[Settings...] Alt+t Tab 1 Enter Enter [Variation > Try moves] f 5 Enter");
    driver.wait(61_000);
    driver.expect("Blue has run out of time.");
}
