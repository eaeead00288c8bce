//! The message that says how the game stands. It is worked out afresh from the session each time.

use crate::app::board_style::BoardStyle;
use crate::app::{explanation_text, messages};
use crate::game::{Game, Seat};
use crate::gfx::{Font, Painter, Rect};
use crate::rules::{BySide, Line, Move, opening};
use crate::session::mail::has_move_to_send;
use crate::session::{NetworkState, Session};
use crate::text::{game, mail, net, review};

/// The five messages of 1994.
pub fn classic(session: &Session, style: BoardStyle) -> Option<String> {
    let game = session.game();
    let ended = game.outcome().map(|outcome| messages::outcome(game, outcome, style));
    ended.or_else(|| pass(game, style)).or_else(|| greeting(game, style))
}

pub fn modern(session: &Session, style: BoardStyle, explains: bool) -> String {
    let game = session.game();
    if matches!(
        session.network().state(),
        NetworkState::Hosting { .. } | NetworkState::Joining { .. }
    ) {
        net::connecting().to_owned()
    } else if let Some(text) = hint(session, style, explains) {
        text
    } else if session.turn().is_reviewing() {
        reviewing(session, style)
    } else if let Some(outcome) = game.outcome() {
        let unsent = has_move_to_send(session.game()).then_some(mail::send_result());
        join([Some(messages::outcome(game, outcome, style).as_str()), unsent])
    } else if session.turn().lacks_peer() {
        net::interrupted().to_owned()
    } else if session.turn().awaits_start() {
        game::awaits_start().to_owned()
    } else if session.turn().is_paused() {
        game::paused().to_owned()
    } else {
        let (news, turn) = (pass(game, style), turn(session, style));
        join([news.as_deref(), Some(turn.as_str())])
    }
}

fn join<const N: usize>(sentences: [Option<&str>; N]) -> String {
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn hint(session: &Session, style: BoardStyle, explains: bool) -> Option<String> {
    if session.engine().awaits_hint() {
        let is_deferred = session.turn().is_computers_turn() && !session.turn().is_reviewing();
        return Some(
            if is_deferred { game::hint_deferred() } else { game::seeking_hint() }.to_owned(),
        );
    }
    // The better move of an analysis has no explanation, and the review's message names it.
    let hint = session.engine().hint()?;
    let explanation = explanation_text::describe(
        hint.explanation.as_ref()?,
        BySide::from_fn(|side| style.name(side)),
    );
    // An explanation names the square itself.
    Some(if explains { game::explained_hint(explanation) } else { game::hint(hint.square) })
}

/// Until the person has placed a disc.
fn greeting(game: &Game, style: BoardStyle) -> Option<String> {
    let person = game.lone_person()?;
    let has_moved = (game.fixed_plies()..game.line.plies()).any(|ply| game.side_at(ply) == person);
    let is_under_way = game.has_seat(Seat::is_correspondent) && game.line.plies() > 1;
    (!has_moved && !is_under_way).then(|| game::you_place(style.name(person).to_lowercase()))
}

fn pass(game: &Game, style: BoardStyle) -> Option<String> {
    let passer =
        (game.line.moves().last() == Some(&Move::Pass)).then(|| !game.position().to_move)?;
    Some(match game.lone_person() {
        Some(person) if person == passer => game::you_pass().to_owned(),
        Some(_) if game.seats[passer].is_computer() => game::i_pass().to_owned(),
        _ => game::side_passes(style.name(passer)),
    })
}

fn turn(session: &Session, style: BoardStyle) -> String {
    let (game, side) = (session.game(), session.game().position().to_move);
    match (&game.seats[side], game.lone_person()) {
        (Seat::Correspondent(_), _) if has_move_to_send(session.game()) => {
            mail::send_now().to_owned()
        }
        (seat @ Seat::Correspondent(_), _) => mail::awaiting(messages::player(seat)),
        (seat @ Seat::Remote(_), _) => net::awaiting(messages::player(seat)),
        (Seat::Computer(_), Some(_)) => game::thinking().to_owned(),
        (Seat::Person(_), Some(_)) => greeting(game, style).unwrap_or(game::your_move().to_owned()),
        (_, None) => game::side_to_move(style.name(side)),
    }
}

/// The name of the opening, as far as the position on show.
pub fn opening(session: &Session) -> Option<&'static str> {
    let mut line: Line = session.game().standard_line();
    line.split_off(session.turn().shown().moves().len());
    opening::opening_name(&line)
}

fn reviewing(session: &Session, style: BoardStyle) -> String {
    let (shown, all) = (session.turn().shown().discs(), session.game().placed_discs());
    let place = match session.turn().shown().last_square() {
        Some(square) => review::after_move(shown, all, square),
        None => review::at_start(all),
    };
    let opening = opening(session).map(review::opening);
    let verdict =
        session.engine().analysis(session.game()).and_then(|verdicts| verdicts.get(shown));
    let mistake = verdict.filter(|verdict| verdict.loss() > 0).map(|it| {
        review::mistake(style.name(it.side()), it.played.square, it.loss(), it.best.square)
    });
    join([Some(place.as_str()), opening.as_deref(), mistake.as_deref()])
}

/// A text too long for the system font is set in the small one.
pub fn paint(painter: &mut Painter, style: BoardStyle, area: Rect, text: &str) {
    let room = |font: Font| (area.height / font.height()) as usize;
    let fits = Font::SYSTEM.wrap(text, area.width).len() <= room(Font::SYSTEM);
    let font = if fits { Font::SYSTEM } else { Font::SMALL };
    let lines = font.wrap(text, area.width);
    let height = lines.len().min(room(font)) as i32 * font.height();
    let corner = area.origin().offset(0, (area.height - height) / 2);
    for (row, line) in (0..).zip(lines.iter().take(room(font))) {
        painter.text(corner.offset(0, row * font.height()), line, font, style.theme.static_text);
    }
}
