//! A game's tree as the rows of a list. A variation follows the move that it is an alternative to.
//! Only those that lead to the position on show are unfolded, so a tree of any size has few rows.

use crate::game::Node;
use crate::rules::{Move, Position, Square};

pub struct MoveRow {
    /// To the position that the row shows.
    pub path: Vec<Square>,
    /// How many variations deep it is.
    pub depth: usize,
    pub kind: RowKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RowKind {
    Start,
    /// Made in that position.
    Move(Position, Move),
    /// The first move of a variation whose others are not listed.
    Folded,
}

pub fn rows(shown: &Node, start: Position) -> Vec<MoveRow> {
    let mut list = RowList { shown: &shown.path, rows: Vec::new() };
    list.rows.push(MoveRow { path: Vec::new(), depth: 0, kind: RowKind::Start });
    list.add_continuation(shown.ancestor(0), start, 0);
    list.rows
}

struct RowList<'a> {
    shown: &'a [Square],
    rows: Vec<MoveRow>,
}

impl RowList<'_> {
    fn add_continuation(&mut self, mut node: Node, mut position: Position, depth: usize) {
        loop {
            if position.must_pass() {
                position = self.add_move(&node, position, Move::Pass, depth);
            }
            let mut moves = node.next_moves().into_iter();
            // What has been tried from the game's last position is no part of the game.
            let main = if node.is_games_end() { None } else { moves.next() };
            let after =
                main.map(|it| self.add_move(&node.child(it), position, Move::Place(it), depth));
            for square in moves {
                self.add_variation(node.child(square), position, square, depth + 1);
            }
            let Some((square, after)) = main.zip(after) else { return };
            (node, position) = (node.child(square), after);
        }
    }

    fn add_variation(&mut self, first: Node, before: Position, square: Square, depth: usize) {
        if self.shown.starts_with(&first.path) {
            let after = self.add_move(&first, before, Move::Place(square), depth);
            self.add_continuation(first, after, depth);
        } else {
            self.rows.push(MoveRow { path: first.path, depth, kind: RowKind::Folded });
        }
    }

    /// Returns the position after it.
    fn add_move(&mut self, node: &Node, before: Position, played: Move, depth: usize) -> Position {
        self.rows.push(MoveRow {
            path: node.path.clone(),
            depth,
            kind: RowKind::Move(before, played),
        });
        before.play(played).unwrap_or(before)
    }
}
