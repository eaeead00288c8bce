//! The coach: each move that a person makes is judged before the computer replies, and a costly
//! one pauses the game so that it can be taken back. It speaks a few times a game, since a coach who
//! objects to every other move is switched off.

use std::collections::VecDeque;

use super::Turn;
use crate::engine::{Level, PlayedMove, Verdict};
use crate::game::{Game, Seat};

/// How often the coach stops one game for a loss of discs. It stops it once more for a move that is
/// proved to change the result.
const MOST_OFFERS: i32 = 3;
/// Each interruption takes a loss this many discs larger than the one before.
const RISE: i32 = 4;

/// The least loss, in discs, that matters against the game's opponent. Against a weak level only
/// blunders decide a game, and a person who plays one makes a lesser mistake with every other move.
fn costly_loss(game: &Game) -> i32 {
    let level = game.seats.black.level().or(game.seats.white.level());
    match level.map(Level::to_modern) {
        Some(level) if level < Level::Level4 => 18,
        Some(level) if level < Level::Level7 => 14,
        Some(level) if level < Level::Level10 => 10,
        Some(_) => 6,
        None => 14,
    }
}

#[derive(Default)]
pub struct Coach {
    /// Oldest first. People do not wait for a verdict, so there may be several.
    unjudged: VecDeque<PlayedMove>,
    /// The game is paused until this move is taken back or play is resumed.
    offer: Option<Verdict>,
    /// How many offers this game has had.
    offers: i32,
    /// The least loss for the game's first offer.
    costly_loss: i32,
}

impl Coach {
    /// A person has just placed a disc. A move that has a verdict already is being played again
    /// on purpose.
    pub(super) fn watch(&mut self, turn: Turn) {
        let game = turn.game;
        self.costly_loss = costly_loss(game);
        let last = PlayedMove::all(&game.line).last();
        self.unjudged.extend(last.filter(|played| game.review.verdict_on(played).is_none()));
    }

    pub fn judging(&self) -> Option<PlayedMove> {
        self.unjudged.front().copied().filter(|_| self.offer.is_none())
    }

    /// The move that the person may take back.
    pub const fn offer(&self) -> Option<Verdict> {
        self.offer
    }

    /// Tells whether the verdict leads to an offer, for which the game must pause.
    pub(super) fn on_verdict(&mut self, verdict: Verdict) -> bool {
        let changes_result = verdict.is_exact() && verdict.change_of_standing().is_some();
        self.unjudged.retain(|&played| played != verdict.played_move());
        let is_costly = verdict.loss() >= self.costly_loss + RISE * self.offers;
        let matters =
            is_costly && self.offers < MOST_OFFERS || changes_result && self.offers <= MOST_OFFERS;
        self.offer = matters.then_some(verdict);
        self.offers += i32::from(matters);
        self.offer.is_some()
    }

    /// Lets go of moves that have left the game, and of one that the person has chosen to keep.
    /// Returns the move of an offer that has just been accepted.
    pub(super) fn follow(&mut self, turn: Turn, is_on: bool) -> Option<Verdict> {
        let game = turn.game;
        if !is_on || game.is_over() || game.has_seat(Seat::is_distant) || !turn.may_ask_engine() {
            *self = Coach { offers: self.offers, ..Coach::default() };
        }
        let is_in_game = |played: &PlayedMove| PlayedMove::all(&game.line).any(|it| it == *played);
        self.unjudged.retain(is_in_game);
        let ended = self.offer.take_if(|it| !turn.is_paused() || !is_in_game(&it.played_move()));
        ended.filter(|verdict| verdict.position == *game.position())
    }
}
