//! The review of a game: exact where it says so, the same on every run, and `othello review`.

use std::sync::atomic::{AtomicBool, Ordering};

use pm_othello::engine::coach::{judge, review};
use pm_othello::engine::{
    CoachLimits, MoveValue, PlayedMove, ReviewRequest, Standing, Thoroughness, Value, Verdict,
};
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

/// Move 37, a4, turns a draw into a loss by 12, which only an exact search shows.
const DRAW_THROWN_AWAY: &str = "f5f6e6f4e3c5c4d6b5d3c3f2f3e2c6g4f1d1g3c2d2c1h5b6g5g6e7f7b4d8c7d7c8h6g1a6\
    a4b3h7h3a3e8a2e1b1h4h2b8g8f8a8a5a7b7g7h8g2h1a1b2";
/// It stops early, but after moves 20 and 28 Black cannot keep a single disc.
const LONG_WIPEOUT: &str = "e6f6g6g7g8h8f5f8f7e7e8d8h7h6c4d7c8b8c7d6g4g5h4h5f4h3h2d3e2d2";
/// Black's third move costs about 3 discs, and the later ones cost far more.
const GIVEN_AWAY: &str = "f5d6c6f4f3e3c4c5b5e6f6d7d3b6c7a5c3e7d8f8f7c8a4a3b8b4a7d2b3g4h3f2g3g8d1a2b2a1\
    c2b1e2a6c1e1b7a8f1g2h2g1g7e8h1h4h5h7g5h6h8g6";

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
    let mut verdicts = Vec::new();
    review(&ReviewRequest::of(game), &limits, threads, &NEVER, &mut |it| verdicts.insert(0, it));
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
        for Verdict { ply, position, played, best, .. } in verdicts {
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
    let review = reviewed(verdicts(&game, CoachLimits { review_empties: 14, ..QUICK_LIMITS }, 2));
    let decisive = review.decisive_mistake(&game).unwrap();
    let number = review.verdicts(&game).iter().position(|it| *it == Some(decisive)).unwrap() + 1;
    assert_eq!((number, decisive.played.square.to_string().as_str()), (49, "a8"));
    assert_eq!((decisive.best.value, decisive.played.value), (proved(0), proved(-2)));
    assert_eq!(decisive.change_of_standing(), Some((Standing::Even, Standing::Behind)));
    assert!(review.mistakes(&game).contains(&decisive));
}

#[test]
fn a_verdict_depends_neither_on_the_threads_nor_on_where_the_game_begins() {
    let limits = CoachLimits { depth: 6, confirming_depth: 8, review_empties: 14, ..QUICK_LIMITS };
    let game = transcript(LOPSIDED);
    let alone = verdicts(&game, limits, 1);
    assert_eq!(verdicts(&game, limits, 5), alone);
    let shifted = verdicts(&ending(&game, 25), limits, 2).into_iter();
    assert!(shifted.map(|it| Verdict { ply: it.ply + 25, ..it }).eq(alone[25..].iter().copied()));
}

#[test]
fn a_review_that_is_interrupted_at_any_move_ends_with_the_same_verdicts() {
    let game = transcript(CLOSE);
    let whole = verdicts(&game, QUICK_LIMITS, 1);
    // The coach has judged every move already, and each run is stopped after seven more.
    let judged = PlayedMove::all(&game).map(|it| judge(it, &QUICK_LIMITS, &NEVER).unwrap());
    let mut stored = reviewed(judged.collect());
    for _ in 0..9 {
        let (request, stop, mut count) =
            (stored.request(&game, Thoroughness::Reviewed), AtomicBool::new(false), 0);
        review(&request, &QUICK_LIMITS, 2, &stop, &mut |verdict| {
            stored.insert(verdict);
            count += 1;
            stop.store(count == 7, Ordering::Relaxed);
        });
    }
    assert_eq!(stored, reviewed(whole));
    assert_eq!(stored.unsettled(&game, Thoroughness::Reviewed), 0);
}

#[test]
fn values_are_exact_from_twenty_four_empty_squares() {
    let lines = output("review -", record(&ending(&transcript(DRAW_THROWN_AWAY), 36)));
    let first: Vec<_> = lines.lines().next().unwrap().split('\t').collect();
    assert_eq!([first[1], first[2], first[4]], ["a4", "-12", "+0"]);
    assert!(lines.lines().count() == 24 && lines.lines().all(|line| line.ends_with("\texact")));
}

#[test]
fn the_subcommand_is_exact_from_as_many_empty_squares_as_it_is_told() {
    let game = record(&ending(&transcript(CLOSE), 42));
    let exact = |flags| output(&format!("review - {flags}"), &game).matches("exact").count();
    assert_eq!((exact("--exact 16"), exact("--exact 18")), (16, 18));
    assert!(complaint("review - --exact 61", "f5\n").contains("--exact"));
}

#[test]
fn the_subcommand_explains_each_mistake_and_no_other_move() {
    let lines = output("review - --explain", record(&ending(&transcript(CLOSE), 48)));
    let rows: Vec<Vec<_>> = lines.lines().map(|line| line.split('\t').collect()).collect();
    assert!(rows[0][7].contains("a8"), "{lines}");
    for row in rows {
        let is_mistake = row[2] != row[4];
        assert_eq!(
            (row.len(), !row[6].is_empty(), !row[7].is_empty()),
            (8, is_mistake, is_mistake)
        );
    }
}

#[test]
fn a_wipeout_is_proved_backwards_so_that_the_winner_is_charged_nothing() {
    let verdicts = verdicts(&ending(&transcript(LONG_WIPEOUT), 19), CoachLimits::default(), 1);
    for number in [20, 28] {
        let verdict = verdicts[verdicts.len() + number - 31];
        assert_eq!((verdict.played.value, verdict.loss()), (proved(64), 0), "move {number}");
    }
}

#[test]
fn no_mistake_is_charged_more_than_the_next_position_bears_out() {
    let verdicts = verdicts(&transcript(GIVEN_AWAY), QUICK_LIMITS, 1);
    let mistakes: Vec<_> = verdicts.windows(2).filter(|pair| pair[0].is_mistake()).collect();
    assert!(mistakes.len() > 10);
    for pair in mistakes {
        assert!(pair[0].played.value.discs() >= pair[1].value_for(pair[0].side()).discs());
    }
}

#[test]
fn an_estimated_mistake_is_decisive_only_if_it_is_large_and_none_after_it_is_larger() {
    let game = transcript(GIVEN_AWAY);
    // Black loses so many discs at moves 3 and 21, and nothing else changes the value.
    let decisive = |third: i32, later: i32| {
        let estimate = |discs: i32| Value { centidiscs: 100 * discs, proved: false };
        let for_black = |ply| -i32::from(ply > 2) * third - i32::from(ply > 20) * later;
        let verdict = |played: PlayedMove| {
            let sign = if played.position.to_move == game.start().to_move { 1 } else { -1 };
            let value = |ply| estimate(sign * for_black(ply));
            let square = played.position.legal_squares().next().unwrap();
            let best = MoveValue { square, value: value(played.ply) };
            Verdict::new(played, value(played.ply + 1), best, Thoroughness::Reviewed)
        };
        let review = reviewed(PlayedMove::all(&game).map(verdict).collect());
        review.decisive_mistake(&game).map(|it| it.ply + 1)
    };
    assert_eq!([decisive(3, 0), decisive(10, 30), decisive(10, 4)], [None, None, Some(3)]);
}

#[test]
fn a_mistake_is_one_that_both_searches_see_and_has_the_deeper_values() {
    let game = transcript(LOPSIDED);
    let at = |depth, confirming_depth| {
        let limits = CoachLimits { depth, confirming_depth, exact_empties: 0, ..QUICK_LIMITS };
        let judged = PlayedMove::all(&game).take(45).map(|it| judge(it, &limits, &NEVER).unwrap());
        judged.collect::<Vec<_>>()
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
    review(&ReviewRequest::of(&random_game(1)), &QUICK_LIMITS, 1, &stop, &mut |_| {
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
