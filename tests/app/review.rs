//! Walking through a game, move values and balanced starts.

use pm_othello::engine::Stage;
use pm_othello::gfx::Color;
use pm_othello::pm::input::Input;

use crate::driver::Driver;
use crate::thinking::thought;
use crate::{P, sight};

fn pasted(moves: &str) -> Driver {
    let mut driver = Driver::new();
    driver.paste(moves);
    driver
}

#[test]
fn turning_the_board_at_the_start_loses_nothing() {
    let mut driver = pasted("f5d6c3d3c4");
    driver.keys("Ctrl+Home Ctrl+t");
    assert_eq!(driver.count(), (2, 2));
    driver.keys("Ctrl+y Ctrl+y Ctrl+y Ctrl+y Ctrl+y");
    assert_eq!(driver.count(), (6, 3));
    assert_eq!(driver.color_of("f6"), Color::Blue, "c3 is seen where f6 was");
    driver.click_square("c5");
    assert_eq!(driver.transcript(), "f5d6c3d3c4f4");
}

#[test]
fn all_four_orientations_of_the_tiger_are_named() {
    for moves in ["f5d6c3d3c4", "c4e3f6e6f5", "e6f4c3c4d3", "d3c5f6f5e6"] {
        let mut driver = pasted(moves);
        driver.keys("Ctrl+k");
        driver.expect("Tiger");
    }
}

#[test]
fn walking_crosses_passes_and_changes_nothing() {
    let moves = format!("{P}e3");
    let mut driver = pasted(&moves);
    driver.keys("Ctrl+Left");
    driver.expect("Move 10 of 11: c1.");
    assert_eq!(driver.count(), (9, 5));
    driver.keys("Ctrl+Left Ctrl+Left");
    assert_eq!(driver.count(), (6, 6));
    driver.keys("Ctrl+Right Ctrl+End");
    assert!(!driver.session().turn().is_reviewing());
    assert_eq!(driver.stored(), [moves]);
}

#[test]
fn the_move_list_and_its_slider_go_to_a_position() {
    let mut driver = pasted(&format!("{P}e3"));
    driver.choose(&["View", "Notebook"]);
    driver.expect("pass");
    driver.click("d6");
    assert_eq!(driver.count(), (6, 6));
    driver.keys("Ctrl+End");
    let arm = pm_othello::gfx::Point::new(562, 374);
    driver.input(Input::press(arm));
    driver.input(Input::PointerMove { at: arm.offset(-300, 0) });
    assert_eq!(driver.count(), (2, 2));
}

#[test]
fn values_are_refined_and_a_proved_one_looks_different() {
    let mut driver = Driver::scripted(&[]);
    driver.keys("Ctrl+u");
    driver.report(thought(Stage::Deepening(2), 1, &[("f5", 700, false)]));
    assert!(driver.square("f5").contains(driver.spot("+7")));
    driver.report(thought(Stage::ProvingResult, 9, &[("f5", 1200, true), ("c4", -300, false)]));
    assert_eq!(sight::find(&driver.picture(), "+12")[0].1, Color::White);
    assert!(driver.square("c4").contains(driver.spot("-3")));
    driver.place("f5");
    assert!(!driver.sees("+12"));
}

#[test]
fn a_balanced_start_is_eight_moves_that_undo_leaves_alone() {
    let mut driver = Driver::new();
    driver.keys("Ctrl+b Ctrl+z");
    assert_eq!(driver.session().game().placed_discs(), 8);
}

#[test]
fn a_balanced_start_can_come_from_a_list() {
    let openings = ["f5d6c4d3c2b3b4b5", "f5f4g3g6f3g4e3e2"];
    let mut driver = Driver::new();
    std::fs::write(driver.file("xot.txt"), openings.join("\r\n")).unwrap();
    driver.choose(&["Game", "New from", "A list..."]);
    driver.double_click_at(driver.spot("xot.txt"));
    assert!(openings.contains(&driver.transcript().as_str()) && driver.stored().len() == 1);
    assert!(driver.game().seats.white.is_computer());
}

#[test]
fn the_buttons_below_the_notebook_step_and_a_wide_window_keeps_the_moves_on_show() {
    use accesskit::{Action, Role};

    use crate::driver::listener::name;
    use crate::driver::tour::with_role;

    let mut driver = Driver::two_people();
    driver.play("f5d6c3d3c4");
    driver.keys("Ctrl+f");
    let steps =
        [("Move back", 4), ("First position", 0), ("Move forward", 1), ("Last position", 5)];
    for (label, discs) in steps {
        let tree = driver.tree();
        let button = with_role(&tree, Role::Button).into_iter().find(|it| name(it) == label);
        driver.ask(&button.unwrap(), Action::Click, None);
        assert_eq!(driver.session().turn().shown().discs(), discs, "{label}");
    }
    assert!(!driver.sees("d6"));
    driver.resize(pm_othello::app::Window::Game, pm_othello::gfx::Size::new(1000, 480));
    driver.click("d6");
    assert_eq!(driver.session().turn().shown().discs(), 2);
    driver.expect("This page shows");
}
