//! The library that is open: its games, the edits that can be undone, and their way to the disk.

pub(super) mod commands;
mod edits;
mod persistence;
mod visitor;

use std::path::{Path, PathBuf};

pub use self::commands::LibraryCommand;
use self::edits::{Successor, UndoEntry, UndoHistory};
use self::persistence::Persistence;
use super::{LibraryEdit, Outbox, SessionEvent};
use crate::engine::Verdict;
use crate::game::{Bookmark, Game, GameId, Library, Seat};
use crate::rules::BySide;

/// The game to put on the board.
pub enum Target {
    Stored(GameId),
    /// It takes the place of the game on the board if that is untouched, and is otherwise added.
    New(Game),
    Added(Game),
    /// The library of another store, with `last` on the board.
    OtherStore {
        store: PathBuf,
        last: Game,
        others: Vec<Game>,
    },
}

pub struct OpenLibrary {
    games: Library,
    history: UndoHistory,
    persistence: Persistence,
}

impl OpenLibrary {
    pub(super) fn new(home: PathBuf, games: Library) -> OpenLibrary {
        OpenLibrary { games, history: UndoHistory::default(), persistence: Persistence::new(home) }
    }

    pub const fn games(&self) -> &Library {
        &self.games
    }

    /// The game on the board.
    pub const fn game(&self) -> &Game {
        self.games.current()
    }

    pub const fn persistence(&self) -> &Persistence {
        &self.persistence
    }

    pub(super) const fn persistence_mut(&mut self) -> &mut Persistence {
        &mut self.persistence
    }

    pub const fn history(&self) -> &UndoHistory {
        &self.history
    }

    pub(super) const fn history_mut(&mut self) -> &mut UndoHistory {
        &mut self.history
    }

    /// The program's own store.
    pub fn home(&self) -> &Path {
        self.persistence.home()
    }

    pub fn is_at_home(&self) -> bool {
        self.games.store() == self.home()
    }

    pub(super) fn is_off_board(&self, id: GameId) -> bool {
        id != self.game().id && self.games.get(id).is_some()
    }

    /// Closing now would lose moves.
    pub fn has_unsaved_games(&self) -> bool {
        self.persistence.unsaved_games(&self.games).any(|game| !game.is_untouched())
    }

    pub(super) fn bookmark(&self) -> Bookmark {
        let store = (!self.is_at_home()).then(|| self.games.store().to_owned());
        Bookmark { store, number: self.games.own_current().number }
    }

    /// The game on the board, to be changed and then stored.
    pub(super) fn edit_game(&mut self) -> &mut Game {
        self.persistence.set_changed(true);
        self.history.note_change_to(self.games.current().id);
        self.games.current_mut()
    }

    /// Judging a game is no edit to it, so Undo is not affected.
    pub(super) fn add_verdict(&mut self, verdict: Verdict) {
        self.persistence.set_changed(true);
        self.games.current_mut().review.insert(verdict);
    }

    /// Running time is stored with the next move or pause, and not each second.
    pub(super) fn charge_clock(&mut self, passed: std::time::Duration) {
        if let Some(clock) = &mut self.games.current_mut().clock {
            clock.turn += passed;
        }
    }

    /// Marks the game for the Record. This is no edit that Undo would reverse.
    pub(super) fn note_hint(&mut self) {
        let game = self.games.current_mut();
        if !game.aids.hints && !game.is_over() && game.has_seat(Seat::is_computer) {
            game.aids.hints = true;
            self.persistence.set_changed(true);
        }
    }

    pub(super) fn reseat(&mut self, seats: BySide<Seat>) {
        if self.game().can_reseat() && self.game().seats != seats {
            let game = self.edit_game();
            game.clock.take_if(|_| seats.find(Seat::is_correspondent).is_some());
            game.reseat(seats);
        }
    }

    fn add(&mut self, game: Game, outbox: &mut Outbox) {
        let id = game.id;
        self.games.insert(game);
        self.persistence.save(&self.games, id, outbox);
    }

    pub(super) fn put_on_board(&mut self, target: Target, outbox: &mut Outbox) {
        match target {
            Target::Stored(id) => self.games.select(id),
            Target::New(game) if self.game().is_untouched() => {
                let old = self.edit_game();
                *old = Game { id: old.id, number: old.number, ..game };
            }
            Target::New(game) | Target::Added(game) => {
                let id = game.id;
                self.add(game, outbox);
                self.games.select(id);
            }
            Target::OtherStore { store, last, mut others } => {
                // Games that the old store would not take come along, so that they are not lost.
                let unsaved = self.persistence.unsaved_games(&self.games);
                others.extend(unsaved.map(|game| Game { number: 0, ..game.clone() }));
                self.games = Library::new(store, last);
                others.into_iter().for_each(|game| self.games.insert(game));
                self.persistence.retry_unsaved(&self.games, outbox);
                self.history = UndoHistory::default();
            }
        }
    }

    /// Deletes a game that is not on the board, or moves it to another store.
    fn take_out(
        &mut self,
        id: GameId,
        destination: Option<PathBuf>,
        successor: Option<Successor>,
        outbox: &mut Outbox,
    ) {
        let Some(game) = self.games.remove(id) else { return };
        let number = game.number;
        self.history.push(UndoEntry::TakenOut { game: Box::new(game.clone()), successor });
        let edit = if let Some(store) = destination {
            self.persistence.save_to(store, game, outbox);
            LibraryEdit::Moved(number)
        } else {
            self.persistence.remove(id, outbox);
            LibraryEdit::Deleted(number)
        };
        outbox.report(SessionEvent::LibraryEdited(edit));
    }

    /// The first half of an undo: brings back what the edit took out.
    fn restore(&mut self, entry: &UndoEntry, outbox: &mut Outbox) {
        if let UndoEntry::TakenOut { game, .. } = entry {
            self.add(Game::clone(game), outbox);
        }
    }

    /// The second half, once the board has changed: removes what the edit added.
    fn finish_undo(&mut self, entry: UndoEntry, outbox: &mut Outbox) {
        let edit = match entry {
            UndoEntry::Duplicated { copy, .. } => {
                self.discard(copy, outbox).map(LibraryEdit::DuplicateRemoved)
            }
            UndoEntry::TakenOut { game, successor } => {
                if let Some(Successor::Created(id)) = successor
                    && self.games.get(id).is_some_and(Game::is_untouched)
                {
                    self.discard(id, outbox);
                }
                Some(LibraryEdit::Restored(game.number))
            }
        };
        if let Some(edit) = edit {
            outbox.report(SessionEvent::LibraryEdited(edit));
        }
    }

    /// Returns the number that the game had.
    fn discard(&mut self, id: GameId, outbox: &mut Outbox) -> Option<u32> {
        let game = self.games.remove(id)?;
        self.persistence.remove(id, outbox);
        Some(game.number)
    }

    pub(super) fn store_changes(&mut self, outbox: &mut Outbox) {
        self.persistence.save_if_changed(&self.games, outbox);
    }

    pub(super) fn retry_unsaved(&mut self, outbox: &mut Outbox) {
        self.persistence.retry_unsaved(&self.games, outbox);
    }

    pub(super) fn rescan(&mut self, outbox: &mut Outbox) {
        if !self.persistence.is_scanning() {
            self.persistence.scan(self.games.store().to_owned(), outbox);
        }
    }
}
