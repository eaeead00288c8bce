//! The list of a file's games, of which only those chosen join the library.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::game_list::{GameList, cell};
use super::{Dialog, Logic, Reply};
use crate::app::action::Action;
use crate::app::board_style::BoardStyle;
use crate::app::words::messages;
use crate::error_text::SideNames;
use crate::formats::exchange::Record;
use crate::gfx::{Painter, Rect};
use crate::manual::topic;
use crate::pm::control::{Column, EntryField, Label, ListBox, PushButton};
use crate::pm::form::{Form, FormEvent, Handle, Layout};
use crate::rules::Side;
use crate::session::DatabaseRequest;
use crate::session::Session;
use crate::text::{files, game, library, sort_key, transfer};

/// From this many games on, a file is offered to the database.
const LARGE_FILE: usize = 500;

struct Import {
    records: Vec<Record>,
    /// What the filter looks through for each record. It is made once, so that no key has to wait.
    keys: Vec<String>,
    source: String,
    /// The records that pass the filter.
    rows: Vec<usize>,
    games: GameList,
    select_all: Handle<PushButton>,
    add: Handle<PushButton>,
    /// With the file that it adds.
    to_database: Option<(Handle<PushButton>, PathBuf)>,
}

/// `source` is the name of the `file`, or of the clipboard.
pub fn import(records: Vec<Record>, source: &str, file: Option<&Path>) -> Dialog {
    let mut form = Form::new(files::games_in(source), topic::GAME_LIST);
    let columns = [
        Column::new(files::number(), 42).right(),
        Column::new(game::black(), 100),
        Column::new(game::white(), 100),
        Column::new(files::result(), 52),
        Column::new(files::event(), 0),
    ];
    let filter = form.add(EntryField::new(""));
    let games = GameList::new(&mut form, filter, ListBox::supplied(0).multiple().columns(columns));
    let select_all = form.add(PushButton::new(files::select_all()));
    let add = form.add_button(PushButton::new(library::open()).as_default());
    let mut layout = Layout::column().stretched(games.layout(Layout::row(), &[select_all]));
    let mut to_database = None;
    if let Some(file) = file.filter(|_| records.len() >= LARGE_FILE) {
        layout = layout.gap(4).with(form.add(Label::wrapped(transfer::database_offer())));
        let button = form.add_button(PushButton::new(transfer::to_database()));
        form.set_topic(button, topic::DATABASE);
        to_database = Some((button, file.to_owned()));
    }
    form.add_cancel_and_help();
    form.lay_out(layout);
    let rows = Vec::from_iter(0..records.len());
    games.show(&mut form, rows.len(), 0);
    let import = Import {
        records,
        keys: Vec::new(),
        source: source.to_owned(),
        rows,
        games,
        select_all,
        add,
        to_database,
    };
    Dialog::new(form, import)
}

impl Import {
    /// A game with nothing else to tell it by shows its moves.
    fn text(&self, index: usize, session: &Session) -> String {
        let record @ Record { names, line, .. } = &self.records[index];
        let event = record.occasion();
        let sides = BoardStyle::of(session).names();
        let result = record.result().map(|it| it.words(sides)).unwrap_or_default();
        let occasion = match record.date_text(messages::date) {
            Some(date) => format!("{date} {event}"),
            None if event.is_empty() => line.transcript(),
            None => event.to_owned(),
        };
        let (black, white) = (cell(&names.black), cell(&names.white));
        format!("{}\t{black}\t{white}\t{result}\t{}", index + 1, cell(&occasion))
    }

    fn has_choice(&self, form: &Form) -> bool {
        form[self.games.list].selected_rows().next().is_some()
    }

    fn filter(&mut self, form: &mut Form) {
        self.rows = self.games.passing(form, &self.keys);
        self.games.show(form, self.rows.len(), 0);
    }
}

/// The words of each record's row, as the filter compares them. Games share few dates and results, so
/// each of those is put into words only once.
fn keys(records: &[Record], sides: SideNames) -> Vec<String> {
    let (mut dates, mut results) = (HashMap::new(), HashMap::new());
    let key = |(number, record): (usize, &Record)| {
        let date = record.date.filter(|_| record.unclear_date.is_empty());
        let date = date.map_or(&record.unclear_date, |it| {
            dates.entry(it).or_insert_with(|| messages::date(it))
        });
        let result =
            record.result().map_or("", |it| results.entry(it).or_insert_with(|| it.words(sides)));
        let is_bare = date.is_empty() && record.occasion().is_empty();
        let occasion = if is_bare { &record.line.transcript() } else { record.occasion() };
        let names = &record.names;
        sort_key(
            &[&number.to_string(), &names.black, &names.white, result, date, occasion].join("\t"),
        )
    };
    (1..).zip(records).map(key).collect()
}

impl Logic for Import {
    fn react(&mut self, form: &mut Form, event: FormEvent, _: &Session) -> Reply {
        if let Some((button, file)) = &self.to_database
            && event == FormEvent::Pressed((*button).into())
        {
            return Reply::Finish(DatabaseRequest::Add(file.clone()).into());
        }
        match event {
            FormEvent::Pressed(id) if id == self.select_all => form[self.games.list].select_all(),
            FormEvent::Pressed(_) | FormEvent::Chosen(_) if self.has_choice(form) => {
                let chosen = form[self.games.list].selected_rows();
                let records = chosen.map(|row| self.records[self.rows[row]].clone());
                return Reply::Finish(Action::Import(records.collect(), self.source.clone()));
            }
            FormEvent::Changed(id) if id == self.games.filter => self.filter(form),
            _ => {}
        }
        form.enable(self.add, self.has_choice(form));
        Reply::Stay
    }

    fn follow(&mut self, form: &mut Form, session: &Session) -> Reply {
        for (column, side) in (1..).zip(Side::BOTH) {
            form[self.games.list].set_heading(column, BoardStyle::of(session).name(side));
        }
        if self.keys.is_empty() {
            self.keys = keys(&self.records, BoardStyle::of(session).names());
        }
        Reply::Stay
    }

    fn row(&self, row: usize, session: &Session) -> String {
        self.rows.get(row).map(|&index| self.text(index, session)).unwrap_or_default()
    }

    fn paint(&self, painter: &mut Painter, form: &Form, owner: Rect, session: &Session) {
        let index = form[self.games.list].selection().and_then(|row| self.rows.get(row));
        let board = index.map(|&index| &self.records[index].line.end().board);
        self.games.paint(painter, form, owner, session, board);
    }
}
