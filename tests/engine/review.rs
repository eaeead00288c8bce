//! The review of a game: exact where it says so, the same on every run, and `othello review`.

use std::sync::atomic::{AtomicBool, Ordering};

use pm_othello::engine::coach::review;
use pm_othello::engine::{CoachLimits, PlayedMove, Standing, Value, Verdict};
use pm_othello::game::Review;
use pm_othello::rules::Line;

use crate::games::{NEVER, WIPEOUT, after, line, minimax, random_game};
use crate::program::{complaint, output};
use crate::quick_engine::QUICK_LIMITS;

/// A review that was limited by the clock once blamed moves 41 and 42, which are both the best.
const LOPSIDED: &str = "e6f4f3d6c6c5d3e3e2f6g6e1f5c3b5d7c4c7b6a5a6a7d8f7d2c8e8f8e7g5h5a4f2b4b3g4g3g8b8a8\
    b7a3g7a2b2c1a1d1c2h7h8h2h6h3h4b1h1g2f1g1";
/// Game 1426 of the French Othello Federation's archive for 2025, lost by two discs at move 49.
const CLOSE: &str = "f5d6c3d3c4f4f6f3e6e7d7g6d8c5c6c7c8f7d2b3b4e3c2c1a4f8e1b5b6a5a6e8e2b8g3f2g5g4h4h5\
    h7h6h3h8g7b1g8b2a8a3g2h1f1g1h2d1b7a7a2a1";

fn transcript(text: &str) -> Line {
    let names: Vec<_> = (0..text.len()).step_by(2).map(|at| &text[at..at + 2]).collect();
    line(&names.join(" "))
}

/// The game from the position after so many plies.
fn ending(game: &Line, plies: usize) -> Line {
    let mut ending = Line::new(game.position_at(plies));
    for &played in &game.moves()[plies..] {
        ending.play(played).unwrap();
    }
    ending
}

fn verdicts(game: &Line, limits: CoachLimits, threads: usize) -> Vec<Verdict> {
    let (moves, mut verdicts) = (PlayedMove::all(game).collect::<Vec<_>>(), Vec::new());
    review(&moves, &limits, threads, &NEVER, &mut |verdict| verdicts.push(verdict));
    verdicts.sort_by_key(|verdict| verdict.ply);
    verdicts
}

fn reviewed(verdicts: Vec<Verdict>) -> Review {
    let mut review = Review::default();
    for verdict in verdicts {
        review.insert(verdict);
    }
    review
}

const fn proved(discs: i32) -> Value {
    Value { centidiscs: 100 * discs, proved: true }
}

#[test]
fn the_review_of_an_endgame_is_exact_across_passes() {
    let mut passes = 0;
    for seed in 0..12 {
        let whole = random_game(seed);
        let ending = ending(&whole, whole.plies() - 8);
        let verdicts = verdicts(&ending, CoachLimits::default(), 2);
        assert!(verdicts.iter().map(|verdict| verdict.played.square).eq(ending.squares()));
        passes += ending.plies() - verdicts.len();
        for Verdict { ply, position, played, best } in verdicts {
            assert_eq!(
                (position, best.value),
                (ending.position_at(ply), proved(minimax(&position)))
            );
            for each in [played, best] {
                assert_eq!(each.value, proved(-minimax(&after(&position, each.square))));
            }
        }
    }
    assert!(passes > 0, "the endings have passes");
}

/// The values are those of Zebra's solver.
#[test]
fn the_best_moves_at_twenty_empty_squares_are_not_blamed() {
    let lines = output("review - --threads 2", record(&ending(&transcript(LOPSIDED), 40)));
    let lines: Vec<_> = lines.lines().collect();
    assert_eq!(lines[..2], ["1\tb7\t-40\tb7\t-40\texact", "2\ta3\t+40\ta3\t+40\texact"]);
    assert_eq!(lines[3], "4\ta2\t+38\th8\t+40\texact");
    assert!(lines.len() == 20 && lines.iter().all(|line| line.ends_with("\texact")));
}

/// A board string, and the moves from there.
fn record(line: &Line) -> String {
    format!("{} {}\n", line.start(), line.transcript())
}

#[test]
fn the_move_that_changed_the_result_is_named_though_it_cost_two_discs() {
    let game = transcript(CLOSE);
    let review = reviewed(verdicts(&game, CoachLimits { exact_empties: 14, ..QUICK_LIMITS }, 2));
    let decisive = review.decisive_mistake(&game).unwrap();
    let number = review.verdicts(&game).iter().position(|it| *it == Some(decisive)).unwrap() + 1;
    assert_eq!((number, decisive.played.square.to_string().as_str()), (49, "a8"));
    assert_eq!((decisive.best.value, decisive.played.value), (proved(0), proved(-2)));
    assert_eq!(decisive.change_of_standing(), Some((Standing::Even, Standing::Behind)));
    assert!(review.mistakes(&game).contains(&decisive));
}

#[test]
fn a_verdict_depends_neither_on_the_threads_nor_on_what_was_judged_before() {
    let limits = CoachLimits { depth: 6, confirming_depth: 8, exact_empties: 12, ..QUICK_LIMITS };
    let game = transcript(LOPSIDED);
    let alone = verdicts(&game, limits, 1);
    assert_eq!(verdicts(&game, limits, 5), alone);
    let shifted = verdicts(&ending(&game, 25), limits, 2).into_iter();
    assert!(shifted.map(|it| Verdict { ply: it.ply + 25, ..it }).eq(alone[25..].iter().copied()));
}

#[test]
fn a_mistake_is_one_that_both_searches_see_and_has_the_deeper_values() {
    let game = transcript(LOPSIDED);
    let at = |depth, confirming_depth| {
        verdicts(
            &game,
            CoachLimits { depth, confirming_depth, exact_empties: 0, ..QUICK_LIMITS },
            1,
        )
    };
    let (shallow, deep, confirmed) = (at(1, 1), at(5, 5), at(1, 5));
    let (mut kept, mut dropped) = (0, 0);
    for index in 0..45 {
        if confirmed[index].is_mistake() {
            assert!(shallow[index].loss() >= 2 && confirmed[index] == deep[index], "move {index}");
            kept += 1;
        } else if shallow[index].is_mistake() {
            assert!(!deep[index].is_mistake(), "move {index}");
            dropped += 1;
        }
    }
    assert!(kept > 0 && dropped > 0, "{kept} were confirmed and {dropped} were not");
}

#[test]
fn the_move_that_allows_a_wipeout_is_the_worst() {
    let verdicts = verdicts(&line(WIPEOUT), QUICK_LIMITS, 1);
    let worst = verdicts.iter().max_by_key(|verdict| verdict.loss()).unwrap();
    assert_eq!((worst.played.square.to_string().as_str(), worst.played.value.discs()), ("f5", -64));
    assert!(verdicts.iter().all(|verdict| verdict.loss() >= 0));
}

#[test]
fn no_first_move_is_a_mistake() {
    for moves in ["d3", "c4", "f5", "e6"] {
        let first = verdicts(&line(moves), QUICK_LIMITS, 1)[0];
        assert_eq!(first.played, first.best, "{moves}");
    }
}

#[test]
fn a_review_that_is_stopped_reports_no_more() {
    let (stop, mut reported) = (AtomicBool::new(false), 0);
    let moves: Vec<_> = PlayedMove::all(&random_game(1)).collect();
    review(&moves, &QUICK_LIMITS, 1, &stop, &mut |_| {
        reported += 1;
        stop.store(reported == 5, Ordering::Relaxed);
    });
    assert_eq!(reported, 5);
}

#[test]
fn a_review_keeps_what_still_holds_when_the_game_takes_another_course() {
    let review = reviewed(verdicts(&line("f5 d6 c3 d3"), QUICK_LIMITS, 1));
    let other = line("f5 d6 c4 d3 c3");
    let unjudged: Vec<_> = review.unjudged(&other).iter().map(|it| it.ply).collect();
    assert_eq!(unjudged, [2, 3, 4]);
    assert_eq!(review.decisive_mistake(&other), None);
}

#[test]
fn the_subcommand_separates_games_and_names_a_faulty_one() {
    let records = [3, 4].map(|seed| record(&ending(&random_game(seed), 55)));
    let apart = records.each_ref().map(|game| output("review -", game));
    assert!(apart.iter().all(|lines| lines.starts_with("1\t")));
    assert_eq!(output("review - --threads 3", records.concat()), apart.join("\n"));
    assert!(complaint("review -", "f5f5\n").contains("f5"));
}
