//! A sentence of an explanation, read back from its words, and the ways to check what it claims.

use pm_othello::engine::pattern::{Limit, Searcher};
use pm_othello::engine::{CoachLimits, Explanation};
use pm_othello::rules::{Move, Position, Side, Square};

use crate::board_facts::is_corner;
use crate::games::{NEVER, after, minimax};
use crate::quick_engine::QUICK_LIMITS;

/// Small enough for plain minimax to check, and shallow enough that nothing is cut.
pub const LIMITS: CoachLimits =
    CoachLimits { confirming_depth: 2, exact_empties: 6, ..QUICK_LIMITS };

/// A sentence with its moves, numbers and side taken out.
pub struct Claim<'a> {
    pub explanation: &'a Explanation,
    pub wording: String,
    /// Each run of moves; most are a single square.
    pub lines: Vec<Vec<Move>>,
    pub numbers: Vec<i32>,
    pub side: Option<Side>,
}

pub fn play(position: &Position, moves: &[Move]) -> Position {
    moves.iter().fold(*position, |at, &next| at.play(next).expect("the line is legal"))
}

impl<'a> Claim<'a> {
    pub fn read(explanation: &'a Explanation, sentence: &str) -> Claim<'a> {
        let (mut lines, mut numbers, mut side) = (Vec::<Vec<Move>>::new(), Vec::new(), None);
        let (mut words, mut is_in_line) = (Vec::new(), false);
        let sentence = sentence.replace("'s", "").replace("about even", "even");
        for token in
            sentence.split_whitespace().filter(|&it| it != "about" || sentence.ends_with("equal"))
        {
            let word = token.trim_end_matches([',', ';', ':']);
            let moves: Option<Vec<Move>> = match word {
                "pass" if is_in_line => Some(vec![Move::Pass]),
                _ => word.split('-').map(|name| name.parse().ok().map(Move::Place)).collect(),
            };
            match (&moves, word) {
                (Some(moves), _) if is_in_line => lines.last_mut().unwrap().extend(moves),
                (Some(moves), _) => {
                    lines.push(moves.clone());
                    words.push("@");
                }
                (_, "Black" | "White") => {
                    side = Some(if word == "Black" { Side::Black } else { Side::White });
                    words.push("S");
                }
                _ if word.parse().map(|number| numbers.push(number)).is_ok() => words.push("#"),
                (_, "moves") if words.last() == Some(&"S") => words.push(word),
                (_, "moves" | "discs") => words.push(word.trim_end_matches('s')),
                _ => words.push(word),
            }
            is_in_line = moves.is_some() && word == token;
        }
        Claim { explanation, wording: words.join(" "), lines, numbers, side }
    }

    pub fn start(&self) -> &Position {
        &self.explanation.position
    }

    pub fn best(&self) -> Square {
        self.explanation.best.square
    }

    pub fn side(&self) -> Side {
        self.side.unwrap()
    }

    pub fn is_movers(&self) -> bool {
        self.side() == self.start().to_move
    }

    /// A number about the side that is named, as the mover sees it.
    pub fn signed(&self, number: i32) -> i32 {
        if self.is_movers() { number } else { -number }
    }

    pub fn square(&self, line: usize) -> Square {
        self.lines[line][0].square().unwrap()
    }

    pub fn end(&self, line: usize) -> Position {
        play(self.start(), &self.lines[line])
    }

    pub fn result(&self, line: usize) -> i32 {
        -minimax(&self.end(line))
    }

    pub fn results_are(&self, played: i32, best: i32) -> bool {
        [self.result(0), self.result(1), minimax(self.start())] == [played, best, best]
    }

    pub fn subject_result(&self) -> i32 {
        -minimax(&after(self.start(), self.explanation.subject))
    }

    /// Each move with its value, best first, in a position `ply` moves on: by minimax if the
    /// explanation is proved, and else by a search of every move, as deep as the coach's.
    pub fn values(&self, position: &Position, ply: usize) -> Vec<(Square, i32)> {
        let empties = position.board.empties();
        let solves = self.explanation.best.value.proved || ply == 0 && empties <= LIMITS.depth + 8;
        let limit = Limit::Depth(if solves { empties } else { LIMITS.depth });
        let values = Searcher::new(1).values(position, limit, &NEVER, |_, _| ());
        values.iter().map(|each| (each.square, each.value.centidiscs)).collect()
    }

    pub fn value(&self, square: Square) -> i32 {
        self.values(self.start(), 0).iter().find(|it| it.0 == square).unwrap().1
    }

    /// A selective search to the end is only near the exact values that it is checked against.
    pub fn is_selective(&self) -> bool {
        !self.explanation.best.value.proved && self.start().board.empties() <= LIMITS.depth + 8
    }

    pub fn gap_is(&self, better: usize, worse: usize, discs: i32, slack: i32) -> bool {
        let gap = self.value(self.square(better)) - self.value(self.square(worse));
        self.is_selective() || (gap - 100 * discs).abs() <= 100 * (slack + 1)
    }

    pub fn is_ahead(&self, better: usize, worse: usize) -> bool {
        let is_exact = !self.explanation.best.value.proved
            || self.result(better) - self.result(worse) == self.numbers[0];
        self.square(better) == self.best()
            && is_exact
            && self.gap_is(better, worse, self.numbers[0], 0)
    }

    pub fn subject_is_worth(&self, discs: i32, slack: i32) -> bool {
        let error = self.value(self.explanation.subject) - 100 * discs;
        self.is_selective() || error.abs() <= 100 * slack + 50
    }

    pub fn offers(&self, line: usize, corner: usize) -> bool {
        is_corner(self.square(corner)) && self.end(line).is_legal(self.square(corner))
    }
}
