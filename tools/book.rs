//! Builds the opening book from the engine's own searches, and prints it. `make engine-data` runs it.
//!
//! The book grows where a game is likeliest to go: along short lines on which neither side has
//! given much away. Then the values at the ends of its lines are passed back toward the start.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::sync::atomic::AtomicBool;

use pm_othello::engine::MoveValue;
use pm_othello::engine::pattern::{Lookahead, compare_moves};
use pm_othello::rules::{Line, Position, Square, Symmetry};

const POSITIONS: usize = 400;
const DEPTH: u8 = 18;
/// How many moves of a position are valued and kept.
const MOVES: usize = 3;
/// Each move of a line makes it as unlikely as giving away this much, in hundredths of a disc.
const COST_OF_A_MOVE: i32 = 60;

struct Entry {
    line: Line,
    moves: Vec<MoveValue>,
}

/// By the least of the position's images.
type Book = HashMap<String, Entry>;

fn main() {
    let (mut book, never) = (Book::new(), AtomicBool::new(false));
    let mut waiting = BinaryHeap::from([Reverse((0, Vec::<Square>::new()))]);
    while let Some(Reverse((cost, squares))) = waiting.pop().filter(|_| book.len() < POSITIONS) {
        let line = Line::from_squares(Position::start(), squares.clone()).expect("it is legal");
        if book.contains_key(&Symmetry::least_image(line.end())) {
            continue;
        }
        let moves = compare_moves(line.end(), MOVES, &[], Lookahead::Moves(DEPTH), &never);
        let moves = moves.expect("nothing stops the search");
        for each in &moves {
            let loss = moves[0].value.centidiscs - each.value.centidiscs;
            let longer = squares.iter().copied().chain([each.square]).collect();
            waiting.push(Reverse((cost + COST_OF_A_MOVE + loss, longer)));
        }
        book.insert(Symmetry::least_image(line.end()), Entry { line, moves });
        eprint!("\r{} of {POSITIONS} positions", book.len());
    }
    eprintln!();
    let mut lines: Vec<String> = book.values().map(|entry| written(entry, &book)).collect();
    lines.sort();
    println!("{}", lines.join("\n"));
}

/// The value of a move of the entry, from the book's deepest lines after it.
fn value(entry: &Entry, played: &MoveValue, book: &Book) -> i32 {
    let after = entry.line.end().after(played.square).expect("the move is legal");
    let best_reply = book
        .get(&Symmetry::least_image(&after))
        .and_then(|next| next.moves.iter().map(|reply| value(next, reply, book)).max());
    best_reply.map_or(played.value.centidiscs, |reply| -reply)
}

fn written(entry: &Entry, book: &Book) -> String {
    let start = if entry.line.plies() == 0 { "-".to_owned() } else { entry.line.transcript() };
    let moves = entry.moves.iter().map(|it| format!(" {}:{}", it.square, value(entry, it, book)));
    start + &moves.collect::<String>()
}
