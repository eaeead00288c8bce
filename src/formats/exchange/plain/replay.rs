//! Trying squares on a board, to learn whether they open a game or go on with one.

use once_cell::sync::Lazy;

use crate::rules::{Position, Square};

/// So many legal moves from the start are a game's opening, and not chance.
pub const MIN_OPENING: usize = 3;

static START: Lazy<Position> = Lazy::new(Position::start);

/// How many of the squares can be played, one after another. `None` is a mistyped square.
pub fn legal_from(start: Position, squares: impl IntoIterator<Item = Option<Square>>) -> usize {
    replay(start, squares).0
}

pub fn legal_from_start(squares: impl IntoIterator<Item = Option<Square>>) -> usize {
    let mut squares = squares.into_iter().peekable();
    let opens = squares.peek().is_some_and(|first| first.is_some_and(is_first_move));
    if opens { legal_from(*START, squares) } else { 0 }
}

pub fn is_first_move(square: Square) -> bool {
    START.is_legal(square)
}

/// Like [`legal_from`], but one wrong square is passed over if at least two after it then fit.
pub fn reach_from(start: Position, squares: &[Option<Square>]) -> usize {
    let (legal, position) = replay(start, squares.iter().copied());
    let Some(later) = squares.get(legal + 1..).filter(|it| it.len() >= 2) else { return legal };
    if later[..2].iter().any(|it| it.is_none_or(|it| position.board.get(it).is_some())) {
        return legal;
    }
    let meant = position.legal_squares().filter_map(|square| position.after(square));
    let more = meant.map(|it| legal_from(it, later.iter().copied())).max();
    legal + more.filter(|&more| more >= 2).unwrap_or(0)
}

/// The first moves of all games are so alike that it takes more to excuse a slip among them.
pub fn reach_from_start(squares: &[Option<Square>]) -> usize {
    let reach = if squares.len() > MIN_OPENING { reach_from(*START, squares) } else { 0 };
    if reach > MIN_OPENING { reach } else { legal_from_start(squares.iter().copied()) }
}

/// The position after the squares, if all of them can be played.
pub fn reached(start: Position, squares: &[Option<Square>]) -> Option<Position> {
    let (legal, position) = replay(start, squares.iter().copied());
    (legal == squares.len()).then_some(position)
}

fn replay(
    mut at: Position,
    squares: impl IntoIterator<Item = Option<Square>>,
) -> (usize, Position) {
    let play = |square: Option<Square>| {
        let square = square.filter(|&it| at.board.get(it).is_none())?;
        // Whether a pass is due takes longest to learn, so it is asked last.
        let after_pass = || at.passed().after(square).filter(|_| !at.board.can_move(at.to_move));
        at = at.after(square).or_else(after_pass)?;
        Some(())
    };
    (squares.into_iter().map_while(play).count(), at)
}
