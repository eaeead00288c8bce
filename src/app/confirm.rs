//! The way in for every action: what would lose something asks first, and what needs the library
//! or the computer's move waits for it.

use std::collections::VecDeque;

use super::action::Action;
use super::command::Command;
use super::dialogs::{self, Message};
use super::{App, Window};
use crate::manual::topic;
use crate::text::{game, library, net};

#[derive(Default)]
pub struct Waiting {
    /// With the length of the game that the computer's move will change.
    for_thought: Option<(usize, Action)>,
    for_library: VecDeque<Action>,
}

impl App {
    pub(super) fn act(&mut self, window: Window, action: Action) {
        let needs_library =
            matches!(action, Action::Receive(_) | Action::Host(_) | Action::Join(_));
        if needs_library && !self.session.is_library_read() {
            return self.waiting.for_library.push_back(action);
        }
        if window == Window::Game && !matches!(action, Action::WarpPointer(_)) {
            self.table.notice = None;
        }
        let session = &self.session;
        let leaves_game = self.leaves_game(&action);
        if leaves_game {
            self.waiting.for_thought = None;
        }
        let confirm = |text, topic, action| {
            let confirmed = Action::Confirmed(Box::new(action));
            dialogs::Dialog::from(Message::warning(text, topic).yes_or_no(confirmed))
                .tagged(dialogs::Tag::Question)
        };
        let question = match session.long_thought() {
            _ if matches!(action, Action::Quit) && session.has_unsaved_games() => {
                confirm(library::ask_close_unsaved(), topic::STORAGE, action)
            }
            _ if leaves_game && session.is_connected() && session.is_network_game() => {
                confirm(net::ask_leave(), topic::DISCONNECT, action)
            }
            Some(spent) if leaves_game => dialogs::long_thought(session, spent, action),
            _ => return self.execute(window, action),
        };
        self.open(Window::Game, question);
    }

    fn leaves_game(&self, action: &Action) -> bool {
        use Command::*;
        let current = self.session.game().id;
        match *action {
            Action::Command(ClassicFace) => self.session.is_connected(),
            Action::Command(command) => matches!(
                command,
                New | BalancedStart
                    | StartAs(_)
                    | PreviousGame
                    | NextGame
                    | Duplicate
                    | Delete
                    | HomeStore
                    | Disconnect
            ),
            Action::Select(id) => id != current,
            Action::Delete(id) | Action::MoveToStore(id, _) => id == current,
            Action::Quit
            | Action::Duplicate(_)
            | Action::OpenStore(_)
            | Action::Import(_)
            | Action::StartFromOneOf(_)
            | Action::StartByMail(_)
            | Action::Receive(_) => true,
            _ => false,
        }
    }

    pub(super) fn wait_for_thought(&mut self, action: Action) {
        self.waiting.for_thought = Some((self.session.game().line.plies(), action));
        self.notify(game::finishing());
    }

    /// Returns false if no action's time has come.
    pub(super) fn run_waiting_action(&mut self) -> bool {
        let (session, waiting) = (&self.session, &mut self.waiting);
        let plies = session.game().line.plies();
        // Undo or Pause ends the thought without a move, and with it the wish.
        waiting.for_thought.take_if(|&mut (asked_at, _)| {
            plies < asked_at || plies == asked_at && !session.is_computers_turn()
        });
        let due = waiting.for_thought.take_if(|&mut (asked_at, _)| plies > asked_at);
        let unblocked = || session.is_library_read().then(|| waiting.for_library.pop_front())?;
        let action = due.map(|(_, action)| action).or_else(unblocked);
        action.map(|action| self.act(Window::Game, action)).is_some()
    }
}
