//! What must hold whatever the monkey has done.

use std::collections::BTreeSet;

use pm_othello::app::Window;
use pm_othello::game::{Game, Tree};
use pm_othello::gfx::Color;
use pm_othello::pm::input::{Input, Key};
use pm_othello::rules::Line;

use super::events::finish_disk_work;
use crate::driver::Driver;
use crate::referee;

/// Remembers the game that the referee last passed, since few events change it.
#[derive(Default)]
pub struct Checker {
    line: Line,
    tree: Tree,
}

impl Checker {
    pub fn check_game(&mut self, driver: &Driver) {
        let Game { line, tree, .. } = driver.game();
        if (line, tree) != (&self.line, &self.tree) {
            let (start, moves) = (line.start().to_string(), line.moves().iter());
            let end = referee::replay(&start, moves.map(ToString::to_string));
            assert_eq!(end, Some(line.end().to_string()));
            check_tree(tree, &start);
            *self = Checker { line: line.clone(), tree: tree.clone() };
        }
    }
}

pub fn check_screen(driver: &Driver) {
    let picture = driver.picture();
    if driver.session().preferences().scheme().is_one_bit() {
        assert!(picture.pixels().iter().all(|it| matches!(it, Color::Black | Color::White)));
    }
}

/// Every move of every variation is legal.
fn check_tree(tree: &Tree, position: &str) {
    for (square, next) in &tree.branches {
        let after = |moves: &[String]| referee::replay(position, moves.to_vec());
        let after = after(&[square.to_string()]).or(after(&["pass".into(), square.to_string()]));
        check_tree(next, &after.expect("the move of a variation is legal"));
    }
}

/// Every game of the library is on the disk as it stands, and so is the progress in training.
pub fn check_library(driver: &mut Driver) {
    finish_disk_work(driver);
    let library = driver.session().library();
    let key = |game: &Game| {
        (game.number, game.identity, game.line.transcript(), format!("{:?}", game.tree))
    };
    let stored: BTreeSet<_> = driver.stored_games(library.store()).iter().map(key).collect();
    for game in library.games() {
        let is_safe = stored.contains(&key(game)) || game.is_untouched();
        assert!(is_safe, "game {} is not stored", game.number);
    }
    let progress = std::fs::read(driver.data().join("training.ron"));
    let progress = progress.map(|it| pm_othello::formats::stored::read_progress(&it).unwrap());
    assert_eq!(&progress.unwrap_or_default(), driver.session().training_progress());
}

/// Esc leads back to the board, with one answer on the way if something was being written. The board
/// has the keyboard when it sends the pointer after the cursor.
pub fn escape_to_board(driver: &mut Driver) {
    finish_disk_work(driver);
    for _ in 0..600 {
        driver.keys("Esc");
        if driver.focus().1 == pm_othello::text::button::yes().replace('~', "") {
            driver.keys("Enter");
        }
        driver.warped_to = None;
        driver.input(Input::key(Key::Home));
        if driver.has_quit || driver.warped_to.is_some() && driver.active == Window::Game {
            return;
        }
    }
    driver.expect("the board, after Esc");
}
