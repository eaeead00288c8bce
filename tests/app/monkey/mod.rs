//! A seeded monkey at two joined copies of the app. `OTHELLO_MONKEY_EVENTS` makes the run longer.

use std::collections::BTreeSet;
use std::time::Duration;

use fastrand::Rng;
use pm_othello::app::{Event, Window};
use pm_othello::game::Tree;
use pm_othello::gfx::{Color, Point, Size};
use pm_othello::pm::input::{Button, Input, Key, Modifiers};

use crate::driver::wire::Pair;
use crate::driver::{DISPLAY, Driver};
use crate::{P, W, referee};

const EVENTS_PER_SEED: usize = 2_500;
const FLAGS: [[&str; 4]; 2] =
    [["--host", "1994", "--code", "x"], ["--join", "1994", "--code", "x"]];
const KEYS: [Key; 16] = [
    Key::Enter,
    Key::Enter,
    Key::Escape,
    Key::Tab,
    Key::Space,
    Key::Backspace,
    Key::Insert,
    Key::Delete,
    Key::Home,
    Key::End,
    Key::PageUp,
    Key::PageDown,
    Key::Left,
    Key::Right,
    Key::Up,
    Key::Down,
];
const PASTES: [&str; 7] = [
    P,
    W,
    "(;GM[2]RE[0]C[a\nb];B[f5](;W[d6]C[c])(;W[f6];B[a1]))",
    "f5d6\nc4e3\nf5a1",
    "(;GM[2]SZ[8];B[f5",
    "\u{0}\t白~\u{301}",
    "",
];

fn letter(rng: &mut Rng) -> Key {
    Key::Char(
        rng.choice("abcdefghijklmnopqrstuvwxyz12345678+-*.".chars().collect::<Vec<_>>()).unwrap(),
    )
}

/// Sets up a position, and may play from it or leave it to other events; or uses the engine's lines
/// or an opening.
fn study(driver: &mut Driver, rng: &mut Rng) {
    let choose = |keys: &[&'static str], rng: &mut Rng| keys[rng.usize(..keys.len())];
    if rng.bool() {
        driver.keys("Esc Alt+e s");
        for _ in 0..rng.u32(..8) {
            driver.keys(choose(&["x", "o", "-", "Up", "Enter", "r", "m", "w", "t", "u", "s"], rng));
        }
        driver.keys(choose(&["p", "p y", "F6"], rng));
    } else {
        driver.keys(choose(&["Ctrl+Shift+u", "Ctrl+Shift+u", "Alt+g i"], rng));
        (0..driver.jobs.len()).for_each(|_| driver.finish_job());
        driver.keys(choose(&["Enter Right", "Down a", "Down Alt+s", "s"], rng));
    }
}

/// One thing that a user, the desktop or the engine might do.
fn do_something(driver: &mut Driver, rng: &mut Rng) {
    let size = driver.sizes[driver.active as usize].unwrap();
    let at = Point::new(rng.i32(-5..size.width + 5), rng.i32(-5..size.height + 5));
    let modifiers = [Modifiers::CTRL, Modifiers::SHIFT, Modifiers::ALT, Modifiers::empty()]
        [rng.usize(..12).min(3)];
    match rng.u32(..100) {
        0..18 => driver.press(KEYS[rng.usize(..KEYS.len())], modifiers),
        18..30 => driver.press(letter(rng), modifiers),
        30..36 => driver.press(letter(rng), Modifiers::CTRL),
        36..43 => {
            driver.press(
                Key::Char(rng.choice(['g', 'e', 'v', 'l', 'r', 't', 'c', 'o', 'h']).unwrap()),
                Modifiers::ALT,
            );
            (0..rng.u32(..12)).for_each(|_| driver.keys("Down"));
            driver.keys("Enter");
        }
        43..45 => {
            driver.press(rng.choice([Key::F(rng.clone().u8(1..12)), Key::Alt]).unwrap(), modifiers)
        }
        45..47 => study(driver, rng),
        47..58 => {
            let legal: Vec<_> = driver.session().shown().legal_squares().collect();
            rng.choice(legal).into_iter().for_each(|square| driver.place(&square.to_string()));
        }
        58..63 => explore(driver, rng),
        63..68 => driver.click_at(at),
        68..70 => driver.double_click_at(at),
        70..73 => {
            let button = rng.choice([Button::Left, Button::Left, Button::Right]).unwrap();
            driver.input(Input::ButtonDown { button, at, clicks: 1, modifiers });
        }
        73..77 => driver.input(Input::PointerMove { at }),
        77..80 => driver.input(Input::release(at)),
        80..82 => driver.input(Input::Wheel { at, notches: rng.i32(-9..9) }),
        82 => driver.resize(
            driver.active,
            Size::new(rng.i32(1..DISPLAY.width), rng.i32(1..DISPLAY.height)),
        ),
        83 => driver.paste(PASTES[rng.usize(..PASTES.len())]),
        84 => [Input::Deactivate, Input::Activate].into_iter().for_each(|it| driver.input(it)),
        85 => {
            driver.time += Duration::from_secs(rng.u64(..4000) / rng.u64(1..2000));
            driver.send(Event::Tick);
        }
        86..92 => driver.wait(rng.u64(..1500)),
        _ => (0..driver.jobs.len()).for_each(|_| driver.finish_job()),
    }
}

/// Goes back and tries a move, or does something to a variation.
fn explore(driver: &mut Driver, rng: &mut Rng) {
    if rng.bool() {
        driver.keys("Ctrl+Left");
        (0..rng.u32(1..4)).for_each(|_| driver.keys("Tab"));
        driver.keys("Enter");
    } else {
        let keys = ["Alt+r r t", "Alt+r r r", "Alt+r r o", "Alt+r r d", "Ctrl+PgDn", "Ctrl+z"];
        driver.keys(keys[rng.usize(..keys.len())]);
    }
}

/// Every move of every variation is legal.
fn check_tree(tree: &Tree, position: &str) {
    for (square, next) in &tree.branches {
        let after = |moves: &[String]| referee::replay(position, moves.to_vec());
        let after = after(&[square.to_string()]).or(after(&["pass".into(), square.to_string()]));
        check_tree(next, &after.expect("the move of a variation is legal"));
    }
}

fn check_game_and_screen(driver: &Driver) {
    let line = &driver.game().line;
    let moves = line.moves().iter().map(ToString::to_string);
    assert_eq!(referee::replay(&line.start().to_string(), moves), Some(line.end().to_string()));
    check_tree(&driver.game().tree, &line.start().to_string());
    let picture = driver.picture();
    if driver.session().preferences().scheme().is_one_bit() {
        assert!(picture.pixels().iter().all(|it| matches!(it, Color::Black | Color::White)));
    }
}

/// Every game of the library is on the disk as it stands.
fn check_library(driver: &Driver) {
    let library = driver.session().library();
    let key = |game: &pm_othello::game::Game| {
        (game.number, game.identity, game.line.transcript(), format!("{:?}", game.tree))
    };
    let stored: BTreeSet<_> = driver.stored_games(library.store()).iter().map(key).collect();
    for game in library.games() {
        assert!(
            stored.contains(&key(game)) || game.is_untouched(),
            "game {} is not stored",
            game.number
        );
    }
}

/// The board has the keyboard when it sends the pointer after the cursor.
fn check_escape(driver: &mut Driver) {
    for _ in 0..600 {
        driver.keys("Esc");
        driver.warped_to = None;
        driver.input(Input::key(Key::Home));
        if driver.warped_to.is_some() && driver.active == Window::Game {
            return;
        }
    }
    driver.expect("the board, after Esc");
}

/// Returns how many events left a position being set up.
fn run(seed: u64) -> usize {
    let mut in_editor = 0;
    println!("seed {seed}");
    let mut rng = Rng::with_seed(seed);
    let flags =
        |copy: usize| if seed.is_multiple_of(3) { &FLAGS[copy][..] } else { &["--mono"][..copy] };
    let full_screen = &["--full-screen"][..usize::from(seed % 2 == 1)];
    let start = |copy| Driver::scripted(&[flags(copy), full_screen].concat());
    let mut pair = Pair::new([0, 1].map(start));
    pair.carry();
    for event in 1..=EVENTS_PER_SEED {
        let copy = rng.usize(..2);
        do_something(&mut pair.copies[copy], &mut rng);
        while rng.u32(..8) > 0 && pair.carry_one(rng.usize(..2)) {}
        let has_quit = pair.copies[copy].has_quit;
        if has_quit || event % 250 == 0 {
            check_library(&pair.copies[copy]);
        }
        if has_quit || event % 900 == 0 {
            pair.replace(copy, flags(copy));
            pair.copies[copy].holds_engine = true;
        } else if event % 100 == 0 {
            check_escape(&mut pair.copies[copy]);
        }
        check_game_and_screen(&pair.copies[copy]);
        in_editor += usize::from(pair.copies[copy].session().turn().editor().is_some());
    }
    in_editor
}

#[test]
fn nothing_that_a_monkey_does_breaks_the_game_or_the_library() {
    let number =
        |name, usual: u64| std::env::var(name).map_or(usual, |text: String| text.parse().unwrap());
    let (first, events) =
        (number("OTHELLO_MONKEY_SEED", 0), number("OTHELLO_MONKEY_EVENTS", 6_000));
    let in_editor: usize = (first..first + events.div_ceil(EVENTS_PER_SEED as u64)).map(run).sum();
    println!("{in_editor} events while a position was being set up");
    assert!(in_editor > 0);
}
