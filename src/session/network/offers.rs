//! What needs the other player's consent: a take-back, a pause, resuming and a rematch.
//!
//! An offer names the ply at which it was made and its maker may not move until it is answered, so
//! an offer that crosses a move is declined and both boards stay the same.

use super::{DisconnectReason, NetworkContext, PeerEvent};
use crate::formats::wire::{Message, Offer};
use crate::game::Seat;
use crate::rules::Side;

/// The offer of each player, from when it is made until it is answered.
#[derive(Default)]
pub struct Offers {
    ours: Option<Offer>,
    is_withdrawn: bool,
    theirs: Option<Offer>,
    /// The plies before a take-back that we granted, until we know that they have heard of it.
    taken_back_from: Option<usize>,
}

impl Offers {
    /// How many plies their copy may still have, if our consent to a take-back is on its way.
    pub const fn taken_back_from(&self) -> Option<usize> {
        self.taken_back_from
    }

    /// Called at their move or offer, which they can make only once they have had our answer.
    pub const fn note_answer_heard(&mut self) {
        self.taken_back_from = None;
    }

    pub const fn ours(&self) -> Option<Offer> {
        self.ours
    }

    /// Our offer, while we still want it answered.
    pub fn awaited(&self) -> Option<Offer> {
        self.ours.filter(|_| !self.is_withdrawn)
    }

    pub const fn theirs(&self) -> Option<Offer> {
        self.theirs
    }

    pub fn can_make(&self, offer: Offer, context: NetworkContext) -> bool {
        let asker = context.game().lone_person();
        let is_possible = asker.and_then(|asker| if_accepted(offer, asker, context)).is_some();
        self.ours.is_none() && self.theirs.is_none() && is_possible
    }

    pub fn make(&mut self, offer: Offer, context: NetworkContext) -> Option<Message> {
        self.can_make(offer, context).then(|| {
            (self.ours, self.is_withdrawn) = (Some(offer), false);
            Message::Ask { offer, ply: context.game().line.plies() }
        })
    }

    pub fn withdraw(&mut self) -> Option<Message> {
        self.is_withdrawn = true;
        self.ours.map(|_| Message::Withdraw)
    }

    /// Returns the answer if the offer is declined at once, without a question to the user.
    pub fn on_offer(
        &mut self,
        offer: Offer,
        asker: Side,
        ply: usize,
        context: NetworkContext,
    ) -> Result<Option<Message>, DisconnectReason> {
        if self.theirs.is_some() {
            return Err(DisconnectReason::Nonsense);
        }
        let is_current = ply == context.game().line.plies() && self.ours.is_none();
        let is_valid = is_current && if_accepted(offer, asker, context).is_some();
        self.theirs = is_valid.then_some(offer);
        Ok((!is_valid).then_some(Message::Decline))
    }

    /// Answers their offer, if there is one: the message to send, and what is to happen here.
    pub fn answer(
        &mut self,
        accepts: bool,
        context: NetworkContext,
    ) -> Option<(Message, Option<PeerEvent>)> {
        let offer = self.theirs.take()?;
        let asker = context.game().seats.find(Seat::is_remote).filter(|_| accepts);
        let granted = asker.and_then(|asker| if_accepted(offer, asker, context));
        if matches!(granted, Some(PeerEvent::TookBack(_))) {
            self.taken_back_from = Some(context.game().line.plies());
        }
        Some((if granted.is_some() { Message::Accept } else { Message::Decline }, granted))
    }

    pub fn on_answer(
        &mut self,
        accepted: bool,
        asker: Side,
        context: NetworkContext,
    ) -> Result<Vec<PeerEvent>, DisconnectReason> {
        let offer = self.ours.take().ok_or(DisconnectReason::Nonsense)?;
        let granted = if_accepted(offer, asker, context).filter(|_| accepted);
        let news =
            (accepted || !self.is_withdrawn).then_some(PeerEvent::Answered { offer, accepted });
        Ok(granted.into_iter().chain(news).collect())
    }
}

/// What accepting the offer would do, or nothing if the game as it stands does not allow it.
fn if_accepted(offer: Offer, asker: Side, context: NetworkContext) -> Option<PeerEvent> {
    let game = context.game();
    match offer {
        Offer::TakeBack if game.forfeit.is_some() => None,
        Offer::TakeBack => game.last_placement(|side| side == asker).map(PeerEvent::TookBack),
        Offer::Pause | Offer::Resume => {
            let pauses = offer == Offer::Pause;
            (!game.is_over() && context.is_paused != pauses).then_some(PeerEvent::Paused(pauses))
        }
        Offer::Rematch => game.is_over().then_some(PeerEvent::Rematch),
    }
}
