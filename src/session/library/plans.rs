//! The first half of each edit to the library. It changes nothing yet, and works out which game is
//! to come to the board, and what the transfer is to do.

use std::collections::BTreeSet;

use super::Target;
use super::edits::RemovedFromBoard;
use super::known_games::KnownGames;
use super::transfer::{Transfer, TransferKind};
use crate::effect::Now;
use crate::formats::exchange::Record;
use crate::formats::stored::ImportMarker;
use crate::game::{Game, GameId, Library};
use crate::session::new_game::NewGames;
use crate::session::{LibraryEdit, Outbox, Preferences, SwitchReason};

/// What the library needs of the session's other parts.
pub struct LibraryContext<'a> {
    pub new_games: &'a mut NewGames,
    pub preferences: &'a Preferences,
    pub outbox: &'a mut Outbox,
    pub now: Now,
    pub is_connected: bool,
}

impl LibraryContext<'_> {
    pub(super) fn new_game(&mut self) -> Game {
        self.new_games.as_preferred(self.preferences, self.now)
    }
}

/// A command whose first half is done.
#[derive(Default)]
pub struct StartedCommand {
    pub switch: Option<(Target, SwitchReason)>,
    pub rest: Remainder,
}

/// The second half of a command: any of these, in this order.
#[derive(Default)]
pub struct Remainder {
    /// A new game that only filled the board, and goes if it is still untouched.
    pub(super) filler: Option<GameId>,
    /// These leave the library for the transfer.
    pub(super) outgoing: BTreeSet<GameId>,
    pub(super) transfer: Option<Transfer>,
    pub(super) report: Option<LibraryEdit>,
    /// The game that was on the board before.
    pub(super) previous: Option<GameId>,
}

impl StartedCommand {
    /// For a transfer that leaves the board as it is.
    pub(super) fn of_transfer(transfer: Transfer) -> StartedCommand {
        StartedCommand::of_edit(
            None,
            Remainder { transfer: Some(transfer), ..Remainder::default() },
        )
    }

    pub(super) fn of_edit(target: Option<Target>, rest: Remainder) -> StartedCommand {
        StartedCommand { switch: target.map(|target| (target, SwitchReason::LibraryEdit)), rest }
    }
}

pub fn duplicate(library: &Library, ids: &[GameId], context: LibraryContext) -> StartedCommand {
    let mut originals: Vec<_> = ids.iter().filter_map(|&id| library.get(id)).collect();
    originals.sort_by_key(|game| game.number);
    let copies = originals.iter().map(|it| context.new_games.duplicate(it, context.now)).collect();
    let Some((first, mut transfer)) = add(library, TransferKind::Duplicate, copies) else {
        return StartedCommand::default();
    };
    transfer.number = originals[0].number;
    let (transfer, previous) = (Some(transfer), Some(library.own_current().id));
    StartedCommand::of_edit(
        Some(Target::Added(first)),
        Remainder { transfer, previous, ..Remainder::default() },
    )
}

pub fn import(
    library: &Library,
    records: Vec<Record>,
    source: String,
    context: LibraryContext,
) -> StartedCommand {
    let offered = records.len();
    let mut games: Vec<_> =
        records.into_iter().map(|it| context.new_games.imported(it, context.now)).collect();
    let (mut known, mut first_known) = (KnownGames::new(library, &games), None);
    games.retain(|game| {
        let found = known.find_or_add(game);
        first_known = first_known.or(found);
        found.is_none()
    });
    let first_identity = games.first().map_or(0, |game| game.identity);
    for (index, game) in (0..).zip(&mut games) {
        game.identity = first_identity.wrapping_add(index);
    }
    let count = games.len();
    if let Some((first, mut transfer)) = add(library, TransferKind::Import, games) {
        transfer.skipped = offered - count;
        let marker = ImportMarker { source, first_identity, games: count as u64 };
        transfer.marker = (count > 1).then_some(marker);
        let (transfer, previous) = (Some(transfer), Some(library.own_current().id));
        let rest = Remainder { transfer, previous, ..Remainder::default() };
        return StartedCommand { switch: Some((Target::New(first), SwitchReason::Play)), rest };
    }
    let Some(game) = first_known.and_then(|id| library.get(id)) else {
        return StartedCommand::default();
    };
    let report = Some(LibraryEdit::AlreadyThere { games: offered, number: game.number });
    let switch = Some((Target::Stored(game.id), SwitchReason::Browse));
    StartedCommand { switch, rest: Remainder { report, ..Remainder::default() } }
}

pub fn take_out(
    library: &Library,
    ids: Vec<GameId>,
    mut transfer: Transfer,
    mut context: LibraryContext,
) -> StartedCommand {
    let outgoing: BTreeSet<_> = ids.into_iter().collect();
    let left_by = library.own_current().id;
    let target = outgoing.contains(&left_by).then(|| successor(library, &outgoing, &mut context));
    transfer.from_board = target.as_ref().map(|target| {
        let filler = if let Target::Added(game) = target { Some(game.id) } else { None };
        RemovedFromBoard { left_by, filler }
    });
    StartedCommand::of_edit(
        target,
        Remainder { outgoing, transfer: Some(transfer), ..Remainder::default() },
    )
}

pub fn undo_adding(
    library: &Library,
    kind: TransferKind,
    mut outgoing: BTreeSet<GameId>,
    previous: GameId,
    mut context: LibraryContext,
) -> StartedCommand {
    let mut transfer = new_transfer(library, kind, Vec::new());
    let target =
        outgoing.contains(&library.own_current().id).then(|| match library.get(previous) {
            Some(game) if outgoing.remove(&previous) => {
                (transfer.on_board, transfer.number) = (Some(previous), game.number);
                Target::Replacing(previous, context.new_game())
            }
            Some(_) => Target::Stored(previous),
            None => successor(library, &outgoing, &mut context),
        });
    StartedCommand::of_edit(
        target,
        Remainder { outgoing, transfer: Some(transfer), ..Remainder::default() },
    )
}

pub fn restore(
    library: &Library,
    mut games: Vec<Game>,
    from_board: Option<RemovedFromBoard>,
) -> StartedCommand {
    let index = from_board.and_then(|it| games.iter().position(|game| game.id == it.left_by));
    let shown = index.map(|index| games.remove(index));
    let mut transfer = new_transfer(library, TransferKind::Restore, games);
    if let Some(game) = &shown {
        (transfer.on_board, transfer.number) = (Some(game.id), game.number);
    }
    let (transfer, filler) = (Some(transfer), from_board.and_then(|it| it.filler));
    StartedCommand::of_edit(
        shown.map(Target::Added),
        Remainder { transfer, filler, ..Remainder::default() },
    )
}

fn new_transfer(library: &Library, kind: TransferKind, games: Vec<Game>) -> Transfer {
    Transfer::new(kind, library.store().to_owned(), games)
}

/// Returns the first of the games, which is for the board, and what adds the others.
fn add(library: &Library, kind: TransferKind, games: Vec<Game>) -> Option<(Game, Transfer)> {
    let mut transfer = new_transfer(library, kind, games);
    let first = transfer.to_do.pop_front()?;
    transfer.on_board = Some(first.id);
    Some((first, transfer))
}

/// The game to take the place of the one on the board.
fn successor(
    library: &Library,
    outgoing: &BTreeSet<GameId>,
    context: &mut LibraryContext,
) -> Target {
    let neighbor = library.nearest(|id| !outgoing.contains(&id));
    neighbor.map_or_else(|| Target::Added(context.new_game()), Target::Stored)
}
