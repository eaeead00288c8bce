//! An input method sends text without keys.

use pm_othello::pm::input::Input;

use crate::driver::Driver;

#[test]
fn the_first_syllable_is_kept_however_the_dialog_was_opened() {
    let openers: [fn(&mut Driver); 2] =
        [|driver| driver.keys("Ctrl+o"), |driver| driver.choose(&["Game", "Open..."])];
    for open in openers {
        let mut driver = Driver::new();
        open(&mut driver);
        for (composed, typed) in [("ha", "han"), ("gu", "gul")] {
            driver.input(Input::Composing(composed.into()));
            driver.input(Input::Composing(String::new()));
            driver.input(Input::Text(typed.into()));
        }
        driver.expect("hangul");
    }
}
