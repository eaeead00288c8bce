//! Stored games in a list that can be filtered and sorted. Its rows refer to games by id, and are
//! read only as they show.

use std::collections::HashSet;

use super::columns;
use crate::app::dialogs::game_list::GameList;
use crate::app::words::messages;
use crate::game::{Game, GameId};
use crate::gfx::{Painter, Rect};
use crate::pm::control::{Column, DropDown, EntryField, Label, ListBox, PushButton};
use crate::pm::form::{Form, FormEvent, Handle, Layout};
use crate::session::Session;
use crate::text::{self, library, overview};

/// Where the games are that a listing shows.
#[derive(Clone, Copy)]
pub enum Shelf {
    Library,
    Deleted,
}

impl Shelf {
    fn games(self, session: &Session) -> Vec<&Game> {
        match self {
            Shelf::Library => session.library().games().collect(),
            Shelf::Deleted => session.open_library().deleted().games().collect(),
        }
    }

    fn get(self, id: GameId, session: &Session) -> Option<&Game> {
        match self {
            Shelf::Library => session.library().get(id),
            Shelf::Deleted => session.open_library().deleted().get(id),
        }
    }

    fn is_reading(self, session: &Session) -> bool {
        match self {
            Shelf::Library => !session.open_library().is_read(),
            Shelf::Deleted => session.open_library().deleted().is_reading(),
        }
    }
}

pub struct Listing {
    shelf: Shelf,
    pub games: GameList,
    sort: Handle<DropDown>,
    is_descending: bool,
    rows: Vec<GameId>,
    /// The line below the list.
    pub details: Handle<Label>,
}

impl Listing {
    pub fn new(form: &mut Form, shelf: Shelf, session: &Session) -> Listing {
        let columns = columns::columns(session);
        let filter = form.add(EntryField::new(""));
        let sort = form.add(DropDown::new(columns.iter().map(Column::heading), 0));
        let games = GameList::new(form, filter, ListBox::supplied(0).multiple().columns(columns));
        let details = form.add(Label::plain(""));
        Listing { shelf, games, sort, is_descending: true, rows: Vec::new(), details }
    }

    /// `buttons` go below the small board.
    pub fn layout(&self, buttons: &[Handle<PushButton>]) -> Layout {
        let sort = Layout::of(self.sort).at_least(117, 0);
        let tools = Layout::row().prompts_at_least(60).prompted(library::sort_by(), sort);
        Layout::column().stretched(self.games.layout(tools, buttons)).gap(4).with(self.details)
    }

    pub const fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// The game with the cursor, which the small board shows.
    pub fn at_cursor(&self, form: &Form) -> Option<GameId> {
        self.rows.get(form[self.games.list].selection()?).copied()
    }

    pub fn selected(&self, form: &Form) -> Vec<GameId> {
        form[self.games.list]
            .selected_rows()
            .filter_map(|row| self.rows.get(row).copied())
            .collect()
    }

    /// Sorts and filters afresh. The games that are still listed keep the cursor and stay selected.
    /// If none of them is, whichever is now in the cursor's row is selected.
    pub fn arrange_around(
        &mut self,
        form: &mut Form,
        session: &Session,
        cursor: Option<GameId>,
        selected: &[GameId],
    ) {
        let passes = self.games.filter_test(form);
        let text = |game| format!("{} {}", columns::row_text(game), messages::created(game));
        let mut games: Vec<&Game> =
            self.shelf.games(session).into_iter().filter(|&it| passes(&|| text(it))).collect();
        let column = form[self.sort].selection().unwrap_or(0);
        columns::sort(&mut games, column);
        if self.is_descending {
            games.reverse();
        }
        self.rows = games.iter().map(|game| game.id).collect();
        let selected: HashSet<_> = selected.iter().collect();
        let marked: Vec<_> =
            (0..self.rows.len()).filter(|&row| selected.contains(&self.rows[row])).collect();
        let found = self.rows.iter().position(|&id| Some(id) == cursor);
        let row = found.or(marked.first().copied()).or(form[self.games.list].selection());
        self.games.show(form, self.rows.len(), row.unwrap_or(0));
        if !marked.is_empty() {
            form[self.games.list].select_only(marked);
        }
        form[self.games.list].set_sorted(column, self.is_descending);
    }

    pub fn arrange(&mut self, form: &mut Form, session: &Session) {
        self.arrange_around(form, session, self.at_cursor(form), &self.selected(form));
    }

    /// Follows the filter and the choice of order.
    pub fn react(&mut self, form: &mut Form, event: &FormEvent, session: &Session) {
        match *event {
            FormEvent::Heading(_, column) => {
                self.is_descending =
                    form[self.sort].selection() == Some(column) && !self.is_descending;
                form[self.sort].select(column);
            }
            FormEvent::Changed(id) if id == self.sort => self.is_descending = false,
            FormEvent::Changed(id) if id == self.games.filter => {}
            _ => return,
        }
        self.arrange(form, session);
    }

    /// Fills in the count of games and the line below the list. Returns true if any is selected.
    pub fn show_selection(&self, form: &mut Form, session: &Session) -> bool {
        let selected = form[self.games.list].selected_rows().count();
        let is_reading = self.shelf.is_reading(session);
        form[self.details].text = match self.game_at_cursor(form, session) {
            _ if is_reading => overview::still_reading().to_owned(),
            None => String::new(),
            Some(_) if selected == 0 => overview::none_selected().to_owned(),
            Some(game) if selected == 1 && self.selected(form) == [game.id] => {
                columns::details(game)
            }
            Some(_) => overview::selected(text::number(selected)),
        };
        form[self.games.count].text = match is_reading {
            true => overview::reading().to_owned(),
            false => messages::count_of_games(self.rows.len()),
        };
        selected > 0
    }

    fn game_at_cursor<'a>(&self, form: &Form, session: &'a Session) -> Option<&'a Game> {
        self.shelf.get(self.at_cursor(form)?, session)
    }

    pub fn row(&self, row: usize, session: &Session) -> String {
        let game = self.rows.get(row).and_then(|&id| self.shelf.get(id, session));
        game.map(columns::row_text).unwrap_or_default()
    }

    pub fn paint(&self, painter: &mut Painter, form: &Form, owner: Rect, session: &Session) {
        let board = self.game_at_cursor(form, session).map(|game| &game.position().board);
        self.games.paint(painter, form, owner, session, board);
    }
}
