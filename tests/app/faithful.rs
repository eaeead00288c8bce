//! Our pixels beside screenshots of OS/2, text aside.

use pm_othello::app::Window;
use pm_othello::gfx::{Color, Font, Framebuffer, Painter, Point, Rect, Size};
use pm_othello::pm::control::{CheckBox, ListBox, Notebook, RadioGroup, Slider, State};
use pm_othello::pm::input::Input;
use pm_othello::pm::message_box::{self, Icon};
use pm_othello::pm::theme::Theme;

use crate::driver::Driver;
use crate::samples::sample;
use crate::{sight, snapshots};

fn shot(name: &str) -> Framebuffer {
    snapshots::read_png(&sample(&format!("../reference/shots/{name}.png")))
}

const fn rect(x: i32, y: i32, width: i32, height: i32) -> Rect {
    Rect::new(x, y, width, height)
}

/// Compares `part` of ours with the shot at `corner`, except the places `aside`, which count from
/// the part's corner. A dither may be out of step, since OS/2 tiles it from the screen's corner.
#[track_caller]
fn compare(ours: &Framebuffer, part: Rect, name: &str, corner: Point, aside: &[Rect]) {
    let theirs = shot(name);
    let is_near = |at: Point, color| {
        Rect::at(at, Size::new(1, 1)).inset(-2).points().any(|it| ours.pixel(it) == Some(color))
    };
    let differs = |&offset: &Point| {
        let at = part.origin() + offset;
        match (ours.pixel(at).unwrap(), theirs.pixel(corner + offset).unwrap()) {
            (Color::Yellow | Color::White, Color::Yellow | Color::White)
                if is_near(at, Color::Yellow) =>
            {
                false
            }
            (Color::DarkCyan | Color::DarkGray, Color::DarkCyan | Color::DarkGray)
                if is_near(at, Color::DarkCyan) =>
            {
                false
            }
            (our, their) => our != their,
        }
    };
    let compared =
        Rect::from(part.size()).points().filter(|&at| !aside.iter().any(|it| it.contains(at)));
    let wrong: Vec<Point> = compared.filter(differs).collect();
    if !wrong.is_empty() {
        let (mut marked, path) =
            (ours.clone(), format!("{}/{name}-{}.png", env!("CARGO_TARGET_TMPDIR"), corner.x));
        wrong.iter().for_each(|&at| marked.painter().pixel(part.origin() + at, Color::Pink));
        std::fs::write(&path, marked.to_png()).unwrap();
        panic!("{} pixels differ, from {:?}; they are pink in {path}", wrong.len(), wrong[0]);
    }
}

#[test]
#[cfg_attr(not(samples), ignore = "OTHELLO_SAMPLES is not set")]
fn the_message_box() {
    let (form, _) = message_box::form("", Icon::Warning, "1\n2\n3\n4\n5", &["OK", "Cancel"], 0);
    let mut picture = Framebuffer::new(form.size());
    let area = picture.bounds();
    form.paint(&mut picture.painter(), &Theme::COLOR, area, true, ListBox::STORED, |_| ());
    assert_eq!(area.size(), shot("02-os2-21-message-box").size());
    let words = [
        rect(32, 5, 60, 16),
        rect(51, 46, 240, 80),
        rect(32, 138, 18, 16),
        rect(92, 138, 46, 16),
        rect(172, 138, 32, 16),
    ];
    // The icon is our own drawing.
    let icon = rect(17, 53, 23, 23);
    compare(&picture, area, "02-os2-21-message-box", Point::ZERO, &[&words[..], &[icon]].concat());
}

#[test]
#[cfg_attr(not(samples), ignore = "OTHELLO_SAMPLES is not set")]
fn the_help_window() {
    let mut driver = Driver::new();
    driver.keys("F1");
    driver.resize(Window::Help, Size::new(320, 360));
    let words = [
        rect(32, 5, 200, 16),
        rect(12, 23, 180, 17),
        rect(36, 47, 200, 16),
        rect(12, 70, 286, 236),
    ];
    let (page_icon, thumb_and_track) = (rect(9, 47, 16, 16), rect(300, 110, 12, 181));
    let aside = [&words[..], &[page_icon, thumb_and_track]].concat();
    compare(&driver.picture(), rect(0, 0, 316, 323), "03-os2-21-help", Point::ZERO, &aside);
}

#[test]
#[cfg_attr(not(samples), ignore = "OTHELLO_SAMPLES is not set")]
fn the_help_windows_buttons() {
    let mut driver = Driver::new();
    driver.keys("F1 Tab Enter");
    driver.resize(Window::Help, Size::new(295, 296));
    let words =
        [rect(8, 10, 64, 18), rect(84, 10, 61, 18), rect(158, 10, 48, 18), rect(219, 10, 39, 18)];
    compare(
        &driver.picture(),
        rect(0, 259, 295, 37),
        "10-os2-2x-help-window",
        Point::new(320, 379),
        &words,
    );
}

#[test]
#[cfg_attr(not(samples), ignore = "OTHELLO_SAMPLES is not set")]
fn an_open_pull_down() {
    let mut driver = Driver::new();
    driver.keys("F1 Alt+o");
    let picture = driver.picture();
    let left = sight::find(&picture, "Options")[0].0.x - 9;
    // Down to Viewed pages, the two menus have the same rows.
    let rows = [21, 39, 57, 75, 93, 118, 143, 168].map(|y| rect(17, y, 168, 16));
    let aside = [&rows[..], &[rect(8, 2, 50, 16), rect(63, 0, 200, 19)]].concat();
    compare(&picture, rect(left, 22, 192, 190), "07-os2-2x-pulldown", Point::new(74, 20), &aside);
}

#[test]
#[cfg_attr(not(samples), ignore = "OTHELLO_SAMPLES is not set")]
fn an_inactive_frame() {
    let mut driver = Driver::new();
    driver.input(Input::Deactivate);
    let picture = driver.picture();
    compare(
        &picture,
        rect(0, 0, 28, 24),
        "01-os2-21-desktop",
        Point::new(412, 4),
        &[rect(5, 5, 16, 16)],
    );
    compare(&picture, rect(580, 0, 60, 42), "01-os2-21-desktop", Point::new(572, 4), &[]);
}

#[test]
#[cfg_attr(not(samples), ignore = "OTHELLO_SAMPLES is not set")]
fn the_file_dialog() {
    let mut driver = Driver::new();
    driver.keys("Ctrl+o");
    let picture = driver.picture();
    let dialog = rect(4, 22, 632, 454).centered(Size::new(425, 274));
    let prompts =
        [rect(32, 5, 60, 16), rect(10, 24, 200, 16), rect(10, 68, 400, 16), rect(10, 112, 400, 16)];
    let contents = [rect(13, 87, 220, 16), rect(256, 87, 140, 16), rect(217, 131, 186, 82)];
    let buttons = [rect(13, 234, 75, 28), rect(100, 240, 62, 16), rect(182, 240, 62, 16)];
    compare(
        &picture,
        dialog,
        "04-os2-21-open-dialog",
        Point::ZERO,
        &[&prompts[..], &contents, &buttons].concat(),
    );
}

/// Fails unless this part of our picture is somewhere in the shot, pixel for pixel.
#[track_caller]
fn assert_appears(ours: &Framebuffer, part: Rect, name: &str) {
    let theirs = shot(name);
    let is_at = |corner| {
        part.points().all(|at| ours.pixel(at) == theirs.pixel(corner + at - part.origin()))
    };
    assert!(theirs.bounds().points().any(is_at), "{part:?} is not in {name}");
}

#[test]
#[cfg_attr(not(samples), ignore = "OTHELLO_SAMPLES is not set")]
fn check_boxes_radio_buttons_and_sliders() {
    let painted = |paint: &dyn Fn(&mut Painter, Rect)| {
        let mut picture = Framebuffer::new(Size::new(100, 16));
        let area = picture.bounds();
        picture.painter().fill(area, Color::PaleGray);
        paint(&mut picture.painter(), area);
        picture
    };
    let (theme, mark) = (&Theme::COLOR, rect(0, 0, 15, 16));
    let check_box =
        painted(&|it, area| CheckBox::new("", false).paint(it, theme, area, State::Normal));
    assert_appears(&check_box, mark, "05-os2-21-check-boxes");
    for chosen in [0, 1] {
        let radio = painted(&|it, area| {
            RadioGroup::new([""], chosen).paint(it, theme, area, State::Normal)
        });
        assert_appears(&radio, mark, "08-os2-2x-search-dialog");
    }
    for state in [State::Normal, State::Focused] {
        let slider = painted(&|it, area| Slider::new(0..=2, 1).paint(it, theme, area, state));
        assert_appears(&slider, rect(0, 0, 8, 16), "06-os2-21-sliders");
        assert_appears(&slider, rect(40, 0, 20, 16), "06-os2-21-sliders");
    }
}

#[test]
#[cfg_attr(not(samples), ignore = "OTHELLO_SAMPLES is not set")]
fn a_check_mark_and_a_cascade() {
    let mut driver = Driver::new();
    driver.keys("Alt+o Down");
    let checked = driver.labels("Sound")[0];
    assert_appears(
        &driver.picture(),
        rect(checked.x - 17, checked.y, 17, 18),
        "11-os2-2x-menu-check",
    );
    driver.keys("Alt+g Down Right");
    // From the arrow of the highlighted parent to the highlight of the cascade's first row.
    let first = driver.labels("A balanced opening")[0];
    assert_appears(
        &driver.picture(),
        rect(first.x - 36, first.y - 2, 34, 19),
        "12-os2-2x-cascades",
    );
}

#[test]
#[cfg_attr(not(samples), ignore = "OTHELLO_SAMPLES is not set")]
fn the_boxes_of_the_contents() {
    let mut driver = Driver::new();
    driver.keys("F1 Ctrl+c Down Down Down Down + Home");
    for entry in ["The game window", "Help for Game"] {
        let cell = driver.labels(entry)[0];
        assert_appears(&driver.picture(), rect(cell.x - 20, cell.y, 20, 16), "09-os2-2x-contents");
    }
}

#[test]
fn the_system_font_has_the_measured_advances_and_all_of_latin_1() {
    let font = Font::SYSTEM;
    assert_eq!(font.width("Performance File System (HPFS) or file allocation table"), 355);
    let glyph = |character: char| {
        let mut picture = Framebuffer::new(Size::new(16, 16));
        picture.painter().text(Point::ZERO, &character.to_string(), font, Color::White);
        picture.pixels().to_vec()
    };
    // The soft hyphen looks like the hard one.
    let printing = ('!'..='~').chain('\u{a1}'..='\u{ff}').filter(|&it| it != '\u{ad}');
    let glyphs: std::collections::HashSet<_> = printing.map(glyph).collect();
    assert_eq!(glyphs.len(), 94 + 94);
}

#[test]
#[cfg_attr(not(samples), ignore = "OTHELLO_SAMPLES is not set")]
fn the_notebook() {
    // The last label is as wide as makes the tabs those of the shot.
    let widest = (1..).map(|count| " ".repeat(count)).find(|it| Font::SYSTEM.width(it) >= 94);
    let widest = widest.unwrap();
    let extra = Font::SYSTEM.width(&widest) - 94;
    let mut picture = Framebuffer::new(Size::new(444 + extra, 345));
    let (area, mut painter) = (picture.bounds(), picture.painter());
    painter.fill(area, Theme::COLOR.face);
    Notebook::new(["", "", "", &widest]).paint(&mut painter, &Theme::COLOR, area, State::Normal);
    let labels = [0, 1, 2, 3].map(|tab| rect(323 + 3 * tab, 26 + 26 * tab, 96, 16));
    let tab_ends = [0, 1, 2, 3].map(|tab| rect(423 + 3 * tab, 21 + 26 * tab, 1 + extra, 24));
    let aside = [&labels[..], &tab_ends, &[rect(18, 20, 200, 280)]].concat();
    compare(&picture, rect(0, 0, 444, 345), "06-os2-21-sliders", Point::new(4, 22), &aside);
}
