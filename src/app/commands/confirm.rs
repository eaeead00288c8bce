//! The check that every action passes: what would lose something asks first, and what needs the
//! library or the computer's move waits for it.

use std::collections::VecDeque;
use std::time::Duration;

use super::rules::Rule;
use crate::app::action::Action;
use crate::app::dialogs::{self, Dialog, Message, Tag};
use crate::manual::topic;
use crate::session::{Editor, LibraryCommand, Session};
use crate::text::{database, game, net, set_up};

/// What becomes of an action.
pub enum Checked {
    Execute(Action),
    /// The dialog holds the action, for if the user agrees.
    Ask(Box<Dialog>),
    Waits,
}

#[derive(Default)]
pub struct Confirmations {
    /// With the length of the game that the computer's move will change.
    after_move: Option<(usize, Action)>,
    after_library: VecDeque<Action>,
}

impl Confirmations {
    pub fn check(&mut self, action: Action, session: &Session, now: Duration) -> Checked {
        let needs_library =
            matches!(action, Action::Receive(_) | Action::Host(_) | Action::Join(_));
        if needs_library && !session.open_library().is_read() {
            self.after_library.push_back(action);
            return Checked::Waits;
        }
        if !leaves_game(&action, session) {
            return Checked::Execute(action);
        }
        self.after_move = None;
        let library = session.open_library();
        if matches!(action, Action::Quit) && (library.is_busy() || library.unsaved_count() > 0) {
            return Checked::Execute(Action::FinishWriting);
        }
        let ask = |text, topic, action| {
            let confirmed = Action::Confirmed(Box::new(action));
            Dialog::from(Message::warning(text, topic).yes_or_no(confirmed)).tagged(Tag::Question)
        };
        let question = if matches!(action, Action::Quit) && session.database().change().is_some() {
            ask(database::ask_close(), topic::DATABASE, action)
        } else if session.network().is_connected() && session.game().is_network_game() {
            ask(net::ask_leave(), topic::DISCONNECT, action)
        } else if matches!(action, Action::Quit | Action::Receive(_))
            && session.turn().editor().is_some_and(Editor::can_undo)
        {
            ask(set_up::ask_leave(), topic::SET_UP, action)
        } else if let Some(spent) = session.engine().long_thought(now) {
            dialogs::long_thought(session, spent, action)
        } else {
            return Checked::Execute(action);
        };
        Checked::Ask(Box::new(question))
    }

    /// Keeps the action until the computer has moved.
    pub fn wait_for_move(&mut self, action: Action, session: &Session) -> Action {
        self.after_move = Some((session.game().line.plies(), action));
        Action::Notify(game::finishing().to_owned())
    }

    /// The actions whose wait is over.
    pub fn take_due(&mut self, session: &Session) -> Vec<Action> {
        let plies = session.game().line.plies();
        // Undo or Pause ends the thought without a move, and the action is then dropped.
        self.after_move.take_if(|&mut (asked_at, _)| {
            plies < asked_at || plies == asked_at && !session.turn().is_computers_turn()
        });
        let due = self.after_move.take_if(|&mut (asked_at, _)| plies > asked_at);
        let mut due = Vec::from_iter(due.map(|(_, action)| action));
        if session.open_library().is_read() {
            due.extend(self.after_library.drain(..));
        }
        due
    }
}

/// Whether the action takes the game off the board, or ends its connection. The match has no
/// catch-all, so that a new action does not build until this has been decided for it.
#[deny(clippy::wildcard_enum_match_arm)]
fn leaves_game(action: &Action, session: &Session) -> bool {
    use Action::*;
    let current = session.game().id;
    match *action {
        Command(command) => Rule::of(command).leaves_game,
        StartExercise(_) | Practice(..) => true,
        ShowPath(_) | Walk(_) | Attend(_) => false,
        Select(id) => id != current,
        Library(LibraryCommand::TakeOut(ref ids, _)) => ids.contains(&current),
        Library(
            LibraryCommand::Duplicate(_)
            | LibraryCommand::OpenStore(_)
            | LibraryCommand::Import(..),
        ) => true,
        Library(
            LibraryCommand::Undo
            | LibraryCommand::ListDeleted
            | LibraryCommand::Restore(_)
            | LibraryCommand::EmptyDeleted
            | LibraryCommand::Rescan
            | LibraryCommand::Retry
            | LibraryCommand::Stop,
        ) => false,
        Quit | Import(..) | StartFromOneOf(_) | StartByMail(_) | Receive(_) => true,
        StartAt(_) | PlayLevel(_) => true,
        Study(ref found) => found.id != Some(current),
        Database(_) | FollowMove(_) => false,
        EditPosition(_) | AskSideToMove(..) | AddLine(_) | WalkLine(_) => false,
        // The user has answered already, or has chosen this in a dialog that says what it does.
        Confirmed(_)
        | AfterComputersMove(_)
        | Host(_)
        | Join(_)
        | Disconnect
        | EndWriting { .. }
        | FinishWriting => false,
        Open(_) | CloseDialog(_) | Notify(_) | NotifyWithStatus(_) | Sound(_) | Request(_)
        | SwitchWindow => false,
        ClickSquare(_) | Show(_) | ExplainMove(_) | ReviewDeeper(_) | Resign => false,
        Correct(_) | ContinueGame(_) | SetComment(..) | SetDetails(_) | SaveGame { .. } => false,
        SaveGames(..) | CopyInvitation(_) | CopyLetter | LetterSaved(_) => false,
        ChooseLevel(_) | ApplySettings(_) | PreviewScheme(_) | Play(..) => false,
        ChooseFile(_) | ListFolder(_) | ShowListing(_) | UseFile(..) | Overwrite(_) => false,
        ReadLongPaste(_) | MakeFolder(_) | UseHelpFile(..) | CloseHelp | Search(..) | Print(_) => {
            false
        }
    }
}
