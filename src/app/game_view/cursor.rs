//! The square that the keyboard and the pointer are on, and the keys that move it and play it.

use std::collections::VecDeque;

use super::board::Grid;
use super::next_step;
use crate::app::Request;
use crate::app::action::Action;
use crate::gfx::Point;
use crate::pm::input::{Button, Input, Key, Modifiers};
use crate::rules::Square;
use crate::session::{Session, SessionEvent};

/// More keys than a whole game takes to type.
const MOST_TYPED_AHEAD: usize = 256;

/// A key with whether Shift was held.
type Press = (Key, bool);

pub struct Cursor {
    square: Square,
    /// A key, and not the pointer, moved it last. The 1994 face draws it only then.
    is_from_keys: bool,
    /// The user has put it where it is, so the move there is previewed.
    is_pointing: bool,
    /// A game has begun, and the cursor has yet to go to a legal move in it.
    seeks_move: bool,
    /// Until the next key or click, the pointer draws the cursor only to another legal move. A window
    /// that opens beneath the pointer would otherwise spoil the first Enter.
    keeps_to_moves: bool,
    /// The keys from the first that has to wait for the other side's move.
    typed_ahead: VecDeque<Press>,
}

impl Cursor {
    pub const fn new() -> Cursor {
        Cursor {
            square: Square::A1.wrapping_offset(3, 3),
            is_from_keys: false,
            is_pointing: false,
            seeks_move: true,
            keeps_to_moves: false,
            typed_ahead: VecDeque::new(),
        }
    }

    pub const fn square(&self) -> Square {
        self.square
    }

    pub const fn move_to(&mut self, square: Square) {
        self.square = square;
    }

    /// As the keys do.
    pub const fn point_at(&mut self, square: Square) {
        (self.square, self.is_from_keys, self.is_pointing) = (square, true, true);
    }

    pub const fn is_from_keys(&self) -> bool {
        self.is_from_keys
    }

    pub fn pointed(&self) -> Option<Square> {
        self.is_pointing.then_some(self.square)
    }

    pub fn has_typed_ahead(&self) -> bool {
        !self.typed_ahead.is_empty()
    }

    pub fn on_session_event(&mut self, event: &SessionEvent) {
        match *event {
            SessionEvent::Hinted(square) => {
                (self.square, self.is_from_keys, self.is_pointing) = (square, true, false);
            }
            SessionEvent::NewGame | SessionEvent::Joined | SessionEvent::Invited => {
                (self.seeks_move, self.is_pointing) = (true, false);
            }
            SessionEvent::Refused(_) | SessionEvent::PositionChanged | SessionEvent::Ended(_) => {
                self.typed_ahead.clear();
            }
            _ => {}
        }
    }

    pub fn handle(&mut self, input: &Input, grid: &Grid, session: &Session) -> Option<Action> {
        self.keeps_to_moves &= !matches!(input, Input::KeyDown { .. } | Input::ButtonDown { .. })
            && session.turn().editor().is_none();
        match *input {
            Input::KeyDown { key, modifiers, repeat }
                if (modifiers - Modifiers::SHIFT).is_empty() =>
            {
                let is_held_enter = repeat && matches!(key, Key::Enter | Key::Space);
                let press = (key, modifiers.contains(Modifiers::SHIFT));
                (!is_held_enter).then(|| self.on_key(press, grid, session))?
            }
            Input::PointerMove { at } => {
                self.follow_pointer(at, grid, session);
                None
            }
            Input::PointerLeave => {
                self.is_pointing &= self.is_from_keys;
                None
            }
            Input::ButtonDown { button: Button::Right, at, .. } if !session.is_1994() => grid
                .square_at(at)
                .filter(|&square| session.shown().is_legal(square))
                .map(Action::ExplainMove),
            Input::ButtonDown { button: Button::Left, at, clicks, .. } => {
                let square = grid.square_at(at)?;
                (self.square, self.is_from_keys) = (square, false);
                self.typed_ahead.clear();
                let is_second_click = clicks > 1 && session.shown().board.get(square).is_some();
                (!is_second_click).then_some(Action::ClickSquare(square))
            }
            _ => None,
        }
    }

    fn follow_pointer(&mut self, at: Point, grid: &Grid, session: &Session) {
        match grid.square_at(at) {
            // The pointer arrives at the very middle when it has been sent after the cursor, and
            // by then another key may have moved the cursor on.
            Some(square) if at == grid.cell(square).center() => {}
            // A nudge of the mouse must not change a move that has been typed.
            Some(_) if self.has_typed_ahead() => {}
            Some(square) if self.keeps_to_moves && !session.shown().is_legal(square) => {
                self.is_pointing = false
            }
            Some(square) => {
                self.is_from_keys &= square == self.square;
                (self.square, self.is_pointing) = (square, true);
            }
            None => self.is_pointing &= self.is_from_keys,
        }
    }

    fn on_key(&mut self, press: Press, grid: &Grid, session: &Session) -> Option<Action> {
        let needs_turn = matches!(press.0, Key::Enter | Key::Space | Key::Tab);
        let must_wait = needs_turn && !session.is_1994() && session.turn().awaits_reply();
        if press.0 == Key::Escape {
            self.typed_ahead.clear();
        } else if !must_wait && !self.has_typed_ahead() {
            return self.press(press, grid, session);
        } else if self.typed_ahead.len() < MOST_TYPED_AHEAD {
            self.typed_ahead.push_back(press);
        }
        None
    }

    /// Once it is a person's turn, puts a new game's cursor on a legal move, and works through what
    /// was typed as far as the next move.
    pub fn resume_typing(&mut self, grid: &Grid, session: &Session) -> Vec<Action> {
        let turn = session.turn();
        // In 1994 the keys moved the pointer, which stayed where it was.
        self.seeks_move &= !self.is_pointing && !session.is_1994();
        if turn.is_persons_turn() && std::mem::take(&mut self.seeks_move) {
            let first = next_legal(grid.place_of(self.square), false, grid, session);
            self.square =
                first.filter(|_| !session.shown().is_legal(self.square)).unwrap_or(self.square);
            self.keeps_to_moves = true;
        }
        if !turn.is_under_way() || session.is_1994() {
            self.typed_ahead.clear();
        }
        let mut actions = Vec::new();
        while !turn.awaits_reply()
            && !matches!(actions.last(), Some(Action::ClickSquare(_)))
            && let Some(press) = self.typed_ahead.pop_front()
        {
            actions.extend(self.press(press, grid, session));
        }
        actions
    }

    fn press(
        &mut self,
        (key, is_shifted): Press,
        grid: &Grid,
        session: &Session,
    ) -> Option<Action> {
        let (cursor, seen) = (self.square, grid.place_of(self.square));
        let square = match key {
            Key::Enter | Key::Space if session.turn().is_paused_on_show() => {
                // The key may have been meant for the next move, before the coach had spoken.
                let may_resume = session.engine().coach().offer().is_none();
                return may_resume.then(|| next_step::clock_command(session).into());
            }
            Key::Enter | Key::Space => {
                self.is_from_keys = true;
                return Some(Action::ClickSquare(cursor));
            }
            Key::Tab if !session.is_1994() => next_legal(seen, is_shifted, grid, session)?,
            Key::Left => grid.square_in(seen.wrapping_offset(-1, 0)),
            Key::Right => grid.square_in(seen.wrapping_offset(1, 0)),
            Key::Up => grid.square_in(seen.wrapping_offset(0, -1)),
            Key::Down => grid.square_in(seen.wrapping_offset(0, 1)),
            Key::Home => grid.square_in(Square::A1),
            Key::End => grid.square_in(Square::H8),
            Key::Char(letter @ 'a'..='h') => Square::new(letter as i32 - 'a' as i32, cursor.row())?,
            Key::Char(digit @ '1'..='8') => {
                Square::new(cursor.column(), digit as i32 - '1' as i32)?
            }
            _ => return None,
        };
        self.point_at(square);
        Some(Request::WarpPointer(grid.cell(square).center()).into())
    }
}

/// The legal move after that place, or before it, in the order in which the board is read.
fn next_legal(place: Square, is_backwards: bool, grid: &Grid, session: &Session) -> Option<Square> {
    let (position, step) = (session.shown(), if is_backwards { 63 } else { 1 });
    let places =
        (1..=64).filter_map(|count| Square::from_index((place.index() + count * step) % 64));
    places.map(|place| grid.square_in(place)).find(|&square| position.is_legal(square))
}
