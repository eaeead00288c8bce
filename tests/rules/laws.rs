//! What holds on any board, checked on seeded random ones.

use pm_othello::rules::{Board, Position, Side, Square};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn positions() -> impl Strategy<Value = Position> {
    let side = || prop::sample::select(&Side::BOTH[..]);
    (prop::collection::vec(prop::option::weighted(0.75, side()), 64), side()).prop_map(
        |(discs, to_move)| Position { board: Board::from_fn(|at| discs[at.index()]), to_move },
    )
}

/// The rule in columns and rows, with no border cells to rely on.
fn bracketed(board: &Board, side: Side, origin: Square) -> Vec<Square> {
    let directions = (-1..=1).flat_map(|x| (-1..=1).map(move |y| (x, y)));
    let runs = directions.filter(|&step| step != (0, 0)).filter_map(|(x, y)| {
        let ray: Vec<_> = (1..8).map_while(|far| origin.offset(x * far, y * far)).collect();
        let end = ray.iter().position(|&square| board.get(square) != Some(!side))?;
        (board.get(ray[end]) == Some(side)).then(|| ray[..end].to_vec())
    });
    runs.flatten().collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1994),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_move_turns_what_it_brackets_and_nothing_else(position in positions()) {
        let Position { board, to_move } = position;
        for square in Square::all() {
            let turned = bracketed(&board, to_move, square);
            let is_legal = board.get(square).is_none() && !turned.is_empty();
            let changes = |at| is_legal && (at == square || turned.contains(&at));
            let expected = Board::from_fn(|at| if changes(at) { Some(to_move) } else { board.get(at) });

            let mut after = board;
            prop_assert_eq!(position.is_legal(square), is_legal);
            prop_assert_eq!(after.place(to_move, square), is_legal);
            prop_assert_eq!(after, expected);
        }
    }

    #[test]
    fn a_position_reads_back_from_its_text(position in positions()) {
        prop_assert_eq!(position.to_string().parse(), Ok(position));
    }
}
