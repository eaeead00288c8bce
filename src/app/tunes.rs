//! The beeps of 1994, and the square wave that sounds them.

use std::iter;
use std::time::Duration;

use super::{Note, Request};
use crate::game::{Settings, SoundEvent};

const fn note(hertz: u16, milliseconds: u16) -> Note {
    Note { hertz, milliseconds }
}

const RISING: &[Note] = &[note(261, 100), note(330, 100), note(392, 100), note(523, 500)];
const FALLING: &[Note] = &[note(523, 100), note(392, 100), note(330, 100), note(261, 500)];
/// The wave's height at full volume, as a part of what the device can do. A square wave is much
/// louder than speech or music of the same height.
const LOUDEST: f32 = 0.5;
/// The silence between two tunes, without which two beeps of one pitch would be heard as one.
const GAP_MILLISECONDS: u32 = 40;
/// A tune that is longer than this is a fanfare, and no tune waits for longer.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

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

/// Decides how each tune follows the one before. Beeps wait their turn, so that a move and a pass
/// are both heard. A fanfare is cut short instead, since a beep that came after it would be late.
pub struct Sequencer {
    /// Samples a second.
    rate: u32,
    was_fanfare: bool,
}

/// What the sound device is to do for a tune.
pub struct Cue {
    /// Whether to drop what is still waiting to be sounded.
    pub cuts_short: bool,
    /// One channel.
    pub samples: Vec<i16>,
}

impl Sequencer {
    pub const fn new(rate: u32) -> Sequencer {
        Sequencer { rate, was_fanfare: false }
    }

    /// The volume runs from 0 to 100. `backlog` is what the device has yet to sound.
    pub fn add(&mut self, notes: &[Note], volume: u8, backlog: Duration) -> Cue {
        let cuts_short = self.was_fanfare && !backlog.is_zero() || backlog > LONGEST_WAIT;
        let milliseconds = notes.iter().map(|note| u64::from(note.milliseconds)).sum();
        self.was_fanfare = Duration::from_millis(milliseconds) > LONGEST_WAIT;

        let gap = (self.rate * GAP_MILLISECONDS / 1000) as usize;
        // A tune that is cut short loses the gap that ends it.
        let mut samples = vec![0; if cuts_short { gap } else { 0 }];
        samples.extend(notes.iter().flat_map(|&note| square_wave(note, volume, self.rate)));
        samples.extend(iter::repeat_n(0, gap));
        Cue { cuts_short, samples }
    }
}

/// It starts and stops at its full height, as a PC's speaker did, which could only be on or off.
fn square_wave(note: Note, volume: u8, rate: u32) -> impl Iterator<Item = i16> {
    // With this curve, each step of the setting is heard as about the same change.
    let height = (LOUDEST * f32::from(i16::MAX) * (f32::from(volume) / 100.0).powf(1.5)) as i16;
    let (rate, hertz) = (u64::from(rate), u64::from(note.hertz));
    (0..rate * u64::from(note.milliseconds) / 1000).map(move |index| {
        if (2 * index * hertz / rate).is_multiple_of(2) { height } else { -height }
    })
}
