//! The speed of reading a game database, and how it grows with the size of the file.

use std::io::Write;
use std::time::Instant;

use super::figure;
use crate::cli::Failure;
use crate::formats::exchange::{self, wthor};
use crate::rules::{Line, Move};

const YEAR: u16 = 1994;
/// As many as WTHOR has for that year.
const GAMES: usize = 4343;

pub fn run(out: &mut dyn Write) -> Result<(), Failure> {
    let mut chance = fastrand::Rng::with_seed(YEAR.into());
    let games: Vec<Line> = (0..GAMES).map(|_| random_game(&mut chance)).collect();
    for count in [GAMES, 10 * GAMES] {
        let file = wthor::write(games.iter().cycle().take(count), YEAR);
        let began = Instant::now();
        let read = exchange::read(&file).map_err(Failure::new)?;
        let time = format!("{} ms", began.elapsed().as_millis());
        figure(out, &format!("reading {} games from WTHOR", read.records.len()), &time)?;
    }
    Ok(())
}

fn random_game(chance: &mut fastrand::Rng) -> Line {
    let mut line = Line::default();
    loop {
        let squares: Vec<_> = line.end().legal_squares().collect();
        if line.play(chance.choice(squares).map_or(Move::Pass, Move::Place)).is_err() {
            return line;
        }
    }
}
