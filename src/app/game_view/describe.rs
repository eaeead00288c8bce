//! The game window's client as a screen reader finds it. The board is a table of 64 named squares.

use super::board::Grid;
use super::{Focus, GameView, panel, spoken_text, status_text};
use crate::app::board_style::BoardStyle;
use crate::gfx::Rect;
use crate::pm::control::State;
use crate::pm::description::{Element, Role};
use crate::rules::{Side, Square};
use crate::session::Session;
use crate::text::speech;

impl GameView {
    pub fn describe(&self, client: Rect, session: &Session) -> Vec<Element> {
        let (style, layout) = (BoardStyle::of(session), self.layout(client, session));
        let cursor = (self.focus == Focus::Board).then(|| self.cursor.square());
        let board = describe_board(&layout.grid, cursor, session);
        if session.is_1994() {
            let message = status_text::of_1994(session, style);
            let message = message.map(|text| Element::new(Role::Status, text, layout.heading));
            return message.into_iter().chain([board]).collect();
        }
        let mut elements =
            Vec::from_iter(Element::label(&status_text::heading(session), layout.heading));
        elements.push(board);
        for (side, area) in Side::BOTH.into_iter().zip(layout.panels.into_iter().flatten()) {
            elements.push(panel::describe(area, side, session));
        }
        let is_focused = self.focus == Focus::Notebook;
        elements.extend(
            layout
                .notebook
                .into_iter()
                .flat_map(|it| self.notebook.describe(it, is_focused, session)),
        );
        let status = self.status(session, style);
        elements.extend(self.message_line.describe(
            layout.message_line,
            &status,
            self.focused_button(),
        ));
        elements
    }
}

/// Rows and columns are as they are seen, which is how the arrow keys go.
fn describe_board(grid: &Grid, cursor: Option<Square>, session: &Session) -> Element {
    let cell = |place: Square| {
        let square = grid.square_in(place);
        Element::control(Role::GridCell, grid.cell(square), State::Normal)
            .named(spoken_text::square_name(square, session))
            .keyed(square.index())
            .focused_if(cursor == Some(square))
            .set(|node| {
                node.set_row_index(place.row() as usize);
                node.set_column_index(place.column() as usize);
            })
    };
    let rows = (0..8).map(|row| {
        let (y, height) = (grid.area.y + row * grid.block.height, grid.block.height);
        let cells = (0..8).filter_map(|column| Square::new(column, row)).map(cell);
        Element::new(Role::Row, "", Rect { y, height, ..grid.area }).with(cells)
    });
    Element::new(Role::Grid, speech::board(), grid.area).with(rows).set(|node| {
        node.set_row_count(8);
        node.set_column_count(8);
    })
}
