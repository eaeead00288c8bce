//! What can be wrong with a position that somebody has set up.

use super::{Board, Position, Side, Square};

const DIRECTIONS: [(i32, i32); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// Why no game can begin from a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unplayable {
    EmptyCenter(Square),
    Full,
    /// This side has no disc.
    WipedOut(Side),
    NobodyCanMove,
    /// The side to move has no move, and the other has.
    Blocked,
}

/// A disc that no game from the usual start can have placed. The position can still be played, as
/// one with corners given for a handicap is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreachable {
    /// No chain of discs joins it to the centre.
    CutOff(Square),
    /// It cannot have turned a disc when it was placed: in no order of play were there two discs in
    /// a line next to it.
    TurnedNothing(Square),
}

impl Unplayable {
    pub fn find(position: &Position) -> Option<Unplayable> {
        let board = &position.board;
        if let Some(square) = center().find(|&square| board.get(square).is_none()) {
            Some(Unplayable::EmptyCenter(square))
        } else if board.empties() == 0 {
            Some(Unplayable::Full)
        } else if let Some(side) = board.discs().find(|&count| count == 0) {
            Some(Unplayable::WipedOut(side))
        } else if position.is_over() {
            Some(Unplayable::NobodyCanMove)
        } else {
            position.must_pass().then_some(Unplayable::Blocked)
        }
    }
}

impl Unreachable {
    /// Finds such a disc. It looks only at which squares are taken and ignores the colours, so
    /// `None` does not prove that a game leads to the board.
    pub fn find(board: &Board) -> Option<Unreachable> {
        let cut_off = out_of_reach(board, 1).map(Unreachable::CutOff);
        cut_off.or_else(|| out_of_reach(board, 2).map(Unreachable::TurnedNothing))
    }

    pub const fn square(self) -> Square {
        let (Unreachable::CutOff(square) | Unreachable::TurnedNothing(square)) = self;
        square
    }
}

fn center() -> impl Iterator<Item = Square> {
    Square::all().filter(|it| (3..=4).contains(&it.column()) && (3..=4).contains(&it.row()))
}

/// Lays the discs down from the centre outwards, each beside `row` others in a line, and gives the
/// first that is left over. A disc never hinders another, so the order does not matter.
fn out_of_reach(board: &Board, row: i32) -> Option<Square> {
    let mut laid: Vec<Square> = center().collect();
    let mut left: Vec<Square> =
        Square::all().filter(|it| board.get(*it).is_some() && !laid.contains(it)).collect();
    let fits = |square: Square, laid: &[Square]| {
        DIRECTIONS.iter().any(|&(across, down)| {
            let mut beside = (1..=row).map(|step| square.offset(step * across, step * down));
            beside.all(|it| it.is_some_and(|it| laid.contains(&it)))
        })
    };
    while let Some(index) = left.iter().position(|&square| fits(square, &laid)) {
        laid.push(left.remove(index));
    }
    left.first().copied()
}
