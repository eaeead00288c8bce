//! Preferences: who plays each side, the clock, and a few switches.

use super::{Dialog, Logic, Message, Reply, name_field};
use crate::app::action::Action;
use crate::app::board_style::BoardStyle;
use crate::engine::Level;
use crate::game::{Seat, Settings};
use crate::manual::topic;
use crate::pm::control::{CheckBox, DropDown, EntryField, PushButton, SpinButton};
use crate::pm::form::{Form, FormEvent, Handle, Layout};
use crate::rules::{BySide, Side};
use crate::session::Session;
use crate::text::{button, options};

/// The choices that come before the computer's levels.
const PERSON: usize = 0;
const CORRESPONDENT: usize = 1;
const FIRST_LEVEL: usize = 2;

/// What OK applies.
pub struct Preferences {
    /// Only if they were changed: looking at an imported game's players must not make them ours.
    seats: Option<BySide<Seat>>,
    time: Option<(bool, u32)>,
    champion_seconds: u32,
    keep_awake: bool,
    sound: bool,
}

impl Preferences {
    pub fn apply(self, session: &mut Session) {
        session.change_settings(|settings| {
            settings.champion_seconds = self.champion_seconds;
            settings.keep_awake = self.keep_awake;
            settings.sound.enabled = self.sound;
        });
        self.seats.into_iter().for_each(|seats| session.set_seats(seats));
        self.time.into_iter().for_each(|(timed, minutes)| session.set_time(timed, minutes));
    }
}

struct Player {
    kind: Handle<DropDown>,
    name: Handle<EntryField>,
}

struct Fields {
    players: BySide<Player>,
    timed: Handle<CheckBox>,
    minutes: Handle<SpinButton>,
    champion_seconds: Handle<SpinButton>,
    keep_awake: Handle<CheckBox>,
    sound: Handle<CheckBox>,
    seats_before: BySide<Seat>,
}

pub fn spin_button(range: std::ops::RangeInclusive<u32>, value: u32) -> SpinButton {
    SpinButton::new(*range.start() as i32..=*range.end() as i32, value as i32)
}

pub fn preferences(session: &Session) -> Dialog {
    let settings = session.settings();
    let seats = if session.game().can_reseat() { &session.game().seats } else { &settings.seats };
    let mut form = Form::new(options::preferences(), topic::PREFERENCES);
    let players = BySide::from_fn(|side| add_player(&mut form, &seats[side]));
    let timed = form.add(CheckBox::new(options::timed(), settings.timed));
    let minutes = form.add(spin_button(Settings::MINUTES, settings.minutes));
    let champion_seconds =
        form.add(spin_button(Settings::CHAMPION_SECONDS, settings.champion_seconds));
    let keep_awake = form.add(CheckBox::new(options::keep_awake(), settings.keep_awake));
    let sound = form.add(CheckBox::new(options::sound(), settings.sound.enabled));
    form.set_topic(timed, topic::CLOCKS);
    form.set_topic(minutes, topic::CLOCKS);
    form.set_topic(champion_seconds, topic::CHAMPION);
    form.set_topic(sound, topic::SOUND);
    form.add_button(PushButton::new(button::ok()).as_default());
    form.add_cancel_and_help();
    let number = |field| Layout::of(field).at_least(62, 0);
    let time = Layout::column().prompts_at_least(160).prompted(options::minutes(), number(minutes));
    let others = Layout::column()
        .prompts_at_least(324)
        .with(Layout::column().prompts_at_least(164).pair(timed, time))
        .prompted(options::champion_seconds(), number(champion_seconds))
        .with(keep_awake)
        .gap(2)
        .with(sound);
    let groups = Side::BOTH.into_iter().fold(Layout::column().gap(4), |groups, side| {
        groups.group(&BoardStyle::of(session).full_name(side), players[side].layout(side))
    });
    form.lay_out(groups.gap(10).with(others.margins(8, 0, 10, 4)).margins(0, -2, 0, 0));

    let seats_before = seats.clone();
    let fields =
        Fields { players, timed, minutes, champion_seconds, keep_awake, sound, seats_before };
    fields.enable(&mut form);
    Dialog::new(form, fields)
}

fn add_player(form: &mut Form, seat: &Seat) -> Player {
    let people = [options::person(), options::correspondent()].map(String::from);
    let choices = people.into_iter().chain(Level::ALL.map(options::computer));
    let chosen = match seat {
        Seat::Computer(level) => {
            FIRST_LEVEL + Level::ALL.iter().take_while(|&it| it != level).count()
        }
        Seat::Correspondent(_) => CORRESPONDENT,
        Seat::Person(_) | Seat::Remote(_) => PERSON,
    };
    let kind = form.add(DropDown::new(choices, chosen));
    let name = form.add(name_field(seat.name()));
    form.set_topic(kind, topic::PLAYERS);
    form.set_topic(name, topic::PLAYERS);
    Player { kind, name }
}

impl Player {
    fn layout(&self, side: Side) -> Layout {
        let [kind, name] = match side {
            Side::Black => [options::first_player(), options::first_name()],
            Side::White => [options::second_player(), options::second_name()],
        };
        Layout::column().prompts_at_least(112).prompted(kind, self.kind).prompted(name, self.name)
    }

    fn seat(&self, form: &Form) -> Seat {
        let name = form[self.name].text().to_owned();
        match form[self.kind].selection().unwrap_or(PERSON) {
            PERSON => Seat::Person(name),
            CORRESPONDENT => Seat::Correspondent(name),
            level => Seat::Computer(Level::ALL[level - FIRST_LEVEL]),
        }
    }
}

impl Fields {
    fn enable(&self, form: &mut Form) {
        for player in [&self.players.black, &self.players.white] {
            form.enable(player.name, !player.seat(form).is_computer());
        }
        form.enable(self.minutes, form[self.timed].is_checked);
    }

    fn accept(&self, form: &Form, settings: &Settings) -> Reply {
        let seats = BySide::from_fn(|side| self.players[side].seat(form));
        if seats.find(Seat::is_correspondent).is_some_and(|side| !seats[!side].is_person()) {
            return Reply::Run(Message::warning(options::needs_person(), topic::PLAYERS).into());
        }
        let time = (form[self.timed].is_checked, form[self.minutes].value() as u32);
        Reply::Finish(Action::SetPreferences(Box::new(Preferences {
            seats: (seats != self.seats_before).then_some(seats),
            time: (time != (settings.timed, settings.minutes)).then_some(time),
            champion_seconds: form[self.champion_seconds].value() as u32,
            keep_awake: form[self.keep_awake].is_checked,
            sound: form[self.sound].is_checked,
        })))
    }
}

impl Logic for Fields {
    fn react(&mut self, form: &mut Form, event: FormEvent, session: &Session) -> Reply {
        self.enable(form);
        match event {
            FormEvent::Pressed(_) => self.accept(form, session.settings()),
            _ => Reply::Stay,
        }
    }
}
