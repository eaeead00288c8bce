//! How the moves in an exercise are judged, and which exercise comes next.

use std::sync::atomic::AtomicBool;

use pm_othello::engine::{CoachLimits, coach};
use pm_othello::rules::{Line, Position};
use pm_othello::training::{
    Achievement, Attempt, Exercise, Feedback, LESSONS, MIDDLE_PUZZLES, Mistake, Progress, puzzles,
};

use crate::{square, values};

/// Does the session's part, until it is the person's turn to act.
fn settle(attempt: &mut Attempt) {
    if let Some(played) = attempt.wanted_verdict() {
        let limits = CoachLimits { depth: 4, confirming_depth: 5, ..CoachLimits::default() };
        attempt.on_verdict(coach::judge(played, &limits, &AtomicBool::new(false)).unwrap());
    }
    loop {
        match attempt.wanted_values() {
            _ if attempt.has_reply() => attempt.play_reply(),
            Some(position) => attempt.on_values(position, values(&position)),
            None => return,
        }
    }
}

#[test]
fn every_legal_move_of_every_lesson_gets_words() {
    let middle = (0..MIDDLE_PUZZLES.len()).map(Exercise::Middle);
    for exercise in (0..LESSONS.len()).flat_map(Exercise::of_lesson).chain(middle) {
        let position = exercise.position();
        let mut right = 0;
        for square in position.legal_squares() {
            let mut attempt = Attempt::new(exercise);
            assert!(attempt.place(square));
            settle(&mut attempt);
            match attempt.feedback().unwrap() {
                Feedback::Right => right += 1,
                Feedback::GivesCorner(corner) => {
                    assert_eq!(attempt.line().end().board.get(corner), Some(!position.to_move));
                }
                other => assert_eq!(other, Feedback::Wrong),
            }
            let words = exercise.task().unwrap().words_for(square);
            assert!(words.len() > 20, "{exercise:?} {square}");
            attempt.take_back();
            assert!(attempt.is_asking() && *attempt.line().end() == position);
        }
        assert!(right > 0, "{exercise:?}");
    }
}

#[test]
fn following_the_answers_wins_a_puzzle_by_its_margin_against_the_best_defence() {
    for (index, puzzle) in puzzles().iter().enumerate().step_by(7) {
        let mut attempt = Attempt::new(Exercise::Puzzle(index));
        while attempt.feedback().is_none() {
            attempt.show_answer();
            assert!(attempt.place(attempt.shown_answer().unwrap()));
            settle(&mut attempt);
        }
        let score = attempt.line().end().board.tournament_score();
        assert!(attempt.line().end().is_over());
        assert_eq!(i32::from(score[attempt.side()] - score[!attempt.side()]), puzzle.margin);
        assert_eq!(attempt.achievement(), Some(Achievement::SolvedWithHelp));
    }
}

#[test]
fn any_other_first_move_fails_a_puzzle_with_its_proved_margin() {
    for (index, puzzle) in puzzles().iter().enumerate().step_by(23) {
        for wrong in &values(&puzzle.position)[1..] {
            let mut attempt = Attempt::new(Exercise::Puzzle(index));
            attempt.place(wrong.square);
            assert!(!attempt.is_asking());
            settle(&mut attempt);
            let Some(Feedback::WinLost { margin }) = attempt.feedback() else { panic!("{index}") };
            assert_eq!(margin, wrong.value.discs());
            assert_eq!(attempt.achievement(), Some(Achievement::Tried));
        }
    }
}

#[test]
fn a_later_slip_fails_a_puzzle_too_and_only_that_move_is_taken_back() {
    let mut slips = 0;
    for (index, puzzle) in puzzles().iter().enumerate().skip(60).take(10) {
        let mut attempt = Attempt::new(Exercise::Puzzle(index));
        attempt.place(puzzle.answer);
        settle(&mut attempt);
        let position = *attempt.line().end();
        let Some(slip) = values(&position).pop().filter(|it| it.value.discs() <= 0) else {
            continue;
        };
        attempt.place(slip.square);
        settle(&mut attempt);
        assert!(matches!(attempt.feedback(), Some(Feedback::WinLost { .. })));
        attempt.take_back();
        assert!(attempt.is_asking() && *attempt.line().end() == position);
        slips += 1;
    }
    assert!(slips > 0);
}

fn mistake(game: &str, played: &str, best: &str) -> Mistake {
    let squares = game.split_whitespace().map(square);
    let position = *Line::from_squares(Position::start(), squares).unwrap().end();
    let (played, best) = (square(played), square(best));
    Mistake { game_number: 1, move_number: 1, position, played, best, discs_lost: 4 }
}

#[test]
fn a_retried_mistake_takes_the_best_move_or_one_as_good() {
    let judge = |mistake, name| {
        let mut attempt = Attempt::new(Exercise::Mistake(mistake));
        assert_eq!(attempt.shown_answer(), None);
        attempt.place(square(name));
        settle(&mut attempt);
        attempt.feedback().unwrap()
    };
    // The four first moves are mirror images of each other.
    let opening = mistake("", "d3", "f5");
    assert!(matches!(judge(opening, "f5"), Feedback::Best));
    assert!(matches!(judge(opening, "e6"), Feedback::AsGoodAs(best) if best == square("f5")));
    assert!(matches!(judge(opening, "d3"), Feedback::SameAsInGame));
    // Here c5 takes every disc.
    let wipeout = mistake("e6 f4 e3 f6 g5 d6 e7 f5", "g4", "c5");
    assert!(matches!(judge(wipeout, "c3"), Feedback::Costs { discs: 64.. }));
}

#[test]
fn lessons_follow_in_order_and_puzzles_skip_those_that_are_done() {
    let mut progress = Progress::default();
    let lesson = |lesson, task| Exercise::Lesson { lesson, task };
    assert_eq!(lesson(0, 1).next(&progress, &[]), Some(lesson(0, 2)));
    assert_eq!(lesson(0, 5).next(&progress, &[]), Some(lesson(1, 0)));
    assert_eq!(lesson(LESSONS.len() - 1, 5).next(&progress, &[]), None);

    progress.record(&puzzles()[1].position, Achievement::SolvedWithHelp);
    progress.record(&puzzles()[2].position, Achievement::Tried);
    assert_eq!(Exercise::Puzzle(0).next(&progress, &[]), Some(Exercise::Puzzle(2)));
    let last = Exercise::Puzzle(puzzles().len() - 1);
    assert_eq!(last.next(&progress, &[]), Some(Exercise::Puzzle(0)));
    for puzzle in puzzles() {
        progress.record(&puzzle.position, Achievement::Solved);
    }
    assert_eq!(last.next(&progress, &[]), None);
}
