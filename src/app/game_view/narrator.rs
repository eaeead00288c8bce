//! What a screen reader is told unasked: moves with the discs that they turned, passes, refusals,
//! hints, low time and the result.
//!
//! The message line is not simply read out. It says "I am thinking" and "Your move" sixty times a
//! game, and leaves the turned discs to the eye.

use std::time::Duration;

use super::{panel, spoken_text, status_text};
use crate::app::board_style::BoardStyle;
use crate::app::words::exercise_text;
use crate::app::words::messages;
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
    /// The title and the text of the exercise's page, which several tasks share.
    lesson: Option<(String, String)>,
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
    seats: BySide<Seat>,
    time_left: BySide<Option<Duration>>,
}

impl Seen {
    fn of(session: &Session) -> Seen {
        let (game, shown) = (session.game(), session.turn().shown());
        Seen {
            game: game.id,
            start: *shown.line.start(),
            moves: shown.moves().to_vec(),
            seats: game.seats.clone(),
            time_left: BySide::from_fn(|side| game.time_left(side)),
        }
    }

    fn leads_to(&self, later: &Seen) -> bool {
        self.start == later.start && later.moves.starts_with(&self.moves)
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

    /// The sentences for all that has happened since the last call.
    pub fn follow(&mut self, session: &Session, is_in_move_list: bool) -> Vec<String> {
        let (heard, now) = (std::mem::take(&mut self.heard), Seen::of(session));
        let before = self.seen.take().filter(|it| it.game == now.game && !heard.is_new_game);
        let change = match &before {
            None => Change::OtherGame,
            Some(before) if heard.has_placed && before.leads_to(&now) => {
                Change::Played { from: before.moves.len() }
            }
            Some(before) if before.moves == now.moves => Change::None,
            Some(_) if is_in_move_list => Change::WalkedInList,
            Some(_) => Change::Jumped,
        };
        let mut said = Vec::from_iter(heard.is_new_game.then(|| speech::new_game().to_owned()));
        said.extend(change.sentences(session));
        said.extend(before.as_ref().and_then(|before| edited_square(before, session)));
        said.extend(self.new_lesson(session));
        said.extend(heard.hint.map(game::hint));
        said.extend(heard.refusal.map(|refusal| refused(refusal, session)));
        said.extend(self.new_status(change, session).filter(|status| !said.contains(status)));
        if let Some(before) = before {
            for side in Side::BOTH {
                said.extend(new_player(side, &before, session));
                said.extend(low_time(side, &before, session));
            }
        }
        self.seen = Some(now);
        said
    }

    fn new_lesson(&mut self, session: &Session) -> Option<String> {
        let lesson = session.turn().attempt().map(|it| exercise_text::page(it.exercise()));
        let before = std::mem::replace(&mut self.lesson, lesson);
        let (title, text) = self.lesson.as_ref().filter(|_| self.lesson != before)?;
        Some(speech::in_document(title, text))
    }

    /// Whose turn it is goes without saying, while the sides simply take turns.
    fn new_status(&mut self, change: Change, session: &Session) -> Option<String> {
        // The wait for a hint is too short to speak of.
        if session.engine().awaits_hint() {
            return None;
        }
        let before = std::mem::replace(&mut self.notable, notable(session));
        let (game, style) = (session.game(), BoardStyle::of(session));
        let has_passed = game.line.moves().last() == Some(&Move::Pass);
        match (change, &self.notable) {
            (Change::WalkedInList, _) => None,
            (Change::OtherGame, Some(notable)) => Some(notable.clone()),
            (_, Some(notable)) => (self.notable != before).then(|| notable.clone()),
            (Change::Played { .. }, None) => (has_passed || game.has_seat(Seat::is_correspondent))
                .then(|| status_text::next_turn(session, style)),
            (Change::None, None) if before.is_none() => None,
            (_, None) => Some(status_text::routine(session, style)),
        }
    }
}

/// How the position on show came from the one before.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Change {
    None,
    Played {
        from: usize,
    },
    /// The row that has the focus says where to.
    WalkedInList,
    Jumped,
    OtherGame,
}

impl Change {
    fn sentences(self, session: &Session) -> Vec<String> {
        let game = session.game();
        let is_under_way = *session.turn().mode() == Mode::Live && game.placed_discs() > 0;
        match self {
            Change::Played { from } => moves(from, session),
            Change::Jumped | Change::OtherGame if is_under_way => {
                let name = (self == Change::OtherGame).then(|| speech::other_game(game.number));
                // A result has the score with it.
                name.into_iter()
                    .chain((!game.is_over()).then(|| spoken_text::score(session)))
                    .collect()
            }
            _ => Vec::new(),
        }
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
    if !session.is_1994() {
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

fn new_player(side: Side, before: &Seen, session: &Session) -> Option<String> {
    let (seat, name) = (&session.game().seats[side], BoardStyle::of(session).name(side));
    (*seat != before.seats[side]).then(|| speech::now_plays(name, panel::spoken_player(seat)))
}

/// The one square that has changed in a position that is being set up.
fn edited_square(before: &Seen, session: &Session) -> Option<String> {
    let board = session.turn().editor()?.position().board;
    let mut changed = Square::all().filter(|&it| board.get(it) != before.start.board.get(it));
    let square = changed.next().filter(|_| before.moves.is_empty() && changed.next().is_none())?;
    Some(format!("{}.", spoken_text::square_name(square, session)))
}
