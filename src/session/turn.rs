//! Whose turn it is and what may be done now. All of it is worked out from the game, the pause and
//! the connection, and none of it is kept.

use std::time::Duration;

use super::network::{PeerStatus, REMOTE_GRACE};
use super::play::{ComputersTurn, Play};
use super::{Click, Demonstration, Editor, Mode, Refusal, Shown};
use crate::engine::{PlayedMove, Verdict};
use crate::formats::wire::Offer;
use crate::game::{Game, Node, Ruling, Seat};
use crate::rules::{Position, Side, Square};
use crate::training::Attempt;

#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub game: &'a Game,
    pub(super) play: &'a Play,
    pub(super) peer: PeerStatus,
    pub(super) now: Duration,
}

impl<'a> Turn<'a> {
    pub const fn mode(self) -> &'a Mode {
        self.play.mode()
    }

    /// An earlier position or a variation is on show.
    pub const fn is_reviewing(self) -> bool {
        matches!(self.mode(), Mode::Review(_) | Mode::Explore(_))
    }

    /// The exercise that is on show in place of the game, if any.
    pub fn attempt(self) -> Option<&'a Attempt> {
        if let Mode::Exercise { attempt, .. } = self.mode() { Some(attempt) } else { None }
    }

    /// The position that is being set up in place of the game, if any.
    pub fn editor(self) -> Option<&'a Editor> {
        if let Mode::SetUp { editor, .. } = self.mode() { Some(editor) } else { None }
    }

    /// The lines of an explanation, while they are played in place of the game.
    pub fn demonstration(self) -> Option<&'a Demonstration> {
        if let Mode::Demonstration { demonstration, .. } = self.mode() {
            Some(demonstration)
        } else {
            None
        }
    }

    pub const fn is_game_hidden(self) -> bool {
        matches!(
            self.mode(),
            Mode::Exercise { .. } | Mode::SetUp { .. } | Mode::Demonstration { .. }
        )
    }

    pub fn shown(self) -> Shown<'a> {
        self.mode().shown(self.game)
    }

    /// The position on show, in the game's tree. `None` in a mode that does not show the game.
    pub fn node(self) -> Option<Node<'a>> {
        self.mode().node(self.game)
    }

    /// Returns the comment on the position on show, or an empty string if there is none.
    pub fn comment(self) -> &'a str {
        self.node().map_or("", |node| node.comment())
    }

    pub fn can_walk_forward(self) -> bool {
        self.node().is_some_and(|node| node.walked(1).path != node.path)
    }

    /// What a click on that square would do, or why it would be refused.
    pub fn click(self, square: Square) -> Result<Click, Refusal> {
        let click = self.mode().click(square, self)?;
        match self.shown().position() {
            position if position.is_legal(square) || matches!(click, Click::Put(_)) => Ok(click),
            position if position.board.get(square).is_some() => Err(Refusal::Taken(square)),
            _ => Err(Refusal::TurnsNothing(square)),
        }
    }

    pub fn lacks_peer(self) -> bool {
        self.game.is_network_game() && !self.peer.is_connected
    }

    /// Neither over nor paused, and everyone is present.
    pub fn is_under_way(self) -> bool {
        self.can_pause() && !self.play.is_paused()
    }

    pub fn is_paused(self) -> bool {
        self.play.is_paused() && !self.game.is_over()
    }

    /// The game is paused, and it is what the board shows.
    pub fn is_paused_on_show(self) -> bool {
        self.is_paused() && *self.mode() == Mode::Live
    }

    /// A person here has the next move in the position on show.
    pub fn is_persons_turn(self) -> bool {
        *self.mode() != Mode::Live || self.game.mover().is_some_and(Seat::is_person)
    }

    /// A person is watching the board for the computer's answer to their move.
    pub fn awaits_reply(self) -> bool {
        *self.mode() == Mode::Live
            && self.is_computers_turn()
            && self.game.has_seat(Seat::is_person)
    }

    /// Whether the game can be paused or resumed. It cannot if it is over, lacks its network
    /// player, or is hidden by an exercise or a set-up, because it then stands still anyway.
    pub fn can_pause(self) -> bool {
        !self.game.is_over() && !self.lacks_peer() && !self.is_game_hidden()
    }

    /// Paused, and a move would not end the pause as it does in an untimed game at this computer.
    pub fn must_resume(self) -> bool {
        self.is_paused() && (self.game.clock.is_some() || self.peer.is_connected)
    }

    /// A timed game whose clocks have yet to lose a second.
    pub fn awaits_start(self) -> bool {
        let (game, Some(clock)) = (self.game, &self.game.clock) else { return false };
        let is_unused = |side| clock.used(&game.line, side) < Duration::from_secs(1);
        self.is_paused()
            && game.line.plies() == game.fixed_plies()
            && Side::BOTH.into_iter().all(is_unused)
    }

    pub(super) fn computers_turn(self) -> Option<ComputersTurn> {
        let level = self.game.mover()?.level().filter(|_| self.is_under_way())?;
        Some(ComputersTurn { position: *self.game.position(), level })
    }

    pub fn is_computers_turn(self) -> bool {
        self.computers_turn().is_some()
    }

    /// When the computer's move will show, if it has been found.
    pub(super) fn reply_time(self) -> Option<Duration> {
        self.play.reply_time(self.computers_turn())
    }

    /// Whether the clock of the side to move is running. It stops while the computer's move is held
    /// back for the person to follow, and while the mover is being asked for a take-back.
    pub(super) fn is_clock_running(self) -> bool {
        let offer_to_mover = match self.game.mover() {
            Some(Seat::Remote(_)) => self.peer.our_offer,
            _ => self.peer.their_offer,
        };
        let is_waiting = offer_to_mover == Some(Offer::TakeBack) || self.reply_time().is_some();
        self.game.clock.is_some() && self.is_under_way() && !is_waiting
    }

    /// How long until the side to move loses on time.
    pub(super) fn time_to_flag(self) -> Option<Duration> {
        let grace = if self.game.mover()?.is_remote() { REMOTE_GRACE } else { Duration::ZERO };
        self.game.time_left_with(grace, self.game.position().to_move)
    }

    /// When the running clock next shows another second.
    pub(super) fn next_clock_change(self) -> Option<Duration> {
        let fraction = self.time_to_flag().filter(|_| self.is_clock_running())?.subsec_nanos();
        let wait = if fraction == 0 { 1_000_000_000 } else { fraction };
        Some(self.now + Duration::from_nanos(wait.into()))
    }

    /// The side that Resign would give up: the one person's, or else that of the person to move.
    pub fn resigner(self) -> Option<Side> {
        let game = self.game;
        let mover = game.mover()?.is_person().then_some(game.position().to_move);
        game.lone_person().or(mover).filter(|_| self.peer.our_offer.is_none())
    }

    /// The ply that taking back would return to.
    pub(super) fn undo_target(self) -> Option<usize> {
        let game = self.game;
        let last = game.last_placement(|side| game.seats[side].is_person());
        match game.forfeit {
            _ if game.ends_in_record() => None,
            None if game.has_seat(Seat::is_remote) && !self.peer.is_connected => None,
            None => last,
            // The other player may already have been told.
            Some(_) if game.has_seat(Seat::is_distant) => None,
            Some(Ruling::Timeout { .. }) => last.or(Some(game.line.plies())),
            Some(_) => Some(game.line.plies()),
        }
    }

    /// Whether Undo only shows the previous position and leaves the game unchanged. It does so
    /// while looking back, and when the only moves left to take back are recorded ones.
    pub(super) fn undo_walks_back(self) -> bool {
        let has_record = self.game.ends_in_record() || self.game.recorded_plies > 0;
        self.is_reviewing() || has_record && self.undo_target().is_none()
    }

    pub fn can_redo(self) -> bool {
        if let Some(editor) = self.editor() {
            return editor.can_redo();
        }
        let redoable = self.game.has_undone() && !self.game.is_over();
        self.can_walk_forward()
            || !self.is_reviewing() && redoable && !self.game.has_seat(Seat::is_remote)
    }

    /// The engine gives no advice while a game over the network goes on, or the game is hidden. A
    /// demonstration is advice, so a review or the coach's offer outlasts it.
    pub fn may_ask_engine(self) -> bool {
        let is_about_game = match self.mode() {
            Mode::Demonstration { before, .. } => !matches!(**before, Mode::Exercise { .. }),
            _ => !self.is_game_hidden(),
        };
        !self.game.is_network_game() && is_about_game
    }

    /// The position on show, if someone other than the computer has a move to find there.
    pub(super) fn position_to_advise(self) -> Option<Position> {
        self.position_to_think_about().filter(|_| self.is_reviewing() || !self.game.is_over())
    }

    /// The same, and also the last position of a game that ended before the board was played out.
    pub(super) fn position_to_think_about(self) -> Option<Position> {
        let is_open = self.is_reviewing() || !self.is_computers_turn();
        (is_open && self.may_ask_engine() && !self.is_game_hidden())
            .then(|| self.shown().position())
            .filter(|it| !it.is_over())
    }

    pub fn can_explain_move(self) -> bool {
        self.position_to_advise().is_some_and(|position| position.board.can_move(position.to_move))
    }

    pub fn can_review_game(self) -> bool {
        self.may_ask_engine() && self.game.placed_discs() > 0
    }

    /// The verdict on the move that was made in the position on show.
    pub(super) fn next_verdict(self) -> Option<Verdict> {
        let node = self.node().filter(Node::is_on_main_line)?;
        let next = PlayedMove::all(&self.game.line).nth(node.path.len())?;
        self.game.review.verdict_on(&next)
    }

    /// How many discs come before the nearest mistake that is earlier than the position on show,
    /// and before the nearest that is later.
    pub fn nearest_mistakes(self) -> (Option<usize>, Option<usize>) {
        let Some(node) = self.node() else { return (None, None) };
        let (verdicts, shown) =
            (self.game.review.verdicts(&self.game.line), node.main_line_discs());
        // A variation lies beyond the position that it leaves the main line in.
        let reached = shown + usize::from(!node.is_on_main_line());
        let is_mistake = |&discs: &usize| verdicts[discs].is_some_and(|it| it.is_mistake());
        let all = (0..verdicts.len()).filter(|_| self.may_ask_engine()).filter(is_mistake);
        let later = all.clone().find(|&discs| discs > shown);
        // From the end of the game, where a review is begun, the next mistake is the first.
        let first = all.clone().next().filter(|_| !self.is_reviewing());
        (all.clone().rfind(|&discs| discs < reached), later.or(first))
    }

    /// Whether Hint can be chosen now. In an exercise, Hint shows the answer.
    pub fn can_hint(self) -> bool {
        if let Some(attempt) = self.attempt() {
            return attempt.can_show_answer();
        }
        self.position_to_advise().is_some()
            || self.is_computers_turn() && self.game.has_seat(Seat::is_person)
    }
}
