//! The tune and the words for each thing that the session reports.

use super::dialogs::{self, Message, NetworkBox};
use super::game_view::Notice;
use super::{App, Request, Window, messages, tunes};
use crate::game::{Outcome, SoundEvent};
use crate::manual::topic;
use crate::session::{SessionEvent, Trouble};
use crate::text::{library, mail, net};

impl App {
    pub(super) fn announce(&mut self, cue: SessionEvent) {
        let now = self.now;
        match cue {
            SessionEvent::NewGame => self.sound(SoundEvent::NewGame),
            SessionEvent::Moved => self.table.notice = None,
            SessionEvent::Placed => {
                self.table.notice.take_if(|notice| notice.has_been_read(now));
                self.sound(SoundEvent::Placed);
            }
            SessionEvent::Passed => {
                self.table.notice = None;
                self.sound(SoundEvent::Pass);
            }
            SessionEvent::Ended(outcome) => {
                self.table.notice = None;
                self.sound(self.ending_sound(outcome));
            }
            SessionEvent::Refused(refusal) => {
                messages::refusal(refusal).into_iter().for_each(|text| self.notify(text));
                self.sound(SoundEvent::IllegalMove);
            }
            SessionEvent::Hinted(square) => {
                let pane = self.pane(Window::Game);
                let may_warp = pane.chrome.is_active && pane.is_client_on_top();
                let at = self.table.point_out(square, pane.chrome.client(), &self.session);
                self.requests.extend(may_warp.then_some(Request::WarpPointer(at)));
                self.sound(SoundEvent::Hint);
            }
            SessionEvent::LibraryEdit(library_edit) => {
                self.notify(messages::library_edit(&library_edit))
            }
            SessionEvent::Trouble(trouble) => self.tell(Window::Game, trouble_message(trouble)),
            SessionEvent::Joined => {
                self.notify(net::joined(messages::opponent(self.session.game())));
                self.sound(SoundEvent::NewGame);
            }
            SessionEvent::Answered { accepted: true, .. } => self.notify(net::accepted()),
            SessionEvent::Answered { accepted: false, .. } => self.notify(net::declined()),
            SessionEvent::Disconnected(rupture) => {
                let mut text = messages::disconnect_reason(&rupture);
                if self.session.lacks_peer() {
                    text = format!("{text} {}", net::game_is_kept());
                }
                self.tell(Window::Game, Message::warning(text, topic::NETWORK));
            }
            SessionEvent::Invited => {
                self.notify(mail::invited(messages::opponent(self.session.game())))
            }
            SessionEvent::LetterRefused(refusal) => {
                self.tell(Window::Game, Message::warning(mail::refused(refusal), topic::MAIL));
            }
        }
    }

    fn ending_sound(&self, outcome: Outcome) -> SoundEvent {
        match (outcome.winner(), self.session.game().lone_person()) {
            (None, _) => SoundEvent::Draw,
            (Some(winner), Some(person)) if winner != person => SoundEvent::Lost,
            _ => SoundEvent::Won,
        }
    }

    /// Keeps the box that waits for the other player, or asks on their behalf, true to the session.
    pub(super) fn show_link_state(&mut self) {
        let wanted = NetworkBox::wanted(&self.session);
        let dialogs = &mut self.pane_mut(Window::Game).dialogs;
        dialogs.retain(|dialog| {
            dialog.network_box().is_none_or(|shown| Some(shown) == wanted.as_ref())
        });
        if let Some(wanted) = wanted.filter(|_| dialogs.iter().all(|it| it.network_box().is_none()))
        {
            self.open(Window::Game, dialogs::network_box(wanted));
        }
    }

    /// Shows a sentence below the board, until something else happens.
    pub(super) fn notify(&mut self, text: impl Into<String>) {
        self.table.notice = Some(Notice { text: text.into(), since: self.now });
    }

    pub(super) fn sound(&mut self, event: SoundEvent) {
        let sound = &self.session.settings().sound;
        if sound.enabled && !sound.silenced.contains(&event) {
            self.play(event, sound.volume);
        }
    }

    pub(super) fn play(&mut self, event: SoundEvent, volume: u8) {
        if volume > 0 {
            self.requests.push(Request::Play { notes: tunes::tune(event), volume });
        }
    }
}

fn trouble_message(trouble: Trouble) -> Message {
    let text = match trouble {
        Trouble::NotSaved { store, cause } => library::not_saved(store.display(), cause),
        Trouble::NotMoved { store, cause } => library::not_moved(store.display(), cause),
        Trouble::NotScanned { store, cause } => library::not_scanned(store.display(), cause),
        Trouble::Files(problems) => messages::first_few(&problems),
    };
    Message::error(text, topic::STORAGE)
}
