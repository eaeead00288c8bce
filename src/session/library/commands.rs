//! What the user asks of the library. Much of it changes the game on the board, which only the
//! session may do. So a command has two halves, and the session switches games between them.

use std::path::PathBuf;

use super::edits::{Successor, UndoEntry};
use super::{OpenLibrary, Target};
use crate::effect::{Now, StoreAnswer};
use crate::formats::exchange::Record;
use crate::game::{Game, GameId};
use crate::session::new_game::NewGames;
use crate::session::{LibraryEdit, Outbox, Preferences, SessionEvent, StoreFailure, SwitchReason};

pub enum LibraryCommand {
    Duplicate(GameId),
    /// Moves a game to another store, or without one deletes it. If it is on the board, a
    /// neighbour takes its place, or a new game if it has none.
    TakeOut(GameId, Option<PathBuf>),
    /// Undoes the last Duplicate, Delete or Move to store.
    Undo,
    /// Adds games from a file or the clipboard, and puts the first on the board.
    Import(Vec<Record>),
    /// Reads the store again in the background, for what other copies of the program have added.
    Rescan,
    /// The library goes over to that store once it has been read.
    OpenStore(PathBuf),
}

/// What the library needs of the session's other parts.
pub struct Context<'a> {
    pub new_games: &'a mut NewGames,
    pub preferences: &'a Preferences,
    pub outbox: &'a mut Outbox,
    pub now: Now,
    pub is_connected: bool,
}

impl Context<'_> {
    fn new_game(&mut self) -> Game {
        self.new_games.as_preferred(self.preferences, self.now)
    }
}

/// A command whose first half is done.
pub struct Begun {
    pub switch: Option<(Target, SwitchReason)>,
    pub rest: Rest,
}

/// The second half of a command.
pub enum Rest {
    Duplicated {
        entry: UndoEntry,
        number: u32,
    },
    TakeOut {
        id: GameId,
        destination: Option<PathBuf>,
        successor: Option<Successor>,
    },
    /// With the failure that made it necessary, if the user did not ask for it.
    Undo(UndoEntry, Option<StoreFailure>),
    Import(Vec<Game>),
    Report(LibraryEdit),
}

/// `None` if nothing remains to be done.
pub fn begin(
    library: &mut OpenLibrary,
    command: LibraryCommand,
    mut context: Context,
) -> Option<Begun> {
    let for_edit = |target| (target, SwitchReason::LibraryEdit);
    match command {
        LibraryCommand::Duplicate(id) => {
            let original = library.games.get(id)?;
            let copy = context.new_games.duplicate(original, context.now);
            let entry = UndoEntry::Duplicated { copy: copy.id, previous: library.game().id };
            let rest = Rest::Duplicated { entry, number: original.number };
            Some(Begun { switch: Some(for_edit(Target::Added(copy))), rest })
        }
        LibraryCommand::TakeOut(id, destination) => {
            let next = (id == library.game().id).then(|| successor(library, &mut context));
            let (target, successor) = next.unzip();
            let rest = Rest::TakeOut { id, destination, successor };
            Some(Begun { switch: target.map(for_edit), rest })
        }
        LibraryCommand::Undo => {
            let entry = library.history.pop()?;
            Some(begin_undo(library, entry, None, context))
        }
        LibraryCommand::Import(records) => {
            let mut games =
                records.into_iter().map(|it| context.new_games.imported(it, context.now));
            let switch = Some((Target::New(games.next()?), SwitchReason::Play));
            Some(Begun { switch, rest: Rest::Import(games.collect()) })
        }
        LibraryCommand::Rescan => {
            library.rescan(context.outbox);
            None
        }
        LibraryCommand::OpenStore(store) => {
            library.persistence.scan(store, context.outbox);
            None
        }
    }
}

/// An answer of the store may begin a command too.
pub fn on_answer(
    library: &mut OpenLibrary,
    answer: StoreAnswer,
    mut context: Context,
) -> Option<Begun> {
    if let StoreAnswer::NotSaved { id, store, cause } = &answer
        && store != library.games.store()
        && let Some(entry) = library.history.take_removal_of(*id)
    {
        let failure = StoreFailure::NotMoved { store: store.clone(), cause: cause.clone() };
        return Some(begin_undo(library, entry, Some(failure), context));
    }
    let (store, mut others) =
        library.persistence.on_answer(answer, &mut library.games, context.outbox)?;
    others.sort_by_key(|game| game.number);
    let rest = Rest::Report(LibraryEdit::StoreOpened { games: others.len() });
    let last = others.pop().unwrap_or_else(|| context.new_game());
    Some(Begun {
        switch: Some((Target::OtherStore { store, last, others }, SwitchReason::Browse)),
        rest,
    })
}

pub fn finish(library: &mut OpenLibrary, rest: Rest, outbox: &mut Outbox) {
    match rest {
        Rest::Duplicated { entry, number } => {
            library.history.push(entry);
            outbox.report(SessionEvent::LibraryEdited(LibraryEdit::Duplicated(number)));
        }
        Rest::TakeOut { id, destination, successor } => {
            library.take_out(id, destination, successor, outbox);
        }
        Rest::Undo(entry, failure) => {
            library.finish_undo(entry, outbox);
            if let Some(failure) = failure {
                outbox.report(SessionEvent::StoreFailed(failure));
            }
        }
        Rest::Import(others) => {
            let games = others.len() + 1;
            library.store_changes(outbox);
            for game in others {
                library.add(game, outbox);
            }
            outbox.report(SessionEvent::LibraryEdited(LibraryEdit::Imported { games }));
        }
        Rest::Report(edit) => outbox.report(SessionEvent::LibraryEdited(edit)),
    }
}

/// The game to take the place of the one on the board.
fn successor(library: &OpenLibrary, context: &mut Context) -> (Target, Successor) {
    if let Some(id) = library.games.previous().or_else(|| library.games.next()) {
        return (Target::Stored(id), Successor::Neighbor);
    }
    let game = context.new_game();
    let successor = Successor::Created(game.id);
    (Target::Added(game), successor)
}

fn begin_undo(
    library: &mut OpenLibrary,
    entry: UndoEntry,
    failure: Option<StoreFailure>,
    context: Context,
) -> Begun {
    library.restore(&entry, context.outbox);
    let shown = entry.game_to_show(library.game().id, context.is_connected);
    let target = shown.filter(|&id| library.is_off_board(id)).map(Target::Stored);
    let switch = target.map(|target| (target, SwitchReason::LibraryEdit));
    Begun { switch, rest: Rest::Undo(entry, failure) }
}
