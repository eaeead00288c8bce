//! What the Games page says.

use super::listed;
use crate::app::board_style::BoardStyle;
use crate::app::words::level_name::level_name;
use crate::app::words::messages;
use crate::database::{Filter, Found, FoundGame, NextMove, Results, score};
use crate::formats::exchange::Date;
use crate::game::Game;
use crate::rules::{BySide, Side, Square};
use crate::session::{Scope, Session};
use crate::text::{self, games_page as words, library};

/// A game as a row of the list.
pub struct GameCells {
    pub year: String,
    pub names: BySide<String>,
    pub score: String,
    pub event: String,
}

/// Above the board, where a game of the library has its number.
pub fn visitor_heading(game: &Game) -> String {
    let year = Date::of(game).map(|date| date.year().to_string()).unwrap_or_default();
    match format!("{year} {}", game.occasion()).trim() {
        "" => words::visit_heading_plain().to_owned(),
        occasion => words::visit_heading(occasion),
    }
}

pub fn heading(found: Option<&Found>) -> String {
    let found = found.filter(|found| found.results.games() > 0);
    found.map(|found| library::games(text::number(found.results.games()))).unwrap_or_default()
}

/// Whose games, of which event and years.
pub fn filter_words(filter: &Filter, style: BoardStyle) -> Vec<String> {
    let player = match filter.side {
        Some(side) => words::player_as(&filter.player, style.name(side)),
        None => filter.player.clone(),
    };
    let years = match filter.year_ends() {
        [Some(first), Some(last)] if first == last => first.to_string(),
        [Some(first), Some(last)] => words::years(first, last),
        [Some(first), None] => words::since(first),
        [None, Some(last)] => words::until(last),
        [None, None] => String::new(),
    };
    let mut parts = vec![player, filter.event.clone(), years];
    parts.retain(|part| !part.is_empty());
    parts
}

/// Where the games are from, and the filter.
pub fn scope(session: &Session, style: BoardStyle) -> String {
    let search = &session.database().search;
    let (parts, is_own) = (filter_words(search.filter(), style), search.scope() == Scope::Library);
    match (parts.is_empty(), is_own) {
        _ if !session.turn().may_ask_engine() => String::new(),
        _ if !search.is_current() => words::searching().to_owned(),
        _ if listed(session).is_none_or(|found| found.is_empty) => String::new(),
        (true, _) if heading(listed(session)).is_empty() => String::new(),
        (true, true) => words::in_library().to_owned(),
        (true, false) => words::in_database().to_owned(),
        (false, true) => words::filtered_library(text::list(parts)),
        (false, false) => text::list(parts),
    }
}

/// Why there are no lists.
pub fn notice(session: &Session) -> Option<String> {
    let search = &session.database().search;
    if !session.turn().may_ask_engine() {
        return Some(words::not_now().to_owned());
    }
    let is_filtered = *search.filter() != Default::default();
    let notice = match (search.answer()?, search.scope()) {
        (Err(failure), _) => return Some(text::database::not_read(failure)),
        (Ok(found), _) if found.results.games() > 0 => return None,
        (Ok(found), Scope::Database) if found.is_empty => words::empty_database(),
        (Ok(found), Scope::Library) if found.is_empty => words::empty_library(),
        _ if is_filtered => words::none_passes(),
        (_, Scope::Database) => words::none_in_database(),
        (_, Scope::Library) => words::none_in_library(),
    };
    Some(notice.to_owned())
}

/// Black's wins, the draws and White's wins.
pub fn counts(results: Results) -> [usize; 3] {
    [results.wins().black, results.draws(), results.wins().white]
}

/// Of the games that have a result, to the nearest whole number.
pub fn percent(count: usize, results: Results) -> usize {
    let decided: usize = counts(results).iter().sum();
    (200 * count + decided).checked_div(2 * decided).unwrap_or(0)
}

/// With its sign and one decimal, as in `+2.4`.
pub fn mean_score(next: &NextMove) -> Option<String> {
    let tenths = (10.0 * next.mean_score()?).round() as i32;
    let sign = ["-", "", "+"][(tenths.signum() + 1) as usize];
    Some(words::mean(sign, tenths.abs() / 10, tenths.abs() % 10))
}

/// Three lines, each with a left and a right end.
pub fn move_details(next: &NextMove, style: BoardStyle) -> [[String; 2]; 3] {
    let [black, white] = Side::BOTH.map(|side| words::wins_after(next.square, style.name(side)));
    let [won, drawn, lost] = counts(next.results).map(|count| {
        words::share(text::number(count), text::percent(percent(count, next.results)))
    });
    [[black, won], [words::draws_after(next.square), drawn], [white, lost]]
}

fn spoken_results(results: Results, style: BoardStyle) -> String {
    let [black, draws, white] = counts(results).map(|it| text::percent(percent(it, results)));
    let [first, second] = Side::BOTH.map(|side| style.name(side));
    words::spoken_results(
        library::games(text::number(results.games())),
        first,
        black,
        draws,
        second,
        white,
    )
}

pub fn spoken_move(next: &NextMove, style: BoardStyle) -> String {
    let mean = mean_score(next).map(|mean| words::spoken_mean(mean, style.name(next.side)));
    text::list(
        [next.square.to_string(), spoken_results(next.results, style)].into_iter().chain(mean),
    )
}

/// What the page shows on that square, if anything.
pub fn spoken_on_square(square: Square, session: &Session) -> Option<String> {
    let next = session.database().search.found()?.moves.iter().find(|it| it.square == square)?;
    Some(spoken_results(next.results, BoardStyle::of(session)))
}

pub fn spoken_game(game: &FoundGame, session: &Session) -> String {
    let GameCells { year, names, score, event } = game_cells(game, session);
    let parts = [words::spoken_players(names.black, names.white), score, event, year];
    text::list(parts.iter().filter(|part| !part.is_empty()))
}

pub fn game_details(game: &FoundGame, session: &Session) -> [[String; 2]; 3] {
    let GameCells { year, names, event, .. } = game_cells(game, session);
    let discs = game.record.result().map(|it| score(it).map(|discs| discs.to_string()));
    let discs = discs.unwrap_or_default();
    [[names.black, discs.black], [names.white, discs.white], [event, year]]
}

pub fn game_cells(FoundGame { record, id, .. }: &FoundGame, session: &Session) -> GameCells {
    let own = id.and_then(|id| session.library().get(id));
    let name = |side| match (own.map(|game| &game.seats[side]), &record.names[side]) {
        (Some(seat), _) => seat.level().map_or_else(|| messages::player(seat).into(), level_name),
        (None, name) if name.is_empty() => words::unknown_player().to_owned(),
        (None, name) => name.clone(),
    };
    let score = record.result().map(score).map(|it| words::score(it.black, it.white));
    GameCells {
        year: record.date.map(|date| date.year().to_string()).unwrap_or_default(),
        names: BySide::from_fn(name),
        score: score.unwrap_or_default(),
        event: match own {
            Some(game) if game.occasion().is_empty() => words::game_number(game.number),
            _ => record.occasion().to_owned(),
        },
    }
}
