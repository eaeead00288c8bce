//! What each message means once the handshake is over. All that the other player sends is checked
//! here against the game, before anything changes.

use std::time::Duration;

use super::offers::Offers;
use super::{DisconnectReason, NetworkContext, PeerEvent, REMOTE_GRACE};
use crate::formats::wire::Message;
use crate::game::{Game, Ruling, Seat};
use crate::rules::{Side, Square};

/// What a message leads to.
#[derive(Default)]
pub struct Response {
    pub reply: Option<Message>,
    pub events: Vec<PeerEvent>,
}

/// `may_repeat_move` is true for the first message of a guest who has come back to a game. A move
/// that was lost with the last connection is then taken, although the clocks have yet to start.
pub fn on_message(
    message: Message,
    may_repeat_move: bool,
    offers: &mut Offers,
    context: NetworkContext,
) -> Result<Response, DisconnectReason> {
    let game = context.game();
    let sender = game.seats.find(Seat::is_remote).ok_or(DisconnectReason::Nonsense)?;
    let mut response = Response::default();
    if matches!(message, Message::Move { .. } | Message::Ask { .. }) {
        offers.note_answer_heard();
    }
    if let Message::Resign { ply } | Message::Flag { ply, .. } | Message::Ask { ply, .. } = message
        && !may_have_reached(game, sender, ply, offers)
    {
        return Err(DisconnectReason::Nonsense);
    }
    match message {
        Message::Move { ply, square, spent } => {
            let may_move = (!context.is_paused || may_repeat_move) && offers.theirs().is_none();
            response.events.extend(on_move(game, sender, may_move, ply, square, spent)?);
        }
        Message::Resign { ply } => {
            let forfeit = Ruling::Resignation { winner: !sender };
            response.events.extend(on_forfeit(game, sender, forfeit, ply));
        }
        Message::Flag { loser, ply } => {
            let left = game.time_left(loser).ok_or(DisconnectReason::Nonsense)?;
            let has_time = left > REMOTE_GRACE;
            // Only the clock of the side to move runs.
            let was_waiting = ply <= game.line.plies() && game.side_at(ply) != loser;
            if loser != sender && has_time || was_waiting {
                return Err(DisconnectReason::Nonsense);
            }
            let forfeit = Ruling::Timeout { winner: !loser };
            response.events.extend(on_forfeit(game, sender, forfeit, ply));
        }
        Message::Ask { offer, ply } => {
            response.reply = offers.on_offer(offer, sender, ply, context)?;
            response.events.extend(offers.theirs().map(|_| PeerEvent::Asked));
        }
        Message::Accept => response.events = offers.on_answer(true, !sender, context)?,
        Message::Decline => response.events = offers.on_answer(false, !sender, context)?,
        Message::Withdraw => response.reply = offers.answer(false, context).map(|(reply, _)| reply),
        Message::Ping => {}
        Message::Bye => return Err(DisconnectReason::Left),
        Message::Join(_) | Message::Welcome(_) | Message::Busy => {
            return Err(DisconnectReason::Nonsense);
        }
    }
    Ok(response)
}

/// Whether the sender's copy can have had so many plies. It has all its own moves, and no move that
/// we lack, unless the game ended here first or a take-back is on its way.
fn may_have_reached(game: &Game, sender: Side, ply: usize, offers: &Offers) -> bool {
    let possible = plies_heard(game, sender)..=game.line.plies();
    game.forfeit.is_some() || possible.contains(&ply) || offers.taken_back_from() == Some(ply)
}

/// Up to and including the sender's last move.
fn plies_heard(game: &Game, sender: Side) -> usize {
    game.last_placement(|side| side == sender).map_or(0, |last| last + 1)
}

fn on_move(
    game: &Game,
    sender: Side,
    may_move: bool,
    ply: usize,
    square: Square,
    spent: Duration,
) -> Result<Option<PeerEvent>, DisconnectReason> {
    // The move may have crossed our resignation or a fallen flag.
    if game.forfeit.is_some() {
        return Ok(None);
    }
    let is_in_turn = ply == game.line.plies() && game.position().to_move == sender;
    if may_move && is_in_turn && game.position().is_legal(square) {
        Ok(Some(PeerEvent::Moved { square, spent }))
    } else {
        Err(DisconnectReason::BadMove)
    }
}

/// Our moves that crossed the message are taken back. If the game ended here too meanwhile, both
/// copies keep the same one of the two ends: the earlier.
fn on_forfeit(game: &Game, sender: Side, forfeit: Ruling, ply: usize) -> Option<PeerEvent> {
    let ply = ply.max(plies_heard(game, sender)).min(game.line.plies());
    let rank = |ply, it: Ruling| {
        (ply, it.loser() == Some(Side::White), matches!(it, Ruling::Timeout { .. }))
    };
    let ours = game.forfeit.map(|ours| rank(game.line.plies(), ours));
    ours.is_none_or(|ours| rank(ply, forfeit) < ours)
        .then_some(PeerEvent::Forfeited { ply, forfeit })
}
