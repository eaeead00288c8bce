//! What the buttons of the message line offer: whatever comes next in the game as it stands.

use crate::app::commands::command::Command;
use crate::formats::wire::Offer;
use crate::game::Seat;
use crate::rules::Unplayable;
use crate::session::{Mode, NetworkState, Session, VariationCommand, mail};
use crate::text::{Phrase, button, game, games_page, net, review, set_up, training, variation};

#[derive(Clone, Copy)]
pub struct Step {
    /// Its mnemonic, if it has one, works from the board too.
    pub label: Phrase,
    pub command: Command,
    pub is_enabled: bool,
    /// Esc presses it.
    pub is_cancel: bool,
}

impl Step {
    pub const fn new(label: Phrase, command: Command) -> Step {
        Step { label, command, is_enabled: true, is_cancel: false }
    }

    pub const fn cancel(label: Phrase, command: Command) -> Step {
        Step { is_cancel: true, ..Step::new(label, command) }
    }
}

/// From left to right.
pub fn next_steps(session: &Session) -> Vec<Step> {
    let (game, network) = (session.game(), session.network());
    if let Some(attempt) = session.turn().attempt() {
        let help = match attempt.feedback() {
            Some(feedback) if !feedback.is_right() => Step::new(training::try_again, Command::Undo),
            _ => Step {
                is_enabled: attempt.can_show_answer(),
                ..Step::new(training::show_answer, Command::Hint)
            },
        };
        vec![help, Step::new(training::next, Command::NextExercise)]
    } else if let Some(editor) = session.turn().editor() {
        let is_enabled = Unplayable::find(editor.position()).is_none();
        vec![
            Step { is_enabled, ..Step::new(set_up::play, Command::FinishSetUp) },
            Step::cancel(button::cancel, Command::CancelSetUp),
        ]
    } else if network.question().is_some() {
        vec![
            Step::new(button::yes, Command::Answer(true)),
            Step::cancel(button::no, Command::Answer(false)),
        ]
    } else if network.awaited_offer().is_some() {
        vec![Step::cancel(button::cancel, Command::WithdrawOffer)]
    } else if session.engine().coach().offer().is_some() && !session.turn().is_reviewing() {
        vec![
            Step::new(review::take_back, Command::TakeBackCostlyMove),
            Step::cancel(review::play_on, Command::Resume),
        ]
    } else if let Mode::Explore(_) = session.turn().mode() {
        let is_enabled = VariationCommand::Reply.is_possible(session.turn());
        vec![
            Step {
                is_enabled,
                ..Step::new(variation::reply, Command::Variation(VariationCommand::Reply))
            },
            Step::cancel(variation::main_line, Command::Variation(VariationCommand::MainLine)),
        ]
    } else if session.engine().is_analyzing() {
        vec![Step::cancel(button::cancel, Command::CancelAnalysis)]
    } else if session.library().has_visitor() {
        vec![
            Step::new(games_page::keep, Command::KeepVisitor),
            Step::cancel(games_page::back, Command::EndVisit),
        ]
    } else if session.turn().lacks_peer() && network.state() == NetworkState::Idle {
        vec![Step::new(net::host_again, Command::Host), Step::new(net::join_again, Command::Join)]
    } else if mail::has_move_to_send(game) {
        vec![Step::new(game::send_move, Command::SendMove)]
    } else if game.mover().is_some_and(Seat::is_correspondent) {
        vec![Step::new(game::paste, Command::Paste)]
    } else if game.is_over() {
        let again = match session.can_ask(Offer::Rematch) {
            true => Step::new(game::rematch, Command::Rematch),
            false => Step::new(game::new_game, Command::New),
        };
        vec![review_step(session), again]
    } else {
        let command = clock_command(session);
        let label = match command {
            Command::Start => game::start,
            Command::Resume => game::resume,
            _ => game::pause,
        };
        vec![Step { is_enabled: session.turn().can_pause(), ..Step::new(label, command) }]
    }
}

/// Review, until the review is on show; then the way through its mistakes.
fn review_step(session: &Session) -> Step {
    let game = session.game();
    if session.settings().view.move_list && game.review.is_complete(&game.line) {
        let is_enabled = session.turn().nearest_mistakes().1.is_some();
        Step { is_enabled, ..Step::new(review::next_mistake, Command::NextMistake) }
    } else {
        Step { is_enabled: game.placed_discs() > 0, ..Step::new(game::review, Command::Analyze) }
    }
}

/// Which of Start, Pause and Resume fits the game as it stands.
pub fn clock_command(session: &Session) -> Command {
    match (session.turn().is_paused(), session.turn().awaits_start()) {
        (false, _) => Command::Pause,
        (true, false) => Command::Resume,
        (true, true) => Command::Start,
    }
}
