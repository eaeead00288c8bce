//! How far the pattern engine looks for each level, and how far it strays from its best move.

use std::time::Duration;

use super::DISC;
use super::allowance::Allowance;
use crate::engine::time_share::share_of_clock;
use crate::engine::{Level, MoveRequest};

/// When a search has gone far enough. It also ends once its values are proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// So many moves ahead, at least one. The result is the same on every run.
    Depth(u8),
    Time(Duration),
    /// The limit with which a level plays: a depth for levels 10 and 11, and two seconds for
    /// Champion. Lower levels belong to the classic engine, and get about the depth that it would
    /// search.
    Level(Level),
}

/// The longest that Champion thinks unless told otherwise.
pub const CHAMPION_TIME: Duration = Duration::from_secs(2);

/// A limit as the search applies it.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    /// `None` goes on to the end of the game, with all the threads and the large table.
    pub depth: Option<u8>,
    pub time: Option<Allowance>,
}

impl Reach {
    pub fn new(limit: Limit, empties: u8) -> Reach {
        let ahead =
            |depth, solves_from| Limit::Depth(if empties <= solves_from { empties } else { depth });
        match limit {
            Limit::Depth(depth) => Reach { depth: Some(depth.max(1)), time: None },
            Limit::Time(time) => Reach { depth: None, time: Some(Allowance::fixed(time)) },
            Limit::Level(level) => {
                let limit = match level.to_modern() {
                    Level::Advanced => ahead(2, 4),
                    Level::Level7 => ahead(3, 8),
                    Level::Level8 => ahead(5, 10),
                    Level::Master => ahead(8, 16),
                    Level::Level10 => ahead(4, 14),
                    Level::Level11 => ahead(7, 16),
                    Level::Champion => Limit::Time(CHAMPION_TIME),
                    _ => Limit::Depth(1),
                };
                Reach::new(limit, empties)
            }
        }
    }

    pub fn of_request(request: &MoveRequest) -> Reach {
        let empties = request.position.board.empties();
        let time = if request.level == Level::Champion {
            Some(Allowance::for_move(request))
        } else {
            share_of_clock(request).map(Allowance::fixed)
        };
        Reach { time, ..Reach::new(Limit::Level(request.level), empties) }
    }
}

/// The most that chance adds to a move's value before the best is chosen, in hundredths of a disc.
/// It keeps a person from winning the same game twice, and ends long before solving begins.
pub(super) const fn noise(level: Level, empties: u8) -> i32 {
    match (level, empties) {
        (Level::Champion, 53..) => 3 * DISC / 2,
        (Level::Champion, 45..) => DISC / 2,
        (Level::Champion, _) => 0,
        // Deep values differ more from move to move, so it takes more to vary the choice.
        (Level::Level11, 45..) => 5 * DISC,
        (_, 53..) => 3 * DISC,
        (_, 37..) => 2 * DISC,
        _ => 0,
    }
}
