//! Every sentence of an explanation, read back from its words and checked on the plain board by
//! code that shares nothing with the coach's.

use std::collections::BTreeSet;

use pm_othello::app::explanation_text::describe;
use pm_othello::engine::coach::{advise, explain_verdict, judge};
use pm_othello::engine::search::{Limit, Searcher};
use pm_othello::engine::{CoachLimits, Explanation, PlayedMove};
use pm_othello::rules::{BySide, Move, Position, Side, Square};

use crate::board_facts::{distance, frontier, is_corner, perfect_ends, region, safe_moves, stable};
use crate::games::{NEVER, WIPEOUT, after, line, margin, minimax, random_game};
use crate::quick_engine::QUICK_LIMITS;

/// Small enough for plain minimax to check, and shallow enough that nothing is cut.
const LIMITS: CoachLimits = CoachLimits { confirming_depth: 2, exact_empties: 6, ..QUICK_LIMITS };

/// A sentence with its moves, numbers and side taken out.
struct Claim<'a> {
    explanation: &'a Explanation,
    wording: String,
    /// Each run of moves; most are a single square.
    lines: Vec<Vec<Move>>,
    numbers: Vec<i32>,
    side: Option<Side>,
}

type Check = fn(&Claim) -> bool;

/// `@` stands for a run of moves, `#` for a number and `S` for a side. Plurals are written singular.
const COMPARISONS: [(&str, Check); 18] = [
    ("@ is S only move", |c| c.is_movers() && c.start().legal_squares().eq([c.square(0)])),
    ("@ and @ are about equal", |c| c.gap_is(0, 1, 0, 1)),
    ("@ and @ are equally good", |c| c.result(0) == c.result(1)),
    ("@ is # disc better than @", |c| c.is_ahead(0, 1)),
    ("@ is # disc better than the corner @", |c| c.is_ahead(0, 1) && is_corner(c.square(1))),
    ("@ is # disc better than the corner @ which can wait", |c| {
        c.is_ahead(0, 1) && c.can_wait(0, 1)
    }),
    ("@ offers the corner @ yet is # disc better than @", |c| c.is_ahead(0, 2) && c.offers(0, 1)),
    ("@ costs # disc @ is better", |c| c.is_ahead(1, 0)),
    ("The corner @ costs # disc @ is better", |c| c.is_ahead(1, 0) && is_corner(c.square(0))),
    ("The corner @ can wait @ is # disc better", |c| c.is_ahead(1, 0) && c.can_wait(1, 0)),
    ("@ costs # disc @ is better though it offers @", |c| c.is_ahead(1, 0) && c.offers(1, 2)),
    ("@ turns a win into a draw @ wins by #", |c| c.results_are(0, c.numbers[0])),
    ("@ turns a win into a loss by # @ wins by #", |c| c.results_are(-c.numbers[0], c.numbers[1])),
    ("@ turns a draw into a loss by # @ draws", |c| c.results_are(-c.numbers[0], 0)),
    ("S leads by #", |c| c.numbers[0] > 0 && c.subject_is_worth(c.signed(c.numbers[0]), 0)),
    ("The game is even", |c| c.subject_is_worth(0, 2)),
    ("With best play S wins by #", |c| c.subject_result() == c.signed(c.numbers[0])),
    ("With best play it is a draw", |c| c.subject_result() == 0),
];

const REASONS: [(&str, Check); 27] = [
    ("No simple rule shows why", |c| c.explanation.reason.is_none()),
    ("@ wins the game at once", |c| c.end(0).is_over() && margin(&c.end(0)) < 0),
    ("@ takes a corner which can never be turned", |c| {
        is_corner(c.square(0)) && !is_corner(c.rival())
    }),
    ("After @ S has no disc left", |c| {
        c.end(0).board.discs()[c.side()] == 0 && c.favors(!c.side())
    }),
    ("After @ S takes the corner @", |c| {
        c.is_next(0, 1) && is_corner(c.square(1)) && c.favors(c.side())
    }),
    ("After @ S must pass", |c| {
        c.end(0).must_pass() && c.end(0).to_move == c.side() && c.favors(!c.side())
    }),
    ("After @ S wedges in at @", |c| {
        c.is_next(0, 1) && is_wedge(&c.end(0), c.square(1)) && c.favors(c.side())
    }),
    ("@ is a wedge between two of S edge disc", |c| {
        is_wedge(c.start(), c.square(0)) && !c.is_movers()
    }),
    ("Giving up the corner @ buys the corner @ @", |c| {
        c.gives_up(2) && is_corner(c.square(1)) && c.last_is_movers(2) == Some(c.square(1))
    }),
    ("Giving up the corner @ makes S pass @", |c| {
        c.gives_up(1) && c.end(1).must_pass() && c.end(1).to_move == c.side() && !c.is_movers()
    }),
    ("Giving up the corner @ buys a wedge at @ @", |c| {
        let before = play(c.start(), &c.lines[2][..c.lines[2].len() - 1]);
        c.gives_up(2) && c.last_is_movers(2) == Some(c.square(1)) && is_wedge(&before, c.square(1))
    }),
    ("Giving up the corner @ buys the last move there @", |c| {
        let region = region(c.start(), c.square(0));
        let is_filled = region.iter().all(|&square| c.end(1).board.get(square).is_some());
        c.gives_up(1) && is_filled && c.last_is_movers(1).is_some_and(|last| region.contains(&last))
    }),
    ("Giving up the corner @ buys # stable disc @", |c| {
        let count = |position: &Position| stable(position, c.start().to_move) as i32;
        c.gives_up(1) && count(&c.end(1)) - count(c.start()) == c.numbers[0]
    }),
    ("@ is an X-square which puts the corner @ at risk", |c| c.is_beside_corner(2)),
    ("@ is a C-square next to the empty corner @", |c| c.is_beside_corner(1)),
    ("After @ S plays @ first", |c| c.square(1) == c.best() && c.is_best_reply(1)),
    ("@ takes away @ S strong reply to @", |c| {
        c.is_best_reply(1) && !c.end(0).is_legal(c.square(1))
    }),
    ("@ spoils @ S strong reply to @", |c| {
        let values = c.values(&c.end(0), 1);
        let spoiled = values.iter().find(|it| it.0 == c.square(1));
        c.is_best_reply(1) && spoiled.is_some_and(|it| values[0].1 - it.1 >= 150)
    }),
    ("After @ S has the strong move @", |c| {
        let values = c.values(&c.end(0), 2);
        c.is_next(0, 1) && values[0].0 == c.square(1) && values[0].1 - values[1].1 >= 150
    }),
    ("S has # move after @ but # after @", |c| {
        c.counts(1, |at, side| at.board.legal_squares(side).count()) && c.end(0).to_move == c.side()
    }),
    ("S has # safe move after @ but # after @", |c| c.counts(1, safe_moves)),
    ("S has # frontier disc after @ but # after @", |c| c.counts(-1, frontier)),
    ("S has # stable disc after @ but # after @", |c| c.counts(1, stable)),
    ("@ enters an odd region where S moves last @ an even one", |c| {
        let sizes = [0, 1].map(|index| region(c.start(), c.square(index)).len() % 2);
        sizes == [1, 0] && c.is_movers() && c.can_move_last(c.best(), c.best(), c.side())
    }),
    ("S moves last around @ after @ but not after @", |c| {
        c.can_move_last(c.square(1), c.square(0), c.side())
            && c.can_move_last(c.square(2), c.square(0), !c.side())
    }),
    ("S ends with # of the edge @ after @ but # after @", |c| c.final_discs(7)),
    ("S ends with # of the diagonal @ after @ but # after @", |c| c.final_discs(14)),
];

fn play(position: &Position, moves: &[Move]) -> Position {
    moves.iter().fold(*position, |at, &next| at.play(next).expect("the line is legal"))
}

fn is_wedge(position: &Position, square: Square) -> bool {
    let is_on_edge = |at: Square| at.row() % 7 == 0 || at.column() % 7 == 0;
    let is_beside =
        |at: Square| (at.row() - square.row()).abs() + (at.column() - square.column()).abs() == 1;
    let along = Square::all().filter(|&at| is_on_edge(at) && is_beside(at));
    is_on_edge(square) && along.map(|at| position.board.get(at)).eq([Some(!position.to_move); 2])
}

impl<'a> Claim<'a> {
    fn read(explanation: &'a Explanation, sentence: &str) -> Claim<'a> {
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

    fn start(&self) -> &Position {
        &self.explanation.position
    }

    fn best(&self) -> Square {
        self.explanation.best.square
    }

    fn rival(&self) -> Square {
        self.explanation.rival.unwrap().square
    }

    fn side(&self) -> Side {
        self.side.unwrap()
    }

    fn is_movers(&self) -> bool {
        self.side() == self.start().to_move
    }

    /// A number about the side that is named, as the mover sees it.
    fn signed(&self, number: i32) -> i32 {
        if self.is_movers() { number } else { -number }
    }

    fn square(&self, line: usize) -> Square {
        self.lines[line][0].square().unwrap()
    }

    fn end(&self, line: usize) -> Position {
        play(self.start(), &self.lines[line])
    }

    fn result(&self, line: usize) -> i32 {
        -minimax(&self.end(line))
    }

    fn results_are(&self, played: i32, best: i32) -> bool {
        [self.result(0), self.result(1), minimax(self.start())] == [played, best, best]
    }

    fn subject_result(&self) -> i32 {
        -minimax(&after(self.start(), self.explanation.subject))
    }

    /// Each move with its value, best first, in a position `ply` moves on: by minimax if the
    /// explanation is proved, and else by a search of every move, as deep as the coach's.
    fn values(&self, position: &Position, ply: usize) -> Vec<(Square, i32)> {
        let empties = position.board.empties();
        let solves = self.explanation.best.value.proved || ply == 0 && empties <= LIMITS.depth + 8;
        let limit = Limit::Depth(if solves { empties } else { LIMITS.depth });
        let values = Searcher::new(1).values(position, limit, &NEVER, |_, _| ());
        values.iter().map(|each| (each.square, each.value.centidiscs)).collect()
    }

    fn value(&self, square: Square) -> i32 {
        self.values(self.start(), 0).iter().find(|it| it.0 == square).unwrap().1
    }

    /// A selective search to the end is only near the exact values that it is checked against.
    fn is_selective(&self) -> bool {
        !self.explanation.best.value.proved && self.start().board.empties() <= LIMITS.depth + 8
    }

    fn gap_is(&self, better: usize, worse: usize, discs: i32, slack: i32) -> bool {
        let gap = self.value(self.square(better)) - self.value(self.square(worse));
        self.is_selective() || (gap - 100 * discs).abs() <= 100 * (slack + 1)
    }

    fn is_ahead(&self, better: usize, worse: usize) -> bool {
        let is_exact = !self.explanation.best.value.proved
            || self.result(better) - self.result(worse) == self.numbers[0];
        self.square(better) == self.best()
            && is_exact
            && self.gap_is(better, worse, self.numbers[0], 0)
    }

    fn subject_is_worth(&self, discs: i32, slack: i32) -> bool {
        let error = self.value(self.explanation.subject) - 100 * discs;
        self.is_selective() || error.abs() <= 100 * slack + 50
    }

    fn offers(&self, line: usize, corner: usize) -> bool {
        is_corner(self.square(corner)) && self.end(line).is_legal(self.square(corner))
    }

    /// Where perfect play is known, the mover gets the corner in it.
    fn can_wait(&self, line: usize, corner: usize) -> bool {
        let (corner, mover) = (self.square(corner), Some(self.start().to_move));
        let gets_it =
            || perfect_ends(&self.end(line)).iter().any(|it| it.end().board.get(corner) == mover);
        is_corner(corner) && (!self.explanation.best.value.proved || gets_it())
    }

    /// The first line starts with the best move if it is good for the mover, else with the rival.
    fn favors(&self, side: Side) -> bool {
        self.square(0) == if side == self.start().to_move { self.best() } else { self.rival() }
    }

    fn is_next(&self, line: usize, square: usize) -> bool {
        self.end(line).to_move == self.side() && self.end(line).is_legal(self.square(square))
    }

    fn gives_up(&self, line: usize) -> bool {
        let opening = [self.best(), self.square(0)].map(Move::Place);
        is_corner(self.square(0)) && self.lines[line].starts_with(&opening)
    }

    fn last_is_movers(&self, line: usize) -> Option<Square> {
        self.lines[line].last()?.square().filter(|_| self.end(line).to_move != self.start().to_move)
    }

    fn is_beside_corner(&self, steps: i32) -> bool {
        let (rival, corner) = (self.square(0), self.square(1));
        let way = (rival.row() - corner.row()).abs() + (rival.column() - corner.column()).abs();
        let is_empty_corner = is_corner(corner) && self.start().board.get(corner).is_none();
        is_empty_corner && rival == self.rival() && distance(rival, corner) == 1 && way == steps
    }

    /// The reply to the rival is the best one, by enough to matter.
    fn is_best_reply(&self, reply: usize) -> bool {
        let values = self.values(&after(self.start(), self.rival()), 1);
        !self.is_movers() && values[0].0 == self.square(reply) && values[0].1 - values[1].1 >= 150
    }

    /// The counts are right, differ by two or more, and favor the best move. `worth` is 1 if a
    /// side wants more of what is counted, and -1 if less.
    fn counts(&self, worth: i32, count: fn(&Position, Side) -> usize) -> bool {
        let counts = [0, 1].map(|line| count(&self.end(line), self.side()) as i32);
        let order = if self.square(0) == self.best() { 1 } else { -1 };
        let gain = self.signed(order * worth * (counts[0] - counts[1]));
        self.numbers == counts && gain >= 2 && self.lines[0].len() == self.lines[1].len()
    }

    /// Where perfect play is known, some such line after `first` has `side` move last there.
    fn can_move_last(&self, first: Square, around: Square, side: Side) -> bool {
        let region = region(self.start(), around);
        let is_last = |line: &pm_othello::rules::Line| {
            let last = PlayedMove::all(line).filter(|it| region.contains(&it.square)).last();
            last.map_or(self.start().to_move, |it| it.position.to_move) == side
        };
        !self.explanation.best.value.proved
            || perfect_ends(&after(self.start(), first)).iter().any(is_last)
    }

    /// `span` is the columns plus the rows from one corner to the other.
    fn final_discs(&self, span: i32) -> bool {
        let [from, to] = [0, 1].map(|end| self.lines[0][end].square().unwrap());
        let is_between = |at: Square| {
            (at.row() - from.row()) * (to.column() - from.column())
                == (at.column() - from.column()) * (to.row() - from.row())
        };
        let can_end_with = |line: usize, discs: i32| {
            perfect_ends(&self.end(line)).iter().any(|it| {
                let is_own = |&at: &Square| is_between(at) && it.end().board.get(at) == self.side;
                Square::all().filter(is_own).count() as i32 == discs
            })
        };
        (from.row() - to.row()).abs() + (from.column() - to.column()).abs() == span
            && self.numbers[0] >= self.numbers[1] + 2
            && can_end_with(1, self.numbers[0])
            && can_end_with(2, self.numbers[1])
    }
}

/// The hint in each position, and the explanation of the move that was played there.
fn explanations(games: u64) -> impl Iterator<Item = Explanation> {
    let games = (0..games).map(random_game).chain([line(WIPEOUT)]);
    games.flat_map(|game| PlayedMove::all(&game).collect::<Vec<_>>()).flat_map(|played| {
        let verdict = judge(played, &LIMITS, &NEVER).unwrap();
        let of_move = explain_verdict(&verdict, &LIMITS, &NEVER).unwrap();
        assert_eq!(of_move.subject, played.square);
        [advise(&played.position, &LIMITS, &NEVER).unwrap(), of_move]
    })
}

#[test]
fn every_statement_is_true_and_every_kind_is_made() {
    let checks: Vec<_> = COMPARISONS.iter().chain(&REASONS).collect();
    let mut unseen: BTreeSet<_> = checks.iter().map(|check| check.0).collect();
    let mut faults = Vec::new();
    for explanation in explanations(40) {
        let text = describe(&explanation, BySide::new("Black", "White"));
        for claim in text.split_terminator('.').map(|sentence| Claim::read(&explanation, sentence))
        {
            let known = checks.iter().find(|check| check.0 == claim.wording);
            let (wording, is_true) =
                known.unwrap_or_else(|| panic!("no check of {:?}", claim.wording));
            if !is_true(&claim) {
                faults.push(format!("{wording}: {text} in {}", explanation.position));
            }
            unseen.remove(wording);
        }
    }
    assert!(faults.is_empty() && unseen.is_empty(), "{faults:#?} and never {unseen:#?}");
}

#[test]
fn a_hint_that_declines_a_corner_says_so() {
    let mut declined = 0;
    for explanation in explanations(4).filter(Explanation::is_about_best) {
        let mut corners =
            explanation.position.legal_squares().filter(|&it| is_corner(it)).peekable();
        if corners.peek().is_some() && !is_corner(explanation.subject) {
            let text = describe(&explanation, BySide::new("Black", "White"));
            assert!(corners.any(|corner| text.contains(&corner.to_string())), "{text}");
            declined += 1;
        }
    }
    assert!(declined > 10);
}
