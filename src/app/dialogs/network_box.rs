//! The message box that stands while a network game waits for the other player to connect.

use super::{Dialog, Message, Tag};
use crate::app::action::Action;
use crate::app::commands::command::Command;
use crate::app::words::messages;
use crate::effect::Invitation;
use crate::manual::topic;
use crate::session::{Announced, DisconnectReason, NetworkState, Session};
use crate::text::{button, net};

/// More addresses than this would only puzzle the other player.
const MAX_OTHER_ADDRESSES: usize = 2;

/// Each holds its text, so that the box is replaced when there is news.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NetworkBox {
    Hosting {
        text: String,
        invitation: String,
    },
    Joining(String),
    /// The 1994 face has no message line, so offers have boxes there.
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
        match session.network().state() {
            NetworkState::Hosting { invitation: Some(invitation), announced, last } => {
                Some(NetworkBox::Hosting {
                    text: hosting_text(invitation, announced, last)?,
                    invitation: net::invitation(invitation.addresses.first()?, &invitation.code),
                })
            }
            NetworkState::Joining { address } => Some(NetworkBox::Joining(net::joining(address))),
            NetworkState::Connected if session.is_1994() => {
                let is_asked = session.network().question().is_some();
                messages::open_offer(session).map(if is_asked {
                    NetworkBox::Asked
                } else {
                    NetworkBox::Asking
                })
            }
            NetworkState::Idle | NetworkState::Hosting { .. } | NetworkState::Connected => None,
        }
    }
}

fn hosting_text(
    invitation: &Invitation,
    announced: Announced,
    last: Option<&DisconnectReason>,
) -> Option<String> {
    let (first, others) = invitation.addresses.split_first()?;
    let others: Vec<_> = others.iter().take(MAX_OTHER_ADDRESSES).map(ToString::to_string).collect();
    let parts = [
        Some(net::hosting(first, &invitation.code)),
        (!others.is_empty()).then(|| net::other_addresses(others.join(", "))),
        match announced {
            Announced::No => None,
            Announced::AsGame(number) => Some(net::announced(number)),
            Announced::Failed => Some(net::not_announced().to_owned()),
        },
        last.map(|reason| match reason {
            DisconnectReason::WrongCode => net::caller_guessed().to_owned(),
            other => messages::disconnect_reason(other),
        }),
    ];
    Some(parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n"))
}

fn dialog(network_box: NetworkBox) -> Dialog {
    let waiting = |text: &str| Message::information(text, topic::NETWORK);
    let message = match &network_box {
        NetworkBox::Hosting { text, invitation } => waiting(text)
            .button(net::copy(), Some(Action::CopyInvitation(invitation.clone())))
            .button(button::cancel(), Some(Action::Disconnect)),
        NetworkBox::Joining(text) => {
            waiting(text).button(button::cancel(), Some(Action::Disconnect))
        }
        NetworkBox::Asking(text) => {
            waiting(text).button(button::cancel(), Some(Command::WithdrawOffer.into()))
        }
        NetworkBox::Asked(text) => Message::question(text, topic::NETWORK)
            .yes_or(Command::Answer(true).into(), Some(Command::Answer(false).into())),
    };
    Dialog::from(message).tagged(Tag::Network(network_box))
}
