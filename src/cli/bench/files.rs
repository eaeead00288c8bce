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
const TREE_NODES: usize = 10_000;
const LIBRARIES: [u32; 3] = [0, 5_000, 50_000];

pub fn run(out: &mut dyn Write) -> Result<(), Failure> {
    let mut rng = fastrand::Rng::with_seed(YEAR.into());
    let games: Vec<Line> = (0..GAMES).map(|_| random_game(&mut rng)).collect();
    LIBRARIES.into_iter().try_for_each(|count| library(out, &games, count))?;
    large_tree(out, &games)?;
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

fn large_tree(out: &mut dyn Write, games: &[Line]) -> Result<(), Failure> {
    let mut game = Record::from(games[0].clone()).into_game(1, Default::default());
    for line in games.iter().take(TREE_NODES / 50) {
        game.tree.insert(&line.squares().collect::<Vec<_>>()).comment = line.transcript();
    }
    let (data, nodes) = (scratch_folder()?, game.tree.nodes());
    let store = home_store(data.path());
    fs::create_dir_all(&store).map_err(Failure::new)?;
    let text = stored::write_game(&game).map_err(Failure::new)?;
    fs::write(folder::game_path(&store, 1), text).map_err(Failure::new)?;

    let began = Instant::now();
    let mut program = HeadlessApp::start(data.path(), None);
    program.press(Window::Game, Modifiers::CTRL, Key::Char('k'));
    program.draw(Window::Game);
    time(out, &format!("opening a game of {nodes} moves"), began.elapsed())?;
    let step = program.time(Window::Game, |it| it.press(Window::Game, Modifiers::CTRL, Key::Left));
    time(out, "a step through it", step)?;
    program.press(Window::Game, Modifiers::CTRL, Key::PageDown);
    let saving = program.time(Window::Game, |program| {
        program.press(Window::Game, Modifiers::ALT, Key::Char('r'));
        "rd".chars().for_each(|it| program.press(Window::Game, Modifiers::empty(), Key::Char(it)));
        program.await_answer(|answer| {
            matches!(
                answer,
                Answer::Store(StoreAnswer::Saved { .. } | StoreAnswer::NotSaved { .. })
            )
        });
    });
    program.finish();
    time(out, "deleting a variation, until it is stored", saving)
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
