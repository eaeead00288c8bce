//! The names of openings.

use std::collections::HashSet;

use pm_othello::rules::opening::opening_name;
use pm_othello::rules::{Line, Position, Symmetry};

use crate::samples::sample;
use crate::{TIGER, line};

fn table() -> Vec<(&'static str, &'static str)> {
    ron::from_str(include_str!("../../resources/openings.ron")).unwrap()
}

#[test]
fn the_tiger_is_named_from_each_first_move() {
    for moves in [TIGER, "c4e3f6e6f5", "e6f4c3c4d3", "d3c5f6f5e6"] {
        assert_eq!(opening_name(&line(moves)), Some("Tiger"));
    }
}

#[test]
fn thirty_or_more_openings_each_have_a_name_of_their_own_in_four_orientations() {
    assert!(table().into_iter().map(|(name, _)| name).collect::<HashSet<_>>().len() >= 30);
    for (name, moves) in table() {
        let upright = line(&moves.replace(' ', ""));
        for orientation in Symmetry::KEEPING_START {
            let squares = upright.squares().map(|square| orientation.square(square));
            let turned = Line::from_squares(Position::start(), squares).unwrap();
            assert_eq!(opening_name(&turned), Some(name), "{orientation:?}");
        }
    }
}

#[test]
fn a_game_keeps_the_last_name_that_it_passed() {
    assert_eq!(opening_name(&line("f5")), None);
    assert_eq!(opening_name(&line("f5d6c3")), Some("Perpendicular"));
    assert_eq!(opening_name(&line("f5d6c3d3c4f4")), Some("Tiger"));
    assert_eq!(opening_name(&line("f5d6c3d3c4f4f6")), Some("Stephenson"));
}

#[test]
#[cfg_attr(not(samples), ignore = "needs OTHELLO_SAMPLES")]
fn every_name_agrees_with_zebras_list() {
    let list = std::fs::read_to_string(sample("games/transcript/zebra_openings.txt")).unwrap();
    let listed = list.lines().filter_map(|entry| entry.split_once(' '));
    let listed: Vec<_> = listed.map(|(moves, names)| (line(moves), names.to_lowercase())).collect();
    for (name, moves) in table() {
        let is_it = |(line, names): &(Line, String)| {
            opening_name(line) == Some(name)
                && line.plies() == moves.split(' ').count()
                && names.contains(&name.to_lowercase())
        };
        assert!(listed.iter().any(is_it), "{name}");
    }
}
