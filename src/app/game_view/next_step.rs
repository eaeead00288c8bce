//! What the buttons of the message line offer: whatever comes next in the game as it stands.

use crate::app::commands::command::Command;
use crate::engine::Level;
use crate::formats::wire::Offer;
use crate::game::Seat;
use crate::rules::Unplayable;
use crate::session::{Mode, NetworkState, Session, VariationCommand, mail};
use crate::text::{
    Phrase, button, explain, game, games_page, net, practice, review, scoresheet, set_up, training,
    variation,
};

#[derive(Clone, Copy)]
pub struct Step {
    pub label: Phrase,
    pub command: Command,
    pub is_enabled: bool,
    /// Esc presses it.
    pub is_cancel: bool,
    /// Enter presses it from the board too, since no disc can be placed there just now.
    pub is_default: bool,
}

impl Step {
    pub const fn new(label: Phrase, command: Command) -> Step {
        Step { label, command, is_enabled: true, is_cancel: false, is_default: false }
    }

    const fn as_default_if(self, is_default: bool) -> Step {
        Step { is_default, ..self }
    }

    pub const fn cancel(label: Phrase, command: Command) -> Step {
        Step { is_cancel: true, ..Step::new(label, command) }
    }
}

/// From left to right.
pub fn next_steps(session: &Session) -> Vec<Step> {
    let is_asked = session.network().question().is_some();
    if let Some(demonstration) = session.turn().demonstration().filter(|_| !is_asked) {
        return vec![
            Step {
                is_enabled: demonstration.can_go_back(),
                ..Step::new(explain::back, Command::WalkBack)
            },
            Step::new(explain::forward, Command::WalkForward).as_default_if(true),
            Step::cancel(explain::done, Command::EndShowMe),
        ];
    }
    let mut steps = steps_of_game(session);
    let is_showable = session.explanation().is_some_and(|it| it.lines.is_some());
    // In English, Send move has the same letter.
    if is_showable && !is_asked && steps.iter().all(|it| it.command != Command::SendMove) {
        // A fourth button would leave no room for the words.
        steps.drain(..steps.len().saturating_sub(2));
        steps.insert(0, Step::new(explain::show_me, Command::ShowMe));
    }
    steps
}

fn steps_of_game(session: &Session) -> Vec<Step> {
    let (game, network) = (session.game(), session.network());
    let is_live = *session.turn().mode() == Mode::Live;
    if let Some(attempt) = session.turn().attempt() {
        let help = match attempt.feedback() {
            Some(feedback) if !feedback.is_right() => {
                Step::new(training::try_again, Command::Undo).as_default_if(true)
            }
            _ => Step {
                is_enabled: attempt.can_show_answer(),
                ..Step::new(training::show_answer, Command::Hint)
            },
        };
        let is_right = attempt.feedback().is_some_and(|it| it.is_right());
        let next = Step::new(training::next, Command::NextExercise).as_default_if(is_right);
        let play_out = Step::new(practice::play_out, Command::PlayOut);
        match attempt.is_opening() && attempt.feedback().is_some() {
            true if is_right => vec![play_out, next],
            true => vec![help, play_out, next],
            false => vec![help, next],
        }
    } else if let Some(editor) = session.turn().editor() {
        let is_enabled = Unplayable::find(editor.position()).is_none();
        vec![
            Step { is_enabled, ..Step::new(set_up::play, Command::FinishSetUp) },
            Step::cancel(game::cancel, Command::CancelSetUp),
        ]
    } else if network.question().is_some() {
        vec![
            Step::new(button::yes, Command::Answer(true)),
            Step::cancel(button::no, Command::Answer(false)),
        ]
    } else if network.awaited_offer().is_some() {
        vec![Step::cancel(game::cancel, Command::WithdrawOffer)]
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
        vec![Step::cancel(game::cancel, Command::CancelAnalysis)]
    } else if session.library().has_visitor() {
        vec![
            Step::new(games_page::keep, Command::KeepVisitor),
            Step::cancel(games_page::back, Command::EndVisit),
        ]
    } else if session.unplayed().is_some() {
        vec![
            Step::new(scoresheet::find_slip, Command::FindSlip),
            Step { is_enabled: session.can_undo(), ..Step::new(game::undo, Command::Undo) },
        ]
    } else if session.turn().lacks_peer() && network.state() == NetworkState::Idle {
        vec![Step::new(net::host_again, Command::Host), Step::new(net::join_again, Command::Join)]
    } else if mail::has_move_to_send(game) {
        vec![Step::new(game::send_move, Command::SendMove).as_default_if(is_live)]
    } else if game.mover().is_some_and(Seat::is_correspondent) {
        vec![Step::new(game::paste, Command::Paste).as_default_if(is_live)]
    } else if offers_help(session) {
        steps_to_help(session)
    } else if game.is_over() {
        let again = match session.can_ask(Offer::Rematch) {
            true => Step::new(game::rematch, Command::Rematch),
            false => Step::new(game::new_game, Command::New),
        };
        vec![review_step(session).as_default_if(is_live), again]
    } else {
        steps_in_play(session)
    }
}

/// Help after a second loss is on offer until the person reviews the game or leaves it.
pub fn offers_help(session: &Session) -> bool {
    let game = session.game();
    session.preferences().offers_help()
        && game.is_over()
        && !session.is_1994()
        && !game.review.is_complete(&game.line)
}

/// An easier level and the coach are offered only until they have been chosen.
fn steps_to_help(session: &Session) -> Vec<Step> {
    let (game, settings) = (session.game(), session.settings());
    let played = game.lone_person().and_then(|person| game.seats[!person].level());
    let below = |level: Level| Level::from_number(level.number()?.checked_sub(1)?);
    let easier = played.filter(|&it| it == settings.level).and_then(below);
    let steps = [
        easier.map(|level| Step::new(review::easier, Command::SetLevel(level))),
        (!settings.coach).then_some(Step::new(review::to_coach, Command::Coach)),
        Some(Step::new(review::to_lessons, Command::Lessons)),
        Some(Step::new(game::new_game, Command::New)),
    ];
    steps.into_iter().flatten().collect()
}

/// Hint and Undo for a person, and the clock's button wherever there is something to pause.
fn steps_in_play(session: &Session) -> Vec<Step> {
    let (game, turn, command) = (session.game(), session.turn(), clock_command(session));
    let (has_person, is_connected) =
        (game.has_seat(Seat::is_person), session.network().is_connected());
    let hint = Step { is_enabled: turn.can_hint(), ..Step::new(game::hint_button, Command::Hint) };
    let undo = Step { is_enabled: session.can_undo(), ..Step::new(game::undo, Command::Undo) };
    let label = match command {
        Command::Start => game::start,
        Command::Resume => game::resume,
        _ => game::pause,
    };
    let clock = Step { is_enabled: turn.can_pause(), ..Step::new(label, command) };
    let offered = [
        (hint, has_person && !is_connected && !turn.is_paused_on_show()),
        (undo, has_person && !turn.awaits_start()),
        (
            clock.as_default_if(turn.is_paused_on_show()),
            game.clock.is_some() || turn.is_paused() || !has_person,
        ),
    ];
    offered.into_iter().filter(|&(_, is_offered)| is_offered).map(|(step, _)| step).collect()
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
