//! The Sound dialog of 1994: a beep or silence for each event, and the volume.

use super::{Dialog, Logic, Reply};
use crate::app::action::Action;
use crate::game::{Sound, SoundEvent};
use crate::gfx::{Font, bitmaps};
use crate::manual::topic;
use crate::pm::control::{CheckBox, Label, ListBox, PushButton, Slider};
use crate::pm::form::{Form, FormEvent, Handle, Layout};
use crate::session::Session;
use crate::text::{Phrase, button, options};

const EVENTS: [(SoundEvent, Phrase); 10] = [
    (SoundEvent::ProgramStart, options::program_start),
    (SoundEvent::ProgramEnd, options::program_end),
    (SoundEvent::NewGame, options::new_game),
    (SoundEvent::Placed, options::marker_placed),
    (SoundEvent::IllegalMove, options::illegal_move),
    (SoundEvent::Hint, options::hint),
    (SoundEvent::Pass, options::pass),
    (SoundEvent::Won, options::game_won),
    (SoundEvent::Lost, options::game_lost),
    (SoundEvent::Draw, options::draw),
];
/// The rows of the list of sounds.
const SILENCE: usize = 0;
const BEEP: usize = 1;

struct Fields {
    draft: Sound,
    enabled: Handle<CheckBox>,
    events: Handle<ListBox>,
    sounds: Handle<ListBox>,
    volume: Handle<Slider>,
    reading: Handle<Label>,
    play: Handle<PushButton>,
}

pub fn sound(session: &Session) -> Dialog {
    let draft = session.settings().sound.clone();
    let mut form = Form::new(options::sound_title(), topic::SOUND_DIALOG);
    let enabled = form.add(CheckBox::new(options::sound(), draft.enabled));
    let list = |rows: &[&str]| ListBox::new(rows.iter().copied()).font(Font::SMALL).selecting(0);
    let events = form.add(list(&EVENTS.map(|(_, name)| name())));
    let sounds = form.add(list(&[options::no_sound(), options::beep()]));
    let volume = form.add(Slider::new(0..=100, draft.volume.into()).step(5).ticks(11));
    let reading = form.add(Label::plain("").right());
    let play = form.add(PushButton::new(options::play()).picture(&bitmaps::PLAY));
    form.add_button(PushButton::new(button::ok()).as_default());
    form.add_cancel_and_help();
    let titled = |prompt, list| {
        Layout::prompt(prompt, list).gap(1).with(Layout::of(list).at_least(138, 134))
    };
    let lists = Layout::row().gap(8).stretched(titled(options::events(), events));
    let lists = lists.stretched(titled(options::sounds(), sounds));
    let slider = Layout::column().prompts_at_least(58).prompted(options::volume(), volume);
    let loudness = Layout::row()
        .stretched(slider.margins(0, 3, 0, 0))
        .gap(2)
        .with(Layout::of(reading).at_least(28, 0).margins(0, 5, 0, 8))
        .gap(10)
        .with(Layout::of(play).at_least(34, 0).margins(0, 0, 0, 1));
    let switch = Layout::row().with(Layout::of(enabled).at_least(100, 0));
    let body = Layout::column().with(switch).gap(2).with(lists).gap(5).with(loudness);
    form.lay_out(body.margins(0, -4, 0, -1));
    let fields = Fields { draft, enabled, events, sounds, volume, reading, play };
    fields.show(&mut form);
    Dialog::new(form, fields)
}

impl Fields {
    fn event(&self, form: &Form) -> SoundEvent {
        EVENTS[form[self.events].selection().unwrap_or(0)].0
    }

    fn show(&self, form: &mut Form) {
        let is_silent = self.draft.silenced.contains(&self.event(form));
        form[self.sounds].select(if is_silent { SILENCE } else { BEEP });
        form[self.reading].text = self.draft.volume.to_string();
        form.enable(self.play, !is_silent);
    }
}

impl Logic for Fields {
    fn react(&mut self, form: &mut Form, event: FormEvent, _: &Session) -> Reply {
        let sound = self.event(form);
        self.draft.enabled = form[self.enabled].is_checked;
        self.draft.volume = form[self.volume].value() as u8;
        match event {
            FormEvent::Pressed(id) if id == self.play => {
                return Reply::Run(Action::Play(sound, self.draft.volume));
            }
            FormEvent::Pressed(_) | FormEvent::Chosen(_) => {
                return Reply::Finish(Action::SetSound(self.draft.clone()));
            }
            FormEvent::Changed(id) if id == self.sounds => match form[self.sounds].selection() {
                Some(SILENCE) => _ = self.draft.silenced.insert(sound),
                _ => _ = self.draft.silenced.remove(&sound),
            },
            _ => {}
        }
        self.show(form);
        Reply::Stay
    }
}
