//! The message box that stands while a network game waits on the other player, or they on us.

use super::{Dialog, Message, Tag};
use crate::app::action::Action;
use crate::app::words;
use crate::formats::wire::{Offer, Refusal};
use crate::manual::topic;
use crate::session::{LinkState, Rupture, Session};
use crate::text::{button, net};

/// Each holds its text, so that the box is replaced when there is news.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkBox {
    Connecting(String),
    Asking(String),
    Asked(String),
}

impl LinkBox {
    pub fn wanted(session: &Session) -> Option<LinkBox> {
        let opponent = words::opponent(session.game());
        Some(match session.link_state() {
            LinkState::Idle | LinkState::Hosting { address: None, .. } => return None,
            LinkState::Hosting { address: Some(address), code, last } => {
                let news = last.map(|rupture| match rupture {
                    Rupture::Refused(Refusal::Code) => net::CALLER_GUESSED.to_owned(),
                    other => words::rupture(other),
                });
                let lines = [Some(net::hosting(address, code)), news].into_iter().flatten();
                LinkBox::Connecting(lines.collect::<Vec<_>>().join("\n\n"))
            }
            LinkState::Joining { address } => LinkBox::Connecting(net::joining(address)),
            LinkState::Connected => match (session.question(), session.awaited_offer()) {
                (Some(offer), _) => LinkBox::Asked(net::asked(opponent, wish(offer))),
                (None, offer) => LinkBox::Asking(net::asking(opponent, wish(offer?))),
            },
        })
    }
}

const fn wish(offer: Offer) -> &'static str {
    match offer {
        Offer::TakeBack => net::TAKE_BACK,
        Offer::Pause => net::PAUSE,
        Offer::Resume => net::RESUME,
        Offer::Rematch => net::REMATCH,
    }
}

pub fn link_box(link_box: LinkBox) -> Dialog {
    let wait = |text: &str, action| {
        Message::information(text, topic::NETWORK).button(button::CANCEL, Some(action))
    };
    let message = match &link_box {
        LinkBox::Connecting(text) => wait(text, Action::Disconnect),
        LinkBox::Asking(text) => wait(text, Action::WithdrawOffer),
        LinkBox::Asked(text) => Message::question(text, topic::NETWORK)
            .yes_or(Action::Answer(true), Some(Action::Answer(false))),
    };
    Dialog::from(message).tagged(Tag::Link(link_box))
}
