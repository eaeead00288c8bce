//! Squares and their names.

use std::fmt;
use std::str::FromStr;

/// One of the 64 squares: a1 is top left, h8 bottom right.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    pub const A1: Square = Square(0);
    pub const H8: Square = Square(63);
    pub const CORNERS: [Square; 4] = [Square(0), Square(7), Square(56), Square(63)];

    /// Column and row count from 0.
    #[inline]
    pub const fn new(column: i32, row: i32) -> Option<Square> {
        if 0 <= column && column < 8 && 0 <= row && row < 8 {
            Some(Square((row * 8 + column) as u8))
        } else {
            None
        }
    }

    /// The square at `8 * row + column`.
    pub const fn from_index(index: usize) -> Option<Square> {
        if index < 64 { Some(Square(index as u8)) } else { None }
    }

    /// The square that a letter of either case and a digit name.
    pub const fn from_chars(letter: char, digit: char) -> Option<Square> {
        Square::new(letter.to_ascii_lowercase() as i32 - 'a' as i32, digit as i32 - '1' as i32)
    }

    /// Every square, row by row from a1.
    pub fn all() -> impl DoubleEndedIterator<Item = Square> + Clone {
        (0..64).map(Square)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub const fn column(self) -> i32 {
        (self.0 % 8) as i32
    }

    #[inline]
    pub const fn row(self) -> i32 {
        (self.0 / 8) as i32
    }

    pub const fn offset(self, columns: i32, rows: i32) -> Option<Square> {
        Square::new(self.column() + columns, self.row() + rows)
    }

    /// Like [`Square::offset`], but leaving by one edge comes back by the opposite one.
    pub const fn wrapping_offset(self, columns: i32, rows: i32) -> Square {
        Square(
            ((self.row() + rows).rem_euclid(8) * 8 + (self.column() + columns).rem_euclid(8)) as u8,
        )
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.0 % 8), self.row() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a square from a1 to h8")]
pub struct ParseSquareError(String);

impl Square {
    /// The squares whose names are joined in `text`, as in `f5d6c3`.
    ///
    /// # Errors
    /// At the first two characters that name no square.
    pub fn parse_joined(text: &str) -> Result<Vec<Square>, ParseSquareError> {
        let letters: Vec<char> = text.chars().collect();
        letters.chunks(2).map(|name| String::from_iter(name).parse()).collect()
    }
}

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Square, ParseSquareError> {
        match *text.as_bytes() {
            [letter, digit] => Square::from_chars(letter.into(), digit.into()),
            _ => None,
        }
        .ok_or_else(|| ParseSquareError(text.chars().take(16).collect()))
    }
}
