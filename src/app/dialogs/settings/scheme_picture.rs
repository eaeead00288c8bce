//! A scheme as the palette shows it: a tiny window, with the four discs of the start.

use crate::app::board_style::BoardStyle;
use crate::game::Scheme;
use crate::gfx::{Color, Framebuffer, Ink, Painter, Rect, Size};
use crate::rules::Side;

pub const SIZE: Size = Size::new(72, 48);
const SQUARE: i32 = 15;
const TITLE_HEIGHT: i32 = 6;

/// Paints at the painter's origin, as nearly as the scheme that is on the screen can show it.
pub fn paint(painter: &mut Painter, scheme: Scheme, on_screen: BoardStyle) {
    let picture = picture(BoardStyle::new(scheme, on_screen.background));
    let inks = Color::ALL.map(|color| stand_in(color, scheme, on_screen));
    for (at, &color) in picture.bounds().points().zip(picture.pixels()) {
        painter.pixel(at, inks[color as usize]);
    }
    painter.outline(picture.bounds(), on_screen.theme.text);
}

fn picture(style: BoardStyle) -> Framebuffer {
    let mut picture = Framebuffer::new(SIZE);
    let (theme, area, painter) = (style.theme, picture.bounds(), &mut picture.painter());
    painter.fill(area, theme.face);
    let (title, client) = area.inset(3).split_top(TITLE_HEIGHT);
    painter.fill(title, theme.active_title);
    painter.fill(title.split_left(TITLE_HEIGHT).0.inset(1), theme.face);
    painter.fill(client, style.scenery(style.background));
    let board = client.centered(Size::new(4 * SQUARE + 1, 2 * SQUARE + 1));
    for square in Rect::new(0, 0, 4, 2).points() {
        let corner = board.origin().offset(square.x * SQUARE, square.y * SQUARE);
        let cell = Rect::at(corner, Size::new(SQUARE + 1, SQUARE + 1));
        painter.fill(cell, style.square());
        painter.outline(cell, Color::Black);
        if (1..=2).contains(&square.x) {
            let side = Side::BOTH[(square.x + square.y) as usize % 2];
            style.paint_disc(painter, cell.inset(2), side);
        }
    }
    picture
}

/// The ink that shows one colour of a scheme on the screen as it is.
fn stand_in(color: Color, scheme: Scheme, on_screen: BoardStyle) -> Ink {
    // The nearest of the sixteen colours to the scheme's ink and paper.
    let (ink, paper) = match scheme {
        Scheme::Color | Scheme::Tournament => return on_screen.theme.area_ink(color),
        Scheme::Mono => (Color::Black, Color::White),
        Scheme::Lcd if on_screen.theme.is_mono => (Color::Black, Color::White),
        _ if on_screen.theme.is_mono => (Color::White, Color::Black),
        Scheme::Reverse => (Color::White, Color::Black),
        Scheme::Amber => (Color::Yellow, Color::Black),
        Scheme::Green => (Color::Green, Color::Black),
        Scheme::Plasma => (Color::Red, Color::Black),
        Scheme::Lcd => (Color::DarkGreen, Color::PaleGray),
    };
    on_screen.theme.area_ink(if color == Color::Black { ink } else { paper })
}
