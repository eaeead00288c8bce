//! A board with a side to move, the moves that change it, and its one-line notation.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Board, ParseSquareError, Side, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Place(Square),
    Pass,
}

impl Move {
    pub const fn square(self) -> Option<Square> {
        match self {
            Move::Place(square) => Some(square),
            Move::Pass => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Place(square) => square.fmt(f),
            Move::Pass => f.write_str("pass"),
        }
    }
}

/// A square, or a pass as `pass` or `PA`, in either case.
impl FromStr for Move {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Move, ParseSquareError> {
        let is_pass = ["pass", "pa"].iter().any(|pass| pass.eq_ignore_ascii_case(text));
        if is_pass { Ok(Move::Pass) } else { text.parse().map(Move::Place) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{attempt} is not a legal move for {side}")]
pub struct IllegalMove {
    pub attempt: Move,
    pub side: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub board: Board,
    pub to_move: Side,
}

impl Position {
    pub fn start() -> Position {
        let board = Board::from_fn(|square| match (square.column(), square.row()) {
            (3, 3) | (4, 4) => Some(Side::White),
            (4, 3) | (3, 4) => Some(Side::Black),
            _ => None,
        });
        Position { board, to_move: Side::Black }
    }

    pub fn legal_squares(&self) -> impl Iterator<Item = Square> + '_ {
        self.board.legal_squares(self.to_move)
    }

    pub fn is_legal(&self, square: Square) -> bool {
        self.board.is_legal(self.to_move, square)
    }

    /// The side to move is blocked, but the game goes on.
    pub fn must_pass(&self) -> bool {
        !self.board.can_move(self.to_move) && self.board.can_move(!self.to_move)
    }

    pub fn is_over(&self) -> bool {
        !self.board.can_move(self.to_move) && !self.board.can_move(!self.to_move)
    }

    /// The tournament score of the side to move, less the other side's.
    pub fn margin(&self) -> i32 {
        let score = self.board.tournament_score();
        i32::from(score[self.to_move]) - i32::from(score[!self.to_move])
    }

    /// The position after a disc is placed, or `None` if that is illegal.
    pub fn after(&self, square: Square) -> Option<Position> {
        // Most squares that a search tries are illegal, and are refused before the board is copied.
        self.is_legal(square).then(|| {
            let mut next = self.passed();
            next.board.place(self.to_move, square);
            next
        })
    }

    /// The same board with the other side to move, whether or not the rules allow a pass.
    pub fn passed(&self) -> Position {
        Position { to_move: !self.to_move, ..*self }
    }

    /// The position after a move.
    ///
    /// # Errors
    /// If the square turns no disc, or a pass is not forced.
    pub fn play(&self, attempt: Move) -> Result<Position, IllegalMove> {
        let mut board = self.board;
        let legal = match attempt {
            Move::Place(square) => board.place(self.to_move, square),
            Move::Pass => self.must_pass(),
        };
        if legal {
            Ok(Position { board, to_move: !self.to_move })
        } else {
            Err(IllegalMove { attempt, side: self.to_move })
        }
    }
}

/// 64 squares of `X`, `O` and `-` from a1 to h8, a space, and the side to move.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |disc| match disc {
            Some(Side::Black) => 'X',
            Some(Side::White) => 'O',
            None => '-',
        };
        Square::all().try_for_each(|square| f.write_char(symbol(self.board.get(square))))?;
        write!(f, " {}", symbol(Some(self.to_move)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum ParsePositionError {
    #[error("{0:?} is not a square's content: use X, O or -")]
    Symbol(char),
    #[error("a position is 64 squares and the side to move, but {0} symbols were given")]
    Length(usize),
    #[error("the side to move must be X or O")]
    SideToMove,
}

/// Also takes the symbols of Edax and Zebra, and ignores white space.
impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Position, ParsePositionError> {
        let discs = text
            .chars()
            .filter(|symbol| !symbol.is_whitespace())
            .map(|symbol| match symbol.to_ascii_uppercase() {
                'X' | '*' | 'B' => Ok(Some(Side::Black)),
                'O' | '0' | 'W' => Ok(Some(Side::White)),
                '-' | '.' => Ok(None),
                _ => Err(ParsePositionError::Symbol(symbol)),
            })
            .collect::<Result<Vec<_>, _>>()?;
        if discs.len() != 65 {
            return Err(ParsePositionError::Length(discs.len()));
        }
        Ok(Position {
            board: Board::from_fn(|square| discs[square.index()]),
            to_move: discs[64].ok_or(ParsePositionError::SideToMove)?,
        })
    }
}
