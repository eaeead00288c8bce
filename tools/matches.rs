//! Plays the matches that space the levels, and prints them as the table in `docs/engine.md`.
//!
//! `matches` plays them all. `matches FIRST SECOND GAMES` plays one, between levels or `random`,
//! `greedy`, `corners` and `mobility`.

#[path = "../tests/support/matches.rs"]
mod matches;

use std::error::Error;
use std::time::Duration;

use matches::{Player, Referee, score};
use pm_othello::engine::Engine;

const MATCHES: [(&str, &str, u64); 16] = [
    ("random", "1", 400),
    ("greedy", "1", 400),
    ("corners", "3", 400),
    ("mobility", "4", 400),
    ("2", "1", 400),
    ("3", "2", 400),
    ("4", "3", 400),
    ("5", "4", 400),
    ("6", "5", 400),
    ("7", "6", 400),
    ("8", "7", 400),
    ("9", "8", 200),
    ("10", "9", 200),
    ("11", "10", 400),
    ("12", "11", 60),
    ("6", "1994-advanced", 400),
];

/// A twentieth of Champion's usual time, on one thread.
const CHAMPION_TIME: Duration = Duration::from_millis(100);

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let matches = match &arguments[..] {
        [] => MATCHES.to_vec(),
        [first, second, games] => vec![(first.as_str(), second.as_str(), games.parse()?)],
        _ => return Err("usage: matches [FIRST SECOND GAMES]".into()),
    };
    let mut referee = Referee { engine: Engine::new(1), move_time: CHAMPION_TIME };
    for (first, second, games) in matches {
        let players: [Player; 2] = [first.parse()?, second.parse()?];
        let margins = referee.margins(players, games);
        let mean = f64::from(margins.iter().sum::<i32>()) / games as f64;
        println!("| {first} | {second} | {games} | {:.0}% | {mean:+.0} |", score(&margins));
    }
    Ok(())
}
