//! The beeps, against the notes of the 1994 program.

use std::time::Duration;

use pm_othello::app::Note;
use pm_othello::app::tunes::{self, Sequencer};
use pm_othello::game::{Settings, SoundEvent};

use crate::driver::Driver;
use crate::{P, W};

const RISING: &[(u16, u16)] = &[(261, 100), (330, 100), (392, 100), (523, 500)];
const FALLING: &[(u16, u16)] = &[(523, 100), (392, 100), (330, 100), (261, 500)];

fn last_heard(driver: &mut Driver) -> Vec<(u16, u16)> {
    let notes = std::mem::take(&mut driver.tunes).pop().map_or(&[][..], |(notes, _)| notes);
    notes.iter().map(|note| (note.hertz, note.milliseconds)).collect()
}

#[test]
fn each_event_has_its_tune() {
    let mut driver = Driver::two_people();
    assert_eq!(last_heard(&mut driver), RISING);
    driver.place("a1");
    assert_eq!(last_heard(&mut driver), [(523, 50)]);
    driver.keys("Ctrl+h");
    assert_eq!(last_heard(&mut driver), [(261, 100), (392, 150)]);
    driver.play(&P[..2]);
    assert_eq!(last_heard(&mut driver), [(261, 50)]);
    driver.play(&P[2..]);
    assert_eq!(last_heard(&mut driver), [(523, 100), (392, 150)]);
    driver.keys("Ctrl+n");
    assert_eq!(last_heard(&mut driver), RISING);
    driver.keys("Alt+F4");
    assert_eq!(last_heard(&mut driver), FALLING);
}

#[test]
fn winning_rises_and_losing_falls() {
    for (keys, tune) in [("Ctrl+n", RISING), ("[Computer starts]", FALLING)] {
        let mut driver = Driver::scripted(&[]);
        driver.keys(keys);
        driver.play(W);
        assert_eq!(last_heard(&mut driver), tune);
    }
}

#[test]
fn the_menu_and_the_flag_silence_everything() {
    let mut driver = Driver::with(&["--mute"]);
    driver.place("f5");
    assert!(driver.tunes.is_empty());
    driver.keys("[Sound] Ctrl+n [Sound] Ctrl+n");
    assert_eq!(driver.tunes.len(), 1);
}

#[test]
fn the_sound_dialog_silences_one_event_and_sets_the_volume() {
    let mut driver = Driver::two_people();
    driver.tunes.clear();
    driver.keys("[Settings...] Alt+s Alt+v Right Right Alt+e d Alt+a Alt+u Up Enter");
    assert_eq!(driver.tunes.len(), 1, "the play button sounds the event");
    driver.place("f5");
    driver.place("a1");
    assert_eq!(driver.tunes.iter().map(|&(_, volume)| volume).collect::<Vec<_>>(), [60, 60]);
    assert_eq!(last_heard(&mut driver), [(523, 50)]);
}

#[test]
fn a_note_is_a_square_wave_of_its_pitch_with_hard_edges_and_can_be_heard() {
    let (note, volume) =
        (Note { hertz: 261, milliseconds: 1000 }, Settings::default().sound.volume);
    let samples = Sequencer::new(44_100).add(&[note], volume, Duration::ZERO).samples;
    let (wave, gap) = samples.split_at(44_100);
    assert_eq!(wave.windows(2).filter(|pair| pair[0] > 0 && pair[1] < 0).count(), 261);
    assert!(wave.iter().all(|sample| sample.abs() == wave[0]) && gap.iter().all(|&it| it == 0));
    // Speech is broadcast at 23 to 16 decibels below the full scale.
    let decibels = 20.0 * (f64::from(wave[0]) / 32_768.0).log10();
    assert!((-20.0..-12.0).contains(&decibels), "{decibels}");
}

#[test]
fn a_beep_cuts_a_fanfare_short_but_waits_for_another_beep_and_never_joins_it() {
    // At this rate a sample is a millisecond.
    let mut sequencer = Sequencer::new(1000);
    let mut add = |event, backlog| {
        let cue = sequencer.add(tunes::tune(event), 50, Duration::from_millis(backlog));
        let runs = cue.samples.chunk_by(|a, b| (*a == 0) == (*b == 0));
        (cue.cuts_short, runs.map(|run| (run[0] != 0, run.len())).collect::<Vec<_>>())
    };
    let (gap, beep, fanfare) = ((false, 40), (true, 50), (true, 800));
    assert_eq!(add(SoundEvent::NewGame, 0), (false, vec![fanfare, gap]));
    assert_eq!(add(SoundEvent::Placed, 200), (true, vec![gap, beep, gap]));
    assert_eq!(add(SoundEvent::Placed, 100), (false, vec![beep, gap]));
    assert_eq!(add(SoundEvent::Won, 190), (false, vec![fanfare, gap]));
    assert_eq!(add(SoundEvent::Placed, 0), (false, vec![beep, gap]));
    assert!(add(SoundEvent::IllegalMove, 600).0, "a held key piles up no beeps");
}
