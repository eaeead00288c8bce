//! The borderless window really moves, sizes, maximizes, minimizes and closes.

use pm_othello::gfx::{Point, Rect};

use crate::PROGRAM;
use crate::desktop::{Desktop, SCREEN, until};

/// Drags until the window answers: the manager takes a moment to pick a press up.
fn drag(desktop: &Desktop, from: Point, by: Point, wanted: Rect) {
    desktop.xdotool(&format!("mousemove {} {} sleep 0.2 mousedown 1", from.x, from.y));
    let Point { x, y } = from + by;
    until("the window to follow", || {
        desktop.xdotool(&format!(
            "sleep 0.2 mousemove {} {y} sleep 0.1 mousemove {x} {y} sleep 0.1",
            x + 1
        ));
        (desktop.window() == wanted).then_some(())
    });
    desktop.xdotool("mouseup 1 sleep 0.1");
}

fn await_window(desktop: &Desktop, wanted: Rect) {
    until(&format!("a window at {wanted:?}"), || (desktop.window() == wanted).then_some(()));
}

#[test]
fn the_mouse_moves_sizes_and_closes_it_and_its_place_is_remembered() {
    let desktop = Desktop::start(PROGRAM);
    let mut game = desktop.play(&[]);
    let moved = desktop.window().offset(-100, -60);
    drag(&desktop, desktop.window().origin().offset(300, 12), Point::new(-100, -60), moved);
    let sized = moved.trim(0, 0, -90, -50);
    drag(&desktop, Point::new(moved.right() - 2, moved.bottom() - 2), Point::new(90, 50), sized);
    desktop.expect("Pause");
    desktop.xdotool(&format!(
        "mousemove {} {} click --repeat 2 --delay 60 1",
        sized.x + 12,
        sized.y + 12
    ));
    assert!(until("the end", || game.0.try_wait().unwrap()).success());
    let _again = desktop.play(&[]);
    await_window(&desktop, sized);
}

#[test]
fn the_buttons_maximize_restore_and_minimize_it() {
    let desktop = Desktop::start(PROGRAM);
    let _game = desktop.play(&[]);
    let first = desktop.window();
    let click = |x, y| desktop.xdotool(&format!("mousemove {x} {y} click 1"));
    click(first.right() - 12, first.y + 12);
    await_window(&desktop, SCREEN.into());
    desktop.expect("Pause");
    click(SCREEN.width - 9, 9);
    await_window(&desktop, first);
    desktop.expect("Pause");
    click(first.right() - 30, first.y + 12);
    await_window(&desktop, Rect::default());
}

#[test]
fn a_double_click_on_the_title_maximizes_it() {
    let desktop = Desktop::start(PROGRAM);
    let _game = desktop.play(&[]);
    let Point { x, y } = desktop.window().origin().offset(300, 12);
    let click = "mousedown 1 sleep 0.07 mouseup 1 sleep 0.07";
    // On a busy machine two clicks can come too far apart.
    until("the window to fill the screen", || {
        desktop.xdotool(&format!("mousemove {x} {y} sleep 0.5 {click} {click} sleep 1"));
        (desktop.window() == SCREEN.into()).then_some(())
    });
    desktop.xdotool("key alt+F5");
    until("the first size", || (desktop.window().width == 640).then_some(()));
}

#[test]
fn the_keyboard_moves_and_sizes_it_and_the_menu_scales_it() {
    let desktop = Desktop::start(PROGRAM);
    let _game = desktop.play(&[]);
    let first = desktop.window();
    desktop.xdotool("key --delay 100 alt+F7 Left Left Up Return alt+F8 Right Return");
    await_window(&desktop, Rect::new(first.x - 16, first.y - 8, 648, 480));
    desktop.xdotool("key alt+v s 2");
    until("twice the size", || (desktop.window().width == 2 * 648).then_some(()));
}

#[test]
fn a_size_that_a_flag_brought_about_is_not_remembered() {
    let desktop = Desktop::start(PROGRAM);
    let mut classic = desktop.play(&["--1994", "--mute"]);
    desktop.xdotool("key alt+F4");
    until("the end", || classic.0.try_wait().unwrap());
    let _game = desktop.play(&[]);
    assert_eq!((desktop.window().width, desktop.window().height), (640, 480));
}
