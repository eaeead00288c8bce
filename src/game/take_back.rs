//! Taking moves back and bringing them back. A game that has been played to its end is never cut:
//! its ending stays as a variation, and its first result stays in the Record.

use std::time::Duration;

use super::{Aids, Game, Ruling, Seat};
use crate::rules::{BySide, Line, Move, Side, Square};

/// A game as it stood when it ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct End {
    pub line: Line,
    pub ruling: Option<Ruling>,
    pub seats: BySide<Seat>,
    pub aids: Aids,
}

impl Game {
    /// The end that counts in the Record: the first that the game reached.
    pub fn counted_end(&self) -> Option<End> {
        let present = || End {
            line: self.line.clone(),
            ruling: self.forfeit,
            seats: self.seats.clone(),
            aids: self.aids,
        };
        self.first_end.as_deref().cloned().or_else(|| self.is_over().then(present))
    }

    /// The last move is part of a record, which Undo does not change: it came from a file, or it
    /// ended a game that people entered at this keyboard.
    pub fn ends_in_record(&self) -> bool {
        let is_entered = self.position().is_over() && !self.has_seat(|seat| !seat.is_person());
        is_entered || self.recorded_plies > 0 && self.recorded_plies >= self.line.plies()
    }

    /// Gives up what Redo would bring back. If that is the end of the game, it stays as a variation.
    pub fn forget_undone(&mut self) {
        if !self.undone.is_empty() {
            let mut whole = self.line.clone();
            _ = self.undone.iter().try_for_each(|&next| whole.play(next));
            if whole.end().is_over() || self.undone_forfeit.is_some() {
                self.tree.insert(&Vec::from_iter(whole.squares()));
            }
        }
        self.undone.clear();
        self.undone_forfeit = None;
    }

    pub fn has_undone(&self) -> bool {
        !self.undone.is_empty() || self.undone_forfeit.is_some()
    }

    /// The ply of the last disc that may be taken back, among those of the sides that pass `test`.
    pub fn last_placement(&self, test: impl Fn(Side) -> bool) -> Option<usize> {
        (self.fixed_plies().max(self.recorded_plies)..self.line.plies())
            .rfind(|&ply| self.line.moves()[ply] != Move::Pass && test(self.side_at(ply)))
    }

    /// Returns to the position after `plies` moves, with the clock as it stood then.
    pub fn take_back(&mut self, plies: usize) {
        self.first_end = self.counted_end().map(Box::new);
        self.recorded_plies = self.recorded_plies.min(plies);
        self.undone.splice(..0, self.line.split_off(plies));
        self.opening_plies = self.opening_plies.min(plies);
        self.mailed_plies = self.mailed_plies.min(plies);
        self.undone_forfeit = self.forfeit.take().or(self.undone_forfeit);
        if let Some(clock) = &mut self.clock {
            clock.turn = Duration::ZERO;
        }
    }

    /// Makes the main line go on differently after `plies` moves. The new moves take no time.
    pub fn replace_moves(&mut self, plies: usize, squares: impl Iterator<Item = Square>) {
        let is_recorded = self.recorded_plies > plies;
        self.take_back(plies);
        self.aids.take_backs |= self.has_seat(Seat::is_computer);
        for square in squares {
            _ = self.play(Move::Place(square));
            // It is refused unless it is forced.
            _ = self.play(Move::Pass);
        }
        if is_recorded {
            self.recorded_plies = self.line.plies();
        }
    }

    /// Goes back to the main line that an earlier copy of this game had, with its clock and its end.
    pub fn restore_moves(&mut self, earlier: Game) {
        self.aids.take_backs = earlier.aids.take_backs;
        (self.first_end, self.recorded_plies) = (earlier.first_end, earlier.recorded_plies);
        let Game { line, opening_plies, undone, undone_forfeit, clock, forfeit, .. } = earlier;
        (self.line, self.opening_plies, self.clock) = (line, opening_plies, clock);
        (self.undone, self.undone_forfeit, self.forfeit) = (undone, undone_forfeit, forfeit);
    }

    /// Brings back one move, and all that followed it until a person placed a disc again.
    pub fn redo(&mut self) {
        if self.undone.is_empty() {
            self.forfeit = self.undone_forfeit.take();
        }
        let first = self.line.plies();
        while let Some(&next) = self.undone.first() {
            let by_person = next != Move::Pass && self.mover().is_some_and(Seat::is_person);
            if by_person && self.line.plies() > first || self.line.play(next).is_err() {
                break;
            }
            self.undone.remove(0);
        }
        if let Some(clock) = &mut self.clock {
            clock.turn = Duration::ZERO;
        }
    }
}
