//! The client of the game window: the board, and all that lies around it. [`GameView`] keeps the
//! focus, and passes each input to the part that it is for.

pub mod board;
mod button_row;
mod coach_text;
mod cursor;
mod describe;
mod flip;
mod layout;
mod marks;
mod message_line;
mod narrator;
mod next_step;
mod notebook;
mod pages;
mod paint;
mod panel;
mod picture;
mod reason_marks;
mod set_up_board;
mod spoken_text;
mod status_text;
mod step_buttons;
mod thinking_text;

use std::time::Duration;

use self::cursor::Cursor;
use self::flip::Flip;
use self::layout::ClientLayout;
pub use self::layout::{first_size, least_size};
use self::message_line::MessageLine;
use self::narrator::Narrator;
pub use self::next_step::clock_command;
pub use self::notebook::PageId;
use self::notebook::SideNotebook;
pub use self::pages::games_page::filter_words;
pub use self::picture::{picture, picture_of};
use self::set_up_board::SetUpBoard;
pub use self::spoken_text::Reading;
use super::action::Action;
use super::board_style::BoardStyle;
use super::commands::command::{self, Command};
use crate::gfx::{Bitmap, Point, Rect, bitmaps};
use crate::manual::topic;
use crate::pm::input::{Assist, Input, Key, Modifiers};
use crate::rules::{Square, Symmetry};
use crate::session::{Attention, Mode, Session, SessionEvent};
use crate::text::game;

/// The part that has the keyboard, in the order in which F6 visits them.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Focus {
    Board,
    Notebook,
    /// One of the message line's.
    Button(usize),
}

pub struct GameView {
    /// How the board is turned or mirrored on the screen.
    pub symmetry: Symmetry,
    pub message_line: MessageLine,
    pub notebook: SideNotebook,
    focus: Focus,
    cursor: Cursor,
    flip: Flip,
    set_up: SetUpBoard,
    narrator: Narrator,
    /// As the session last heard of it.
    attention: Attention,
}

impl GameView {
    pub fn new() -> GameView {
        GameView {
            symmetry: Symmetry::Identity,
            message_line: MessageLine::default(),
            notebook: SideNotebook::new(),
            focus: Focus::Board,
            cursor: Cursor::new(),
            flip: Flip::default(),
            set_up: SetUpBoard::default(),
            narrator: Narrator::default(),
            attention: Attention::default(),
        }
    }

    fn layout(&self, client: Rect, session: &Session) -> ClientLayout {
        ClientLayout::new(client, session, self.symmetry, self.notebook.top().is_some())
    }

    /// Called after every event.
    pub fn follow(&mut self, session: &Session, now: Duration) {
        self.flip.follow(session, now);
        self.notebook.follow(session);
        self.message_line.follow(session);
        if !self.focus_stops(session).contains(&self.focus) {
            self.focus = Focus::Board;
        }
    }

    /// What the user is looking at, if that has changed since the last call.
    pub fn take_changed_attention(&mut self) -> Option<Attention> {
        let wants_games_page = self.notebook.wanted() == PageId::Games;
        let now = Attention { pointed: self.pointed(), wants_games_page };
        (std::mem::replace(&mut self.attention, now) != now).then_some(now)
    }

    /// What a screen reader should say of all that has happened since the last call.
    pub fn take_announcement(&mut self, session: &Session) -> Option<String> {
        let is_in_list =
            self.focus == Focus::Notebook && self.notebook.top() == Some(PageId::Moves);
        let mut sentences = self.narrator.follow(session, is_in_list);
        sentences.extend(self.message_line.take_unspoken());
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }

    pub fn read_out(&self, reading: Reading, session: &Session) -> Action {
        Action::Notify(spoken_text::read(reading, self.cursor.square(), session))
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.flip.deadline()
    }

    pub fn on_session_event(&mut self, event: &SessionEvent, now: Duration) {
        self.message_line.on_session_event(event, now);
        self.cursor.on_session_event(event);
        self.narrator.on_session_event(event);
        if matches!(event, SessionEvent::NewGame | SessionEvent::Hinted(_)) {
            self.focus = Focus::Board;
        }
    }

    /// What was typed ahead and can now be done.
    pub fn resume_typing(&mut self, client: Rect, session: &Session) -> Vec<Action> {
        self.cursor.resume_typing(&self.layout(client, session).grid, session)
    }

    /// Ends any press or drag, whose release will go to a dialog.
    pub fn cancel_press(&mut self, session: &Session) {
        self.message_line.cancel_press();
        self.set_up.cancel_press();
        self.notebook.handle(&Input::Deactivate, Rect::default(), session);
    }

    pub const fn focus_board(&mut self) {
        self.focus = Focus::Board;
    }

    pub fn middle_of(&self, square: Square, client: Rect, session: &Session) -> Point {
        self.layout(client, session).grid.cell(square).center()
    }

    /// Whether a key that is also a shortcut of the menus belongs to the part with the focus.
    pub fn overrides_shortcut(&self, input: &Input) -> bool {
        let is_page_key = matches!(input, Input::KeyDown { key: Key::PageUp | Key::PageDown, modifiers, .. } if !modifiers.contains(Modifiers::CTRL));
        is_page_key && self.focus == Focus::Notebook
    }

    fn focus_stops(&self, session: &Session) -> Vec<Focus> {
        let notebook = self.notebook.top().map(|_| Focus::Notebook);
        let buttons = self.message_line.enabled_buttons().filter(|_| !session.is_1994());
        [Focus::Board].into_iter().chain(notebook).chain(buttons.map(Focus::Button)).collect()
    }

    fn move_focus(&mut self, is_backwards: bool, session: &Session) {
        let stops = self.focus_stops(session);
        let index = stops.iter().position(|&stop| stop == self.focus).unwrap_or(0);
        self.focus = stops[(index + if is_backwards { stops.len() - 1 } else { 1 }) % stops.len()];
        self.notebook.focus_page();
    }

    /// Turns to a page of the notebook, and gives it the keyboard.
    pub const fn focus_on(&mut self, page: PageId) {
        self.notebook.turn_to(page);
        self.notebook.focus_page();
        self.focus = Focus::Notebook;
    }

    /// The square on which the user has put the pointer or the cursor.
    pub fn pointed(&self) -> Option<Square> {
        self.cursor.pointed()
    }

    const fn focused_button(&self) -> Option<usize> {
        if let Focus::Button(index) = self.focus { Some(index) } else { None }
    }

    pub fn handle(&mut self, input: &Input, client: Rect, session: &Session) -> Option<Action> {
        let layout = self.layout(client, session);
        if *input == Input::key(Key::F(1)) {
            return Some(Command::Topic(self.topic(session)).into());
        }
        if let Input::Assist(Assist::Focus(at)) = *input {
            return self.focus_at(at, &layout, session);
        }
        if session.is_1994() {
            let reading = command::read_out_key(input).map(Action::from);
            return reading.or_else(|| self.cursor.handle(input, &layout.grid, session));
        }
        // Esc is a button's key too, but not while it has the keyboard to bring back.
        if *input == Input::key(Key::Escape) && self.focus != Focus::Board {
            self.focus = Focus::Board;
            return None;
        }
        if let Some(editor) = session.turn().editor()
            && (self.focus == Focus::Board || !matches!(input, Input::KeyDown { .. }))
            && let Some(edit) = self.set_up.handle(input, &layout.grid, &mut self.cursor, editor)
        {
            self.focus = Focus::Board;
            return Some(Action::EditPosition(edit));
        }
        let needs_alt = matches!(*input, Input::KeyDown { key: Key::Char(letter), modifiers, .. }
            if (modifiers - Modifiers::SHIFT).is_empty() && self.needs_alt(letter, session));
        let enter = match self.focus {
            Focus::Board => self.message_line.default_button(),
            _ => self.focused_button(),
        };
        if !needs_alt
            && let Some(action) = self.message_line.handle(input, layout.message_line, enter)
        {
            self.focus = Focus::Board;
            return Some(action);
        }
        match input {
            Input::KeyDown { key: Key::Char(_), modifiers: Modifiers::ALT, .. } => {
                self.notebook.press_mnemonic(input, layout.notebook?, session)
            }
            Input::KeyDown { .. } | Input::Text(_) | Input::Assist(_) => {
                self.handle_key(input, &layout, session)
            }
            _ => self.handle_pointer(input, &layout, session),
        }
    }

    /// Whether the letter presses its button below the board only with Alt. On the board, a to h name a
    /// square. And unless a question is open, a stray N in the game must not begin a new one.
    fn needs_alt(&self, letter: char, session: &Session) -> bool {
        let is_in_game = matches!(session.turn().mode(), Mode::Live | Mode::Review(_))
            && session.network().question().is_none()
            && session.engine().coach().offer().is_none();
        match self.focus {
            Focus::Board => is_in_game || ('a'..='h').contains(&letter),
            Focus::Notebook => is_in_game,
            _ => false,
        }
    }

    /// The help for whatever has the focus. For the board, it explains the marks that are on show.
    fn topic(&self, session: &Session) -> u16 {
        match self.notebook.topic().filter(|_| self.focus == Focus::Notebook) {
            Some(of_page) => of_page,
            None if session.is_1994() => topic::ABOUT,
            None if reason_marks::are_shown(session) => topic::REASONS,
            None if session.turn().demonstration().is_some() => topic::SHOW_ME,
            None if session.turn().attempt().is_some_and(|it| it.is_opening()) => topic::PRACTICE,
            None if session.turn().attempt().is_some() => topic::EXERCISE,
            None if session.turn().editor().is_some() => topic::SET_UP,
            // Before the first move there is no mark to explain, and a newcomer wants the rules.
            None if session.game().placed_discs() == 0 => topic::ABOUT,
            None => topic::DISPLAY,
        }
    }

    fn focus_at(&mut self, at: Point, layout: &ClientLayout, session: &Session) -> Option<Action> {
        if let Some(square) = layout.grid.square_at(at) {
            self.focus = Focus::Board;
            self.cursor.point_at(square);
        } else if let Some(area) = layout.notebook.filter(|it| it.contains(at)) {
            self.focus = Focus::Notebook;
            return self.notebook.focus_at(at, area, session);
        } else {
            self.focus = Focus::Button(self.message_line.button_at(at, layout.message_line)?);
        }
        None
    }

    fn handle_key(
        &mut self,
        input: &Input,
        layout: &ClientLayout,
        session: &Session,
    ) -> Option<Action> {
        let (key, is_shifted) = match *input {
            Input::KeyDown { key, modifiers, .. } => (key, modifiers.contains(Modifiers::SHIFT)),
            _ => (Key::Other, false),
        };
        match (self.focus, key) {
            (_, Key::F(6)) | (Focus::Button(_), Key::Tab) => self.move_focus(is_shifted, session),
            (Focus::Board, Key::Escape) if session.turn().attempt().is_some() => {
                return Some(Command::LeaveExercise.into());
            }
            (Focus::Board, _) => return self.cursor.handle(input, &layout.grid, session),
            (Focus::Notebook, _) => return self.notebook.handle(input, layout.notebook?, session),
            (Focus::Button(index), Key::Left | Key::Right) => {
                let buttons: Vec<_> = self.message_line.enabled_buttons().collect();
                let place = buttons.iter().position(|&it| it == index)?;
                let step = if key == Key::Left { buttons.len() - 1 } else { 1 };
                self.focus = Focus::Button(buttons[(place + step) % buttons.len()]);
            }
            (Focus::Button(_), _) => {}
        }
        None
    }

    /// A click in the notebook leaves the keyboard where it is, so that a square can still be typed.
    fn handle_pointer(
        &mut self,
        input: &Input,
        layout: &ClientLayout,
        session: &Session,
    ) -> Option<Action> {
        if let Some(action) =
            layout.notebook.and_then(|it| self.notebook.handle(input, it, session))
        {
            return Some(action);
        }
        match *input {
            Input::Wheel { at, notches } if !layout.notebook.is_some_and(|it| it.contains(at)) => {
                return Some(Action::Walk(notches as isize));
            }
            Input::ButtonDown { at, .. } if layout.grid.area.contains(at) => {
                self.focus = Focus::Board
            }
            _ => {}
        }
        self.cursor.handle(input, &layout.grid, session)
    }

    pub fn pointer(&self, at: Point, client: Rect, session: &Session) -> Option<&'static Bitmap> {
        let (square, turn) = (self.layout(client, session).grid.square_at(at), session.turn());
        // In 1994 the whole client waited. Now only the board does, for all else still answers.
        let waits = if session.is_1994() { client.contains(at) } else { square.is_some() };
        if square.is_some_and(|square| turn.click(square).is_ok()) {
            Some(&bitmaps::POINTER_CROSS)
        } else {
            (waits && turn.is_computers_turn() && !turn.is_reviewing())
                .then_some(&bitmaps::POINTER_WAIT)
        }
    }

    /// The status with as much of the coach's words as the message line holds in the system font.
    fn fitted_status(&self, area: Rect, session: &Session, style: BoardStyle) -> String {
        let (whole, versions) = (self.status(session, style), coach_text::versions(session, style));
        let mut status = whole.clone();
        for version in &versions {
            status = whole.replacen(&versions[0], version, 1);
            if self.message_line.fits(area, &status) {
                break;
            }
        }
        status
    }

    /// How the game stands, for the message line.
    fn status(&self, session: &Session, style: BoardStyle) -> String {
        if self.message_line.is_refusal() {
            return status_text::without_last_move(session, style);
        }
        let mut status = status_text::modern(session, style);
        if self.notebook.top() != Some(PageId::Lines)
            && let Some(values) = thinking_text::of_values(session.engine().thinking())
        {
            status = format!("{status} {values}");
        }
        if self.cursor.has_typed_ahead() {
            status = format!("{status} {}", game::typed_ahead());
        }
        status
    }
}
