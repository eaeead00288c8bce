//! Squares and positions as text.

use pm_othello::rules::{ParsePositionError, Position, Square};

const START: &str = "---------------------------OX------XO--------------------------- X";

#[test]
fn the_start_position_is_written_as_other_programs_write_it() {
    assert_eq!(Position::start().to_string(), START);
}

#[test]
fn the_symbols_of_other_programs_are_read() {
    let zebra = START.replace('X', "*").replace('O', "0").replace('-', ".");
    let edax = START.replace('X', "b").replace('O', "w").replace(' ', "");
    for text in [zebra, edax, START.to_lowercase()] {
        assert_eq!(text.parse(), Ok(Position::start()), "{text}");
    }
}

#[test]
fn a_faulty_position_is_refused_with_the_cause() {
    let fault = |text: &str| text.parse::<Position>().unwrap_err();
    assert_eq!(fault(&START[1..]), ParsePositionError::Length(64));
    assert_eq!(fault(&START.replace('O', "Q")), ParsePositionError::Symbol('Q'));
    assert_eq!(fault(&START.replace(" X", " -")), ParsePositionError::SideToMove);
}

#[test]
fn squares_run_from_a1_to_h8_in_either_case() {
    assert_eq!("F5".parse::<Square>().map(Square::index), Ok(37));
    for text in ["", "a", "a0", "a9", "i1", "a11", "1a", "é"] {
        assert!(text.parse::<Square>().is_err(), "{text}");
    }
}
