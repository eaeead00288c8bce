//! What the user asks of the library. Much of it changes the game on the board, which only the
//! session may do. So a command has two halves, and the session switches games between them. The
//! second half begins a [`Transfer`], and later commands wait for the end of that.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::edits::{RemovedFromBoard, UndoEntry};
use super::plans::{self, LibraryContext, Remainder, StartedCommand};
use super::transfer::{Transfer, TransferKind};
use super::{OpenLibrary, Target};
use crate::effect::{Effect, StoreAnswer, StoreOrder};
use crate::formats::exchange::Record;
use crate::game::GameId;
use crate::session::{LibraryEdit, Outbox, SessionEvent, SwitchReason};

pub enum LibraryCommand {
    /// The first copy is put on the board.
    Duplicate(Vec<GameId>),
    /// Moves games to another store, or without one to the deleted games. If one is on the board, a
    /// neighbour takes its place, or a new game if it has none.
    TakeOut(Vec<GameId>, Option<PathBuf>),
    /// Reads the deleted games, to be shown.
    ListDeleted,
    /// Brings these of the deleted games back, into the store that is open.
    Restore(Vec<GameId>),
    /// Removes for good the deleted games that have been listed.
    EmptyDeleted,
    /// Undoes the last import, Duplicate, Delete or Move to store.
    Undo,
    /// Adds those of the games from the file of that name that are new, and puts the first on the
    /// board.
    Import(Vec<Record>, String),
    /// Looks in the background for what other copies of the program have changed in the store.
    Rescan,
    /// The library goes over to that store once it has been read.
    OpenStore(PathBuf),
    /// Tries again to store whatever the disk has refused.
    Retry,
    /// Ends the transfer. What has been done stays so.
    Stop,
}

pub fn begin(
    library: &mut OpenLibrary,
    command: LibraryCommand,
    context: LibraryContext,
) -> StartedCommand {
    let is_at_once = matches!(command, LibraryCommand::Retry | LibraryCommand::Stop);
    if is_at_once || library.waiting.is_empty() && is_ready_for(library, &command) {
        return carry_out(library, command, context);
    }
    if matches!(command, LibraryCommand::Import(..)) && library.transfer.is_none() {
        context.outbox.report(SessionEvent::LibraryEdited(LibraryEdit::ImportWaits));
    }
    library.waiting.push_back(command);
    StartedCommand::default()
}

/// The end of a transfer, or a command that has waited, if either is due.
pub fn next_due(library: &mut OpenLibrary, context: LibraryContext) -> Option<StartedCommand> {
    if let Some(transfer) = library.transfer.take_if(|it| it.has_ended(&library.persistence)) {
        return Some(end_transfer(library, transfer, context));
    }
    if let Some(transfer) = &mut library.transfer {
        transfer.send_batch(&mut library.games, context.outbox);
    }
    library.waiting.front().filter(|command| is_ready_for(library, command))?;
    let command = library.waiting.pop_front()?;
    Some(carry_out(library, command, context))
}

/// An import has to know what is there, and no transfer may be overtaken by a change of store.
fn is_ready_for(library: &OpenLibrary, command: &LibraryCommand) -> bool {
    let is_leaving = library.persistence.is_scanning_other_than(library.games.store());
    library.transfer.is_none()
        && match command {
            LibraryCommand::OpenStore(_) => true,
            LibraryCommand::Import(..) => !is_leaving && library.persistence.has_scanned(),
            _ => !is_leaving,
        }
}

fn carry_out(
    library: &mut OpenLibrary,
    command: LibraryCommand,
    context: LibraryContext,
) -> StartedCommand {
    match command {
        LibraryCommand::Duplicate(ids) => return plans::duplicate(&library.games, &ids, context),
        LibraryCommand::TakeOut(ids, store) => {
            let kind = if store.is_some() { TransferKind::Move } else { TransferKind::Delete };
            let store = store.unwrap_or_else(|| library.deleted.store.clone());
            let transfer = Transfer::new(kind, store, Vec::new());
            return plans::take_out(&library.games, ids, transfer, context);
        }
        LibraryCommand::ListDeleted => library.deleted.read(context.outbox),
        LibraryCommand::Restore(ids) => {
            let store = library.games.store().to_owned();
            return take_deleted(library, &ids, TransferKind::RestoreDeleted, store);
        }
        LibraryCommand::EmptyDeleted => {
            let ids: Vec<_> = library.deleted.games().map(|game| game.id).collect();
            return take_deleted(library, &ids, TransferKind::Shred, library.deleted.store.clone());
        }
        LibraryCommand::Import(records, source) => {
            return plans::import(&library.games, records, source, context);
        }
        LibraryCommand::Undo => match library.history.pop() {
            Some(UndoEntry::Added { undo, ids, previous }) => {
                return plans::undo_adding(&library.games, undo, ids, previous, context);
            }
            Some(UndoEntry::TakenOut { games, from_board }) => {
                return plans::restore(
                    &library.games,
                    games,
                    from_board.filter(|_| !context.is_connected),
                );
            }
            None => {}
        },
        LibraryCommand::Rescan => library.rescan(context.outbox),
        LibraryCommand::OpenStore(store) => {
            library.persistence.scan(store, Vec::new(), context.outbox);
        }
        LibraryCommand::Retry => {
            library.retry_unsaved(context.outbox);
            if let Some(transfer) = &mut library.transfer {
                transfer.resume();
            }
        }
        LibraryCommand::Stop => {
            if let Some(transfer) = &mut library.transfer {
                transfer.stop();
            }
        }
    }
    StartedCommand::default()
}

fn take_deleted(
    library: &mut OpenLibrary,
    ids: &[GameId],
    kind: TransferKind,
    store: PathBuf,
) -> StartedCommand {
    library.history.forget_taken_out(ids);
    StartedCommand::of_transfer(Transfer::new(kind, store, library.deleted.take(ids)))
}

/// An answer of the store may begin a command too: that to go over to another store.
pub fn on_answer(
    library: &mut OpenLibrary,
    answer: StoreAnswer,
    mut context: LibraryContext,
) -> Option<StartedCommand> {
    let answer = library.deleted.on_answer(answer, context.outbox)?;
    let OpenLibrary { games, persistence, transfer, .. } = library;
    if let StoreAnswer::Batch { numbers, failure } = answer {
        transfer.as_mut()?.on_batch(numbers, failure, games, persistence, context.outbox);
        return None;
    }
    let (store, mut others) = persistence.on_answer(answer, games, context.outbox)?;
    others.sort_by_key(|game| game.number);
    let report = Some(LibraryEdit::StoreOpened { games: others.len() });
    let last = others.pop().unwrap_or_else(|| context.new_game());
    let switch = Some((Target::OtherStore { store, last, others }, SwitchReason::Browse));
    Some(StartedCommand { switch, rest: Remainder { report, ..Remainder::default() } })
}

pub fn finish(library: &mut OpenLibrary, rest: Remainder, outbox: &mut Outbox) {
    if let Some(id) = rest.filler {
        library.discard_if_untouched(id, outbox);
    }
    if let Some(mut transfer) = rest.transfer {
        let mut outgoing: Vec<_> =
            rest.outgoing.into_iter().filter_map(|id| library.games.remove(id)).collect();
        outgoing.sort_by_key(|game| game.number);
        transfer.number = outgoing.first().map_or(transfer.number, |game| game.number);
        transfer.to_do.extend(outgoing);
        // The game that came to the board may have taken the id of an untouched one.
        transfer.on_board = transfer.on_board.map(|_| library.games.own_current().id);
        if let Some(previous) = rest.previous {
            remember_adding(library, &transfer, previous);
        }
        // On a full disk, the room that removing makes is needed for the game on the board.
        if !transfer.kind.adds_games() {
            transfer.send_batch(&mut library.games, outbox);
        }
        library.store_changes(outbox);
        library.persistence.note_in_transfer(transfer.to_do.iter().map(|game| game.id));
        library.transfer = Some(transfer);
    }
    if let Some(edit) = rest.report {
        outbox.report(SessionEvent::LibraryEdited(edit));
    }
}

fn remember_adding(library: &mut OpenLibrary, transfer: &Transfer, previous: GameId) {
    let is_import = transfer.kind == TransferKind::Import;
    let undo = if is_import { TransferKind::UndoImport } else { TransferKind::UndoDuplicate };
    let ids = transfer.to_do.iter().map(|game| game.id).chain(transfer.on_board).collect();
    library.history.push(UndoEntry::Added { undo, ids, previous });
    // After one game has been opened or pasted, Undo takes back its moves.
    if is_import && transfer.to_do.is_empty() {
        library.history.note_other_game();
    }
}

/// What was not done is left as it was before, and what was done can be undone.
fn end_transfer(
    library: &mut OpenLibrary,
    transfer: Transfer,
    context: LibraryContext,
) -> StartedCommand {
    let progress = transfer.progress(&library.persistence);
    if !transfer.gone.is_empty() {
        library.retry_unsaved(context.outbox);
    }
    let Transfer { kind, store, to_do, gone, marker, mut from_board, skipped, number, .. } =
        transfer;
    if let Some(marker) = marker {
        context.outbox.order(Effect::Store(StoreOrder::EndImport { store, marker }));
    }
    let stays = |it: &mut RemovedFromBoard| to_do.iter().any(|game| game.id == it.left_by);
    let returns = from_board.take_if(stays).filter(|_| !context.is_connected);
    match kind {
        TransferKind::Import | TransferKind::Duplicate => library.games.free_unused_numbers(),
        TransferKind::RestoreDeleted | TransferKind::Shred => library.deleted.read(context.outbox),
        TransferKind::Restore if to_do.is_empty() => {}
        TransferKind::Restore => {
            library.history.push(UndoEntry::TakenOut { games: to_do.into(), from_board: None });
        }
        TransferKind::Delete | TransferKind::Move => {
            library.insert_all(to_do);
            if !gone.is_empty() {
                library.history.push(UndoEntry::TakenOut { games: gone, from_board });
            }
        }
        TransferKind::UndoImport | TransferKind::UndoDuplicate => {
            let ids: BTreeSet<_> = to_do.iter().map(|game| game.id).collect();
            library.insert_all(to_do);
            library.games.free_unused_numbers();
            if !ids.is_empty() {
                let previous = library.games.own_current().id;
                library.history.push(UndoEntry::Added { undo: kind, ids, previous });
            }
        }
    }
    let report = Some(LibraryEdit::Transferred { progress, skipped, number });
    let rest =
        Remainder { report, filler: returns.and_then(|it| it.filler), ..Remainder::default() };
    StartedCommand::of_edit(returns.map(|it| Target::Stored(it.left_by)), rest)
}
