//! Keeping the library and its store in step, whatever the disk or another copy of the program does.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::{LibraryEdit, Session, SessionEvent, Trouble, shelf};
use crate::effect::{Effect, StoreAnswer, StoreOrder, Ticket};
use crate::game::{Bookmark, Game, GameId, Library};

pub(super) struct Storage {
    home: PathBuf,
    /// The game on the board differs from what was last sent to the store.
    changed: bool,
    /// Games whose last save failed. They are tried again as soon as any save succeeds.
    unsaved: BTreeSet<GameId>,
    scan: Option<Scan>,
    scanned: bool,
    /// Each problem is reported once a run, however often its file is read.
    reported: BTreeSet<String>,
}

struct Scan {
    ticket: Ticket,
    store: PathBuf,
    /// Games saved or removed since the order, which its answer cannot know of.
    overtaken: BTreeSet<GameId>,
}

impl Storage {
    pub(super) fn new(home: PathBuf) -> Storage {
        let (unsaved, reported) = Default::default();
        Storage { home, changed: false, unsaved, scan: None, scanned: false, reported }
    }
}

impl Session {
    /// The game on the board, to be changed and then stored.
    pub(super) fn edit_game(&mut self) -> &mut Game {
        self.note_change();
        self.reversals.note_edit(self.game().id);
        self.library.current_mut()
    }

    pub(super) const fn note_change(&mut self) {
        self.storage.changed = true;
    }

    pub(super) const fn overlook_change(&mut self) {
        self.storage.changed = false;
    }

    pub(super) fn store_changes(&mut self) {
        if std::mem::take(&mut self.storage.changed) {
            self.save(self.game().id);
        }
        let store = (!self.is_at_home()).then(|| self.library.store().to_owned());
        let bookmark = Some(Bookmark { store, number: self.game().number });
        if self.settings.last_game != bookmark {
            self.change_settings(|settings| settings.last_game = bookmark);
        }
    }

    pub(super) fn save(&mut self, id: GameId) {
        if let Some(game) = self.library.get(id) {
            self.save_to(self.library.store().to_owned(), game.clone());
        }
    }

    pub(super) fn save_to(&mut self, store: PathBuf, game: Game) {
        self.order(game.id, StoreOrder::Save { store, game: Box::new(game) });
    }

    pub(super) fn remove_file(&mut self, id: GameId) {
        self.storage.unsaved.remove(&id);
        self.order(id, StoreOrder::Remove(id));
    }

    fn order(&mut self, id: GameId, order: StoreOrder) {
        if let Some(scan) = &mut self.storage.scan {
            scan.overtaken.insert(id);
        }
        self.effects.push(Effect::Store(order));
    }

    pub(super) fn retry_unsaved(&mut self) {
        std::mem::take(&mut self.storage.unsaved).into_iter().for_each(|id| self.save(id));
    }

    /// Closing now would lose moves.
    pub fn has_unsaved_games(&self) -> bool {
        let mut unsaved = self.storage.unsaved.iter().filter_map(|&id| self.library.get(id));
        unsaved.any(|game| !game.is_untouched())
    }

    pub fn home(&self) -> &Path {
        &self.storage.home
    }

    pub fn is_at_home(&self) -> bool {
        self.library.store() == self.home()
    }

    /// The store has been read, so a game that is not in the library does not exist.
    pub const fn is_library_read(&self) -> bool {
        self.storage.scanned
    }

    /// Reads the store again in the background, for what other copies of the program have added.
    pub fn rescan(&mut self) {
        if self.storage.scan.is_none() {
            self.open_store(self.library.store().to_owned());
        }
    }

    /// The library goes over to that store once it has been read.
    pub fn open_store(&mut self, store: PathBuf) {
        let ticket = self.ticket();
        self.effects.push(Effect::Store(StoreOrder::Scan(ticket, store.clone())));
        self.storage.scan = Some(Scan { ticket, store, overtaken: BTreeSet::new() });
    }

    pub fn hear_store(&mut self, answer: StoreAnswer) {
        match answer {
            StoreAnswer::Saved { id, store, number } if store == self.library.store() => {
                self.note_saved(id, number);
            }
            StoreAnswer::Saved { .. } => {}
            StoreAnswer::NotSaved { id, store, cause } => self.note_not_saved(id, store, cause),
            StoreAnswer::Scanned { ticket, games, problems } => {
                if let Some(scan) = self.end_scan(ticket) {
                    self.take_in(scan, games);
                }
                self.report_problems(problems);
            }
            StoreAnswer::NotScanned { ticket, cause } => {
                if let Some(Scan { store, .. }) = self.end_scan(ticket) {
                    self.cues.push(SessionEvent::Trouble(Trouble::NotScanned { store, cause }));
                }
            }
            StoreAnswer::Problem(problem) => self.report_problems(vec![problem]),
        }
    }

    fn note_saved(&mut self, id: GameId, number: u32) {
        if id == self.game().id && number != self.game().number && !self.game().is_untouched() {
            self.cues.push(SessionEvent::LibraryEdit(LibraryEdit::Renumbered(number)));
        }
        self.library.renumber(id, number);
        self.storage.unsaved.remove(&id);
        self.retry_unsaved();
    }

    fn note_not_saved(&mut self, id: GameId, store: PathBuf, cause: String) {
        if store != self.library.store() && self.reverse_move(id) {
            return self.cues.push(SessionEvent::Trouble(Trouble::NotMoved { store, cause }));
        }
        if self.storage.unsaved.is_empty() && self.storage.reported.insert(cause.clone()) {
            self.cues.push(SessionEvent::Trouble(Trouble::NotSaved { store, cause }));
        }
        self.storage.unsaved.insert(id);
    }

    fn end_scan(&mut self, ticket: Ticket) -> Option<Scan> {
        let scan = self.storage.scan.take_if(|scan| scan.ticket == ticket)?;
        self.storage.scanned = true;
        Some(scan)
    }

    fn take_in(&mut self, scan: Scan, mut games: Vec<Game>) {
        if scan.store != self.library.store() {
            return self.change_store(scan.store, games);
        }
        // Another copy of the program has played on in this game, so ours needs a file of its own.
        let current = self.library.current();
        self.storage.changed |=
            games.iter().any(|it| it.number == current.number && it.id != current.id);
        let ours = |id| scan.overtaken.contains(&id) || self.storage.unsaved.contains(&id);
        self.library.retain(ours);
        games.retain(|game| !ours(game.id));
        games.into_iter().for_each(|game| self.library.insert(game));
    }

    fn change_store(&mut self, store: PathBuf, mut games: Vec<Game>) {
        self.leave_game();
        let found = games.len();
        games.sort_by_key(|game| game.number);
        // Games that the old store would not take come along, so that they are not lost.
        let unsaved = self.storage.unsaved.iter().filter_map(|&id| self.library.get(id));
        let stranded: Vec<_> = unsaved.map(|game| Game { number: 0, ..game.clone() }).collect();
        let last = games.pop().unwrap_or_else(|| self.starter_game());
        self.library = Library::new(store, last);
        games.into_iter().chain(stranded).for_each(|game| self.library.insert(game));
        self.retry_unsaved();
        self.reversals = shelf::Reversals::default();
        self.enter_game();
        self.wait_for_resume();
        self.cues.push(SessionEvent::LibraryEdit(LibraryEdit::StoreOpened { games: found }));
    }

    pub(super) fn report_problems(&mut self, mut problems: Vec<String>) {
        problems.retain(|problem| self.storage.reported.insert(problem.clone()));
        if !problems.is_empty() {
            self.cues.push(SessionEvent::Trouble(Trouble::Files(problems)));
        }
    }
}
