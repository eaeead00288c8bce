//! What a new user finds: few menus, few marks, and a keyboard that reaches everything.

use pm_othello::app::Window;
use pm_othello::gfx::{Color, Rect, Size};
use pm_othello::pm::input::Input;
use pm_othello::resource::menus::MenuTable;

use crate::W;
use crate::driver::Driver;

fn count(driver: &Driver, area: Rect, color: Color) -> usize {
    let picture = driver.picture();
    area.points().filter(|&at| picture.pixel(at) == Some(color)).count()
}

#[test]
fn there_are_six_menus_with_at_most_55_items_and_cascades_of_one_level() {
    let table = MenuTable::parse(include_str!("../../resources/menus/game.ron")).unwrap();
    let bar = table.set("modern").bar;
    let items: Vec<_> =
        bar.iter().flat_map(|it| &it.rows).filter(|it| !it.label.is_empty()).collect();
    assert!(bar.len() == 6 && items.len() <= 55, "{} items", items.len());
    assert!(items.iter().flat_map(|it| &it.rows).all(|it| it.rows.is_empty()));
}

#[test]
fn the_first_message_says_how_to_move_and_the_first_enter_plays() {
    let mut driver = Driver::new();
    driver.expect("F1 helps.");
    assert!(!driver.sees("Pause") && !driver.sees("Person"));
    driver.input(Input::PointerMove { at: driver.square("d4").center().offset(2, 2) });
    driver.keys("Enter");
    assert_eq!(driver.transcript(), "f5");
    driver.menu("Computer starts");
    driver.keys("Enter");
    driver.wait(500);
    assert!(driver.game().placed_discs() >= 2);
}

#[test]
fn alt_with_a_letter_presses_a_button_wherever_the_focus_is() {
    for focus in ["", "Ctrl+k F6", "F6"] {
        let mut driver = Driver::two_people();
        driver.keys(&format!("Enter {focus} Alt+u"));
        assert_eq!(driver.transcript(), "", "{focus}");
        driver.keys("Alt+i");
        driver.expect("Hint: ");
    }
    let mut driver = Driver::new();
    driver.keys("Ctrl+f Esc Alt+f");
    driver.expect("Player:");
}

#[test]
fn enter_presses_the_default_button_when_no_disc_can_be_placed() {
    let mut driver = Driver::new();
    driver.keys("[New game by mail...] Enter f 5 Enter Enter Enter");
    assert!(driver.clipboard.contains("f5"));
}

#[test]
fn typing_in_a_list_goes_to_its_filter() {
    let mut driver = Driver::new();
    driver.keys("[A named opening...] c o w Down Enter");
    assert_eq!(driver.transcript(), "f5f6e6f4e3");
}

#[test]
fn a_refusal_is_not_followed_by_what_happened_before_it() {
    let mut driver = Driver::two_people();
    driver.play(W);
    driver.click_square("a1");
    driver.expect("The game is over. Blue won by 13.");
}

#[test]
fn each_face_keeps_its_size_and_says_when_the_color_changes() {
    let mut driver = Driver::scripted(&[]);
    driver.menu("Computer starts");
    driver.play("f5d6");
    driver.menu("1994 face");
    driver.expect("you place the blue");
    driver.keys("Enter");
    assert_eq!(driver.sizes[Window::Game as usize], Some(Size::new(408, 446)));
    driver.menu("1994 face");
    driver.expect("you place the red");
    assert_eq!(driver.sizes[Window::Game as usize], Some(Size::new(640, 480)));
}

#[test]
fn the_1994_face_can_choose_a_scheme_and_switch_to_it() {
    let mut driver = Driver::with(&["--1994"]);
    driver.keys("[Settings...] Right Right Right Enter Ctrl+Shift+m");
    assert!(!driver.session().settings().view.monochrome);
    driver.keys("Ctrl+Shift+m");
    let amber = Driver::with(&["--scheme", "amber"]).picture();
    assert_eq!(driver.picture().palette().values(), amber.palette().values());
}

#[test]
fn in_one_bit_only_discs_and_solid_dots_have_ink_on_the_board() {
    for scheme in ["mono", "reverse", "amber", "green", "plasma", "lcd"] {
        let driver = Driver::with(&["--scheme", scheme]);
        let ink = |square| count(&driver, driver.square(square).inset(1), Color::Black);
        let dot = driver.square("d3").centered(Size::new(4, 4));
        assert_eq!((ink("a1"), count(&driver, dot, Color::Black)), (0, 16), "{scheme}");
        assert!(ink("d4").min(ink("d5")) > 4 * ink("d3"), "{scheme}");
    }
}

#[test]
fn a_letter_without_alt_presses_no_button_from_the_board() {
    let mut driver = Driver::two_people();
    driver.play("f5d6");
    driver.keys("u");
    assert_eq!(driver.transcript(), "f5d6");
    driver.keys("Alt+u");
    assert_eq!(driver.transcript(), "f5");
}
