//! The Overview's columns: their headings, what each shows of a game, and how each sorts.

use std::cmp::Reverse;

use jiff::civil;

use crate::app::board_style::BoardStyle;
use crate::app::dialogs::game_list::cell;
use crate::app::words::level_name::level_name;
use crate::app::words::messages;
use crate::formats::exchange::Date;
use crate::game::{Game, Seat, Stage};
use crate::pm::control::Column;
use crate::rules::Side;
use crate::session::{Session, mail};
use crate::text::{self, Phrase, files, games_page, library, overview};

/// In the order in which they sort: what needs the user comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum GameState {
    YourMove,
    ToBeSent,
    TheirMove,
    New,
    Unfinished,
    Finished,
}

/// In the order of the variants.
const STATE_NAMES: [Phrase; 6] = [
    library::your_move,
    library::to_be_sent,
    library::their_move,
    library::new,
    library::unfinished,
    library::finished,
];

pub fn columns(session: &Session) -> [Column; 7] {
    let [black, white] = Side::BOTH.map(|side| BoardStyle::of(session).name(side));
    [
        Column::new(library::game(), 44).right(),
        Column::new(overview::date(), 0).with_room_for([text::date(civil::date(2000, 10, 20))]),
        Column::new(black, 70),
        Column::new(white, 70),
        Column::new(library::score(), 0),
        Column::new(library::state(), 0).with_room_for(STATE_NAMES.map(|name| name())),
        Column::new(files::event(), 70),
    ]
}

pub fn row_text(game: &Game) -> String {
    let (discs, seats) = (game.score(), &game.seats);
    let cells = [
        game.number.to_string(),
        date(game),
        player(&seats.black),
        player(&seats.white),
        games_page::score(discs.black, discs.white),
        STATE_NAMES[state(game) as usize]().to_owned(),
        cell(game.occasion()),
    ];
    cells.join("\t")
}

/// What the columns have no room for: the whole of the event, and both dates.
pub fn details(game: &Game) -> String {
    let played = (!game.date.is_empty()).then(|| overview::played(date(game)));
    let event = (!game.occasion().is_empty()).then(|| game.occasion().to_owned());
    let created = overview::created(messages::created(game));
    [event, played, Some(created)].into_iter().flatten().collect::<Vec<_>>().join(" - ")
}

/// Upwards. Games that are alike in that column go by number.
pub fn sort(games: &mut [&Game], column: usize) {
    games.sort_unstable_by_key(|game| (game.number, game.id));
    match column {
        1 => games.sort_by_cached_key(|game| (Date::of(game), game.created)),
        2 => games.sort_by_cached_key(|game| text::sort_key(&player(&game.seats.black))),
        3 => games.sort_by_cached_key(|game| text::sort_key(&player(&game.seats.white))),
        4 => games.sort_by_cached_key(|game| {
            let discs = game.score();
            (discs.black, Reverse(discs.white))
        }),
        5 => games.sort_by_cached_key(|game| state(game)),
        6 => games.sort_by_cached_key(|game| {
            (game.occasion().is_empty(), text::sort_key(game.occasion()))
        }),
        _ => {}
    }
}

/// Empty if it is not known, and as it was typed if it is not clear.
fn date(game: &Game) -> String {
    let is_sure = game.date.is_empty() || Date::parse_whole(&game.date).is_some();
    if is_sure { Date::of(game).map(messages::date).unwrap_or_default() } else { cell(&game.date) }
}

fn player(seat: &Seat) -> String {
    seat.level().map_or_else(|| cell(messages::player(seat)), level_name)
}

/// A game by mail says whose turn it is.
fn state(game: &Game) -> GameState {
    match game.stage() {
        _ if mail::has_move_to_send(game) => GameState::ToBeSent,
        Stage::Finished => GameState::Finished,
        _ if game.mover().is_some_and(Seat::is_correspondent) => GameState::TheirMove,
        _ if game.has_seat(Seat::is_correspondent) => GameState::YourMove,
        Stage::New => GameState::New,
        Stage::Unfinished => GameState::Unfinished,
    }
}
