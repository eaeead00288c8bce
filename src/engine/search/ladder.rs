//! How far each level looks, how far it strays from its best move, and how it spends a clock.

use std::time::Duration;

use super::DISC;
use crate::engine::{Level, MoveRequest};
use crate::rules::{Position, Square};

/// When a search has gone far enough. It also ends once its values are proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// So many moves ahead, at least one. The result is the same on every run.
    Depth(u8),
    Time(Duration),
    /// As far as the level looks when it plays; for Champion, two seconds. A 1994 level stands
    /// for the modern one of its name.
    Level(Level),
}

/// The longest that Champion thinks unless told otherwise.
pub const CHAMPION_TIME: Duration = Duration::from_secs(2);
/// With more empty squares than this, even the best levels vary their play.
const OPENING_EMPTIES: u8 = 52;
/// With this many or fewer, a level plays perfectly.
const ADVANCED_SOLVES: u8 = 4;
const MASTER_SOLVES: u8 = 16;

/// A limit as the search applies it.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    /// `None` goes on to the end of the game, with all the threads and the large table.
    pub depth: Option<u8>,
    pub time: Option<Duration>,
}

impl Reach {
    pub fn new(limit: Limit, empties: u8) -> Reach {
        let ahead =
            |depth, solves_from| Limit::Depth(if empties <= solves_from { empties } else { depth });
        match limit {
            Limit::Depth(depth) => Reach { depth: Some(depth.max(1)), time: None },
            Limit::Time(time) => Reach { depth: None, time: Some(time) },
            Limit::Level(level) => {
                let limit = match level {
                    Level::Beginner | Level::Beginner1994 => Limit::Depth(1),
                    Level::Advanced | Level::Advanced1994 => ahead(2, ADVANCED_SOLVES),
                    Level::Master | Level::Master1994 => ahead(8, MASTER_SOLVES),
                    Level::Champion => Limit::Time(CHAMPION_TIME),
                };
                Reach::new(limit, empties)
            }
        }
    }

    pub fn of_request(request: &MoveRequest) -> Reach {
        let empties = request.position.board.empties();
        let mut reach = Reach::new(Limit::Level(request.level), empties);
        if request.level == Level::Champion {
            reach.time = Some(request.move_time);
        }
        let share = request.time_left.map(|left| share_of_clock(left, empties));
        Reach { time: reach.time.into_iter().chain(share).min(), ..reach }
    }
}

/// The last seven moves of a side are solved at once, so the clock is shared among the others.
/// Something is kept back for the time that each move takes to arrive.
fn share_of_clock(left: Duration, empties: u8) -> Duration {
    const HANDLING: Duration = Duration::from_millis(20);
    let moves = u32::from(empties.div_ceil(2));
    left.saturating_sub(HANDLING * moves) / (moves.saturating_sub(7) + 2)
}

/// The most that chance adds to a move's value before the best is chosen, in hundredths of a disc.
/// Advanced's is set by the matches in `docs/engine.md`.
pub(super) fn noise(level: Level, empties: u8) -> i32 {
    match level.to_modern() {
        Level::Advanced if empties > ADVANCED_SOLVES => 22 * DISC,
        _ if empties > OPENING_EMPTIES => 2 * DISC,
        _ => 0,
    }
}

/// Beginner's move. Like a newcomer it does not look ahead, but loves a corner and turning many
/// discs at once. Any evaluation, however blurred by chance, wins too often.
pub(super) fn greedy_move(position: &Position, chance: &mut fastrand::Rng) -> Option<Square> {
    /// What a corner adds to the count of discs, and the most that chance does.
    const CORNER_BONUS: u8 = 5;
    position.legal_squares().max_by_key(|&square| {
        let mut board = position.board;
        board.place(position.to_move, square);
        let corner = if Square::CORNERS.contains(&square) { CORNER_BONUS } else { 0 };
        board.discs()[position.to_move] + corner + chance.u8(..=CORNER_BONUS)
    })
}
