//! Every sentence of a hint, read back from its words and checked on the plain board.

use std::collections::BTreeSet;

use pm_othello::app::explanation_text::describe;
use pm_othello::engine::search::{Limit, Searcher};
use pm_othello::engine::{Advice, Job, Report};
use pm_othello::rules::{Move, Position, Side, Square};

use crate::games::{NEVER, WIPEOUT, after, line, margin, minimax, random_game, reports};
use crate::quick_engine::quick_engine;

/// A sentence with its squares and numbers taken out. Results count as signed numbers.
struct Claim {
    position: Position,
    wording: String,
    squares: Vec<Square>,
    numbers: Vec<i32>,
}

type Check = fn(&Claim) -> bool;

/// `@` stands for a square and `#` for a number. Plurals are written singular.
const CHECKS: [(&str, Check); 17] = [
    ("@ is your only move", |c| c.position.legal_squares().eq([c.squares[0]])),
    ("@ wins the game at once", |c| c.after(0).is_over() && margin(&c.after(0)) < 0),
    ("@ takes a corner which can never be turned", |c| Square::CORNERS.contains(&c.squares[0])),
    ("@ makes your opponent pass so you move again", |c| c.after(0).must_pass()),
    ("@ lets you take the corner @ next whatever your opponent does", |c| {
        let attempts = Square::all().map(Move::Place).chain([Move::Pass]);
        let next: Vec<_> = attempts.filter_map(|reply| c.after(0).play(reply).ok()).collect();
        !next.is_empty() && next.iter().all(|next| corners(next).contains(&c.squares[1]))
    }),
    ("@ offers your opponent no corner while @ offers @", |c| {
        corners(&c.after(0)).is_empty() && corners(&c.after(1)).contains(&c.squares[2])
    }),
    ("@ offers your opponent the corner @ on purpose", |c| {
        corners(&c.after(0)).contains(&c.squares[1])
    }),
    ("@ keeps clear of the empty corner @ while @ is next to it", |c| {
        let [best, corner, rival] = c.squares[..] else { return false };
        let is_empty_corner =
            Square::CORNERS.contains(&corner) && c.position.board.get(corner).is_none();
        is_empty_corner && distance(best, corner) > 1 && distance(rival, corner) == 1
    }),
    ("@ leaves your opponent # move while @ leaves #", |c| {
        c.counts(|i| c.after(i).legal_squares().count()) && c.numbers[0] < c.numbers[1]
    }),
    ("@ gives you # stable edge disc anchored to a corner while @ gives #", |c| {
        c.counts(|i| anchored(&c.after(i), c.position.to_move)) && c.numbers[0] > c.numbers[1]
    }),
    ("@ leaves # disc of yours next to empty square while @ exposes #", |c| {
        c.counts(|i| frontier(&c.after(i), c.position.to_move)) && c.numbers[0] < c.numbers[1]
    }),
    ("@ plays into an odd pocket of # empty square @ into an even one of #", |c| {
        c.counts(|i| pocket(&c.position, c.squares[i]))
            && c.numbers.iter().map(|n| n % 2).eq([1, 0])
    }),
    ("With best play you #", |c| minimax(&c.position) == c.numbers[0]),
    ("With best play you # after @ or @", |c| {
        [c.result(0), c.result(1), minimax(&c.position)] == [c.numbers[0]; 3]
    }),
    ("With best play you # after @ and # after @", |c| {
        c.numbers == [c.result(0), c.result(1)] && c.result(0) == minimax(&c.position)
    }),
    ("Looking # move ahead @ is about as good as @", |c| (0..50).contains(&c.lead())),
    ("Looking # move ahead @ is about # disc better than @", |c| {
        (c.lead() - 100 * c.numbers[1]).abs() <= 50
    }),
];

impl Claim {
    fn read(position: Position, sentence: &str) -> Claim {
        let text = sentence.replace(',', "").replace("win by ", "").replace("lose by ", "-");
        let (mut squares, mut numbers) = (Vec::new(), Vec::new());
        let text = text.replace("draw", "0");
        let words = text.split_whitespace().map(|word| match word {
            _ if word.parse().map(|square| squares.push(square)).is_ok() => "@",
            _ if word.parse().map(|number| numbers.push(number)).is_ok() => "#",
            "moves" | "discs" | "squares" => word.trim_end_matches('s'),
            _ => word,
        });
        Claim { position, wording: words.collect::<Vec<_>>().join(" "), squares, numbers }
    }

    fn after(&self, square: usize) -> Position {
        after(&self.position, self.squares[square])
    }

    fn result(&self, square: usize) -> i32 {
        -minimax(&self.after(square))
    }

    fn counts(&self, count: impl Fn(usize) -> usize) -> bool {
        self.numbers == [count(0) as i32, count(1) as i32]
    }

    /// How much better the first square is, by separate searches of the replies to each.
    fn lead(&self) -> i32 {
        let limit = Limit::Depth(self.numbers[0] as u8 - 1);
        let reply = |i| Searcher::new(1).position_value(&self.after(i), limit, &NEVER).centidiscs;
        reply(1) - reply(0)
    }
}

fn distance(a: Square, b: Square) -> i32 {
    (a.column() - b.column()).abs().max((a.row() - b.row()).abs())
}

fn corners(position: &Position) -> Vec<Square> {
    position.legal_squares().filter(|square| Square::CORNERS.contains(square)).collect()
}

fn holding(position: &Position, disc: Option<Side>) -> Vec<Square> {
    Square::all().filter(|&square| position.board.get(square) == disc).collect()
}

fn frontier(position: &Position, side: Side) -> usize {
    let empty = holding(position, None);
    let is_open = |&disc: &Square| empty.iter().any(|&square| distance(disc, square) == 1);
    holding(position, Some(side)).into_iter().filter(is_open).count()
}

fn anchored(position: &Position, side: Side) -> usize {
    let mut discs = BTreeSet::new();
    for corner in Square::CORNERS {
        for (x, y) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
            let edge = (0..8).filter_map(|far| corner.offset(x * far, y * far));
            discs.extend(edge.take_while(|&square| position.board.get(square) == Some(side)));
        }
    }
    discs.len()
}

fn pocket(position: &Position, square: Square) -> usize {
    let empty = holding(position, None);
    let grow = |pocket: Vec<Square>, _| {
        let touches = |&at: &Square| pocket.iter().any(|&inside| distance(at, inside) <= 1);
        empty.iter().copied().filter(touches).collect()
    };
    (0..empty.len()).fold(vec![square], grow).len()
}

#[test]
fn every_statement_of_a_hint_is_true_and_every_kind_is_made() {
    let mut engine = quick_engine();
    let mut unseen: BTreeSet<_> = CHECKS.iter().map(|check| check.0).collect();
    let games: Vec<_> = (0..40).map(random_game).chain([line(WIPEOUT)]).collect();
    for position in games.iter().flat_map(|game| game.positions()) {
        let Some(Report::Advice(Advice { square, explanation })) =
            reports(&mut engine, &Job::Advise(position), &NEVER).pop()
        else {
            assert_eq!(position.legal_squares().next(), None);
            continue;
        };
        let explanation = describe(&explanation);
        let sentences: Vec<_> = explanation.split_terminator('.').collect();
        assert!(matches!(sentences.len(), 1 | 2), "{explanation}");
        for claim in sentences.into_iter().map(|sentence| Claim::read(position, sentence)) {
            let known = CHECKS.iter().find(|check| check.0 == claim.wording);
            let (wording, is_true) = known.unwrap_or_else(|| panic!("no check of {explanation:?}"));
            assert!(is_true(&claim), "{explanation:?} in {position}");
            assert!(claim.squares.first().is_none_or(|&first| first == square), "{explanation}");
            unseen.remove(wording);
        }
    }
    assert_eq!(unseen, BTreeSet::new());
}
