//! The notebook's Games page: what was played from the position on show, and in which games.

mod marks;
mod rows;
mod words;

pub use self::marks::paint_on_squares;
pub use self::words::{filter_words, spoken_on_square, visitor_heading};
use crate::app::action::Action;
use crate::app::board_style::BoardStyle;
use crate::app::commands::command::Command;
use crate::app::dialogs;
use crate::app::game_view::button_row::ButtonRow;
use crate::app::game_view::notebook::Page;
use crate::database::{Found, FoundGame, NextMove};
use crate::game::GameId;
use crate::gfx::{Font, Painter, Rect};
use crate::pm::control::{ListBox, PushButton, Response, State};
use crate::pm::description::Element;
use crate::pm::input::{Assist, Input, Key};
use crate::session::{DatabaseRequest, Scope, Session};
use crate::text::games_page as text;

const GAP: i32 = 3;
const DETAIL_LINES: i32 = 3;
/// Above and below the rows of a list.
const LIST_FRAME: i32 = 4;
const OPEN: usize = 0;
const FIND: usize = 1;

#[derive(Clone, Copy, PartialEq, Eq)]
enum List {
    Moves,
    Games,
}

pub struct GamesPage {
    moves: ListBox,
    games: ListBox,
    /// The list that has the keys, and whose selected row is told in full.
    active: List,
    buttons: ButtonRow,
    /// That of the search, when the lists were last filled.
    revision: u64,
    /// The game that was on the board then.
    game: Option<GameId>,
}

/// From the top down.
struct Parts {
    heading: Rect,
    scope: Rect,
    moves: Rect,
    games: Rect,
    details: Rect,
    buttons: Rect,
}

impl Parts {
    fn new(area: Rect) -> Parts {
        let row = Font::SMALL.height();
        let (heading, rest) = area.trim(2, 2, 4, GAP).split_top(Font::SYSTEM.height());
        let (scope, rest) = rest.split_top(row + 2);
        let (buttons, rest) = rest.split_bottom(PushButton::SIZE.height);
        let (details, lists) = rest.split_bottom(DETAIL_LINES * row + GAP);
        let rows = (lists.height - 2 * LIST_FRAME - GAP) / row;
        let move_rows = (rows * 4 / 9).clamp(3, 10);
        let (moves, games) = lists.split_top(move_rows * row + LIST_FRAME);
        let (games, details) = (games.trim(0, GAP, 0, 0), details.trim(2, 2, 0, 0));
        Parts { heading, scope, moves, games, details, buttons }
    }

    /// Where a sentence stands in place of the lists.
    fn notice(&self) -> Rect {
        Rect { height: self.details.bottom() - self.moves.y, ..self.moves }.inset(2)
    }
}

/// What the lists show, which for a moment may be of the position before.
fn listed(session: &Session) -> Option<&Found> {
    session.database().search.answer()?.as_ref().ok().filter(|_| session.turn().may_ask_engine())
}

fn offers_adding(session: &Session) -> bool {
    session.database().search.scope() == Scope::Database
        && listed(session).is_some_and(|found| found.is_empty)
}

fn is_on_board(found: &FoundGame, session: &Session) -> bool {
    let game = session.game();
    let is_visitor = || {
        session.library().has_visitor()
            && found.record.names.black == game.seats.black.name()
            && found.reached.turn(&found.record).line == game.line
    };
    found.id.map_or_else(is_visitor, |id| id == game.id)
}

impl GamesPage {
    pub fn new() -> GamesPage {
        let [moves, games] = [(); 2].map(|()| ListBox::supplied(0).font(Font::SMALL));
        GamesPage {
            moves,
            games,
            active: List::Moves,
            buttons: ButtonRow::new(),
            revision: 0,
            game: None,
        }
    }

    fn selected_move<'a>(&self, found: &'a Found) -> Option<&'a NextMove> {
        found.moves.get(self.moves.selection()?)
    }

    fn selected_game<'a>(&self, found: &'a Found) -> Option<&'a FoundGame> {
        found.game(self.games.selection()?)
    }

    /// An empty list leaves the keys to the other.
    fn active(&self) -> List {
        if self.moves.count() == 0 { List::Games } else { self.active }
    }

    fn choose(&self, list: List, session: &Session) -> Option<Action> {
        let found = session.database().search.found()?;
        match list {
            List::Moves => Some(Action::FollowMove(self.selected_move(found)?.square)),
            List::Games => Some(Action::Study(Box::new(self.selected_game(found)?.clone()))),
        }
    }

    fn press(&mut self, button: usize, session: &Session) -> Option<Action> {
        match button {
            OPEN if offers_adding(session) => Some(Command::Database.into()),
            OPEN => {
                self.active = List::Games;
                self.choose(List::Games, session)
            }
            _ => Some(dialogs::find_games(session).into()),
        }
    }

    fn handle_list(
        &mut self,
        list: List,
        input: &Input,
        parts: &Parts,
        session: &Session,
    ) -> Option<Action> {
        let (control, area) = match list {
            List::Moves => (&mut self.moves, parts.moves),
            List::Games => (&mut self.games, parts.games),
        };
        let response = control.handle(input, area, ListBox::STORED);
        if matches!(input, Input::ButtonDown { at, .. } if area.contains(*at)) {
            self.active = list;
        }
        match response {
            Response::Ignored => None,
            Response::Chosen => self.choose(list, session),
            _ => {
                let found = listed(session)?;
                let shown: Vec<usize> =
                    self.games.visible_rows(parts.games).map(|it| it.0).collect();
                let lacks_rows = shown.iter().any(|&row| found.game(row).is_none());
                lacks_rows.then(|| DatabaseRequest::ListFrom(shown[0]).into())
            }
        }
    }

    fn list_state(&self, list: List, is_focused: bool) -> State {
        State::focused_if(is_focused && self.active() == list)
    }

    /// Without lists, the button that Enter presses has the focus.
    fn button_states(&self, is_focused: bool, session: &Session) -> [State; 2] {
        let can_open = listed(session).is_some_and(|found| self.selected_game(found).is_some());
        let default = State::focused_if(is_focused && self.games.count() == 0);
        match (offers_adding(session), can_open) {
            (true, _) => [default, State::Normal],
            (false, true) => [State::Normal, default],
            (false, false) => [State::Disabled, default],
        }
    }

    /// The selected row in full.
    fn details(
        &self,
        found: &Found,
        style: BoardStyle,
        session: &Session,
    ) -> Option<[[String; 2]; 3]> {
        match self.active() {
            List::Moves => Some(words::move_details(self.selected_move(found)?, style)),
            List::Games => Some(words::game_details(self.selected_game(found)?, session)),
        }
    }

    fn paint_lists(
        &self,
        painter: &mut Painter,
        style: BoardStyle,
        parts: &Parts,
        is_focused: bool,
        found: &Found,
        session: &Session,
    ) {
        let theme = style.theme;
        for (list, control, area) in
            [(List::Moves, &self.moves, parts.moves), (List::Games, &self.games, parts.games)]
        {
            let state = self.list_state(list, is_focused);
            control.paint(painter, theme, area, state, ListBox::STORED);
            // As in a list box, monochrome keeps reverse video for what has the focus.
            let reversed =
                control.selection().filter(|_| !theme.is_mono || state == State::Focused);
            for (row, place) in control.visible_rows(area) {
                let ink = if reversed == Some(row) { theme.selected_text } else { theme.text };
                let painter = &mut painter.clipped(place);
                match list {
                    List::Moves => rows::paint_move(painter, style, place, found, row, ink),
                    List::Games => {
                        if let Some(game) = found.game(row) {
                            rows::paint_game(
                                painter,
                                place,
                                &words::game_cells(game, session),
                                ink,
                            );
                        }
                    }
                }
            }
        }
        for (row, line) in (0..).zip(self.details(found, style, session).iter().flatten()) {
            let height = Font::SMALL.height();
            let place = Rect { y: parts.details.y + row * height, height, ..parts.details };
            rows::paint_detail(painter, place, line, theme.text);
        }
    }
}

impl Page for GamesPage {
    fn follow(&mut self, session: &Session) {
        let first = if offers_adding(session) { text::add() } else { text::open() };
        self.buttons.set_labels([first, text::find()]);
        let found = listed(session);
        self.moves.set_count(found.map_or(0, |it| it.moves.len()));
        self.games.set_count(found.map_or(0, |it| it.results.games()));
        let revision = session.database().search.revision();
        let is_new = std::mem::replace(&mut self.revision, revision) != revision;
        let is_other_game = self.game.replace(session.game().id) != Some(session.game().id);
        if is_new || self.games.selection().is_none() {
            let on_board = |it: &Found| {
                Some(it.first_row + it.games.iter().position(|game| is_on_board(game, session))?)
            };
            self.games.select(found.and_then(on_board).unwrap_or(0));
        }
        if is_new || is_other_game || self.moves.selection().is_none() {
            // The move that the game on the board went on with, so that Enter follows it.
            let path = session.turn().node().map(|node| (node.path.len(), node.walked(1).path));
            let played = path.and_then(|(placed, path)| path.get(placed).copied());
            let mut moves = found.iter().flat_map(|it| &it.moves);
            self.moves.select(moves.position(|it| Some(it.square) == played).unwrap_or(0));
        }
    }

    fn take_tab(&mut self, is_backwards: bool) -> bool {
        let has_both = self.moves.count() > 0;
        let next = if is_backwards { List::Moves } else { List::Games };
        let stays = has_both && self.active != next;
        // Tab comes back from the notebook's tab to the list at the other end.
        self.active = match (stays, is_backwards) {
            (true, _) => next,
            (false, true) => List::Games,
            (false, false) => List::Moves,
        };
        stays
    }

    fn handle(&mut self, input: &Input, area: Rect, session: &Session) -> Option<Action> {
        let parts = Parts::new(area);
        if let Some(button) = self.buttons.handle(input, parts.buttons) {
            return self.press(button, session);
        }
        match *input {
            Input::KeyDown { key: Key::Left, .. } => Some(Action::Walk(-1)),
            Input::KeyDown { key: Key::Right, .. } => Some(Action::Walk(1)),
            Input::KeyDown { key: Key::Enter, repeat: false, .. } if self.games.count() == 0 => {
                self.press(if offers_adding(session) { OPEN } else { FIND }, session)
            }
            Input::Assist(Assist::Focus(at)) => {
                if parts.moves.contains(at) || parts.games.contains(at) {
                    self.active = if parts.moves.contains(at) { List::Moves } else { List::Games };
                }
                None
            }
            Input::KeyDown { .. } | Input::Assist(_) => {
                self.handle_list(self.active(), input, &parts, session)
            }
            Input::Text(_) => None,
            _ => (self.handle_list(List::Moves, input, &parts, session))
                .or_else(|| self.handle_list(List::Games, input, &parts, session)),
        }
    }

    fn describe(&self, area: Rect, is_focused: bool, session: &Session) -> Vec<Element> {
        let (parts, style) = (Parts::new(area), BoardStyle::of(session));
        let mut elements = vec![
            Element::label(&words::heading(listed(session)), parts.heading),
            Element::label(&words::scope(session, style), parts.scope),
        ];
        match (words::notice(session), listed(session)) {
            (Some(notice), _) => elements.push(Element::label(&notice, parts.notice())),
            (None, Some(found)) => {
                let state = |list| self.list_state(list, is_focused);
                let next =
                    |row: usize| found.moves.get(row).map(|it| words::spoken_move(it, style));
                let game = |row| found.game(row).map(|it| words::spoken_game(it, session));
                let moves = self.moves.describe(parts.moves, state(List::Moves), &|row| {
                    next(row).unwrap_or_default()
                });
                let games = self.games.describe(parts.games, state(List::Games), &|row| {
                    game(row).unwrap_or_default()
                });
                elements.extend([
                    Some(moves.named(text::moves_list())),
                    Some(games.named(text::games_list())),
                ]);
            }
            (None, None) => {}
        }
        let buttons = self.buttons.describe(parts.buttons, self.button_states(is_focused, session));
        elements.into_iter().flatten().chain(buttons).collect()
    }

    fn paint(
        &self,
        painter: &mut Painter,
        style: BoardStyle,
        area: Rect,
        is_focused: bool,
        session: &Session,
    ) {
        let (theme, parts) = (style.theme, Parts::new(area));
        for (place, line, font) in [
            (parts.heading, words::heading(listed(session)), Font::SYSTEM),
            (parts.scope, words::scope(session, style), Font::SMALL),
        ] {
            painter.centered_text(
                place,
                &font.shorten(&line, place.width),
                font,
                theme.static_text,
            );
        }
        match (&words::notice(session), listed(session)) {
            (Some(notice), _) => rows::paint_notice(painter, parts.notice(), notice, theme.text),
            (None, Some(found)) => {
                self.paint_lists(painter, style, &parts, is_focused, found, session);
            }
            (None, None) => {}
        }
        self.buttons.paint(painter, theme, parts.buttons, self.button_states(is_focused, session));
    }
}
