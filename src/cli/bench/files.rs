//! The speed of a large library and a large file of games, and how it grows with their size.

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::time::Instant;

use super::headless::HeadlessApp;
use super::{scratch_folder, time};
use crate::app::Window;
use crate::cli::Failure;
use crate::effect::{Answer, StoreAnswer};
use crate::formats::exchange::{Record, wthor};
use crate::formats::stored;
use crate::io::store::{folder, home_store};
use crate::pm::input::{Key, Modifiers};
use crate::rules::{Line, Move};

const YEAR: u16 = 1994;
/// As many as WTHOR has for that year.
const GAMES: usize = 4343;
const LIBRARIES: [u32; 3] = [0, 5_000, 50_000];

pub fn run(out: &mut dyn Write) -> Result<(), Failure> {
    let mut rng = fastrand::Rng::with_seed(YEAR.into());
    let games: Vec<Line> = (0..GAMES).map(|_| random_game(&mut rng)).collect();
    LIBRARIES.into_iter().try_for_each(|count| library(out, &games, count))?;
    [GAMES, 10 * GAMES].into_iter().try_for_each(|count| database(out, &games, count))
}

fn library(out: &mut dyn Write, games: &[Line], count: u32) -> Result<(), Failure> {
    let data = scratch_folder()?;
    fill(&home_store(data.path()), games, count).map_err(Failure::new)?;
    // A first run leaves the settings that every later one starts from.
    HeadlessApp::start(data.path(), None).finish();
    let began = Instant::now();
    let mut program = HeadlessApp::start(data.path(), None);
    time(out, &format!("start-up with {count} stored games"), began.elapsed())?;
    if count > 0 {
        let overview = program.time(Window::Game, |program| {
            program.press(Window::Game, Modifiers::CTRL, Key::Char('l'));
            program.await_answer(|answer| {
                matches!(
                    answer,
                    Answer::Store(StoreAnswer::Scanned { .. } | StoreAnswer::NotScanned { .. })
                )
            });
        });
        let listed = program.app.session().library().games().count();
        time(out, &format!("Overview of {listed}, straight after start-up"), overview)?;
    }
    program.finish();
    Ok(())
}

fn fill(store: &Path, games: &[Line], count: u32) -> io::Result<()> {
    fs::create_dir_all(store)?;
    (1..=count).zip(games.iter().cycle()).try_for_each(|(number, line)| {
        let game = Record::from(line.clone()).into_game(number.into(), Default::default());
        fs::write(
            folder::game_path(store, number),
            stored::write_game(&game).map_err(io::Error::other)?,
        )
    })
}

fn database(out: &mut dyn Write, games: &[Line], count: usize) -> Result<(), Failure> {
    let data = scratch_folder()?;
    let file = data.path().join("games.wtb");
    fs::write(&file, wthor::write(games.iter().cycle().take(count), YEAR)).map_err(Failure::new)?;
    let began = Instant::now();
    let mut program = HeadlessApp::start(data.path(), Some(file));
    program.await_answer(|answer| matches!(answer, Answer::File(..)));
    program.draw(Window::Game);
    let listing = began.elapsed();
    program.finish();
    time(out, &format!("listing {count} games from WTHOR"), listing)
}

fn random_game(rng: &mut fastrand::Rng) -> Line {
    let mut line = Line::default();
    loop {
        let squares: Vec<_> = line.end().legal_squares().collect();
        if line.play(rng.choice(squares).map_or(Move::Pass, Move::Place)).is_err() {
            return line;
        }
    }
}
