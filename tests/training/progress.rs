//! The progress file: its format, and what becomes of it on a disk that others share.

use std::fs;
use std::path::Path;

use pm_othello::effect::{StoreAnswer, StoreOrder};
use pm_othello::formats::stored::{read_progress, write_progress};
use pm_othello::io::store::Store;
use pm_othello::rules::{Move, Position};
use pm_othello::training::{Achievement, Exercise, LESSONS, Progress, puzzles};

const FIXTURE: &str = include_str!("../formats/fixtures/training-1.ron");
const FIXTURE_2: &str = include_str!("../formats/fixtures/training-2.ron");

#[test]
fn version_1_is_read_whole_and_written_back_the_same() {
    let mut progress = read_progress(FIXTURE.as_bytes()).unwrap();
    let start = Position::start();
    let after_f5 = start.play(Move::Place(crate::square("f5"))).unwrap();
    let ending =
        "XOOOOX-XXOOOOX-XXXOOOXOXXOXXOOOXXXOOOOXXXOXOXXXXXXOXXXOXXXXXX-XX O".parse().unwrap();
    let wanted = [Achievement::Solved, Achievement::Tried, Achievement::SolvedWithHelp];
    assert_eq!([start, after_f5, ending].map(|it| progress.of(&it)), wanted.map(Some));
    progress.recall(&pm_othello::rules::Position::start(), false, jiff::civil::date(2027, 1, 2));
    assert_eq!(write_progress(&progress).unwrap(), FIXTURE_2);
    assert_eq!(read_progress(FIXTURE_2.as_bytes()), Ok(progress));
}

/// The first release wrote this file when its whole course, of 45 positions, had been played.
#[test]
fn every_position_that_was_done_in_the_shorter_course_is_still_done() {
    let stored = include_bytes!("course-of-release-1.0.0.ron");
    let progress = read_progress(stored).unwrap();
    let course = (0..LESSONS.len()).flat_map(Exercise::of_lesson);
    assert_eq!(course.filter(|it| progress.is_done(&it.position())).count(), 45);
    let resumed = Exercise::resume_lesson(0, &progress);
    assert_eq!(resumed, Some(Exercise::Lesson { lesson: 0, task: 1 }));
}

#[test]
fn a_file_that_is_cut_short_anywhere_is_refused() {
    for length in 0..FIXTURE.trim_end().len() {
        assert!(read_progress(&FIXTURE.as_bytes()[..length]).is_err(), "{length}");
    }
}

fn earned(puzzle: usize, achievement: Achievement) -> Progress {
    let mut progress = Progress::default();
    progress.record(&puzzles()[puzzle].position, achievement);
    progress
}

/// Whether it was stored, and what the user is told.
fn save(store: &mut Store, progress: Progress) -> (bool, String) {
    let answer = store.carry_out(StoreOrder::MergeProgress(progress)).pop();
    let Some(StoreAnswer::Progress { stored, problems }) = answer else { panic!("{answer:?}") };
    (stored.is_some(), problems.iter().map(ToString::to_string).collect())
}

fn stored(data: &Path, puzzle: usize) -> Option<Achievement> {
    Store::open(data.to_owned()).1.progress.of(&puzzles()[puzzle].position)
}

#[test]
fn two_copies_that_save_at_once_lose_nothing() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for (first, achievement) in [(0, Achievement::Solved), (5, Achievement::Tried)] {
            let (mut store, _) = Store::open(folder.path().to_owned());
            scope.spawn(move || {
                for puzzle in first..first + 10 {
                    assert_eq!(
                        save(&mut store, earned(puzzle, achievement)),
                        (true, String::new())
                    );
                }
            });
        }
    });
    for puzzle in 0..15 {
        let wanted = if puzzle < 10 { Achievement::Solved } else { Achievement::Tried };
        assert_eq!(stored(folder.path(), puzzle), Some(wanted), "{puzzle}");
    }
}

#[test]
fn a_damaged_file_is_reported_and_kept_whenever_it_is_met() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str| folder.path().join(name);
    fs::write(file("training.ron"), "(version: 1, exer").unwrap();
    let (mut store, at_start) = Store::open(folder.path().to_owned());
    assert!(at_start.problems[0].to_string().ends_with("set aside as training.ron.damaged."));

    fs::write(file("training.ron"), "").unwrap();
    let (is_stored, said) = save(&mut store, earned(0, Achievement::Solved));
    assert!(is_stored && said.ends_with("set aside as training.ron.damaged-2."), "{said}");
    assert_eq!(fs::read_to_string(file("training.ron.damaged")).unwrap(), "(version: 1, exer");
    assert_eq!(stored(folder.path(), 0), Some(Achievement::Solved));
}

#[test]
fn a_file_of_a_later_version_is_never_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let (path, newer) = (folder.path().join("training.ron"), "(version: 3, streaks: [3])");
    fs::write(&path, newer).unwrap();
    let (mut store, at_start) = Store::open(folder.path().to_owned());
    assert!(at_start.problems[0].to_string().contains("newer version"));
    let (is_stored, said) = save(&mut store, earned(0, Achievement::Solved));
    assert!(!is_stored && said.starts_with("Your training progress cannot be stored"), "{said}");
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}
