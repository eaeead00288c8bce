//! The desktop of full screen, as 1920 x 1080 shows it: 960 x 540.

use pm_othello::app::{Event, Window};
use pm_othello::gfx::{Color, Point, Rect, Size};
use pm_othello::pm::input::{Button, Input, Modifiers};

use crate::driver::Driver;
use crate::sight;

const SCREEN: Size = Size::new(960, 540);
const CENTERED: Rect = Rect::new(160, 30, 640, 480);
const GAME_ASIDE: Rect = Rect::new(0, 30, 640, 480);
const HELP: Rect = Rect::new(640, 30, 320, 420);
const WAY_OUT: &str = "Leave full screen";
/// Bare desktop, while the game is in the middle.
const CORNER: Point = Point::new(900, 20);

fn start(flags: &[&str]) -> Driver {
    let mut driver = Driver::scripted(&[flags, &["--full-screen"]].concat());
    driver.resize(Window::Game, SCREEN);
    driver
}

/// The window whose sizing border is lit, which is a checker of yellow and white a pixel in.
fn active(driver: &Driver) -> Option<Rect> {
    let picture = driver.picture();
    let run = |from: Point, dx, dy| {
        let pixel = |n: i32| picture.pixel(from.offset(n * dx, n * dy));
        let is_lit = |&n: &i32| {
            matches!(pixel(n), Some(Color::Yellow | Color::White)) && pixel(n) != pixel(n + 1)
        };
        (0..).take_while(is_lit).count() as i32
    };
    let corner =
        picture.bounds().points().find(|&at| run(at, 1, 0) > 100 && run(at, 0, 1) > 100)?;
    Some(Rect::new(corner.x - 1, corner.y - 1, run(corner, 1, 0) + 2, run(corner, 0, 1) + 2))
}

fn drag(driver: &mut Driver, from: Point, dx: i32, dy: i32) {
    let to = from.offset(dx, dy);
    for input in [Input::press(from), Input::PointerMove { at: to }, Input::release(to)] {
        driver.input(input);
    }
}

fn right_click(driver: &mut Driver, at: Point) {
    let button = Button::Right;
    driver.input(Input::ButtonDown { button, at, clicks: 1, modifiers: Modifiers::empty() });
    driver.input(Input::ButtonUp { button, at });
}

/// Whether the top edge of `area` is a checker of black and white.
fn has_tracking_frame(driver: &Driver, area: Rect) -> bool {
    let picture = driver.picture();
    let edge: Vec<_> = area.split_top(1).0.points().filter_map(|at| picture.pixel(at)).collect();
    edge.windows(2).all(|pair| pair.contains(&Color::Black) && pair.contains(&Color::White))
}

#[test]
fn alt_enter_goes_in_and_out_in_both_faces_even_under_a_dialog() {
    for flags in [&[][..], &["--1994"]] {
        let mut driver = Driver::with(flags);
        driver.keys("[Product information...] Alt+Enter");
        driver.resize(Window::Game, SCREEN);
        driver.expect("Help Index");
        driver.expect("Product information");
        driver.keys("Alt+Enter");
        assert!(!driver.app.is_full_screen() && !driver.sees("Help Index"));
        driver.expect("Product information");
    }
}

#[test]
fn the_menu_item_is_on_view_or_in_1994_on_the_system_menu_and_the_choice_is_remembered() {
    for (flags, keys) in [(&[][..], "[Full screen]"), (&["--1994"], "Shift+Esc u")] {
        let mut driver = Driver::with(flags);
        driver.keys(keys);
        driver.restart(&[]);
        assert!(driver.app.is_full_screen());
    }
    let mut driver = start(&[]);
    driver.menu("Sound");
    driver.restart(&[]);
    assert!(!driver.app.is_full_screen(), "a flag holds for one run");
}

#[test]
fn the_board_takes_keys_and_clicks_wherever_its_window_is() {
    let mut driver = start(&[]);
    assert_eq!(active(&driver), Some(CENTERED));
    driver.play("f5d6");
    drag(&mut driver, Point::new(400, 42), 150, 20);
    assert_eq!(active(&driver), Some(CENTERED.offset(150, 20)));
    driver.click_square("c3");
    assert_eq!(driver.transcript(), "f5d6c3");
}

#[test]
fn the_mouse_drags_a_frame_and_the_window_follows_within_the_screen() {
    let mut driver = start(&[]);
    driver.input(Input::press(Point::new(400, 42)));
    driver.input(Input::PointerMove { at: Point::new(420, 22) });
    assert!(has_tracking_frame(&driver, CENTERED.offset(20, -20)));
    driver.keys("Esc");
    driver.input(Input::release(Point::new(420, 22)));
    assert_eq!(active(&driver), Some(CENTERED));

    drag(&mut driver, Point::new(161, 31), -20, -500);
    assert_eq!(active(&driver), Some(Rect::new(140, 0, 660, 510)));
    drag(&mut driver, Point::new(798, 300), -900, 40);
    let narrowest = active(&driver).unwrap();
    assert_eq!((narrowest.x, narrowest.height), (140, 510));
    assert!((400..660).contains(&narrowest.width));
    drag(&mut driver, Point::new(300, 12), 5000, 5000);
    assert_eq!(active(&driver).map(|it| (it.right(), it.bottom())), Some((960, 540)));
}

#[test]
fn the_keys_move_and_size_a_frame_which_enter_accepts_and_esc_discards() {
    let mut driver = start(&[]);
    driver.keys("Alt+F7 Up Up Ctrl+Left");
    assert!(has_tracking_frame(&driver, CENTERED.offset(-1, -16)));
    driver.expect("Arrow keys move");
    driver.keys("Esc");
    assert_eq!(active(&driver), Some(CENTERED));
    driver.keys("Alt+F7 Up Enter Alt+F8 Right Down Down");
    driver.expect("648 x 496");
    driver.keys("Enter");
    assert_eq!(active(&driver), Some(Rect::new(160, 22, 648, 496)));
    assert_eq!(driver.transcript(), "");
    assert!(driver.window_requests.is_empty(), "the real window stays as it is");
}

#[test]
fn a_separate_window_shows_the_frame_and_the_keys_even_under_a_native_frame() {
    for keys in ["Alt+F8 Right", "[Settings...] Alt+l Alt+n Enter Alt+F8 Right"] {
        let mut driver = Driver::new();
        driver.keys(keys);
        assert!(has_tracking_frame(&driver, Size::new(648, 480).into()));
        driver.expect("648 x 480");
    }
}

#[test]
fn move_is_greyed_where_the_real_desktop_refuses_it_but_works_in_full_screen() {
    let mut driver = Driver::new();
    driver.send(Event::Immovable(Window::Game));
    driver.keys("Shift+Esc");
    assert!(driver.is_greyed("Alt+F7") && !driver.is_greyed("Alt+F8"));
    driver.keys("Alt+Enter Alt+F7");
    driver.expect("Arrow keys move");
}

#[test]
fn a_window_maximizes_and_minimizes_to_an_icon_by_mouse_and_by_keyboard() {
    let mut driver = start(&[]);
    driver.double_click_at(Point::new(400, 42));
    assert_eq!(driver.labels("Game")[0].origin(), Point::new(8, 19));
    driver.click_at(Point::new(951, 9));
    assert_eq!(active(&driver), Some(CENTERED));

    driver.click_at(Point::new(769, 42));
    assert!(!driver.sees("Library"));
    assert!(driver.spot("Othello").y > 500);
    driver.double_click_at(driver.spot("Othello"));
    assert_eq!(active(&driver), Some(CENTERED));

    driver.keys("F1 Alt+F9 Alt+F9");
    assert_eq!(active(&driver), None);
    driver.keys("End Enter");
    assert_eq!(active(&driver), Some(HELP));
}

#[test]
fn help_lies_beside_the_game_and_grows_only_while_it_holds_a_dialog() {
    let mut driver = start(&[]);
    driver.keys("F1");
    assert_eq!(active(&driver), Some(HELP));
    assert!(driver.app.window(Window::Help).is_none(), "there is one real window");
    driver.keys("Ctrl+o");
    assert!(driver.spot("Cancel").x < 680 && driver.sees("Directory"));
    driver.keys("Esc");
    assert_eq!(active(&driver), Some(HELP));
    driver.keys("Alt+F6");
    assert_eq!(active(&driver), Some(GAME_ASIDE));
    driver.keys("Alt+F6 Esc");
    assert_eq!(active(&driver), Some(CENTERED));
}

#[test]
fn windows_overlap_and_a_click_brings_one_to_the_front() {
    let mut driver = start(&[]);
    driver.keys("F1");
    drag(&mut driver, Point::new(700, 42), -300, 0);
    driver.expect("Services");
    driver.click_at(Point::new(100, 42));
    assert!(active(&driver) == Some(GAME_ASIDE) && !driver.sees("Services"));
    driver.click_at(Point::new(658, 200));
    driver.expect("Services");
}

#[test]
fn the_window_list_switches_arranges_and_closes_by_keyboard() {
    let mut driver = start(&[]);
    driver.keys("F1 Ctrl+Esc");
    driver.expect("Desktop - Icon View");
    driver.keys("Esc");
    assert!(active(&driver) == Some(HELP) && !driver.sees("Icon View"));
    driver.keys("Ctrl+Esc Up Enter");
    assert_eq!(active(&driver), Some(GAME_ASIDE));
    driver.keys("Shift+Esc w Shift+F10 t");
    assert_eq!(active(&driver), Some(Rect::new(0, 0, 640, 540)));
    driver.keys("Ctrl+Esc Shift+F10 a");
    assert_eq!(active(&driver), Some(Rect::new(22, 22, 640, 480)));
    driver.keys("Ctrl+Esc End Del");
    assert!(!driver.sees("Services") && !driver.sees("Othello Help"));
    driver.keys("Ctrl+Esc Home Enter");
    assert!(driver.sees("Help Index") && !driver.sees("Library"), "the game hid the icons");
    driver.keys("F10 d Enter");
    assert!(driver.has_quit);
}

#[test]
fn the_desktops_menu_and_icons_work_by_mouse() {
    let mut driver = start(&[]);
    right_click(&mut driver, CORNER);
    driver.click("Window list");
    right_click(&mut driver, Point::new(400, 252));
    driver.click("Minimize");
    assert!(!driver.sees("Library"));
    driver.double_click_at(Point::new(400, 252));
    assert!(active(&driver) == Some(CENTERED) && !driver.sees("Icon View"));
    driver.double_click_at(driver.spot("Information"));
    driver.expect("The desktop");
    right_click(&mut driver, CORNER);
    driver.choose(&[WAY_OUT]);
    assert!(!driver.app.is_full_screen());
    assert_eq!(driver.active, Window::Game);
    assert!(driver.app.window(Window::Help).is_some());
}

#[test]
fn the_way_out_is_always_in_sight_and_works() {
    for (screen, keys) in [
        (SCREEN, "Alt+F9"),
        (SCREEN, "Alt+F10"),
        (SCREEN, "F1"),
        (SCREEN, "F1 Alt+F10"),
        (Size::new(640, 480), "Ctrl+o"),
        (Size::new(640, 480), "Alt+F9 i Enter Alt+F7 Left Enter Alt+F10"),
    ] {
        let mut driver = start(&["--mono"]);
        driver.resize(Window::Game, screen);
        driver.keys(keys);
        let is_one_bit = |color: &Color| matches!(color, Color::Black | Color::White);
        assert!(driver.picture().pixels().iter().all(is_one_bit), "{keys}");
        let at = driver.spot(WAY_OUT);
        driver.click_at(at);
        if driver.app.is_full_screen() {
            driver.double_click_at(at);
        }
        assert!(!driver.app.is_full_screen(), "{keys}");
    }
}

#[test]
fn the_way_out_keeps_off_the_title_bars_and_the_push_buttons() {
    let mut driver = start(&[]);
    driver.keys("F1");
    assert!(driver.spot(WAY_OUT).y > GAME_ASIDE.bottom(), "it is on the bare desktop");
    driver.keys("Esc Alt+F10");
    assert_eq!(driver.spot(WAY_OUT).y / 20, driver.spot("Options").y / 20);
    driver.keys("Alt+F5");
    driver.resize(Window::Game, Size::new(640, 480));
    assert!((22..42).contains(&driver.spot(WAY_OUT).y), "it is on the action bar");
}

#[test]
fn an_icon_has_its_own_menu_by_mouse_and_by_keyboard() {
    let mut driver = start(&[]);
    let index = driver.spot("Master Help Index");
    right_click(&mut driver, index);
    assert!(driver.is_greyed("Close") && !driver.sees("Shut down"));
    driver.click("Open");
    driver.expect("About Othello");
    driver.expect("Services");
    driver.keys("Alt+F9 Alt+F9 End Shift+F10");
    assert!(!driver.is_greyed("Close"), "the minimized help window is selected");
    driver.keys("Alt+c");
    assert!(!driver.sees("Othello Help"));
    driver.keys("Alt+Esc Space Shift+F10");
    driver.expect("Shut down");
    driver.keys("Esc l Shift+F10 o");
    assert!(!driver.app.is_full_screen());
}

#[test]
fn icons_are_dragged_with_either_button_and_remembered_until_they_are_arranged() {
    let mut driver = start(&[]);
    let (information, list) = (driver.spot("Information"), driver.spot("Window List"));
    drag(&mut driver, information, 820, 10);
    let (button, to) = (Button::Right, list.offset(830, -5));
    driver.input(Input::ButtonDown { button, at: list, clicks: 1, modifiers: Modifiers::empty() });
    driver.input(Input::PointerMove { at: to });
    driver.input(Input::ButtonUp { button, at: to });
    assert!(!driver.sees("Open"), "a drag opens no menu");

    driver.restart(&["--full-screen"]);
    driver.resize(Window::Game, SCREEN);
    assert_eq!(driver.spot("Information"), information.offset(820, 10));
    assert_eq!(driver.spot("Window List"), to);
    driver.resize(Window::Game, Size::new(640, 480));
    driver.keys("Alt+F9");
    assert!(driver.spot("Information").x > 560, "it stays on a smaller screen");
    driver.keys("F10 r");
    assert_eq!((driver.spot("Information"), driver.spot("Window List")), (information, list));
    assert!(driver.session().settings().icon_places.is_empty());
}

#[test]
fn an_icon_is_not_dropped_on_a_window_or_on_another_icon() {
    let mut driver = start(&[]);
    let information = driver.spot("Information");
    for (dx, dy) in [(400, 100), (0, 68)] {
        drag(&mut driver, information, dx, dy);
        assert_eq!(driver.spot("Information"), information);
    }
}

#[test]
fn the_keys_move_an_icon_and_the_arrows_find_it_where_it_is() {
    let mut driver = start(&[]);
    driver.keys("Alt+F9");
    let information = driver.spot("Information");
    driver.keys("i Shift+F10 m Right Right");
    driver.expect("Arrow keys move");
    driver.keys("Esc");
    assert_eq!(driver.spot("Information"), information);
    driver.keys(&format!("Alt+F7 {}Ctrl+Down Enter", "Right ".repeat(20)));
    assert_eq!(driver.spot("Information"), information.offset(160, 1));
    driver.keys("Home Down Right Enter");
    driver.expect("The desktop");
}

#[test]
fn the_shredder_lists_the_deleted_games_in_both_faces() {
    let mut driver = start(&[]);
    driver.play("f5d6");
    driver.menu("Library > Delete");
    for flags in [&["--full-screen"][..], &["--full-screen", "--1994"]] {
        driver.restart(flags);
        driver.resize(Window::Game, SCREEN);
        driver.double_click_at(driver.spot("Shredder"));
        driver.expect("Deleted games");
    }
    assert!(driver.stored().iter().all(|moves| moves != "f5d6"));
    driver.keys("Enter");
    assert!(driver.stored().iter().any(|moves| moves == "f5d6"));
}

#[test]
fn shut_down_asks_first() {
    const QUESTION: &str = "Shutting down closes";
    let mut driver = start(&[]);
    driver.keys("Alt+Esc Alt+F4");
    driver.expect(QUESTION);
    driver.keys("Esc");
    assert!(!driver.has_quit && !driver.sees(QUESTION));
    driver.keys("F10 d F1");
    driver.expect("Help for Shut down");
    for button in ["Cancel", "OK"] {
        assert!(!driver.has_quit && !driver.sees(QUESTION));
        right_click(&mut driver, CORNER);
        driver.click("Shut down");
        driver.click(button);
    }
    assert!(driver.has_quit);
}

#[test]
fn on_the_desktop_alt_with_a_letter_opens_that_menu_of_the_window_in_sight() {
    for keys in ["Alt+Esc", "Ctrl+Esc"] {
        let mut driver = start(&[]);
        driver.keys(&format!("{keys} Alt+o"));
        driver.expect("Computer starts");
    }
}

#[test]
fn closing_the_real_window_closes_the_active_one_and_a_paste_reaches_it() {
    let mut driver = start(&[]);
    driver.keys("F1 Ctrl+s");
    driver.paste("pasted words");
    assert!(sight::find(&driver.picture(), "pasted words").iter().any(|(at, _)| at.x > 500));
    driver.send(Event::Close(Window::Game));
    assert!(!driver.has_quit && active(&driver) == Some(CENTERED));
    driver.send(Event::Close(Window::Game));
    assert!(driver.has_quit);
}

#[test]
fn an_idle_desktop_asks_for_no_wake_up() {
    let mut driver = start(&[]);
    driver.input(Input::press(Point::new(700, 80)));
    driver.keys("F1 Ctrl+Esc");
    driver.input(Input::release(Point::new(700, 80)));
    driver.wait(5000);
    assert_eq!(driver.app.deadline(), None);
}
