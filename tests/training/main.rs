//! The lessons and puzzles against the engine, the judging of answers, and the stored progress.

mod attempts;
mod lessons;
mod middle_game;
mod progress;
mod puzzles;

use std::sync::atomic::AtomicBool;

use pm_othello::engine::MoveValue;
use pm_othello::engine::pattern::{Limit, Searcher};
use pm_othello::rules::{Position, Square};

/// Every legal move, best first. From 14 empty squares the values are exact.
fn values(position: &Position) -> Vec<MoveValue> {
    values_at(position, if position.board.empties() <= 14 { 14 } else { 8 })
}

fn values_at(position: &Position, depth: u8) -> Vec<MoveValue> {
    Searcher::new(1).values(position, Limit::Depth(depth), &AtomicBool::new(false), |_, _| ())
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}
