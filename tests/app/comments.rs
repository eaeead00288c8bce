//! The Comment dialog, and the multi-line field in it.

use pm_othello::gfx::{Font, Point, Rect};
use pm_othello::pm::control::{MultiLineField, Response};
use pm_othello::pm::input::{Input, Key, Modifiers};

use crate::driver::Driver;

fn comment_after(driver: &Driver, squares: &[&str]) -> String {
    let path: Vec<_> = squares.iter().map(|name| name.parse().unwrap()).collect();
    driver.game().tree.get(&path).map(|node| node.comment.clone()).unwrap_or_default()
}

#[test]
fn a_comment_of_several_lines_is_kept_with_its_move_and_can_be_cleared() {
    let mut driver = Driver::two_people();
    driver.play("f5d6");
    driver.keys("Ctrl+Left Ctrl+j");
    driver.expect("Comment on move 1, f5:");
    driver.type_text("Usual");
    driver.keys("Enter");
    driver.clipboard = "a\r\nЖ".into();
    driver.keys("Ctrl+v Ctrl+Enter");
    driver.restart(&[]);
    assert_eq!(comment_after(&driver, &["f5"]), "Usual\na\nЖ");
    driver.keys("Ctrl+Left Ctrl+k F6 Enter x");
    driver.expect("Comment on move 1, f5:");
    driver.keys("Esc n");
    driver.choose(&["Edit", "Comment..."]);
    driver.expect("Usual");
    driver.click("Clear");
    driver.click("OK");
    assert!(driver.game().tree.is_empty());
}

#[test]
fn a_comment_stays_with_its_move_when_the_computer_replies_meanwhile() {
    let mut driver = Driver::new();
    driver.click_square("f5");
    driver.keys("Ctrl+j m e");
    driver.wait(5000);
    assert_eq!(driver.game().placed_discs(), 2);
    driver.keys("Ctrl+Enter");
    assert_eq!(comment_after(&driver, &["f5"]), "me");
}

#[test]
fn an_input_method_composes_at_the_caret() {
    let mut driver = Driver::with(&["--mono"]);
    driver.keys("Ctrl+j");
    driver.input(Input::Composing("hangu".into()));
    let composing = driver.picture();
    driver.input(Input::Composing(String::new()));
    assert!(driver.picture().pixels() != composing.pixels());
    driver.input(Input::Composing("gu".into()));
    driver.input(Input::Text("gul".into()));
    driver.keys("Ctrl+Enter");
    assert_eq!(comment_after(&driver, &[]), "gul");
}

/// Two rows high, and as wide as two of the words below.
fn area() -> Rect {
    Rect::new(0, 0, Font::SYSTEM.width("0000 0000 0") + 20, MultiLineField::height_for(2))
}

fn field() -> MultiLineField {
    MultiLineField::new("1111 2222 3333 4444\n5\n6666 7777", 40)
}

/// The text once `|` has been typed after these inputs.
fn marked(inputs: impl IntoIterator<Item = Input>) -> String {
    let mut field = field();
    for input in inputs.into_iter().chain([Input::Text("|".into())]) {
        field.handle(&input, area());
    }
    field.text().to_owned()
}

#[test]
fn the_keys_go_by_the_rows_on_show_and_keep_their_column() {
    let keys = |keys: &[Key]| marked(keys.iter().map(|&key| Input::key(key)));
    assert_eq!(keys(&[Key::Up]), "1111 2222 3333 4444\n5|\n6666 7777");
    assert_eq!(keys(&[Key::Up, Key::Up]), "1111 2222 3333 4444|\n5\n6666 7777");
    assert_eq!(keys(&[Key::PageUp, Key::Home]), "1111 2222 |3333 4444\n5\n6666 7777");
    assert_eq!(keys(&[Key::PageUp, Key::PageUp, Key::End]), "1111 2222| 3333 4444\n5\n6666 7777");
    assert_eq!(keys(&[Key::Home, Key::Backspace]), "1111 2222 3333 4444\n5|6666 7777");
    assert_eq!(marked([Input::chord(Modifiers::SHIFT, Key::Up)]), "1111 2222 3333 4444\n5|");
}

#[test]
fn the_pointer_selects_across_rows_and_scrolls() {
    let (first_row, far_below) = (Point::new(4, 6), Point::new(4, 500));
    assert_eq!(marked([Input::press(first_row)]), "1111 2222 3333 4444\n|5\n6666 7777");
    let wheel = Input::Wheel { at: first_row, notches: -1 };
    let drag = [wheel, Input::press(first_row), Input::PointerMove { at: far_below }];
    assert_eq!(marked(drag.clone()), "|5\n6666 7777");
    assert_eq!(marked(drag.into_iter().chain([Input::Repeat])), "|6666 7777");
    let arrow = Point::new(area().right() - 7, 5);
    let clicks = [Input::press(arrow), Input::release(arrow), Input::press(first_row)];
    assert_eq!(marked(clicks), "1111 2222 |3333 4444\n5\n6666 7777");
}

#[test]
fn the_field_keeps_to_its_limit_and_undoes_a_cut() {
    let (mut field, ctrl) = (field(), |letter| Input::chord(Modifiers::CTRL, Key::Char(letter)));
    field.handle(&Input::Paste("é".repeat(20)), area());
    let full = field.text().to_owned();
    assert!(field.is_full() && full.ends_with("7777ééééééééé"));
    field.handle(&ctrl('a'), area());
    assert_eq!(field.handle(&ctrl('x'), area()), Response::Copy(full.clone()));
    assert_eq!(field.text(), "");
    field.handle(&ctrl('z'), area());
    assert_eq!(field.text(), full);
}
