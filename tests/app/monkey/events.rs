//! Events without a purpose.

use std::time::Duration;

use fastrand::Rng;
use pm_othello::app::Event;
use pm_othello::gfx::{Point, Size};
use pm_othello::pm::input::{Button, Input, Key, Modifiers};
use pm_othello::pm::label;
use pm_othello::text;

use crate::driver::{DISPLAY, Driver};
use crate::{P, W};

const MENUS: &str = "menus/game/";
const KEYS: [&str; 16] = [
    "Enter",
    "Enter",
    "Esc",
    "Tab",
    "Space",
    "Backspace",
    "Ins",
    "Del",
    "Home",
    "End",
    "PgUp",
    "PgDn",
    "Left",
    "Right",
    "Up",
    "Down",
];
pub const TEXTS: [&str; 7] = [
    P,
    W,
    "(;GM[2]RE[0]C[a\nb];B[f5](;W[d6]C[c])(;W[f6];B[a1]))",
    "f5d6\nc4e3\nf5a1",
    "(;GM[2]SZ[8];B[f5",
    "\u{0}\t白~\u{301}",
    "",
];

pub fn pick<T: Copy>(choices: &[T], rng: &mut Rng) -> T {
    choices[rng.usize(..choices.len())]
}

fn letter(rng: &mut Rng) -> Key {
    Key::Char(pick(b"abcdefghijklmnopqrstuvwxyz12345678+-*.", rng).into())
}

pub fn press_mnemonic(driver: &mut Driver, label: &str, modifiers: Modifiers) {
    let letter = label::mnemonic(label).map(|it| Key::Char(it.to_ascii_lowercase()));
    driver.press(letter.unwrap_or(Key::Enter), modifiers);
}

/// Types the way to a row such as `Game/New` in the chosen language, whether or not it leads there.
pub fn choose(driver: &mut Driver, row: &str) {
    let row = format!("{MENUS}{row}");
    let ends = row.match_indices('/').map(|(at, _)| at).skip(2).chain([row.len()]);
    for (depth, step) in ends.map(|end| &row[..end]).enumerate() {
        let modifiers = if depth == 0 { Modifiers::ALT } else { Modifiers::empty() };
        match text::NAMES.iter().position(|name| *name == step) {
            Some(place) => press_mnemonic(driver, text::chosen().phrase(place), modifiers),
            None if step == "menus/game/System" => driver.keys("Alt+Space"),
            None => panic!("there is no {step}"),
        }
    }
}

pub fn place_a_disc(driver: &mut Driver, rng: &mut Rng) {
    let legal: Vec<_> = driver.session().shown().legal_squares().collect();
    if let Some(square) = rng.choice(legal) {
        driver.place(&square.to_string());
    }
}

pub fn finish_jobs(driver: &mut Driver) {
    for _ in 0..driver.jobs.len() {
        driver.finish_job();
    }
}

/// Has the store and the database do all that they hold.
pub fn finish_disk_work(driver: &mut Driver) {
    driver.release_store();
    driver.holds_database = false;
    while let Some((ticket, order)) = driver.database_orders.pop_front() {
        for answer in driver.use_database(ticket, order, false) {
            driver.send(Event::Answer(answer));
        }
    }
}

/// One thing that a user, the desktop, the disk or the engine might do.
pub fn do_something(driver: &mut Driver, rng: &mut Rng) {
    let size = driver.sizes[driver.active as usize].unwrap();
    let at = Point::new(rng.i32(-5..size.width + 5), rng.i32(-5..size.height + 5));
    let (prefix, modifiers) = match rng.u32(..12) {
        0 => ("Ctrl+", Modifiers::CTRL),
        1 => ("Shift+", Modifiers::SHIFT),
        2 => ("Alt+", Modifiers::ALT),
        _ => ("", Modifiers::empty()),
    };
    match rng.u32(..100) {
        0..22 => driver.keys(&format!("{prefix}{}", pick(&KEYS, rng))),
        22..34 => driver.press(letter(rng), modifiers),
        34..39 => driver.press(letter(rng), Modifiers::CTRL),
        39..47 => {
            let rows = text::NAMES.iter().filter_map(|name| name.strip_prefix(MENUS));
            choose(driver, pick(&rows.collect::<Vec<_>>(), rng));
        }
        47..50 => driver.press(pick(&[Key::F(rng.u8(1..12)), Key::F(6), Key::Alt], rng), modifiers),
        50..61 => place_a_disc(driver, rng),
        61..67 => driver.click_at(at),
        67..69 => driver.double_click_at(at),
        69..72 => {
            let button = pick(&[Button::Left, Button::Left, Button::Right], rng);
            driver.input(Input::ButtonDown { button, at, clicks: 1, modifiers });
        }
        72..76 => driver.input(Input::PointerMove { at }),
        76..79 => driver.input(Input::release(at)),
        79..81 => driver.input(Input::Wheel { at, notches: rng.i32(-9..9) }),
        81 => driver.resize(
            driver.active,
            Size::new(rng.i32(1..DISPLAY.width), rng.i32(1..DISPLAY.height)),
        ),
        82 => driver.paste(pick(&TEXTS, rng)),
        83 => {
            driver.input(Input::Deactivate);
            driver.input(Input::Activate);
        }
        84 => {
            driver.time += Duration::from_secs(rng.u64(..4000) / rng.u64(1..2000));
            driver.send(Event::Tick);
        }
        85..90 => driver.wait(rng.u64(..1500)),
        90 => driver.store_next(),
        91..94 => finish_disk_work(driver),
        _ => finish_jobs(driver),
    }
}
