//! The board as a picture of its own, to be saved.

use super::board::Grid;
use super::marks;
use crate::app::board_style::BoardStyle;
use crate::gfx::{Framebuffer, Painter, Size};
use crate::rules::{Board, Symmetry};
use crate::session::Session;

const PICTURE_SIZE: Size = Size::new(400, 400);

/// The position on show, with its coordinates and last move, to be saved.
pub fn picture(session: &Session, symmetry: Symmetry) -> Framebuffer {
    let style = BoardStyle::of(session);
    picture_of(&session.shown().board, style, symmetry, |painter, grid| {
        marks::paint_last_move(painter, style, grid, session.turn().shown());
    })
}

/// A board with its coordinates, and whatever `add_marks` paints on it.
pub fn picture_of(
    board: &Board,
    style: BoardStyle,
    symmetry: Symmetry,
    add_marks: impl FnOnce(&mut Painter, &Grid),
) -> Framebuffer {
    let mut picture = Framebuffer::new(PICTURE_SIZE);
    picture.set_palette(style.theme.palette);
    let (area, painter) = (picture.bounds(), &mut picture.painter());
    let grid = Grid::square(area.inset(8), symmetry);
    painter.fill(area, style.scenery(style.background));
    grid.paint(painter, style, board);
    grid.paint_coordinates(painter, style);
    add_marks(painter, &grid);
    picture
}
