//! The client of the game window: the board, and all that lies around it.

pub mod board;
mod layout;
mod marks;
mod move_list;
mod panel;
mod status_text;

use std::time::Duration;

use self::board::Grid;
use self::layout::Layout;
pub use self::layout::{first_size, least_size};
use self::move_list::MoveList;
use super::Request;
use super::action::Action;
use super::board_style::BoardStyle;
use super::command::Command;
use super::messages;
use crate::gfx::{Bitmap, Color, Font, Framebuffer, Painter, Point, Rect, Size, bitmaps};
use crate::pm::control::{PushButton, Response, State};
use crate::pm::frame;
use crate::pm::input::{Button, Input, Key, Modifiers};
use crate::rules::{Side, Square};
use crate::session::{Session, SessionEvent};
use crate::text::game;

const PICTURE_SIZE: Size = Size::new(400, 400);

/// A sentence that takes the place of the status text for a while.
struct Notice {
    text: String,
    since: Duration,
}

impl Notice {
    /// A reply that comes at once does not take a notice away.
    fn has_been_read(&self, now: Duration) -> bool {
        now >= self.since + Duration::from_secs(2)
    }
}

pub struct GameView {
    pub is_turned: bool,
    /// The hint was asked for with its reasons.
    pub explains: bool,
    notice: Option<Notice>,
    /// The keyboard's square. It follows the pointer too, but is then not drawn.
    cursor: Square,
    shows_cursor: bool,
    clock_button: PushButton,
    moves: MoveList,
}

/// Which of Start, Pause and Resume fits the game as it stands.
pub fn clock_command(session: &Session) -> Command {
    match (session.turn().is_paused(), session.turn().awaits_start()) {
        (false, _) => Command::Pause,
        (true, false) => Command::Resume,
        (true, true) => Command::Start,
    }
}

/// The position on show, with its coordinates and last move, to be saved.
pub fn picture(session: &Session, is_turned: bool) -> Framebuffer {
    let (style, mut picture) = (BoardStyle::of(session), Framebuffer::new(PICTURE_SIZE));
    picture.set_palette(style.theme.palette);
    let (area, painter) = (picture.bounds(), &mut picture.painter());
    let grid = Grid::square(area.inset(8), is_turned);
    painter.fill(area, style.theme.area_ink(style.background));
    grid.paint(painter, style, &session.shown().board);
    grid.paint_coordinates(painter, style);
    marks::paint_last_move(painter, style, &grid, session);
    picture
}

impl GameView {
    pub fn new() -> GameView {
        GameView {
            is_turned: false,
            explains: false,
            notice: None,
            cursor: Square::A1.wrapping_offset(3, 3),
            shows_cursor: false,
            clock_button: PushButton::new(game::pause()),
            moves: MoveList::new(),
        }
    }

    fn layout(&self, client: Rect, session: &Session) -> Layout {
        Layout::new(client, session, self.is_turned)
    }

    pub fn follow(&mut self, session: &Session) {
        self.moves.follow(session);
        self.clock_button.set_label(match clock_command(session) {
            Command::Start => game::start(),
            Command::Resume => game::resume(),
            _ => game::pause(),
        });
    }

    pub fn notify(&mut self, text: String, now: Duration) {
        self.notice = Some(Notice { text, since: now });
    }

    pub fn clear_notice(&mut self) {
        self.notice = None;
    }

    pub fn on_session_event(&mut self, event: &SessionEvent, now: Duration) {
        self.notice.take_if(|notice| match event {
            SessionEvent::PositionChanged | SessionEvent::Passed | SessionEvent::Ended(_) => true,
            SessionEvent::Placed => notice.has_been_read(now),
            _ => false,
        });
    }

    /// Ends any press or drag, whose release will go to a dialog.
    pub fn cancel_press(&mut self) {
        self.clock_button.handle(&Input::Deactivate, Rect::default());
        self.moves.cancel_press();
    }

    /// Puts the cursor on a square, and returns the place for the pointer.
    pub fn move_cursor(&mut self, square: Square, client: Rect, session: &Session) -> Point {
        (self.cursor, self.shows_cursor) = (square, true);
        self.layout(client, session).grid.cell(square).center()
    }

    pub fn handle(&mut self, input: &Input, client: Rect, session: &Session) -> Option<Action> {
        let layout = self.layout(client, session);
        if let Input::KeyDown { key, modifiers, repeat } = *input {
            let is_plain = (modifiers - Modifiers::SHIFT).is_empty();
            return is_plain.then(|| self.press(key, repeat, layout.grid, client, session))?;
        }
        if let Some(discs) = layout.moves.and_then(|area| self.moves.handle(input, area, session)) {
            return Some(Action::Show(discs));
        }
        let button = layout.button.filter(|_| session.turn().can_pause()).unwrap_or_default();
        if self.clock_button.handle(input, button) == Response::Pressed {
            return Some(clock_command(session).into());
        }
        let at = input.position()?;
        let square = layout.grid.square_at(at)?;
        match *input {
            // The pointer arrives at the very middle when it has been sent after the cursor, and
            // by then another key may have moved the cursor on.
            Input::PointerMove { .. } if at != layout.grid.cell(square).center() => {
                self.shows_cursor &= square == self.cursor;
                self.cursor = square;
                None
            }
            Input::ButtonDown { button: Button::Left, clicks, .. } => {
                (self.cursor, self.shows_cursor) = (square, false);
                let is_second_click = clicks > 1 && session.shown().board.get(square).is_some();
                (!is_second_click).then_some(Action::ClickSquare(square))
            }
            _ => None,
        }
    }

    fn press(
        &mut self,
        key: Key,
        is_repeat: bool,
        grid: Grid,
        client: Rect,
        session: &Session,
    ) -> Option<Action> {
        let (seen, cursor) = (grid.turn(self.cursor), self.cursor);
        let square = match key {
            Key::Enter | Key::Space if is_repeat => return None,
            Key::Enter | Key::Space if waits_for_resume(session) => {
                return Some(clock_command(session).into());
            }
            Key::Enter | Key::Space => {
                self.shows_cursor = true;
                return Some(Action::ClickSquare(cursor));
            }
            Key::Left => grid.turn(seen.wrapping_offset(-1, 0)),
            Key::Right => grid.turn(seen.wrapping_offset(1, 0)),
            Key::Up => grid.turn(seen.wrapping_offset(0, -1)),
            Key::Down => grid.turn(seen.wrapping_offset(0, 1)),
            Key::Home => grid.turn(Square::A1),
            Key::End => grid.turn(Square::H8),
            Key::Char(letter @ 'a'..='h') => Square::new(letter as i32 - 'a' as i32, cursor.row())?,
            Key::Char(digit @ '1'..='8') => {
                Square::new(cursor.column(), digit as i32 - '1' as i32)?
            }
            _ => return None,
        };
        Some(Request::WarpPointer(self.move_cursor(square, client, session)).into())
    }

    pub fn pointer(&self, at: Point, client: Rect, session: &Session) -> Option<&'static Bitmap> {
        let layout = self.layout(client, session);
        let square = layout.grid.square_at(at);
        // In 1994 the whole client waited. Now only the board does, for all else still answers.
        let waits = if session.is_classic() { client.contains(at) } else { square.is_some() };
        if square.is_some_and(|square| session.turn().click(square).is_ok()) {
            Some(&bitmaps::POINTER_CROSS)
        } else {
            (waits && session.turn().is_computers_turn() && !session.turn().is_reviewing())
                .then_some(&bitmaps::POINTER_WAIT)
        }
    }

    pub fn paint(&self, painter: &mut Painter, client: Rect, session: &Session) {
        let (style, layout) = (BoardStyle::of(session), self.layout(client, session));
        painter.fill(client, style.theme.area_ink(style.background));
        layout.grid.paint(painter, style, &session.shown().board);
        if !session.is_classic() {
            self.paint_surroundings(painter, style, &layout, session);
        } else if let Some(message) = status_text::classic(session, style) {
            // Kept from 1994: the text is white on every background but white.
            let ink = if style.background == Color::White { Color::Black } else { Color::White };
            style.paint_caption(painter, layout.heading, &message, Font::SYSTEM, ink);
        }
        if self.shows_cursor {
            marks::paint_cursor(painter, layout.grid.cell(self.cursor));
        }
    }

    fn paint_surroundings(
        &self,
        painter: &mut Painter,
        style: BoardStyle,
        layout: &Layout,
        session: &Session,
    ) {
        let mut name = messages::game_name(session.game());
        if !session.open_library().is_at_home() {
            name = game::in_store(name, session.library().store().display());
        }
        let name = Font::SYSTEM.shorten(&name, layout.heading.width - 16);
        style.paint_caption(
            painter,
            layout.heading,
            &name,
            Font::SYSTEM,
            style.ink_on_background(),
        );
        if session.settings().view.coordinates {
            layout.grid.paint_coordinates(painter, style);
        }
        marks::paint(painter, style, &layout.grid, session);
        for (side, area) in Side::BOTH.into_iter().zip(layout.panels.into_iter().flatten()) {
            panel::paint(painter, style, area, side, session);
        }
        layout.moves.into_iter().for_each(|area| self.moves.paint(painter, style, area, session));

        frame::paint_raised(painter, style.theme, layout.information);
        painter.fill(layout.information.split_top(1).0, style.theme.edge);
        let status = || status_text::modern(session, style, self.explains);
        let text = self.notice.as_ref().map_or_else(status, |notice| notice.text.clone());
        status_text::paint(painter, style, layout.message, &text);
        let state = if session.turn().can_pause() { State::Normal } else { State::Disabled };
        layout
            .button
            .into_iter()
            .for_each(|it| self.clock_button.paint(painter, style.theme, it, state));
    }
}

/// A person may move in an untimed game that is paused, which also resumes it.
fn waits_for_resume(session: &Session) -> bool {
    let game = session.game();
    let may_move = game.clock.is_none()
        && !session.network().is_connected()
        && game.mover().is_some_and(|seat| seat.is_person());
    session.turn().is_paused() && !session.turn().is_reviewing() && !may_move
}
