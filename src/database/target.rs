//! The position that is looked for, and whether a game reaches it.

use crate::formats::exchange::Record;
use crate::rules::{Board, Line, Position, Side, Square, Symmetry};

/// Where and how a game reaches the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reached {
    /// How many discs the game has placed by then.
    pub placed: usize,
    /// Turns the game so that it matches.
    pub symmetry: Symmetry,
    /// The next disc that it placed, once it is turned.
    pub next: Option<Square>,
}

impl Reached {
    /// The game as it is when turned to match.
    pub fn turn(self, record: &Record) -> Record {
        let start = self.symmetry.position(record.line.start());
        let squares = record.line.squares().map(|square| self.symmetry.square(square));
        Record {
            line: Line::from_squares(start, squares).expect("the image of a game is a game"),
            tree: record.tree.mapped(self.symmetry),
            ..record.clone()
        }
    }
}

pub struct Target {
    /// Each board that a game may show, with the symmetry that turns it into the one asked for.
    /// The first is that one itself.
    boards: Vec<(Board, Symmetry)>,
    mover: Option<Side>,
    discs: u8,
}

/// Who places the next disc. By this, the positions before and after a pass are one.
fn mover(position: &Position) -> Option<Side> {
    [position.to_move, !position.to_move].into_iter().find(|&side| position.board.can_move(side))
}

/// Places a disc for whichever side can move. The squares of a stored game are known to be legal,
/// so this does not check that a pass was forced.
pub(super) fn replay(position: &mut Position, square: Square) {
    if position.board.place(position.to_move, square) {
        position.to_move = !position.to_move;
    } else {
        position.board.place(!position.to_move, square);
    }
}

impl Target {
    pub fn new(position: &Position) -> Target {
        // Where several fit, one that keeps the start turns a transcript into a transcript.
        let mut symmetries = Symmetry::ALL;
        symmetries.sort_by_key(|symmetry| !Symmetry::KEEPING_START.contains(symmetry));
        Target {
            boards: symmetries.map(|it| (it.inverse().board(&position.board), it)).to_vec(),
            mover: mover(position),
            discs: 64 - position.board.empties(),
        }
    }

    /// How many discs are on the board.
    pub const fn discs(&self) -> u8 {
        self.discs
    }

    /// Who places the next disc, unless the game is over.
    pub const fn mover(&self) -> Option<Side> {
        self.mover
    }

    pub fn board(&self) -> &Board {
        &self.boards[0].0
    }

    /// Whether a symmetry of the position makes the two moves the same one.
    pub fn are_alike(&self, one: Square, other: Square) -> bool {
        self.boards.iter().any(|(board, it)| board == self.board() && it.square(one) == other)
    }

    /// Each move adds a disc, so only one position of the game can be the one.
    pub fn find(&self, start: &Position, squares: &[Square]) -> Option<Reached> {
        let placed = usize::from(self.discs.checked_sub(64 - start.board.empties())?);
        let (before, after) = squares.split_at_checked(placed)?;
        // Most games soon play a square that is empty here, and need not be replayed.
        let covers = |board: &Board| before.iter().all(|&square| board.get(square).is_some());
        self.boards.iter().find(|(board, _)| covers(board))?;
        let mut position = *start;
        for &square in before {
            replay(&mut position, square);
        }
        let &(_, symmetry) = self.boards.iter().find(|(board, _)| *board == position.board)?;
        let next = after.first().map(|&square| symmetry.square(square));
        (mover(&position) == self.mover).then_some(Reached { placed, symmetry, next })
    }
}
