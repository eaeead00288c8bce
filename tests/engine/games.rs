//! Seeded games to test on, and plain minimax to judge them by.

use std::sync::atomic::AtomicBool;

use pm_othello::engine::{Engine, Job, Report};
use pm_othello::rules::{Line, Move, Position, Square};

pub static NEVER: AtomicBool = AtomicBool::new(false);

/// After these moves Black is blocked and White is not.
pub const BLACK_BLOCKED: &str = "d3 c3 b3 b2 b1 a1 f5 d6 d7 c1";
/// The shortest game, which Black wins by 13 discs to none.
pub const WIPEOUT: &str = "e6 f4 e3 f6 g5 d6 e7 f5 c5";

pub fn line(moves: &str) -> Line {
    let squares = moves.split(' ').map(|name| name.parse().unwrap());
    Line::from_squares(Position::start(), squares).unwrap()
}

pub fn after(position: &Position, square: Square) -> Position {
    position.play(Move::Place(square)).unwrap()
}

pub fn random_move(position: &Position, chance: &mut fastrand::Rng) -> Option<Square> {
    chance.choice(position.legal_squares().collect::<Vec<_>>())
}

/// Plays to the end. `choose` is asked only where there is a legal move.
pub fn play_out(mut choose: impl FnMut(&Position) -> Square) -> Line {
    let mut game = Line::default();
    while !game.end().is_over() {
        let blocked = game.end().must_pass();
        game.play(if blocked { Move::Pass } else { Move::Place(choose(game.end())) }).unwrap();
    }
    game
}

pub fn random_game(seed: u64) -> Line {
    let mut chance = fastrand::Rng::with_seed(seed);
    play_out(|position| random_move(position, &mut chance).unwrap())
}

/// The position in a random game with so many empty squares, or its end if it stops short.
pub fn random_position(seed: u64, empties: u8) -> Position {
    let game = random_game(seed);
    game.positions().find(|position| position.board.empties() == empties).unwrap_or(*game.end())
}

/// The tournament margin for the side to move.
pub fn margin(position: &Position) -> i32 {
    let score = position.board.tournament_score();
    i32::from(score[position.to_move]) - i32::from(score[!position.to_move])
}

/// The final margin with perfect play, by trying every line.
pub fn minimax(position: &Position) -> i32 {
    let best = position.legal_squares().map(|square| -minimax(&after(position, square))).max();
    best.unwrap_or_else(|| {
        position.play(Move::Pass).map_or_else(|_| margin(position), |passed| -minimax(&passed))
    })
}

pub fn reports(engine: &mut Engine, job: &Job, stop: &AtomicBool) -> Vec<Report> {
    let mut reports = Vec::new();
    engine.run(job, stop, &mut |report| reports.push(report));
    reports
}
