//! What is drawn on the squares beside the discs. Each mark has a shape of its own, so that none
//! depends on colour.

use super::board::Grid;
use crate::app::board_style::BoardStyle;
use crate::engine::MoveValue;
use crate::game::Seat;
use crate::gfx::{Color, Font, Ink, Painter, Rect};
use crate::session::Session;

/// The narrowest square in which a value fits in the system font.
const ROOMY_SQUARE: i32 = 36;

pub fn paint(painter: &mut Painter, style: BoardStyle, grid: &Grid, session: &Session) {
    paint_last_move(painter, style, grid, session);
    let position = session.shown();
    let is_persons_turn =
        session.turn().is_reviewing() || session.game().mover().is_some_and(Seat::is_person);
    if session.settings().view.legal_moves && is_persons_turn {
        for square in position.legal_squares() {
            let dot = grid.circle(square, (grid.block.width / 5).max(6));
            style.paint_disc(painter, dot, position.to_move);
        }
    }
    if let Some(hint) = session.engine().hint() {
        let color = if style.theme.is_mono { Color::Black } else { style.color(position.to_move) };
        painter.circle(grid.disc(hint.square), Ink::checker(color, Color::White), color);
    }
    let best = session.engine().values().first().map(|best| best.value.discs());
    for valued in session.engine().values() {
        paint_value(painter, style, grid, valued, Some(valued.value.discs()) == best);
    }
}

/// A small square on the disc.
pub fn paint_last_move(painter: &mut Painter, style: BoardStyle, grid: &Grid, session: &Session) {
    let Some(square) = session.turn().shown().last_square() else { return };
    let is_on_white =
        session.shown().board.get(square).map(|it| style.color(it)) == Some(Color::White);
    let mark = grid.circle(square, (grid.block.width / 7).max(4));
    painter.fill(mark, if is_on_white { Color::Black } else { Color::White });
}

/// A proved value is in reverse video, after an equals sign. The best are underlined.
fn paint_value(
    painter: &mut Painter,
    style: BoardStyle,
    grid: &Grid,
    valued: &MoveValue,
    is_best: bool,
) {
    let MoveValue { square, value } = *valued;
    let text = if value.proved { format!("={value}") } else { value.to_string() };
    let font = if grid.block.width >= ROOMY_SQUARE { Font::SYSTEM } else { Font::SMALL };
    let cell = grid.cell(square).inset(1);
    let (place, painter) = (cell.centered(font.size(&text)), &mut painter.clipped(cell));
    let theme = style.theme;
    let (ground, ink) = match value.proved {
        true => (theme.text, theme.selected_text),
        false => (theme.face, theme.static_text),
    };
    painter.fill(place.trim(-1, 0, -1, 0), ground);
    painter.text(place.origin(), &text, font, ink);
    if is_best {
        painter.hline(place.x, place.y + font.underline(), place.width, ink);
    }
}

/// A heavy frame inside the square's lines.
pub fn paint_cursor(painter: &mut Painter, cell: Rect) {
    for (depth, color) in [Color::Black, Color::Black, Color::White].into_iter().enumerate() {
        painter.outline(cell.inset(depth as i32 + 1), color);
    }
}
