//! Keeping the library and its store in step, whatever the disk or another copy of the program does.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use crate::effect::{Effect, StoreAnswer, StoreError, StoreOrder, StoreProblem, Ticket};
use crate::game::{Game, GameId, Library};
use crate::session::{LibraryEdit, Outbox, SessionEvent, StoreFailure};

pub struct Persistence {
    home: PathBuf,
    /// The game on the board differs from what was last sent to the store.
    is_changed: bool,
    /// Games whose last save failed. They are tried again as soon as any save succeeds.
    unsaved: BTreeSet<GameId>,
    scan: Option<Scan>,
    has_scanned: bool,
    /// Each problem is reported once a run, however often its file is read.
    reported: HashSet<StoreProblem>,
    /// Likewise each cause for which a game was not saved.
    reported_causes: HashSet<StoreError>,
}

struct Scan {
    ticket: Ticket,
    store: PathBuf,
    /// Games saved or removed since the order, which its answer cannot know of.
    changed_since: BTreeSet<GameId>,
}

impl Persistence {
    pub(super) fn new(home: PathBuf) -> Persistence {
        let (unsaved, reported, reported_causes) = Default::default();
        Persistence {
            home,
            is_changed: false,
            unsaved,
            scan: None,
            has_scanned: false,
            reported,
            reported_causes,
        }
    }

    pub(super) fn home(&self) -> &Path {
        &self.home
    }

    /// The store has been read, so a game that is not in the library does not exist.
    pub const fn has_scanned(&self) -> bool {
        self.has_scanned
    }

    pub(super) const fn is_scanning(&self) -> bool {
        self.scan.is_some()
    }

    /// Whether the game on the board is to be stored again.
    pub(in crate::session) const fn set_changed(&mut self, is_changed: bool) {
        self.is_changed = is_changed;
    }

    pub(super) fn unsaved_games<'a>(
        &'a self,
        library: &'a Library,
    ) -> impl Iterator<Item = &'a Game> {
        self.unsaved.iter().filter_map(|&id| library.get(id))
    }

    pub(super) fn save_if_changed(&mut self, library: &Library, outbox: &mut Outbox) {
        if std::mem::take(&mut self.is_changed) {
            self.save(library, library.current().id, outbox);
        }
    }

    pub(super) fn save(&mut self, library: &Library, id: GameId, outbox: &mut Outbox) {
        if let Some(game) = library.get(id) {
            self.save_to(library.store().to_owned(), game.clone(), outbox);
        }
    }

    pub(super) fn save_to(&mut self, store: PathBuf, game: Game, outbox: &mut Outbox) {
        self.order(game.id, StoreOrder::Save { store, game: Box::new(game) }, outbox);
    }

    pub(super) fn remove(&mut self, id: GameId, outbox: &mut Outbox) {
        self.unsaved.remove(&id);
        self.order(id, StoreOrder::Remove(id), outbox);
    }

    fn order(&mut self, id: GameId, order: StoreOrder, outbox: &mut Outbox) {
        if let Some(scan) = &mut self.scan {
            scan.changed_since.insert(id);
        }
        outbox.order(Effect::Store(order));
    }

    pub(super) fn retry_unsaved(&mut self, library: &Library, outbox: &mut Outbox) {
        for id in std::mem::take(&mut self.unsaved) {
            self.save(library, id, outbox);
        }
    }

    pub(in crate::session) fn scan(&mut self, store: PathBuf, outbox: &mut Outbox) {
        let ticket = outbox.ticket();
        outbox.order(Effect::Store(StoreOrder::Scan(ticket, store.clone())));
        self.scan = Some(Scan { ticket, store, changed_since: BTreeSet::new() });
    }

    /// Returns a store that has been read, with its games, if it is not the library's own.
    pub(super) fn on_answer(
        &mut self,
        answer: StoreAnswer,
        library: &mut Library,
        outbox: &mut Outbox,
    ) -> Option<(PathBuf, Vec<Game>)> {
        match answer {
            StoreAnswer::Saved { id, store, number } if store == library.store() => {
                self.on_saved(id, number, library, outbox);
            }
            StoreAnswer::Saved { .. } => {}
            StoreAnswer::NotSaved { id, store, cause } => {
                if self.unsaved.is_empty() && self.reported_causes.insert(cause.clone()) {
                    outbox
                        .report(SessionEvent::StoreFailed(StoreFailure::NotSaved { store, cause }));
                }
                self.unsaved.insert(id);
            }
            StoreAnswer::Scanned { ticket, games, problems } => {
                self.report_problems(problems, outbox);
                let scan = self.end_scan(ticket)?;
                if scan.store != library.store() {
                    return Some((scan.store, games));
                }
                self.merge(&scan, games, library);
            }
            StoreAnswer::NotScanned { ticket, cause } => {
                let store = self.end_scan(ticket)?.store;
                outbox.report(SessionEvent::StoreFailed(StoreFailure::NotScanned { store, cause }));
            }
            StoreAnswer::Progress { problems, .. } => self.report_problems(problems, outbox),
            StoreAnswer::Problem(problem) => self.report_problems(vec![problem], outbox),
        }
        None
    }

    fn on_saved(&mut self, id: GameId, number: u32, library: &mut Library, outbox: &mut Outbox) {
        let current = library.current();
        if id == current.id && number != current.number && !current.is_untouched() {
            outbox.report(SessionEvent::LibraryEdited(LibraryEdit::Renumbered(number)));
        }
        library.renumber(id, number);
        self.unsaved.remove(&id);
        self.retry_unsaved(library, outbox);
    }

    fn end_scan(&mut self, ticket: Ticket) -> Option<Scan> {
        let scan = self.scan.take_if(|scan| scan.ticket == ticket)?;
        self.has_scanned = true;
        Some(scan)
    }

    /// The disk's games replace the library's, except those of which ours is the newer.
    fn merge(&mut self, scan: &Scan, games: Vec<Game>, library: &mut Library) {
        // Another copy of the program has played on in this game, so ours needs a file of its own.
        let current = library.current();
        self.is_changed |=
            games.iter().any(|it| it.number == current.number && it.id != current.id);
        let is_newer_here = |id| scan.changed_since.contains(&id) || self.unsaved.contains(&id);
        library.retain(is_newer_here);
        for game in games.into_iter().filter(|game| !is_newer_here(game.id)) {
            library.insert(game);
        }
    }

    pub(in crate::session) fn report_problems(
        &mut self,
        mut problems: Vec<StoreProblem>,
        outbox: &mut Outbox,
    ) {
        problems.retain(|problem| self.reported.insert(problem.clone()));
        if !problems.is_empty() {
            outbox.report(SessionEvent::StoreFailed(StoreFailure::Files(problems)));
        }
    }
}
