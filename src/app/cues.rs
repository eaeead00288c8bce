//! The tune and the words for each thing that the session reports.

use super::dialogs::{self, LinkBox, Message};
use super::table::Notice;
use super::{App, Request, Window, tunes, words};
use crate::game::{Outcome, SoundEvent};
use crate::manual::topic;
use crate::session::{Cue, Trouble};
use crate::text::{library, mail, net};

impl App {
    pub(super) fn announce(&mut self, cue: Cue) {
        let now = self.now;
        match cue {
            Cue::NewGame => self.sound(SoundEvent::NewGame),
            Cue::Moved => self.table.notice = None,
            Cue::Placed => {
                self.table.notice.take_if(|notice| notice.has_been_read(now));
                self.sound(SoundEvent::Placed);
            }
            Cue::Passed => {
                self.table.notice = None;
                self.sound(SoundEvent::Pass);
            }
            Cue::Ended(outcome) => {
                self.table.notice = None;
                self.sound(self.ending_sound(outcome));
            }
            Cue::Refused(refusal) => {
                words::refusal(refusal).into_iter().for_each(|text| self.notify(text));
                self.sound(SoundEvent::IllegalMove);
            }
            Cue::Hinted(square) => {
                let pane = self.pane(Window::Game);
                let may_warp = pane.chrome.is_active && pane.is_client_on_top();
                let at = self.table.point_out(square, pane.chrome.client(), &self.session);
                self.requests.extend(may_warp.then_some(Request::WarpPointer(at)));
                self.sound(SoundEvent::Hint);
            }
            Cue::Shelved(shelved) => self.notify(words::shelved(&shelved)),
            Cue::Trouble(trouble) => self.tell(Window::Game, trouble_message(trouble)),
            Cue::Joined => {
                self.notify(net::joined(words::opponent(self.session.game())));
                self.sound(SoundEvent::NewGame);
            }
            Cue::Answered { accepted: true, .. } => self.notify(net::ACCEPTED),
            Cue::Answered { accepted: false, .. } => self.notify(net::DECLINED),
            Cue::Disconnected(rupture) => {
                let mut text = words::rupture(&rupture);
                if self.session.lacks_peer() {
                    text = format!("{text} {}", net::GAME_IS_KEPT);
                }
                self.tell(Window::Game, Message::warning(text, topic::NETWORK));
            }
            Cue::Invited => self.notify(mail::invited(words::opponent(self.session.game()))),
            Cue::LetterRefused(refusal) => {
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
        let wanted = LinkBox::wanted(&self.session);
        let dialogs = &mut self.pane_mut(Window::Game).dialogs;
        dialogs
            .retain(|dialog| dialog.link_box().is_none_or(|shown| Some(shown) == wanted.as_ref()));
        if let Some(wanted) = wanted.filter(|_| dialogs.iter().all(|it| it.link_box().is_none())) {
            self.open(Window::Game, dialogs::link_box(wanted));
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
        Trouble::Files(problems) => words::first_few(&problems),
    };
    Message::error(text, topic::STORAGE)
}
