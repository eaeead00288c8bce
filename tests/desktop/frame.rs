//! The borderless window really moves, sizes, maximizes, minimizes and closes.

use pm_othello::gfx::{Point, Rect};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt, EventMask, NotifyMode};

use crate::desktop::{Desktop, Process, SCREEN, until};
use crate::{PROGRAM, SLOW_DOUBLE_CLICK};

/// Presses on the border, and releases once the window is at `wanted`. The window manager ignores
/// whatever comes before it has begun the drag, which it shows by grabbing the keyboard.
fn drag_border(desktop: &Desktop, from: Point, by: Point, wanted: Rect) {
    let (server, _) = x11rb::connect(Some(&desktop.display)).unwrap();
    let window = desktop.xdotool("getactivewindow").parse().unwrap();
    let focus_events = ChangeWindowAttributesAux::new().event_mask(EventMask::FOCUS_CHANGE);
    server.change_window_attributes(window, &focus_events).unwrap().check().unwrap();
    let await_focus_change = |what, mode| {
        until(what, || match server.poll_for_event().unwrap()? {
            Event::FocusIn(change) | Event::FocusOut(change) => (change.mode == mode).then_some(()),
            _ => None,
        });
    };
    desktop.xdotool(&format!("mousemove {} {} mousedown 1", from.x, from.y));
    await_focus_change("the drag to begin", NotifyMode::GRAB);
    desktop.xdotool(&format!("mousemove {} {}", from.x + by.x, from.y + by.y));
    desktop.expect_window(wanted);
    desktop.xdotool("mouseup 1");
    await_focus_change("the drag to end", NotifyMode::UNGRAB);
}

/// The window must follow while the button is still held.
fn drag_title(desktop: &Desktop, by: Point) {
    let (from, wanted) =
        (desktop.window().origin().offset(300, 12), desktop.window().offset(by.x, by.y));
    desktop.xdotool(&format!("mousemove {} {} mousedown 1", from.x, from.y));
    desktop.xdotool(&format!("mousemove_relative -- {} {}", by.x, by.y));
    desktop.expect_window(wanted);
    desktop.xdotool("mouseup 1");
}

fn play_with_slow_double_click(desktop: &Desktop) -> Process {
    desktop.open(desktop.command(&["--scale", "1"]).envs([SLOW_DOUBLE_CLICK]))
}

#[test]
fn the_mouse_moves_sizes_and_closes_it_and_its_place_is_remembered() {
    let desktop = Desktop::start(PROGRAM);
    let mut game = play_with_slow_double_click(&desktop);
    let moved = desktop.window().offset(-100, -60);
    drag_title(&desktop, Point::new(-100, -60));
    let sized = moved.trim(0, 0, -90, -50);
    drag_border(
        &desktop,
        Point::new(moved.right() - 2, moved.bottom() - 2),
        Point::new(90, 50),
        sized,
    );
    desktop.expect_drawn_to_corner();
    desktop.xdotool(&format!("mousemove {} {} click --repeat 2 1", sized.x + 12, sized.y + 12));
    assert!(game.exit_status().success());
    let _again = desktop.play(&[]);
    desktop.expect_window(sized);
}

#[test]
fn the_buttons_maximize_restore_and_minimize_it() {
    let desktop = Desktop::start(PROGRAM);
    let _game = desktop.play(&[]);
    let first = desktop.window();
    let click = |x, y| desktop.xdotool(&format!("mousemove {x} {y} click 1"));
    click(first.right() - 12, first.y + 12);
    desktop.expect_window(SCREEN.into());
    desktop.expect_drawn_to_corner();
    click(SCREEN.width - 9, 9);
    desktop.expect_window(first);
    desktop.expect_drawn_to_corner();
    click(first.right() - 30, first.y + 12);
    desktop.expect_window(Rect::default());
}

#[test]
fn a_double_click_on_the_title_maximizes_it() {
    let desktop = Desktop::start(PROGRAM);
    let _game = play_with_slow_double_click(&desktop);
    let first = desktop.window();
    desktop.xdotool(&format!("mousemove {} {} click --repeat 2 1", first.x + 300, first.y + 12));
    desktop.expect_window(SCREEN.into());
    desktop.expect_drawn_to_corner();
    desktop.xdotool("key alt+F5");
    desktop.expect_window(first);
}

#[test]
fn a_click_on_the_title_and_a_later_drag_are_no_double_click() {
    let desktop = Desktop::start(PROGRAM);
    let no_double_click = ("SDL_MOUSE_DOUBLE_CLICK_TIME", "1");
    let _game = desktop.open(desktop.command(&["--scale", "1"]).envs([no_double_click]));
    let first = desktop.window();
    desktop.xdotool(&format!("mousemove {} {} click 1", first.x + 300, first.y + 12));
    // The menu shows that the program has seen the click.
    desktop.xdotool("key alt+g");
    desktop.expect("Ctrl+N");
    desktop.xdotool("key Escape Escape f 5 Return");
    until("the move", || desktop.transcript().starts_with("f5").then_some(()));
    drag_title(&desktop, Point::new(40, 30));
}

#[test]
fn the_keyboard_moves_and_sizes_it_and_the_menu_scales_it() {
    let desktop = Desktop::start(PROGRAM);
    let _game = desktop.play(&[]);
    let first = desktop.window();
    desktop.xdotool("key alt+F7");
    desktop.expect("Arrow keys move");
    for (key, dx, dy) in [("Left", -8, 0), ("Left", -16, 0), ("Up", -16, -8)] {
        desktop.xdotool(&format!("key {key}"));
        desktop.expect_window(first.offset(dx, dy));
    }
    desktop.xdotool("key Return alt+F8 Right");
    desktop.expect_window(Rect::new(first.x - 16, first.y - 8, 648, 480));
    desktop.expect("648 x 480");
    desktop.xdotool("key Return");
    desktop.menu("Settings...", "alt+l alt+a Home Down Down Return");
    until("twice the size", || (desktop.window().width == 2 * 648).then_some(()));
}

#[test]
fn a_size_that_a_flag_brought_about_is_not_remembered() {
    let desktop = Desktop::start(PROGRAM);
    let mut face_1994 = desktop.play(&["--1994", "--mute"]);
    desktop.xdotool("key alt+F4");
    face_1994.exit_status();
    let _game = desktop.play(&[]);
    assert_eq!((desktop.window().width, desktop.window().height), (640, 480));
}
