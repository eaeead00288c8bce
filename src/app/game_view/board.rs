//! The board of 1994: squares on a slab, with its shadow, and flat discs.

use crate::app::board_style::BoardStyle;
use crate::gfx::{Color, Font, Painter, Point, Rect, Size};
use crate::rules::{Board, Square, Symmetry};

/// Above and to the left of the squares, for the coordinates.
const LABEL_ROOM: i32 = 18;

/// Where the squares are.
#[derive(Clone, Copy)]
pub struct Grid {
    /// The last lines lie just outside it.
    pub area: Rect,
    pub block: Size,
    symmetry: Symmetry,
}

impl Grid {
    fn new(corner: Point, block: Size, symmetry: Symmetry) -> Grid {
        let block = block.max(Size::new(1, 1));
        Grid {
            area: Rect::new(corner.x, corner.y, 8 * block.width, 8 * block.height),
            block,
            symmetry,
        }
    }

    /// Divides the client into 10 x 10 blocks and puts the board on the middle 8 x 8. The blocks
    /// are counted from the bottom left as in 1994, so spare pixels go to the top and right.
    pub fn of_1994(client: Rect) -> Grid {
        let block = Size::new(client.width / 10, client.height / 10);
        Grid::new(
            Point::new(client.x + block.width, client.bottom() - 1 - 9 * block.height),
            block,
            Symmetry::Identity,
        )
    }

    /// The largest with square cells whose [`outline`](Self::outline) fits.
    pub fn square(room: Rect, symmetry: Symmetry) -> Grid {
        let side = (room.width.min(room.height) - LABEL_ROOM - 6) * 2 / 17;
        let whole = LABEL_ROOM + side * 17 / 2;
        let corner = room.centered(Size::new(whole, whole)).origin().offset(LABEL_ROOM, LABEL_ROOM);
        Grid::new(corner, Size::new(side, side), symmetry)
    }

    /// Squares alone, as many pixels as fit.
    pub fn miniature(room: Rect) -> Grid {
        let side = (room.width.min(room.height) - 1) / 8;
        Grid::new(room.origin(), Size::new(side, side), Symmetry::Identity)
    }

    /// With coordinates, slab and shadow.
    pub fn outline(&self) -> Rect {
        self.area.trim(-LABEL_ROOM, -LABEL_ROOM, -self.block.width / 2, -self.block.height / 2)
    }

    /// The same squares, that much further to the right.
    pub const fn shifted(self, distance: i32) -> Grid {
        Grid { area: self.area.offset(distance, 0), ..self }
    }

    /// Where a square is seen, named as on a board that is not turned.
    pub const fn place_of(&self, square: Square) -> Square {
        self.symmetry.square(square)
    }

    /// The square that is seen in that place.
    pub const fn square_in(&self, place: Square) -> Square {
        self.symmetry.inverse().square(place)
    }

    /// With the lines on all four sides.
    pub fn cell(&self, square: Square) -> Rect {
        let (seen, Size { width, height }) = (self.place_of(square), self.block);
        let corner = self.area.origin().offset(seen.column() * width, seen.row() * height);
        Rect::at(corner, Size::new(width + 1, height + 1))
    }

    pub fn square_at(&self, at: Point) -> Option<Square> {
        let Point { x, y } = self.area.contains(at).then(|| at - self.area.origin())?;
        Square::new(x / self.block.width, y / self.block.height).map(|seen| self.square_in(seen))
    }

    /// The bounds of a circle in the middle of a square.
    pub fn circle(&self, square: Square, diameter: i32) -> Rect {
        let cell = self.cell(square);
        // An odd pixel left over would put the circle off centre.
        let diameter = diameter + (cell.width.min(cell.height) - diameter) % 2;
        cell.centered(Size::new(diameter, diameter))
    }

    pub fn disc(&self, square: Square) -> Rect {
        let side = self.block.width.min(self.block.height);
        self.circle(square, side + 1 - 2 * (side / 10).max(2))
    }

    pub fn paint(&self, painter: &mut Painter, style: BoardStyle, board: &Board) {
        let Rect { x: left, y: top, .. } = self.area;
        let (right, bottom) = (self.area.right(), self.area.bottom());
        let Size { width, height } = self.block;
        let shadow = self.area.offset(width / 2, height / 2).trim(0, 0, -1, -1);
        painter.fill(shadow, style.scenery(Color::Black));
        let depth = Point::new(width / 4, height / 4);
        let corner = Point::new(right, bottom);
        for end in [Point::new(right, top), Point::new(left, bottom)] {
            let side = [end, end + depth, corner + depth, corner];
            painter.polygon(&side, style.scenery(Color::DarkGray), Color::Black);
        }
        self.paint_squares(painter, style, board);
    }

    pub fn paint_squares(&self, painter: &mut Painter, style: BoardStyle, board: &Board) {
        for square in Square::all() {
            self.paint_empty_square(painter, style, square);
            if let Some(side) = board.get(square) {
                style.paint_disc(painter, self.disc(square), side);
            }
        }
    }

    pub fn paint_empty_square(&self, painter: &mut Painter, style: BoardStyle, square: Square) {
        let cell = self.cell(square);
        painter.within(cell).fill(cell.size().into(), style.square());
        painter.outline(cell, Color::Black);
    }

    pub fn paint_coordinates(&self, painter: &mut Painter, style: BoardStyle) {
        // After a quarter turn the letters run down the side.
        let has_letters_above =
            self.cell(Square::A1).x != self.cell(Square::A1.wrapping_offset(1, 0)).x;
        for index in 0..8 {
            let square = Square::A1.wrapping_offset(index, index);
            let (cell, name) = (self.cell(square), square.to_string());
            let above = Rect { y: self.area.y - LABEL_ROOM, height: LABEL_ROOM - 1, ..cell };
            let beside = Rect { x: self.area.x - LABEL_ROOM, width: LABEL_ROOM - 1, ..cell };
            let areas = if has_letters_above { [above, beside] } else { [beside, above] };
            for (area, text) in areas.into_iter().zip(<[&str; 2]>::from(name.split_at(1))) {
                style.paint_caption(painter, area, text, Font::SYSTEM, style.ink_on_background());
            }
        }
    }
}
