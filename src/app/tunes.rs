//! The beeps of 1994, and the square wave that sounds them.

use super::{Note, Request};
use crate::game::{Settings, SoundEvent};

const fn note(hertz: u16, milliseconds: u16) -> Note {
    Note { hertz, milliseconds }
}

const RISING: &[Note] = &[note(261, 100), note(330, 100), note(392, 100), note(523, 500)];
const FALLING: &[Note] = &[note(523, 100), note(392, 100), note(330, 100), note(261, 500)];
/// A square wave is much louder than speech or music of the same height.
const LOUDEST: f32 = 0.25;
/// Each note swells and fades over this many seconds, so that it begins and ends without a click.
const RAMP: f32 = 0.003;

pub const fn tune(event: SoundEvent) -> &'static [Note] {
    match event {
        SoundEvent::ProgramStart | SoundEvent::NewGame | SoundEvent::Won => RISING,
        SoundEvent::ProgramEnd | SoundEvent::Lost | SoundEvent::Draw => FALLING,
        SoundEvent::Placed => const { &[note(261, 50)] },
        SoundEvent::IllegalMove => const { &[note(523, 50)] },
        SoundEvent::Hint => const { &[note(261, 100), note(392, 150)] },
        SoundEvent::Pass => const { &[note(523, 100), note(392, 150)] },
    }
}

/// The request that sounds an event, unless the settings silence it.
pub(super) fn if_wanted(event: SoundEvent, settings: &Settings) -> Option<Request> {
    let sound = &settings.sound;
    at_volume(event, sound.volume).filter(|_| sound.enabled && !sound.silenced.contains(&event))
}

pub(super) fn at_volume(event: SoundEvent, volume: u8) -> Option<Request> {
    (volume > 0).then_some(Request::Play { notes: tune(event), volume })
}

/// The notes as one channel of `rate` samples a second. The volume runs from 0 to 100.
pub fn samples(notes: &[Note], volume: u8, rate: u32) -> Vec<i16> {
    // The ear hears the square of the setting as an even scale.
    let height = LOUDEST * f32::from(i16::MAX) * (f32::from(volume) / 100.0).powi(2);
    let wave = |&Note { hertz, milliseconds }| {
        let length = u64::from(rate) * u64::from(milliseconds) / 1000;
        (0..length).map(move |index| {
            let from_an_end = index.min(length - 1 - index) as f32 / rate as f32;
            let is_high = (2 * index * u64::from(hertz) / u64::from(rate)).is_multiple_of(2);
            (height * (from_an_end / RAMP).min(1.0) * if is_high { 1.0 } else { -1.0 }) as i16
        })
    };
    notes.iter().flat_map(wave).collect()
}
