//! Turning and mirroring the board.

use pm_othello::rules::{Line, Position, Square, Symmetry};

use crate::line;

#[test]
fn each_symmetry_takes_b1_where_its_name_says() {
    let images = Symmetry::ALL.map(|symmetry| symmetry.square("b1".parse().unwrap()).to_string());
    assert_eq!(images, ["b1", "g1", "b8", "g8", "a2", "h2", "a7", "h7"]);
}

#[test]
fn composing_and_inverting_agree_with_moving_the_squares() {
    for first in Symmetry::ALL {
        assert_eq!(first.then(first.inverse()), Symmetry::Identity);
        for (second, square) in
            Symmetry::ALL.into_iter().flat_map(|it| Square::all().map(move |at| (it, at)))
        {
            assert_eq!(first.then(second).square(square), second.square(first.square(square)));
        }
    }
}

#[test]
fn just_four_symmetries_keep_the_start() {
    for symmetry in Symmetry::ALL {
        let keeps = symmetry.position(&Position::start()) == Position::start();
        assert_eq!(keeps, Symmetry::KEEPING_START.contains(&symmetry), "{symmetry:?}");
    }
}

#[test]
fn the_image_of_a_game_ends_in_the_image_of_its_end() {
    let tiger = line("f5d6c3d3c4");
    for symmetry in Symmetry::ALL {
        let squares = tiger.squares().map(|square| symmetry.square(square));
        let image = Line::from_squares(symmetry.position(tiger.start()), squares).unwrap();
        assert_eq!(*image.end(), symmetry.position(tiger.end()), "{symmetry:?}");
    }
}
