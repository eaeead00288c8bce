//! The library that is open: its games, the edits that can be undone, and their way to the disk.

pub(super) mod commands;
mod deleted;
mod edits;
mod known_games;
mod persistence;
mod plans;
mod transfer;
mod visit;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

pub use self::commands::LibraryCommand;
use self::deleted::DeletedGames;
use self::edits::UndoHistory;
use self::persistence::Persistence;
pub(super) use self::plans::{LibraryContext, StartedCommand};
use self::transfer::Transfer;
pub use self::transfer::{TransferKind, TransferProgress};
use self::visit::Visit;
use super::{DatabaseEvent, Outbox, SessionEvent};
use crate::effect::deleted_store;
use crate::engine::Verdict;
use crate::game::{Bookmark, Game, GameId, Library, Seat};
use crate::rules::{BySide, Square};

/// The game to put on the board.
pub enum Target {
    Stored(GameId),
    /// It takes the place of the game on the board if that is untouched, and is otherwise added.
    New(Game),
    Added(Game),
    /// Under the id and number of that game, whose place it takes.
    Replacing(GameId, Game),
    /// The library of another store, with `last` on the board.
    OtherStore {
        store: PathBuf,
        last: Game,
        others: Vec<Game>,
    },
}

pub struct OpenLibrary {
    games: Library,
    deleted: DeletedGames,
    history: UndoHistory,
    edits: u64,
    persistence: Persistence,
    transfer: Option<Transfer>,
    /// For the end of the transfer, or of a scan.
    waiting: VecDeque<LibraryCommand>,
    /// While `games` has a visitor.
    visit: Option<Visit>,
}

impl OpenLibrary {
    pub(super) fn new(home: PathBuf, games: Library) -> OpenLibrary {
        OpenLibrary {
            games,
            deleted: DeletedGames::new(deleted_store(&home)),
            history: UndoHistory::default(),
            edits: 0,
            persistence: Persistence::new(home),
            transfer: None,
            waiting: VecDeque::new(),
            visit: None,
        }
    }

    pub const fn games(&self) -> &Library {
        &self.games
    }

    pub const fn deleted(&self) -> &DeletedGames {
        &self.deleted
    }

    /// The game on the board.
    pub const fn game(&self) -> &Game {
        self.games.current()
    }

    /// The store has been read, so a game that is not in the library does not exist.
    pub const fn is_read(&self) -> bool {
        self.persistence.has_scanned()
    }

    pub(super) const fn persistence_mut(&mut self) -> &mut Persistence {
        &mut self.persistence
    }

    /// Whether there is an import, a deletion or another edit to the library that can be undone.
    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    pub(super) const fn history_mut(&mut self) -> &mut UndoHistory {
        &mut self.history
    }

    /// Changes whenever the game on the board is another, or may have other moves or comments.
    pub const fn game_revision(&self) -> (GameId, u64) {
        (self.game().id, self.edits)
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

    /// An edit to the library, and not a move, is what Undo would reverse.
    pub(super) fn is_latest_change(&self) -> bool {
        self.history.is_latest_change() || self.is_moving_games()
    }

    fn is_moving_games(&self) -> bool {
        self.transfer.as_ref().is_some_and(|it| it.kind.moves_games())
    }

    pub fn transfer(&self) -> Option<TransferProgress> {
        self.transfer.as_ref().map(|transfer| transfer.progress(&self.persistence))
    }

    /// The store has work in hand, or is about to.
    pub fn is_busy(&self) -> bool {
        self.persistence.has_writes_pending()
            || match &self.transfer {
                Some(transfer) => !transfer.is_stalled(),
                None => self
                    .waiting
                    .iter()
                    .any(|it| !matches!(it, LibraryCommand::Rescan | LibraryCommand::ListDeleted)),
            }
    }

    /// How many games the disk has refused, and closing now would lose.
    pub fn unsaved_count(&self) -> usize {
        let is_moving = self.is_moving_games();
        let is_wanted =
            |&id: &GameId| self.games.get(id).map_or(is_moving, |it| !it.is_untouched());
        let stalled = self.transfer.as_ref().filter(|it| it.is_stalled() && it.kind.adds_games());
        self.persistence.unsaved().filter(is_wanted).count()
            + stalled.map_or(0, |it| it.to_do.len())
    }

    pub(super) fn bookmark(&self) -> Bookmark {
        let store = (!self.is_at_home()).then(|| self.games.store().to_owned());
        Bookmark { store, number: self.games.own_current().number }
    }

    /// The game on the board, to be changed and then stored.
    pub(super) fn edit_game(&mut self) -> &mut Game {
        self.persistence.set_changed(true);
        self.edits += 1;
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

    /// Notes that the person had advice in an unfinished game against the computer, for the Record
    /// dialog. This is not an edit, so Undo does not reverse it.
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

    /// Shows a game that is not in the library, and is never stored unless it is kept.
    pub(super) fn admit_visitor(&mut self, game: Game, way_back: Vec<Square>) {
        self.visit = Some(Visit::new(&game, way_back));
        self.games.set_visitor(Some(game));
    }

    /// While there is a visitor, the position of the person's own game that was on show before.
    pub(super) fn way_back(&self) -> Option<Vec<Square>> {
        self.visit.as_ref().map(|visit| visit.way_back.clone())
    }

    pub(super) fn visitor_has_work(&self) -> bool {
        self.visit.as_ref().is_some_and(|visit| visit.has_work(self.game()))
    }

    /// It stays on the board, as a game of the library.
    pub(super) fn keep_visitor(&mut self, outbox: &mut Outbox) {
        if let Some(game) = self.dismiss_visitor() {
            self.put_on_board(Target::New(game), outbox);
            outbox.report(SessionEvent::Database(DatabaseEvent::Kept(self.game().number)));
        }
    }

    /// A visitor in which variations were tried joins the library as it leaves the board. Returns
    /// its number there.
    pub(super) fn see_visitor_off(&mut self, outbox: &mut Outbox) -> Option<u32> {
        let is_kept = self.visit.as_ref()?.has_new_variations(self.game());
        let mut game = self.dismiss_visitor().filter(|_| is_kept)?;
        self.games.give_number(&mut game);
        let number = game.number;
        self.add(game, outbox);
        Some(number)
    }

    fn dismiss_visitor(&mut self) -> Option<Game> {
        self.visit = None;
        self.games.set_visitor(None)
    }

    pub(super) fn put_on_board(&mut self, target: Target, outbox: &mut Outbox) {
        match target {
            Target::Stored(id) => self.games.select(id),
            Target::New(game) if self.game().is_untouched() => self.replace_game(game),
            Target::Replacing(id, game) => {
                self.games.select(id);
                self.replace_game(game);
            }
            Target::New(game) | Target::Added(game) => {
                let id = game.id;
                self.add(game, outbox);
                self.games.select(id);
            }
            Target::OtherStore { store, last, mut others } => {
                // Games that the old store would not take come along, so that they are not lost.
                let unsaved = self.persistence.unsaved().filter_map(|id| self.games.get(id));
                others.extend(unsaved.map(|game| Game { number: 0, ..game.clone() }));
                self.games = Library::new(store, last);
                self.insert_all(others);
                self.persistence.retry_unsaved(&self.games, outbox);
                self.history = UndoHistory::default();
            }
        }
    }

    fn replace_game(&mut self, game: Game) {
        let old = self.edit_game();
        *old = Game { id: old.id, number: old.number, ..game };
    }

    /// For games whose files are in the store already.
    fn insert_all(&mut self, games: impl IntoIterator<Item = Game>) {
        for game in games {
            self.games.insert(game);
        }
    }

    fn discard_if_untouched(&mut self, id: GameId, outbox: &mut Outbox) {
        if self.games.get(id).is_some_and(Game::is_untouched) && self.games.remove(id).is_some() {
            self.persistence.remove(id, outbox);
        }
    }

    pub(super) fn store_changes(&mut self, outbox: &mut Outbox) {
        self.persistence.save_if_changed(&self.games, outbox);
    }

    pub(super) fn retry_unsaved(&mut self, outbox: &mut Outbox) {
        self.persistence.retry_unsaved(&self.games, outbox);
    }

    /// At the program's end, when nothing that goes wrong can be tried again.
    pub(super) fn store_everything(&mut self, outbox: &mut Outbox) {
        self.retry_unsaved(outbox);
        persistence::refill(&self.games, outbox);
    }

    pub(super) fn rescan(&mut self, outbox: &mut Outbox) {
        if !self.persistence.is_scanning() {
            let known = self.games.games().map(|game| game.id).collect();
            self.persistence.scan(self.games.store().to_owned(), known, outbox);
        }
    }
}
