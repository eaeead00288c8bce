//! Agreeing on the game. The host's copy counts, provided that it is the guest's copy give or take
//! the moves that were on their way when the connection broke.

use super::{DisconnectReason, Hosting, Joining, NetworkContext, PeerEvent};
use crate::formats::wire::{Message, Request, Welcome};
use crate::game::{Game, Library, Ruling, Seat};
use crate::rules::{BySide, Line, Move, Side};
use crate::session::NewGames;

/// The guest's first message.
pub fn request(joining: &Joining, game: &Game) -> Message {
    let interrupted = game.is_network_game().then_some(game.identity);
    Message::Join(Request { interrupted, name: joining.name.clone() })
}

/// The host's side of the handshake.
pub struct Admission {
    /// For the guest: the game, and then how it ended if the guest may not know.
    pub messages: Vec<Message>,
    pub events: Vec<PeerEvent>,
    /// The guest has a copy of this game already.
    pub is_rejoining: bool,
}

pub fn welcome(
    hosting: &Hosting,
    request: Request,
    context: NetworkContext,
    new_games: &mut NewGames,
) -> Admission {
    if let Some(game) = game_to_resume(hosting, &request, context.library) {
        let host_side = game.lone_person().unwrap_or(hosting.side);
        return Admission {
            messages: describe(game, host_side),
            events: vec![PeerEvent::Resumed(game.id), PeerEvent::Paused(starts_paused(game))],
            is_rejoining: request.interrupted == Some(game.identity),
        };
    }
    let seats = seats(hosting.side, hosting.name.clone(), request.name);
    let mut game = new_games.with(seats, Line::default(), context.now);
    game.clock.clone_from(&hosting.clock);
    game.set_host_side(hosting.side);
    let (messages, pause) =
        (describe(&game, hosting.side), PeerEvent::Paused(starts_paused(&game)));
    Admission {
        messages,
        events: vec![PeerEvent::Started(Box::new(game)), pause],
        is_rejoining: false,
    }
}

/// The clocks start only when both players are ready.
fn starts_paused(game: &Game) -> bool {
    game.clock.is_some() && !game.is_over()
}

fn describe(game: &Game, host_side: Side) -> Vec<Message> {
    let welcome = Message::Welcome(Box::new(Welcome {
        identity: game.identity,
        host_side,
        line: game.line.clone(),
        clock: game.clock.clone(),
        is_paused: starts_paused(game),
        name: game.seats[host_side].name().to_owned(),
    }));
    let ply = game.line.plies();
    let sequel = match game.forfeit {
        Some(Ruling::Timeout { winner }) => Some(Message::Flag { loser: !winner, ply }),
        Some(ruling) if ruling.loser() == Some(host_side) => Some(Message::Resign { ply }),
        _ => None,
    };
    [welcome].into_iter().chain(sequel).collect()
}

/// The guest's game, or else the host's. One that has ended here meanwhile is always taken up, so
/// that the guest learns the result.
fn game_to_resume<'a>(
    hosting: &Hosting,
    request: &Request,
    library: &'a Library,
) -> Option<&'a Game> {
    let find = |identity| {
        let is_copy = |game: &&Game| game.identity == identity && game.has_seat(Seat::is_remote);
        library.games().filter(is_copy).min_by_key(|game| !game.is_hosts_copy())
    };
    let (claimed, current) = (request.interrupted.and_then(find), library.current());
    let on_board = (hosting.resume && current.is_network_game()).then_some(current.identity);
    claimed.filter(|game| hosting.resume || game.is_over()).or_else(|| find(on_board?))
}

/// The guest's side of the handshake: what the host's first message means.
pub fn on_welcome(
    message: Message,
    joining: &Joining,
    context: NetworkContext,
    new_games: &mut NewGames,
) -> Result<Vec<PeerEvent>, DisconnectReason> {
    let Welcome { identity, host_side, line, clock, is_paused, name: host_name } = match message {
        Message::Welcome(welcome) => *welcome,
        Message::Busy => return Err(DisconnectReason::Busy),
        _ => return Err(DisconnectReason::Nonsense),
    };
    let is_ours = |game: &&Game| game.identity == identity && game.seats[host_side].is_remote();
    let start = match context.library.games().find(is_ours) {
        Some(ours) if is_same_game(ours, &line, !host_side) => PeerEvent::Rejoined {
            id: ours.id,
            unheard_move: ours.line.moves().get(line.plies()).and_then(|played| played.square()),
            unheard_resignation: ours
                .forfeit
                .is_some_and(|forfeit| forfeit.winner() == Some(host_side)),
            line: Box::new(line),
            clock,
        },
        Some(_) => return Err(DisconnectReason::Conflict),
        None => {
            let seats = seats(!host_side, joining.name.clone(), host_name);
            let game = Game { identity, clock, ..new_games.with(seats, line, context.now) };
            PeerEvent::Started(Box::new(game))
        }
    };
    // The pause comes second, so that a move which the host has missed can be repeated.
    Ok(vec![start, PeerEvent::Paused(is_paused)])
}

/// The host may know of one move by the guest that the guest's store missed, or lack one.
fn is_same_game(ours: &Game, theirs: &Line, guest: Side) -> bool {
    let (our_moves, their_moves) = (ours.line.moves(), theirs.moves());
    let common = our_moves.len().min(their_moves.len());
    let longer = if our_moves.len() > common { our_moves } else { their_moves };
    let by_guest = |&ply: &usize| longer[ply] != Move::Pass && ours.side_at(ply) == guest;
    our_moves[..common] == their_moves[..common]
        && (common..longer.len()).filter(by_guest).count() <= 1
}

fn seats(local: Side, name: String, remote_name: String) -> BySide<Seat> {
    let (here, there) = (Seat::Person(name), Seat::Remote(remote_name));
    if local == Side::Black { BySide::new(here, there) } else { BySide::new(there, here) }
}
