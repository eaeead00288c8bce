//! The dialog that hosts a network game, and what it shares with Join and with games by mail.

use super::{Dialog, Logic, Reply, name_field, spin_button};
use crate::app::action::Action;
use crate::app::board_style::BoardStyle;
use crate::formats::wire::DEFAULT_PORT;
use crate::game::{Clock, Settings};
use crate::manual::topic;
use crate::pm::control::{CheckBox, EntryField, Label, PushButton, RadioGroup, SpinButton};
use crate::pm::form::{Form, FormEvent, Handle, Layout};
use crate::rules::Side;
use crate::session::{Hosting, Session};
use crate::text::net;

/// The least distance from the start of a prompt to its field.
const PROMPT_WIDTH: i32 = 122;
/// The addresses to listen on, in the order of their radio buttons.
const INTERFACES: [&str; 2] = ["127.0.0.1", "0.0.0.0"];

/// The body of a dialog that begins a game with someone elsewhere.
pub fn prompted_column() -> Layout {
    Layout::column().prompts_at_least(PROMPT_WIDTH).at_least(364, 84).margins(0, 2, 0, 2)
}

/// A choice of side for the person at this keyboard.
pub fn side_choice(session: &Session) -> RadioGroup {
    RadioGroup::new(Side::BOTH.map(|side| BoardStyle::of(session).name(side)), 0).columns(2)
}

pub fn side_layout(side: Handle<RadioGroup>) -> Layout {
    Layout::row().with(Layout::of(side).at_least(230, 0))
}

struct HostFields {
    name: Handle<EntryField>,
    resume: Handle<CheckBox>,
    side: Handle<RadioGroup>,
    timed: Handle<CheckBox>,
    minutes: Handle<SpinButton>,
    increment: Handle<SpinButton>,
    reach: Handle<RadioGroup>,
    port: Handle<SpinButton>,
}

pub fn host(session: &Session) -> Dialog {
    let settings = session.settings();
    let mut form = Form::new(net::host_title(), topic::HOST);
    let name = form.add(name_field(&settings.name));
    let resume = form.add(CheckBox::new(net::go_on(), session.turn().lacks_peer()));
    form.enable(resume, session.turn().lacks_peer());
    let side = form.add(side_choice(session));
    let timed = form.add(CheckBox::new(net::timed(), settings.timed));
    let minutes = form.add(spin_button(Settings::MINUTES, settings.minutes));
    let increment = form.add(spin_button(Settings::INCREMENT_SECONDS, settings.increment_seconds));
    let reach = form.add(RadioGroup::new([net::this_computer(), net::local_network()], 0));
    let announced = form.add(Label::wrapped(net::what_is_announced()));
    let port = form.add(spin_button(1..=65535, DEFAULT_PORT.into()));
    form.add_button(PushButton::new(net::host()).as_default());
    form.add_cancel_and_help();
    let number = |field| Layout::of(field).at_least(72, 0);
    let time = Layout::column()
        .prompts_at_least(170)
        .prompted(net::minutes(), number(minutes))
        .prompted(net::increment(), number(increment));
    let access = Layout::column().prompts_at_least(PROMPT_WIDTH - 10).with(reach).with(announced);
    form.lay_out(
        prompted_column()
            .prompted(net::your_name(), name)
            .with(resume)
            .gap(4)
            .prompted(net::you_play(), side_layout(side))
            .gap(6)
            .pair(timed, time)
            .gap(8)
            .group(net::who_may_join(), access.prompted(net::port(), number(port))),
    );
    form.focus(name);
    let fields = HostFields { name, resume, side, timed, minutes, increment, reach, port };
    fields.enable(&mut form);
    Dialog::new(form, fields)
}

impl HostFields {
    fn enable(&self, form: &mut Form) {
        let is_new = !form[self.resume].is_checked;
        form.enable(self.side, is_new);
        form.enable(self.timed, is_new);
        for field in [self.minutes, self.increment] {
            form.enable(field, is_new && form[self.timed].is_checked);
        }
    }
}

impl Logic for HostFields {
    fn react(&mut self, form: &mut Form, event: FormEvent, _: &Session) -> Reply {
        self.enable(form);
        let FormEvent::Pressed(_) = event else { return Reply::Stay };
        let [minutes, increment] = [self.minutes, self.increment].map(|it| form[it].value() as u32);
        Reply::Finish(Action::Host(Hosting {
            address: format!(
                "{}:{}",
                INTERFACES[form[self.reach].selection()],
                form[self.port].value()
            ),
            code: None,
            name: form[self.name].text().to_owned(),
            side: Side::BOTH[form[self.side].selection()],
            clock: form[self.timed].is_checked.then(|| Clock::new(minutes, increment)),
            resume: form[self.resume].is_checked,
        }))
    }
}
