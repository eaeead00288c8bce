//! The levels as players.

use std::collections::BTreeSet;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use pm_othello::engine::{Engine, Job, Level, MoveRequest, Report};
use pm_othello::rules::{Line, Position, Side};

use crate::games::{
    NEVER, after, margin, minimax, play_out, random_game, random_move, random_position, reports,
};

/// Champion goes by the clock. Here it has all the time in the world and is held to a depth, so
/// that it plays the same under any load.
fn engine(threads: usize, champion_depth: u8) -> Engine {
    let mut engine = Engine::new(threads);
    engine.searcher().cap_depth(champion_depth);
    engine
}

fn request(position: Position, level: Level, seed: u64) -> MoveRequest {
    MoveRequest { position, level, seed, move_time: Duration::MAX, time_left: None }
}

/// `None` plays at random.
fn game(black: Option<Level>, white: Option<Level>, seed: u64) -> Line {
    let (mut engine, mut chance) = (engine(1, 11), fastrand::Rng::with_seed(seed));
    play_out(|position| {
        match if position.to_move == Side::Black { black } else { white } {
            Some(level) => {
                engine.choose(&request(*position, level, chance.u64(..)), &NEVER, &mut |_| ())
            }
            None => random_move(position, &mut chance),
        }
        .unwrap()
    })
}

/// The first player's share of the points in percent, with the colors taken in turn.
fn score(first: Level, second: Option<Level>, games: u64) -> u64 {
    let half_points = (0..games).map(|seed| {
        let (played, to_move) = match seed % 2 {
            0 => (game(Some(first), second, seed), Side::Black),
            _ => (game(second, Some(first), seed), Side::White),
        };
        (1 + margin(&Position { to_move, ..*played.end() }).signum()) as u64
    });
    50 * half_points.sum::<u64>() / games
}

#[test]
fn every_level_plays_a_legal_move_whenever_there_is_one() {
    let mut engine = engine(2, 3);
    let mut blocked = 0;
    for (seed, level) in (0..14).zip(Level::ALL.into_iter().cycle()) {
        for (ply, position) in random_game(seed).positions().enumerate() {
            // Being stopped or out of time is no excuse.
            let stop = AtomicBool::new(ply % 3 == 1);
            let time_left = (ply % 3 == 2).then_some(Duration::ZERO);
            let asked = MoveRequest { time_left, ..request(position, level, seed) };
            match engine.choose(&asked, &stop, &mut |_| ()) {
                Some(square) => assert!(position.is_legal(square), "{level} in {position}"),
                None => assert_eq!(position.legal_squares().next(), None, "{level} in {position}"),
            }
            blocked += usize::from(position.must_pass());
        }
    }
    assert!(blocked > 0, "the games have passes");
}

#[test]
fn beginner_beats_random_moves_but_not_always() {
    let percent = score(Level::Beginner, None, 200);
    assert!((65..=90).contains(&percent), "{percent}%");
}

#[test]
fn each_level_beats_the_one_below() {
    let advanced = score(Level::Advanced, Some(Level::Beginner), 100);
    let master = score(Level::Master, Some(Level::Advanced), 4);
    let champion = score(Level::Champion, Some(Level::Master), 4);
    assert!(advanced >= 85 && master == 100 && champion > 50, "{advanced}, {master}, {champion}");
}

#[test]
fn a_seed_repeats_a_game_and_other_seeds_vary_the_opening() {
    let played = |seed| game(Some(Level::Master), Some(Level::Advanced), seed);
    assert_eq!(played(7), played(7));
    let mut engine = engine(1, 3);
    for level in [Level::Beginner, Level::Advanced, Level::Master, Level::Champion] {
        let mut reply = |seed| {
            let position = after(&Position::start(), "f5".parse().unwrap());
            engine.choose(&request(position, level, seed), &NEVER, &mut |_| ())
        };
        assert!((0..30).map(&mut reply).collect::<BTreeSet<_>>().len() > 1, "{level}");
    }
}

#[test]
fn master_and_champion_play_the_last_moves_perfectly() {
    let mut engine = engine(1, 3);
    for (seed, level) in (0..20).zip([Level::Master, Level::Champion].into_iter().cycle()) {
        let position = random_position(seed, 8);
        let asked = request(position, level, seed);
        if let Some(square) = engine.choose(&asked, &NEVER, &mut |_| ()) {
            assert_eq!(-minimax(&after(&position, square)), minimax(&position), "{position}");
        }
    }
}

#[test]
fn progress_rises_to_a_hundred_before_the_move() {
    for level in Level::ALL {
        let job = Job::Move(request(random_position(3, 40), level, 0));
        let mut reports = reports(&mut engine(1, 3), &job, &NEVER);
        assert!(matches!(reports.pop(), Some(Report::Move(_))));
        assert_eq!(reports.last(), Some(&Report::Progress(100)));
        let rises = |a: &Report, b: &Report| matches!((a, b), (Report::Progress(a), Report::Progress(b)) if a < b);
        assert!(reports.is_sorted_by(rises), "{level}: {reports:?}");
    }
}
