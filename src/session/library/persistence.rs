//! Keeping the library and its store in step, whatever the disk or another copy of the program does.

use std::collections::{BTreeSet, HashSet, VecDeque};
use std::path::{Path, PathBuf};

use crate::effect::{
    Effect, ScannedStore, StoreAnswer, StoreError, StoreOrder, StoreProblem, Ticket,
};
use crate::formats::stored::ImportMarker;
use crate::game::{Game, GameId, Library};
use crate::session::{LibraryEdit, Outbox, SessionEvent, StoreFailure};

pub struct Persistence {
    home: PathBuf,
    /// The game on the board differs from what was last sent to the store.
    is_changed: bool,
    /// Games whose last save failed. They are tried again as soon as any save succeeds.
    unsaved: BTreeSet<GameId>,
    /// The saves that the store has yet to answer, which it does in this order.
    writing: VecDeque<GameId>,
    scan: Option<Scan>,
    has_scanned: bool,
    /// Each problem is reported once a run, however often its file is read.
    reported: HashSet<StoreProblem>,
    /// Likewise each cause for which a game was not saved.
    reported_causes: HashSet<StoreError>,
    /// The user has been told that this store has vanished.
    gone_store: Option<PathBuf>,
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
            writing: VecDeque::new(),
            scan: None,
            has_scanned: false,
            reported,
            reported_causes,
            gone_store: None,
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

    pub(super) fn is_scanning_other_than(&self, store: &Path) -> bool {
        self.scan.as_ref().is_some_and(|scan| scan.store != store)
    }

    pub(super) fn unsaved(&self) -> impl Iterator<Item = GameId> {
        self.unsaved.iter().copied()
    }

    pub(super) fn has_writes_pending(&self) -> bool {
        !self.writing.is_empty()
    }

    pub(super) fn is_writing(&self, id: GameId) -> bool {
        self.writing.contains(&id)
    }

    /// Whether no save of this game is pending or has failed. Ask only after a save has been
    /// ordered, because this is also true of a game that was never saved.
    pub(super) fn is_stored(&self, id: GameId) -> bool {
        !self.is_writing(id) && !self.unsaved.contains(&id)
    }

    /// A scan that is under way cannot know what becomes of these games.
    pub(super) fn note_in_transfer(&mut self, ids: impl Iterator<Item = GameId>) {
        if let Some(scan) = &mut self.scan {
            scan.changed_since.extend(ids);
        }
    }

    pub(super) fn note_transferred(&mut self, id: GameId) {
        self.unsaved.remove(&id);
    }

    pub(super) fn save_if_changed(&mut self, library: &Library, outbox: &mut Outbox) {
        if std::mem::take(&mut self.is_changed) {
            self.save(library, library.current().id, outbox);
        }
    }

    pub(super) fn save(&mut self, library: &Library, id: GameId, outbox: &mut Outbox) {
        if let Some(game) = library.get(id) {
            let (store, game) = (library.store().to_owned(), Box::new(game.clone()));
            self.writing.push_back(id);
            self.order(id, StoreOrder::Save { store, game }, outbox);
        }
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
        let writing: HashSet<&GameId> = self.writing.iter().collect();
        for id in Vec::from_iter(self.unsaved().filter(|id| !writing.contains(id))) {
            self.save(library, id, outbox);
        }
    }

    /// The `known` games are read only if their files have changed.
    pub(super) fn scan(&mut self, store: PathBuf, known: Vec<GameId>, outbox: &mut Outbox) {
        let ticket = outbox.ticket();
        outbox.order(Effect::Store(StoreOrder::Scan { ticket, store: store.clone(), known }));
        self.scan = Some(Scan { ticket, store, changed_since: BTreeSet::new() });
    }

    /// Returns a store that has been read, with its games, if it is not the library's own.
    pub(super) fn on_answer(
        &mut self,
        answer: StoreAnswer,
        library: &mut Library,
        outbox: &mut Outbox,
    ) -> Option<(PathBuf, Vec<Game>)> {
        if let StoreAnswer::Saved { .. } | StoreAnswer::NotSaved { .. } = answer {
            self.writing.pop_front();
        }
        match answer {
            StoreAnswer::Saved { id, store, number } if store == library.store() => {
                self.on_saved(id, number, library, outbox);
            }
            // The library has gone over to another store, and this game has come along.
            StoreAnswer::Saved { id, .. } if self.unsaved.contains(&id) => {
                self.retry_unsaved(library, outbox)
            }
            StoreAnswer::Saved { .. } | StoreAnswer::Batch { .. } => {}
            StoreAnswer::NotSaved { id, store, cause } => {
                self.on_not_saved(vec![id], store, cause, outbox);
            }
            StoreAnswer::Scanned { ticket, found } => {
                let ScannedStore { games, unchanged, interrupted, problems } = found;
                self.report_problems(problems, outbox);
                let scan = self.end_scan(ticket)?;
                if scan.store != library.store() {
                    report_interrupted(interrupted, &scan.store, || games.iter(), outbox);
                    return Some((scan.store, games));
                }
                self.merge(&scan, games, unchanged, library);
                report_interrupted(interrupted, &scan.store, || library.games(), outbox);
            }
            StoreAnswer::NotScanned { ticket, cause } => {
                let store = self.end_scan(ticket)?.store;
                outbox.report(SessionEvent::StoreFailed(StoreFailure::NotScanned { store, cause }));
            }
            StoreAnswer::Vanished { store, notice } => {
                self.on_vanished(&store, notice, library, outbox);
            }
            StoreAnswer::Refilled { store, numbers, failure } => {
                for (id, number) in numbers {
                    library.renumber(id, number);
                }
                if let Some((ids, cause)) = failure {
                    self.on_not_saved(ids, store, cause, outbox);
                }
            }
            StoreAnswer::Progress { problems, .. } => self.report_problems(problems, outbox),
            StoreAnswer::Problem(problem) => self.report_problems(vec![problem], outbox),
        }
        None
    }

    fn on_not_saved(
        &mut self,
        ids: Vec<GameId>,
        store: PathBuf,
        cause: StoreError,
        outbox: &mut Outbox,
    ) {
        let is_known = cause.is_missing() && self.gone_store.as_ref() == Some(&store);
        if self.unsaved.is_empty() && !is_known && self.reported_causes.insert(cause.clone()) {
            outbox.report(SessionEvent::StoreFailed(StoreFailure::NotSaved { store, cause }));
        }
        self.unsaved.extend(ids);
    }

    fn on_vanished(
        &mut self,
        store: &Path,
        notice: StoreProblem,
        library: &Library,
        outbox: &mut Outbox,
    ) {
        if store == library.store() {
            // A scan that is under way finds none of the games, which must not drop them.
            self.note_in_transfer(library.games().map(|game| game.id));
            refill(library, outbox);
            self.gone_store = matches!(notice, StoreProblem::StoreGone(_)).then(|| store.into());
        } else if store != self.home {
            // None of its games is in memory, and the order that needed it reports its own failure.
            return;
        }
        outbox.report(SessionEvent::StoreFailed(StoreFailure::Files(vec![notice])));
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
    fn merge(
        &mut self,
        scan: &Scan,
        games: Vec<Game>,
        unchanged: Vec<GameId>,
        library: &mut Library,
    ) {
        // Another copy of the program has played on in this game, so ours needs a file of its own.
        let current = library.current();
        self.is_changed |=
            games.iter().any(|it| it.number == current.number && it.id != current.id);
        let is_newer_here = |id| scan.changed_since.contains(&id) || self.unsaved.contains(&id);
        let unchanged = HashSet::<_>::from_iter(unchanged);
        library.retain(|id| unchanged.contains(&id) || is_newer_here(id));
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

/// Sends all the library's games to the store, which writes them again if its folder has vanished.
pub(super) fn refill(library: &Library, outbox: &mut Outbox) {
    let (store, games) = (library.store().to_owned(), library.snapshot());
    outbox.order(Effect::Store(StoreOrder::Refill { store, games }));
}

/// Each import is reported once, and not at all if its last game had been stored.
fn report_interrupted<'a, Games: Iterator<Item = &'a Game>>(
    markers: Vec<ImportMarker>,
    store: &Path,
    games: impl Fn() -> Games,
    outbox: &mut Outbox,
) {
    for marker in markers {
        let stored: Vec<_> =
            games().filter(|it| marker.includes(it.identity)).map(|it| it.id).collect();
        if (stored.len() as u64) < marker.games {
            let (source, total) = (marker.source.clone(), marker.games);
            outbox.report(SessionEvent::StoreFailed(StoreFailure::Interrupted {
                source,
                stored,
                total,
            }));
        }
        outbox.order(Effect::Store(StoreOrder::EndImport { store: store.to_owned(), marker }));
    }
}
