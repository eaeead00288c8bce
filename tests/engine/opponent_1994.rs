//! The fixture holds scores that the 1994 program itself produced.

use std::collections::BTreeSet;

use pm_othello::engine::{Level, opponent_1994};
use pm_othello::rules::Position;

const LEVELS: [Level; 3] = [Level::Beginner1994, Level::Advanced1994, Level::Master1994];

/// Each position, with the original's `square:score` list at each of [`LEVELS`].
pub fn recorded() -> impl Iterator<Item = (&'static str, Vec<&'static str>)> {
    include_str!("fixtures/opponent-1994.tsv").lines().skip(1).map(|row| {
        let mut cells = row.split('\t');
        (cells.next().unwrap(), cells.collect())
    })
}

#[test]
fn every_move_scores_as_it_did_in_1994() {
    assert_eq!(recorded().count(), 300);
    for (position, lists) in recorded() {
        for (level, expected) in LEVELS.into_iter().zip(lists) {
            let scores: Vec<_> = opponent_1994::scores(&position.parse().unwrap(), level)
                .iter()
                .map(|(square, score)| format!("{square}:{score}"))
                .collect();
            assert_eq!(scores.join(" "), expected, "{level} in {position}");
        }
    }
}

#[test]
fn the_seed_draws_among_the_best_moves_and_no_others() {
    let mut ties = 0;
    for (position, lists) in recorded() {
        let moves: Vec<_> = lists[0].split(' ').filter_map(|item| item.split_once(':')).collect();
        let best: BTreeSet<_> = moves
            .iter()
            .filter(|item| item.1 == moves[0].1)
            .map(|item| item.0.to_owned())
            .collect();
        let position: Position = position.parse().unwrap();
        let seeds = if best.len() > 1 { 0..60 } else { 0..2 };
        let chosen: BTreeSet<_> = seeds
            .filter_map(|seed| opponent_1994::choose(&position, Level::Beginner1994, seed))
            .map(|square| square.to_string())
            .collect();
        assert_eq!(chosen, best, "{position}");
        ties += usize::from(best.len() > 1);
    }
    assert!(ties > 0, "the fixture has positions with equal best moves");
}
