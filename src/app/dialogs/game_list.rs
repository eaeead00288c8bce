//! What the Overview and the list of a file's games share: a filter, a list and a small board.

use super::field;
use crate::app::board_style::BoardStyle;
use crate::app::game_view::board::Grid;
use crate::app::messages;
use crate::gfx::{Font, Painter, Rect, Size};
use crate::pm::control::{Area, EntryField, Label, ListBox};
use crate::pm::form::{Form, Handle, MARGIN};
use crate::rules::Board;
use crate::session::Session;
use crate::text::library;

pub const CLIENT: Size = Size::new(544, 346);
/// The column at the right, with the board at its top.
pub const SIDE_COLUMN: Rect = Rect::new(CLIENT.width - MARGIN - 105, 38, 105, 264);
const LIST: Rect =
    Rect::from_edges(MARGIN, SIDE_COLUMN.y, SIDE_COLUMN.x - MARGIN, SIDE_COLUMN.bottom());

pub struct GameList {
    pub filter: Handle<EntryField>,
    pub list: Handle<ListBox>,
    count: Handle<Label>,
    board: Handle<Area>,
}

impl GameList {
    /// `between` adds the controls that come after the filter and before the list.
    pub fn new<T>(
        form: &mut Form,
        list: ListBox,
        between: impl FnOnce(&mut Form) -> T,
    ) -> (GameList, T) {
        let filter =
            form.add_prompted(library::filter(), MARGIN, EntryField::new(""), field(52, 8, 180));
        let added = between(form);
        let list = form.add(list.font(Font::SMALL), LIST);
        let count = form
            .add(Label::plain("").centered(), field(SIDE_COLUMN.x - 4, 8, SIDE_COLUMN.width + 8));
        let board = form.add(Area::default(), SIDE_COLUMN.split_top(SIDE_COLUMN.width).0);
        form.focus(list);
        (GameList { filter, list, count, board }, added)
    }

    /// A test that a game passes if its text holds every word of the filter, in either case.
    pub fn test(&self, form: &Form) -> impl Fn(&dyn Fn() -> String) -> bool + use<> {
        let filter = form[self.filter].text().to_lowercase();
        move |text| {
            filter.trim().is_empty() || {
                let text = text().to_lowercase();
                filter.split_whitespace().all(|word| text.contains(word))
            }
        }
    }

    pub fn show(&self, form: &mut Form, rows: usize, selected: usize) {
        form[self.list].set_count(rows);
        form[self.list].select(selected);
        form[self.count].text = messages::count_of_games(rows);
    }

    pub fn paint(
        &self,
        painter: &mut Painter,
        form: &Form,
        owner: Rect,
        session: &Session,
        board: Option<&Board>,
    ) {
        let grid = Grid::miniature(form.area_of(self.board, owner));
        grid.paint_squares(painter, BoardStyle::of(session), board.unwrap_or(&Board::EMPTY));
    }
}

/// A name as one cell of a row, whatever it holds.
pub fn cell(text: &str) -> String {
    text.replace('\t', " ")
}
