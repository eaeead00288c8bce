//! Train, Record: the person's games against the computer, as a graph, by level and one by one.

mod graph;

use std::collections::BTreeSet;

use self::graph::Graph;
use super::{Dialog, Logic, Reply};
use crate::app::action::Action;
use crate::app::board_style::BoardStyle;
use crate::app::words::level_name::level_name;
use crate::app::words::messages;
use crate::engine::Level;
use crate::game::{Ending, GameResult, Seat, Tally};
use crate::gfx::{Font, Painter, Rect};
use crate::manual::topic;
use crate::pm::control::{Area, CheckBox, Column, DropDown, ListBox, PushButton};
use crate::pm::form::{Form, FormEvent, Handle, Layout};
use crate::session::Session;
use crate::text::{button, date, library, list, percent, results as text, speech};

const LIST_HEIGHT: i32 = 126;

struct ResultsDialog {
    /// Those that pass the filters, oldest first. The list of games has them newest first.
    shown: Vec<GameResult>,
    /// The names in the drop-down list, which begins with everyone.
    players: Vec<String>,
    /// The library's revision, and whether the game on the board was over, when it was last read.
    seen: Option<(u64, bool)>,
    graph: Handle<Area>,
    levels: Handle<ListBox>,
    games: Handle<ListBox>,
    player: Handle<DropDown>,
    unaided_only: Handle<CheckBox>,
    open: Handle<PushButton>,
}

pub fn results(session: &Session) -> Dialog {
    let mut form = Form::new(text::title(), topic::RECORD);
    let level_column = || Column::new(text::level(), 0).with_room_for(Level::ALL.map(level_name));
    let level_columns = [
        level_column(),
        Column::new(text::tally_heading(), 0).with_room_for([text::tally(100, 10, 100)]),
        Column::new(text::score(), 0).right(),
    ];
    let game_columns = [
        Column::new(text::date(), 0).with_room_for([date(jiff::civil::date(2000, 10, 20))]),
        level_column(),
        Column::new(text::result(), 0).with_room_for(
            [text::won_by, text::drawn_by, text::lost_by].map(|result| result(32, 32)),
        ),
        Column::new(text::discs_lost(), 0).right(),
        Column::new(text::help(), 0),
    ];
    let graph = form.add(Area::default());
    form.set_name(graph, speech::results_graph());
    let levels = form.add(ListBox::new([""; 0]).columns(level_columns).font(Font::SMALL));
    let games = form.add(ListBox::supplied(0).columns(game_columns).font(Font::SMALL));
    let player = form.add(DropDown::new([text::everyone()], 0));
    let unaided_only = form.add(CheckBox::new(text::unaided_only(), false));
    let open = form.add_button(PushButton::new(library::open()).as_default());
    form.add_ending(button::close());
    let titled = |title, list, width| {
        let list_layout = Layout::of(list).at_least(width, LIST_HEIGHT);
        Layout::column().with(Layout::prompt(title, list)).gap(2).with(list_layout)
    };
    let lists = Layout::row().with(titled(text::by_level(), levels, 0)).stretched(titled(
        text::games(),
        games,
        370,
    ));
    let filters = Layout::row()
        .prompted(text::player(), Layout::of(player).at_least(170, 0))
        .gap(28)
        .with(unaided_only);
    let graph_layout = Layout::of(graph).at_least(0, Graph::HEIGHT);
    form.lay_out(Layout::column().with(graph_layout).with(lists).with(filters));
    form.focus(games);
    let (shown, players, seen) = (Vec::new(), Vec::new(), None);
    let mut dialog =
        ResultsDialog { shown, players, seen, graph, levels, games, player, unaided_only, open };
    dialog.follow(&mut form, session);
    Dialog::new(form, dialog)
}

fn tally_row((level, tally): (Level, Tally)) -> String {
    let Tally { won, drawn, lost } = tally;
    let (counts, score) = (text::tally(won, drawn, lost), percent(tally.percent()));
    format!("{}\t{counts}\t{score}", level_name(level))
}

fn game_row(result: &GameResult) -> String {
    let ending = match (result.ending, result.discs) {
        (Ending::Won, Some((mine, theirs))) => text::won_by(mine, theirs),
        (Ending::Drawn, Some((mine, theirs))) => text::drawn_by(mine, theirs),
        (Ending::Lost, Some((mine, theirs))) => text::lost_by(mine, theirs),
        (Ending::Won, None) => text::won().into(),
        (_, None) => text::lost().into(),
    };
    let corners = text::corners(result.handicap);
    let help = [
        (result.aids.hints, text::hints()),
        (result.aids.take_backs, text::take_backs()),
        (result.aids.changed_players, text::changed_players()),
        (result.handicap > 0, &corners),
    ];
    let help: Vec<&str> = help.into_iter().filter(|&(had, _)| had).map(|(_, name)| name).collect();
    format!(
        "{}\t{}\t{ending}\t{}\t{}",
        date(result.played.date()),
        level_name(result.level),
        result.discs_lost.map(|discs| discs.to_string()).unwrap_or_default(),
        list(help)
    )
}

impl ResultsDialog {
    /// From a row of the list of games to an index into `shown`, or back.
    fn reversed(&self, index: usize) -> Option<usize> {
        self.shown.len().checked_sub(index + 1)
    }

    fn selected(&self, form: &Form) -> Option<usize> {
        self.reversed(form[self.games].selection()?)
    }

    fn graph(&self, form: &Form) -> Graph<'_> {
        Graph { results: &self.shown, selected: self.selected(form) }
    }

    /// Reads the library afresh, and keeps the chosen player and game.
    fn refresh(&mut self, form: &mut Form, session: &Session) {
        let game = self.selected(form).map(|index| self.shown[index].game);
        let choice = form[self.player].selection().and_then(|row| row.checked_sub(1));
        let player = choice.and_then(|index| self.players.get(index)).cloned();

        self.shown = GameResult::all(session.library().games());
        let names: BTreeSet<_> = self.shown.iter().map(|result| result.player.clone()).collect();
        self.players = names.into_iter().collect();
        let choice = self.players.iter().position(|name| Some(name) == player.as_ref());
        let seats = self.players.iter().cloned().map(Seat::Person);
        let labels = seats.map(|seat| messages::player(&seat).to_owned());
        let choices = std::iter::once(text::everyone().to_owned()).chain(labels);
        form[self.player].set_choices(choices, choice.map_or(0, |index| index + 1));
        form.enable(self.player, self.players.len() > 1);

        if let Some(index) = choice {
            self.shown.retain(|result| result.player == self.players[index]);
        }
        if form[self.unaided_only].is_checked {
            self.shown.retain(|result| !result.had_help());
        }
        form[self.levels].set_rows(Tally::by_level(&self.shown).into_iter().map(tally_row));
        form[self.games].set_count(self.shown.len());
        let row = self.shown.iter().rev().position(|result| Some(result.game) == game);
        self.select(form, row.unwrap_or(0));
        form.enable(self.open, !self.shown.is_empty());
    }

    /// Selects a row of the list of games, and its level in the other list.
    fn select(&self, form: &mut Form, row: usize) {
        form[self.games].select(row);
        let level = self.selected(form).map(|index| self.shown[index].level);
        if let Some(row) = Tally::by_level(&self.shown).keys().position(|&it| Some(it) == level) {
            form[self.levels].select(row);
        }
    }

    fn select_latest_at_level(&self, form: &mut Form) -> Option<()> {
        let level = Tally::by_level(&self.shown).into_keys().nth(form[self.levels].selection()?)?;
        let row = self.shown.iter().rev().position(|result| result.level == level)?;
        form[self.games].select(row);
        Some(())
    }
}

impl Logic for ResultsDialog {
    fn react(&mut self, form: &mut Form, event: FormEvent, session: &Session) -> Reply {
        match event {
            FormEvent::Pressed(_) | FormEvent::Chosen(_) => {
                if let Some(index) = self.selected(form) {
                    return Reply::Finish(Action::Select(self.shown[index].game));
                }
            }
            FormEvent::Clicked(_, at) => {
                let size = form.area_of(self.graph, form.size().into()).size();
                let index = self.graph(form).result_at(at, size.into());
                if let Some(row) = index.and_then(|index| self.reversed(index)) {
                    self.select(form, row);
                }
            }
            FormEvent::Changed(id) if id == self.levels => _ = self.select_latest_at_level(form),
            FormEvent::Changed(id) if id == self.games => {
                self.select(form, form[self.games].selection().unwrap_or(0));
            }
            FormEvent::Changed(_) => self.refresh(form, session),
            _ => {}
        }
        Reply::Stay
    }

    fn follow(&mut self, form: &mut Form, session: &Session) -> Reply {
        let state = Some((session.library().revision(), session.game().is_over()));
        if std::mem::replace(&mut self.seen, state) != state {
            self.refresh(form, session);
        }
        Reply::Stay
    }

    fn row(&self, row: usize, _: &Session) -> String {
        self.reversed(row).map(|index| game_row(&self.shown[index])).unwrap_or_default()
    }

    fn paint(&self, painter: &mut Painter, form: &Form, owner: Rect, session: &Session) {
        let (theme, area) = (BoardStyle::of(session).theme, form.area_of(self.graph, owner));
        self.graph(form).paint(painter, theme, area);
    }
}
