//! The list of the named openings, from which a game can begin.

use super::game_list::GameList;
use super::{Dialog, Logic, Reply};
use crate::app::action::Action;
use crate::app::words::messages;
use crate::gfx::{Painter, Rect};
use crate::manual::topic;
use crate::pm::control::{Column, DropDown, EntryField, ListBox, PushButton};
use crate::pm::form::{Form, FormEvent, Handle, Layout};
use crate::rules::opening::{self, Opening};
use crate::rules::{Line, Symmetry};
use crate::session::{GivenStart, Session};
use crate::text::{opening_name, openings as text, sort_key, speech};

struct Openings {
    /// Those that pass the filter, turned to begin with the chosen first move.
    rows: Vec<(&'static str, Line)>,
    games: GameList,
    first_move: Handle<DropDown>,
    play: Handle<PushButton>,
    study: Handle<PushButton>,
}

/// Opens at the opening of the game on the board, if that has a name.
pub fn openings(session: &Session) -> Dialog {
    let played = session.game().standard_line();
    let first_moves = Symmetry::KEEPING_START.map(|it| it.square(Opening::FIRST_MOVE));
    let first = first_moves.iter().position(|&it| Some(it) == played.squares().next());
    let mut form = Form::new(text::title(), topic::OPENINGS);
    let names = opening::openings().iter().map(|it| opening_name(it.name));
    let columns =
        [Column::new(text::name(), 0).with_room_for(names), Column::new(text::moves(), 0)];
    let filter = form.add(EntryField::new(""));
    let first_move =
        form.add(DropDown::new(first_moves.map(|it| it.to_string()), first.unwrap_or(0)));
    let games = GameList::new(&mut form, filter, ListBox::supplied(0).columns(columns));
    form.set_name(games.list, speech::openings());
    let play = form.add_button(PushButton::new(text::play()).as_default());
    let study = form.add_button(PushButton::new(text::study()));
    form.add_cancel_and_help();
    let tools = Layout::row().prompted(text::first_move(), Layout::of(first_move).at_least(56, 0));
    form.lay_out(games.layout(tools, &[]));
    let mut openings = Openings { rows: Vec::new(), games, first_move, play, study };
    openings.arrange(&mut form, opening::opening_name(&played));
    Dialog::new(form, openings)
}

fn row_text((name, line): &(&'static str, Line)) -> String {
    format!("{}\t{}", opening_name(name), messages::squares(line.squares()))
}

impl Openings {
    fn selected(&self, form: &Form) -> Option<&(&'static str, Line)> {
        self.rows.get(form[self.games.list].selection()?)
    }

    /// Filters afresh, and selects the opening of that name, or else the first.
    fn arrange(&mut self, form: &mut Form, wanted: Option<&str>) {
        let symmetry = Symmetry::KEEPING_START[form[self.first_move].selection().unwrap_or(0)];
        let passes = self.games.filter_test(form);
        let all = opening::openings().iter().map(|it| (it.name, it.line(symmetry)));
        self.rows = all
            // The literature has the English names, so the filter knows them in any language.
            .filter(|(name, line)| {
                passes(&|| format!("{} {name} {}", opening_name(name), line.transcript()))
            })
            .collect();
        let row = self.rows.iter().position(|&(name, _)| Some(name) == wanted);
        self.games.show(form, self.rows.len(), row.unwrap_or(0));
        form[self.games.count].text = text::count(self.rows.len());
        for button in [self.play, self.study] {
            form.enable(button, !self.rows.is_empty());
        }
    }

    /// The opening whose name or moves the filter gives in full, so that typing "Rose" finds the
    /// Rose and not the first of its namesakes.
    fn named_by_filter(&self, form: &Form) -> Option<&'static str> {
        let typed = sort_key(&form[self.games.filter].text().replace(' ', ""));
        let symmetry = Symmetry::KEEPING_START[form[self.first_move].selection()?];
        let is_typed = |it: &&Opening| {
            [it.name, opening_name(it.name)]
                .iter()
                .any(|name| sort_key(&name.replace(' ', "")) == typed)
                || it.line(symmetry).transcript() == typed
        };
        opening::openings().iter().find(is_typed).map(|it| it.name)
    }
}

impl Logic for Openings {
    fn react(&mut self, form: &mut Form, event: FormEvent, _: &Session) -> Reply {
        match (event, self.selected(form).cloned()) {
            (FormEvent::Pressed(id), Some((_, line))) if id == self.study => {
                return Reply::Finish(Action::StartAt(GivenStart::Study(line.into())));
            }
            (FormEvent::Pressed(_) | FormEvent::Chosen(_), Some((_, line))) => {
                return Reply::Finish(Action::StartFromOneOf(vec![line]));
            }
            (FormEvent::Changed(id), selected) if id == self.first_move => {
                self.arrange(form, selected.map(|(name, _)| name));
            }
            (FormEvent::Changed(id), _) if id == self.games.filter => {
                self.arrange(form, self.named_by_filter(form));
            }
            _ => {}
        }
        Reply::Stay
    }

    fn row(&self, row: usize, _: &Session) -> String {
        self.rows.get(row).map(row_text).unwrap_or_default()
    }

    fn paint(&self, painter: &mut Painter, form: &Form, owner: Rect, session: &Session) {
        let board = self.selected(form).map(|(_, line)| &line.end().board);
        self.games.paint(painter, form, owner, session, board);
    }
}
