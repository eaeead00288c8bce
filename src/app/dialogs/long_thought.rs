//! The question before a long search is given up. It answers itself if the computer moves first.

use std::time::Duration;

use super::{Dialog, Logic, Reply, Tag};
use crate::app::action::Action;
use crate::manual::topic;
use crate::pm::control::PushButton;
use crate::pm::form::{Form, FormEvent, Handle};
use crate::pm::message_box::{self, Icon};
use crate::session::Session;
use crate::text::{button, game};

struct LongThought {
    finish: Handle<PushButton>,
    action: Option<Box<Action>>,
    plies: usize,
}

pub fn long_thought(session: &Session, spent: Duration, action: Action) -> Dialog {
    let text = game::ask_long_thought(spent.as_secs());
    let labels = [game::let_finish(), game::stop_thinking(), button::cancel()];
    let (mut form, buttons) =
        message_box::form(game::title(), Icon::Query, &text, &labels, topic::THINKING);
    form.cancel_with(buttons[2]);
    let (action, plies) = (Some(Box::new(action)), session.game().line.plies());
    Dialog::new(form, LongThought { finish: buttons[0], action, plies }).tagged(Tag::Question)
}

impl LongThought {
    fn finish_with(&mut self, wrap: fn(Box<Action>) -> Action) -> Reply {
        self.action.take().map(wrap).map_or(Reply::Close, Reply::Finish)
    }
}

impl Logic for LongThought {
    fn react(&mut self, _: &mut Form, event: FormEvent, _: &Session) -> Reply {
        match event {
            FormEvent::Pressed(id) if id == self.finish => {
                self.finish_with(Action::AfterComputersMove)
            }
            FormEvent::Pressed(_) => self.finish_with(Action::Confirmed),
            _ => Reply::Stay,
        }
    }

    fn follow(&mut self, _: &mut Form, session: &Session) -> Reply {
        let is_thinking =
            session.game().line.plies() == self.plies && session.turn().is_computers_turn();
        if is_thinking { Reply::Stay } else { self.finish_with(Action::Confirmed) }
    }
}
