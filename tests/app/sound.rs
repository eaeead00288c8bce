//! The beeps, against the notes of the 1994 program.

use pm_othello::app::{Note, tunes};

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
    driver.keys("[Sound settings...] Alt+v Right Right Alt+e d Alt+p Alt+u Up Enter");
    assert_eq!(driver.tunes.len(), 1, "the play button sounds the event");
    driver.place("f5");
    driver.place("a1");
    assert_eq!(driver.tunes.iter().map(|&(_, volume)| volume).collect::<Vec<_>>(), [60, 60]);
    assert_eq!(last_heard(&mut driver), [(523, 50)]);
}

#[test]
fn a_note_is_a_square_wave_of_its_pitch_that_begins_and_ends_at_rest() {
    let samples = tunes::samples(&[Note { hertz: 261, milliseconds: 1000 }], 100, 44_100);
    let rises = samples.windows(2).filter(|pair| pair[0] <= 0 && pair[1] > 0).count();
    assert_eq!((samples.len(), rises, samples[0], samples[44_099]), (44_100, 261, 0, 0));
    assert!(samples[500..43_000].iter().all(|sample| sample.abs() == samples[500].abs()));
}
