//! What the sixteen colours look like on the screen.

use super::Color;

/// Red, green and blue for each [`Color`]. As on a VGA card, a picture holds only the numbers of
/// its colours, so that another palette recolours everything in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette([[u8; 3]; 16]);

impl Palette {
    /// Each colour as it is named.
    pub const VGA: Self = {
        let (mut values, mut index) = ([[0; 3]; 16], 0);
        while index < values.len() {
            values[index] = Color::ALL[index].rgb();
            index += 1;
        }
        Self(values)
    };

    /// A screen with two colours: the light ones show as `paper`, and all others as `ink`.
    pub const fn one_bit(ink: [u8; 3], paper: [u8; 3]) -> Self {
        let (mut values, mut index) = ([ink; 16], 0);
        while index < values.len() {
            if Color::ALL[index].is_light() {
                values[index] = paper;
            }
            index += 1;
        }
        Self(values)
    }

    pub const fn rgb(&self, color: Color) -> [u8; 3] {
        self.0[color as usize]
    }

    /// In the order of [`Color::ALL`].
    pub const fn values(&self) -> [[u8; 3]; 16] {
        self.0
    }

    /// Whether what is drawn in black shows lighter than what is drawn in white.
    pub fn is_light_on_dark(&self) -> bool {
        lightness(self.rgb(Color::Black)) > lightness(self.rgb(Color::White))
    }
}

/// From 0 to 25,500, weighted as the eye weighs red, green and blue.
pub(super) fn lightness(rgb: [u8; 3]) -> u32 {
    let [red, green, blue] = rgb.map(u32::from);
    30 * red + 59 * green + 11 * blue
}
