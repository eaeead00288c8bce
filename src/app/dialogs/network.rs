//! The dialogs that host and join a network game.

use super::preferences::spin_button;
use super::{Dialog, Logic, Message, Reply, field, name_field};
use crate::app::action::Action;
use crate::app::board_style::BoardStyle;
use crate::formats::address;
use crate::formats::wire::{Code, DEFAULT_PORT};
use crate::game::Settings;
use crate::gfx::{Rect, Size};
use crate::manual::topic;
use crate::pm::control::{CheckBox, EntryField, GroupBox, PushButton, RadioGroup, SpinButton};
use crate::pm::form::{Form, FormEvent, Handle, MARGIN};
use crate::rules::Side;
use crate::session::{Hosting, Joining, Session};
use crate::text::net;

/// Where the fields begin, after their prompts.
pub const FIELD_X: i32 = 130;
/// The addresses to listen on, in the order of their radio buttons.
const INTERFACES: [&str; 2] = ["127.0.0.1", "0.0.0.0"];

/// A choice of side for the person at this keyboard.
pub fn add_sides(form: &mut Form, session: &Session, y: i32) -> Handle<RadioGroup> {
    let names = Side::BOTH.map(|side| BoardStyle::of(session).full_name(side));
    form.add_prompted(
        net::you_play(),
        MARGIN,
        RadioGroup::new(names, 0).columns(2),
        field(FIELD_X, y, 230),
    )
}

struct HostFields {
    name: Handle<EntryField>,
    resume: Handle<CheckBox>,
    side: Handle<RadioGroup>,
    timed: Handle<CheckBox>,
    minutes: Handle<SpinButton>,
    reach: Handle<RadioGroup>,
    port: Handle<SpinButton>,
}

pub fn host(session: &Session) -> Dialog {
    let settings = session.settings();
    let mut form = Form::new(net::host_title(), Size::new(380, 270), topic::HOST);
    let name = form.add_prompted(
        net::your_name(),
        MARGIN,
        name_field(&settings.name),
        field(FIELD_X, 10, 242),
    );
    let resume =
        form.add(CheckBox::new(net::go_on(), session.lacks_peer()), field(MARGIN, 38, 360));
    form.enable(resume, session.lacks_peer());
    let side = add_sides(&mut form, session, 64);
    let timed = form.add(CheckBox::new(net::timed(), settings.timed), field(MARGIN, 92, 116));
    let minutes = spin_button(Settings::MINUTES, settings.minutes);
    let minutes = form.add_prompted(net::minutes(), FIELD_X, minutes, field(300, 92, 72));
    form.add(GroupBox::new(net::who_may_join()), Rect::new(MARGIN, 122, 364, 102));
    let reach = form.add(
        RadioGroup::new([net::this_computer(), net::local_network()], 0),
        Rect::new(18, 142, 344, 44),
    );
    let port = form.add_prompted(
        net::port(),
        18,
        spin_button(1..=65535, DEFAULT_PORT.into()),
        field(FIELD_X, 192, 72),
    );
    form.add_button(PushButton::new(net::host()).as_default());
    form.add_cancel_and_help();
    form.focus(name);
    let fields = HostFields { name, resume, side, timed, minutes, reach, port };
    fields.enable(&mut form);
    Dialog::new(form, fields)
}

impl HostFields {
    fn enable(&self, form: &mut Form) {
        let is_new = !form[self.resume].is_checked;
        form.enable(self.side, is_new);
        form.enable(self.timed, is_new);
        form.enable(self.minutes, is_new && form[self.timed].is_checked);
    }
}

impl Logic for HostFields {
    fn react(&mut self, form: &mut Form, event: FormEvent, _: &Session) -> Reply {
        self.enable(form);
        let FormEvent::Pressed(_) = event else { return Reply::Stay };
        Reply::Finish(Action::Host(Hosting {
            address: format!(
                "{}:{}",
                INTERFACES[form[self.reach].selection()],
                form[self.port].value()
            ),
            code: None,
            name: form[self.name].text().to_owned(),
            side: Side::BOTH[form[self.side].selection()],
            minutes: form[self.timed].is_checked.then(|| form[self.minutes].value() as u32),
            resume: form[self.resume].is_checked,
        }))
    }
}

struct JoinFields {
    address: Handle<EntryField>,
    code: Handle<EntryField>,
    name: Handle<EntryField>,
}

pub fn join(session: &Session, last_address: &str) -> Dialog {
    let mut form = Form::new(net::join_title(), Size::new(380, 140), topic::JOIN);
    let mut add =
        |prompt, entry, y| form.add_prompted(prompt, MARGIN, entry, field(FIELD_X, y, 242));
    let address = add(net::address(), EntryField::new(last_address), 10);
    let code = add(net::code(), EntryField::new("").limit(Code::MAX_CHARS), 38);
    let name = add(net::your_name(), name_field(&session.settings().name), 66);
    form.add_button(PushButton::new(net::join()).as_default());
    form.add_cancel_and_help();
    form.focus(if last_address.is_empty() { address } else { code });
    Dialog::new(form, JoinFields { address, code, name })
}

impl Logic for JoinFields {
    fn react(&mut self, form: &mut Form, event: FormEvent, _: &Session) -> Reply {
        let FormEvent::Pressed(_) = event else { return Reply::Stay };
        let (wrong, text) =
            match (address::parse(form[self.address].text()), form[self.code].text().parse()) {
                (Ok(address), Ok(code)) => {
                    let name = form[self.name].text().to_owned();
                    return Reply::Finish(Action::Join(Joining { address, code, name }));
                }
                (Err(cause), _) => (self.address, net::bad_address(cause)),
                (_, Err(_)) => (self.code, net::no_code().to_owned()),
            };
        form.focus(wrong);
        Reply::Run(Message::warning(text, topic::JOIN).into())
    }
}
