//! Endings in which exactly one move wins, sorted into grades.

use std::ops::RangeInclusive;

use pm_othello::engine::MoveValue;
use pm_othello::engine::pattern::Searcher;
use pm_othello::rules::{Move, Position, Square};

use crate::{self_play, values};

const PUZZLES_PER_GRADE: usize = 48;

struct Grade {
    empties: RangeInclusive<u8>,
    fewest_choices: usize,
    /// A newcomer's choice must fail: a corner, or else the move that turns the most discs.
    defeats_greed: bool,
    /// The engine's own choice must fail when it looks this many moves ahead.
    defeats_depth: Option<u8>,
}

const GRADES: [Grade; 5] = [
    Grade { empties: 3..=5, fewest_choices: 3, defeats_greed: false, defeats_depth: None },
    Grade { empties: 6..=7, fewest_choices: 3, defeats_greed: true, defeats_depth: None },
    Grade { empties: 8..=9, fewest_choices: 4, defeats_greed: true, defeats_depth: None },
    Grade { empties: 10..=11, fewest_choices: 4, defeats_greed: true, defeats_depth: Some(1) },
    Grade { empties: 12..=14, fewest_choices: 5, defeats_greed: true, defeats_depth: Some(2) },
];

struct Puzzle {
    position: Position,
    answer: MoveValue,
}

impl Grade {
    fn puzzle(&self, searcher: &mut Searcher, position: Position) -> Option<Puzzle> {
        let empties = position.board.empties();
        if !self.empties.contains(&empties)
            || position.legal_squares().count() < self.fewest_choices
        {
            return None;
        }
        let [answer, second, ..] = values(searcher, &position, empties)[..] else { return None };
        let is_only_win = answer.value.centidiscs > 0 && second.value.centidiscs <= 0;
        let mut finds_it = |depth| values(searcher, &position, depth)[0].square == answer.square;
        let is_too_easy = self.defeats_greed && greedy_moves(&position).contains(&answer.square)
            || self.defeats_depth.is_some_and(&mut finds_it);
        (is_only_win && !is_too_easy).then_some(Puzzle { position, answer })
    }
}

fn greedy_moves(position: &Position) -> Vec<Square> {
    let appeal = |square: Square| {
        let after = position.play(Move::Place(square)).expect("the move is legal");
        (Square::CORNERS.contains(&square), after.board.discs()[position.to_move])
    };
    let most = position.legal_squares().map(appeal).max();
    position.legal_squares().filter(|&square| Some(appeal(square)) == most).collect()
}

/// Each game gives at most one puzzle, so that no puzzle is the continuation of another.
pub fn print(searcher: &mut Searcher) {
    let mut found: [Vec<Puzzle>; GRADES.len()] = Default::default();
    let mut games = 0;
    while found.iter().any(|puzzles| puzzles.len() < PUZZLES_PER_GRADE) {
        let stages = self_play::game(searcher, games);
        games += 1;
        // The hard grades are the rare ones, so they have the first pick.
        for (grade, puzzles) in GRADES.iter().zip(&mut found).rev() {
            // A grade takes each of its numbers of empty squares in turn.
            let empties = grade.empties.clone().nth(puzzles.len() % grade.empties.len());
            let mut positions = stages.iter().map(|line| *line.end());
            if puzzles.len() < PUZZLES_PER_GRADE
                && let Some(position) = positions.find(|it| Some(it.board.empties()) == empties)
                && let Some(puzzle) = grade.puzzle(searcher, position)
            {
                puzzles.push(puzzle);
                break;
            }
        }
    }
    println!(
        "// Written by `cargo run --release --example exercises puzzles`, from {games} games."
    );
    println!("// The grade, the board, the side to move, the only winning move and its margin.");
    for (grade, mut puzzles) in (1..).zip(found) {
        puzzles
            .sort_by_key(|it| (it.position.board.empties(), it.position.legal_squares().count()));
        for Puzzle { position, answer } in puzzles {
            println!("{grade} {position} {} {}", answer.square, answer.value);
        }
    }
}
