//! The board in words: the name of each square, and what the keys of Read out say.

use std::time::Duration;

use super::{flip, marks};
use crate::app::board_style::BoardStyle;
use crate::rules::{Move, Position, Side, Square};
use crate::session::Session;
use crate::text::{self, game, speech};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Score,
    Clocks,
    LastMove,
    LegalMoves,
    /// Like the next two, the one through the cursor.
    Row,
    Column,
    Diagonals,
}

pub fn read(reading: Reading, cursor: Square, session: &Session) -> String {
    let through =
        |columns, rows| (-7..=7).filter_map(move |it| cursor.offset(it * columns, it * rows));
    let name = cursor.to_string();
    let (letter, digit) = name.split_at(1);
    match reading {
        Reading::Score => score(session),
        Reading::Clocks => clocks(session),
        Reading::LastMove => last_move(session),
        Reading::LegalMoves => legal_moves(session),
        Reading::Row => line(speech::row(digit), through(1, 0), session),
        Reading::Column => line(speech::column(letter), through(0, 1), session),
        Reading::Diagonals => {
            let diagonal = |rows| {
                let mut squares = through(1, rows);
                let name = speech::diagonal(squares.next()?, squares.next_back()?);
                Some(line(name, through(1, rows), session))
            };
            [1, -1].into_iter().filter_map(diagonal).collect::<Vec<_>>().join(" ")
        }
    }
}

/// Its coordinate, what is on it, and the engine's marks. The last move is not among them, since a
/// screen reader would say the square again as the reply took that mark away.
pub fn square_name(square: Square, session: &Session) -> String {
    let valued = session.engine().values().iter().find(|it| it.square == square);
    let value = valued.map(|it| match it.value.proved {
        true => speech::proved_value(it.value.discs()),
        false => speech::estimated_value(it.value.discs()),
    });
    let played = super::pages::games_page::spoken_on_square(square, session);
    let parts = [
        Some(content(square, session).unwrap_or(speech::empty())),
        (marks::hinted(session) == Some(square)).then(speech::hint),
        marks::lesson_subject(session).contains(&square).then(speech::subject),
        value.as_deref(),
        played.as_deref(),
    ];
    parts.into_iter().flatten().fold(square.to_string(), |name, part| format!("{name}, {part}"))
}

/// `None` for an empty square that cannot be played.
fn content(square: Square, session: &Session) -> Option<&'static str> {
    let position = session.shown();
    let is_legal = position.is_legal(square) && marks::offers_moves(session);
    let disc = position.board.get(square).map(|side| BoardStyle::of(session).name(side));
    disc.or(is_legal.then(speech::legal_move))
}

/// Empty squares are left out, since the others are named.
fn line(name: String, squares: impl Iterator<Item = Square>, session: &Session) -> String {
    let named = squares.filter_map(|it| Some(speech::headed(it, content(it, session)?)));
    match text::list(named) {
        list if list.is_empty() => speech::empty_line(name),
        list => speech::line(name, list),
    }
}

pub fn score(session: &Session) -> String {
    let (style, discs) = (BoardStyle::of(session), session.shown().board.discs());
    speech::score(style.name(Side::Black), discs.black, style.name(Side::White), discs.white)
}

fn clocks(session: &Session) -> String {
    let clocks = Side::BOTH.map(|side| time_left(side, session));
    match clocks {
        [Some(black), Some(white)] => format!("{black} {white}"),
        _ => speech::untimed().to_owned(),
    }
}

pub fn time_left(side: Side, session: &Session) -> Option<String> {
    let time = duration(session.game().time_left(side)?);
    Some(match session.game().lone_person() == Some(side) {
        true => speech::your_time(time),
        false => speech::sides_time(BoardStyle::of(session).name(side), time),
    })
}

/// Rounded up, as on the clocks. A voice would take 4:10 for a time of day.
pub fn duration(time: Duration) -> String {
    let seconds = time.as_millis().div_ceil(1000) as u64;
    match (seconds / 60, seconds % 60) {
        (0, seconds) => speech::seconds(seconds),
        (minutes, 0) => speech::minutes(minutes),
        (minutes, seconds) => {
            speech::minutes_and_seconds(speech::minutes(minutes), speech::seconds(seconds))
        }
    }
}

fn last_move(session: &Session) -> String {
    let (shown, style) = (session.turn().shown(), BoardStyle::of(session));
    let Some((before, square)) = shown.before_last_disc().zip(shown.last_square()) else {
        return speech::no_last_move().to_owned();
    };
    let played = played(&before, square, style);
    match shown.moves().last() {
        Some(Move::Pass) => format!("{played} {}", game::side_passes(style.name(!before.to_move))),
        _ => played,
    }
}

pub fn played(before: &Position, square: Square, style: BoardStyle) -> String {
    speech::side_turned(style.name(before.to_move), square, turned(before, square))
}

pub fn turned(before: &Position, square: Square) -> String {
    let after = before.after(square).unwrap_or(*before);
    text::list(flip::turned(&before.board, &after.board))
}

fn legal_moves(session: &Session) -> String {
    let position = session.shown();
    let side = BoardStyle::of(session).name(position.to_move);
    match position.legal_squares().count() {
        0 if position.is_over() => game::is_over().to_owned(),
        0 => speech::no_legal_moves(side),
        count => speech::legal_moves(side, count, text::list(position.legal_squares())),
    }
}
