//! The rules: published counts, situations that programs get wrong, and laws of every game.

mod flaws;
mod laws;
mod notation;
mod perft;
mod situations;
mod symmetry;

use pm_othello::rules::{Line, Position, Square};

fn squares(transcript: &str) -> Vec<Square> {
    Square::parse_joined(transcript).unwrap()
}

fn line(transcript: &str) -> Line {
    Line::from_squares(Position::start(), squares(transcript)).unwrap()
}
