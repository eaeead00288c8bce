//! Prepared lines of an opening, as the positions that they reach. A position is found whichever way
//! round it is played, and by whatever order of moves.

use std::collections::{HashMap, HashSet};

use crate::game::{Game, Tree};
use crate::rules::opening::{self, Opening};
use crate::rules::{Move, Position, Square, Symmetry};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repertoire {
    start: Position,
    /// The moves from each position, the main one first. Of a position's images, one is here.
    moves: HashMap<Position, Vec<Square>>,
}

/// The position after a move, and after the pass that it may force.
pub fn after(position: &Position, square: Square) -> Option<Position> {
    position.after(square).map(|next| next.play(Move::Pass).unwrap_or(next))
}

impl Repertoire {
    /// The first `length` moves of a game and of each of its variations.
    pub fn of_game(game: &Game, length: usize) -> Repertoire {
        Repertoire::of_tree(*game.line.start(), &game.tree.with_line(&game.line), length)
    }

    /// A named opening, and all those that go on from it.
    pub fn of_opening(chosen: &Opening, length: usize) -> Repertoire {
        let (mut tree, wanted) = (Tree::default(), *chosen.line(Symmetry::Identity).end());
        for line in opening::openings().iter().map(|it| it.line(Symmetry::Identity)) {
            if line.positions().any(|position| position == wanted) {
                tree.insert(&Vec::from_iter(line.squares()));
            }
        }
        Repertoire::of_tree(Position::start(), &tree, length)
    }

    fn of_tree(start: Position, tree: &Tree, length: usize) -> Repertoire {
        let start = start.play(Move::Pass).unwrap_or(start);
        let mut repertoire = Repertoire { start, moves: HashMap::new() };
        repertoire.add(start, tree, length);
        repertoire
    }

    fn add(&mut self, position: Position, tree: &Tree, length: usize) {
        let symmetry = self.symmetry_to(&position).unwrap_or_default();
        let known = self.moves.entry(symmetry.position(&position)).or_default();
        let branches = if length == 0 { &[][..] } else { &tree.branches };
        for square in branches.iter().map(|&(square, _)| symmetry.square(square)) {
            if !known.contains(&square) {
                known.push(square);
            }
        }
        for (square, branch) in branches {
            if let Some(next) = after(&position, *square) {
                self.add(next, branch, length - 1);
            }
        }
    }

    /// How to turn a position into the image of it that is known.
    fn symmetry_to(&self, position: &Position) -> Option<Symmetry> {
        let mut all = Symmetry::KEEPING_START.into_iter().chain(Symmetry::ALL);
        all.find(|it| self.moves.contains_key(&it.position(position)))
    }

    pub const fn start(&self) -> Position {
        self.start
    }

    /// `None` if no line reaches the position.
    pub fn moves(&self, position: &Position) -> Option<Vec<Square>> {
        let symmetry = self.symmetry_to(position)?;
        let moves = self.moves.get(&symmetry.position(position))?;
        Some(moves.iter().map(|&square| symmetry.inverse().square(square)).collect())
    }

    /// The most that `need` says of any position with a move to make, from this one on.
    pub fn greatest_need(&self, from: Position, need: &dyn Fn(&Position) -> u32) -> u32 {
        let (mut waiting, mut seen, mut greatest) = (vec![from], HashSet::from([from]), 0);
        while let Some(position) = waiting.pop() {
            let moves = self.moves(&position).unwrap_or_default();
            greatest = greatest.max(if moves.is_empty() { 0 } else { need(&position) });
            let next = moves.into_iter().filter_map(|square| after(&position, square));
            waiting.extend(next.filter(|&it| seen.insert(it)));
        }
        greatest
    }
}
