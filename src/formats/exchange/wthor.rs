//! WTHOR, the French federation's database: binary files of games (`.wtb`) that refer by number
//! to files of players (`.jou`) and tournaments (`.trn`).

use std::sync::Arc;

use encoding_rs::WINDOWS_1252;

use super::notation::numbered_square;
use super::record_builder::RecordBuilder;
use super::{Date, Fault, Output, ReadError, Ruling, one_line};
use crate::rules::{BySide, Line, Move};

const HEADER_BYTES: usize = 16;
const GAME_BYTES: usize = 68;
const PLAYER_BYTES: usize = 20;
const TOURNAMENT_BYTES: usize = 26;
/// Where the moves begin in a game's record.
const MOVES_AT: usize = 8;
const UNKNOWN_PLAYER: &str = "???";

/// What the files of players and of tournaments are called, in any case and in order of preference.
pub const NAME_FILES: [[&str; 2]; 2] = [["WTHOR.JOU", "WTH.JOU"], ["WTHOR.TRN", "WTH.TRN"]];

pub fn is_name_file(name: &str) -> bool {
    NAME_FILES.as_flattened().iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// The contents of the two name files. Games can be read without them.
#[derive(Clone, Debug, Default)]
pub struct Names {
    players: Arc<[String]>,
    tournaments: Arc<[String]>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MissingNames {
    pub players: bool,
    pub tournaments: bool,
}

impl Names {
    /// From the bytes of each file; those of a missing one are empty.
    pub fn new(players: &[u8], tournaments: &[u8]) -> Names {
        Names {
            players: names(players, PLAYER_BYTES),
            tournaments: names(tournaments, TOURNAMENT_BYTES),
        }
    }

    /// Which of the two name files these bytes would need and lack, if they are WTHOR's games.
    pub fn missing_for(&self, file: &[u8]) -> MissingNames {
        let has_games = is_wthor(file) && Header::of(file).is_some_and(|it| it.games > 0);
        MissingNames {
            players: has_games && self.players.is_empty(),
            tournaments: has_games && self.tournaments.is_empty(),
        }
    }

    /// With a list that is missing here taken from `others`.
    pub fn or(&self, others: &Names) -> Names {
        let either =
            |own: &Arc<[String]>, other| Arc::clone(if own.is_empty() { other } else { own });
        Names {
            players: either(&self.players, &others.players),
            tournaments: either(&self.tournaments, &others.tournaments),
        }
    }
}

fn names(file: &[u8], width: usize) -> Arc<[String]> {
    let body = file.get(HEADER_BYTES..).filter(|_| is_wthor(file)).unwrap_or_default();
    let name = |field: &[u8]| {
        let bytes = field.split(|&byte| byte == 0).next().unwrap_or(field);
        let name = WINDOWS_1252.decode_without_bom_handling(bytes).0;
        if name == UNKNOWN_PLAYER { String::new() } else { one_line(name.trim().chars()) }
    };
    body.chunks_exact(width).take(1 << u16::BITS).map(name).collect()
}

struct Header {
    /// Century, year, month and day.
    written: [u8; 4],
    games: usize,
    names: u16,
    year: u16,
    board_size: u8,
    is_puzzles: bool,
}

impl Header {
    fn of(file: &[u8]) -> Option<Header> {
        let bytes = file.get(..HEADER_BYTES)?;
        Some(Header {
            written: *bytes.first_chunk()?,
            games: u32::from_le_bytes(*bytes[4..].first_chunk()?) as usize,
            names: number_at(bytes, 8),
            year: number_at(bytes, 10),
            board_size: bytes[12],
            is_puzzles: bytes[13] != 0,
        })
    }
}

fn number_at(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

/// The format has no signature, but no text begins with such a date or counts its own length.
pub(super) fn is_wthor(file: &[u8]) -> bool {
    Header::of(file).is_some_and(|header| {
        let length = header.games.checked_mul(GAME_BYTES);
        matches!(header.written, [19..=21, 0..=99, 1..=12, 1..=31])
            || (header.games > 0 && length == Some(file.len() - HEADER_BYTES))
    })
}

pub(super) fn read(file: &[u8], names: &Names, games: &mut Output) -> Result<(), ReadError> {
    let header = match Header::of(file).ok_or(ReadError::NoGames)? {
        Header { games: 0, names: 1.., .. } => Err(ReadError::WthorNames),
        Header { is_puzzles: true, .. } => Err(ReadError::WthorPuzzles),
        header @ Header { board_size: 0 | 8, .. } => Ok(header),
        Header { board_size, .. } => Err(ReadError::WthorBoardSize(board_size)),
    }?;
    let date = header.year.try_into().ok().and_then(|year| Date::new(year, None, None));
    for (index, bytes) in file[HEADER_BYTES..].chunks_exact(GAME_BYTES).enumerate() {
        games.set_progress(index * GAME_BYTES, file.len());
        games.add(game(bytes, names, date))?;
    }
    if games.games() < header.games { games.add_fault(Fault::CutShort) } else { Ok(()) }
}

fn game(bytes: &[u8], names: &Names, date: Option<Date>) -> RecordBuilder {
    let name = |list: &[String], at| list.get(usize::from(number_at(bytes, at))).cloned();
    let black = bytes[6];
    let mut builder = RecordBuilder::default();
    builder.record.event = name(&names.tournaments, 0).unwrap_or_default();
    builder.record.names = BySide::new(2, 4).map(|at| name(&names.players, at).unwrap_or_default());
    builder.record.date = date;
    builder.record.ruling = (black <= 64).then(|| Ruling::scored(BySide::new(black, 64 - black)));
    let moves = &bytes[MOVES_AT..];
    let played = moves.iter().rposition(|&number| number != 0).map_or(0, |last| last + 1);
    for &number in &moves[..played] {
        match numbered_square(number) {
            Some(square) => builder.play(Move::Place(square)),
            None => builder.fail_as_not_a_move(&number.to_string()),
        }
    }
    builder
}

/// A `.wtb` file of games from the standard position, with every name left at number 0. It gives
/// the benchmark something to read.
pub fn write<'a>(lines: impl IntoIterator<Item = &'a Line>, year: u16) -> Vec<u8> {
    let games: Vec<[u8; GAME_BYTES]> = lines.into_iter().map(game_bytes).collect();
    let mut file = vec![(year / 100) as u8, (year % 100) as u8, 12, 31];
    file.extend((games.len() as u32).to_le_bytes());
    file.extend([0, 0]);
    file.extend(year.to_le_bytes());
    file.extend([8, 0, 0, 0]);
    file.extend(games.as_flattened());
    file
}

fn game_bytes(line: &Line) -> [u8; GAME_BYTES] {
    let mut bytes = [0; GAME_BYTES];
    bytes[6..MOVES_AT].fill(line.end().board.tournament_score().black);
    for (byte, square) in bytes[MOVES_AT..].iter_mut().zip(line.squares()) {
        *byte = (10 * (square.row() + 1) + square.column() + 1) as u8;
    }
    bytes
}
