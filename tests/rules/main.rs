//! The rules: published counts, situations that programs get wrong, and laws of every game.

mod flaws;
mod laws;
mod notation;
mod perft;
mod situations;
mod symmetry;

use pm_othello::rules::{Line, Position, Square};

fn squares(transcript: &str) -> Vec<Square> {
    (0..transcript.len()).step_by(2).map(|at| transcript[at..at + 2].parse().unwrap()).collect()
}

fn line(transcript: &str) -> Line {
    Line::from_squares(Position::start(), squares(transcript)).unwrap()
}
