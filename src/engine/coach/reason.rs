//! Why one move is better than the next best, as facts about the two boards that they leave.
//!
//! The rules decide whether a reason is true. Among the true ones a forcing matter comes first,
//! and after that the one on which the evaluation's terms put the most weight.

use crate::engine::search::{Breakdown, Term, breakdown};
use crate::engine::{MoveValue, Value};
use crate::rules::{Move, Position, Side, Square};

/// With more empty squares than this, they have not yet split into pockets.
const MOST_EMPTIES_FOR_PARITY: u8 = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub best: MoveValue,
    /// The next best move, unless there is only one.
    pub rival: Option<MoveValue>,
    pub reason: Option<Reason>,
    /// How many moves ahead the values were found.
    pub depth: u8,
}

/// A count after the best move and after its rival.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counts {
    pub best: usize,
    pub rival: usize,
}

/// Each holds for the best move and not for its rival, unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    WinsAtOnce,
    TakesCorner,
    ForcesPass,
    /// This corner can be taken next, whatever the reply.
    WinsCorner(Square),
    /// The rival opens this corner to the opponent; the best move opens none.
    RivalYieldsCorner(Square),
    /// The best move opens this corner and the rival none, which needs saying.
    Sacrifice(Square),
    /// The rival lies next to this empty corner.
    RivalBesideCorner(Square),
    FewerReplies(Counts),
    /// Discs joined to a corner of their own along an edge.
    MoreStableDiscs(Counts),
    /// Discs next to an empty square.
    SmallerFrontier(Counts),
    /// The sizes of the pockets of empty squares played into: odd, and the rival's even.
    OddPocket(Counts),
}

impl Explanation {
    pub fn new(position: &Position, best: MoveValue, rival: Option<MoveValue>, depth: u8) -> Self {
        let reason = rival.and_then(|rival| {
            let (best, rival) = (Trial::new(position, best)?, Trial::new(position, rival)?);
            forcing(&best, &rival)
                .or_else(|| positional(&best, &rival))
                .or_else(|| parity(position, best.square, rival.square))
        });
        Explanation { best, rival, reason, depth }
    }
}

fn forcing(best: &Trial, rival: &Trial) -> Option<Reason> {
    let only_best = |holds: fn(&Trial) -> bool| holds(best) && !holds(rival);
    if only_best(Trial::wins) {
        return Some(Reason::WinsAtOnce);
    }
    if only_best(|trial| Square::CORNERS.contains(&trial.square)) {
        return Some(Reason::TakesCorner);
    }
    if only_best(|trial| trial.after.must_pass()) {
        return Some(Reason::ForcesPass);
    }
    match (best.corner_yielded(), rival.corner_yielded(), best.corner_won()) {
        (None, Some(corner), _) => Some(Reason::RivalYieldsCorner(corner)),
        (_, _, Some(corner)) if rival.corner_won().is_none() && corner != rival.square => {
            Some(Reason::WinsCorner(corner))
        }
        (Some(corner), None, _) => Some(Reason::Sacrifice(corner)),
        _ => None,
    }
}

fn positional(best: &Trial, rival: &Trial) -> Option<Reason> {
    let counts = |count: fn(&Trial) -> usize| Counts { best: count(best), rival: count(rival) };
    let fewer = |count| Some(counts(count)).filter(|counts| counts.best < counts.rival);
    let more = |count| Some(counts(count)).filter(|counts| counts.best > counts.rival);
    let exposed = rival.empty_corner_beside().filter(|_| best.empty_corner_beside().is_none());
    let candidates: [(_, &[Term]); 4] = [
        (fewer(Trial::frontier).map(Reason::SmallerFrontier), &[Term::PotentialMobility]),
        (fewer(Trial::replies).map(Reason::FewerReplies), &[Term::Mobility]),
        (more(Trial::anchored).map(Reason::MoreStableDiscs), &[Term::StableDiscs, Term::Edges]),
        (
            exposed.map(Reason::RivalBesideCorner),
            &[Term::XSquares, Term::CSquares, Term::CornerRegions],
        ),
    ];
    // The terms are for the opponent, who is to move.
    let gain = |terms: &[Term]| terms.iter().map(|&t| rival.terms[t] - best.terms[t]).sum::<i32>();
    let weighed = candidates.into_iter().filter_map(|(reason, terms)| Some((reason?, gain(terms))));
    weighed.max_by_key(|&(_, gain)| gain).map(|(reason, _)| reason)
}

fn parity(position: &Position, best: Square, rival: Square) -> Option<Reason> {
    let sizes = Counts { best: pocket_size(position, best), rival: pocket_size(position, rival) };
    let is_late = position.board.empties() <= MOST_EMPTIES_FOR_PARITY;
    (is_late && (sizes.best % 2, sizes.rival % 2) == (1, 0)).then_some(Reason::OddPocket(sizes))
}

/// How many empty squares are joined to this one, itself included.
fn pocket_size(position: &Position, square: Square) -> usize {
    let mut pocket = vec![square];
    let mut visited = 0;
    while let Some(&inside) = pocket.get(visited) {
        for next in neighbors(inside) {
            if position.board.get(next).is_none() && !pocket.contains(&next) {
                pocket.push(next);
            }
        }
        visited += 1;
    }
    pocket.len()
}

fn neighbors(square: Square) -> impl Iterator<Item = Square> {
    let steps = (-1..=1).flat_map(|x| (-1..=1).map(move |y| (x, y)));
    steps.filter(|&step| step != (0, 0)).filter_map(move |(x, y)| square.offset(x, y))
}

/// A move tried on the board.
struct Trial {
    square: Square,
    mover: Side,
    after: Position,
    terms: Breakdown,
}

impl Trial {
    fn new(position: &Position, MoveValue { square, .. }: MoveValue) -> Option<Trial> {
        let after = position.play(Move::Place(square)).ok()?;
        Some(Trial { square, mover: position.to_move, after, terms: breakdown(&after) })
    }

    fn owns(&self, square: Square) -> bool {
        self.after.board.get(square) == Some(self.mover)
    }

    fn is_empty(&self, square: Square) -> bool {
        self.after.board.get(square).is_none()
    }

    fn wins(&self) -> bool {
        self.after.is_over() && Value::at_end(&self.after).centidiscs < 0
    }

    fn corner_yielded(&self) -> Option<Square> {
        Square::CORNERS.into_iter().find(|&corner| self.after.is_legal(corner))
    }

    fn corner_won(&self) -> Option<Square> {
        let replies = self.after.legal_squares().map(Move::Place).chain([Move::Pass]);
        let next: Vec<_> = replies.filter_map(|reply| self.after.play(reply).ok()).collect();
        let is_sure = |&corner: &Square| next.iter().all(|position| position.is_legal(corner));
        Square::CORNERS.into_iter().find(is_sure).filter(|_| !next.is_empty())
    }

    fn empty_corner_beside(&self) -> Option<Square> {
        neighbors(self.square).find(|&next| Square::CORNERS.contains(&next) && self.is_empty(next))
    }

    fn replies(&self) -> usize {
        self.after.legal_squares().count()
    }

    fn frontier(&self) -> usize {
        let is_open = |square| neighbors(square).any(|next| self.is_empty(next));
        Square::all().filter(|&square| self.owns(square) && is_open(square)).count()
    }

    fn anchored(&self) -> usize {
        // A run of discs that leaves the board at a corner, going straight, lies along an edge.
        let reaches_corner = |square: Square, (x, y): (i32, i32)| {
            let mut run = (0..8).map_while(|far| square.offset(x * far, y * far));
            run.clone().all(|next| self.owns(next))
                && run.any(|next| Square::CORNERS.contains(&next))
        };
        let ways = [(-1, 0), (1, 0), (0, -1), (0, 1)];
        Square::all().filter(|&square| ways.iter().any(|&way| reaches_corner(square, way))).count()
    }
}
