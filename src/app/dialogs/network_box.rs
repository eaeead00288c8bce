//! The message box that stands while a network game waits on the other player, or they on us.

use super::{Dialog, Message, Tag};
use crate::app::action::Action;
use crate::app::messages;
use crate::formats::wire::{Offer, Refusal};
use crate::manual::topic;
use crate::session::{DisconnectReason, NetworkState, Session};
use crate::text::{button, net};

/// Each holds its text, so that the box is replaced when there is news.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NetworkBox {
    Connecting(String),
    Asking(String),
    Asked(String),
}

impl NetworkBox {
    /// Closes the box if it is out of date, and returns the one to open, if any.
    pub fn update(dialogs: &mut Vec<Dialog>, session: &Session) -> Option<Dialog> {
        let wanted = NetworkBox::wanted(session);
        dialogs.retain(|it| it.network_box().is_none_or(|shown| Some(shown) == wanted.as_ref()));
        wanted.filter(|_| dialogs.iter().all(|it| it.network_box().is_none())).map(dialog)
    }

    fn wanted(session: &Session) -> Option<NetworkBox> {
        let opponent = messages::opponent(session.game());
        Some(match session.network().state() {
            NetworkState::Idle | NetworkState::Hosting { address: None, .. } => return None,
            NetworkState::Hosting { address: Some(address), code, last } => {
                let news = last.map(|reason| match reason {
                    DisconnectReason::Refused(Refusal::Code) => net::caller_guessed().to_owned(),
                    other => messages::disconnect_reason(other),
                });
                let lines = [Some(net::hosting(address, code)), news].into_iter().flatten();
                NetworkBox::Connecting(lines.collect::<Vec<_>>().join("\n\n"))
            }
            NetworkState::Joining { address } => NetworkBox::Connecting(net::joining(address)),
            NetworkState::Connected => {
                match (session.network().question(), session.network().awaited_offer()) {
                    (Some(offer), _) => NetworkBox::Asked(net::asked(opponent, wish(offer))),
                    (None, offer) => NetworkBox::Asking(net::asking(opponent, wish(offer?))),
                }
            }
        })
    }
}

fn wish(offer: Offer) -> &'static str {
    match offer {
        Offer::TakeBack => net::take_back(),
        Offer::Pause => net::pause(),
        Offer::Resume => net::resume(),
        Offer::Rematch => net::rematch(),
    }
}

fn dialog(network_box: NetworkBox) -> Dialog {
    let wait = |text: &str, action| {
        Message::information(text, topic::NETWORK).button(button::cancel(), Some(action))
    };
    let message = match &network_box {
        NetworkBox::Connecting(text) => wait(text, Action::Disconnect),
        NetworkBox::Asking(text) => wait(text, Action::WithdrawOffer),
        NetworkBox::Asked(text) => Message::question(text, topic::NETWORK)
            .yes_or(Action::Answer(true), Some(Action::Answer(false))),
    };
    Dialog::from(message).tagged(Tag::Network(network_box))
}
