//! Full screen in the real window.

use pm_othello::gfx::{Point, Rect, Size};

use crate::desktop::{Desktop, until};
use crate::{PROGRAM, sight};

#[test]
fn alt_enter_fills_the_display_and_gives_both_windows_back() {
    let desktop = Desktop::start_sized(PROGRAM, Size::new(1200, 700));
    let mut game = desktop.play(&["--mute"]);
    let first = desktop.window();
    desktop.xdotool("key alt+Return");
    desktop.expect_window(desktop.size.into());
    desktop.expect("Help Index");
    desktop.type_square("f5");
    until("the move", || desktop.transcript().starts_with("f5").then_some(()));
    desktop.xdotool("key F1 ctrl+Escape");
    desktop.expect("Icon View");
    desktop.xdotool("key Escape alt+Return");
    until("help in a window of its own", || (desktop.window().width < 400).then_some(()));
    desktop.expect("About Othello");
    desktop.xdotool("key alt+F4");
    desktop.expect_window(first);
    desktop.xdotool("key alt+F4");
    game.exit_status();
    let _again = desktop.play(&["--mute"]);
    desktop.expect_window(first);
}

#[test]
fn a_maximized_window_comes_back_maximized_and_still_knows_its_size() {
    let desktop = Desktop::start_sized(PROGRAM, Size::new(1200, 700));
    let _game = desktop.play(&["--mute"]);
    let first = desktop.window();
    desktop.xdotool("key alt+F10");
    desktop.expect_window(desktop.size.into());
    desktop.xdotool("key alt+Return");
    desktop.expect("Help Index");
    desktop.xdotool("key alt+Return");
    desktop.expect_drawn_to_corner();
    desktop.expect_window(desktop.size.into());
    desktop.xdotool("key alt+F5");
    desktop.expect_window(first);
}

#[test]
fn at_1920_by_1080_every_pixel_is_doubled_and_the_mouse_leads_out() {
    let desktop = Desktop::start_sized(PROGRAM, Size::new(1920, 1080));
    let _game = desktop.play(&["--full-screen", "--1994", "--mute"]);
    let find = |text: &str, area: Rect| {
        until(text, || {
            let halved =
                sight::from_rgb(area, |at| desktop.rgb(Point::new(2 * at.x + 1, 2 * at.y + 1)));
            let Point { x, y } =
                sight::find(&halved, text).first()?.0.center().offset(area.x, area.y);
            Some(format!("mousemove {} {} click 1", 2 * x, 2 * y))
        })
    };
    find("Options", Rect::new(0, 0, 960, 120));
    desktop.xdotool("mousemove 1700 10 click 3");
    // Only in the pop-up menu, since an icon has the same words.
    find("Shut down", Rect::new(640, 0, 320, 260));
    desktop.xdotool(&find("Leave full screen", Rect::new(640, 0, 320, 260)));
    until("a window again", || (desktop.window().size() == Size::new(408, 446)).then_some(()));
    desktop.expect("Options");
}
