//! A stand-in for someone who is taking the course, to find which level each lesson beats.
//!
//! It looks at its own move and counts the replies. Each lesson adds one rule of thumb.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use fastrand::Rng;
use pm_othello::engine::{Engine, Level, MoveRequest};
use pm_othello::rules::{Position, Side, Square};

use crate::themes::{self, after, can_take_a_corner, edges, turned};

const GAMES: u64 = 400;
const LEVELS: usize = 6;
/// From this many empty squares, more discs are better than fewer.
const ENDING: u8 = 12;
/// The last lesson counts out this many empty squares.
const COUNTED: u8 = 5;

/// How much one lesson likes a move.
type Rule = fn(&Position, Square) -> i32;

/// In the order of the course. A lesson that is missing adds no rule.
const RULES: [(&str, Rule); 14] = [
    ("placing", |position, square| turned(position, square).count() as i32),
    ("corners", |position, square| {
        200 * i32::from(Square::CORNERS.contains(&square))
            - 200 * i32::from(can_take_a_corner(&after(position, square)))
    }),
    ("fewer-discs", |position, square| {
        -2 * turned(position, square).count() as i32 * i32::from(position.board.empties() > ENDING)
    }),
    ("mobility", |position, square| -4 * after(position, square).legal_squares().count() as i32),
    ("x-squares", |position, square| {
        let mut open = edges().filter(|edge| position.board.get(edge.squares[0]).is_none());
        -100 * i32::from(open.any(|edge| edge.x_square == square))
    }),
    ("c-squares", |position, square| {
        let mut open = edges().filter(|edge| position.board.get(edge.squares[0]).is_none());
        -20 * i32::from(open.any(|edge| edge.squares[1] == square))
    }),
    ("frontier", |position, square| {
        let board = after(position, square).board;
        let placed = turned(position, square).chain([square]);
        -4 * placed.filter(|&disc| !themes::is_inner(&board, disc)).count() as i32
    }),
    ("opening", |position, square| {
        let is_central = [square.column(), square.row()].iter().all(|it| (2..6).contains(it));
        4 * i32::from(is_central && position.board.empties() > 44)
    }),
    ("stable-discs", |position, square| {
        10 * themes::anchored(&after(position, square).board, position.to_move) as i32
    }),
    ("edges", |position, square| 20 * i32::from(themes::takes_over_an_edge(position, square))),
    ("wedges", |position, square| 20 * i32::from(themes::is_a_wedge(position, square))),
    ("tempo", |position, square| 6 * i32::from(themes::gains_a_tempo(position, square))),
    ("parity", |position, square| {
        let quarter = |it: Square| (it.column() / 4, it.row() / 4);
        let region = Square::all().filter(|&it| quarter(it) == quarter(square));
        let is_odd = region.filter(|&it| position.board.get(it).is_none()).count() % 2 == 1;
        10 * i32::from(is_odd && position.board.empties() <= ENDING)
    }),
    ("counting", |position, square| match position.board.empties() {
        ..=COUNTED => -1000 * counted_margin(&after(position, square)),
        _ => 0,
    }),
];

fn counted_margin(position: &Position) -> i32 {
    let margins = position.legal_squares().map(|it| -counted_margin(&after(position, it)));
    margins.max().unwrap_or_else(|| match position.must_pass() {
        true => -counted_margin(&position.passed()),
        false => position.margin(),
    })
}

/// The pupil's final margin in one game from the start. Odd seeds give it White.
fn play(engine: &mut Engine, rules: &[(&str, Rule)], level: Level, seed: u64) -> i32 {
    let (mut chance, side) = (Rng::with_seed(seed), Side::BOTH[seed as usize % 2]);
    let mut position = Position::start();
    while !position.is_over() {
        let liking = |square| rules.iter().map(|(_, rule)| rule(&position, square)).sum::<i32>();
        let square = if position.must_pass() {
            None
        } else if position.to_move == side {
            position.legal_squares().max_by_key(|&square| (liking(square), chance.u32(..)))
        } else {
            let (seed, move_time) = (chance.u64(..), Duration::ZERO);
            let request = MoveRequest { position, level, seed, move_time, time_left: None };
            engine.choose(&request, &AtomicBool::new(false), &mut |_| ())
        };
        position = square.map_or(position.passed(), |square| after(&position, square));
    }
    Position { to_move: side, ..position }.margin()
}

/// A row ends at the first level against which the pupil has less than half the points.
pub fn print() {
    let mut engine = Engine::new(1);
    for (index, (lesson, _)) in RULES.iter().enumerate() {
        print!("{lesson}");
        for &level in &Level::LADDER[..LEVELS] {
            let margins = (0..GAMES).map(|seed| play(&mut engine, &RULES[..=index], level, seed));
            let percent = margins.map(|it| 1 + it.signum()).sum::<i32>() * 50 / GAMES as i32;
            print!("\t{percent}%");
            if percent < 50 {
                break;
            }
        }
        println!();
    }
}
