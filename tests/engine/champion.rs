//! What only Champion has: an opening book, and time that it shares out by itself.

use std::collections::{BTreeSet, HashSet};
use std::time::Duration;

use pm_othello::engine::pattern::allowance::{Allowance, Choice};
use pm_othello::engine::pattern::{Limit, Searcher, book_moves};
use pm_othello::engine::{Level, MoveRequest};
use pm_othello::rules::{Position, Square, Symmetry};

use crate::games::{NEVER, after, random_position};

fn request(position: Position, seed: u64) -> MoveRequest {
    let move_time = Duration::from_secs(2);
    MoveRequest { position, level: Level::Champion, seed, move_time, time_left: None }
}

/// Champion against itself, for as long as the book lasts.
fn book_game(searcher: &mut Searcher, seed: u64) -> Vec<Position> {
    let (mut chance, mut game) = (fastrand::Rng::with_seed(seed), vec![Position::start()]);
    while let Some(&position) = game.last().filter(|it| !book_moves(it).is_empty()) {
        let square = searcher.choose(&request(position, chance.u64(..)), &NEVER, |_| ());
        game.push(after(&position, square.unwrap()));
    }
    game
}

#[test]
fn the_book_gives_varied_even_openings_without_a_search() {
    let mut searcher = Searcher::new(1);
    let games: Vec<_> = (0..40).map(|seed| book_game(&mut searcher, seed)).collect();
    assert_eq!(searcher.nodes(), 0);
    assert!(games.iter().all(|game| game.len() > 6));
    let ends = games.iter().map(|game| game.last().unwrap());
    let least_image = |end: &Position| Symmetry::ALL.map(|it| it.position(end).to_string());
    let distinct: HashSet<_> = ends.clone().map(|end| least_image(end).into_iter().min()).collect();
    assert!(distinct.len() >= 12, "{} openings in 40 games", distinct.len());
    for end in ends {
        let value = searcher.position_value(end, Limit::Depth(6), &NEVER);
        assert!(value.discs().abs() <= 5, "{value} in {end}");
    }
}

/// Players agree that the parallel opening is the worst of the three replies.
#[test]
fn the_book_knows_every_first_move_and_avoids_the_parallel_opening() {
    let start = Position::start();
    let firsts: BTreeSet<_> = book_moves(&start).iter().map(|it| it.square).collect();
    assert_eq!(firsts, start.legal_squares().collect());
    for (first, parallel) in [("f5", "f4"), ("e6", "d6"), ("c4", "c5"), ("d3", "e3")] {
        let replies = book_moves(&after(&start, first.parse().unwrap()));
        let worst = replies.iter().min_by_key(|it| it.value.centidiscs).unwrap();
        assert_eq!((replies.len(), worst.square), (3, parallel.parse::<Square>().unwrap()));
    }
}

#[test]
fn a_hard_move_gets_longer_than_a_clear_one_but_never_more_than_the_move_time() {
    for empties in [50, 40, 26] {
        for time_left in [None, Some(Duration::from_secs(3600))] {
            let asked = MoveRequest { time_left, ..request(random_position(1, empties), 0) };
            let allowance = Allowance::for_move(&asked);
            assert_eq!(allowance.most, asked.move_time);
            let last_start = |choice| {
                (0..3000).rfind(|&ms| allowance.has_room(Duration::from_millis(ms), choice))
            };
            let starts = [Choice::Clear, Choice::Kept, Choice::Changed].map(last_start);
            assert!(starts.is_sorted_by(|a, b| a < b) && starts[2] < Some(2000), "{starts:?}");
        }
    }
}

#[test]
fn a_clock_outlasts_a_game_in_which_every_move_takes_all_that_it_may() {
    for seconds in [1, 10, 60, 900] {
        let mut left = Duration::from_secs(seconds);
        for empties in (2..=60).rev().step_by(2) {
            let asked = request(random_position(1, empties), 0);
            let asked = MoveRequest { time_left: Some(left), move_time: Duration::MAX, ..asked };
            let most = Allowance::for_move(&asked).most;
            if empties == 60 {
                assert!(most > left / 30, "a hard move may take more than an even share");
            }
            left = left.checked_sub(most + Duration::from_millis(5)).expect("time is left");
        }
    }
}
