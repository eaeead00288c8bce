//! A game's file. Reading replays the moves through the rules, so what opens is legal.

use std::time::Duration;

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use super::{Damage, StoredError, Versioned, review, tree};
use crate::formats::exchange::excerpt;
use crate::game::{Aids, Clock, End, Game, GameId, Ruling, Seat, Tags};
use crate::rules::{BySide, Line, Move, Position, Side};

/// The number is not here: it is the file's name.
#[derive(Serialize, Deserialize)]
struct GameFile {
    version: u32,
    /// Sixteen hexadecimal digits.
    identity: String,
    created: DateTime,
    black: Seat,
    white: Seat,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    start: Option<String>,
    /// Squares and `pass`, with spaces between.
    moves: String,
    /// The plies that have been mailed, in a game by mail, and else those of a given opening.
    #[serde(default, skip_serializing_if = "is_default")]
    fixed: usize,
    /// The plies that came from a file or were entered.
    #[serde(default, skip_serializing_if = "is_default")]
    recorded: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    first_end: Option<EndFile>,
    /// A letter has told of the game, and of any forfeit.
    #[serde(default, skip_serializing_if = "is_default")]
    state_mailed: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    undone: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clock: Option<ClockFile>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ruling: Option<Ruling>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    undone_ruling: Option<Ruling>,
    /// The same two, as versions 1 and 2 had them.
    #[serde(default, skip_serializing)]
    forfeit: Option<Forfeit>,
    #[serde(default, skip_serializing)]
    undone_forfeit: Option<Forfeit>,
    #[serde(default, skip_serializing_if = "is_default")]
    aids: Aids,
    #[serde(default, skip_serializing_if = "is_default")]
    event: String,
    #[serde(default, skip_serializing_if = "is_default")]
    date: String,
    #[serde(default, skip_serializing_if = "is_default")]
    tags: Tags,
    #[serde(default, skip_serializing_if = "is_default")]
    imported: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    review: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    tree: Vec<tree::Run>,
}

#[derive(Serialize, Deserialize)]
struct EndFile {
    moves: String,
    ruling: Option<Ruling>,
    black: Seat,
    white: Seat,
    aids: Aids,
}

impl EndFile {
    fn read(self, start: Position) -> Result<End, Damage> {
        let EndFile { moves, ruling, black, white, aids } = self;
        let mut line = Line::new(start);
        replay(&mut line, &moves)?;
        Ok(End { line, ruling, seats: BySide::new(black, white), aids })
    }

    fn of(end: &End) -> EndFile {
        let BySide { black, white } = end.seats.clone();
        EndFile { moves: spell(end.line.moves()), ruling: end.ruling, black, white, aids: end.aids }
    }
}

#[derive(Serialize, Deserialize)]
struct ClockFile {
    allowance_ms: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    increment_ms: u32,
    spent_ms: Vec<u32>,
    turn_ms: u32,
}

/// A ruling in versions 1 and 2, which named a loser even for a draw.
#[derive(Deserialize)]
struct Forfeit {
    loser: Side,
    cause: ForfeitCause,
}

#[derive(Deserialize)]
enum ForfeitCause {
    Time,
    Resignation,
    Ruling,
    Score(BySide<u8>),
}

impl From<Forfeit> for Ruling {
    fn from(Forfeit { loser, cause }: Forfeit) -> Ruling {
        match cause {
            ForfeitCause::Time => Ruling::Timeout { winner: !loser },
            ForfeitCause::Resignation => Ruling::Resignation { winner: !loser },
            ForfeitCause::Ruling => Ruling::Win { winner: !loser },
            ForfeitCause::Score(score) => Ruling::stated(score),
        }
    }
}

impl Versioned for GameFile {
    const VERSION: u32 = 3;

    fn version(&self) -> u32 {
        self.version
    }
}

/// Whether a stored file is a game's, and not the settings, say.
pub fn is_game(text: &str) -> bool {
    text.match_indices("identity:").any(|(at, _)| !text[..at].ends_with('_'))
}

/// # Errors
/// If the file is damaged or from a newer version.
pub fn read_game(bytes: &[u8], id: GameId, number: u32) -> Result<Game, StoredError> {
    let file = GameFile::from_bytes(bytes)?;
    let start =
        file.start.map_or(Ok(Position::start()), |text| text.parse()).map_err(Damage::Start)?;
    let mut line = Line::new(start);
    replay(&mut line, &file.moves)?;
    let plies = line.plies();
    replay(&mut line, &file.undone)?;
    let fixed = file.fixed.min(plies);
    let is_by_mail = file.black.is_correspondent() || file.white.is_correspondent();
    // Before version 3, only an event or a date told that a game between people was a record.
    let was_record = file.version < 3
        && file.black.is_person()
        && file.white.is_person()
        && !(file.event.is_empty() && file.date.is_empty());
    let duration = |ms: u32| Duration::from_millis(ms.into());
    Ok(Game {
        id,
        number,
        identity: u64::from_str_radix(&file.identity, 16).map_err(|_| Damage::Identity)?,
        created: file.created,
        seats: BySide::new(file.black, file.white),
        undone: line.split_off(plies),
        review: review::read(&file.review, &line),
        tree: tree::read(file.tree, start)?,
        line,
        opening_plies: if is_by_mail { 0 } else { fixed },
        mailed_plies: if is_by_mail { fixed } else { 0 },
        recorded_plies: if was_record { plies } else { file.recorded.min(plies) },
        first_end: file.first_end.map(|end| end.read(start)).transpose()?.map(Box::new),
        is_state_mailed: file.state_mailed,
        clock: file.clock.map(|clock| Clock {
            allowance: duration(clock.allowance_ms),
            increment: duration(clock.increment_ms),
            spent: clock.spent_ms.into_iter().map(duration).collect(),
            turn: duration(clock.turn_ms),
        }),
        forfeit: file.ruling.or(file.forfeit.map(Ruling::from)),
        undone_forfeit: file.undone_ruling.or(file.undone_forfeit.map(Ruling::from)),
        aids: file.aids,
        event: file.event,
        date: file.date,
        tags: file.tags,
        is_imported: file.imported,
    })
}

/// # Errors
/// If RON cannot express a value.
pub fn write_game(game: &Game) -> Result<String, StoredError> {
    let ms = |time: &Duration| u32::try_from(time.as_millis()).unwrap_or(u32::MAX);
    let start = game.line.start();
    GameFile {
        version: GameFile::VERSION,
        identity: format!("{:016x}", game.identity),
        created: game.created,
        black: game.seats.black.clone(),
        white: game.seats.white.clone(),
        start: (*start != Position::start()).then(|| start.to_string()),
        moves: spell(game.line.moves()),
        fixed: game.fixed_plies(),
        recorded: game.recorded_plies,
        first_end: game.first_end.as_deref().map(EndFile::of),
        state_mailed: game.is_state_mailed,
        undone: spell(&game.undone),
        clock: game.clock.as_ref().map(|clock| ClockFile {
            allowance_ms: ms(&clock.allowance),
            increment_ms: ms(&clock.increment),
            spent_ms: clock.spent.iter().map(ms).collect(),
            turn_ms: ms(&clock.turn),
        }),
        ruling: game.forfeit,
        undone_ruling: game.undone_forfeit,
        forfeit: None,
        undone_forfeit: None,
        aids: game.aids,
        event: game.event.clone(),
        date: game.date.clone(),
        tags: game.tags.clone(),
        imported: game.is_imported,
        review: review::write(&game.review, &game.line),
        tree: tree::write(&game.tree),
    }
    .to_text()
}

fn replay(line: &mut Line, moves: &str) -> Result<(), Damage> {
    moves.split_whitespace().try_for_each(|word| {
        let attempt = word.parse().map_err(|_| Damage::NotASquare(excerpt(word)))?;
        line.play(attempt).map_err(Damage::Illegal)
    })
}

fn spell(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
