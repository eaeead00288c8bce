//! A line of play: a start position and the legal moves made from it.

use super::{IllegalMove, Move, Position, Square};

/// Passes are stored as moves, so the side that made a move follows from its ply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    start: Position,
    moves: Vec<Move>,
    /// What replaying `moves` gives, kept because nearly every caller asks.
    end: Position,
}

impl Default for Line {
    fn default() -> Line {
        Line::new(Position::start())
    }
}

impl Line {
    pub const fn new(start: Position) -> Line {
        Line { start, moves: Vec::new(), end: start }
    }

    /// Replays squares from `start`, with the passes between them inferred.
    ///
    /// # Errors
    /// At the first square that may not be played.
    pub fn from_squares(
        start: Position,
        squares: impl IntoIterator<Item = Square>,
    ) -> Result<Line, IllegalMove> {
        let mut line = Line::new(start);
        squares.into_iter().try_for_each(|square| line.place(square))?;
        Ok(line)
    }

    /// The game from the usual start whose squares are joined in `text`, as in `f5d6c3`. `None` if one
    /// of them is no square, or is illegal.
    pub fn from_transcript(text: &str) -> Option<Line> {
        Line::from_squares(Position::start(), Square::parse_joined(text).ok()?).ok()
    }

    pub const fn start(&self) -> &Position {
        &self.start
    }

    pub const fn end(&self) -> &Position {
        &self.end
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The number of moves, passes included.
    pub fn plies(&self) -> usize {
        self.moves.len()
    }

    /// The squares played, without the passes.
    pub fn squares(&self) -> impl DoubleEndedIterator<Item = Square> + '_ {
        self.moves.iter().filter_map(|played| played.square())
    }

    /// The squares played, in lower case and joined: `f5d6c3`.
    pub fn transcript(&self) -> String {
        self.squares().map(|square| square.to_string()).collect()
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> impl Iterator<Item = Position> + '_ {
        let mut moves = self.moves.iter();
        std::iter::successors(Some(self.start), move |position| position.play(*moves.next()?).ok())
    }

    /// The position after `ply` moves, or the end if there are fewer.
    pub fn position_at(&self, ply: usize) -> Position {
        if ply >= self.plies() { self.end } else { self.positions().nth(ply).unwrap_or(self.end) }
    }

    /// # Errors
    /// If the move is illegal; the line is then unchanged.
    pub fn play(&mut self, attempt: Move) -> Result<(), IllegalMove> {
        self.end = self.end.play(attempt)?;
        self.moves.push(attempt);
        Ok(())
    }

    /// Plays a square, after a pass if the side to move is blocked.
    ///
    /// # Errors
    /// If the square is illegal for the side that can move; the line is then unchanged.
    pub fn place(&mut self, square: Square) -> Result<(), IllegalMove> {
        let attempt = Move::Place(square);
        self.play(attempt).or_else(|refusal| {
            self.end = self.end.play(Move::Pass).map_err(|_| refusal)?.play(attempt)?;
            self.moves.extend([Move::Pass, attempt]);
            Ok(())
        })
    }

    /// Keeps the first `plies` moves and returns the rest.
    pub fn split_off(&mut self, plies: usize) -> Vec<Move> {
        self.end = self.position_at(plies);
        self.moves.split_off(plies.min(self.plies()))
    }
}
