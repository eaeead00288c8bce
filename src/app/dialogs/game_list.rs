//! What the Overview, a file's games and the openings share: a filter, a list and a small board.

use crate::app::board_style::BoardStyle;
use crate::app::game_view::board::Grid;
use crate::app::words::messages;
use crate::gfx::{Font, Painter, Rect};
use crate::pm::control::{Area, EntryField, Label, ListBox, PushButton};
use crate::pm::form::{Form, Handle, Layout};
use crate::rules::Board;
use crate::session::Session;
use crate::text::{library, overview, sort_key, speech};

/// The side of the small board.
const BOARD: i32 = 105;

pub struct GameList {
    pub filter: Handle<EntryField>,
    pub list: Handle<ListBox>,
    pub count: Handle<Label>,
    board: Handle<Area>,
}

impl GameList {
    /// The filter is added first, so that the owner can put controls between it and the list.
    pub fn new(form: &mut Form, filter: Handle<EntryField>, list: ListBox) -> GameList {
        let list = form.add(list.font(Font::SMALL));
        let count = Label::plain("")
            .centered()
            .with_room_for([messages::count_of_games(99_999), overview::reading().to_owned()]);
        let (count, board) = (form.add(count), form.add(Area::default()));
        form.set_name(list, speech::games());
        form.filter_with(filter, list);
        form.focus(list);
        GameList { filter, list, count, board }
    }

    /// `tools` go beside the filter, and `buttons` below the board.
    pub fn layout(&self, tools: Layout, buttons: &[Handle<PushButton>]) -> Layout {
        let filter = Layout::of(self.filter).at_least(180, 0);
        let top = Layout::row().prompts_at_least(44).prompted(library::filter(), filter);
        let left = Layout::column().with(top.gap(14).with(tools)).gap(8);
        let left = left.stretched(Layout::of(self.list).at_least(415, 264));
        let board = Layout::row().with(Layout::of(self.board).at_least(BOARD, BOARD));
        let right = Layout::column()
            .with(Layout::of(self.count).at_least(0, EntryField::HEIGHT).margins(-4, 0, -4, 0))
            .gap(8)
            .stretched(Layout::column().with(board))
            .gap(6);
        let right = buttons.iter().fold(right, |column, &button| column.with(button));
        Layout::row().stretched(left).gap(8).with(right)
    }

    /// The filter as a test, which a game passes if its text holds each of its words, whatever
    /// their case and accents.
    pub fn filter_test(&self, form: &Form) -> impl Fn(&dyn Fn() -> String) -> bool + use<> {
        let filter = sort_key(form[self.filter].text());
        move |text| {
            filter.trim().is_empty() || {
                let text = sort_key(&text());
                filter.split_whitespace().all(|word| text.contains(word))
            }
        }
    }

    /// The same test for a long list, whose texts are [`sort_key`]s already. Returns their places.
    pub fn passing(&self, form: &Form, keys: &[String]) -> Vec<usize> {
        let filter = sort_key(form[self.filter].text());
        let words: Vec<&str> = filter.split_whitespace().collect();
        (0..keys.len()).filter(|&at| words.iter().all(|word| keys[at].contains(word))).collect()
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
