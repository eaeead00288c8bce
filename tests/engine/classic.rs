//! The classic engine: its terms on a board counted by eye, and its search against plain minimax.

use std::time::Duration;

use pm_othello::engine::classic::{Skill, Terms, Weights, choose, evaluate};
use pm_othello::engine::pattern::{Limit, Searcher};
use pm_othello::engine::{Level, MoveRequest};
use pm_othello::rules::{Position, Square, Symmetry};

use crate::games::{NEVER, WIPEOUT, after, line, random_position};

fn best(position: Position, skill: &Skill) -> Option<Square> {
    let (level, move_time) = (Level::Master, Duration::MAX);
    let request = MoveRequest { position, level, seed: 0, move_time, time_left: None };
    choose(&request, skill, &NEVER, &mut |_| ())
}

#[test]
fn the_terms_count_what_their_names_say() {
    let position = "XXXO--O-
                    X-----O-
                    --------
                    --------
                    --------
                    --------
                    --------
                    -XO----- O";
    let counts = Terms::count(&position.parse().unwrap());
    let black = Terms {
        discs: 5,
        // e1 and d8
        mobility: 14,
        potential_mobility: 4 + 4 + 7 + 4,
        corners: 1,
        c_squares: 1,
        stable_edges: 3,
        ..Terms::NONE
    };
    let white = Terms {
        discs: 4,
        // a8
        mobility: 10,
        potential_mobility: 1 + 2 + 3 + 3 + 4,
        corner_moves: 1,
        x_squares: 1,
        c_squares: 1,
        parity: 1,
        ..Terms::NONE
    };
    assert_eq!((counts.black, counts.white), (black, white));
}

#[test]
fn the_evaluation_is_the_same_in_every_orientation() {
    for seed in 0..60 {
        let position = random_position(seed, seed as u8);
        let scores = Symmetry::ALL.map(|it| evaluate(&it.position(&position), &Weights::FULL));
        assert_eq!(scores, [scores[0]; 8], "{position}");
    }
}

fn minimax(position: &Position, depth: u8) -> i32 {
    if depth == 0 || position.is_over() {
        return evaluate(position, &Weights::FULL);
    }
    let scores = position.legal_squares().map(|at| -minimax(&after(position, at), depth - 1));
    scores.max().unwrap_or_else(|| -minimax(&position.passed(), depth))
}

#[test]
fn alpha_beta_finds_the_move_that_minimax_does() {
    let skill = Skill { weights: Weights::FULL, depth: 4, exact_from: 0, noise: 0 };
    for seed in 0..30 {
        let position = random_position(seed, 5 + seed as u8);
        if let Some(square) = best(position, &skill) {
            assert_eq!(-minimax(&after(&position, square), 3), minimax(&position, 4), "{position}");
        }
    }
}

#[test]
fn masters_endgame_agrees_with_the_pattern_engines_solver() {
    let (master, mut solver) = (Skill::of(Level::Master).unwrap(), Searcher::new(1));
    for seed in 0..28 {
        let position = random_position(seed, 1 + seed as u8 / 2);
        let values = solver.values(&position, Limit::Depth(14), &NEVER, |_, _| ());
        let chosen = best(position, &master);
        let played = values.iter().find(|each| Some(each.square) == chosen);
        assert_eq!(played.map(|it| it.value), values.first().map(|it| it.value), "{position}");
    }
}

#[test]
fn every_classic_level_takes_the_last_disc_when_it_can() {
    let game = line(WIPEOUT);
    for skill in Level::LADDER.into_iter().filter_map(Skill::of) {
        assert_eq!(best(game.position_at(8), &skill), game.squares().last(), "{skill:?}");
    }
}
