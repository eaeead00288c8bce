//! Changing games, and changing the library in ways that can be undone.

use std::path::PathBuf;

use super::{LibraryEdit, Session, SessionEvent, turn};
use crate::formats::exchange::Record;
use crate::game::{Game, GameId, Seat};

/// What it takes to undo one change to the library.
enum Reversal {
    Duplicated {
        copy: GameId,
        original: GameId,
    },
    /// Deleted, or moved to another store.
    TakenOut {
        game: Box<Game>,
        successor: Option<Successor>,
    },
}

/// The game that took a removed game's place on the board.
#[derive(Clone, Copy)]
enum Successor {
    Neighbor,
    Created(GameId),
}

#[derive(Default)]
pub(super) struct Reversals {
    stack: Vec<Reversal>,
    /// How many on top of the stack came after the last move or change of game.
    recent: usize,
}

impl Reversals {
    pub(super) const fn is_latest_change(&self) -> bool {
        self.recent > 0
    }

    /// A duplicate that has been played on is a game of its own, which Undo must not remove.
    pub(super) fn note_edit(&mut self, id: GameId) {
        self.recent = 0;
        self.stack.retain(|it| !matches!(it, Reversal::Duplicated { copy, .. } if *copy == id));
    }

    fn push(&mut self, reversal: Reversal, recent: usize) {
        self.stack.push(reversal);
        self.recent = recent + 1;
    }

    fn position_of(&self, id: GameId) -> Option<usize> {
        let removes =
            |it: &Reversal| matches!(it, Reversal::TakenOut { game, .. } if game.id == id);
        self.stack.iter().position(removes)
    }
}

impl Session {
    /// Puts a game that is not yet in the library on the board, in place of an untouched one.
    pub(super) fn begin(&mut self, mut game: Game) {
        self.leave_game();
        if self.game().is_untouched() {
            (game.id, game.number) = (self.game().id, self.game().number);
            *self.edit_game() = game;
        } else {
            self.add_and_select(game);
        }
        self.enter_game();
    }

    fn add_and_select(&mut self, game: Game) {
        let id = game.id;
        self.library.insert(game);
        self.library.select(id);
        self.save(id);
    }

    pub fn select(&mut self, id: GameId) {
        if id != self.game().id && self.library.get(id).is_some() {
            self.leave_game();
            self.library.select(id);
            self.enter_game();
            self.wait_for_resume();
        }
    }

    pub(super) fn leave_game(&mut self) {
        self.disconnect();
        self.set_paused(true);
        self.store_changes();
    }

    pub(super) fn enter_game(&mut self) {
        self.review = None;
        self.paused = false;
        self.hold_until = self.now.elapsed + turn::REPLY_PAUSE;
        self.errands.forget_wishes();
        self.reversals.recent = 0;
        self.cues.push(SessionEvent::Moved);
    }

    /// Leafing through the library must not run a clock or make the computer move.
    pub(super) fn wait_for_resume(&mut self) {
        self.paused = self.game().clock.is_some() || self.is_computers_turn();
    }

    /// A copy with an identity of its own, in which distant players' moves can be tried here.
    fn copy_of(&mut self, original: &Game) -> Game {
        let seats = original.seats.clone().map(|seat| match seat {
            Seat::Remote(name) | Seat::Correspondent(name) => Seat::Person(name),
            local => local,
        });
        Game {
            undone: original.undone.clone(),
            undone_forfeit: original.undone_forfeit,
            clock: original.clock.clone(),
            forfeit: original.forfeit,
            event: original.event.clone(),
            date: original.date.clone(),
            ..self.blank_game(seats, original.line.clone())
        }
    }

    pub fn duplicate(&mut self, id: GameId) {
        let Some(original) = self.library.get(id).cloned() else { return };
        let (copy, recent) = (self.copy_of(&original), self.reversals.recent);
        let reversal = Reversal::Duplicated { copy: copy.id, original: self.game().id };
        self.leave_game();
        self.add_and_select(copy);
        self.enter_game();
        self.wait_for_resume();
        self.reversals.push(reversal, recent);
        self.cues.push(SessionEvent::LibraryEdit(LibraryEdit::Duplicated(original.number)));
    }

    /// Goes over to an untimed duplicate that ends at the position on show.
    pub(super) fn branch(&mut self) -> LibraryEdit {
        let original = self.game().clone();
        let mut copy = self.copy_of(&original);
        copy.take_back(self.shown_moves().len());
        (copy.clock, copy.event, copy.date) = (None, String::new(), String::new());
        self.leave_game();
        self.add_and_select(copy);
        self.enter_game();
        LibraryEdit::Branched(original.number)
    }

    pub fn delete(&mut self, id: GameId) {
        if let Some(game) = self.take_out(id) {
            self.remove_file(id);
            self.cues.push(SessionEvent::LibraryEdit(LibraryEdit::Deleted(game.number)));
        }
    }

    pub fn move_to_store(&mut self, id: GameId, store: PathBuf) {
        if let Some(game) = self.take_out(id) {
            self.cues.push(SessionEvent::LibraryEdit(LibraryEdit::Moved(game.number)));
            self.save_to(store, game);
        }
    }

    fn take_out(&mut self, id: GameId) -> Option<Game> {
        let recent = self.reversals.recent;
        let successor = (id == self.game().id).then(|| self.step_aside());
        let game = self.library.remove(id)?;
        self.reversals.push(Reversal::TakenOut { game: Box::new(game.clone()), successor }, recent);
        Some(game)
    }

    /// Puts a neighbouring game on the board, or a new one if this is the only one.
    fn step_aside(&mut self) -> Successor {
        if let Some(neighbor) = self.library.previous().or_else(|| self.library.next()) {
            self.select(neighbor);
            return Successor::Neighbor;
        }
        let game = self.starter_game();
        self.leave_game();
        self.add_and_select(game);
        self.enter_game();
        self.wait_for_resume();
        Successor::Created(self.game().id)
    }

    pub fn can_reverse(&self) -> bool {
        !self.reversals.stack.is_empty()
    }

    /// Undoes the last Duplicate, Delete or Move.
    pub fn reverse(&mut self) {
        if let Some(last) = self.reversals.stack.len().checked_sub(1) {
            self.reverse_at(last);
        }
    }

    /// Brings back a game that could not be written to the other store. Returns whether it was one.
    pub(super) fn reverse_move(&mut self, id: GameId) -> bool {
        self.reversals.position_of(id).map(|index| self.reverse_at(index)).is_some()
    }

    fn reverse_at(&mut self, index: usize) {
        let recent = self.reversals.recent.saturating_sub(1);
        let news = match self.reversals.stack.remove(index) {
            Reversal::Duplicated { copy, original } => {
                if copy == self.game().id {
                    self.select(original);
                }
                self.discard(copy).map(LibraryEdit::DuplicateRemoved)
            }
            Reversal::TakenOut { game, successor } => {
                let (id, number) = (game.id, game.number);
                self.library.insert(*game);
                self.save(id);
                if successor.is_some() && !self.is_connected() {
                    self.select(id);
                }
                if let Some(Successor::Created(stand_in)) = successor
                    && self.library.get(stand_in).is_some_and(Game::is_untouched)
                {
                    self.discard(stand_in);
                }
                Some(LibraryEdit::Restored(number))
            }
        };
        self.reversals.recent = recent.min(self.reversals.stack.len());
        self.cues.extend(news.map(SessionEvent::LibraryEdit));
    }

    fn discard(&mut self, id: GameId) -> Option<u32> {
        let game = self.library.remove(id)?;
        self.remove_file(id);
        Some(game.number)
    }

    /// Adds games from a file or the clipboard, and puts the first on the board.
    pub fn import(&mut self, records: Vec<Record>) {
        let games = records.len();
        for (index, record) in records.into_iter().enumerate() {
            let game = record.into_game(self.entropy.u64(..), self.now.calendar);
            if index == 0 {
                self.begin(game);
                self.store_changes();
            } else {
                let id = game.id;
                self.library.insert(game);
                self.save(id);
            }
        }
        self.cues.push(SessionEvent::LibraryEdit(LibraryEdit::Imported { games }));
    }
}
