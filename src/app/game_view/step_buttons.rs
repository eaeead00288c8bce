//! The four small buttons below the notebook, with which the mouse steps through a game.

use crate::app::commands::command::Command;
use crate::gfx::{Painter, Rect, Size};
use crate::pm::control::{PushButton, Response, State};
use crate::pm::description::Element;
use crate::pm::input::Input;
use crate::pm::theme::Theme;
use crate::session::Session;
use crate::text::{Phrase, review};

pub const SIZE: Size = Size::new(36, 22);
/// From an arrow's base to its tip.
const ARROW: i32 = 6;

/// The keyboard has these commands on the menu, so the buttons never take the focus.
const STEPS: [(Command, Phrase); 4] = [
    (Command::FirstPosition, review::first_position),
    (Command::WalkBack, review::move_back),
    (Command::WalkForward, review::move_forward),
    (Command::LastPosition, review::last_position),
];

pub struct StepButtons([PushButton; STEPS.len()]);

/// Where each lies in the row.
fn places(row: Rect) -> [Rect; STEPS.len()] {
    let first = row.centered(Size::new(STEPS.len() as i32 * SIZE.width, SIZE.height)).origin();
    [0, 1, 2, 3].map(|index| Rect::at(first.offset(index * SIZE.width, 0), SIZE))
}

fn states(session: &Session) -> [State; STEPS.len()] {
    let turn = session.turn();
    let has_earlier = turn.shown().discs() > 0;
    [has_earlier, has_earlier, turn.can_walk_forward(), turn.is_reviewing()]
        .map(|is_enabled| if is_enabled { State::Normal } else { State::Disabled })
}

impl StepButtons {
    pub fn new() -> StepButtons {
        StepButtons(STEPS.map(|_| PushButton::new("")))
    }

    pub fn handle(&mut self, input: &Input, row: Rect) -> Option<Command> {
        let mut pressed = None;
        for ((button, place), (command, _)) in self.0.iter_mut().zip(places(row)).zip(STEPS) {
            pressed =
                pressed.or((button.handle(input, place) == Response::Pressed).then_some(command));
        }
        pressed
    }

    pub fn describe(&self, row: Rect, session: &Session) -> [Element; STEPS.len()] {
        let (places, states) = (places(row), states(session));
        std::array::from_fn(|at| self.0[at].describe(places[at], states[at]).named(STEPS[at].1()))
    }

    pub fn paint(&self, painter: &mut Painter, theme: &Theme, row: Rect, session: &Session) {
        for (index, (place, state)) in places(row).into_iter().zip(states(session)).enumerate() {
            self.0[index].paint(painter, theme, place, state);
            let ink = if state == State::Disabled { theme.disabled_text } else { theme.text };
            let (center, direction) = (place.center(), if index < 2 { -1 } else { 1 });
            let mut column = |steps: i32, reach: i32| {
                let x = center.x + direction * (steps - ARROW / 2);
                painter.vline(x, center.y - reach, 2 * reach + 1, ink);
            };
            (0..ARROW).for_each(|step| column(step, ARROW - 1 - step));
            // The outer two have a bar at the tip, since they go to an end.
            if index % 3 == 0 {
                (ARROW..ARROW + 2).for_each(|step| column(step, ARROW - 1));
            }
        }
    }
}
