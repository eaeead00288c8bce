//! Mending a slip in the moves of a game that was written down by hand.

use std::cmp::Reverse;

use super::Game;
use crate::rules::{Line, Position, Square};

/// The moves as they were written, legal or not.
pub struct Scoresheet {
    start: Position,
    squares: Vec<Square>,
}

/// One move of a scoresheet changed, and what becomes of the others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Correction {
    /// How many moves come before the one that is changed.
    pub at: usize,
    pub written: Square,
    pub square: Square,
    /// The whole sheet with the change, as far as it is legal.
    pub line: Line,
    /// The rest of the sheet, from its first illegal move on.
    pub left_over: Vec<Square>,
}

impl Scoresheet {
    /// The game's main line, followed by moves that could not be played.
    pub fn of(game: &Game, unplayed: &[Square]) -> Scoresheet {
        let squares = game.line.squares().chain(unplayed.iter().copied()).collect();
        Scoresheet { start: *game.line.start(), squares }
    }

    /// Every other move that was legal after `at` moves. Those that keep most of the sheet come first.
    pub fn replacements(&self, at: usize) -> Vec<Correction> {
        let mut all: Vec<_> = Square::all().filter_map(|it| self.corrected(at, it)).collect();
        all.sort_by_key(|it| (it.left_over.len(), it.unlikeness()));
        all
    }

    /// Every single change that makes the whole sheet legal, the likeliest slip first. Among equals
    /// the later move is the likelier, since a slip seldom goes unnoticed for long. The last move is
    /// not among them, because any legal move could stand there.
    pub fn slips(&self) -> Vec<Correction> {
        let places = 0..self.squares.len().saturating_sub(1);
        let mut all: Vec<_> = places.flat_map(|at| self.replacements(at)).collect();
        all.retain(|it| it.left_over.is_empty());
        all.sort_by_key(|it| (it.unlikeness(), Reverse(it.at)));
        all
    }

    fn corrected(&self, at: usize, square: Square) -> Option<Correction> {
        let written = *self.squares.get(at).filter(|&&written| written != square)?;
        let changed = self.squares[..at].iter().copied().chain([square]);
        let mut line = Line::from_squares(self.start, changed).ok()?;
        let later = self.squares[at + 1..].iter().copied();
        let left_over = later.skip_while(|&next| line.place(next).is_ok()).collect();
        Some(Correction { at, written, square, line, left_over })
    }
}

impl Correction {
    /// How many of the moves after the changed one stay.
    pub fn kept(&self) -> usize {
        self.line.squares().count() - self.at - 1
    }

    /// How hard it is to write the one square for the other, from 0 to 3.
    fn unlikeness(&self) -> u8 {
        let (a, b) = (self.written, self.square);
        let (columns, rows) = (a.column().abs_diff(b.column()), a.row().abs_diff(b.row()));
        // Counted from the other side of the board, a is h and 1 is 8.
        let are_mirrored = [a.column() + b.column() == 7, a.row() + b.row() == 7];
        match (columns, rows, are_mirrored) {
            (0, 1, _) | (1, 0, _) => 0,
            (_, 0, [true, _]) | (0, _, [_, true]) | (_, _, [true, true]) => 1,
            (0, ..) | (_, 0, _) | (1, 1, _) => 2,
            _ => 3,
        }
    }
}

impl Game {
    /// Whether its moves may be corrected. Those of the computer or a distant player are no slips.
    pub fn can_be_corrected(&self) -> bool {
        !self.has_seat(|seat| !seat.is_person())
    }

    /// Whether it is the record of a game between others, to which the rest of a sheet can be added.
    pub fn is_transcribed(&self) -> bool {
        self.is_imported && self.can_be_corrected()
    }

    /// Changes the main line, whose comments go with their moves. The old line stays as a variation
    /// if it came from a file, or if moves or variations would otherwise be lost.
    pub fn correct(&mut self, correction: &Correction) {
        self.forget_undone();
        let (at, old) = (correction.at, Vec::from_iter(self.line.squares()));
        let new = Vec::from_iter(correction.line.squares());
        let mut tree = self.tree.clone();
        let mut keeps_old = self.recorded_plies > 0 || new.len() < old.len();
        for discs in at + 1..=old.len() {
            let Some(node) = self.tree.get(&old[..discs]) else { break };
            keeps_old |= node.branches.iter().any(|(square, _)| old.get(discs) != Some(square));
            if let Some(path) = new.get(..discs).filter(|_| !node.comment.is_empty()) {
                let comment = &mut tree.insert(path).comment;
                keeps_old |= !comment.is_empty();
                if comment.is_empty() {
                    comment.clone_from(&node.comment);
                }
            }
        }
        match old.get(..=at) {
            Some(slip) if !keeps_old => tree.remove(slip),
            Some(_) => _ = tree.insert(&old),
            None => {}
        }

        // The game never ended as the slip had it, so that end does not count as its first.
        let (first_end, ruling) = (self.first_end.take(), self.forfeit);
        let mut placements =
            (0..self.line.plies()).filter(|&ply| self.line.moves()[ply].square().is_some());
        let plies = placements.nth(at).unwrap_or(self.line.plies());
        self.replace_moves(plies, new[at.min(old.len())..].iter().copied());
        self.first_end = first_end;
        self.forfeit = ruling.filter(|_| new.len() == old.len() && !self.position().is_over());
        self.tree = tree.without_line(&self.line);
    }
}
