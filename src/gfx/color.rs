//! The sixteen colours of a VGA screen, and the dithers that stand in for all others.

use super::Point;
use super::palette::lightness;

/// The colours in Presentation Manager's order. `color as usize` indexes [`Color::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[repr(u8)]
pub enum Color {
    Black,
    Blue,
    Red,
    Pink,
    Green,
    Cyan,
    Yellow,
    White,
    DarkGray,
    DarkBlue,
    DarkRed,
    DarkPink,
    DarkGreen,
    DarkCyan,
    Brown,
    PaleGray,
}

impl Color {
    pub const ALL: [Self; 16] = [
        Self::Black,
        Self::Blue,
        Self::Red,
        Self::Pink,
        Self::Green,
        Self::Cyan,
        Self::Yellow,
        Self::White,
        Self::DarkGray,
        Self::DarkBlue,
        Self::DarkRed,
        Self::DarkPink,
        Self::DarkGreen,
        Self::DarkCyan,
        Self::Brown,
        Self::PaleGray,
    ];

    /// The nominal value, as bitmaps of the period hold it.
    pub const fn rgb(self) -> [u8; 3] {
        match self {
            Self::Black => [0, 0, 0],
            Self::Blue => [0, 0, 255],
            Self::Red => [255, 0, 0],
            Self::Pink => [255, 0, 255],
            Self::Green => [0, 255, 0],
            Self::Cyan => [0, 255, 255],
            Self::Yellow => [255, 255, 0],
            Self::White => [255, 255, 255],
            Self::DarkGray => [128, 128, 128],
            Self::DarkBlue => [0, 0, 128],
            Self::DarkRed => [128, 0, 0],
            Self::DarkPink => [128, 0, 128],
            Self::DarkGreen => [0, 128, 0],
            Self::DarkCyan => [0, 128, 128],
            Self::Brown => [128, 128, 0],
            Self::PaleGray => [204, 204, 204],
        }
    }

    /// Whether black shows better on this colour than white does.
    pub const fn is_light(self) -> bool {
        matches!(self, Self::Green | Self::Cyan | Self::Yellow | Self::White | Self::PaleGray)
    }

    /// What shows where this colour is inverted. Inverting twice gives the colour back.
    pub(super) const fn inverse(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::Blue => Self::Yellow,
            Self::Red => Self::Cyan,
            Self::Pink => Self::Green,
            Self::Green => Self::Pink,
            Self::Cyan => Self::Red,
            Self::Yellow => Self::Blue,
            Self::White => Self::Black,
            Self::DarkGray => Self::PaleGray,
            Self::DarkBlue => Self::Brown,
            Self::DarkRed => Self::DarkCyan,
            Self::DarkPink => Self::DarkGreen,
            Self::DarkGreen => Self::DarkPink,
            Self::DarkCyan => Self::DarkRed,
            Self::Brown => Self::DarkBlue,
            Self::PaleGray => Self::DarkGray,
        }
    }
}

/// What a painter paints with: a solid colour, or a tile of 8 x 8 pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink {
    /// A byte to a row, with the leftmost pixel in the highest bit.
    tile: [u8; 8],
    set: Color,
    /// `None` leaves those pixels as they were.
    unset: Option<Color>,
}

impl Ink {
    const FULL: [u8; 8] = [0xFF; 8];
    const CHECKER: [u8; 8] = [0xAA, 0x55, 0xAA, 0x55, 0xAA, 0x55, 0xAA, 0x55];

    pub const fn solid(color: Color) -> Self {
        Self::dither(Self::FULL, color, color)
    }

    /// `set` where the tile has a one and `unset` elsewhere. A byte is a row, read left to right.
    pub const fn dither(tile: [u8; 8], set: Color, unset: Color) -> Self {
        Self { tile, set, unset: Some(unset) }
    }

    /// Two colours in turn, with `first` at the painter's origin.
    pub const fn checker(first: Color, second: Color) -> Self {
        Self::dither(Self::CHECKER, first, second)
    }

    /// Every other pixel, leaving the rest as they are: for halftoned text, and to grey a control.
    pub const fn halftone(color: Color) -> Self {
        Self { tile: Self::CHECKER, set: color, unset: None }
    }

    /// A dither of `light` and `dark` pixels that looks about as bright as `color`.
    pub fn gray(color: Color, light: Color, dark: Color) -> Self {
        const ORDER: [[u32; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
        let sixteenths = (lightness(color.rgb()) * 16 + 12_750) / 25_500;
        let row = |y: usize| {
            (0..8).fold(0, |bits, x| bits << 1 | u8::from(ORDER[y % 4][x % 4] < sixteenths))
        };
        Self::dither(std::array::from_fn(row), light, dark)
    }

    pub(super) fn as_solid(self) -> Option<Color> {
        (self.tile == Self::FULL).then_some(self.set)
    }

    pub(super) fn color_at(self, point: Point) -> Option<Color> {
        let is_set = self.tile[(point.y & 7) as usize] & (0x80 >> (point.x & 7)) != 0;
        if is_set { Some(self.set) } else { self.unset }
    }
}

impl From<Color> for Ink {
    fn from(color: Color) -> Self {
        Self::solid(color)
    }
}
