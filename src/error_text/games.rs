//! What is wrong with a game file or one of its records, and how a record's game ended.

use super::{SideNames, black_and_white, mebibytes, move_name, quoted};
use crate::formats::exchange::{
    ArchiveError, Fault, ImportError, MAX_ARCHIVE_DEPTH, MAX_BYTES, MAX_DEPTH,
    MAX_FAULTY_VARIATIONS, MAX_FILE_NODES, MAX_RECORDS, MAX_REMARK_CHARS, Omission, Omissions,
    OtherGame, Problem, ReadError, Ruling,
};
use crate::game::{Tree, TreeLimit};
use crate::rules::{IllegalMove, ParsePositionError};
use crate::text::{game_error as text, games_page, reading};

display!(ImportError, |error| match error {
    ImportError::Games(cause) => cause.to_string(),
    ImportError::Stored(cause) => cause.to_string(),
    ImportError::Letter(cause) => cause.to_string(),
});

display!(ReadError, |error| match error {
    ReadError::NoGames => text::no_games().into(),
    ReadError::NotText => reading::not_text().into(),
    ReadError::TooLarge => text::too_large(mebibytes(MAX_BYTES)),
    ReadError::TooManyGames => text::too_many_games(MAX_RECORDS),
    ReadError::TooDeep => text::too_deep(MAX_DEPTH),
    ReadError::TooManyNodes => text::too_many_file_nodes(MAX_FILE_NODES),
    ReadError::WthorNames => text::wthor_names().into(),
    ReadError::WthorPuzzles => text::wthor_puzzles().into(),
    ReadError::WthorBoardSize(size) => text::wthor_board_size(size),
    ReadError::Archive(cause) => cause.to_string(),
    ReadError::Canceled => crate::text::database::was_canceled().into(),
});

display!(ArchiveError, |error| match *error {
    ArchiveError::Damaged => reading::archive_damaged().into(),
    ArchiveError::Password => reading::archive_password().into(),
    ArchiveError::Method => reading::archive_method().into(),
    ArchiveError::PackedBy(program) => reading::packed_by(program),
    ArchiveError::TooLarge { limit } => reading::archive_too_large(mebibytes(limit)),
    ArchiveError::Workbook => reading::workbook().into(),
    ArchiveError::Document => reading::document().into(),
    ArchiveError::OfficeFile => reading::office_file().into(),
    ArchiveError::TooDeep => reading::archive_too_deep(MAX_ARCHIVE_DEPTH),
});

display!(Problem, |problem| problem.words(black_and_white()));

impl Problem {
    /// The fault, after the file, the game and the move where it lies.
    pub fn words(&self, sides: SideNames) -> String {
        let cause = match (&self.fault, self.move_number) {
            (Fault::Unreadable(cause), _) => cause.to_string(),
            (fault, Some(number)) => text::in_move(self.game, number, fault.words(sides)),
            (fault, None) => text::in_game(self.game, fault.words(sides)),
        };
        self.file.as_ref().map_or_else(|| cause.clone(), |file| reading::in_file(file, &cause))
    }
}

display!(Fault, |fault| fault.words(black_and_white()));

impl Fault {
    fn words(&self, sides: SideNames) -> String {
        match self {
            Fault::Illegal(cause) => illegal_move(*cause, sides),
            Fault::OutOfTurn { attempt, side } => {
                text::out_of_turn(sides[*side as usize], move_name(*attempt))
            }
            Fault::AfterTheEnd(attempt) => text::after_the_end(move_name(*attempt)),
            Fault::NotAMove(word) => text::not_a_move(quoted(word)),
            Fault::Unnumbered => text::unnumbered().into(),
            Fault::BoardSize(size) => text::board_size(quoted(size)),
            Fault::LargerBoard => reading::larger_board().into(),
            Fault::OtherGame(game) => other_game(*game).into(),
            Fault::Squares(count) => reading::squares(count),
            Fault::Diagram => reading::diagram().into(),
            Fault::InRemark(square) => reading::in_remark(square),
            Fault::LongRemarks => reading::long_remarks(MAX_REMARK_CHARS),
            Fault::NoMoves => reading::no_moves().into(),
            Fault::Quote => reading::open_quote().into(),
            Fault::Scattered(moves) => reading::scattered(moves),
            Fault::Json(line) => reading::json(line),
            Fault::JsonField(name) => reading::json_field(quoted(name)),
            Fault::JsonMoves => reading::json_moves().into(),
            Fault::Position(cause) => position_error(*cause),
            Fault::NoSideToMove(_) => text::no_side_to_move().into(),
            Fault::NotASetUp(value) => text::not_a_set_up(quoted(value)),
            Fault::LateSetUp => text::late_set_up().into(),
            Fault::Bracket => text::bracket().into(),
            Fault::PerhapsCutShort => text::perhaps_cut_short().into(),
            Fault::CutShort => text::cut_short().into(),
            Fault::InVariation { after, fault } if after.is_empty() => {
                text::in_first_variation(fault.words(sides))
            }
            Fault::InVariation { after, fault } => text::in_variation(fault.words(sides), after),
            Fault::Unreadable(cause) => cause.to_string(),
            Fault::UnclearDate(typed) => reading::unclear_date(quoted(typed)),
            Fault::TooManyFaults => text::too_many_faults(MAX_FAULTY_VARIATIONS),
            Fault::BeyondLimit(TreeLimit::Nodes) => text::too_many_nodes(Tree::MAX_NODES),
            Fault::BeyondLimit(TreeLimit::Comment) => text::long_comment(Tree::MAX_COMMENT_CHARS),
            Fault::BeyondLimit(TreeLimit::Text) => {
                text::too_much_text(mebibytes(Tree::MAX_TEXT_BYTES as u64))
            }
        }
    }
}

fn other_game(game: OtherGame) -> &'static str {
    match game {
        OtherGame::Go => reading::go(),
        OtherGame::Chess => reading::chess(),
        OtherGame::Gomoku => reading::gomoku(),
        OtherGame::Backgammon => reading::backgammon(),
        OtherGame::Shogi => reading::shogi(),
        OtherGame::Anti => reading::anti_othello(),
        OtherGame::Unknown => reading::unknown_game(),
    }
}

display!(Omissions, |omissions| {
    const MOST: usize = 20;
    let more = (omissions.0.len() > MOST).then_some("...");
    let named: Vec<_> = omissions.0.iter().take(MOST).map(omitted).chain(more).collect();
    text::left_out(named.join(", "))
});

fn omitted(omission: &Omission) -> &str {
    match omission {
        Omission::Variations => text::variations(),
        Omission::Comments => text::comments(),
        Omission::Names => text::names(),
        Omission::NameSigns => reading::name_signs(),
        Omission::Event => text::event(),
        Omission::Date => text::date(),
        Omission::Result => text::result(),
        Omission::Score => text::exact_score(),
        Omission::NoScore => text::no_score(),
        Omission::MoveNotes => text::move_notes(),
        Omission::Tag(name) => name,
    }
}

display!(Ruling, |ruling| ruling.words(black_and_white()));

impl Ruling {
    /// The result in a few words, or as a score.
    pub fn words(self, sides: SideNames) -> String {
        match self {
            Ruling::Resignation { winner } => text::resigns(sides[!winner as usize]),
            Ruling::Timeout { winner } => text::wins_on_time(sides[winner as usize]),
            Ruling::Win { winner } => text::wins(sides[winner as usize]),
            Ruling::Margin(_) | Ruling::Score(_) => {
                self.score().map(|it| games_page::score(it.black, it.white)).unwrap_or_default()
            }
        }
    }
}

// The errors of `rules` have a `Display` of their own, in English, for the engine protocols.

pub(super) fn illegal_move(IllegalMove { attempt, side }: IllegalMove, sides: SideNames) -> String {
    text::illegal(move_name(attempt), sides[side as usize])
}

pub(super) fn position_error(error: ParsePositionError) -> String {
    match error {
        ParsePositionError::Symbol(symbol) => text::position_symbol(quoted(symbol)),
        ParsePositionError::Length(64) => reading::square_or_side().into(),
        ParsePositionError::Length(count) => reading::squares(count.saturating_sub(1)),
        ParsePositionError::SideToMove => text::position_side().into(),
    }
}
