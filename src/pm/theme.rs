//! Inks by role: the default scheme of OS/2 2.1, and one for screens with only two colours.

use crate::gfx::Color::{self, Black, DarkBlue, DarkCyan, DarkGray, PaleGray, Red, White, Yellow};
use crate::gfx::{Bitmap, Ink, Painter, Palette, Point};

/// The ink for each part of a window.
#[derive(Debug, PartialEq, Eq)]
pub struct Theme {
    /// The theme has only two colours. Painters then show by shape what they would otherwise show
    /// by colour.
    pub is_mono: bool,
    /// For every picture and pointer that is drawn in this theme.
    pub palette: Palette,

    /// Dialogs, menus and buttons.
    pub face: Ink,
    /// The lit side of a bevel. In monochrome it does not show against `face`.
    pub light: Ink,
    /// The dark side of a bevel, and outlines and separators.
    pub shadow: Ink,
    /// The lit side of a bevel that has no outline round it, and so must show in monochrome too.
    pub edge: Ink,
    /// Laid over a control that is disabled.
    pub disabled_overlay: Ink,
    /// The dots round the control that has the focus.
    pub focus: Color,

    /// Labels, menu items, marks and what the user types.
    pub text: Ink,
    pub disabled_text: Ink,
    /// Text in a dialog that is not a control's own.
    pub static_text: Ink,
    pub selection: Ink,
    pub selected_text: Ink,

    /// The paper of a window that shows a document.
    pub window: Ink,
    /// Entry fields and list boxes.
    pub field: Ink,
    /// What lies behind a window's inner windows.
    pub workspace: Ink,
    pub scroll_track: Ink,
    pub help_text: Ink,
    /// In monochrome this is the ink of `help_text`, so links need an underline there.
    pub link: Ink,

    /// Behind the words that a search has found.
    pub found: Ink,
    pub active_title: Ink,
    pub active_title_text: Ink,
    pub inactive_title_text: Ink,
    pub active_border: Ink,
    pub active_dialog_border: Ink,
    pub menu_highlight: Ink,
    pub menu_highlight_text: Ink,
    pub menu_highlight_disabled_text: Ink,
}

/// Thirteen pixels in 64: how a VGA driver renders the pale yellow of an entry field.
const FIELD_TILE: [u8; 8] = [0x00, 0x11, 0x00, 0x55, 0x00, 0x51, 0x00, 0x55];
/// Eight pixels in 64.
const WORKSPACE_TILE: [u8; 8] = [0x00, 0x11, 0x00, 0x44, 0x00, 0x11, 0x00, 0x44];

impl Theme {
    pub const COLOR: Self = Self {
        is_mono: false,
        palette: Palette::VGA,
        face: Ink::solid(PaleGray),
        light: Ink::solid(White),
        shadow: Ink::solid(DarkGray),
        edge: Ink::solid(White),
        disabled_overlay: Ink::halftone(PaleGray),
        focus: DarkGray,
        text: Ink::solid(Black),
        disabled_text: Ink::solid(DarkGray),
        static_text: Ink::solid(DarkBlue),
        selection: Ink::solid(DarkGray),
        selected_text: Ink::solid(White),
        window: Ink::solid(White),
        field: Ink::dither(FIELD_TILE, Yellow, White),
        workspace: Ink::dither(WORKSPACE_TILE, Yellow, White),
        scroll_track: Ink::checker(DarkGray, White),
        help_text: Ink::solid(DarkBlue),
        link: Ink::solid(DarkCyan),
        found: Ink::solid(Red),
        active_title: Ink::checker(DarkCyan, DarkGray),
        active_title_text: Ink::solid(White),
        inactive_title_text: Ink::solid(DarkGray),
        active_border: Ink::checker(Yellow, White),
        active_dialog_border: Ink::checker(DarkCyan, DarkGray),
        menu_highlight: Ink::solid(PaleGray),
        menu_highlight_text: Ink::solid(Black),
        menu_highlight_disabled_text: Ink::solid(DarkGray),
    };

    pub const MONO: Self = Self {
        is_mono: true,
        palette: Palette::VGA,
        face: Ink::solid(White),
        light: Ink::solid(White),
        shadow: Ink::solid(Black),
        edge: Ink::solid(Black),
        disabled_overlay: Ink::halftone(White),
        focus: Black,
        text: Ink::solid(Black),
        disabled_text: Ink::halftone(Black),
        static_text: Ink::solid(Black),
        selection: Ink::solid(Black),
        selected_text: Ink::solid(White),
        window: Ink::solid(White),
        field: Ink::solid(White),
        workspace: Ink::dither(WORKSPACE_TILE, Black, White),
        scroll_track: Ink::checker(Black, White),
        help_text: Ink::solid(Black),
        link: Ink::solid(Black),
        found: Ink::solid(Black),
        active_title: Ink::solid(Black),
        active_title_text: Ink::solid(White),
        inactive_title_text: Ink::solid(Black),
        active_border: Ink::checker(Black, White),
        active_dialog_border: Ink::solid(Black),
        menu_highlight: Ink::solid(Black),
        menu_highlight_text: Ink::solid(White),
        menu_highlight_disabled_text: Ink::halftone(White),
    };

    /// The monochrome theme on a screen with two other colours, given as red, green and blue.
    /// Painters go on drawing black on white.
    pub const fn one_bit(ink: [u8; 3], paper: [u8; 3]) -> Self {
        Self { palette: Palette::one_bit(ink, paper), ..Self::MONO }
    }

    /// The ink for one colour of a picture. In monochrome the light colours and red are white,
    /// and the others black.
    pub fn picture_ink(&self, color: Color) -> Ink {
        Ink::solid(match color {
            _ if !self.is_mono => color,
            _ if color.is_light() || color == Red => White,
            _ => Black,
        })
    }

    /// The ink for a large area of one colour. In monochrome it is a dither of the same lightness,
    /// also on a screen that is light on dark.
    pub fn area_ink(&self, color: Color) -> Ink {
        match (self.is_mono, self.palette.is_light_on_dark()) {
            (false, _) => Ink::solid(color),
            (true, false) => Ink::gray(color, White, Black),
            (true, true) => Ink::gray(color, Black, White),
        }
    }

    /// Draws a picture in this theme's colours.
    pub fn paint_bitmap(&self, painter: &mut Painter, at: Point, bitmap: &Bitmap) {
        painter.recolored_bitmap(at, bitmap, |color| self.picture_ink(color));
    }
}
