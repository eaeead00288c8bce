//! Beginning a game by mail, and choosing where its letter goes.

use super::network::{prompted_column, side_choice, side_layout};
use super::{Dialog, Logic, Message, Purpose, Reply, name_field};
use crate::app::action::Action;
use crate::app::board_style::BoardStyle;
use crate::game::Seat;
use crate::manual::topic;
use crate::pm::control::{EntryField, PushButton, RadioGroup};
use crate::pm::form::{Form, FormEvent, Handle};
use crate::rules::{BySide, Side};
use crate::session::Session;
use crate::session::mail::letter;
use crate::text::{button, mail, net};

struct Fields {
    name: Handle<EntryField>,
    opponent: Handle<EntryField>,
    side: Handle<RadioGroup>,
}

pub fn mail_game(session: &Session) -> Dialog {
    let mut form = Form::new(mail::title(), topic::MAIL);
    let name = form.add(name_field(&session.settings().name));
    let opponent = form.add(name_field(""));
    let side = form.add(side_choice(session));
    form.add_button(PushButton::new(button::ok()).as_default());
    form.add_cancel_and_help();
    form.lay_out(
        prompted_column()
            .prompted(net::your_name(), name)
            .prompted(mail::opponent(), opponent)
            .prompted(net::you_play(), side_layout(side)),
    );
    form.focus(name);
    Dialog::new(form, Fields { name, opponent, side })
}

impl Logic for Fields {
    fn react(&mut self, form: &mut Form, event: FormEvent, _: &Session) -> Reply {
        let FormEvent::Pressed(_) = event else { return Reply::Stay };
        let here = Side::BOTH[form[self.side].selection()];
        Reply::Finish(Action::StartByMail(BySide::from_fn(|side| match side == here {
            true => Seat::Person(form[self.name].text().to_owned()),
            false => Seat::Correspondent(form[self.opponent].text().to_owned()),
        })))
    }
}

pub fn send_move() -> Message {
    Message::question(mail::ask_where(), topic::SEND_MOVE)
        .button(mail::to_clipboard(), Some(Action::CopyLetter))
        .button(mail::to_file(), Some(Action::ChooseFile(Purpose::SaveLetter)))
        .button(button::cancel(), None)
}

/// The letter that the game on the board has to send, with the sides named as this window names them.
pub fn letter_text(session: &Session) -> Option<String> {
    let colors = BySide::from_fn(|side| BoardStyle::of(session).name(side));
    letter(session.game()).map(|letter| letter.text(&colors))
}
