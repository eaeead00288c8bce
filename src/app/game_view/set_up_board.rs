//! The board while a position is set up: the keys and the drags that change its squares, and the
//! mark on a square that is at fault.

use super::board::Grid;
use super::cursor::Cursor;
use super::marks;
use super::pages::set_up_page;
use crate::app::board_style::BoardStyle;
use crate::gfx::{Color, Painter, Point};
use crate::pm::input::{Button, Input, Key, Modifiers};
use crate::rules::{Side, Square, Unplayable, Unreachable};
use crate::session::{Edit, Editor};

#[derive(Default)]
pub struct SetUpBoard {
    /// While a button is held: what its first square got, and so every square that it passes.
    drag: Option<Option<Side>>,
}

impl SetUpBoard {
    pub const fn cancel_press(&mut self) {
        self.drag = None;
    }

    /// Returns the edit that a key, a click or a drag makes. If there is none, the caller passes
    /// the input on, so that it can still move the cursor.
    pub fn handle(
        &mut self,
        input: &Input,
        grid: &Grid,
        cursor: &mut Cursor,
        editor: &Editor,
    ) -> Option<Edit> {
        match *input {
            Input::KeyDown { key, modifiers, .. } if (modifiers - Modifiers::SHIFT).is_empty() => {
                set_up_page::edit_for_key(input, editor).or_else(|| type_square(key, grid, cursor))
            }
            Input::ButtonDown { button, at, .. } => {
                let square = grid.square_at(at)?;
                let disc = editor.after_click(square).filter(|_| button != Button::Right);
                self.drag = Some(disc);
                cursor.move_to(square);
                Some(Edit::Put(square, disc))
            }
            Input::PointerMove { at } => {
                let (disc, square) = (self.drag?, grid.square_at(at)?);
                cursor.move_to(square);
                Some(Edit::DragTo(square, disc))
            }
            Input::ButtonUp { .. } | Input::Deactivate => {
                self.cancel_press();
                None
            }
            _ => None,
        }
    }
}

/// The symbols of a diagram move the cursor on as text does, so that a position can be typed in.
fn type_square(key: Key, grid: &Grid, cursor: &mut Cursor) -> Option<Edit> {
    let square = cursor.square();
    let after = |steps: usize| {
        let place = Square::from_index((grid.place_of(square).index() + steps) % 64);
        place.map_or(square, |place| grid.square_in(place))
    };
    let (changed, disc, next) = match key {
        Key::Char('x') => (square, Some(Side::Black), after(1)),
        Key::Char('o') => (square, Some(Side::White), after(1)),
        Key::Char('-' | '.') => (square, None, after(1)),
        Key::Delete => (square, None, square),
        Key::Backspace => (after(63), None, after(63)),
        _ => return None,
    };
    cursor.move_to(next);
    Some(Edit::Put(changed, disc))
}

/// A cross on the square that the message line finds fault with.
pub fn paint_fault(painter: &mut Painter, style: BoardStyle, grid: &Grid, editor: &Editor) {
    let position = editor.position();
    let square = match Unplayable::find(position) {
        Some(Unplayable::EmptyCenter(square)) => Some(square),
        _ => Unreachable::find(&position.board).map(Unreachable::square),
    };
    let Some(square) = square else { return };
    let ink = position.board.get(square).map_or(Color::Black, |side| marks::ink_on(style, side));
    let bounds = grid.circle(square, grid.block.width / 3);
    let (top, bottom) = (bounds.y, bounds.bottom() - 1);
    for shift in -1..=1 {
        let (left, right) = (bounds.x + shift, bounds.right() - 1 + shift);
        painter.line(Point::new(left, top), Point::new(right, bottom), ink);
        painter.line(Point::new(left, bottom), Point::new(right, top), ink);
    }
}
