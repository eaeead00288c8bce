//! Moves that belong to no game where they stand. They may belong to a position just below them, or
//! together make a game that is told in prose.

use super::fragment::{Fragment, legal_run};
use crate::formats::exchange::Fault;
use crate::formats::exchange::record_builder::RecordBuilder;
use crate::rules::{Line, Move, Position};

/// So many squares amid prose do not follow one another legally by chance.
const MIN_SCATTERED: usize = 5;
/// How many lines of text may part moves from the position below them.
const MOST_LINES_BETWEEN: usize = 3;

#[derive(Default)]
pub struct StrayMoves {
    waiting: Option<Waiting>,
    /// From the start, and from where the last game stopped.
    scattered: [Scattered; 2],
}

#[derive(Default)]
struct Scattered {
    line: Option<Line>,
    /// The squares only repeat the game above them.
    is_repetition: bool,
}

struct Waiting {
    moves: Vec<Move>,
    squares: usize,
    lines_since: usize,
    /// They have been taken for a game with a fault.
    is_last_game: bool,
}

impl StrayMoves {
    pub fn note_line(&mut self) {
        self.waiting.take_if(|waiting| {
            waiting.lines_since += 1;
            waiting.lines_since > MOST_LINES_BETWEEN
        });
    }

    pub fn await_position(&mut self, fragment: &Fragment, is_last_game: bool) {
        if fragment.squares > 1 || fragment.in_address && fragment.squares > 0 {
            let (moves, squares) = (fragment.moves.clone(), fragment.squares);
            self.waiting = Some(Waiting { moves, squares, lines_since: 0, is_last_game });
        }
    }

    /// Plays the waiting moves, if all suit the position. Returns true if the last game was only these.
    pub fn play_from_position(&mut self, builder: &mut RecordBuilder) -> bool {
        let start = builder.position().copied().filter(|_| !builder.has_moves());
        let fits = |it: &Waiting| {
            start.is_some_and(|start| legal_run(start, it.moves.iter().copied()) == it.squares)
        };
        let Some(waiting) = self.waiting.take().filter(fits) else { return false };
        waiting.moves.into_iter().for_each(|attempt| builder.play(attempt));
        waiting.is_last_game
    }

    /// Adds squares that were taken for prose. They may begin a game, or go on with the `last`.
    pub fn add(&mut self, fragment: &Fragment, last: Option<&RecordBuilder>) {
        let reached = last.and_then(RecordBuilder::position).copied();
        for (scattered, start) in self.scattered.iter_mut().zip([Some(Position::start()), reached])
        {
            scattered.add(fragment, start, last.map(|game| &game.record.line));
        }
    }

    /// Whether the squares are the game or remarks on it cannot be told, so they are reported.
    pub fn into_fault(self) -> Option<Fault> {
        let line = self.scattered.iter().find_map(Scattered::game)?;
        let first: Vec<String> = line.squares().take(3).map(|square| square.to_string()).collect();
        Some(Fault::Scattered(first.join(" ")))
    }
}

impl Scattered {
    fn add(&mut self, fragment: &Fragment, start: Option<Position>, last: Option<&Line>) {
        let fits = |line: &Line| fragment.fits(*line.end());
        if !self.line.as_ref().is_some_and(fits) {
            if self.game().is_some() {
                return;
            }
            self.line = start.map(Line::new).filter(fits);
        }
        if let Some(line) = &mut self.line {
            for square in fragment.moves.iter().filter_map(|it| it.square()) {
                _ = line.place(square);
            }
            self.is_repetition = last.is_some_and(|last| last.moves().starts_with(line.moves()));
        }
    }

    fn game(&self) -> Option<&Line> {
        self.line.as_ref().filter(|it| !self.is_repetition && it.squares().count() >= MIN_SCATTERED)
    }
}
