//! What is drawn on the squares beside the discs. Each mark has a shape of its own, so that none
//! depends on colour, and none changes a disc's outline.

use super::board::Grid;
use super::flip::{self, Flip};
use crate::app::board_style::BoardStyle;
use crate::engine::MoveValue;
use crate::gfx::{Color, Font, Painter, Rect, Size};
use crate::rules::{Move, Position, Side, Square};
use crate::session::{Session, Shown};
use crate::training::Attempt;

/// The narrowest square in which a value fits in the system font.
const ROOMY_SQUARE: i32 = 36;

/// `pointed` is the square whose move is to be previewed.
pub fn paint(
    painter: &mut Painter,
    style: BoardStyle,
    grid: &Grid,
    session: &Session,
    flip: &Flip,
    pointed: Option<Square>,
) {
    let (turn, position, values) = (session.turn(), session.shown(), session.engine().values());
    flip.paint(painter, style, grid, &position.board);
    let view = &session.settings().view;
    if view.last_move {
        paint_last_move(painter, style, grid, turn.shown());
    }
    if view.turned_discs {
        paint_turned(painter, style, grid, turn.shown(), flip);
    }
    if view.legal_moves && values.is_empty() && offers_moves(session) {
        for square in position.legal_squares() {
            let dot = grid.circle(square, (grid.block.width / 5).max(6));
            painter.circle(dot, style.mark(position.to_move), Color::Black);
        }
    }
    if let Some(square) = pointed.filter(|&it| view.move_preview && turn.click(it).is_ok()) {
        paint_preview(painter, style, grid, &position, square, flip);
    }
    if let Some(hint) = hinted(session) {
        paint_hint(painter, style, grid, hint, position.to_move);
    }
}

/// Whether the legal moves are a person's to choose from, and may be pointed out.
pub fn offers_moves(session: &Session) -> bool {
    let turn = session.turn();
    let is_open = turn.is_persons_turn() && !turn.is_game_hidden();
    turn.attempt().map_or(is_open, Attempt::marks_legal_moves)
}

/// The square that has the mark of a hint.
pub fn hinted(session: &Session) -> Option<Square> {
    let answer = session.turn().attempt().and_then(Attempt::shown_answer);
    // The explanation of another move marks the best one itself.
    let hint =
        session.engine().hint().filter(|_| session.engine().explanations().explanation().is_none());
    hint.filter(|_| session.turn().demonstration().is_none()).map(|hint| hint.square).or(answer)
}

/// The squares that show what a lesson is about.
pub fn lesson_subject(session: &Session) -> &'static [Square] {
    session.turn().attempt().map_or(&[], Attempt::subject)
}

/// These go over every other mark.
pub fn paint_values(painter: &mut Painter, style: BoardStyle, grid: &Grid, values: &[MoveValue]) {
    let best = values.first().map(|best| best.value.discs());
    for valued in values {
        paint_value(painter, style, grid, valued, Some(valued.value.discs()) == best);
    }
}

/// A star with four points, which cannot be taken for a disc.
pub fn paint_hint(
    painter: &mut Painter,
    style: BoardStyle,
    grid: &Grid,
    square: Square,
    side: Side,
) {
    let (cell, reach) = (grid.cell(square), grid.block.width * 2 / 5);
    let (middle, waist) = (cell.center(), reach / 3);
    let corners = [
        (0, -reach),
        (waist, -waist),
        (reach, 0),
        (waist, waist),
        (0, reach),
        (-waist, waist),
        (-reach, 0),
        (-waist, -waist),
    ];
    painter.polygon(&corners.map(|(x, y)| middle.offset(x, y)), style.mark(side), Color::Black);
}

/// The colour that shows on a side's disc.
pub fn ink_on(style: BoardStyle, side: Side) -> Color {
    if style.color(side) == Color::White { Color::Black } else { Color::White }
}

/// A level bar in the middle of a square.
fn bar(grid: &Grid, square: Square, length: i32, thickness: i32) -> Rect {
    let thin = grid.circle(square, thickness);
    Rect { y: thin.y, height: thin.height, ..grid.circle(square, length) }
}

/// A plus on the disc that was placed.
pub fn paint_last_move(painter: &mut Painter, style: BoardStyle, grid: &Grid, shown: Shown) {
    if let (Some(square), Some(before)) = (shown.last_square(), shown.before_last_disc()) {
        let level = bar(grid, square, grid.block.width / 3, grid.block.width / 13);
        let upright = level.centered(Size::new(level.height, level.width));
        painter.fill(level, ink_on(style, before.to_move));
        painter.fill(upright, ink_on(style, before.to_move));
    }
}

/// A dash on each disc that the last move turned.
fn paint_turned(painter: &mut Painter, style: BoardStyle, grid: &Grid, shown: Shown, flip: &Flip) {
    let (Some(before), after) = (shown.before_last_disc(), shown.position()) else { return };
    for turned in flip::turned(&before.board, &after.board).filter(|&it| !flip.is_turning(it)) {
        painter.fill(bar(grid, turned, grid.block.width / 5, 1), ink_on(style, before.to_move));
    }
}

/// Each disc that the move would turn is drawn half turned.
fn paint_preview(
    painter: &mut Painter,
    style: BoardStyle,
    grid: &Grid,
    position: &Position,
    square: Square,
    flip: &Flip,
) {
    let Ok(after) = position.play(Move::Place(square)) else { return };
    for turned in flip::turned(&position.board, &after.board).filter(|&it| !flip.is_turning(it)) {
        let disc = grid.disc(turned);
        style.paint_disc(painter, disc, !position.to_move);
        let half = disc.split_left(disc.width / 2).0;
        style.paint_disc(&mut painter.clipped(half), disc, position.to_move);
    }
}

/// A proved value is in reverse video, and the best are underlined.
fn paint_value(
    painter: &mut Painter,
    style: BoardStyle,
    grid: &Grid,
    valued: &MoveValue,
    is_best: bool,
) {
    let MoveValue { square, value } = *valued;
    let text = if value.discs() == 0 { 0.to_string() } else { value.to_string() };
    let font = if grid.block.width >= ROOMY_SQUARE { Font::SYSTEM } else { Font::SMALL };
    let cell = grid.cell(square).inset(1);
    let (place, painter) = (cell.centered(font.size(&text)), &mut painter.clipped(cell));
    let theme = style.theme;
    let (ground, ink) = match value.proved {
        true => (theme.text, theme.selected_text),
        false => (theme.face, theme.static_text),
    };
    // A dot of the dither beside a number would read as a decimal point.
    if theme.is_mono {
        painter.fill(Rect { x: cell.x, width: cell.width, ..place.inset(-3) }, theme.face);
    }
    painter.fill(place.trim(-2, 0, -2, 0), ground);
    painter.text(place.origin(), &text, font, ink);
    if is_best {
        painter.hline(place.x, place.y + font.underline(), place.width, ink);
    }
}

/// A bracket in each corner of the square, where no disc reaches.
pub fn paint_cursor(painter: &mut Painter, grid: &Grid, square: Square) {
    let (cell, side) = (grid.cell(square), grid.block.width.min(grid.block.height));
    // It straddles the lines, since on a small board the disc leaves little room inside them.
    let (outer, length, thickness) = (cell.inset(-1), side / 4 + side / 32, (side / 18).max(1) + 2);
    let (right, bottom) = (outer.right() - length, outer.bottom() - length);
    for (x, y) in [(outer.x, outer.y), (right, outer.y), (outer.x, bottom), (right, bottom)] {
        let painter = &mut painter.clipped(Rect::new(x, y, length, length));
        for depth in 0..thickness {
            painter.outline(outer.inset(depth), Color::Black);
        }
    }
}

/// The 1994 face's cursor on an empty square: a heavy frame inside its lines.
pub fn paint_cursor_frame(painter: &mut Painter, cell: Rect) {
    for (depth, color) in (1..).zip([Color::Black, Color::Black, Color::White]) {
        painter.outline(cell.inset(depth), color);
    }
}
