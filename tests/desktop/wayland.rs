//! The real binary under Weston, on a dense display. Weston fills an X server's screen, where
//! xdotool works it and its pixels are read. `make test-wayland` runs these.

use std::collections::BTreeSet;
use std::fs;
use std::process::{Command, Stdio};

use pm_othello::gfx::{Color, Framebuffer, Point, Rect, Size};

use crate::desktop::{Desktop, Process, SCREEN, until};
use crate::{PROGRAM, SLOW_DOUBLE_CLICK, sight};

/// The display's pixels to a point, and so to one of the program's pixels at `--scale 1`.
const DENSITY: i32 = 2;
const BACKGROUND: Color = Color::DarkPink;
/// The fade with which a window closes stays on: it is what keeps the keyboard from returning.
const SETTINGS: &str = "[core]\nidle-time=0\n[shell]\npanel-position=none\n\
    background-color=0xff800080\nstartup-animation=none\n";

struct Weston {
    _process: Process,
    desktop: Desktop,
}

impl Weston {
    fn start() -> Weston {
        let desktop = Desktop::start(PROGRAM);
        let folder = desktop.folder.path();
        fs::write(folder.join("weston.ini"), SETTINGS).unwrap();
        let mut weston = Command::new("weston");
        weston.args(["--backend=x11-backend.so", "--use-pixman", "--socket=wayland-test"]);
        weston.arg(format!("--width={}", SCREEN.width / DENSITY));
        weston.arg(format!("--height={}", SCREEN.height / DENSITY));
        weston.args([&format!("--scale={DENSITY}"), "--fullscreen"]);
        weston.env("DISPLAY", &desktop.display).env_remove("WAYLAND_DISPLAY");
        weston.env("XDG_RUNTIME_DIR", folder).env("XDG_CONFIG_HOME", folder);
        let process = weston.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        let process =
            Process(process.expect("Weston is installed; `make test-wayland` sees to that"));
        // Its pointer may cover the top left corner.
        let corner = Point::new(SCREEN.width - 1, 0);
        until("Weston", || (desktop.rgb(corner) == BACKGROUND.rgb()).then_some(()));
        Weston { _process: process, desktop }
    }

    fn play(&self, flags: &[&str]) -> Process {
        let mut command = self.desktop.command(flags);
        command.env_remove("DISPLAY").env("SDL_VIDEODRIVER", "wayland").envs([SLOW_DOUBLE_CLICK]);
        command.env("WAYLAND_DISPLAY", self.desktop.folder.path().join("wayland-test"));
        command.env("XDG_RUNTIME_DIR", self.desktop.folder.path());
        let process = Process(command.spawn().unwrap());
        self.expect("Game");
        process
    }

    /// In points.
    fn picture(&self) -> Framebuffer {
        let pixels = self.desktop.picture(SCREEN.into());
        let area = Rect::new(0, 0, SCREEN.width / DENSITY, SCREEN.height / DENSITY);
        sight::from_rgb(area, |at| pixels.pixel(to_pixels(at)).unwrap().rgb())
    }

    #[track_caller]
    fn expect(&self, text: &str) -> Point {
        until(text, || Some(sight::find(&self.picture(), text).first()?.0.origin()))
    }

    /// Weston follows only the X pointer's steps, and may have missed where it began. Both stop in
    /// the top left corner.
    fn move_pointer(&self, at: Point) {
        let (Point { x, y }, Size { width, height }) = (to_pixels(at), SCREEN);
        let moves = format!("mousemove {width} {height} mousemove 0 0 mousemove {x} {y}");
        self.desktop.xdotool(&moves);
    }

    /// From the text of its title, which is 32 points from the left and 5 from the top.
    fn game_window(&self) -> Rect {
        let Point { x, y } = self.expect("Othello");
        Rect::new(x - 32, y - 5, 640, 480)
    }

    #[track_caller]
    fn expect_no_background(&self) {
        let is_covered = || !self.picture().pixels().contains(&BACKGROUND);
        until("a window all over the screen", || is_covered().then_some(()));
    }
}

const fn to_pixels(at: Point) -> Point {
    Point::new(at.x * DENSITY, at.y * DENSITY)
}

#[test]
#[ignore = "needs Weston: make test-wayland"]
fn every_pixel_is_sharp_and_a_click_finds_its_square() {
    let weston = Weston::start();
    let _game = weston.play(&[]);
    // Away from Weston's own pointer, which starts in the middle and has soft edges.
    let title = weston.game_window().split_top(100).0;
    let pixels = Rect::at(to_pixels(title.origin()), title.size());
    let colors: BTreeSet<_> = pixels.points().map(|at| weston.desktop.rgb(at)).collect();
    assert!(colors.len() > 4 && colors.is_subset(&Color::ALL.map(Color::rgb).into()), "{colors:?}");

    let f5 = sight::cell(sight::board(&weston.picture()), "f5".parse().unwrap());
    weston.move_pointer(f5.center());
    weston.desktop.xdotool("click 1");
    until("the move", || weston.desktop.transcript().starts_with("f5").then_some(()));
}

#[test]
#[ignore = "needs Weston: make test-wayland"]
fn the_keyboard_returns_to_the_game_each_time_that_help_closes() {
    let weston = Weston::start();
    let _game = weston.play(&[]);
    for _ in 0..2 {
        weston.desktop.xdotool("key F1");
        weston.expect("About Othello");
        weston.desktop.xdotool("key Escape");
        until("an active title", || {
            let (picture, title) = (weston.picture(), weston.game_window().origin());
            let is_active = sight::find(&picture, "Othello").iter().any(|&(place, color)| {
                place.origin() == title.offset(32, 5) && color == Color::White
            });
            (is_active && !sight::reads(&picture, "About Othello")).then_some(())
        });
    }
    weston.desktop.type_square("f5");
    until("the move", || weston.desktop.transcript().starts_with("f5").then_some(()));
}

#[test]
#[ignore = "needs Weston: make test-wayland"]
fn a_double_click_on_the_title_maximizes_and_restores() {
    let weston = Weston::start();
    let _game = weston.play(&[]);
    let first = weston.game_window();
    weston.move_pointer(first.origin().offset(300, 12));
    weston.desktop.xdotool("click --repeat 2 1");
    weston.expect_no_background();
    // Elsewhere on the title, or SDL would count these as the third and fourth clicks.
    weston.move_pointer(Point::new(450, 8));
    weston.desktop.xdotool("click --repeat 2 1");
    until("the first size", || weston.picture().pixels().contains(&BACKGROUND).then_some(()));
}

#[test]
#[ignore = "needs Weston: make test-wayland"]
fn full_screen_covers_the_display_at_its_density_and_ends_again() {
    let weston = Weston::start();
    let _game = weston.play(&["--full-screen"]);
    weston.expect_no_background();
    weston.desktop.xdotool("key ctrl+Escape");
    weston.expect("Icon View");
    weston.desktop.xdotool("key alt+Return");
    until("a window again", || weston.picture().pixels().contains(&BACKGROUND).then_some(()));
    weston.desktop.type_square("f5");
    until("the move", || weston.desktop.transcript().starts_with("f5").then_some(()));
}

#[test]
#[ignore = "needs Weston: make test-wayland"]
fn the_title_drags_the_window_and_the_next_click_is_not_lost() {
    let weston = Weston::start();
    let _game = weston.play(&[]);
    let first = weston.game_window();
    weston.move_pointer(first.origin().offset(300, 12));
    // The window is nearly as wide as the screen, so it goes to the side that has more room.
    let step = if first.x > 30 { -DENSITY } else { DENSITY };
    weston.desktop.xdotool(&format!("mousedown 1 mousemove_relative -- {} 0", 5 * step));
    until("the window to move", || {
        // The compositor ignores the steps that come before it has been asked to move the window.
        weston.desktop.xdotool(&format!("mousemove_relative -- {step} 0"));
        (weston.game_window() != first).then_some(())
    });
    weston.desktop.xdotool("mouseup 1");

    let f5 = sight::cell(sight::board(&weston.picture()), "f5".parse().unwrap());
    weston.move_pointer(f5.center());
    weston.desktop.xdotool("click 1");
    until("the move", || weston.desktop.transcript().starts_with("f5").then_some(()));
}

#[test]
#[ignore = "needs Weston: make test-wayland"]
fn a_chosen_scale_is_in_points_and_the_clipboard_carries_a_game() {
    let weston = Weston::start();
    // The picture is read in points, so at any other size its words would not be found.
    fs::write(weston.desktop.folder.path().join("tiger.txt"), "f5d6c3d3c4").unwrap();
    let _game = weston.play(&["--scale", "1", "tiger.txt"]);
    weston.expect("Added 1 game");
    weston.desktop.xdotool("key ctrl+c ctrl+v");
    weston.expect("has this game already");
}
