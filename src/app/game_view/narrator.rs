//! What a screen reader is told unasked: moves with the discs that they turned, passes, refusals,
//! hints, low time and the result.
//!
//! The message line is not simply read out. It says "I am thinking" and "Your move" sixty times a
//! game, and leaves the turned discs to the eye.

use std::time::Duration;

use super::{spoken_text, status_text};
use crate::app::board_style::BoardStyle;
use crate::app::messages;
use crate::game::{GameId, Seat};
use crate::rules::{BySide, Move, Position, Side, Square};
use crate::session::{Mode, Refusal, Session, SessionEvent};
use crate::text::{game, speech};

/// A person is told as their clock passes each of these.
const WARNINGS: [Duration; 3] =
    [Duration::from_secs(60), Duration::from_secs(30), Duration::from_secs(10)];

#[derive(Default)]
pub struct Narrator {
    heard: Heard,
    /// What was on show after the last event.
    seen: Option<Seen>,
    /// What was last said of the mode, a hint or the result, for as long as that holds.
    notable: Option<String>,
}

/// What the session has reported during this event.
#[derive(Default)]
struct Heard {
    has_placed: bool,
    is_new_game: bool,
    hint: Option<Square>,
    refusal: Option<Refusal>,
}

struct Seen {
    game: GameId,
    start: Position,
    moves: Vec<Move>,
    time_left: BySide<Option<Duration>>,
}

impl Seen {
    fn of(session: &Session) -> Seen {
        let (game, shown) = (session.game(), session.turn().shown());
        Seen {
            game: game.id,
            start: *shown.line.start(),
            moves: shown.moves().to_vec(),
            time_left: BySide::from_fn(|side| game.time_left(side)),
        }
    }

    fn leads_to(&self, later: &Seen) -> bool {
        (self.game, self.start) == (later.game, later.start) && later.moves.starts_with(&self.moves)
    }
}

impl Narrator {
    pub const fn on_session_event(&mut self, event: &SessionEvent) {
        match *event {
            SessionEvent::Placed => self.heard.has_placed = true,
            SessionEvent::NewGame => self.heard.is_new_game = true,
            SessionEvent::Hinted(square) => self.heard.hint = Some(square),
            SessionEvent::Refused(refusal) => self.heard.refusal = Some(refusal),
            _ => {}
        }
    }

    /// The sentences for all that has happened since the last call. While the keyboard is in the
    /// list of moves, its rows say where a walk has led.
    pub fn follow(&mut self, session: &Session, is_in_move_list: bool) -> Vec<String> {
        let (heard, now) = (std::mem::take(&mut self.heard), Seen::of(session));
        let (before, style) = (self.seen.take(), BoardStyle::of(session));
        let (turn, game) = (session.turn(), session.game());
        let is_live = *turn.mode() == Mode::Live;
        let is_played = |it: &&Seen| it.leads_to(&now) && heard.has_placed;
        let played_from = before.as_ref().filter(is_played).map(|it| it.moves.len());
        let is_other_game = before.as_ref().is_none_or(|it| it.game != now.game);
        let has_jumped = played_from.is_none()
            && (is_other_game
                || heard.is_new_game
                || before.as_ref().is_some_and(|it| it.moves != now.moves));

        let mut said = played_from.map(|ply| moves(ply, session)).unwrap_or_default();
        if heard.is_new_game {
            said.push(speech::new_game().to_owned());
        } else if has_jumped && is_live && !now.moves.is_empty() {
            said.extend(is_other_game.then(|| speech::other_game(game.number)));
            said.extend((!game.is_over()).then(|| spoken_text::score(session)));
        }
        said.extend(heard.hint.map(game::hint));
        said.extend(heard.refusal.map(|refusal| refused(refusal, session)));

        // The wait for a hint is too short to speak of.
        if !session.engine().awaits_hint() {
            let notable = notable(session);
            let was_notable = std::mem::replace(&mut self.notable, notable.clone());
            let has_resumed = was_notable.is_some() && played_from.is_none();
            let breaks_turns = played_from.is_some()
                && (now.moves.last() == Some(&Move::Pass) || game.has_seat(Seat::is_correspondent));
            let status = match notable {
                Some(_) if is_in_move_list && turn.is_reviewing() => None,
                Some(text) => {
                    (was_notable.as_ref() != Some(&text) || is_other_game).then_some(text)
                }
                None if has_jumped || has_resumed => Some(status_text::routine(session, style)),
                None => breaks_turns.then(|| status_text::next_turn(session, style)),
            };
            said.extend(status.filter(|status| !said.contains(status)));
        }
        if let Some(before) = before.filter(|_| !is_other_game) {
            said.extend(Side::BOTH.into_iter().filter_map(|it| low_time(it, &before, session)));
        }
        self.seen = Some(now);
        said
    }
}

/// The moves on show from that ply on. A last pass is said with whose turn it is.
fn moves(from: usize, session: &Session) -> Vec<String> {
    let (shown, style) = (session.turn().shown(), BoardStyle::of(session));
    let person = session.game().lone_person().filter(|_| *session.turn().mode() == Mode::Live);
    let sentence = |ply: usize| {
        let before = shown.line.position_at(ply);
        match shown.moves()[ply] {
            Move::Place(square) if person == Some(before.to_move) => {
                Some(speech::you_turned(spoken_text::turned(&before, square)))
            }
            Move::Place(square) => Some(spoken_text::played(&before, square, style)),
            Move::Pass if ply + 1 == shown.moves().len() => None,
            Move::Pass => Some(game::side_passes(style.name(before.to_move))),
        }
    };
    (from..shown.moves().len()).filter_map(sentence).collect()
}

/// The score stands in the place of the last move, which has just been said.
fn notable(session: &Session) -> Option<String> {
    let (game, style) = (session.game(), BoardStyle::of(session));
    if !session.is_classic() {
        return status_text::notable(session, style, || Some(spoken_text::score(session)));
    }
    let outcome = messages::outcome(game, game.outcome()?, style);
    Some(format!("{} {outcome}", spoken_text::score(session)))
}

fn refused(refusal: Refusal, session: &Session) -> String {
    match refusal {
        Refusal::TurnsNothing(square) => speech::turns_nothing(square),
        Refusal::NotYourTurn => game::not_your_turn().to_owned(),
        Refusal::Over => game::is_over().to_owned(),
        _ => messages::refusal(refusal, &status_text::modern(session, BoardStyle::of(session))),
    }
}

fn low_time(side: Side, before: &Seen, session: &Session) -> Option<String> {
    let game = session.game();
    let (was, left) = (before.time_left[side]?, game.time_left(side)?);
    let has_passed = WARNINGS.into_iter().any(|warning| left <= warning && warning < was);
    let matters = game.seats[side].is_person() && session.turn().is_under_way();
    (has_passed && matters).then(|| spoken_text::time_left(side, session))?
}
