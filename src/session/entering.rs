//! Entering a game from its scoresheet: pasting more of it, and mending its slips.

use super::{Mode, Session};
use crate::game::{Correction, Scoresheet};
use crate::rules::{Line, Position, Square};

impl Session {
    /// Whether these moves go on from the position on show, and are not a game of their own.
    pub fn continues_game(&self, squares: &[Square]) -> bool {
        let Some(node) = self.turn().node().filter(|it| it.game.is_transcribed()) else {
            return false;
        };
        let reach = |start: Position| {
            let mut line = Line::new(start);
            squares.iter().take_while(|&&square| line.place(square).is_ok()).count()
        };
        let from_here = reach(*node.line().end());
        from_here > reach(Position::start()) || from_here > 0 && node.game.line.plies() == 0
    }

    /// Whether the start of a game that has moves is on show. Moves that are pasted there may be meant
    /// as a variation, or as a game of their own.
    pub fn shows_start_of_game(&self) -> bool {
        let turn = self.turn();
        turn.is_reviewing() && turn.may_ask_engine() && self.shown() == Position::start()
    }

    /// Plays the moves from the position on show, up to any that is refused.
    pub fn continue_game(&mut self, squares: &[Square]) {
        for (played, &square) in squares.iter().enumerate() {
            let is_refused = self.turn().click(square).is_err();
            self.click(square);
            if is_refused {
                return self.note_unplayed(&squares[played..]);
            }
            self.gameplay().pass_if_blocked();
        }
    }

    /// Remembers the moves of a scoresheet that could not be played, for [`Session::slips`].
    pub(super) fn note_unplayed(&mut self, squares: &[Square]) {
        if self.game().is_transcribed() && *self.turn().mode() == Mode::Live {
            let line = self.game().line.clone();
            self.play.variations.unplayed = Some((line, squares.to_vec()));
        }
    }

    /// The moves that were last refused at the end of the game, while it is as it was then.
    pub fn unplayed(&self) -> Option<&[Square]> {
        let (line, squares) = self.play.variations.unplayed.as_ref()?;
        let is_on_show = *self.turn().mode() == Mode::Live && *line == self.game().line;
        (is_on_show && line.plies() > 0 && self.game().is_transcribed()).then_some(squares)
    }

    /// The changes to one move that would let the refused moves be played.
    pub fn slips(&self) -> Vec<Correction> {
        Scoresheet::of(self.game(), self.unplayed().unwrap_or_default()).slips()
    }

    /// How many moves come before the one on show, if that one can be replaced.
    pub fn replaceable_move(&self) -> Option<usize> {
        let node = self.turn().node()?;
        node.path
            .len()
            .checked_sub(1)
            .filter(|_| node.is_on_main_line() && node.game.can_be_corrected())
    }

    pub fn correct(&mut self, correction: &Correction) {
        self.explorer().edit(|variations, game, path| variations.correct(game, path, correction));
    }
}
