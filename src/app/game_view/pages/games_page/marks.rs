//! The next moves of the Games page, on their squares.

use super::rows::paint_results;
use crate::app::board_style::BoardStyle;
use crate::app::game_view::board::Grid;
use crate::app::game_view::reason_marks;
use crate::gfx::{Font, Painter, Rect, Size};
use crate::session::Session;
use crate::text::{self, games_page};

const BAR_HEIGHT: i32 = 7;
/// The narrowest square in which a count is set in the system font.
const ROOMY_SQUARE: i32 = 60;

/// The number of games, over the bar of their results. The engine's values and marks take the
/// number's place.
pub fn paint_on_squares(painter: &mut Painter, style: BoardStyle, grid: &Grid, session: &Session) {
    let (theme, engine) = (style.theme, session.engine());
    let font = if grid.block.width >= ROOMY_SQUARE { Font::SYSTEM } else { Font::SMALL };
    let is_board_free = engine.values().is_empty() && !reason_marks::are_shown(session);
    let hint = engine.hint().map(|hint| hint.square);
    for next in session.database().search.found().iter().flat_map(|found| &found.moves) {
        let room = grid.cell(next.square).inset(3);
        let plaque = room.centered(Size::new(room.width, font.height() + BAR_HEIGHT));
        let (label, mut bar) = plaque.split_top(font.height());
        if is_board_free && hint != Some(next.square) {
            // A dot of the dither beside a number would read as a decimal point.
            painter.fill(plaque, theme.face);
            let count = count_within(next.results.games(), font, label.width);
            painter.centered_text(label, &count, font, theme.text);
        } else {
            bar = Rect { y: room.bottom() - BAR_HEIGHT + 2, height: BAR_HEIGHT - 1, ..room };
        }
        paint_results(painter, style, bar, next.results, theme.text);
    }
}

/// Rounded to thousands or millions if need be.
fn count_within(games: usize, font: Font, width: i32) -> String {
    let thousands = games_page::thousands((games + 500) / 1_000);
    let fitting = [text::number(games), thousands]
        .into_iter()
        .find(|count| games < 1_000 || font.width(count) <= width);
    fitting.unwrap_or_else(|| games_page::millions(((games + 500_000) / 1_000_000).max(1)))
}
