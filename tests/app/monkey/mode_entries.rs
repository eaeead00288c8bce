//! Ways into the modes that chance would seldom find. Each stops inside, and leaves the rest to chance.

use fastrand::Rng;
use pm_othello::app::{Event, Window};
use pm_othello::pm::input::Modifiers;
use pm_othello::text;

use super::checks::escape_to_board;
use super::events::{TEXTS, choose, finish_jobs, pick, place_a_disc, press_mnemonic};
use crate::driver::Driver;

const CLUB: &str = include_str!("../../formats/fixtures/club.sgf");
pub const CLUB_FILE: &str = "club.sgf";
/// Black's last move misses c5, which would have taken every disc.
const MISSED_WIPEOUT: &str = "e6f4e3f6g5d6e7f5c4";

const ENTRIES: [fn(&mut Driver, &mut Rng); 18] = [
    scoresheet,
    show_me,
    deleted_games,
    practice,
    exercise,
    exercise,
    review,
    coach,
    variation,
    comment,
    set_up,
    think,
    import,
    database,
    games_page,
    overview,
    mail,
    |driver, _| choose(driver, "View/1994 face"),
];

pub fn run_one(driver: &mut Driver, rng: &mut Rng) {
    escape_to_board(driver);
    if driver.session().is_1994() {
        choose(driver, "System/1994 face");
    }
    pick(&ENTRIES, rng)(driver, rng);
}

fn exercise(driver: &mut Driver, rng: &mut Rng) {
    choose(driver, pick(&["Study/Lessons", "Study/Puzzles"], rng));
    for _ in 0..rng.u32(..15) {
        driver.keys("Down");
    }
    driver.keys("Enter");
    if rng.bool() {
        finish_jobs(driver);
        place_a_disc(driver, rng);
    }
}

fn scoresheet(driver: &mut Driver, rng: &mut Rng) {
    choose(driver, "Game/New from/Enter a game");
    driver.paste("f5d6c3d3c4f4f6f3e6e7a1");
    choose(driver, pick(&["Edit/Replace move", "Study/Go to/Move back", "View/Notebook"], rng));
}

fn show_me(driver: &mut Driver, _: &mut Rng) {
    driver.paste(&MISSED_WIPEOUT[..16]);
    choose(driver, "Game/Explain/Best move");
    finish_jobs(driver);
    press_mnemonic(driver, text::explain::show_me(), Modifiers::ALT);
}

fn deleted_games(driver: &mut Driver, rng: &mut Rng) {
    choose(driver, "Game/Library/Delete");
    choose(driver, "Game/Library/Deleted games");
    driver.keys(pick(&["Enter", "Ctrl+a", "Down"], rng));
}

fn practice(driver: &mut Driver, rng: &mut Rng) {
    choose(driver, "Study/Practice openings");
    driver.keys(pick(&["Enter", "Down Enter", "Down Down Enter"], rng));
    for _ in 0..rng.u32(..4) {
        place_a_disc(driver, rng);
        driver.wait(500);
    }
}

fn review(driver: &mut Driver, rng: &mut Rng) {
    if rng.bool() {
        driver.paste(MISSED_WIPEOUT);
    }
    choose(driver, "Study/Review game");
    match rng.u32(..3) {
        0 => {}
        1 => {
            finish_jobs(driver);
            choose(driver, "Study/Go to/Previous mistake");
        }
        _ => {
            finish_jobs(driver);
            choose(driver, "Study/Retry my mistakes");
            driver.keys("Enter");
        }
    }
}

/// Plays at random until the coach objects.
fn coach(driver: &mut Driver, rng: &mut Rng) {
    choose(driver, "Options/Player starts");
    if !driver.session().settings().coach {
        choose(driver, "Study/Coach");
    }
    for _ in 0..8 {
        place_a_disc(driver, rng);
        finish_jobs(driver);
        if driver.session().engine().coach().offer().is_some() {
            return;
        }
        finish_jobs(driver);
        driver.wait(1500);
    }
}

fn variation(driver: &mut Driver, rng: &mut Rng) {
    for _ in 0..rng.u32(1..4) {
        driver.keys("Ctrl+Left");
        place_a_disc(driver, rng);
    }
    let rows = ["Try moves", "Computer's reply", "Next variation", "Promote", "Delete"];
    choose(driver, &format!("Study/Variation/{}", pick(&rows, rng)));
}

fn comment(driver: &mut Driver, rng: &mut Rng) {
    choose(driver, "Edit/Comment");
    driver.paste(pick(&TEXTS, rng));
    driver.keys(pick(&["Ctrl+Enter", "Enter"], rng));
}

fn set_up(driver: &mut Driver, rng: &mut Rng) {
    choose(driver, "Game/New from/A position");
    for _ in 0..rng.u32(..8) {
        driver.keys(pick(&["x", "o", "-", "Up", "Enter", "r", "m", "w", "t", "u", "n"], rng));
    }
    driver.keys(pick(&["p", "p Enter", "F6"], rng));
}

fn think(driver: &mut Driver, rng: &mut Rng) {
    choose(driver, "Study/Think without limit");
    finish_jobs(driver);
    driver.keys(pick(&["Enter Right", "Down a", "Down", "l"], rng));
}

fn import(driver: &mut Driver, rng: &mut Rng) {
    // New names, or the games would be skipped as repeats.
    let games = CLUB.replace("PB[", &format!("PB[{}", rng.u16(..)));
    std::fs::write(driver.file(CLUB_FILE), games).unwrap();
    driver.send(Event::Dropped(Window::Game, driver.file(CLUB_FILE)));
    driver.holds_store = rng.bool();
    driver.keys(pick(&["Ctrl+a Enter", "Ctrl+a Enter", "Down"], rng));
}

fn database(driver: &mut Driver, rng: &mut Rng) {
    std::fs::write(driver.file(CLUB_FILE), CLUB).unwrap();
    choose(driver, "Game/Library/Database");
    press_mnemonic(driver, text::database::add_file(), Modifiers::ALT);
    driver.type_text(driver.file(CLUB_FILE).to_str().unwrap());
    driver.holds_database = rng.bool();
    driver.keys("Enter");
}

fn games_page(driver: &mut Driver, rng: &mut Rng) {
    driver.keys("Ctrl+Home");
    choose(driver, "Study/Games from here");
    driver.keys(pick(&["Tab Enter", "Tab Down Enter", "Enter", "Down"], rng));
}

fn overview(driver: &mut Driver, rng: &mut Rng) {
    choose(driver, "Game/Library/Overview");
    driver.keys(pick(
        &["Ctrl+2", "Shift+Up", "Home Del", "Ctrl+a", "Del Alt+e", "Del Alt+e Enter"],
        rng,
    ));
}

/// The copies share a clipboard, so either may get the letter.
fn mail(driver: &mut Driver, rng: &mut Rng) {
    driver.keys("Ctrl+v");
    escape_to_board(driver);
    if !driver.game().has_seat(pm_othello::game::Seat::is_correspondent) {
        choose(driver, "Game/Connect/New game by mail");
        driver.keys("Enter");
    }
    place_a_disc(driver, rng);
    choose(driver, "Game/Connect/Send move");
    driver.keys("Enter");
}
