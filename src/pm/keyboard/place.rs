//! Where keys are, by the numbers of the USB keyboard standard, which are also SDL's scancodes.
//! Each is named for what a US keyboard has in that place.

use std::ops::RangeInclusive;

pub const LETTERS: RangeInclusive<u16> = 4..=29;
pub const A: u16 = 4;
pub const Q: u16 = 20;
/// From 1 to 9, and then 0.
pub const DIGITS: RangeInclusive<u16> = 30..=39;
pub const SIGNS: RangeInclusive<u16> = 45..=56;
pub const MINUS: u16 = 45;
pub const RIGHT_BRACKET: u16 = 48;
pub const BACKSLASH: u16 = 49;
/// The `#` key of some European keyboards. No keyboard has both this and the backslash key, yet SDL
/// reports a `#` for it on every layout.
pub const NON_US_HASH: u16 = 50;
pub const SEMICOLON: u16 = 51;
pub const APOSTROPHE: u16 = 52;
pub const FUNCTION_KEYS: RangeInclusive<u16> = 58..=69;
pub const PAUSE: u16 = 72;
pub const INSERT: u16 = 73;
pub const HOME: u16 = 74;
pub const PAGE_UP: u16 = 75;
pub const END: u16 = 77;
pub const PAGE_DOWN: u16 = 78;
pub const RIGHT: u16 = 79;
pub const LEFT: u16 = 80;
pub const DOWN: u16 = 81;
pub const UP: u16 = 82;
pub const KEYPAD_DIVIDE: u16 = 84;
pub const KEYPAD_MULTIPLY: u16 = 85;
pub const KEYPAD_MINUS: u16 = 86;
pub const KEYPAD_PLUS: u16 = 87;
pub const KEYPAD_ENTER: u16 = 88;
/// From 1 to 9, then 0 and the point.
pub const KEYPAD_DIGITS: RangeInclusive<u16> = 89..=99;
pub const LEFT_ALT: u16 = 226;
pub const RIGHT_ALT: u16 = 230;

/// The key of a digit from 1 to 9, in the top row.
pub const fn digit(digit: u16) -> u16 {
    *DIGITS.start() + digit - 1
}

/// How far into a run of keys a place is.
pub fn index_in(run: RangeInclusive<u16>, place: u16) -> Option<usize> {
    run.contains(&place).then(|| usize::from(place - run.start()))
}

pub fn digit_at(place: u16) -> Option<char> {
    index_in(DIGITS, place).map(|index| b"1234567890"[index].into())
}
