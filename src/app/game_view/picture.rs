//! The board as a picture of its own, to be saved and printed.

use super::board::Grid;
use super::marks;
use crate::app::board_style::BoardStyle;
use crate::app::words::messages;
use crate::gfx::{Color, Font, Framebuffer, Painter, Rect, Size};
use crate::rules::{Board, Side, Symmetry};
use crate::session::Session;
use crate::text::{files, game};

const BOARD_SIDE: i32 = 400;
/// Below the board there is a row for each player, and one for whose move it is.
const ROW_HEIGHT: i32 = 22;
const MARGIN: i32 = 8;
/// That makes it 10 cm wide at 300 dots to the inch.
const ENLARGEMENT: i32 = 3;

/// The position on show, with its coordinates and last move, to be saved.
pub fn picture(session: &Session, symmetry: Symmetry) -> Framebuffer {
    picture_of(&session.shown().board, session, symmetry, |painter, grid| {
        marks::paint_last_move(painter, BoardStyle::of(session), grid, session.turn().shown());
    })
}

/// A board with its coordinates and whatever `add_marks` paints on it, above the players and how the
/// position on show stands.
pub fn picture_of(
    board: &Board,
    session: &Session,
    symmetry: Symmetry,
    add_marks: impl FnOnce(&mut Painter, &Grid),
) -> Framebuffer {
    let style = BoardStyle::of(session);
    let mut picture = Framebuffer::new(Size::new(BOARD_SIDE, BOARD_SIDE + 3 * ROW_HEIGHT + MARGIN));
    picture.set_palette(style.theme.palette);
    let ((area, caption), painter) =
        (picture.bounds().split_top(BOARD_SIDE), &mut picture.painter());
    let grid = Grid::square(area.inset(MARGIN), symmetry);
    painter.fill(area, style.scenery(style.background));
    grid.paint(painter, style, board);
    grid.paint_coordinates(painter, style);
    add_marks(painter, &grid);
    paint_caption(painter, style, caption, session);
    picture.enlarged(ENLARGEMENT)
}

fn paint_caption(painter: &mut Painter, style: BoardStyle, area: Rect, session: &Session) {
    painter.fill(area, Color::White);
    let (game, position, font) = (session.game(), session.shown(), Font::SYSTEM);
    let row = |index: i32| {
        area.trim(MARGIN, MARGIN / 2 + index * ROW_HEIGHT, MARGIN, 0).split_top(ROW_HEIGHT).0
    };
    let write = |painter: &mut Painter, row: Rect, text: &str| {
        painter.text(
            row.origin().offset(0, (row.height - font.height()) / 2),
            text,
            font,
            Color::Black,
        );
    };
    for (index, side) in (0..).zip(Side::BOTH) {
        let (disc, rest) = row(index).split_left(ROW_HEIGHT);
        style.paint_disc(painter, disc.inset(2), side);
        let name = messages::given_name(&game.seats[side]).unwrap_or(style.name(side));
        let name = font.shorten(name, rest.width - 2 * ROW_HEIGHT);
        write(
            painter,
            rest.trim(4, 0, 0, 0),
            &files::diagram_player(name, position.board.discs()[side]),
        );
    }
    let standing = match game.outcome().filter(|_| !session.turn().is_reviewing()) {
        Some(outcome) => messages::outcome(game, outcome, style),
        None if position.is_over() => String::new(),
        None => game::side_to_move(style.name(position.to_move)),
    };
    write(painter, row(2), &font.shorten(&standing, row(2).width));
}
