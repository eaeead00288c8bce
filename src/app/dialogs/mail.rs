//! Beginning a game by mail, and choosing where its letter goes.

use super::network::{FIELD_X, add_sides};
use super::{Dialog, Logic, Message, Reply, field, name_field};
use crate::app::action::Action;
use crate::game::Seat;
use crate::gfx::Size;
use crate::manual::topic;
use crate::pm::control::{EntryField, PushButton, RadioGroup};
use crate::pm::form::{Form, FormEvent, Handle, MARGIN};
use crate::rules::{BySide, Side};
use crate::session::Session;
use crate::text::{button, mail, net};

struct Fields {
    name: Handle<EntryField>,
    opponent: Handle<EntryField>,
    side: Handle<RadioGroup>,
}

pub fn mail_game(session: &Session) -> Dialog {
    let mut form = Form::new(mail::title(), Size::new(380, 140), topic::MAIL);
    let mut add = |prompt, name, y| {
        form.add_prompted(prompt, MARGIN, name_field(name), field(FIELD_X, y, 242))
    };
    let name = add(net::your_name(), &session.settings().name, 10);
    let opponent = add(mail::opponent(), "", 38);
    let side = add_sides(&mut form, session, 66);
    form.add_button(PushButton::new(button::ok()).as_default());
    form.add_cancel_and_help();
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
        .button(mail::to_file(), Some(Action::SaveLetter))
        .button(button::cancel(), None)
}
