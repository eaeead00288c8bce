//! Choosing the reason why the best move beats its rival.
//!
//! Both moves are played out as the search expects. Whatever goes worse for the mover in the
//! rival's line, and only there, is a sequel, with a rough worth in discs. Each sequel is traced to
//! something that the rival itself does, which is its fault. Of these candidates, the choice weighs
//! how much of the gap each accounts for against how easily a beginner can see it.

mod corners;
mod details;
mod edges;
mod endgame;
mod mobility;

use super::{Details, Fault, Measure, Pair, Reason, Sequel, facts};
use crate::engine::PlayedMove;
use crate::rules::{Board, Line, Position, Side, Square};

/// Worths are in hundredths of a disc. Less than this explains nothing.
const LEAST_WORTH: i32 = 150;
/// Nor does less than this share of the gap, in percent.
const LEAST_SHARE: i32 = 15;
/// A smaller gap is not put down to a difference in moves that the lines do not bear out.
const LEAST_GAP_FOR_PLAIN_COUNT: i32 = 600;
/// With fewer empty squares, turning many discs is no fault, and quiet moves no virtue.
const LEAST_MIDDLE_GAME_EMPTIES: u8 = 16;

struct Candidate {
    reason: Reason,
    worth: i32,
    /// How easy the fault is to see: 100 if it is plain on the board as the move is made.
    clarity: i32,
}

/// A fault with its clarity.
type Cause = (Fault, i32);

impl Candidate {
    /// The longer a sequel takes, the harder it is to see, and the likelier it is to be chance.
    fn new((fault, clarity): Cause, sequel: Sequel, plies: usize, worth: i32) -> Candidate {
        let share = match plies {
            ..=2 => 100,
            3 => 85,
            4 => 78,
            _ => 70 - 2 * plies.min(14) as i32,
        };
        let reason = Reason { fault, sequel, plies, details: Details::default() };
        Candidate { reason, worth, clarity: clarity * share / 100 }
    }

    /// For a sequel that is easy to foresee, though it takes so many plies to come about.
    const fn shown_for(mut self, plies: usize) -> Candidate {
        self.reason.plies = plies;
        self
    }

    fn count(
        cause: Cause,
        measure: Measure,
        squares: Pair<Vec<Square>>,
        plies: usize,
        worth: i32,
    ) -> Candidate {
        Candidate::new(cause, Sequel::Count { measure, squares }, plies, worth)
    }
}

/// The two moves, and what follows each.
pub struct Comparison<'a> {
    board: Board,
    mover: Side,
    squares: Pair<Square>,
    lines: &'a Pair<Line>,
    /// The discs that each move turns.
    turned: Pair<Vec<Square>>,
    /// What the opponent would lose by doing without its reply to the rival.
    reply_margin: i32,
}

impl<'a> Comparison<'a> {
    /// The `lines` start with the `squares`, in one position.
    pub fn new(squares: Pair<Square>, lines: &'a Pair<Line>, reply_margin: i32) -> Comparison<'a> {
        let Position { board, to_move: mover } = *lines.best.start();
        let turned = lines.map(|line| facts::turned(&board, &line.position_at(1).board));
        Comparison { board, mover, squares, lines, turned, reply_margin }
    }

    /// `gap` is in discs.
    pub fn reason(&self, gap: i32) -> Option<Reason> {
        let gap = 100 * gap;
        let finders =
            [corners::candidates, edges::candidates, mobility::candidates, endgame::candidates];
        let candidates = finders.into_iter().flat_map(|find| find(self)).chain(self.strong_reply());
        let large = candidates.filter(|it| it.worth >= LEAST_WORTH.max(gap * LEAST_SHARE / 100));
        // A little of the credit is for being large enough at all.
        let credit = |it: &Candidate| it.clarity * (gap / 3 + it.worth.min(gap));
        let last_resort =
            || mobility::plain_count(self).filter(|_| gap >= LEAST_GAP_FOR_PLAIN_COUNT);
        let reason = large.max_by_key(|it| (credit(it), it.worth)).or_else(last_resort)?.reason;
        Some(Reason { details: details::of(self, &reason), ..reason })
    }

    pub fn offered_corner(&self) -> Option<Square> {
        let after = self.after(1);
        let is_new =
            |&corner: &Square| corner != self.squares.rival && !after.rival.is_legal(corner);
        facts::open_corners(&after.best).find(is_new)
    }

    /// The positions after so many moves of each line, or at its end.
    fn after(&self, plies: usize) -> Pair<Position> {
        self.lines.map(|line| line.position_at(plies))
    }

    /// The length of the longer line.
    fn plies(&self) -> usize {
        self.lines.best.plies().max(self.lines.rival.plies())
    }

    /// The opponent's reply to the rival, unless it is a pass.
    fn reply(&self) -> Option<Square> {
        self.lines.rival.moves().get(1)?.square()
    }

    /// The rival allows a reply that the best move rules out.
    fn allowed_reply(&self) -> Option<Cause> {
        match self.reply()? {
            reply if reply == self.squares.best && facts::is_corner(reply) => {
                Some((Fault::PassesUpCorner, 100))
            }
            reply if reply == self.squares.best => Some((Fault::LeavesBestSquare, 80)),
            reply if reply == self.squares.rival || self.after(1).best.is_legal(reply) => None,
            reply if facts::is_corner(reply) => Some((self.open_corner(reply), 100)),
            reply => Some((Fault::AllowsReply(reply), 80)),
        }
    }

    /// A corner that is passed up or given away, which a beginner looks for before all else.
    fn plain_corner(&self) -> Option<Cause> {
        let allowed = self.allowed_reply().filter(|_| self.reply().is_some_and(facts::is_corner));
        allowed.or(self.passes_up_corner().then_some((Fault::PassesUpCorner, 115)))
    }

    fn passes_up_corner(&self) -> bool {
        facts::is_corner(self.squares.best) && !facts::is_corner(self.squares.rival)
    }

    /// The fault, if only the rival lets the opponent play in this corner.
    fn open_corner(&self, corner: Square) -> Fault {
        match self.board.is_legal(!self.mover, corner) {
            true => Fault::IgnoresThreat(corner),
            false => Fault::OpensCorner(corner),
        }
    }

    /// The moves that the rival gives the opponent, and the best move does not. Safe ones are first.
    fn opened_moves(&self) -> Vec<Square> {
        let after = self.after(1);
        let is_new = |&square: &Square| {
            square != self.squares.best
                && !self.board.is_legal(!self.mover, square)
                && !after.best.is_legal(square)
        };
        let safe = facts::safe_moves(&after.rival.board, !self.mover);
        let mut opened: Vec<_> = after.rival.legal_squares().filter(is_new).collect();
        opened.sort_by_key(|it| !safe.contains(it));
        opened
    }

    /// A reply that the best move rules out, and that is much the best that the opponent has.
    fn strong_reply(&self) -> Option<Candidate> {
        let (fault, _) = self.allowed_reply()?;
        let [before, after] = [1, 2].map(|plies| self.lines.rival.position_at(plies).board);
        let frontier = facts::frontier(&after, !self.mover);
        let turned = facts::turned(&before, &after);
        let is_quiet = !turned.iter().any(|it| frontier.contains(it))
            && self.board.empties() >= LEAST_MIDDLE_GAME_EMPTIES;
        let (cause, sequel) = edges::recapture(self, &turned).unwrap_or(match is_quiet {
            true => ((fault, 75), Sequel::QuietReply),
            false => ((fault, 30), Sequel::StrongReply { discs: (self.reply_margin + 50) / 100 }),
        });
        Some(Candidate::new(cause, sequel, 2, self.reply_margin))
    }

    /// The rival takes a corner that the mover would still get after the best move.
    fn early_corner(&self) -> Option<Cause> {
        let Pair { best, rival } = self.squares;
        let can_wait = !self.after(1).best.is_legal(rival)
            && match self.lines.best.end().board.get(rival) {
                Some(owner) => owner == self.mover,
                None => self.after(2).best.is_legal(rival),
            };
        (facts::is_corner(rival) && !facts::is_corner(best) && can_wait)
            .then_some((Fault::EarlyCorner, 110))
    }
}

fn moves_of(line: &Line, side: Side) -> impl Iterator<Item = PlayedMove> + '_ {
    PlayedMove::all(line).filter(move |played| played.position.to_move == side)
}
