//! Names and sentences for the session's values.

use std::fmt::Display;
use std::path::Path;

use super::transfer_text;
use crate::app::board_style::BoardStyle;
use crate::formats::exchange::Date;
use crate::formats::wire::{self, Offer};
use crate::game::{Game, Outcome, Ruling, Seat, Tree, TreeLimit};
use crate::rules::Square;
use crate::session::{DisconnectReason, LibraryEdit, Refusal, Session, TreeEdit};
use crate::text::{self, game, library, net, transfer, variation};

/// How many of a long list of problems a message box spells out.
pub const FEW: usize = 3;

/// With a space between each two.
pub fn squares(squares: impl Iterator<Item = Square>) -> String {
    squares.map(|square| square.to_string()).collect::<Vec<_>>().join(" ")
}

/// Without the folders that it is in.
pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

pub fn created(game: &Game) -> String {
    text::date_time(game.created)
}

/// As much of it as is known.
pub fn date(date: Date) -> String {
    match (date.month(), date.day()) {
        (_, Some(_)) => text::date(date.first_day()),
        (Some(_), None) => text::month(date.first_day()),
        (None, None) => date.year().to_string(),
    }
}

pub fn game_name(game: &Game) -> String {
    game::name(game.number, created(game))
}

pub fn given_name(seat: &Seat) -> Option<&str> {
    Some(seat.name()).filter(|name| !name.trim().is_empty())
}

/// The name that was given, or else what kind of player it is. That is a label, and does not fit
/// into a sentence.
pub fn player(seat: &Seat) -> &str {
    given_name(seat).unwrap_or(match seat {
        Seat::Person(_) => game::player(),
        Seat::Computer(_) => game::computer(),
        Seat::Remote(_) | Seat::Correspondent(_) => game::opponent(),
    })
}

/// The name of whoever plays against the person at this keyboard, if one was given.
pub fn opponent_name(game: &Game) -> Option<&str> {
    given_name(&game.seats[!game.lone_person()?])
}

pub fn outcome(game: &Game, outcome: Outcome, style: BoardStyle) -> String {
    let person = game.lone_person();
    match outcome {
        Outcome::Draw => game::draw().to_owned(),
        Outcome::Won { winner, margin } if person == Some(winner) => game::you_won(margin),
        Outcome::Won { margin, .. } if person.is_some() => game::you_lost(margin),
        Outcome::Won { winner, margin } => game::side_won(style.name(winner), margin),
        Outcome::Ruled(Ruling::Timeout { winner }) => {
            game::won_on_time(style.name(!winner), style.name(winner))
        }
        Outcome::Ruled(Ruling::Resignation { winner }) => {
            game::won_by_resignation(style.name(!winner), style.name(winner))
        }
        Outcome::Ruled(Ruling::Win { winner }) => game::won_by_ruling(style.name(winner)),
        Outcome::Ruled(stated) => {
            let score = game.score();
            match stated.winner() {
                Some(winner) => game::stated_win(style.name(winner), score[winner], score[!winner]),
                None => game::stated_draw(score.black, score.white),
            }
        }
    }
}

/// Why a disc was not placed. `status` says how the game stands.
pub fn refusal(refusal: Refusal, status: &str) -> String {
    match refusal {
        Refusal::Taken(square) => game::taken(square),
        Refusal::TurnsNothing(square) => game::turns_nothing(square),
        Refusal::Over => format!("{} {status}", game::is_over()),
        Refusal::NotYourTurn => format!("{} {status}", game::not_your_turn()),
        Refusal::Judged => status.to_owned(),
        Refusal::Demonstrating => crate::text::explain::only_showing().to_owned(),
        Refusal::Paused => format!("{} {status}", game::no_move_while_paused()),
        Refusal::NotConnected => format!("{} {status}", net::no_move_alone()),
        Refusal::Reviewing => net::cannot_branch().to_owned(),
    }
}

/// The other player's offer as a question, or else the wait for their answer to ours.
pub fn open_offer(session: &Session) -> Option<String> {
    let (name, network) = (opponent_name(session.game()), session.network());
    let is_start = session.turn().awaits_start();
    let wish = |offer| match offer {
        Offer::TakeBack => net::take_back(),
        Offer::Pause => net::pause(),
        Offer::Resume if is_start => net::start(),
        Offer::Resume => net::resume(),
        Offer::Rematch => net::rematch(),
    };
    if let Some(wish) = network.question().map(wish) {
        return Some(name.map_or_else(|| net::asked_unnamed(wish), |it| net::asked(it, wish)));
    }
    let wish = wish(network.awaited_offer()?);
    Some(name.map_or_else(|| net::asking_unnamed(wish), |it| net::asking(it, wish)))
}

pub fn library_edit(library_edit: &LibraryEdit) -> String {
    match *library_edit {
        LibraryEdit::Transferred { progress, skipped, number } => {
            transfer_text::outcome(progress, skipped, number)
        }
        LibraryEdit::AlreadyThere { games: 1, number } => transfer::game_is_there(number),
        LibraryEdit::AlreadyThere { games, .. } => transfer::all_are_there(text::number(games)),
        LibraryEdit::ImportWaits => transfer::import_waits().to_owned(),
        LibraryEdit::Branched(number) => library::branched(number),
        LibraryEdit::Renumbered(number) => library::renumbered(number),
        LibraryEdit::StoreOpened { games } => library::store_opened(text::number(games)),
    }
}

pub fn tree_edit(edit: TreeEdit) -> String {
    match edit {
        TreeEdit::Promoted => variation::promoted().to_owned(),
        TreeEdit::MadeMainLine => variation::made_main_line().to_owned(),
        TreeEdit::Deleted => variation::deleted().to_owned(),
        TreeEdit::Replaced(None) => text::scoresheet::replaced().to_owned(),
        TreeEdit::Replaced(Some(square)) => text::scoresheet::replaced_in_part(square),
        TreeEdit::Undone => variation::undone().to_owned(),
        TreeEdit::Refused(TreeLimit::Nodes) => variation::too_many_moves(Tree::MAX_NODES),
        TreeEdit::Refused(TreeLimit::Comment) => variation::too_long(Tree::MAX_COMMENT_CHARS),
        TreeEdit::Refused(TreeLimit::Text) => variation::too_much_text(Tree::MAX_TEXT_BYTES >> 20),
    }
}

pub fn count_of_games(count: usize) -> String {
    library::games(text::number(count))
}

pub fn disconnect_reason(reason: &DisconnectReason) -> String {
    match reason {
        DisconnectReason::CannotListen(cause) => net::cannot_listen(cause),
        DisconnectReason::CannotConnect(cause) => net::cannot_connect(cause),
        DisconnectReason::Lost(cause) => net::lost(cause),
        DisconnectReason::Left => net::left().to_owned(),
        DisconnectReason::Silent => net::silent().to_owned(),
        DisconnectReason::WrongCode => net::wrong_code().to_owned(),
        DisconnectReason::Busy => net::busy().to_owned(),
        DisconnectReason::Version(version) => net::other_version(version, wire::VERSION),
        DisconnectReason::Nonsense => net::nonsense().to_owned(),
        DisconnectReason::BadMove => net::bad_move().to_owned(),
        DisconnectReason::Conflict => net::conflict().to_owned(),
    }
}

/// A line for each of the first few, and a count of the rest.
pub fn first_few(problems: &[impl Display]) -> String {
    first_of(problems.iter().take(FEW).map(ToString::to_string).collect(), problems.len())
}

/// These lines, and a count of the rest if there are more in `all`.
pub fn first_of(mut lines: Vec<String>, all: usize) -> String {
    let rest = all.saturating_sub(lines.len());
    lines.extend((rest > 0).then(|| library::and_more(text::number(rest))));
    lines.join("\n")
}
