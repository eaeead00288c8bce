//! What is wrong with a game file or one of its records, and how a record's game ended.

use super::{mebibytes, move_name, quoted, side_name};
use crate::formats::exchange::{
    Fault, ImportError, MAX_BYTES, MAX_DEPTH, MAX_RECORDS, Problem, ReadError, Ruling,
};
use crate::rules::{IllegalMove, ParsePositionError};
use crate::text::game_error as text;

display!(ImportError, |error| match error {
    ImportError::Games(cause) => cause.to_string(),
    ImportError::Letter(cause) => cause.to_string(),
});

display!(ReadError, |error| match error {
    ReadError::NoGames => text::no_games().into(),
    ReadError::TooLarge => text::too_large(mebibytes(MAX_BYTES)),
    ReadError::TooManyGames => text::too_many_games(MAX_RECORDS),
    ReadError::TooDeep => text::too_deep(MAX_DEPTH),
    ReadError::WthorNames => text::wthor_names().into(),
    ReadError::WthorPuzzles => text::wthor_puzzles().into(),
    ReadError::WthorBoardSize(size) => text::wthor_board_size(size),
});

display!(Problem, |problem| match problem.move_number {
    Some(number) => text::in_move(problem.game, number, &problem.fault),
    None => text::in_game(problem.game, &problem.fault),
});

display!(Fault, |fault| match fault {
    Fault::Illegal(cause) => illegal_move(*cause),
    Fault::OutOfTurn { attempt, side } => text::out_of_turn(side_name(*side), move_name(*attempt)),
    Fault::AfterTheEnd(attempt) => text::after_the_end(move_name(*attempt)),
    Fault::NotAMove(word) => text::not_a_move(quoted(word)),
    Fault::Unnumbered => text::unnumbered().into(),
    Fault::BoardSize(size) => text::board_size(quoted(size)),
    Fault::OtherGame(name) => text::other_game(quoted(name)),
    Fault::Position(cause) => position_error(*cause),
    Fault::NoSideToMove(_) => text::no_side_to_move().into(),
    Fault::NotASetUp(value) => text::not_a_set_up(quoted(value)),
    Fault::LateSetUp => text::late_set_up().into(),
    Fault::Bracket => text::bracket().into(),
    Fault::CutShort => text::cut_short().into(),
});

display!(Ruling, |ruling| match *ruling {
    Ruling::Resignation { winner } => text::resigns(side_name(!winner)),
    Ruling::Timeout { winner } => text::wins_on_time(side_name(winner)),
    Ruling::Win { winner } => text::wins(side_name(winner)),
    Ruling::Margin(_) => ruling.score_text().unwrap_or_default(),
});

// The errors of `rules` have a `Display` of their own, in English, for the engine protocols.

pub(super) fn illegal_move(IllegalMove { attempt, side }: IllegalMove) -> String {
    text::illegal(move_name(attempt), side_name(side))
}

pub(super) fn position_error(error: ParsePositionError) -> String {
    match error {
        ParsePositionError::Symbol(symbol) => text::position_symbol(quoted(symbol)),
        ParsePositionError::Length(count) => text::position_length(count),
        ParsePositionError::SideToMove => text::position_side().into(),
    }
}
