//! The Overview of the library. Its rows refer to games by id, and are read only as they show.

use std::cmp::Reverse;

use super::game_list::{GameList, cell};
use super::{Dialog, Logic, Purpose, Reply};
use crate::app::action::Action;
use crate::app::board_style::BoardStyle;
use crate::app::level_name::level_name;
use crate::app::messages;
use crate::game::{Game, GameId, Progress, Seat};
use crate::gfx::{Painter, Rect};
use crate::manual::topic;
use crate::pm::control::{Column, DropDown, EntryField, ListBox, PushButton};
use crate::pm::form::{Form, FormEvent, Handle, Layout};
use crate::pm::input::Key;
use crate::rules::Side;
use crate::session::{Session, mail};
use crate::text::{Phrase, button, library};

/// What needs the user comes first.
const STATES: [Phrase; 6] = [
    library::your_move,
    library::to_be_sent,
    library::their_move,
    library::new,
    library::unfinished,
    library::finished,
];

struct Overview {
    games: GameList,
    sort: Handle<DropDown>,
    is_descending: bool,
    rows: Vec<GameId>,
    /// The library's revision, and the game on the board, when the rows were made.
    seen: Option<(u64, GameId)>,
    open: Handle<PushButton>,
    duplicate: Handle<PushButton>,
    delete: Handle<PushButton>,
    move_away: Handle<PushButton>,
    undo: Handle<PushButton>,
}

pub fn overview(session: &Session) -> Dialog {
    let mut form = Form::new(library::overview(), topic::OVERVIEW);
    let [black, white] = Side::BOTH.map(|side| BoardStyle::of(session).name(side));
    let columns = [
        Column::new(library::game(), 44).right(),
        Column::new(library::created(), 92),
        Column::new(black, 70),
        Column::new(white, 70),
        Column::new(library::score(), 0),
        Column::new(library::state(), 0).with_room_for(STATES.map(|name| name())),
    ];
    let filter = form.add(EntryField::new(""));
    let sort = form.add(DropDown::new(columns.iter().map(Column::heading), 0));
    let games = GameList::new(&mut form, filter, ListBox::supplied(0).columns(columns));
    let [duplicate, delete, move_away, undo] = [
        (library::duplicate(), topic::DUPLICATE),
        (library::delete(), topic::DELETE),
        (library::move_button(), topic::MOVE_TO_STORE),
        (library::undo(), topic::UNDO),
    ]
    .map(|(label, topic)| {
        let button = form.add(PushButton::new(label));
        form.set_topic(button, topic);
        button
    });
    let open = form.add_button(PushButton::new(library::open()).as_default());
    form.add_ending(button::close());
    let sort_field = Layout::of(sort).at_least(117, 0);
    let tools = Layout::row().prompts_at_least(60).prompted(library::sort_by(), sort_field);
    form.lay_out(games.layout(tools, &[duplicate, delete, move_away, undo]));
    let (rows, seen, is_descending) = (Vec::new(), None, true);
    let mut overview = Overview {
        games,
        sort,
        is_descending,
        rows,
        seen,
        open,
        duplicate,
        delete,
        move_away,
        undo,
    };
    overview.follow(&mut form, session);
    Dialog::new(form, overview)
}

fn player(seat: &Seat) -> String {
    seat.level().map_or_else(|| cell(messages::player(seat)), level_name)
}

/// An index into [`STATES`]. A game by mail says whose turn it is.
fn state(game: &Game) -> usize {
    match game.progress() {
        _ if mail::has_move_to_send(game) => 1,
        Progress::Finished => 5,
        _ if game.mover().is_some_and(Seat::is_correspondent) => 2,
        _ if game.has_seat(Seat::is_correspondent) => 0,
        Progress::New => 3,
        Progress::Unfinished => 4,
    }
}

fn row_text(game: &Game) -> String {
    let (discs, seats) = (game.score(), &game.seats);
    let state = STATES[state(game)]();
    let (created, black, white) =
        (messages::created(game), player(&seats.black), player(&seats.white));
    format!(
        "{}\t{created}\t{black}\t{white}\t{}-{}\t{state}",
        game.number, discs.black, discs.white
    )
}

impl Overview {
    fn selected(&self, form: &Form) -> Option<GameId> {
        self.rows.get(form[self.games.list].selection()?).copied()
    }

    /// Sorts and filters afresh, and selects that game, or else whichever is now in its row.
    fn arrange(&mut self, form: &mut Form, session: &Session, wanted: Option<GameId>) {
        let passes = self.games.filter_test(form);
        let is_shown = |game: &&Game| passes(&|| format!("{} {}", row_text(game), game.event));
        let mut games: Vec<&Game> = session.library().games().filter(is_shown).collect();
        games.sort_unstable_by_key(|game| (game.number, game.id));
        let column = form[self.sort].selection().unwrap_or(0);
        match column {
            1 => games.sort_by_key(|game| game.created),
            2 => games.sort_by_cached_key(|game| player(&game.seats.black).to_lowercase()),
            3 => games.sort_by_cached_key(|game| player(&game.seats.white).to_lowercase()),
            4 => games.sort_by_cached_key(|game| {
                let discs = game.score();
                (discs.black, Reverse(discs.white))
            }),
            5 => games.sort_by_cached_key(|game| state(game)),
            _ => {}
        }
        if self.is_descending {
            games.reverse();
        }
        self.rows = games.iter().map(|game| game.id).collect();
        let found = self.rows.iter().position(|&id| Some(id) == wanted);
        let row = found.or(form[self.games.list].selection()).unwrap_or(0);
        self.games.show(form, self.rows.len(), row);
        form[self.games.list].set_sorted(column, self.is_descending);
        for button in [self.open, self.duplicate, self.delete, self.move_away] {
            form.enable(button, !self.rows.is_empty());
        }
    }
}

impl Logic for Overview {
    fn react(&mut self, form: &mut Form, event: FormEvent, session: &Session) -> Reply {
        let selected = self.selected(form);
        match (event, selected) {
            (FormEvent::Pressed(id), _) if id == self.undo => {
                return Reply::Run(Action::UndoLibraryEdit);
            }
            (FormEvent::Pressed(id), Some(game)) if id != self.open => {
                return Reply::Run(match id {
                    _ if id == self.duplicate => Action::Duplicate(game),
                    _ if id == self.delete => Action::Delete(game),
                    _ => Action::ChooseFile(Purpose::MoveGame(game)),
                });
            }
            (FormEvent::Key(id, Key::Delete), Some(game)) if id == self.games.list => {
                return Reply::Run(Action::Delete(game));
            }
            (FormEvent::Pressed(_) | FormEvent::Chosen(_), Some(game)) => {
                return Reply::Finish(Action::Select(game));
            }
            (FormEvent::Heading(_, column), _) => {
                self.is_descending =
                    form[self.sort].selection() == Some(column) && !self.is_descending;
                form[self.sort].select(column);
            }
            (FormEvent::Changed(id), _) if id == self.sort => self.is_descending = false,
            (FormEvent::Changed(id), _) if id == self.games.filter => {}
            _ => return Reply::Stay,
        }
        self.arrange(form, session, selected);
        Reply::Stay
    }

    fn follow(&mut self, form: &mut Form, session: &Session) -> Reply {
        let (revision, current) = (session.library().revision(), session.game().id);
        let before = self.seen.replace((revision, current));
        if before != self.seen {
            let is_same_game = before.is_some_and(|(_, game)| game == current);
            self.arrange(
                form,
                session,
                if is_same_game { self.selected(form) } else { Some(current) },
            );
        }
        form.enable(self.undo, !session.open_library().history().is_empty());
        Reply::Stay
    }

    fn row(&self, row: usize, session: &Session) -> String {
        self.rows
            .get(row)
            .and_then(|&id| session.library().get(id))
            .map(row_text)
            .unwrap_or_default()
    }

    fn paint(&self, painter: &mut Painter, form: &Form, owner: Rect, session: &Session) {
        let game = self.selected(form).and_then(|id| session.library().get(id));
        self.games.paint(painter, form, owner, session, game.map(|game| &game.position().board));
    }
}
