//! The words for games that go into or out of the library: how far that has come, and how it ended.

use std::path::Path;

use crate::app::action::Action;
use crate::app::dialogs::{Dialog, Message, Tag};
use crate::effect::StoreError;
use crate::game::GameId;
use crate::manual::topic;
use crate::session::{LibraryCommand, TransferKind, TransferProgress};
use crate::text::{button, library, number, transfer};

pub fn progress(progress: TransferProgress) -> String {
    let (done, total) = (number(progress.done), number(progress.total));
    match progress.kind {
        TransferKind::Move => transfer::moving(done, total),
        kind if kind.adds_games() => transfer::adding(done, total),
        _ => transfer::removing(done, total),
    }
}

/// `game` is the number of the game, if there is only one.
pub fn outcome(progress: TransferProgress, skipped: usize, game: u32) -> String {
    let TransferProgress { kind, done, total } = progress;
    let count = number(done);
    let what_was_done = match (kind, done, total) {
        (TransferKind::Import | TransferKind::Duplicate, 0, _) => {
            transfer::only_on_board().to_owned()
        }
        (_, 0, _) => transfer::nothing_done().to_owned(),
        (TransferKind::Import, _, 1) => library::imported(count),
        (TransferKind::Duplicate, _, 1) => library::duplicated(game),
        (TransferKind::Restore | TransferKind::RestoreDeleted, _, 1) => library::restored(game),
        (TransferKind::Delete, _, 1) => library::deleted(game),
        (TransferKind::Move, _, 1) => library::moved(game),
        (TransferKind::UndoDuplicate, _, 1) => library::duplicate_removed(game),
        (TransferKind::Import, ..) => transfer::imported(count),
        (TransferKind::Duplicate, ..) => transfer::duplicated(count),
        (TransferKind::Restore | TransferKind::RestoreDeleted, ..) => transfer::restored(count),
        (TransferKind::Delete, ..) => transfer::deleted(count),
        (TransferKind::Shred, ..) => transfer::shredded(count),
        (TransferKind::Move, ..) => transfer::moved(count),
        (TransferKind::UndoImport, ..) => transfer::import_undone(count),
        (TransferKind::UndoDuplicate, ..) => transfer::duplicates_removed(count),
    };
    let left_out = (0 < done && done < total).then(|| transfer::left_out(number(total - done)));
    let skipped = (skipped > 0).then(|| transfer::skipped(number(skipped)));
    [Some(what_was_done), left_out, skipped].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

pub fn stalled(progress: TransferProgress, store: &Path, cause: &StoreError) -> Dialog {
    let (left, store) = (number(progress.total - progress.done), store.display());
    let mut text = match progress.kind {
        TransferKind::Move | TransferKind::Delete => transfer::cannot_move(left, store, cause),
        kind if kind.adds_games() => transfer::cannot_add(left, store, cause),
        _ => transfer::cannot_remove(left, store, cause),
    };
    if progress.done > 0 {
        text = format!("{text}\n\n{}", self::progress(progress));
    }
    let message = Message::error(text, topic::TRANSFER)
        .button(transfer::retry(), Some(Action::Library(LibraryCommand::Retry)))
        .button(button::cancel(), Some(Action::Library(LibraryCommand::Stop)));
    Dialog::from(message).tagged(Tag::Stalled)
}

pub fn interrupted(source: &str, stored: Vec<GameId>, total: u64) -> Dialog {
    let text = transfer::interrupted(source, number(total), number(stored.len()));
    let message = Message::warning(text, topic::IMPORT);
    if stored.is_empty() {
        return message.into();
    }
    let delete = Action::Library(LibraryCommand::TakeOut(stored, None));
    message
        .button(transfer::delete(), Some(delete))
        .button(transfer::keep(), None)
        .focused_on_last()
        .into()
}
