//! Practicing openings: where the lines come from, and which of them the computer plays.

use fastrand::Rng;
use jiff::civil::Date;

use super::{Outbox, Scope};
use crate::database::{Filter, Found, Query};
use crate::effect::Ticket;
use crate::game::Library;
use crate::rules::{Position, Side, Square};
use crate::training::repertoire::{self, Repertoire};
use crate::training::{Attempt, Exercise, OpeningLine, Prepared, Progress};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PracticeLines {
    Prepared(Repertoire),
    /// The first `length` moves of the games that pass the filter.
    Played {
        scope: Scope,
        filter: Filter,
        length: u8,
    },
}

pub struct Practice {
    lines: PracticeLines,
    rng: Rng,
    /// The search that is under way.
    asked: Option<(Ticket, Position)>,
}

impl Practice {
    pub const fn new(lines: PracticeLines, rng: Rng) -> Practice {
        Practice { lines, rng, asked: None }
    }

    pub fn first_exercise(&self, side: Side) -> Exercise {
        let start = match &self.lines {
            PracticeLines::Prepared(repertoire) => repertoire.start(),
            PracticeLines::Played { .. } => Position::start(),
        };
        Exercise::Opening(OpeningLine { start, side, number: 1 })
    }

    /// Tells the attempt what is prepared in its position, or orders the search for that.
    pub fn look_up(
        &mut self,
        attempt: &mut Attempt,
        (progress, today): (&Progress, Date),
        library: &Library,
        outbox: &mut Outbox,
    ) {
        let Some(position) = attempt.wanted_lookup() else { return };
        match &self.lines {
            PracticeLines::Prepared(lines) => {
                let side = attempt.side();
                let need =
                    |it: &Position| if it.to_move == side { progress.need(it, today) } else { 0 };
                let odds = |square| {
                    let next = repertoire::after(&position, square);
                    (square, next.map_or(0, |it| lines.greatest_need(it, &need).max(1) as usize))
                };
                let prepared = match lines.moves(&position) {
                    None => Prepared::Nothing,
                    Some(moves) if position.to_move == side => main_move(moves.first().copied()),
                    Some(moves) => {
                        draw(&Vec::from_iter(moves.into_iter().map(odds)), &mut self.rng)
                    }
                };
                attempt.on_lookup(position, prepared);
            }
            PracticeLines::Played { .. } if self.asked.is_some_and(|(_, it)| it == position) => {}
            PracticeLines::Played { scope, filter, .. } => {
                let query = Query { position, filter: filter.clone(), rows: 0..0 };
                self.asked = Some((scope.search(query, library, outbox), position));
            }
        }
    }

    /// The position that the search with this ticket is about, if it is ours.
    pub fn take_search(&mut self, ticket: Ticket) -> Option<Position> {
        self.asked.take_if(|(awaited, _)| *awaited == ticket).map(|(_, position)| position)
    }

    /// The computer plays each move as often as it was played.
    pub fn on_found(&mut self, position: Position, found: &Found, attempt: &mut Attempt) {
        let PracticeLines::Played { length, .. } = self.lines else { return };
        let odds: Vec<_> = found.moves.iter().map(|it| (it.square, it.results.games())).collect();
        let prepared = match found.results.games() {
            0 => Prepared::Nothing,
            _ if attempt.line().squares().count() >= length.into() => Prepared::End,
            _ if position.to_move == attempt.side() => main_move(odds.first().map(|it| it.0)),
            _ => draw(&odds, &mut self.rng),
        };
        attempt.on_lookup(position, prepared);
    }
}

fn main_move(first: Option<Square>) -> Prepared {
    first.map_or(Prepared::End, Prepared::Move)
}

/// One of the moves, each with its odds.
fn draw(moves: &[(Square, usize)], rng: &mut Rng) -> Prepared {
    let (drawn, mut passed) = (rng.usize(..moves.iter().map(|it| it.1).sum::<usize>().max(1)), 0);
    let chosen = moves.iter().find(|&&(_, odds)| {
        passed += odds;
        passed > drawn
    });
    main_move(chosen.map(|it| it.0))
}
