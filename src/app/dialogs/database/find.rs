//! Find games: where the Games page looks, and for whose games.

use std::sync::Arc;

use crate::app::board_style::BoardStyle;
use crate::app::dialogs::game_list::cell;
use crate::app::dialogs::{Dialog, Logic, Message, Reply, name_field};
use crate::database::{Filter, NotYears, Player, Words, library_players};
use crate::manual::topic;
use crate::pm::control::{Column, DropDown, EntryField, ListBox, PushButton, RadioGroup};
use crate::pm::form::{Form, FormEvent, Handle, Layout};
use crate::rules::Side;
use crate::session::{DatabaseRequest, Scope, Session};
use crate::text::{button, database as text, number};

const SCOPES: [Scope; 2] = [Scope::Database, Scope::Library];
const SIDES: [Option<Side>; 3] = [None, Some(Side::Black), Some(Side::White)];
const YEAR_WIDTH: i32 = 56;
const NAME_WIDTH: i32 = 270;
/// With the headings.
const NAME_ROWS: usize = 5;

struct Fields {
    scope: Handle<RadioGroup>,
    player: Handle<EntryField>,
    names: Handle<ListBox>,
    side: Handle<DropDown>,
    event: Handle<EntryField>,
    years: [Handle<EntryField>; 2],
    all_games: Handle<PushButton>,
    /// Those of the scope that is chosen. `None` until the database has been asked for its own.
    players: Option<Arc<[Player]>>,
    /// The places in `players` of those that the list shows.
    matching: Vec<usize>,
    /// The player has been chosen from the list, and not typed over since.
    is_whole_name: bool,
}

pub fn find_games(session: &Session) -> Dialog {
    let (search, style) = (&session.database().search, BoardStyle::of(session));
    let filter = search.filter();
    let scope = SCOPES.iter().position(|&scope| scope == search.scope()).unwrap_or(0);
    let side = SIDES.iter().position(|&side| side == filter.side).unwrap_or(0);
    let sides = SIDES.map(|side| side.map_or(text::either_side(), |side| style.name(side)));
    let years = filter.year_ends().map(|year| year.map(|it| it.to_string()).unwrap_or_default());

    let mut form = Form::new(text::find_title(), topic::FIND_GAMES);
    let scopes = [text::scope_database(), text::scope_library()];
    let scope = form.add(RadioGroup::new(scopes, scope).columns(2));
    let player = form.add(name_field(&filter.player));
    let columns = [
        Column::new(text::name_heading(), 0).with_room_for(["M".repeat(12)]),
        Column::new(text::games_heading(), 0).right().with_room_for([number(99_999)]),
    ];
    let names = form.add(ListBox::supplied(0).columns(columns));
    let side = form.add(DropDown::new(sides, side));
    let event = form.add(name_field(&filter.event));
    let years = years.map(|year| form.add(EntryField::new(year).limit(4)));
    form.add_button(PushButton::new(button::ok()).as_default());
    let all_games = form.add_button(PushButton::new(text::all_games()));
    form.add_cancel_and_help();
    let [first, last] = years.map(|year| Layout::of(year).at_least(YEAR_WIDTH, 0));
    form.lay_out(
        Layout::column()
            .prompted(text::scope(), scope)
            .prompted(text::player(), Layout::of(player).at_least(NAME_WIDTH, 0))
            .prompted(text::names(), Layout::of(names).at_least(0, ListBox::height_for(NAME_ROWS)))
            .prompted(text::side(), side)
            .prompted(text::event(), event)
            .prompted(
                text::first_year(),
                Layout::row().with(first).prompted(text::last_year(), last),
            ),
    );
    form.focus(player);
    let (players, matching, is_whole_name) = (None, Vec::new(), filter.is_whole_name);
    Dialog::new(
        form,
        Fields {
            scope,
            player,
            names,
            side,
            event,
            years,
            all_games,
            players,
            matching,
            is_whole_name,
        },
    )
}

impl Fields {
    fn listed(&self, row: usize) -> Option<&Player> {
        self.players.as_ref()?.get(*self.matching.get(row)?)
    }

    fn offer(&mut self, players: Arc<[Player]>, form: &mut Form) {
        self.players = Some(players);
        self.list_matching(form);
    }

    fn list_matching(&mut self, form: &mut Form) {
        let words = Words::new(form[self.player].text());
        let players = self.players.as_deref().unwrap_or_default().iter().enumerate();
        self.matching = players.filter(|(_, it)| words.are_in(&it.folded)).map(|it| it.0).collect();
        form[self.names].deselect();
        form[self.names].set_count(self.matching.len());
        form[self.names].scroll_to(0);
    }

    /// The list stays as it is, so that the arrow keys can go on to the next name.
    fn take_selected_name(&mut self, form: &mut Form) {
        if let Some(player) = form[self.names].selection().and_then(|row| self.listed(row)) {
            form[self.player].set_text(&player.name);
            self.is_whole_name = true;
        }
    }

    fn finish(&self, form: &mut Form, filter: Result<Filter, NotYears>) -> Reply {
        let scope = SCOPES[form[self.scope].selection()];
        match filter {
            Ok(filter) => Reply::Finish(DatabaseRequest::Find(scope, filter).into()),
            Err(NotYears) => {
                form.focus(self.years[0]);
                Reply::Run(Message::error(text::not_years(), topic::FIND_GAMES).into())
            }
        }
    }

    fn offer_library(&mut self, form: &mut Form, session: &Session) {
        if SCOPES[form[self.scope].selection()] == Scope::Library {
            self.offer(library_players(session.library().games()).into(), form);
        }
    }

    fn filter(&self, form: &Form) -> Result<Filter, NotYears> {
        let [first, last] = self.years.map(|year| form[year].text());
        let player = form[self.player].text().trim().to_owned();
        Ok(Filter {
            side: SIDES[form[self.side].selection().unwrap_or(0)].filter(|_| !player.is_empty()),
            player,
            is_whole_name: self.is_whole_name,
            event: form[self.event].text().trim().to_owned(),
            years: Filter::years(first, last)?,
        })
    }
}

impl Logic for Fields {
    fn react(&mut self, form: &mut Form, event: FormEvent, session: &Session) -> Reply {
        match event {
            FormEvent::Pressed(id) if id == self.all_games => {
                return self.finish(form, Ok(Filter::default()));
            }
            FormEvent::Pressed(_) | FormEvent::Chosen(_) => {
                let filter = self.filter(form);
                return self.finish(form, filter);
            }
            FormEvent::Changed(id) if id == self.names => self.take_selected_name(form),
            FormEvent::Changed(id) if id == self.player => {
                self.is_whole_name = false;
                self.list_matching(form);
            }
            FormEvent::Changed(id) if id == self.scope => self.offer_library(form, session),
            _ => {}
        }
        Reply::Stay
    }

    fn follow(&mut self, form: &mut Form, session: &Session) -> Reply {
        let in_database = session.database().players();
        let Some(offered) = &self.players else {
            self.offer(Arc::clone(in_database), form);
            self.offer_library(form, session);
            return Reply::Run(DatabaseRequest::ListPlayers.into());
        };
        let is_database = SCOPES[form[self.scope].selection()] == Scope::Database;
        if is_database && !Arc::ptr_eq(offered, in_database) {
            self.offer(Arc::clone(in_database), form);
        }
        Reply::Stay
    }

    fn row(&self, row: usize, _: &Session) -> String {
        let text = |it: &Player| format!("{}\t{}", cell(&it.name), number(it.games));
        self.listed(row).map(text).unwrap_or_default()
    }
}
