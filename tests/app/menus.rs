//! The action bar, its pull-downs and the frame, by keyboard and by mouse.

use pm_othello::app::Window;
use pm_othello::gfx::{Color, Point, Size};
use pm_othello::pm::chrome::{WindowRequest, Zone};
use pm_othello::pm::input::{Input, Key, Modifiers};
use pm_othello::text;

use crate::driver::Driver;

#[test]
fn alt_and_f10_enter_and_leave_the_action_bar() {
    let mut driver = Driver::new();
    let idle = driver.picture();
    for key in ["Alt", "F10"] {
        driver.keys(key);
        assert!(driver.picture() != idle && !driver.sees("Resign"));
        driver.keys("Down");
        driver.expect("Ctrl+H");
        driver.keys(key);
        assert!(driver.picture() == idle);
    }
}

#[test]
fn esc_backs_out_one_level_at_a_time() {
    let mut driver = Driver::new();
    let idle = driver.picture();
    driver.keys("Alt+v o");
    driver.expect("Upright");
    driver.keys("Esc");
    assert!(!driver.sees("Upright") && driver.sees("Monochrome"));
    driver.keys("Esc");
    assert!(!driver.sees("Monochrome") && driver.picture() != idle);
    driver.keys("Esc");
    assert!(driver.picture() == idle);
}

#[test]
fn left_and_right_go_round_through_the_system_menu() {
    let mut driver = Driver::new();
    for (keys, label) in
        [("Alt+g Left", "Minimize"), ("Left", "Keys help"), ("Right Right Right", "Paste")]
    {
        driver.keys(keys);
        driver.expect(label);
    }
}

#[test]
fn up_down_home_and_end_wrap_and_skip_separators() {
    let mut driver = Driver::new();
    driver.keys("Alt+v Up Up Up Up Right End Up Enter");
    driver.expect("f5");
    driver.keys("Alt+h End Home Down Down Down Down Down Enter");
    driver.expect("Version");
}

#[test]
fn a_greyed_choice_or_an_unknown_letter_beeps_and_the_menu_stays() {
    let mut driver = Driver::new();
    driver.tunes.clear();
    driver.keys("Alt+e Enter q");
    assert!(driver.tunes.len() == 2 && driver.is_greyed("Undo"));
}

#[test]
fn a_mnemonics_letter_is_not_typed_into_the_dialog_that_it_opens() {
    let mut driver = Driver::new();
    driver.keys("Alt+g c h Enter");
    assert_eq!(driver.session().settings().name, "");
}

#[test]
fn switching_away_leaves_no_menu_open() {
    let mut driver = Driver::new();
    let idle = driver.picture();
    driver.keys("Alt");
    driver.input(Input::Deactivate);
    assert!(driver.picture() != idle, "the frame is inactive");
    driver.input(Input::Activate);
    assert!(driver.picture() == idle);
}

#[test]
fn alt_with_another_key_does_not_enter_the_bar() {
    let mut driver = Driver::new();
    let idle = driver.picture();
    driver.input(Input::chord(Modifiers::ALT, Key::Alt));
    driver.keys("Alt+Backspace");
    driver.input(Input::KeyUp { key: Key::Alt });
    assert!(driver.picture() == idle);
}

#[test]
fn a_choice_is_made_by_clicks_or_by_one_drag() {
    let mut driver = Driver::new();
    driver.choose(&["Options", "Sound"]);
    assert!(!driver.session().settings().sound.enabled);
    let f5 = driver.square("f5").center();
    assert_eq!(driver.picture().pixel(f5), Some(Color::Blue));
    driver.input(Input::press(driver.labels("Edit")[0].center()));
    driver.input(Input::PointerMove { at: driver.labels("View")[0].center() });
    let at = driver.spot("Legal moves");
    driver.input(Input::PointerMove { at });
    driver.input(Input::release(at));
    assert_eq!(driver.picture().pixel(f5), Some(Color::PaleGray));
}

#[test]
fn a_click_outside_a_menu_only_closes_it() {
    let mut driver = Driver::new();
    let f5 = driver.square("f5").center();
    driver.choose(&["Game"]);
    driver.click_at(f5);
    assert!(!driver.sees("Resign") && driver.transcript().is_empty());
}

#[test]
fn the_title_bars_buttons_and_keys_ask_the_desktop() {
    use WindowRequest::{Maximize, Minimize, Restore};
    let mut driver = Driver::new();
    driver.click_at(Point::new(609, 12));
    driver.click_at(Point::new(627, 12));
    driver.click_at(Point::new(1015, 8));
    driver.keys("Alt+F9 Alt+F5 Alt+F10 Alt+F10 Alt+F5");
    assert_eq!(driver.window_requests, [Minimize, Maximize, Restore, Minimize, Maximize, Restore]);
    driver.double_click_at(Point::new(12, 12));
    assert!(driver.has_quit);
}

#[test]
fn the_arrow_keys_move_and_size_the_window_and_esc_puts_it_back() {
    let mut driver = Driver::new();
    driver.keys("Alt+F7 Right Right Up Esc Alt+F8 Down Left Enter");
    let moves =
        [(8, 0), (8, 0), (0, -8), (-16, 8)].map(|(x, y)| WindowRequest::MoveBy(Point::new(x, y)));
    assert_eq!(driver.window_requests[..4], moves);
    assert_eq!(driver.sizes[0], Some(Size::new(632, 488)));
}

#[test]
fn the_desktop_drags_the_title_and_border_except_under_a_menu_or_native_frame() {
    let mut driver = Driver::new();
    let zone =
        |driver: &Driver, x, y| driver.app.window(Window::Game).unwrap().zones.at(Point::new(x, y));
    assert_eq!(zone(&driver, 300, 10), Some(Zone::Title));
    assert_eq!(zone(&driver, 638, 470), Some(Zone::Edge { across: 1, down: 1 }));
    assert_eq!(zone(&driver, 1, 200), Some(Zone::Edge { across: -1, down: 0 }));
    assert_eq!([zone(&driver, 10, 10), zone(&driver, 627, 10), zone(&driver, 300, 200)], [None; 3]);
    driver.keys("Alt+v");
    assert_eq!(zone(&driver, 300, 10), None);
    driver.keys("Esc Esc [Settings...] Alt+l Alt+n Enter");
    assert_eq!(zone(&driver, 300, 10), None);
    driver.click_at(Point::new(8, 8));
    driver.expect("Minimize");
}

#[test]
fn labels_mnemonics_and_the_names_of_keys_come_from_the_chosen_catalogue() {
    let translate = |name: &str, english: &str| {
        String::from(match name {
            "menus/game/Game" => "S~piel",
            "menus/game/Game/New" => "Ne~u",
            "menus/game/System/Minimize" => "Symbol",
            "key_name/with_ctrl" => "Strg+{key}",
            "key_name/page_down" => "Bild ab",
            _ => english,
        })
    };
    let mut driver = Driver::two_people();
    driver.place("f5");
    text::set_system(crate::catalogue::made_up(translate));
    driver.restart(&[]);
    driver.keys("Alt+p");
    assert!(driver.sees("Spiel") && driver.sees("Strg+N") && !driver.sees("Ctrl+"));
    driver.keys("u Alt+p l");
    assert!(driver.sees("Bild ab") && driver.transcript().is_empty());
    driver.keys("Shift+Esc");
    driver.expect("Symbol");
}

#[test]
fn the_build_rejects_a_faulty_menu_table_with_its_line() {
    for (second_row, fault) in [
        (r#"(label: "~Next", run: "B", help: "b")"#, "mnemonic n"),
        (r#"(label: "~Open", run: "B", keys: ["Ctrl+N"], help: "b")"#, "key Ctrl+N"),
        (r#"(label: "~Open", run: "B", keys: ["Ctrl+Nope"], help: "b")"#, "not a key"),
        (r#"(label: "~Open", run: "B")"#, "no help panel"),
        (r#"(label: "~Open", help: "b")"#, "needs either a command"),
    ] {
        let first_row = r#"(label: "~New", run: "A", keys: ["Ctrl+N"], help: "a")"#;
        let source = format!("(sets: [\"only\"], system: [\n{first_row},\n{second_row},\n])");
        let found = pm_othello::resource::menus::MenuTable::parse(&source).unwrap_err();
        assert!(found.line == 3 && found.message.contains(fault), "{found}");
    }
}
