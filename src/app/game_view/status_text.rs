//! The heading, and the message that says how the game stands. Both are worked out afresh from the
//! session each time.

use std::cmp::Ordering;

use super::coach_text;
use super::pages::games_page;
use crate::app::board_style::BoardStyle;
use crate::app::commands::set_up;
use crate::app::words::exercise_text;
use crate::app::words::explanation_text;
use crate::app::words::messages;
use crate::game::{Game, Seat};
use crate::rules::{Line, Move, Side, opening};
use crate::session::mail::has_move_to_send;
use crate::session::{Mode, NetworkState, Session};
use crate::text::{self, game, mail, net, review, variation};

const COMMENT_WORDS: usize = 20;

/// What stands above the board.
pub fn heading(session: &Session) -> String {
    let name = messages::game_name(session.game());
    if let Some(demonstration) = session.turn().demonstration() {
        coach_text::heading(demonstration)
    } else if let Some(attempt) = session.turn().attempt() {
        exercise_text::heading(attempt)
    } else if session.turn().editor().is_some() {
        text::set_up::heading().to_owned()
    } else if session.library().has_visitor() {
        games_page::visitor_heading(session.game())
    } else if session.open_library().is_at_home() {
        name
    } else {
        game::in_store(name, session.library().store().display())
    }
}

/// The five messages of 1994.
pub fn of_1994(session: &Session, style: BoardStyle) -> Option<String> {
    let game = session.game();
    let ended = game.outcome().map(|outcome| messages::outcome(game, outcome, style));
    ended.or_else(|| pass(game, style)).or_else(|| own_color(game, style).map(game::you_place))
}

pub fn modern(session: &Session, style: BoardStyle) -> String {
    let notable = notable(session, style, || last_move(session.game(), style));
    let is_first = own_color(session.game(), style).is_some() && session.turn().is_persons_turn();
    notable
        .unwrap_or_else(|| join([Some(&routine(session, style)), is_first.then(game::how_to_move)]))
}

/// Says how the game stands without naming the last move. This text follows a refusal, and the last
/// move happened before that, so it would read out of order.
pub fn without_last_move(session: &Session, style: BoardStyle) -> String {
    notable(session, style, || None).unwrap_or_else(|| next_turn(session, style))
}

/// While the game simply goes on.
pub fn routine(session: &Session, style: BoardStyle) -> String {
    join([last_move(session.game(), style).as_deref(), Some(&next_turn(session, style))])
}

/// Any pass, and whose turn it is.
pub fn next_turn(session: &Session, style: BoardStyle) -> String {
    join([pass(session.game(), style).as_deref(), Some(&whose_turn(session, style))])
}

/// What is said in place of the routine, if anything. `news` comes before a result.
pub fn notable(
    session: &Session,
    style: BoardStyle,
    news: impl Fn() -> Option<String>,
) -> Option<String> {
    let (game, turn) = (session.game(), session.turn());
    Some(if let Some(attempt) = turn.attempt() {
        join([
            Some(&exercise_text::message(attempt, style)),
            coach_text::in_brief(session, style).as_deref(),
        ])
    } else if let Some(editor) = turn.editor() {
        set_up::message(editor, style)
    } else if let Some(text) = network(session) {
        text
    } else if let Some(demonstration) = turn.demonstration() {
        coach_text::captions(demonstration, style).remove(0)
    } else if let Some(text) = coach_text::of_subject(session, style) {
        text
    } else if let Some(text) = hint(session, style) {
        join([turn.is_paused_on_show().then(game::is_paused), Some(&text)])
    } else if let Mode::Explore(line) = turn.mode() {
        join([Some(&exploring(line, game, style)), comment(session).as_deref()])
    } else if turn.is_reviewing() {
        join([Some(&reviewing(session)), comment(session).as_deref()])
    } else if session.engine().is_analyzing() && !turn.is_under_way() {
        review::analyzing().to_owned()
    } else if let Some(outcome) = game.outcome() {
        let next = match has_move_to_send(game) {
            true => Some(mail::send_result()),
            false if super::next_step::offers_help(session) => Some(review::second_loss()),
            false if game.review.is_complete(&game.line) => {
                turn.nearest_mistakes().1.map(|_| review::what_next())
            }
            // New would end the connection, and the button offers a rematch.
            false if session.network().is_connected() => Some(net::what_next()),
            false => Some(game::what_next()),
        };
        // The offer of help has more buttons, which leave less room.
        let news =
            news().filter(|_| game.forfeit.is_none() && !super::next_step::offers_help(session));
        join([news.as_deref(), Some(&messages::outcome(game, outcome, style)), next])
    } else if turn.lacks_peer() {
        net::interrupted().to_owned()
    } else if turn.awaits_start() {
        game::awaits_start().to_owned()
    } else if game.is_transcribed() && game.line == Line::default() {
        text::scoresheet::begin().to_owned()
    } else if turn.is_paused() {
        join([Some(game::is_paused()), Some(game::how_to_resume())])
    } else {
        return None;
    })
}

/// While the connection is being made, or an offer waits for its answer.
fn network(session: &Session) -> Option<String> {
    match session.network().state() {
        NetworkState::Idle => None,
        NetworkState::Hosting { .. } | NetworkState::Joining { .. } => {
            Some(net::connecting().to_owned())
        }
        NetworkState::Connected => messages::open_offer(session),
    }
}

/// Names the last disc, unless the one person here placed it, or it came with the opening.
fn last_move(game: &Game, style: BoardStyle) -> Option<String> {
    let mut moves = game.line.moves().iter().enumerate().skip(game.opening_plies);
    let (ply, played) = moves.rfind(|(_, played)| **played != Move::Pass)?;
    let side = game.side_at(ply);
    (game.lone_person() != Some(side)).then(|| game::side_played(style.name(side), played))
}

fn join<const N: usize>(sentences: [Option<&str>; N]) -> String {
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn hint(session: &Session, style: BoardStyle) -> Option<String> {
    if session.engine().awaits_hint() {
        let is_deferred = session.turn().is_computers_turn() && !session.turn().is_reviewing();
        return Some(
            if is_deferred { game::hint_deferred() } else { game::seeking_hint() }.to_owned(),
        );
    }
    let hint = session.engine().hint().filter(|hint| hint.explanation.is_some())?;
    // An explanation names the square itself.
    let explained = session.engine().explained_hint().map(|it| coach_text::explanation(it, style));
    Some(explained.map_or_else(|| game::hint(hint.square), game::explained_hint))
}

/// The colour of the one person's discs, until they have placed one.
fn own_color(game: &Game, style: BoardStyle) -> Option<&'static str> {
    let person = game.lone_person()?;
    let has_moved = (game.fixed_plies()..game.line.plies()).any(|ply| game.side_at(ply) == person);
    let is_under_way = game.has_seat(Seat::is_correspondent) && game.line.plies() > 1;
    (!has_moved && !is_under_way).then(|| style.adjective(person))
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

fn whose_turn(session: &Session, style: BoardStyle) -> String {
    let (game, side) = (session.game(), session.game().position().to_move);
    match (&game.seats[side], game.lone_person()) {
        (Seat::Correspondent(_), _) if has_move_to_send(session.game()) => {
            mail::send_now().to_owned()
        }
        (seat @ Seat::Correspondent(_), _) => {
            messages::given_name(seat).map_or(mail::awaiting_unnamed().to_owned(), mail::awaiting)
        }
        (seat @ Seat::Remote(_), _) => {
            messages::given_name(seat).map_or(net::awaiting_unnamed().to_owned(), net::awaiting)
        }
        (Seat::Computer(_), Some(_)) => game::thinking().to_owned(),
        (Seat::Person(_), Some(_)) => {
            own_color(game, style).map_or(game::your_move().to_owned(), game::you_place_discs)
        }
        (_, None) => game::side_to_move(style.name(side)),
    }
}

/// The name of the opening, as far as the position on show.
pub fn opening(session: &Session) -> Option<&'static str> {
    opening::opening_name(&Game::standardized(&session.turn().node()?.line()))
        .map(text::opening_name)
}

fn exploring(line: &Line, game: &Game, style: BoardStyle) -> String {
    let (end, discs) = (line.end(), line.end().board.discs());
    let place = match line.squares().next_back().filter(|_| line.moves() != game.line.moves()) {
        Some(square) => variation::after_move(line.squares().count(), square),
        None => variation::trying().to_owned(),
    };
    let has_passed = line.moves().last() == Some(&Move::Pass);
    let pass = has_passed.then(|| game::side_passes(style.name(!end.to_move)));
    let next = match discs.black.cmp(&discs.white) {
        _ if !end.is_over() => game::side_to_move(style.name(end.to_move)),
        Ordering::Equal => variation::draw().to_owned(),
        lead => {
            let winner = if lead.is_gt() { Side::Black } else { Side::White };
            variation::won(style.name(winner), discs.black.abs_diff(discs.white))
        }
    };
    join([Some(&place), pass.as_deref(), Some(&next)])
}

/// The beginning of the comment on the position, while the notebook is not there to show it.
fn comment(session: &Session) -> Option<String> {
    let words: Vec<&str> =
        session.turn().comment().split_whitespace().take(COMMENT_WORDS + 1).collect();
    let (shown, more) = words.split_at(words.len().min(COMMENT_WORDS));
    let text = shown.join(" ") + if more.is_empty() { "" } else { "..." };
    (!text.is_empty() && !session.settings().view.move_list).then(|| variation::comment(text))
}

fn reviewing(session: &Session) -> String {
    let (shown, all) = (session.turn().shown().discs(), session.game().placed_discs());
    let place = match session.turn().shown().last_square() {
        Some(square) => review::after_move(shown, all, square),
        None => review::at_start(all),
    };
    let opening = opening(session).map(review::opening);
    let verdicts = session.game().review.verdicts(&session.game().line);
    let last = shown.checked_sub(1).and_then(|index| *verdicts.get(index)?);
    let mistake =
        last.filter(|it| it.is_mistake()).map(|it| explanation_text::describe_mistake(&it));
    join([Some(place.as_str()), opening.as_deref(), mistake.as_deref()])
}
