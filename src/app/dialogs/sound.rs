//! The Sound dialog of 1994: a beep or silence for each event, and the volume.

use super::{Dialog, Logic, Reply, field};
use crate::app::action::Action;
use crate::game::{Sound, SoundEvent};
use crate::gfx::{Font, Rect, Size, bitmaps};
use crate::manual::topic;
use crate::pm::control::{CheckBox, Label, ListBox, PushButton, Slider};
use crate::pm::form::{Form, FormEvent, Handle, MARGIN};
use crate::session::Session;
use crate::text::{Phrase, button, options};

const CLIENT: Size = Size::new(300, 256);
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
    let mut form = Form::new(options::sound_title(), CLIENT, topic::SOUND_DIALOG);
    let enabled = form.add(CheckBox::new(options::sound(), draft.enabled), field(MARGIN, 4, 100));
    let mut add_list = |prompt, x, rows: &[&str]| {
        form.add(Label::new(prompt), Rect::new(x, 28, 138, 16));
        let list = ListBox::new(rows.iter().copied()).font(Font::SMALL).selecting(0);
        form.add(list, Rect::new(x, 45, 138, 134))
    };
    let events = add_list(options::events(), MARGIN, &EVENTS.map(|(_, name)| name()));
    let sounds = add_list(options::sounds(), 154, &[options::no_sound(), options::beep()]);
    let slider = Slider::new(0..=100, draft.volume.into()).step(5).ticks(11);
    let volume = form.add_prompted(
        options::volume(),
        MARGIN,
        slider,
        Rect::new(66, 187, 152, Slider::HEIGHT_WITH_TICKS),
    );
    let reading = form.add(Label::plain("").right(), Rect::new(220, 189, 28, 16));
    let play = form
        .add(PushButton::new(options::play()).picture(&bitmaps::PLAY), Rect::new(258, 184, 34, 28));
    form.add_button(PushButton::new(button::ok()).as_default());
    form.add_cancel_and_help();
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
