//! The computer player behind both protocols, and the flags that set it up.

use std::num::NonZero;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use clap::value_parser;

use crate::engine::pattern::CHAMPION_TIME;
use crate::engine::{Engine, Level, MoveRequest};
use crate::rules::{Move, Position};

pub(super) const ENGINE_NAME: &str = "PM Othello";
const MOST_THREADS: u64 = 256;
const HOUR_IN_MILLISECONDS: u64 = 3_600_000;

#[derive(Debug, clap::Args)]
pub struct LevelFlag {
    /// The level of play, by name or by number
    #[arg(long, default_value = "champion", ignore_case = true, value_parser = level_parser())]
    pub level: Level,
}

fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::spellings()).try_map(|name| name.parse())
}

#[derive(Debug, clap::Args)]
pub struct ThreadsFlag {
    /// How many threads may search, from 1 to 256 [default: one for each core]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::from(1..=MOST_THREADS))]
    threads: Option<usize>,
}

impl ThreadsFlag {
    pub(super) fn count(&self) -> usize {
        self.threads.unwrap_or_else(cores)
    }
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZero::get)
}

#[derive(Debug, clap::Args)]
pub struct PlayerFlags {
    #[command(flatten)]
    level: LevelFlag,
    /// The longest that Champion thinks about a move, in milliseconds, up to an hour
    #[arg(long, value_name = "MS", default_value_t = CHAMPION_TIME.as_millis() as u64, value_parser = value_parser!(u64).range(1..=HOUR_IN_MILLISECONDS))]
    move_time: u64,
    #[command(flatten)]
    threads: ThreadsFlag,
    /// Makes the same random choices on every run [default: new ones]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub struct Player {
    pub(super) engine: Engine,
    level: Level,
    pub(super) move_time: Duration,
    rng: fastrand::Rng,
}

impl From<PlayerFlags> for Player {
    fn from(flags: PlayerFlags) -> Player {
        Player {
            engine: Engine::new(flags.threads.count()),
            level: flags.level.level,
            move_time: Duration::from_millis(flags.move_time),
            rng: flags.seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed),
        }
    }
}

impl Player {
    pub(super) fn request(
        &mut self,
        position: Position,
        time_left: Option<Duration>,
    ) -> MoveRequest {
        let Player { level, move_time, .. } = *self;
        MoveRequest { position, level, seed: self.rng.u64(..), move_time, time_left }
    }

    /// A pass if there is no legal move.
    pub(super) fn choose(&mut self, request: &MoveRequest, stop: &AtomicBool) -> Move {
        self.engine.choose(request, stop, &mut |_| ()).map_or(Move::Pass, Move::Place)
    }
}
