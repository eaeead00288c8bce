//! Middle-game positions in which the move that a lesson teaches is clearly the best.

use std::ops::RangeInclusive;

use pm_othello::engine::pattern::Searcher;
use pm_othello::rules::{Position, Square};

use crate::themes::{THEMES, Theme};
use crate::{self_play, values};

const PUZZLES_PER_THEME: usize = 12;
/// The endings come from earlier seeds, and the lessons from later ones.
const FIRST_SEED: u64 = 10_000;
const EMPTIES: RangeInclusive<u8> = 20..=46;
const FEWEST_CHOICES: usize = 5;
/// The quick searches weed out positions, and the last one is the check.
const DEPTHS: [u8; 3] = [4, 8, 12];
/// At each depth, the answer leads every other move by this many hundredths of a disc.
const LEAD: i32 = 400;
/// Beyond this many hundredths of a disc either way, the game is already decided.
const MOST_VALUE: i32 = 2400;

fn answer(searcher: &mut Searcher, theme: &Theme, position: &Position) -> Option<Square> {
    let answer = theme.only_move(position)?;
    let is_clearly_best = |depth| {
        let values = values(searcher, position, depth);
        let (best, second) = (values[0].value.centidiscs, values[1].value.centidiscs);
        values[0].square == answer && best - second >= LEAD && best.abs() <= MOST_VALUE
    };
    DEPTHS.into_iter().all(is_clearly_best).then_some(answer)
}

/// Each game gives at most one puzzle, so that no puzzle is the continuation of another.
pub fn print(searcher: &mut Searcher) {
    let mut found: [Vec<(Position, Square)>; THEMES.len()] = Default::default();
    let mut games = 0;
    while found.iter().any(|puzzles| puzzles.len() < PUZZLES_PER_THEME) {
        let stages = self_play::game(searcher, FIRST_SEED + games);
        games += 1;
        let positions = stages.iter().map(|line| *line.end()).filter(|position| {
            EMPTIES.contains(&position.board.empties())
                && position.legal_squares().count() >= FEWEST_CHOICES
        });
        // The theme that has the fewest so far has the first pick.
        let mut themes: Vec<_> = THEMES.iter().zip(&mut found).collect();
        themes.retain(|(_, puzzles)| puzzles.len() < PUZZLES_PER_THEME);
        themes.sort_by_key(|(_, puzzles)| puzzles.len());
        for (theme, puzzles) in themes {
            let puzzle = |position| Some((position, answer(searcher, theme, &position)?));
            if let Some(puzzle) = positions.clone().find_map(puzzle) {
                puzzles.push(puzzle);
                break;
            }
        }
    }
    println!(
        "// Written by `cargo run --release --example exercises middle-game`, from {games} games."
    );
    println!("// The lesson, the board, the side to move and the best move.");
    for (theme, mut puzzles) in THEMES.iter().zip(found) {
        puzzles.sort_by_key(|(position, _)| position.legal_squares().count());
        for (position, answer) in puzzles {
            println!("{} {position} {answer}", theme.lesson);
        }
    }
}
