//! The levels as players. The matches here are short; `tools/matches.rs` plays the long ones.

use std::collections::BTreeSet;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use pm_othello::engine::classic::{self, Skill};
use pm_othello::engine::pattern::Limit;
use pm_othello::engine::{Engine, Job, Level, MoveRequest, Report};
use pm_othello::rules::{Line, Position, Side, Symmetry};

use crate::games::{NEVER, after, minimax, random_game, random_position, reports};
use crate::matches::{Player, Referee, score};

/// Champion goes by the clock. Here it has all the time in the world and is held to a depth, so
/// that it plays the same under any load.
fn referee(champion_depth: u8) -> Referee {
    let mut engine = Engine::new(1);
    engine.searcher().cap_depth(champion_depth);
    Referee { engine, move_time: Duration::MAX }
}

fn request(position: Position, level: Level, seed: u64) -> MoveRequest {
    MoveRequest { position, level, seed, move_time: Duration::MAX, time_left: None }
}

fn percent(first: &str, second: &str, games: u64) -> f64 {
    score(&referee(1).margins([first.parse().unwrap(), second.parse().unwrap()], games))
}

#[test]
fn levels_go_by_name_and_by_number() {
    for (words, level, shown) in [
        (["1", "01"], Level::Level1, "Level 1"),
        (["2", "beginner"], Level::Beginner, "Beginner"),
        (["6", "Advanced"], Level::Advanced, "Advanced"),
        (["9", "MASTER"], Level::Master, "Master"),
        (["12", "champion"], Level::Champion, "Champion"),
        (["1994-master", "1994-Master"], Level::Master1994, "1994 Master"),
    ] {
        assert_eq!(words.map(str::parse), [Ok(level); 2]);
        assert_eq!(level.to_string(), shown);
    }
    for word in ["0", "13", "-1", "", "level 3", "256"] {
        assert!(word.parse::<Level>().is_err(), "{word}");
    }
    let spelled: BTreeSet<Level> = Level::spellings().map(|it| it.parse().unwrap()).collect();
    assert_eq!(spelled, Level::ALL.into());
}

#[test]
fn a_level_that_is_stopped_or_out_of_time_still_plays_a_legal_move() {
    let mut engine = Engine::new(2);
    let mut blocked = 0;
    for (seed, level) in (0..15).zip(Level::ALL) {
        for (ply, position) in random_game(seed).positions().enumerate() {
            let stop = AtomicBool::new(ply % 2 == 0);
            let time_left = (ply % 2 == 1).then_some(Duration::ZERO);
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
fn random_moves_and_each_kind_of_learner_find_an_even_game() {
    for (learner, level) in [("random", "1"), ("greedy", "1"), ("corners", "3"), ("mobility", "4")]
    {
        let percent = percent(learner, level, 200);
        assert!((40.0..=65.0).contains(&percent), "{learner} scores {percent}% at level {level}");
    }
}

/// The aim is 60 to 90%, and a match of a hundred games is allowed five points more.
#[test]
fn each_quick_level_beats_the_one_below_but_not_always() {
    for (level, games) in [(2, 100), (3, 100), (4, 100), (5, 100), (6, 100), (7, 100)] {
        let percent = percent(&level.to_string(), &(level - 1).to_string(), games);
        assert!((60.0..=95.0).contains(&percent), "level {level} scores {percent}%");
    }
}

/// Whole games would take minutes, so the moves are judged against the solver's instead.
#[test]
fn each_slow_level_gives_away_fewer_discs_than_the_one_below() {
    let mut engine = referee(10).engine;
    let levels = &Level::LADDER[6..];
    let mut losses = vec![0; levels.len()];
    for seed in 0..12 {
        let position = random_position(seed, [10, 13, 14, 16, 16, 17][seed as usize % 6]);
        let values = engine.searcher().values(&position, Limit::Depth(20), &NEVER, |_, _| ());
        for (&level, loss) in levels.iter().zip(&mut losses) {
            let chosen = engine.choose(&request(position, level, seed), &NEVER, &mut |_| ());
            if let Some(played) = values.iter().find(|each| Some(each.square) == chosen) {
                *loss += values[0].value.discs() - played.value.discs();
            }
        }
    }
    assert!(losses.is_sorted_by(|weaker, stronger| weaker >= stronger), "{losses:?}");
    assert!(losses[0] > losses[2] && losses[2] > 0 && losses[5] == 0, "{losses:?}");
}

#[test]
fn a_seed_repeats_a_game() {
    let players = [Player::Level(Level::Level7), Player::Level(Level::Level10)];
    let [first, again, other] =
        [7, 7, 8].map(|seed| referee(1).play(Line::default(), Side::Black, players, seed));
    assert_eq!(first, again);
    assert_ne!(first, other);
}

/// The person always plays the first legal square. Levels 11 and 12 punish such blunders in much the
/// same way each time, so they meet sound moves that never vary. A mirrored game is the same game.
#[test]
fn no_level_repeats_its_game_against_the_same_moves() {
    let mut engine = referee(3).engine;
    for level in Level::LADDER {
        let (games, plies) = (5, 20);
        // The deep classic levels keep their noise, but look less far than would be slow.
        let skill = Skill::of(level).map(|skill| Skill { depth: skill.depth.min(3), ..skill });
        let mut chance = fastrand::Rng::with_seed(1);
        let mut ends = BTreeSet::new();
        for _ in 0..games {
            let mut line = Line::default();
            while line.plies() < plies {
                let position = *line.end();
                let asked = request(position, level, chance.u64(..));
                let square = match (position.to_move, &skill) {
                    (Side::Black, _) if level >= Level::Level11 => {
                        engine.choose(&request(position, Level::Level10, 0), &NEVER, &mut |_| ())
                    }
                    (Side::Black, _) => position.legal_squares().next(),
                    (_, Some(skill)) => classic::choose(&asked, skill, &NEVER, &mut |_| ()),
                    (_, None) => engine.choose(&asked, &NEVER, &mut |_| ()),
                };
                let Some(square) = square else { break };
                line.place(square).unwrap();
            }
            ends.insert(
                Symmetry::ALL.map(|it| it.position(line.end()).to_string()).into_iter().min(),
            );
        }
        assert!(ends.len() >= games - 1, "{level} has {} games in {games}", ends.len());
    }
}

#[test]
fn from_level_7_the_last_eight_moves_are_perfect() {
    let mut engine = Engine::new(1);
    for (seed, &level) in (0..24).zip(Level::LADDER[6..].iter().cycle()) {
        let position = random_position(seed, 8);
        if let Some(square) = engine.choose(&request(position, level, seed), &NEVER, &mut |_| ()) {
            assert_eq!(-minimax(&after(&position, square)), minimax(&position), "{position}");
        }
    }
}

#[test]
fn progress_rises_to_a_hundred_before_the_move() {
    for level in Level::ALL {
        let job = Job::Move(request(random_position(3, 40), level, 0));
        let mut reports = reports(&mut referee(6).engine, &job, &NEVER);
        assert!(matches!(reports.pop(), Some(Report::Move(_))));
        assert_eq!(reports.last(), Some(&Report::Progress(100)));
        let rises = |a: &Report, b: &Report| matches!((a, b), (Report::Progress(a), Report::Progress(b)) if a < b);
        assert!(reports.is_sorted_by(rises), "{level}: {reports:?}");
    }
}
