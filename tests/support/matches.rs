//! Seeded matches between levels, and against stand-ins for people who are learning the game.

use std::str::FromStr;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use pm_othello::engine::pattern::Limit;
use pm_othello::engine::{Engine, Level, MoveRequest, ParseLevelError};
use pm_othello::rules::{Line, Position, Side, Square};

static NEVER: AtomicBool = AtomicBool::new(false);

/// A learner looks at its own move alone, and each knows one lesson more than the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Level(Level),
    Random,
    /// Turns the most discs.
    Greedy,
    /// The same, but takes corners and avoids X-squares.
    Corners,
    /// Takes corners, avoids X-squares, and leaves the fewest replies.
    Mobility,
}

impl FromStr for Player {
    type Err = ParseLevelError;

    fn from_str(name: &str) -> Result<Player, ParseLevelError> {
        match name {
            "random" => Ok(Player::Random),
            "greedy" => Ok(Player::Greedy),
            "corners" => Ok(Player::Corners),
            "mobility" => Ok(Player::Mobility),
            level => level.parse().map(Player::Level),
        }
    }
}

pub struct Referee {
    pub engine: Engine,
    /// What Champion is given for a move.
    pub move_time: Duration,
}

impl Referee {
    /// The first player's margin in each game. Each opening is played with both colors.
    pub fn margins(&mut self, players: [Player; 2], games: u64) -> Vec<i32> {
        let margin = |seed| {
            let (opening, side) = (self.even_opening(seed / 2), Side::BOTH[seed as usize % 2]);
            let game = self.play(opening, side, players, seed);
            Position { to_move: side, ..*game.end() }.margin()
        };
        (0..games).map(margin).collect()
    }

    /// Plays a line to its end, with the first player on `side`.
    pub fn play(&mut self, mut line: Line, side: Side, players: [Player; 2], seed: u64) -> Line {
        let mut chance = fastrand::Rng::with_seed(seed);
        while !line.end().is_over() {
            let position = if line.end().must_pass() { line.end().passed() } else { *line.end() };
            let player = players[usize::from(position.to_move != side)];
            let square = self.choose(player, &position, &mut chance).expect("there is a move");
            line.place(square).expect("a player's move is legal");
        }
        line
    }

    /// Eight random moves, after which a shallow search finds the game within 3 discs of even.
    fn even_opening(&mut self, seed: u64) -> Line {
        let mut chance = fastrand::Rng::with_seed(!seed);
        loop {
            let mut line = Line::default();
            for _ in 0..8 {
                let square = self.choose(Player::Random, line.end(), &mut chance);
                line.place(square.expect("no game ends so soon")).expect("the move is legal");
            }
            let value = self.engine.searcher().position_value(line.end(), Limit::Depth(2), &NEVER);
            if value.discs().abs() <= 3 {
                return line;
            }
        }
    }

    fn choose(
        &mut self,
        player: Player,
        position: &Position,
        chance: &mut fastrand::Rng,
    ) -> Option<Square> {
        if let Player::Level(level) = player {
            let (seed, move_time) = (chance.u64(..), self.move_time);
            let request =
                MoveRequest { position: *position, level, seed, move_time, time_left: None };
            return self.engine.choose(&request, &NEVER, &mut |_| ());
        }
        position
            .legal_squares()
            .max_by_key(|&square| (liking(player, position, square), chance.u32(..)))
    }
}

fn liking(learner: Player, position: &Position, square: Square) -> i32 {
    let after = position.after(square).expect("the move is legal");
    let discs = i32::from(after.board.discs()[position.to_move]);
    let corner_worth = |corner: Square| match (
        corner.column().abs_diff(square.column()),
        corner.row().abs_diff(square.row()),
    ) {
        (0, 0) => 100,
        (1, 1) if position.board.get(corner).is_none() => -50,
        _ => 0,
    };
    let corners: i32 = Square::CORNERS.into_iter().map(corner_worth).sum();
    match learner {
        Player::Greedy => discs,
        Player::Corners => corners + discs,
        Player::Mobility => corners - after.legal_squares().count() as i32,
        Player::Random | Player::Level(_) => 0,
    }
}

/// The share of the points in percent. A draw counts half.
pub fn score(margins: &[i32]) -> f64 {
    let half_points: i32 = margins.iter().map(|margin| 1 + margin.signum()).sum();
    50.0 * f64::from(half_points) / margins.len() as f64
}
