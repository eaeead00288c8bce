//! Options, Level: the whole ladder, the handicap, and Follow my results.

use super::{Dialog, Logic, Reply, spin_button};
use crate::app::action::Action;
use crate::app::words::level_name::level_name;
use crate::engine::Level;
use crate::game::Handicap;
use crate::manual::topic;
use crate::pm::control::{CheckBox, Column, ListBox, PushButton, SpinButton};
use crate::pm::form::{Form, FormEvent, Handle, Layout};
use crate::session::{GameSetting, Session};
use crate::text::{button, level as text};

struct LevelDialog {
    list: Handle<ListBox>,
    handicap: Handle<SpinButton>,
    follows_results: Handle<CheckBox>,
}

/// What OK applies.
pub struct LevelChoice {
    level: Level,
    handicap: u8,
    follows_results: bool,
}

pub fn level(session: &Session) -> Dialog {
    let (settings, current) = (session.settings(), session.preferences().level(session.game()));
    let mut form = Form::new(text::title(), topic::LEVEL);
    let columns = [
        Column::new(text::number_heading(), 0).right(),
        Column::new(text::name_heading(), 0).with_room_for(Level::ALL.map(level_name)),
        Column::new(text::play_heading(), 0).with_room_for(Level::ALL.map(description)),
    ];
    let row = Level::ALL.iter().position(|&level| level == current).unwrap_or_default();
    let list = form.add(ListBox::new(Level::ALL.map(row_text)).columns(columns).selecting(row));
    let corners = 0..=Handicap::MOST_CORNERS.into();
    let handicap = form.add(spin_button(corners, settings.handicap.into()));
    let follows_results = form.add(CheckBox::new(text::follow(), settings.follows_results));
    form.set_topic(handicap, topic::HANDICAP);
    form.set_topic(follows_results, topic::FOLLOW_RESULTS);
    form.add_button(PushButton::new(button::ok()).as_default());
    form.add_cancel_and_help();
    // One row more, for the headings.
    let height = ListBox::height_for(Level::ALL.len() + 1) + 4;
    form.lay_out(
        Layout::column()
            .with(Layout::prompt(text::levels(), list))
            .with(Layout::of(list).at_least(0, height))
            .with(
                Layout::row()
                    .prompted(text::handicap(), Layout::of(handicap).at_least(48, 0))
                    .gap(28)
                    .with(follows_results),
            ),
    );
    form.focus(list);
    Dialog::new(form, LevelDialog { list, handicap, follows_results })
}

fn row_text(level: Level) -> String {
    let number = level.number().map(|number| number.to_string()).unwrap_or_default();
    let name = level.name().map(|_| level_name(level)).unwrap_or_default();
    format!("{number}\t{name}\t{}", description(level))
}

fn description(level: Level) -> &'static str {
    match level {
        Level::Level1 => text::plays_1(),
        Level::Beginner => text::plays_2(),
        Level::Level3 => text::plays_3(),
        Level::Level4 => text::plays_4(),
        Level::Level5 => text::plays_5(),
        Level::Advanced => text::plays_6(),
        Level::Level7 => text::plays_7(),
        Level::Level8 => text::plays_8(),
        Level::Master => text::plays_9(),
        Level::Level10 => text::plays_10(),
        Level::Level11 => text::plays_11(),
        Level::Champion => text::plays_12(),
        Level::Beginner1994 | Level::Advanced1994 | Level::Master1994 => text::plays_1994(),
    }
}

impl Logic for LevelDialog {
    fn react(&mut self, form: &mut Form, event: FormEvent, _: &Session) -> Reply {
        match (event, form[self.list].selection()) {
            (FormEvent::Pressed(_) | FormEvent::Chosen(_), Some(row)) => {
                Reply::Finish(Action::ChooseLevel(LevelChoice {
                    level: Level::ALL[row],
                    handicap: form[self.handicap].value() as u8,
                    follows_results: form[self.follows_results].is_checked,
                }))
            }
            _ => Reply::Stay,
        }
    }
}

impl LevelChoice {
    pub fn apply(self, session: &mut Session) {
        session.change_settings(|settings| settings.follows_results = self.follows_results);
        if self.level != session.preferences().level(session.game()) {
            session.set(GameSetting::Level(self.level));
        }
        if self.handicap != session.settings().handicap {
            session.set(GameSetting::Handicap(self.handicap));
        }
    }
}
