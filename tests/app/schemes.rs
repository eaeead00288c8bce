//! The schemes: choosing them, remembering them, and what they do to every picture.

use std::collections::BTreeSet;

use pm_othello::app::Window;
use pm_othello::gfx::{Framebuffer, Point, Screen, Size};

use crate::driver::Driver;

const ONE_BIT: [&str; 6] = ["mono", "reverse", "amber", "green", "plasma", "lcd"];
const AMBER: [u8; 3] = [255, 176, 0];

fn colors(picture: &Framebuffer) -> BTreeSet<[u8; 3]> {
    let used: BTreeSet<_> = picture.pixels().iter().copied().collect();
    used.into_iter().map(|color| picture.palette().rgb(color)).collect()
}

fn color_at(driver: &Driver, at: Point) -> [u8; 3] {
    let picture = driver.picture();
    picture.palette().rgb(picture.pixel(at).unwrap())
}

fn is_amber(driver: &Driver) -> bool {
    colors(&driver.picture()).contains(&AMBER)
}

#[test]
fn each_one_bit_scheme_has_two_colors_of_its_own_in_every_window() {
    let pairs = ONE_BIT.map(|scheme| {
        let mut driver = Driver::with(&["--scheme", scheme]);
        driver.keys("[Settings...] Alt+l F1");
        let [game, help] = Window::BOTH.map(|window| driver.picture_of(window));
        assert_eq!((colors(&game).len(), colors(&help)), (2, colors(&game)), "{scheme}");
        game.palette().values()
    });
    assert_eq!(BTreeSet::from(pairs).len(), ONE_BIT.len());
}

#[test]
fn blacks_discs_are_the_dark_ones_in_every_scheme() {
    let in_color = Driver::new();
    let [black, white] = ["d5", "e5"].map(|square| in_color.square(square).center());
    for scheme in ONE_BIT.into_iter().chain(["tournament"]) {
        let driver = Driver::with(&["--scheme", scheme]);
        let sum = |at| color_at(&driver, at).map(u32::from).iter().sum::<u32>();
        assert!(sum(black) < 130 && sum(white) > 350, "{scheme}");
    }
}

#[test]
fn the_palette_tries_a_scheme_at_once_and_only_ok_keeps_it() {
    let mut driver = Driver::new();
    driver.keys("[Settings...] Alt+l Down");
    assert!(is_amber(&driver) && !driver.session().settings().view.monochrome);
    driver.keys("Esc");
    assert!(!is_amber(&driver));
    driver.choose(&["Options", "Settings...", "Look"]);
    driver.click("Amber");
    driver.click("OK");
    driver.restart(&[]);
    assert!(is_amber(&driver));
}

#[test]
fn the_accelerator_switches_between_the_last_schemes_of_each_kind() {
    let mut driver = Driver::new();
    driver.keys("[Settings...] Alt+l Right Enter");
    let tournament = driver.picture();
    driver.keys("[Settings...] Alt+l Left Down Enter Ctrl+Shift+m");
    assert!(driver.picture() == tournament);
    driver.keys("Ctrl+Shift+m");
    assert!(is_amber(&driver));
}

#[test]
fn the_flags_hold_for_one_run() {
    let mut driver = Driver::new();
    driver.keys("[Settings...] Alt+l Down Enter");
    driver.restart(&["--mono"]);
    assert_eq!(colors(&driver.picture()), [[0; 3], [255; 3]].into());
    driver.keys("[Settings...] Alt+l Home Esc [Settings...] Alt+k Enter");
    driver.restart(&[]);
    assert!(is_amber(&driver));
}

#[test]
fn the_1994_face_keeps_its_blue_and_red() {
    let tournament = Driver::with(&["--1994", "--scheme", "tournament"]);
    assert!(tournament.picture() == Driver::with(&["--1994"]).picture());
}

#[test]
fn sides_have_the_name_of_the_discs_on_show_in_every_dialog() {
    for (scheme, name, other) in [("color", "Red", "White"), ("tournament", "White", "Red")] {
        let mut driver = Driver::with(&["--scheme", scheme]);
        for keys in ["[Settings...]", "[Host...]", "[New game by mail...]", "Ctrl+l", "Ctrl+v"] {
            "f5d6\n\nf5f6".clone_into(&mut driver.clipboard);
            driver.keys(keys);
            assert!(driver.sees(name) && !driver.sees(other), "{scheme}: {keys}");
            driver.keys("Esc");
        }
    }
}

#[test]
fn a_saved_picture_has_the_colors_of_the_scheme() {
    let mut driver = Driver::with(&["--scheme", "amber"]);
    driver.keys("Ctrl+s Alt+t End Enter");
    let file = std::io::Cursor::new(std::fs::read(driver.file("game-1.png")).unwrap());
    let reader = png::Decoder::new(file).read_info().unwrap();
    let palette: BTreeSet<&[u8]> = reader.info().palette.as_ref().unwrap().chunks(3).collect();
    assert!(palette.len() == 2 && palette.contains(&AMBER[..]));
}

/// Starts with these fields in the view of a settings file.
fn with_stored_view(version: u32, view: &str) -> Driver {
    let mut driver = Driver::new();
    driver.keys("Alt+F4");
    let settings = format!("(version: {version}, settings: (view: ({view})))");
    std::fs::write(driver.data().join("settings.ron"), settings).unwrap();
    driver.twin(&[])
}

#[test]
fn stored_monochrome_without_a_one_bit_scheme_is_black_on_white() {
    let edited = "monochrome: true, one_bit_scheme: Tournament";
    for driver in [with_stored_view(1, "monochrome: true"), with_stored_view(2, edited)] {
        assert_eq!(colors(&driver.picture()), [[0; 3], [255; 3]].into());
    }
}

#[test]
fn a_frame_is_enlarged_pixel_by_pixel_and_its_edges_fill_an_uneven_screen() {
    let picture = Driver::new().picture();
    let Size { width, height } = picture.size();
    for (scale, spare) in [(1, 0), (2, 1), (3, 2), (2, -3)] {
        let size = Size::new(width * scale + spare, height * scale + spare);
        let mut bytes = vec![u8::MAX; (size.width * size.height) as usize];
        let palette = std::array::from_fn(|color| [color as u8]);
        let mut screen = Screen { bytes: &mut bytes, pitch: size.width as usize, size, palette };
        screen.show(&picture, 0..height as usize, scale as usize);
        for (index, &shown) in (0..).zip(&bytes) {
            let (x, y) = (index % size.width / scale, index / size.width / scale);
            let source = picture.pixel(Point::new(x.min(width - 1), y.min(height - 1)));
            assert_eq!(shown, source.unwrap() as u8, "at {x}, {y} and scale {scale}");
        }
    }
}
