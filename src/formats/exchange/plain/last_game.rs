//! The game that was read last, and whether a run of moves goes on with it.

use super::fragment::{Before, Fragment, MIN_LEGAL_RUN, fragments};
use crate::formats::exchange::record_builder::RecordBuilder;
use crate::rules::Position;

/// A game, and how it was laid out.
#[derive(Default)]
pub struct LastGame {
    pub builder: RecordBuilder,
    is_numbered: bool,
    is_spaced: bool,
    /// It has run over more than one line, or has a pair of moves to the line.
    is_wrapped: bool,
    after_last_move: AfterLastMove,
}

/// What has come since a game's last move.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum AfterLastMove {
    #[default]
    LineEnd,
    RestOfLine {
        after_joined: bool,
    },
    Prose,
}

impl LastGame {
    pub fn new(builder: RecordBuilder) -> LastGame {
        LastGame { builder, ..LastGame::default() }
    }

    /// Notes that prose has come since its last move.
    pub const fn interrupt(&mut self) {
        self.after_last_move = AfterLastMove::Prose;
    }

    /// Its position, if its last move ended the line above.
    pub fn open_position(&self) -> Option<Position> {
        let is_open = self.after_last_move == AfterLastMove::LineEnd;
        self.builder.position().copied().filter(|position| is_open && !position.is_over())
    }

    pub fn goes_on_with(&self, fragment: &Fragment, legal_from_start: usize, below: &str) -> bool {
        let position = self.builder.position();
        let legal_from_here = position.map_or(0, |&position| fragment.legal_from(position));
        let is_long_enough = |legal| legal > 0 && legal >= fragment.squares.min(MIN_LEGAL_RUN);
        let is_open = position.is_none_or(|position| !position.is_over());
        let on_same_line = self.runs_into(fragment);
        let on_next_line = self.after_last_move == AfterLastMove::LineEnd && fragment.begins_line;
        let counts_on =
            self.is_numbered && fragment.number.is_some_and(|it| it > 1) && !fragment.is_joined;
        // A move or two on a line below spaced moves are what wrapping has left over.
        let is_remnant =
            self.is_spaced && fragment.fills_line() && fragment.squares < MIN_LEGAL_RUN;
        let is_wrapped = on_next_line && is_open && (self.is_wrapped || is_remnant);
        if counts_on || on_same_line || is_wrapped {
            legal_from_start <= legal_from_here
                || legal_from_start < 2
                || !is_long_enough(legal_from_start)
        } else if on_next_line {
            let suits_both = legal_from_here == legal_from_start
                && legal_from_here == fragment.squares
                && fragment.ends_line;
            legal_from_here > legal_from_start && is_long_enough(legal_from_here)
                || suits_both && begins_in_mid_game(below)
        } else {
            // Below a position and its caption, even a short line of moves is meant to be played.
            let follows_position = !self.builder.has_moves()
                && (fragment.fills_line() || fragment.in_address)
                && legal_from_here == fragment.squares;
            legal_from_here > legal_from_start
                && (legal_from_here >= MIN_LEGAL_RUN || follows_position)
        }
    }

    /// Whether at most one word parts a fragment from this game's last move.
    fn runs_into(&self, fragment: &Fragment) -> bool {
        let AfterLastMove::RestOfLine { after_joined } = self.after_last_move else { return false };
        let is_near = match fragment.before {
            Before::Nothing => !fragment.begins_line && fragment.number != Some(1),
            Before::Word(_) => !fragment.in_address,
            Before::Words => false,
        };
        is_near && fragment.squares >= if after_joined { MIN_LEGAL_RUN } else { 1 }
    }

    pub fn go_on(&mut self, fragment: &Fragment) {
        // Between two moves, a word no longer than a square is a mistyped one.
        if let Before::Word(word) = fragment.before
            && word.chars().nth(2).is_none()
        {
            self.builder.fail_as_not_a_move(word);
        }
        self.is_wrapped |= fragment.begins_line;
        self.play(fragment);
    }

    pub fn play(&mut self, fragment: &Fragment) {
        fragment.play(&mut self.builder);
        self.is_spaced = fragment.is_spaced;
        self.is_wrapped |= self.is_spaced && fragment.squares == 2 && fragment.fills_line();
        self.is_numbered |= fragment.number.is_some() && !fragment.is_joined;
        let rest = AfterLastMove::RestOfLine { after_joined: fragment.is_joined };
        self.after_last_move = if fragment.ends_line { AfterLastMove::LineEnd } else { rest };
    }
}

fn begins_in_mid_game(line: &str) -> bool {
    let first = fragments(line).next().filter(|fragment| fragment.begins_line);
    first.is_some_and(|it| it.legal_from(Position::start()) < it.squares.min(MIN_LEGAL_RUN))
}
