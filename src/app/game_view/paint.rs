//! Painting the game window's client: which part goes where, and over which.

use super::board::Grid;
use super::layout::ClientLayout;
use super::pages::games_page;
use super::{Focus, GameView, marks, panel, reason_marks, set_up_board, status_text};
use crate::app::board_style::BoardStyle;
use crate::gfx::{Color, Font, Painter, Rect};
use crate::rules::Side;
use crate::session::Session;

impl GameView {
    pub fn paint(&self, painter: &mut Painter, client: Rect, session: &Session) {
        let (style, layout) = (BoardStyle::of(session), self.layout(client, session));
        painter.fill(client, style.scenery(style.background));
        layout.grid.paint(painter, style, &session.shown().board);
        if session.is_1994() {
            self.paint_1994(painter, style, &layout, session);
        } else {
            self.paint_on_board(painter, style, &layout.grid, session);
            self.paint_surroundings(painter, style, &layout, session);
        }
    }

    fn paint_1994(
        &self,
        painter: &mut Painter,
        style: BoardStyle,
        layout: &ClientLayout,
        session: &Session,
    ) {
        if let Some(message) = status_text::of_1994(session, style) {
            // Kept from 1994: the text is white on every background but white.
            let ink = if style.background == Color::White { Color::Black } else { Color::White };
            let fits = Font::SYSTEM.width(&message) <= layout.heading.width;
            let font = if fits { Font::SYSTEM } else { Font::SMALL };
            style.paint_caption(painter, layout.heading, &message, font, ink);
        }
        let square = self.cursor.square();
        match session.shown().board.get(square) {
            _ if !self.cursor.is_from_keys() => {}
            None => marks::paint_cursor_frame(painter, layout.grid.cell(square)),
            Some(_) => marks::paint_cursor(painter, &layout.grid, square),
        }
    }

    fn paint_on_board(
        &self,
        painter: &mut Painter,
        style: BoardStyle,
        grid: &Grid,
        session: &Session,
    ) {
        // Exercises name squares, and so do the faults of a position.
        if session.settings().view.coordinates || session.turn().is_game_hidden() {
            grid.paint_coordinates(painter, style);
        }
        let has_focus = self.focus == Focus::Board;
        let pointed = self.cursor.pointed().filter(|_| has_focus || !self.cursor.is_from_keys());
        if let Some(editor) = session.turn().editor() {
            set_up_board::paint_fault(painter, style, grid, editor);
        } else {
            marks::paint(painter, style, grid, session, &self.flip, pointed);
            reason_marks::paint(painter, style, grid, session);
            games_page::paint_on_squares(painter, style, grid, session);
            marks::paint_values(painter, style, grid, session.engine().values());
        }
        if has_focus {
            marks::paint_cursor(painter, grid, self.cursor.square());
        }
    }

    fn paint_surroundings(
        &self,
        painter: &mut Painter,
        style: BoardStyle,
        layout: &ClientLayout,
        session: &Session,
    ) {
        let name = status_text::heading(session);
        let name = Font::SYSTEM.shorten(&name, layout.heading.width - 16);
        style.paint_caption(
            painter,
            layout.heading,
            &name,
            Font::SYSTEM,
            style.ink_on_background(),
        );
        let paint_panel = if layout.notebook.is_some() { panel::paint_strip } else { panel::paint };
        for (side, area) in Side::BOTH.into_iter().zip(layout.panels.into_iter().flatten()) {
            paint_panel(painter, style, area, side, session);
        }
        if let Some(area) = layout.notebook {
            self.notebook.paint(painter, style, area, self.focus == Focus::Notebook, session);
        }
        let (status, focus) =
            (self.fitted_status(layout.message_line, session, style), self.focused_button());
        self.message_line.paint(painter, style, layout.message_line, &status, focus);
    }
}
