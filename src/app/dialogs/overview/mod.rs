//! The Overview of the library. Its rows refer to games by id, and are read only as they show.

mod columns;

use std::collections::HashSet;

use super::game_list::GameList;
use super::{Dialog, Logic, Purpose, Reply};
use crate::app::action::Action;
use crate::app::words::messages;
use crate::game::{Game, GameId};
use crate::gfx::{Painter, Rect};
use crate::manual::topic;
use crate::pm::control::{Column, DropDown, EntryField, Label, ListBox, PushButton};
use crate::pm::form::{Form, FormEvent, Handle, Layout};
use crate::pm::input::Key;
use crate::session::{LibraryCommand, Session, TransferProgress};
use crate::text::{self, button, files, library, overview};

struct Overview {
    games: GameList,
    sort: Handle<DropDown>,
    is_descending: bool,
    rows: Vec<GameId>,
    /// The library's revision, and the game on the board, when the rows were made.
    seen: Option<(u64, GameId)>,
    details: Handle<Label>,
    open: Handle<PushButton>,
    select_all: Handle<PushButton>,
    duplicate: Handle<PushButton>,
    delete: Handle<PushButton>,
    move_away: Handle<PushButton>,
    undo: Handle<PushButton>,
}

pub fn overview(session: &Session) -> Dialog {
    let mut form = Form::new(library::overview(), topic::OVERVIEW);
    let columns = columns::columns(session);
    let filter = form.add(EntryField::new(""));
    let sort = form.add(DropDown::new(columns.iter().map(Column::heading), 0));
    let games = GameList::new(&mut form, filter, ListBox::supplied(0).multiple().columns(columns));
    let buttons = [
        (library::duplicate(), topic::DUPLICATE),
        (library::delete(), topic::DELETE),
        (library::move_button(), topic::MOVE_TO_STORE),
        (library::undo(), topic::UNDO),
        (files::select_all(), topic::OVERVIEW),
    ]
    .map(|(label, topic)| {
        let button = form.add(PushButton::new(label));
        form.set_topic(button, topic);
        button
    });
    let details = form.add(Label::plain(""));
    let open = form.add_button(PushButton::new(library::open()).as_default());
    form.add_ending(button::close());
    let sort_field = Layout::of(sort).at_least(117, 0);
    let tools = Layout::row().prompts_at_least(60).prompted(library::sort_by(), sort_field);
    form.lay_out(Layout::column().stretched(games.layout(tools, &buttons)).gap(4).with(details));
    let [duplicate, delete, move_away, undo, select_all] = buttons;
    let mut overview = Overview {
        games,
        sort,
        is_descending: true,
        rows: Vec::new(),
        seen: None,
        details,
        open,
        select_all,
        duplicate,
        delete,
        move_away,
        undo,
    };
    overview.follow(&mut form, session);
    Dialog::new(form, overview)
}

impl Overview {
    /// The game with the cursor, which the small board shows.
    fn at_cursor(&self, form: &Form) -> Option<GameId> {
        self.rows.get(form[self.games.list].selection()?).copied()
    }

    fn selected(&self, form: &Form) -> Vec<GameId> {
        form[self.games.list]
            .selected_rows()
            .filter_map(|row| self.rows.get(row).copied())
            .collect()
    }

    /// Sorts and filters afresh. The games that are still listed keep the cursor and stay selected.
    /// If none of them is, whichever is now in the cursor's row is selected.
    fn arrange(
        &mut self,
        form: &mut Form,
        session: &Session,
        cursor: Option<GameId>,
        selected: &[GameId],
    ) {
        let passes = self.games.filter_test(form);
        let text = |game| format!("{} {}", columns::row_text(game), messages::created(game));
        let mut games: Vec<&Game> =
            session.library().games().filter(|&it| passes(&|| text(it))).collect();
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

    fn rearrange(&mut self, form: &mut Form, session: &Session) {
        self.arrange(form, session, self.at_cursor(form), &self.selected(form));
    }

    fn show_state(&self, form: &mut Form, session: &Session) {
        let selected = form[self.games.list].selected_rows().count();
        for button in [self.duplicate, self.delete, self.move_away] {
            form.enable(button, selected > 0);
        }
        for button in [self.open, self.select_all] {
            form.enable(button, !self.rows.is_empty());
        }
        form.enable(self.undo, session.open_library().can_undo());
        let game = self.at_cursor(form).and_then(|id| session.library().get(id));
        let is_reading = !session.open_library().is_read();
        form[self.details].text = match game {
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
    }

    fn act_on_selection(&self, form: &Form, action: fn(Vec<GameId>) -> Action) -> Reply {
        let selected = self.selected(form);
        if selected.is_empty() { Reply::Stay } else { Reply::Run(action(selected)) }
    }
}

impl Logic for Overview {
    fn react(&mut self, form: &mut Form, event: FormEvent, session: &Session) -> Reply {
        let delete = |ids| Action::Library(LibraryCommand::TakeOut(ids, None));
        match event {
            FormEvent::Pressed(id) if id == self.undo => {
                return Reply::Run(Action::Library(LibraryCommand::Undo));
            }
            FormEvent::Pressed(id) if id == self.duplicate => {
                return self
                    .act_on_selection(form, |ids| Action::Library(LibraryCommand::Duplicate(ids)));
            }
            FormEvent::Pressed(id) if id == self.move_away => {
                return self
                    .act_on_selection(form, |ids| Action::ChooseFile(Purpose::MoveGames(ids)));
            }
            FormEvent::Pressed(id) if id == self.delete => {
                return self.act_on_selection(form, delete);
            }
            FormEvent::Key(id, Key::Delete) if id == self.games.list => {
                return self.act_on_selection(form, delete);
            }
            FormEvent::Pressed(id) if id == self.select_all => form[self.games.list].select_all(),
            FormEvent::Pressed(_) | FormEvent::Chosen(_) => {
                return self
                    .at_cursor(form)
                    .map_or(Reply::Stay, |id| Reply::Finish(Action::Select(id)));
            }
            FormEvent::Heading(_, column) => {
                self.is_descending =
                    form[self.sort].selection() == Some(column) && !self.is_descending;
                form[self.sort].select(column);
                self.rearrange(form, session);
            }
            FormEvent::Changed(id) if id == self.sort => {
                self.is_descending = false;
                self.rearrange(form, session);
            }
            FormEvent::Changed(id) if id == self.games.filter => self.rearrange(form, session),
            _ => {}
        }
        Reply::Stay
    }

    fn follow(&mut self, form: &mut Form, session: &Session) -> Reply {
        let now = (session.library().revision(), session.game().id);
        // To sort a large library again after each batch would take longer than to store the batch.
        let is_midway = |it: TransferProgress| it.done > 0;
        if self.seen != Some(now) && !session.open_library().transfer().is_some_and(is_midway) {
            match self.seen.replace(now) {
                Some((_, game)) if game == now.1 => self.rearrange(form, session),
                _ => self.arrange(form, session, Some(now.1), &[]),
            }
        }
        self.show_state(form, session);
        Reply::Stay
    }

    fn row(&self, row: usize, session: &Session) -> String {
        let game = self.rows.get(row).and_then(|&id| session.library().get(id));
        game.map(columns::row_text).unwrap_or_default()
    }

    fn paint(&self, painter: &mut Painter, form: &Form, owner: Rect, session: &Session) {
        let game = self.at_cursor(form).and_then(|id| session.library().get(id));
        self.games.paint(painter, form, owner, session, game.map(|game| &game.position().board));
    }
}
