//! The Sound page, after the dialog of 1994: a beep or silence for each event, and the volume.

use std::collections::BTreeSet;

use super::Page;
use crate::app::action::Action;
use crate::game::{Settings, Sound, SoundEvent};
use crate::gfx::{Font, bitmaps};
use crate::pm::control::{CheckBox, Label, ListBox, PushButton, Slider};
use crate::pm::form::{Form, FormEvent, Handle, Layout};
use crate::session::Session;
use crate::text::{Phrase, settings};

const EVENTS: [(SoundEvent, Phrase); 10] = [
    (SoundEvent::ProgramStart, settings::program_start),
    (SoundEvent::ProgramEnd, settings::program_end),
    (SoundEvent::NewGame, settings::new_game),
    (SoundEvent::Placed, settings::disc_placed),
    (SoundEvent::IllegalMove, settings::illegal_move),
    (SoundEvent::Hint, settings::hint),
    (SoundEvent::Pass, settings::pass),
    (SoundEvent::Won, settings::game_won),
    (SoundEvent::Lost, settings::game_lost),
    (SoundEvent::Draw, settings::draw),
];
/// The rows of the list of sounds.
const SILENCE: usize = 0;
const BEEP: usize = 1;
const LOUDEST: i32 = 100;

pub struct SoundPage {
    silenced: BTreeSet<SoundEvent>,
    enabled: Handle<CheckBox>,
    events: Handle<ListBox>,
    sounds: Handle<ListBox>,
    volume: Handle<Slider>,
    reading: Handle<Label>,
    play: Handle<PushButton>,
}

impl SoundPage {
    pub fn new(form: &mut Form) -> SoundPage {
        let list =
            |rows: &[&str]| ListBox::new(rows.iter().copied()).font(Font::SMALL).selecting(0);
        SoundPage {
            silenced: BTreeSet::new(),
            enabled: form.add(CheckBox::new(settings::sound_on(), false)),
            events: form.add(list(&EVENTS.map(|(_, name)| name()))),
            sounds: form.add(list(&[settings::no_sound(), settings::beep()])),
            volume: form.add(Slider::new(0..=LOUDEST, 0).step(5).ticks(11)),
            reading: form.add(Label::plain("").right().with_room_for([LOUDEST.to_string()])),
            play: form.add(PushButton::new(settings::play()).picture(&bitmaps::PLAY)),
        }
    }

    fn event(&self, form: &Form) -> SoundEvent {
        EVENTS[form[self.events].selection().unwrap_or(0)].0
    }
}

impl Page for SoundPage {
    fn layout(&self) -> Layout {
        let titled = |prompt, list| {
            Layout::prompt(prompt, list).gap(2).with(Layout::of(list).at_least(138, 134))
        };
        let lists = Layout::row().gap(8).stretched(titled(settings::events(), self.events));
        let lists = lists.stretched(titled(settings::sounds(), self.sounds));
        let loudness = Layout::row()
            .stretched(Layout::column().prompted(settings::volume(), self.volume))
            .with(self.reading)
            .with(Layout::of(self.play).at_least(34, 0));
        Layout::column().with(self.enabled).gap(2).with(lists).gap(6).with(loudness)
    }

    fn show(&mut self, form: &mut Form, settings: &Settings) {
        self.silenced.clone_from(&settings.sound.silenced);
        form[self.enabled].is_checked = settings.sound.enabled;
        form[self.volume].set_value(settings.sound.volume.into());
    }

    fn read(&self, form: &Form, draft: &mut Settings) {
        draft.sound = Sound {
            enabled: form[self.enabled].is_checked,
            volume: form[self.volume].value() as u8,
            silenced: self.silenced.clone(),
        };
    }

    fn update(&mut self, form: &mut Form, _: &Session) {
        let is_silent = self.silenced.contains(&self.event(form));
        form[self.sounds].select(if is_silent { SILENCE } else { BEEP });
        form[self.reading].text = form[self.volume].value().to_string();
        form.enable(self.play, !is_silent);
    }

    fn react(&mut self, form: &mut Form, event: &FormEvent) -> Option<Action> {
        let sound = self.event(form);
        match *event {
            FormEvent::Pressed(id) if id == self.play => {
                return Some(Action::Play(sound, form[self.volume].value() as u8));
            }
            FormEvent::Changed(id) if id == self.sounds => match form[self.sounds].selection() {
                Some(SILENCE) => _ = self.silenced.insert(sound),
                _ => _ = self.silenced.remove(&sound),
            },
            _ => {}
        }
        None
    }
}
