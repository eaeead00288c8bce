//! The Clock page: the time for a game, and Champion's time for a move.

use super::{Page, when_in_force};
use crate::app::dialogs::spin_button;
use crate::game::Settings;
use crate::manual::topic;
use crate::pm::control::{CheckBox, SpinButton};
use crate::pm::form::{Form, Handle, Layout};
use crate::session::Session;
use crate::text::settings;

pub struct ClockPage {
    timed: Handle<CheckBox>,
    minutes: Handle<SpinButton>,
    increment: Handle<SpinButton>,
    champion_seconds: Handle<SpinButton>,
}

impl ClockPage {
    pub fn new(form: &mut Form) -> ClockPage {
        let timed = form.add(CheckBox::new(settings::timed(), false));
        let minutes = form.add(spin_button(Settings::MINUTES, 0));
        let increment = form.add(spin_button(Settings::INCREMENT_SECONDS, 0));
        let champion_seconds = form.add(spin_button(Settings::CHAMPION_SECONDS, 0));
        form.set_topic(champion_seconds, topic::CHAMPION);
        ClockPage { timed, minutes, increment, champion_seconds }
    }
}

impl Page for ClockPage {
    fn layout(&self) -> Layout {
        let number = |field| Layout::of(field).at_least(62, 0);
        let (minutes, seconds) = (settings::minutes(), settings::champion_seconds());
        let increment = settings::increment();
        let fields = || Layout::column().prompts_as_wide_as(&[minutes, increment, seconds]);
        let game = fields()
            .with(self.timed)
            .prompted(minutes, number(self.minutes))
            .prompted(increment, number(self.increment));
        let champion = fields().prompted(seconds, number(self.champion_seconds));
        Layout::column().group(settings::game_clock(), game).group(settings::thinking(), champion)
    }

    fn show(&mut self, form: &mut Form, settings: &Settings) {
        form[self.timed].is_checked = settings.timed;
        form[self.minutes].set_value(settings.minutes as i32);
        form[self.increment].set_value(settings.increment_seconds as i32);
        form[self.champion_seconds].set_value(settings.champion_seconds as i32);
    }

    fn read(&self, form: &Form, draft: &mut Settings) {
        draft.timed = form[self.timed].is_checked;
        draft.minutes = form[self.minutes].value() as u32;
        draft.increment_seconds = form[self.increment].value() as u32;
        draft.champion_seconds = form[self.champion_seconds].value() as u32;
    }

    fn update(&mut self, form: &mut Form, _: &Session) {
        form.enable(self.minutes, form[self.timed].is_checked);
        form.enable(self.increment, form[self.timed].is_checked);
    }

    fn status(&self, session: &Session) -> &'static str {
        when_in_force(session.game().can_change_clock())
    }
}
