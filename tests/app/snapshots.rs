//! Whole screens in both themes. `OTHELLO_BLESS=1` accepts new pictures: look at them first.

use std::fs;
use std::path::Path;

use pm_othello::app::Window;
use pm_othello::gfx::{Color, Framebuffer, Point, Rect, Size};

use crate::driver::Driver;
use crate::{W, sight};

pub fn read_png(path: &Path) -> Framebuffer {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(fs::read(path).unwrap()));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    sight::from_rgb(Rect::new(0, 0, frame.width as i32, frame.height as i32), |Point { x, y }| {
        let start = y as usize * frame.line_size + x as usize * frame.color_type.samples();
        bytes[start..start + 3].try_into().unwrap()
    })
}

fn check(name: &str, flags: &[&str], set_up: fn(&mut Driver)) {
    for (theme, flag) in [("color", "--mute"), ("mono", "--mono")] {
        let mut driver = Driver::scripted(&[flags, &[flag]].concat());
        set_up(&mut driver);
        let (picture, file) = (driver.picture(), format!("{name}-{theme}.png"));
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/app/snapshots").join(&file);
        if std::env::var_os("OTHELLO_BLESS").is_some() {
            fs::write(&path, picture.to_png()).unwrap();
        }
        let actual = Path::new(env!("CARGO_TARGET_TMPDIR")).join(file);
        fs::write(&actual, picture.to_png()).unwrap();
        assert!(picture == read_png(&path), "{} differs from {}", actual.display(), path.display());
    }
}

fn hinted(driver: &mut Driver) {
    driver.play("f5d6");
    driver.wait(1000);
    driver.keys("Ctrl+h");
    driver.advise("c3");
    driver.keys("g 7");
}

#[test]
fn the_board_with_all_its_marks() {
    check("board", &[], |driver| {
        hinted(driver);
        driver.keys("c 5");
    });
}

#[test]
fn the_smallest_window_with_the_move_list_and_a_cascade() {
    check("smallest", &[], |driver| {
        driver.play(W);
        driver.wait(1000);
        driver.keys("Ctrl+k [Library]");
        driver.resize(Window::Game, Size::new(1, 1));
    });
}

#[test]
fn the_1994_face() {
    check("1994", &["--1994"], |driver| driver.keys("Alt+o Down"));
}

#[test]
fn the_settings() {
    check("players", &[], |driver| driver.keys("[Settings...] Alt+e Space"));
    check("look", &[], |driver| driver.keys("[Settings...] Alt+l"));
}

#[test]
fn the_help_window() {
    check("help", &[], |driver| {
        driver.keys("F1 Shift+Tab Enter Down Down Down Down Down Down Down Down")
    });
}

#[test]
fn in_monochrome_sides_hint_last_move_and_cursor_all_differ() {
    let mut driver = Driver::scripted(&[]);
    hinted(&mut driver);
    let cells = ["f5", "d4", "d6", "c3", "g7", "a1"].map(|square| driver.square(square));
    driver.menu("Monochrome");
    let picture = driver.picture();
    let looks = cells.map(|cell| cell.points().map(|at| picture.pixel(at)).collect::<Vec<_>>());
    for (index, look) in looks.iter().enumerate() {
        assert!(!looks[..index].contains(look), "square {index}");
    }
    assert_eq!(
        [0, 1].map(|it| picture.pixel(cells[it].center())),
        [Some(Color::Black), Some(Color::White)]
    );
    assert_eq!(driver.transcript(), "f5d6");
}
